"""Who is still due: the units that an event or a gimmick is sure to bring."""

from zonekit.games.konsei.design.effects import Change
from zonekit.games.konsei.design.objectives import Event
from zonekit.games.konsei.design.places import PICKED
from zonekit.games.konsei.rules import arrivals, conditions
from zonekit.games.konsei.state import Placed, Position, Rule, Terrain
from zonekit.play.kit import events
from zonekit.play.kit.caches import remembered


def due(position: Position, side: int) -> bool:
    waits = position.house.victory_waits_for_arrivals
    return waits and bool(scheduled(position, side) or sources(position.terrain, side))


def scheduled(position: Position, side: int) -> list[Event]:
    """The events still to come that bring the side fighters. One that waits on a trigger may never happen."""
    rounds = range(position.round + (position.phase != "opening"), position.house.round_limit + 1)
    coming = (event for number, event in enumerate(position.encounter.events) if not events.is_spent(position, number))
    bringing = (event for event in coming if any(_leads_to_fighters(position, change, side) for change in event.do))
    return [event for event in bringing if any(map(event.is_due, rounds))]


@remembered
def sources(terrain: Terrain, side: int) -> list[Placed]:
    """The gimmicks that bring the side fighters every round, such as a crack, and that are not sealed."""
    return [
        gimmick
        for _, rule in (*terrain.timed["lull"], *terrain.timed["round"])
        if (gimmick := terrain.by_id.get(rule.source))
        and _brings(terrain, rule.effect, side, gimmick.side)
        and not _sealed(terrain, gimmick, rule)
    ]


def _sealed(terrain: Terrain, gimmick: Placed, rule: Rule) -> bool:
    return rule.effect.anywhere and all(terrain.bans("emerge", zone) for zone in arrivals.exits(terrain, gimmick))


def _brings(terrain: Terrain, change: Change, side: int, owner: str = "") -> bool:
    if change.chance:
        return False
    sheets = [terrain.book.sheet(unit) for unit in change.add_unit]
    if change.spawn and (not change.zone or change.zone in PICKED or terrain.number(change.zone) is not None):
        sheets += arrivals.spawned_sheets(terrain.book, change.spawn, 1, change.side or owner or "enemies")
    return any(sheet.side == side and sheet.fights for sheet in sheets)


def _leads_to_fighters(position: Position, change: Change, side: int) -> bool:
    """Whether it brings them, or adds a gimmick that will."""
    if _brings(position.terrain, change, side):
        return True
    if change.chance or (mention := change.add_gimmick) is None:
        return False
    owner = mention.side or position.book.spec(mention.name).side or ""
    rules = position.book.rules(mention.name, conditions.settings_of(mention))
    recurring = (rule.effect for rule in rules if {"lull", "round"} & {*rule.effect.when})
    return any(_brings(position.terrain, effect, side, owner) for effect in recurring)
