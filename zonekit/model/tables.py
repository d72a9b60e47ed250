"""Tables to roll on: for the zones of a map, or in the course of a battle."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, ClassVar, Self

from pydantic import AfterValidator, Field, ValidationInfo, model_validator

from zonekit.model import expressions
from zonekit.model.expressions import Expression
from zonekit.model.fields import MANY, Model, Scope, Term, listed, no_such, scope_of
from zonekit.names import fold, tidy, word

NOTHING = ("", "none", "nothing")
MOST_TOTALS = 1000


def _table(name: str, info: ValidationInfo) -> str:
    if info.context and name not in (known := scope_of(info).tables):
        raise no_such("table", name, known)
    return name


TableName = Annotated[Term, AfterValidator(_table)]


class Rolling(Model):
    """A change, as far as tables care. Each game's own has more to it."""

    roll: Annotated[tuple[TableName, ...], MANY, Field(max_length=10)] = ()


class Entry(Model):
    """What a roll gives. Any field that an entry does not have belongs to its one change."""

    # Each is one of the game's words for a zone, such as a gimmick; in a battle, any other is read aloud.
    words: Annotated[tuple[Annotated[str, AfterValidator(tidy)], ...], MANY] = ()
    description: str = ""
    gm_notes: str = ""
    if TYPE_CHECKING:

        @property
        def do(self) -> Sequence[Rolling]: ...

    else:
        do: Annotated[tuple[Rolling, ...], MANY] = ()

    @classmethod
    def expand(cls, stated: object, scope: Scope) -> object:
        if isinstance(stated, dict):
            own = {name: value for name, value in stated.items() if name in cls.model_fields}
            change = {name: value for name, value in stated.items() if name not in own}
            return stated if "do" in stated or not change else {**own, "do": [change]}
        items = [each if isinstance(each, dict) else _spelt_out(str(each), scope) for each in listed(stated)]
        words = [each for each in items if isinstance(each, str) and word(each) not in NOTHING]
        return {"words": words, "do": [each for each in items if isinstance(each, dict)]}

    @property
    def terms(self) -> tuple[str, ...]:
        return tuple(map(word, self.words))

    def tables(self) -> list[str]:
        """Those that it rolls on."""
        return [name for change in self.do for name in change.roll]


def _spelt_out(text: str, scope: Scope) -> str | dict[str, list[str]]:
    """A book writes "Roll twice on the Weather table"."""
    found = re.fullmatch(r"roll (once |twice )?(?:on )?(?:the )?(.+?)(?: table)?\.?", word(text))
    if not found or found[2] not in scope.tables:
        return text
    return {"roll": [found[2]] * (2 if found[1] == "twice " else 1)}


def _die(stated: str) -> str:
    die = expressions.parse(f"d{stated}" if stated.strip().isdigit() else stated)
    if die.totals[0] < 0 or len(die.totals) > MOST_TOTALS:
        raise ValueError(f"A table's dice come to 0 or more, in {MOST_TOTALS:,} ways at most. Choose others.")
    return die.text


class RollTable(Model):
    """A game that has changes of its own subclasses this, and `Entry`, to take them."""

    ROLLED_IN_USE: ClassVar = True

    name: Term
    die: Annotated[str, AfterValidator(_die)] = ""  # unless stated, the one that its entries suggest
    entries: Mapping[str, Entry] = Field(max_length=MOST_TOTALS)  # by their faces, as stated: "01-50"
    description: str = ""
    gm_notes: str = ""

    @classmethod
    def expand(cls, stated: object, scope: Scope) -> object:
        if not isinstance(stated, dict):
            return stated
        data, rows = dict(stated), stated.get("entries")
        if "dice" in data and "die" not in data:
            data["die"] = data.pop("dice")
        if isinstance(data.get("die"), int):
            data["die"] = str(data["die"])
        if isinstance(rows, list | tuple):
            rows = dict(enumerate(rows, _first_total(data.get("die"))))
        if isinstance(rows, Mapping):
            data["entries"] = {str(faces): "none" if entry is None else entry for faces, entry in rows.items()}
        return data

    @model_validator(mode="after")
    def _covers_its_die(self) -> Self:
        if len(self.by_total) < 2:
            raise ValueError("A table needs entries for two faces at least. Add some.")
        return self

    @cached_property
    def by_total(self) -> dict[int, str]:
        """For each total of its dice, in order, the key of its entry."""
        return _by_total(self.entries, expressions.parse(self.die).totals if self.die else None)

    @property
    def dice(self) -> Expression:
        return expressions.parse(self.die or f"d{len(self.by_total)}")

    def entry(self, total: int) -> Entry:
        return self.entries[self.by_total[total]]

    def tables(self) -> list[str]:
        """Those that it may roll on."""
        return [name for entry in self.entries.values() for name in entry.tables()]


def _first_total(die: object) -> int:
    try:
        return expressions.parse(str(die)).totals[0]
    except ValueError:
        return 1  # validation says what is wrong with it


def span_of(label: str) -> tuple[int, int]:
    if not (match := re.fullmatch(r"([0-9]{1,4})(?: ?[-–—−~〜] ?([0-9]{1,4}))?", fold(label))):
        raise ValueError(f'"{label}" is not a face of a die. Write a number, or a range such as 1-3.')
    first, last = int(match[1]), int(match[2] or match[1])
    if first > last > 0:
        raise ValueError(f'"{label}" runs backwards. Write {last}-{first}.')
    return first, last


def _by_total(entries: Mapping[str, object], totals: range | None) -> dict[int, str]:
    spans = {label: span_of(label) for label in entries}
    if totals is None and (beyond := next((label for label, span in spans.items() if max(span) > 100), None)):
        raise ValueError(f'"{beyond}" is beyond a d100. If the table has a larger die, name it with `die`.')
    # A d10 shows its 10 as 0, and a d100 its 100 as 00.
    is_large = any(max(span) > 10 or "00" in label for label, span in spans.items())
    zero = (100 if is_large else 10) if totals is None else totals[-1] if totals[0] else 0
    found: dict[int, str] = {}
    for label, (first, last) in spans.items():
        for shown in range(first, (last or (zero if first else 0)) + 1):
            if (total := shown or zero) in found:
                raise ValueError(f'The table has two entries for {total}: "{found[total]}" and "{label}". Keep one.')
            if totals and total not in totals:
                raise ValueError(f'"{label}" cannot be rolled: its dice come to {totals[0]} to {totals[-1]}.')
            found[total] = label
    if missing := [total for total in totals or range(1, len(found) + 1) if total not in found]:
        sum_of_dice = "" if totals or missing[0] > 1 else " If it is rolled with several dice, add them: die: 2d6."
        raise ValueError(f'The table has no entry for {missing[0]}. Add one, or write "none".{sum_of_dice}')
    return dict(sorted(found.items()))


def endless(tables: Mapping[str, RollTable]) -> Iterator[str]:
    """The tables from which every roll leads to another. One that only may roll on itself comes to an end."""
    rolling = {name for name, table in tables.items() if table.tables()}
    while ending := {
        name for name in rolling if any(rolling.isdisjoint(each.tables()) for each in tables[name].entries.values())
    }:
        rolling -= ending
    return (name for name in tables if name in rolling)
