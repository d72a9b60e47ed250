"""The verbs that change a unit, in the order in which they happen. Their fields are those of `ToUnits`."""

from collections.abc import Callable
from typing import NamedTuple, cast

from zonekit.games.konsei.design.effects import Change, Effect
from zonekit.games.konsei.effects.jobs import Enters, Job, Sequels
from zonekit.games.konsei.rules import becoming, conditions, damage, movement
from zonekit.games.konsei.state import ALLIES, DOWN, NOBODY, Borne, Fighter, Position, for_side
from zonekit.model.words import counted
from zonekit.play.kit.prose import joined, titled
from zonekit.play.kit.words import Unsaid

Run = Callable[[Position, Job, Fighter], Sequels | None]
Matters = Callable[[Position, Change, Fighter], object]


class UnitVerb(NamedTuple):
    text: Callable[[Change], str]  # what one unit does: "takes 1 Wound"
    matters: Matters  # whether it could do anything to this unit, so that nobody rolls for nothing
    run: Run


UNIT_VERBS: dict[str, UnitVerb] = {}
_PUSHES = {"downstream": "is swept downstream", "away": "is forced a zone away", "closer": "is drawn a zone nearer"}


def verb(field: str, text: Callable[[Change], str], matters: Matters = lambda *_: True) -> Callable[[Run], Run]:
    def enter(run: Run) -> Run:
        UNIT_VERBS[field] = UnitVerb(text, matters, run)
        return run

    return enter


def _wounds(amount: int | str) -> str:
    """Dice print as they are written."""
    return counted(cast(int, amount), "Wound")


def _becoming_text(change: Change) -> str:
    assert change.becomes
    return f"becomes {change.becomes.name}" if change.becomes.name else "changes"


def _cohesion_text(change: Change) -> str:
    amount = str(change.cohesion)
    return f"{'loses' if amount[0] == '-' else 'gains'} {amount.removeprefix('-')} Cohesion"


@verb("revive", lambda change: "rises again", lambda _, __, unit: unit.out)
def _revive(position: Position, job: Job, unit: Fighter) -> None:
    damage.revive(position, unit, job.cause)


@verb("becomes", _becoming_text)
def _becomes(position: Position, job: Job, unit: Fighter) -> None:
    if job.change.becomes:
        becoming.become(position, unit, job.change.becomes)


@verb("damage", lambda change: f"takes {_wounds(change.damage)}")
def _damage(position: Position, job: Job, unit: Fighter) -> None:
    damage.wound(position, unit, int(job.change.damage), job.cause, whole_zone=job.whole_zone, captor=job.captor)


@verb("destroy", lambda change: "is destroyed")
def _destroy(position: Position, job: Job, unit: Fighter) -> None:
    if damage.is_spared(position, unit):
        damage.wound(position, unit, unit.wounds, job.cause)
    else:
        damage.leave(position, unit, DOWN)


@verb("heal", lambda change: f"recovers {_wounds(change.heal)}", lambda _, __, unit: unit.is_wounded)
def _heal(position: Position, job: Job, unit: Fighter) -> None:
    damage.heal(position, unit, int(job.change.heal), job.cause)


def _curable(position: Position, change: Change, unit: Fighter) -> list[Borne]:
    return [each for each in unit.borne if position.book.answers_to(each.name, change.cure)]


@verb("cure", lambda change: f"is rid of {joined(map(titled, change.cure))}", _curable)
def _cure(position: Position, job: Job, unit: Fighter) -> None:
    conditions.end_borne(position, unit, _curable(position, job.change, unit).__contains__)


def _condition_text(change: Change) -> str:
    assert change.condition
    rounds = change.condition.rounds or change.rounds
    return f"gains {titled(change.condition.name)}" + (f" for {counted(rounds, 'round')}" if rounds else "")


def _is_open_to(position: Position, change: Change, unit: Fighter) -> bool:
    assert change.condition
    insists = isinstance(change, Effect) and change.always and unit.sheet.fights
    return insists or not conditions.immune(position, unit, change.condition.name)


@verb("condition", _condition_text, _is_open_to)
def _condition(position: Position, job: Job, unit: Fighter) -> None:
    if given := job.change.condition:
        rounds, settings = given.rounds or job.change.rounds, conditions.settings_of(given)
        conditions.give_condition(position, unit, given.name, rounds=rounds, settings=settings, cause=job.cause)


@verb("reload", lambda change: "reloads", lambda _, __, unit: not unit.loaded)
def _reload(position: Position, job: Job, unit: Fighter) -> None:
    if not unit.loaded:
        unit.loaded = True
        position.say("change", unit, " reloads from ", job.cause, ".")


@verb("resupply", lambda change: f"regains {counted(change.resupply, 'consumable')}", lambda _, __, unit: unit.used)
def _resupply(position: Position, job: Job, unit: Fighter) -> None:
    for _ in range(job.change.resupply):
        if used := [each.name for each in unit.sheet.techniques if each.consumable and each.name in unit.used]:
            index = unit.used.index(used[0])
            unit.used = unit.used[:index] + unit.used[index + 1 :]
            position.say("change", unit, f" takes another {used[0]} from ", job.cause, ".", for_side(unit.side))


@verb("cohesion", _cohesion_text)
def _cohesion(position: Position, job: Job, unit: Fighter) -> None:
    damage.change_cohesion(position, unit, job.change.cohesion, job.cause)


@verb("push", lambda change: _PUSHES[change.push or ""])
def _push(position: Position, job: Job, unit: Fighter) -> Sequels:
    way = job.change.push or ""
    zone = movement.pushed_to(position, unit, way, job.zone, job.gimmick.toward if job.gimmick else NOBODY)
    if zone is None:
        position.say("change", unit, " cannot be moved from there.", Unsaid(job.label))
        return
    if unit.side == ALLIES:
        position.reveal_way(unit.zone, zone)
    deed = " is swept into " if way == "downstream" else " is forced into "
    position.say("change", unit, deed, position.place(zone), ".")
    yield Enters(unit, zone)
