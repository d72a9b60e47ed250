"""Why the tactics choose what they do, in a sentence."""

from zonekit.games.konsei.numbers import BREATH
from zonekit.games.konsei.state import NOBODY, Fighter, Position
from zonekit.games.konsei.tactics import caution, choosing, posts
from zonekit.games.konsei.tactics.outlook import Option, Outlook, style_of

_BY_KIND = {
    "reserve": "A blade is in reach, and a defence costs half as much in advance.",
    "reload": "The gun is empty.",
    "rite": "The rite must be kept in every round, or it starts again.",
    "hide": "Nobody can strike at one who is hiding, and the next attack comes by surprise.",
    "search": "No foe can be reached, so there may be somebody, or a way, to find.",
    "stance": "More Domination helps to keep this zone.",
    "place": "It stops what comes at this zone, or clears the air in it.",
    "remove": "It does more harm, while it lasts, than an attack would do good.",
    "break": "It stands between this side and what it wants.",
    "free": "Nobody else is as well placed to cut {target} loose.",
    "escort": "Somebody must lead {target} out.",
    "carry": "Some yoma feed on the fallen.",
    "dismount": "A horse cannot go where the foes are.",
}


def reason(position: Position) -> str:
    if position.actor == NOBODY:
        return "Nobody has anything left to do." if position.phase == "count" else "The battle has yet to begin."
    option = choosing.choose(position)
    view = Outlook(position, option.unit.side, position.units[position.actor].energy)
    place = position.zone_name(option.unit.zone if option.place == NOBODY else option.place)
    why = option.why or _BY_KIND.get(option.kind)
    if why is None:
        target = position.named(option.target)
        why = _for_aiming_at(view, option, target) if target else _for_passing(view, option.unit)
    if option.kind != "pass" and option.target and option.place not in (NOBODY, option.unit.zone):
        why += "" if option.target == place or option.kind == "stance" else " This is the way there."
    return why.format(unit=option.unit.name, target=option.target, place=place)


def _for_aiming_at(view: Outlook, option: Option, target: Fighter) -> str:
    unit, sheet = option.unit, target.sheet
    if target.side == unit.side:
        return "Nobody in reach needs it more than {target}."
    if option.kind == "use":
        return "It is likely to do more to {target} than an ordinary attack would do to anybody."
    if target.name in view.quarry:
        return "The battle turns on {target}."
    post = posts.post(view, unit, style_of(view.position.book, unit)).zone
    if target.zone == post and view.position.holds[post].control != unit.side:
        return "The zone that is wanted cannot be had while the foe is so strong in it."
    if sum(len(view.foes.get(zone, ())) for zone in view.terrain.reach(unit.sheet.strike.reach, unit.zone)) == 1:
        return "No other foe is in reach."
    if sheet.rank == "mob":
        return "No better blow is likely to land, and this one needs no roll."
    if target.is_wounded or target.count < sheet.count:
        return "A foe who is already hurt falls soonest, and then does no more harm."
    return "Of those in reach, this foe does the most harm for the blows that it would take to stop."


def _for_passing(view: Outlook, unit: Fighter) -> str:
    if view.position.spent and unit.energy > BREATH - view.position.spent:
        return "Nothing worth doing fits in what is left of this breath."
    if unit.attacks:
        kept = " What is left pays for defences." if unit.sheet.leader and view.threatened(unit.zone) else ""
        return f"Another attack would almost surely miss.{kept}"
    style = style_of(view.position.book, unit)
    post = posts.post(view, unit, style)
    post = caution.refuge(view, unit, style, post) or post
    return post.why if post.zone == unit.zone else "Nothing is to be gained by moving yet, so the foe can come."
