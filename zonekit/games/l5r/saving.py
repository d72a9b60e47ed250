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


def to_data(position: Position, declared: Data) -> Data:
    """`declared` is what the kit has written. This adds the leaders and the armies."""
    stated, leaders = _stated_leaders(position.encounter), []
    for cohort in position.cohorts.values():
        leaders.append(codec.dump(cohort, {}))
        if stated.get(cohort.name) != cohort.leader:
            leaders[-1]["figures"] = cohort.leader.model_dump(mode="json", exclude_none=True, exclude={"template"})
    return declared | {"leaders": leaders, "armies": {side: codec.dump(position.armies[side], {}) for side in SIDES}}


def _stated_leaders(encounter: Encounter) -> dict[str, Leader]:
    return {leader.name: leader for leader in (*encounter.units, *encounter.arrivals())}


def restore(kind: type[P], encounter: Encounter, data: Fields) -> P:
    data, stated = _with_todays_keys(encounter, data), _stated_leaders(encounter)
    board = codec.load(Board[Place], data, {})
    position = kind(encounter=encounter, house=encounter.house_rules, board=board, **codec.read(Position, data, {}))
    scope = replace(encounter.origin.scope, zones={fold(name): name for name in board.named})
    for saved in data["leaders"]:
        leader = Leader.of(saved["figures"], scope) if "figures" in saved else stated[saved["name"]]
        position.cohorts[leader.name] = codec.load(Cohort, saved, {}, leader=leader)
    for side in SIDES:
        position.armies[side] = codec.load(FieldArmy, data["armies"][side], {}, stated=encounter.army(side))
    return position


def _with_todays_keys(encounter: Encounter, data: Fields) -> Data:
    """The first release wrote `concealed_from` and `found`, and neither a zone's texts nor the events' progress."""
    texts = {zone.name: zone.model_dump(include={"position", "description", "gm_notes"}) for zone in encounter.zones}
    zones = []
    for zone in data["zones"]:
        sides = zone.get("concealed_from", ())
        concealment = {"hidden": "allies" in sides, "hidden_from_enemies": "enemies" in sides}
        zones.append(texts.get(zone["name"], {}) | concealment | {"revealed": zone.get("found", 0)} | zone)
    links = [{"revealed": link.get("found", 0), **link} for link in data.get("links", ())]
    begun = 0 if data.get("phase", "opening") == "opening" else data.get("round", 1)
    events = [{"fired": int(event.round <= begun)} for event in encounter.events]
    return {"events": events, **data, "zones": zones, "links": links}
