"""From stated data to a validated encounter, with every problem found at once."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from pydantic import ValidationError

from zonekit.files import sheet
from zonekit.files.document import Place
from zonekit.model.editor import E
from zonekit.model.fields import NO_FIELD, Scope, Stray, whole
from zonekit.model.findings import EncounterError, Finding, Unknown, Within, error
from zonekit.model.includes import named_files
from zonekit.model.origin import Origin
from zonekit.model.rolled import settled_by_seed
from zonekit.model.slips import slips
from zonekit.model.stated import HOMEBREW, Draft, Stated, assemble
from zonekit.model.table_text import place_in_text
from zonekit.names import fold, key, tidy, word

if TYPE_CHECKING:
    from pydantic_core import ErrorDetails

    from zonekit.model.encounter import Encounter

LIMITS = {"zones": 300, "links": 3000, "units": 1000, "objectives": 300, "events": 1000, "script": 5000, "clocks": 12}
LIMITS |= dict.fromkeys(HOMEBREW, 1000)
_MOST_PROBLEMS = 2000
_SETTLED_BY_SEED = ("zones", "links", "units", "armies", "clocks", "objectives", "events")

_WANTED = {
    "bool": "Write yes or no here.",
    "string": "Write text here. If it holds a colon or a bracket, put it in quotes.",
    "int": "Write a whole number here.",
    "float": "Write a number here.",
    "tuple": "Write a list here, such as [a, b].",
    "dict": "Write fields here, such as {name: value}.",
    "model": "A word is not enough here. Write the entry's fields, as in {field: value, field: value}.",
}


def read(kind: type[E], stated: Stated) -> E:
    if slipped := slips(stated)[:_MOST_PROBLEMS]:
        raise EncounterError(slipped)
    draft = assemble(stated, kind)
    _within_limits(draft)
    scope = Scope(resolved=stated.resolved, catalog=stated.catalog)
    scope.templates = dict(stated.catalog.definitions["templates"] if stated.catalog else kind.builtin_templates())
    for name, field in kind.model_fields.items():
        if stated.catalog and getattr(field.annotation, "__name__", "") in stated.catalog.defaults:
            draft.fields.setdefault(name, {})  # such as `house_rules`, which take their defaults only when read
    scope.templates |= {word(entry.get("name")): entry.data for entry in draft.lists["templates"] if entry.get("name")}
    definitions = stated.catalog.definitions if stated.catalog else kind.definitions()
    scope.tables = {*definitions.get("tables", ()), *(word(entry.get("name")) for entry in draft.lists["tables"])}
    with suppress(ValueError):  # validation says what is wrong with it
        scope.seed = whole(str(draft.fields.get("seed", scope.seed)))
    found = [*_unread(stated), *kind.prepare(draft, scope)]
    _within_limits(draft)
    found += _declare(draft, "zones", scope.zones, scope.later_zones)
    found += _declare(draft, "units", scope.units, scope.later_units)
    found += _declare(draft, "clocks", scope.clocks, {})
    try:
        encounter = kind.model_validate(draft.data(), context=scope)
    except ValidationError as invalid:
        found += [_finding(problem) for problem in invalid.errors()[:_MOST_PROBLEMS]]
    else:
        for section in (name for name in _SETTLED_BY_SEED if name in kind.model_fields):
            parts = vars(encounter)[section]
            settled = tuple(settled_by_seed(part, scope.seed, index) for index, part in enumerate(parts))
            vars(encounter)[section] = settled
            scope.has_dice |= any(new is not old for new, old in zip(settled, parts, strict=True))
        unresolved = replace(stated, resolved=False)
        found += encounter.read_from(Origin(unresolved, unresolved, draft, scope)).faults()
        found += () if stated.resolved else _template_faults(encounter, scope)
    if found:
        # One slip may stand at many places, as a table's entry does for each of its faces.
        said_once = {str(each): each for each in (locate(each, draft) for each in found)}
        raise EncounterError(sorted(said_once.values(), key=lambda f: f.line or 0))
    scope.resolved = False  # a unit that is added later does start from its template
    return encounter


def _template_faults(encounter: Encounter, scope: Scope) -> Iterator[Finding]:
    """A GM's template is checked by trying it, so that a slip shows before the first unit is made from it."""
    for index, template in enumerate(encounter.templates if encounter.zones else ()):
        if not isinstance(name := template.get("name"), str):
            yield error("A template needs a name. Add one.", "templates", index)
            continue
        trial = {"name": "?", "side": "enemies", "zone": encounter.zones[0].name, "template": name}
        try:
            encounter.model_of("units").of(trial, scope)
        except ValidationError as invalid:
            yield from (_finding(problem, "templates", index) for problem in invalid.errors())


