"""What a Scene tells the GM to keep in mind: what the next lull will do, and the rules in brief."""

from __future__ import annotations

from collections.abc import Iterator

from zonekit.games.konsei.naming import PLAIN, Masked
from zonekit.games.konsei.rules import count, domination, events
from zonekit.games.konsei.rules.position import Fighter, Position
from zonekit.games.konsei.rules.sheets import ALLIES, NOBODY, SIDES
from zonekit.games.konsei.rules.terrain import Terrain
from zonekit.games.konsei.wording import change_text, sentence
from zonekit.games.konsei.words import joined, signed, titled


def upcoming(b: Position, gm: bool) -> Iterator[str]:
    t = b.terrain if gm else b.terrain.seen_by(ALLIES)
    yield from _from_the_ground(b, t, gm)
    for unit in b.units:
        if gm or unit.side == ALLIES:
            yield from _from_a_unit(b, unit)
    for z in t.inside:
        if t.places[z].core and (side := domination.hold_on(b, t, z).control) != NOBODY:
            yield f"The {SIDES[side]} hold {b.zone_name(z)} for lull {b.cores.get(z, (side, 0))[1] + 1}."
    yield from (f"{titled(each.name)} runs its course." for each in t.gimmicks if each.until == b.round)
    if not gm:
        return
    yield from (f"{titled(each.name)} is set off." for each in t.gimmicks if each.round == b.round)
    for number, event in enumerate(b.book.encounter.events):
        if events.due(event, b.round + 1) and not events.spent(b, number, event):
            changes = " ".join(sentence(change_text(change)) for change in event.do)
            yield f"{event.name or f'Event {number + 1}'}: {changes or event.description}"


def _from_the_ground(b: Position, t: Terrain, gm: bool) -> Iterator[str]:
    for z, rule in (*t.timed["lull"], *t.timed["round"]):
        effect, seen = rule.effect, [unit for unit in b.at[z] if gm or b.sees(ALLIES, unit)]
        caught = [unit.name for unit in seen if effect.personal and rule.who.admits(unit.kit.traits | {t.ground[z]})]
        if caught or effect.spawn or effect.chance:
            text = change_text(effect.model_copy(update={"only": (), "except_": ()}), PLAIN if gm else Masked(b))
            whom = f" ({joined(caught)})" if caught else ""
            yield f"{rule.label} in {b.zone_name(z)}: {text}{whom}."


def _from_a_unit(b: Position, unit: Fighter) -> Iterator[str]:
    moments = {"down"} if unit.out == "down" else set() if unit.out else {"lull", "round"}
    for rule in unit.kit.rules:
        if moments & {*rule.effect.when}:
            yield f"{unit.name}, {rule.label}: {change_text(rule.effect)}."
    if unit.sheet.cohesion and not unit.out and b.leaderless(unit):
        yield f"{unit.name}: a Cohesion check, for want of a commander."


def reminders(b: Position) -> tuple[tuple[str, str], ...]:
    house = b.house
    lines = {
        "Count": f"Most Energy acts, spending up to {count.BREATH} in a breath. Ties: Finesse, then allies.",
        "Energy": f"Move 2, Breakthrough 3, attack {house.attack_energy}, order 2. Defence 1 reserved, 2 improvised.",
        "Attack": "2d10 + attack ≥ Defense: 1 Wound, 2 on a double. "
        f"Each further attack −{house.combo_fatigue} (house).",
        "Breakthrough": "2d10 + Courage: 11; 13 against a lead of 5; 15 at a blockade. Failure: Defenseless.",
        "Defenseless": f"Defense {signed(house.defenseless)} and no defence until its next breath (house). "
        "Also after a failed double.",
        "Squads": f"At half: Cohesion −{house.cohesion_lost_at_half}, then 2d10 + Cohesion ≥ {house.cohesion_target} "
        "or −1 more (house). At 0 it routs.",
    }
    return tuple(lines.items())
