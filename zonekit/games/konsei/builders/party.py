"""The allies as a party file states them."""

from zonekit.games.konsei.builders.muster import LOCAL
from zonekit.games.konsei.design.catalog import techniques_in
from zonekit.games.konsei.design.encounter import Encounter
from zonekit.games.konsei.design.units import Technique, Unit
from zonekit.games.konsei.state import Position
from zonekit.games.konsei.terms import LEADERS, SQUADS
from zonekit.model.editor import amend, plain
from zonekit.model.fields import Data
from zonekit.model.parts import from_template
from zonekit.model.unit_edits import party_names
from zonekit.names import word


def members(encounter: Encounter, position: Position | None) -> list[Data]:
    """With a position, as that battle has left them."""
    stated = zip(encounter.units, encounter.origin.draft.lists["units"], strict=True)
    units = {unit.name: (unit, entry.data) for unit, entry in stated}
    for fighter in position.units[len(encounter.units) :] if position else ():
        units[fighter.name] = fighter.sheet.spec, plain(fighter.sheet.spec)
    party = party_names(encounter)
    people = {name: data for name, (unit, data) in units.items() if _could_join(unit, is_member=name in party)}
    found = (_member(encounter, name, data) for name, data in people.items())
    return [member for member in found if position is None or _carry_over(position, member["name"], member)]


def _could_join(unit: Unit, *, is_member: bool) -> bool:
    """Those whom the party came to save do not go on with it."""
    is_bystander = unit.rank == "civilian" or unit.captive
    return unit.side == "allies" and unit.rank != "object" and (is_member or not is_bystander)


def _member(encounter: Encounter, name: str, stated: Data) -> Data:
    """A homebrew template is written out, since the next fight may not include its file."""
    if word(str(stated.get("template"))) in {word(str(each.get("name"))) for each in encounter.templates}:
        stated = amend(from_template(stated, encounter.origin.scope), {"template": None})
    member = {field: plain(value) for field, value in stated.items() if field not in (*LOCAL, "captive")}
    return member | {"name": name}


def _carry_over(position: Position, name: str, member: Data) -> bool:
    """Write what a battle has cost into a member's entry. False for a squad that is no more."""
    unit = position.units[position.numbers[name]]
    # One who has become another goes on as who they were, and no better off than that one could be.
    starters = position.encounter.units
    sheet = position.book.sheet(starters[unit.number]) if unit.number < len(starters) else unit.sheet
    wounds = unit.wounds if sheet.size > 1 else unit.wounds_in_all
    if sheet.rank not in LEADERS:
        if unit.count and sheet.size > 1:
            member |= {"count": min(unit.count, sheet.size)} | ({"size": sheet.size} if sheet.rank in SQUADS else {})
        if not unit.count:
            return False
    lasting = [each.name for each in unit.borne if not each.until and position.book.spec(each.name).on == "unit"]
    for field, value in (
        ("wounds_left", wounds if wounds < sheet.wounds else None),
        ("conditions", [name for name in lasting if name != "mounted"] or None),
    ):
        member.pop(field, None)
        member |= {} if value is None else {field: value}
    if any(item.name in unit.used for item in sheet.spec.items):
        left = [(item, item.uses and item.uses - unit.used.count(item.name)) for item in sheet.spec.items]
        known = techniques_in(position.book.scope)
        member["items"] = [_item(item, uses, known=word(item.name) in known) for item, uses in left if uses != 0]
    return True


def _item(item: Technique, uses: int | None, *, known: bool) -> Data | str:
    if uses is None and not known:
        return item.name if item.wounds == 0 else plain(item)
    return {"name": item.name, "uses": uses} if known else plain(item) | {"uses": uses}
