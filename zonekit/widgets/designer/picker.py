"""The page to start from: the GM's files, a roll, a sketch, and the recipes."""

from __future__ import annotations

import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from zonekit import games
from zonekit.builders.cookbook import Recipe, recipe, recipes
from zonekit.builders.rolling import improvise
from zonekit.builders.sketching import sketch
from zonekit.model.encounter import Encounter
from zonekit.model.findings import EncounterError
from zonekit.model.words import DIFFICULTIES
from zonekit.play.dice import fresh_seed
from zonekit.play.forms import Blank, Form
from zonekit.widgets import forms, shelf
from zonekit.widgets.designer.desk import Desk, design_in
from zonekit.widgets.keeping import Keeper
from zonekit.widgets.nodes import Content, Node, box, button, folded, heading, row, span, switch
from zonekit.widgets.stepper import Stepper

_FIRST = "mountain-combat"
_RECENT = 4
_DICE = Form("dice", "", (Blank("rolls", "One roll for each zone", required=True, hint="3, 10, 7, …"),))
_SKETCH = Form(
    "sketch",
    "",
    (Blank("text", "Sketch", "paragraph", required=True, hint="[Camp] -- [Wood (forest)] -- [Gate]"),),
    hint="Zones in brackets, joined by -- or <=>, with what is in each in parentheses.",
)


class Pick(NamedTuple):
    """What the design was made from, so that it can be made again with other options."""

    name: str
    make: Callable[..., Encounter]
    seed: int
    made: Encounter


def first_pick() -> Pick:
    return Pick(_FIRST, partial(recipe, _FIRST), 1, recipe(_FIRST, seed=1))


def _picked(desk: Desk) -> Pick | None:
    pick: Pick | None = desk.choices.get("pick")
    return pick if pick and pick.made is desk.work else None


def _pick(desk: Desk, name: str, make: Callable[..., Encounter], seed: int | None = None) -> None:
    seed, options = fresh_seed() if seed is None else seed, _options(desk)
    made = make(seed=seed, difficulty=options["difficulty"], party=options["party"])
    desk.begin(made)
    desk.remember("pick", Pick(name, make, seed, made))


def _options(desk: Desk) -> dict[str, Any]:
    options: dict[str, Any] = desk.choices.setdefault("options", {"difficulty": "normal", "party": None})
    return options


def page(desk: Desk) -> Content:
    picked = _picked(desk)

    def choose(values: dict[str, Any]) -> None:
        _options(desk).update(values)
        if picked:
            _pick(desk, picked.name, picked.make, picked.seed)

    options = (
        Blank("difficulty", "Difficulty", "choice", DIFFICULTIES, required=True),
        Blank("party", "Party", "choice", shelf.names("party"), default="sample party"),
    )
    game = desk.choices.get("game", desk.work.game)
    titles = {name: games.game_named(name).title for name in games.NAMES}
    return [
        _saved(desk),
        switch(titles, game, partial(desk.remember, "game")),
        forms.live(Form("options", "", options), _options(desk), choose),
        _own_map(desk, game),
        _recipe_list(desk, game, picked),
    ]


def _saved(desk: Desk) -> Content:
    def item(file: shelf.Saved) -> Node:
        when = time.strftime("%d %b %H:%M", time.localtime(file.changed)).lstrip("0")
        label = [file.name, span("soft", "battle, " * ("battle" in file.kinds) + when)]
        return button(label, partial(_open, desk, file), "item", key=file.name)

    items = [item(file) for file in shelf.saved_files("encounter", "battle")]
    older = items[_RECENT:] and folded("Older files", box("list", items[_RECENT:]))
    return items and box("files", heading("Your files"), box("list", items[:_RECENT]), older)


def _open(desk: Desk, file: shelf.Saved) -> None:
    if "battle" in file.kinds:
        desk.cover(Stepper(file.name))
    else:
        desk.begin(design_in(file.name), None if file.name.lower().endswith(".txt") else Keeper(file.name))


def _own_map(desk: Desk, game: str) -> Content:
    def roll(values: forms.Values = forms.NO_VALUES) -> None:
        _pick(desk, "", partial(improvise, game=game, **values))

    def draw(values: forms.Values) -> None:
        _pick(desk, "", partial(sketch, values["text"], game=game))

    def opener(label: str, name: str) -> Node:
        return button(label, partial(desk.remember, "own map", "" if way == name else name), "down" * (way == name))

    way = desk.choices.get("own map")
    return [
        row(button("Roll a map", roll), opener("With my dice", "dice"), opener("Sketch one", "sketch")),
        way == "dice" and forms.one_line(_DICE, "Use them", roll),
        way == "sketch" and forms.dialog(_SKETCH, "Draw it", draw),
    ]


def _recipe_list(desk: Desk, game: str, picked: Pick | None) -> Node:
    def item(each: Recipe, include: tuple[str, ...]) -> Node:
        make, chosen = partial(recipe, each.name, include=include), picked and picked.name == each.name
        label = [each.title, bool(include) and span("soft", "yours")]
        classes = "item chosen" if chosen else "item"
        return button(label, partial(_pick, desk, each.name, make), classes, key=each.name, title=each.description)

    return box("list", heading("Recipes"), (item(*pair) for pair in _recipes(game)))


def _recipes(game: str) -> Iterator[tuple[Recipe, tuple[str, ...]]]:
    shipped = recipes(game)
    for file in shelf.names("homebrew"):
        with suppress(EncounterError):  # a file in the middle of being written must not hide the rest
            yield from ((each, (file,)) for each in recipes(game, include=file) if each not in shipped)
    yield from ((each, ()) for each in sorted(shipped, key=lambda each: each.title.removeprefix("The ")))
