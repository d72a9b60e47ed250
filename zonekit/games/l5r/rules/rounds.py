"""What is nobody's turn: the opening, initiative, a round's start, clashes and the endings."""

from collections.abc import Callable
from fractions import Fraction
from typing import TypeVar

from zonekit.games.l5r import numbers
from zonekit.games.l5r.design.encounter import Encounter
from zonekit.games.l5r.rules import movement, objectives, order
from zonekit.games.l5r.rules.changes import EVENTS
from zonekit.games.l5r.rules.checks import check, plain_check
from zonekit.games.l5r.rules.losses import add_panic, remove
from zonekit.games.l5r.state import Cohort, FieldArmy, Position, board_of
from zonekit.games.l5r.terms import CUT_OFF, OBJECTIVES, SEIZE, Objective
from zonekit.model.words import SIDES, Side, other
from zonekit.play.actions import Outcome
from zonekit.play.kit import clocks
from zonekit.play.kit.narration import APART, DETAIL
from zonekit.play.kit.words import About, FiguresOf, Words, for_gm

P = TypeVar("P", bound=Position)
Picker = Callable[[Position, Side, list[Objective]], Objective]  # for a side whose player does not say
ROLL_FOR_IT = "Roll for it"


def set_out(kind: type[P], encounter: Encounter) -> P:
    position = kind(encounter=encounter, house=encounter.house_rules, board=board_of(encounter))
    position.cohorts = {leader.name: Cohort.of(leader, fortified=leader.fortified) for leader in encounter.units}
    for side in SIDES:
        army, commander = encounter.army(side), encounter.commander(side)
        known = side == "allies" or army.hidden is False
        position.armies[side] = FieldArmy(army, commander.name if commander else "", army.casualties, army.panic, known)
    # A fortification starts as its occupant's, or else as that of the one side that stands openly in its zone.
    for zone in encounter.zones:
        here = [leader for leader in encounter.units if leader.zone == zone.name and not leader.hidden]
        sides = {leader.side for leader in here if leader.fortified} or {leader.side for leader in here}
        if zone.fortification != "none" and len(sides) == 1:
            position.owners[zone.name] = sides.pop()
    for side in SIDES:
        position.armies[side].objective = objectives.next_planned(position, side, objectives.open_to(position, side))
    return position


def proceed(position: Position, pick: Picker) -> None:
    if position.phase == "opening":
        for cohort in position.cohorts.values():
            if not cohort.out:
                movement.arrive(position, cohort)
        _initiative(position)
    else:
        while position.clashes:
            pair, position.clashes = position.clashes[0], position.clashes[1:]
            _clash(position, position.cohorts[pair[0]], position.cohorts[pair[1]])
        settle(position)
        if _end(position, _ending):
            return
        position.next_round()
        for cohort in position.cohorts.values():
            cohort.done = False
    EVENTS.before_round(position, position.round)
    settle(position)
    if position.round >= numbers.FATIGUE_ROUND and not position.outcome:
        _fatigue(position)
        settle(position)
    if not position.outcome:
        _pick_objectives(position, pick)
        order.hand_to(position, position.first)


def settle(position: Position) -> bool:
    """After any change: the events that it triggers, and a win by a clock. Returns whether any event happened."""
    happened = False
    for event in position.encounter.events:
        if event.when:
            happened = not position.outcome and EVENTS.settle(position)
            break
    if position.clocks:
        _end(position, _by_a_clock)
    return happened


def _end(position: Position, ending: Callable[[Position], Outcome | None]) -> bool:
    if not position.outcome and (outcome := ending(position)):
        position.outcome = outcome
        position.say("end", str(outcome))
    return position.outcome is not None


def _by_a_clock(position: Position) -> Outcome | None:
    """The players read an Outcome, so it names no secret clock."""
    goals = (goal for side in SIDES for goal in position.encounter.clock_goals(side))
    met = {goal.side: goal for goal in goals if clocks.is_reached(position, goal)}
    if len(met) == 2:
        winner = next((side for side in SIDES if side == position.house.both_break), None)
        return Outcome(winner, "both sides meet their goals at once (house ruling).", position.round, "both clocks")
    for side, goal in met.items():
        reason = position.read("players", clocks.reading_words(goal)) or "they have met a secret goal"
        return Outcome(side, f"{reason}.", position.round, "clock")
    return None


