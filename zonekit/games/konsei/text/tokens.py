"""A unit as the Scene shows it."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace

from zonekit.games.konsei import terms
from zonekit.games.konsei.numbers import CRITICAL_WOUNDS
from zonekit.games.konsei.rules import arrivals, count
from zonekit.games.konsei.state import ALLIES, HOSTILE, NOBODY, SIDES, Fighter, Position, Sheet
from zonekit.games.konsei.text.profiles import profile
from zonekit.games.konsei.text.prospects import Phase
from zonekit.games.konsei.text.rule_text import rule_text, technique_text
from zonekit.model.rolled import Rolled
from zonekit.model.scene import Profile, Token
from zonekit.model.words import TO_COME, counted
from zonekit.play.kit.prose import signed, titled
from zonekit.play.kit.words import UnitCalled, Words, in_full

_ROLLED = {"count": "of them", "wounds": "Wounds"}


def evident(position: Position, name: str) -> bool:
    """A talent is one of a unit's figures, but for one that the other side can work against."""
    spec = position.book.spec(name)
    return spec.on != "talent" or bool(spec.removal)


def token(position: Position, unit: Fighter, gm: bool, read: Callable[[Words], str] = in_full) -> Token:
    sheet, spec = unit.sheet, unit.sheet.spec
    told, seen = gm or unit.side not in HOSTILE[ALLIES], position.sees(ALLIES, unit)
    conditions = [titled(each.name) for each in unit.borne if evident(position, each.name)]
    conditions += ["Captive"] if unit.is_captive else []
    if told:
        flags = {"Hiding": unit.hiding, "Defence reserved": unit.reserved, "Unloaded": not unit.loaded}
        flags |= {"No commander": sheet.squad and position.leaderless(unit), "Thrown back": unit.thrown_back != NOBODY}
        conditions += [name for name, holds in flags.items() if holds]
    out = unit.out if gm or seen else "out of sight"
    energy, pool = count.full_energy(unit), sheet.rank != "mob" and (sheet.wounds > 1 or sheet.size == 1)
    return Token(
        unit.name,
        SIDES[unit.side],
        None if out else position.zone_name(unit.zone),
        rank=sheet.rank,
        icon=sheet.rank,
        count=unit.count if (sheet.size > 1 or sheet.rank == "mob") and (gm or seen) else None,
        wounds=(unit.wounds, sheet.wounds) if told and pool else None,
        energy=(unit.energy, energy) if told and energy else None,
        hurt=not out and (unit.is_wounded or unit.count < sheet.count),
        out=out,
        conditions=() if out else tuple(conditions),
        stats=tuple(_stats(position, unit, read)) if told else (),
        boxes=sheet.count * sheet.wounds if told else 0,
        description=spec.description,
        gm_notes=spec.gm_notes,
        portrait=position.portrait(spec),
        profile=_profile(position, unit, read) if told else None,
        particulars=tuple(_particulars(position, unit, read)) if told and not out else (),
    )


def _profile(position: Position, unit: Fighter, read: Callable[[Words], str]) -> Profile:
    """A unit changes at most steps, and its profile hardly ever. Only a homebrew rule reads otherwise over time."""
    sheet, commanded = arrivals.with_captivity(position.book, unit.sheet, False), unit.commander != NOBODY
    inputs = None if position.encounter.gimmicks and sheet.spec.talents else (sheet, commanded)
    return position.latest.reuse(
        ("profile", unit.name), inputs, profile, position.book, sheet, read, commanded=commanded
    )


def _particulars(position: Position, unit: Fighter, read: Callable[[Words], str]) -> Iterator[str]:
    sheet = unit.sheet
    if sheet.squad and unit.count < sheet.size:
        yield f"{sheet.size} at full strength"
    if unit.commander != NOBODY and (chief := read(UnitCalled(position.units[unit.commander].name))):
        yield f"led by {chief}"
    if unit.escort != NOBODY and (escort := read(UnitCalled(position.units[unit.escort].name))):
        yield f"follows {escort}"
    if unit.former:
        yield f"was {unit.former[-1]}"
    if unit.cohesion != sheet.cohesion:
        yield f"Cohesion {unit.cohesion}"
    if sheet.fate:
        yield f"{unit.fate} Fate to spend"
    for strike in sheet.techniques:
        if strike.technique and strike.technique.uses and (used := unit.used.count(strike.name)):
            left = strike.technique.uses - used
            yield f"{strike.name}: {counted(left, 'use')} left" if left > 0 else f"{strike.name} used up"


