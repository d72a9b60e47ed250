"""Units that take the field: at the start, as reinforcements, or out of a crack."""

from zonekit.games.konsei.design.effects import MOST_SPAWNED
from zonekit.games.konsei.design.units import Unit
from zonekit.games.konsei.numbers import SQUAD_SIZE
from zonekit.games.konsei.rules import choices, conditions, control, count, gimmicks, places
from zonekit.games.konsei.state import ALLIES, ENEMIES, NOBODY, Book, Borne, Fighter, Placed, Position, Sheet, Terrain
from zonekit.games.konsei.terms import COPIED, rear_of, weapon_traits
from zonekit.model.rolled import most
from zonekit.names import unused
from zonekit.play.actions import Outcome
from zonekit.play.kit.caches import remembered
from zonekit.play.kit.narration import DETAIL, Brief
from zonekit.play.kit.prose import capital, spelled, titled
from zonekit.play.kit.rolls import with_numbers_rolled
from zonekit.play.kit.words import GM_ONLY, Unsaid, Words

MOST_ARRIVALS = 100  # something that breeds without end would otherwise fill the memory
MOST_AT_ONCE = 20  # copies of one unit


def fighter_of(position: Position, sheet: Sheet, zone: int, name: str = "") -> Fighter:
    """A fresh unit, entered on the roll but not yet on the map."""
    spec = sheet.spec
    loadout = position.book.loadout(sheet.traits | weapon_traits(spec.weapon))
    unit = Fighter(sheet, loadout, len(position.units), name or sheet.name, sheet.side, zone, sheet.count, sheet.wounds)
    position.units.append(unit)
    position.enrol(unit)
    return unit


def enlist(position: Position, sheet: Sheet, zone: int, name: str = "") -> Fighter:
    unit, spec = fighter_of(position, sheet, zone, name), sheet.spec
    unit.cohesion, unit.fate, unit.halved = sheet.cohesion, sheet.fate, sheet.count * 2 <= sheet.size
    unit.hiding = unit.lurking = spec.hidden
    talents = [each for each in spec.talents if position.book.spec(each.name).on == "talent"]
    borne = {
        each.name: conditions.borne_of(position, each.name, each.rounds, conditions.settings_of(each), each.times)
        for each in filter(None, (*talents, *spec.conditions, spec.stance))
    }
    if spec.mounted:
        borne["mounted"] = Borne("mounted")
    conditions.set_borne(position.book, unit, borne.values())
    if spec.wounds_left == 0:
        unit.out, unit.count, unit.wounds = "down", 0, 0
        return unit
    unit.wounds = min(sheet.wounds, spec.wounds_left or sheet.wounds)
    position.at[zone].append(unit)
    gimmicks.furnish(position, [gimmicks.brought_by(position, unit, each) for each in spec.brings])
    return unit


def take_orders(position: Position, unit: Fighter) -> None:
    commander = position.named(unit.sheet.spec.commander or "")
    if commander and unit.sheet.squad and commander.sheet.leader and commander.side == unit.side:
        unit.commander = commander.number


def _arrive(position: Position, sheet: Sheet, zone: int) -> Fighter | None:
    if len(position.units) - len(position.encounter.units) >= MOST_ARRIVALS:
        reason = f"{MOST_ARRIVALS} units have arrived, which is the limit. Bring fewer, or less often."
        position.outcome = position.outcome or Outcome(None, reason, position.round, "too many arrivals")
        return None
    if (spec := with_numbers_rolled(position, sheet.spec, "an arrival")) is not sheet.spec:
        sheet = position.book.sheet(spec)
    unit = enlist(position, sheet, zone, unused(sheet.name, position.numbers))
    take_orders(position, unit)
    unit.energy = count.full_energy(unit) if position.phase != "lull" else 0
    position.stirred = True
    position.note_arrival(position.zone_name(zone))
    if unit.side == ALLIES and not unit.is_captive:
        position.reveal_zone(position.zone_name(zone))
    if position.log is not None:
        strength = f", {unit.count} strong" if unit.count > 1 or unit.is_plural else ""
        position.say(
            "event",
            unit,
            " arrives in ",
            position.place(zone),
            f"{strength}.",
            brief=Brief(aims=[position.place(zone)]),
        )
    control.settle(position, zone)
    count.alert(position, unit)
    return unit


def reinforce(position: Position, spec: Unit, zone: int | None = None) -> None:
    """`zone` is in place of their own. If that is gone, they come by their own Rear. The dice have been rolled."""
    terrain = position.terrain
    zone = places.zone_meant(position, spec.zone, spec.side) if zone is None else zone
    zones = zone, terrain.with_role(rear_of(spec.side)), *terrain.inside, *terrain.outsides
    zone = next(each for each in zones if each is not None)
    for _ in range(min(spec.count or 1, MOST_AT_ONCE) if spec.rank in COPIED else 1):
        _arrive(position, position.book.sheet(spec), zone)


def spawn(position: Position, template: str, number: int, zone: int, side: str) -> None:
    """They fill up a group of their kind that is there already, so that a long battle does not drown in tokens."""
    number = min(number, MOST_SPAWNED)
    for unit in position.at[zone]:
        kin = unit.spawned and unit.sheet.spec.template == template and unit.sheet.spec.side == side
        if kin and unit.count + number <= unit.sheet.size:
            unit.count += number
            position.say(
                "event",
                f"{capital(spelled(number))} more {'joins' if number == 1 else 'join'} ",
                unit,
                " in ",
                position.place(zone),
                ".",
            )
            control.settle(position, zone)
            return
    for sheet in spawned_sheets(position.book, template, number, side):
        if newcomer := _arrive(position, sheet, zone):
            newcomer.spawned = True


@remembered
def spawned_sheets(book: Book, template: str, number: int, side: str) -> list[Sheet]:
    """One group of that many, or that many single units."""
    name = titled(str(book.scope.templates[template]["name"]))
    spec = Unit.of({"name": name, "template": template, "side": side, "zone": book.encounter.zones[0].name}, book.scope)
    if spec.rank in ("mob", "minion", "veteran") and spec.count != 1:
        return [
            book.sheet(
                spec.model_copy(update={"count": number, "size": max(most(number), most(spec.size or SQUAD_SIZE))})
            )
        ]
    return [book.sheet(spec)] * number


@remembered
def with_captivity(book: Book, sheet: Sheet, is_captive: bool) -> Sheet:
    if sheet.spec.captive == is_captive:
        return sheet
    return book.sheet(sheet.spec.model_copy(update={"captive": is_captive}), boss="boss" in sheet.traits)


def exits(terrain: Terrain, source: Placed | None) -> tuple[int, ...]:
    """The zones where something may come out of the Outside."""
    return (source.toward,) if source and source.toward != NOBODY and terrain.open[source.toward] else terrain.inside


def exit_zone(position: Position, source: Placed | None, label: Words) -> int | None:
    """Where something comes out of the Outside; None if that way is sealed."""
    terrain = position.terrain
    if not (zones := exits(terrain, source)):
        return None
    zone = zones[0]
    if len(zones) > 1:
        face = choices.die(position, ENEMIES, len(zones), (label, ": which zone, in the order listed", GM_ONLY))
        zone = zones[face - 1]
        position.say(
            "roll", label, f": a d{len(zones)} shows {face}, ", position.place(zone), ".", GM_ONLY, brief=DETAIL
        )
    if rule := terrain.bans("emerge", zone):
        position.say("event", rule, " seals ", position.place(zone), ": nothing comes through.", Unsaid(label))
        return None
    return zone
