"""Choosing a picture of the GM's own: for the map, or for a unit's token."""

from __future__ import annotations

from functools import partial
from math import ceil

from zonekit.builders.resolve import start
from zonekit.draw.layout import background_span, layout
from zonekit.draw.shapes import Box, bounds
from zonekit.files.paths import shown
from zonekit.model.encounter import WIDEST_BACKGROUND, Encounter
from zonekit.model.fields import Data
from zonekit.model.map_edits import with_zones
from zonekit.model.parts import Unit
from zonekit.model.scene import Scene
from zonekit.play.forms import Blank, Form
from zonekit.widgets import file_list, forms
from zonekit.widgets.designer.session import DesignSession
from zonekit.widgets.nodes import Node, button, folded, hint, row

_WHERE = "Put a PNG, JPEG or WebP file in this notebook's folder, and it is listed here."
_WIDTH = Blank("background_width", "Its width, in zones", "number", low=1, high=WIDEST_BACKGROUND, hint="to suit")


def as_listed(design: Encounter, name: str) -> str:
    """A list counts from the notebook's folder, and an encounter from its own."""
    file = design.origin.pictures.file_of(name)
    return shown(file) if file else name


def background(session: DesignSession) -> Node:
    design = session.work
    picture = Blank("background", "Picture", "choice", file_list.pictures())
    form = Form("background", "", (picture, _WIDTH) if design.background else (picture,))
    stated = {"background": as_listed(design, design.background), "background_width": design.background_width}
    return folded(
        "A picture of your own as the map",
        hint("Drag each zone to its place on it. The players see all of it." if design.background else _WHERE),
        forms.live(form, stated, lambda values: session.edit(partial(_with_background, values))),
        row(button("Look for pictures again", lambda: None, "quiet")),
        open=bool(design.background),
    )


def _with_background(values: Data, design: Encounter) -> Encounter:
    """Each zone keeps its spot on the picture at any width."""
    changed = design.with_details(**values)
    before, after = (start(each, seed=0).scene() for each in (design, changed))
    old, new = background_span(before), background_span(after)
    if new is None:
        return changed.with_details(background_width=None) if old and not changed.background else changed
    if old is None and changed.background_width is None:
        changed = changed.with_details(background_width=_width_for(before, new[0] / new[1]))
        after = start(changed, seed=0).scene()
    places, scale = layout(after), 1.0
    if old:  # as stated, since at a narrow width some are drawn aside
        places = {**layout(before), **{zone.name: zone.position for zone in design.zones if zone.position}}
        scale = new[0] / old[0]
    elif not any(zone.position for zone in design.zones):  # the secret ones must be on the picture too
        x, y = bounds(Box(*place, 1, 1) for place in places.values()).centre
        wide, high = background_span(after) or new
        places = {name: (across + wide / 2 - x, down + high / 2 - y) for name, (across, down) in places.items()}
    # From the picture's corner, which is half a card before the first position.
    moved = {zone.name: [round((each + 0.5) * scale - 0.5, 2) for each in places[zone.name]] for zone in changed.zones}
    return with_zones(changed, {name: {"position": place} for name, place in moved.items()})


def _width_for(scene: Scene, aspect: float) -> int:
    """Of a picture that holds the zones as they are laid out, with some room to drag them."""
    span = bounds(Box(*place, 1, 1) for place in layout(scene).values()).grown(0.25)
    return min(WIDEST_BACKGROUND, max(3, ceil(max(span.width, span.height * aspect))))


def portrait(unit: Unit) -> Blank:
    """`none` is for a unit whose template or party gives it one."""
    choices = (*file_list.pictures(), "none") if unit.portrait else file_list.pictures()
    return Blank("portrait", "Portrait", "choice", choices, hint=_WHERE)
