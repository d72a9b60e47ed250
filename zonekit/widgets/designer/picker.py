"""The page to start from: a roll, a sketch, and the recipes, at a difficulty and with a party."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from zonekit import games
from zonekit.builders.cookbook import Recipe, is_sample, recipe, recipes
from zonekit.builders.loading import build
from zonekit.builders.resolve import resolve
from zonekit.builders.rolling import improvise
from zonekit.builders.sketching import sketch
from zonekit.files.paths import absolute, shown
from zonekit.model import scripts
from zonekit.model.adventure import Adventure
from zonekit.model.encounter import Encounter
from zonekit.model.fields import Data, Fields
from zonekit.model.findings import EncounterError
from zonekit.model.stated import Stated
from zonekit.model.words import DIFFICULTIES
from zonekit.play.dice import fresh_seed
from zonekit.play.forms import Blank, Form
from zonekit.widgets import file_list, forms
from zonekit.widgets.designer import adventures, files, forces, ground, party
from zonekit.widgets.designer.adventure_history import AdventureHistory
from zonekit.widgets.designer.session import DesignSession
from zonekit.widgets.nodes import Content, Node, box, button, class_names, heading, hint, row, span, switch

_FIRST = "mountain-combat"
_AS_WRITTEN: Data = {"difficulty": "normal", "party": None}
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


def _one_fight(name: str, **options: Any) -> Encounter:
    return resolve(recipe(name, **options))


def first_pick() -> tuple[Pick, Data]:
    """And the options that it was made with."""
    make, options = partial(_one_fight, _FIRST), {**_AS_WRITTEN, "party": _last_party(games.DEFAULT)}
    try:
        return Pick(_FIRST, make, 1, make(seed=1, **options)), options
    except EncounterError:  # that party's file has a slip, which choosing it will show
        return Pick(_FIRST, make, 1, make(seed=1)), dict(_AS_WRITTEN)


def open_on(session: DesignSession, pick: Pick, options: Data) -> None:
    session.turn_to("open")
    session.remember("pick", pick)
    session.remember(f"options {pick.made.game}", options)


def _last_party(game: str) -> str | None:
    """The party file that the GM's latest design names: next week's fight is most likely theirs too."""
    named = (each for each in file_list.saved_files("encounter") if each.game == game and each.party)
    wanted = [shown(absolute(each.path.parent / each.party)) for each in named]
    parties = file_list.names("party", game)
    return next((name for name in wanted if name in parties), None)


def _picked(session: DesignSession, game: str) -> Pick | None:
    pick: Pick | None = session.choices.get("pick")
    return pick if pick and pick.made == session.work and pick.made.game == game else None


def _pick(session: DesignSession, name: str, make: Callable[..., Encounter], options: Data, seed: int | None) -> None:
    seed = fresh_seed() if seed is None else seed
    made = make(seed=seed, **options)
    session.begin(made)
    session.remember("pick", Pick(name, make, seed, made))


def page(session: DesignSession) -> Content:
    game = session.choices.get("game", session.work.game)
    if f"options {game}" not in session.choices:
        session.remember(f"options {game}", {**_AS_WRITTEN, "party": _last_party(game)})
    options, picked = session.choices[f"options {game}"], _picked(session, game)
    parties = file_list.names("party", game)
    if options["party"] not in parties:
        options["party"] = None

    def choose(values: Data) -> None:
        if picked:
            was_scripted = bool(session.work.script)
            _pick(session, picked.name, picked.make, options | values, picked.seed)
            if was_scripted and not session.work.script:
                session.add(scripts.DROPPED)
        else:
            _offer(session, game, values)
        options.update(values)

    musters = games.game_named(game).musters
    unchosen = "sample party" if musters else "as written"
    blanks: tuple[Blank, ...] = (Blank("party", "Party", "choice", parties, default=unchosen),)
    if musters:
        blanks = (Blank("difficulty", "Difficulty", "choice", DIFFICULTIES, required=True), *blanks)
    titles = {name: games.game_named(name).title for name in games.NAMES}
    return [
        files.page(session),
        switch(titles, game, partial(session.remember, "game")),
        forms.live(Form("options", "", blanks), options, choose),
        _own_map(session, game, options),
        _adventures(session, game, options),
        _recipe_lists(session, game, options, picked),
    ]


def _offer(session: DesignSession, game: str, values: Data) -> None:
    """A design of the GM's own is changed only when they say so: they may be on their way to a new one."""
    text, offer = "That is for the next recipe or map that you pick.", None
    if game == session.work.game and (level := values.get("difficulty")):
        offer = button(f"Reroll its enemies as {level}", partial(forces.reroll, session, level))
    elif game == session.work.game and (file := values.get("party")):
        offer = button(f"Bring {file} into it", partial(party.use, session, file))
    session.say(f"{text} {session.work.title} stays as you made it.", "info", offer and row(offer))


