"""Changes to the map: gimmicks that come and go, and secrets that come to light."""

from __future__ import annotations

from typing import Any

from zonekit.games.konsei.design.effects import settled
from zonekit.games.konsei.design.gimmicks import Mention
from zonekit.games.konsei.design.zones import Link, Zone
from zonekit.games.konsei.rules import bearing, domination, happenings
from zonekit.games.konsei.rules.position import Hold, Position
from zonekit.games.konsei.rules.sheets import ALLIES, ENEMIES, NOBODY, SIDES
from zonekit.games.konsei.rules.terrain import EVERYWHERE, Path, Place, Placed, Terrain
from zonekit.games.konsei.words import side_of, titled


def alter(b: Position, **parts: Any) -> None:
    before = b.terrain
    t = b.terrain = before.changed(**parts)
    b.stirred = True
    grown = len(t.places) - len(b.at)
    b.at += [[] for _ in range(grown)]
    b.holds += [Hold()] * grown
    for z in range(len(before.places)):
        if "places" in parts or t.footing[z] != before.footing[z]:
            domination.settle(b, z)


def set_place(b: Position, z: int, **fields: Any) -> None:
    alter(b, places=[place._replace(**fields) if n == z else place for n, place in enumerate(b.terrain.places)])


def set_gimmick(b: Position, gimmick: Placed, **fields: Any) -> None:
    alter(b, gimmicks=[each._replace(**fields) if each.id == gimmick.id else each for each in b.terrain.gimmicks])


def whereabouts(t: Terrain, gimmick: Placed) -> str:
    if gimmick.zone == EVERYWHERE:
        return "over the whole field"
    names = [t.places[z].name for z in gimmick.zones]
    return f"in {names[0]}" if len(names) == 1 else f"between {names[0]} and {names[1]}"


def announce(b: Position, gimmick: Placed, news: str) -> None:
    if b.log is not None:
        secret = gimmick.id not in b.terrain.seen_by(ALLIES).by_id
        b.say("change", f"{titled(gimmick.name)} {whereabouts(b.terrain, gimmick)} {news}.", secret=secret)


def forward(t: Terrain, z: int) -> list[int]:
    """A zone's links in the order in which a barricade takes them: the engagement link, then toward the other side."""
    rear = t.with_role("allied rear" if side_of(t.places[z].role) == "enemies" else "enemy rear")
    if rear is None:
        rear = t.with_role("allied front" if side_of(t.places[z].role) == "enemies" else "enemy front")
    return sorted(t.toward(z, rear), key=lambda n: (t.links[z, n].kind != "engagement", t.links[z, n].hidden))


def placed_of(b: Position, mention: Mention, z: int, other: int = NOBODY, **fields: Any) -> Placed:
    t, spec = b.terrain, b.book.entries[mention.name].spec
    stated_side, hidden = getattr(mention, "side", None), getattr(mention, "hidden", None)
    toward = t.number(getattr(mention, "toward", None) or "")
    rounds, settings = mention.rounds or spec.rounds, bearing.settings_of(mention)
    if getattr(mention, "lasting", False):
        rounds = mention.rounds
    elif not (rounds or getattr(mention, "cause", None) or fields.get("cause")):
        rounds = max(0, settled(spec, b.book.values(spec.name, settings)).fades)
    return Placed(
        b.next_serial(),
        mention.name,
        z,
        other,
        settings=settings,
        side=stated_side or spec.side or ("enemies" if spec.detect else ""),
        unknown_to=(ENEMIES if stated_side == "allies" else ALLIES)
        if hidden or (spec.detect and hidden is None)
        else NOBODY,
        until=b.ending(rounds) if rounds else 0,
        round=getattr(mention, "round", None) or 0,
        times=mention.times or spec.times or 0,
        durability=getattr(mention, "durability", None) or spec.durability or 0,
        cause=getattr(mention, "cause", None) or "",
        toward=NOBODY if toward is None else toward,
        description=getattr(mention, "description", ""),
        gm_notes=getattr(mention, "gm_notes", ""),
    )._replace(**fields)


def walled(t: Terrain, z: int, n: int) -> bool:
    return any({*each.zones} == {z, n} and t.book.entries[each.name].spec.on == "link" for each in t.here[z])


def obstacle(t: Terrain, name: str, z: int) -> str | None:
    """Why a gimmick cannot be put in a zone."""
    bans = (t.bans(tag, z) for tag in t.book.entries[name].spec.tags) if z != EVERYWHERE else ()
    rule = next((rule for rule in bans if rule), None)
    return f"{titled(name)} cannot take hold in {t.places[z].name}: {rule.label}." if rule else None


