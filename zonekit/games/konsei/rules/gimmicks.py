"""Gimmicks on the map: putting them down, taking them away, and bringing them to light."""

from typing import Any

from zonekit.games.konsei.design.effects import settled
from zonekit.games.konsei.design.gimmicks import Gimmick, Mention
from zonekit.games.konsei.design.zones import Link, Zone
from zonekit.games.konsei.rules import conditions, control
from zonekit.games.konsei.state import ALLIES, ENEMIES, EVERYWHERE, NOBODY, SIDES, Fighter, Placed, Position, Terrain
from zonekit.games.konsei.terms import side_of
from zonekit.play.kit.narration import Brief
from zonekit.play.kit.prose import in_the_plural, names_several, titled
from zonekit.play.kit.words import GM_ONLY, About, Words


def named(gimmick: Placed) -> Words:
    return About(gimmick, titled(gimmick.name))


def located(terrain: Terrain, gimmick: Placed) -> tuple[Words, ...]:
    """ "Fire in the Hall"."""
    if gimmick.zone == EVERYWHERE:
        return named(gimmick), " over the whole field"
    if gimmick.other == NOBODY:
        return named(gimmick), " in ", terrain.places[gimmick.zone]
    return named(gimmick), between(terrain, gimmick.zone, gimmick.other)


def between(terrain: Terrain, first: int, second: int) -> Words:
    return " between ", terrain.places[first], " and ", terrain.places[second]


def announce(position: Position, gimmick: Placed, news: str, result: str = "") -> None:
    """`result` is how it reads after an action that is aimed at the gimmick."""
    if position.log is not None:
        what, told = located(position.terrain, gimmick), _agreeing(gimmick, f" {news}.")
        pronoun = "they" if names_several(gimmick.name) else "it"
        brief = Brief(("The ", what, told), pronoun + _agreeing(gimmick, f" {result or news}"), of=gimmick)
        position.say("change", what, told, brief=brief)


def _agreeing(gimmick: Placed, predicate: str) -> str:
    return in_the_plural(predicate, "") if names_several(gimmick.name) else predicate


def update(position: Position, gimmick: Placed) -> None:
    control.alter(position, position.terrain.with_gimmick(gimmick))


def forward(terrain: Terrain, zone: int) -> list[int]:
    """A zone's links in the order in which a barricade takes them: the engagement link, then toward the other side."""
    foe = "allied" if side_of(terrain.places[zone].role) == "enemies" else "enemy"
    rear = terrain.with_role(f"{foe} rear")
    ways = terrain.toward(zone, terrain.with_role(f"{foe} front") if rear is None else rear)
    links = {far: terrain.links[zone, far] for far in ways}
    return sorted(links, key=lambda far: (links[far].kind != "engagement", links[far].hidden))


def placed_of(position: Position, mention: Mention, zone: int, other: int = NOBODY, **fields: Any) -> Placed:
    spec = position.book.spec(mention.name)
    stated = mention if isinstance(mention, Gimmick) else Gimmick.model_construct(**dict(mention))
    toward, settings = position.terrain.number(stated.toward or ""), conditions.settings_of(stated)
    rounds = stated.rounds if stated.lasting else stated.rounds or spec.rounds
    if not (rounds or stated.lasting or stated.cause or fields.get("cause")):
        rounds = max(0, int(settled(spec, position.book.values(spec.name, settings)).fades))
    hidden = bool(spec.detect) if stated.hidden is None else stated.hidden
    victims = ENEMIES if stated.side == "allies" else ALLIES
    return Placed(
        position.next_serial(),
        stated.name,
        zone,
        other,
        settings=settings,
        side=stated.side or spec.side or ("enemies" if spec.detect else ""),
        unknown_to=victims if hidden else NOBODY,
        until=position.ending(rounds) if rounds else 0,
        round=stated.round or 0,
        times=stated.times or spec.times or 0,
        durability=stated.durability or spec.durability or 0,
        defense=stated.defense or spec.defense or 0,
        cause=stated.cause or "",
        toward=NOBODY if toward is None else toward,
        description=stated.description,
        gm_notes=stated.gm_notes,
    )._replace(**fields)


def brought_by(position: Position, unit: Fighter, mention: Mention) -> Placed:
    """It goes where the unit goes, and is as hidden as that is."""
    secret = {"unknown_to": ALLIES} if unit.hiding and unit.side != ALLIES else {}
    return placed_of(
        position, mention, unit.zone, NOBODY, cause=unit.name, follows=True, side=SIDES[unit.side], **secret
    )


