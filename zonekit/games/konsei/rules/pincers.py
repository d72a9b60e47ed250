"""The pincer: attacks on one zone from two of its neighbours in one round."""

from __future__ import annotations

from zonekit.games.konsei.rules.position import HOUSE, Position
from zonekit.games.konsei.rules.sheets import NEUTRAL, SIDES


def caught(b: Position, side: int, z: int) -> bool:
    """Whether this side's units in the zone are in a pincer."""
    if len(b.strikes) < 2 or side == NEUTRAL:
        return False
    jaws = 0
    for attacker, _, at in b.strikes:
        jaws += at == z and attacker != side
    return jaws >= 2


def note_attack(b: Position, side: int, origin: int, z: int) -> None:
    if (side, origin, z) not in b.strikes and z in b.terrain.near[origin]:
        before = b.log is not None and caught(b, 1 - side, z)
        b.strikes |= {(side, origin, z)}
        if b.log is not None and not before and caught(b, 1 - side, z):
            text = f"Pincer on {b.zone_name(z)}: the {SIDES[1 - side]} there have Defense −2 and Cohesion checks −1"
            why = [f"Any two neighbouring zones make a pincer, and any attack counts {HOUSE}."]
            b.say("change", f"{text}, and breaking out is 2 harder.", why=why, zones=[z])


def vacate(b: Position, side: int, origin: int) -> None:
    """A pincer opens as soon as one of its jaws is empty."""
    if b.strikes and not any(unit.side == side for unit in b.at[origin]):
        pressed = [at for attacker, start, at in b.strikes if (attacker, start) == (side, origin)]
        pressed = sorted(z for z in pressed if caught(b, 1 - side, z))
        b.strikes = frozenset(strike for strike in b.strikes if strike[:2] != (side, origin))
        for z in pressed:
            if not caught(b, 1 - side, z):
                b.say("change", f"The pincer on {b.zone_name(z)} opens.", zones=[z])
