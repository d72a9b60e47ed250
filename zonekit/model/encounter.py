"""The encounter as designed. Each game subclasses it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Protocol, Self, TypeVar, cast, get_args

from pydantic import Field, PrivateAttr, field_validator

from zonekit.files.paths import PathName
from zonekit.model import edits, map_edits, unit_edits
from zonekit.model.catalog import Catalog
from zonekit.model.clocks import Clock
from zonekit.model.display import Shown
from zonekit.model.editor import amend
from zonekit.model.fields import Data, Fields, FileName, Model, Name, Positive, Scope, Term, Whole, named, one_of
from zonekit.model.findings import EncounterError, Finding, error
from zonekit.model.misfits import read_fitted
from zonekit.model.origin import Origin
from zonekit.model.parts import Link, ScriptLine, Unit, Zone
from zonekit.model.reading import locate
from zonekit.model.stated import FORMAT, Draft, Stated
from zonekit.model.tables import RollTable, endless
from zonekit.model.words import DIFFICULTIES
from zonekit.names import suggest, word

if TYPE_CHECKING:
    import networkx

__all__ = ["FORMAT", "WIDEST_BACKGROUND", "Encounter"]

WIDEST_BACKGROUND = 20  # in cards

# As the type of `self`, these let `zone`, `unit` and `link` return whichever class a game's own fields hold.
Z_co = TypeVar("Z_co", bound=Zone, covariant=True)
U_co = TypeVar("U_co", bound=Unit, covariant=True)
L_co = TypeVar("L_co", bound=Link, covariant=True)


class HasZones(Protocol[Z_co]):
    @property
    def zones(self) -> Sequence[Z_co]: ...


class HasUnits(Protocol[U_co]):
    @property
    def units(self) -> Sequence[U_co]: ...
    @property
    def origin(self) -> Origin: ...


class HasLinks(Protocol[L_co]):
    @property
    def links(self) -> Sequence[L_co]: ...
    @property
    def origin(self) -> Origin: ...


class Encounter(Model, Shown):
    """A map, the units on it, and what they fight for. It never changes: an edit returns a new, validated one."""

    # By name: `zones` as mappings, and `links` as mappings with a `zones` list.
    LAYOUTS: ClassVar[Mapping[str, Fields]] = {}
    # The keys, at any depth, whose values name zones or units: a renaming follows them.
    ZONE_KEYS: ClassVar[frozenset[str]] = frozenset({"zone", "zones", "toward", "move", "target"})
    UNIT_KEYS: ClassVar[frozenset[str]] = frozenset({"unit", "units", "commander", "attack", "target"})

    format: Positive = FORMAT
    game: Term
    title: Name = "Untitled encounter"
    description: str = ""
    gm_notes: str = ""
    layout: Term | None = None
    difficulty: Annotated[str, one_of(DIFFICULTIES, "difficulty")] | None = None  # what its enemies were rolled for
    seed: Whole = Scope.seed  # settles the dice in what stands at the start, such as `count: 1d6`
    include: object = None
    background: FileName = ""  # a picture, in place of the painted map
    background_width: Annotated[Positive, Field(le=WIDEST_BACKGROUND)] | None = None
    zones: tuple[Zone, ...] = ()
    links: tuple[Link, ...] = ()
    units: tuple[Unit, ...] = ()
    clocks: tuple[Clock, ...] = ()
    objectives: tuple[Any, ...] = ()
    events: tuple[Any, ...] = ()
    script: tuple[ScriptLine, ...] = ()
    templates: tuple[Data, ...] = ()
    tables: tuple[RollTable, ...] = ()
    recipes: tuple[Data, ...] = ()

    _origin: Origin = PrivateAttr()

    @property
    def origin(self) -> Origin:
        return self._origin

    def read_from(self, origin: Origin) -> Self:
        """A step of reading one."""
        self._origin = origin
        return self

    @classmethod
    def read(cls, stated: Stated | Fields) -> Self:
        """Validate plain data, or raise an EncounterError that lists every problem."""
        return read_fitted(cls, stated if isinstance(stated, Stated) else Stated(stated))

    @classmethod
    def model_of(cls, section: str) -> type[Model]:
        """This game's model for an entry of a list, such as `units`."""
        model: type[Model] = get_args(cls.model_fields[section].annotation)[0]
        return model

    @field_validator("layout")
    @classmethod
    def _known_layout(cls, name: str | None) -> str | None:
        if name is not None and name not in cls.LAYOUTS:
            raise ValueError(f'There is no layout "{name}". {suggest(name, cls.LAYOUTS) or "Leave it out."}')
        return name

    # What a game supplies

    @classmethod
    def builtin_templates(cls) -> Mapping[str, Fields]:
        return {}

    @classmethod
    def definitions(cls) -> Mapping[str, Mapping[str, Fields]]:
        """All that the game ships and a battle may look up by name, by section. Look it up through the Scope."""
        return {"templates": cls.builtin_templates()}

    @classmethod
    def prepare(cls, draft: Draft, scope: Scope) -> Iterable[Finding]:
        """Fill in what the game takes for granted, and add its own names to the scope, before validation."""
        return ()

    def faults(self) -> Iterator[Finding]:
        """The errors that only show between valid parts."""
        if not self.zones:
            yield error("An encounter needs at least one zone. Add `zones`, or a `layout`.")
        seen = set()
        for index, link in enumerate(self.links):
            first, second = link.zones
            if first == second:
                yield error(f"This joins {first} to itself. Name another zone at one end.", "links", index)
            elif frozenset(link.zones) in seen:
                yield error(f"{first} and {second} are linked twice. Keep one of the links.", "links", index)
            if link.toward and link.toward not in link.zones:
                yield error(f"A link runs toward one of its ends: {first} or {second}.", "links", index, "toward")
            seen.add(frozenset(link.zones))
        own = {table.name: index for index, table in enumerate(self.tables)}
        if ring := list(endless(self.all_tables())):
            problem = f"Every entry leads to another roll, so this would go on for ever: {', '.join(ring)}."
            index = next(own[name] for name in ring if name in own)
            yield error(f"{problem} Give one of them an entry that rolls no more.", "tables", index)

    @classmethod
    def role_name(cls, stated: str) -> str:
        """A zone's role in the game's own spelling: how a stated zone finds its place in a layout."""
        if not stated:
            return ""
        try:
            zone = cls.model_of("zones").of({"name": "?", "role": stated})
        except ValueError:
            return word(stated)
        return str(dict(zone)["role"])

    def gimmick_name(self, stated: object) -> str | None:
        """The catalog's name for an item of a `gimmicks` list, or None for a bare setting such as `cap 3`."""
        raise EncounterError("This game has no gimmicks.")

    @classmethod
    def drop_script(cls, data: Data) -> None:
        """Take the script out of stated data, and whatever is there only for its sake."""
        amend(data, {"script": None})

    @classmethod
    def drop_zone(cls, data: Data, zone: str) -> None:
        """Take a zone that is being removed out of the lists, in stated data, that can do without it."""

    def counts_copies(self, unit: Any) -> bool:
        """Whether a `count` makes numbered copies of this unit, rather than members of it."""
        return False

    def with_enemies(self, difficulty: str = "normal", *, seed: int | None = None) -> Self:
        """The encounter with its enemies rolled afresh, to suit the place and the party. Those made by hand stay."""
        raise EncounterError("This game has no way to roll enemies. Add them yourself, with with_unit.")

    # Reading it

    def zone(self: HasZones[Z_co], name: str) -> Z_co:
        return named(self.zones, name, "zone")

    def unit(self: HasUnits[U_co], name: str) -> U_co:
        """One who is absent can be found too."""
        everybody = cast(HasUnits[U_co], self.origin.everybody or self).units
        return named((*everybody, *self.units), name, "unit")

    @property
    def absent(self) -> tuple[Unit, ...]:
        """Those who are not in tonight's fight, and so not among its `units`."""
        return tuple(unit for unit in (self.origin.everybody or self).units if unit.absent)

    def link(self: HasLinks[L_co], *link: str) -> L_co:
        """The link that is named as `"A -- B"` or as `"A", "B"`."""
        return map_edits.link_among(self.links, self.origin.scope, link)

    def all_tables(self) -> Mapping[str, RollTable]:
        """By name: its own, over those that the game ships."""
        shipped = _shipped_tables(type(self), self.origin.scope.catalog)
        return {table.name: table for table in (*shipped, *self.tables)}

    def stated(self, part: str, *which: object) -> Any:
        """What the GM stated, as a copy: `stated("zone", "Bridge")`, `stated("link", "A", "B")`, `stated("event", 0)`.

        A zone, link or unit comes with what its layout or the party gives it, but not its template.
        Any other name gives that top-level field, or None: `stated("house_rules")`, `stated("party")`.
        """
        return edits.stated_part(self, part, which)

    def located(self, findings: Iterable[Finding]) -> list[Finding]:
        """Findings with the file, line and subject of their places."""
        return [locate(finding, self.origin.draft) for finding in findings]

    def written_out(self) -> Data:
        """Plain data that needs no other file, layout or template. Read it back as `Stated(data, resolved=True)`."""
        data = self.model_dump(mode="json", by_alias=True, exclude_unset=True, exclude={"include", "layout", "recipes"})
        return {"format": FORMAT, "game": self.game, **data}

    def graph(self) -> networkx.Graph[str]:
        """The map as a networkx graph: zones are nodes and links are edges, each with its fields as attributes."""
        import networkx

        graph: networkx.Graph[str] = networkx.Graph(title=self.title)
        for zone in self.zones:
            here = [unit.name for unit in self.units if unit.zone == zone.name]
            graph.add_node(zone.name, **zone.model_dump(exclude={"name"}), units=here)
        for link in self.links:
            graph.add_edge(*link.zones, **link.model_dump(exclude={"zones"}))
        return graph

    # Edits. Each returns a new, validated encounter. They take the file's short forms, and None removes a field.

    def with_zone(self, zone: str, /, **fields: object) -> Self:
        """Add a zone, or amend the one of that name. `name=` renames it, and every reference to it."""
        return map_edits.with_zones(self, {zone: fields})

    def without_zone(self, zone: str, /) -> Self:
        """Remove a zone and its links."""
        return map_edits.without_zone(self, zone)

    def with_link(self, *link: str, **fields: object) -> Self:
        """Add or amend a link: `with_link("A -- B", hidden=True)` or `with_link("A", "B", kind="passage")`."""
        return map_edits.with_link(self, link, fields)

    def without_link(self, *link: str) -> Self:
        return map_edits.without_link(self, link)

    def with_gimmick(self, where: str | Sequence[str], gimmick: str | Fields, /, **settings: object) -> Self:
        """Put a gimmick on a zone or a link, in place of any of the same name: `with_gimmick("Ford", "water")`."""
        return map_edits.with_gimmick(self, where, gimmick, settings)

    def without_gimmick(self, where: str | Sequence[str], gimmick: str, /) -> Self:
        return map_edits.without_gimmick(self, where, gimmick)

    def with_unit(self, unit: str, /, **fields: object) -> Self:
        """Add a unit, or amend the one of that name. `name=` renames it, and every reference to it."""
        return unit_edits.with_unit(self, unit, fields)

    def without_unit(self, unit: str, /) -> Self:
        """Remove a unit. Those that it commanded are left without a commander."""
        return unit_edits.without_unit(self, unit)

    def with_party(self, party: PathName | Iterable[Fields] | None, /) -> Self:
        """Replace the party with that of a file (YAML, JSON or CSV), or with a list of characters."""
        return unit_edits.with_party(self, party)

    def with_objective(self, index: int | None = None, /, **fields: object) -> Self:
        """Add an objective, or amend `objectives[index]`."""
        return edits.with_item(self, "objectives", index, fields)

    def without_objective(self, index: int, /) -> Self:
        return edits.without_item(self, "objectives", index)

    def with_event(self, index: int | None = None, /, **fields: object) -> Self:
        """Add an event, or amend `events[index]`."""
        return edits.with_item(self, "events", index, fields)

    def without_event(self, index: int, /) -> Self:
        return edits.without_item(self, "events", index)

    def with_details(self, /, **fields: object) -> Self:
        """Set top-level fields of the file, each as a whole: `with_details(title="Dusk", include="homebrew.yaml")`."""
        return edits.with_details(self, fields)

    def __setattr__(self, name: str, value: object) -> None:
        if not name.startswith("_"):
            advice = "Make a changed copy with an edit, such as encounter = encounter.with_details(title=…)."
            raise EncounterError(f"An encounter never changes. {advice}")
        super().__setattr__(name, value)

    def __eq__(self, other: object) -> bool:
        # Where it was read from makes no difference.
        return type(other) is type(self) and self.__dict__ == other.__dict__

    def __hash__(self) -> int:
        return hash((self.title, tuple(zone.name for zone in self.zones)))

    def __repr__(self) -> str:
        return f"<Encounter {self.title!r}: {len(self.zones)} zones, {len(self.units)} units>"

    __str__ = __repr__


@lru_cache(maxsize=8)
def _shipped_tables(kind: type[Encounter], catalog: Catalog | None) -> list[RollTable]:
    definitions = catalog.definitions if catalog else kind.definitions()
    tables = definitions.get("tables", {})
    scope = Scope(templates=dict(definitions["templates"]), tables=set(tables), catalog=catalog)
    return [cast(RollTable, kind.model_of("tables").of(table, scope)) for table in tables.values()]
