"""What is unwise in a valid encounter."""

from collections.abc import Iterator

from zonekit.games.l5r import terms
from zonekit.games.l5r.design.encounter import Encounter
from zonekit.games.l5r.numbers import MOST_RANK
from zonekit.games.l5r.rules.objectives import knows_it_races
from zonekit.games.l5r.rules.rounds import set_out
from zonekit.games.l5r.state import Place, Position, board_of
from zonekit.model.findings import Finding, warning
from zonekit.model.words import SIDES, other
from zonekit.play.kit.advice import advise as shared_advice
from zonekit.play.kit.board import Board, Path


def advise(encounter: Encounter) -> Iterator[Finding]:
    board = board_of(encounter)
    for change in encounter.changes():
        board = board.with_path(Path(change.open_link)) if change.open_link else board
    yield from _map(encounter, board)
    yield from _leaders(encounter)
    yield from _objectives(encounter, board)
    yield from shared_advice(encounter, last_round=encounter.house_rules.round_limit)
    for index, army in enumerate(encounter.armies):
        if army.casualties > army.strength or army.panic > army.discipline:
            yield warning("This army starts beaten. Lower its casualties or its panic.", "armies", index)
    for index, event in enumerate(encounter.events):
        if (event.round or event.every or 0) > encounter.house_rules.round_limit:
            yield warning("This comes after the round limit, so it never happens. Bring it forward.", "events", index)
        if event.when and (side := event.when.casualties or event.when.panic) and isinstance(event.when.to, int):
            army = encounter.army(side)
            if event.when.to > (limit := army.discipline if event.when.panic else army.strength) + 1:
                yield warning(
                    f"The {side} are beaten at {limit + 1}, before this happens. Lower `to`.", "events", index
                )
        for ends in (change.cut_link for change in event.do if change.cut_link):
            if not board.path(*ends):
                yield warning(f"{ends[0]} and {ends[1]} have no link to cut. Check the names.", "events", index)


def _map(encounter: Encounter, board: Board[Place]) -> Iterator[Finding]:
    starts = {side: [leader.zone for leader in encounter.leaders(side)] for side in SIDES}
    origins = [*starts["allies"], *starts["enemies"]] or [encounter.zones[0].name]
    reached = {zone for start in origins for zone in board.distances(None, start)}
    for index, zone in enumerate(encounter.zones):
        if zone.name not in reached:
            yield warning("No cohort can reach this zone. Link it to another.", "zones", index)
        elif not board.exits[None][zone.name] and len(encounter.zones) > 1:
            yield warning("No way leads to or from this zone. Link it to another.", "zones", index)
        if zone.feature == "none" and zone.qualities is None:
            advice = "It has no feature, so it counts as plain ground. Give it one, such as field."
            yield warning(advice, "zones", index)
        if {"open", "entangling"} <= set(zone.terrain):
            yield warning("Open and Entangling pull against each other. Keep one.", "zones", index, "qualities")
    if not all(starts.values()):
        return

    def meet(on: Board[Place]) -> bool:
        return any(not set(starts["enemies"]).isdisjoint(on.distances(None, zone)) for zone in starts["allies"])

    advancing = {each.side for each in encounter.units if (each.style or encounter.army(each.side).style) != "hold"}
    opening = set_out(Position, encounter)
    advancing |= {side for side in SIDES if knows_it_races(opening, side)}
    open_ways = Board(board.places, tuple(path for path in board.paths if not path.hidden))
    if not meet(board):
        yield warning("The armies cannot reach each other. Add a link between their ends of the map.")
    elif "enemies" not in advancing and not meet(open_ways):
        yield warning("The enemies hold beyond a hidden link, which tactics will not find. Let one of them advance.")
    if not advancing and set(starts["allies"]).isdisjoint(starts["enemies"]):
        yield warning("Every leader holds, so tactics will never close. Let one side advance.")
    for side in (each for each in SIDES if advancing and each not in advancing and encounter.clock_goals(other(each))):
        advice = "so tactics will not race it. Let one advance, or make it known."
        yield warning(f"The {side} hold while a clock runs against them in secret, {advice}")


def _leaders(encounter: Encounter) -> Iterator[Finding]:
    for side in SIDES:
        if not encounter.leaders(side):
            yield warning(f"The {side} have no leader. Add one before you play.")
    for index, leader in enumerate(encounter.units):
        high = [name for name in ("ring", *terms.SKILLS) if (getattr(leader, name) or 0) > MOST_RANK]
        if high:
            yield warning(f"Rings and skills stop at {MOST_RANK}. Check {' and '.join(high)}.", "units", index)
        lore = terms.COHORT_SKILLS.get(leader.cohort)
        if lore and leader.rank_in(lore) == 0 and leader.tactics + leader.command:
            yield warning(f"With no {lore.title()}, the cohort's ability adds nothing. Give it a rank.", "units", index)
        if leader.tactics + leader.command == 0:
            advice = "No Tactics and no Command. Give ranks or a template, or open the file as a recipe."
            yield warning(advice, "units", index)


def _objectives(encounter: Encounter, board: Board[Place]) -> Iterator[Finding]:
    for index, each in enumerate(encounter.objectives):
        own = encounter.leaders(each.side)
        zone = each.zone or next((leader.zone for leader in encounter.units if leader.name == each.unit), None)
        if not each.open or not zone or not own:
            continue
        if not any(zone in board.distances(None, leader.zone) for leader in own):
            target = f"{each.unit} in {zone}" if each.unit else zone
            yield warning(f"The {each.side} cannot reach {target}. Link it to their side.", "objectives", index)
        here = {leader.side for leader in encounter.units if leader.zone == each.zone}
        if here == {each.side}:
            advice = f"The {each.side} hold {each.zone} already: this waits until the {other(each.side)} take it."
            yield warning(advice, "objectives", index)
