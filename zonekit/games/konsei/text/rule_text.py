"""Rules in words. A gimmick's text is made from its effects, so it cannot drift from them."""

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import groupby
from string import Template

from zonekit.games.konsei import numbers
from zonekit.games.konsei.design.effects import Change, Definition, Effect, Filtered, Method, settled
from zonekit.games.konsei.design.objectives import Event
from zonekit.games.konsei.design.units import Technique
from zonekit.games.konsei.effects.to_field import FIELD_VERBS, place_words
from zonekit.games.konsei.effects.to_units import UNIT_VERBS
from zonekit.games.konsei.numbers import LEVELS
from zonekit.games.konsei.rules import objectives
from zonekit.games.konsei.rules.objectives import clauses, units_called
from zonekit.games.konsei.state import STANDING, Book, CatalogEntry
from zonekit.games.konsei.terms import SKILLS
from zonekit.model.words import counted
from zonekit.play.kit.caches import remembered
from zonekit.play.kit.prose import joined, sentence, spaced, titled
from zonekit.play.kit.words import Words, in_full, listing

_MOMENTS = {
    "leave": "to move on",
    "approach": "to enter",
    "enter": "on entry",
    "round": "each round",
    "lull": "each lull",
    "down": "at the lull after it falls",
    "placed": "when placed",
    "triggered": "when set off",
    "noise": "on a loud noise",
    "burned": "in a fire",
    "destroyed": "when destroyed",
}
_TRAITS = {
    "owner": "its own side",
    "foe": "the other side",
    "charging": "a cavalry charge",
    "taught": "those who have learnt it",
    "boss": "the boss",
    "mounted": "riders",
    "ranged weapon": "shooters",
    "automaton": "automata",
    "yoma + lord": "a yoma Lord",
    "enemies + lord": "an enemy Lord",
    **{name: f"the {name}" for name in ("lightly armoured", "unarmed", "aquatic", "poisonous")},
    **{name: f"{name} carriers" for name in ("antidote", "talisman")},
    **{name: f"{name.capitalize()}s" for name in ("lord", "elite", "veteran", "minion", "mob")},
    **{name: f"{name}s" for name in ("long weapon", "short weapon", "dagger", "bow", "gun", "squad", "building")},
    **{name: f"{name}s" for name in ("object", "artisan", "wildlander", "feng shui master", "fire starter")},
    "shadow walker": "shadow walkers",
}
# These say where a unit is, or what it can do, and not what it is.
_CIRCUMSTANCES = {
    "engaging": "where an enemy stands",
    **{ground: f"in a {titled(ground)}" for ground in ("front", "rear", "flank", "core")},
    **{f"{skill} {level}": f"with {titled(skill)} at {level}" for skill in SKILLS for level in LEVELS},
}
_NUMBERS = {name.lower(): value for name, value in vars(numbers).items() if isinstance(value, int)}
_REACHES = {"melee": "melee reach", "shot": "a shot's reach", "zone": "own zone", "self": "self only"}


def _trait_text(stated: str) -> str:
    parts = [part.strip() for part in stated.split("+")]
    kinds = [part for part in parts if part not in _CIRCUMSTANCES]
    who = _TRAITS.get(" + ".join(kinds), " ".join(kinds)) or "anybody"
    return " ".join([who, *(_CIRCUMSTANCES[part] for part in parts if part in _CIRCUMSTANCES)])


def traits_text(stated: Iterable[str], last: str = " or ") -> str:
    return joined([_trait_text(each) for each in stated], last)


def _whom(part: Filtered) -> str:
    only = f" for {traits_text(part.only, ' and ')}" if part.only else ""
    only = re.sub(r"^ for anybody (?=in |where )", " ", only)
    return only + (f" (not for {traits_text(part.except_)})" if part.except_ else "")


def _to_units(change: Change) -> Words:
    result = joined(verb.text(change) for field, verb in UNIT_VERBS.items() if getattr(change, field))
    effect = change if isinstance(change, Effect) else Effect.model_construct()
    if effect.stop:
        result = f"{change.save} or {counted(effect.instead, 'Wound')}" if effect.instead else str(change.save)
    elif result and change.save:
        result = f"{change.save} or {result}{', and a pass ends it' if effect.ends_on_a_pass else ''}"
    if not result:
        return ""
    who = units_called(*change.units) or (("everybody in ", place_words(change, change.zone)) if change.zone else "")
    spread = {"adjacent": ", here and next door", "zone": " to all here"}.get(change.reach or "", "")
    needs = {"control": ", while in control", "fallen foe": " where a foe lies fallen"}.get(effect.needs or "", "")
    return (who, ": ") if who else "", f"{result}{spread}{_whom(change)}{needs}"


