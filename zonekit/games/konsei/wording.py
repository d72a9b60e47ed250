"""Rules, objectives and events in words. A gimmick's text is made from its effects, so it cannot drift from them."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from zonekit.games.konsei.design.effects import HERE, Change, Effect, Filtered, Method, settled
from zonekit.games.konsei.design.objectives import Event, Objective
from zonekit.games.konsei.design.units import Technique
from zonekit.games.konsei.words import ATTRIBUTES, SKILLS, counted, joined, signed, titled

if TYPE_CHECKING:
    from zonekit.games.konsei.rules.entries import Entry
    from zonekit.games.konsei.rules.position import Position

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
_ROLLS = {"shot": "shots", "attack": "attacks", "breakthrough": "Breakthrough"}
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
    "shot": "no shots",
    "attack": "no attacks",
    "reach": "no melee beyond the zone",
    "sight": "blocks shots across it",
    "free search": "ambushes always succeed",
}
_TRAITS = {
    "owner": "its own side",
    "foe": "the other side",
    "engaging": "a zone with an enemy in it",
    "charging": "a mounted charge",
    "taught": "those who have learnt it",
    "front": "in a Front",
    "core": "in a Core",
    "boss": "the boss",
    "lightly armoured": "light or no armour",
}
_PUSHES = {"downstream": "swept downstream", "away": "forced a zone away", "closer": "drawn a zone nearer"}


class Names:
    """How zones and units are named: for the GM, as they are."""

    def zone(self, name: str) -> str:
        return "this zone" if name == HERE else name

    def unit(self, name: str) -> str:
        return name

    def zones(self, names: Iterable[str]) -> str:
        return joined(list(dict.fromkeys(map(self.zone, names))))

    def units(self, names: Iterable[str]) -> str:
        return joined(list(dict.fromkeys(map(self.unit, names))))


class Masked(Names):
    """For the players: what they have not found has no name."""

    def __init__(self, b: Position) -> None:
        self._b = b

    def knows_zone(self, name: str) -> bool:
        z = self._b.terrain.index.get(name)
        return z is not None and not self._b.terrain.places[z].hidden

    def zone(self, name: str) -> str:
        return name if self.knows_zone(name) else "a place not yet found"

    def unit(self, name: str) -> str:
        unit = self._b.named(name)
        return name if unit and self._b.met(unit) else "someone unseen"


PLAIN = Names()


def sentence(text: str) -> str:
    return f"{text[:1].upper()}{text[1:]}." if text else ""


def traits_text(stated: Iterable[str]) -> str:
    parts = [[_TRAITS.get(part.strip(), part.strip()) for part in each.split("+")] for each in stated]
    return joined([" ".join(each) for each in parts], "or")


def _whom(part: Filtered) -> str:
    only = f" for {traits_text(part.only)}" if part.only else ""
    return only + (f" (not {traits_text(part.except_)})" if part.except_ else "")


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
        return f"Defense {signed(value)}{f' against {_ROLLS.get(effect.against, effect.against)}' * (effect.against != 'attack')}"
    if verb == "ban":
        return ", ".join(_BANS.get(each, f"no {each}") for each in value) + way * ("shot" in value)
    if verb == "access":
        return f"a way in at {value} Energy{f' and {effect.check}' * bool(effect.check)}{', once a round,' * effect.once_a_round}"
    if verb in ("immune", "suppress"):
        return f"{'no' if verb == 'immune' else 'nullifies'} {joined(value)}"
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
    parts += ["destroyed"] * change.destroy + ["rises again"] * change.revive + ["guns reloaded"] * change.reload
    parts += [f"recover {counted(int(change.heal), 'Wound')}"] * bool(change.heal)
    if change.condition:
        rounds = change.condition.rounds or change.rounds
        parts.append(titled(change.condition.name) + (f" for {counted(rounds, 'round')}" if rounds else ""))
    parts += [f"ends {joined([titled(name) for name in change.cure])}"] * bool(change.cure)
    parts += [f"Cohesion {signed(change.cohesion)}"] * bool(change.cohesion)
    parts += [f"{counted(change.resupply, 'consumable')} restored"] * bool(change.resupply)
    parts += [_PUSHES[change.push]] if change.push else []
    return joined(parts)


def _reshaping(change: Change, names: Names) -> list[str]:
    where = f" in {names.zone(change.zone)}" if change.zone else ""
    rounds = f" for {counted(change.rounds, 'round')}" if change.rounds else ""
    parts = [
        f"{each.name if names is PLAIN else 'someone'} arrives in {names.zone(each.zone)}" for each in change.add_unit
    ]
    if change.spawn:
        parts.append(f"{titled(change.spawn)} ({change.count}) come out{' anywhere' if change.anywhere else where}")
    if change.remove_unit:
        parts.append(f"{names.units(change.remove_unit)} leaves the field")
    if change.add_gimmick:
        parts.append(f"{titled(change.add_gimmick.name)} appears{where}{rounds}")
    if change.everywhere:
        parts.append(f"{titled(change.everywhere.name)} covers the field{rounds}")
    gone = [name for name in change.remove_gimmick if name != "this"]
    parts += [f"ends {joined(gone)}{where}"] * bool(gone) + ["it is destroyed"] * ("this" in change.remove_gimmick)
    parts += [f"sets off {joined(change.trigger)}{where}"] * bool(change.trigger)
    parts += [f"burns what can burn{where}"] * change.burn + ["the way on is blocked"] * change.cut_way
    if change.add_zone:
        parts.append(f"{names.zone(change.add_zone.name)} joins the field")
    parts += [f"a way opens between {names.zones(link.zones)}" for link in change.open_link]
    if change.cut_link:
        parts.append(f"the way between {names.zones(change.cut_link.zones)} is blocked")
    if change.delete_zone:
        parts.append(f"{names.zone(change.delete_zone)} is destroyed")
    if change.merge:
        parts.append(f"{names.zone(change.merge[1])} becomes part of {names.zone(change.merge[0])}")
    if change.make_core:
        parts.append(f"{names.zone(change.make_core)} becomes a Core")
    if change.reveal:
        parts.append(f"reveals {joined(change.reveal) if names is PLAIN else 'a secret'}")
    if change.winner:
        parts.append("the fight ends" + f", won by the {change.winner}" * (change.winner != "neutral"))
    return parts


def change_text(change: Change, names: Names = PLAIN) -> str:
    harm = _suffering(change)
    if getattr(change, "stop", False):
        instead = getattr(change, "instead", 0)
        harm = f"{change.save}" + (f", or take {counted(instead, 'Wound')}" if instead else "")
    elif harm and change.save:
        harm = f"{change.save} or {harm}" + ", and a pass ends it" * getattr(change, "ends_on_a_pass", False)
    if harm:
        who = names.units(change.units) or (change.zone and f"everybody in {names.zone(change.zone)}")
        spread = {"adjacent": ", here and next door", "zone": " to all here"}.get(change.reach or "", "")
        needs = {"control": " in control", "fallen foe": " where a foe lies fallen"}.get(
            getattr(change, "needs", ""), ""
        )
        harm = f"{f'{who}: ' if who else ''}{harm}{spread}{_whom(change)}{needs}"
    odds = f"on a d100 of {change.chance} or less, " if change.chance else ""
    return odds + ", and ".join(part for part in (harm, *_reshaping(change, names)) if part)


def effect_text(effect: Effect, names: Names = PLAIN) -> str:
    if effect.verb:
        return _standing(effect) + _whom(effect)
    return f"{joined([_MOMENTS[moment] for moment in effect.when], 'or')}: {change_text(effect, names)}"


def _method(method: Method, placing: bool) -> str:
    how = str(method.check) if method.check else "a shot" if method.reach == "shot" else f"{method.energy} Energy"
    if method.rounds:
        how += f", lasting {method.rounds} rounds" if placing else f" in {method.rounds} rounds running"
    by = traits_text(method.only) if method.reach != "shot" else ""
    by = by or (method.by and f"a {method.by}")
    return f"{how}{f' by {by}' if by else ''}{' (a failure sets it off)' * method.backfires}"


def rule_text(entry: Entry, values: dict[str, int], names: Names = PLAIN, *, whole: bool = False) -> str:
    """An entry's rules in a line. `whole` adds how it is placed, and what happens then."""
    spec = entry.spec
    effects = [settled(line.effect, values) for line in entry.lines if whole or line.effect.when != ("placed",)]
    parts = [f"trap: Perception {spec.detect} to spot it"] if spec.detect else []
    parts += [effect_text(effect, names) for effect in effects]
    if spec.times:
        parts.append("works once" if spec.times == 1 else f"works {spec.times} times")
    if spec.durability:
        by = f" by {traits_text(spec.attacked_by)}" if spec.attacked_by else ""
        parts.append(
            f"falls to {counted(spec.durability, 'attack')}{by}"
            + f", or one by a {traits_text(spec.smashed_by)}" * bool(spec.smashed_by)
        )
    parts += ["no move in the round in which it is taken"] * spec.roots
    if spec.removal:
        parts.append(
            f"to end it: {', or '.join(dict.fromkeys(_method(settled(m, values), False) for m in spec.removal))}"
        )
    if whole:
        parts += [
            f"{'taken' if spec.on == 'stance' else 'placed'} for {_method(settled(m, values), True)}"
            for m in spec.placement
        ]
        parts += [f"upkeep {spec.upkeep} Energy a lull"] * bool(spec.upkeep) + [
            "until its next breath"
        ] * spec.until_next_breath
        parts += [f"lasts {counted(spec.rounds, 'round')} unless stated"] if spec.rounds else []
    return " ".join(part for part in (spec.description, *map(sentence, parts)) if part)


