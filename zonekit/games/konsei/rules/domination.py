"""Domination, control and the blockade."""

from __future__ import annotations

from zonekit.games.konsei.rules import choices, cores
from zonekit.games.konsei.rules.position import HOUSE, Fighter, Hold, Position, Why
from zonekit.games.konsei.rules.sheets import ALLIES, NEUTRAL, NOBODY, SIDES
from zonekit.games.konsei.rules.terrain import Terrain
from zonekit.games.konsei.words import side_of, signed

COMPLETE = 5  # the lead that makes Domination complete
_EMPTY = Hold()


def rounded(figure: float) -> int:
    """Halves go up, which Python's `round` does not promise; the margin absorbs a float's error."""
    return int(figure + 0.500001) if figure > 0 else 0


def _bonuses(t: Terrain, z: int, unit: Fighter) -> tuple[float, tuple[tuple[str, int, str], ...], int]:
    """What a unit's kit gives in a zone: a multiplier, named bonuses, and a Breakthrough target."""
    key = ("domination", z, unit.kit)
    if (found := t.memo.get(key)) is None:
        found = t.memo[key] = (
            max((rule.value for rule in t.matching("multiply", (), z, unit.kit)), default=1),
            tuple((rule.stack, rule.value, rule.label) for rule in t.matching("domination", (), z, unit.kit)),
            max((rule.value for rule in t.matching("breakthrough", (), z, unit.kit)), default=0),
        )
    return found


def sums(
    b: Position, t: Terrain, z: int, why: tuple[list[str], list[str]] | None = None
) -> tuple[list[float], list[int]]:
    """Each side's Domination before rounding, and the Breakthrough target that its stances would set."""
    totals, firm, core = [0.0, 0.0], [0, 0], t.places[z].core
    extras: dict[tuple[int, str], tuple[int, str]] = {}
    for unit in b.at[z]:
        side, sheet = unit.side, unit.sheet
        if unit.hiding or side == NEUTRAL or not sheet.domination:
            continue
        own = sheet.domination * unit.count
        if not core:
            times, bonuses, target = _bonuses(t, z, unit)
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
            why[side].append(f"{unit.name} {round(own, 2):g}")
    if b.cores and t.ground[z] == "front":
        for side, _ in b.cores.values():
            if totals[side] and side_of(t.places[z].role) in (None, SIDES[side]):
                extras[side, "pressure"] = (1, "holding the Core")
    for (side, _), (value, label) in extras.items():
        totals[side] += value
        if why:
            why[side].append(f"{label} {signed(value)}")
    return totals, firm


def measure(b: Position, t: Terrain, z: int) -> Hold:
    """A zone's Hold on the map `t`. The blocker stays only if it still stands in the same blockade."""
    if not b.at[z] or t.ground[z] == "outside":
        return _EMPTY
    totals, firm = sums(b, t, z)
    allies, enemies = rounded(totals[0]), rounded(totals[1])
    if t.places[z].core:
        allies, enemies = max(0, allies - enemies), max(0, enemies - allies)
    blockade, blocker = NOBODY, NOBODY
    if cap := t.cap[z]:
        before = b.holds[z]
        full = [side for side, figure in enumerate((allies, enemies)) if figure >= cap]
        if before.blockade in full:
            blockade = before.blockade
            if any(unit.number == before.blocker and not unit.hiding for unit in b.at[z]):
                blocker = before.blocker
        elif len(full) == 1:
            blockade = full[0]
        elif full and abs(totals[0] - totals[1]) > 1e-6:
            blockade = int(totals[1] > totals[0])
        allies, enemies = min(allies, cap), min(enemies, cap)
    control = blockade if blockade != NOBODY else NOBODY if allies == enemies else int(enemies > allies)
    return Hold((allies, enemies), control, blockade, blocker, firm[control] if control != NOBODY else 0)


def hold_on(b: Position, t: Terrain, z: int) -> Hold:
    """The Hold as one side knows it."""
    return b.holds[z] if t is b.terrain or t.footing[z] == b.terrain.footing[z] else measure(b, t, z)


