"""Rules in words. A gimmick's text is made from its effects, so it cannot drift from them."""

from __future__ import annotations

import re
from collections.abc import Iterable
from itertools import groupby
from string import Template
from typing import TYPE_CHECKING

from zonekit.games.konsei.design.effects import Change, Definition, Effect, Filtered, Method, settled
from zonekit.games.konsei.design.units import Technique
from zonekit.games.konsei.naming import PLAIN, Names
from zonekit.games.konsei.words import ATTRIBUTES, LEVELS, SKILLS, joined, signed, titled
from zonekit.model.words import counted

if TYPE_CHECKING:
    from zonekit.games.konsei.rules.book import Book
    from zonekit.games.konsei.rules.entries import Entry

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
_ROLLS = {"shot": "shots", "defence": "defences", "attack": "attacks", "breakthrough": "Breakthrough"}
_COSTS = {
    "enter": "entering",
    "cross": "crossing",
    "shot": "shots",
    "attack": "attacks",
    "order": "orders",
    "task": "a round's first reload, repair or Medicine",
}
_BANS = {
    "move": "no moving",
    "enter": "no entry",
    "cross": "no crossing",
    "emerge": "seals a yoma passage",
    "shot": "no shooting",
    "long shot": "no shot from beyond the next zone",
    "attack": "no attacks",
    "reach": "no melee beyond the zone",
    "sight": "blocks shots across it",
    "free search": "no free Search against an ambush",
    "fire": "no fire attacks",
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
_REACHES = {"melee": "melee reach", "shot": "a shot's reach", "zone": "own zone", "self": "self only"}
_PUSHES = {"downstream": "swept downstream", "away": "forced a zone away", "closer": "drawn a zone nearer"}


def sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}." if text else ""


def _trait_text(stated: str) -> str:
    parts = [part.strip() for part in stated.split("+")]
    kinds = [part for part in parts if part not in _CIRCUMSTANCES]
    who = _TRAITS.get(" + ".join(kinds), " ".join(kinds)) or "anybody"
    return " ".join([who, *(_CIRCUMSTANCES[part] for part in parts if part in _CIRCUMSTANCES)])


def traits_text(stated: Iterable[str], last: str = "or") -> str:
    return joined([_trait_text(each) for each in stated], last)


def _whom(part: Filtered) -> str:
    only = f" for {traits_text(part.only, 'and')}" if part.only else ""
    only = re.sub(r"^ for anybody (?=in |where )", " ", only)
    return only + (f" (not for {traits_text(part.except_)})" if part.except_ else "")


def _standing(effect: Effect) -> str:
    verb = effect.verb or ""
    value = getattr(effect, verb)
    way = {"from": "", "into": " into it", "either": " in or out"}[effect.where]
    if verb == "cost":
        return f"{joined([_COSTS.get(each, each) for each in effect.of_])} {signed(value)} Energy"
    if verb == "modifier":
        rolls = [titled(each) if each in (*SKILLS, *ATTRIBUTES) else _ROLLS.get(each, each) for each in effect.to]
        return f"{joined(rolls)}{way} {signed(value)}"
    if verb == "defense":
        against = "" if effect.against == "attack" else f" against {_ROLLS.get(effect.against, effect.against)}"
        return f"Defense {signed(value)}{against}"
    if verb == "ban":
        return ", ".join(_BANS.get(each, f"no {each}") for each in value) + way * ("shot" in value)
    if verb == "access":
        check = f", with {effect.check} to get in," if effect.check else ""
        return f"in or out at {value} Energy{check}{', once a round,' if effect.once_a_round else ''}"
    if verb in ("immune", "suppress"):
        return f"{'no' if verb == 'immune' else 'nullifies'} {joined([titled(name) for name in value])}"
    if verb == "domination":
        return f"Domination {signed(value)}"
    return {
        "cap": f"Domination stops at {value}; the first side to reach it blockades (Breakthrough 15)",
        "multiply": f"own Domination ×{value}",
        "breakthrough": f"Breakthrough {value} while in control",
        "surprise": f"move out and attack for a Surprise Attack +2{' with no defence' * (value == 'enhanced')}",
        "conceal": "out of sight",
    }[verb]


