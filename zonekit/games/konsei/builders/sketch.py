"""What the words in a sketch's brackets mean."""

import re
from collections.abc import Sequence

from zonekit.games.konsei import terms
from zonekit.games.konsei.design.catalog import ON_THE_MAP, builtin, find_gimmick, find_type, spelling
from zonekit.games.konsei.design.gimmicks import is_setting
from zonekit.model.fields import Data
from zonekit.model.findings import EncounterError, Finding, error
from zonekit.names import fold, suggest, tidy, word
from zonekit.play.kit.game import Box
from zonekit.play.kit.prose import titled

_TYPED = ("core", "outside")
# The book's diagrams use these as colour: they have no rule of their own, so they are kept as notes.
_COLOUR = ("plain", "underground", "resident yoma", "seed of izanami")
_ROLES = {role: role for role in terms.ROLES} | terms.ROLE_WORDS


def knows(note: str) -> bool:
    def is_known(part: str) -> bool:
        is_entry = find_gimmick(part) or any(find_type(part, role) for role in _TYPED)
        return word(part) in (*_ROLES, *_COLOUR) or bool(is_entry) or is_setting(part, builtin())

    return all(map(is_known, _parts(note)))


def sketch(boxes: Sequence[Box]) -> list[Data]:
    """The stated zone for each box. An Outside says `links: False`, since what is drawn to it is no link."""
    zones, found = [], list[Finding]()
    for index, box in enumerate(boxes):
        zone, unknown = _zone(box)
        zones.append(zone)
        found += [error(_unknown(note, box), "zones", index) for note in unknown]
    if found:
        raise EncounterError(found)
    taken = {zone["role"] for zone in zones}
    for zone, role in zip(zones, _roles_by_place(boxes, zones), strict=True):
        if not zone["role"] and role not in taken:
            zone["role"] = role
    _number_the_nameless(zones)
    for zone in zones:
        if zone["role"] == "outside":
            zone["links"] = False
    return [{field: value for field, value in zone.items() if value or field == "links"} for zone in zones]


def _parts(note: str) -> list[str]:
    """`Core: standard` and `Spiritual Vein: conditional` each say two things."""
    return [note] if find_gimmick(note) else [part for part in map(tidy, note.split(":")) if part]


def _zone(box: Box) -> tuple[Data, list[str]]:
    """A box's zone, and the notes that mean nothing."""
    notes = [part for note in (box.label, *box.notes) for part in _parts(note)]
    role = next((_ROLES[word(note)] for note in notes if word(note) in _ROLES), None)
    name = box.name
    # "Front Zone" takes its side from its place, but "enemy Front Zone" and "Core" say all.
    if not role and _ROLES.get(word(name), "front") != "front":
        role = _ROLES[word(name)]
    if box.label and role in _TYPED and find_type(name, role):
        notes, name = [name, *notes], ""
    role = role or next((kind for kind in _TYPED for note in notes if _only_type_of(note, kind)), None)
    zone: Data = {"name": name or titled(role or box.label), "role": role, "type": [], "gimmicks": []}
    colour, unknown, last = [], [], zone["gimmicks"]
    for note in notes:
        if _ROLES.get(word(note), "") == role:
            continue
        if role in _TYPED and (kind := find_type(note, role)):
            (last := zone["type"]).append(_stated(note, kind))
        elif gimmick := find_gimmick(note):
            (last := zone["gimmicks"]).append(_stated(note, gimmick))
        elif last and is_setting(note, builtin()):
            last[-1] += f" {fold(note)}"
        elif word(note) in _COLOUR:
            colour.append(note)
        else:
            unknown.append(note)
    return zone | {"gm_notes": ", ".join(colour)}, unknown


def _only_type_of(note: str, role: str) -> bool:
    return not find_gimmick(note) and [kind for kind in _TYPED if find_type(note, kind)] == [role]


def _stated(note: str, name: str) -> str:
    """The catalog's own name, unless settings come with it."""
    return name if not re.search(r"[0-9]| hidden$", spelling(note)) else fold(note)


def _unknown(note: str, box: Box) -> str:
    if word(note) in _ROLES:
        return f'"{box.name}" has two roles. Keep one.'
    if is_setting(note, builtin()):
        return f'"{note}" is a setting. Put it after its gimmick, as in (Narrow Path, cap 3).'
    known = [entry.name for entry in builtin().values() if entry.on in (*ON_THE_MAP, *_TYPED)]
    advice = f"{suggest(note, [*known, *terms.ROLES])} To keep it as a description, put it in quotes."
    return f'"{note}" is not a role, a gimmick or a type that "{box.name or box.label}" can have. {advice}'


def _roles_by_place(boxes: Sequence[Box], zones: list[Data]) -> list[str | None]:
    """The Fronts face each other across an engagement link, and the ends of the top row are the Rears."""
    roles: list[str | None] = [{-1: "allied front", 1: "enemy front"}.get(box.engaged) for box in boxes]
    top = [index for index, box in enumerate(boxes) if box.row == 0]
    if len(top) > 1:
        roles[top[0]] = roles[top[0]] or "allied rear"
        roles[top[-1]] = roles[top[-1]] or "enemy rear"
    for left, middle, right in zip(top, top[1:], top[2:], strict=False):
        between_fronts = boxes[left].engaged < 0 < boxes[right].engaged
        if not roles[middle] and (between_fronts or len(top) == 3):
            roles[middle] = "front"
    return roles


def _number_the_nameless(zones: list[Data]) -> None:
    for role in _TYPED:
        if len(alike := [zone for zone in zones if zone["name"] == titled(role)]) > 1:
            for number, zone in enumerate(alike, 1):
                zone["name"] += f" {number}"
