"""What the GM may do to a unit."""

from dataclasses import replace

from zonekit.games.konsei.actions import escort
from zonekit.games.konsei.commands import blanks
from zonekit.games.konsei.commands.blanks import a_unit, a_zone, command, number, unit_named, zone_named
from zonekit.games.konsei.design.units import Unit
from zonekit.games.konsei.effects import apply
from zonekit.games.konsei.rules import arrivals, conditions, control, damage, endings, movement, stealth
from zonekit.games.konsei.state import CAPTURED, DOWN, NOBODY, Fighter, Position, for_side
from zonekit.games.konsei.terms import COPIED
from zonekit.names import suggest, word
from zonekit.play.actions import Refused
from zonekit.play.forms import Blank
from zonekit.play.kit.commands import one_of
from zonekit.play.kit.given import Given
from zonekit.play.kit.prose import possessive, signed, titled
from zonekit.play.kit.rolls import settled, with_numbers_rolled
from zonekit.play.kit.words import GM_ONLY, About, UnitCalled

_FIGURES = {"wounds": "Wounds", "count": "members", "energy": "Energy", "cohesion": "Cohesion", "fate": "Fate"}


def _leaders(position: Position) -> tuple[str, ...]:
    return tuple(each.name for each in position.units if each.sheet.leader and not each.out)


def _conditions(position: Position) -> tuple[str, ...]:
    return position.book.names("unit") + position.book.names("stance")


@command(
    "set",
    "Set Wounds, Energy …",
    lambda position: replace(a_unit(position), choices=tuple(each.name for each in position.units)),
    number("wounds", "Wounds left"),
    number("energy", "Energy"),
    number("count", "Members"),
    number("cohesion", "Cohesion"),
    number("fate", "Fate left", rare=True),
    lambda position: Blank("commander", "Commander", "choice", (*_leaders(position), "nobody"), rare=True),
    Blank("hiding", "Hiding", "choice", blanks.YES_OR_NO, rare=True),
    Blank("loaded", "Loaded", "choice", blanks.YES_OR_NO, rare=True),
    Blank("captive", "A captive", "choice", blanks.YES_OR_NO, rare=True),
    Blank("captured", "Taken alive", "flag", hint="In place of falling, or after it", rare=True),
    hint="Fill in only what changes.",
)
def set_figures(position: Position, given: Given) -> None:
    unit = unit_named(position, given.text("unit"))
    figures = _figures(unit, given)
    if not given.flag("captured"):
        given.pop("captured", None)
    if len(given) == 1:
        raise Refused("Fill in at least one figure.")
    stated = (key for key in given if key != "unit")
    news = ", ".join("taken alive" if key == "captured" else f"{_FIGURES.get(key, key)} {given[key]}" for key in stated)
    position.say("note", "The GM sets ", unit, f": {news}.", for_side(unit.side))
    if given.flag("captured"):
        _capture(position, unit)
        return
    if unit.out and (figures.get("wounds") or figures.get("count") or figures.get("cohesion")):
        damage.revive(position, unit, "")
    if unit.out:
        raise Refused(f"{unit.name} is out of the fight. Give it Wounds to bring it back.")
    if given.flag("captive", unit.is_captive) != unit.is_captive:
        escort.set_captive(position, unit, not unit.is_captive)
    if figures.get("wounds") == 0 and damage.is_spared(position, unit):
        figures["wounds"] = 1
    if "commander" in given:
        _appoint(position, unit, given.text("commander"))
    before = unit.wounds_in_all
    for key, value in figures.items():
        setattr(unit, key, value)
    if (lost := before - (unit.wounds_in_all if unit.wounds else 0)) > 0:
        damage.shed_blood(position, unit.zone, lost)
    if "energy" in figures:
        if unit.commander != NOBODY or not unit.sheet.fights:
            raise Refused(f"{unit.name} has no Energy of its own.")
        unit.waiting = False
    unit.loaded = given.flag("loaded", unit.loaded)
    if not given.flag("hiding", unit.hiding):
        stealth.expose(position, unit)
    elif not unit.hiding:
        unit.known, unit.hiding = position.met(unit), True
    if not unit.wounds or not unit.count:
        damage.leave(position, unit, DOWN)
    elif unit.sheet.cohesion and not unit.cohesion:
        damage.leave(position, unit, "routed")
    control.settle(position, unit.zone)
    if "energy" in figures and not position.spent and position.phase == "count":
        position.actor = NOBODY


def _capture(position: Position, unit: Fighter) -> None:
    if not unit.out:
        damage.leave(position, unit, CAPTURED)
    elif unit.out == DOWN:
        unit.out = CAPTURED
        position.say("harm", unit, " is taken alive.")
    else:
        raise Refused(f"{unit.name} is no longer on the field. Give it Wounds to bring it back.")