def _suffering(change: Change) -> str:
    parts = [counted(int(change.damage), "Wound")] if change.damage else []
    if change.destroy:
        parts.append("destruction")
    if change.revive:
        parts.append("rises again")
    if change.reload:
        parts.append("guns reloaded")
    if change.heal:
        parts.append(f"recover {counted(int(change.heal), 'Wound')}")
    if change.condition:
        rounds = change.condition.rounds or change.rounds
        parts.append(titled(change.condition.name) + (f" for {counted(rounds, 'round')}" if rounds else ""))
    if change.cure:
        parts.append(f"ends {joined([titled(name) for name in change.cure])}")
    if change.cohesion:
        parts.append(f"Cohesion {signed(change.cohesion)}")
    if change.resupply:
        parts.append(f"{counted(change.resupply, 'consumable')} restored")
    parts += [_PUSHES[change.push]] if change.push else []
    return joined(parts)


def _place(change: Change, zone: str, names: Names) -> str:
    return "this zone" if change.means_here(zone) else names.zone(zone)


def _reshaping(change: Change, names: Names) -> list[str]:
    where = f" in {_place(change, change.zone, names)}" if change.zone else ""
    rounds = f" for {counted(change.rounds, 'round')}" if change.rounds else ""
    parts = [
        f"{each.name if names is PLAIN else 'someone'} arrives in {names.zone(each.zone)}" for each in change.add_unit
    ]
    if change.spawn:
        parts.append(f"{change.count} more {titled(change.spawn)}{' in a random zone' if change.anywhere else where}")
    if change.remove_unit:
        parts.append(f"{names.units(change.remove_unit)} leaves the field")
    if change.add_gimmick:
        parts.append(f"{titled(change.add_gimmick.name)} appears{where}{rounds}")
    if change.everywhere:
        parts.append(f"{titled(change.everywhere.name)} covers the field{rounds}")
    gone = [name for name in change.remove_gimmick if name != "this"]
    if gone:
        parts.append(f"ends {joined([titled(name) for name in gone])}{where}")
    if "this" in change.remove_gimmick:
        parts.append("it is destroyed")
    if change.trigger:
        parts.append(f"sets off {joined(change.trigger)}{where}")
    if change.burn:
        parts.append(f"burns what can burn{where}")
    if change.cut_way:
        parts.append("the way on is blocked")
    if change.add_zone:
        parts.append(f"{names.zone(change.add_zone.name)} joins the field")
    parts += [f"a way opens between {names.zones(link.zones)}" for link in change.open_link]
    if change.cut_link:
        parts.append(f"the way between {names.zones(change.cut_link.zones)} is blocked")
    if change.delete_zone:
        parts.append(f"{_place(change, change.delete_zone, names)} is destroyed")
    if change.merge:
        parts.append(f"{names.zone(change.merge[1])} becomes part of {names.zone(change.merge[0])}")
    if change.make_core:
        parts.append(f"{_place(change, change.make_core, names)} becomes a Core")
    if change.reveal:
        parts.append(f"reveals {joined(change.reveal) if names is PLAIN else 'a secret'}")
    if change.winner:
        parts.append("the fight ends" + f", won by the {change.winner}" * (change.winner != "neutral"))
    return parts


