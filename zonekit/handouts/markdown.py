"""Markdown, for wikis and GitHub: a moment with a Mermaid map, or a battle with a picture a round."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby

from zonekit.draw.captions import printed_name
from zonekit.draw.cards import role
from zonekit.draw.chart import units_by_zone
from zonekit.draw.clocks import fill_of
from zonekit.draw.links import KINDS
from zonekit.draw.themes import palette
from zonekit.draw.tips import figures
from zonekit.draw.tokens import caption, is_bound
from zonekit.handouts import bestiary, contents
from zonekit.handouts.bestiary import Block, Boxes, Row
from zonekit.handouts.contents import Bullet, Item, Report
from zonekit.handouts.frames import Frame
from zonekit.model.scene import ClockFace, PrintedTable, Scene, Way
from zonekit.play.log import Line as LogLine
from zonekit.play.log import lines_of

# Markdown's own signs, those that GitHub and Obsidian add (maths, highlights, comments, emoji), and a list's start.
_MARKUP = re.compile(r"[\\`*_\[\]<>|~&$#^@]|=(?==)|%(?=%)|:(?=\S)|^[-+=]")
_SIGNS = {"allies": "●", "enemies": "◆", "neutral": "■", "wild": "✸"}
_ARROWS = {"path": ("---", "-->"), "engagement": ("===", "==>"), "passage": ("-.-", "-.->"), "blocked": ("x--x",) * 2}


def plain(words: str) -> str:
    """On one line, to print as typed."""
    return re.sub(r"^(\d+)([.)])", r"\1\\\2", _MARKUP.sub(r"\\\g<0>", " ".join(words.split())))


def _label(*lines: str) -> str:
    """A Mermaid label. Its numbered entities keep every sign from being read as markup."""
    safe = (re.sub(r"[^\w ,×·\x80-\U0010ffff]|_", lambda sign: f"#{ord(sign[0])};", line) for line in lines if line)
    return '"' + "<br>".join(safe) + '"'


def mermaid(scene: Scene, theme: str) -> str:
    colours, units = palette(theme), units_by_zone(scene)
    cards = [card for card in scene.zones if not card.gone]
    ids = {card.name: f"z{number}" for number, card in enumerate(cards)}
    rows = ["```mermaid", "flowchart LR"]
    for card in cards:
        label = _label(
            printed_name(card) + _secret(card.secret),
            role(card).upper(),
            *(mark.label + _secret(mark.secret) for mark in card.marks),
            *(
                f"{_SIGNS[unit.side]} {caption(unit)}{' (captive)' if is_bound(unit) else ''}{_secret(unit.secret)}"
                for unit in units[card.name]
                if not unit.out
            ),
            f"{scene.figure}: {figures(card)}" if any(card.figures.values()) else "",
        )
        fill, stroke = colours[f"{card.side}-tint" if card.side else "card"], colours[card.side or "line"]
        dashes = ",stroke-dasharray:6 5" if card.frame == "dashed" else ""
        rows.append(f"  {ids[card.name]}" + (f"[[{label}]]" if card.frame == "heavy" else f"({label})"))
        rows.append(f"  style {ids[card.name]} fill:{fill},stroke:{stroke},color:{colours['ink']}{dashes}")
    rows += [_link(way, ids) for way in scene.links if not way.gone and all(end in ids for end in way.zones)]
    return "\n".join([*rows, "```"])


def _link(way: Way, ids: dict[str, str]) -> str:
    first, second = (ids[end] for end in sorted(way.zones, key=lambda end: end == way.toward))
    if way.implied:
        return f"  {first} ~~~ {second}"
    words = [] if way.kind == "path" else [KINDS[way.kind].lower()]
    if way.secret:
        words.append("secret")
    words += [mark.label + _secret(mark.secret) for mark in way.marks]
    return f"  {first} {_ARROWS[way.kind][bool(way.toward)]}{f'|{_label(*words)}|' if words else ''} {second}"


def _secret(secret: bool) -> str:
    return " (secret)" if secret else ""


def _line(line: Bullet) -> str:
    tick = " ✓" if line.done else ""
    label = f"**{plain(line.label)}**{_secret(line.secret)}{tick}" if line.label else ""
    text = f"~~{plain(line.text)}~~ ✗ Failed" if line.failed else plain(line.text)
    return ": ".join(filter(None, (label, text)))


def _list(heading: str, rows: Iterable[str]) -> list[str]:
    listed = "\n".join(f"- {row}" for row in rows)
    return [f"## {heading}", listed] if listed else []


def _item(item: Item) -> str:
    head = f"**{plain(item.name)}**{_secret(item.secret)}{f', {plain(item.kind)}' if item.kind else ''}"
    rest = [*map(_line, item.lines), *filter(None, [plain(item.description), _notes(item.notes)])]
    return "\n  - ".join([head, *rest])


def _notes(notes: str) -> str:
    return notes.strip() and f"**GM**: {plain(notes)}"


def _opening(scene: Scene, caption: str) -> Iterator[str]:
    yield f"# {plain(scene.title)}"
    warning = "The GM's copy, with secrets" if scene.audience == "gm" else ""
    yield plain(" · ".join(filter(None, (caption, warning))))
    yield from (f"> {plain(paragraph)}" for paragraph in scene.description.split("\n\n") if paragraph.strip())
    yield _notes(scene.gm_notes)
    yield from _list("Goals", map(_line, contents.goals(scene)))


def _totals(scene: Scene) -> list[str]:
    return list(map(_line, contents.totals(scene)))


def _standing(scene: Scene) -> str:
    """Under a replay's picture."""
    failed = (line for line in contents.goals(scene) if line.failed)
    return "  \n".join([*_totals(scene), *map(_clock, scene.clocks), *map(_line, failed)])


