"""The zone that a change means, when it leaves that to the battle."""

from collections import Counter

from zonekit.games.konsei.design.places import BLOODIEST, PICKED, WEAKEST_LORD
from zonekit.games.konsei.rules import choices
from zonekit.games.konsei.state import ALLIES, ENEMIES, Position
from zonekit.play.kit.narration import DETAIL
from zonekit.play.kit.words import GM_ONLY, Words, listing


def zone_meant(position: Position, name: str, side: str | None = None) -> int | None:
    """None if it is not on the field. `side` is that of whoever is to arrive there.

    Only a zone that the party knows of is picked. With no blood shed yet, or no Lord standing, a die picks it.
    """
    if name not in PICKED or name in position.terrain.index:
        return position.terrain.number(name)
    if not (zones := position.terrain.seen_by(ALLIES).inside):
        return None
    if name == BLOODIEST:
        blood = Counter[int | None]()
        for zone, wounds in position.blood.items():
            blood[position.terrain.number(position.zone_name(zone))] += wounds  # it may have been merged since
        if blood[bloodiest := max(zones, key=blood.__getitem__)]:
            return bloodiest
    if name == WEAKEST_LORD:
        prey = [*position.fighters(ALLIES), *(position.fighters(ENEMIES) if side == "wild" else ())]
        if lords := [unit for unit in prey if unit.sheet.rank == "lord" and unit.zone in zones]:
            return min(lords, key=lambda unit: unit.wounds).zone
    return by_a_die(position, zones)


def by_a_die(position: Position, zones: tuple[int, ...]) -> int:
    if len(zones) == 1:
        return zones[0]
    faces: Words = listing(((f"{face} ", position.place(zone)) for face, zone in enumerate(zones, 1)), ", ")
    face = choices.die(position, ENEMIES, len(zones), ("Which zone (", faces, ")", GM_ONLY))
    position.say(
        "roll",
        f"Which zone: a d{len(zones)} shows {face}, ",
        position.place(zones[face - 1]),
        ".",
        GM_ONLY,
        brief=DETAIL,
    )
    return zones[face - 1]
