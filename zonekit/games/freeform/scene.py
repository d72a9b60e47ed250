"""A position as a Scene."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import cast

from zonekit.games.freeform.design import Change, Objective, Unit
from zonekit.games.freeform.position import Place, Position
from zonekit.model.rolled import Rolled, most, negated
from zonekit.model.scene import Card, Goal, Mark, Scene, Slot, Token, Track
from zonekit.model.tables import Entry
from zonekit.play.kit import clocks
from zonekit.play.kit.events import shared_words
from zonekit.play.kit.prose import capital, possessive
from zonekit.play.kit.view import View
from zonekit.play.kit.words import GM, GM_ONLY, About, UnitCalled, Words, ZoneCalled


def change_words(position: Position, changes: Iterable[Change]) -> Iterator[Words]:
    for change in changes:
        holder = position.named().get(change.target or "") or UnitCalled(change.target or "the target")
        is_zone, many = isinstance(holder, Place), "" if change.count == 1 else f" (× {change.count})"
        for unit in change.add_unit:
            where: Words = (" in ", ZoneCalled(unit.zone)) if unit.zone else (" in " if is_zone else " at ", holder)
            yield About(unit if unit.zone else GM), unit.name, many, " arrives", where
        if change.mark:
            deed = f"clears {negated(change.boxes)}" if most(change.boxes) < 0 else f"marks {change.boxes}"
            yield "everyone in " if is_zone else "", holder, f" {deed} {change.mark}"
        yield from ((name, " is revealed", GM_ONLY) for name in change.reveal)
        if change.remove_aspect:
            yield holder, f" loses “{change.remove_aspect}”", GM_ONLY  # it may be a hidden one
        if change.add_aspect:
            yield holder, f" gains “{change.add_aspect}”"
        for link in filter(None, (change.cut_link, change.open_link)):
            yield position.way_words(link.zones), " opens" if link is change.open_link else " is blocked"
        yield from ((UnitCalled(name), " leaves the fight") for name in change.remove_unit)
        yield from shared_words(change, (" for ", holder) if change.target else "")


def goal_words(goal: Objective) -> str:
    level = f" to {goal.to}" if goal.to is not None else ""
    return goal.text or f"Fill the clock “{goal.clock_name}”{level}"


class FreeformView(View[Position, Place, Unit]):
    def card(self, place: Place) -> Card:
        marks = (Mark(name, name, secret=name not in place.aspects) for name in place.aspects + place.hidden_aspects)
        return Card(place.name, marks=tuple(marks), facts={"aspects": [*place.aspects]})

    def units(self) -> tuple[Unit, ...]:
        return self.position.units

    def arrivals(self) -> Iterable[Unit]:
        return self.position.encounter.arrivals()

    def token(self, unit: Unit) -> Token:
        token = Token(unit.name, unit.side, None, description=unit.description, gm_notes=unit.gm_notes)
        token = replace(token, portrait=self.position.portrait(unit))
        if unit.name in self.position.out or not self.knows(unit):
            return replace(token, out="out" if self.knows(unit) else "out of sight")
        secrets = [("Hidden aspects", ", ".join(unit.hidden_aspects))] if self.gm and unit.hidden_aspects else []
        tracks = tuple(self._tracks(unit))
        stats = tuple((capital(each.label), f"{each.value} of {each.limit} marked") for each in tracks)
        tracks = () if any(isinstance(each.limit, Rolled) for each in tracks) else tracks  # no boxes until it comes
        return replace(token, zone=unit.zone, conditions=unit.aspects, stats=(*stats, *secrets), tracks=tracks)

    def changes(self, number: int) -> Iterator[Words]:
        return change_words(self.position, self.position.encounter.events[number].do)

    def entry_words(self, entry: Entry) -> Iterable[Words]:
        return *entry.words, *change_words(self.position, cast(Iterable[Change], entry.do))

    def tables_in_use(self) -> Iterable[str]:
        return self.position.encounter.all_tables()

    def finish(self, scene: Scene) -> Scene:
        position = self.position
        order = [unit for unit in position.order().values() if self.knows(unit)]
        status = f"{possessive(position.actor)} turn" if position.actor else f"Round {position.round} is over"
        return replace(
            scene,
            status=str(position.outcome or status),
            turn=None if position.outcome else position.actor or None,
            order=tuple(Slot(unit.name, unit.side, unit.initiative, unit.name in position.acted) for unit in order),
            tracks=tuple(track for unit in order for track in self._tracks(unit)),
            interval="Coming up",
            upcoming=tuple(cue.text for cue in scene.events if not cue.done),
            goals=tuple(map(self._goal, position.encounter.objectives)),
        )

    def _goal(self, stated: Objective) -> Goal:
        position, goal = self.position, self.stated_goal(stated.side, goal_words(stated), stated)
        if not stated.clock_name:
            return goal
        met, secret = clocks.is_reached(position, stated), goal.secret or position.clocks[stated.clock_name].hidden
        return replace(goal, progress=clocks.progress(position, stated), met=met, secret=secret)

    def _tracks(self, unit: Unit) -> list[Track]:
        tracks = unit.tracks.items() if self.gm or self.position.is_ours(unit) else ()
        return [Track(name, unit.marked.get(name, 0), boxes, unit.side, unit.name) for name, boxes in tracks]
