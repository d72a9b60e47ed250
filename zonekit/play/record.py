"""A battle as the plain data of a saved file, which docs/saved-battles.md describes.

The file holds each step's log and Scenes, so opening it runs no rule, and it reads the same after one is corrected.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache, partial
from typing import Any, cast

from pydantic import TypeAdapter

from zonekit.model.encounter import FORMAT, Encounter
from zonekit.model.findings import EncounterError
from zonekit.model.scene import Scene
from zonekit.model.words import Audience
from zonekit.play.actions import Action, Outcome
from zonekit.play.battle import Battle
from zonekit.play.changes import changed, differences
from zonekit.play.kit.game import Game, State
from zonekit.play.log import Entry
from zonekit.play.table import Question, Seats
from zonekit.play.timeline import Attempt, Step

_AUDIENCES: tuple[Audience, ...] = ("gm", "players")


@cache
def _adapter(kind: Any) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def plain(value: Any) -> Any:
    """A Scene, an Entry or the like as JSON, without the fields that have their defaults."""
    kind: Any = type(value)
    return _adapter(kind).dump_python(value, mode="json", exclude_defaults=True)


def is_battle(data: Any) -> bool:
    return isinstance(data, Mapping) and data.get("kind") == "battle"


def to_data(battle: Battle) -> dict[str, Any]:
    numbers: dict[Step, int] = {}
    for end in (battle.steps[-1], *battle.shelf, *([battle.pending] if battle.pending else [])):
        for step in end.line():
            numbers.setdefault(step, len(numbers))
    return {
        "format": FORMAT,
        "kind": "battle",
        "seed": battle.seed,
        "seats": plain(battle.seats),
        "position": battle.position,
        "lines": [numbers[end] for end in (battle.steps[-1], *battle.shelf)],
        "pending": numbers[battle.pending] if battle.pending else None,
        "encounter": battle.encounter.written_out(),
        "steps": [{"after": numbers[step.parent] if step.parent else None, **_record(step)} for step in numbers],
    }


def _whole(step: Step | None) -> dict[str, Any]:
    if step is None:
        return {}
    if step.saved is None:
        step.saved = {"state": step.state.to_data(), **{name: plain(step.scene(name)) for name in _AUDIENCES}}
    return step.saved


def _record(step: Step) -> dict[str, Any]:
    if step.record is None:
        attempt = step.attempt
        record = {
            "round": step.round,
            "action": {name: value for name, value in attempt.action._asdict().items() if value},
            "answers": [dict(answer) for answer in attempt.answers],
            "dice": list(attempt.dice),
            "seats": plain(attempt.seats),
            "note": attempt.note,
            "dice_used": step.used,
            "dice_to_come": list(step.script),
            "log": [plain(entry) for entry in step.log],
            "questions": [plain(question) for question in step.questions],
            "outcome": step.outcome and step.outcome._asdict(),
            "changes": list(differences(_whole(step.parent), _whole(step))),
        }
        step.record = {name: value for name, value in record.items() if value}
        if attempt.choices is not None:
            step.record["choices"] = list(attempt.choices)
        if attempt.cue is not None:
            step.record["cue"] = attempt.cue
    return step.record


def from_data(data: Mapping[str, Any], game: Game, encounter: Encounter) -> Battle:
    """`data` is JSON with its own types, and `encounter` is what its "encounter" reads as."""
    with _undamaged():
        steps: list[Step] = []
        for record in data["steps"]:
            steps.append(_step(record, None if record["after"] is None else steps[record["after"]], game, encounter))
        battle = Battle(game, encounter, int(data["seed"]), opening=steps[0])
        battle.steps = steps[data["lines"][0]].line()
        battle.shelf = [steps[end] for end in data["lines"][1:]]
        battle.go(data["position"])
        battle.pending = None if data.get("pending") is None else steps[data["pending"]]
        battle.seats = _adapter(Seats).validate_python(data.get("seats", {}))
    return battle


@contextmanager
def _undamaged() -> Iterator[None]:
    try:
        yield
    except (AttributeError, LookupError, RecursionError, TypeError, ValueError) as damage:
        cause = f"{type(damage).__name__}: {str(damage).splitlines()[0] if str(damage) else ''}"
        raise EncounterError(f"This saved battle is damaged ({cause}). Open an earlier copy of it.") from damage


def _restore(game: Game, encounter: Encounter, data: Mapping[str, Any]) -> State:
    with _undamaged():
        state = game.restore(encounter, data)
        # A figure of the wrong kind would otherwise only show when some rule trips over it.
        state.scene("gm")
        state.actions()
    return state


def _step(record: Mapping[str, Any], parent: Step | None, game: Game, encounter: Encounter) -> Step:
    whole = changed(_whole(parent), record.get("changes", ()))
    attempt = Attempt(
        Action(**record["action"]),
        answers=tuple(record.get("answers", ())),
        dice=tuple(record.get("dice", ())),
        choices=tuple(record["choices"]) if "choices" in record else None,
        seats=_adapter(Seats).validate_python(record.get("seats", {})),
        note=record.get("note", ""),
        cue=record.get("cue"),
    )
    return Step(
        parent,
        attempt,
        tuple(_adapter(Entry).validate_python(entry) for entry in record.get("log", ())),
        int(record.get("round", 0)),
        Outcome(**record["outcome"]) if record.get("outcome") else None,
        int(record.get("dice_used", 0)),
        tuple(record.get("dice_to_come", ())),
        partial(_restore, game, encounter, whole["state"]),
        tuple(_adapter(Question).validate_python(question) for question in record.get("questions", ())),
        scenes={name: cast(Scene, _adapter(Scene).validate_python(whole[name])) for name in _AUDIENCES},
        saved=whole,
        record={name: value for name, value in record.items() if name != "after"},
    )