def technique_text(technique: Technique, energy: int, wounds: int) -> str:
    shared = {name: getattr(technique, name) for name in ("save", "heal", "condition", "rounds", "cure", "push")}
    result = change_text(Change.model_construct(damage=wounds, add_gimmick=technique.gimmick, **shared))
    parts = [f"{energy} Energy", technique.reach + ", whole zone" * technique.area, str(technique.roll or ""), result]
    return ", ".join(
        part for part in (*parts, counted(technique.uses, "use") if technique.uses is not None else "") if part
    )


def objective_text(goal: Objective, names: Names = PLAIN) -> str:
    kind, zone, who = goal.kind, names.zone(goal.zone or goal.reach or goal.escape or ""), names.units(goal.units)
    if kind == "all":
        texts = [objective_text(part, names) for part in goal.all]
        text = ", and ".join([texts[0], *(each[0].lower() + each[1:] for each in texts[1:])])
    elif kind == "hold":
        span = "at a lull" if goal.rounds == 1 else f"for {goal.rounds} lulls running"
        text = f"Hold {names.zones(goal.hold)}{' at once' * (len(goal.hold) > 1)} {span}"
    elif kind == "rite":
        text = f"Keep a rite of {goal.rite} in {zone}{f' for {goal.rounds} rounds running' * (goal.rounds > 1)}"
    else:
        text = {
            "defeat": f"Defeat {names.units(goal.defeat)}",
            "defeat_all": f"Defeat all the {'allies' if goal.side == 'enemies' else 'enemies'}",
            "destroy": f"Destroy {names.units(goal.destroy)}",
            "clear": f"Rid {zone} of {joined([titled(name) for name in goal.clear])}",
            "reach": f"Get {who} to {zone}" if who else f"Reach {zone}",
            "escape": f"Get {who or 'everybody'} out through {zone}",
            "survive": f"{f'Keep {who} safe' if who else 'Hold out'} for {counted(goal.survive or 0, 'round')}",
            "arrive": f"Bring {names.zone(goal.arrive or '')} to {zone}",
        }[kind]
    return text + (f" by round {goal.by_round}" if goal.by_round else "")


def cue_text(event: Event, names: Names = PLAIN) -> str:
    """When an event happens."""
    if event.when:
        text = objective_text(event.when, names)
        return f"When the {event.when.side} {text[0].lower()}{text[1:]}"
    if event.talk:
        return f"Talks, {event.talk}"
    if event.every:
        return f"Every {counted(event.every, 'round').removeprefix('1 ')} from round {event.round or event.every}"
    return f"Round {event.round}"
