"""Rolling on a table in the course of a battle, and which tables a fight can come to roll on."""

from collections.abc import Iterable, Iterator

from zonekit.model import tables
from zonekit.model.encounter import Encounter
from zonekit.model.tables import MOST_ROLLS, Entry, RollTable
from zonekit.play.kit import rolls
from zonekit.play.kit.position import AnyPosition
from zonekit.play.kit.prose import titled
from zonekit.play.kit.words import GM_ONLY


def roll_on(position: AnyPosition, name: str) -> Iterator[Entry]:
    """Yields the entry for the caller to carry out, so that all the rolls that it leads to count toward the limit.

    The roll is behind the screen: the players learn only what comes of it.
    """
    if position.table_rolls >= MOST_ROLLS:
        position.say("note", f"That makes {MOST_ROLLS} rolls from one cause, which is the limit.", GM_ONLY)
        return
    table, is_first = position.encounter.all_tables()[name], not position.table_rolls
    position.table_rolls += 1
    entry = table.entry(rolls.roll(position, None, table.dice, (f" on {titled(name)}", GM_ONLY)))
    if entry.description:
        position.say("event", entry.description)
    elif not entry.words and not entry.do:
        position.say("event", "Nothing comes of it.", GM_ONLY)
    yield entry
    if is_first:
        position.table_rolls = 0


def reached_from(encounter: Encounter, names: Iterable[str]) -> list[RollTable]:
    """These tables, and all that they may lead to."""
    return tables.reached_from(encounter.all_tables(), names)
