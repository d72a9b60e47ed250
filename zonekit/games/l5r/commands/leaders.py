"""What the GM may do to leaders and armies."""

from dataclasses import replace
from typing import get_args

from zonekit.games.l5r import terms
from zonekit.games.l5r.actions import maneuvers, plans
from zonekit.games.l5r.commands.field import a_zone, command, read, zone_named
from zonekit.games.l5r.design.blanks import HIDDEN, LEADER_FIGURES, OBJECTIVE, SIDE, dice, number, required
from zonekit.games.l5r.design.parts import Leader
from zonekit.games.l5r.rules import changes, movement, objectives, order
from zonekit.games.l5r.rules.checks import plain_check
from zonekit.games.l5r.rules.losses import add_casualties, add_panic, remove, set_total
from zonekit.games.l5r.state import Cohort, Position, Pursuit
from zonekit.model.words import SIDES, other
from zonekit.names import fold
from zonekit.play.actions import Refused
from zonekit.play.forms import Blank
from zonekit.play.kit import rolls
from zonekit.play.kit.blanks import NAME
from zonekit.play.kit.commands import STRICT, one_of
from zonekit.play.kit.given import Given, pick
from zonekit.play.kit.words import About, Aside

CAUSE = "The GM's ruling."
MOST = 9999
FATES = ("dead", "withdrawn", "back in the battle", "fortified", "helped", "free of conditions", "ready", "commander")
_SIDES = {str(side): side for side in SIDES}


def _a_leader(position: Position) -> Blank:
    next_up = position.up_next()
    return replace(required("unit", "Leader", position.cohorts), default=next_up and next_up.name)


def _leader(position: Position, given: Given) -> Cohort:
    """The one named, or else the one whose turn it is."""
    return position.find_cohort(given.text("unit", _a_leader(position).default or ""))


@command(
    "other",
    "Other action",
    _a_leader,
    Blank("name", "What they do", required=True),
    one_of("target", "Target", lambda position: position.cohorts, required=False),
    number("tn", "TN", 1, 99, hint="Empty for no check."),
    Blank("skill", "Skill", "choice", terms.SKILLS, "tactics"),
    dice("casualties", "Casualties dealt"),
    dice("panic", "Panic dealt"),
    dice("panic_removed", "Own panic removed", rare=True),
    dice("momentum", "Momentum earned", rare=True),
    Blank("free", "Free: not the turn's action", "flag", rare=True),
    hint="A technique or a stratagem. Its effects follow on a pass.",
    fixed=STRICT,
    target="target",
)
def technique(position: Position, given: Given) -> None:
    cohort, name, free = _leader(position, given), given.text("name", "a technique"), given.flag("free")
    side, target = cohort.side, position.find_cohort(given.text("target")) if "target" in given else None
    effects = ("casualties", "panic", "panic_removed", "momentum")
    amounts = {each.replace("_", " "): given.dice(each, 0, low=0, high=MOST) for each in effects}
    casualties, panic, removed, momentum = amounts.values()
    if momentum and not position.armies[side].objective:
        given.slip(f"The {side} have no objective to earn momentum for. Set one first, or clear the momentum.")
    if not free:
        plans.check_turn(position, cohort)
        if position.acted:
            raise Refused(f"{cohort.name} has already acted this turn. Mark this as free, if it takes no action.")
        order.begin_turn(position, cohort)
        position.acted = True
    if casualties or panic or (target and target.side != side):
        movement.expose(position, cohort)
    position.say("action", cohort, f" uses {name}", Aside((" on ", target)) if target else "", ".")
    if not free:
        maneuvers.leave_fortification(position, cohort)
    skill = pick(given.text("skill", "tactics"), {each: each for each in terms.SKILLS}, "skill")
    if "tn" not in given or plain_check(position, cohort, skill, given.number("tn", low=1, high=99), name) >= 0:
        cause = About(cohort, f"From {name}.")
        rolled = (rolls.settled(position, amount, cohort, f" for {what}") for what, amount in amounts.items())
        casualties, panic, removed, momentum = rolled
        if casualties:
            add_casualties(position, other(side), casualties, cause, zone=(target or cohort).zone)
        add_panic(position, other(side), panic, cause)
        add_panic(position, side, -removed, cause, by=cohort)
        if momentum:
            objectives.earn(position, cohort, momentum)
    if not free and position.moved:
        order.end_turn(position, cohort)


_TRACKS = (number("casualties", "Casualties"), number("panic", "Panic"), number("momentum", "Momentum"))


