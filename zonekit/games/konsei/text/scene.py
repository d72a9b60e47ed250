"""A position as a Scene."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Literal, NamedTuple, cast

from zonekit.games.konsei.design.effects import Effect
from zonekit.games.konsei.design.objectives import Event
from zonekit.games.konsei.design.places import RANDOM, ROLLED_FOR
from zonekit.games.konsei.design.tables import Entry
from zonekit.games.konsei.numbers import BREATH, CORE_ENTRY, DISSOLVES_AFTER
from zonekit.games.konsei.rules import cores, count, domination, endings, objectives, pincers
from zonekit.games.konsei.rules.objectives import zones_called
from zonekit.games.konsei.state import (
    ALLIES,
    EVERYWHERE,
    FOE,
    NOBODY,
    SIDES,
    Fighter,
    Goal,
    Place,
    Placed,
    Position,
    Sheet,
)
from zonekit.games.konsei.terms import CREDIT, FREE_ENTRY, ground_of, side_of
from zonekit.games.konsei.text import reminders, tokens
from zonekit.games.konsei.text.glossary import glossary
from zonekit.games.konsei.text.prospects import Cast, Phase, cast_of, prospects
from zonekit.games.konsei.text.rule_text import change_words, cue_words, role_text, rule_text
from zonekit.games.konsei.text.traits import traits_text
from zonekit.model.scene import Card, Mark, Scene, Slot, Token, Way
from zonekit.model.scene import Goal as SceneGoal
from zonekit.model.tables import Entry as BaseEntry
from zonekit.model.words import Audience, Side, counted
from zonekit.play.kit import clocks, events
from zonekit.play.kit.board import Path
from zonekit.play.kit.caches import remembered
from zonekit.play.kit.prose import possessive, sentence, spaced, titled
from zonekit.play.kit.view import View
from zonekit.play.kit.words import UnitCalled, Words, ZoneCalled, figure, for_gm, in_full, spoken

_FRAMES: dict[str, Literal["dashed", "heavy", "plain"]] = {"outside": "dashed", "core": "heavy"}
_HINTS = {
    "allied rear": (0, 0),
    "allied front": (1, 0),
    "front": (1.5, 0),
    "enemy front": (2, 0),
    "enemy rear": (3, 0),
    "allied flank": (0.25, 1),
    "enemy flank": (2.75, 1),
}


def _side(number: int) -> Side | None:
    return None if number == NOBODY else SIDES[number]


_slot = remembered(Slot)


class Reference(NamedTuple):
    """The parts of a Scene that depend on all that the fight can bring."""

    glossary: tuple[Mark, ...]
    checklist: tuple[str, ...] = ()
    reminders: tuple[tuple[str, str], ...] = ()
    arrivals: tuple[Sheet, ...] = ()
    tables: tuple[str, ...] = ()
    rolls_for_a_zone: bool = False
    phases: tuple[tuple[str, Phase], ...] = ()


class KonseiView(View[Position, Place, Fighter]):
    def __init__(self, position: Position, audience: Audience) -> None:
        super().__init__(position, audience)
        self.terrain = position.terrain if self.gm else position.terrain.seen_by(ALLIES)
        self.pincered = {jaw.at for jaw in position.jaws if pincers.caught(position, FOE[jaw.side], jaw.at)}
        # A homebrew rule may name a unit, and reads otherwise once the players have met it.
        may_name = not self.gm and position.encounter.gimmicks
        self.unmet = [unit.name for unit in position.units if not position.met(unit)] if may_name else []
        cast = cast_of(position, gm=self.gm)
        inputs = position.terrain, position.events, position.round, cast, position.numbers, self.unmet
        self.reference = position.latest.reuse((audience, "reference"), inputs, self._reference, cast)

    def _reference(self, cast: Cast) -> Reference:
        position, found = self.position, prospects(self.position, self.terrain, cast, self.read, gm=self.gm)
        if not self.gm:
            return Reference(glossary(found))
        steps, rules = reminders.lull_steps(position, found), reminders.reminders(position, found)
        arrivals, tables = tuple(found.arrivals.values()), tuple(found.tables)
        is_placed = any(each.roll and (each.zone or each.units or isinstance(each, Effect)) for each in found.changes)
        return Reference(
            glossary(found), tuple(steps), tuple(rules), arrivals, tables, is_placed, (*found.phases.items(),)
        )

    def card_inputs(self, place: Place) -> object:
        position, zone = self.position, self.terrain.index[place.name]
        hold = domination.hold_on(position, self.terrain, zone)
        return position.terrain, hold, position.cores.get(zone), zone in self.pincered, position.numbers, self.unmet

    def token_inputs(self, unit: Fighter) -> object:
        position, chief = self.position, self.position.chief_of(unit)
        escort = position.units[unit.escort] if unit.escort != NOBODY else chief
        command = chief.name, chief.out, position.met(chief), escort.name, position.met(escort)
        return unit.values(), position.sees(ALLIES, unit), command, position.board, self.unmet

    def ways_inputs(self) -> object:
        return self.position.terrain, self.unmet

    def units(self) -> list[Fighter]:
        return self.position.units

    def token(self, unit: Fighter) -> Token:
        return tokens.token(self.position, unit, self.gm, self.read)

    def reserves(self) -> list[Token]:
        position, sheets = self.position, self.reference.arrivals
        inputs = sheets, position.numbers
        return position.latest.reuse("reserves", inputs, tokens.reserves, position, sheets, dict(self.reference.phases))

    def when(self, number: int) -> Words:
        return cue_words(self._event(number))

    def _event(self, number: int) -> Event:
        """One that is spent keeps the names of its day."""
        position, event = self.position, self.position.encounter.events[number]
        return event if events.is_spent(position, number) else objectives.with_present_names(position, event)

    def tables_in_use(self) -> Iterable[str]:
        return dict.fromkeys((*super().tables_in_use(), *self.reference.tables))

    def entry_words(self, entry: BaseEntry) -> Iterator[Words]:
        unstated = {"zone": ROLLED_FOR if self.reference.rolls_for_a_zone else RANDOM}
        for change in cast(Entry, entry).changes(self.position.book.scope):
            if isinstance(change, str):
                yield f"“{change}”"
            else:
                is_placed = any(unit.zone == ROLLED_FOR for unit in change.add_unit)
                lacks = change.lacks_a_zone or change.lacks_units or is_placed
                yield change_words(change.model_copy(update=unstated) if lacks else change)

    def changes(self, number: int) -> Iterator[Words]:
        return map(change_words, self._event(number).do)

    def mark(self, gimmick: Placed) -> Mark:
        book = self.position.book
        entry, values = book.entries[gimmick.name], book.values(gimmick.name, gimmick.settings)
        spec = entry.spec
        if gimmick.widened and "cap" in values:
            values["cap"] += gimmick.widened
        facts = {f"{name} {values[name]}": name == "cap" or name in dict(gimmick.settings) for name in spec.settings}
        facts[f"Defense {gimmick.defense}"] = bool(gimmick.defense and gimmick.durability)
        facts[f"{gimmick.durability} left"] = gimmick.durability != (spec.durability or 0) or bool(gimmick.defense)
        facts |= {f"to round {gimmick.until}": gimmick.until > 0, "spotted": gimmick.spotted}
        facts[f"round {gimmick.round}"] = gimmick.round > 0 and self.gm
        label = ", ".join([titled(spec.name.removesuffix(" outside")), *filter(facts.get, facts)])
        ending = f"It ends when {gimmick.cause} falls." if gimmick.cause and "sleeps" not in spec.tags else ""
        notes = self.read(for_gm(spaced(ending, gimmick.gm_notes)))
        if any("owner" in line.effect.except_ and "cross" in line.effect.ban for line in entry.lines):
            notes = spaced(f"It belongs to the {self.terrain.owner(gimmick)}.", notes)
        definition = rule_text(entry, values, self.read)
        rule, secret = spaced(gimmick.description, definition, notes), not self.position.knows(gimmick)
        return Mark(spec.name, label, spec.icon, rule, secret, "" if rule == definition else definition)

    def card(self, place: Place) -> Card:
        position, terrain, zone = self.position, self.terrain, self.terrain.index[place.name]
        hold, ground = domination.hold_on(position, terrain, zone), terrain.ground[zone]
        own = [each for each in terrain.here[zone] if each.zone == zone and (each.other == NOBODY or each.covers)]
        typed = [each for each in own if terrain.spec(each).on in ("core", "outside")]
        put = [each for each in own if each not in typed]
        role = "core" if place.core else place.role
        role = "" if place.absorbed else role
        figures = dict(zip(("allies", "enemies"), hold.figures, strict=True))
        column, row = _HINTS.get(place.role, (None, None))
        return Card(
            place.name,
            role=role,
            rule=role_text(position.book, ground) if ground else "",
            icon=ground_of(role),
            frame=_FRAMES.get(ground, "plain"),
            side=side_of(place.role),
            marks=tuple(map(self.mark, own)),
            figures={} if ground == "outside" else figures,
            control=_side(hold.control),
            blockade=_side(hold.blockade),
            badges=tuple(filter(None, map(self.read, self._badges(place, zone)))),
            entry=self._entry(zone),
            column=column,
            row=row,
            facts={
                "role": role or None,
                "type": [each.name for each in typed],
                "gimmicks": [{"name": each.name, **terrain.spec(each).settings, **dict(each.settings)} for each in put],
                "domination": figures,
                "control": _side(hold.control),
                "blockade": _side(hold.blockade),
            },
        )

    def _badges(self, place: Place, zone: int) -> Iterator[Words]:
        position, hold = self.position, domination.hold_on(self.position, self.terrain, zone)
        if hold.blocker != NOBODY:
            yield "blocker: ", UnitCalled(position.units[hold.blocker].name)
        if zone in position.cores:
            side, lulls = position.cores[zone]
            is_standard = cores.is_standard(self.terrain, zone)
            held = f"{lulls} of {DISSOLVES_AFTER} lulls" if is_standard else counted(lulls, "lull")
            yield f"{SIDES[side]}: {held}"
        if zone in self.pincered:
            yield "pincer"
        if place.absorbed:
            yield f"dissolved by the {place.absorbed}"
        elif zone in self.terrain.cores and not place.core:
            yield "not yet a Core"
        if place.at != NOBODY:
            yield "at ", zones_called(position.zone_name(place.at))

    def _entry(self, zone: int) -> str:
        hold = domination.hold_on(self.position, self.terrain, zone)
        if self.terrain.ground[zone] == "outside":
            return "Only by a special ability."
        if self.terrain.places[zone].core and hold.blockade == NOBODY:
            return f"Courage {CORE_ENTRY}. No check for {traits_text(['squad', *sorted(FREE_ENTRY)])}."
        if hold.control == NOBODY:
            return "Either side may walk in."
        side = FOE[hold.control]
        target = domination.breakthrough_target(self.position, zone, hold, side, None)
        return f"The {SIDES[side]} need Breakthrough {target}."

    def way(self, path: Path) -> Way:
        terrain, ends = self.terrain, self.terrain.ends(path)
        marks = tuple(self.mark(each) for each in terrain.here[ends[0]] if {*each.zones} == {*ends})
        implied = any(terrain.ground[end] == "outside" for end in ends)
        return Way(path.zones, path.kind, marks, path.toward, implied=implied)

    def _hooks(self, scene: Scene) -> Iterator[Way]:
        """An Outside hangs under the first Core, which is where the book draws it."""
        firsts = (each for each in self.terrain.places if each.role == "core" and not each.added and not each.revealed)
        core = next(filter(self.knows, firsts), None)
        for outside in (self.terrain.places[zone] for zone in self.terrain.outsides):
            if core and not any(outside.name in way.zones for way in scene.links):
                secret, wave = core.hidden or outside.hidden, outside.added if self.gm else outside.revealed
                yield Way((core.name, outside.name), "passage", secret=secret, implied=True, wave=wave, late=secret)

    def _expected(self) -> Iterator[object]:
        """What is yet to come, and the players count on: an ally, or whatever an event that they know of brings."""
        position = self.position
        yield from (UnitCalled(unit.name) for unit in position.units if unit.is_captive and unit.side == ALLIES)
        for number, event in enumerate(position.encounter.events):
            is_announced = events.is_public(position, number) and position.read("players", self.when(number))
            for change in event.do:
                if is_announced and change.add_zone and not change.add_zone.hidden:
                    yield ZoneCalled(change.add_zone.name)
                for unit in change.add_unit:
                    in_view = not unit.hidden and position.knows(ZoneCalled(unit.zone))
                    if unit.side == "allies" or (is_announced and in_view):
                        yield UnitCalled(unit.name)

    def _told(self, words: Words) -> str:
        """An objective as the players read it."""
        return spoken(words, lambda subject: self.position.knows(subject) or subject in self._expected()) or ""

    def goal(self, goal: Goal) -> SceneGoal:
        """What the players have not found is left out of it. If that leaves nothing, they are not shown it."""
        position, spec, words = self.position, goal.spec, objectives.words_now(self.position, goal.spec)
        read = in_full if self.gm else self._told
        parts = [part for part in goal.simple() if read(objectives.objective_words(part.spec))]
        progress = []
        for part in parts:
            if part.kind in ("hold", "rite"):
                progress.append(f"{position.progress(part).rounds} of {part.spec.rounds}")
            elif part.kind in ("full", "clock"):
                progress.append(clocks.progress(position, part.spec))
            elif part.spec.survive:
                progress.append(f"{min(position.round - 1, part.spec.survive)} of {part.spec.survive}")
        specs = (part.spec for part in parts)
        named = (name for each in specs for name in (*each.hold, each.reach, each.escape, each.zone))
        task = sentence(read((words, ", or lose") if goal.only_guards else words))
        details = spaced(task, spec.description, spec.gm_notes if self.gm else "")
        text = ": ".join(filter(None, (spec.name, details)))
        # That nothing more is hidden would be news to the players.
        may_tell = self.gm or position.outcome is not None or goal.kind not in ("defeat_all", "clear")
        return SceneGoal(
            spec.side,
            text if spec.name or spec.description else text.removesuffix("."),
            "too late" if objectives.lapsed(position, goal) else ", ".join(progress),
            tuple(name for name in dict.fromkeys(named) if name and self.knows(ZoneCalled(name))),
            met=may_tell and not goal.only_guards and objectives.met(position, goal),
            failed=objectives.failed(position, goal),
            secret=not (position.knows(goal) and (spec.name or spec.description or self._told(words))),
        )

    def order(self) -> list[Slot]:
        """The enemies' Energy is one of their figures, and so is its order."""
        position = self.position
        acting = [unit for unit in position.units if count.full_energy(unit) and self.knows(unit)]
        told = sorted((unit for unit in acting if self.gm or unit.side == ALLIES), key=count.standing)
        if self.gm:
            told.sort(key=lambda unit: (unit.number != position.actor, unit.waiting))
        slots = [_slot(unit.name, SIDES[unit.side], unit.energy, unit.waiting or not unit.energy) for unit in told]
        return slots + [_slot(unit.name, SIDES[unit.side]) for unit in acting if not self.gm and unit.side != ALLIES]

    def status(self) -> tuple[str, str | None]:
        position = self.position
        if position.outcome:
            return self.read(endings.outcome_words(position, position.outcome)), None
        # Who is to act first would tell the players of talks, an ambush, or an enemy's Energy.
        if position.phase == "opening" or not (self.gm or position.begun):
            return "The battle is about to begin", None
        if position.actor == NOBODY or position.phase == "lull":
            return "The lull", None
        actor = position.units[position.actor]
        if not self.knows(actor):
            return "The enemies act", None
        left = f": {min(actor.energy, BREATH - position.spent)} to spend, of {actor.energy} Energy"
        return self.read(f"{possessive(actor.name)} breath", figure(actor, left)), actor.name

    def finish(self, scene: Scene) -> Scene:
        position, (status, turn) = self.position, self.status()
        return replace(
            scene,
            zones=_hinted(scene.zones, position),
            links=(*scene.links, *self._hooks(scene)),
            status=status,
            turn=turn,
            figure="Domination",
            order_title="The count",
            order=tuple(self.order()),
            goals=tuple(map(self.goal, position.book.goals)),
            effects=tuple(self.mark(each) for each in self.terrain.gimmicks if each.zone == EVERYWHERE),
            interval="Lull",
            upcoming=tuple(filter(None, map(self.read, reminders.upcoming(position, self.terrain)))),
            checklist=self.reference.checklist,
            reminders=self.reference.reminders,
            glossary=self.reference.glossary,
            credit=CREDIT,
        )


def _hinted(cards: tuple[Card, ...], position: Position) -> tuple[Card, ...]:
    """Cores go below the line, and an Outside below them, or beside them where no Flank takes that room."""
    roles = {card.name: position.board.named[card.name].role for card in cards}
    first = [card for card in cards if not card.late]
    flanks = any(ground_of(roles[card.name]) == "flank" for card in first)
    hearts = [card.name for card in first if roles[card.name] == "core"]
    if any(not roles[card.name] for card in first) or len(hearts) > 2 - flanks:
        return cards  # the links say more than the roles do
    centre = 1.5 if flanks or any(roles[card.name] in ("enemy rear", "front") for card in first) else 1
    spots = {name: (centre + index - (len(hearts) - 1) / 2, 1.0) for index, name in enumerate(hearts)}
    aside = (len(hearts) + 1) / 2 if hearts else 0.0
    beside = (centre, 2.0) if flanks else (centre + aside, 1.0)
    spots |= {card.name: beside for card in first if roles[card.name] == "outside"}
    located = ((card, spots.get(card.name, (card.column, card.row))) for card in cards)
    return tuple(replace(card, column=column, row=row) for card, (column, row) in located)
