"""The built-in tactics.

A leader weighs each action, here and one move away, in casualties' worth. They use their own side's figures, the
cohorts and zones that it has seen, and the momentum that an objective needs; never the enemy's figures or plans.
"""

from __future__ import annotations

from functools import cache

from zonekit.games.l5r import objectives, scouting
from zonekit.games.l5r.checks import target_number
from zonekit.games.l5r.dice import outlook
from zonekit.games.l5r.ground import FAR
from zonekit.games.l5r.legality import reaches
from zonekit.games.l5r.losses import casualties_from
from zonekit.games.l5r.movement import routes, ways_out
from zonekit.games.l5r.position import Cohort, Host, Position
from zonekit.games.l5r.terms import (
    CAPTURE,
    CUT_OFF,
    DRAW_IN,
    FORTIFICATIONS,
    GRIND,
    MANEUVERS,
    REFUSAL_PANIC,
    SEIZE,
    WITHDRAWAL_PANIC,
    Aim,
)
from zonekit.model.words import Side, other
from zonekit.play.actions import PROCEED, Action

# What fulfilling each objective is worth.
_PRIZES = {CAPTURE: 7.0, CUT_OFF: 10.0, DRAW_IN: 8.0, GRIND: 10.0, SEIZE: 30.0}
# How likely a cohort is to come to blows this round, by the moves between it and the foe.
_CONTACT = {0: 1.0, 1: 0.7, 2: 0.2}
# An action worth less than this does not keep a cohort from closing with the enemy.
_WORTH_STAYING = 3.5
# What a point of panic is worth when removing it may decide the battle.
_DESPERATE = 8.0
# From this round, a cohort with nothing to do goes in however bad the ground.
_PATIENCE = 3


def suggest(at: Position) -> Action:
    cohort = at.up_next()
    if cohort is None:
        return PROCEED
    if not at.acted:
        return _Appraisal(at, cohort).best()
    # The move is not lost for coming after the action.
    settled = cohort.fortified or _holds(at, cohort) or at.foes_in(cohort.zone, cohort.side)
    return (None if settled else _Appraisal(at, cohort).approach()) or Action("pass", cohort.name)