def _within_limits(draft: Draft) -> None:
    for section, most in LIMITS.items():
        if len(draft.lists[section]) > most:
            message = f"This is over the limit of {most:,} {section.replace('script', 'lines')}. Split the encounter."
            raise EncounterError([locate(error(message, section, most), draft)])


def _unread(stated: Stated) -> Iterator[Finding]:
    for name, place in named_files(stated.data):
        if not isinstance(name, str) or name not in stated.included:
            yield error(
                f'"{name}" has not been read. Open the encounter with zonekit.load, or write it out here.', *place
            )


def _declare(draft: Draft, section: str, names: dict[str, str], later: dict[str, str]) -> list[Finding]:
    found = []
    names |= later
    for index, entry in enumerate(draft.lists[section]):
        if fold(name := tidy(entry.get("name"))) in names:
            found.append(error(f'Two {section} are called "{name}". Give one another name.', section, index, "name"))
        elif name:
            names[fold(name)] = name
    return found


def _finding(problem: ErrorDetails, *place: str | int) -> Finding:
    cause = problem.get("ctx", {}).get("error")
    unknown = cause if isinstance(cause, Unknown) else None
    inside = cause.place if isinstance(cause, Within) else ()
    return replace(error(explain(problem), *place, *problem["loc"], *inside), unknown=unknown)


def explain(problem: ErrorDetails) -> str:
    """One of pydantic's errors in a GM's words."""
    kind, given, limits = problem["type"], problem.get("input"), problem.get("ctx", {})
    if isinstance(given, Stray):
        return str(given)
    if kind == "value_error":
        return str(limits["error"])
    if kind == "missing":
        field = problem["loc"][-1]
        return f'This is missing. Add "{field}".' if isinstance(field, str) else "This takes a pair, such as [a, b]."
    if kind == "greater_than_equal":
        return f"{given} is too low. Make it {limits['ge']:g} or more."
    if kind == "less_than_equal":
        return f"{given} is too high. Make it {limits['le']:g} or less."
    if kind in ("too_short", "too_long", "string_too_long"):
        bound = f"at least {limits['min_length']}" if kind == "too_short" else f"at most {limits['max_length']}"
        return f"This takes {bound} {'characters' if kind == 'string_too_long' else 'entries'}."
    return _WANTED.get(kind.split("_")[0], str(problem["msg"]))


def locate(finding: Finding, draft: Draft) -> Finding:
    """The finding with its file, line, subject and zone filled in from its place."""
    place, document, zone = finding.place, draft.document, finding.zone
    subject = list(_labels(place))
    if len(place) > 1 and place[0] in draft.lists and isinstance(place[1], int) and _has(draft, place):
        entry, noun = draft.lists[str(place[0])][place[1]], str(place[0]).replace("armies", "army").removesuffix("s")
        name = entry.get("name") or (entry.data if isinstance(entry.data, str) else "")
        subject[0] = f'{noun} "{name}"' if name else f"{noun} {place[1] + 1}"
        zone = zone or (name if place[0] == "zones" else entry.get("zone")) or None
        if entry.under and len(place) > 2 and place[2] not in entry.own and place[2] in entry.under.data:
            entry = entry.under
        inside = place_in_text(entry.pasted, _as_in_the_file(place[2:])) if entry.pasted else place[2:]
        document, place = (entry.document, entry.place + inside) if entry.place else (document, ("layout",))
    file, line = (document.source, document.line(_as_in_the_file(place))) if document else ("", None)
    if finding.message.startswith(NO_FIELD) and file.lower().endswith(sheet.SUFFIXES) and place[:1] != ("tables",):
        finding = replace(finding, message=f"{finding.message} To keep a column of your own, start its heading with #.")
    return replace(finding, subject=", ".join(subject), zone=zone, file=file, line=line, written=(document, place))


def _as_in_the_file(place: Place) -> Place:
    """A table's entries are keyed by their faces, which a document spells as it does any field."""
    return tuple(key(part) if isinstance(part, str) else part for part in place)


def _has(draft: Draft, place: Place) -> bool:
    return int(place[1]) < len(draft.lists[str(place[0])])


def _labels(place: Place) -> Iterator[str]:
    if place[:1] == ("tables",) and place[2:3] == ("entries",) and place[3:] and isinstance(place[3], str):
        place = ("tables", f"entry {place[3]}", *(part for part in place[4:] if part != "do"))
    return (part for part in place if isinstance(part, str) and "[" not in part)
