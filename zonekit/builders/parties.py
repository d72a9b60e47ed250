"""Taking a party into an encounter."""

from __future__ import annotations

import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from zonekit import games
from zonekit.builders.arguments import Party
from zonekit.builders.loading import of_another_game
from zonekit.files.paths import PathName
from zonekit.model.editor import Editor, amend
from zonekit.model.encounter import Encounter
from zonekit.model.fields import Data, keyed, listed
from zonekit.model.findings import EncounterError
from zonekit.model.includes import find, read_shared
from zonekit.model.picture_names import named_in, shared_data
from zonekit.model.repairs import without_misfits
from zonekit.model.stated import StatedItem, side_of
from zonekit.model.unit_edits import members_from


def taking_party(encounter: Encounter, party: Party, post: Callable[[Encounter, list[Data]], Encounter]) -> Encounter:
    """`post` puts the members on the map. The encounter goes on naming their file, and so follows them as they grow."""
    if not isinstance(party, str | os.PathLike):
        return post(without_misfits(encounter), members_from(party))
    if encounter.origin.misfits:
        with suppress(EncounterError):  # this may be the very party that they are waiting for
            encounter = encounter.with_party(party)
        encounter = without_misfits(encounter)
    stated, file = encounter.origin.stated, read_shared(find(party), "party")
    members, army = listed(keyed(shared_data(file, stated.folder))["party"]), keyed(file.data).get("army")
    if named_in({"party": members}):
        # Their portraits are their file's, and so are held to its folder, even if the encounter takes a copy.
        encounter = encounter.read(replace(stated, included={**stated.included, str(file.path): file}))
    try:
        ready = post(_with_army(encounter, army) if army else encounter, members)
        named = ready.with_party(party)
    except EncounterError as failure:
        foreign = [*of_another_game([file], games.game_named(encounter.game))]
        raise EncounterError(foreign or _in_file(failure, encounter, party).findings) from None
    return named if named.units == ready.units else ready


def _with_army(encounter: Encounter, army: object) -> Encounter:
    """Before the members are posted, since the enemy's army may be measured against it."""
    editor = Editor(encounter)
    armies = editor.items("armies")
    own = amend({"side": "allies", **keyed(army)}, {"commander": None}) if isinstance(army, dict) else army
    armies[:] = [own, *(each for each in armies if side_of(StatedItem(keyed(each))) != "allies")]
    return editor.result()


def _in_file(failure: EncounterError, encounter: Encounter, party: PathName) -> EncounterError:
    """The failure as the party file's own faults, with their lines, if it has any."""
    try:
        encounter.with_party(party)
    except EncounterError as located:
        if own := [finding for finding in located.findings if finding.file]:
            return EncounterError(own)
    return failure
