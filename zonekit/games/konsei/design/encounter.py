"""The Konsei encounter."""

from collections.abc import Iterable, Iterator, Mapping
from typing import ClassVar

from zonekit.games.konsei import terms
from zonekit.games.konsei.design.catalog import ON_THE_MAP, Known, builtin, index, installed, known_in, spelling
from zonekit.games.konsei.design.effects import Change, Definition
from zonekit.games.konsei.design.forces import Forces, Scatter
from zonekit.games.konsei.design.gimmicks import is_setting, parse
from zonekit.games.konsei.design.house import HouseRules
from zonekit.games.konsei.design.objectives import Event, Objective
from zonekit.games.konsei.design.places import HERE, PICKED
from zonekit.games.konsei.design.tables import Entry, RollTable
from zonekit.games.konsei.design.units import Style, Unit
from zonekit.games.konsei.design.zones import STANDARD, Link, Zone
from zonekit.model.editor import amend
from zonekit.model.encounter import Encounter as BaseEncounter
from zonekit.model.fields import Data, Fields, Model, Scope, Term, keyed, listed
from zonekit.model.findings import EncounterError, Finding, error
from zonekit.model.parts import from_template
from zonekit.model.rolled import Rolled, by_seed, number_or_dice
from zonekit.model.stated import Draft, StatedItem
from zonekit.model.unit_edits import MOST_COPIES
from zonekit.names import fold, tidy, word


class Tactics(Model):
    allies: Style = "steady"
    enemies: Style = "steady"


