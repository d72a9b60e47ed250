"""What is wrong with an encounter, and what is unwise."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from dataclasses import replace

from zonekit import games
from zonekit.builders.adventures import at_fight, located
from zonekit.builders.carrying import first_wear
from zonekit.builders.cookbook import recipes_in
from zonekit.builders.generator.rolling import roll
from zonekit.builders.generator.tables import tables_of
from zonekit.builders.loading import NoEncounter, design_of, game_of
from zonekit.builders.resolve import Source, resolve, start, work_of
from zonekit.files.disk import collecting_doubts
from zonekit.files.document import Document
from zonekit.files.paths import PathName
from zonekit.model.adventure import Adventure
from zonekit.model.encounter import Encounter
from zonekit.model.fields import keyed
from zonekit.model.findings import EncounterError, Finding, Findings, warning
from zonekit.model.includes import find, read_shared
from zonekit.model.looks import slips_in_looks
from zonekit.model.stated import Stated, side_of
from zonekit.model.tables import roll_asked
from zonekit.model.unit_edits import party_names
from zonekit.names import nearest
from zonekit.play.actions import Refused
from zonekit.play.kit.game import Game
from zonekit.play.progress import Wear


def check(encounter: Source) -> Findings:
    """What is wrong with an encounter, and what is unwise. It does not raise.

    An adventure, a party or a homebrew file can be checked too.
    """
    with collecting_doubts() as doubts:  # misfits are among the findings
        found = _findings(encounter)
    return Findings([*found, *map(warning, doubts)])


def _findings(encounter: Source) -> Sequence[Finding]:
    try:
        try:
            found = work_of(encounter)
        except NoEncounter:
            assert isinstance(encounter, str | os.PathLike)
            return _shared_errors(encounter)
    except EncounterError as failure:
        return failure.findings
    return _of_adventure(found) if isinstance(found, Adventure) else _of_fight(resolve(found))


def _of_adventure(adventure: Adventure) -> list[Finding]:
    found = [
        at_fight(adventure.stated, index, finding)
        for index, fight in enumerate(adventure.fights)
        for finding in _of_fight(fight)
    ]
    found += adventure.misfits
    if adventure.rests[0] and first_wear(adventure) == Wear():
        message = "Rest comes before its fight, and nobody is hurt yet. Move it to the fight that follows the rest."
        found.append(replace(located(adventure.stated, message, "fights", 0, "rest"), severity="warning"))
    return sorted({str(each): each for each in found}.values(), key=lambda finding: finding.severity)


def _of_fight(design: Encounter) -> list[Finding]:
    advice = [*_namesakes(design), *games.game_named(design.game).advise(design), *_script_warnings(design)]
    advice += [*slips_in_looks(design), *_missing_tables(design)]
    misfits = sorted((each.finding for each in design.origin.misfits), key=lambda finding: finding.severity)
    if design.absent and not party_names(design) and design.stated("party"):
        advice.append(warning("Everybody in the party is absent. Take `absent` off at least one of them."))
    return [*misfits, *design.origin.draft.absences, *design.located(advice)]


def _namesakes(design: Encounter) -> Iterator[Finding]:
    """A `units` entry amends the member of its name, so a new member may vanish into an old enemy."""
    for index, entry in enumerate(design.origin.draft.lists["units"]):
        if entry.under and side_of(entry) != "allies" and {"template", "rank"} & {*entry.own}:
            message = "A member of the party has this name too, and the two count as one. Rename either in its file."
            yield warning(message, "units", index)


def _missing_tables(design: Encounter) -> Iterator[Finding]:
    """A book's table may send the reader to another that was not pasted with it."""
    for index, table in enumerate(design.tables):
        for faces, entry in table.entries.items():
            for asked in filter(None, map(roll_asked, entry.words)):
                if (name := asked.table.removesuffix(" table")) != asked.table:
                    near = nearest(name, design.all_tables())
                    fix = f'Did you mean "{near}"?' if near else "Add that table."
                    message = f'There is no table "{name}", so this is only read aloud. {fix}'
                    yield warning(message, "tables", index, "entries", faces)


def _script_warnings(design: Encounter) -> Iterator[Finding]:
    """A script is checked by playing it. Dice that it leaves open may fall otherwise, so this only warns."""
    if not design.script:
        return
    battle = start(design, seed=0)
    while not battle.outcome and (cue := battle.steps[-1].attempt.cue) is not None and cue < len(design.script):
        try:
            battle.step()
        except Refused as refusal:
            yield warning(str(refusal), "script", cue)
            return


def _shared_errors(path: PathName) -> list[Finding]:
    """A file that names no game, such as a spreadsheet, is judged by the game that it suits best."""
    name, file = os.fspath(path), read_shared(find(path), "templates")
    candidates = [game_of(file.data, file)] if "game" in keyed(file.data) else map(games.game_named, games.NAMES)
    return min((list(dict.fromkeys(_trial(name, file, game))) for game in candidates), key=len)


def _rolled_with(name: str, file: Document, game: Game) -> Iterator[Finding]:
    """Roll a fight with each row of every table, since any of them may lack a word that one of the file's needs."""
    try:
        tables = tables_of(game, [file])
        own = {part: face for part, rows in tables.items() for face, row in enumerate(rows, 1) if row.is_homebrew}
        for part, rows in tables.items():
            for face in range(1, len(rows) + 1):
                roll(game, face, "normal", fixed=own | {part: face}, include=name)
    except EncounterError as failure:
        yield from failure.findings


def _trial(name: str, file: Document, game: Game) -> Iterator[Finding]:
    """Try the file out on the game's usual field, and try each of its recipes and its generator's rows."""
    if "generator" in keyed(file.data):
        yield from _rolled_with(name, file, game)
    data = {**game.field(0), "game": game.name, "include": name, "party": keyed(file.data).get("party") and name}
    for stated in (Stated(data, included={name: file}), *(stated for _, stated in recipes_in(file, name))):
        try:
            design = design_of(stated)
            for trial in design.fights if isinstance(design, Adventure) else [design]:
                yield from trial.located([*slips_in_looks(trial), *_missing_tables(trial)])
        except EncounterError as failure:
            yield from failure.findings
