"""What a leader has to fear. The enemy's objective is secret, but both armies see which are fulfilled."""

from functools import lru_cache
from typing import NamedTuple

from zonekit.games.l5r.numbers import GRIND_PANIC
from zonekit.games.l5r.rules.objectives import barred_kinds
from zonekit.games.l5r.state import Cohort, Position, Pursuit
from zonekit.games.l5r.tactics import weights
from zonekit.games.l5r.terms import CAPTURE, CUT_OFF, DRAW_IN, GRIND, Fulfilled, Objective
from zonekit.model.words import Side, other


class Fears(NamedTuple):
    wary: bool  # this is a commander whom the enemy may try to cut off
    head: float  # what being cut off would cost
    hurt: float  # what a casualty costs
    opening: float  # what it costs to give an idle foe somebody to hit
    bait: float  # what it costs to feed Draw Them In
    ward: float  # what it is worth to keep the enemy out of a fortification
    panic: int  # what the enemy's objective may yet deal this round
    blow: float = 0.0  # what each Assault that lands costs, where enough of them lose the battle
    lure: float = 0.0  # what each that fails is worth, where enough of them win it


def fears_of(position: Position, cohort: Cohort, *, foe_to_act: bool = False, alone: bool = False) -> Fears:
    """A commander who is alone has nobody to fight in their place, and so takes no special care."""
    house, fulfilled = position.house, position.armies[other(cohort.side)].fulfilled
    commands = not alone and position.armies[cohort.side].commander == cohort.name
    target = "" if house.bar_whole_kind else cohort.name
    fears = _fears(position.round, fulfilled, house.seize_after, house.bar_whole_kind, target, commands, foe_to_act)
    for objective in position.winning[other(cohort.side)]:
        if not _is_known(position, cohort.side, objective):
            continue
        if objective == (CUT_OFF, cohort.name) and not alone:
            fears = fears._replace(wary=True, head=0.0, blow=weights.BLOW_VITAL)
        elif objective.kind == GRIND:
            fears = fears._replace(hurt=weights.HURT_VITAL, blow=weights.HURT_VITAL)
        elif objective == (CAPTURE, cohort.zone):
            fears = fears._replace(ward=weights.WARD_VITAL, blow=weights.BLOW_VITAL * cohort.fortified)
        elif objective.kind == DRAW_IN:
            fears = fears._replace(bait=weights.BAIT_LIKELY)
    return fears._replace(lure=weights.LURE_VITAL) if (DRAW_IN, "") in position.winning[cohort.side] else fears


def _is_known(position: Position, side: Side, objective: Objective) -> bool:
    """Whether a side knows that this is how the other wins."""
    if side == "allies":
        return position.knows(Pursuit("enemies", objective))
    return not ((plan := position.encounter.planned("allies", objective)) and plan.hidden)


@lru_cache(maxsize=8192)
def _fears(
    round: int, fulfilled: Fulfilled, seize_after: int, whole_kind: bool, target: str, commands: bool, foe_to_act: bool
) -> Fears:
    pursuing = not fulfilled or fulfilled[-1][1] != round
    pressing = pursuing and foe_to_act
    if len(fulfilled) >= seize_after:
        hurt = weights.HURT + (weights.HURT_SEIZING if pressing else weights.HURT_SEIZING_NEXT)
        return Fears(False, 0.0, hurt, weights.OPENING_SEIZING, 0.0, 0.0, 0)
    now, later = (barred_kinds(each, fulfilled, whole_kind, target) for each in (round, round + 1))
    cutting, grinding = pressing and CUT_OFF not in now, pressing and GRIND not in now
    if commands:
        head = cutting * weights.COMMANDER_NOW + (CUT_OFF not in later) * weights.COMMANDER_NEXT
    else:
        head = (cutting and not grinding) * weights.LEADER_NOW + (CUT_OFF not in later) * weights.LEADER_NEXT
    return Fears(
        wary=commands and CUT_OFF not in later,
        head=head,
        hurt=weights.HURT + grinding * weights.HURT_GRINDING,
        opening=(GRIND not in later) * weights.OPENING,
        bait=(pursuing and DRAW_IN not in now) * (weights.BAIT_LIKELY if GRIND in now else weights.BAIT),
        ward=(CAPTURE not in later) * (weights.WARD_LAST if {CUT_OFF, GRIND} <= later else weights.WARD),
        panic=(cutting or grinding) * GRIND_PANIC,
    )
