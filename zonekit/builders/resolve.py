"""Whatever takes an encounter also takes a Designer, a battle, a path or a recipe's name."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Protocol

from zonekit import games
from zonekit.builders import carrying, cookbook
from zonekit.builders.arguments import faces_from, seed_from
from zonekit.builders.loading import Work, design_of, load
from zonekit.files.paths import PathName
from zonekit.model.adventure import Adventure
from zonekit.model.encounter import Encounter
from zonekit.model.fields import Fields
from zonekit.model.findings import EncounterError
from zonekit.model.includes import find
from zonekit.model.stated import Stated
from zonekit.play.battle import Battle


class HasEncounter(Protocol):
    @property
    def encounter(self) -> Encounter: ...


Source = Encounter | Adventure | HasEncounter | PathName | Fields


def work_of(source: Source) -> Work:
    """For whatever takes an adventure too."""
    if isinstance(source, Encounter | Adventure | Battle):
        return source
    if isinstance(source, str | os.PathLike):
        path = find(source)
        if not os.path.isfile(path) and not Path(source).suffix and len(Path(source).parts) < 2:
            return cookbook.recipe(os.fspath(source), seed=cookbook.RECIPE_SEED)
        return load(path)
    if isinstance(source, Mapping):
        return design_of(Stated(source))
    if isinstance(battle := getattr(source, "battle", None), Battle):
        return battle
    if isinstance(encounter := getattr(source, "encounter", None), Encounter):
        return encounter
    raise EncounterError(f"Give an encounter, a file's name or a recipe's name here, not {type(source).__name__}.")


def opened(source: Source) -> Encounter | Battle:
    """Like `resolve`, but a battle (saved, or in a Stepper) stays a battle."""
    if isinstance(found := work_of(source), Adventure):
        raise found.refusal()
    return found


def resolve(source: Source) -> Encounter:
    found = opened(source)
    return found.encounter if isinstance(found, Battle) else found


def start(encounter: Source, seed: int | None = None, dice: Iterable[int] = ()) -> Battle:
    """A battle at its opening position. `dice` are the faces of its first rolls; the `seed` gives the rest.

    Of an adventure, it is the first fight.
    """
    if isinstance(found := work_of(encounter), Adventure):
        return carrying.first_battle(found, seed_from(seed), faces_from(dice))
    design = resolve(found)
    return Battle(games.game_named(design.game), design, seed_from(seed), faces_from(dice))


def battle_of(source: Source) -> Battle:
    """A battle as it stands, or an encounter at its opening position, where no die has been rolled."""
    found = opened(source)
    return found if isinstance(found, Battle) else start(found, seed=0)