def reserves(position: Position, sheets: Iterable[Sheet], phases: Mapping[str, Phase]) -> list[Token]:
    """For the GM: the stat blocks of what an event, a gimmick or a power may yet bring."""
    waiting = (_reserve(position, sheet) for sheet in sheets if not position.named(sheet.name))
    return [_as_a_phase(each, phases[each.name]) if each.name in phases else each for each in waiting]


def _as_a_phase(token: Token, phase: Phase) -> Token:
    words = f"what {phase.of} becomes", "with fresh Wounds" if phase.is_fresh else "with the Wounds that are left"
    return replace(token, particulars=(*words, *token.particulars), boxes=token.boxes if phase.is_fresh else 0)


def _reserve(position: Position, sheet: Sheet) -> Token:
    loadout = position.book.loadout(sheet.traits)
    unit = Fighter(sheet, loadout, NOBODY, sheet.name, sheet.side, 0, sheet.count, sheet.wounds)
    unit.energy, unit.cohesion, unit.fate = sheet.energy, sheet.cohesion, sheet.fate
    if commander := position.named(sheet.spec.commander or ""):
        unit.commander = commander.number
    waiting = replace(token(position, unit, gm=True), zone=None, out=TO_COME, conditions=(), secret=True)
    spec = sheet.spec
    if sheet.squad and spec.commander and not commander:  # who is still to come as well
        commanded = profile(position.book, sheet, in_full, commanded=True)
        waiting = replace(waiting, profile=commanded, particulars=(*waiting.particulars, f"led by {spec.commander}"))
    borne = (titled(each.name) for each in (*spec.conditions, spec.stance) if each)
    rolled = (f"{value} {label}" for name, label in _ROLLED.items() if isinstance(value := getattr(spec, name), Rolled))
    mounted = ["Mounted"] if spec.mounted else []
    return replace(waiting, particulars=(*rolled, *borne, *mounted, *waiting.particulars))


def _stats(position: Position, unit: Fighter, read: Callable[[Words], str]) -> list[tuple[str, str]]:
    sheet, spec = unit.sheet, unit.sheet.spec
    stats = [("Defense", str(sheet.defense))] if sheet.defense else []
    if not (sheet.squad or sheet.leader):
        return stats
    strike = sheet.strike
    weapon = "" if spec.weapon == "standard" else f" {spec.weapon}"
    critical = "" if strike.critical == CRITICAL_WOUNDS else f", critical {strike.critical}"
    stats.append(("Attack", f"{signed(strike.attack)}{weapon}, {strike.energy} Energy{critical}"))
    attributes = [f"{titled(name)} {signed(value)}" for name in terms.ATTRIBUTES if (value := getattr(spec, name))]
    skills = [f"{titled(name)} {level}" for name, level in spec.skills.items() if name in terms.SKILLS]
    carried = [item.name for item in spec.items if item.name not in [each.name for each in sheet.techniques]]
    lines = {
        "Cohesion": str(unit.cohesion) if sheet.cohesion else "",
        "Commander": read(UnitCalled(position.units[unit.commander].name)) if unit.commander != NOBODY else "",
        "Fate": str(unit.fate) if sheet.fate else "",
        "Attributes": ", ".join(attributes),
        "Skills": ", ".join(skills),
        "Traits": ", ".join(filter(None, (spec.class_, *spec.tags, *carried))),
    }
    stats += [(label, text) for label, text in lines.items() if text]
    for talent in spec.talents:
        values = position.book.values(talent.name, tuple(talent.settings.items()))
        stats.append((titled(talent.name), rule_text(position.book.entries[talent.name], values, read)))
    for each in sheet.techniques:
        assert each.technique is not None
        left = each.technique.uses and max(0, each.technique.uses - unit.used.count(each.name))
        stats.append((each.name, technique_text(each, left)))
    return stats
