"""A position as a Scene."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import inf
from typing import cast

from zonekit.games.l5r import numbers, terms
from zonekit.games.l5r.design.events import Change
from zonekit.games.l5r.design.parts import PlannedObjective
from zonekit.games.l5r.rules import changes, objectives, order, rounds
from zonekit.games.l5r.state import Cohort, Place, Position, Pursuit
from zonekit.games.l5r.terms import Objective, Tally
from zonekit.games.l5r.text import reference
from zonekit.games.l5r.text.prospects import prospects
from zonekit.model.scene import Card, Goal, Mark, Scene, Slot, Token, Track
from zonekit.model.tables import Entry
from zonekit.model.words import SIDES, Side, other
from zonekit.play.kit import clocks
from zonekit.play.kit.view import View
from zonekit.play.kit.words import FiguresOf, UnitCalled, Words, figure, for_gm


class FiveRingsView(View[Position, Place, Cohort]):
    def home(self, side: Side) -> str | None:
        """A side's end of the field: where its commander was seen to start, or else its first leader."""
        commander = self.position.encounter.commander(side)
        for leader in sorted(self.position.encounter.leaders(side), key=lambda each: each is not commander):
            place = self.position.places[leader.zone]
            if self.gm or side == "allies" or not (leader.hidden or place.revealed or place.hidden):
                return leader.zone
        return None

    def card(self, place: Place) -> Card:
        house, holder = self.position.house, self.position.occupant(place.name)
        marks = reference.marks(place.qualities, {place.fortification} - {"none"}, house)
        feature = "" if place.feature == "none" else place.feature
        return Card(
            place.name,
            role=feature,
            icon=feature,
            marks=tuple(marks),
            control=holder.side if holder and self.knows(holder) else None,  # the game has no other control of zones
            badges=("concealed from the enemies",) if self.gm and place.hidden_from_enemies else (),
            facts={"qualities": list(place.qualities)},
        )

    def units(self) -> list[Cohort]:
        """A leader who is lost from sight leaves the players' map."""
        return [cohort for cohort in self.position.cohorts.values() if self.knows(cohort)]

    def token(self, unit: Cohort) -> Token:
        position, leader, own = self.position, unit.leader, self.knows(FiguresOf(unit))
        ranks = ["commander"] if position.armies[unit.side].commander == unit.name else []
        if leader.cohort != "none":
            ranks.append(leader.cohort)
        conditions = {
            "fortified": unit.fortified,
            f"reinforced +{unit.guard}": unit.guard,
            "helped": unit.helped and own,  # whoever rallied it may be out of sight
            "clash to come": position.clashing(unit),
            f"only back to {unit.came_from}": position.board.knows(self.viewer, unit.came_from),
            f"next TN {unit.tn_shift:+}": unit.tn_shift and own,
            f"next successes {unit.extra_successes:+}": unit.extra_successes and own,
            "hidden": unit.hidden,
        }
        return Token(
            unit.name,
            unit.side,
            None if unit.out else unit.zone,
            rank=", ".join(ranks) or "leader",
            icon=ranks[0] if ranks else "leader",
            out=unit.out,
            conditions=tuple(name for name, holds in conditions.items() if holds),
            stats=tuple(reference.stats(leader)) if own else (),
            description=leader.description,
            gm_notes=leader.gm_notes,
            portrait=position.portrait(leader),
            profile=reference.profile(leader) if own else None,
        )

    def arrivals(self) -> Iterator[Cohort]:
        return map(Cohort.of, self.position.encounter.arrivals())

    def changes(self, number: int) -> list[Words]:
        event = self.position.encounter.events[number]
        return [clause for change in event.do for clause in changes.clauses(change)]

    def entry_words(self, entry: Entry) -> list[Words]:
        made = cast(Sequence[Change], entry.do)
        return [*entry.words, *(clause for change in made for clause in changes.clauses(change))]

    def tables_in_use(self) -> list[str]:
        """Those too that the GM may roll by hand."""
        own = (table.name for table in self.position.encounter.tables if not table.is_for_maps)
        return [*super().tables_in_use(), *own]

    def finish(self, scene: Scene) -> Scene:
        position, next_up = self.position, self.position.up_next()
        found = prospects(position, self.viewer)
        homes = {self.home(side): side for side in reversed(SIDES)}
        return replace(
            scene,
            zones=tuple(replace(card, side=homes.get(card.name)) for card in scene.zones),
            status=self.status(next_up),
            turn=next_up.name if next_up else None,
            order_title="Order of turns",
            order=tuple(self.order()),
            tracks=tuple(track for side in SIDES for track in self.tracks(side)),
            goals=tuple(goal for side in SIDES for goal in self.goals(side)),
            events=tuple(sorted(scene.events, key=lambda cue: cue.round or cue.every or inf)),
            effects=tuple(self.effects()),
            upcoming=() if position.outcome else tuple(filter(None, map(self.read, self.upcoming(scene)))),
            checklist=tuple(reference.checklist(found)) if self.gm else (),
            reminders=tuple(reference.reminders(found, position.house)) if self.gm else (),
            glossary=position.latest.reuse(
                (self.audience, "glossary"), found, reference.glossary, found, position.house
            ),
            credit=reference.CREDIT,
        )

    def status(self, acting: Cohort | None) -> str:
        position = self.position
        if position.outcome:
            return str(position.outcome)
        if position.phase == "opening":
            return "The leaders are in place: initiative is next"
        if acting is None:
            return "The round's end is next"
        left = [what for what, used in (("an action", position.acted), ("a move", position.moved)) if not used]
        rest = f": {' and '.join(left)} left" if left else ""
        return self.read(acting, "'s turn", rest) or f"The turn of the {position.side}"

    def order(self) -> Iterator[Slot]:
        """The turns to come, as they fall unless a side reorders its leaders; then those who have had theirs."""
        position = self.position
        standing = [each for each in position.cohorts.values() if not each.out]
        unmet = [each for each in standing if not (each.done or position.has_met(each.name))]
        waiting = [each for each in standing if not each.done and each not in unmet]
        waiting.sort(key=lambda each: each.name != position.active)
        queues = {side: [each for each in waiting if each.side == side] for side in SIDES}
        side = position.side if position.phase == "turns" else position.first
        yield from (Slot(each.name, each.side) for each in unmet if each.name == position.active)
        for _ in waiting:
            if not (queues[side] and queues[side][0].name == position.active):
                side = order.next_side(position, side, {name: len(queue) for name, queue in queues.items()})
            yield Slot(queues[side].pop(0).name, side)
            side = other(side)
        yield from (Slot(each.name, each.side) for each in unmet if each.name != position.active)
        yield from (Slot(each.name, each.side, waiting=True) for each in standing if each.done)

    def needed(self, side: Side, objective: Objective) -> int | None:
        told = self.read(objectives.telling_need(self.position, side, objective, "the momentum needed"))
        return objectives.needed(self.position, side, objective) if told else None

    def tracks(self, side: Side) -> Iterator[Track]:
        army = self.position.armies[side]
        known, objective = self.knows(FiguresOf(army)), army.objective
        limits: dict[Tally, int] = {"casualties": army.stated.strength, "panic": army.stated.discipline}
        for tally, limit in limits.items():
            total = getattr(army, tally) if self.gm else army.witnessed(tally)
            yield Track(tally.title(), total, limit if known else None, side, army.name)
        if objective and self.knows(Pursuit(side, objective)):
            yield Track("Momentum", army.momentum.get(objective, 0), self.needed(side, objective), side, army.name)
        elif known:
            yield Track("Momentum", 0, None, side, army.name)

    def goals(self, side: Side) -> Iterator[Goal]:
        position, army = self.position, self.position.armies[side]
        if side == "allies" or self.gm:
            yield self.victory(side)
        yield from map(self.clock_goal, position.encounter.clock_goals(side))
        begun = dict.fromkeys(filter(None, (army.objective, *army.momentum)))
        for objective in filter(self.in_play, begun):
            goal = self.needed(side, objective)
            progress = f"momentum {army.momentum.get(objective, 0)}{f' of {goal}' if goal else ''}"
            progress += "" if objective == army.objective else ", set aside"
            yield self.goal(side, objective, progress, secret=not position.knows(Pursuit(side, objective)))
        for objective, round in army.fulfilled:
            again = round + numbers.BARRED_ROUNDS + 1
            barred = f", barred until round {again}" if position.round < again and not position.outcome else ""
            if text := self.read(objective.words()):
                yield Goal(side, text, f"fulfilled in round {round}{barred}", _zones(objective), met=True)
        for each in position.encounter.objectives:
            if (
                each.side == side
                and each.pursue
                and each.open
                and each.objective not in {*begun, *dict(army.fulfilled)}
            ):
                is_known = each.wins and position.knows(Pursuit(side, each.objective))
                known = is_known and position.read("players", each.objective.words())
                yield self.goal(side, each.objective, "planned", secret=not known)

    def victory(self, side: Side) -> Goal:
        position, opens = self.position, self.position.house.seize_after
        seize = position.encounter.planned(side, Objective(terms.SEIZE))
        text, progress = f"Rout the {other(side)} or break their discipline", ""
        if seize is None or seize.open:
            done = min(len(position.armies[side].fulfilled), opens)
            text += ", or Seize Victory"
            progress = f"{done} of the {opens} objectives that open it" if opens else ""
        outcome, others = position.outcome, [each.kind for each in position.winning[side] if each.kind != terms.SEIZE]
        is_met = outcome and outcome.winner == side and "clock" not in outcome.kind and outcome.kind not in others
        return Goal(side, text, progress, met=bool(is_met))

    def clock_goal(self, goal: PlannedObjective) -> Goal:
        position, words = self.position, self.read("Win when ", clocks.reading_words(goal))
        text = ". ".join(filter(None, (words, goal.description, self.read(for_gm(goal.gm_notes)))))
        met, secret = clocks.is_reached(position, goal), not position.knows(goal)
        return Goal(goal.side, text, clocks.progress(position, goal), met=met, secret=secret)

    def goal(self, side: Side, objective: Objective, progress: str, *, secret: bool) -> Goal:
        plan = self.position.encounter.planned(side, objective)
        notes = (plan.description, for_gm(plan.gm_notes)) if plan else ()
        words = (objective.words(), ", to win the battle") if plan and plan.wins else objective.words()
        text = ". ".join(filter(None, map(self.read, (words, *notes))))
        return Goal(side, text, progress, _zones(objective), secret=secret)

    def in_play(self, objective: Objective) -> bool:
        if objective.kind == terms.CAPTURE:
            return self.position.places[objective.target].fortification != "none"
        return objective.kind != terms.CUT_OFF or not self.position.cohorts[objective.target].out

    def effects(self) -> Iterator[Mark]:
        for army in self.position.armies.values():
            if army.doubled >= self.position.round:
                rule = f"{army.name}: Assaults deal double attrition in round {army.doubled}."
                yield Mark("drawn in", "Draw Them In", rule=rule)
            if shift := army.stated.attack_tn:
                rule = f"{army.name}: Assaults take TN {shift:+}."
                yield Mark("attack tn", f"Assaults TN {shift:+}", rule=rule, secret=not army.known)
            if army.stated.tireless:
                yield Mark("tireless", "Tireless", rule=f"{army.name}: no battle fatigue.", secret=not army.known)

    def upcoming(self, scene: Scene) -> Iterator[Words]:
        position = self.position
        if position.phase == "opening":
            yield "The commanders roll for initiative and pick their objectives."
            return
        yield from ((UnitCalled(first), " and ", UnitCalled(second), " clash.") for first, second in position.clashes)
        for side in SIDES:
            if beaten := rounds.defeat(position, side, as_witnessed=not self.gm):
                yield figure(position.armies[side], f"As things stand, {beaten[1]}.")
        due = (cue for cue in scene.events if not cue.done and cue.falls_in(position.round + 1))
        yield from (f"{cue.when}: {cue.text}" for cue in due)
        if position.round >= position.house.round_limit:
            yield "The round limit is reached."
        elif position.round + 1 >= numbers.FATIGUE_ROUND:
            yield f"Battle fatigue: the commanders check Command at TN {numbers.FATIGUE_TN}."
        else:
            yield "The commanders pick their objectives for the next round."


def _zones(objective: Objective) -> tuple[str, ...]:
    return (objective.target,) if objective.kind == terms.CAPTURE else ()
