"""Zones and links that are added, cut, destroyed or merged in the course of a battle."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from zonekit.games.konsei.design.zones import Link, Zone
from zonekit.games.konsei.rules import alterations, travel
from zonekit.games.konsei.rules.position import HOUSE, Position
from zonekit.games.konsei.rules.sheets import ALLIES, SIDES
from zonekit.games.konsei.rules.terrain import Path, Placed
from zonekit.games.konsei.words import rear_of


def add_zone(b: Position, zone: Zone, links: Iterable[Link]) -> None:
    if zone.name not in b.terrain.index:
        wave = b.next_serial()
        alterations.alter(b, places=[*b.terrain.places, alterations.place_of(zone, wave)])
        z = len(b.at) - 1
        b.say("event", f"{zone.name} joins the field.", zones=[z])
        for link in links:
            open_link(b, link, wave)
        alterations.furnish(b, alterations.on_zone(b, z, zone))


def open_link(b: Position, link: Link, wave: int = 0) -> None:
    t = b.terrain
    ends = [t.number(name) for name in link.zones]
    if ends[0] is None or ends[1] is None or ends[0] == ends[1]:
        return
    old = next((path for path in t.paths if {path.a, path.b} == {*ends}), None)
    new = alterations.path_of(t, link, wave or b.next_serial())._replace(a=ends[0], b=ends[1])
    if old and link.kind == "blocked" and not link.gimmicks:
        cut_link(b, old.a, old.b)
        return
    if old and old.kind == "blocked" and link.kind == "path":
        new = new._replace(kind=old.opens_as, toward=new.toward if link.toward else old.toward)
    if old:
        new = new._replace(a=old.a, b=old.b, added=old.added, revealed=new.revealed if old.hidden else old.revealed)
    alterations.alter(b, paths=[new if path is old else path for path in t.paths] + ([] if old else [new]))
    news = "is blocked" if link.kind == "blocked" else "opens"
    b.say("event", f"The way between {link.zones[0]} and {link.zones[1]} {news}.", zones=new[:2], secret=link.hidden)
    alterations.furnish(b, alterations.on_link(b, link))


def cut_link(b: Position, z: int, n: int) -> None:
    if (path := b.terrain.links.get((z, n))) and path.kind != "blocked":
        b.say(
            "event",
            f"The way between {b.zone_name(z)} and {b.zone_name(n)} is blocked.",
            zones=(z, n),
            secret=path.hidden,
        )
        blocked = path._replace(kind="blocked", opens_as=path.kind)
        alterations.alter(b, paths=[blocked if each == path else each for each in b.terrain.paths])


def delete_zone(b: Position, z: int) -> None:
    """Those in it end up in the neighbour nearest to their own Rear."""
    t = b.terrain
    refuges = t.near[z] or tuple(n for n in t.inside if n != z)
    if not t.open[z] or not refuges:
        return
    b.say("event", f"{b.zone_name(z)} is destroyed.", zones=[z])
    after = t.changed(paths=[path._replace(gone=True) if z in path[:2] else path for path in t.paths])
    for n in t.near[z][1:] if b.house.deleted_zones_leave_paths else ():
        if after.hops(t.near[z][0])[n] < 0 and (t.near[z][0], n) not in after.links:
            wave, secret = b.next_serial(), t.links[z, n].hidden or t.links[z, t.near[z][0]].hidden
            after = after.changed(paths=[*after.paths, Path(t.near[z][0], n, hidden=secret, added=wave, revealed=wave)])
            text = f"A path through the ruins joins {b.zone_name(t.near[z][0])} and {b.zone_name(n)} {HOUSE}."
            b.say("change", text, zones=(t.near[z][0], n), secret=secret)
    for unit in b.units:
        if unit.zone == z:
            ways = t.toward(z, t.with_role(rear_of(SIDES[unit.side]))) or list(refuges)
            refuge = min(ways, key=lambda n: t.places[n].hidden and unit.side == ALLIES)
            if not unit.out:
                b.say("change", f"{unit.name} ends up in {b.zone_name(refuge)} {HOUSE}.", unit, zones=[refuge])
            travel.carry(b, unit, refuge)
    _close(b, z, after.paths, [each for each in b.terrain.gimmicks if z not in each.zones])


def merge(b: Position, z: int, lost: int) -> None:
    """The merged zone's cap is the smaller of the two, plus 1."""
    t = b.terrain
    if z == lost:
        return
    b.say("event", f"{b.zone_name(lost)} becomes part of {b.zone_name(z)}.", zones=(z, lost))
    paths, wave = [path._replace(gone=True) if lost in path[:2] else path for path in t.paths], b.next_serial()
    for (end, n), path in t.links.items():
        if end == lost and n != z and (z, n) not in t.links:
            toward = z if path.toward == lost else path.toward
            paths.append(path._replace(a=z, b=n, toward=toward, added=wave, revealed=wave))
    caps = {
        each.id: rule.value for n in (z, lost) for each in t.here[n] for rule in t.rules_of(each) if rule.verb == "cap"
    }
    narrowest = min(caps, key=lambda each: caps[each], default=None)
    gimmicks: dict[Any, Placed] = {}
    for each in t.gimmicks:
        moved = each._replace(zone=z if each.zone == lost else each.zone, other=z if each.other == lost else each.other)
        typed = each.zone == lost and t.book.entries[each.name].spec.on in ("core", "outside")
        if moved.zone != moved.other and not typed and (each.id not in caps or each.id == narrowest):
            gimmicks.setdefault((each.name, moved.zones), moved._replace(widened=each.widened + (each.id == narrowest)))
    for unit in b.units:
        if unit.zone == lost:
            travel.carry(b, unit, z)
    _close(b, lost, paths, gimmicks.values(), merged=z)


def _close(b: Position, z: int, paths: Iterable[Path], gimmicks: Iterable[Placed], **fields: Any) -> None:
    b.cores.pop(z, None)
    places = [
        place._replace(gone=True, core=False, **fields) if n == z else place for n, place in enumerate(b.terrain.places)
    ]
    alterations.alter(b, places=places, paths=paths, gimmicks=gimmicks)
