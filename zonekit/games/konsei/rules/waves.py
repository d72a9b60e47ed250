"""Who is still due: the units that an event or a gimmick is sure to bring."""

from __future__ import annotations

from zonekit.games.konsei.design.effects import Change
from zonekit.games.konsei.design.objectives import Event
from zonekit.games.konsei.rules import arrivals, bearing, events
from zonekit.games.konsei.rules.entries import Rule
from zonekit.games.konsei.rules.position import Position
from zonekit.games.konsei.rules.terrain import Placed, Terrain


def due(b: Position, side: int) -> bool:
    return b.house.victory_waits_for_arrivals and bool(scheduled(b, side) or sources(b, b.terrain, side))


def scheduled(b: Position, side: int) -> list[Event]:
    """The events still to come that bring the side fighters. One that waits on a trigger may never happen."""
    rounds = range(b.round + (b.phase != "opening"), b.house.round_limit + 1)
    return [
        event
        for number, event in enumerate(b.book.encounter.events)
        if not events.spent(b, number, event)
        and any(_brings(b, change, side) or _opens_a_source(b, change, side) for change in event.do)
        and any(events.due(event, round) for round in rounds)
    ]


def sources(b: Position, t: Terrain, side: int) -> list[Placed]:
    """The gimmicks that bring the side fighters every round, such as a crack, and that are not sealed."""
    return [
        gimmick
        for _, rule in (*t.timed["lull"], *t.timed["round"])
        if (gimmick := t.by_id.get(rule.source))
        and _brings(b, rule.effect, side, gimmick.side)
        and not _sealed(t, gimmick, rule)
    ]


def _sealed(t: Terrain, gimmick: Placed, rule: Rule) -> bool:
    return rule.effect.anywhere and all(t.bans("emerge", z) for z in arrivals.exits(t, gimmick))


def _brings(b: Position, change: Change, side: int, owner: str = "") -> bool:
    if change.chance:
        return False
    sheets = [b.book.sheet(unit) for unit in change.add_unit]
    if change.spawn and (not change.zone or b.terrain.number(change.zone) is not None):
        sheets += arrivals.brood(b.book, change.spawn, 1, owner or "enemies")
    return any(sheet.side == side and sheet.fights for sheet in sheets)


def _opens_a_source(b: Position, change: Change, side: int) -> bool:
    if change.chance or (mention := change.add_gimmick) is None:
        return False
    owner = mention.side or b.book.entries[mention.name].spec.side or ""
    rules = b.book.rules(mention.name, bearing.settings_of(mention))
    return any({"lull", "round"} & {*rule.effect.when} and _brings(b, rule.effect, side, owner) for rule in rules)