class Encounter(BaseEncounter):
    LAYOUTS: ClassVar[Mapping[str, Fields]] = {"standard": STANDARD}
    ZONE_KEYS = BaseEncounter.ZONE_KEYS | {
        *("hold", "reach", "escape", "arrive", "covers", "line", "back", "delete_zone", "merge", "make_core"),
        *("reveal", "force_exit", "charge", "search", "place", "remove", "break"),
        *("open_link", "cut_link", "when_hold", "when_reach", "when_escape", "when_arrive", "when_zone"),
    }
    UNIT_KEYS = BaseEncounter.UNIT_KEYS | {
        *("defeat", "destroy", "cause", "remove_unit", "reveal", "use", "remove", "carry"),
        *("capture", "protect", "free", "escort", "leave", "wounded", "withdraw"),
        *("when_defeat", "when_destroy", "when_units", "when_unit", "when_capture", "when_free", "when_wounded"),
    }

    game: Term = "konsei"
    zones: tuple[Zone, ...] = ()
    links: tuple[Link, ...] = ()
    units: tuple[Unit, ...] = ()
    objectives: tuple[Objective, ...] = ()
    events: tuple[Event, ...] = ()
    tables: tuple[RollTable, ...] = ()
    gimmicks: tuple[Definition, ...] = ()
    house_rules: HouseRules = HouseRules.model_construct()
    tactics: Tactics = Tactics.model_construct()
    forces: Forces | None = None
    chance: tuple[Scatter, ...] = ()

    @classmethod
    def builtin_templates(cls) -> Mapping[str, Fields]:
        return cls.definitions()["templates"]

    @classmethod
    def definitions(cls) -> Mapping[str, Mapping[str, Fields]]:
        return installed().definitions

    @classmethod
    def prepare(cls, draft: Draft, scope: Scope) -> Iterable[Finding]:
        draft.lists["gimmicks"] = _parents_first(draft.lists["gimmicks"], scope)
        scope.entries = index((entry.data for entry in draft.lists["gimmicks"]), builtin(scope.catalog))
        zones = draft.lists["zones"]
        start = next((zone for zone in zones if _role(zone) == "allied rear"), zones[0] if zones else None)
        for entry in draft.lists["units"]:
            if start and isinstance(entry.data, dict) and word(entry.get("side")) in ("allies", "allied", "ally"):
                entry.data.setdefault("zone", start.get("name"))
        draft.lists["units"] = [copy for entry in draft.lists["units"] for copy in _copies(entry, scope)]
        starting = {fold(entry.get("name")) for entry in draft.lists["units"]}
        for entry in draft.lists["events"]:
            _declare_arrivals(entry, scope, starting)
        for entry in draft.lists["tables"]:
            _declare_rolled(entry, scope, starting)
        return ()

    def faults(self) -> Iterator[Finding]:
        yield from super().faults()
        known = known_in(self.origin.scope)
        yield from self._rings(known)
        zones = {zone.name: zone for zone in self.zones}
        units = {unit.name: unit for unit in (*self.arrivals(), *self.units)}
        for number, unit in enumerate(self.units):
            if unit.zone not in zones:
                reason = "is for those who arrive" if unit.zone in (HERE, *PICKED) else "only appears with an event"
                yield error(f"{unit.zone} {reason}. Start elsewhere.", "units", number, "zone")
            if problem := command_fault(unit, units.get(unit.commander or "")):
                yield error(problem, "units", number, "commander")
            if unit.rank in terms.COPIED and (unit.count or 1) > 1:
                yield error(f"A count makes {MOST_COPIES} copies at most. Lower it.", "units", number, "count")
        for number, link in enumerate(self.links):
            if late := [end for end in link.zones if end not in zones]:
                yield error(f"{late[0]} only appears with an event. Open the link there.", "links", number)
            if link.covers and link.covers not in link.zones:
                yield error(f"It can cover {link.zones[0]} or {link.zones[1]}.", "links", number, "covers")
        for number, objective in enumerate(self.objectives):
            for part in objective.parts():
                core = zones.get(part.arrive or "")
                if core and not any("moves" in known[spelling(kind.name)].tags for kind in core.type):
                    yield error(f"{part.arrive} does not move. Give that Core `type: moving`.", "objectives", number)

    def _rings(self, known: Mapping[str, Known]) -> Iterator[Finding]:
        defined = {entry.name for entry in builtin(self.origin.scope.catalog).values()}
        for number, each in enumerate(self.gimmicks):
            if each.like and known[spelling(each.like)].name not in defined:
                problem = f'"{each.like}" is a part of a ring of entries that are like each other.'
                advice = "Make one of them like a built-in entry, or remove its `like`."
                yield error(f"{problem} {advice}", "gimmicks", number, "like")
            defined.add(each.name)

    def arrivals(self) -> Iterator[Unit]:
        """The units that events and tables bring."""
        return (unit for change in self.changes() for unit in change.add_unit)

    def changes(self) -> Iterator[Change]:
        """Those of its events, and of its own tables."""
        causes: list[Event | Entry] = [
            *self.events,
            *(each for table in self.tables for each in table.entries.values()),
        ]
        return (change for cause in causes for change in cause.do)

    def gimmick_name(self, stated: object) -> str | None:
        known = known_in(self.origin.scope)
        if is_setting(stated, known):
            return None
        try:
            text = keyed(stated)["name"] if isinstance(stated, dict) else stated
            return parse(str(text), known, ON_THE_MAP, "gimmick")[0].name
        except ValueError as wrong:
            raise EncounterError(str(wrong)) from None

    @classmethod
    def drop_script(cls, data: Data) -> None:
        forces = amend(dict(keyed(data).get("forces") or {}), {"fixed": None})
        amend(data, {"script": None, "forces": forces or None})

    @classmethod
    def drop_zone(cls, data: Data, zone: str) -> None:
        if isinstance(forces := keyed(data).get("forces"), dict):
            for field in ("line", "back"):
                posts = listed(keyed(forces).get(field))
                if (rest := [each for each in posts if fold(str(each)) != fold(zone)]) != posts:
                    amend(forces, {field: rest or None})

    def counts_copies(self, unit: Unit) -> bool:
        return unit.rank in terms.COPIED


