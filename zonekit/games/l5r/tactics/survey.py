"""The battle as one leader sees it: who stands where, what the enemy may be after, and what things are worth now."""

from zonekit.games.l5r import numbers
from zonekit.games.l5r.dice import outlook
from zonekit.games.l5r.rules import objectives
from zonekit.games.l5r.state import Cohort, Position
from zonekit.games.l5r.tactics import weights
from zonekit.games.l5r.tactics.fears import fears_of
from zonekit.games.l5r.tactics.reach import is_hurried, pace
from zonekit.games.l5r.terms import CUT_OFF, DRAW_IN, SEIZE, Objective
from zonekit.model.words import other

# The enemy's limits are secret, so its losses are read against those of a usual army.
_USUAL_STRENGTH, _USUAL_DISCIPLINE = 55, 40
# Against a clock, what keeps the army safe is worth this share of what it is with time to spare.
_HURRIED_CARE = 0.15
# Likewise for an army's only cohort, which cannot leave the fighting to others.
_LONELY_CARE = 0.3
# Care runs out over these rounds, so that two armies do not watch each other for ever.
_LAST_CAREFUL_ROUND, _RECKLESS_ROUND = 7, 12


def within(value: float) -> float:
    return 0.0 if value < 0 else 1.0 if value > 1 else value


def _relief(cohort: Cohort) -> float:
    """The panic that a good Rally would remove."""
    leader = cohort.leader
    _, bonus = outlook(leader.ring, leader.command, cohort.helped, numbers.RALLY_TN)
    return numbers.RALLY_PANIC + 1 + bonus + leader.rank_as("siege") + leader.rank_as("mystics")


class Survey:
    def __init__(self, position: Position, cohort: Cohort) -> None:
        self.position, self.cohort = position, cohort
        self.side = side = cohort.side
        self.army = army = position.armies[side]
        self.objective = army.objective
        self.friends: list[Cohort] = []
        self.foes: list[Cohort] = []
        self.manned: set[str] = set()  # the zones with friends in them
        self.occupied: set[str] = set()  # the fortifications that others are seen to hold
        held, foe_to_act = [], False
        for each in position.cohorts.values():
            if each.out or each is cohort:
                continue
            if each.side == side:
                self.friends.append(each)
                self.manned.add(each.zone)
            elif position.sees(side, each):
                self.foes.append(each)
                held.append(each.zone)
                foe_to_act = foe_to_act or not each.done
            else:
                continue
            if each.fortified:
                self.occupied.add(each.zone)
        self.held = frozenset(held)
        self.care = 1.0 if self.friends else _LONELY_CARE
        if position.clocks and is_hurried(position, side):
            self.care *= _HURRIED_CARE
        if position.round > _LAST_CAREFUL_ROUND:
            self.care *= within((_RECKLESS_ROUND - position.round) / (_RECKLESS_ROUND - _LAST_CAREFUL_ROUND))
        self.is_lost = objectives.victory(position, other(side)) is not None
        if self.is_lost:
            self.care = 0.0  # the battle is lost, unless the enemy is beaten in this round too
        self.fears = fears_of(position, cohort, foe_to_act=foe_to_act, alone=not self.friends)
        self.dread = self._price_of_panic()
        self._stakes: tuple[float, int, int, float] | None = None

    def _price_of_panic(self) -> float:
        army = self.army
        if self.is_lost and self.position.house.both_break != "steadier":
            return 0.0  # a steady army would lose all the same
        discipline = army.stated.discipline
        slack, strain = discipline - army.panic, army.panic / discipline
        if slack < 0:
            by_others = sum([_relief(each) for each in self.friends if not each.done])
            if -slack <= by_others + _relief(self.cohort):
                return weights.DESPERATE if -slack <= by_others / 2 else weights.BREAKING
        # With victory in hand, all that is left is to be standing at the round's end.
        if objectives.victory(self.position, self.side):
            return weights.DESPERATE
        if slack < 0:
            return self.care * weights.DREAD + weights.DREAD_LATE
        dread = self.care * weights.DREAD + weights.DREAD_LATE * strain * strain
        margin = abs(slack - self.fears.panic)
        return dread + weights.DREAD_AT_BRINK * (1 - margin / weights.BRINK) if margin < weights.BRINK else dread

    def is_free_fort(self, zone: str) -> bool:
        """Whether it has a fortification that is empty, or this cohort's."""
        return zone not in self.occupied and self.position.places[zone].fortification != "none"

    def prices_of_harm(self) -> tuple[float, float]:
        """What a casualty and a point of panic dealt are worth: more as the enemy's losses mount."""
        foes = self.position.armies[other(self.side)]
        casualties, panic = foes.casualties, foes.panic
        if foes.unseen and self.side == "allies":
            casualties, panic = foes.witnessed("casualties"), foes.witnessed("panic")
        bled, shaken = casualties / _USUAL_STRENGTH, panic / _USUAL_DISCIPLINE
        bled, shaken = bled if bled < 1 else 1, shaken if shaken < 1 else 1
        return weights.HIT + weights.HIT_LATE * bled * bled, weights.SCARE + weights.SCARE_LATE * shaken * shaken

    def stakes(self, objective: Objective) -> tuple[float, int, int, float]:
        """Its prize, the momentum that it needs, what of that is lacking, and what friends yet to act should earn."""
        if self._stakes is None:
            position, side = self.position, self.side
            on_commander = objective.target == position.armies[other(side)].commander
            prize = weights.PRIZE_OF_COMMANDER if on_commander else weights.PRIZE[objective.kind]
            prize = weights.PRIZE[SEIZE] if objective in position.winning[side] else prize
            needed = objectives.needed(position, side, objective)
            rest = pace(position, side, [each for each in self.friends if not each.done], objective, self.held)
            self._stakes = prize, needed, max(1, needed - self.army.momentum.get(objective, 0)), weights.TRUST * rest
        return self._stakes

    def gain(self, points: float, *, at_range: bool = False) -> float:
        """What this much momentum is worth: most when it decides whether the objective is fulfilled this round."""
        if not (objective := self.objective) or points <= 0:
            return 0.0
        prize, needed, left, rest = self._stakes or self.stakes(objective)
        if at_range and objective.kind in objectives.CLOSE_WORK:
            points = min(points, max(0, left - self.position.house.archers_stop_short))
        doubt = 1 + weights.DOUBT * (rest if objective.kind in (CUT_OFF, DRAW_IN) else rest + points)
        without = 0.5 + (rest - left + 0.5) / doubt
        return prize * (
            min(points, left) / needed + weights.FINISH * (within(without + points / doubt) - within(without))
        )