@command("tracks", "Set casualties, panic or momentum", SIDE, *_TRACKS, hint="What is left empty stays as it is.")
def tracks(position: Position, given: Given) -> None:
    side = given.pick("side", _SIDES)
    army = position.armies[side]
    totals = {tally: given.number(tally, low=0, high=MOST) for tally in get_args(terms.Tally) if tally in given}
    changed = [tally for tally, total in totals.items() if not getattr(army, tally) == army.witnessed(tally) == total]
    if not changed and "momentum" not in given:
        raise Refused("That changes nothing. Give new casualties, panic or momentum.")
    for tally in changed:
        set_total(position, side, tally, totals[tally], CAUSE)
    if "momentum" in given:
        momentum, objective = given.number("momentum", low=0, high=MOST), army.objective
        if objective is None:
            raise Refused(f"The {side} have no objective just now. Set one first.")
        army.momentum = {**army.momentum, objective: momentum}
        position.say("change", army, ": momentum for ", Pursuit(side, objective), f" is now {momentum}.", why=[CAUSE])
        if momentum >= objectives.needed(position, side, objective):
            objectives.fulfil(position, side)


_SHIFTS = (number("tn", "Add to the TN", -20, 20), number("successes", "Add to the successes", -20, 20))


@command("modifier", "Modify the next check", _a_leader, *_SHIFTS, hint="For stances, opportunity and Void points.")
def modifier(position: Position, given: Given) -> None:
    cohort = _leader(position, given)
    tn, successes = (given.number(blank.name, 0, low=blank.low, high=blank.high) for blank in _SHIFTS)
    cohort.tn_shift, cohort.extra_successes = tn, successes
    position.say("change", cohort, f"'s next check: TN {tn:+}, successes {successes:+}.", why=[CAUSE])


@command(
    "objective",
    "Set an objective",
    SIDE,
    OBJECTIVE,
    lambda position: Blank("zone", "Zone", "choice", tuple(position.places), hint="For Capture a Position."),
    lambda position: Blank("unit", "Leader", "choice", tuple(position.cohorts), hint="For Cut Off the Head."),
)
def set_objective(position: Position, given: Given) -> None:
    side, kind, target = given.pick("side", _SIDES), given.choice("pursue", terms.OBJECTIVES, "objective"), ""
    if not position.commander(other(side)):
        raise Refused(f"The {other(side)} have no leader to pursue it against. Add one first.")
    if kind == terms.CAPTURE:
        target = zone_named(position, given)
        if position.places[target].fortification == "none":
            raise Refused(f"{target} has no fortification to capture.")
        movement.reveal_zone(position, target, side)
    elif kind == terms.CUT_OFF:
        foe = position.find_cohort(given.text("unit", ""))
        if foe.side == side or foe.out or not position.sees(side, foe):
            raise Refused(f"{foe.name} is not a foe whom the {side} can see. Name one, or reveal them first.")
        target = foe.name
    objectives.pursue(position, side, terms.Objective(kind, target))


@command(
    "place", "Move a leader", _a_leader, a_zone, hint="It costs no move and no panic.", fixed=STRICT, target="zone"
)
def place(position: Position, given: Given) -> None:
    cohort, zone = _leader(position, given), zone_named(position, given)
    if cohort.out:
        raise Refused(f"{cohort.name} is {cohort.out}. Bring them back into the battle first.")
    if zone == cohort.zone:
        given.slip(f"{cohort.name} is there already.")
    movement.put(position, cohort, zone, "is moved by the GM")


_a_template = one_of("template", "Template", lambda position: position.encounter.origin.scope.templates, required=False)


@command("add leader", "Add a leader", NAME, SIDE, a_zone, _a_template, *LEADER_FIGURES, HIDDEN)
def add_leader(position: Position, given: Given) -> None:
    leader = read(position, Leader, given)
    if fold(leader.name) in map(fold, (*position.cohorts, *(each.name for each in position.encounter.arrivals()))):
        raise Refused(f'There is already a leader called "{leader.name}". Give this one another name.')
    changes.add_leader(position, leader.model_copy(update={"template": None}))


@command("condition", "Change a leader's state", _a_leader, required("becomes", "Becomes", FATES))
def condition(position: Position, given: Given) -> None:
    cohort, fate = _leader(position, given), given.choice("becomes", FATES, "state")
    if bool(cohort.out) != (fate == "back in the battle"):
        raise Refused(f"{cohort.name} is {cohort.out or 'still in the battle'}.")
    if fate in ("dead", "withdrawn"):
        remove(position, cohort, fate)
        return
    if fate == "fortified":
        if not objectives.can_occupy(position, cohort.zone):
            occupant = position.occupant(cohort.zone)
            raise Refused(f"{occupant.name} holds it." if occupant else f"{cohort.zone} has no fortification.")
        objectives.occupy(position, cohort)
        return
    if fate == "back in the battle":
        cohort.out = ""
        changes.take_the_field(position, cohort)
    elif fate == "commander":
        position.armies[cohort.side].commander = cohort.name
    elif fate == "ready":
        cohort.done = False
        if position.active == cohort.name:
            position.moved = position.acted = False
    elif fate == "helped":
        cohort.helped = True
    else:
        cohort.fortified, cohort.helped, cohort.guard, cohort.came_from = False, False, 0, ""
    position.say("change", cohort, f" is {fate}.", why=[CAUSE])
