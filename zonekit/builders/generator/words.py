"""The words that rows give one another, and filling them in where a row writes <leader>."""

from __future__ import annotations

import re
import zlib
from collections.abc import Collection, Iterator
from typing import Any

from zonekit.builders.generator.tables import Row
from zonekit.model.fields import Data, listed
from zonekit.names import fold, suggest, unused, word
from zonekit.play.dice import Dice
from zonekit.play.kit.prose import capital, joined

BLANK = re.compile(r"<([A-Za-z][A-Za-z0-9 ]*)>")
_STOPS = (".", "!", "?")


def roll_for(seed: int, purpose: str, sides: int) -> int:
    """Each choice has dice of its own, so that fixing one part changes no other."""
    return Dice(seed * 2**32 + zlib.crc32(purpose.encode())).roll(sides)


def blanks_in(stated: object) -> Iterator[str]:
    if isinstance(stated, str):
        yield from map(word, BLANK.findall(stated))
    elif isinstance(stated, dict | list):
        for each in stated.values() if isinstance(stated, dict) else stated:
            yield from blanks_in(each)


def _after(before: str, name: str) -> str:
    """A name's "the" has a capital only where it starts a sentence."""
    if not name.startswith(("the ", "The ")) or name.endswith(_STOPS):
        return name
    return ("T" if not before or before.rstrip().endswith(_STOPS) else "t") + name[1:]


def _on(found: re.Match[str]) -> str:
    return "On" if found[1] == "I" else "on"


class Words:
    """`of_party` are the GM's own, and so are never searched for blanks. Nobody else takes a name in `taken`."""

    def __init__(self, seed: int, of_party: Data, taken: Collection[str]) -> None:
        self.seed, self.of_party, self.taken = seed, of_party, taken
        self.stood_on: list[str] = []  # the zones that one is on, and not in
        self.given: dict[str, tuple[object, Row]] = {}

    def pick(self, purpose: str, choices: object) -> Any:
        """One of a list."""
        options = listed(choices) or [""]
        start = roll_for(self.seed, purpose, len(options)) - 1
        onward = options[start:] + options[:start]
        return next((each for each in onward if not self._is_taken(each)), onward[0])

    def _is_taken(self, option: object) -> bool:
        return any(
            fold(str(each)) in self.taken for each in (option.values() if isinstance(option, dict) else [option])
        )

    def learn(self, row: Row) -> None:
        """A choice that is a mapping gives several words, which belong together."""
        for name, choices in row.mapping("words").items():
            if choices in (None, [], {}):
                raise row.error(f'The word "{name}" stands for nothing. Give it a text, or a list of them.', "words")
            picked = self.pick(name, choices)
            for each, value in picked.items() if isinstance(picked, dict) else [(name, picked)]:
                self.given[word(each)] = (
                    unused(value, self.taken) if isinstance(value, str) and value[:1].isupper() else value,
                    row,
                )

    def refuse_unknown(self, rows: Collection[Row]) -> None:
        """A GM's own row is at fault if it misspells a word, or leaves out those that the others count on."""
        known = [*self.given, *self.of_party]
        lacking = {row: [*dict.fromkeys(each for each in blanks_in(row.fields) if each not in known)] for row in rows}
        for row in (each for each in rows if each.is_homebrew and lacking[each]):
            near = suggest(lacking[row][0], known)
            fix = near if near.startswith("Did") else 'Add it under "words".'
            raise row.error(f'"{row.name}" uses <{lacking[row][0]}>, and no row gives that word. {fix}')
        if wanted := [*dict.fromkeys(name for names in lacking.values() for name in names)]:
            own = [row for row in rows if row.is_homebrew] or list(rows)
            givers = joined((f'"{row.name}"' for row in own), " or ")
            fix = 'Add them under "words" or "sites", as the shipped rows have them.'
            raise own[0].error(f"The other rows count on {givers} for these words: {', '.join(wanted)}. {fix}")

    def filled(self, stated: Any, row: Row, within: tuple[str, ...] = ()) -> Any:
        if isinstance(stated, dict):
            fields = {name: self.filled(each, row, within) for name, each in stated.items() if name != "needs"}
            is_newcomer = (
                "name" in stated and not BLANK.search(str(stated["name"])) and {"template", "rank"} & {*stated}
            )
            return fields | ({"name": unused(fields["name"], self.taken, first=1)} if is_newcomer else {})
        if isinstance(stated, list):
            return [self.filled(each, row, within) for each in stated if each is None or row.suits(self.of_party, each)]
        if not isinstance(stated, str):
            return stated
        if unclosed := re.search(r"<[A-Za-z]+", BLANK.sub("", stated)):
            raise row.error(f'"{unclosed[0]}" has no > after it. Write a word between the two, as in <leader>.')
        text, *rest = BLANK.split(stated)
        for blank, following in zip(rest[::2], rest[1::2], strict=True):
            text += _after(text, self._text(blank, row, within)) + following
        for zone in self.stood_on if text != stated else ():
            text = re.sub(rf"\b([Ii])n(?=(?:to)? the {re.escape(zone)}\b)", _on, text)
        return text

    def _text(self, blank: str, row: Row, within: tuple[str, ...]) -> str:
        """<Leader> starts with a capital."""
        if (name := word(blank)) in within:
            raise row.error(f'The word "{name}" is made of itself. Write it without <{name}>.')
        text = str(self.filled(*self.given[name], (*within, name)) if name in self.given else self.of_party[name])
        return capital(text) if blank[0].isupper() else text
