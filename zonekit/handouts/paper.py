"""PDFs: the players' handout, the GM's sheet and the zone cards."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, replace
from importlib.resources import files

from zonekit.draw import clocks, fonts, svg
from zonekit.draw.cards import grounds
from zonekit.draw.icons import icon, icon_for
from zonekit.draw.links import KINDS
from zonekit.draw.painted.chart import SMALLEST_POINTS, close_up
from zonekit.draw.picture import picture
from zonekit.draw.shapes import Box, Path, Shape, rectangle
from zonekit.draw.styles import Style, style_for
from zonekit.draw.terrain import texture
from zonekit.draw.themes import palette
from zonekit.draw.tips import flagged, sentence
from zonekit.draw.tokens import badge
from zonekit.draw.typeset import typeset
from zonekit.handouts import bestiary, contents
from zonekit.handouts.bestiary import Block, Row
from zonekit.handouts.contents import Bullet, Item, Report
from zonekit.model.fields import Data
from zonekit.model.scene import Card, ClockFace, Scene, Track
from zonekit.names import proper

PAPERS = {"a4": "a4", "letter": "us-letter"}
TEMPLATES = ("parts.typ", "handout.typ", "bestiary.typ", "tables.typ", "sheet.typ", "cards.typ", "book.typ")
_MOST_BOXES = 150


def template(name: str) -> str:
    return (files("zonekit.handouts") / "templates" / name).read_text(encoding="utf-8")


def printed(source: str, data: Data) -> bytes:
    fonts.warn_of_missing(json.dumps(data, ensure_ascii=False))
    return typeset(source, data, "pdf")


class Press:
    """Collects pages, as the data that the templates read, and prints them as one PDF."""

    def __init__(self, theme: str, paper: str, style: Style = "painted") -> None:
        self.theme, self.paper, self.palette = theme, paper, palette(theme)
        self.style = style  # as it was asked for
        self.pages: list[Data] = []

    def pdf(self, scene: Scene) -> bytes:
        return printed("".join(map(template, TEMPLATES)), self.data(scene))

    def data(self, scene: Scene) -> Data:
        return {
            "title": scene.title,
            "credit": scene.credit,
            "paper": PAPERS[self.paper],
            "dark": self.theme == "dark",
            "colours": self.palette,
            "eye": self._icon("secret"),
            "pages": self.pages,
        }

    def sheet(self, scene: Scene, caption: str, report: Report | None = None, how_to_run: Sequence[str] = ()) -> None:
        """The handout from the players' Scene, and the GM's sheet from the GM's."""
        style = style_for([scene], self.style, self.theme)
        # The page has the clocks apart from the map, at a size for a pencil however small the map is.
        drawn = picture(
            replace(scene, clocks=()), contents.heat_of(report), title=False, aspect=1.75, style=style, handout=True
        )
        page = {
            "kind": "sheet" if scene.audience == "gm" else "handout",
            "caption": caption,
            "description": _prose(scene.description),
            "notes": _prose(scene.gm_notes),
            "map": drawn.svg(self.theme, paper=False),
            "shape": drawn.box.width / drawn.box.height,
            "widest": drawn.box.width * 0.72,
            "narrowest": drawn.type_size and drawn.box.width * SMALLEST_POINTS / drawn.type_size,
            "clocks": list(map(self._clock, scene.clocks)),
            "goals": self._lines(contents.goals(scene)),
            "how_to_run": self._lines([Bullet(contents.HOW_TO_RUN, " ".join(how_to_run))] if how_to_run else []),
            "events": self._lines(contents.events(scene)),
            "ground": [self._item(item) for item in (*contents.ground(scene), *_rules_beside_the_map(scene))],
            "totals": self._lines(line._replace(text=f"{line.text}.") for line in contents.totals(scene)),
        }
        self.pages.append(page | (self._aids(scene, report) if scene.audience == "gm" else {}))

    def _aids(self, scene: Scene, report: Report | None) -> Data:
        """What it takes to run the fight from paper."""
        kinds, (_, shared) = bestiary.kinds(scene), contents.shared_rules(scene)
        definitions = {contents.SHARED_GROUND: shared} | contents.definitions(scene, kinds)
        return {
            "forces": [
                {"side": side, "blocks": list(map(self._stat_block, blocks))}
                for side, blocks in bestiary.forces(kinds).items()
            ],
            "glossary": [{"heading": heading, "lines": self._lines(lines)} for heading, lines in definitions.items()],
            "armies": [
                {"name": army, "tracks": list(map(_track, tracks))}
                for army, tracks in contents.armies(contents.without_boxed_tracks(scene)).items()
            ],
            "tables": [asdict(table) | {"notes": _prose(table.notes)} for table in scene.tables],
            "order_title": scene.order_title,
            "count": _count(scene),
            "order": [slot.unit for slot in scene.order],
            "rounds": [
                {"number": number, "event": any(cue.falls_in(number) for cue in scene.events)}
                for number in range(scene.round, scene.round + 10)
            ],
            "interval": scene.interval,
            "checklist": scene.checklist,
            "reminders": self._lines(contents.reminders(scene)),
            "report": self._lines(contents.simulation(report)),
        }

    def cards(self, scene: Scene, zones: Iterable[Card], keep_back: bool = False) -> None:
        if cards := [self._card(card, scene) for card in zones if not card.gone]:
            self.pages.append({"kind": "cards", "cards": cards, "gm": scene.audience == "gm", "keep_back": keep_back})

    def cards_to_keep_back(self, scene: Scene) -> None:
        """From the GM's Scene: a card for each secret zone, as the players will first see it."""
        secret = {card.name for card in scene.zones if card.secret}
        links = tuple(
            replace(way, marks=tuple(mark for mark in way.marks if not mark.secret))
            for way in scene.links
            if not way.secret and len(secret.intersection(way.zones)) < 2
        )
        cards = (
            replace(card, marks=tuple(mark for mark in card.marks if not mark.secret), gm_notes="", secret=False)
            for card in scene.zones
            if card.secret
        )
        self.cards(replace(scene, audience="players", links=links), cards, keep_back=True)

    def _card(self, card: Card, scene: Scene) -> Data:
        exits = [
            Bullet(
                next(proper(end) for end in way.zones if end != card.name),
                ", ".join([KINDS[way.kind].lower(), *(flagged(mark.label, mark.secret) for mark in way.marks)]),
                secret=way.secret,
            )
            for way in contents.ways(scene)
            if card.name in way.zones
        ]
        # A card lies on the table all night, so it leaves out the figures of the moment.
        return self._item(contents.zone(replace(card, figures={}, entry=""), scene.audience, scene.figure)) | {
            "frame": card.frame,
            "hue": icon_for(grounds(card)[0]).hue,
            "texture": self._ground(card, scene),
            "exits": self._lines(exits),
            "figure": scene.figure if card.figures else "",
            "sides": [self._art(badge(side, 0, 0, 9.5)) for side in ("allies", "enemies")],
        }

    def _ground(self, card: Card, scene: Scene) -> str:
        """A card is painted however large the map is."""
        if style_for([], self.style, self.theme) == "cards":
            box = Box(0, 0, 400, 270)
            return self._art(texture(grounds(card), box, card.name), box)
        box, parts = close_up(card, scene)
        return svg.document(box, "".join([*parts, svg.element(Path(rectangle(box), "dusk"), self.palette)]), "")

    def _art(self, shapes: Sequence[Shape], box: Box | None = None) -> str:
        return svg.document(box or Box(-12, -12, 24, 24), svg.group(0, 0, shapes, self.palette), "")

    def _icon(self, key: str, colour: str = "") -> str:
        return key and self._art(icon(key, 0, 0, 23, colour))

    def _lines(self, lines: Iterable[Bullet]) -> list[Data]:
        return [line._asdict() | {"icon": self._icon(line.icon)} for line in lines]

    def _item(self, item: Item) -> Data:
        return item._asdict() | {
            "lines": self._lines(item.lines),
            "icon": self._icon(item.icon or "plain", item.side or "line"),
            "description": _prose(item.description),
            "notes": _prose(item.notes),
        }

    def _clock(self, clock: ClockFace) -> Data:
        return {
            "name": clock.name,
            "size": clock.size,
            "fill": clocks.fill_of(clock),
            "dial": self._art(clocks.dial(clock), clocks.BOX),
            "secret": clock.secret,
            "description": _prose(clock.description),
            "notes": _prose(clock.gm_notes),
        }

    def _stat_block(self, block: Block) -> Data:
        return block._asdict() | {
            "icon": self._art(badge(block.side, 0, 0, 9.5, block.icon)),
            "more_powers": bestiary.named_powers(block),
            "description": _prose(block.description),
            "notes": _prose(block.notes),
            "rows": list(map(_row, block.rows)),
        }


