"""The short log: how each thing that is said joins the line of its action, for one audience."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from zonekit.play.kit.prose import capital, in_the_plural, without_rulings
from zonekit.play.kit.words import Subject, Words, parts_heard
from zonekit.play.log import Gist, Join, Kind


class Brief(NamedTuple):
    """How something reads in the short log, if not as it does in full."""

    words: Words | None = None  # as a sentence. Empty if it is only a detail
    result: Words | None = None  # as the end of an action's sentence, if it is that action's own roll or is `of` an aim
    verdict: str = ""  # follows the result, unless another result does: "a hit"
    of: Subject | None = None  # whom the result befalls, if not the subject that leads
    aims: Sequence[Subject] = ()  # of an action or an event: what befalls these is told on its line
    is_a_check: bool = False  # if an action has several, the later ones are told with "then"
    joins: Join | None = None  # if it is not to be worked out


IN_FULL = Brief()
DETAIL = Brief("")
APART = Brief(joins="line")
UNTOLD = Brief("", joins="never")

AN_EVENT = "an event"  # the cause that the log gives for one whose name is secret
_JOINING = ("action", "roll", "harm", "change")  # the other kinds each start a line
_BEFORE_A_PLACE = ("in", "into", "to", "enter", "for", "and", "of", "control", "controls", "blockade", "searches")


class Grammar(Protocol):
    def called(self, subject: Subject) -> str: ...

    def is_plural(self, subject: object) -> bool: ...


@dataclass
class Narrator:
    """Follows one step. It is given only what its audience hears, so the shape of their lines tells them nothing."""

    grammar: Grammar
    knows: Callable[[object], bool]
    actor: str = ""  # whose action the line tells; empty outside an action
    aims: tuple[str, ...] = ()
    takes_results: bool = False
    has_rolled: bool = False
    deed: str = ""  # the action's sentence
    place: str = ""  # the last that the line has named
    cause: str = ""  # what the line's last save was against
    subject: str = ""  # of the last sentence, while a clause may be added to it

    def gist(self, kind: Kind, words: Words, text: str, brief: Brief) -> Gist:
        """`text` is what this audience hears of `words`."""
        if brief.words == "":
            return Gist(brief.joins or ("before" if self.actor else "after"))
        if (parts := parts_heard(brief.words or words, self.knows)) == []:
            return Gist("never")
        parts = parts or [text]
        lead = "" if isinstance(parts[0], str) else parts[0].name
        whose = brief.of.name if brief.of else lead
        if result := self._result(kind, whose, brief):
            self.subject = ""
            return result
        is_clause = bool(lead) and re.fullmatch(r" (?!and )[a-z][^.:]*\.", self._predicate(parts)) is not None
        joins = brief.joins or self._joins(kind, whose, is_clause and lead == self.subject)
        if joins in ("line", "heading"):
            self.actor, self.aims, self.place = (lead or " ") if (kind, joins) == ("action", "line") else "", (), ""
            self.cause = ""
        went = self.deed
        self.deed = text if kind == "action" else self.deed if self.actor else ""
        self.takes_results = kind == "action" and bool(lead)
        self.aims = tuple(each.name for each in brief.aims) or self.aims
        self.subject = lead if is_clause and kind in _JOINING else ""
        who, rest = self._sentence(self._without_repeats(parts))
        if kind != "note" and (kind != "event" or len(parts) > 1):  # the GM's own words are left as they are
            rest = without_rulings(rest)
        if joins == "clause":
            again = kind == "action" and re.match(r"( \w+) to ", rest)  # "marches to Ford and on to Market"
            rest = f" on{rest.removeprefix(again[1])}" if again and f"{again[1]} " in went else rest
            return Gist(joins, rest.strip().removesuffix("."))
        return Gist(joins, None if who + rest == text else who + rest)

    def _result(self, kind: Kind, whose: str, brief: Brief) -> Gist | None:
        if brief.result is None or not self.takes_results:
            return None
        if not (whose == self.actor if kind == "roll" else whose in self.aims):
            return None
        is_another = brief.is_a_check and self.has_rolled
        self.has_rolled |= brief.is_a_check
        parts = parts_heard(("then " if is_another else "", brief.result), self.knows)
        return None if parts is None else Gist("result", self._named(self._without_repeats(parts)), brief.verdict)

    def _joins(self, kind: Kind, whose: str, has_same_subject: bool) -> Join:
        if kind not in _JOINING:
            return "line"
        if has_same_subject:
            return "clause"
        return "sentence" if kind != "action" and (self.actor or whose in self.aims) else "line"

    def _without_repeats(self, parts: Sequence[str | Subject]) -> list[str | Subject]:
        """The place that the line named last becomes "there" or "it", and a cause is named only once."""
        found: list[str | Subject] = []
        for part in parts:
            if found and found[-1] in (" from ", " to ", " by ", " against ") and self._goes_without_saying(part):
                found.pop()
                continue
            if found and found[-1] == " against ":
                self.cause = self._named([part])
            if not isinstance(part, str) and found and isinstance(before := found[-1], str):
                word = before.split()[-1] if before.endswith(" ") and before.strip() else ""
                if part.name == self.place and word in ("in", "control", "controls"):
                    found[-1] = f"{before.removesuffix('in ')}there" if word == "in" else f"{before}it"
                    continue
                self.place = part.name if word in _BEFORE_A_PLACE else self.place
            found.append(part)
        return found

    def _goes_without_saying(self, part: str | Subject) -> bool:
        if part == AN_EVENT or (self.cause and self._named([part]) == self.cause):
            return True
        return isinstance(part, str) and re.search(rf" uses? {re.escape(part)}( on | \(|\.)", self.deed) is not None

    @staticmethod
    def _predicate(parts: Sequence[str | Subject]) -> str:
        """What follows the subject, less any name, which may have a full stop in it."""
        return "".join(part if isinstance(part, str) else "it" for part in parts[1:])

    def _named(self, parts: Sequence[str | Subject]) -> str:
        return "".join(part if isinstance(part, str) else self.grammar.called(part) for part in parts)

    def _sentence(self, parts: Sequence[str | Subject]) -> tuple[str, str]:
        """The subject that leads it, if one does, and the rest, which agrees with that."""
        if isinstance(lead := parts[0], str):
            return "", self._named(parts)
        who, rest = self.grammar.called(lead), self._named(parts[1:])
        rest = in_the_plural(rest, "") if self.grammar.is_plural(lead) else rest
        return who if who == lead.name else capital(who), rest
