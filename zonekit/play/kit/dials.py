"""The figures of a fight that fitting and tuning may change."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from math import ceil
from typing import Any, TypeGuard, TypeVar

from zonekit.files.document import Place
from zonekit.model.editor import Editor, amend, spelling
from zonekit.model.encounter import Encounter
from zonekit.model.fields import Fields, keyed, listed
from zonekit.model.findings import EncounterError
from zonekit.model.rolled import Rolled
from zonekit.model.words import Side
from zonekit.names import fold
from zonekit.play.kit.game import Adjustment, Shift

E = TypeVar("E", bound=Encounter)
_MOST_SEGMENTS = 24
_LATEST_WAVE = 12


@dataclass(frozen=True, eq=False)
class Dial:
    subject: str  # a unit, a clock, an event or an objective
    kind: str  # such as "attack"
    value: int
    span: tuple[int, int]  # the least and the most that it should be
    wording: str  # "attack {new}, not {old}"
    set: Callable[[Any, int], Encounter]
    harder: int = 1  # what is added to it to make the fight harder by one step

    def within(self, new: int, spare: int = 0) -> int:
        """As near to `new` as its span allows. One that is outside that already goes no further."""
        return max(min(self.span[0] - spare, self.value), min(max(self.span[1] + spare, self.value), new))

    def shift(self, new: int) -> Shift:
        return Shift(self.subject, self.kind, self.value, new, self.wording)


def is_plain(number: object) -> TypeGuard[int]:
    return isinstance(number, int) and not isinstance(number, Rolled)


def refuse_dice(stated: Fields, fields: Iterable[str]) -> None:
    """What the GM has left to the dice stays so, though reading the file has settled it."""
    for field in fields:
        if not re.fullmatch(r"[-+]?\d+", fold(str(keyed(stated).get(field, 0)))):
            raise EncounterError(f"Its {field} is left to the dice.")


def restated_at(place: Place, encounter: E, **fields: object) -> E:
    """`place` is in the validated encounter. The file may leave out a `do`, or the brackets of a list of one."""
    editor = Editor(encounter)
    part: Any = editor.data
    for step in place:
        if isinstance(step, int):
            part = listed(part)[step]
        elif isinstance(part, dict):
            part = part.get(spelling(part, step), part)
    if not isinstance(part, dict):
        raise EncounterError("This is stated by its name alone, so it has no figure to change.")
    refuse_dice(part, fields)
    amend(part, fields)
    return editor.result()


def setter(place: Place, field: str) -> Callable[[E, int], E]:
    return lambda encounter, value: restated_at(place, encounter, **{field: value})


def of_clocks(encounter: Encounter, winners: Mapping[str, Side]) -> Iterator[Dial]:
    """`winners` names those that win the battle, and for whom."""
    for number, clock in enumerate(encounter.clocks):
        if (side := winners.get(clock.name)) and is_plain(clock.size):
            kind, harder = ("wait", 1) if side == "allies" else ("deadline", -1)
            span, resize = (max(2, clock.filled + 1), _MOST_SEGMENTS), setter(("clocks", number), "size")
            yield Dial(clock.name, kind, clock.size, span, "{new} segments, not {old}", resize, harder)


def of_waves(encounter: Encounter, is_wave: Callable[[Any], bool]) -> Iterator[Dial]:
    """When each event that brings enemies first happens."""
    for number, event in enumerate(encounter.events):
        if is_plain(event.round) and is_wave(event):
            delay = setter(("events", number), "round")
            yield Dial(event.title(number), "wave", event.round, (2, _LATEST_WAVE), "round {new}, not {old}", delay, -1)


def steps(encounter: Encounter, dials: Iterable[Dial], harder: bool) -> Iterator[Adjustment]:
    """Each dial turned by one step, where it can be."""
    for dial in dials:
        if (new := dial.within(dial.value + (dial.harder if harder else -dial.harder))) != dial.value:
            with suppress(EncounterError):
                yield Adjustment(str(dial.shift(new)), dial.set(encounter, new), dial.shift(new))


def turned(encounter: E, values: Mapping[Dial, int]) -> tuple[E, list[Shift]]:
    """With each dial at its value, and what that changed."""
    shifts = []
    for dial, new in values.items():
        if new != dial.value:
            with suppress(EncounterError):
                encounter = dial.set(encounter, new)  # type: ignore[assignment]
                shifts.append(dial.shift(new))
    return encounter, shifts


def changes_between(before: Encounter, after: Encounter, shifts: Sequence[Shift]) -> list[str]:
    """Who is gone, who is new and with what figures of its own, and then a line for each other shift."""
    old, new = ({unit.name: unit for unit in each.units} for each in (before, after))
    lines = [f"Leave out {name}" for name in old if name not in new]
    added = [name for name in new if name not in old]
    for name in added:
        figures = [shift.outcome for shift in shifts if shift.subject == name]
        lines.append(f"Add {name} in {new[name].zone}" + (f" ({', '.join(figures)})" if figures else ""))
    return [*lines, *(str(shift) for shift in shifts if shift.subject not in added)]


def in_passes(dials: Collection[Dial], passes: Iterable[Collection[str]], steps: int, parts: int) -> Iterator[Dial]:
    """Each dial, as often as this many steps turn it. A pass turns the dials of its kinds, some at each step."""
    for kinds, left in zip(passes, range(abs(steps), 0, -parts), strict=False):
        of_kinds = [dial for dial in dials if dial.kind in kinds]
        yield from of_kinds[: ceil(len(of_kinds) * min(left, parts) / parts)]
