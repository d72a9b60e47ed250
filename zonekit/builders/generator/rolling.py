"""Five rows, put together as one encounter with a party on it."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from zonekit.builders.arguments import Files, Party, faces_from, several
from zonekit.builders.cookbook import with_homebrew
from zonekit.builders.generator.tables import PARTS, Row, Tables, face_of, named, suitable, tables_of
from zonekit.builders.generator.words import Words, blanks_in, roll_for
from zonekit.builders.loading import build
from zonekit.builders.parties import reusable, taking_party
from zonekit.model.editor import name_of, plain
from zonekit.model.encounter import Encounter
from zonekit.model.fields import Data, keyed, listed
from zonekit.model.findings import EncounterError
from zonekit.model.includes import find, read_shared
from zonekit.model.stated import HOMEBREW, Stated
from zonekit.model.words import counted
from zonekit.names import fold
from zonekit.play.kit.game import Game
from zonekit.play.kit.prose import joined, spaced

_ROLLED = "rolled "  # how the words begin that stand for a zone from the place's table
_MAP = ("game", "title", "description", "gm_notes", "difficulty", "zones", "links")  # what a party is put on
_FLAGS = ("hidden", "pinned", "captive", "fortified", "tireless", "open", "wins")
_IN_ORDER = (*_MAP, "include", "party", "armies", "units", "clocks", "objectives", "events")


class Roll(NamedTuple):
    """A fight that has its story and its cast, and is yet to be fitted."""

    encounter: Encounter
    parts: dict[str, str]  # each row's name


def roll(
    game: Game,
    seed: int,
    difficulty: str,
    party: Party | None = None,
    fixed: Mapping[str, object] = {},
    rolls: Iterable[int] | str | None = None,
    include: Files = (),
) -> Roll:
    party = reusable(party)
    files = {name: read_shared(find(name), "templates") for name in several(include)}
    tables = tables_of(game, list(files.values()))
    homebrew = [name for name, file in files.items() if {*keyed(file.data)} & {*HOMEBREW}]
    on_a_field = _on_a_field(game, seed, party, homebrew)
    names = {fold(unit.name) for unit in (*on_a_field.units, *on_a_field.absent)}
    words = Words(seed, game.party_words(on_a_field, difficulty), names)
    rows, further = _rows(tables, words, fixed, None if rolls is None else faces_from(rolls))
    pieces = _pieces(rows, words, further)
    parts = {part: row.name for part, row in rows.items()}
    note = f"Rolled with seed {seed}: {'; '.join(f'{part}, {name}' for part, name in parts.items())}."
    data = merged({"game": game.name, "difficulty": difficulty}, *pieces)
    data["gm_notes"] = "\n\n".join(filter(None, (data.get("gm_notes"), note)))
    try:
        return Roll(_assembled(game, data, party, homebrew), parts)
    except EncounterError as failure:
        if not (own := [row for row in rows.values() if row.is_homebrew]):
            raise
        whose = joined((f'"{row.name}"' for row in own), " or ")
        findings = (finding for each in failure.findings for finding in own[0].error(f"In {whose}, {each}").findings)
        raise EncounterError(findings) from None


def _rows(
    tables: Tables, words: Words, fixed: Mapping[str, object], faces: list[int] | None
) -> tuple[dict[str, Row], list[int]]:
    """And the real dice that are left over for the zones."""
    free = [part for part in PARTS if fixed.get(part) is None]
    if faces is not None and len(faces) < len(free):
        raise EncounterError(f"That is too few rolls. Give one each for the {joined(free)}, in that order.")
    typed, rows = dict(zip(free, faces or (), strict=False)), {}
    for part, table in tables.items():
        if part not in free:
            rows[part] = named(table, part, fixed[part])
            rows[part].suits(words.of_party)  # it is taken either way, but a slip in what it needs is told
            continue
        face = face_of(table, part, typed[part]) if typed else roll_for(words.seed, part, len(table))
        rows[part] = suitable(table, face, words.of_party)
    return rows, (faces or [])[len(free) :]


def _pieces(rows: Mapping[str, Row], words: Words, faces: list[int]) -> list[Data]:
    """The goal's notes come first, since they matter most."""
    for row in rows.values():
        words.learn(row)
    sites = _sites(rows, words, faces)
    pieces = [words.filled(rows[part].piece, rows[part]) for part in ("shape", "foe", "goal", "place", "twist")]
    pieces = [{**piece, "zones": _furnished(listed(piece.get("zones")), sites)} for piece in pieces]
    notes = {"gm_notes": pieces[2].pop("gm_notes", "")}
    return [notes, *pieces]