def settle(b: Position, z: int) -> None:
    """Bring a zone up to date after anything in it has changed."""
    t = b.terrain
    if z in t.cores and not t.places[z].core:
        cores.wake_if_crowded(b, z)
    before, now = b.holds[z], measure(b, b.terrain, z)
    b.holds[z] = now
    if b.log is not None and now[1:3] != before[1:3]:
        _announce(b, z, before, now)
    if now.blockade != NOBODY and now.blocker == NOBODY:
        _declare_blocker(b, z, now)
    if z in b.cores or t.places[z].core:
        cores.review(b, z)


def settle_all(b: Position) -> None:
    for z in range(len(b.at)):
        settle(b, z)


def explain(b: Position, t: Terrain, z: int) -> list[str]:
    """Each side's figure, term by term."""
    parts: tuple[list[str], list[str]] = ([], [])
    totals, _ = sums(b, t, z, parts)
    hold, lines = hold_on(b, t, z), []
    for side, named in enumerate(parts):
        if named:
            figure = hold.figures[side]
            cause = "rounded" if figure == rounded(totals[side]) else "cancelled" if t.places[z].core else "capped"
            result = "" if abs(figure - totals[side]) < 1e-6 else f", {cause} to {figure}"
            total = f" = {round(totals[side], 2):g}" if len(named) > 1 else ""
            lines.append(f"Domination of the {SIDES[side]}: {', '.join(named)}{total}{result}.")
    return lines


def _announce(b: Position, z: int, before: Hold, now: Hold) -> None:
    name, t = b.zone_name(z), b.terrain
    if now.blockade != NOBODY:
        text = f"The {SIDES[now.blockade]} reach the cap of {t.cap[z]} and blockade {name}."
    else:
        lifted = f"The blockade of {name} lifts. " if before.blockade != NOBODY else ""
        if not lifted and now.figures == (0, 0) and not b.at[z]:
            return
        high, low = sorted(now.figures, reverse=True)
        holder = "Nobody controls" if now.control == NOBODY else f"The {SIDES[now.control]} control"
        text = f"{lifted}{holder} {name} ({high} to {low})."
    b.say("change", text, why=explain(b, t, z), zones=[z], secret=t.seen_by(ALLIES).footing[z] != t.footing[z])


def _declare_blocker(b: Position, z: int, hold: Hold) -> None:
    able = [unit for unit in b.at[z] if unit.side == hold.blockade and unit.sheet.domination and not unit.hiding]
    able.sort(key=lambda unit: (not unit.sheet.spec.blocker, not unit.sheet.leader, -unit.wounds, unit.number))
    blocker = able[0]
    if len(able) > 1 and b.table.asking:
        names = [unit.name for unit in able]
        blocker = able[
            names.index(choices.choose(b, blocker, f"Who is the blocker of {b.zone_name(z)}?", names, names[0]))
        ]
    b.holds[z] = hold._replace(blocker=blocker.number)
    if b.log is not None:
        secret = not b.terrain.seen_by(ALLIES).cap[z]
        b.say("change", f"{blocker.name} is the blocker of {b.zone_name(z)}: Defense +1.", blocker, secret=secret)


def breakthrough_target(b: Position, z: int, hold: Hold, side: int, why: Why) -> int:
    """0 if the side may walk in."""
    foe = 1 - side
    if hold.control != foe:
        return 0
    lead = hold.figures[foe] - hold.figures[side]
    target = 15 if hold.blockade == foe else max(13 if lead >= COMPLETE else 11, hold.firm)
    if why is not None:
        name, figures = b.zone_name(z), f"{hold.figures[foe]} to {hold.figures[side]}"
        if hold.blockade == foe:
            why.append(f"Target 15: {name} is blockaded.")
        elif target == hold.firm and lead < COMPLETE:
            why.append(f"Target {target}: the {SIDES[foe]} hold {name} in a stance that stiffens it {HOUSE}.")
        else:
            grip = "have Complete Domination of" if lead >= COMPLETE else "control"
            why.append(f"Target {target}: the {SIDES[foe]} {grip} {name}, {figures}.")
    return target