def _prose(words: str) -> str:
    """Paragraphs, without the line ends of the file that they were typed in."""
    return "\n".join(" ".join(paragraph.split()) for paragraph in words.split("\n\n") if paragraph.strip())


def _rules_beside_the_map(scene: Scene) -> Iterator[Item]:
    """For the players, who have no page of rules. Each is an item, so that a column can break between them."""
    if scene.audience == "gm":
        return
    (_, shared), named = contents.shared_rules(scene), contents.named_rules(scene)
    for number, line in enumerate([*shared, *named]):
        yield Item("" if number else contents.SHARED_GROUND, "", [line], is_rule=True)


def _row(row: Row) -> Data:
    boxes = [
        {"label": each.label, "groups": bestiary.grouped(each), "told": bestiary.counted_out(each)}
        for each in row.boxes
    ]
    return row._asdict() | {"boxes": boxes, "description": _prose(row.description), "notes": _prose(row.notes)}


def _track(track: Track) -> Data:
    """An army's total may run past its limit."""
    length = max(track.limit or 0, track.value, 20)
    step = -(-length // _MOST_BOXES)
    boxes = [
        {"number": number, "ticked": number <= track.value, "last": number - step < (track.limit or 0) <= number}
        for number in range(step, length + step, step)
    ]
    return {"label": sentence(track.label), "total": contents.total(track), "boxes": boxes}


def _count(scene: Scene) -> list[Data]:
    """The count from its highest down, with those who start at each number. Empty in a game that has no count."""
    starts = {token.name: token.energy[1] for token in scene.units if token.energy and not token.out}
    if not starts:
        return []
    starts = {slot.unit: starts.get(slot.unit, slot.count) for slot in scene.order if slot.count is not None} | starts
    top = min(max(starts.values(), default=-1), 59)
    return [
        {"number": number, "units": [name for name, start in starts.items() if min(start, top) == number]}
        for number in range(top, -1, -1)
    ]
