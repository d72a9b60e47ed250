"""A freeform battle as it stands, and the changes that actions, events and the GM's commands share."""

import re
from dataclasses import dataclass, replace
from typing import Annotated, Literal

from zonekit.games.freeform.design import Change, Encounter, Unit
from zonekit.names import fold, unused
from zonekit.play.kit import board, codec, events, position
from zonekit.play.kit.narration import Brief
from zonekit.play.kit.prose import names_several
from zonekit.play.kit.words import GM_ONLY, UnitCalled, Words, ZoneCalled, figure

# A unit in play has the fields that a file gives it. It is saved whole, so that it needs no template.
_WHOLE = codec.Via(lambda unit: unit.model_dump(mode="json", exclude={"template"}), Unit.of)


@dataclass(frozen=True, kw_only=True)
class Place(board.Place):
    aspects: tuple[str, ...] = ()
    hidden_aspects: tuple[str, ...] = ()


_PERSON = re.compile(r"^(Mrs?|Ms|Miss|Dr|Sir|Lord|Lady|Captain|Agent|Old)\b|[aio]s$|[lmnrd]es$")


@dataclass(eq=False, kw_only=True)
class Position(position.Position[Place]):
    encounter: Annotated[Encounter, codec.SCRATCH]
    units: tuple[Annotated[Unit, _WHOLE], ...] = ()  # nothing is changed in place, so the kit's `copy` is enough
    actor: str = ""  # nobody, between two rounds
    acted: frozenset[str] = frozenset()  # in this round
    out: frozenset[str] = frozenset()
    met: frozenset[str] = frozenset()  # by the players

    def named(self) -> dict[str, Place | Unit]:
        return {**self.board.named, **{unit.name: unit for unit in self.units}}

    def order(self, *, with_those_out: bool = False) -> dict[str, Unit]:
        ranked = sorted(self.units, key=lambda unit: -unit.initiative)
        return {unit.name: unit for unit in ranked if with_those_out or unit.name not in self.out}

    def tracks(self) -> list[str]:
        return sorted({name for unit in self.units for name in unit.tracks})

    def knows(self, subject: object) -> bool:
        if not isinstance(subject, Unit):
            return super().knows(subject)
        in_sight = subject.side == "allies" or (not subject.hidden and self.board.knows("allies", subject.zone))
        return in_sight and (subject.name in self.met or subject.name not in self.out)

    def is_plural(self, subject: object) -> bool:
        """Nothing says that a unit is a group but its name, so a party member, "Ines" and "Mr Jenkins" are one."""
        unit = self.named().get(subject.name) if isinstance(subject, UnitCalled) else subject
        return (
            isinstance(unit, Unit)
            and not (self.is_ours(unit) or _PERSON.search(unit.name))
            and names_several(unit.name)
        )

    def has_met(self, unit: str) -> bool:
        return unit in self.met

    def look_around(self) -> None:
        """The party finds any zone that one of them stands in, and meets whoever is in sight."""
        for unit in filter(self.is_ours, self.units):
            self.reveal_zone(unit.zone)
        self.met |= {unit.name for unit in self.units if self.knows(unit)}

    def skip_turn(self) -> None:
        self.acted |= {self.actor} - {""}
        self.actor = next((name for name in self.order() if name not in self.acted), "")

    def update(self, unit: Unit, **fields: object) -> Unit:
        changed = unit.model_copy(update=fields)
        self.units = tuple(changed if each.name == unit.name else each for each in self.units)
        return changed

    def move(self, unit: Unit, zone: str, *, by_link: bool = True) -> None:
        self.out -= {unit.name}
        if self.is_ours(unit):
            self.reveal_link(unit.zone if by_link else zone, zone)
        moved = self.update(unit, zone=zone)
        self.say("action", moved, " moves to ", ZoneCalled(zone), ".")
        if self.knows(unit) and not self.knows(moved):
            self.say("action", UnitCalled(unit.name), " is out of the party's sight.")

    def add_unit(self, unit: Unit, zone: str) -> None:
        name = unused(unit.name, {*map(fold, self.named())})
        self.units += (Unit.of(unit.model_dump(exclude={"template"}) | {"name": name, "zone": zone}),)
        self.say("event", self.units[-1], " arrives in ", ZoneCalled(zone), ".")

    def mark(self, unit: Unit, track: str, boxes: int) -> None:
        """Below 0 clears them. It stops at empty and at full."""
        before, most = unit.marked.get(track, 0), unit.tracks[track]
        marked = max(0, min(most, before + boxes))
        self.update(unit, marked=unit.marked | {track: marked})
        deed = f" {'clears' if boxes < 0 else 'marks'} {abs(marked - before)} {track}"
        brief = Brief((unit, deed, figure(unit, f" ({marked} of {most})"), "."))
        self.say("harm", unit, deed, figure(unit, f": {marked} of {most} marked"), ".", brief=brief)

    def remove_unit(self, unit: Unit) -> None:
        self.out |= {unit.name}
        self.say("event", unit, " is out of the fight.")
        if unit.name == self.actor:
            self.skip_turn()

    def reveal(self, name: str) -> None:
        if name in self.board.named:
            self.reveal_zone(name)
        elif (unit := self.order().get(name)) and unit.hidden:
            self.say("event", self.update(unit, hidden=False), " is revealed, in ", ZoneCalled(unit.zone), ".")

    def set_aspect(self, target: str, aspect: str, how: Literal["shown", "hidden", "gone"]) -> None:
        holder = self.named()[target]
        shown = tuple(each for each in holder.aspects if fold(each) != fold(aspect))
        hidden = tuple(each for each in holder.hidden_aspects if fold(each) != fold(aspect))
        is_secret = how == "hidden" or (how == "gone" and shown == holder.aspects)
        shown += (aspect,) if how == "shown" else ()
        hidden += (aspect,) if how == "hidden" else ()
        if isinstance(holder, Place):
            self.set_board(self.board.with_place(replace(holder, aspects=shown, hidden_aspects=hidden)))
        else:
            self.update(holder, aspects=shown, hidden_aspects=hidden)
        self.say("change", holder, " loses" if how == "gone" else " has", f" “{aspect}”.", GM_ONLY if is_secret else "")