def change_text(change: Change, names: Names = PLAIN) -> str:
    harm = _suffering(change)
    if getattr(change, "stop", False):
        instead = getattr(change, "instead", 0)
        harm = f"{change.save} or {counted(instead, 'Wound')}" if instead else str(change.save)
    elif harm and change.save:
        harm = f"{change.save} or {harm}" + ", and a pass ends it" * getattr(change, "ends_on_a_pass", False)
    if harm:
        who = names.units(change.units) or (change.zone and f"everybody in {_place(change, change.zone, names)}")
        spread = {"adjacent": ", here and next door", "zone": " to all here"}.get(change.reach or "", "")
        needs = {"control": ", while in control", "fallen foe": " where a foe lies fallen"}.get(
            getattr(change, "needs", ""), ""
        )
        harm = f"{f'{who}: ' if who else ''}{harm}{spread}{_whom(change)}{needs}"
    odds = f"on a d100 of {change.chance} or less, " if change.chance else ""
    return odds + ", and ".join(part for part in (harm, *_reshaping(change, names)) if part)


def _effect_texts(effects: list[Effect], names: Names) -> list[str]:
    """Neighbours that share a moment share a sentence."""
    texts = []
    for when, group in groupby(effects, key=lambda effect: effect.when):
        if when:
            moments = joined([_MOMENTS[moment] for moment in when], "or")
            texts.append(f"{moments}: {'; '.join(change_text(effect, names) for effect in group)}")
        else:
            texts += [_standing(effect) + _whom(effect) for effect in group]
    return texts


def _method(method: Method, placing: bool) -> str:
    how = str(method.check) if method.check else "a shot" if method.reach == "shot" else f"{method.energy} Energy"
    if method.by:
        how += f" by a {method.by}"
    elif method.only and method.reach != "shot":
        how += f" by {traits_text(method.only)}"
    if method.rounds:
        how += f", lasting {counted(method.rounds, 'round')}" if placing else f" in {method.rounds} rounds running"
    return f"{how} (a failure sets it off)" if method.backfires else how


def rule_text(entry: Entry, values: dict[str, int], names: Names = PLAIN, *, whole: bool = False) -> str:
    """An entry's rules in a line. `whole` adds how it is placed, and what happens then."""
    spec = entry.spec
    effects = [settled(line.effect, values) for line in entry.lines if whole or line.effect.when != ("placed",)]
    parts = [f"trap: Perception {spec.detect} to spot it"] if spec.detect else []
    parts += _effect_texts([effect for effect in effects if not effect.idle], names)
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
    description = spec.description
    if spec.settings:
        description = Template(description).safe_substitute({name: values[name] for name in spec.settings})
    return " ".join(part for part in (description, *map(sentence, parts)) if part)


def rule_in(book: Book, name: str, values: dict[str, int]) -> str:
    """`rule_text`, remembered: every Scene of a battle asks for the same few."""
    if (asked := ("rule text", name, *values.items())) not in book.memo:
        book.memo[asked] = rule_text(book.entries[name], values)
    text: str = book.memo[asked]
    return text


def _comings_and_goings(spec: Definition, values: dict[str, int]) -> list[str]:
    verb = "taken" if spec.on == "stance" else "placed"
    parts = [f"{verb} for {_method(settled(method, values), True)}" for method in spec.placement]
    if spec.upkeep:
        parts.append(f"upkeep {spec.upkeep} Energy a lull")
    if spec.until_next_breath:
        parts.append("lasts until the unit's next breath")
    if spec.rounds:
        parts.append(f"lasts {counted(spec.rounds, 'round')} unless stated")
    elif (fades := settled(spec, values).fades) > 0:
        parts.append(f"on the map it lasts {counted(fades, 'round')} unless stated")
    return parts


def technique_text(technique: Technique, energy: int, wounds: int) -> str:
    result = change_text(Change.made_by(technique, wounds).model_copy(update={"add_gimmick": technique.gimmick}))
    parts = [f"{energy} Energy", _REACHES[technique.reach]]
    if technique.weapon:
        parts.append(f"with a {technique.weapon}")
    if technique.pierce:
        parts.append("pierces armour")
    if technique.area:
        parts.append("on a whole side there")
    parts += filter(None, (str(technique.roll or ""), result))
    if technique.uses is not None:
        parts.append(counted(technique.uses, "use"))
    return ", ".join(parts)
