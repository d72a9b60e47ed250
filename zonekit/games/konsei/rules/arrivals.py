"""Units that take the field: at the start, as reinforcements, or out of a crack."""

from __future__ import annotations

from zonekit.games.konsei.design.effects import MOST_SPAWNED
from zonekit.games.konsei.design.units import Unit
from zonekit.games.konsei.rules import alterations, bearing, choices, count, domination
from zonekit.games.konsei.rules.book import Book
from zonekit.games.konsei.rules.position import Borne, Fighter, Position
from zonekit.games.konsei.rules.sheets import ALLIES, ENEMIES, NOBODY, Sheet
from zonekit.games.konsei.rules.terrain import Placed, Terrain
from zonekit.games.konsei.words import rear_of, titled, weapon_traits
from zonekit.names import fold, unused
from zonekit.play.actions import Outcome

MOST_ARRIVALS = 100  # something that breeds without end would otherwise fill the memory


def fighter_of(b: Position, sheet: Sheet, z: int, name: str = "") -> Fighter:
    """A fresh unit, entered on the roll but not yet on the map."""
    spec = sheet.spec
    kit = b.book.kit(sheet.traits | weapon_traits(spec.weapon))
    unit = Fighter(sheet, kit, len(b.units), name or sheet.name, sheet.side, z, sheet.count, sheet.wounds)
    b.units.append(unit)
    b.numbers = b.numbers | {unit.name: unit.number, fold(unit.name): unit.number}
    return unit


def enlist(b: Position, sheet: Sheet, z: int, name: str = "") -> Fighter:
    unit, spec = fighter_of(b, sheet, z, name), sheet.spec
    unit.cohesion, unit.fate, unit.halved = sheet.cohesion, sheet.fate, sheet.count * 2 <= sheet.size
    unit.hiding = unit.lurking = spec.hidden
    talents = [each for each in spec.talents if b.book.entries[each.name].spec.on == "talent"]
    borne = [
        bearing.borne_of(b, each.name, each.rounds, bearing.settings_of(each), each.times)
        for each in (*talents, *spec.conditions, *([spec.stance] if spec.stance else []))
    ]
    bearing.rekit(b.book, unit, {each.name: each for each in (*borne, *([Borne("mounted")] * spec.mounted))}.values())
    if spec.wounds_left == 0:
        unit.out, unit.count, unit.wounds = "down", 0, 0
        return unit
    unit.wounds = min(sheet.wounds, spec.wounds_left or sheet.wounds)
    b.at[z].append(unit)
    secret = {"unknown_to": ALLIES} if spec.hidden and unit.side != ALLIES else {}
    own = {"cause": unit.name, "follows": True, "side": spec.side, **secret}
    alterations.furnish(b, [alterations.placed_of(b, each, z, NOBODY, **own) for each in spec.brings])
    return unit


def take_orders(b: Position, unit: Fighter) -> None:
    commander = b.named(unit.sheet.spec.commander or "")
    if commander and unit.sheet.squad and commander.sheet.leader and commander.side == unit.side:
        unit.commander = commander.number


def _arrive(b: Position, sheet: Sheet, z: int) -> Fighter | None:
    if len(b.units) - len(b.book.encounter.units) >= MOST_ARRIVALS:
        reason = f"{MOST_ARRIVALS} units have arrived, which is the limit. Bring fewer, or less often."
        b.outcome = b.outcome or Outcome(None, reason, b.round, "too many arrivals")
        return None
    unit = enlist(b, sheet, z, unused(sheet.name, b.numbers))
    take_orders(b, unit)
    unit.energy = count.full_energy(unit) if b.phase != "lull" else 0
    b.stirred = True
    if unit.side == ALLIES:
        alterations.reveal_zone(b, z)
    if b.log is not None:
        strength = f", {unit.count} strong" if sheet.size > 1 else ""
        b.say("event", f"{unit.name} arrives in {b.zone_name(z)}{strength}.", unit)
    domination.settle(b, z)
    count.alert(b, unit)
    return unit


def reinforce(b: Position, spec: Unit) -> None:
    """If their zone is gone, they come by their own Rear."""
    t = b.terrain
    z = next(
        each
        for each in (t.number(spec.zone), t.with_role(rear_of(spec.side)), *t.inside, *t.outsides)
        if each is not None
    )
    _arrive(b, b.book.sheet(spec), z)


def spawn(b: Position, template: str, number: int, z: int, side: str) -> None:
    """They fill up a group of their kind that is there already, so that a long battle does not drown in tokens."""
    number = min(number, MOST_SPAWNED)
    for unit in b.at[z]:
        kin = unit.spawned and unit.sheet.spec.template == template and unit.sheet.spec.side == side
        if kin and unit.count + number <= unit.sheet.size:
            unit.count += number
            b.say("event", f"{number} more join {unit.name} in {b.zone_name(z)}.", unit)
            domination.settle(b, z)
            return
    for sheet in brood(b.book, template, number, side):
        if newcomer := _arrive(b, sheet, z):
            newcomer.spawned = True


def brood(book: Book, template: str, number: int, side: str) -> list[Sheet]:
    """One group of that many, or that many single units."""
    key = ("spawn", template, number, side)
    if (sheets := book.memo.get(key)) is None:
        name = titled(str(book.scope.templates[template]["name"]))
        stated = {"name": name, "template": template, "side": side, "zone": book.encounter.zones[0].name}
        spec = Unit.of(stated, book.scope)
        group = spec.rank in ("mob", "minion", "veteran") and spec.count != 1
        update = {"count": number, "size": max(number, spec.size or 5)} if group else {}
        sheets = book.memo[key] = [book.sheet(spec.model_copy(update=update))] * (1 if group else number)
    return sheets


def exits(t: Terrain, source: Placed | None) -> tuple[int, ...]:
    """The zones where something may come out of the Outside."""
    return (source.toward,) if source and source.toward != NOBODY and t.open[source.toward] else t.inside


def exit_zone(b: Position, source: Placed | None, label: str) -> int | None:
    """Where something comes out of the Outside; None if that way is sealed."""
    t = b.terrain
    if not (zones := exits(t, source)):
        return None
    z = zones[0]
    if len(zones) > 1:
        face = choices.die(b, ENEMIES, len(zones), f"{label}: which zone, in the order listed")
        z = zones[face - 1]
        b.say("roll", f"{label}: a d{len(zones)} shows {face}, {b.zone_name(z)}.", secret=True)
    if rule := t.bans("emerge", z):
        b.say(
            "event",
            f"{rule.label} seals {b.zone_name(z)}: nothing comes through.",
            zones=[z],
            secret=not t.seen_by(ALLIES).bans("emerge", z),
        )
        return None
    return z
