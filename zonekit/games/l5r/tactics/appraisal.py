"""A leader's turn: each action is weighed, here and one move away, in casualties' worth."""

from operator import itemgetter

from zonekit.games.l5r.actions.plans import reaches
from zonekit.games.l5r.dice import outlook
from zonekit.games.l5r.numbers import RALLY_PANIC, REDUCTION, REFUSAL_PANIC, WITHDRAWAL_PANIC
from zonekit.games.l5r.rules import objectives
from zonekit.games.l5r.rules.checks import target_number
from zonekit.games.l5r.rules.losses import casualties_of
from zonekit.games.l5r.rules.movement import routes, ways_out
from zonekit.games.l5r.state import Cohort, Position
from zonekit.games.l5r.tactics import scouting
from zonekit.games.l5r.tactics.strategy import FAR, PRIZES, holds, is_hurried, momentum_left, prize
from zonekit.games.l5r.terms import CAPTURE, CUT_OFF, DRAW_IN, MANEUVERS, SEIZE, Objective
from zonekit.model.words import other
from zonekit.play.actions import PROCEED, Action

# An action worth less than this does not keep a cohort from closing with the enemy.
_WORTH_STAYING = 3.5
# What a point of panic is worth when removing it may decide the battle.
_DESPERATE = 8.0
# From this round, a cohort with nothing to do goes in however bad the ground.
_PATIENCE = 3
# Against a clock, what keeps the army safe is worth this share of what it is with time to spare.
_HURRIED_CARE = 0.3


def suggest(position: Position) -> Action:
    cohort = position.up_next()
    if cohort is None:
        return PROCEED
    if not position.acted:
        return _Appraisal(position, cohort).best()
    # The move is not lost for coming after the action.
    settled = cohort.fortified or holds(position, cohort) or position.foes_in(cohort.zone, cohort.side)
    return (None if settled else _Appraisal(position, cohort).approach()) or Action("pass", cohort.name)


