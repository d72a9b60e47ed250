"""Catalog entries with their inheritance resolved, and their effects compiled into rules."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from zonekit.games.konsei.design.catalog import Known, builtin, installed, spelling
from zonekit.games.konsei.design.effects import Definition, Effect, Filtered, settled
from zonekit.games.konsei.state.standing import STANDING, amount_of
from zonekit.model.catalog import Catalog
from zonekit.model.fields import Scope
from zonekit.names import word
from zonekit.play.kit.prose import titled

Traits = frozenset[str]
_SYNONYMS = {"lightly armored": "lightly armoured", "ally": "allies", "enemy": "enemies", "spear": "yari"}


class EffectLine(NamedTuple):
    stack: str  # lines that share this do not add up
    tags: frozenset[str]  # of the entry that first said it, which is what `suppress` looks at
    effect: Effect


class CatalogEntry(NamedTuple):
    spec: Definition
    lines: tuple[EffectLine, ...]

    def answers_to(self, names: Iterable[str]) -> bool:
        return any(name == self.spec.name or name in self.spec.tags for name in names)


def resolve(
    definitions: Iterable[Definition], base: Mapping[str, CatalogEntry], names: Mapping[str, Known]
) -> dict[str, CatalogEntry]:
    """`base` plus the definitions. One may be `like` any that comes before it."""
    entries = dict(base)
    for spec in definitions:
        tags = frozenset({spec.name, *spec.tags})
        effects = enumerate(spec.effects)
        lines = tuple(EffectLine(each.name or f"{spec.name} {number}", tags, each) for number, each in effects)
        if spec.like:
            parent = entries[names[spelling(spec.like)].name]
            stacks = list(dict.fromkeys(line.stack for line in (*parent.lines, *lines)))
            replaced = {line.stack for line in lines}
            kept = [line for line in parent.lines if line.stack not in replaced]
            lines = tuple(sorted((*kept, *lines), key=lambda line: stacks.index(line.stack)))
            own = {name: getattr(spec, name) for name in spec.model_fields_set}
            own |= {"settings": parent.spec.settings | spec.settings, "also": spec.also}
            spec = parent.spec.model_copy(update=own)  # noqa: PLW2901
        entries[spec.name] = CatalogEntry(spec, lines)
    return entries


@lru_cache(maxsize=8)
def builtin_entries(catalog: Catalog | None = None) -> dict[str, CatalogEntry]:
    definitions = (catalog or installed()).definitions
    scope = Scope(templates=dict(definitions["templates"]), entries=builtin(catalog), catalog=catalog)
    return resolve((Definition.of(entry, scope) for entry in definitions["entries"].values()), {}, scope.entries)


class Filter(NamedTuple):
    only: tuple[Traits, ...]
    except_: tuple[Traits, ...]

    @staticmethod
    def of(part: Filtered, owner: str = "allies") -> "Filter":
        return Filter(trait_sets(part.only, owner), trait_sets(part.except_, owner))

    def admits(self, traits: Traits) -> bool:
        if self.only and not any(wanted <= traits for wanted in self.only):
            return False
        return not self.except_ or not any(barred <= traits for barred in self.except_)


def trait_sets(stated: Iterable[str], owner: str = "allies") -> tuple[Traits, ...]:
    """`foe` is either of the sides that are against the owner."""
    foes = [side for side in ("allies", "enemies", "wild") if side != (owner if owner != "neutral" else "allies")]
    spellings = [_SYNONYMS | {"owner": owner, "foe": foe} for foe in foes]
    parts = ([word(part) for part in each.split("+")] for each in stated)
    return tuple(
        dict.fromkeys(frozenset(names.get(part, part) for part in each) for each in parts for names in spellings)
    )


@dataclass(frozen=True, slots=True, eq=False)
class Rule:
    """An effect as it applies in one place, with its settings filled in."""

    effect: Effect
    verb: str | None
    value: int
    subjects: frozenset[str]
    who: Filter
    stack: str
    tags: frozenset[str]
    entry: CatalogEntry
    name: str  # its entry's, as it prints
    source: int = -1  # the id of the gimmick on the map; -1 for a role, and for what a unit bears
    bonus: bool = False  # the other side's control of the zone takes it away

    def gives_way_to(self, suppressed: set[str]) -> bool:
        """What a zone's type takes from a gimmick is a part of the place: an Interface's Taint outlasts a Barrier."""
        if self.entry.spec.on in ("core", "outside"):
            return self.entry.answers_to(suppressed)
        return not suppressed.isdisjoint(self.tags)


def compile_rules(
    entry: CatalogEntry, values: dict[str, int], owner: str = "allies", source: int = -1, *, borne: bool = False
) -> tuple[Rule, ...]:
    rules = []
    for stack, tags, stated in entry.lines:
        effect = settled(stated, values)
        if effect.idle:
            continue
        verb, who, name = STANDING.get(effect.verb or ""), Filter.of(effect, owner), titled(entry.spec.name)
        subjects = frozenset(verb.subjects(effect) if verb else ())
        if "attack" in subjects:
            subjects |= {"melee", "shot"}
        bonus = verb is not None and not borne and not effect.always and verb.is_bonus(effect)
        amount = amount_of(effect)
        rules.append(Rule(effect, effect.verb, amount, subjects, who, stack, tags, entry, name, source, bonus))
    return tuple(rules)


def strongest(rules: Iterable[Rule]) -> tuple[Rule, ...]:
    """One rule of each name."""
    best: dict[str, Rule] = {}
    for rule in rules:
        rival = best.get(rule.stack)
        if rival is None or abs(rule.value) > abs(rival.value):
            best[rule.stack] = rule
    return tuple(best.values())
