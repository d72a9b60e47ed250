"""A position as one audience may see it."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from zonekit.games.l5r import changes, objectives, reference, rounds, terms, turns
from zonekit.games.l5r.events import Effect
from zonekit.games.l5r.ground import Place
from zonekit.games.l5r.position import Cohort, Position
from zonekit.model.scene import Card, Cue, Goal, Mark, Scene, Slot, Token, Track, Way, annotated
from zonekit.model.words import SIDES, TO_COME, Audience, Side, other


def scene(at: Position, audience: Audience) -> Scene:
    return _View(at, audience).scene()


class _View:
    def __init__(self, at: Position, audience: Audience) -> None:
        self.at, self.audience, self.gm = at, audience, audience == "gm"
        self.viewer: Side | None = None if self.gm else "allies"
        self.seen = [cohort for cohort in at.cohorts.values() if at.sees(self.viewer, cohort)]
        self.stated = {zone.name: zone for zone in at.encounter.zones}
        self.homes = self.find_homes()

    def scene(self) -> Scene:
        at, encounter, next_up = self.at, self.at.encounter, self.at.up_next()
        acting = next_up if next_up in self.seen else None
        return Scene(
            game="l5r",
            title=encounter.title,
            audience=self.audience,
            zones=tuple(self.card(place) for place in at.ground.places.values() if self.knows(place.name)),
            links=annotated(self.ways(), encounter.links, self.audience),
            units=(*(self.token(cohort) for cohort in self.seen), *self.reserves()),
            round=at.round,
            status=self.status(acting),
            turn=acting.name if acting else None,
            winner=at.outcome.winner if at.outcome else None,
            over=at.outcome is not None,
            order_title="Order of turns",
            order=tuple(self.order()),
            tracks=tuple(track for side in SIDES for track in self.tracks(side)),
            goals=tuple(goal for side in SIDES for goal in self.goals(side)),
            events=tuple(self.cues()),
            effects=tuple(self.effects()),
            upcoming=() if at.outcome else tuple(self.upcoming()),
            checklist=reference.CHECKLIST,
            reminders=reference.reminders(at.rules),
            description=encounter.description,
            gm_notes=encounter.gm_notes if self.gm else "",
            credit=reference.CREDIT,
        )

    def knows(self, zone: str) -> bool:
        return self.at.ground.knows(self.viewer, zone)

    def figures_known(self, side: Side) -> bool:
        return self.gm or self.at.hosts[side].known

    def find_homes(self) -> dict[str, Side]:
        """Each side's end of the field: where its commander was seen to start, or else its first leader."""
        encounter = self.at.encounter
        homes: dict[str, Side] = {}
        for side in SIDES:
            commander = encounter.commander(side)
            for leader in sorted(encounter.leaders(side), key=lambda each: each is not commander):
                place = self.at.ground.places[leader.zone]
                if self.gm or side == "allies" or not (leader.hidden or place.found or not self.knows(place.name)):
                    homes.setdefault(leader.zone, side)
                    break
        return homes

    def card(self, place: Place) -> Card:
        at, zone = self.at, self.stated.get(place.name)
        marks = [Mark(name, name.title(), name, reference.quality(name, at.rules)) for name in place.qualities]
        if (fort := place.fortification) != "none":
            marks.append(Mark(fort, fort.title(), "fortification", reference.fortification(fort)))
        # The game has no control of zones, but it does have who holds a fortification.
        holder = next((cohort.side for cohort in self.seen if cohort.fortified and cohort.zone == place.name), None)
        feature = "" if place.feature == "none" else place.feature
        return Card(
            place.name,
            role=feature,
            icon=feature,
            side=self.homes.get(place.name),
            marks=tuple(marks),
            control=holder,
            badges=("concealed from the enemies",) if self.gm and "enemies" in place.concealed_from else (),
            description=zone.description if zone else "",
            gm_notes=zone.gm_notes if zone and self.gm else "",
            secret="allies" in place.concealed_from,
            position=zone.position if zone else None,
            wave=place.added if self.gm else place.found,
            facts={"qualities": list(place.qualities)},
        )

    def ways(self) -> Iterator[Way]:
        ground = self.at.ground
        for path in ground.paths.values():
            if ground.knows_path(self.viewer, path):
                found = max(path.found, *(ground.places[zone].found for zone in path.zones))
                secret = not ground.knows_path("allies", path)
                yield Way(
                    path.zones, path.kind, toward=path.toward, secret=secret, wave=path.added if self.gm else found
                )

    def token(self, cohort: Cohort) -> Token:
        at, leader = self.at, cohort.leader
        commands, troops = at.hosts[cohort.side].commander == cohort.name, leader.cohort
        own = self.gm or cohort.side == "allies"
        conditions = {
            "fortified": cohort.fortified,
            f"reinforced +{cohort.guard}": cohort.guard,
            "helped": cohort.helped,
            "clash to come": at.clashing(cohort),
            f"only back to {cohort.came_from}": cohort.came_from and self.knows(cohort.came_from),
            f"next TN {cohort.tn_shift:+}": cohort.tn_shift and own,
            f"next successes {cohort.extra_successes:+}": cohort.extra_successes and own,
            "hidden": cohort.hidden,
        }
        return Token(
            cohort.name,
            cohort.side,
            None if cohort.out else cohort.zone,
            rank=", ".join(["commander"] * commands + [troops] * (troops != "none")) or "leader",
            icon="commander" if commands else "leader" if troops == "none" else troops,
            out=cohort.out,
            conditions=tuple(name for name, holds in conditions.items() if holds),
            stats=tuple(_stats(cohort)) if own else (),
            description=leader.description,
            gm_notes=leader.gm_notes if self.gm else "",
            secret=not at.sees("allies", cohort),
        )

    def reserves(self) -> Iterator[Token]:
        """The leaders whom events will bring, so that the GM's sheet has their figures."""
        for event in self.at.encounter.events if self.gm else ():
            for leader in (effect.add_unit for effect in event.do):
                if leader and leader.name not in self.at.cohorts:
                    yield replace(self.token(Cohort.of(leader)), zone=None, out=TO_COME, conditions=(), secret=True)

    def status(self, acting: Cohort | None) -> str:
        at = self.at
        if at.outcome:
            return str(at.outcome)
        if at.phase != "turns":
            return (
                "The leaders are in place: initiative is next" if at.phase == "opening" else "The round's end is next"
            )
        if acting is None:
            return f"The turn of the {at.side}"
        left = " and ".join(["an action"] * (not at.acted) + ["a move"] * (not at.moved))
        return f"{acting.name}'s turn: {left} left"

    def order(self) -> Iterator[Slot]:
        """The turns to come, as they fall unless a side reorders its leaders; then those who have had theirs."""
        at, standing = self.at, [cohort for cohort in self.seen if not cohort.out]
        waiting = sorted((each for each in standing if not each.done), key=lambda each: each.name != at.active)
        queues = {side: [each for each in waiting if each.side == side] for side in SIDES}
        side = at.side if at.phase == "turns" else at.first
        for turn in range(len(waiting)):
            if turn or not (at.active and queues[side]):
                side = turns.next_side(at, side, {name: len(queue) for name, queue in queues.items()})
            yield Slot(queues[side].pop(0).name, side)
            side = other(side)
        yield from (Slot(each.name, each.side, waiting=True) for each in standing if each.done)

    def pursued(self, side: Side, aim: terms.Aim) -> bool:
        return self.gm or objectives.public(self.at, side, aim)

    def needed(self, side: Side, aim: terms.Aim) -> int | None:
        return (objectives.needed if self.gm else objectives.needed_as_told)(self.at, side, aim)

    def tracks(self, side: Side) -> Iterator[Track]:
        host, known = self.at.hosts[side], self.figures_known(side)
        army, aim = host.army, host.aim
        yield Track("Casualties", host.casualties, army.strength if known else None, side, army.title)
        yield Track("Panic", host.panic, army.discipline if known else None, side, army.title)
        if aim and self.pursued(side, aim):
            yield Track("Momentum", host.momentum.get(aim, 0), self.needed(side, aim), side, army.title)
        elif known:
            yield Track("Momentum", 0, None, side, army.title)

    def goals(self, side: Side) -> Iterator[Goal]:
        at, host = self.at, self.at.hosts[side]
        if side == "allies" or self.gm:
            done = min(len(host.fulfilled), at.rules.seize_after)
            seize = at.encounter.objective(side, terms.Aim(terms.SEIZE))
            text, progress = f"Rout the {other(side)} or break their discipline", ""
            if seize is None or seize.open:
                text += ", or Seize Victory"
                progress = f"{done} of the {at.rules.seize_after} objectives that open it" * bool(at.rules.seize_after)
            yield Goal(side, text, progress, met=bool(at.outcome and at.outcome.winner == side))
        for aim in dict.fromkeys([*([host.aim] if host.aim else []), *host.momentum]):
            if self.pursued(side, aim) and self.in_play(aim):
                goal = self.needed(side, aim)
                progress = f"momentum {host.momentum.get(aim, 0)}{f' of {goal}' if goal else ''}"
                progress += "" if aim == host.aim else ", set aside"
                secret = not objectives.public(at, side, aim)
                yield Goal(side, self.worded(side, aim), progress, _zones(aim), secret=secret)
        for aim, round in host.fulfilled:
            if aim.kind != terms.CAPTURE or self.knows(aim.target):
                again = round + terms.BARRED_ROUNDS + 1
                barred = f", barred until round {again}" if at.round < again and not at.outcome else ""
                yield Goal(side, str(aim), f"fulfilled in round {round}{barred}", _zones(aim), met=True)
        if self.gm:
            begun = {host.aim, *host.momentum, *(aim for aim, _ in host.fulfilled)}
            for each in at.encounter.objectives:
                if each.side == side and each.open and each.aim not in begun:
                    yield Goal(side, self.worded(side, each.aim), "planned", _zones(each.aim), secret=True)

    def worded(self, side: Side, aim: terms.Aim) -> str:
        stated = self.at.encounter.objective(side, aim)
        words = [stated.description, stated.gm_notes if self.gm else ""] if stated else []
        return ". ".join(filter(None, [str(aim), *words]))

    def in_play(self, aim: terms.Aim) -> bool:
        if aim.kind == terms.CAPTURE:
            return self.at.ground.places[aim.target].fortification != "none"
        return aim.kind != terms.CUT_OFF or not self.at.cohorts[aim.target].out

    def cues(self) -> Iterator[Cue]:
        at = self.at
        for event in sorted(at.encounter.events, key=lambda each: each.round):
            if self.gm or not event.hidden:
                texts = [changes.describe(effect) for effect in event.do if self.may_tell(effect)]
                text = " ".join(filter(None, [*texts, event.description, event.gm_notes if self.gm else ""]))
                done = at.round >= event.round and at.phase != "opening"
                if text:
                    yield Cue(f"Round {event.round}", text, event.round, done, event.hidden)

    def may_tell(self, effect: Effect) -> bool:
        """An event that the players expect must not name what is still secret."""
        leader = effect.add_unit
        zones = [effect.reveal, effect.change_zone, *(effect.cut_link or ()), *(effect.open_link or ())]
        lurking = leader and leader.hidden and leader.side == "enemies" and not self.gm
        return not lurking and all(self.knows(zone) for zone in [*zones, leader.zone if leader else None] if zone)

    def effects(self) -> Iterator[Mark]:
        for side, host in self.at.hosts.items():
            army = host.army
            if host.doubled >= self.at.round:
                rule = f"{army.title}: Assaults deal double attrition in round {host.doubled}."
                yield Mark("drawn in", "Draw Them In", rule=rule)
            if army.attack_tn and self.figures_known(side):
                rule = f"{army.title}: Assaults take TN {army.attack_tn:+}."
                yield Mark("attack tn", f"Assaults TN {army.attack_tn:+}", rule=rule, secret=not host.known)
            if army.tireless and self.figures_known(side):
                yield Mark("tireless", "Tireless", rule=f"{army.title}: no battle fatigue.", secret=not host.known)

    def upcoming(self) -> Iterator[str]:
        at = self.at
        if at.phase == "opening":
            yield "The commanders roll for initiative and pick their objectives."
            return
        yield from (f"{first} and {second} clash." for first, second in at.clashes)
        for side in SIDES:
            if self.figures_known(side) and (beaten := rounds.defeat(at, side)):
                yield f"As things stand, {beaten[1]}."
        yield from (f"Round {cue.round}: {cue.text}" for cue in self.cues() if cue.round == at.round + 1)
        if at.round >= at.rules.round_limit:
            yield "The round limit is reached."
        elif at.round + 1 >= terms.FATIGUE_ROUND:
            yield f"Battle fatigue: the commanders check Command at TN {terms.FATIGUE_TN}."
        else:
            yield "The commanders pick their objectives for the next round."


def _zones(aim: terms.Aim) -> tuple[str, ...]:
    return (aim.target,) if aim.kind == terms.CAPTURE else ()


def _stats(cohort: Cohort) -> Iterator[tuple[str, str]]:
    leader = cohort.leader
    lore = {"cavalry": ["survival"], "mystics": ["theology"], "siege": ["labor"]}.get(leader.cohort, [])
    for name in ("ring", "tactics", "command", *lore, "martial", "focus", "vigilance", "glory"):
        if (value := getattr(leader, name)) is not None:
            yield name.title(), str(value)
    if leader.cohort != "none":
        yield leader.cohort.title(), terms.COHORTS[leader.cohort]
