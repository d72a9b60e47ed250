"""What a zone is worth to a cohort that ends its turn there."""

from functools import lru_cache

from zonekit.games.l5r import numbers
from zonekit.games.l5r.rules.objectives import barred_kinds
from zonekit.games.l5r.state import Place
from zonekit.games.l5r.tactics import weights
from zonekit.games.l5r.tactics.reach import FAR, detours, earnings, gaps, melee
from zonekit.games.l5r.tactics.survey import Survey
from zonekit.games.l5r.terms import CAPTURE, CUT_OFF, GRIND, Objective
from zonekit.model.words import Side
from zonekit.play.kit.board import Board

# The enemy's figures are secret, so each of its leaders is taken for a veteran.
_RING, _TACTICS, _COMMAND = 3, 3, 2


@lru_cache(maxsize=256)
def _captures(board: Board[Place], side: Side) -> list[Objective]:
    forts = (each for each in board.places if each.fortification != "none" and each.known_to(side))
    return [Objective(CAPTURE, each.name) for each in forts]


class Ground:
    """The side's plan as it falls to this cohort: the objective's zone, and a fortification to go round for."""

    def __init__(self, survey: Survey) -> None:
        self.survey, position, side = survey, survey.position, survey.side
        self.gaps = gaps(position.board, side, survey.held)
        self.raids: dict[str, float] = {}  # zones from which it could take a fortification next round
        self.goal = ""
        for capture in _captures(position.board, side):
            if position.owners.get(capture.target) != side:
                self._covet(capture)
        if (objective := survey.objective) and objective.kind == CAPTURE:
            self.goal = objective.target
        elif objective and objective.kind == CUT_OFF and (foe := position.cohorts[objective.target]) in survey.foes:
            self.goal = foe.zone
        self.to_goal = detours(position.board, side, self.goal, survey.held) if self.goal else {}

    def _covet(self, capture: Objective) -> None:
        survey, fort = self.survey, capture.target
        position, fulfilled = survey.position, survey.army.fulfilled
        near = (fort, *position.board.exits[survey.side][fort])
        if plan := position.encounter.planned(survey.side, capture):
            if not plan.open:
                return
            # The stated plan draws cohorts toward it, even while it waits for them to come within reach.
            if not self.goal and capture not in dict(fulfilled):
                self.goal = fort
                if survey.cohort.zone not in near and survey.manned.isdisjoint(near):
                    open_ways = (zone for zone in near if zone == fort or zone not in survey.held)
                    self.raids |= dict.fromkeys(open_ways, weights.RAID_PLANNED)
                    return
        if fort in survey.occupied or len(fulfilled) >= position.house.seize_after:
            return
        barred = barred_kinds(position.round + 1, fulfilled, position.house.bar_whole_kind, fort)
        pursued = survey.objective.kind if survey.objective else ""
        # One cohort is enough to go round for it.
        if CAPTURE not in barred and pursued != CAPTURE and survey.manned.isdisjoint(near):
            last = (CUT_OFF in barred or pursued == CUT_OFF) and (GRIND in barred or pursued == GRIND)
            self.raids |= dict.fromkeys(near, weights.RAID_LAST if last else weights.RAID)

    def threat(self, zone: str) -> tuple[float, float]:
        """The Assaults to expect there; and of them, those by foes who would otherwise have nobody to hit."""
        threat = opening = 0.0
        if self.gaps[zone] > 1:
            return threat, opening
        survey = self.survey
        position, manned = survey.position, survey.manned
        exits = position.board.exits[survey.side]
        for foe in survey.foes:
            if (there := foe.zone) == zone:
                share = 1.0
            elif there not in exits[zone]:
                continue
            elif foe.leader.cohort == "archers" and "elevated" in position.places[there].qualities:
                share = weights.FOE_SHOOTING
            elif foe.fortified:
                share = weights.FOE_FORTIFIED
            elif there in manned and foe.leader.cohort != "cavalry":
                continue
            else:
                share = weights.FOE_FREE
            if foe.done:
                share *= weights.FOE_DONE
            threat += share
            if there not in manned and manned.isdisjoint(exits[there]):
                opening += share
        return threat, opening

    def risk(self, zone: str, threats: tuple[float, float], guard: int = 0, fortified: bool = False) -> float:
        """What the enemy stands to gain from the cohort's being there. Less than nothing in a good fortification."""
        survey, (threat, opening), risk = self.survey, threats, 0.0
        position, fears = survey.position, survey.fears
        if fortified and self.gaps[zone] <= 2 and not self._is_theirs(zone):
            risk -= fears.ward
        if threat:
            place = position.places[zone]
            passing, bonus = melee(_RING, _TACTICS, place.qualities, position.house.terrain_on_actions, guard)
            blow, hits, cover = _COMMAND + bonus, threat * passing, weights.GUARDED if guard else 0.0
            if fortified:
                blow, cover = max(0.0, blow - numbers.REDUCTION[place.fortification]), cover + weights.FORTIFIED
            risk += hits * blow * (fears.hurt * weights.SHARED if zone in survey.manned else fears.hurt)
            risk += fears.opening * opening * passing - (cover * threat if threat < 1 else cover)
            risk += fears.blow * hits
            if fears.head:
                cut_off = hits * numbers.CUT_OFF_MOMENTUM / survey.cohort.leader.focus
                risk += fears.head * cut_off * cut_off if cut_off < 1 else fears.head
            return survey.care * risk - fears.lure * (threat - hits)
        return survey.care * risk

    def _is_theirs(self, fort: str) -> bool:
        """So that the enemy cannot Capture it. That an unseen foe has slipped into it is not known."""
        position, cohort = self.survey.position, self.survey.cohort
        return position.owners.get(fort, cohort.side) != cohort.side and position.occupant(fort) in (None, cohort)

    def worth(self, zone: str) -> float:
        """What the cohort stands to gain from being there."""
        survey, gap = self.survey, self.gaps[zone]
        position, troops = survey.position, survey.cohort.leader.cohort
        worth = self.raids.get(zone, 0.0)
        if survey.fears.blow:  # they will come wherever it stands, so the ground counts already
            passing, _ = melee(_RING, _TACTICS, position.places[zone].qualities, position.house.terrain_on_actions, 0)
            worth -= survey.fears.blow * weights.BLOWS_TO_COME * passing
        if not gap:
            worth += weights.IMPATIENCE * position.round + weights.CONTACT.get(troops, 0.0)
            is_to_win = survey.objective in position.winning[survey.side]
            footing = weights.FOOTING_TO_WIN if is_to_win else weights.FOOTING
            worth += footing * earnings(position, survey.cohort, GRIND, zone)
            foes = sum([foe.zone == zone for foe in survey.foes])
            if zone in survey.manned:
                friends = sum([each.zone == zone for each in survey.friends])
                worth += weights.RELIEF * max(0, foes - friends - 1)
            else:
                lone = weights.OUTNUMBERED * (foes - 1) + weights.COMMANDER_ALONE * survey.fears.wary
                worth += weights.PIN * (bool(survey.friends) and troops != "archers") - survey.care * lone
            if survey.fears.wary:
                worth -= weights.COMMANDER_IN_MELEE * survey.care
        elif gap < FAR:
            worth -= weights.DISTANCE * (gap - 1)
            if gap <= 2 and troops in weights.HIGH_GROUND and "elevated" in position.places[zone].qualities:
                worth += weights.HIGH_GROUND[troops]
                if gap == 1 and troops == "archers":  # they are in the fight already
                    return worth + weights.IMPATIENCE * position.round - self._way_to_go(zone, within=1)
        return worth - self._way_to_go(zone)

    def _way_to_go(self, zone: str, within: int = 0) -> float:
        return weights.DISTANCE_TO_GOAL * max(0, self.to_goal.get(zone, 0) - within)
