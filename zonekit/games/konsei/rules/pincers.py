"""The pincer: attacks on one zone from two of its neighbours in one round, by units that still stand there."""

from functools import lru_cache

from zonekit.games.konsei.numbers import PINCER_BREAKOUT, PINCER_COHESION, PINCER_DEFENSE
from zonekit.games.konsei.state import ALLIES, NEUTRAL, NOBODY, SIDES, WILD, Fighter, Position
from zonekit.games.konsei.state.position import Jaw
from zonekit.games.konsei.terms import HOUSE
from zonekit.play.kit.narration import DETAIL, IN_FULL, Brief
from zonekit.play.kit.prose import signed


def caught(position: Position, side: int, zone: int) -> bool:
    """Whether this side's units in the zone are in a pincer."""
    if len(position.jaws) < 2 or side in (NEUTRAL, WILD):
        return False
    return _closes(position.jaws, side, zone)


@lru_cache(maxsize=1024)
def _closes(jaws: frozenset[Jaw], side: int, zone: int) -> bool:
    return len({jaw.origin for jaw in jaws if jaw.at == zone and jaw.side != side}) >= 2


def note_attack(position: Position, side: int, origin: int, zone: int, by: int) -> None:
    """A way that the party does not know of makes no pincer, which would give it away. Nor do wild creatures."""
    if side != WILD and zone in position.terrain.seen_by(ALLIES).near[origin]:
        before = position.log is not None and caught(position, 1 - side, zone)
        position.jaws |= {Jaw(side, origin, zone, by if position.house.pincers_need_their_attackers else NOBODY)}
        if position.log is not None and not before and caught(position, 1 - side, zone):
            penalties = f"Defense {signed(PINCER_DEFENSE)} and Cohesion checks {signed(PINCER_COHESION)}"
            text = f": the {SIDES[1 - side]} there have {penalties}, and breaking out is {PINCER_BREAKOUT} harder."
            why = [f"Any two neighbouring zones make a pincer, and any attack counts {HOUSE}."]
            brief = Brief((f"The {SIDES[1 - side]} in ", position.place(zone), " are caught in a pincer."))
            brief = brief if position.foes_in(side, zone) else DETAIL  # the blow may have felled the last of them
            position.say("change", "Pincer on ", position.place(zone), text, why=why, brief=brief)


def vacate(position: Position, unit: Fighter, origin: int) -> None:
    """A unit that leaves a zone, or the fight, takes its jaws with it."""
    if not position.jaws:
        return
    side = unit.side
    lost = {jaw for jaw in position.jaws if jaw.by == unit.number}
    if not position.is_manned(side, origin):
        lost |= {jaw for jaw in position.jaws if jaw.side == side and jaw.origin == origin}
    pressed = sorted({jaw.at for jaw in lost if caught(position, 1 - side, jaw.at)})
    position.jaws -= lost
    for zone in pressed:
        if not caught(position, 1 - side, zone):
            brief = IN_FULL if position.foes_in(side, zone) else DETAIL
            position.say("change", "The pincer on ", position.place(zone), " opens.", brief=brief)
