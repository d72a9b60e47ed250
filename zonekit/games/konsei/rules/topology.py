"""Zones and links that are added, cut, destroyed or merged in the course of a battle."""

from collections.abc import Iterable
from dataclasses import replace

from zonekit.games.konsei.design.zones import Link, Zone
from zonekit.games.konsei.rules import control, gimmicks, movement
from zonekit.games.konsei.state import ALLIES, NOBODY, SIDES, Place, Placed, Position
from zonekit.games.konsei.terms import HOUSE, rear_of
from zonekit.play.kit.board import Path
from zonekit.play.kit.words import About, Aside


def place_of(stated: Zone) -> Place:
    return Place.of(stated, role=stated.role or "", core=stated.role == "core")


def add_zone(position: Position, stated: Zone, links: Iterable[Link]) -> None:
    if stated.name not in position.terrain.index:
        control.alter(position, position.terrain.changed(position.board.with_place(place_of(stated))))
        place = position.place(-1)
        position.say("event", place, " joins the field.")
        for link in links:
            open_link(position, link, place)
        gimmicks.furnish(position, gimmicks.on_zone(position, len(position.at) - 1, stated))


def open_link(position: Position, link: Link, along_with: Place | None = None) -> None:
    """One that comes `along_with` a new zone is of its wave."""
    first, second = map(position.terrain.number, link.zones)
    if first is None or second is None or first == second:
        return
    new = replace(Path.of(link), zones=(position.zone_name(first), position.zone_name(second)))
    old = next((path for path in position.board.paths if path.joins(*new.zones)), None)
    if old and link.kind == "blocked" and not link.gimmicks:
        cut_link(position, *position.terrain.ends(old))
        return
    if old and old.kind == "blocked" and link.kind == "path":
        new = replace(new, kind=old.opens_as, toward=new.toward or old.toward)
    if earlier := old or along_with:
        new = replace(new, zones=old.zones if old else new.zones, added=earlier.added, revealed=earlier.revealed)
    position.set_board(position.board.with_path(new))
    news = "is blocked" if link.kind == "blocked" else "opens"
    position.say("event", About(new, f"The way between {link.zones[0]} and {link.zones[1]} {news}."))
    gimmicks.furnish(position, gimmicks.on_link(position, link))


def cut_link(position: Position, first: int, second: int) -> None:
    if (path := position.terrain.links.get((first, second))) and path.kind != "blocked":
        position.say("event", About(path, "The way"), gimmicks.between(position.terrain, first, second), " is blocked.")
        position.set_board(position.board.with_path(path.blocked()))


def delete_zone(position: Position, zone: int) -> None:
    """Those in it end up in the neighbour nearest to their own Rear."""
    terrain = position.terrain
    refuges = terrain.near[zone] or tuple(each for each in terrain.inside if each != zone)
    if not terrain.open[zone] or not refuges:
        return
    position.say("event", position.place(zone), " is destroyed.")
    after = terrain.with_paths(terrain.paths_without(zone))
    # Known ways first, so that what joins them does not run through a secret.
    first, *others = sorted(terrain.near[zone], key=lambda far: not position.knows(terrain.links[zone, far])) or [zone]
    for other in others if position.house.deleted_zones_leave_paths else ():
        if after.hops(first)[other] < 0 and (first, other) not in after.links:
            hidden = any(
                part.hidden for part in (terrain.places[zone], terrain.links[zone, first], terrain.links[zone, other])
            )
            path = Path((position.zone_name(first), position.zone_name(other)), hidden=hidden)
            after = after.with_paths([*after.board.paths, path])
            position.say("change", About(path, f"A path through the ruins joins {' and '.join(path.zones)} {HOUSE}."))
    for unit in position.units:
        if unit.zone == zone:
            ways = terrain.toward(zone, terrain.with_role(rear_of(SIDES[unit.side]))) or list(refuges)
            refuge = min(ways, key=lambda way: terrain.places[way].hidden and unit.side == ALLIES)
            if not unit.out:
                position.say("change", unit, " ends up in ", position.place(refuge), f" {HOUSE}.")
            movement.carry(position, unit, refuge)
    _close(position, zone, after.board.paths, [each for each in position.terrain.gimmicks if zone not in each.zones])


def merge(position: Position, zone: int, lost: int) -> None:
    """The merged zone's cap is the smaller of the two, plus 1."""
    terrain, name = position.terrain, position.zone_name(zone)
    if zone == lost:
        return
    position.say("event", position.place(lost), Aside((" becomes part of ", position.place(zone)), " is gone"), ".")
    paths = terrain.paths_without(lost)
    for (end, far), path in terrain.links.items():
        if end == lost and far != zone and (zone, far) not in terrain.links:
            toward = name if path.toward == position.zone_name(lost) else path.toward
            ends, hidden = (name, position.zone_name(far)), path.hidden or terrain.places[lost].hidden
            paths.append(replace(path, zones=ends, toward=toward, hidden=hidden, added=0, revealed=0))
    both = (*terrain.here[zone], *terrain.here[lost])
    caps = {each.id: rule.value for each in both for rule in terrain.rules_of(each) if rule.verb == "cap"}
    narrowest = min(caps, key=lambda each: caps[each], default=None)
    kept: dict[tuple[str, tuple[int, ...]], Placed] = {}
    for each in terrain.gimmicks:
        near, far = (zone if end == lost else end for end in (each.zone, each.other))
        moved = each._replace(zone=near, other=far)
        typed = each.zone == lost and terrain.spec(each).on in ("core", "outside")
        if moved.zone != moved.other and not typed and (each.id not in caps or each.id == narrowest):
            kept.setdefault((each.name, moved.zones), moved._replace(widened=each.widened + (each.id == narrowest)))
    for unit in position.units:
        if unit.zone == lost:
            movement.carry(position, unit, zone)
    _close(position, lost, paths, kept.values(), into=zone)


def _close(position: Position, zone: int, paths: Iterable[Path], left: Iterable[Placed], into: int = NOBODY) -> None:
    position.cores.pop(zone, None)
    terrain = position.terrain.with_paths(paths).changed(gimmicks=left)
    control.alter(position, terrain.with_place(zone, gone=True, core=False, merged_into=into))
