"""The party as a fight has left it."""

from __future__ import annotations

from zonekit.model.encounter import Encounter
from zonekit.model.fields import Data
from zonekit.model.stated import Roster
from zonekit.model.unit_edits import Party, party_names
from zonekit.play.kit.game import Game, State


def roster_of(game: Game, encounter: Encounter) -> Roster:
    """Where a fight states no party, the allies that it starts with are the party."""
    if (saved := encounter.origin.stated.roster) and not encounter.stated("party"):
        return saved
    everybody = encounter.origin.everybody or encounter
    allies, names = game.party(everybody), party_names(everybody)
    members = [each for each in allies if each["name"] in names or not names]
    absent = {unit.name for unit in encounter.absent}
    away = tuple(each | {"absent": True} for each in members if each["name"] in absent)
    return Roster(tuple(each["name"] for each in members), away)


def allies_of(game: Game, encounter: Encounter, state: State | None = None) -> list[Data]:
    """All who could join a party's file, and not only its members. The absent are as they were."""
    roster = roster_of(game, encounter)
    here = [{field: each[field] for field in each if field != "absent"} for each in game.party(encounter, state)]
    if everybody := encounter.origin.everybody:  # a squad has its commander again when they come back
        commanders = {each["name"]: each.get("commander") for each in game.party(everybody)}
        for each in (each for each in here if commanders.get(each["name"])):
            each.setdefault("commander", commanders[each["name"]])
    order = {name: number for number, name in enumerate(roster.members)}
    return sorted([*here, *map(dict, roster.absent)], key=lambda each: order.get(each["name"], len(order)))


def party_of(game: Game, encounter: Encounter, state: State | None = None) -> Party:
    members = roster_of(game, encounter).members
    party = Party(each for each in allies_of(game, encounter, state) if each["name"] in members)
    party.army = game.army(encounter, state)
    return party
