"""Changes to the field, whether an event makes them or the GM does."""

from collections.abc import Iterator
from dataclasses import replace

from zonekit.games.l5r.design.events import Change
from zonekit.games.l5r.design.parts import Leader
from zonekit.games.l5r.rules import movement, objectives
from zonekit.games.l5r.rules.losses import add_casualties, add_panic
from zonekit.games.l5r.state import Cohort, Position
from zonekit.games.l5r.terms import CAPTURE, FEATURES, Objective
from zonekit.model.rolled import most, negated
from zonekit.model.words import SIDES
from zonekit.play.kit.board import Path
from zonekit.play.kit.events import Events, shared_words
from zonekit.play.kit.prose import an, capital, joined
from zonekit.play.kit.words import About, LinkCalled, Words, ZoneCalled


class FiveRingsEvents(Events[Position, Change]):
    def happen(self, position: Position, change: Change, cause: Words) -> None:
        if change.add_unit and change.add_unit.name not in position.cohorts:
            add_leader(position, change.add_unit)
        if change.reveal:
            reveal_to_all(position, change.reveal)
        if change.change_zone:
            change_zone(position, change.change_zone, change)
        if change.cut_link:
            set_link(position, change.cut_link, passable=False)
        if change.open_link:
            set_link(position, change.open_link, passable=True)
        if change.side and change.has_losses:
            add_casualties(position, change.side, change.casualties or 0, ("From ", cause, "."))
            add_panic(position, change.side, change.panic or 0, ("From ", cause, "."))

    def is_triggered(self, position: Position, number: int) -> bool:
        trigger = position.encounter.events[number].when
        if trigger is None or not (side := trigger.casualties or trigger.panic):
            return super().is_triggered(position, number)
        army = position.armies[side]
        total, limit = (
            (army.panic, army.stated.discipline) if trigger.panic else (army.casualties, army.stated.strength)
        )
        return total >= (trigger.to if isinstance(trigger.to, int) else limit / 2)


EVENTS = FiveRingsEvents()


def clauses(change: Change) -> Iterator[Words]:
    """What a change will do. A table's entry may not know its zone or its side yet."""
    if leader := change.add_unit:
        yield Cohort.of(leader), f" joins the {leader.side}", (" in ", ZoneCalled(leader.zone)) if leader.zone else ""
    if change.reveal:
        yield ZoneCalled(change.reveal), " is revealed"
    if change.has_terrain:
        yield _terrain_words(change.change_zone, change)
    for ends, passable in ((change.cut_link, False), (change.open_link, True)):
        if ends:
            yield _link_words(ends, passable=passable)
    for amount, what in ((change.casualties, "casualties"), (change.panic, "panic")):
        if amount:
            verb, size = ("remove", negated(amount)) if most(amount) <= 0 else ("take", str(amount))
            who = f"The {change.side} {verb}" if change.side else f"The army {verb}s"
            yield f"{who} {size} {'casualty' if (size, what) == ('1', 'casualties') else what}"
    aim = joined(filter(None, (change.side and f"the {change.side}", change.zone)), ", in ")
    yield from shared_words(change, aim and f" for {aim}")


def _terrain_words(zone: str | None, change: Change) -> Words:
    news = []
    if change.feature:
        news.append("loses its feature" if change.feature == "none" else f"becomes {an(change.feature)}")
    if change.qualities is not None:
        qualities = joined(map(capital, change.qualities))
        news.append(f"is now {qualities}" if qualities else "loses its qualities")
    if fort := change.fortification:
        news.append("loses its fortification" if fort == "none" else f"is now fortified ({capital(fort)})")
    return ZoneCalled(zone) if zone else "The zone", " ", joined(news, ", and ")


def _link_words(ends: tuple[str, str], *, passable: bool) -> Words:
    words = "The way between ", ZoneCalled(ends[0]), " and ", ZoneCalled(ends[1]), " opens" if passable else " is cut"
    return About(LinkCalled(ends), words)


def add_leader(position: Position, leader: Leader) -> None:
    cohort = position.cohorts[leader.name] = Cohort.of(leader)
    position.say("event", cohort, f" joins the {leader.side} in ", position.places[leader.zone], ".")
    take_the_field(position, cohort)
    if leader.fortified and objectives.can_occupy(position, leader.zone):
        objectives.occupy(position, cohort)


def take_the_field(position: Position, cohort: Cohort) -> None:
    if (commander := position.commander(cohort.side)) is None or commander.out:
        position.armies[cohort.side].commander = cohort.name
    movement.arrive(position, cohort)


def reveal_to_all(position: Position, zone: str) -> None:
    for side in SIDES:
        movement.reveal_zone(position, zone, side)


def change_zone(position: Position, zone: str, change: Change) -> None:
    place = position.places[zone]
    if change.feature:
        place = replace(place, feature=change.feature, qualities=FEATURES.get(change.feature, ()))
    if change.qualities is not None:
        place = replace(place, qualities=tuple(dict.fromkeys(change.qualities)))
    place = replace(place, fortification=change.fortification or place.fortification)
    position.set_board(position.board.with_place(place))
    for cohort in position.cohorts.values():
        if cohort.zone == zone:
            cohort.fortified &= place.fortification != "none"
            cohort.came_from = cohort.came_from if "confining" in place.qualities else ""
    for army in position.armies.values():
        if place.fortification == "none" and army.objective == Objective(CAPTURE, zone):
            army.objective = None
    position.say("event", _terrain_words(zone, change), ".")


def set_link(position: Position, ends: tuple[str, str], *, passable: bool) -> None:
    path = position.board.path(*ends)
    if path or passable:
        path = path or Path(ends)
        position.set_board(position.board.with_path(path.opened() if passable else path.blocked()))
        position.say("event", _link_words(ends, passable=passable), ".")
