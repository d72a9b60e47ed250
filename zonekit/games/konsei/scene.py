"""The Scene for one audience. The players' is built from the map and the units that the allies know."""

from __future__ import annotations

from dataclasses import replace

from zonekit.games.konsei import prompts, words
from zonekit.games.konsei.briefing import cue_text, objective_text
from zonekit.games.konsei.naming import PLAIN, Masked
from zonekit.games.konsei.rules import cores, count, domination, events, goals, lull, pincers
from zonekit.games.konsei.rules.book import Goal as Aim
from zonekit.games.konsei.rules.position import Position
from zonekit.games.konsei.rules.sheets import ALLIES, NOBODY, SIDES
from zonekit.games.konsei.rules.terrain import EVERYWHERE, Path, Placed, Terrain
from zonekit.games.konsei.tokens import reserves, token
from zonekit.games.konsei.wording import change_text, rule_in, rule_text, sentence
from zonekit.model.scene import Card, Cue, Goal, Mark, Scene, Slot, Way, annotated
from zonekit.model.words import Audience, Side, counted

_HINTS = {
    "allied rear": (0, 0),
    "allied front": (1, 0),
    "front": (1.5, 0),
    "enemy front": (2, 0),
    "enemy rear": (3, 0),
    "allied flank": (0.25, 1),
    "enemy flank": (2.75, 1),
}


def _side(number: int) -> Side | None:
    return None if number == NOBODY else SIDES[number]


