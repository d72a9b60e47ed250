"""The words round a web page's map, as pieces of HTML."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence

from zonekit.draw.clocks import fill_of
from zonekit.draw.icons import icon
from zonekit.draw.shapes import Shape
from zonekit.draw.svg import escaped
from zonekit.draw.tokens import badge
from zonekit.handouts import bestiary, contents
from zonekit.handouts.bestiary import Boxes, Kind, Row
from zonekit.handouts.contents import Bullet, Item, Report, Shared
from zonekit.handouts.pieces import Markup, Pool
from zonekit.model.scene import Card, ClockFace, Mark, PrintedTable, Scene, Slot, Track, Way
from zonekit.model.words import Audience
from zonekit.play.log import Entry, lines_of
from zonekit.play.log import Line as LogLine

Draw = Callable[[Iterable[Shape]], str]
_SHORT_TABLE = 12  # rows: a longer one runs across the page in columns


def _tag(name: str, words: str, style: str = "") -> str:
    opening = f'{name} class="{style}"' if style else name
    return f"<{opening}>{escaped(words)}</{name}>" if words else ""


def _secret(secret: bool) -> str:
    return _tag("i", "secret", "secret") if secret else ""


def _notes(notes: str) -> str:
    return notes and f'<p class="notes"><b>GM</b> {escaped(notes)}</p>'


def _line(line: Bullet, picture: str = "") -> str:
    done = _tag("i", "done", "done") if line.done else ""
    text = f"{_tag('s', line.text)}{_tag('i', 'failed', 'failed')}" if line.failed else escaped(line.text)
    return f"<p>{picture}{_tag('b', line.label)}{_secret(line.secret)}{done} {text}</p>"


def _section(heading: str, pieces: Iterable[Markup], style: str = "lines") -> Markup:
    pieces = list(pieces)
    return [f'<section>{_tag("h2", heading)}<div class="{style}">', *pieces, "</div></section>"] if pieces else []


def introduction(scene: Scene) -> str:
    warning = _tag("p", "The GM's copy, with secrets", "warning") if scene.audience == "gm" else ""
    return warning + _tag("p", scene.description, "aloud") + _notes(scene.gm_notes)


def status(scene: Scene) -> str:
    return f"<b>Round {scene.round}</b> {escaped(scene.status)}"


def log(entries: Iterable[Entry]) -> list[str]:
    return [f'<div class="{escaped(line.kind)}">{escaped(line.text)}{_why(line)}</div>' for line in lines_of(entries)]


def _why(line: LogLine) -> str:
    details = "".join(_tag("small", each) for each in line.details)
    return details and f" <details><summary>why?</summary>{details}</details>"


def _track(track: Track) -> str:
    share = min(100, round(100 * track.value / track.limit)) if track.limit else 0
    bar = f'<span class="bar"><span style="width:{share}%"></span></span>' if track.limit else "<span></span>"
    return f'<p class="{track.side or ""}">{_tag("span", track.label)}{bar}{_tag("b", contents.total(track))}</p>'


def _slot(slot: Slot, acting: bool) -> str:
    styles = [slot.side, *(style for style, applies in (("waiting", slot.waiting), ("acting", acting)) if applies)]
    return _tag("span", slot.unit if slot.count is None else f"{slot.unit} · {slot.count}", " ".join(styles))


def _clock(clock: ClockFace, dial: Callable[[ClockFace], str]) -> str:
    words = f"{_tag('b', clock.name)} {_tag('span', fill_of(clock))}{_secret(clock.secret)}"
    return f'<div class="clock">{dial(clock)}<p>{words}</p></div>'


def standing(scene: Scene, pool: Pool, dial: Callable[[ClockFace], str]) -> Markup:
    """How the battle stands: clocks, totals, goals and the order of play."""
    slots = () if scene.over else scene.order
    order = [pool.piece(("slot", slot.unit), _slot, slot, slot.unit == scene.turn) for slot in slots]
    return [
        _section("Clocks", (pool.piece(("clock", each.name), _clock, each, dial) for each in scene.clocks), "clocks"),
        *(_section(army, map(_track, tracks), "tracks") for army, tracks in contents.armies(scene).items()),
        _section("Goals", map(_line, contents.goals(scene))),
        _section(scene.order_title, order, "order"),
    ]


def _pictured(line: Bullet, draw: Draw) -> str:
    return _line(line, draw(icon(line.icon, 11, 0, 22)) if line.icon else "")


def _item(item: Item, draw: Draw) -> str:
    head = f"<h3>{escaped(item.name)} {_tag('small', item.kind)}{_secret(item.secret)}</h3>"
    lines = "".join(_pictured(line, draw) for line in item.lines)
    return f"<article>{head}{_tag('p', item.description, 'aloud')}<div>{lines}</div>{_notes(item.notes)}</article>"


def _zone(card: Card, audience: Audience, figure: str, shared: Shared, draw: Draw) -> str:
    return _item(contents.zone(card, audience, figure, shared), draw)


def _link(way: Way, shared: Shared, draw: Draw) -> str:
    return _item(contents.link(way, shared), draw)


def _ground(scene: Scene, shared: Shared, pool: Pool, draw: Draw) -> list[Markup]:
    cards = (card for card in scene.zones if not card.gone)
    return [
        *(pool.piece(("zone", card.name), _zone, card, scene.audience, scene.figure, shared, draw) for card in cards),
        *(pool.piece(("link", way.zones), _link, way, shared, draw) for way in contents.notable_ways(scene)),
        *(pool.piece("field", _item, item, draw) for item in contents.whole_field(scene, shared)),
    ]


def _rules(heading: str, lines: list[Bullet], draw: Draw) -> Markup:
    return _section(heading, (_pictured(line, draw) for line in lines), "rules")


def _clock_notes(clocks: Iterable[ClockFace]) -> Iterator[str]:
    for clock in clocks:
        if clock.description or clock.gm_notes:
            words = _tag("p", clock.description, "aloud") + _notes(clock.gm_notes)
            yield f"<article><h3>{escaped(clock.name)}{_secret(clock.secret)}</h3>{words}</article>"


def _table(table: PrintedTable) -> str:
    rows = "".join(
        f'<tr><th scope="row">{escaped(faces)}</th><td>{escaped(text)}</td></tr>' for faces, text in table.rows
    )
    head = f"<h3>{escaped(table.name)} {_tag('small', table.die)}</h3>{_notes(table.notes)}"
    length = "long" if len(table.rows) > _SHORT_TABLE else "short"
    return f'<article class="{length}">{head}<div><table>{rows}</table></div></article>'


def _figures(row: Iterable[tuple[str, str]]) -> str:
    cells = (f"<p>{_tag('small', label)} {_tag('b', value or '–') if label else ''}</p>" for label, value in row)
    return f'<div class="figures">{"".join(cells)}</div>'


def _boxes(boxes: Boxes) -> str:
    groups = ("".join('<i class="x"></i>' if tick else "<i></i>" for tick in each) for each in bestiary.grouped(boxes))
    told = bestiary.counted_out(boxes)
    drawn = " ".join(f"<span>{group}</span>" for group in groups) or told
    return f'<span class="boxes" role="img" aria-label="{told}">{_tag("small", boxes.label)} {drawn}</span>'


def _row(row: Row) -> str:
    who = f"<span>{_tag('b', row.name)} {escaped(row.place)}{_secret(row.secret)} {_tag('small', row.state)}</span>"
    words = _tag("p", row.description, "aloud") + _notes(row.notes)
    return f'<div class="row">{who}{"".join(map(_boxes, row.boxes))}{words}</div>'


def _stat_block(kind: Kind, shared: Sequence[Mark], draw: Draw) -> Markup:
    """In pieces, for a replay: a step changes a row, and seldom what is above it."""
    block = bestiary.block(kind, shared)
    head = f"{draw(badge(block.side, 11, 0, 10, block.icon))}{escaped(block.name)} {_tag('small', block.kind)}"
    lines = (*block.lines, *block.powers, *bestiary.named_powers(block))
    parts = (
        f'<article class="stats {block.side}"><h3>{head}</h3>',
        _tag("p", block.description, "aloud"),
        *map(_figures, block.figures),
        *(_line(Bullet(*line)) for line in lines),
        _notes(block.notes),
    )
    return ["".join(parts), *map(_row, block.rows), "</article>"]


def _forces(kinds: Sequence[Kind], pool: Pool, draw: Draw) -> Iterator[Markup]:
    shared = bestiary.shared_powers(kinds)
    for side, heading in bestiary.HEADINGS.items():
        theirs = (kind for kind in kinds if kind.first.side == side)
        blocks = (pool.piece(("unit", kind.first.name), _stat_block, kind, shared, draw) for kind in theirs)
        yield _section(heading, blocks, "items")


def reference(scene: Scene, pool: Pool, draw: Draw, report: Report | None, how_to_run: Sequence[str]) -> Markup:
    kinds, (shared, shared_lines) = bestiary.kinds(scene), contents.shared_rules(scene)
    definitions = contents.definitions(scene, kinds).items()
    sections = [
        _section(contents.HOW_TO_RUN, (_tag("p", line) for line in how_to_run)),
        _section("The ground", _ground(scene, shared, pool, draw), "items"),
        pool.piece("shared", _rules, contents.SHARED_GROUND, shared_lines, draw),
        _section("Events", map(_line, contents.events(scene))),
        _section("About the clocks", _clock_notes(scene.clocks), "items"),
        _section("Tables", (pool.piece(("table", each.name), _table, each) for each in scene.tables), "items tables"),
        *_forces(kinds, pool, draw),
        *(pool.piece(("rules", heading), _rules, heading, lines, draw) for heading, lines in definitions),
    ]
    if scene.audience == "gm":
        sections.append(_section(scene.interval, (_tag("p", step) for step in scene.checklist)))
        sections.append(pool.piece("reminders", _rules, "Rules at hand", contents.reminders(scene), draw))
    return [*sections, _section("Simulation", map(_line, contents.simulation(report)))]
