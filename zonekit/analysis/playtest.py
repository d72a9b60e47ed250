"""What a playtester would say of a fight, from many battles of it."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache

from zonekit.analysis.estimates import percent
from zonekit.analysis.tally import Tally
from zonekit.analysis.trials import Course, Trial, characters_in, course_of
from zonekit.files.document import Place
from zonekit.model.findings import Finding, warning
from zonekit.model.words import other
from zonekit.play.kit.prose import capital

ENOUGH = 30  # battles, or wins of one side, to say anything from
_SELDOM, _OFTEN, _TOO_QUICK = 0.1, 0.75, 0.05  # shares of the battles
_EVENT_WANTED = 0.25  # the share in which an event should happen
_REPLAYS = 3  # for each battle of the run: the most that trying the gimmicks may add


def advice(trial: Trial, tally: Tally, seed: int) -> Iterator[Finding]:
    """A battle under way has had its design, and gets none."""
    if tally.battles < ENOUGH or trial.midway:
        return
    yield from _idle_goals(trial, tally)
    yield from _too_quick(tally)
    empty = list(_empty_zones(trial, tally))
    yield from empty
    yield from _idle_ground(trial, tally, seed, {finding.place for finding in empty})
    yield from _missed_events(trial, tally)
    yield from _doomed(trial, tally)


def _share(count: int, tally: Tally) -> str:
    return f"{percent(count / tally.battles)} of the battles" if count else f"none of the {tally.battles:,} battles"


def _idle_goals(trial: Trial, tally: Tally) -> Iterator[Finding]:
    for stake in trial.start.state.stakes():
        wins, decided = tally.won_by(stake.side), tally.goals[stake.key]
        if wins >= ENOUGH and decided < _SELDOM * wins:
            how = f"{'hardly ever' if decided else 'never'} decides: it gave them {decided} of their {wins:,} wins"
            remedy = (
                f"Make it shorter, or have more {other(stake.side)} keep coming, so that beating them is not enough."
            )
            place = () if stake.number is None else ("objectives", stake.number)
            yield warning(f"The {stake.side}' goal, to {stake.words}, {how}. {remedy}", *place)


def _too_quick(tally: Tally) -> Iterator[Finding]:
    for side in ("allies", "enemies"):
        quick = sum(count for end, count in tally.ends.items() if end.round == 1 and end.winner == side)
        if quick >= _TOO_QUICK * tally.battles:
            remedy = {
                "allies": "Put a gate or a guard between the party and its goal, or have some enemies come later.",
                "enemies": "Start the enemies further off, or have some of them come later.",
            }[side]
            yield warning(f"It can be over in round 1: the {side} win that soon in {_share(quick, tally)}. {remedy}")


def _empty_zones(trial: Trial, tally: Tally) -> Iterator[Finding]:
    """The party's own ground needs no visitor, and a secret zone is for players to find."""
    own = {unit.zone for unit in trial.encounter.units if unit.side == "allies"}
    for number, zone in enumerate(trial.encounter.zones):
        if zone.name not in own and not zone.hidden and (seen := tally.action[zone.name]) < _SELDOM * tally.battles:
            problem = f"Nobody goes to {zone.name}: it saw action in {_share(seen, tally)}."
            remedy = "Put a goal there, have a wave come through it, or do without it."
            yield warning(f"{problem} {remedy}", "zones", number)


def _idle_ground(trial: Trial, tally: Tally, seed: int, known: set[Place]) -> Iterator[Finding]:
    """Battles are played again without each gimmick, until two go otherwise by so much as a die."""
    left = _REPLAYS * tally.battles

    @cache
    def with_it(number: int) -> Course:
        return course_of(trial.parcel, seed, number)

    for omission in trial.start.game.omissions(trial.unscripted):
        if not omission.ground or omission.ground in known or left < ENOUGH:
            continue
        without, changed = Trial(omission.encounter, trial.careless), 0
        for number in range(1, ENOUGH + 1):
            left -= 1
            if (changed := changed + (course_of(without.parcel, seed, number) != with_it(number))) > 1:
                break
        else:
            name = omission.text.removeprefix("Without ")
            same = f"without it, {ENOUGH - changed} of {ENOUGH} battles went just the same, roll for roll"
            remedy = "Move it to where the fighting is, or leave it out."
            matters = f"{'hardly ever' if changed else 'never'} matters"
            yield warning(f"{capital(name)} {matters}: {same}. {remedy}", *omission.ground)


def _missed_events(trial: Trial, tally: Tally) -> Iterator[Finding]:
    usual = tally.quantile(0.5).round
    for number, event in enumerate(trial.encounter.events):
        first, happened = event.round or event.every, tally.events[number]
        if (first or event.when) and happened < _EVENT_WANTED * tally.battles:
            name = f'"{event.name}"' if event.name else event.title(number)
            problem = f"{name} {'seldom' if happened else 'never'} comes: it happens in {_share(happened, tally)}."
            remedy = "Give it a trigger that comes sooner, or a round."
            if first:
                remedy = f"Half of them are over by round {usual}, so bring it forward, or make the fight longer."
            yield warning(f"{problem} {remedy}", "events", number)


def _doomed(trial: Trial, tally: Tally) -> Iterator[Finding]:
    heroes = characters_in(trial.scene)
    for number, unit in enumerate(trial.encounter.units):
        if unit.name in heroes and (falls := tally.falls[unit.name]) >= _OFTEN * tally.battles:
            remedy = "Start them further back, give them cover or a guard, or weaken the enemies."
            yield warning(f"{unit.name} nearly always falls: in {_share(falls, tally)}. {remedy}", "units", number)
