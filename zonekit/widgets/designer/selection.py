"""The part of a design that is open in the Designer, and what is marked on its map."""

from __future__ import annotations

from typing import Any, NamedTuple

from zonekit.draw.overlay import Marker, Overlay
from zonekit.model.encounter import Encounter
from zonekit.model.findings import EncounterError
from zonekit.widgets.designer.history import Version

_BY_PLACE = ("objective", "event", "clock", "table")


class Selected(NamedTuple):
    """`which` is what `Encounter.stated` takes after the kind: a name, a link's two ends, or a place in a list."""

    kind: str
    which: tuple[Any, ...] = ()

    @property
    def tab(self) -> str:
        return {"zone": "map", "link": "map", "unit": "units"}.get(self.kind, "goals")

    def exists_in(self, design: Encounter) -> bool:
        if self.kind in _BY_PLACE:
            return int(self.which[0]) < len(self.among(design))
        try:
            return bool(getattr(design, self.kind)(*self.which))
        except EncounterError:
            return False

    def among(self, design: Encounter) -> tuple[object, ...]:
        """The objectives, events, clocks or tables, if it is one: it is known only by its place among them."""
        return tuple(getattr(design, f"{self.kind}s")) if self.kind in _BY_PLACE else ()


def overlay(version: Version, selected: Selected | None, *, with_heat: bool) -> Overlay:
    kind, which = selected or Selected("")
    warned: dict[str, list[str]] = {}
    for finding in version.findings:
        if finding.zone:
            warned.setdefault(finding.zone, []).append(finding.message)
    return Overlay(
        zones={zone: Marker("Check this", " ".join(messages), "warning") for zone, messages in warned.items()},
        tokens={which[0]: Marker()} if kind == "unit" else {},
        links={(which[0], which[1]): Marker()} if kind == "link" else {},
        heat=version.report.heat if version.report and with_heat else {},
    )
