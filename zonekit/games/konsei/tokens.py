"""A unit as the Scene shows it."""

from __future__ import annotations

from dataclasses import replace

from zonekit.games.konsei import words
from zonekit.games.konsei.rules import arrivals, count, events
from zonekit.games.konsei.rules.position import Fighter, Position
from zonekit.games.konsei.rules.sheets import ALLIES, ENEMIES, NOBODY, SIDES, Sheet
from zonekit.games.konsei.wording import rule_in, technique_text
from zonekit.model.scene import Token
from zonekit.model.words import TO_COME


def evident(b: Position, name: str) -> bool:
    """A talent is one of a unit's figures, but for one that the other side can work against."""
    spec = b.book.entries[name].spec
    return spec.on != "talent" or bool(spec.removal)


def token(b: Position, unit: Fighter, gm: bool) -> Token:
    sheet, spec = unit.sheet, unit.sheet.spec
    told, seen = gm or unit.side != ENEMIES, b.sees(ALLIES, unit)
    conditions = [words.titled(each.name) for each in unit.borne if evident(b, each.name)]
    if told:
        flags = {"Hiding": unit.hiding, "Defence reserved": unit.reserved, "Unloaded": not unit.loaded}
        flags |= {"No commander": sheet.squad and b.leaderless(unit), "Thrown back": unit.thrown_back != NOBODY}
        conditions += [name for name, holds in flags.items() if holds]
    out = unit.out if gm or seen else "out of sight"
    energy, pool = count.full_energy(unit), sheet.rank != "mob" and (sheet.wounds > 1 or sheet.size == 1)
    return Token(
        unit.name,
        SIDES[unit.side],
        None if out else b.zone_name(unit.zone),
        rank=sheet.rank,
        icon=sheet.rank,
        count=unit.count if (sheet.size > 1 or sheet.rank == "mob") and (gm or seen) else None,
        wounds=(unit.wounds, sheet.wounds) if told and pool else None,
        energy=(unit.energy, energy) if told and energy else None,
        hurt=not out and (unit.wounds < sheet.wounds or unit.count < sheet.count),
        out=out,
        conditions=() if out else tuple(conditions),
        stats=tuple(_stats(b, unit)) if told else (),
        boxes=sheet.count * sheet.wounds if told else 0,
        description=spec.description,
        gm_notes=spec.gm_notes if gm else "",
        secret=gm and not seen,
    )


def reserves(b: Position) -> list[Token]:
    """For the GM: the stat blocks of what an event or a gimmick may yet bring."""
    book, sheets = b.book, []
    due = [event for number, event in enumerate(book.encounter.events) if not events.spent(b, number, event)]
    changes = [(change, "") for event in due for change in event.do]
    changes += [(rule.effect, each.side) for each in b.terrain.gimmicks for rule in b.terrain.rules_of(each)]
    for change, side in changes:
        sheets += [book.sheet(unit) for unit in change.add_unit]
        if change.spawn:
            sheets += arrivals.brood(book, change.spawn, int(change.count), side or "enemies")[:1]
    waiting = {sheet.name: sheet for sheet in sheets if not b.named(sheet.name)}
    return [_reserve(b, sheet) for sheet in waiting.values()]


def _reserve(b: Position, sheet: Sheet) -> Token:
    unit = Fighter(sheet, b.book.kit(sheet.traits), NOBODY, sheet.name, sheet.side, 0, sheet.count, sheet.wounds)
    unit.energy, unit.cohesion, unit.fate = sheet.energy, sheet.cohesion, sheet.fate
    if commander := b.named(sheet.spec.commander or ""):
        unit.commander = commander.number
    return replace(token(b, unit, gm=True), zone=None, out=TO_COME, conditions=(), secret=True)


def _stats(b: Position, unit: Fighter) -> list[tuple[str, str]]:
    sheet, spec = unit.sheet, unit.sheet.spec
    stats = [("Defense", str(sheet.defense))] if sheet.defense else []
    if not (sheet.squad or sheet.leader):
        return stats
    strike = sheet.strike
    weapon = f" {spec.weapon}" * (spec.weapon != "standard")
    critical = f", critical {strike.critical}" * (strike.critical != 2)
    stats.append(("Attack", f"{words.signed(strike.attack)}{weapon}, {strike.energy} Energy{critical}"))
    attributes = [
        f"{words.titled(name)} {words.signed(value)}" for name in words.ATTRIBUTES if (value := getattr(spec, name))
    ]
    skills = [f"{words.titled(name)} {level}" for name, level in spec.skills.items() if name in words.SKILLS]
    carried = [item.name for item in spec.items if item.name not in [each.name for each in sheet.techniques]]
    lines = {
        "Cohesion": str(unit.cohesion) * bool(sheet.cohesion),
        "Commander": b.units[unit.commander].name if unit.commander != NOBODY else "",
        "Fate": str(unit.fate) * bool(sheet.fate),
        "Attributes": ", ".join(attributes),
        "Skills": ", ".join(skills),
        "Traits": ", ".join(filter(None, (spec.class_, *spec.tags, *carried))),
    }
    stats += [(label, text) for label, text in lines.items() if text]
    for talent in spec.talents:
        values = b.book.values(talent.name, tuple(talent.settings.items()))
        stats.append((words.titled(talent.name), rule_in(b.book, talent.name, values)))
    for each in sheet.techniques:
        assert each.technique is not None
        left = each.technique.uses and max(0, each.technique.uses - unit.used.count(each.name))
        stats.append(
            (each.name, technique_text(each.technique.model_copy(update={"uses": left}), each.energy, each.wounds))
        )
    return stats
