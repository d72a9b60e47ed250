"""Opening a file: an encounter, an adventure, a sketch or a saved battle."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from zonekit import games
from zonekit.builders.arguments import path_from
from zonekit.builders.diagrams import stated_sketch
from zonekit.files import caller, limits, sheet
from zonekit.files.disk import plain_lines, read_text
from zonekit.files.document import Document
from zonekit.files.paths import PathName, absolute
from zonekit.files.reader import parsed
from zonekit.files.store import Store
from zonekit.model.adventure import Adventure
from zonekit.model.encounter import Encounter
from zonekit.model.fields import NO_FIELD, Data, Fields, keyed
from zonekit.model.findings import EncounterError, Finding, reading_files
from zonekit.model.includes import SHARED_FIELDS, fault, refuse_newer, with_includes
from zonekit.model.stated import HOMEBREW, Stated
from zonekit.model.table_text import holds_rows
from zonekit.names import key
from zonekit.play import record
from zonekit.play.battle import Battle
from zonekit.play.kit.game import Game

Work = Encounter | Adventure | Battle
BATTLE_MARK = re.compile(r'"kind"\s*:\s*"battle"')
# Notepad likes to add .txt to the name of a YAML file.
_FIELDS = re.compile(r"^(?:zones|layout|fights) *:", re.MULTILINE | re.IGNORECASE)


class NoEncounter(EncounterError):
    """The file is a party or homebrew, which is of use only to an encounter that names it."""


class MisfitWarning(UserWarning):
    """A fight was opened without something that its party or homebrew no longer has."""


def load(path: PathName, *, campaign: PathName | None = None) -> Work:
    """Open an encounter or an adventure (.yaml, .json), a sketch (.txt) or a saved battle (.json).

    An encounter may name files under its own folder, and under the `campaign` folder.
    Raises EncounterError, which lists every problem. If its party or homebrew has changed so that something no longer
    fits, it opens without that thing, and warns.
    """
    found = read_work(path, campaign)
    fights = found.fights if isinstance(found, Adventure) else [found] if isinstance(found, Encounter) else []
    findings = [each.finding for fight in fights for each in fight.origin.misfits]
    findings += found.misfits if isinstance(found, Adventure) else ()
    if misfits := dict.fromkeys(f"- {finding}" for finding in findings):
        lines = [f"{path} no longer fits its party or homebrew.", *misfits, "Open it in the Designer to repair it."]
        caller.warn("\n".join(lines), MisfitWarning)
    return found


def read_work(path: PathName, campaign: PathName | None = None) -> Work:
    """`load`, for a caller that tells the GM of misfits itself."""
    found = stated_in(path, campaign)
    return design_of(found) if isinstance(found, Stated) else found


def stated_in(path: PathName, campaign: PathName | None = None) -> Stated | Battle:
    file = path_from(path, 'load("ambush.yaml")')
    suffix = file.suffix.lower()
    with reading_files():
        document = read_text(file, limits.BATTLE_BYTES if suffix == ".json" else limits.FILE_BYTES)
        if suffix == ".json" and BATTLE_MARK.search(document.text) and record.is_battle(data := _json(document)):
            return _battle(data, document)
        is_table = suffix == ".txt" and holds_rows(document)
        if suffix == ".txt" and not is_table and not _FIELDS.search(document.text):
            return stated_sketch(document)
        if suffix not in sheet.SUFFIXES and not is_table:
            document = parsed(document)
    if suffix in sheet.SUFFIXES or is_table or is_shared(document.data):
        message = "This is a party or homebrew, not an encounter. Name it in one, after party: or include:."
        raise NoEncounter([fault(document, message)])
    if not isinstance(document.data, dict):
        what = "This file is empty" if document.data is None else "This is not an encounter"
        raise EncounterError([fault(document, f'{what}. An encounter has fields, such as "title:" and "zones:".')])
    folder = Path(campaign).expanduser().resolve() if campaign else None
    stated = Stated(document.data, document, document.path, campaign=folder, store=Store(document))
    return replace(stated, excused=frozenset(), opening=True)


def design_of(stated: Stated) -> Encounter | Adventure:
    if not is_adventure(stated.data):
        return build(stated)
    from zonekit.builders import adventures  # late, since it opens each of its fights through this module

    return adventures.read(stated)


def is_adventure(data: Fields) -> bool:
    return any(key(str(name)) == "fights" for name in data)


def is_shared(data: object) -> bool:
    if isinstance(data, list):
        return bool(data) and all(isinstance(item, dict) for item in data)
    fields = set(keyed(data)) if isinstance(data, dict) and not is_adventure(data) else set()
    return fields <= set(SHARED_FIELDS) and bool(fields & {"party", "generator", *HOMEBREW})


def game_of(data: Fields, document: Document | None = None) -> Game:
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
        return _read(game, stated)
    except EncounterError as failure:
        causes = [*of_another_game(stated.included.values(), game), *_game_left_out(stated, failure)]
        raise EncounterError([*causes, *failure.findings]) from None


def with_files_read_again(encounter: Encounter) -> Encounter:
    """The encounter with its party and homebrew as they are on the disk now."""
    return build(with_includes(replace(encounter.origin.stated, excused=frozenset(), opening=True), again=True))


def _read(game: Game, stated: Stated) -> Encounter:
    """Where a file of another game does not fit, that is all that need be said of it."""
    encounter = game.encounter.read(stated)
    if not (stated.opening and encounter.origin.misfits):
        return encounter
    foreign = {name: tuple(of_another_game([file], game)) for name, file in stated.included.items()}
    unread = {name: found for name, found in foreign.items() if found}
    if not unread:
        return encounter
    emptied = {name: replace(stated.included[name], data={}) for name in unread}
    included = {**stated.included, **emptied}
    return game.encounter.read(replace(stated, included=included, unread={**stated.unread, **unread}))


def of_another_game(files: Iterable[Document], game: Game) -> Iterator[Finding]:
    """The likely cause, where a party or homebrew file does not load."""
    for file in files:
        with suppress(EncounterError):  # a game that there is not is no likely cause
            if "game" in keyed(file.data) and (theirs := game_of(file.data, file)).name != game.name:
                message = f"This file is for {theirs.title}, and the encounter for {game.title}. Use another."
                yield fault(file, message, "game")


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


def has_too_many_parts(battle_text: str) -> bool:
    return battle_text.count("[") + battle_text.count("{") > limits.BATTLE_PARTS


def _json(document: Document) -> Data:
    """Empty, if the file holds no mapping."""
    if has_too_many_parts(document.text):
        raise EncounterError([fault(document, f"This is over the limit of {limits.BATTLE_PARTS:,} parts to a battle.")])
    try:
        data = json.loads(plain_lines(document.text))
    except (RecursionError, ValueError) as damage:
        message = "This saved battle is cut short or damaged. Open an earlier copy of it."
        line = getattr(damage, "lineno", None)
        raise EncounterError([Finding("error", message, file=document.source, line=line)]) from None
    return data if isinstance(data, dict) else {}


def battle_from_text(text: str, party_path: Path | None) -> Battle:
    """One that is held inside another's file."""
    document = Document(None, text=text)
    return _battle(_json(document), document, party_path)


def _battle(data: Data, document: Document, party_path: Path | None = None) -> Battle:
    refuse_newer(data, document)
    try:
        if not isinstance(stated := data.get("encounter"), dict):
            raise EncounterError("This saved battle has lost its encounter. Open an earlier copy of it.")
        game = game_of(stated)
        if document.path and isinstance(party := data.get("party_file"), str):
            party_path = absolute(document.path.parent / party)
        catalog = record.catalog_of(data, game)
        pictures = data["pictures"] if isinstance(data.get("pictures"), dict) else {}
        whole = Stated(stated, resolved=True, party_path=party_path, catalog=catalog, carried_pictures=pictures)
        encounter = game.encounter.read(replace(whole, roster=record.roster_in(data)))
        battle = record.from_data(data, game, encounter, document.source)
        battle.progress = record.progress_in(data, document.path and document.path.parent)
    except EncounterError as failure:
        raise EncounterError(replace(finding, file=document.source) for finding in failure.findings) from None
    battle.store.has_read(document)
    return battle
