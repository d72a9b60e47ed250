"""The clocks that a side is racing, and what ticks them."""

from typing import NamedTuple

from zonekit.games.konsei.design.effects import Change
from zonekit.games.konsei.state import ALLIES, FOE, HOSTILE, WILD, Book, Filter, Placed, Position, Terrain
from zonekit.play.kit.caches import remembered

JOURNEYS = ("reach", "escape", "free")  # goals that are met by getting somewhere


class Ticker(NamedTuple):
    """A place that ticks a clock round after round."""

    clock: str
    zone: int
    gimmick: Placed | None
    who: Filter | None  # somebody of whom must be there


@remembered
def _feared(book: Book, side: int) -> frozenset[str]:
    """Those that win for the other side; and for the party, any that sets off an event which brings it no help."""
    goals = [part for goal in book.goals if goal.side == FOE[side] for part in goal.simple()]
    for number, trigger in book.triggers.items() if side == ALLIES else ():
        if not any(map(_helps_the_party, book.encounter.events[number].do)):
            goals += trigger.simple()
    own = {part.spec.full or part.spec.clock for goal in book.goals if goal.side == side for part in goal.simple()}
    return frozenset(name for goal in goals if (name := goal.spec.full or goal.spec.clock) and name not in own)


def _helps_the_party(change: Change) -> bool:
    return "allies" in (change.side, change.winner, *(unit.side for unit in change.add_unit))


def _running(position: Position, side: int, names: frozenset[str]) -> list[str]:
    clocks = ((name, clock) for name, clock in position.clocks.items() if name in names and side != WILD)
    return [name for name, clock in clocks if clock.filled < clock.size and (side != ALLIES or not clock.hidden)]


def raced(position: Position, side: int) -> list[str]:
    return _running(position, side, _feared(position.book, side))


def wanted(position: Position, side: int) -> list[str]:
    return _running(position, side, _feared(position.book, FOE[side]))


def is_short_of_time(position: Position, side: int) -> bool:
    """Once a clock is half full. With a way to go, once it has started: beating the foe first would take too long."""
    clocks = [position.clocks[name] for name in raced(position, side)]
    if _has_a_way_to_go(position.book, side):
        return any(clock.filled for clock in clocks)
    return any(clock.filled * 2 >= clock.size for clock in clocks)


@remembered
def _has_a_way_to_go(book: Book, side: int) -> bool:
    """And nobody whom it must stop to beat."""
    own = [part for goal in book.goals if goal.side == side for part in goal.simple()]
    return any(part.kind in JOURNEYS for part in own) and not any(part.spec.prey for part in own)


@remembered
def tickers(terrain: Terrain, side: int) -> list[Ticker]:
    """As far as the side knows: the party has no word of a secret event."""
    found = []
    for zone, rule in (*terrain.timed["lull"], *terrain.timed["round"]):
        if (clock := rule.effect.tick) and rule.effect.by > 0:
            who = rule.who if rule.effect.hinges_on_units else None
            found.append(Ticker(clock, zone, terrain.by_id.get(rule.source), who))
    events = (event for event in terrain.book.encounter.events if event.every and (side != ALLIES or not event.hidden))
    for change in (change for event in events for change in event.do if change.by > 0 and change.hinges_on_units):
        if change.tick and (there := terrain.number(change.zone or "")) is not None:
            found.append(Ticker(change.tick, there, None, Filter.of(change)))
    return found


def keepers(position: Position, terrain: Terrain, side: int) -> set[str]:
    """The foes who keep a clock ticking by standing where they are."""
    running = raced(position, side)
    return {
        unit.name
        for ticker in tickers(terrain, side)
        for unit in (position.at[ticker.zone] if ticker.clock in running else ())
        if unit.side in HOSTILE[side] and ticker.who and ticker.who.admits(unit.loadout.traits)
    }
