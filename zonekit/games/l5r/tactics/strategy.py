"""Which strategic objective a commander picks."""

from zonekit.games.l5r.rules import objectives
from zonekit.games.l5r.rules.movement import held_against
from zonekit.games.l5r.state import Position
from zonekit.games.l5r.tactics import weights
from zonekit.games.l5r.tactics.reach import pace
from zonekit.games.l5r.terms import SEIZE, Objective
from zonekit.model.words import Side, other

# The stated plan waits while a round would earn it less momentum than this, and after a round that earned it none.
_WITHIN_REACH = 1.5


def pick(position: Position, side: Side, choices: list[Objective]) -> Objective:
    """What wins, if it is open; else the stated plan if it is within reach; else what promises most this round."""
    if Objective(SEIZE) in choices:
        return Objective(SEIZE)
    for objective in position.winning[side]:
        if objective in choices:
            return objective
    if len(choices) == 1:
        return choices[0]
    own, held = position.standing(side), frozenset(held_against(position, side, side))
    momentum, head = position.armies[side].momentum, position.armies[other(side)].commander

    paces = {each: pace(position, side, own, each, held) for each in choices}
    if plan := objectives.next_planned(position, side, choices):
        fruitless = plan == position.armies[side].objective and plan not in momentum
        if (paces[plan] >= _WITHIN_REACH and not fruitless) or max(paces.values()) < _WITHIN_REACH:
            return plan

    def promise(objective: Objective) -> float:
        appeal = weights.APPEAL_OF_COMMANDER if objective.target == head else weights.APPEAL[objective.kind]
        left = max(1, objectives.needed(position, side, objective) - momentum.get(objective, 0))
        squared = (paces[objective] / left + 0.01) ** 2
        return appeal * squared / (squared + weights.EVEN_SHARE**2)

    return max(choices, key=promise)
