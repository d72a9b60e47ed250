"""The players' window. It is made from their Scene and their log, and from nothing else."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from zonekit.draw import svg
from zonekit.draw.chart import Chart
from zonekit.draw.picture import layers_of, picture
from zonekit.draw.shapes import path
from zonekit.draw.styles import Style, chart_in, style_for
from zonekit.draw.themes import PALETTES
from zonekit.model.scene import Scene
from zonekit.play.log import Entry, Line, lines_of
from zonekit.widgets.landscape import packed_landscape
from zonekit.widgets.nodes import Node, box, class_names, heading, span
from zonekit.widgets.signs import named_dial, struck_out, unit_name

_MOST_LINES = 6  # they are set smaller, to fit
_LINES = 3
_MOST_ENTRIES = 200  # that go to make those lines


def words(scene: Scene, log: Sequence[Entry]) -> list[Node]:
    return [
        box("top", span("turn", scene.status), span("soft", f"Round {scene.round}")),
        box("side", _standing(scene)),
        box("told", (box("", line.text) for line in _latest(lines_of(log[-_MOST_ENTRIES:])))),
    ]


def _latest(log: Sequence[Line]) -> list[Line]:
    """A busy lull says more than there is room for. What has happened in the story then comes before the rest."""
    start = max((at for at, entry in enumerate(log) if entry.kind == "action"), default=0)
    story = [at for at in range(start, len(log)) if log[at].kind in ("event", "recap", "end")][-_MOST_LINES:]
    others = [at for at in range(len(log)) if at not in story][::-1][: max(0, _LINES - len(story))]
    return [log[at] for at in sorted((*story, *others))]


def map_of(scene: Scene, wanted: Style) -> tuple[str, str]:
    """The map as SVG, and the packed landscape that goes under it."""
    if style_for([scene], wanted) == "cards":
        return picture(replace(scene, clocks=()), title=False, key=False, style="cards").svg("dark"), ""
    drawn = chart_in("painted", scene)
    return svg.document(drawn.box, "".join(_over_the_landscape(drawn)), scene.title), packed_landscape(drawn)


def _over_the_landscape(drawn: Chart) -> Iterator[str]:
    """Each token is a group that has its name and its place, by which js/players.js makes it glide."""
    palette = PALETTES["colour"]  # the dark theme would dim the painting, which is what the table looks at
    empty = replace(drawn, tiles=[replace(tile, tokens=[]) for tile in drawn.tiles], over=[])
    for x, y, shapes in layers_of(empty):
        yield svg.group(x, y, shapes, palette)
    for tile in drawn.tiles:
        for chip in tile.tokens:
            place = path(*chip.box.moved(*tile.box.centre).centre)
            token = svg.group(0, 0, chip.shapes, palette)
            yield f'<g data-token="{svg.escaped(chip.name)}" transform="translate({place})"><g>{token}</g></g>'
    yield svg.group(0, 0, drawn.over, palette)


def _standing(scene: Scene) -> Iterator[Node]:
    if scene.clocks:
        yield box("clocks", map(named_dial, scene.clocks))
    if scene.order:
        yield heading(scene.order_title)
    for slot in scene.order:
        classes = class_names("slot", slot.side, now=slot.unit == scene.turn, waiting=slot.waiting)
        yield box(classes, unit_name(slot.unit, slot.side), slot.count is not None and span("", str(slot.count)))
    for group, tracks in groupby(scene.tracks, lambda track: track.group):
        yield heading(group or "Totals")
        for track in tracks:
            figure = f"{track.value} / {track.limit}" if track.limit else str(track.value)
            yield box(f"track {track.side}", span("", track.label), figure)
    if scene.goals:
        yield heading("Objectives")
    for goal in scene.goals:
        text = " · ".join(filter(None, (goal.text, goal.progress)))
        yield box(f"goal {goal.side}", struck_out(goal.text) if goal.failed else text)