class Changes(events.Events[Position, Change]):
    def happen(self, position: Position, change: Change, cause: Words) -> None:
        """A change to a unit that has not come yet does nothing."""
        target = position.named().get(change.target or "")
        for arrival in change.add_unit * change.count:
            if zone := arrival.zone or (target.zone if isinstance(target, Unit) else target and target.name):
                position.add_unit(arrival, zone)
        for unit in position.order().values() if change.mark else ():
            if change.target in (unit.name, unit.zone) and (track := unit.track(change.mark or "")):
                position.mark(unit, track, change.boxes)
        for name in change.reveal:
            position.reveal(name)
        if change.remove_aspect and change.target in position.named():
            position.set_aspect(change.target, change.remove_aspect, "gone")
        if change.add_aspect and change.target in position.named():
            position.set_aspect(change.target, change.add_aspect, "shown")
        for link in filter(None, (change.cut_link, change.open_link)):
            position.set_link(link.zones, is_open=link is change.open_link)
        for unit in (each for each in position.order().values() if each.name in change.remove_unit):
            position.remove_unit(unit)

    def is_triggered(self, position: Position, number: int) -> bool:
        trigger = position.encounter.events[number].when
        if not trigger or not trigger.wounded:
            return super().is_triggered(position, number)
        if not (unit := position.order().get(trigger.wounded)) or not (track := trigger.track_of(unit)):
            return False
        boxes = unit.tracks[track]
        return boxes - unit.marked.get(track, 0) <= (trigger.to if isinstance(trigger.to, int) else boxes / 2)
