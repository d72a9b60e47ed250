"""What a side fights for, and what happens along the way."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from typing import Annotated, Self

from pydantic import Field, ValidationInfo, model_validator

from zonekit.games.konsei.design.effects import Change, Entries, variables
from zonekit.games.konsei.design.gimmicks import Check
from zonekit.games.konsei.design.places import HERE
from zonekit.model import fields
from zonekit.model.clocks import Reading
from zonekit.model.fields import MANY, Flag, Name, Positive, Scope, Side, UnitNames, ZoneName, ZoneNames
from zonekit.model.rolled import PositiveOrDice
from zonekit.names import fold
from zonekit.play.kit.events import Event as KitEvent

KINDS = (
    *("hold", "defeat", "defeat_all", "destroy", "clear", "reach", "escape", "survive", "rite", "arrive"),
    *("capture", "protect", "free", "wounded", "full", "clock", "all"),
)
_EVERYONE = ("all", "everyone", "everybody", "enemies", "allies")
_WHOM = ("units", "zone", "only")
_TAKES = {
    "rounds": ("hold", "rite"),
    "units": ("reach", "escape", "survive"),
    "zone": ("clear", "rite", "arrive"),
    "to": ("wounded", "clock"),
}


class Objective(Reading):
    """Also the trigger of an event."""

    side: Side = "allies"
    hold: ZoneNames = ()
    defeat: UnitNames = ()
    defeat_all: Flag = False
    destroy: UnitNames = ()
    clear: Entries = ()
    reach: ZoneName | None = None
    escape: ZoneName | None = None
    survive: PositiveOrDice | None = None
    rite: Check | None = None
    arrive: ZoneName | None = None  # a Moving Core
    capture: UnitNames = ()
    protect: UnitNames = ()
    free: UnitNames = ()
    wounded: UnitNames = ()  # down `to` so many Wounds left; unless that is stated, by any Wound
    all: Annotated[tuple[Objective, ...], MANY] = ()

    zone: ZoneName | None = None
    units: UnitNames = ()
    rounds: Positive = 1
    by_round: PositiveOrDice | None = None
    name: Name | None = None
    hidden: Flag | None = None  # the enemies' are, unless this says no
    description: str = ""
    gm_notes: str = ""

    @classmethod
    def expand(cls, stated: object, scope: Scope) -> object:
        if not isinstance(stated, dict):
            return stated
        data = dict(stated)
        if isinstance(whom := data.get("defeat"), str) and fold(whom) in _EVERYONE and fold(whom) not in scope.units:
            data["defeat_all"] = bool(data.pop("defeat"))
        if "destroy" in data and "zone" in data:
            data["clear"] = data.pop("destroy")
        if "escort" in data and "zone" in data:
            data |= {"units": data.pop("escort"), "escape": data.pop("zone")}
        elif "escort" in data:
            raise ValueError("Say where they are to be brought. Add `zone`.")
        if "unit" in data and "units" not in data:
            data["units"] = data.pop("unit")
        if "all" in data and "side" in data:
            parts = [fields.keyed(part) for part in fields.listed(data["all"])]
            data["all"] = [{**part, "side": data["side"]} if isinstance(part, dict) else part for part in parts]
        return data

    @property
    def kind(self) -> str:
        return next(kind for kind in KINDS if getattr(self, kind))

    @property
    def prey(self) -> tuple[str, ...]:
        """Those whom its side must bring down."""
        return *self.defeat, *self.destroy, *self.capture, *self.wounded

    @property
    def wards(self) -> tuple[str, ...]:
        """Those whom its side must not lose."""
        return *self.units, *self.protect, *self.free

    def parts(self) -> Iterator[Objective]:
        """The simple objectives that it is made of."""
        if not self.all:
            yield self
        for part in self.all:
            yield from part.parts()

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        kinds = [kind for kind in KINDS if getattr(self, kind)]
        if len(kinds) != 1:
            named = ", ".join(kind for kind in KINDS if kind != "defeat_all")
            raise ValueError(f"Give it exactly one of: {named}. To ask for several at once, list them under `all`.")
        if self.side in ("neutral", "wild"):
            raise ValueError("Only the allies and the enemies have objectives. Change the side.")
        for name, takers in _TAKES.items():
            if name in self.model_fields_set and kinds[0] not in takers:
                raise ValueError(f"`{name}` means nothing with `{kinds[0]}`. It goes with: {', '.join(takers)}.")
        if kinds[0] in ("rite", "arrive") and not self.zone:
            raise ValueError(f"`{kinds[0]}` needs a place. Add `zone`.")
        if self.clock and self.to is None:
            raise ValueError("Say how far the clock must come. Add `to`, or write `full` in place of `clock`.")
        if self.protect and self.by_round:
            raise ValueError("`protect` lasts all battle. For some rounds only, write {survive: 5, units: [...]}.")
        if self.rite and variables(self.rite):
            raise ValueError("Write the rite's target as a number.")
        return self


class Event(KitEvent):
    when: Objective | None = None  # type: ignore[assignment]
    talk: Check | None = None  # the party may try it before the fight
    do: Annotated[tuple[Change, ...], MANY, Field(max_length=100)] = ()

    @classmethod
    def expand(cls, stated: object, scope: Scope) -> object:
        """Unless it says who, it is whoever the trigger names that becomes another. After `defeat` he rises first."""
        data = super().expand(stated, scope)
        if not isinstance(data, dict) or not isinstance(when := fields.keyed(data.get("when")), dict):
            return data
        named = when.get("wounded") or when.get("defeat")

        def completed(change: object) -> object:
            if not isinstance(change, dict) or "becomes" not in change:
                return change
            change = change if {*change} & {*_WHOM} else {"units": named, **change}
            is_fallen = "defeat" in when and _folded(change.get("units")) <= _folded(named) and "units" in change
            return {"revive": True, **change} if is_fallen else change

        return (
            data | {"do": [completed(fields.keyed(each)) for each in fields.listed(data.get("do"))]} if named else data
        )

    @model_validator(mode="after")
    def _complete(self, info: ValidationInfo) -> Self:
        if sum(map(bool, (self.round or self.every, self.when, self.talk))) != 1:
            raise ValueError("Say when it happens, with just one of `round` (or `every`), `when` and `talk`.")
        if not self.description and not self.do:
            raise ValueError("This event does nothing. Give it a change, such as add_unit, or a `description` to read.")
        if self.when and self.when.protect:
            raise ValueError("`protect` holds from the start. To wait for a fall, write `defeat`.")
        for change in self.do:
            check_change(change, fields.scope_of(info).zones.values())
        return self


def _folded(names: object) -> set[str]:
    return {fold(str(name)) for name in fields.listed(names)}


def check_change(change: Change, zones: Collection[str], *, is_rolled: bool = False) -> None:
    """A change outside a catalog entry has no zone of its own, and no settings. A table's takes the roll's zone."""
    if not change.does_something():
        raise ValueError("This change does nothing. Give it add_unit, add_gimmick, damage or the like.")
    named = {change.zone, change.delete_zone, change.make_core, *(unit.zone for unit in change.add_unit)}
    if (change.lacks_a_zone and not is_rolled) or (HERE in named and HERE not in zones):
        raise ValueError("Say where it happens. Add `zone`, with a zone's name.")
    if change.lacks_units and not is_rolled:
        raise ValueError("Say whom it happens to. Add `units`, a `zone`, or `only` (such as only: enemies).")
    if variables(change):
        raise ValueError("Only a gimmick has settings. Write a number in place of the $.")