def _figures(unit: Fighter, given: Given) -> dict[str, int]:
    sheet = unit.sheet
    most = {"wounds": sheet.wounds, "count": max(sheet.size, 99) if sheet.rank == "mob" else sheet.size}
    figures = {key: given.number(key) for key in _FIGURES if key in given}
    for key, value in figures.items():
        if not 0 <= value <= most.get(key, 99):
            raise Refused(f"Give {unit.name} {_FIGURES[key]} from 0 to {most.get(key, 99)}.")
    if "cohesion" in figures and not sheet.cohesion:
        raise Refused(f"{unit.name} is no squad, and has no Cohesion.")
    return figures


def _appoint(position: Position, squad: Fighter, name: str) -> None:
    chief = None if word(name) == "nobody" else unit_named(position, name)
    if not squad.sheet.squad or (chief and (not chief.sheet.leader or chief.side != squad.side)):
        raise Refused("Only a squad has a commander, who is a Lord or an Elite of its own side.")
    squad.commander, squad.cut_off = chief.number if chief else NOBODY, False
    if chief:
        squad.energy = 0


@command(
    "condition",
    "Give or end a condition",
    a_unit,
    one_of("condition", "Condition", _conditions),
    blanks.ROUNDS,
    Blank("end", "End it", "flag"),
)
def condition(position: Position, given: Given) -> None:
    unit, stated = unit_named(position, given.text("unit")), given.text("condition")
    entry = position.book.entry_named(stated)
    if entry is None or entry.spec.on not in ("unit", "stance"):
        raise Refused(f'There is no condition "{stated}". {suggest(stated, _conditions(position))}')
    if unit.out:
        raise Refused(f"{unit.name} is out of the fight.")
    name, title = entry.spec.name, titled(entry.spec.name)
    if not given.flag("end"):
        position.say("note", "The GM gives ", unit, f" {title}.")
        if entry.spec.on == "stance":
            conditions.take_stance(position, unit, name)
        else:
            about = " for how many rounds", GM_ONLY
            rounds = max(1, settled(position, given.dice("rounds", 1), None, about)) if "rounds" in given else None
            conditions.give_condition(position, unit, name, rounds)
    elif any(each.name == name for each in unit.borne):
        position.say("note", f"The GM ends {title} on ", unit, ".")
        conditions.end_borne(position, unit, lambda each: each.name == name, quietly=True)
    else:
        position.say("note", UnitCalled(unit.name), f" has no {title} to end.", GM_ONLY)


@command("modifier", "Modify the next roll", a_unit, Blank("modifier", "Modifier", "number", required=True))
def modifier(position: Position, given: Given) -> None:
    unit = unit_named(position, given.text("unit"))
    unit.modifier = given.number("modifier")
    news = f"The GM gives {possessive(unit.name)} next roll {signed(unit.modifier)}."
    position.say("note", About(unit, news), for_side(unit.side))


@command("put", "Move a unit", a_unit, a_zone, Blank("spring", "Meet its traps and hazards", "flag"))
def put(position: Position, given: Given) -> None:
    unit, zone = unit_named(position, given.text("unit")), zone_named(position, given.text("zone"))
    if unit.out or unit.zone == zone:
        raise Refused(f"{unit.name} is {'out of the fight' if unit.out else 'there already'}.")
    position.say("note", "The GM moves ", unit, " to ", position.place(zone), ".")
    if given.flag("spring"):
        apply.enter(position, unit, zone)
    else:
        movement.carry(position, unit, zone)
        endings.note_entry(position, unit)
    unit.came_from = NOBODY


@command(
    "add unit",
    "Add a unit",
    one_of("template", "Template", lambda position: position.book.scope.templates),
    Blank("name", "Name"),
    Blank("side", "Side", "choice", ("enemies", "allies", "neutral", "wild"), "enemies", required=True),
    a_zone,
    Blank("count", "How many", "dice", low=1),
    lambda position: Blank("commander", "Commander", "choice", _leaders(position), rare=True),
    Blank("hidden", "Hiding", "flag", rare=True),
    Blank("captive", "A captive", "flag", rare=True),
    open_ended=True,
)
def add_unit(position: Position, given: Given) -> None:
    usual = {"name": titled(given.text("template", "newcomer")), "side": "enemies", "zone": given["zone"]}
    spec = with_numbers_rolled(position, blanks.read(position, Unit, usual | given), "the GM")
    is_over = spec.rank in COPIED and (spec.count or 1) > arrivals.MOST_AT_ONCE
    limit = f" {arrivals.MOST_AT_ONCE} is the most at a time." if is_over else ""
    position.say("note", f"The GM adds a unit.{limit}", GM_ONLY)
    arrivals.reinforce(position, spec)


@command("remove unit", "Take a unit off the field", a_unit)
def remove_unit(position: Position, given: Given) -> None:
    blanks.make(position, {"remove_unit": given["unit"]})
