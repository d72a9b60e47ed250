"""The words round a web page's map, as pieces of HTML."""

from __future__ import annotations

from collections.abc import Callable, Iterable

from zonekit.draw.icons import icon
from zonekit.draw.shapes import Shape
from zonekit.draw.svg import escaped
from zonekit.draw.tokens import badge
from zonekit.handouts import contents
from zonekit.handouts.contents import Bullet, Item, Report
from zonekit.handouts.pieces import Markup, Pool
from zonekit.model.scene import Card, Scene, Slot, Token, Track, Way
from zonekit.model.words import Audience
from zonekit.play.log import Entry

Draw = Callable[[Iterable[Shape]], str]


def _tag(name: str, words: str, style: str = "") -> str:
    opening = f'{name} class="{style}"' if style else name
    return f"<{opening}>{escaped(words)}</{name}>" if words else ""


def _secret(secret: bool) -> str:
    return _tag("i", "secret", "secret") if secret else ""


def _notes(notes: str) -> str:
    return notes and f'<p class="notes"><b>GM</b> {escaped(notes)}</p>'


def _line(line: Bullet, picture: str = "") -> str:
    done = _tag("i", "done", "done") if line.done else ""
    return f"<p>{picture}{_tag('b', line.label)}{_secret(line.secret)}{done} {escaped(line.text)}</p>"


def _section(heading: str, pieces: Iterable[Markup], style: str = "lines") -> Markup:
    pieces = list(pieces)
    return [f'<section>{_tag("h2", heading)}<div class="{style}">', *pieces, "</div></section>"] if pieces else []


def introduction(scene: Scene) -> str:
    warning = _tag("p", "The GM's copy, with secrets", "warning") if scene.audience == "gm" else ""
    return warning + _tag("p", scene.description, "aloud") + _notes(scene.gm_notes)


def status(scene: Scene) -> str:
    return f"<b>Round {scene.round}</b> {escaped(scene.status)}"


def log(entries: Iterable[Entry]) -> list[str]:
    return [
        f'<p class="{escaped(entry.kind)}">{escaped(entry.text)} {_tag("small", " ".join(entry.reasons))}</p>'
        for entry in entries
    ]


def _track(track: Track) -> str:
    share = min(100, round(100 * track.value / track.limit)) if track.limit else 0
    bar = f'<span class="bar"><span style="width:{share}%"></span></span>' if track.limit else "<span></span>"
    return f'<p class="{track.side or ""}">{_tag("span", track.label)}{bar}{_tag("b", contents.total(track))}</p>'


def _slot(slot: Slot, acting: bool) -> str:
    styles = [slot.side, *(style for style, applies in (("waiting", slot.waiting), ("acting", acting)) if applies)]
    return _tag("span", slot.unit if slot.count is None else f"{slot.unit} · {slot.count}", " ".join(styles))


def standing(scene: Scene, pool: Pool) -> Markup:
    """How the battle stands: totals, goals and the order of play."""
    slots = () if scene.over else scene.order
    order = [pool.piece(("slot", slot.unit), _slot, slot, slot.unit == scene.turn) for slot in slots]
    return [
        *(_section(army, map(_track, tracks), "tracks") for army, tracks in contents.armies(scene).items()),
        _section("Goals", map(_line, contents.goals(scene))),
        _section(scene.order_title, order, "order"),
    ]


def _item(item: Item, picture: str, draw: Draw) -> str:
    head = f"<h3>{picture}{escaped(item.name)} {_tag('small', item.kind)}{_secret(item.secret)}</h3>"
    lines = "".join(_line(line, draw(icon(line.icon, 11, 0, 22)) if line.icon else "") for line in item.lines)
    return f"<article>{head}{_tag('p', item.description, 'aloud')}<div>{lines}</div>{_notes(item.notes)}</article>"


def _zone(card: Card, audience: Audience, figure: str, draw: Draw) -> str:
    return _item(contents.zone(card, audience, figure), "", draw)


def _link(way: Way, draw: Draw) -> str:
    return _item(contents.link(way), "", draw)


def _unit(token: Token, draw: Draw) -> str:
    return _item(contents.unit(token), draw(badge(token.side, 11, 0, 10, token.icon)), draw)


def _ground(scene: Scene, pool: Pool, draw: Draw) -> list[Markup]:
    cards = (card for card in scene.zones if not card.gone)
    return [
        *(pool.piece(("zone", card.name), _zone, card, scene.audience, scene.figure, draw) for card in cards),
        *(pool.piece(("link", way.zones), _link, way, draw) for way in contents.notable_ways(scene)),
        *(pool.piece("field", _item, item, "", draw) for item in contents.whole_field(scene)),
    ]


def reference(scene: Scene, pool: Pool, draw: Draw, report: Report | None) -> Markup:
    sections = [
        _section("The ground", _ground(scene, pool, draw), "items"),
        _section("Events", map(_line, contents.events(scene))),
    ]
    for side, tokens in contents.forces(scene).items():
        units = (pool.piece(("unit", token.name), _unit, token, draw) for token in tokens)
        sections.append(_section(side, units, "items units"))
    if scene.audience == "gm":
        sections.append(_section(scene.interval, (_tag("p", step) for step in scene.checklist)))
        sections.append(_section("Rules at hand", map(_line, contents.reminders(scene))))
    return [*sections, _section("Simulation", map(_line, contents.simulation(report)))]
