"""The one path for every action: listing it, quoting it, and carrying it out."""

from __future__ import annotations

from fractions import Fraction
from math import prod

from zonekit.games.konsei.odds import MOST
from zonekit.games.konsei.rules import (
    alterations,
    attacks,
    count,
    events,
    goals,
    hazards,
    lull,
    tasks,
    travel,
)
from zonekit.games.konsei.rules.kinds import KINDS
from zonekit.games.konsei.rules.plans import Plan
from zonekit.games.konsei.rules.position import HOUSE, Fighter, Position, Secret, Why
from zonekit.games.konsei.rules.sheets import ALLIES, NOBODY, SIDES, Strike
from zonekit.games.konsei.rules.terrain import Terrain
from zonekit.games.konsei.words import possessive, signed, titled
from zonekit.names import suggest
from zonekit.play.actions import PROCEED, Action, Quote, Refused


def performer(b: Position, name: str) -> Fighter | str:
    """The unit that is to act, if it may: whoever has the breath, or a squad of theirs."""
    if b.outcome:
        return "The battle is over."
    unit = b.named(name) if name else b.units[b.actor] if b.actor != NOBODY else None
    if unit is None and name:
        return f'There is no unit called "{name}". {suggest(name, [each.name for each in b.units])}'
    if unit and unit.number == b.actor:
        return unit
    if unit and (unit.out or not unit.sheet.fights):
        return unit.agreeing(f"{unit.name} is out of the fight." if unit.out else f"{unit.name} can never act.")
    if unit and b.leaderless(unit):
        return f"With no commander left, {unit.name} can only hold the ground {HOUSE}."
    if unit is None or b.actor == NOBODY:
        return f"It is nobody's breath: {'the lull' if b.phase == 'count' else 'the opening'} comes next."
    if unit.commander != b.actor:
        return f"It is {possessive(b.units[b.actor].name)} breath."
    if b.orders.count(unit.number) >= b.house.orders_per_breath:
        return unit.agreeing(f"{unit.name} has had its order in this breath {HOUSE}.")
    return unit


def _within_breath(b: Position, plan: Plan | str) -> Plan | str:
    if isinstance(plan, str) or count.affordable(b, plan.energy):
        return plan
    actor = b.units[b.actor]
    if plan.energy > actor.energy:
        return f"It costs {plan.energy} Energy, with {actor.energy} left this round."
    return f"It costs {plan.energy} Energy, and this breath has {count.BREATH - b.spent} left."


def planned(b: Position, t: Terrain, unit: Fighter, action: Action, why: Why) -> Plan | str:
    if (kind := KINDS.get(action.kind)) is None:
        return f'There is no action "{action.kind}". {suggest(action.kind, [*KINDS, "pass"])}'
    return _within_breath(b, kind.plan(b, t, unit, action, why))


def _truly(b: Position, unit: Fighter, action: Action, why: Why) -> tuple[Plan | str, Plan | str]:
    """The plan as the unit's side would make it, and as it really is."""
    t = b.terrain
    view = t.seen_by(unit.side)
    if view is t or not t.veiled(unit.side):
        plan = planned(b, view, unit, action, why)
        return plan, plan
    known = planned(b, view, unit, action, None)
    return known, known if isinstance(known, str) else planned(b, t, unit, action, why)


def legal(b: Position) -> list[Action]:
    if b.outcome:
        return []
    if b.actor == NOBODY:
        return [PROCEED]
    actor, found = b.units[b.actor], []
    view = b.terrain.seen_by(actor.side)
    for unit in (actor, *count.commanded(b, actor)):
        if performer(b, unit.name) is unit:
            for name, kind in KINDS.items():
                offered = (Action(name, unit.name, *offer) for offer in kind.offers(b, view, unit))
                found += [action for action in offered if not isinstance(_truly(b, unit, action, None)[1], str)]
    return [*found, Action("pass", actor.name)]


def _idle_refusal(b: Position, action: Action) -> str | None:
    if b.outcome:
        return "The battle is over."
    if action.kind == "proceed":
        if b.actor == NOBODY:
            return None
        return f"It is {possessive(b.units[b.actor].name)} breath: the lull comes when all have spent or passed."
    unit = performer(b, action.unit)
    if isinstance(unit, str):
        return unit
    return None if unit.number == b.actor else "Only its commander can end the breath."


