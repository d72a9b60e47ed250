"""What is nobody's turn: initiative, a round's start, clashes and the endings."""

from __future__ import annotations

from zonekit.games.l5r import changes, movement, objectives, tactics
from zonekit.games.l5r.checks import check, plain_check
from zonekit.games.l5r.losses import add_panic
from zonekit.games.l5r.position import Cohort, Position, choice
from zonekit.games.l5r.terms import CLASH_PANIC, FATIGUE_PANIC, FATIGUE_ROUND, FATIGUE_TN, SEIZE, Aim
from zonekit.games.l5r.turns import hand_to
from zonekit.model.words import SIDES, Side, other
from zonekit.play.actions import Outcome
from zonekit.play.table import Question, Table

ROLL_FOR_IT = "Roll for it"


def proceed(at: Position, table: Table) -> None:
    opening = at.phase == "opening"
    if opening:
        for cohort in at.cohorts.values():
            if not cohort.out:
                movement.arrive(at, table, cohort)
        _initiative(at, table)
    else:
        while at.clashes:
            pair, at.clashes = at.clashes[0], at.clashes[1:]
            _clash(at, table, at.cohorts[pair[0]], at.cohorts[pair[1]])
        if outcome := ending(at):
            finish(at, table, outcome)
            return
        at.round += 1
        for cohort in at.cohorts.values():
            cohort.done = False
        at.say(table, "round", f"Round {at.round}")
    _events(at, table)
    if at.round >= FATIGUE_ROUND:
        _fatigue(at, table)
    _pick_objectives(at, table, opening)
    hand_to(at, at.first)


def _commanders(at: Position) -> list[Cohort]:
    return [commander for side in SIDES if (commander := at.commander(side)) and not commander.out]


def _initiative(at: Position, table: Table) -> None:
    for commander in _commanders(at):
        bonus, focus = plain_check(at, table, commander, "command", 1, "initiative"), commander.leader.focus
        host = at.hosts[commander.side]
        host.initiative = focus + (1 + bonus if bonus >= 0 else 0)
        why = [f"Focus {focus}{f' + 1 + {bonus} bonus' if bonus >= 0 else ''}."]
        at.say(table, "change", f"{host.army.title}: initiative {host.initiative}.", why, about=commander)
    allies, enemies = (at.hosts[side].initiative or 0 for side in SIDES)
    winner: Side = at.rules.initiative_ties if allies == enemies else "allies" if allies > enemies else "enemies"
    answer = ""
    if (chooser := at.commander(winner)) and table.asking and table.chooses(winner, chooser.name):
        answer = choice(table, chooser, f"{chooser.name} wins the initiative. Who goes first?", ("Allies", "Enemies"))
    if answer:
        at.first = "allies" if answer == "Allies" else "enemies"
    else:
        at.first = winner if at.rules.winner_goes_first else other(winner)
    why = [f"House ruling: the {winner} win a tie."] if allies == enemies else []
    why += [] if answer else [f"House ruling: the winner chooses to go {'first' if at.first == winner else 'second'}."]
    at.say(table, "change", f"The {winner} have the initiative, and the {at.first} go first.", why)


def _events(at: Position, table: Table) -> None:
    for event in at.encounter.events:
        if event.round == at.round:
            if event.description:
                at.say(table, "event", event.description)
            for effect in event.do:
                changes.happen(at, table, effect, "An event.")


def _fatigue(at: Position, table: Table) -> None:
    for commander in _commanders(at):
        if not at.hosts[commander.side].army.tireless:
            margin = plain_check(at, table, commander, "command", FATIGUE_TN, "battle fatigue")
            if margin < 0:
                cause = f"Battle fatigue: {FATIGUE_PANIC} + a shortfall of {-margin}."
                add_panic(at, table, commander.side, FATIGUE_PANIC - margin, cause)


def _pick_objectives(at: Position, table: Table, opening: bool) -> None:
    picks: dict[Side, Aim] = {}
    offers: list[tuple[Question, dict[str, Aim]]] = []
    for commander in _commanders(at):
        side, host = commander.side, at.hosts[commander.side]
        if opening and host.aim:
            picks[side] = host.aim
        elif aims := objectives.open_to(at, side):
            picks[side] = tactics.pick(at, side, aims)
            if len(aims) > 1 and table.asking and table.chooses(side, commander.name):
                named = {str(aim): aim for aim in (picks[side], *aims)}
                text = f"Which strategic objective does {commander.name} pick for round {at.round}?"
                offers.append((Question("choice", side, commander.name, text, options=tuple(named), told=True), named))
    if offers:
        for (question, named), answer in zip(offers, table.ask(*(each for each, _ in offers)), strict=True):
            picks[question.side] = named.get(answer.get("choice", ""), picks[question.side])
    for side in SIDES:
        pursue(at, table, side, picks.get(side))