class _Appraisal:
    def __init__(self, position: Position, cohort: Cohort) -> None:
        self.position, self.cohort, self.side = position, cohort, cohort.side
        self.army = army = position.armies[cohort.side]
        self.own: list[Cohort] = []
        self.foes: list[Cohort] = []
        self.crowds: dict[str, int] = {}  # how many foes stand in each zone
        for each in position.cohorts.values():
            if each.side == self.side and not each.out:
                self.own.append(each)
            elif not each.out and position.sees(self.side, each):
                self.foes.append(each)
                self.crowds[each.zone] = self.crowds.get(each.zone, 0) + 1
        self.objective = objective = army.objective
        self.left = momentum_left(position, self.side, objective) if objective else 1
        self.prize = prize(position, self.side, objective) if objective else 0.0
        self.hurried = is_hurried(position, self.side)
        self.care = _HURRIED_CARE if self.hurried else 1.0
        # A point of one's own panic matters more as the army nears its limit.
        self.dread = 0.3 * self.care + 1.3 * min(1.0, army.panic / army.stated.discipline) ** 2
        # With Seize Victory fulfilled, all that is left is to be standing at the round's end.
        won = SEIZE in [done.kind for done, _ in army.fulfilled]
        if won or 0 < army.panic - army.stated.discipline <= self.relief():
            self.dread = _DESPERATE
        self.mending = self.worth_of_mending()

    def relief(self) -> float:
        """The panic that good Rallies by all who have yet to act this round would remove."""
        total = 0.0
        for each in self.own:
            if not each.done:
                leader = each.leader
                _, bonus = outlook(leader.ring, leader.command, each.helped, MANEUVERS["rally"].tn)
                total += RALLY_PANIC + 1 + bonus + (leader.rank_as("siege") + leader.rank_as("mystics"))
        return total

    def best(self) -> Action:
        position, cohort, here = self.position, self.cohort, self.cohort.zone
        worth, kind, target = self.action_in(here)
        stay = Action(kind, cohort.name, target)
        if holds(position, cohort):
            return stay
        engaged = here in self.crowds
        if not position.moved:
            cost, better = 0.3, ""
            if engaged and cohort.leader.cohort != "cavalry":
                breaks = 0 <= self.army.stated.discipline - self.army.panic < WITHDRAWAL_PANIC
                cost += WITHDRAWAL_PANIC * (_DESPERATE if breaks else max(1.0, self.dread))
            for zone in ways_out(position, cohort, self.side):
                fort = self.free_fort(zone)
                # Digging in one zone away is no reason to move, unless there is a fortification to take.
                if fort or zone in self.crowds or self.overlooks(zone):
                    there, deed, _ = self.action_in(zone)
                    more_foes = self.crowds.get(zone, 0) - self.crowds.get(here, 0)
                    there -= cost + self.caution() * more_foes if more_foes > 0 else cost
                    if there > worth and (fort or deed in ("attack", "challenge") or zone not in self.crowds):
                        worth, better = there, zone
            if not better and kind == "reinforce" and worth < 1 and not (engaged or cohort.fortified):
                better = self.fight_to_join()
            if better:
                return Action("move", cohort.name, better)
        step = None if engaged or worth >= _WORTH_STAYING else self.approach()
        return stay if step is None or self.acts_first(step, kind, worth) else step

    def acts_first(self, step: Action, kind: str, worth: float) -> bool:
        """Whether one move ends the approach, and the action is better taken before it than after."""
        if step.kind != "move" or not self.in_reach(step.target):
            return False
        there, deed, _ = self.action_in(step.target)
        if kind == deed == "reinforce" and not self.free_fort(step.target):
            # The cohort carries its guard along, so only the TN differs.
            return self.odds(kind, self.cohort.zone, None) > self.odds(kind, step.target, None)
        return worth > there

    def fight_to_join(self) -> str:
        """An adjacent zone with foes in it: at once if a friend is fighting there, else when patience runs out."""
        position = self.position
        friends = {each.zone for each in self.own}
        zones = [zone for zone in ways_out(position, self.cohort, self.side) if zone in self.crowds]
        impatient = zones[0] if zones and (self.hurried or position.round >= _PATIENCE) else ""
        return next((zone for zone in zones if zone in friends), impatient)

    def overlooks(self, zone: str, within: int = 1) -> bool:
        """Whether this is high ground from which Archers can shoot, now or soon."""
        if self.cohort.leader.cohort != "archers" or "elevated" not in self.position.places[zone].qualities:
            return False
        distances = self.position.board.distances(self.side, zone)
        return any(distances.get(held, FAR) <= within for held in self.crowds)

    def caution(self) -> float:
        """What each foe in a zone counts against entering it: most for a commander who can be cut off."""
        position, cohort = self.position, self.cohort
        if len(self.own) == 1 or self.hurried:
            return 0.0
        cut_off = Objective(CUT_OFF, cohort.name)
        exposed = self.army.commander == cohort.name and not objectives.barred(position, other(self.side), cut_off)
        return (1.5 if exposed else 0.0) + (0.7 if cohort.leader.cohort in ("archers", "mystics") else 0.0)

    def approach(self) -> Action | None:
        """Close to one zone from the goal, so as to move in and strike in a single turn."""
        position, cohort = self.position, self.cohort
        if self.in_reach(cohort.zone) or self.overlooks(cohort.zone, within=2):
            return None
        ways = routes(position, cohort, self.side)
        if route := min((ways[goal][:-1] for goal in self.goals() if goal in ways), key=len, default=None):
            zone: str | None = route[:2][-1] if position.moved else route[0]
        else:
            zone = scouting.next_zone(position, cohort)
        return Action("march" if position.moved else "move", cohort.name, zone) if zone else None

    def goals(self) -> list[str]:
        objective = self.objective
        return [*self.crowds, objective.target] if objective and objective.kind == CAPTURE else [*self.crowds]

    def in_reach(self, zone: str) -> bool:
        distances = self.position.board.distances(self.side, zone)
        return any(distances.get(goal, FAR) <= 1 for goal in self.goals())

    def free_fort(self, zone: str) -> bool:
        if self.position.places[zone].fortification == "none":
            return False
        occupant = self.position.occupant(zone)
        return occupant is None or occupant is self.cohort or not self.position.sees(self.side, occupant)

    def odds(self, kind: str, zone: str, target: Cohort | None) -> tuple[float, float]:
        cohort, leader = self.cohort, self.cohort.leader
        tn = target_number(self.position, cohort, kind, zone, target)
        return outlook(leader.ring, getattr(leader, MANEUVERS[kind].skill), cohort.helped, tn)

    def action_in(self, zone: str) -> tuple[float, str, str]:
        """The best action for the cohort if it stood in this zone, as (worth, kind, target)."""
        position, cohort, leader = self.position, self.cohort, self.cohort.leader
        present = [foe for foe in self.foes if foe.zone == zone]
        exits = position.board.exits[self.side][zone]
        threat = min(3.0, len(present) + 0.5 * sum([self.crowds[way] for way in exits if way in self.crowds]))
        fort = position.places[zone].fortification
        shelter = 0.7 * threat * REDUCTION[fort] if fort != "none" and self.free_fort(zone) else 0.0
        # A fortification given up in the face of the enemy is as good as captured.
        kept = shelter + 3 * min(1.0, threat) if cohort.fortified and zone == cohort.zone else 0.0
        shelter, kept = self.care * shelter, self.care * kept
        options = [self.reinforce(zone, threat, 0.0 if kept else shelter, kept)]
        for foe in self.foes if leader.cohort == "archers" else present:
            if reaches(position, cohort, "attack", zone, foe, self.side):
                options.append((self.assault(zone, foe), "attack", foe.name))
        rivals = [foe for foe in present if not position.clashing(foe)] if position.clashes else present
        if rivals and not (position.clashes and position.clashing(cohort)):
            edge = 0.5 * REFUSAL_PANIC + 0.6 * (leader.prowess - 6)
            options.append((self.odds("challenge", zone, rivals[0])[0] * edge + kept, "challenge", rivals[0].name))
        if (self.army.panic or leader.cohort == "mystics") and (rally := self.rally(zone)):
            options.append(rally)
        worth, kind, target = max(options, key=itemgetter(0))
        return worth - (1 if "dangerous" in position.places[zone].qualities else 0), kind, target

    def assault(self, zone: str, foe: Cohort) -> float:
        position, leader, objective = self.position, self.cohort.leader, self.objective
        passing, bonus = self.odds("attack", zone, foe)
        casualties = casualties_of(position, self.cohort, foe, round(bonus))
        worth = casualties + leader.rank_as("cavalry") + 0.1 * bonus
        if objective:
            held_back = foe.zone != zone and objective.kind in objectives.CLOSE_WORK
            stop = position.house.archers_stop_short if held_back else 0
            points = min(objectives.from_assault(position, objective, foe, casualties, True), max(0, self.left - stop))
            worth += 0.8 * self.prize * points / self.left
        return passing * worth + (0.5 if foe.zone != zone else 0.0)

    def reinforce(self, zone: str, threat: float, shelter: float, kept: float) -> tuple[float, str, str]:
        leader, objective = self.cohort.leader, self.objective
        worth = 0.1 + 0.6 * self.care * threat + shelter + self.mending
        if leader.cohort == "archers":
            worth += 0.7 * leader.tactics
        if objective and objective.kind == DRAW_IN:
            worth += 0.4 * threat
        if objective and objective.kind == CAPTURE and objective.target == zone and self.free_fort(zone):
            worth += PRIZES[CAPTURE]
        return self.odds("reinforce", zone, None)[0] * worth + kept, "reinforce", ""

    def rally(self, zone: str) -> tuple[float, str, str] | None:
        position, cohort, leader = self.position, self.cohort, self.cohort.leader
        friends = [each for each in self.own if each is not cohort and not each.helped]
        near = [each for each in friends if each.zone == zone]
        if not near and leader.cohort == "mystics":
            near = [each for each in friends if reaches(position, cohort, "rally", zone, each, self.side)]
        friend = near[0] if near else None
        if friend is None and not position.house.rally_own_cohort:
            return None
        passing, bonus = self.odds("rally", zone, friend)
        removed = min(self.army.panic, RALLY_PANIC + bonus + leader.rank_as("siege"))
        worth = passing * (removed * self.dread + self.mending) + (0.8 if friend else 0.0)
        return worth, "rally", (friend or cohort).name

    def worth_of_mending(self) -> float:
        leader, army = self.cohort.leader, self.army
        if leader.cohort != "mystics":
            return 0.0
        if 0 < army.casualties - army.stated.strength <= leader.theology:
            return PRIZES[SEIZE]
        weight = _DESPERATE if self.dread == _DESPERATE else 0.7 * self.care
        return weight * min(leader.theology, max(army.casualties, army.panic))