class _Appraisal:
    def __init__(self, at: Position, cohort: Cohort) -> None:
        self.at, self.cohort, self.side = at, cohort, cohort.side
        self.host = host = at.hosts[cohort.side]
        self.foes = [each for each in at.standing(other(self.side)) if at.sees(self.side, each)]
        self.crowds: dict[str, int] = {}  # how many of them stand in each zone
        for foe in self.foes:
            self.crowds[foe.zone] = self.crowds.get(foe.zone, 0) + 1
        self.aim = aim = host.aim
        self.left = max(1, objectives.needed(at, self.side, aim) - host.momentum.get(aim, 0)) if aim else 1
        # A point of one's own panic matters more as the army nears its limit.
        self.dread = 0.3 + 1.3 * min(1.0, host.panic / host.army.discipline) ** 2
        # With Seize Victory fulfilled, all that is left is to be standing at the round's end.
        won = any(done.kind == SEIZE for done, _ in host.fulfilled)
        if won or 0 < host.panic - host.army.discipline <= self.relief():
            self.dread = _DESPERATE

    def relief(self) -> float:
        """The panic that good Rallies by all who have yet to act this round would remove."""
        total = 0.0
        for each in self.at.standing(self.side):
            if not each.done:
                leader = each.leader
                lore = {"siege": leader.labor, "mystics": leader.theology}.get(leader.cohort, 0)
                total += 2 + outlook(leader.ring, leader.command, each.helped, 1)[1] + lore
        return total

    def best(self) -> Action:
        at, cohort, here = self.at, self.cohort, self.cohort.zone
        worth, kind, target = self.action_in(here)
        stay = Action(kind, cohort.name, target)
        if _holds(at, cohort):
            return stay
        engaged = here in self.crowds
        if not at.moved:
            panics = engaged and cohort.leader.cohort != "cavalry"
            breaks = 0 <= self.host.army.discipline - self.host.panic < WITHDRAWAL_PANIC
            cost, better = 0.3 + panics * WITHDRAWAL_PANIC * (_DESPERATE if breaks else max(1.0, self.dread)), ""
            for zone in ways_out(at, cohort, self.side):
                fort = self.free_fort(zone)
                # Digging in one zone away is no reason to move, unless there is a fortification to take.
                if fort or zone in self.crowds or self.overlooks(zone):
                    there, deed, _ = self.action_in(zone)
                    there -= cost + self.caution() * max(0, self.crowds.get(zone, 0) - self.crowds.get(here, 0))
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
        at = self.at
        friends = {each.zone for each in at.standing(self.side)}
        zones = [zone for zone in ways_out(at, self.cohort, self.side) if zone in self.crowds]
        return next((zone for zone in zones if zone in friends), zones[0] if zones and at.round >= _PATIENCE else "")

    def overlooks(self, zone: str, within: int = 1) -> bool:
        """Whether this is high ground from which Archers can shoot, now or soon."""
        if self.cohort.leader.cohort != "archers" or "elevated" not in self.at.ground.places[zone].qualities:
            return False
        distances = self.at.ground.distances(self.side, zone)
        return any(distances.get(held, FAR) <= within for held in self.crowds)

    def caution(self) -> float:
        """What each foe in a zone counts against entering it: most for a commander who can be cut off."""
        at, cohort = self.at, self.cohort
        if len(at.standing(self.side)) == 1:
            return 0.0
        exposed = self.host.commander == cohort.name and not objectives.barred(
            at, other(self.side), Aim(CUT_OFF, cohort.name)
        )
        return 1.5 * exposed + 0.7 * (cohort.leader.cohort in ("archers", "mystics"))

    def approach(self) -> Action | None:
        """Close to one zone from the goal, so as to move in and strike in a single turn."""
        at, cohort = self.at, self.cohort
        if self.in_reach(cohort.zone) or self.overlooks(cohort.zone, within=2):
            return None
        ways = routes(at, cohort, self.side)
        if route := min((ways[goal][:-1] for goal in self.goals() if goal in ways), key=len, default=None):
            return Action("march", cohort.name, route[:2][-1]) if at.moved else Action("move", cohort.name, route[0])
        zone = scouting.next_zone(at, cohort)
        return Action("march" if at.moved else "move", cohort.name, zone) if zone else None

    def goals(self) -> list[str]:
        return [*self.crowds, *([self.aim.target] if self.aim and self.aim.kind == CAPTURE else [])]

    def in_reach(self, zone: str) -> bool:
        distances = self.at.ground.distances(self.side, zone)
        return any(distances.get(goal, FAR) <= 1 for goal in self.goals())

    def free_fort(self, zone: str) -> bool:
        if self.at.ground.places[zone].fortification == "none":
            return False
        occupant = self.at.occupant(zone)
        return occupant is None or occupant is self.cohort or not self.at.sees(self.side, occupant)

    def odds(self, kind: str, zone: str, target: Cohort | None) -> tuple[float, float]:
        cohort, leader = self.cohort, self.cohort.leader
        tn = target_number(self.at, cohort, kind, zone, target)
        return outlook(leader.ring, leader.rank_in(MANEUVERS[kind].skill), cohort.helped, tn)

    def action_in(self, zone: str) -> tuple[float, str, str]:
        """The best action for the cohort if it stood in this zone, as (worth, kind, target)."""
        at, cohort, leader = self.at, self.cohort, self.cohort.leader
        present = [foe for foe in self.foes if foe.zone == zone]
        exits = at.ground.exits[self.side][zone]
        threat = min(3.0, len(present) + 0.5 * sum(self.crowds.get(way, 0) for way in exits))
        fort = at.ground.places[zone].fortification
        shelter = 0.7 * threat * FORTIFICATIONS[fort].reduction if self.free_fort(zone) else 0.0
        # A fortification given up in the face of the enemy is as good as captured.
        kept = shelter + 3 * min(1.0, threat) if cohort.fortified and zone == cohort.zone else 0.0
        options = [self.reinforce(zone, threat, 0.0 if kept else shelter, kept)]
        for foe in self.foes:
            if reaches(at, cohort, "attack", zone, foe, self.side):
                options.append((self.assault(zone, foe), "attack", foe.name))
        if not at.clashing(cohort) and (rival := next((foe for foe in present if not at.clashing(foe)), None)):
            edge = 0.5 * REFUSAL_PANIC + 0.6 * (_prowess(cohort) - 6)
            options.append((self.odds("challenge", zone, rival)[0] * edge + kept, "challenge", rival.name))
        if (self.host.panic or leader.cohort == "mystics") and (rally := self.rally(zone)):
            options.append(rally)
        worth, kind, target = max(options, key=lambda option: option[0])
        return worth - ("dangerous" in at.ground.places[zone].qualities), kind, target

    def assault(self, zone: str, foe: Cohort) -> float:
        at, leader, aim = self.at, self.cohort.leader, self.aim
        passing, bonus = self.odds("attack", zone, foe)
        casualties = casualties_from(at, self.cohort, foe, round(bonus))
        worth = casualties + (leader.survival if leader.cohort == "cavalry" else 0) + 0.1 * bonus
        if aim:
            stop = at.rules.archers_stop_short if foe.zone != zone and aim.kind in objectives.CLOSE_WORK else 0
            points = min(objectives.from_assault(at, aim, foe, casualties, True), max(0, self.left - stop))
            worth += 0.8 * _prize(at, self.side, aim) * points / self.left
        return passing * worth + 0.5 * (foe.zone != zone)

    def reinforce(self, zone: str, threat: float, shelter: float, kept: float) -> tuple[float, str, str]:
        leader, aim = self.cohort.leader, self.aim
        worth = 0.1 + 0.6 * threat + shelter + self.mending()
        if leader.cohort == "archers":
            worth += 0.7 * leader.tactics
        if aim and aim.kind == DRAW_IN:
            worth += 0.4 * threat
        if aim and aim.kind == CAPTURE and aim.target == zone and self.free_fort(zone):
            worth += _PRIZES[CAPTURE]
        return self.odds("reinforce", zone, None)[0] * worth + kept, "reinforce", ""

    def rally(self, zone: str) -> tuple[float, str, str] | None:
        at, cohort, leader = self.at, self.cohort, self.cohort.leader
        friends = [each for each in at.standing(self.side) if each is not cohort and not each.helped]
        friend = next((each for each in friends if each.zone == zone), None) or next(
            (each for each in friends if reaches(at, cohort, "rally", zone, each, self.side)), None
        )
        if friend is None and not at.rules.rally_own_cohort:
            return None
        passing, bonus = self.odds("rally", zone, friend)
        removed = min(self.host.panic, 1 + bonus + (leader.labor if leader.cohort == "siege" else 0))
        worth = passing * (removed * self.dread + self.mending()) + (0.8 if friend else 0.0)
        return worth, "rally", (friend or cohort).name

    def mending(self) -> float:
        leader, host = self.cohort.leader, self.host
        if leader.cohort != "mystics":
            return 0.0
        if 0 < host.casualties - host.army.strength <= leader.theology:
            return _PRIZES[SEIZE]
        return (_DESPERATE if self.dread == _DESPERATE else 0.7) * min(
            leader.theology, max(host.casualties, host.panic)
        )