def _sites(rows: Mapping[str, Row], words: Words, faces: list[int]) -> dict[str, Data]:
    """The place's zones by their names: one for each kind of site, and those that are rolled on its table."""
    place, zones = rows["place"], {}
    for name, choices in place.mapping("sites").items():
        picked = words.pick(name, choices)
        zones[name] = keyed(picked) if isinstance(picked, dict) else {"name": picked}
    blanks = (blank for row in rows.values() for blank in blanks_in(row.fields))
    wanted, table = sorted({blank for blank in blanks if blank.startswith(_ROLLED)}), place.rows("table")
    if len(faces) > len(wanted):
        raise EncounterError(
            f"That is {counted(len(faces) - len(wanted), 'roll')} too many. Give one for each part that is not fixed, "
            f"and then up to {len(wanted)} for this map's zones."
        )
    if wanted and not table:
        raise place.error(f'"{place.name}" has no zones to roll. List some under "table".')
    taken: list[Row] = []
    for at, name in enumerate(wanted):
        face = face_of(table, "zone", faces[at]) if at < len(faces) else roll_for(words.seed, name, len(table))
        taken.append(suitable(table, face, words.of_party, taken))
        zones[name] = {"name": taken[-1].name, **taken[-1].piece}
    words.stood_on = [str(zone["name"]) for zone in zones.values() if zone.pop("stood_on", None) == "yes"]
    words.given |= {name: (zone.get("name"), place) for name, zone in zones.items()}
    words.refuse_unknown(rows.values())
    return {name_of(zone): zone for zone in words.filled(list(zones.values()), place)}


def _furnished(zones: Sequence[object], sites: dict[str, Data]) -> list[Data]:
    """Each site comes with what its place gives it, the first time that it is named."""
    named_zones = (keyed(zone) if isinstance(zone, dict) else {"name": zone} for zone in zones)
    return [merged(sites.pop(name_of(zone), {}), zone) for zone in named_zones]


def merged(*pieces: Data) -> Data:
    """Lists are joined, and their items of one name become one. Notes follow each other. Otherwise the last wins."""
    whole: Data = {}
    for piece in pieces:
        for field, value in keyed(piece).items():
            whole[field] = _over(whole.get(field), value, field)
    return whole


def _over(old: object, new: object, field: str) -> object:
    if isinstance(old, dict) and isinstance(new, dict):
        return merged(old, new)
    if isinstance(old, list) and field != "position":
        return _joined(old, listed(new))
    return spaced(str(old), str(new)) if old and field == "gm_notes" else new


def _joined(old: list[object], new: list[object]) -> list[object]:
    def key_of(item: object) -> object:
        fields = keyed(item) if isinstance(item, dict) else {}
        return fold(str(fields["name"])) if "name" in fields else id(item)

    items = {key_of(item): item for item in old}
    for item in new:
        twin = items.get(key_of(item))
        items[key_of(item)] = merged(twin, item) if isinstance(twin, dict) and isinstance(item, dict) else item
    return list(items.values())


def _with_party(game: Game, data: Data, party: Party | None, homebrew: Files) -> Encounter:
    encounter = build(with_homebrew(Stated(data), homebrew))
    return game.deploy(encounter, None) if party is None else taking_party(encounter, party, game.deploy)


def _on_a_field(game: Game, seed: int, party: Party | None, homebrew: Files) -> Encounter:
    """The party, to be sized up. A zone that a member names is lent to the field, since only the map may refuse it."""
    field = {**game.field(seed), "game": game.name}
    try:
        return _with_party(game, field, party, homebrew)
    except EncounterError as failure:
        lacking = (each.unknown.name for each in failure.findings if each.unknown and each.unknown.what == "zone")
        if not (zones := {fold(name): {"name": name} for name in lacking}):
            raise
    return _with_party(game, merged(field, {"zones": [*zones.values()]}), party, homebrew)


def _assembled(game: Game, data: Data, party: Party | None, homebrew: Files) -> Encounter:
    """The party takes its place on a map that has the enemies. The rest comes after, since it may name its members."""
    early = {name: data[name] for name in (*_MAP, *HOMEBREW) if name in data}
    late = {name: value for name, value in data.items() if name not in early}
    units = [keyed(unit) for unit in listed(data.get("units"))]
    early["units"] = [unit for unit in units if isinstance(unit, dict) and unit.get("side") == "enemies"]
    late["units"] = [unit for unit in units if unit not in early["units"]]
    stated = _with_party(game, early, party, homebrew).origin.stated
    whole = merged(plain(stated.data), late)
    in_order = {name: _tidied(whole[name]) for name in (*_IN_ORDER, *whole) if whole.get(name)}
    return build(replace(stated, data=in_order))


def _tidied(stated: object, field: str = "") -> object:
    """As a person would write it: the name and the template first, and a flag without quotes."""
    if isinstance(stated, dict):
        first = sorted(stated, key=lambda name: (name != "name", name != "template"))
        return {name: _tidied(stated[name], name) for name in first}
    if isinstance(stated, list):
        return [_tidied(each) for each in stated]
    return stated == "yes" if field in _FLAGS and stated in ("yes", "no") else stated
