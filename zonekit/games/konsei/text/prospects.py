"""All that a fight has or can yet bring, followed through events, gimmicks, powers and what those bring in turn."""

from collections.abc import Callable, Iterator
from typing import NamedTuple, cast

from zonekit.games.konsei.design.effects import Change, Method, settled
from zonekit.games.konsei.design.gimmicks import Gimmick, Mention
from zonekit.games.konsei.design.tables import Entry
from zonekit.games.konsei.rules import arrivals, conditions, objectives
from zonekit.games.konsei.state import ALLIES, HOSTILE, Book, CatalogEntry, Filter, Position, Settings, Sheet, Terrain
from zonekit.games.konsei.terms import ground_of, weapon_traits
from zonekit.games.konsei.text.rule_text import change_words
from zonekit.play.kit import events
from zonekit.play.kit.caches import remembered
from zonekit.play.kit.prose import titled
from zonekit.play.kit.words import Words


class Use(NamedTuple):
    """A catalog entry, with the settings that the fight gives it."""

    name: str
    settings: Settings = ()


class Phase(NamedTuple):
    """An arrival that is what another unit becomes."""

    of: str
    is_fresh: bool


@remembered
def placeable(book: Book, sheet: Sheet) -> list[tuple[CatalogEntry, Method]]:
    """What a unit can place, and the stances that it can take, each with the first way that is open to it."""
    own, found = sheet.traits | weapon_traits(sheet.spec.weapon), []
    learnt = {talent.name for talent in sheet.spec.talents}
    for entry in book.on("zone", "link", "stance") if sheet.fights else ():
        traits = own | {"taught"} if entry.spec.name in learnt else own
        found += [(entry, way) for way in entry.spec.placement if Filter.of(way).admits(traits)][:1]
    return found


class Prospects:
    """For the players it follows only what they are told: `read` gives their words."""

    def __init__(self, book: Book, read: Callable[[Words], str], *, gm: bool) -> None:
        self.book, self.read, self.gm = book, read, gm
        self.uses: dict[Use, None] = {}
        self.sheets: dict[Sheet, None] = {}
        self.arrivals: dict[str, Sheet] = {}
        self.timed: set[str] = set()  # the entries that run out at a lull
        self.delayed: set[str] = set()  # those that are set off at one
        self.grounds: set[str] = set()  # the roles of zones that are yet to come
        self.tables: dict[str, None] = {}  # that it rolls on
        self.changes: list[Change] = []
        self.phases: dict[str, Phase] = {}  # by the name among the arrivals

    def entries(self) -> list[CatalogEntry]:
        return [self.book.entries[name] for name in dict.fromkeys(use.name for use in self.uses)]

    def has_tag(self, tag: str) -> bool:
        return any(tag in entry.spec.tags for entry in self.entries())

    def has_a_cap(self) -> bool:
        return any(line.effect.cap for entry in self.entries() for line in entry.lines)

    def add_entry(self, name: str, settings: Settings = (), side: str = "") -> None:
        if Use(name, settings) in self.uses:
            return
        self.uses[Use(name, settings)] = None
        entry, values = self.book.entries[name], self.book.values(name, settings)
        for line in entry.lines:
            self.add_change(settled(line.effect, values), side or entry.spec.side or "")

    def add_mention(self, mention: Mention, rounds: int | None = None, side: str = "") -> None:
        spec = self.book.spec(mention.name)
        runs_out = bool(rounds or mention.rounds or spec.rounds)
        if isinstance(mention, Gimmick):
            runs_out |= bool(spec.fades) and not mention.lasting
            side = mention.side or side
            if mention.round:
                self.delayed.add(mention.name)
        if runs_out:
            self.timed.add(mention.name)
        self.add_entry(mention.name, conditions.settings_of(mention), side)

    def add_change(self, change: Change, side: str = "") -> None:
        """`side` is that of whatever it spawns."""
        mentions = filter(None, (change.condition, change.add_gimmick, change.everywhere))
        for mention in mentions:
            is_hidden = isinstance(mention, Gimmick) and mention.hidden
            if self.gm or (not is_hidden and titled(mention.name) in self.read(change_words(change))):
                self.add_mention(mention, change.rounds)
        if self.gm:
            self._add_ground(change)
            self._add_arrivals(change, change.side or side or "enemies")
            self.changes.append(change)
            for name in change.roll:
                self._add_table(name)

    def _add_table(self, name: str) -> None:
        if name not in self.tables:
            self.tables[name] = None
            for entry in self.book.encounter.all_tables()[name].entries.values():
                for change in cast(Entry, entry).changes(self.book.scope):
                    if not isinstance(change, str):
                        self.add_change(change)

    def _next_phases(self, change: Change) -> Iterator[Sheet]:
        """Each under a name of its own, so that the GM gets its stat block."""
        known = {sheet.name: sheet for sheet in (*self.sheets, *self.arrivals.values())}
        for name in change.units if change.becomes else ():
            if change.becomes and (sheet := known.get(name)):
                label = change.becomes.name if change.becomes.name not in ("", name) else f"{name}, changed"
                self.phases[label] = Phase(name, change.becomes.is_fresh)
                yield self.book.sheet(change.becomes.of_unit(sheet.spec).model_copy(update={"name": label}))

    def _add_ground(self, change: Change) -> None:
        mentions: list[Mention] = [each for link in change.open_link for each in link.gimmicks]
        if zone := change.add_zone:
            mentions += [*zone.type, *zone.gimmicks]
            self.grounds |= {ground_of(zone.role)} - {""}
        if change.make_core:
            self.grounds.add("core")
        for mention in mentions:
            self.add_mention(mention)

    def _add_arrivals(self, change: Change, side: str) -> None:
        sheets = [*map(self.book.sheet, change.add_unit), *self._next_phases(change)]
        if change.spawn and self.book.encounter.zones:
            sheets += arrivals.spawned_sheets(self.book, change.spawn, cast(int, change.count), side)[:1]
        for sheet in sheets:
            if self.arrivals.setdefault(sheet.name, sheet) is sheet:
                spec = sheet.spec
                for mention in filter(None, (*spec.conditions, spec.stance)):
                    self.add_mention(mention, side=spec.side)
                self.add_powers(sheet)

    def add_powers(self, sheet: Sheet) -> None:
        """What a unit can do to itself, to others and to the ground."""
        if sheet in self.sheets:
            return
        self.sheets[sheet], spec = None, sheet.spec
        for mention in (*spec.talents, *(each for each in spec.brings if self.gm or not each.hidden)):
            self.add_mention(mention, side=spec.side)
        if spec.mounted:
            self.add_entry("mounted")
        for technique in filter(None, (strike.technique for strike in sheet.techniques)):
            if technique.condition:
                self.add_mention(technique.condition, technique.rounds)
            if technique.gimmick:
                self.add_mention(technique.gimmick, side=spec.side)
        for entry, way in placeable(self.book, sheet):
            if way.rounds or entry.spec.fades:
                self.timed.add(entry.spec.name)
            self.add_entry(entry.spec.name, side=spec.side)


