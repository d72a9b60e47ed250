"""What the GM may do to a unit outside the rules."""

from __future__ import annotations

from typing import Any

from zonekit.games.konsei import words
from zonekit.games.konsei.design.units import Technique, Unit
from zonekit.games.konsei.odds import MOST
from zonekit.games.konsei.rules import (
    actions,
    arrivals,
    bearing,
    blows,
    checks,
    choices,
    count,
    domination,
    goals,
    harm,
    pincers,
    stealth,
    travel,
    works,
)
from zonekit.games.konsei.rules.gm_values import Values, read, unit_named, yes, zone_named
from zonekit.games.konsei.rules.plans import Plan, act
from zonekit.games.konsei.rules.position import Fighter, Position
from zonekit.games.konsei.rules.sheets import ALLIES, NOBODY
from zonekit.model.fields import listed
from zonekit.names import suggest, word
from zonekit.play.actions import Refused

_FIGURES = {"wounds": "Wounds", "count": "members", "energy": "Energy", "cohesion": "Cohesion", "fate": "Fate"}
_MOST_ADDED = 20
_STATES = ("commander", "hiding", "loaded")


def other(b: Position, values: Values) -> None:
    """A technique that the rules do not know: it runs the count, and reach is the GM's to judge."""
    unit = actions.performer(b, str(values.get("unit", "")))
    if isinstance(unit, str):
        raise Refused(unit)
    name, energy = str(values.get("name", "a technique")), _cost(b, values)
    stated = {key: values[key] for key in ("wounds", "heal", "condition", "rounds") if key in values}
    technique = read(b, Technique, {"name": "other", **stated}).model_copy(update={"name": name})
    how, targets = word(str(values.get("roll", "none"))), [unit_named(b, n) for n in listed(values.get("targets"))]
    extra = choices.number(values.get("modifier", 0), "the modifier")
    goal = choices.number(values["target"], "the target number") if "target" in values else None
    if how not in ("none", "attack", *unit.sheet.checks):
        raise Refused(f'There is no roll "{how}". {suggest(how, ("none", "attack", *unit.sheet.checks))}')
    if how == "none" and (extra or goal is not None):
        raise Refused("A modifier or a target number needs a roll. Choose one, or clear the number.")
    helped = _helped(unit, technique, targets, spare=yes(values.get("spare")))
    _check_targets(technique, how, targets, helped)
    hostile = [each for each in targets if each.side != unit.side and each not in helped]
    if hostile and unit.hiding:
        unit.surprise = unit.surprise or "basic"
        stealth.expose(b, unit)
    b.begun = True
    actions.pay(b, unit, energy)
    on = f" on {words.joined([each.name for each in targets])}" if targets else ""
    act(b, unit, Plan(energy), f"uses {name}{on}", None, *targets)
    result = checks.Result(True, False, 0)
    if how not in ("none", "attack"):
        why: list[str] = []
        roll = checks.check(b, b.terrain, unit, how, 11 if goal is None else goal, why, what=name)
        result = checks.roll(b, unit, roll._replace(modifier=min(MOST, roll.modifier + extra)), why)
    for target in targets if result.passed else ():
        wounds = 0 if target in helped else technique.wounds or 0
        effect = technique if target in helped else technique.model_copy(update={"heal": 0})
        strike = unit.sheet.strike._replace(technique=effect, name=name, wounds=wounds, critical=wounds + bool(wounds))
        if effect.heal and target.wounds == target.sheet.wounds:
            b.say("note", f"{target.name} has no Wound to restore.", target, secret=target.side != ALLIES)
        if how == "attack" and target.sheet.defense and target not in helped and not target.out:
            blows.improvised(b, unit, strike._replace(attack=strike.attack + extra), target, goal)
        elif not target.out:
            blows.land(b, unit, strike, target, strike.critical if result.double else wounds)
    for z in dict.fromkeys(each.zone for each in hostile) if not unit.out else ():
        pincers.note_attack(b, unit.side, unit.zone, z, unit.number)
    unit.attacks += how == "attack" and len(helped) < len(targets)
    unit.surprise, unit.charging = "", False


def _cost(b: Position, values: Values) -> int:
    actor, energy = b.units[b.actor], choices.number(values.get("energy", 2), "the Energy")
    if not 0 <= energy <= actor.energy:
        raise Refused(f"{actor.name} has {actor.energy} Energy. Give a cost from 0 to that.")
    if not count.affordable(b, energy):
        left = count.BREATH - b.spent
        raise Refused(f"It costs {energy} Energy, and this breath has {left} left. Lower the cost, or end the breath.")
    return energy


def _helped(unit: Fighter, technique: Technique, targets: list[Fighter], *, spare: bool) -> list[Fighter]:
    """The targets that are neither rolled against nor wounded. Only they are healed."""
    friends = [each for each in targets if each.side == unit.side]
    if technique.heal:
        return friends if friends and technique.wounds else targets
    return friends if spare else []


def _check_targets(technique: Technique, how: str, targets: list[Fighter], helped: list[Fighter]) -> None:
    """Refuse what would spend the Energy and leave out something that the GM has asked for."""
    if technique.rounds and not technique.condition:
        raise Refused("Choose the condition that is to last so long, or clear its rounds.")
    if not targets and (technique.heal or technique.condition):
        raise Refused("Choose at least one target.")
    if not targets and (technique.wounds or how == "attack"):
        raise Refused("Choose at least one target. If it has none, clear its Wounds and make it no attack.")
    if fallen := [each.name for each in targets if each.out]:
        raise Refused(f"{fallen[0]} is out of the fight. Set its Wounds to bring it back.")
    if helped and technique.wounds and not (technique.heal or technique.condition):
        raise Refused(f'It would do nothing to {helped[0].name}. To wound a friend, untick "Spare its own side".')


