"""A map filled in by rolling on a table, zone by zone."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from pydantic import ValidationError

from zonekit import games
from zonekit.builders.arguments import Files, Party, faces_from, seed_from, several
from zonekit.builders.cookbook import mustered, with_homebrew
from zonekit.builders.loading import build
from zonekit.builders.resolve import Source, resolve
from zonekit.files.paths import PathName
from zonekit.model.encounter import Encounter
from zonekit.model.fields import Data, keyed, listed
from zonekit.model.findings import EncounterError
from zonekit.model.includes import find, read_shared
from zonekit.model.map_edits import with_zones
from zonekit.model.reading import explain
from zonekit.model.stated import Stated
from zonekit.model.tables import RollTable
from zonekit.names import suggest, word
from zonekit.play.actions import Refused
from zonekit.play.dice import Dice, read_face

TableSource = PathName | Sequence[object] | Mapping[Any, Any]


def improvise(
    map: Source | None = None,
    *,
    seed: int | None = None,
    rolls: Iterable[int] | str | None = None,
    pin: Iterable[str] | str = (),
    table: TableSource | None = None,
    game: str | None = None,
    party: Party | None = None,
    difficulty: str | None = None,
    include: Files = (),
) -> Encounter:
    """Roll for each zone of a map, but for those in `pin` and those marked `pinned`.

    `rolls` are real dice, one for each of those zones in order. `table` is a list of entries, a homebrew file,
    or the name of a table that the map has or includes.
    Without a map, the game's usual field is rolled and comes ready to play. A map that you give keeps its units,
    unless you also give a `party` or a `difficulty`.
    """
    seed = seed_from(seed)
    if map is None:
        rules = games.game_named(game or games.DEFAULT)
        stated = Stated({**rules.field(seed), "game": rules.name})
    else:
        given = resolve(map)
        rules, stated = games.game_named(given.game), given.origin.stated
        if game and games.game_named(game).name != rules.name:
            raise EncounterError(f'This map is for {rules.title}. Leave "game" out, or give another map.')
    if not rules.table_field:
        raise EncounterError(f"{rules.title} has no table to roll a map on. Start from a recipe or a sketch.")
    if isinstance(table, str | os.PathLike) and os.path.isfile(find(table)):
        stated, table = _with_table_file(stated, table)
    encounter = build(with_homebrew(stated, include))
    chosen = rules.table() if table is None else _table(encounter, table)
    zones, sides = rules.rolled(encounter), len(chosen.by_total)
    pinned = {encounter.zone(name).name for name in several(pin)}
    free = [name for name in zones if name not in pinned and not encounter.zone(name).pinned]
    # A pinned zone uses up its seeded die all the same, so that pinning it changes no other.
    dice = Dice(seed)
    faces = {name: dice.roll(sides) for name in zones} if rolls is None else _faces_by_zone(rolls, free, sides)
    changes = {name: _filled(encounter, name, rules.table_field, chosen.entry(faces[name]).terms) for name in free}
    rolled = with_zones(encounter, {name: {**changes[name], "roll": None if table else faces[name]} for name in free})
    if map is not None and party is None and difficulty is None:
        return rolled
    return mustered(rolled, party, difficulty or "normal", seed)


def handmade(encounter: Encounter, zone: str) -> list[object]:
    """What a zone has, as it is stated, that its roll on the game's table did not give it."""
    game, roll = games.game_named(encounter.game), encounter.zone(zone).roll
    rolled = game.table().entry(roll).terms if roll and roll in game.table().by_total else ()
    items = listed(keyed(encounter.stated("zone", zone)).get(game.table_field))
    return [item for item in items if not isinstance(item, str) or word(item) not in (*rolled, "none")]


def rerolled(encounter: Encounter, zones: Sequence[str], rolls: str | None = None) -> Encounter:
    """The map with these zones rolled again. In a field that holds several things, what was made by hand stays."""
    changed = improvise(encounter, rolls=rolls, pin=[zone.name for zone in encounter.zones if zone.name not in zones])
    field = games.game_named(encounter.game).table_field
    for zone in zones:
        if (own := handmade(encounter, zone)) and not isinstance(getattr(encounter.zone(zone), field), str):
            try:
                changed = changed.with_zone(zone, **{field: own + listed(changed.stated("zone", zone).get(field))})
            except EncounterError:  # the roll gave what it has already
                changed = changed.with_zone(zone, **{field: own, "roll": None})
    return changed


def _filled(encounter: Encounter, zone: str, field: str, entry: Sequence[str]) -> Data:
    items = [item for item in entry if item != "none"]
    takes_one = isinstance(getattr(encounter.zone(zone), field), str)
    return {field: items[0] if takes_one and len(items) == 1 else items or None}


def _faces_by_zone(rolls: Iterable[int] | str, zones: list[str], sides: int) -> dict[str, int]:
    faces = faces_from(rolls)
    if len(faces) != len(zones):
        raise EncounterError(f"Give {len(zones)} rolls, not {len(faces)}: one each for {', '.join(zones)}.")
    try:
        return {zone: read_face(face, sides) for zone, face in zip(zones, faces, strict=True)}
    except Refused as refusal:
        raise EncounterError(str(refusal)) from None


def _with_table_file(stated: Stated, file: PathName) -> tuple[Stated, str]:
    """The file is included, since its table may name its own gimmicks."""
    tables = [keyed(table) for table in listed(keyed(read_shared(find(file), "tables").data).get("tables"))]
    if len(tables) != 1 or not isinstance(tables[0], dict):
        advice = 'List one under "tables:", with a name and entries; of several, include the file and name the table.'
        raise EncounterError(f"{file} does not hold exactly one table. {advice}")
    return with_homebrew(stated, file), str(tables[0].get("name"))


def _table(encounter: Encounter, table: TableSource) -> RollTable:
    if isinstance(table, str | os.PathLike):
        tables = {each.name: each for each in encounter.tables}
        if (name := word(os.fspath(table))) not in tables:
            raise EncounterError(f'There is no table or file "{table}". {suggest(name, tables)}'.strip())
        return tables[name]
    fields = table if isinstance(table, Mapping) and "entries" in table else {"entries": table}
    try:
        return RollTable.of({"name": "table", **fields})
    except ValidationError as invalid:
        raise EncounterError(f"The table cannot be used. {explain(invalid.errors()[0])}") from None
