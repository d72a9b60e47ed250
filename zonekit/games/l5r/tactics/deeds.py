"""What an Assault, a Challenge, a Rally and a Reinforce are worth, apart from where they leave the cohort."""

from zonekit.games.l5r import numbers
from zonekit.games.l5r.actions.plans import reaches
from zonekit.games.l5r.dice import outlook
from zonekit.games.l5r.rules import objectives
from zonekit.games.l5r.rules.checks import target_number
from zonekit.games.l5r.state import Cohort
from zonekit.games.l5r.tactics import weights
from zonekit.games.l5r.tactics.reach import attrition
from zonekit.games.l5r.tactics.survey import Survey, within
from zonekit.games.l5r.terms import CAPTURE, CUT_OFF, DRAW_IN, SEIZE

# Against a leader of usual prowess: the chance to win a clash, what each point more adds, and that of any result.
_USUAL_PROWESS, _EVEN_CLASH, _EDGE, _DECIDED = 6, 0.36, 0.1, 0.72
_HABIT = 0.05  # with nothing else to choose by, a cohort Reinforces


Deed = tuple[float, str, str]  # its worth, its kind and its target
NOTHING: Deed = (-1e9, "pass", "")


class Deeds:
    def __init__(self, survey: Survey) -> None:
        self.survey, self.position, self.cohort = survey, survey.position, survey.cohort
        self.leader = survey.cohort.leader
        self.hit, self.scare = survey.prices_of_harm()
        self.bait = survey.care * survey.fears.bait
        self.mending = self._mending() if self.leader.cohort == "mystics" else 0.0

    def odds(self, kind: str, zone: str, rank: int, target: Cohort | None = None) -> tuple[float, float]:
        tn = target_number(self.position, self.cohort, kind, zone, target)
        return outlook(self.leader.ring, rank, self.cohort.helped, tn)

    def _mending(self) -> float:
        """Mystics remove whichever is nearer its limit."""
        army, theology = self.survey.army, self.leader.theology
        strength = army.stated.strength
        if army.casualties * army.stated.discipline <= army.panic * strength:
            return min(army.panic, theology) * self.survey.dread
        if 0 < army.casualties - strength <= theology:
            return weights.PRIZE[SEIZE]
        bled = min(1.0, army.casualties / strength)
        return min(army.casualties, theology) * (self.survey.care * weights.MEND + weights.MEND_LATE * bled * bled)

    def assault(self, zone: str) -> Deed:
        survey, position, leader = self.survey, self.position, self.leader
        if zone not in survey.held and leader.cohort != "archers":
            return NOTHING
        best, (kind, aim) = NOTHING, survey.objective or (DRAW_IN, "")
        shoots, last = leader.cohort == "archers", None
        for foe in survey.foes:
            if foe.zone != zone and not (shoots and reaches(position, self.cohort, "attack", zone, foe, survey.side)):
                continue
            if (likeness := (foe.zone, foe.guard, foe.fortified, foe.name == aim)) == last:
                continue
            last = likeness
            passing, bonus = self.odds("attack", zone, leader.tactics, foe)
            reduction = numbers.REDUCTION[position.places[foe.zone].fortification] if foe.fortified else 0
            points = casualties = attrition(position, self.cohort, bonus, reduction)
            if kind == CUT_OFF:
                points = numbers.CUT_OFF_MOMENTUM * (foe.name == aim)
            elif kind == DRAW_IN or (kind == CAPTURE and not (foe.fortified and foe.zone == aim)):
                points = 0
            worth = (
                weights.EAGERNESS
                + casualties * self.hit
                + (survey.gain(points, at_range=foe.zone != zone) if points else 0)
            )
            worth = passing * (worth + leader.survival * self.scare if leader.cohort == "cavalry" else worth)
            if self.bait:  # a weak Assault would feed the enemy's Draw Them In
                worth -= self.bait * (1 - passing * within((casualties + 1) / numbers.DRAW_IN_CASUALTIES - 1))
            if worth > best[0]:
                best = worth, "attack", foe.name
        return best

    def challenge(self, zone: str, to_beat: float) -> Deed:
        survey, position = self.survey, self.position
        luring = survey.objective is not None and survey.objective.kind == DRAW_IN
        if not luring and numbers.CLASH_PANIC * _DECIDED * self.scare - self.bait < to_beat:
            return NOTHING
        if zone not in survey.held or (position.clashes and position.clashing(self.cohort)):
            return NOTHING
        for foe in survey.foes:
            if foe.zone == zone and not (position.clashes and position.clashing(foe)):
                break
        else:
            return NOTHING
        if objectives.may_be_luring(position, survey.side):  # so the foe is likely to refuse
            worth = numbers.REFUSAL_PANIC * self.scare
            if luring:
                worth += weights.LURE * survey.gain(numbers.DRAW_IN_MOMENTUM)
        else:
            winning = min(_DECIDED, within(_EVEN_CLASH + _EDGE * (self.leader.prowess - _USUAL_PROWESS)))
            worth = numbers.CLASH_PANIC * (winning * self.scare - (_DECIDED - winning) * survey.dread)
        passing, _ = self.odds("challenge", zone, self.leader.command, foe)
        return passing * worth - self.bait, "challenge", foe.name

    def rally(self, zone: str) -> Deed:
        survey, position, cohort, leader = self.survey, self.position, self.cohort, self.leader
        friend, help, far = None, 0.0, leader.cohort == "mystics"
        urgent = survey.objective is not None and survey.objective.kind != DRAW_IN
        for each in survey.friends:
            if each.helped or not (
                each.zone == zone or (far and reaches(position, cohort, "rally", zone, each, survey.side))
            ):
                continue
            worth = weights.HELP + weights.HELP_FOR_OBJECTIVE * (urgent and not each.done)
            worth += weights.HELP_FOR_COMMANDER * (each.name == survey.army.commander) - _HABIT * (each.zone != zone)
            if worth > help:
                friend, help = each, worth
        if friend is None and not (position.house.rally_own_cohort and (survey.army.panic or self.mending)):
            return NOTHING
        passing, bonus = self.odds("rally", zone, leader.command, friend)
        removed = min(survey.army.panic, numbers.RALLY_PANIC + bonus + leader.labor * (leader.cohort == "siege"))
        return (
            passing * (removed * survey.dread + self.mending) + survey.care * help,
            "rally",
            (friend or cohort).name,
        )

    def reinforce(self, zone: str, is_free_fort: bool) -> tuple[float, float]:
        """The chance to pass, and what a pass is worth beyond the cohort's safety."""
        survey, leader = self.survey, self.leader
        worth = _HABIT + self.mending + (leader.tactics * self.scare if leader.cohort == "archers" else 0)
        if is_free_fort and (objective := survey.objective) and objective == (CAPTURE, zone):
            worth += survey.gain(survey.stakes(objective)[2])
        return self.odds("reinforce", zone, leader.tactics)[0], worth