class _Painter:
    def __init__(self, b: Position, audience: Audience) -> None:
        self.b, self.gm = b, audience == "gm"
        self.public = b.terrain.seen_by(ALLIES)
        self.t: Terrain = b.terrain if self.gm else self.public
        self.names = PLAIN if self.gm else Masked(b)
        self.shown = [z for z, place in enumerate(self.t.places) if self.gm or not place.hidden]
        self.units = [unit for unit in b.units if self.gm or b.met(unit)]

    def mark(self, gimmick: Placed) -> Mark:
        book = self.b.book
        entry, values = book.entries[gimmick.name], book.values(gimmick.name, gimmick.settings)
        spec = entry.spec
        if gimmick.widened and "cap" in values:
            values = values | {"cap": values["cap"] + gimmick.widened}
        facts = [f"{name} {values[name]}" for name in spec.settings if name == "cap" or name in dict(gimmick.settings)]
        if gimmick.durability != (spec.durability or 0):
            facts.append(f"{gimmick.durability} left")
        if gimmick.until:
            facts.append(f"to round {gimmick.until}")
        if gimmick.spotted:
            facts.append("spotted")
        if gimmick.round and self.gm:
            facts.append(f"round {gimmick.round}")
        text = rule_in(book, gimmick.name, values) if self.gm else rule_text(entry, values, self.names)
        rule = [gimmick.description, text]
        if self.gm:
            rule += [
                f"It ends when {gimmick.cause} falls." * bool(gimmick.cause and "sleeps" not in spec.tags),
                gimmick.gm_notes,
            ]
        label = ", ".join([words.titled(spec.name.removesuffix(" outside")), *facts])
        return Mark(spec.name, label, spec.icon, " ".join(filter(None, rule)), gimmick.id not in self.public.by_id)

    def card(self, z: int) -> Card:
        b, t = self.b, self.t
        place, hold = t.places[z], domination.hold_on(b, t, z)
        own = [each for each in t.here[z] if each.zone == z and (each.other == NOBODY or each.covers)]
        typed = [each for each in own if b.book.entries[each.name].spec.on in ("core", "outside")]
        ground = t.ground[z]
        role = "core" if place.core else "" if place.absorbed else place.role
        figures = dict(zip(("allies", "enemies"), hold.figures, strict=True))
        column, row = _HINTS.get(place.role, (None, None))
        return Card(
            place.name,
            role=role,
            rule=rule_in(b.book, ground, b.book.values(ground)) if ground else "",
            icon=words.ground_of(role),
            frame="dashed" if ground == "outside" else "heavy" if place.core else "plain",
            side=words.side_of(place.role),
            marks=tuple(map(self.mark, own)),
            figures={} if ground == "outside" else figures,
            control=_side(hold.control),
            blockade=_side(hold.blockade),
            badges=tuple(self._badges(z, hold.blocker)),
            entry=self._entry(z),
            description=place.description,
            gm_notes=place.gm_notes if self.gm else "",
            secret=place.hidden,
            column=column,
            row=row,
            position=place.position,
            wave=place.added if self.gm else place.revealed,
            gone=place.gone,
            facts={
                "role": role or None,
                "type": [each.name for each in typed],
                "gimmicks": [
                    {"name": e.name, **b.book.entries[e.name].spec.settings, **dict(e.settings)}
                    for e in own
                    if e not in typed
                ],
                "domination": figures,
                "control": _side(hold.control),
                "blockade": _side(hold.blockade),
            },
        )

    def _badges(self, z: int, blocker: int) -> list[str]:
        b, t = self.b, self.t
        place, badges = t.places[z], []
        if blocker != NOBODY:
            badges.append(f"blocker: {b.units[blocker].name}")
        if z in b.cores:
            side, lulls = b.cores[z]
            held = f"{lulls} of {cores.DISSOLVES_AFTER} lulls" if cores.is_standard(t, z) else counted(lulls, "lull")
            badges.append(f"{SIDES[side]}: {held}")
        if any(pincers.caught(b, side, z) for side in (0, 1)):
            badges.append("pincer")
        if place.absorbed:
            badges.append(f"dissolved by the {place.absorbed}")
        elif z in t.cores and not place.core:
            badges.append("not yet a Core")
        if place.at != NOBODY:
            badges.append(f"at {self.names.zone(b.zone_name(place.at))}")
        return badges

    def _entry(self, z: int) -> str:
        t, hold = self.t, domination.hold_on(self.b, self.t, z)
        if t.ground[z] == "outside":
            return "By special ability only"
        if t.places[z].core and hold.blockade == NOBODY:
            return "Courage 13; free for some classes"
        if hold.control == NOBODY:
            return "Open to both"
        side = 1 - hold.control
        return f"{SIDES[side].capitalize()}: Breakthrough {domination.breakthrough_target(self.b, z, hold, side, None)}"

    def way(self, path: Path) -> Way:
        t, name = self.t, self.b.zone_name
        here = [each for each in t.here[path.a] if {*each.zones} == {path.a, path.b}]
        toward = path.toward if path.toward != NOBODY else None
        ends = (t.places[path.a], t.places[path.b])
        return Way(
            (name(path.a), name(path.b)),
            path.kind,
            tuple(map(self.mark, here)),
            None if toward is None else name(toward),
            secret=path.hidden or any(end.hidden for end in ends),
            implied="outside" in (t.ground[path.a], t.ground[path.b]),
            wave=path.added if self.gm else max(path.revealed, *(end.revealed for end in ends)),
            gone=path.gone,
        )

    def ways(self) -> list[Way]:
        t, shown = self.t, set(self.shown)
        ways = [self.way(path) for path in t.paths if {path.a, path.b} <= shown and (self.gm or not path.hidden)]
        for z in t.outsides:
            # An Outside hangs under the first Core, which is where the book draws it.
            hooks = [
                n
                for n in self.shown
                if t.places[n].role == "core" and not t.places[n].added and not t.places[n].revealed
            ]
            if hooks and not any(t.places[z].name in way.zones for way in ways):
                ways.append(self.way(Path(hooks[0], z, "passage", added=t.places[z].added)))
        return ways

    def goal(self, goal: Aim) -> Goal:
        b, spec = self.b, goal.spec
        progress = []
        for part in goal.simple():
            if part.kind in ("hold", "rite"):
                progress.append(f"{b.counters.get(part.key, 0)} of {part.spec.rounds}")
            elif part.kind == "survive":
                progress.append(f"{min(b.round - 1, part.spec.survive or 0)} of {part.spec.survive}")
        named = [n for p in goal.simple() for n in (*p.spec.hold, p.spec.reach, p.spec.escape, p.spec.zone) if n]
        text = " ".join(
            filter(None, (sentence(objective_text(spec, self.names)), spec.description, spec.gm_notes * self.gm))
        )
        return Goal(
            spec.side,
            f"{spec.name}: {text}" if spec.name else text.removesuffix(".") if not spec.description else text,
            "too late" if goals.lapsed(b, goal) else ", ".join(progress),
            tuple(name for name in dict.fromkeys(named) if self.names.zone(name) == name),
            goals.met(b, goal) and (self.gm or b.outcome is not None or goal.kind not in ("defeat_all", "clear")),
            not open_to_players(b, goal),
        )

    def cues(self) -> list[Cue]:
        cues = []
        for number, event in enumerate(self.b.book.encounter.events):
            public = not event.hidden or bool(self.b.counters.get(f"event {number + 1} revealed"))
            if self.gm or public:
                changes = [sentence(change_text(change, self.names)) for change in event.do]
                parts = (f"{event.name}:" if event.name else "", *changes, event.description, event.gm_notes * self.gm)
                done = events.spent(self.b, number, event)
                cues.append(
                    Cue(cue_text(event, self.names), " ".join(filter(None, parts)), event.round, done, not public)
                )
        return cues

    def order(self) -> list[Slot]:
        """The enemies' Energy is one of their figures, and so is its order."""
        b = self.b
        acting = [unit for unit in self.units if count.full_energy(unit) and (self.gm or b.sees(ALLIES, unit))]
        told = [unit for unit in acting if self.gm or unit.side == ALLIES]
        told.sort(
            key=lambda unit: (
                (unit.number != b.actor, unit.waiting, count.standing(unit)) if self.gm else count.standing(unit)
            )
        )
        slots = [Slot(unit.name, SIDES[unit.side], unit.energy, unit.waiting or not unit.energy) for unit in told]
        return slots + [Slot(unit.name, SIDES[unit.side]) for unit in acting if unit not in told]

    def status(self) -> tuple[str, str | None]:
        b = self.b
        if b.outcome:
            return str(b.outcome if self.gm else goals.outcome_for_players(b)), None
        # Who is to act first would tell the players of talks, an ambush, or an enemy's Energy.
        if b.phase == "opening" or not (self.gm or b.begun):
            return "The battle is about to begin", None
        if b.actor == NOBODY or b.phase == "lull":
            return "The lull", None
        actor = b.units[b.actor]
        if self.gm or actor.side == ALLIES:
            left = min(actor.energy, count.BREATH - b.spent)
            return f"{words.possessive(actor.name)} breath: {left} to spend, of {actor.energy} Energy", actor.name
        return (
            (f"{words.possessive(actor.name)} breath", actor.name)
            if b.sees(ALLIES, actor)
            else ("The enemies act", None)
        )


