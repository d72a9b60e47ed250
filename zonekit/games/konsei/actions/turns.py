"""The one path for every action: listing it, quoting it, and carrying it out."""

from zonekit.games.konsei.actions import lull
from zonekit.games.konsei.actions.kinds import KINDS
from zonekit.games.konsei.actions.plans import Plan
from zonekit.games.konsei.effects import events
from zonekit.games.konsei.numbers import BREATH
from zonekit.games.konsei.rules import count, endings, gimmicks
from zonekit.games.konsei.state import ALLIES, NOBODY, Fighter, Position, Terrain, Why
from zonekit.games.konsei.terms import HOUSE
from zonekit.names import suggest
from zonekit.play.actions import PROCEED, Action, Refused
from zonekit.play.kit.narration import Brief
from zonekit.play.kit.prose import possessive
from zonekit.play.kit.words import GM_ONLY, figure

Planned = Plan[object] | str  # or why it is refused


def performer(position: Position, name: str) -> Fighter | str:
    """The unit that is to act, if it may: whoever has the breath, or a squad of theirs."""
    if position.outcome:
        return "The battle is over."
    unit = position.named(name) if name else position.acting
    if unit is None and name:
        return f'There is no unit called "{name}". {suggest(name, [each.name for each in position.units])}'
    if unit and unit.number == position.actor:
        return unit
    if unit and (unit.out or not unit.sheet.fights):
        state = "is a captive, and must be freed first" if unit.is_captive else "can never act"
        return unit.agreeing(f"{unit.name} {'is out of the fight' if unit.out else state}.")
    if unit and position.leaderless(unit):
        return f"With no commander left, {unit.name} can only hold the ground {HOUSE}."
    if unit is None or position.actor == NOBODY:
        return f"It is nobody's breath: {'the lull' if position.phase == 'count' else 'the opening'} comes next."
    if unit.commander != position.actor:
        return f"It is {possessive(position.units[position.actor].name)} breath."
    if position.orders.count(unit.number) >= position.house.orders_per_breath:
        return unit.agreeing(f"{unit.name} has had its order in this breath {HOUSE}.")
    return unit


def within_breath(position: Position, plan: Planned) -> Planned:
    if isinstance(plan, str) or count.affordable(position, plan.energy):
        return plan
    actor = position.units[position.actor]
    if plan.energy > actor.energy:
        return f"It costs {plan.energy} Energy, with {actor.energy} left this round."
    return f"It costs {plan.energy} Energy, and this breath has {BREATH - position.spent} left."


def planned(position: Position, terrain: Terrain, unit: Fighter, action: Action, why: Why) -> Planned:
    if (kind := KINDS.get(action.kind)) is None:
        return f'There is no action "{action.kind}". {suggest(action.kind, [*KINDS, "pass"])}'
    return within_breath(position, kind.plan(position, terrain, unit, action, why))


def known_and_true(position: Position, unit: Fighter, action: Action, why: Why) -> tuple[Planned, Planned]:
    """The plan as the unit's side would make it, and as it really is."""
    terrain = position.terrain
    view = terrain.seen_by(unit.side)
    if view is terrain or not terrain.has_secrets_from(unit.side):
        plan = planned(position, view, unit, action, why)
        return plan, plan
    known = planned(position, view, unit, action, None)
    return known, known if isinstance(known, str) else planned(position, terrain, unit, action, why)


def legal(position: Position) -> list[Action]:
    if position.outcome:
        return []
    if (actor := position.acting) is None:
        return [PROCEED]
    view, found = position.terrain.seen_by(actor.side), []
    for unit in (actor, *count.commanded(position, actor)):
        if performer(position, unit.name) is unit:
            for name, kind in KINDS.items():
                offered = (Action(name, unit.name, *offer) for offer in kind.offers(position, view, unit))
                found += [action for action in offered if _is_allowed(position, unit, action)]
    return [*found, Action("pass", actor.name)]


def _is_allowed(position: Position, unit: Fighter, action: Action) -> bool:
    _, plan = known_and_true(position, unit, action, None)
    return not isinstance(plan, str)


