"""Recipes: encounters that leave the party, the enemies and some details to be settled."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import NamedTuple, cast

from zonekit import games
from zonekit.builders.adventure_files import joined
from zonekit.builders.arguments import Files, Party, path_from, seed_from, several
from zonekit.builders.loading import NoEncounter, design_of, game_of, is_adventure, load
from zonekit.builders.parties import reusable, taking_party
from zonekit.files.document import Document
from zonekit.files.paths import PathName
from zonekit.files.reader import read_file
from zonekit.files.shipped import folder
from zonekit.files.store import Store
from zonekit.model.adventure import Adventure
from zonekit.model.display import Printer
from zonekit.model.editor import plain
from zonekit.model.encounter import Encounter
from zonekit.model.fields import keyed, listed
from zonekit.model.findings import EncounterError, reading_files
from zonekit.model.includes import fault, find, read_shared
from zonekit.model.pictures import without_file
from zonekit.model.scripts import warn_of_drop
from zonekit.model.stated import Stated, entries, party_path
from zonekit.model.words import DIFFICULTIES, difficulty_named
from zonekit.names import suggest, word
from zonekit.play.dice import SEEDS

Finish = Callable[[Encounter, str], Encounter]  # is given each fight, and its difficulty
RECIPE_SEED = 1  # a recipe's name stands for the same encounter every time


class Recipe(NamedTuple):
    name: str
    game: str
    title: str
    description: str


class Recipes(list[Recipe]):
    """Prints as a table."""

    footnote = ""  # for people, of what is listed only when it is asked for

    def __repr__(self) -> str:
        name_width = max((len(each.name) for each in self), default=0)
        game_width = max((len(each.game) for each in self), default=0)
        return "\n".join(f"{each.name:{name_width}}  {each.game:{game_width}}  {each.title}" for each in self)

    def _repr_pretty_(self, printer: Printer, cycle: bool) -> None:
        printer.text(f"{self!r}\n\n{self.footnote}".rstrip())


def recipes(game: str | None = None, *, include: Files = (), adventures: bool = False) -> Recipes:
    """The recipes that come with zonekit, and those of the homebrew files in `include`.

    A game that has no difficulties is listed only by name, since programs loop over the rest to simulate each.
    For the same reason the `adventures`, which have several fights, are a list of their own.
    """
    stated = {name: _shipped(path) for name, path in _shipped_files().items()} | dict(_homebrew(include))
    asked = games.game_named(game).name if game else None
    single, several_fights = Recipes(), Recipes()
    for name, each in stated.items():
        fields = keyed(each.data)
        title, description = str(fields.get("title", name)), str(fields.get("description", "")).strip()
        recipe = Recipe(name, game_of(fields, each.document).name, title, description)
        if asked in (None, recipe.game):
            (several_fights if is_adventure(fields) else single).append(recipe)
    if adventures:
        return several_fights
    wanted = [asked] if asked else [each for each in games.NAMES if games.game_named(each).musters]
    found = Recipes(each for name in wanted for each in single if each.game == name)
    if names := [f"{each.name} ({each.title})" for each in several_fights]:
        found.footnote = f"Adventures, of several fights: {', '.join(names)}"
    return found


def is_sample(name: str) -> bool:
    """Whether one of the recipes that come with zonekit plays by a script."""
    return (path := _shipped_files().get(name)) is not None and "script" in keyed(_shipped(path).data)


def recipe(
    name: PathName | Recipe,
    *,
    party: Party | None = None,
    difficulty: str = "normal",
    seed: int | None = None,
    include: Files = (),
    finish: Finish = lambda fight, difficulty: fight,
) -> Encounter:
    """`zk.recipe`, but for the fitting, which needs a layer above this one and comes in as `finish`."""
    name = name.name if isinstance(name, Recipe) else name
    path_from(name, 'recipe("standard"). For an encounter that you have, see with_party and with_enemies')
    design = design_of(with_homebrew(find_recipe(name, include), include))
    if isinstance(design, Adventure):
        # Typed as an Encounter, so that a program that was written for single fights still passes its type checker.
        return cast(Encounter, _mustered_adventure(design, party, difficulty, seed_from(seed), finish))
    seed = seed_from(seed)
    return finish(mustered(_seeded(fresh(design), seed), party, difficulty, seed), difficulty_named(difficulty))


def fresh(encounter: Encounter) -> Encounter:
    """As a new encounter: its findings should not point into the recipe, nor its file carry the recipe's comments."""
    return encounter.read(replace(without_file(encounter.origin.stated), store=Store()))


def _seeded(encounter: Encounter, seed: int) -> Encounter:
    """The seed is written into the file only if that has dice for it to settle, and no seed of its own."""
    is_open = encounter.origin.scope.has_dice and encounter.stated("seed") is None
    return encounter.with_details(seed=seed % SEEDS) if is_open else encounter


