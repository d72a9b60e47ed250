"""Keeping up to date who controls each zone, who blockades it, and who holds a Core."""

from zonekit.games.konsei.numbers import BLOCKER_DEFENSE, COMPLETE_DOMINATION
from zonekit.games.konsei.rules import choices, domination
from zonekit.games.konsei.state import ALLIES, ENEMIES, NOBODY, SIDES, Fighter, Hold, Position, Terrain, for_side
from zonekit.play.kit.narration import IN_FULL, Brief
from zonekit.play.kit.prose import signed
from zonekit.play.kit.words import Aside, Words


def alter(position: Position, terrain: Terrain) -> None:
    """Put a changed map in play."""
    before, position.stirred = position.terrain, True
    position.set_terrain(terrain)
    everywhere = terrain.places != before.places
    for zone in range(len(before.places)):
        if everywhere or terrain.footing[zone] != before.footing[zone]:
            settle(position, zone)


def settle(position: Position, zone: int) -> None:
    """Bring a zone up to date after anything in it has changed."""
    terrain = position.terrain
    if zone in terrain.cores and not terrain.places[zone].core:
        wake_if_crowded(position, zone)
    before, now = position.holds[zone], domination.measure(position, position.terrain, zone)
    position.holds[zone] = now
    if position.log is not None and (now.control, now.blockade) != (before.control, before.blockade):
        _announce(position, zone, before, now)
    if now.blockade != NOBODY and now.blocker == NOBODY:
        _declare_blocker(position, zone, now)
    if zone in position.cores or terrain.places[zone].core:
        review(position, zone)


def _announce(position: Position, zone: int, before: Hold, now: Hold) -> None:
    place, terrain = position.place(zone), position.terrain
    words: Words
    brief = IN_FULL
    if now.blockade != NOBODY:
        words = f"The {SIDES[now.blockade]} reach the cap of {terrain.cap[zone]} and blockade ", place, "."
    else:
        lifted = ("The blockade of ", place, " lifts.") if before.blockade != NOBODY else ""
        if not lifted and now.figures == (0, 0) and not any(map(position.met, position.at[zone])):
            return
        high, low = sorted(now.figures, reverse=True)
        holder = "Nobody controls" if now.control == NOBODY else f"The {SIDES[now.control]} control"
        opening = (lifted, " ") if lifted else ""
        words = opening, f"{holder} ", place, f" ({high} to {low})."
        changed = f"{holder.replace('s control', 's now control')} ", place, "."
        # To walk onto empty ground, or off it, is no news.
        is_fought_over = low > 0 or (high > 0 and (before.control != NOBODY or place.core))
        is_news = now.control != before.control and is_fought_over
        brief = Brief((opening, changed) if is_news else lifted, of=place)
    footing = domination.about_footing(terrain, zone)
    position.say("change", words, footing, why=domination.explain(position, zone), brief=brief)


def _holders(position: Position, side: int, zone: int) -> list[Fighter]:
    """Those whose Domination counts there."""
    return [unit for unit in position.at[zone] if unit.side == side and unit.sheet.domination and not unit.hiding]


def _declare_blocker(position: Position, zone: int, hold: Hold) -> None:
    able = _holders(position, hold.blockade, zone)
    able.sort(key=lambda unit: (not unit.sheet.spec.blocker, not unit.sheet.leader, -unit.wounds, unit.number))
    blocker = able[0]
    if len(able) > 1 and position.table.asking:
        names = [unit.name for unit in able]
        question = "Who is the blocker of ", position.place(zone), "?", domination.about_footing(position.terrain, zone)
        blocker = able[names.index(choices.choose(position, blocker, question, names, names[0]))]
    position.holds[zone] = hold._replace(blocker=blocker.number)
    if position.log is not None:
        words = " is the blocker of ", position.place(zone), f": Defense {signed(BLOCKER_DEFENSE)}."
        brief = Brief((blocker, " is the blocker in ", position.place(zone), "."))
        position.say("change", blocker, words, domination.about_footing(position.terrain, zone), brief=brief)


def wake(position: Position, zone: int, cause: Words = "") -> None:
    """Make a zone a Core."""
    if not position.place(zone).core and position.terrain.ground[zone] != "outside":
        place, because = position.place(zone), Aside((": ", cause) if cause else "")
        brief = Brief(("The rules for a Core now apply in ", place, because, "."))
        position.say("event", place, " becomes a Core", because, ".", brief=brief)
        alter(position, position.terrain.with_place(zone, core=True, absorbed=""))


def wake_if_crowded(position: Position, zone: int) -> None:
    """A Conditional Core that names no `cause` wakes when both sides crowd in and neither has the upper hand."""
    if (kind := position.terrain.type_tagged(zone, "sleeps")) and not kind.cause:
        totals, _ = domination.sums(position, position.terrain, zone)
        low, high = sorted(map(domination.rounded, totals))
        crowd = position.book.values(kind.name, kind.settings).get("at", 3)
        if low >= crowd and high - low < COMPLETE_DOMINATION:
            wake(position, zone, f"both sides have Domination {crowd} or more")


def review(position: Position, zone: int) -> None:
    """A side's streak in a Core ends as soon as the other side pulls ahead, or it has nobody left there."""
    control = position.holds[zone].control
    for side in (ALLIES, ENEMIES):
        if control == side:
            continue
        if control != NOBODY or not (position.house.empty_cores_stay_held or _holders(position, side, zone)):
            lose_core(position, zone, side)


def lose_core(position: Position, zone: int, side: int) -> None:
    """Its bonus ends, and so does the count of any objective to hold that Core."""
    counting = [goal for goal in position.book.simple_goals if goal.side == side and position.progress(goal).rounds]
    streaks = [goal for goal in counting if zone in map(position.terrain.number, goal.spec.hold)]
    held = zone in position.cores and position.cores[zone][0] == side
    for goal in streaks:
        position.set_progress(goal, rounds=0)
    if held or streaks:
        brief = Brief((f"The {SIDES[side]} lose their hold in ", position.place(zone), "."))
        audience = "" if held else for_side(side)
        position.say(
            "change", f"The {SIDES[side]} lose their hold on ", position.place(zone), ".", audience, brief=brief
        )
    if held:
        del position.cores[zone]
        settle_fronts(position)


def settle_fronts(position: Position) -> None:
    for zone in position.terrain.inside:
        if position.terrain.ground[zone] == "front":
            settle(position, zone)
