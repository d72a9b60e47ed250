"""What may be laid over a map: markers, routes and heat."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Literal

Tone = Literal["good", "danger", "warning", "info", "muted"]


@dataclass(frozen=True)
class Marker:
    """A ring round a zone, a token or a link, with a short label. `tip` heads its tooltip."""

    label: str = ""
    tip: str = ""
    tone: Tone = "info"


@dataclass(frozen=True)
class Route:
    """A way through some zones, in order."""

    zones: Sequence[str]
    label: str = ""
    tone: Tone = "info"


@dataclass(frozen=True)
class Overlay:
    """Names that are not on the map are passed over, so an overlay may serve either audience's Scene."""

    zones: Mapping[str, Marker] = field(default_factory=dict)
    tokens: Mapping[str, Marker] = field(default_factory=dict)
    links: Mapping[tuple[str, str], Marker] = field(default_factory=dict)  # the ends in either order
    routes: Sequence[Route] = ()
    heat: Mapping[str, float] = field(default_factory=dict)  # in any unit: the greatest is the hottest
    heat_label: str = "Heat"  # what it measures, for the legend


NOTHING = Overlay()
