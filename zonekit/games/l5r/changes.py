"""Changes to the field, whether an event makes them or the GM does."""

from __future__ import annotations

from zonekit.games.l5r import movement, objectives
from zonekit.games.l5r.events import Effect
from zonekit.games.l5r.ground import Path, Place
from zonekit.games.l5r.losses import add_casualties, add_panic
from zonekit.games.l5r.parts import Leader
from zonekit.games.l5r.position import Cohort, Host, Position
from zonekit.games.l5r.terms import CAPTURE, FEATURES, Aim
from zonekit.model.words import SIDES
from zonekit.play.table import Table


def happen(at: Position, table: Table, effect: Effect, cause: str) -> None:
    if effect.add_unit and effect.add_unit.name not in at.cohorts:
        add_leader(at, table, effect.add_unit)
    if effect.reveal:
        reveal(at, table, at.ground.places[effect.reveal])
    if effect.change_zone:
        change_zone(at, table, effect.change_zone, effect)
    if effect.cut_link:
        set_link(at, table, effect.cut_link, passable=False)
    if effect.open_link:
        set_link(at, table, effect.open_link, passable=True)
    if effect.side:
        add_casualties(at, table, effect.side, effect.casualties or 0, cause)
        add_panic(at, table, effect.side, effect.panic or 0, cause)


def describe(effect: Effect) -> str:
    parts = []
    if leader := effect.add_unit:
        parts.append(f"{leader.name} joins the {leader.side} in {leader.zone}.")
    if effect.reveal:
        parts.append(f"{effect.reveal} is revealed.")
    if effect.change_zone:
        parts.append(f"{effect.change_zone} changes: {_terrain(effect)}.")
    for ends, how in ((effect.cut_link, "is cut"), (effect.open_link, "opens")):
        if ends:
            parts.append(f"The way between {ends[0]} and {ends[1]} {how}.")
    for amount, what in ((effect.casualties, "casualties"), (effect.panic, "panic")):
        if amount:
            parts.append(f"The {effect.side} {'take' if amount > 0 else 'remove'} {abs(amount)} {what}.")
    return " ".join(parts)


def _terrain(effect: Effect) -> str:
    qualities = None if effect.qualities is None else ", ".join(effect.qualities) or "none"
    stated = {"feature": effect.feature, "qualities": qualities, "fortification": effect.fortification}
    return "; ".join(f"{name} {value}" for name, value in stated.items() if value)


def add_leader(at: Position, table: Table, leader: Leader) -> None:
    cohort = Cohort.of(leader)
    cohort.fortified = False
    at.cohorts[leader.name] = cohort
    take_vacant_command(at, cohort)
    at.say(table, "event", f"{leader.name} joins the {leader.side} in {leader.zone}.", about=cohort)
    movement.arrive(at, table, cohort)
    if leader.fortified and at.ground.places[leader.zone].fortification != "none" and not at.occupant(leader.zone):
        objectives.occupy(at, table, cohort)


def take_vacant_command(at: Position, cohort: Cohort) -> None:
    if (commander := at.commander(cohort.side)) is None or commander.out:
        at.hosts[cohort.side].commander = cohort.name


def secrets(at: Position) -> dict[str, Place | Path | Cohort | Host]:
    """Whatever is still unknown to a side, by a label."""
    found: dict[str, Place | Path | Cohort | Host] = {
        name: place for name, place in at.ground.places.items() if place.concealed_from
    }
    found |= {" -- ".join(path.zones): path for path in at.ground.paths.values() if path.hidden}
    for name, cohort in at.cohorts.items():
        if cohort.hidden and not cohort.out:
            found[f"{name} (leader)" if name in found else name] = cohort
    if not at.hosts["enemies"].known:
        found["The enemy army's figures and objectives"] = at.hosts["enemies"]
    return found


def reveal(at: Position, table: Table, secret: Place | Path | Cohort | Host) -> None:
    if isinstance(secret, Place):
        for side in SIDES:
            movement.reveal_zone(at, table, secret.name, side)
    elif isinstance(secret, Path):
        movement.reveal_path(at, table, *secret.zones)
    elif isinstance(secret, Cohort):
        movement.expose(at, table, secret)
    else:
        secret.known, army = True, secret.army
        at.say(table, "event", f"{army.title}: strength {army.strength}, discipline {army.discipline}.")


def add_zone(at: Position, table: Table, place: Place, neighbours: list[str]) -> None:
    added, found = at.ground.next_wave("added"), at.ground.next_wave("found")
    at.ground = at.ground.with_place(place._replace(added=added, found=found))
    for zone in neighbours:
        at.ground = at.ground.with_path(Path((zone, place.name), added=added, found=found))
    at.say(table, "event", f"{place.name} is added to the map.")


def change_zone(at: Position, table: Table, zone: str, effect: Effect) -> None:
    place = at.ground.places[zone]
    if effect.feature:
        place = place._replace(feature=effect.feature, qualities=FEATURES.get(effect.feature, ()))
    if effect.qualities is not None:
        place = place._replace(qualities=tuple(dict.fromkeys(effect.qualities)))
    place = place._replace(fortification=effect.fortification or place.fortification)
    at.ground = at.ground.with_place(place)
    for cohort in at.cohorts.values():
        if cohort.zone == zone:
            cohort.fortified &= place.fortification != "none"
            cohort.came_from = cohort.came_from if "confining" in place.qualities else ""
    for host in at.hosts.values():
        if place.fortification == "none" and host.aim == Aim(CAPTURE, zone):
            host.aim = None
    at.say(table, "event", f"{zone} changes: {_terrain(effect)}.", told=at.ground.knows("allies", zone))


def set_link(at: Position, table: Table, ends: tuple[str, str], *, passable: bool) -> None:
    ground = at.ground
    path = ground.paths.get(frozenset(ends))
    if path is None and not passable:
        return
    if path is None:
        path = Path(ends, added=ground.next_wave("added"))
        path = path._replace(found=ground.next_wave("found")) if ground.knows_path("allies", path) else path
    if passable and path.kind == "blocked":
        path = path._replace(kind=path.opens_as, opens_as="path")
    elif not passable and path.kind != "blocked":
        path = path._replace(kind="blocked", opens_as=path.kind)
    at.ground = ground.with_path(path)
    text = f"The way between {ends[0]} and {ends[1]} {'opens' if passable else 'is cut'}."
    at.say(table, "event", text, told=ground.knows_path("allies", path))
