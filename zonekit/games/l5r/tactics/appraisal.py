"""A leader's turn: each action, before or after each move, is weighed with the ground on which it leaves the cohort."""

from zonekit.games.l5r.numbers import GUARD, WITHDRAWAL_PANIC
from zonekit.games.l5r.rules.movement import ways_out
from zonekit.games.l5r.state import Position
from zonekit.games.l5r.tactics import scouting, weights
from zonekit.games.l5r.tactics.deeds import NOTHING, Deed, Deeds
from zonekit.games.l5r.tactics.fears import fears_of
from zonekit.games.l5r.tactics.ground import Ground
from zonekit.games.l5r.tactics.reach import FAR, holds
from zonekit.games.l5r.tactics.survey import Survey
from zonekit.play.actions import PROCEED, Action

# The better of Assault and Rally; a Challenge; the chance and the worth of a Reinforce; and the toll of any check
_Options = tuple[Deed, Deed, float, float, float]


def suggest(position: Position) -> Action:
    cohort = position.up_next()
    if cohort is None:
        return PROCEED
    if not position.acted:
        survey = Survey(position, cohort)
        deeds = Deeds(survey)
        assault, rally = deeds.assault(cohort.zone), deeds.rally(cohort.zone)
        deed = rally if rally[0] > assault[0] else assault
        # Most turns in a melee are plain, and a simulation saves much by not weighing the ground for them.
        is_at_stake = survey.fears.wary or survey.fears.blow or survey.fears.lure
        is_plain = cohort.zone in survey.held and not (is_at_stake or survey.is_free_fort(cohort.zone))
        has_a_target = deed[1] == "rally" and survey.objective is not None and survey.objective.target
        if is_plain and deed[0] > weights.PLAINLY_BEST and not has_a_target:
            return Action(deed[1], cohort.name, deed[2])
        return _Appraisal(survey).best(deeds, deed)
    # Once a cohort has acted, only a commander's safety is worth the panic of a withdrawal.
    commands = position.armies[cohort.side].commander == cohort.name
    tied = cohort.leader.cohort != "cavalry" and position.foes_in(cohort.zone, cohort.side)
    if (tied and not (commands and fears_of(position, cohort).wary)) or holds(position, cohort):
        return Action("pass", cohort.name)
    return _Appraisal(Survey(position, cohort)).best_move()