def pursue(at: Position, table: Table, side: Side, aim: Aim | None) -> None:
    host = at.hosts[side]
    host.aim = aim
    if not at.rules.momentum_stays:
        host.momentum = {each: points for each, points in host.momentum.items() if each == aim}
    if table.log is not None and aim:
        text = f"{host.army.title}: the objective is {aim}."
        why = [f"Momentum {host.momentum.get(aim, 0)} of {objectives.needed(at, side, aim)}."]
        told_why = why if objectives.needed_as_told(at, side, aim) else []
        at.say(table, "change", text, why, told=objectives.public(at, side, aim) and text, told_reasons=told_why)


def _clash(at: Position, table: Table, first: Cohort, second: Cohort) -> None:
    apart = first.zone != second.zone
    if apart and not at.rules.clash_when_apart:
        at.say(table, "change", f"{first.name} and {second.name} have moved apart, and do not clash (house ruling).")
        return
    for cohort in (first, second):
        movement.expose(at, table, cohort)
    why = ["House ruling: they fight it although they have moved apart."] if apart else []
    at.say(table, "action", f"{first.name} and {second.name} clash.", why)
    results: dict[str, tuple[Cohort | None, bool]] = {"Neither wins": (None, False)}
    answer = ""
    if table.asking and (table.chooses(first.side, first.name) or table.chooses(second.side, second.name)):
        for one, rival in ((first, second), (second, first)):
            results |= {f"{one.name} wins": (rival, False), f"{one.name} kills {rival.name}": (rival, True)}
        text = f"Play the clash of {first.name} and {second.name} at the table. How does it end?"
        answer = choice(table, first, text, (ROLL_FOR_IT, *results), ROLL_FOR_IT)
    if answer in results:
        loser, killed = results[answer]
    else:
        why = ["House ruling: one check each, more successes wins, and nobody dies."]
        lead = check(at, table, first, "martial", 0, "clash", why) - check(
            at, table, second, "martial", 0, "clash", why
        )
        tied = {"challenger": second, "challenged": first}.get(at.rules.clash_ties)
        loser, killed = second if lead > 0 else first if lead < 0 else tied, False
        if tied and not lead:
            at.say(table, "change", f"A tie goes to the {at.rules.clash_ties} (house ruling).")
    if loser is None:
        at.say(table, "change", "Neither wins the clash.")
        return
    add_panic(at, table, loser.side, CLASH_PANIC, f"{loser.name} lost the clash.")
    if killed:
        objectives.kill(at, table, loser)


def defeat(at: Position, side: Side) -> tuple[str, str] | None:
    """Why this side has lost if the round ends now, as (kind, reason)."""
    host, foes = at.hosts[side], at.hosts[other(side)]
    if host.casualties > host.army.strength:
        return "rout", f"the {side} are routed, with more casualties than strength"
    if host.panic > host.army.discipline:
        return "collapse", f"the {side} collapse, with more panic than discipline"
    if any(aim.kind == SEIZE for aim, _ in foes.fulfilled):
        return "seize victory", f"the {other(side)} seize victory"
    if not at.standing(side):
        due = (effect.add_unit for event in at.encounter.events if event.round > at.round for effect in event.do)
        if not any(leader and leader.side == side for leader in due):
            return "no leaders", f"the {side} have no leader left (house ruling)"
    return None


def ending(at: Position) -> Outcome | None:
    beaten = {side: found for side in SIDES if (found := defeat(at, side))}
    if len(beaten) == 2:
        winner = next((side for side in SIDES if side == at.rules.both_break), None)
        reasons = "; ".join(reason for _, reason in beaten.values())
        return Outcome(winner, f"{reasons} (house ruling for two beaten armies).", at.round, "both armies beaten")
    for side, (kind, reason) in beaten.items():
        return Outcome(other(side), f"{reason}.", at.round, kind)
    if at.round >= at.rules.round_limit:
        return Outcome(None, "the round limit is reached (house ruling).", at.round, "round limit")
    return None


def finish(at: Position, table: Table, outcome: Outcome) -> None:
    at.outcome = outcome
    at.say(table, "end", str(outcome))
