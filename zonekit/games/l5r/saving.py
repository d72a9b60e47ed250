"""A position as a saved battle holds it. Most keys come from the fields' own declarations."""

from dataclasses import replace
from typing import TypeVar

from zonekit.games.l5r.design.encounter import Encounter
from zonekit.games.l5r.design.parts import Leader
from zonekit.games.l5r.state import Cohort, FieldArmy, Place, Position
from zonekit.model.fields import Data, Fields
from zonekit.model.words import SIDES
from zonekit.names import fold
from zonekit.play.kit import codec
from zonekit.play.kit.board import Board

P = TypeVar("P", bound=Position)
_HIDDEN_FROM = {"allies": "hidden", "enemies": "hidden_from_enemies"}


def to_data(position: Position, declared: Data) -> Data:
    """`declared` is what the kit has written. This adds the leaders and the armies."""
    stated, leaders = _stated_leaders(position.encounter), []
    for cohort in position.cohorts.values():
        leaders.append(codec.dump(cohort, {}))
        if stated.get(cohort.name) != cohort.leader:
            leaders[-1]["figures"] = cohort.leader.model_dump(mode="json", exclude_none=True, exclude={"template"})
    armies = {side: codec.dump(position.armies[side], {}, with_defaults=True) for side in SIDES}
    board = position.latest.reuse("saved zones and links", position.board, _board_data, declared)
    return declared | board | {"leaders": leaders, "armies": armies}


def _board_data(declared: Data) -> Data:
    """This game's files say `concealed_from` for who cannot see a zone, and `found` for the kit's `revealed`."""
    zones, links = ([_renamed(each, "revealed", "found") for each in declared[part]] for part in ("zones", "links"))
    for zone in zones:
        if sides := [side for side, key in _HIDDEN_FROM.items() if zone.pop(key, False)]:
            zone["concealed_from"] = sides
    return {"zones": zones, "links": links}


def _renamed(data: Fields, old: str, new: str) -> Data:
    return {new if key == old else key: value for key, value in data.items()}


def _stated_leaders(encounter: Encounter) -> dict[str, Leader]:
    arrivals = (leader for event in encounter.events for leader in event.arrivals())
    return {leader.name: leader for leader in (*encounter.units, *arrivals)}


def restore(kind: type[P], encounter: Encounter, data: Fields) -> P:
    data, stated = _as_declared(encounter, data), _stated_leaders(encounter)
    board = codec.load(Board[Place], data, {})
    position = kind(encounter=encounter, house=encounter.house_rules, board=board, **codec.read(Position, data, {}))
    scope = replace(encounter.origin.scope, zones={fold(name): name for name in board.named})
    for saved in data["leaders"]:
        leader = Leader.of(saved["figures"], scope) if "figures" in saved else stated[saved["name"]]
        position.cohorts[leader.name] = codec.load(Cohort, saved, {}, leader=leader)
    for side in SIDES:
        position.armies[side] = codec.load(FieldArmy, data["armies"][side], {}, stated=encounter.army(side))
    return position


def _as_declared(encounter: Encounter, data: Fields) -> Data:
    """The reverse of `_board_data`. The first release also wrote neither a zone's texts nor the events' progress."""
    texts = {zone.name: zone.model_dump(include={"position", "description", "gm_notes"}) for zone in encounter.zones}
    zones = []
    for zone in data["zones"]:
        concealment = {key: side in zone.get("concealed_from", ()) for side, key in _HIDDEN_FROM.items()}
        zones.append(texts.get(zone["name"], {}) | concealment | _renamed(zone, "found", "revealed"))
    links = [_renamed(link, "found", "revealed") for link in data["links"]]
    begun = 0 if data["phase"] == "opening" else data["round"]
    events = [{"fired": int(0 < (event.round or 0) <= begun)} for event in encounter.events]
    return {"events": events, **data, "zones": zones, "links": links}
