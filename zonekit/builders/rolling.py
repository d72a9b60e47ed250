"""A map filled in by rolling on a table, zone by zone."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, cast

from pydantic import ValidationError

from zonekit import games
from zonekit.builders.arguments import Files, Party, faces_from, seed_from, several
from zonekit.builders.cookbook import mustered, with_homebrew
from zonekit.builders.loading import build
from zonekit.builders.resolve import Source, resolve
from zonekit.builders.zone_rolls import ZoneRolls, entries_rolled
from zonekit.files.paths import PathName
from zonekit.model import table_edits
from zonekit.model.editor import amend
from zonekit.model.encounter import Encounter
from zonekit.model.fields import keyed, listed
from zonekit.model.findings import EncounterError
from zonekit.model.includes import find, read_shared
from zonekit.model.map_edits import with_zones
from zonekit.model.reading import explain
from zonekit.model.stated import Stated, entries, is_file_name
from zonekit.model.tables import Entry, RollTable, reached_from
from zonekit.model.words import counted
from zonekit.names import suggest, word
from zonekit.play.dice import Dice
from zonekit.play.kit.prose import titled

TableSource = PathName | Sequence[object] | Mapping[Any, Any]
_FURTHER = "Give one roll for each zone; or, after each roll that leads to another table, that table's too."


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

    `rolls` are real dice, one for each of those zones in order. `table` is a list of entries, a table's text, a file
    (text, CSV or homebrew), or the name of a table that the map has or includes.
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
    encounter, table = _with_table(with_homebrew(stated, include), table)
    chosen, zone_rolls = rules.table() if table is None else _table(encounter, table), ZoneRolls(encounter)
    zone_rolls.refuse_slips(chosen)
    pinned = {encounter.zone(name).name for name in several(pin)}
    free = [name for name in rules.rolled(encounter) if name not in pinned and not encounter.zone(name).pinned]
    results = _results(encounter, chosen, free, seed, None if rolls is None else faces_from(rolls))
    # Only a roll on a table that the encounter keeps can be looked up again.
    kept = chosen.name if isinstance(table, str | os.PathLike) else None
    changes = {
        name: {**zone_rolls.filled(name, rows), "roll": total if table is None or kept else None, "table": kept}
        for name, (total, rows) in results.items()
    }
    rolled = with_zones(encounter, changes)
    if map is not None and party is None and difficulty is None:
        return rolled
    return mustered(rolled, party, difficulty or "normal", seed)


def rerolled(
    encounter: Encounter, zones: Sequence[str], rolls: str | None = None, table: str | None = None
) -> Encounter:
    """The map with these zones rolled again. In a field that holds several things, what was made by hand stays."""
    others = [zone.name for zone in encounter.zones if zone.name not in zones]
    before, named = ZoneRolls(encounter), TableName(table) if table else None
    changed, field = improvise(encounter, rolls=rolls, pin=others, table=named), before.game.table_field
    for zone in zones:
        if (own := before.handmade(zone)) and not before.takes_one:
            try:
                changed = changed.with_zone(zone, **{field: own + listed(changed.stated("zone", zone).get(field))})
            except EncounterError:  # the roll gave what it has already
                changed = changed.with_zone(zone, **{field: own, "roll": None, "table": None})
    return changed


class TableName(str):
    """Never taken for a file's."""


def _results(
    encounter: Encounter, table: RollTable, free: list[str], seed: int, typed: list[int] | None
) -> dict[str, tuple[int, list[Entry]]]:
    """For each free zone, its total and the entries that it comes to.

    A roll on a further table is the seed's, unless more rolls were typed than there are zones.
    """
    tables, dice, results = encounter.all_tables(), Dice(seed), {}
    is_all_typed = typed is not None and len(typed) > len(free) and bool(table.tables())
    if typed is not None and len(typed) != len(free) and not is_all_typed:
        raise EncounterError(f"Give {len(free)} rolls, not {len(typed)}: one each for {', '.join(free)}.")
    left = list(typed or ())

    def read(zone: str, on: RollTable) -> int:
        if not left:
            raise EncounterError(
                f"The rolls run out at {zone}, which needs {on.dice.text} on {titled(on.name)}. {_FURTHER}"
            )
        return _total_shown(on, left.pop(0))

    for number, zone in enumerate(games.game_named(encounter.game).rolled(encounter), 1):
        # A pinned zone uses up its dice all the same, and further rolls have their own, so that it changes no other.
        total = _total_rolled(dice, table)
        if zone in free:
            further = partial(read, zone) if is_all_typed else partial(_total_rolled, Dice(seed * 1000 + number))
            total = total if typed is None else read(zone, table)
            results[zone] = total, entries_rolled(tables, table, total, further)
    if left:
        raise EncounterError(f"That is {counted(len(left), 'roll')} too many for {', '.join(free)}. {_FURTHER}")
    return results


def _total_rolled(dice: Dice, table: RollTable) -> int:
    return sum(table.dice.roll(dice)) + table.dice.bonus


def _total_shown(table: RollTable, shown: int) -> int:
    """A d10 has 0 on its highest face, and a d100 has 00."""
    totals = table.dice.totals
    if shown == 0 and totals in (range(1, 11), range(1, 101)):
        return totals[-1]
    if shown not in totals:
        dice = f"A {table.dice.text}" if table.dice.text.startswith("d") else table.dice.text
        raise EncounterError(f"{dice} cannot show {shown}. Give a number from {totals[0]} to {totals[-1]}.")
    return shown


def _with_table(stated: Stated, table: TableSource | None) -> tuple[Encounter, TableSource | None]:
    """The encounter takes in a file or a text, whose table may name other tables and gimmicks, and is then named."""
    if isinstance(table, str) and not is_file_name(table):
        file = table_edits.pasted(table, untitled="table")
        encounter = table_edits.with_pasted(build(stated), file, over=True)
    elif isinstance(table, str | os.PathLike) and not isinstance(table, TableName) and os.path.isfile(find(table)):
        file, data = read_shared(find(table), "tables"), keyed(stated.data)
        if (kept := table_edits.others_than(data.get("tables"), file)) != listed(data.get("tables")):
            stated = replace(stated, data=amend(data, {"tables": kept or None}))  # a copy that an earlier roll took
        encounter = build(with_homebrew(stated, table))
    else:
        return build(stated), table
    names = [word(each.get("name")) for each in entries(file.data, "tables", file)]
    tables = encounter.all_tables()
    if not names or {*names} - {each.name for each in reached_from(tables, {*names[:1]} & {*tables})}:
        advice = 'List one under "tables:", with a name and entries; of several, include the file and name the table.'
        raise EncounterError(f"{file.source} does not hold exactly one table, or one that leads to the rest. {advice}")
    return encounter, TableName(names[0])


def _table(encounter: Encounter, table: TableSource) -> RollTable:
    if isinstance(table, str | os.PathLike):
        tables = encounter.all_tables()
        if (name := word(os.fspath(table))) not in tables:
            raise EncounterError(f'There is no table or file "{table}". {suggest(name, tables)}'.strip())
        return tables[name]
    fields = table if isinstance(table, Mapping) and "entries" in table else {"entries": table}
    try:
        return cast(RollTable, encounter.model_of("tables").of({"name": "table", **fields}, encounter.origin.scope))
    except ValidationError as invalid:
        raise EncounterError(f"The table cannot be used. {explain(invalid.errors()[0])}") from None
