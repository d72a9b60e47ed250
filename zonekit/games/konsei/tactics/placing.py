"""Getting to a post, and staying at it."""

from zonekit.games.konsei.state import FOE, NOBODY, Fighter
from zonekit.games.konsei.tactics import chores, hunting, roaming
from zonekit.games.konsei.tactics.outlook import AFTERWARDS, RUSH, Option, Outlook, Post, Style

STANCE_HOPE = 2  # the Domination that a stance may add once they are in


def place(view: Outlook, unit: Fighter, style: Style, post: Post, engaged: bool, to_beat: float) -> Option | None:
    """A move, if it has somewhere better to be; a stance, if it has not."""
    if unit.zone in view.terrain.outsides and (way_back := _way_back(view, unit, style, post)):
        post = way_back
    if post.zone == unit.zone:
        return chores.best_stance(view, unit, to_beat, holding=True)
    advance = RUSH if view.hurried and post.zone != NOBODY else post.haste
    if to_beat >= advance:
        return None
    if post.zone == NOBODY:
        if view.settled(unit, style):
            return None if unit.hiding else chores.best_stance(view, unit, to_beat, holding=False)
        return hunting.hunt(view, unit, style, engaged, to_beat)
    can_wait = engaged and not (view.restless or post.is_binding)
    is_held = can_wait and _is_in_their_hands(view, unit, post.zone)
    if is_held and (to_beat >= AFTERWARDS or not _could_be_taken(view, post.zone)):
        return None
    is_next_door = post.zone in view.terrain.near[unit.zone] and not style.sneaks
    is_open = is_next_door and not roaming.barrier_before(view, unit, post.zone)
    step = roaming.step(view, unit, style, post.zone, advance) if is_open else None
    if step is None:
        ways = roaming.routes(view, unit, style)
        if post.zone not in ways:
            return hunting.hunt(view, unit, style, engaged, to_beat)
        step = roaming.step(view, unit, style, ways[post.zone].first, advance)
    if step and can_wait and step.kind == "move" and step.worth < advance:
        if unit.sheet.ranged and view.terrain.number(step.target) in view.foes:
            return None  # those with blades will open the way
        step.worth = AFTERWARDS  # it takes a roll, and a failure would leave it Defenseless with its blows unstruck
    return step and step.because(post.why, post.zone)


def _way_back(view: Outlook, unit: Fighter, style: Style, post: Post) -> Post | None:
    """With its whole side Outside, somebody must go back before the field is lost."""
    outsides = view.terrain.outsides
    can_stay = post.zone == unit.zone and not view.position.lulls_outside[unit.side % 2]
    if can_stay or not all(each.zone in outsides for each in view.friends()):
        return None
    inside = next((zone for zone in roaming.routes(view, unit, style) if zone not in outsides), None)
    return None if inside is None else Post(inside, "A side with nobody on the field loses it.")


def _is_in_their_hands(view: Outlook, unit: Fighter, zone: int) -> bool:
    """Whether it would have to break into a zone whose holders it can strike from where it is."""
    is_held = view.position.holds[zone].control == FOE[view.side] and zone in view.foes
    return is_held and zone in view.terrain.reach(unit.sheet.strike.reach, unit.zone)


def _could_be_taken(view: Outlook, zone: int) -> bool:
    around = view.terrain.reach("adjacent", zone)
    own = sum([each.sheet.domination * each.count for each in view.friends() if each.zone in around])
    return own + STANCE_HOPE >= view.position.holds[zone].figures[FOE[view.side]]
