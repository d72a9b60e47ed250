"""The game as the `Game` protocol sees it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from zonekit.games.konsei import advice, forms, muster, saving, sketch, variants
from zonekit.games.konsei.catalog import by_name, shipped
from zonekit.games.konsei.design.encounter import Encounter
from zonekit.games.konsei.rules.opening import set_out
from zonekit.games.konsei.state import State
from zonekit.model import encounter as base
from zonekit.model.editor import amend, plain
from zonekit.model.parts import Table, from_template
from zonekit.model.repairs import without_misfits
from zonekit.names import word
from zonekit.play.kit.game import Adjustment, Game


class Konsei:
    name = "konsei"
    title = "Konsei Reiyotan"
    encounter: type[base.Encounter] = Encounter
    table_field = "gimmicks"

    advise = staticmethod(advice.advise)
    forms = staticmethod(forms.design_forms)
    knows = staticmethod(sketch.knows)
    sketch = staticmethod(sketch.sketch)
    with_party = staticmethod(muster.with_party)
    recast = staticmethod(muster.recast)
    kept_enemies = staticmethod(muster.kept_enemies)
    muster = staticmethod(muster.muster)

    def begin(self, encounter: Encounter) -> State:
        return set_out(State, encounter)

    def restore(self, encounter: Encounter, data: Mapping[str, Any]) -> State:
        return saving.restore(State, encounter, data)

    def table(self) -> Table:
        return Table.of(shipped("tables")[0])

    def field(self, seed: int) -> dict[str, Any]:
        return {"game": self.name, "title": "Improvised Field", "layout": "standard"}

    def rolled(self, encounter: Encounter) -> list[str]:
        return [zone.name for zone in encounter.zones if zone.role != "outside"]

    def army(self, encounter: Encounter, state: State | None = None) -> None:
        return None

    def party(self, encounter: Encounter, state: State | None = None) -> list[dict[str, Any]]:
        units = zip(encounter.units, encounter.origin.draft.lists["units"], strict=True)
        allies = {unit.name: (unit, entry.data) for unit, entry in units}
        for fighter in state.units[len(encounter.units) :] if state else ():
            allies[fighter.name] = fighter.sheet.spec, plain(fighter.sheet.spec)
        members = {
            name: _member(encounter, name, stated)
            for name, (unit, stated) in allies.items()
            if unit.side == "allies" and unit.rank != "object"
        }
        return [member for name, member in members.items() if state is None or _carry_over(state, name, member)]

    def adjustments(self, encounter: Encounter, harder: bool) -> list[Adjustment]:
        return variants.adjustments(without_misfits(encounter), harder)

    def omissions(self, encounter: Encounter) -> list[Adjustment]:
        return variants.omissions(without_misfits(encounter))


def _member(encounter: Encounter, name: str, stated: dict[str, Any]) -> dict[str, Any]:
    """A homebrew template is written out, since the next fight may not include its file."""
    if word(str(stated.get("template"))) in {word(str(each.get("name"))) for each in encounter.templates}:
        stated = amend(from_template(stated, encounter.origin.scope), {"template": None})
    member = {field: plain(value) for field, value in stated.items() if field not in muster.LOCAL}
    return member | {"name": name}


def _carry_over(state: State, name: str, member: dict[str, Any]) -> bool:
    """Write what a battle has cost into a member's entry. False for a squad that is no more."""
    unit = state.units[state.numbers[name]]
    sheet = unit.sheet
    if not sheet.leader:
        if unit.count and sheet.size > 1:
            member |= {"count": unit.count} | ({"size": sheet.size} if sheet.squad else {})
        if not unit.count:
            return False
    lasting = [
        e.name
        for e in unit.borne
        if not e.until and state.book.entries[e.name].spec.on == "unit" and e.name != "mounted"
    ]
    for field, value in (
        ("wounds_left", unit.wounds if unit.wounds < sheet.wounds else None),
        ("conditions", lasting or None),
    ):
        member.pop(field, None)
        member |= {} if value is None else {field: value}
    if any(item.name in unit.used for item in sheet.spec.items):
        left = [(item, item.uses and item.uses - unit.used.count(item.name)) for item in sheet.spec.items]
        member["items"] = [_item(item, uses) for item, uses in left if uses != 0]
    return True


def _item(item: Any, uses: int | None) -> Any:
    known = word(item.name) in by_name("techniques")
    if uses is None and not known:
        return item.name if item.wounds == 0 else plain(item)
    return {"name": item.name, "uses": uses} if known else plain(item) | {"uses": uses}


GAME: Game = Konsei()
