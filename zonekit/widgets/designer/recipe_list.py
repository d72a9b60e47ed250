"""The recipes on the page to start from, in their groups."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import Any

from zonekit import games
from zonekit.builders.cookbook import Recipe, is_sample, recipe, recipes
from zonekit.builders.generator.tables import has_tables
from zonekit.builders.resolve import resolve
from zonekit.model.encounter import Encounter
from zonekit.model.fields import Data
from zonekit.model.findings import EncounterError
from zonekit.play.dice import fresh_seed
from zonekit.widgets import file_list
from zonekit.widgets.designer import trials
from zonekit.widgets.designer.candidates import Candidate, choose, chosen
from zonekit.widgets.designer.cards import card_of, state_of
from zonekit.widgets.designer.session import DesignSession
from zonekit.widgets.nodes import Content, box, button, heading, hint, row, span

AS_WRITTEN: Data = {"difficulty": "normal", "party": None}
_OWN, _OTHERS, _SAMPLES = "Your own recipes", "Recipes", "Sample battles"
_GROUPS = {
    "By terrain": (
        *("standard", "mountain-combat", "fortress-assault", "marsh-yoma-hunt", "spirit-realm-invasion-defense"),
        *("urban-yoma-battle", "underground-graveyard-exploration", "spirit-realm-crack-defense"),
    ),
    "Fights over a Core": (
        *("bridge-showdown", "cart-escort", "deepest-abandoned-mine", "giant-yoma-heart", "oni-fortress-entry"),
        "spirit-gate-sealing",
    ),
    "Fights with an Outside": (
        *("endless-yoma-intrusion", "evacuate-the-wounded", "giant-snake-hunt", "shinobi-assassination"),
        *("spirit-gatekeeper", "track-the-onmyoji"),
    ),
    "Stories": ("field-of-crows", "the-bell-keeper", "the-salt-store"),
}


def one_fight(name: str, **options: Any) -> Encounter:
    return resolve(recipe(name, **options))


def _grouped(game: str) -> dict[str, list[tuple[Recipe, tuple[str, ...]]]]:
    shipped = sorted(recipes(game), key=lambda each: each.title.removeprefix("The "))
    groups: dict[str, list[tuple[Recipe, tuple[str, ...]]]] = {_OWN: list(_homebrew_recipes(game, shipped))}
    groups |= {name: [] for name in (*_GROUPS, _OTHERS, _SAMPLES)}
    for each in shipped:
        group = next((group for group, names in _GROUPS.items() if each.name in names), _OTHERS)
        groups[_SAMPLES if is_sample(each.name) else group].append((each, ()))
    return {name: members for name, members in groups.items() if members}


def _homebrew_recipes(game: str, shipped: list[Recipe]) -> Iterator[tuple[Recipe, tuple[str, ...]]]:
    for file in file_list.names("homebrew", game):
        with suppress(EncounterError):
            yield from ((each, (file,)) for each in recipes(game, include=file) if each not in shipped)


def recipe_groups(session: DesignSession, game: str, options: Data) -> Content:
    groups = _grouped(game)
    opened = session.choices.get(f"group {game}", next(iter(groups)) if not has_tables(games.game_named(game)) else "")

    def group(name: str) -> Content:
        is_open = name == opened
        toggle = partial(session.remember, f"group {game}", "" if is_open else name)
        label = [f"{'▾' if is_open else '▸'} {name}", span("soft", str(len(groups[name])))]
        opener = button(label, toggle, "item group", key=name, aria_label=name, aria_expanded=str(is_open).lower())
        note = name == _SAMPLES and hint(
            "Each plays by a script, to teach a rule. Change one, and it is an ordinary fight."
        )
        return [
            opener,
            is_open and [note, (_recipe(session, *each, options, name == _SAMPLES) for each in groups[name])],
        ]

    return box("list", heading("Ready-made fights"), map(group, groups))


def _recipe(session: DesignSession, each: Recipe, include: tuple[str, ...], options: Data, is_sample: bool) -> Content:
    wanted = dict(AS_WRITTEN if is_sample else options)
    key, terms = f"recipe {each.game} {each.name} {include}", (wanted, state_of((wanted["party"], *include)))

    def made(seed: int) -> Candidate:
        picked = chosen(session)
        is_picked = picked and (picked.name, picked.options, picked.seed) == (each.name, wanted, seed)
        new = Candidate(each.name, partial(one_fight, each.name, include=include), wanted, seed)
        return picked if picked and is_picked and picked.encounter == new.encounter else new

    were_for, candidate = session.choices.get(key, (None, None))
    try:
        if were_for != terms:
            candidate = made(candidate.seed if candidate else fresh_seed())
            session.remember(key, (terms, candidate))
        card = partial(card_of, session, candidate, key=each.name)

        def pick() -> None:
            new = made(fresh_seed()) if chosen(session) is candidate and not is_sample else candidate
            choose(session, new)
            session.remember(key, (terms, new))
            if is_sample and options != AS_WRITTEN:
                session.say("A sample comes with its own party and enemies, whatever is chosen above.")

        can_fit = chosen(session) is candidate and not is_sample and session.now.has_tactics
        return [card(pick), can_fit and row(button("Fit it to the party", partial(trials.fit_to_party, session)))]
    except EncounterError as failure:
        return button([each.title, span("soft", "cannot be made")], partial(session.say, str(failure), "error"), "item")