def _commanders(position: Position) -> list[Cohort]:
    return [commander for side in SIDES if (commander := position.commander(side)) and not commander.out]


def _initiative(position: Position) -> None:
    for commander in _commanders(position):
        bonus = plain_check(position, commander, "command", numbers.INITIATIVE_TN, "initiative")
        army, focus = position.armies[commander.side], commander.leader.focus
        army.initiative = focus + (numbers.INITIATIVE_BONUS + bonus if bonus >= 0 else 0)
        added = f" + {numbers.INITIATIVE_BONUS} + {bonus} bonus" if bonus >= 0 else ""
        total = About(FiguresOf(commander), f": initiative {army.initiative}.")
        position.say("change", army, total, why=[f"Focus {focus}{added}."], brief=DETAIL)
    allies, enemies = (position.armies[side].initiative or 0 for side in SIDES)
    winner: Side = "allies" if allies > enemies else "enemies"
    why: list[Words] = []
    answer = ""
    if allies == enemies:
        winner = position.house.initiative_ties
        why.append(for_gm(f"House ruling: the {winner} win a tie."))
    if (chooser := position.commander(winner)) and position.is_played(chooser):
        answer = position.choose(chooser, (chooser, " wins the initiative. Who goes first?"), ("Allies", "Enemies"))
    if answer:
        position.first = "allies" if answer == "Allies" else "enemies"
    else:
        position.first = winner if position.house.winner_goes_first else other(winner)
        why.append(f"House ruling: the winner chooses to go {'first' if position.first == winner else 'second'}.")
    order_words = "go first" if position.first == winner else f"let the {position.first} go first"
    position.say("change", f"The {winner} win the initiative, and {order_words}.", why=why)


def _fatigue(position: Position) -> None:
    for commander in _commanders(position):
        if not position.armies[commander.side].stated.tireless:
            shortfall = -plain_check(position, commander, "command", numbers.FATIGUE_TN, "battle fatigue")
            if shortfall > 0:
                cause = f"Battle fatigue: {numbers.FATIGUE_PANIC} + a shortfall of {shortfall}."
                add_panic(
                    position,
                    commander.side,
                    numbers.FATIGUE_PANIC + shortfall,
                    cause,
                    by=commander,
                    source=" from fatigue",
                )


def _pick_objectives(position: Position, pick: Picker) -> None:
    picks: dict[Side, Objective] = {}
    questions, offered = [], {}
    for commander in _commanders(position):
        side = commander.side
        if position.phase == "opening" and (stated := position.armies[side].objective):
            picks[side] = stated
        elif choices := objectives.open_to(position, side):
            picks[side] = pick(position, side, choices)
            if len(choices) > 1 and position.is_played(commander):
                offered[side] = {str(objective): objective for objective in (picks[side], *choices)}
                words = "Which strategic objective does ", commander, f" pick for round {position.round}?"
                questions.append(
                    position.question(side, commander, About(FiguresOf(commander), words), options=offered[side])
                )
    for side, answer in zip(offered, position.table.ask(*questions), strict=True):
        picks[side] = offered[side].get(answer.get("choice", ""), picks[side])
    for side in SIDES:
        objectives.pursue(position, side, picks.get(side))


def _clash(position: Position, first: Cohort, second: Cohort) -> None:
    both, apart = (first, " and ", second), first.zone != second.zone
    if apart and not position.house.clash_when_apart:
        position.say("change", both, " have moved apart, and do not clash (house ruling).", brief=APART)
        return
    for cohort in (first, second):
        movement.expose(position, cohort)
    why = ["House ruling: they fight it although they have moved apart."] if apart else []
    position.say("action", both, " clash.", why=why, brief=APART)
    results: dict[str, tuple[Cohort | None, bool]] = {"Neither wins": (None, False)}
    answer = ""
    if position.is_played(first, second):
        for one, rival in ((first, second), (second, first)):
            results |= {f"{one.name} wins": (rival, False), f"{one.name} kills {rival.name}": (rival, True)}
        words = "Play the clash of ", both, " at the table. How does it end?"
        answer = position.choose(first, words, (ROLL_FOR_IT, *results), ROLL_FOR_IT)
    loser, killed = results.get(answer) or (_roll_for_loser(position, first, second), False)
    if loser is None:
        position.say("change", "Neither wins the clash.")
        return
    position.say("change", loser, " loses the clash.")
    add_panic(position, loser.side, numbers.CLASH_PANIC, (loser, " lost the clash."))
    if killed:
        if position.armies[other(loser.side)].objective == Objective(CUT_OFF, loser.name):
            objectives.fulfil(position, other(loser.side))
        remove(position, loser, "dead")


