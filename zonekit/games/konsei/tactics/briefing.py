"""How the tactics would run the foes, in a few lines for the GM's sheet."""

from collections.abc import Iterator

from zonekit.games.konsei.rules import count
from zonekit.games.konsei.state import ENEMIES, NOBODY, WILD, Fighter, Position
from zonekit.games.konsei.tactics import posts, striking
from zonekit.games.konsei.tactics.outlook import Outlook, style_of
from zonekit.play.kit.prose import joined

MOST_NAMES = 3


def how_to_run(position: Position) -> list[str]:
    view = Outlook(position, ENEMIES, 0)
    if not view.friends():
        return []
    return [line for line in (" ".join(each(view)) for each in (_places, _targets, _care)) if line]


def _names(units: list[Fighter]) -> str:
    names = [each.name for each in units]
    if len(names) > MOST_NAMES:
        names[MOST_NAMES - 1 :] = [f"{len(names) - MOST_NAMES + 1} more"]
    return joined(names)


def _part(view: Outlook, unit: Fighter) -> str:
    """What to do with a unit, with {} for its name."""
    style = style_of(view.position.book, unit)
    post = posts.post(view, unit, style).zone
    place = view.position.zone_name(unit.zone if post == NOBODY else post).replace("{", "{{").replace("}", "}}")
    if post != NOBODY:
        return f"Keep {{}} in {place}." if post == unit.zone else f"Send {{}} to {place}."
    if view.settled(unit, style):
        return f"Let {{}} wait in {place}{', hidden' if unit.hiding else ''}."
    if unit.sheet.ranged:
        return "Have {} shoot from out of reach."
    return "Send {} round the side." if style.sneaks else "Close in with {}."


def _places(view: Outlook) -> Iterator[str]:
    parts: dict[str, list[Fighter]] = {}
    for unit in view.friends():
        parts.setdefault(_part(view, unit), []).append(unit)
    return (part.format(_names(units)) for part, units in parts.items())


def _targets(view: Outlook) -> Iterator[str]:
    others = (each for each in view.position.units if each.side != ENEMIES and not each.is_captive)
    if quarry := [each for each in others if each.name in view.quarry]:
        yield f"Go for {_names(quarry)} first, and then for whoever is hurt or lightly armoured."
    else:
        yield "Gang up on whoever is hurt or lightly armoured."
    for unit in view.friends():
        once = (each.name for each in unit.sheet.hostile if striking.is_for_a_crowd(each))
        if name := next(once, None):
            yield f"Save {name} for two or more who stand together."
            break
    if wild := view.position.fighters(WILD):
        yield f"Turn {_names(wild)} on whoever is nearest, of either side."


def _care(view: Outlook) -> Iterator[str]:
    leaders = [each for each in view.friends() if each.sheet.leader and style_of(view.position.book, each).keep]
    free = [each for each in leaders if not posts.post(view, each, style_of(view.position.book, each)).is_binding]
    if commanders := [each for each in free if count.commanded(view.position, each)]:
        yield f"At half Wounds, pull {_names(commanders)} back: squads do nothing with no commander."
    if bosses := [each for each in leaders if "boss" in each.loadout.traits and each not in free]:
        yield f"Bring {_names(bosses)} out only if badly hurt and unable to hit back."
