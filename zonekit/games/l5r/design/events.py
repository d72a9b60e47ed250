"""Events and tables as a file states them."""

from collections.abc import Mapping
from typing import Annotated, ClassVar, Self

from pydantic import BeforeValidator, Field, ValidationInfo, model_validator

from zonekit.games.l5r import terms
from zonekit.games.l5r.design.parts import Feature, Fortification, Leader, Qualities, Side
from zonekit.model import tables
from zonekit.model.clocks import HALF
from zonekit.model.fields import MANY, Data, Scope, ZoneName, scope_of
from zonekit.model.parts import split_link
from zonekit.model.rolled import WholeOrDice
from zonekit.names import word
from zonekit.play.kit import events
from zonekit.play.kit.words import Words

VERBS = ("add_unit", "reveal", "change_zone", "cut_link", "open_link", "panic", "casualties", "tick", "roll")
_WITH_A_SIDE = '"side" goes with panic or casualties, as in {panic: 5, side: enemies}.'
_WITH_A_ZONE = '"change_zone" goes with a feature, qualities or a fortification: give both.'


def _ends(stated: object, info: ValidationInfo) -> object:
    return split_link(stated, scope_of(info).zones)[:2] if isinstance(stated, str) else stated


Ends = Annotated[tuple[ZoneName, ZoneName], BeforeValidator(_ends)]


class Change(events.Change):
    """One change. `side` goes with panic and casualties; the terrain fields go with `change_zone`.

    A roll hands its `zone` and `side` to the entries that name none.
    """

    IS_AN_ENTRY: ClassVar[bool] = False

    add_unit: Leader | None = None
    reveal: ZoneName | None = None
    change_zone: ZoneName | None = None
    cut_link: Ends | None = None
    open_link: Ends | None = None
    panic: WholeOrDice | None = None
    casualties: WholeOrDice | None = None
    side: Side | None = None
    zone: ZoneName | None = None
    feature: Feature | None = None
    qualities: Qualities | None = None
    fortification: Fortification | None = None

    @classmethod
    def expand(cls, stated: object, scope: Scope) -> object:
        if isinstance(stated, dict) and isinstance(name := stated.get("add_unit"), str):
            return {"add_unit": {"name": name, **{key: stated[key] for key in stated if key != "add_unit"}}}
        return stated

    @property
    def has_terrain(self) -> bool:
        return (self.feature, self.qualities, self.fortification) != (None, None, None)

    @property
    def has_losses(self) -> bool:
        return self.panic is not None or self.casualties is not None

    @model_validator(mode="after")
    def _complete(self) -> Self:
        if all(getattr(self, verb) in (None, ()) for verb in VERBS) and not (self.IS_AN_ENTRY and self.has_terrain):
            raise ValueError(f"Say what happens, with one of: {', '.join(VERBS)}.")
        if self.side and not (self.has_losses or self.roll):
            raise ValueError(_WITH_A_SIDE)
        if self.change_zone and not self.has_terrain:
            raise ValueError(_WITH_A_ZONE)
        if self.lacks() and not self.IS_AN_ENTRY:
            raise ValueError(_WITH_A_SIDE if self.lacks() == "side" else _WITH_A_ZONE)
        if self.zone and not self.roll:
            raise ValueError(
                '"zone" says where a table is rolled for. Add "roll"; or, for terrain, write "change_zone".'
            )
        if any(ends and ends[0] == ends[1] for ends in (self.cut_link, self.open_link)):
            raise ValueError("A link joins two different zones. Name another at one end.")
        return self

    def lacks(self) -> str:
        if self.has_losses and not self.side:
            return "side"
        is_nowhere = (self.has_terrain and not self.change_zone) or (self.add_unit and not self.add_unit.zone)
        return "zone" if is_nowhere else ""

    def rolled_by(self, roller: Self) -> Self:
        zone = self.zone or roller.zone
        update: Data = {"zone": zone, "side": self.side or roller.side}
        if self.has_terrain:
            update["change_zone"] = self.change_zone or zone
        if leader := self.add_unit:
            figures: Data = {**vars(leader), "zone": leader.zone or zone or "", "template": None}
            update["add_unit"] = Leader.model_construct(**figures)
        return self.model_copy(update=update)

    def for_word(self, term: str) -> Self | None:
        name = terms.FEATURE_WORDS.get(word(term), word(term))
        field = "feature" if name in terms.FEATURES else "fortification" if name in terms.FORTIFICATIONS else ""
        return self.of({"change_zone": self.zone, field: name}) if field and self.zone else None


class Trigger(events.Trigger):
    """A clock, or an army's casualties or panic coming `to` a number, or else to half of its limit."""

    KINDS: ClassVar = (*events.Trigger.KINDS, "casualties", "panic")

    casualties: Side | None = None
    panic: Side | None = None

    @property
    def tally(self) -> terms.Tally:
        return "panic" if self.panic else "casualties"

    def words(self) -> Words:
        if not (side := self.casualties or self.panic):
            return super().words()
        level = f"half their {'discipline' if self.panic else 'strength'}" if self.to in (None, HALF) else self.to
        return f"the {side}' {self.tally} {'reaches' if self.panic else 'reach'} {level}"


class Event(events.Event):
    when: Trigger | None = None
    do: Annotated[tuple[Change, ...], MANY] = ()

    @model_validator(mode="after")
    def _complete(self) -> Self:
        if not (self.round or self.every or self.when):
            raise ValueError('Say when it happens. Add "round", "every" or "when".')
        if not self.do and not self.description:
            raise ValueError(f"Say what happens, with one of: {', '.join(VERBS)}; or give a description to read.")
        return self

    def arrivals(self) -> list[Leader]:
        return [change.add_unit for change in self.do if change.add_unit]


class RolledLeader(Leader):
    zone: ZoneName = ""


class RolledChange(Change):
    """It may leave its zone and its side to the change that rolls."""

    IS_AN_ENTRY: ClassVar[bool] = True

    add_unit: RolledLeader | None = None


class Entry(tables.Entry):
    do: Annotated[tuple[RolledChange, ...], MANY] = ()

    @classmethod
    def is_term(cls, text: str, scope: Scope) -> bool:
        return terms.FEATURE_WORDS.get(word(text), word(text)) in (*terms.FEATURES, *terms.FORTIFICATIONS)


class RollTable(tables.RollTable):
    entries: Mapping[str, Entry] = Field(max_length=tables.MOST_TOTALS)

    @property
    def is_for_maps(self) -> bool:
        """It holds nothing but features."""
        words = (terms.FEATURE_WORDS.get(term, term) for entry in self.entries.values() for term in entry.terms)
        is_bare = not any(entry.do or entry.description for entry in self.entries.values())
        return is_bare and all(each in terms.FEATURES for each in words)
