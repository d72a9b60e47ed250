"""A unit that turns into another, and keeps its place in the count, its squads, and all that names it."""

from zonekit.games.konsei.design.units import Becomes
from zonekit.games.konsei.rules import conditions, control, damage, gimmicks
from zonekit.games.konsei.state import ALLIES, NOBODY, Borne, Fighter, Position, Sheet
from zonekit.games.konsei.terms import weapon_traits
from zonekit.model.words import counted
from zonekit.names import unused
from zonekit.play.kit.words import GM_ONLY, figure


def change_sheet(position: Position, unit: Fighter, sheet: Sheet) -> None:
    """It keeps its Wounds, its Energy and what it bears, as far as the new stat block has room for them."""
    unit.cohesion = unit.cohesion if unit.sheet.cohesion and sheet.cohesion else sheet.cohesion
    unit.sheet, position.stirred = sheet, True
    unit.count, unit.wounds = min(unit.count, sheet.size), min(unit.wounds, sheet.wounds)
    unit.loadout = position.book.loadout(sheet.traits | weapon_traits(sheet.spec.weapon), unit.loadout.borne)
    if not sheet.squad:
        unit.commander = NOBODY
    if sheet.fights:
        unit.escort = NOBODY
    if not sheet.energy:
        unit.energy = 0
    control.settle(position, unit.zone)


def become(position: Position, unit: Fighter, new: Becomes) -> None:
    old, name = unit.sheet, unit.name
    if new.name and position.named(new.name) is not unit:
        name = unused(new.name, position.numbers)
    sheet = position.book.sheet(new.of_unit(old.spec), boss="boss" in old.traits)
    is_seen = position.sees(ALLIES, unit)
    news = " changes" if name == unit.name else f" becomes {name}"
    wounds = min(sheet.wounds, new.wounds_left or sheet.wounds) if new.is_fresh else None
    position.say("event", unit, news, figure(unit, f", with {counted(wounds, 'Wound')}" if wounds else ""), ".")
    if name != unit.name:
        _rename(position, unit, name)
        unit.known = is_seen  # the players have met only who it was
    change_sheet(position, unit, sheet)
    if wounds:
        unit.count, unit.wounds, unit.halved = sheet.count, wounds, False
    unit.reached = tuple(key for key in unit.reached if key not in damage.saving_triggers(position.book))
    _bear_anew(position, unit, new)
    _bring_anew(position, unit, old)
    for squad in position.units if not sheet.leader else ():
        if squad.commander == unit.number and not squad.out:
            squad.cut_off = True
            position.say("change", squad, " gets no more orders.", "" if is_seen else GM_ONLY)
    control.settle(position, unit.zone)


def _rename(position: Position, unit: Fighter, name: str) -> None:
    for gimmick in position.terrain.gimmicks:
        if fields := {field: name for field in ("cause", "keeper") if getattr(gimmick, field) == unit.name}:
            gimmicks.update(position, gimmick._replace(**fields))  # type: ignore[arg-type]
    unit.former, unit.name = (*unit.former, unit.name), name
    position.enrol(unit)


def _bear_anew(position: Position, unit: Fighter, new: Becomes) -> None:
    """Its conditions stay. Its talents are those of what it now is."""
    book, spec = position.book, unit.sheet.spec
    talents = [each for each in spec.talents if book.spec(each.name).on == "talent"]
    gained = {
        each.name: conditions.borne_of(position, each.name, each.rounds, conditions.settings_of(each), each.times)
        for each in (*(talents if new.template or new.talents else ()), *new.conditions)
    }
    lost = {each.name for each in unit.borne if book.spec(each.name).on == "talent"} - {each.name for each in talents}
    lost |= set() if spec.mounted else {"mounted"}
    gained |= {"mounted": Borne("mounted")} if new.mounted else {}
    conditions.set_borne(
        book, unit, ({each.name: each for each in unit.borne if each.name not in lost} | gained).values()
    )
    if new.stance or new.template:
        conditions.take_stance(position, unit, new.stance.name if new.stance else None)


def _bring_anew(position: Position, unit: Fighter, old: Sheet) -> None:
    spec = unit.sheet.spec
    before, now = ({each.name for each in stated.brings} for stated in (old.spec, spec))
    for gimmick in position.terrain.gimmicks:
        if gimmick.follows and gimmick.cause == unit.name and gimmick.name not in now:
            gimmicks.remove(position, gimmick, "ends")
    for each in spec.brings:
        if each.name not in before:
            gimmicks.put(position, gimmicks.brought_by(position, unit, each))