def _holds(at: Position, cohort: Cohort) -> bool:
    return (cohort.leader.style or at.hosts[cohort.side].army.style) == "hold"


def _prowess(cohort: Cohort) -> int:
    return cohort.leader.ring + cohort.leader.rank_in("martial")


def _prize(at: Position, side: Side, aim: Aim) -> float:
    commander = aim.kind == CUT_OFF and aim.target == at.hosts[other(side)].commander
    return _PRIZES[aim.kind] * (2 if commander else 1)


def accepts(at: Position, cohort: Cohort) -> bool:
    """A fair fighter takes a Challenge; so does anyone whose army would break at a refusal."""
    host = at.hosts[cohort.side]
    return _prowess(cohort) >= 5 or host.panic + REFUSAL_PANIC > host.army.discipline


def worse_off(host: Host) -> str:
    return "Casualties" if host.casualties * host.army.discipline > host.panic * host.army.strength else "Panic"


def pick(at: Position, side: Side, aims: list[Aim]) -> Aim:
    """Seize Victory if it is open, else the stated plan, else what promises most this round."""
    if Aim(SEIZE) in aims:
        return Aim(SEIZE)
    if plan := objectives.planned(at, side, aims):
        return plan
    own, momentum = at.standing(side), at.hosts[side].momentum
    foes = [each for each in at.standing(other(side)) if at.sees(side, each)]
    held = {foe.zone for foe in foes}
    rooted = [_holds(at, each) or (each.zone in held and each.leader.cohort != "cavalry") for each in own]

    @cache
    def near(zone: str) -> float:
        """How many of the side's cohorts can expect to fight in this zone."""
        distances, total = at.ground.distances(side, zone), 0.0
        for cohort, stays in zip(own, rooted, strict=True):
            moves = distances.get(cohort.zone, FAR)
            total += 0.02 if moves and (stays or cohort.came_from) else _CONTACT.get(moves, 0.02)
        return total

    # Foes who are close will bring the fight even to cohorts that stand still.
    front = max(0.5, *(near(zone) for zone in held)) if held else 0.02

    def promise(aim: Aim) -> float:
        if aim.kind == CUT_OFF:
            # Cutting off a lesser leader bars the greater prize for three rounds.
            rate = (1.5 if aim.target == at.hosts[other(side)].commander else 0.9) * near(at.cohorts[aim.target].zone)
        elif aim.kind == CAPTURE:
            rate = 1.2 * near(aim.target)
        else:
            rate = (2.2 if aim.kind == GRIND else 0.25) * front
        left = max(1, objectives.needed(at, side, aim) - momentum.get(aim, 0))
        fruitless = aim == at.hosts[side].aim and aim not in momentum
        return (_prize(at, side, aim) * min(1.0, rate / left) + 0.01 * rate) * (0.5 if fruitless else 1)

    return max(aims, key=promise)
