"""Conditions, stances and talents: taking them on and losing them."""

from collections.abc import Callable, Iterable

from zonekit.games.konsei.design.gimmicks import Mention
from zonekit.games.konsei.rules import control
from zonekit.games.konsei.state import NEXT_BREATH, ON_DOMINATION, Book, Borne, Fighter, Position, Settings, for_side
from zonekit.play.kit.narration import UNTOLD, Brief
from zonekit.play.kit.prose import titled
from zonekit.play.kit.words import Words


def settings_of(mention: Mention) -> Settings:
    return tuple(sorted(mention.settings.items()))


def borne_of(
    position: Position, name: str, rounds: int | None = None, settings: Settings = (), times: int | None = None
) -> Borne:
    spec = position.book.spec(name)
    rounds = rounds or spec.rounds
    until = NEXT_BREATH if spec.until_next_breath else 0
    return Borne(name, position.ending(rounds) if rounds else until, settings, times or spec.times or 0)


def set_borne(book: Book, unit: Fighter, borne: Iterable[Borne]) -> None:
    unit.borne = tuple(borne)
    unit.loadout = book.loadout(unit.loadout.base, tuple([(each.name, each.settings) for each in unit.borne]))


def _bear(position: Position, unit: Fighter, borne: Iterable[Borne]) -> None:
    before = unit.loadout
    set_borne(position.book, unit, borne)
    if any(rule.verb in ON_DOMINATION for loadout in (before, unit.loadout) for rule in loadout.rules):
        control.settle(position, unit.zone)


def immune(position: Position, unit: Fighter, name: str) -> bool:
    if not unit.sheet.is_person:
        return True
    return bool(position.terrain.find("immune", (name, *position.book.spec(name).tags), unit.zone, unit.loadout))


def give_condition(
    position: Position, unit: Fighter, name: str, rounds: int | None = None, settings: Settings = (), cause: Words = ""
) -> None:
    """Give a condition. One that the unit has already is not doubled: it lasts the longer time."""
    if unit.out:
        return
    if immune(position, unit, name):
        if unit.sheet.fights:
            position.say("change", unit, f" is immune to {titled(name)} here.")
        return
    new = borne_of(position, name, rounds, settings)
    old = next((each for each in unit.borne if each.name == name), None)
    if old and (old.until == 0 or (new.until != 0 and old.until >= new.until)):
        return
    if position.log is not None:
        source = (", from ", cause) if cause else ""
        term = "" if new.until == NEXT_BREATH else lasting(position, new)
        brief = Brief((unit, f" {'is' if _describes(name) else 'gains'} {titled(name)}{term}."))
        position.say("change", unit, f": {titled(name)}{lasting(position, new)}", source, ".", brief=brief)
    _bear(position, unit, [*(each for each in unit.borne if each is not old), new])


def _describes(name: str) -> bool:
    """Whether a unit "is" it, as with Halted, or has it, as with Poison."""
    return name.endswith(("ed", "less", "bound", "prone", "asleep", "blind", "ing")) and " " not in name


def lasting(position: Position, borne: Borne) -> str:
    if borne.until == NEXT_BREATH:
        return " until their next breath"
    if borne.until == position.round:
        return " until the lull"
    return f" through round {borne.until}" if borne.until else ""


def end_borne(position: Position, unit: Fighter, ends: Callable[[Borne], bool], *, quietly: bool = False) -> None:
    if ended := [each for each in unit.borne if ends(each)]:
        if position.log is not None and not quietly:
            for each in ended:
                spent_talent = position.book.spec(each.name).on == "talent" and each.times == 1
                audience = for_side(unit.side) if spent_talent else ""
                news = f" is {'no longer' if _describes(each.name) else 'rid of'} {titled(each.name)}."
                is_talent = position.book.spec(each.name).on in ("talent", "stance")
                words = (f"{titled(each.name)} ends for ", unit, ".") if is_talent else (unit, news)
                brief = UNTOLD if each.until == NEXT_BREATH else Brief(words)
                position.say("change", unit, f": {titled(each.name)} ends.", audience, brief=brief)
        _bear(position, unit, [each for each in unit.borne if each not in ended])


def stance_of(position: Position, unit: Fighter) -> str | None:
    return next((each.name for each in unit.borne if position.book.spec(each.name).on == "stance"), None)


def take_stance(position: Position, unit: Fighter, name: str | None) -> None:
    """One at a time. None drops it."""
    old = stance_of(position, unit)
    _bear(position, unit, [*(each for each in unit.borne if each.name != old), *([Borne(name)] if name else [])])
