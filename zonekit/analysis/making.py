"""The builders that can fit what they make to its party."""

from __future__ import annotations

import os
from collections.abc import Iterable
from typing import TYPE_CHECKING, cast

from zonekit import games
from zonekit.builders import cookbook
from zonekit.builders.arguments import Files, Party, seed_from
from zonekit.builders.cookbook import Recipe
from zonekit.builders.generator.rolling import roll
from zonekit.builders.loading import design_of
from zonekit.builders.parties import taking_party
from zonekit.files import caller
from zonekit.files.paths import PathName
from zonekit.model.encounter import Encounter
from zonekit.model.includes import find
from zonekit.model.scripts import warn_of_drop
from zonekit.model.words import difficulty_named
from zonekit.play.kit.prose import spaced

if TYPE_CHECKING:
    from zonekit.analysis.fitting import Fit
    from zonekit.analysis.progress import Progress

Choice = str | int | None


class FitWarning(UserWarning):
    """A fight could not be brought into its difficulty's band."""


def generate(
    place: Choice = None,
    *,
    game: str | None = None,
    party: Party | None = None,
    difficulty: str = "normal",
    shape: Choice = None,
    goal: Choice = None,
    foe: Choice = None,
    twist: Choice = None,
    seed: int | None = None,
    rolls: Iterable[int] | str | None = None,
    include: Files = (),
    jobs: int | None = None,
    progress: Progress = True,
) -> Encounter:
    """Roll a whole fight, and fit it to the party by simulation: `generate("marsh", party="party.yaml")`.

    place, shape, goal, foe, twist: a row's name or number fixes that part. The rest are rolled.
    rolls: real dice, one for each part that is not fixed, in that order; then, if you like, for the map's zones.
    include: homebrew files, which may replace the tables.

    The same seed and party give the same fight, with any number of `jobs`. It warns if it could not fit the fight.
    """
    seed, level = seed_from(seed), difficulty_named(difficulty)
    fixed = {"place": place, "shape": shape, "goal": goal, "foe": foe, "twist": twist}
    rolled = roll(games.game_named(game or games.DEFAULT), seed, level, party, fixed, rolls, include)
    return noted(_fitted(rolled.encounter, level, seed, jobs, progress), with_changes=False)


def recipe(
    name: PathName | Recipe | Encounter,
    *,
    party: Party | None = None,
    difficulty: str = "normal",
    seed: int | None = None,
    include: Files = (),
    fit: bool = False,
    jobs: int | None = None,
    progress: Progress = True,
) -> Encounter:
    """An encounter or an adventure that is ready to play, from a recipe's name or from a recipe file of your own.

    `party` (a file or a list) replaces the sample party, and the `seed` decides what the recipe leaves open.
    `include` names homebrew files, whose recipes, templates and gimmicks may then be used.
    With `fit`, it is fitted to the party by simulation, as `generate` does, and its GM's notes list the changes.
    An encounter or a file of your own then keeps the enemies that it has, and is fitted from there.
    """
    settled = seed_from(seed)

    def finish(fight: Encounter, level: str) -> Encounter:
        if not fit:
            return fight
        if fight.script:
            fight = games.game_named(fight.game).recast(fight)
            warn_of_drop()
        return noted(_fitted(fight, level, settled, jobs, progress))

    if fit and (own := _own_fight(name, party, include)):
        return finish(own, difficulty_named(difficulty))
    return cookbook.recipe(
        cast(PathName, name), party=party, difficulty=difficulty, seed=settled, include=include, finish=finish
    )


def _own_fight(name: PathName | Recipe | Encounter, party: Party | None, include: Files) -> Encounter | None:
    """With this party on it, if it is an encounter, or the file of one that has its enemies."""
    if isinstance(name, Encounter):
        stated = name.origin.stated
    elif isinstance(name, str | os.PathLike) and os.path.isfile(find(name)):
        stated = cookbook.find_recipe(name, include)
    else:
        return None
    if not isinstance(fight := design_of(cookbook.with_homebrew(stated, include)), Encounter):
        return None
    game, fight = games.game_named(fight.game), cookbook.fresh(fight)
    if not game.is_manned(fight):
        return cookbook.mustered(fight, party, fight.difficulty or "normal", 1) if isinstance(name, Encounter) else None
    if party is not None:
        return taking_party(fight, party, game.with_party)
    return fight if any(unit.side == "allies" for unit in fight.units) else game.deploy(fight, None)


def _fitted(encounter: Encounter, difficulty: str, seed: int, jobs: int | None, progress: Progress) -> Fit:
    from zonekit.analysis.fitting import fit  # late, since a plain recipe needs no workers

    found = fit(encounter, difficulty, seed, jobs, progress)
    if not found.reached:
        caller.warn(f"{encounter.title}: {found}", FitWarning)
    return found


def noted(found: Fit, *, with_changes: bool = True) -> Encounter:
    """The fitted fight, whose notes say how it came out, in place of what any earlier fit said."""
    changes = f"Changes: {'; '.join(found.changes)}." if with_changes and found.changes else ""
    notes = [each for each in found.encounter.gm_notes.strip().split("\n\n") if each and not found.is_a_verdict(each)]
    text = "\n\n".join([*notes, spaced(str(found), changes)])
    return found.encounter.with_details(gm_notes=text, difficulty=found.difficulty)