def _clock(clock: ClockFace) -> str:
    segments = _boxes(Boxes("", clock.size, clock.filled))
    return f"**{plain(clock.name)}**{_secret(clock.secret)}: {segments} {fill_of(clock)}"


def _clocks(scene: Scene) -> list[str]:
    rows = ((_clock(clock), plain(clock.description), _notes(clock.gm_notes)) for clock in scene.clocks)
    return _list("Clocks", (" · ".join(filter(None, row)) for row in rows))


def _rolled_table(table: PrintedTable) -> list[str]:
    rows = [(plain(table.die), "Result"), (":-:", ":--"), *((plain(faces), plain(text)) for faces, text in table.rows)]
    return [f"### {plain(table.name)}", plain(table.notes), "\n".join(f"| {' | '.join(row)} |" for row in rows)]


def _ground(scene: Scene) -> list[str]:
    _, shared = contents.shared_rules(scene)
    return _list("The ground", map(_item, contents.ground(scene))) + _list(contents.SHARED_GROUND, map(_line, shared))


def _table(figures: Sequence[tuple[str, str]]) -> str:
    labels, values = zip(*((plain(label), plain(value) or "–") for label, value in figures if label), strict=True)
    return "\n".join(f"| {' | '.join(cells)} |" for cells in (labels, [":-:"] * len(labels), values))


def _boxes(boxes: Boxes) -> str:
    groups = ["".join("☒" if ticked else "☐" for ticked in group) for group in bestiary.grouped(boxes)]
    return " ".join(filter(None, (plain(boxes.label), *(groups or [bestiary.counted_out(boxes)]))))


def _row(row: Row, block: Block) -> str:
    who = f"**{plain(row.name or block.name)}**{_secret(row.secret)}"
    parts = who, plain(row.place), *map(_boxes, row.boxes), plain(row.state), plain(row.description), _notes(row.notes)
    return "- " + " · ".join(filter(None, parts))


def _stat_block(block: Block) -> Iterator[str]:
    yield f"### {plain(block.name)}"
    yield block.kind and f"*{plain(block.kind)}*"
    yield block.description.strip() and f"> {plain(block.description)}"
    if block.figures:
        yield _table([figure for row in block.figures for figure in row])
    lines = [*block.lines, *block.powers, *bestiary.named_powers(block)]
    yield "  \n".join(_line(Bullet(*line)) for line in lines)
    yield _notes(block.notes)
    yield "\n".join(_row(row, block) for row in block.rows)


def _joined(blocks: Iterable[str]) -> str:
    return "\n\n".join(filter(None, blocks)) + "\n"


def handout(scene: Scene, caption: str, theme: str, report: Report | None, how_to_run: Sequence[str] = ()) -> str:
    blocks = [
        *_opening(scene, caption),
        *_list(contents.HOW_TO_RUN, map(plain, how_to_run)),
        "## Map",
        mermaid(scene, theme),
    ]
    sides = {token.side for token in scene.units}
    blocks.append(" · ".join(f"{sign} {side}" for side, sign in _SIGNS.items() if side in sides))
    blocks += _clocks(scene) + _ground(scene) + _list("Events", map(_line, contents.events(scene)))
    if scene.tables:
        blocks += ["## Tables", *(part for table in scene.tables for part in _rolled_table(table))]
    blocks += _list("Armies", _totals(contents.without_boxed_tracks(scene)))
    kinds = bestiary.kinds(scene)
    for side, stat_blocks in bestiary.forces(kinds).items():
        blocks += [f"## {side}", *(part for each in stat_blocks for part in _stat_block(each))]
    for heading, lines in contents.definitions(scene, kinds).items():
        blocks += _list(heading, map(_line, lines))
    if scene.audience == "gm":
        blocks += _list(plain(scene.interval), (f"[ ] {plain(step)}" for step in scene.checklist))
        blocks += _list("Rules at hand", map(_line, contents.reminders(scene)))
    blocks += _list("Simulation", map(_line, contents.simulation(report)))
    return _joined([*blocks, plain(scene.credit)])


def _told(line: LogLine, details: bool) -> str:
    text = f"*{plain(line.text)}*" if line.kind == "note" else plain(line.text)
    return "\n".join([f"- {text}", *(f"  - <sub>{plain(each)}</sub>" for each in line.details if details)])


def replay(frames: Sequence[Frame], illustrate: Callable[[Scene, str], str], *, details: bool = False) -> str:
    """`illustrate` gives the Markdown for a Scene's picture, which is named "round-2" or "end"."""
    first, last = frames[0].scene, frames[-1].scene
    blocks = list(_opening(first, ""))
    # A round's first step may tell of the round before, so the log is cut by its own entries' rounds.
    told = [(entry, frame.scene) for frame in frames for entry in frame.log]
    for number, (round, pairs) in enumerate(groupby(told, key=lambda pair: pair[0].round)):
        entries, scenes = zip(*pairs, strict=True)
        scene = scenes[0] if number else first
        blocks += [f"## Round {round}", illustrate(scene, f"round-{round}"), _standing(scene)]
        lines = [line for line in lines_of(entries) if line.kind != "round" or line.text != f"Round {round}"]
        for is_recap, run in groupby(lines, key=lambda line: line.kind == "recap"):
            blocks.append("\n".join(f"**{plain(each.text)}**" if is_recap else _told(each, details) for each in run))
    blocks += ["## The end" if last.over else "## As it stands", plain(last.status), illustrate(last, "end")]
    return _joined([*blocks, _standing(last), *_ground(last), plain(last.credit)])