def walled(terrain: Terrain, zone: int, far: int) -> bool:
    return any({*each.zones} == {zone, far} and terrain.spec(each).on == "link" for each in terrain.here[zone])


def obstacle(terrain: Terrain, name: str, zone: int) -> str | None:
    """Why a gimmick cannot be put in a zone."""
    bans = (terrain.bans(tag, zone) for tag in terrain.book.spec(name).tags) if zone != EVERYWHERE else ()
    rule = next((rule for rule in bans if rule), None)
    return f"{titled(name)} cannot take hold in {terrain.places[zone].name}: {rule.name}." if rule else None


def put(position: Position, gimmick: Placed) -> Placed | None:
    """It takes the place of one of the same name there. Returns it as it stands, for its effects to be set off."""
    terrain = position.terrain
    if problem := obstacle(terrain, gimmick.name, gimmick.zone):
        position.say("change", problem, GM_ONLY)
        return None
    gimmick = _on_links(terrain, [gimmick])[-1]
    old = next((each for each in terrain.gimmicks if (each.name, each.zones) == (gimmick.name, gimmick.zones)), None)
    if old and not old.until:
        gimmick = gimmick._replace(until=0, keeper="")
    if position.log is not None:
        _report_new(position, gimmick)
    others = [each for each in terrain.gimmicks if each is not old]
    control.alter(position, terrain.changed(gimmicks=[*others, gimmick]))
    return gimmick


def _report_new(position: Position, gimmick: Placed) -> None:
    name, *where = located(position.terrain, gimmick)
    appears, term = _agreeing(gimmick, " appears"), f" through round {gimmick.until}" if gimmick.until else ""
    words = name, appears, tuple(where), term and f", to last{term}", "."
    brief = Brief(words, f"in place{term}", of=gimmick)
    position.say("change", name, *where, appears, term and f",{term}", ".", brief=brief)


def remove(position: Position, gimmick: Placed, news: str) -> None:
    """If the party was to be rid of it, they learn what it was."""
    if gimmick.id in position.terrain.by_id:
        wanted = (name for goal in position.book.simple_goals if goal.side == ALLIES for name in goal.spec.clear)
        if position.book.answers_to(gimmick.name, wanted):
            reveal(position, gimmick)
        announce(position, gimmick, news)
        control.alter(position, position.terrain.without(gimmick))


def reveal(position: Position, gimmick: Placed, *, spotted: bool = False) -> None:
    now = position.terrain.by_id.get(gimmick.id)
    if now and (now.unknown_to != NOBODY or spotted):
        update(position, now._replace(unknown_to=NOBODY, spotted=now.spotted or spotted))
        if now.unknown_to != NOBODY:
            announce(position, now, f"is revealed to the {SIDES[now.unknown_to]}")


def on_zone(position: Position, zone: int, stated: Zone) -> list[Placed]:
    return [placed_of(position, mention, zone) for mention in (*stated.type, *stated.gimmicks)]


def on_link(position: Position, link: Link) -> list[Placed]:
    ends = link.zones[::-1] if link.covers == link.zones[1] else link.zones
    first, second = (position.terrain.index[end] for end in ends)
    return [placed_of(position, mention, first, second, covers=link.covers is not None) for mention in link.gimmicks]


def furnish(position: Position, gimmicks: list[Placed]) -> None:
    """Put gimmicks down as part of the map, with nothing set off and nothing said."""
    if gimmicks:
        terrain = position.terrain.changed(gimmicks=_on_links(position.terrain, gimmicks))
        for each in gimmicks:
            if "sleeps" in terrain.spec(each).tags:
                terrain = terrain.with_place(each.zone, core=False)
        position.set_terrain(terrain)


def _on_links(terrain: Terrain, new: list[Placed]) -> list[Placed]:
    """The map's gimmicks and the new. One that belongs on a link covers its zone from the first link that is free."""
    gimmicks = list(terrain.gimmicks)
    taken = {frozenset(each.zones) for each in gimmicks if terrain.spec(each).on == "link"}
    for each in new:
        zone = each.zone
        if terrain.spec(each).on == "link" and each.other == NOBODY and zone != EVERYWHERE:
            # Only links that the players know of, or where it stands would give a hidden one away.
            known = terrain if terrain.places[zone].hidden else terrain.seen_by(ALLIES)
            far = next((end for end in forward(known, zone) if frozenset((zone, end)) not in taken), NOBODY)
            each = each._replace(other=far, covers=True)  # noqa: PLW2901
            taken.add(frozenset(each.zones))
        gimmicks.append(each)
    return gimmicks
