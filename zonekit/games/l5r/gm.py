"""What the GM may do outside the rules. `forms.gm_forms` describes what each takes."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from pydantic import ValidationError

from zonekit.games.l5r import changes, legality, maneuvers, movement, objectives, rounds, terms, turns
from zonekit.games.l5r.checks import number, plain_check
from zonekit.games.l5r.events import Effect
from zonekit.games.l5r.forms import FATES, gm_forms
from zonekit.games.l5r.ground import Place
from zonekit.games.l5r.losses import add_casualties, add_panic, remove
from zonekit.games.l5r.parts import Leader, Zone
from zonekit.games.l5r.position import Cohort, Position
from zonekit.model.fields import Model, keyed, listed
from zonekit.model.reading import explain
from zonekit.model.words import SIDES, Side, other
from zonekit.names import fold, suggest, word
from zonekit.play.actions import Action, Outcome, Refused
from zonekit.play.table import Answer, Table

M = TypeVar("M", bound=Model)
CAUSE = "The GM's ruling."
MOST = 9999
# These put right what the battle has left, for the next one. Its ending stands.
AFTER_THE_END = ("tracks", "condition", "reveal", "note", "end")


def rule(at: Position, table: Table, action: Action) -> None:
    given = {name: value for name, value in keyed(action.options or {}).items() if value not in ((), [])}
    known = [blank.name for form in gm_forms(at) if form.name == action.kind for blank in form.blanks]
    for name in given:
        if name not in known:
            raise Refused(f'There is no "{name}" to fill in here. {suggest(name, known)}')
    RULINGS[action.kind](at, table, keyed({"unit": action.unit, "target": action.target}) | given)
    if at.outcome:
        return
    if at.active and at.cohorts[at.active].out:
        turns.end_turn(at, at.cohorts[at.active])
    elif at.phase != "opening" and not at.active:
        turns.hand_to(at, at.side)


def _one_of(values: Answer, name: str, choices: Iterable[str]) -> str:
    known = {word(choice): choice for choice in choices}
    if (given := str(values.get(name, ""))) and word(given) in known:
        return known[word(given)]
    raise Refused(f'"{name}" cannot be {repr(given) if given else "empty"}. {suggest(given, known.values())}'.strip())


def _side(values: Answer) -> Side:
    return "allies" if _one_of(values, "side", SIDES) == "allies" else "enemies"


def _ticked(values: Answer, name: str) -> bool:
    return word(str(values.get(name))) in ("true", "yes")


def _leader(at: Position, values: Answer) -> Cohort:
    """The one named, or else the one whose turn it is."""
    next_up = at.up_next()
    return next_up if next_up and "unit" not in values else at.find_cohort(str(values.get("unit", "")))


def _read(at: Position, model: type[M], values: Answer) -> M:
    scope = at.encounter.scope_with(at.ground.places)
    try:
        return model.of(dict(values), scope)
    except ValidationError as invalid:
        problems = (": ".join([*map(str, each["loc"][:1]), explain(each)]) for each in invalid.errors())
        raise Refused(" ".join(problems)) from None


def _other(at: Position, table: Table, values: Answer) -> None:
    cohort, name = _leader(at, values), str(values.get("name", "a technique"))
    target = at.find_cohort(str(values["target"])) if "target" in values else None
    amounts = ("casualties", "panic", "panic_removed", "momentum")
    casualties, panic, removed, momentum = (number(values, each, 0, MOST) or 0 for each in amounts)
    if momentum and not at.hosts[cohort.side].aim:
        raise Refused(
            f"The {cohort.side} have no objective to earn momentum for. Set one first, or clear the momentum."
        )
    free = _ticked(values, "free")
    if not free:
        legality.check_turn(at, cohort)
        if at.acted:
            raise Refused(f"{cohort.name} has already acted this turn. Mark this as free, if it takes no action.")
        turns.begin_turn(at, cohort)
        at.acted = True
    if casualties or panic or (target and target.side != cohort.side):
        movement.expose(at, table, cohort)
    text, seen = f"{cohort.name} uses {name}", not target or at.sees("allies", target)
    at.say(
        table, "action", f"{text} on {target.name}." if target else f"{text}.", about=cohort, told=seen or f"{text}."
    )
    if not free:
        maneuvers.leave_fortification(at, table, cohort)
    skill = _one_of({"skill": "tactics", **values}, "skill", terms.SKILLS)
    if (tn := number(values, "tn", 1, 99)) is None or plain_check(at, table, cohort, skill, tn, name) >= 0:
        foes, secret = other(cohort.side), not at.sees("allies", cohort)
        if casualties:
            add_casualties(at, table, foes, casualties, f"From {name}.", (target or cohort).zone)
        add_panic(at, table, foes, panic, f"From {name}.")
        add_panic(at, table, cohort.side, -removed, f"From {name}.", secret=secret)
        if momentum:
            objectives.earn(at, table, cohort, momentum)
    if not free and at.moved:
        turns.end_turn(at, cohort)


def _note(at: Position, table: Table, values: Answer) -> None:
    if not (text := str(values.get("text", "")).strip()):
        raise Refused("Write the note's text.")
    at.say(table, "note", text, told=_ticked(values, "public"))


def _tracks(at: Position, table: Table, values: Answer) -> None:
    side = _side(values)
    host = at.hosts[side]
    casualties, panic, momentum = (number(values, name, 0, MOST) for name in ("casualties", "panic", "momentum"))
    if casualties in (None, host.casualties) and panic in (None, host.panic) and momentum is None:
        raise Refused("That changes nothing. Give new casualties, panic or momentum.")
    if casualties is not None:
        add_casualties(at, table, side, casualties - host.casualties, CAUSE)
    if panic is not None:
        add_panic(at, table, side, panic - host.panic, CAUSE)
    if momentum is not None:
        if (aim := host.aim) is None:
            raise Refused(f"The {side} have no objective just now. Set one first.")
        host.momentum = {**host.momentum, aim: momentum}
        text = f"{host.army.title}: momentum for {aim} is now {momentum}."
        at.say(table, "change", text, [CAUSE], told=objectives.public(at, side, aim))
        if momentum >= objectives.needed(at, side, aim):
            objectives.fulfil(at, table, side)


def _objective(at: Position, table: Table, values: Answer) -> None:
    side, kind, target = _side(values), _one_of(values, "pursue", terms.OBJECTIVES), ""
    if not at.commander(other(side)):
        raise Refused(f"The {other(side)} have no leader to pursue it against. Add one first.")
    if kind == terms.CAPTURE:
        target = at.find_zone(str(values.get("zone", "")))
        if at.ground.places[target].fortification == "none":
            raise Refused(f"{target} has no fortification to capture.")
        movement.reveal_zone(at, table, target, side)
    elif kind == terms.CUT_OFF:
        foe = at.find_cohort(str(values.get("unit", "")))
        if foe.side == side or foe.out or not at.sees(side, foe):
            raise Refused(f"{foe.name} is not a foe whom the {side} can see. Name one, or reveal them first.")
        target = foe.name
    rounds.pursue(at, table, side, terms.Aim(kind, target))


def _place(at: Position, table: Table, values: Answer) -> None:
    cohort, zone = _leader(at, values), at.find_zone(str(values.get("zone", values.get("target", ""))))
    if cohort.out:
        raise Refused(f"{cohort.name} is {cohort.out}. Bring them back into the battle first.")
    if zone == cohort.zone:
        raise Refused(f"{cohort.name} is there already.")
    movement.put(at, table, cohort, zone, "is moved by the GM")


def _add_leader(at: Position, table: Table, values: Answer) -> None:
    leader = _read(at, Leader, values)
    if fold(leader.name) in map(fold, (*at.cohorts, *(each.name for each in at.encounter.arrivals()))):
        raise Refused(f'There is already a leader called "{leader.name}". Give this one another name.')
    changes.add_leader(at, table, leader.model_copy(update={"template": None}))


def _condition(at: Position, table: Table, values: Answer) -> None:
    cohort, fate = _leader(at, values), _one_of(values, "becomes", FATES)
    if bool(cohort.out) != (fate == "back in the battle"):
        raise Refused(f"{cohort.name} is {cohort.out or 'still in the battle'}.")
    if fate in ("dead", "withdrawn"):
        remove(at, table, cohort, fate)
        return
    if fate == "fortified":
        occupant = at.occupant(cohort.zone)
        if occupant or at.ground.places[cohort.zone].fortification == "none":
            raise Refused(f"{occupant.name} holds it." if occupant else f"{cohort.zone} has no fortification.")
        objectives.occupy(at, table, cohort)
        return
    if fate == "back in the battle":
        cohort.out = ""
        changes.take_vacant_command(at, cohort)
        movement.arrive(at, table, cohort)
    elif fate == "commander":
        at.hosts[cohort.side].commander = cohort.name
    elif fate == "ready":
        cohort.done = False
        if at.active == cohort.name:
            at.moved = at.acted = False
    elif fate == "helped":
        cohort.helped = True
    else:
        cohort.fortified, cohort.helped, cohort.guard, cohort.came_from = False, False, 0, ""
    at.say(table, "change", f"{cohort.name} is {fate}.", [CAUSE], about=cohort)


def _reveal(at: Position, table: Table, values: Answer) -> None:
    if not (secrets := changes.secrets(at)):
        raise Refused("Nothing is secret any more.")
    chosen = _one_of({"secret": values.get("target", values.get("unit", "")), **values}, "secret", secrets)
    changes.reveal(at, table, secrets[chosen])


def _change_zone(at: Position, table: Table, values: Answer) -> None:
    zone = at.find_zone(str(values.get("zone", "")))
    if not (terrain := {name: value for name, value in values.items() if name != "zone"}):
        raise Refused("Give a new feature, qualities or fortification.")
    changes.change_zone(at, table, zone, _read(at, Effect, {"change_zone": zone, **terrain}))


def _add_zone(at: Position, table: Table, values: Answer) -> None:
    neighbours = [at.find_zone(str(name)) for name in listed(values.get("adjacent"))]
    zone = _read(at, Zone, {name: value for name, value in values.items() if name != "adjacent"})
    if fold(zone.name) in map(fold, at.ground.places):
        raise Refused(f'There is already a zone called "{zone.name}". Give this one another name.')
    place = Place(zone.name, zone.feature, zone.terrain, zone.fortification)
    changes.add_zone(at, table, place, neighbours)


def _link(at: Position, table: Table, values: Answer) -> None:
    ends = at.find_zone(str(values.get("zone", ""))), at.find_zone(str(values.get("to", "")))
    passable = _one_of(values, "becomes", ("open", "cut")) == "open"
    if ends[0] == ends[1]:
        raise Refused("A link joins two different zones.")
    if passable == (ends[1] in at.ground.exits[None][ends[0]]):
        raise Refused(f"There is {'already a' if passable else 'no'} way between {ends[0]} and {ends[1]}.")
    changes.set_link(at, table, ends, passable=passable)


def _modifier(at: Position, table: Table, values: Answer) -> None:
    cohort = _leader(at, values)
    cohort.tn_shift, cohort.extra_successes = (number(values, name, -20, 20) or 0 for name in ("tn", "successes"))
    text = f"{cohort.name}'s next check: TN {cohort.tn_shift:+}, successes {cohort.extra_successes:+}."
    at.say(table, "change", text, [CAUSE], about=cohort)


def _end(at: Position, table: Table, values: Answer) -> None:
    chosen = _one_of(values, "winner", (*SIDES, "draw"))
    winner, reason = next((side for side in SIDES if side == chosen), None), values.get("reason", "the GM's ruling.")
    rounds.finish(at, table, Outcome(winner, str(reason), at.round, "GM's ruling"))


RULINGS: dict[str, Callable[[Position, Table, dict[str, Any]], None]] = {
    "other": _other,
    "tracks": _tracks,
    "modifier": _modifier,
    "objective": _objective,
    "place": _place,
    "add leader": _add_leader,
    "condition": _condition,
    "reveal": _reveal,
    "change zone": _change_zone,
    "add zone": _add_zone,
    "link": _link,
    "note": _note,
    "end": _end,
}