def quote(b: Position, action: Action, *, for_players: bool = False) -> Quote:
    if action.kind in ("pass", "proceed"):
        if action.kind == "pass":
            label = "End the breath" if b.spent else "Pass"
        else:
            label = "Lull" if b.phase == "count" else "Begin"
        refusal = _idle_refusal(b, action)
        note = (f"It leaves the count until an enemy comes within reach {HOUSE}.",) if label == "Pass" else ()
        return Quote(action, label, not refusal, chance=Fraction(not refusal), reasons=(refusal,) if refusal else note)
    label = KINDS[action.kind].label(action) if action.kind in KINDS else titled(action.kind)
    unit, why = performer(b, action.unit), list[str]()
    if for_players and (
        (named := b.named(action.unit)) is None
        or named.side != ALLIES
        or b.actor == NOBODY
        or b.units[b.actor].side != ALLIES
    ):
        unit = "It is not the breath of one of the allies."
    if isinstance(unit, str):
        return Quote(action, label, False, reasons=(unit,))
    t = b.terrain.seen_by(ALLIES) if for_players else b.terrain
    if for_players and action.kind in ("attack", "use"):
        plan = _within_breath(b, attacks.plan_named(b, t, unit, action, why, guess=True))
    else:
        plan = planned(b, t, unit, action, why) if for_players else _truly(b, unit, action, why)[1]
    if isinstance(plan, str):
        hint = (
            ()
            if for_players or isinstance(planned(b, t, unit, action, None), str)
            else (f"The {SIDES[unit.side]} do not know of it yet. Reveal it first.",)
        )
        return Quote(action, label, False, reasons=(unit.agreeing(plan), *hint))
    rolls, danger = list(plan.rolls), 0.0
    resisted = isinstance(plan.detail, Strike) and plan.detail.resisted
    if rolls and unit.nudge and not resisted:
        rolls[0] = rolls[0]._replace(modifier=min(MOST, rolls[0].modifier + unit.nudge))
        why.append(f"The GM's modifier {signed(unit.nudge)}.")
    if KINDS[action.kind].run is travel.run:
        rolls[:0] = hazards.undertows(b, t, unit, plan.zone, why)
        danger = hazards.danger(b, t, unit, plan.zone)
    shown = rolls[-1] if rolls and not rolls[-1].sure and not resisted else None
    return Quote(
        action,
        label,
        True,
        plan.energy,
        shown and shown.target,
        shown and shown.modifier,
        prod((Fraction(roll.percent, 100) for roll in rolls), start=Fraction(1)),
        tuple("".join(reason) for reason in why if not (for_players and isinstance(reason, Secret))),
        b.zone_name(plan.zone) if plan.zone != NOBODY else None,
        plan.target.name if plan.target else None,
        danger,
    )


def apply(b: Position, action: Action) -> None:
    if action.kind == "pass" or action.kind == "proceed":
        if refusal := _idle_refusal(b, action):
            raise Refused(refusal)
        _idle(b, action)
        return
    unit = performer(b, action.unit)
    if isinstance(unit, str):
        raise Refused(unit)
    why: Why = [] if b.log is not None else None
    known, plan = _truly(b, unit, action, why)
    if isinstance(known, str):
        raise Refused(unit.agreeing(known))
    b.begun = True
    if plan is not known and _gist(plan) != _gist(known):
        _come_to_light(b, unit, action, known)
    if isinstance(plan, str):
        b.say("action", f"{unit.name} is stopped short. {unit.agreeing(plan)}", unit)
        return
    if plan.target and plan.target.side == ALLIES != unit.side and b.terrain.veiled(ALLIES):
        _betray_ground(b, unit, action, plan)
    pay(b, unit, plan.energy)
    unit.tasked |= plan.task
    kind = KINDS[action.kind]
    kind.run(b, unit, plan, why)
    if kind.run is not travel.run and kind.run is not tasks.run_reserve:
        unit.surprise, unit.charging = "", False
    carry_on(b)


def _gist(plan: Plan | str) -> object:
    return plan if isinstance(plan, str) else (plan.energy, plan.rolls)


def _come_to_light(b: Position, unit: Fighter, action: Action, known: Plan) -> None:
    """Reveal each secret that changes the action by itself; if none does alone, all that are at its ends."""
    t = b.terrain
    view = t.seen_by(unit.side)
    near = [
        each
        for each in t.gimmicks
        if each.unknown_to == unit.side and any(rule.verb or rule.effect.stop for rule in t.rules_of(each))
    ]
    alone = [
        each
        for each in near
        if _gist(planned(b, t.changed(gimmicks=[*view.gimmicks, each]), unit, action, None)) != _gist(known)
    ]
    for gimmick in alone or near:
        alterations.reveal_gimmick(b, gimmick)


def _betray_ground(b: Position, unit: Fighter, action: Action, plan: Plan) -> None:
    """The party learns of a secret that changes an attack on one of them."""
    t = b.terrain
    for gimmick in [each for each in t.gimmicks if each.unknown_to == ALLIES]:
        without = t.changed(gimmicks=[each for each in t.gimmicks if each is not gimmick])
        if _gist(planned(b, without, unit, action, None)) != _gist(plan):
            alterations.reveal_gimmick(b, gimmick)


def pay(b: Position, unit: Fighter, energy: int) -> None:
    b.units[b.actor].energy -= energy
    b.spent += energy
    if unit.number != b.actor:
        b.orders += (unit.number,)


def carry_on(b: Position, *, breath_over: bool = False) -> None:
    """After anything has happened: triggers, the ending, and the next breath."""
    if b.stirred or b.outcome:
        events.on_triggers(b)
        goals.judge(b)
    if b.outcome:
        b.actor = NOBODY
    elif b.phase == "count" and (
        breath_over or b.actor == NOBODY or b.spent >= count.BREATH or not b.units[b.actor].energy
    ):
        count.next_breath(b)


def _idle(b: Position, action: Action) -> None:
    b.begun = True
    if action.kind == "pass":
        actor = b.units[b.actor]
        actor.waiting = not b.spent
        if b.log is not None:
            b.say("action", f"{actor.name} {'passes' if actor.waiting else 'ends the breath'}.", actor)
    elif b.phase == "opening":
        b.say("action", "The battle begins.")
        lull.opening(b)
    else:
        lull.lull(b)
        if b.outcome:
            return
    carry_on(b, breath_over=True)