class Cast(NamedTuple):
    """All that the prospects take from the units."""

    sheets: tuple[Sheet, ...]
    borne: tuple[tuple[Use, bool], ...]  # with whether it runs out at a lull


def cast_of(position: Position, *, gm: bool) -> Cast:
    """The GM's has the fallen too, who may rise again. Of a foe, the players know only its conditions and stance."""
    sheets: list[Sheet] = []
    borne: dict[tuple[Use, bool], None] = {}
    for unit in position.units:
        if gm or (not unit.out and position.sees(ALLIES, unit)):
            is_told = gm or unit.side not in HOSTILE[ALLIES]
            if is_told:
                sheets.append(unit.sheet)
                sheets += [arrivals.with_captivity(position.book, unit.sheet, False)] if unit.is_captive else []
            for each in unit.borne:
                if is_told or position.book.spec(each.name).on != "talent":
                    borne[Use(each.name, each.settings), each.until > 0] = None
    return Cast(tuple(sheets), tuple(borne))


def prospects(position: Position, terrain: Terrain, cast: Cast, read: Callable[[Words], str], *, gm: bool) -> Prospects:
    """`terrain` is the map as the audience knows it."""
    found = Prospects(position.book, read, gm=gm)
    found.add_entry("defenseless")  # any failed double brings it
    for gimmick in terrain.gimmicks:
        if gm or position.knows(gimmick):
            found.add_entry(gimmick.name, gimmick.settings, gimmick.side)
            if gimmick.until:
                found.timed.add(gimmick.name)
            if gimmick.round >= position.round:
                found.delayed.add(gimmick.name)
    for sheet in cast.sheets:
        found.add_powers(sheet)
    for use, is_timed in cast.borne:
        found.add_entry(*use)
        if is_timed:
            found.timed.add(use.name)
    for number in events.to_come(position):
        if gm or events.is_public(position, number):
            for change in objectives.with_present_names(position, position.encounter.events[number]).do:
                found.add_change(change)
    return found
