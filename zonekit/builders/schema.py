"""A JSON Schema of our files, made from the models, with which an editor can complete and check them.

The models describe what is read. A file says less and in more ways, so their schema is loosened to its short forms.
"""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, Any

from pydantic.json_schema import GenerateJsonSchema

from zonekit import games
from zonekit.builders.adventures import Entry, Outline
from zonekit.model.looks import grounds
from zonekit.model.stated import FORMAT

if TYPE_CHECKING:
    from pydantic_core.core_schema import WithDefaultSchema

Schema = dict[str, Any]

_TEXT: Schema = {"type": ["string", "number", "boolean", "null"]}  # YAML tools give 1 and No types of their own
_NAMES: Schema = {"anyOf": [{"type": "string"}, {"type": "array", "items": {"type": "string"}}]}
_SPELLINGS = {"armour": "armor", "defense": "defence", "labor": "labour", "units": "unit"}
# An entry with one of these fields may state what belongs in it directly: {round: 3, add_unit: …}.
_LIFTED = ("do", "settings")


class _WithoutDefaults(GenerateJsonSchema):
    """We print no defaults, and pydantic before 2.14 cannot write one that is a model whose build is deferred."""

    def default_schema(self, schema: WithDefaultSchema) -> Schema:
        return self.generate_inner(schema["schema"])


def json_schema() -> Schema:
    definitions: Schema = {}
    for name in games.NAMES:
        definitions |= _game(name)
    choice: Schema = _reference(games.DEFAULT)
    # With no game, an adventure's is its first fight's.
    adventure: Schema = {"anyOf": [_reference(f"{name}.adventure") for name in games.NAMES]}
    for name in games.NAMES:
        spelt = {"pattern": _any_case([name, games.game_named(name).title])}
        is_named = {"required": ["game"], "properties": {"game": spelt}}
        choice = {"if": is_named, "then": _reference(name), "else": choice}
        adventure = {"if": is_named, "then": _reference(f"{name}.adventure"), "else": adventure}
    choice = {"if": {"required": ["fights"]}, "then": adventure, "else": choice}
    battle = {"type": "object", "required": ["format", "kind", "encounter", "steps"]}
    return {
        "$schema": "http://json-schema.org/draft-07/schema#",
        "title": "A zonekit encounter, adventure, recipe, party, homebrew file or saved battle",
        "type": ["object", "array"],
        "if": {"type": "array"},
        "then": {"items": {"anyOf": [definitions[name]["properties"]["party"] for name in games.NAMES]}},
        "else": {
            "if": {"required": ["kind"], "properties": {"kind": {"const": "battle"}}},
            "then": battle,
            "else": choice,
        },
        "definitions": definitions,
    }


def _reference(name: str) -> Schema:
    return {"$ref": f"#/definitions/{name}"}


def _game(game: str) -> Schema:
    model = games.game_named(game).encounter
    strict = model.model_json_schema(ref_template=f"#/definitions/{game}.{{model}}", schema_generator=_WithoutDefaults)
    definitions = {f"{game}.{name}": _entry(each) for name, each in strict.pop("$defs").items()}
    for each in definitions.values():  # offer the fields that may be lifted out of `do`
        inner = re.search(r"#/definitions/([^']+)", str(each["properties"].get("do")))
        each["properties"] = (definitions[inner[1]]["properties"] if inner else {}) | each["properties"]
    top: Schema = _entry(strict) | {"type": "object"}
    fields = top["properties"]
    fields["format"] = {"enum": [FORMAT, str(FORMAT)]}
    fields["game"] = _choice(list(games.NAMES), [games.game_named(name).title for name in games.NAMES])
    fields["layout"] = _choice(list(model.LAYOUTS), []) if model.LAYOUTS else {"type": "null"}
    fields["include"] = _NAMES
    fields["party"] = fields["templates"] = fields["units"]
    fields["recipes"] = _several(_reference(f"{game}.recipe"))
    adventure = _adventure(top)
    recipe = top | {"properties": {"name": _TEXT, "fights": adventure["properties"]["fights"], **fields}}
    return definitions | {game: top, f"{game}.recipe": recipe, f"{game}.adventure": adventure}


