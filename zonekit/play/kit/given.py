"""What a person filled in, and reading it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TypeVar

from pydantic import ValidationError

from zonekit.model.fields import Fields, Model, Scope, keyed, listed, whole
from zonekit.model.reading import explain
from zonekit.model.rolled import OrDice, Rolled, number_or_dice
from zonekit.names import fold, suggest, word
from zonekit.play.actions import Refused

M = TypeVar("M", bound=Model)
T = TypeVar("T")


class Given(dict[str, object]):
    """What a person filled in, less what they left empty. Each way of reading it raises Refused, with the fix."""

    def __init__(self, values: Fields, command: str = "this") -> None:
        super().__init__({name: value for name, value in keyed(values).items() if value not in ((), [])})
        self.command = command

    def __missing__(self, name: str) -> object:
        raise Refused(f'"{self.command}" needs more to go on. Give its {name}.')

    def text(self, name: str, default: str | None = None) -> str:
        return str(self[name] if default is None else self.get(name, default)).strip()

    def texts(self, name: str) -> list[str]:
        return [str(each) for each in listed(self.get(name))]

    def number(self, name: str, default: int | None = None, *, low: int | None = None, high: int | None = None) -> int:
        label = name.replace("_", " ")
        found = whole_number(self[name] if default is None else self.get(name, default), f"the {label}")
        if (low is not None and found < low) or (high is not None and found > high):
            raise Refused(f"{label.capitalize()} cannot be {found}. Give a number from {low} to {high}.")
        return found

    def dice(self, name: str, default: int, *, low: int | None = None, high: int | None = None) -> int:
        """A number, or dice that are yet to be rolled."""
        try:
            if isinstance(number_or_dice(self.get(name, default)), Rolled):
                return OrDice(low, high).read(self[name])
        except ValueError as wrong:
            raise Refused(f"{name.replace('_', ' ').capitalize()}: {wrong}") from None
        return self.number(name, default, low=low, high=high)

    def flag(self, name: str, default: bool = False) -> bool:
        said = word(str(self.get(name, default) or "no"))
        if said not in ("yes", "true", "on", "1", "no", "false", "off"):
            raise Refused(f'Say yes or no, not "{self[name]}".')
        return said in ("yes", "true", "on", "1")

    def pick(self, name: str, known: Mapping[str, T], what: str = "") -> T:
        return pick(self.text(name), known, what or name)

    def choice(self, name: str, choices: Iterable[str], what: str = "") -> str:
        return self.pick(name, {choice: choice for choice in choices}, what)

    def slip(self, message: str) -> None:
        """Refuse a likely slip in a form. A program's call goes on, since it must keep working."""
        if self.flag("strict"):
            raise Refused(message)

    def without(self, *names: str) -> dict[str, object]:
        return {name: value for name, value in self.items() if name not in names}


def whole_number(value: object, what: str) -> int:
    try:
        if isinstance(found := whole(value), int) and not isinstance(found, bool):
            return found
    except ValueError:
        pass
    raise Refused(f"Give {what} as a whole number.")


def pick(name: str, known: Mapping[str, T], what: str) -> T:
    for spelling in (fold, word):
        for label, value in known.items():
            if spelling(label) == spelling(name):
                return value
    raise Refused(f'There is no {what} "{name}". {suggest(name, known)}'.strip())


def validated(model: type[M], stated: object, scope: Scope) -> M:
    """Read as a file would be."""
    try:
        return model.of(stated, scope)
    except ValidationError as invalid:
        problems = ([*(word(str(at)) for at in each["loc"][-1:]), explain(each)] for each in invalid.errors())
        raise Refused(" ".join(": ".join(parts) for parts in problems)) from None