class _Appraisal:
    def __init__(self, survey: Survey) -> None:
        self.survey = survey
        self.position, self.cohort = position, cohort = survey.position, survey.cohort
        self.ground = ground = Ground(survey)
        here = cohort.zone
        self.tied = here in survey.held and cohort.leader.cohort != "cavalry"
        self.ways: list[str] = []
        self.distant: dict[str, float] = {}  # what the zones two moves away are worth
        self.fare, self.search = weights.MOVING, ""
        called_away = survey.fears.wary or ground.raids or ground.goal not in ("", here)
        if (self.tied and not called_away) or holds(position, cohort):
            return
        self.ways = ways_out(position, cohort, cohort.side)
        if self.tied:
            breaks = 0 <= survey.army.stated.discipline - survey.army.panic < WITHDRAWAL_PANIC
            self.fare += weights.WITHDRAWING + WITHDRAWAL_PANIC * (weights.BREAKING if breaks else survey.dread)
        elif ground.gaps[here] == FAR and here not in ground.to_goal:
            self.search = scouting.next_zone(position, cohort) or ""

    def _standing(self, zone: str, guard: int = 0, fortified: bool = False) -> float:
        ground = self.ground
        if ground.gaps[zone] > 1 and not fortified:
            return ground.worth(zone)
        return ground.worth(zone) - ground.risk(zone, ground.threat(zone), guard, fortified)

    def best_move(self) -> Action:
        cohort = self.cohort
        if self.search and not cohort.fortified:
            return Action("move", cohort.name, self.search)
        best, most = "", self._standing(cohort.zone, cohort.guard, cohort.fortified)
        for zone in self.ways:
            if (worth := self._standing(zone, cohort.guard) - self.fare) > most:
                best, most = zone, worth
        return Action("move" if best else "pass", cohort.name, best)

    def best(self, deeds: Deeds, deed: Deed) -> Action:
        """`deed` is the better of an Assault and a Rally where the cohort stands."""
        position, cohort, survey, ground = self.position, self.cohort, self.survey, self.ground
        here, moved, wary = cohort.zone, position.moved, survey.fears.wary
        if self.search:
            return Action("march" if moved else "move", cohort.name, self.search)
        options = self._options(deeds, here, deed)
        most, kind, target = self._ending(options, here, ground.threat(here), cohort.fortified, occupies=True)
        roams = ground.gaps[here] > 1 or bool(ground.raids) or ground.to_goal.get(here, 0) > 1
        if not self.ways or (moved and (here in survey.held or not (roams or wary))):
            return Action(kind, cohort.name, target)
        most += ground.worth(here)
        for zone in self.ways:
            acts_there = not moved and self._is_worth_acting_in(zone)
            if self.tied and not (wary or acts_there or roams):
                continue
            worth, threats = ground.worth(zone) - self.fare, ground.threat(zone)
            if moved:
                found = [(worth - ground.risk(zone, threats), "march", zone)]
            else:
                found = []
                if wary or not self.tied:
                    deed = self._ending(options, zone, threats, fortified=False, occupies=False)
                    if deed[1] == "reinforce" and survey.is_free_fort(here):
                        acts_there = True  # rather than occupy a fortification only to walk out of it
                    else:
                        found.append((worth + deed[0], deed[1], deed[2]))
                if acts_there:
                    there = self._options(deeds, zone, max(deeds.assault(zone), deeds.rally(zone)))
                    deed = self._ending(there, zone, threats, fortified=False, occupies=True)
                    found.append((worth + deed[0], "move", zone))
            if roams and zone not in survey.held:
                found.append(self._beyond(deeds, zone, worth - ground.risk(zone, threats)))
            for deed in found:
                if deed[0] > most:
                    most, kind, target = deed
        return Action(kind, cohort.name, target)

    def _is_worth_acting_in(self, zone: str) -> bool:
        """Anywhere else, the cohort can as well act first and move afterward."""
        if zone in self.survey.held or self.survey.is_free_fort(zone):
            return True
        return self.cohort.leader.cohort == "archers" and "elevated" in self.position.places[zone].qualities

    def _options(self, deeds: Deeds, zone: str, deed: Deed) -> _Options:
        challenge = deeds.challenge(zone, NOTHING[0] if self.cohort.fortified else deed[0])
        passing, worth = deeds.reinforce(zone, self.survey.is_free_fort(zone))
        toll = weights.DANGEROUS if "dangerous" in self.position.places[zone].qualities else 0.0
        return deed, challenge, passing, worth, toll

    def _ending(
        self, options: _Options, zone: str, threats: tuple[float, float], fortified: bool, occupies: bool
    ) -> Deed:
        """The best of these for a turn that ends in this zone. An Assault or a Rally gives up a fortification."""
        ground, (deed, challenge, passing, reinforcing, toll) = self.ground, options
        bare = ground.risk(zone, threats) if threats[0] else 0.0
        kept = ground.risk(zone, threats, 0, True) if fortified else bare
        occupies = occupies and self.survey.is_free_fort(zone)
        guarded = ground.risk(zone, threats, GUARD, occupies) if threats[0] or occupies else 0.0
        most, kind, target = passing * (reinforcing - guarded) - (1 - passing) * kept, "reinforce", ""
        if challenge[0] - kept > most:
            most, kind, target = challenge[0] - kept, challenge[1], challenge[2]
        if deed[0] - bare >= most:
            most, kind, target = deed[0] - bare, deed[1], deed[2]
        return most - toll, kind, target

    def _beyond(self, deeds: Deeds, zone: str, arrived: float) -> Deed:
        """The best way to go on through this zone: by a move and a March, or after the move by a March with a check."""
        position, cohort = self.position, self.cohort
        distances, best = position.board.distances(cohort.side, cohort.zone), NOTHING
        passing = deeds.odds("march", cohort.zone, cohort.leader.command)[0] if position.moved else 1.0
        for onward in position.board.exits[cohort.side][zone]:
            if distances.get(onward) != 2:
                continue
            if onward not in self.distant:
                self.distant[onward] = self._standing(onward)
            if (further := self.distant[onward] - self.fare - arrived) > 0:
                worth = arrived + passing * further
                best = max(best, (worth, "march", onward) if position.moved else (worth, "move", zone))
        return best
