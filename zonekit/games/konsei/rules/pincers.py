"""The pincer: attacks on one zone from two of its neighbours in one round, by units that still stand there."""

from __future__ import annotations

from zonekit.games.konsei.rules.position import HOUSE, Fighter, Jaw, Position
from zonekit.games.konsei.rules.sheets import NEUTRAL, NOBODY, SIDES


def caught(b: Position, side: int, z: int) -> bool:
    """Whether this side's units in the zone are in a pincer."""
    if len(b.jaws) < 2 or side == NEUTRAL:
        return False
    return len({jaw.origin for jaw in b.jaws if jaw.at == z and jaw.side != side}) >= 2


def note_attack(b: Position, side: int, origin: int, z: int, by: int) -> None:
    if z in b.terrain.near[origin]:
        before = b.log is not None and caught(b, 1 - side, z)
        b.jaws |= {Jaw(side, origin, z, by if b.house.pincers_need_their_attackers else NOBODY)}
        if b.log is not None and not before and caught(b, 1 - side, z):
            text = f"Pincer on {b.zone_name(z)}: the {SIDES[1 - side]} there have Defense −2 and Cohesion checks −1"
            why = [f"Any two neighbouring zones make a pincer, and any attack counts {HOUSE}."]
            b.say("change", f"{text}, and breaking out is 2 harder.", why=why, zones=[z])


def vacate(b: Position, unit: Fighter, origin: int) -> None:
    """A unit that leaves a zone, or the fight, takes its jaws with it."""
    if not b.jaws:
        return
    side = unit.side
    empty = not any(each.side == side for each in b.at[origin])
    lost = {jaw for jaw in b.jaws if jaw.by == unit.number or (empty and (jaw.side, jaw.origin) == (side, origin))}
    pressed = sorted({jaw.at for jaw in lost if caught(b, 1 - side, jaw.at)})
    b.jaws -= lost
    for z in pressed:
        if not caught(b, 1 - side, z):
            b.say("change", f"The pincer on {b.zone_name(z)} opens.", zones=[z])