def _own_map(session: DesignSession, game: str, options: Data) -> Content:
    def roll() -> None:
        _pick(session, "", partial(improvise, game=game), options, None)

    def draw(values: Fields) -> None:
        _pick(session, "", partial(sketch, values["text"], game=game), options, None)

    def opener(label: str, name: str) -> Node:
        is_open = way == name
        toggle = partial(session.remember, "own map", "" if is_open else name)
        return button(label, toggle, class_names(down=is_open))

    way = session.choices.get("own map")
    rolls = bool(games.game_named(game).table_field)
    rolling = rolls and [button("Roll a map", roll), opener("With my dice", "dice")]
    return [
        row(rolling, opener("Sketch one" if rolls else "Sketch a map", "sketch")),
        rolls and way == "dice" and _own_dice(session, game, options),
        way == "sketch" and forms.dialog(_SKETCH, "Draw it", draw),
    ]


def _own_dice(session: DesignSession, name: str, options: Data) -> Content:
    """The field is settled first, since how many dice it takes may depend on it."""
    game, seed = games.game_named(name), session.choices.setdefault("field", fresh_seed())
    zones = game.rolled(build(Stated({**game.field(seed), "game": name})))

    def roll(values: Fields) -> None:
        _pick(session, "", partial(improvise, game=name, rolls=values["rolls"]), options, seed)

    blank = Blank("rolls", "What they showed", required=True, hint="e.g. 3, 10, 7, …")
    return [hint(ground.dice_wanted(game, zones)), forms.one_line(Form("dice", "", (blank,)), "Use them", roll)]


def _adventures(session: DesignSession, game: str, options: Data) -> Content:
    def pick(name: str) -> None:
        if isinstance(made := recipe(name, **options), Adventure):
            session.open_adventure(AdventureHistory(made))

    last = session.adventure_history
    starts_with = f"Fights in a row for one party, starting with {session.work.title}"
    return box(
        "list",
        heading("Adventures", button("New adventure", partial(adventures.new, session), title=starts_with)),
        last is not None
        and button(f"Back to {last.adventure.title}", partial(session.open_adventure, last), "item", key="last"),
        (
            button(each.title, partial(pick, each.name), "item", key=each.name, title=each.description)
            for each in recipes(game, adventures=True)
        ),
    )


def _recipe_lists(session: DesignSession, game: str, options: Data, picked: Pick | None) -> Content:
    def item(each: Recipe, include: tuple[str, ...], sample: bool = False) -> Node:
        def pick() -> None:
            _pick(
                session,
                each.name,
                partial(_one_fight, each.name, include=include),
                _AS_WRITTEN if sample else options,
                None,
            )
            if sample and options != _AS_WRITTEN:
                session.say("A sample comes with its own party and enemies, whatever is chosen above.")

        label = [each.title, bool(include) and span("soft", "yours")]
        classes = "item chosen" if picked and picked.name == each.name else "item"
        return button(label, pick, classes, key=each.name, title=each.description)

    shipped = sorted(recipes(game), key=lambda each: each.title.removeprefix("The "))
    samples = [each for each in shipped if is_sample(each.name)]
    return [
        box(
            "list",
            heading("Recipes"),
            (item(*pair) for pair in _homebrew_recipes(game, shipped)),
            (item(each, ()) for each in shipped if each not in samples),
        ),
        samples
        and box(
            "list",
            heading("Sample battles"),
            hint("Each plays by a script, to teach a rule. Change one, and it becomes an ordinary fight."),
            (item(each, (), sample=True) for each in samples),
        ),
    ]


def _homebrew_recipes(game: str, shipped: list[Recipe]) -> Iterator[tuple[Recipe, tuple[str, ...]]]:
    for file in file_list.names("homebrew", game):
        with suppress(EncounterError):  # a file in the middle of being written must not hide the rest
            yield from ((each, (file,)) for each in recipes(game, include=file) if each not in shipped)
