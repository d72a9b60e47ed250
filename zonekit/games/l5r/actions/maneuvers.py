"""Assault, Challenge, Rally and Reinforce."""

from zonekit.games.l5r.numbers import GUARD, RALLY_PANIC, REFUSAL_PANIC, SUCCESSES_PER_GUARD
from zonekit.games.l5r.rules import objectives
from zonekit.games.l5r.rules.checks import attempt
from zonekit.games.l5r.rules.losses import add_casualties, add_panic, casualties_of
from zonekit.games.l5r.rules.movement import expose
from zonekit.games.l5r.state import Cohort, Position
from zonekit.games.l5r.terms import CAPTURE, SPELLED, Objective
from zonekit.model.words import other
from zonekit.play.kit.narration import DETAIL, Brief
from zonekit.play.kit.words import About, Aside, Words, figure

_FAIR_FIGHTER = 5  # the prowess at which a leader whom nobody plays accepts a Challenge
_GUARD = f"{GUARD}, and 1 for every {SPELLED[SUCCESSES_PER_GUARD]} bonus successes. When it ends is a house ruling."


def leave_fortification(position: Position, cohort: Cohort) -> None:
    if cohort.fortified:
        cohort.fortified = False
        position.say("change", cohort, " gives up the fortification to act.", brief=DETAIL)


def _sallying(cohort: Cohort) -> Words:
    return cohort, " leaves the fortification and" if cohort.fortified else ""


def assault(position: Position, cohort: Cohort, target: Cohort) -> None:
    expose(position, cohort)
    if at_range := target.zone != cohort.zone:
        position.reveal_link(cohort.zone, target.zone)
    origin = (", from ", position.places[cohort.zone]) if at_range else ""
    if position.log is not None:
        brief = Brief(
            (
                _sallying(cohort),
                " assaults ",
                target,
                (" from ", position.places[cohort.zone]) if at_range else "",
                ".",
            ),
            aims=(cohort, position.armies[target.side]),
        )
        position.say(
            "action", cohort, " assaults ", target, " in ", position.places[target.zone], origin, ".", brief=brief
        )
    leave_fortification(position, cohort)
    bonus, casualties = attempt(position, cohort, "attack", target), 0
    if bonus >= 0:
        why: list[str] | None = None if position.log is None else []
        casualties = casualties_of(position, cohort, target, bonus, why)
        cause = figure(cohort, " ".join(why)) if why else ""
        add_casualties(position, target.side, casualties, cause, zone=target.zone)
        if survival := cohort.leader.rank_as("cavalry"):
            add_panic(position, target.side, survival, figure(cohort, "Cavalry deal panic equal to Survival."))
    objectives.after_assault(position, cohort, target, casualties, bonus >= 0)


def challenge(position: Position, cohort: Cohort, target: Cohort) -> None:
    expose(position, cohort)
    position.say("action", cohort, " challenges ", target, ".")
    passed = attempt(position, cohort, "challenge", target) >= 0
    if passed or position.house.failed_challenges_draw_in:
        objectives.drawn_in(position, target, "" if passed else "House ruling: a failed Challenge counts.")
    if passed and _accepts(position, target, cohort):
        position.clashes = (*position.clashes, (cohort.name, target.name))
        position.say("change", target, " accepts: they will clash at the end of the round.")
        objectives.drawn_in(position, cohort)
    elif passed:
        position.say("change", target, " refuses.")
        add_panic(position, target.side, REFUSAL_PANIC, (target, " refused the Challenge."))


def _accepts(position: Position, cohort: Cohort, challenger: Cohort) -> bool:
    """Unless their player says, a fair fighter who suspects no bait does, and anyone whose army a refusal breaks."""
    words = "Does ", cohort, " accept ", challenger, f"'s Challenge? Refusing costs {REFUSAL_PANIC} panic."
    if position.is_played(cohort) and (answer := position.choose(cohort, words, ("Accept", "Refuse"))):
        return answer == "Accept"
    army = position.armies[cohort.side]
    if army.panic + REFUSAL_PANIC > army.stated.discipline:
        return True
    return cohort.leader.prowess >= _FAIR_FIGHTER and not objectives.may_be_luring(position, challenger.side)


def rally(position: Position, cohort: Cohort, target: Cohort) -> None:
    if position.log is not None:
        whom = " their own cohort" if target is cohort else Aside((" ", target))
        why = ["House ruling: allowed, but it gives no help."] if target is cohort else []
        position.say(
            "action",
            cohort,
            " rallies",
            whom,
            ".",
            why=why,
            brief=Brief((_sallying(cohort), " rallies", whom, "."), aims=(cohort, position.armies[cohort.side])),
        )
    leave_fortification(position, cohort)
    if (bonus := attempt(position, cohort, "rally", target)) >= 0:
        labor = cohort.leader.rank_as("siege")
        cause = f"Rally: {RALLY_PANIC} + {bonus} bonus{f' + Labor {labor} for Siege Specialists' if labor else ''}."
        add_panic(position, cohort.side, -(RALLY_PANIC + bonus + labor), figure(cohort, cause), by=cohort)
        _mend(position, cohort)
    if target is not cohort:
        target.helped = True
        position.say("change", target, " has help on the next check.", About(cohort))


def reinforce(position: Position, cohort: Cohort) -> None:
    if position.log is not None:
        brief = Brief(aims=(cohort, position.armies[cohort.side]))
        position.say("action", cohort, " reinforces in ", position.places[cohort.zone], ".", brief=brief)
    if (bonus := attempt(position, cohort, "reinforce")) < 0:
        return
    cohort.guard = GUARD + bonus // SUCCESSES_PER_GUARD
    if position.log is not None:
        words = "Attacks on ", cohort, f" take TN +{cohort.guard} until their next turn."
        brief = Brief(result=f"attackers take TN +{cohort.guard}", of=cohort)
        position.say("change", words, why=[figure(cohort, _GUARD)], brief=brief)
    if objectives.can_occupy(position, cohort.zone):
        foes = other(cohort.side)
        captures = position.armies[cohort.side].objective == Objective(CAPTURE, cohort.zone)
        if (captures or position.owners.get(cohort.zone) == foes) and position.board.knows(foes, cohort.zone):
            expose(position, cohort)
        objectives.occupy(position, cohort)
        if captures:
            objectives.fulfil(position, cohort.side)
    if cohort.leader.cohort == "archers":
        cause = figure(cohort, "Archers who Reinforce deal panic equal to Tactics.")
        add_panic(position, other(cohort.side), cohort.leader.tactics, cause, source=figure(cohort, " from the arrows"))
    _mend(position, cohort)


def _mend(position: Position, cohort: Cohort) -> None:
    """Unless their player says, Mystics remove whichever is nearer its limit."""
    if not (theology := cohort.leader.rank_as("mystics")):
        return
    army = position.armies[cohort.side]
    choice = "Casualties" if army.casualties * army.stated.discipline > army.panic * army.stated.strength else "Panic"
    if army.casualties and army.panic and position.is_played(cohort):
        words = cohort, figure(cohort, f"'s Mystics remove {theology} of which?")
        choice = position.choose(cohort, words, ("Casualties", "Panic")) or choice
    add = add_casualties if choice == "Casualties" else add_panic
    cause, source = figure(cohort, "Mystics remove as many as their Theology."), figure(cohort, " by the Mystics")
    add(position, cohort.side, -theology, cause, by=cohort, source=source)
