"""A battle as the plain data of a saved file, which docs/saved-battles.md describes.

The file holds each step's log and Scenes, so opening it runs no rule, and it reads the same after one is corrected.
"""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import fields, is_dataclass
from functools import cache
from importlib.metadata import version
from pathlib import Path, PureWindowsPath
from typing import TypeVar

from pydantic import TypeAdapter

from zonekit.files.paths import absolute
from zonekit.model import catalog
from zonekit.model.catalog import Catalog
from zonekit.model.encounter import FORMAT, Encounter
from zonekit.model.fields import Data, Fields
from zonekit.model.findings import EncounterError
from zonekit.model.looks import pictures_in
from zonekit.model.scene import Scene
from zonekit.model.stated import Roster
from zonekit.model.words import Audience
from zonekit.play.actions import Action, Outcome
from zonekit.play.battle import Battle
from zonekit.play.changes import Change, differences
from zonekit.play.earlier_logs import with_gists
from zonekit.play.kit.game import Game
from zonekit.play.log import Entry
from zonekit.play.party import roster_of
from zonekit.play.positions import DAMAGE, Positions, SavedPosition
from zonekit.play.progress import Progress
from zonekit.play.recap import Fact
from zonekit.play.table import Question, Seats
from zonekit.play.timeline import Attempt, Step, visit

T = TypeVar("T")
_AUDIENCES: tuple[Audience, ...] = ("gm", "players")
_SCENE_DEFAULTS = {each.name: each.default for each in fields(Scene)}


@cache
def _adapter(kind: type) -> TypeAdapter[object]:
    return TypeAdapter(kind)


def plain(value: object) -> object:
    """A Scene, an Entry or the like as JSON, without the fields that have their defaults."""
    kind: type = type(value)
    return _adapter(kind).dump_python(value, mode="json", exclude_defaults=True)


def _read(kind: type[T], data: object) -> T:
    any_kind: type = kind
    value = _adapter(any_kind).validate_python(data)
    assert isinstance(value, kind)
    return value


def is_battle(data: object) -> bool:
    return isinstance(data, dict) and data.get("kind") == "battle"


# Writing


def to_text(battle: Battle, *, alone: bool = False, adventure_file: str | None = None, **more: object) -> str:
    """A line for each field and each step: small, and still easy to compare. `more` are further fields.

    `alone`, it has little of its adventure, since another battle of that is to hold it.
    """
    numbers = _numbered([battle.steps[-1], *battle.shelf, *filter(None, [battle.pending])])
    head = {
        "format": FORMAT,
        "kind": "battle",
        "version": _version(),
        "seed": battle.seed,
        "seats": plain(battle.seats),
        "position": battle.position,
        "lines": [numbers[end] for end in (battle.steps[-1], *battle.shelf)],
        "pending": numbers[battle.pending] if battle.pending else None,
        "encounter": battle.encounter.written_out(),
        "party": roster_of(battle.game, battle.encounter)._asdict(),
        "catalog": catalog.in_use(battle.encounter).to_data(),
        **more,
    }
    _record_new_steps(numbers)
    if pictures := battle.encounter.origin.pictures.to_data(pictures_in(battle.encounter)):
        head["pictures"] = pictures
    if progress := battle.progress:
        place = {name: getattr(progress, name) for name in ("title", "fights", "number", "rest", "wear")}
        head["adventure"] = place if alone else {**place, "file": adventure_file, "written_out": progress.adventure}
    head_lines = [f"{_json(name)}:{_json(value)}" for name, value in head.items()]
    if progress and progress.others and not alone:
        others = (f'"{number}":{text.strip()}' for number, text in sorted(progress.others.items()))
        head_lines.append('"other_fights":{\n' + ",\n".join(others) + "\n}")
    step_lines = [f'{{"after":{numbers[step.parent] if step.parent else "null"},{step.record}}}' for step in numbers]
    return "{" + ",\n".join(head_lines) + ',\n"steps":[\n' + ",\n".join(step_lines) + "\n]}\n"


@cache
def _version() -> str:
    return version("zonekit")


def _numbered(ends: Iterable[Step]) -> dict[Step, int]:
    """Each step of these lines once, after the step that it follows."""
    numbers: dict[Step, int] = {}
    for end in ends:
        branch: list[Step] = []
        step: Step | None = end
        while step and step not in numbers:
            branch.append(step)
            step = step.parent
        for step in reversed(branch):
            numbers[step] = len(numbers)
    return numbers


def _record_new_steps(steps: Iterable[Step]) -> None:
    last: Step | None = None
    position: dict[str, object] = {}
    for step in visit(step for step in steps if step.record is None):
        before = position if step.parent is last else _position(step.parent)
        last, position = step, _position(step)
        step.record = _members(_record(step, list(differences(before, position, _as_json))))


def _position(step: Step | None) -> dict[str, object]:
    if step is None:
        return {}
    state = step.saved.state_data() if step.saved else step.state.to_data()
    return {"state": state, **{audience: step.scene(audience) for audience in _AUDIENCES}}


