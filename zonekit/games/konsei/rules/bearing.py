"""Conditions, stances and talents: taking them on and losing them."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from zonekit.games.konsei.design.gimmicks import Mention
from zonekit.games.konsei.rules import domination
from zonekit.games.konsei.rules.book import Book, Settings
from zonekit.games.konsei.rules.entries import WEIGHTY
from zonekit.games.konsei.rules.position import NEXT_BREATH, Borne, Fighter, Position
from zonekit.games.konsei.rules.sheets import ALLIES
from zonekit.games.konsei.words import titled


def settings_of(mention: Mention) -> Settings:
    return tuple(sorted(mention.settings.items()))


def borne_of(
    b: Position, name: str, rounds: int | None = None, settings: Settings = (), times: int | None = None
) -> Borne:
    spec = b.book.entries[name].spec
    rounds = rounds or spec.rounds
    until = b.ending(rounds) if rounds else NEXT_BREATH if spec.until_next_breath else 0
    return Borne(name, until, settings, times or spec.times or 0)


def rekit(book: Book, unit: Fighter, borne: Iterable[Borne]) -> None:
    unit.borne = tuple(borne)
    unit.kit = book.kit(unit.kit.base, tuple([(each.name, each.settings) for each in unit.borne]))


def _bear(b: Position, unit: Fighter, borne: Iterable[Borne]) -> None:
    before = unit.kit
    rekit(b.book, unit, borne)
    if any(rule.verb in WEIGHTY for kit in (before, unit.kit) for rule in kit.rules):
        domination.settle(b, unit.zone)


def immune(b: Position, unit: Fighter, name: str) -> bool:
    if not unit.sheet.squad and not unit.sheet.leader:
        return True
    return bool(b.terrain.find("immune", (name, *b.book.entries[name].spec.tags), unit.zone, unit.kit))


def afflict(
    b: Position, unit: Fighter, name: str, *, rounds: int | None = None, settings: Settings = (), cause: str = ""
) -> None:
    """Give a condition. One that the unit has already is not doubled: it lasts the longer time."""
    if unit.out:
        return
    if immune(b, unit, name):
        if unit.sheet.fights:
            b.say("change", f"{unit.name} is immune to {titled(name)} here.", unit)
        return
    new = borne_of(b, name, rounds, settings)
    old = next((each for each in unit.borne if each.name == name), None)
    if old and (old.until == 0 or (new.until != 0 and old.until >= new.until)):
        return
    if b.log is not None:
        b.say("change", f"{unit.name}: {titled(name)}{lasting(b, new)}{f', from {cause}' if cause else ''}.", unit)
    _bear(b, unit, [*(each for each in unit.borne if each is not old), new])


def lasting(b: Position, borne: Borne) -> str:
    if borne.until == NEXT_BREATH:
        return " until their next breath"
    return "" if not borne.until else " until the lull" if borne.until == b.round else f" through round {borne.until}"


def shed(b: Position, unit: Fighter, ends: Callable[[Borne], bool], *, quietly: bool = False) -> None:
    if ended := [each for each in unit.borne if ends(each)]:
        if b.log is not None and not quietly:
            for each in ended:
                private = b.book.entries[each.name].spec.on == "talent" and unit.side != ALLIES and each.times == 1
                b.say("change", f"{unit.name}: {titled(each.name)} ends.", unit, secret=private)
        _bear(b, unit, [each for each in unit.borne if each not in ended])


def stance_of(b: Position, unit: Fighter) -> str | None:
    return next((each.name for each in unit.borne if b.book.entries[each.name].spec.on == "stance"), None)


def take_stance(b: Position, unit: Fighter, name: str | None) -> None:
    """One at a time. None drops it."""
    old = stance_of(b, unit)
    _bear(b, unit, [*(each for each in unit.borne if each.name != old), *([Borne(name)] if name else [])])