def set_figures(b: Position, values: Values) -> None:
    unit = unit_named(b, values["unit"])
    given = _figures(unit, values)
    if unknown := [key for key in values if key not in ("unit", *_FIGURES, *_STATES)]:
        raise Refused(f'There is no "{unknown[0]}" to set. {suggest(unknown[0], (*_FIGURES, *_STATES))}')
    if len(values) == 1:
        raise Refused("Fill in at least one figure.")
    news = ", ".join(f"{_FIGURES.get(key, key)} {values[key]}" for key in values if key != "unit")
    b.say("note", f"The GM sets {unit.name}: {news}.", unit, secret=unit.side != ALLIES)
    if unit.out and (given.get("wounds") or given.get("count") or given.get("cohesion")):
        harm.revive(b, unit, "")
    if unit.out:
        raise Refused(f"{unit.name} is out of the fight. Give it Wounds to bring it back.")
    if "commander" in values:
        _appoint(b, unit, values["commander"])
    for key, value in given.items():
        setattr(unit, key, value)
    if "energy" in given:
        if unit.commander != NOBODY or not unit.sheet.fights:
            raise Refused(f"{unit.name} has no Energy of its own.")
        unit.waiting = False
    unit.loaded = yes(values.get("loaded", unit.loaded))
    if not yes(values.get("hiding", unit.hiding)):
        stealth.expose(b, unit)
    elif not unit.hiding:
        unit.known, unit.hiding = b.met(unit), True
    if not unit.wounds or not unit.count:
        harm.leave(b, unit, harm.DOWN)
    elif unit.sheet.cohesion and not unit.cohesion:
        harm.leave(b, unit, "routed")
    domination.settle(b, unit.zone)
    if "energy" in given and not b.spent and b.phase == "count":
        b.actor = NOBODY


def _figures(unit: Fighter, values: Values) -> dict[str, int]:
    sheet = unit.sheet
    most = {"wounds": sheet.wounds, "count": max(sheet.size, 99) if sheet.rank == "mob" else sheet.size}
    given = {key: choices.number(values[key], key) for key in _FIGURES if key in values}
    for key, value in given.items():
        if not 0 <= value <= most.get(key, 99):
            raise Refused(f"Give {unit.name} {_FIGURES[key]} from 0 to {most.get(key, 99)}.")
    if "cohesion" in given and not sheet.cohesion:
        raise Refused(f"{unit.name} is no squad, and has no Cohesion.")
    return given


def _appoint(b: Position, squad: Fighter, name: Any) -> None:
    chief = None if word(str(name)) == "nobody" else unit_named(b, name)
    if not squad.sheet.squad or (chief and (not chief.sheet.leader or chief.side != squad.side)):
        raise Refused("Only a squad has a commander, who is a Lord or an Elite of its own side.")
    squad.commander, squad.cut_off = chief.number if chief else NOBODY, False
    if chief:
        squad.energy = 0


def condition(b: Position, values: Values) -> None:
    unit, entry = unit_named(b, values.get("unit")), works.entry_named(b, str(values.get("condition")))
    if entry is None or entry.spec.on not in ("unit", "stance"):
        known = [each.spec.name for each in b.book.on("unit", "stance")]
        raise Refused(
            f'There is no condition "{values.get("condition")}". {suggest(str(values.get("condition")), known)}'
        )
    name = entry.spec.name
    if unit.out:
        raise Refused(f"{unit.name} is out of the fight.")
    ending, title = yes(values.get("end")), words.titled(name)
    if ending and all(each.name != name for each in unit.borne):
        b.say("note", f"{unit.name} has no {title} to end.", secret=True)
        return
    b.say("note", f"The GM ends {title} on {unit.name}." if ending else f"The GM gives {unit.name} {title}.", unit)
    if ending:
        bearing.shed(b, unit, lambda each: each.name == name, quietly=True)
    elif entry.spec.on == "stance":
        bearing.take_stance(b, unit, name)
    else:
        rounds = max(1, choices.number(values["rounds"], "the rounds")) if "rounds" in values else None
        bearing.afflict(b, unit, name, rounds=rounds)


def put(b: Position, values: Values) -> None:
    unit, z = unit_named(b, values.get("unit")), zone_named(b, values.get("zone"))
    if unit.out or unit.zone == z:
        raise Refused(f"{unit.name} is {'out of the fight' if unit.out else 'there already'}.")
    b.say("note", f"The GM moves {unit.name} to {b.zone_name(z)}.", unit, zones=[z])
    if yes(values.get("spring")):
        travel.enter(b, unit, z)
    else:
        travel.carry(b, unit, z)
        goals.note_entry(b, unit)
    unit.came_from = NOBODY


def add_unit(b: Position, values: Values) -> None:
    stated = {"name": words.titled(str(values.get("template", "newcomer"))), "side": "enemies", **values}
    spec = read(b, Unit, stated)
    copies = (spec.count or 1) if spec.rank in words.COPIED else 1
    b.say(
        "note", "The GM adds a unit." + f" {_MOST_ADDED} is the most at a time." * (copies > _MOST_ADDED), secret=True
    )
    for _ in range(min(copies, _MOST_ADDED)):
        arrivals.reinforce(b, spec)


def modifier(b: Position, values: Values) -> None:
    unit = unit_named(b, values.get("unit"))
    unit.nudge = choices.number(values.get("modifier"), "the modifier")
    text = f"The GM gives {words.possessive(unit.name)} next roll {words.signed(unit.nudge)}."
    b.say("note", text, unit, secret=unit.side != ALLIES)