def _as_json(value: object) -> object:
    """A Scene's parts are left as they are, since few of them change in a step."""
    if isinstance(value, Scene):
        return {name: getattr(value, name) for name, usual in _SCENE_DEFAULTS.items() if getattr(value, name) != usual}
    return plain(value) if is_dataclass(value) else value


def _record(step: Step, changes: list[Change]) -> Data:
    attempt = step.attempt
    record = {
        "round": step.round,
        "action": {name: value for name, value in attempt.action._asdict().items() if value},
        "answers": [dict(answer) for answer in attempt.answers],
        "dice": attempt.dice,
        "seats": plain(attempt.seats),
        "note": attempt.note,
        "dice_used": step.used,
        "dice_to_come": step.script,
        "log": [plain(entry) for entry in step.log],
        "questions": [plain(question) for question in step.questions],
        "outcome": step.outcome and step.outcome._asdict(),
        "standing": {audience: list(map(plain, facts)) for audience, facts in (step.standing or {}).items()},
        "changes": changes,
    }
    # No choices, and the script's line 0, do say something.
    unless_none = {"choices": attempt.choices, "cue": attempt.cue}
    return {
        **{name: value for name, value in record.items() if value},
        **{name: value for name, value in unless_none.items() if value is not None},
    }


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"), default=plain)


def _members(record: Fields) -> str:
    """A step's JSON without its braces and its "after", which changes as lines are taken up and left."""
    return _json({name: value for name, value in record.items() if name != "after"})[1:-1]


# Reading


def catalog_of(data: Fields, game: Game) -> Catalog | None:
    """What a saved battle takes for granted, unless that is all as it is installed."""
    with _undamaged():
        return catalog.carried(game.encounter, data.get("catalog"), game.earliest_catalog())


def roster_in(data: Fields) -> Roster | None:
    with _undamaged():
        return _read(Roster, data["party"]) if "party" in data else None


def progress_in(data: Fields, folder: Path | None) -> Progress | None:
    """`folder` is the saved file's, from which it names its adventure's."""
    with _undamaged():
        if not (saved := data.get("adventure")):
            return None
        name = saved.get("file")
        file = absolute(folder / name) if folder and name and not PureWindowsPath(name).anchor else None
        others = {number: _json(each) for number, each in data.get("other_fights", {}).items()}
        progress = _read(Progress, {**saved, "adventure": saved.get("written_out", {}), "file": file, "others": others})
        if not 0 <= progress.number < len(progress.fights):
            raise ValueError("its adventure has no such fight")
        return progress


def from_data(data: Fields, game: Game, encounter: Encounter, file: str) -> Battle:
    """`data` is JSON with its own types, and `encounter` is what its "encounter" reads as.

    A step's state and Scenes are rebuilt only when they are needed, so damage to them shows that late, naming `file`.
    """
    positions = Positions(game, encounter, file)
    with _undamaged():
        steps: list[Step] = []
        for record in data["steps"]:
            saved = positions.add(record["after"], record.get("changes", ()))
            steps.append(_step(record, None if record["after"] is None else steps[record["after"]], saved))
        battle = Battle(game, encounter, int(data["seed"]), opening=steps[0])
        battle.steps = steps[data["lines"][0]].line()
        battle.shelf = [steps[end] for end in data["lines"][1:]]
        battle.go(data["position"])
        battle.pending = None if data.get("pending") is None else steps[data["pending"]]
        battle.seats = _read(Seats, data.get("seats", {}))
    for audience in _AUDIENCES:
        battle.scene(audience)  # a battle that cannot even be shown is refused at once
    return battle


@contextmanager
def _undamaged() -> Iterator[None]:
    try:
        yield
    except DAMAGE as damage:
        cause = f"{type(damage).__name__}: {str(damage).splitlines()[0] if str(damage) else ''}"
        raise EncounterError(f"This saved battle is damaged ({cause}). Open an earlier copy of it.") from damage


def _step(record: Fields, parent: Step | None, saved: SavedPosition) -> Step:
    attempt = Attempt(
        Action(**record["action"]),
        answers=tuple(record.get("answers", ())),
        dice=tuple(record.get("dice", ())),
        choices=tuple(record["choices"]) if "choices" in record else None,
        seats=_read(Seats, record.get("seats", {})),
        note=record.get("note", ""),
        cue=record.get("cue"),
    )
    facts = record.get("standing")
    return Step(
        parent,
        attempt,
        with_gists([_read(Entry, entry) for entry in record.get("log", ())]),
        int(record.get("round", 0)),
        Outcome(**record["outcome"]) if record.get("outcome") else None,
        int(record.get("dice_used", 0)),
        tuple(record.get("dice_to_come", ())),
        saved.state,
        tuple(_read(Question, question) for question in record.get("questions", ())),
        saved=saved,
        record=_members(record),
        standing={each: tuple(_read(Fact, fact) for fact in facts[each]) for each in _AUDIENCES} if facts else None,
    )
