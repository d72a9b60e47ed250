"""A position as a Scene."""

from collections.abc import Iterator
from dataclasses import replace

from zonekit.games.freeform.design import Event, Unit
from zonekit.games.freeform.position import Place, Position
from zonekit.model.scene import Card, Mark, Scene, Slot, Token, Track
from zonekit.play.kit.prose import capital, possessive
from zonekit.play.kit.view import View
from zonekit.play.kit.words import GM_ONLY, UnitCalled, Words, ZoneCalled


def event_words(position: Position, event: Event) -> Iterator[Words]:
    for change in event.do:
        holder = position.named().get(change.target or "") or UnitCalled(change.target or "")
        yield from ((unit, " arrives in ", ZoneCalled(unit.zone)) for unit in change.add_unit)
        yield from ((name, " is revealed", GM_ONLY) for name in change.reveal)
        if change.remove_aspect:
            yield holder, f" loses “{change.remove_aspect}”", GM_ONLY  # it may be a hidden one
        if change.add_aspect:
            yield holder, f" gains “{change.add_aspect}”"
        for link in filter(None, (change.cut_link, change.open_link)):
            yield position.way_words(link.zones), " opens" if link is change.open_link else " is blocked"
        yield from ((UnitCalled(name), " leaves the fight") for name in change.remove_unit)


class FreeformView(View[Position, Place, Unit]):
    def card(self, place: Place) -> Card:
        marks = (Mark(name, name, secret=name not in place.aspects) for name in place.aspects + place.hidden_aspects)
        return Card(place.name, marks=tuple(marks), facts={"aspects": [*place.aspects]})

    def units(self) -> tuple[Unit, ...]:
        return self.position.units

    def arrivals(self) -> Iterator[Unit]:
        return (unit for event in self.position.encounter.events for change in event.do for unit in change.add_unit)

    def token(self, unit: Unit) -> Token:
        token = Token(unit.name, unit.side, None, description=unit.description, gm_notes=unit.gm_notes)
        token = replace(token, portrait=self.position.portrait(unit))
        if unit.name in self.position.out or not self.knows(unit):
            return replace(token, out="out" if self.knows(unit) else "out of sight")
        secrets = [("Hidden aspects", ", ".join(unit.hidden_aspects))] if self.gm and unit.hidden_aspects else []
        tracks = tuple(self._tracks(unit))
        stats = tuple((capital(each.label), f"{each.value} of {each.limit} marked") for each in tracks)
        return replace(token, zone=unit.zone, conditions=unit.aspects, stats=(*stats, *secrets), tracks=tracks)

    def changes(self, number: int) -> Iterator[Words]:
        return event_words(self.position, self.position.encounter.events[number])

    def finish(self, scene: Scene) -> Scene:
        position, goals = self.position, self.position.encounter.objectives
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
            goals=tuple(self.stated_goal(each.side, each.text, each) for each in goals),
        )

    def _tracks(self, unit: Unit) -> list[Track]:
        tracks = unit.tracks.items() if self.gm or self.position.is_ours(unit) else ()
        return [Track(name, unit.marked.get(name, 0), boxes, unit.side, unit.name) for name, boxes in tracks]