def _mustered_adventure(
    adventure: Adventure, party: Party | None, difficulty: str, seed: int, finish: Finish
) -> Adventure:
    """Each fight is made as a recipe is, and written out, so that the adventure is one file to keep and to change."""
    party = reusable(party)
    fights = []
    for at, each in enumerate(adventure.fights):
        level = _shifted(difficulty, each)
        fights.append(finish(mustered(_seeded(fresh(each), seed + at), party, level, seed + at), level))
    origins = [fight.origin.stated for fight in fights]
    included = {name: file for each in origins for name, file in each.included.items()}
    pictures = {name: path for each in origins for name, path in each.given_pictures.items()}
    data = joined(adventure, [plain(each.data) for each in origins])
    made = design_of(Stated(data, included=included, given_pictures=pictures))
    assert isinstance(made, Adventure)
    return made


def _shifted(difficulty: str, fight: Encounter) -> str:
    """A fight that states a difficulty stays as much harder or easier than the others as that is than normal."""
    shift = DIFFICULTIES.index(fight.difficulty or "normal") - DIFFICULTIES.index("normal")
    return DIFFICULTIES[max(0, min(len(DIFFICULTIES) - 1, DIFFICULTIES.index(difficulty_named(difficulty)) + shift))]


def mustered(encounter: Encounter, party: Party | None, difficulty: str, seed: int) -> Encounter:
    """The encounter with a party, enemies to suit, and an objective."""
    game, level = games.game_named(encounter.game), difficulty_named(difficulty)
    if level != "normal" and not game.musters:
        raise EncounterError(f"{game.title} has no way to roll enemies for a difficulty. Leave the difficulty out.")
    if encounter.script and (party is not None or level != "normal"):
        encounter = encounter if level == "normal" else game.recast(encounter)
        warn_of_drop()
    if party is None and encounter.absent and game.musters:  # the enemies are to suit those who are here
        party = party_path(encounter.origin.stated) or encounter.stated("party") or None
    if party is None:
        return game.muster(encounter, None, level, seed)
    return taking_party(encounter, party, lambda design, members: game.muster(design, members, level, seed))


def with_homebrew(stated: Stated, include: Files) -> Stated:
    """`stated`, naming these files too. The caller names them, so they may be anywhere."""
    files = {os.fspath(name): read_shared(find(name), "templates") for name in several(include)}
    named = listed(keyed(stated.data).get("include"))
    if not (new := [name for name in files if name not in named]):
        return stated
    data = {**keyed(stated.data), "include": named + new}
    return replace(stated, data=data, included={**stated.included, **files})


def _shipped_files() -> dict[str, Path]:
    return {path.stem: path for path in sorted(folder("recipes").glob("*.yaml"))}


def _shipped(path: Path) -> Stated:
    document = _read_once(path, path.stat().st_mtime_ns)
    return Stated(document.data, document, document.path, sample=True)


@cache
def _read_once(path: Path, changed: int) -> Document:
    with reading_files():
        return read_file(path)


def _homebrew(include: Files) -> Iterator[tuple[str, Stated]]:
    for name in several(include):
        yield from recipes_in(read_shared(find(name), "recipes"), os.fspath(name))


def recipes_in(file: Document, file_name: str) -> Iterator[tuple[str, Stated]]:
    """Each recipe of a homebrew file, as an encounter that includes that file."""
    for entry in entries(file.data, "recipes", file):
        if not (name := entry.get("name")):
            raise EncounterError([fault(file, 'This recipe has no name. Add "name".', *entry.place)])
        data = {"game": keyed(file.data).get("game"), "title": name, **entry.data}
        data["include"] = [file_name, *listed(data.get("include"))]
        del data["name"]
        lines = {place[2:]: line for place, line in file.lines.items() if place[:2] == entry.place}
        yield name, Stated(data, replace(file, data=data, lines=lines), file.path, {file_name: file})


def find_recipe(name: PathName, include: Files, *, files: bool = True) -> Stated:
    """By its name, or else, if it may be one of the `files`, by its path."""
    own = dict(_homebrew(include))
    shipped = _shipped_files()
    wanted = word(os.fspath(name))
    for known, stated in own.items():
        if word(known) == wanted:
            return stated
    for known, path in shipped.items():
        if word(known) == wanted:
            return _shipped(path)
    if not files:
        advice = f"{suggest(os.fspath(name), [*own, *shipped])} For a file, give its whole name, such as gate.yaml."
        raise EncounterError(f'There is no recipe "{name}". {advice}')
    if not os.path.isfile(path := find(name)) and not path.suffix:
        raise EncounterError(f'There is no recipe or file "{name}". {suggest(os.fspath(name), [*own, *shipped])}')
    with suppress(NoEncounter):
        if isinstance(found := load(path), Adventure):
            return found.stated
        return (found if isinstance(found, Encounter) else found.encounter).origin.stated
    inside = dict(_homebrew(name))
    if len(inside) != 1:
        advice = f"Name one, and include the file. {suggest('', inside)}" if inside else 'Add one under "recipes:".'
        raise EncounterError(f"{path} has {len(inside)} recipes. {advice}")
    return inside.popitem()[1]
