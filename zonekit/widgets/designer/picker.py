"""The page to start from: new fights, the recipes and a map of your own, at a difficulty and with a party."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from zonekit import games
from zonekit.builders.cookbook import RECIPE_SEED, recipe, recipes
from zonekit.builders.loading import build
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
from zonekit.widgets.designer import adventures, files, forces, gallery, ground, party
from zonekit.widgets.designer.adventure_history import AdventureHistory
from zonekit.widgets.designer.candidates import Candidate, RolledCandidate, choose, chosen
from zonekit.widgets.designer.recipe_list import AS_WRITTEN, one_fight, recipe_groups
from zonekit.widgets.designer.session import DesignSession
from zonekit.widgets.nodes import Content, Node, box, button, class_names, heading, hint, row, switch

_FALLBACK = "mountain-combat"
_SKETCH = Form(
    "sketch",
    "",
    (Blank("text", "Sketch", "paragraph", required=True, hint="[Camp] -- [Wood (forest)] -- [Gate]"),),
    hint="Zones in brackets, joined by -- or <=>, with what is in each in parentheses.",
)


def first_choices() -> tuple[Encounter, Data]:
    """The fight that a Designer opens on, and the session's choices that go with it."""
    choices: Data = {f"options {games.DEFAULT}": {**AS_WRITTEN, "party": _last_party(games.DEFAULT)}}
    first: Candidate
    try:
        first, *_ = gallery.rolled_candidates(choices, games.DEFAULT, choices[f"options {games.DEFAULT}"])
    except EncounterError:  # a file of the GM's has a slip, which the page will show
        first = Candidate(_FALLBACK, partial(one_fight, _FALLBACK), dict(AS_WRITTEN), RECIPE_SEED)
    return first.encounter, choices | {"picked": [first]}


def _last_party(game: str) -> str | None:
    """The party file that the GM's latest design names: next week's fight is most likely theirs too."""
    named = (each for each in file_list.saved_files("encounter") if each.game == game and each.party)
    wanted = [shown(absolute(each.path.parent / each.party)) for each in named]
    parties = file_list.names("party", game)
    return next((name for name in wanted if name in parties), None)


def _pick(session: DesignSession, make: Callable[..., Encounter], options: Data, seed: int | None) -> None:
    choose(session, Candidate("", make, dict(options), fresh_seed() if seed is None else seed))


def _remake(session: DesignSession, picked: Candidate, options: Data) -> None:
    """The same fight, with other options."""
    was_scripted = bool(session.work.script)
    if isinstance(picked, RolledCandidate):
        choose(session, picked.remade(options))
    else:
        choose(session, Candidate(picked.name, picked.make, options, picked.seed))
    if was_scripted and not session.work.script:
        session.add(scripts.DROPPED)


def page(session: DesignSession) -> Content:
    game = session.choices.get("game", session.work.game)
    if f"options {game}" not in session.choices:
        session.remember(f"options {game}", {**AS_WRITTEN, "party": _last_party(game)})
    options, picked = session.choices[f"options {game}"], chosen(session)
    session.remember("listed", [])  # the candidates on show, as their cards are made
    parties = file_list.names("party", game)
    if options["party"] not in parties:
        options["party"] = None

    def choose(values: Data) -> None:
        if picked and session.work.game == game:
            _remake(session, picked, options | values)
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
        gallery.new_fights(session, game, options),
        recipe_groups(session, game, options),
        heading("A map of your own"),
        _own_map(session, game, options),
        _adventures(session, game, options),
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
        _pick(session, partial(improvise, game=game), options, None)

    def draw(values: Fields) -> None:
        _pick(session, partial(sketch, values["text"], game=game), options, None)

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
        _pick(session, partial(improvise, game=name, rolls=values["rolls"]), options, seed)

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
