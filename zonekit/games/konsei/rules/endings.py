"""Counting progress toward objectives, and how a battle ends."""

from zonekit.games.konsei.rules import damage, objectives, waves
from zonekit.games.konsei.state import ALLIES, ENEMIES, FOE, NOBODY, SIDES, Fighter, Goal, Position, for_side
from zonekit.play.actions import Outcome
from zonekit.play.kit.prose import capital
from zonekit.play.kit.words import About, Aside, Words, in_full


def note_entry(position: Position, unit: Fighter) -> None:
    for goal in position.book.simple_goals:
        place = goal.spec.reach or goal.spec.escape
        is_there = place and position.terrain.number(place) == unit.zone
        if (
            is_there
            and not unit.is_captive
            and unit in objectives.runners(position, goal)
            and not objectives.lapsed(position, goal)
        ):
            if goal.key not in unit.reached:
                unit.reached += (goal.key,)
            if goal.kind == "escape" and not unit.out:
                damage.leave(position, unit, "escaped")


def holds(position: Position, goal: Goal) -> bool:
    zones = [position.terrain.number(name) for name in goal.spec.hold]
    return all(zone is not None and _holder(position, zone) == goal.side for zone in zones)


def _holder(position: Position, zone: int) -> int:
    """The lull at which a Core dissolves is its winner's, whatever bonuses then start to count there."""
    place = position.terrain.places[zone]
    if place.absorbed and place.dissolved == position.round:
        return SIDES.index(place.absorbed)
    return position.holds[zone].control


def count_lull(position: Position) -> None:
    for goal in position.book.simple_goals:
        spec, progress = goal.spec, position.progress(goal)
        if goal.kind == "hold":
            position.set_progress(goal, rounds=progress.rounds + 1 if holds(position, goal) else 0)
        elif goal.kind == "rite" and 0 < progress.rounds < spec.rounds and progress.kept < position.round:
            position.set_progress(goal, rounds=0)
            position.say("change", "Nobody kept the rite this round: it must start again.", for_side(goal.side))
        elif goal.kind == "survive" and position.round == spec.survive:
            wards = objectives.runners(position, goal) if spec.units else ()
            position.set_progress(goal, rounds=int(all(unit.out in ("", "escaped") for unit in wards)))
    lulls_outside = []
    for side in (ALLIES, ENEMIES):
        zones = {unit.zone for unit in position.fighters(side)}
        lulls_outside.append(position.lulls_outside[side] + 1 if zones and zones <= {*position.terrain.outsides} else 0)
        if position.log is not None and not zones and waves.due(position, side):
            position.say("change", f"The {SIDES[side]} have nobody on the field, but more are due.", for_side(side))
    position.lulls_outside = tuple(lulls_outside)


def note_failures(position: Position) -> None:
    """Say once that an objective can no longer be met."""
    for goal in position.book.goals:
        if (failed := objectives.failed(position, goal)) != position.progress(goal).failed:
            position.set_progress(goal, failed=failed)
            if failed and not goal.only_guards:
                part = next((part for part in goal.simple() if objectives.failed(position, part)), goal)
                news = f"The {SIDES[goal.side]} can no longer ", objectives.words_now(position, part.spec), "."
                position.say("event", About(goal), news, " That objective has failed.")


def judge(position: Position, *, last_round: bool = False) -> None:
    """End the battle if a side has won."""
    if position.outcome is None:
        for ward in position.units if position.book.has_wards else ():
            if ward.escort != NOBODY:
                note_entry(position, ward)  # it may have been there before anybody came for it
        position.outcome, position.won_by = _outcome(position, last_round)
        note_failures(position)
    if position.outcome and position.log is not None:
        position.say("end", outcome_words(position, position.outcome))


def outcome_words(position: Position, outcome: Outcome) -> Words:
    """An objective that has ended the battle may still name what the players have not found."""
    for goal in position.book.goals:
        if goal.key == position.won_by:
            return str(outcome._replace(reason="")), _reason(position, goal)
    return str(outcome)


def _reason(position: Position, goal: Goal) -> Words:
    """Why this objective has ended the battle."""
    words = objectives.words_now(position, goal.spec)
    if goal.only_guards:
        return f"the {SIDES[goal.side]} have failed", Aside((" to ", words), " in their charge"), "."
    return "their objective is met", Aside((" (", words, ")")), "."


def _outcome(position: Position, last_round: bool) -> tuple[Outcome | None, str]:
    """With the key of the objective that decided it, if one did."""
    for goal in position.book.simple_goals + position.book.goals:
        if goal.spec.by_round and objectives.met(position, goal):
            position.set_progress(goal, met=True)
    wins: dict[int, tuple[Outcome, str]] = {}
    for goal in position.book.goals:
        if goal.side not in wins and not goal.only_guards and objectives.met(position, goal):
            kind = capital(in_full(objectives.objective_words(goal.spec)))
            wins[goal.side] = (
                Outcome(SIDES[goal.side], in_full(_reason(position, goal)), position.round, kind),
                goal.key,
            )
    for goal in position.book.goals:
        if goal.only_guards and objectives.failed(position, goal):
            kind = f"the {SIDES[goal.side]} fail to {in_full(objectives.objective_words(goal.spec))}"
            return Outcome(SIDES[FOE[goal.side]], in_full(_reason(position, goal)), position.round, kind), goal.key
    for side in (ALLIES, ENEMIES):
        # A side whose last unit has just got away has won, not lost.
        if side in wins and any(unit.out == "escaped" for unit in position.units if unit.side == side):
            continue
        if (defeat := _defeat(position, side)) and not waves.due(position, side):
            wins.setdefault(FOE[side], (defeat, ""))
    if len(wins) == 1:
        return next(iter(wins.values()))
    if wins:
        reason = "both sides win at once." if position.units else "there are no units on the field."
        return Outcome(None, reason, position.round, "both win at once"), ""
    return Outcome(None, "the round limit is reached.", position.round, "round limit") if last_round else None, ""


def _defeat(position: Position, side: int) -> Outcome | None:
    """If the side has nobody on the field. That is no win for a party whose objectives have all failed."""
    losers = f"the {SIDES[side]}"
    if objectives.is_cleared(position, side):
        reason, kind = f"{losers} have nobody left to fight", f"{losers} are beaten"
    elif position.lulls_outside[side] >= position.house.outside_lulls:
        reason, kind = f"{losers} have left the field to them", f"{losers} leave the field"
    else:
        return None
    aims = [goal for goal in position.book.goals if goal.side == ALLIES != side and not goal.only_guards]
    if aims and all(objectives.failed(position, goal) for goal in aims):
        return Outcome(None, f"{kind}, but the allies' objective has failed.", position.round, "the objective fails")
    return Outcome(SIDES[FOE[side]], f"{reason}.", position.round, kind)
