"""Writing a party out for the next fight."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path

from zonekit import games
from zonekit.builders.loading import is_shared, of_another_game
from zonekit.builders.picture_files import PictureFiles
from zonekit.builders.saving import SUFFIXES, write_data
from zonekit.files.document import Document, TextError
from zonekit.files.paths import absolute, free, shown
from zonekit.files.reader import read_file
from zonekit.files.store import Store
from zonekit.model.editor import amend, name_of
from zonekit.model.encounter import Encounter
from zonekit.model.fields import Data, keyed, listed
from zonekit.model.findings import EncounterError
from zonekit.model.picture_names import is_named
from zonekit.model.stated import party_path
from zonekit.model.unit_edits import stem_of
from zonekit.names import fold
from zonekit.play.battle import Battle
from zonekit.play.party import allies_of


def write_party(work: Encounter | Battle, file: Path) -> str:
    """Write the allies as they stand, keeping whatever else the file holds, and say what was done."""
    encounter, state = (work.encounter, work.state) if isinstance(work, Battle) else (work, None)
    game, name = games.game_named(encounter.game), shown(file)
    party, army = allies_of(game, encounter, state), game.army(encounter, state)
    if isinstance(work, Battle) and work.progress:
        party = work.party  # as it goes on to the next fight
    if not party:
        raise EncounterError("There is nobody in the party to save. Add units on the allies' side.")
    old = None
    with suppress(TextError):  # one that cannot be read is kept as an earlier copy
        old = read_file(file).data if file.exists() else None
    if old and not is_shared(old):
        raise EncounterError(f"{name} is not a party file. Choose another name.")
    fields = dict(old) if isinstance(old, dict) else {}
    if any(of_another_game([Document(fields)], game)):
        raise EncounterError(f"{name} is for another game. Choose another name.")
    is_own = file == party_path(encounter.origin.stated)
    lost = work.progress.wear.lost if isinstance(work, Battle) and work.progress else ()
    absent = _not_in_the_fight(encounter, [*party, *lost], fields) if is_own else []
    pictures = PictureFiles(encounter, file.parent, shared=True)
    for member in party:
        if own := _own_portrait(member, encounter, file, fields):
            member["portrait"] = own
        else:
            member.update(pictures.renamed({"party": member})["party"])
    entries = [_as_filed(member, fields, work) for member in party] if is_own else party
    away = {name_of(member) for member in party if member.get("absent")}
    filed = {name_of(each): each for each in listed(keyed(fields).get("party"))}
    for entry in entries:
        _keep_commander(entry, filed.get(name_of(entry)), away)
    if army:
        _keep_commander(army, keyed(fields).get("army") or game.army(encounter.origin.everybody or encounter), away)
    kept = write_data(amend(fields, {"game": game.name, "party": entries + absent, "army": army}), file, Store())
    pictures.write_copies()
    members = ", ".join(f"{each['name']}{' (absent)' if each.get('absent') else ''}" for each in party)
    if army:
        losses = " and ".join(f"{army[track]} {track}" for track in ("casualties", "panic") if track in army)
        members += f", and their army with {losses}" if losses else ", and their army"
    names = ", ".join(str(keyed(member).get("name")) for member in absent)
    stay = f"Still in it, though not in this fight: {names}. " if absent else ""
    return f"Saved as {name}: {members}. {stay}{kept}".strip()


def _keep_commander(entry: Data, before: object, away: set[str]) -> None:
    """Whoever stood in for an absent commander did so for one night."""
    if isinstance(before, dict) and name_of(commander := keyed(before).get("commander", "")) in away:
        amend(entry, {"commander": commander})


def _as_filed(member: Data, fields: Data, work: Encounter | Battle) -> Data:
    """Who will come next week is the file's to say, not a battle's; and it has done nothing to one who stayed away."""
    filed = next((each for each in listed(keyed(fields).get("party")) if name_of(each) == name_of(member)), None)
    if not isinstance(filed, dict) or not isinstance(work, Battle):
        return member
    if member.get("absent"):
        return amend(dict(filed), work.progress.wear.members.get(member["name"], {}) if work.progress else {})
    return amend(dict(member), {"absent": keyed(filed).get("absent")})


def _own_portrait(member: Data, encounter: Encounter, file: Path, fields: Data) -> object:
    """The party file's name for a member's portrait, unless this fight has given them another file."""
    stated = (each for each in listed(keyed(fields).get("party")) if isinstance(each, dict))
    before = next((keyed(each).get("portrait") for each in stated if name_of(each) == name_of(member)), None)
    now = member.get("portrait", "")
    is_same = encounter.origin.pictures.file_of(now) in (None, (file.parent / str(before)).resolve())
    return before if is_named(now) and is_same else None


def _not_in_the_fight(encounter: Encounter, party: list[Data | str], fields: Data) -> list[Data]:
    """Members who had no part in this fight: they joined since it began, or a slip kept them out."""
    present = {
        *map(name_of, party),
        *encounter.origin.scope.units,
        *(fold(stem_of(unit.name)) for unit in encounter.units),
    }
    return [
        each for each in listed(keyed(fields).get("party")) if isinstance(each, dict) and name_of(each) not in present
    ]


def party_file_for(encounter: Encounter) -> Path:
    """Where to offer to save the party: the file that it came from, and else a name that is nobody's yet."""
    own = party_path(encounter.origin.stated)
    if own and own.suffix.lower() in SUFFIXES:
        return own
    return free(absolute("party.yaml" if encounter.game == games.DEFAULT else f"{encounter.game}-party.yaml"))
