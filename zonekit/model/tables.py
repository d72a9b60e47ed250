"""Tables to roll on: for the zones of a map, or in the course of a battle."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import TYPE_CHECKING, Annotated, ClassVar, NamedTuple, Self

from pydantic import AfterValidator, Field, ValidationInfo, model_validator

from zonekit.model import expressions
from zonekit.model.expressions import Expression
from zonekit.model.fields import CONTROL, MANY, Model, Scope, Stray, Term, keyed, listed, no_such, scope_of
from zonekit.model.findings import Within
from zonekit.model.table_text import cell_data, written_out
from zonekit.names import fold, tidy, word

NOTHING = ("", "none", "nothing", "—", "―", "なし")
MOST_TOTALS = 1000
MOST_ROLLS = 30  # from one cause: a table that says "roll twice more" often enough might otherwise never end
_TIMES = {"once": 1, "twice": 2, "three times": 3}
_ROLL = re.compile(
    rf"(?:^|(?<=[.!?,;:] )|(?<=and )|(?<=then ))(?:re-?)?roll(?: (?P<times>{'|'.join(_TIMES)}))?(?: more| again)?"
    r"(?:(?: on)? (?:the )?(?P<table>[^.,;]+?))??(?:(?:,| and) ignor[^.]*)?\.?$",
    re.IGNORECASE,
)


def _table(name: str, info: ValidationInfo) -> str:
    if info.context and name not in (known := scope_of(info).tables):
        raise no_such("table", name, known)
    return name


TableName = Annotated[Term, AfterValidator(_table)]


class Rolling(Model):
    """A change, as far as tables care. Each game's own has more to it."""

    ROLLED_IN_USE: ClassVar = True

    roll: Annotated[tuple[TableName, ...], MANY, Field(max_length=10)] = ()


def _printable(text: str) -> str:
    if found := CONTROL.search(text := tidy(text)):
        raise ValueError(f"This holds a character that cannot print (U+{ord(found[0]):04X}). Take it out.")
    return text


class Entry(Model):
    """What a roll gives. Any field that an entry does not have belongs to its one change."""

    # Each is one of the game's words for a zone, such as a gimmick; in a battle, any other is read aloud.
    words: Annotated[tuple[Annotated[str, AfterValidator(_printable)], ...], MANY] = ()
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
            data = stated if "do" in stated or not change else {**own, "do": [change]}
            if "words" not in data:
                return data
            more = cls._sorted_out(listed(data["words"]), scope)
            return {**data, "words": more["words"], "do": [*listed(data.get("do")), *more["do"]]}
        try:
            cells = cell_data(stated) if isinstance(stated, str) else stated
        except ValueError as wrong:
            return {"do": Stray(str(wrong))}
        if isinstance(cells, dict):
            return cls.expand(keyed(cells), scope)
        return cls._sorted_out(listed(cells), scope)

    @classmethod
    def is_term(cls, text: str, scope: Scope) -> bool:
        """Whether this is one of the game's words for a zone."""
        return False

    @classmethod
    def _sorted_out(cls, items: Iterable[object], scope: Scope) -> dict[str, list[object]]:
        """An entry's items as its words and its changes."""
        words: list[object] = []
        changes: list[object] = []
        for item in items:
            if isinstance(item, dict):
                changes.append(item)
                continue
            asked, text = roll_asked(str(item)), str(item)
            if asked and (name := asked.among(scope.tables)):
                changes.append({"roll": [name] * asked.times})
                text = asked.before
            if word(text).rstrip(".") not in NOTHING:
                words += cls._apart(text, scope)
        return {"words": words, "do": changes}

    @classmethod
    def _apart(cls, text: str, scope: Scope) -> list[str]:
        """A book writes "Forest and Water.", where a file would list the two."""
        parts = [part for each in re.split(r"[,;+、]| and ", text.rstrip(".。")) if (part := each.strip())]
        is_list = parts and parts != [text] and all(cls.is_term(part, scope) for part in parts)
        return parts if is_list else [text]

    @property
    def terms(self) -> tuple[str, ...]:
        return tuple(map(word, self.words))

    @property
    def is_blank(self) -> bool:
        return not (self.words or self.do or self.description or self.gm_notes)

    def tables(self) -> list[str]:
        """Those that it rolls on."""
        return [name for change in self.do for name in change.roll]


class Asked(NamedTuple):
    """A roll that an entry asks for in words, as a book does: "Mist rises. Roll twice on the Weather table"."""

    before: str
    times: int
    table: str  # empty for the one that the entry is in

    def among(self, names: Collection[str]) -> str | None:
        spellings = (f"the {self.table}", self.table, self.table.removesuffix(" table"))
        return next((name for name in spellings if name in names), None)


def roll_asked(text: str) -> Asked | None:
    found = _ROLL.search(text, max(0, len(text) - 200))
    if not found or word(found[0]).rstrip(".") == "roll":
        return None
    table = word(found["table"] or "")
    before = re.sub(r"(?:,? (?:and then|and|then)|[,;:])$", "", text[: found.start()].rstrip())
    return Asked(before, _TIMES[word(found["times"] or "once")], "" if table == "this table" else table)


