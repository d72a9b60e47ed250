"""Taking a party into an encounter."""

from __future__ import annotations

import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from pydantic import TypeAdapter

from zonekit import games
from zonekit.builders.arguments import Party
from zonekit.builders.loading import of_another_game
from zonekit.files.paths import PathName
from zonekit.model.editor import Editor, amend, name_of, plain
from zonekit.model.encounter import Encounter
from zonekit.model.fields import Data, Flag, keyed, listed
from zonekit.model.findings import EncounterError
from zonekit.model.includes import find, read_shared
from zonekit.model.picture_names import named_in, shared_data
from zonekit.model.repairs import without_misfits
from zonekit.model.stated import StatedItem, side_of
from zonekit.model.unit_edits import Party as PartyList
from zonekit.model.unit_edits import free_name, members_from

Post = Callable[[Encounter, list[Data]], Encounter]
_STAND_IN = " (absent)"
_YES = TypeAdapter(Flag)


def reusable(party: Party | None) -> Party | None:
    """For going through more than once, which an iterator cannot be."""
    return party if party is None or isinstance(party, str | os.PathLike | list) else members_from(party)


def taking_party(encounter: Encounter, party: Party, post: Post) -> Encounter:
    """`post` puts the members on the map. The encounter goes on naming their file, and so follows them as they grow."""
    if not isinstance(party, str | os.PathLike):
        army = party.army if isinstance(party, PartyList) else None
        return _posted(without_misfits(encounter), members_from(party), army, post)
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
        ready = _posted(encounter, members, army, post)
        named = ready.with_party(party)
    except EncounterError as failure:
        foreign = [*of_another_game([file], games.game_named(encounter.game))]
        raise EncounterError(foreign or _in_file(failure, encounter, party).findings) from None
    return named if named.units == ready.units else ready


def _posted(encounter: Encounter, members: list[Data], army: object, post: Post) -> Encounter:
    """A game posts only those who are here, and sizes the enemy to them. Meanwhile the absent wait among the units."""
    encounter = _with_army(encounter, army) if army else encounter
    if not encounter.absent and not any(map(_is_absent, members)):
        return post(encounter, members)
    old = {name_of(member) for member in encounter.stated("party")}
    amendments = {name_of(unit): keyed(unit) for unit in listed(encounter.stated("units")) if name_of(unit) in old}
    whole = [keyed(each) | amendments.get(name_of(each), {}) for each in members if isinstance(each, dict)]
    away = {name_of(each): {"side": "allies", **each} for each in whole if _is_absent(each)}
    here = [amend(plain(each), {"absent": None}) for each in members if name_of(each) not in away]
    if not here:
        raise EncounterError("Everybody in the party is absent. Take `absent` off at least one of them.")
    for foe in [unit.name for unit in encounter.units if unit.side != "allies" and name_of(unit.name) in away]:
        encounter = encounter.with_unit(foe, name=free_name(encounter, foe))  # or the two would count as one
    ready = post(_waiting(encounter, away, stand_ins=True), here)
    if any(unit.name.endswith(_STAND_IN) for unit in ready.units):  # this game keeps allies who are in no party
        ready = post(_waiting(encounter, away, stand_ins=False), here)
    editor = Editor(ready)
    units = {name_of(unit): unit for unit in editor.items("units")}
    start = keyed(units.get(name_of(here[0]), {})).get("zone")
    for name, member in away.items():
        units[name] = amend({"name": member["name"]}, {"zone": member.get("zone", start), **amendments.get(name, {})})
    for member in filter(_is_absent, members):
        if (name := name_of(member)) not in away:  # this fight has them here, whatever the party says
            amend(units.setdefault(name, {"name": keyed(member)["name"]}), {"absent": False})
    editor.items("units")[:] = [unit for name, unit in units.items() if name not in away or len(unit) > 1]
    amend(editor.data, {"party": members})
    return editor.result()


def _waiting(encounter: Encounter, away: dict[str, Data], *, stand_ins: bool) -> Encounter:
    """A stand-in keeps the old party at its full size, against which a game may measure the new one."""

    def present(entry: Data) -> Data:
        name = away[name_of(entry)]["name"] + _STAND_IN if name_of(entry) in away else keyed(entry).get("name")
        return amend(entry, {"name": name, "absent": None})

    editor = Editor(encounter)
    old = {name_of(member) for member in editor.party()}
    editor.copy_party(list(map(present, editor.party())))
    units = []
    for unit in editor.items("units"):
        is_away = name_of(unit) in away and side_of(StatedItem(keyed(unit))) in ("", "allies")
        if not is_away:
            units.append(present(unit) if name_of(unit) in old else unit)
        elif stand_ins or name_of(unit) in old:
            units.append(present(unit))
    editor.items("units")[:] = [*units, *away.values()]
    return editor.result()


def _is_absent(member: object) -> bool:
    with suppress(ValueError):  # reading the encounter says what is wrong
        return isinstance(member, dict) and _YES.validate_python(keyed(member).get("absent", False))
    return False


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
