"""What is wrong with an encounter, and what is unwise."""

from __future__ import annotations

import os
from collections.abc import Iterator
from dataclasses import replace

from zonekit import games
from zonekit.builders.cookbook import recipes_in
from zonekit.builders.loading import NoEncounter, build, game_of
from zonekit.builders.resolve import Source, resolve
from zonekit.model.fields import keyed
from zonekit.model.findings import EncounterError, Finding, Findings
from zonekit.model.includes import PathName, find, read_shared
from zonekit.model.stated import Stated


def check(encounter: Source) -> Findings:
    """The errors that stop an encounter from loading, or else the warnings about it. It does not raise.

    A party or homebrew file can be checked too.
    """
    try:
        try:
            design = resolve(encounter)
        except NoEncounter:
            assert isinstance(encounter, str | os.PathLike)
            return Findings(dict.fromkeys(_shared_errors(encounter)))
    except EncounterError as failure:
        return Findings(failure.findings)
    return Findings(design.located(games.game_named(design.game).advise(design)))


def _shared_errors(path: PathName) -> Iterator[Finding]:
    """Try the file out on its game's usual field, and try each of its recipes."""
    name, file = os.fspath(path), read_shared(find(path), "templates")
    game = game_of(file.data, file)
    field = Stated({**game.field(0), "game": game.name, "include": name}, included={name: file})
    trials = [field, *(stated for _, stated in recipes_in(file, name))]
    if keyed(file.data).get("party"):
        trials[0] = replace(field, data={**field.data, "party": name})
    for stated in trials:
        try:
            build(stated)
        except EncounterError as failure:
            yield from failure.findings