def _adventure(encounter: Schema) -> Schema:
    fields = encounter["properties"]
    entry = _entry(Entry.model_json_schema(schema_generator=_WithoutDefaults))
    written_here = encounter | {"properties": {**fields, "rest": entry["properties"]["rest"]}}
    is_written_here = {"type": "object", "anyOf": [{"required": ["zones"]}, {"required": ["layout"]}]}
    fight = {"if": is_written_here, "then": written_here, "else": entry}
    shared = {name: fields[name] for name in Outline.model_fields if name in fields}
    return {
        "type": "object",
        "properties": {**shared, "absent": _several(_TEXT), "fights": _several(fight)},
        "additionalProperties": False,
    }


def _entry(strict: Schema) -> Schema:
    """A model. Nothing is required, since a template, a layout or the party may supply it."""
    fields = {name: _loose(each) for name, each in strict["properties"].items()}
    fields |= {other: fields[name] for name, other in _SPELLINGS.items() if name in fields and other not in fields}
    if "ground" in fields and "position" in fields:
        fields["ground"] = _choice(list(grounds()), [])
    if "escape" in fields:
        fields["escort"] = fields["units"]
    if "template" in fields:
        fields.setdefault("source", _TEXT)
    # A link may be its two zones, and a table's entry its words.
    is_list = "prefixItems" in strict["properties"].get("zones", {}) or "words" in fields
    return {
        "type": ["object", *(["array"] if is_list else []), *_TEXT["type"]],
        "properties": fields,
        "additionalProperties": any(name in fields for name in _LIFTED),
    }


def _loose(strict: Schema) -> Schema:
    loose = _loose_type(strict)
    return {"description": strict["description"], "allOf": [loose]} if "description" in strict else loose


def _loose_type(strict: Schema) -> Schema:
    kind = strict.get("type")
    if "$ref" in strict:
        return {"$ref": strict["$ref"]}
    if "anyOf" in strict:
        return {"anyOf": [_loose(each) for each in strict["anyOf"]]}
    if "enum" in strict:
        return _choice(strict["enum"], strict.get("synonyms", []))
    if kind == "array":
        items: Schema = strict.get("items") or next(iter(strict.get("prefixItems", ())), {})
        if "prefixItems" in strict:  # a pair, or its short form: "A -- B", "1-2"
            return {"type": ["array", *_TEXT["type"]], "items": _loose(items), "maxItems": len(strict["prefixItems"])}
        # A table's entries may be keyed by the faces of its die.
        by_face = [{"type": "object"}] if items.get("type") == "array" else []
        return _several(_loose(items), *by_face)
    if kind == "object":
        values = strict.get("additionalProperties")
        return {"additionalProperties": _loose(values)} if isinstance(values, dict) else {}
    if kind in ("integer", "number"):
        bounds: Schema = {name: strict[name] for name in ("minimum", "maximum", "exclusiveMinimum") if name in strict}
        return {"type": [kind, "string", "null"], "pattern": r"^\s*[-+−]?[0-9０-９.,]*\s*$", **bounds}
    if kind == "boolean":
        return {"anyOf": [{"type": "boolean"}, _choice(["yes", "no"], ["true", "false", "on", "off", "y", "n"])]}
    if kind == "null":
        return {"type": "null"}
    if kind == "string":
        return {"type": "string", "pattern": strict["pattern"]} if "pattern" in strict else _TEXT
    return {}


def _several(item: Schema, *others: Schema) -> Schema:
    """One value counts as a list of one."""
    return {"if": {"type": "array"}, "then": {"items": item}, "else": {"anyOf": [item, *others]} if others else item}


def _choice(choices: list[str], synonyms: list[str]) -> Schema:
    spelt = {"type": ["string", "null"], "pattern": _any_case([*choices, *synonyms, "none"])}
    return {"anyOf": [{"enum": choices}, spelt]}


def _any_case(words: list[str]) -> str:
    """JSON Schema's patterns have no flag for this."""

    def letter(char: str) -> str:
        if char.isalpha():
            return f"[{char.upper()}{char.lower()}]"
        return char if char.isdigit() else "."

    return f"^({'|'.join(''.join(map(letter, word)) for word in words)})$"