def idle_refusal(position: Position, action: Action) -> str | None:
    if position.outcome:
        return "The battle is over."
    if action.kind == "proceed":
        if (actor := position.acting) is None:
            return None
        return f"It is {possessive(actor.name)} breath: the lull comes when all have spent or passed."
    if isinstance(unit := performer(position, action.unit), str):
        return unit
    return None if unit.number == position.actor else "Only its commander can end the breath."


def take(position: Position, action: Action) -> None:
    if action.kind == "pass" or action.kind == "proceed":
        if refusal := idle_refusal(position, action):
            raise Refused(refusal)
        _idle(position, action)
        return
    if isinstance(unit := performer(position, action.unit), str):
        raise Refused(unit)
    why = position.reasons()
    known, plan = known_and_true(position, unit, action, why)
    if isinstance(known, str):
        raise Refused(unit.agreeing(known))
    position.begun = position.begun or position.met(unit)
    if plan is not known and _gist(plan) != _gist(known):
        _come_to_light(position, unit, action, known)
    if isinstance(plan, str):
        position.say("action", unit, f" is stopped short. {unit.agreeing(plan)}")
        return
    if plan.target and plan.target.side == ALLIES != unit.side and position.terrain.has_secrets_from(ALLIES):
        _betray_ground(position, unit, action, plan)
    pay(position, unit, plan.energy)
    unit.tasked |= plan.task
    kind = KINDS[action.kind]
    kind.run(position, unit, plan, why)
    if not kind.keeps_momentum:
        unit.surprise, unit.charging = "", False
    carry_on(position)


def _gist(plan: Planned) -> object:
    return plan if isinstance(plan, str) else (plan.energy, [roll._replace(what="") for roll in plan.rolls])


def _come_to_light(position: Position, unit: Fighter, action: Action, known: Plan[object]) -> None:
    """Reveal each secret that changes the action by itself; if none does alone, all that are at its ends."""
    terrain = position.terrain
    view = terrain.seen_by(unit.side)
    near = [each for each in terrain.gimmicks if each.unknown_to == unit.side and terrain.changes_actions(each)]
    maps = {each: terrain.changed(gimmicks=[*view.gimmicks, each]) for each in near}
    alone = [each for each in near if _gist(planned(position, maps[each], unit, action, None)) != _gist(known)]
    for gimmick in alone or near:
        gimmicks.reveal(position, gimmick)


def _betray_ground(position: Position, unit: Fighter, action: Action, plan: Plan[object]) -> None:
    """The party learns of a secret that changes an attack on one of them."""
    terrain = position.terrain
    for gimmick in [each for each in terrain.gimmicks if each.unknown_to == ALLIES]:
        if _gist(planned(position, terrain.without(gimmick), unit, action, None)) != _gist(plan):
            gimmicks.reveal(position, gimmick)


def pay(position: Position, unit: Fighter, energy: int) -> None:
    position.units[position.actor].energy -= energy
    position.spent += energy
    if unit.number != position.actor:
        position.orders += (unit.number,)


def carry_on(position: Position, *, breath_over: bool = False) -> None:
    """After anything has happened: triggers, the ending, and the next breath."""
    if position.stirred or position.outcome:
        events.on_triggers(position)
        endings.judge(position)
    if position.outcome:
        position.actor = NOBODY
    elif position.phase == "count":
        actor = position.acting
        if breath_over or actor is None or position.spent >= BREATH or not actor.energy:
            count.next_breath(position)


def _idle(position: Position, action: Action) -> None:
    if action.kind == "pass":
        actor = position.units[position.actor]
        position.begun = position.begun or position.met(actor)
        actor.waiting = not position.spent
        if actor.waiting and position.log is not None:
            # With little Energy left it goes without saying. How much a foe has left is one of its figures.
            is_news = actor.energy * 2 > count.full_energy(actor)
            position.say(
                "action", actor, " passes.", brief=Brief(figure(actor, (actor, " passes.") if is_news else ""))
            )
    elif position.phase == "opening":
        position.say("event", "The battle begins.", GM_ONLY)  # only a secret may have called for an opening
        lull.opening(position)
    else:
        position.begun = True
        lull.lull(position)
        if position.outcome:
            return
    carry_on(position, breath_over=True)
