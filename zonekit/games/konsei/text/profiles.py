"""A unit's stat block."""

from collections.abc import Callable, Iterator

from zonekit.games.konsei import terms
from zonekit.games.konsei.design.effects import settled
from zonekit.games.konsei.numbers import CRITICAL_WOUNDS, SAINT
from zonekit.games.konsei.rules import conditions
from zonekit.games.konsei.state import Book, Sheet
from zonekit.games.konsei.text.prospects import placeable
from zonekit.games.konsei.text.rule_text import placing_text, rule_text, technique_text
from zonekit.model.scene import Mark, Profile
from zonekit.model.words import counted
from zonekit.play.kit.prose import capital, sentence, signed, spaced, titled
from zonekit.play.kit.words import Words

_WEAPON_KINDS = {"short": " (short)", "standard": "", "long": " (long)", "bow": " (ranged)", "gun": " (gun)"}


def profile(book: Book, sheet: Sheet, read: Callable[[Words], str], *, commanded: bool) -> Profile:
    """A squad that is `commanded` spends its commander's Energy."""
    spec, strike, armed = sheet.spec, sheet.strike, sheet.squad or sheet.leader
    attack = "sure" if strike.sure else signed(strike.attack)
    figures = {
        "Defense": str(sheet.defense or ""),
        "Wounds": f"{sheet.wounds} each" if sheet.size > 1 else str(sheet.wounds),
        "Energy": "" if commanded else str(sheet.energy or ""),
        "Attack": attack if armed else "",
        "Cohesion": str(sheet.cohesion or ""),
    }
    attributes = tuple((titled(name), signed(sheet.checks[name])) for name in terms.ATTRIBUTES if name != "fate")
    has_attributes = armed or any(getattr(spec, name) for name in terms.ATTRIBUTES)
    usable = {each.name for each in sheet.techniques}
    lines = {
        "Weapon": _weapon(sheet) if armed else "",
        "Skills": ", ".join(_skills(sheet)),
        "Carries": ", ".join(item.name for item in spec.items if item.name not in usable),
    }
    armour = "" if spec.armour in (None, "none") else f"{spec.armour} armour"
    return Profile(
        traits=", ".join(dict.fromkeys(filter(None, (spec.class_, *spec.tags, armour)))),
        figures=(tuple(figures.items()), attributes) if has_attributes else (tuple(figures.items()),),
        lines=tuple((label, text) for label, text in lines.items() if text),
        powers=tuple(_powers(book, sheet, read)),
        boxes_each=sheet.wounds if sheet.size > 1 and sheet.wounds > 1 else 0,
    )


def _weapon(sheet: Sheet) -> str:
    strike, kind = sheet.strike, terms.WEAPONS[sheet.strike.weapon].kind
    if strike.weapon in ("short", "standard", "long"):
        name = f"{strike.weapon} weapon"
    else:
        name = strike.weapon + ("" if strike.weapon == "bow" else _WEAPON_KINDS[kind])
    critical = "" if strike.critical == CRITICAL_WOUNDS else f"; a critical deals {counted(strike.critical, 'Wound')}"
    return f"{capital(name)}, {strike.energy} Energy an attack{critical}"


def _skills(sheet: Sheet) -> Iterator[str]:
    for name, level in sheet.spec.skills.items():
        if name in terms.SKILLS:
            bonus = "" if sheet.checks[name] == SAINT else f" {signed(sheet.checks[name])}"
            yield f"{titled(name)}{bonus} ({level})"
    if sheet.spec.fate:
        yield f"Fate checks {signed(sheet.spec.fate)}"


def _powers(book: Book, sheet: Sheet, read: Callable[[Words], str]) -> Iterator[Mark]:
    for talent in sheet.spec.talents:
        entry, values = book.entries[talent.name], book.values(talent.name, conditions.settings_of(talent))
        rule = "" if entry.spec.on == "stance" else rule_text(entry, values, read)
        yield Mark(talent.name, titled(talent.name), rule=rule)
    for strike in sheet.techniques:
        assert strike.technique
        uses, rule = strike.technique.uses, spaced(strike.technique.description, technique_text(strike))
        name = capital(strike.name)
        yield Mark(name, name if uses is None else f"{name} ({counted(uses, 'use')})", rule=rule)
    for entry, way in placeable(book, sheet):
        if (spec := entry.spec).on != "stance":
            text = placing_text(spec, settled(way, book.values(spec.name)), "it", titled(spec.name))
            yield Mark(f"place {spec.name}", f"Place {titled(spec.name)}", rule=sentence(text))
    for gimmick in sheet.spec.brings:
        rule = f"{titled(gimmick.name)} goes where it goes, and ends when it falls."
        yield Mark(f"brings {gimmick.name}", f"Brings {titled(gimmick.name)}", rule=rule)
