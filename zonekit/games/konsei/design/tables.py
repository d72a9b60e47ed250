"""Tables whose entries are Konsei's own changes."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Annotated, Self

from pydantic import Field, ValidationError, ValidationInfo, model_validator

from zonekit.games.konsei.design.effects import Change
from zonekit.games.konsei.design.objectives import check_change
from zonekit.games.konsei.design.places import ROLLED_FOR
from zonekit.model import fields, tables
from zonekit.model.fields import MANY, Scope


class Entry(tables.Entry):
    do: Annotated[tuple[Change, ...], MANY, Field(max_length=100)] = ()

    @classmethod
    def expand(cls, stated: object, scope: Scope) -> object:
        data = super().expand(stated, scope)
        if not isinstance(data, dict) or "do" not in data:
            return data
        return data | {"do": [_with_units_placed(fields.keyed(change)) for change in fields.listed(data["do"])]}

    @model_validator(mode="after")
    def _complete(self, info: ValidationInfo) -> Self:
        for change in self.do:
            check_change(change, fields.scope_of(info).zones.values(), is_rolled=True)
        return self

    @classmethod
    def is_term(cls, text: str, scope: Scope) -> bool:
        return not isinstance(_meaning(text, scope), str)

    def changes(self, scope: Scope) -> list[Change | str]:
        """A word that names a gimmick adds it. Any other is to be read aloud."""
        return [*(_meaning(text, scope) for text in self.words), *self.do]


def _with_units_placed(change: object) -> object:
    if not isinstance(change, dict) or "add_unit" not in change or "zone" in change:
        return change
    units = map(fields.keyed, fields.listed(change["add_unit"]))
    return change | {"add_unit": [{"zone": ROLLED_FOR} | unit if isinstance(unit, dict) else unit for unit in units]}


def _meaning(text: str, scope: Scope) -> Change | str:
    with suppress(ValidationError):
        return Change.of({"add_gimmick": text}, scope)
    return text


class RollTable(tables.RollTable):
    entries: Mapping[str, Entry] = Field(max_length=tables.MOST_TOTALS)