def _roll_for_loser(position: Position, challenger: Cohort, challenged: Cohort) -> Cohort | None:
    why, ties = ["House ruling: one check each, more successes wins, and nobody dies."], position.house.clash_ties
    first, second = (check(position, each, "martial", 0, "clash", why) for each in (challenger, challenged))
    if first != second:
        return challenged if first > second else challenger
    if loser := {"challenger": challenged, "challenged": challenger}.get(ties):
        position.say("change", f"A tie goes to the {ties} (house ruling).")
    return loser


def defeat(position: Position, side: Side, *, as_witnessed: bool = False) -> tuple[str, str] | None:
    """Why this side has lost if the round ends now, as (kind, reason)."""
    army = position.armies[side]
    casualties = army.witnessed("casualties") if as_witnessed else army.casualties
    panic = army.witnessed("panic") if as_witnessed else army.panic
    if (won := objectives.victory(position, other(side))) and won.kind != SEIZE:
        return won.kind, f"the {other(side)} fulfil {position.read('players', won.words()) or OBJECTIVES[won.kind]}"
    if casualties > army.stated.strength:
        return "rout", f"the {side} are routed, with more casualties than strength"
    if panic > army.stated.discipline:
        return "collapse", f"the {side} collapse, with more panic than discipline"
    if won:
        return "seize victory", f"the {other(side)} seize victory"
    if as_witnessed and side == "enemies":
        return None  # that no leader of theirs is hidden, or still to come, would be news
    # One who waits on a trigger or on the dice may never come.
    timed = (leader for event in position.encounter.events if not event.when for leader in event.arrivals())
    due = (leader.side for leader in timed if leader.name not in position.cohorts)
    if not position.standing(side) and side not in due:
        return "no leaders", f"the {side} have no leader left (house ruling)"
    return None


def _steadier(position: Position) -> Side | None:
    """The side whose casualties and panic, each as a share of its limit, add up to less."""
    allies, enemies = (
        Fraction(army.casualties, army.stated.strength) + Fraction(army.panic, army.stated.discipline)
        for army in (position.armies[side] for side in SIDES)
    )
    return None if allies == enemies else "allies" if allies < enemies else "enemies"


def _ending(position: Position) -> Outcome | None:
    beaten = {side: found for side in SIDES if (found := defeat(position, side))}
    if len(beaten) == 2:
        winner = next((side for side in SIDES if side == position.house.both_break), None)
        reasons = "; ".join(reason for _, reason in beaten.values())
        if all(kind == "seize victory" for kind, _ in beaten.values()):
            reasons = "both armies seize victory"
        if winner:
            reasons += f"; a stalemate suits the {winner}"
        elif position.house.both_break == "steadier" and (winner := _steadier(position)):
            reasons += f"; the {winner} are the steadier"
        return Outcome(winner, f"{reasons} (house ruling for two beaten armies).", position.round, "both armies beaten")
    for side, (kind, reason) in beaten.items():
        return Outcome(other(side), f"{reason}.", position.round, kind)
    if position.round >= position.house.round_limit:
        return Outcome(None, "the round limit is reached (house ruling).", position.round, "round limit")
    return None


def goal_key(side: Side, goal: Objective | str) -> str:
    """Of an objective, or of a clock."""
    return f"{side}: {goal}"


def deciding_goal(position: Position) -> str:
    """The key of the objective or the clock that has given the winner the battle, if one has."""
    if not position.outcome or not (winner := position.outcome.winner):
        return ""
    if (won := objectives.victory(position, winner)) and won.kind == position.outcome.kind:
        return goal_key(winner, won)
    full = (goal.clock_name for goal in position.encounter.clock_goals(winner) if clocks.is_reached(position, goal))
    return next((goal_key(winner, name) for name in full), "")
