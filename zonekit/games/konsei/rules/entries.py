"""Catalog entries with their inheritance resolved, and their effects compiled into rules."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

from zonekit.games.konsei.catalog import builtin, shipped_entries, spelling
from zonekit.games.konsei.design.effects import Definition, Effect, Filtered, settled
from zonekit.games.konsei.words import titled
from zonekit.names import word

Traits = frozenset[str]
WEIGHTY = ("cap", "domination", "multiply", "breakthrough")  # the verbs that bear on Domination
_SYNONYMS = {"lightly armored": "lightly armoured", "ally": "allies", "enemy": "enemies", "spear": "yari"}


class Line(NamedTuple):
    stack: str  # lines that share this do not add up
    tags: frozenset[str]  # of the entry that first said it, which is what `suppress` looks at
    effect: Effect


class Entry(NamedTuple):
    spec: Definition
    lines: tuple[Line, ...]

    def answers_to(self, names: Iterable[str]) -> bool:
        return any(name == self.spec.name or name in self.spec.tags for name in names)


def resolve(definitions: Iterable[Definition], base: Mapping[str, Entry], names: Mapping[str, Any]) -> dict[str, Entry]:
    """`base` plus the definitions. One may be `like` any that comes before it."""
    entries = dict(base)
    for spec in definitions:
        tags = frozenset({spec.name, *spec.tags})
        lines = tuple(Line(each.name or f"{spec.name} {n}", tags, each) for n, each in enumerate(spec.effects))
        if spec.like:
            parent = entries[names[spelling(spec.like)].name]
            stacks = list(dict.fromkeys(line.stack for line in (*parent.lines, *lines)))
            replaced = {line.stack for line in lines}
            kept = [line for line in parent.lines if line.stack not in replaced]
            lines = tuple(sorted((*kept, *lines), key=lambda line: stacks.index(line.stack)))
            own = {name: getattr(spec, name) for name in spec.model_fields_set}
            own |= {"settings": parent.spec.settings | spec.settings, "also": spec.also}
            spec = parent.spec.model_copy(update=own)  # noqa: PLW2901
        entries[spec.name] = Entry(spec, lines)
    return entries


@cache
def builtin_entries() -> dict[str, Entry]:
    return resolve((Definition.of(entry) for entry in shipped_entries()), {}, builtin())


class Filter(NamedTuple):
    only: tuple[Traits, ...]
    except_: tuple[Traits, ...]

    def admits(self, traits: Traits) -> bool:
        if self.only and not any(wanted <= traits for wanted in self.only):
            return False
        return not any(barred <= traits for barred in self.except_)


def trait_sets(stated: Iterable[str], owner: str = "allies") -> tuple[Traits, ...]:
    names = _SYNONYMS | {"owner": owner, "foe": "allies" if owner == "enemies" else "enemies"}
    return tuple(frozenset(names.get(word(part), word(part)) for part in each.split("+")) for each in stated)


def filter_of(part: Filtered, owner: str = "allies") -> Filter:
    return Filter(trait_sets(part.only, owner), trait_sets(part.except_, owner))


@dataclass(frozen=True, slots=True, eq=False)
class Rule:
    """An effect as it applies in one place, with its settings filled in."""

    effect: Effect
    verb: str | None
    value: Any
    subjects: frozenset[str]
    who: Filter
    stack: str
    tags: frozenset[str]
    entry: Entry
    label: str
    source: int = -1  # the id of the gimmick on the map; -1 for a role, and for what a unit bears
    bonus: bool = False  # the other side's control of the zone takes it away

    def gives_way_to(self, suppressed: set[str]) -> bool:
        """What a zone's type takes from a gimmick is a part of the place: an Interface's Taint outlasts a Barrier."""
        if self.entry.spec.on in ("core", "outside"):
            return self.entry.answers_to(suppressed)
        return not suppressed.isdisjoint(self.tags)


def compile_rules(
    entry: Entry, values: dict[str, int], owner: str = "allies", source: int = -1, *, borne: bool = False
) -> tuple[Rule, ...]:
    rules = []
    for stack, tags, stated in entry.lines:
        effect = settled(stated, values)
        if effect.idle:
            continue
        verb = effect.verb
        value = getattr(effect, verb) if verb else None
        subjects = {"cost": effect.of_, "modifier": effect.to, "defense": (effect.against,)}.get(verb, ())
        if verb in ("ban", "immune", "suppress"):
            subjects = value
        if "attack" in subjects:
            subjects = (*subjects, "melee", "shot")
        label = titled(entry.spec.name)
        bonus = not borne and not effect.always and _is_bonus(effect, verb, value)
        who = filter_of(effect, owner)
        rules.append(Rule(effect, verb, value, frozenset(subjects), who, stack, tags, entry, label, source, bonus))
    return tuple(rules)


def _is_bonus(effect: Effect, verb: str | None, value: Any) -> bool:
    if verb == "modifier":
        return bool(value < 0 if effect.where == "into" else value > 0)
    return verb == "surprise" or (verb == "cost" and value < 0) or (verb == "defense" and value > 0)


def strongest(rules: Iterable[Rule]) -> tuple[Rule, ...]:
    """One rule of each name."""
    best: dict[str, Rule] = {}
    for rule in rules:
        rival = best.get(rule.stack)
        if rival is None or (isinstance(rule.value, int) and abs(rule.value) > abs(rival.value)):
            best[rule.stack] = rule
    return tuple(best.values())