def add_gimmick(b: Position, gimmick: Placed) -> None:
    """It takes the place of one of the same name there."""
    if problem := obstacle(b.terrain, gimmick.name, gimmick.zone):
        b.say("change", problem, secret=True)
        return
    gimmick = _on_links(b.terrain, [gimmick])[-1]
    old = next((each for each in b.terrain.gimmicks if (each.name, each.zones) == (gimmick.name, gimmick.zones)), None)
    if old and not old.until:
        gimmick = gimmick._replace(until=0, keeper="")
    before, b.terrain = (
        b.terrain,
        b.terrain.changed(gimmicks=[*(g for g in b.terrain.gimmicks if g is not old), gimmick]),
    )
    announce(b, gimmick, f"appears{f', through round {gimmick.until}' if gimmick.until else ''}")
    gimmicks, b.terrain = b.terrain.gimmicks, before
    alter(b, gimmicks=gimmicks)
    happenings.set_off(b, gimmick, "placed")


def remove_gimmick(b: Position, gimmick: Placed, news: str, *, destroyed: bool = False) -> None:
    if gimmick.id in b.terrain.by_id:
        announce(b, gimmick, news)
        blast = happenings.jobs_of(b, gimmick, "destroyed") if destroyed else []
        alter(b, gimmicks=[each for each in b.terrain.gimmicks if each.id != gimmick.id])
        happenings.perform(b, blast)


def reveal_gimmick(b: Position, gimmick: Placed, **fields: Any) -> None:
    now = b.terrain.by_id.get(gimmick.id)
    if now and (now.unknown_to != NOBODY or fields):
        set_gimmick(b, now, unknown_to=NOBODY, **fields)
        if now.unknown_to != NOBODY:
            announce(b, now, f"is revealed to the {SIDES[now.unknown_to]}")


def reveal_zone(b: Position, z: int) -> None:
    if b.terrain.places[z].hidden:
        set_place(b, z, hidden=False, revealed=b.next_serial())
        b.say("event", f"{b.zone_name(z)} is revealed.")


def reveal_link(b: Position, z: int, n: int) -> None:
    """A way, and the zones at its ends."""
    path = b.terrain.links.get((z, n))
    reveal_zone(b, z)
    reveal_zone(b, n)
    if path and path.hidden:
        shown = path._replace(hidden=False, revealed=b.next_serial())
        alter(b, paths=[shown if each == path else each for each in b.terrain.paths])
        b.say("event", f"A hidden way between {b.zone_name(z)} and {b.zone_name(n)} is revealed.")


def place_of(zone: Zone, wave: int = 0) -> Place:
    return Place(
        zone.name,
        zone.role or "",
        core=zone.role == "core",
        hidden=zone.hidden,
        added=wave,
        revealed=wave,
        position=zone.position,
        description=zone.description,
        gm_notes=zone.gm_notes,
    )


def on_zone(b: Position, z: int, zone: Zone) -> list[Placed]:
    return [placed_of(b, mention, z) for mention in (*zone.type, *zone.gimmicks)]


def on_link(b: Position, link: Link) -> list[Placed]:
    first, second = (b.terrain.index[end] for end in (link.zones[::-1] if link.covers == link.zones[1] else link.zones))
    return [placed_of(b, mention, first, second, covers=link.covers is not None) for mention in link.gimmicks]


def furnish(b: Position, gimmicks: list[Placed]) -> None:
    """Put gimmicks down as part of the map, with nothing set off and nothing said."""
    if gimmicks:
        t, entries = b.terrain, b.book.entries
        asleep = {each.zone for each in gimmicks if "sleeps" in entries[each.name].spec.tags}
        places = [place._replace(core=False) if z in asleep else place for z, place in enumerate(t.places)]
        b.terrain = t.changed(places=places, gimmicks=_on_links(t, gimmicks))


def _on_links(t: Terrain, new: list[Placed]) -> list[Placed]:
    """The map's gimmicks and the new. One that belongs on a link covers its zone from the first link that is free."""
    gimmicks = list(t.gimmicks)
    taken = {frozenset(each.zones) for each in gimmicks if t.book.entries[each.name].spec.on == "link"}
    for each in new:
        z = each.zone
        if t.book.entries[each.name].spec.on == "link" and each.other == NOBODY and z != EVERYWHERE:
            # Only links that the players know of, or where it stands would give a hidden one away.
            known = t if t.places[z].hidden else t.seen_by(ALLIES)
            far = next((n for n in forward(known, z) if frozenset((z, n)) not in taken), NOBODY)
            each = each._replace(other=far, covers=True)  # noqa: PLW2901
            taken.add(frozenset(each.zones))
        gimmicks.append(each)
    return gimmicks


def path_of(t: Terrain, link: Link, wave: int = 0) -> Path:
    toward = t.index[link.toward] if link.toward else NOBODY
    return Path(
        t.index[link.zones[0]], t.index[link.zones[1]], link.kind, toward, link.hidden, added=wave, revealed=wave
    )
