"""Measuring Domination, and what it takes to break through it."""

from collections.abc import Iterator, Sequence

from zonekit.games.konsei import numbers
from zonekit.games.konsei.state import (
    HOSTILE,
    NOBODY,
    ON_DOMINATION,
    SIDES,
    WILD,
    Hold,
    Loadout,
    Position,
    Terrain,
    Why,
)
from zonekit.games.konsei.terms import HOUSE, side_of
from zonekit.play.kit.caches import remembered
from zonekit.play.kit.prose import signed
from zonekit.play.kit.words import About, Aside, Words

_EMPTY = Hold()


def rounded(figure: float) -> int:
    """Halves go up, which Python's `round` does not promise; the margin absorbs a float's error."""
    return int(figure + 0.500001) if figure > 0 else 0


@remembered
def _bonuses(terrain: Terrain, zone: int, loadout: Loadout) -> tuple[float, tuple[tuple[str, int, Words], ...], int]:
    """What a unit's loadout gives in a zone: a multiplier, named bonuses, and a Breakthrough target."""
    times = max((rule.effect.multiply or 1 for rule in terrain.matching("multiply", (), zone, loadout)), default=1)
    bonuses = tuple((rule.stack, rule.value, rule) for rule in terrain.matching("domination", (), zone, loadout))
    return times, bonuses, max((rule.value for rule in terrain.matching("breakthrough", (), zone, loadout)), default=0)


def sums(
    position: Position, terrain: Terrain, zone: int, why: Sequence[list[Words]] | None = None
) -> tuple[list[float], list[int]]:
    """Each side's Domination before rounding, and the Breakthrough target that its stances would set."""
    totals, firm, core = [0.0, 0.0], [0, 0], terrain.places[zone].core
    extras: dict[tuple[int, str], tuple[int, Words]] = {}
    for unit in position.at[zone]:
        side, sheet = unit.side, unit.sheet
        if unit.hiding or not sheet.domination:
            continue
        own = sheet.domination * unit.count
        if not core:
            times, bonuses, target = _bonuses(terrain, zone, unit.loadout)
            own *= times
            if target > firm[side]:
                firm[side] = target
            if sheet.leader and (presence := sheet.checks["presence"]) > 0:
                bonuses = (*bonuses, ("presence", presence, "Presence"))
            for stack, value, label in bonuses:
                if abs(value) > abs(extras.get((side, stack), (0, ""))[0]):
                    extras[side, stack] = (value, label)
        totals[side] += own
        if why:
            why[side].append((unit, f" {round(own, 2):g}"))
    if position.cores and terrain.ground[zone] == "front":
        for held, (side, _) in position.cores.items():
            if totals[side] and side_of(terrain.places[zone].role) in (None, SIDES[side]):
                label = Aside(About(terrain.places[held], "holding the Core"), "something unseen") if why else ""
                extras[side, "pressure"] = (numbers.CORE_PRESSURE, label)
    for (side, _), (value, label) in extras.items():
        totals[side] += value
        if why:
            why[side].append((label, f" {signed(value)}"))
    return totals, firm


def measure(position: Position, terrain: Terrain, zone: int) -> Hold:
    """A zone's Hold on the map `terrain`. The blocker stays only if it still stands in the same blockade."""
    if not position.at[zone] or terrain.ground[zone] == "outside":
        return _EMPTY
    totals, firm = sums(position, terrain, zone)
    allied, hostile = totals
    allies, enemies = rounded(allied), rounded(hostile)
    if terrain.places[zone].core:
        allies, enemies = max(0, allies - enemies), max(0, enemies - allies)
    blockade, blocker = NOBODY, NOBODY
    if cap := terrain.cap[zone]:
        before = position.holds[zone]
        full = [side for side, figure in enumerate((allies, enemies)) if figure >= cap]
        if before.blockade in full:
            blockade = before.blockade
            if any(unit.number == before.blocker and not unit.hiding for unit in position.at[zone]):
                blocker = before.blocker
        elif len(full) == 1:
            blockade = full[0]
        elif full and abs(allied - hostile) > 1e-6:
            blockade = int(hostile > allied)
        allies, enemies = min(allies, cap), min(enemies, cap)
    leader = NOBODY if allies == enemies else int(enemies > allies)
    control = leader if blockade == NOBODY else blockade
    return Hold((allies, enemies), control, blockade, blocker, firm[control] if control != NOBODY else 0)


def hold_on(position: Position, terrain: Terrain, zone: int) -> Hold:
    """The Hold as one side knows it."""
    if terrain is position.terrain or terrain.footing[zone] == position.terrain.footing[zone]:
        return position.holds[zone]
    return measure(position, terrain, zone)


def holds_on(position: Position, terrain: Terrain) -> list[Hold]:
    """Every zone's, likewise."""
    if terrain is position.terrain or terrain.footing == position.terrain.footing:
        return position.holds
    return [hold_on(position, terrain, zone) for zone in range(len(position.holds))]


def about_footing(terrain: Terrain, zone: int) -> Words:
    """Makes a line concern all that bears on Domination in a zone, such as a cap."""
    return tuple(About(rule) for rule in terrain.rules[zone] if rule.verb in ON_DOMINATION)


def explain(position: Position, zone: int) -> Iterator[Words]:
    """Each side's figure, term by term."""
    parts: list[list[Words]] = [[], []]
    totals, _ = sums(position, position.terrain, zone, parts)
    for side, named in enumerate(parts):
        if named:
            figure, limit = position.holds[zone].figures[side], "cancelled" if position.place(zone).core else "capped"
            cause = "rounded" if figure == rounded(totals[side]) else limit
            result = "" if abs(figure - totals[side]) < 1e-6 else f", {cause} to {figure}"
            total = f" = {round(totals[side], 2):g}" if len(named) > 1 else ""
            terms = named[0], *((", ", part) for part in named[1:])
            yield f"Domination of the {SIDES[side]}: ", terms, f"{total}{result}."


def breakthrough_target(position: Position, zone: int, hold: Hold, side: int, why: Why) -> int:
    """0 if the side may walk in."""
    if (foe := hold.control) not in HOSTILE[side]:
        return 0
    own = 0 if side == WILD else hold.figures[side]
    lead = hold.figures[foe] - own
    by_lead = numbers.COMPLETE_BREAKTHROUGH if lead >= numbers.COMPLETE_DOMINATION else numbers.BREAKTHROUGH
    target = numbers.BLOCKADE_BREAKTHROUGH if hold.blockade == foe else max(by_lead, hold.firm)
    if why is not None:
        name, figures = position.zone_name(zone), f"{hold.figures[foe]} to {own}"
        if hold.blockade == foe:
            why.append(f"Target {target}: {name} is blockaded.")
        elif target == hold.firm and lead < numbers.COMPLETE_DOMINATION:
            why.append(f"Target {target}: the {SIDES[foe]} hold {name} in a stance that stiffens it {HOUSE}.")
        else:
            grip = "have Complete Domination of" if lead >= numbers.COMPLETE_DOMINATION else "control"
            why.append(f"Target {target}: the {SIDES[foe]} {grip} {name}, {figures}.")
    return target