def command_fault(unit: Unit, commander: Unit | None) -> str | None:
    if commander is None:
        return None
    if unit.rank not in terms.SQUADS:
        return "Only Minions and Veterans take orders. Remove `commander`."
    if commander.rank not in terms.LEADERS or commander.side != unit.side:
        return f"{commander.name} cannot command it. Name a Lord or an Elite of the {unit.side}."
    return None


def _parents_first(entries: list[StatedItem], scope: Scope) -> list[StatedItem]:
    """Homebrew in its own order, but for an entry that is `like` a later one, which waits for it."""
    known, ordered = {"", *builtin(scope.catalog)}, []
    waiting = [(spelling(entry.get("like")), entry) for entry in entries]
    while (ready := next((at for at, (like, _) in enumerate(waiting) if like in known), None)) is not None:
        _, entry = waiting.pop(ready)
        ordered.append(entry)
        known |= {*index([entry.data], {})}
    return ordered + [entry for _, entry in waiting]


def _role(zone: StatedItem) -> str:
    return terms.ROLE_WORDS.get(word(zone.get("role")), word(zone.get("role")))


def _copies(entry: StatedItem, scope: Scope, *, is_arrival: bool = False) -> list[StatedItem]:
    """`count` on an Elite or a Lord makes numbered copies. An arrival's dice are rolled when it comes."""
    try:
        full = from_template(entry.data, scope)
        stated = number_or_dice(full.get("count", 1))
        count = by_seed(stated, scope.seed, tidy(entry.get("name")), "count")
        is_copied = word(str(full.get("rank"))) in terms.COPIED and 1 < count <= MOST_COPIES
        if not is_copied or (is_arrival and isinstance(stated, Rolled)):
            return [entry]
    except (AttributeError, TypeError, ValueError):
        return [entry]  # validation says what is wrong
    scope.has_dice |= isinstance(stated, Rolled)
    names = tuple(f"{tidy(entry.get('name'))} {number}" for number in range(1, count + 1))
    scope.groups[fold(entry.get("name"))] = names
    return [StatedItem({**entry.data, "name": name, "count": "1"}, entry.document, entry.place) for name in names]


def _declare_arrivals(event: StatedItem, scope: Scope, starting: set[str]) -> None:
    """Objectives and other events may name the units and zones that an event brings."""
    if not isinstance(event.data, dict):
        return
    changes = [keyed(change) for change in listed(event.data["do"])] if "do" in event.data else [event.data]
    if "do" in event.data:
        event.data["do"] = changes
    for change in changes:
        if not isinstance(change, dict):
            continue
        units = [StatedItem(keyed(unit)) for unit in listed(change.get("add_unit"))]
        if units:
            units = [copy for unit in units for copy in _copies(unit, scope, is_arrival=True)]
            change["add_unit"] = [unit.data for unit in units]
        scope.later_units |= {fold(unit.get("name")): tidy(unit.get("name")) for unit in units if unit.get("name")}
        zone = keyed(change.get("add_zone"))
        if name := zone if isinstance(zone, str) else StatedItem(zone).get("name"):
            scope.later_zones[fold(name)] = tidy(name)
        name = StatedItem(keyed(change.get("becomes"))).get("name")
        if name and fold(name) not in starting:
            scope.later_units[fold(name)] = tidy(name)


def _declare_rolled(table: StatedItem, scope: Scope, starting: set[str]) -> None:
    """The same for a table's entries."""

    def declared(entry: object) -> object:
        if isinstance(entry, list):
            return list(map(declared, entry))
        _declare_arrivals(item := StatedItem(keyed(entry)), scope, starting)
        return item.data

    rows = table.data.get("entries") if isinstance(table.data, dict) else None
    if isinstance(rows, dict):
        table.data["entries"] = {faces: declared(entry) for faces, entry in rows.items()}
    elif isinstance(rows, list):
        table.data["entries"] = declared(rows)
