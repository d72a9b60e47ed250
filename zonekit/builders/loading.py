"""Opening a file: an encounter, a sketch or a saved battle."""

from __future__ import annotations

import json
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from zonekit import games
from zonekit.builders.arguments import path_from
from zonekit.builders.diagrams import stated_sketch
from zonekit.model.encounter import Encounter
from zonekit.model.fields import NO_FIELD, keyed
from zonekit.model.findings import EncounterError, Finding, reading_files
from zonekit.model.includes import SHARED_FIELDS, PathName, fault, refuse_newer, with_includes
from zonekit.model.stated import HOMEBREW, Stated
from zonekit.play import record
from zonekit.play.battle import Battle
from zonekit.play.game import Game, State
from zonekit.text import limits, sheet
from zonekit.text.disk import plain_lines, read_text
from zonekit.text.document import Document
from zonekit.text.reader import parsed
from zonekit.text.store import Store

BATTLE_MARK = re.compile(r'"kind"\s*:\s*"battle"')
# Notepad likes to add .txt to the name of a YAML file.
_FIELDS = re.compile(r"^(?:zones|layout) *:", re.MULTILINE | re.IGNORECASE)


class NoEncounter(EncounterError):
    """The file is a party or homebrew, which is of use only to an encounter that names it."""


def load(path: PathName, *, campaign: PathName | None = None) -> Encounter | Battle:
    """Open an encounter (.yaml, .json), a sketch (.txt) or a saved battle (.json).

    An encounter may name files under its own folder, and under the `campaign` folder.
    Raises EncounterError, which lists every problem.
    """
    file = path_from(path, 'load("ambush.yaml")')
    suffix = file.suffix.lower()
    with reading_files():
        document = read_text(file, limits.BATTLE_BYTES if suffix == ".json" else limits.FILE_BYTES)
        if suffix == ".json" and BATTLE_MARK.search(document.text) and record.is_battle(data := _json(document)):
            return _battle(data, document)
        if suffix == ".txt" and not _FIELDS.search(document.text):
            return build(stated_sketch(document))
        if suffix not in sheet.SUFFIXES:
            document = parsed(document)
    if suffix in sheet.SUFFIXES or is_shared(document.data):
        message = "This is a party or homebrew, not an encounter. Name it in one, after party: or include:."
        raise NoEncounter([fault(document, message)])
    if not isinstance(document.data, dict):
        what = "This file is empty" if document.data is None else "This is not an encounter"
        raise EncounterError([fault(document, f'{what}. An encounter has fields, such as "title:" and "zones:".')])
    folder = Path(campaign).expanduser().resolve() if campaign else None
    return build(Stated(document.data, document, document.path, campaign=folder, store=Store(document)))


def is_shared(data: Any) -> bool:
    if isinstance(data, list):
        return bool(data) and all(isinstance(item, dict) for item in data)
    fields = set(keyed(data)) if isinstance(data, dict) else set()
    return fields <= set(SHARED_FIELDS) and bool(fields & {"party", *HOMEBREW})


def game_of(data: Mapping[str, Any], document: Document | None = None) -> Game:
    try:
        return games.game_named(str(keyed(data).get("game", games.DEFAULT)))
    except EncounterError as failure:
        raise EncounterError([fault(document, str(failure), "game")]) from None


def build(stated: Stated) -> Encounter:
    """Stated data as an encounter of its game, with the files that it names."""
    refuse_newer(stated.data, stated.document)
    game = game_of(stated.data, stated.document)
    stated = with_includes(replace(stated, game=game.name))
    try:
        return game.encounter.read(stated)
    except EncounterError as failure:
        causes = [*of_another_game(stated.included.values(), game), *_game_left_out(stated, failure)]
        raise EncounterError([*causes, *failure.findings]) from None


def of_another_game(files: Iterable[Document], game: Game) -> Iterator[Finding]:
    """The likely cause, where a party or homebrew file does not load."""
    for file in files:
        if "game" in keyed(file.data) and (theirs := game_of(file.data, file)).name != game.name:
            yield fault(
                file, f"This file is for {theirs.title}, and the encounter for {game.title}. Use another.", "game"
            )


def _game_left_out(stated: Stated, failure: EncounterError) -> Iterator[Finding]:
    """A file that names no game is read as the default's, and its unknown fields may be another's."""
    if "game" in keyed(stated.data) or not any(each.message.startswith(NO_FIELD) for each in failure.findings):
        return
    for game in (games.game_named(name) for name in games.NAMES if name != stated.game):
        try:
            game.encounter.read(replace(stated, game=game.name))
        except EncounterError as other:
            if 2 * len(other.findings) >= len(failure.findings):
                continue
        yield fault(stated.source, f'This looks like a file for {game.title}. If it is, add "game: {game.name}".')


def _json(document: Document) -> Any:
    if document.text.count("[") + document.text.count("{") > limits.BATTLE_PARTS:
        raise EncounterError([fault(document, f"This is over the limit of {limits.BATTLE_PARTS:,} parts to a battle.")])
    try:
        return json.loads(plain_lines(document.text))
    except (RecursionError, ValueError) as damage:
        message = "This saved battle is cut short or damaged. Open an earlier copy of it."
        line = getattr(damage, "lineno", None)
        raise EncounterError([Finding("error", message, file=document.source, line=line)]) from None


def _battle(data: dict[str, Any], document: Document) -> Battle:
    refuse_newer(data, document)
    try:
        if not isinstance(stated := data.get("encounter"), dict):
            raise EncounterError("This saved battle has lost its encounter. Open an earlier copy of it.")
        game = game_of(stated)
        battle = record.from_data(data, game, game.encounter.read(Stated(stated, resolved=True)))
    except EncounterError as failure:
        raise EncounterError(replace(finding, file=document.source) for finding in failure.findings) from None
    ends = (battle.steps[-1], *battle.shelf, *filter(None, [battle.pending]))
    for step in {step for end in ends for step in end.line()}:
        step.load = partial(_restored, step.load, document)
    battle.store.has_read(document)
    return battle


def _restored(restore: Callable[[], State], document: Document) -> State:
    """A step's state is rebuilt only when it is played on, so damage to it shows that late."""
    try:
        return restore()
    except (AttributeError, LookupError, TypeError, ValueError) as damage:
        message = "This saved battle is damaged, and cannot be played on from here. Open an earlier copy of it."
        raise EncounterError([fault(document, message)]) from damage