def change_words(change: Change) -> Words:
    odds = f"on a d100 of {change.chance} or less, " if change.chance else ""
    to_field = (verb.text(change) for field, verb in FIELD_VERBS.items() if getattr(change, field))
    return odds, clauses([_to_units(change), *to_field])


def cue_words(event: Event) -> Words:
    if event.when:
        return f"When the {event.when.side} ", objectives.objective_words(event.when)
    return f"Talks, {event.talk}" if event.talk else event.cue()


def _effect_words(effects: list[Effect]) -> Iterator[Words]:
    """Neighbours that share a moment share a sentence."""
    for when, group in groupby(effects, key=lambda effect: effect.when):
        if when:
            moments = joined((_MOMENTS[moment] for moment in when), " or ")
            yield moments, ": ", listing(map(change_words, group), "; ", "; ")
        else:
            yield from (STANDING[effect.verb or ""].text(effect) + _whom(effect) for effect in group)


def _method(method: Method, placing: bool) -> str:
    how = str(method.check or ("a shot" if method.reach == "shot" else f"{method.energy} Energy"))
    if method.by:
        how += f" by a {method.by}"
    elif method.only and method.reach != "shot":
        how += f" by {traits_text(method.only)}"
    if method.rounds:
        how += f", lasting {counted(method.rounds, 'round')}" if placing else f" in {method.rounds} rounds running"
    return f"{how} (a failure sets it off)" if method.backfires else how


def rule_text(
    entry: CatalogEntry, values: dict[str, int], read: Callable[[Words], str] = in_full, *, whole: bool = False
) -> str:
    """An entry's rules in a line. `whole` adds how it is placed, and what happens then."""
    spec = entry.spec
    effects = [settled(line.effect, values) for line in entry.lines if whole or line.effect.when != ("placed",)]
    parts = [f"trap: Perception {spec.detect} to spot it"] if spec.detect else []
    parts += map(read, _effect_words([effect for effect in effects if not effect.idle]))
    if spec.times:
        parts.append("works once" if spec.times == 1 else f"works {spec.times} times")
    if spec.durability:
        by = f" by {traits_text(spec.attacked_by)}" if spec.attacked_by else ""
        at_once = f", or one by {traits_text(spec.smashed_by)}" if spec.smashed_by else ""
        parts.append(f"falls to {counted(spec.durability, 'attack')}{by}{at_once}")
    if spec.roots:
        parts.append("no move in the round in which it is taken")
    if spec.removal:
        ways = dict.fromkeys(_method(settled(method, values), False) for method in spec.removal)
        parts.append(f"to end it: {', or '.join(ways)}")
    if whole:
        parts += _comings_and_goings(spec, values)
    figures = {name: values[name] for name in spec.settings} | (_NUMBERS if spec.source == "book" else {})
    description = Template(spec.description).safe_substitute(figures) if figures else spec.description
    return spaced(description, *map(sentence, parts))


@remembered
def role_text(book: Book, ground: str) -> str:
    return rule_text(book.entries[ground], book.values(ground))


def _comings_and_goings(spec: Definition, values: dict[str, int]) -> list[str]:
    verb = "taken" if spec.on == "stance" else "placed"
    parts = [f"{verb} for {_method(settled(method, values), True)}" for method in spec.placement]
    if spec.upkeep:
        parts.append(f"upkeep {spec.upkeep} Energy a lull")
    if spec.until_next_breath:
        parts.append("lasts until the unit's next breath")
    if spec.rounds:
        parts.append(f"lasts {counted(spec.rounds, 'round')} unless stated")
    elif (fades := int(settled(spec, values).fades)) > 0:
        parts.append(f"on the map it lasts {counted(fades, 'round')} unless stated")
    return parts


def technique_text(technique: Technique, energy: int, wounds: int) -> str:
    change = Change.made_by(technique, wounds).model_copy(update={"add_gimmick": technique.gimmick})
    parts = [f"{energy} Energy", _REACHES[technique.reach]]
    if technique.weapon:
        parts.append(f"with a {technique.weapon}")
    if technique.pierce:
        parts.append("pierces armour")
    if technique.area:
        parts.append("on a whole side there")
    parts += filter(None, (str(technique.roll or ""), in_full(change_words(change))))
    if technique.uses is not None:
        parts.append(counted(technique.uses, "use"))
    return ", ".join(parts)