def rolling_again(entry: object, name: str) -> object:
    """Only its table knows what "Roll again" means in an entry."""
    if isinstance(entry, list | tuple):
        return [item for each in entry for item in listed(rolling_again(each, name))]
    if isinstance(entry, dict):
        return {**entry, "words": rolling_again(entry["words"], name)} if "words" in entry else entry
    asked = roll_asked(entry) if isinstance(entry, str) else None
    return [asked.before, {"roll": [name] * asked.times}] if asked and not asked.table else entry


def dice_of(stated: str) -> Expression:
    """A table's. Raises ValueError."""
    dice = expressions.parse(f"d{stated}" if stated.strip().isdigit() else stated)
    if dice.totals[0] < 0 or len(dice.totals) > MOST_TOTALS:
        raise ValueError(f"A table's dice come to 0 or more, in {MOST_TOTALS:,} ways at most. Choose others.")
    return dice


class RollTable(Model):
    """A game that has changes of its own subclasses this, and `Entry`, to take them."""

    ROLLED_IN_USE: ClassVar = True

    name: Term
    die: Annotated[str, AfterValidator(lambda stated: dice_of(stated).text)] = (
        ""  # unless stated, the one that its entries suggest
    )
    entries: Mapping[str, Entry] = Field(max_length=MOST_TOTALS)  # by their faces, as stated: "01-50"
    description: str = ""
    gm_notes: str = ""

    @classmethod
    def expand(cls, stated: object, scope: Scope) -> object:
        if isinstance(stated, str):
            raise ValueError("Only an encounter can name a table's file. Name it there, or paste its text here.")
        if not isinstance(stated, dict):
            return stated
        data = written_out(stated)
        rows, name = data.get("entries"), word(str(data.get("name")))
        if "dice" in data and "die" not in data:
            data["die"] = data.pop("dice")
        if isinstance(data.get("die"), int):
            data["die"] = str(data["die"])
        if isinstance(rows, list | tuple):
            rows = dict(enumerate(rows, _first_total(data.get("die"))))
        if isinstance(rows, Mapping):
            data["entries"] = {str(faces): rolling_again(entry or "none", name) for faces, entry in rows.items()}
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


def reached_from(tables: Mapping[str, RollTable], names: Iterable[str]) -> list[RollTable]:
    """These tables, and all that they may lead to."""
    found = list(dict.fromkeys(names))
    for name in found:
        found += [each for each in dict.fromkeys(tables[name].tables()) if each not in found]
    return [tables[name] for name in found]


def _first_total(die: object) -> int:
    try:
        return expressions.parse(str(die)).totals[0]
    except ValueError:
        return 1  # validation says what is wrong with it


def span_of(label: str) -> tuple[int, int]:
    if not (match := re.fullmatch(r"([0-9]{1,4})(?: ?[-–—−~〜] ?([0-9]{1,4}))?", fold(label))):
        raise _at(label, f'"{label}" is not a face of a die. Write a number, or a range such as 1-3.')
    first, last = int(match[1]), int(match[2] or match[1])
    if first > last > 0:
        raise _at(label, f'"{label}" runs backwards. Write {last}-{first}.')
    return first, last


def _at(label: str, message: str) -> Within:
    return Within(message, "entries", label)


def totals_of(label: str, zero: int) -> list[int]:
    """`zero` is what a 0 counts as: a d10 shows its 10 as 0, and a d100 its 100 as 00."""
    first, last = span_of(label)
    return [shown or zero for shown in range(first, (last or (zero if first else 0)) + 1)]


def _by_total(entries: Mapping[str, object], totals: range | None) -> dict[int, str]:
    spans = {label: span_of(label) for label in entries}
    if totals is None and (beyond := next((label for label, span in spans.items() if max(span) > 100), None)):
        raise _at(beyond, f'"{beyond}" is beyond a d100. If the table has a larger die, name it with `die`.')
    is_large = any(max(span) > 10 or "00" in label for label, span in spans.items())
    zero = (100 if is_large else 10) if totals is None else totals[-1] if totals[0] else 0
    found: dict[int, str] = {}
    for label in spans:
        for total in totals_of(label, zero):
            if total in found:
                raise _at(label, f'The table has two entries for {total}: "{found[total]}" and "{label}". Keep one.')
            if totals and total not in totals:
                raise _at(label, f'"{label}" cannot be rolled: its dice come to {totals[0]} to {totals[-1]}.')
            found[total] = label
    if found and (missing := [total for total in totals or range(1, len(found) + 1) if total not in found]):
        advice = 'Add one, or write "none".'
        if totals == range(1, 67) and min(found) == 11:
            advice = "zonekit has no d66 of tens and units: number the entries from 1 to 36, for a d36."
        elif not totals and missing[0] == 1:
            advice += " If it is rolled with several dice, name them: 2d6 in its header, or die: 2d6."
        nearest = min((total for total in found if total > missing[0]), default=max(found))
        raise _at(found[nearest], f"The table has no entry for {missing[0]}. {advice}")
    return dict(sorted(found.items()))


def endless(tables: Mapping[str, RollTable]) -> Iterator[str]:
    """The tables from which every roll leads to another. One that only may roll on itself comes to an end."""
    rolling = {name for name, table in tables.items() if table.tables()}
    while ending := {
        name for name in rolling if any(rolling.isdisjoint(each.tables()) for each in tables[name].entries.values())
    }:
        rolling -= ending
    return (name for name in tables if name in rolling)