def open_to_players(b: Position, goal: Aim) -> bool:
    """`hidden` keeps an objective from the other side; the enemies' are kept unless stated."""
    return goal.side == ALLIES or goal.spec.hidden is False or bool(b.counters.get(f"{goal.key} revealed"))


def scene(b: Position, audience: Audience) -> Scene:
    painter, encounter = _Painter(b, audience), b.book.encounter
    status, turn = painter.status()
    return Scene(
        "konsei",
        encounter.title,
        audience,
        zones=tuple(_hinted([painter.card(z) for z in painter.shown], b)),
        links=annotated(painter.ways(), encounter.links, audience),
        units=(*(token(b, unit, painter.gm) for unit in painter.units), *(reserves(b) if painter.gm else ())),
        round=b.round,
        status=status,
        turn=turn,
        winner=b.outcome.winner if b.outcome else None,
        over=b.outcome is not None,
        figure="Domination",
        order_title="The count",
        order=tuple(painter.order()),
        goals=tuple(painter.goal(goal) for goal in b.book.goals if painter.gm or open_to_players(b, goal)),
        events=tuple(painter.cues()),
        effects=tuple(painter.mark(each) for each in painter.t.gimmicks if each.zone == EVERYWHERE),
        interval="Lull",
        upcoming=tuple(prompts.upcoming(b, painter.gm)),
        checklist=lull.STEPS,
        reminders=prompts.reminders(b),
        description=encounter.description,
        gm_notes=encounter.gm_notes if painter.gm else "",
        credit=words.CREDIT,
    )


def _hinted(cards: list[Card], b: Position) -> list[Card]:
    """Cores go below the line, and an Outside below them, or beside them where no Flank takes that room."""
    roles = {card.name: b.terrain.places[b.terrain.index[card.name]].role for card in cards}
    first = [card for card in cards if not card.wave]
    flanks = any(words.ground_of(roles[card.name]) == "flank" for card in first)
    hearts = [card.name for card in first if roles[card.name] == "core"]
    if any(not roles[card.name] for card in first) or len(hearts) > 2 - flanks:
        return cards  # the links say more than the roles do
    centre = 1.5 if flanks or any(roles[card.name] in ("enemy rear", "front") for card in first) else 1
    spots = {name: (centre + n - (len(hearts) - 1) / 2, 1.0) for n, name in enumerate(hearts)}
    beside = (centre, 2.0) if flanks else (centre + (len(hearts) + 1) / 2 * bool(hearts), 1.0)
    spots |= {card.name: beside for card in first if roles[card.name] == "outside"}
    return [
        replace(card, column=spots[card.name][0], row=spots[card.name][1]) if card.name in spots else card
        for card in cards
    ]
