"""The fights on the page to start from: a few rolled ones, and the recipes in their groups."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import Any, cast

from zonekit import games
from zonekit.builders.cookbook import Recipe, is_sample, recipe, recipes
from zonekit.builders.generator.tables import has_tables, tables_of
from zonekit.builders.resolve import resolve
from zonekit.model.encounter import Encounter
from zonekit.model.fields import Data, keyed
from zonekit.model.findings import EncounterError
from zonekit.model.includes import find, read_shared
from zonekit.play.dice import Dice, fresh_seed
from zonekit.play.kit.prose import capital
from zonekit.widgets import file_list
from zonekit.widgets.designer import trials
from zonekit.widgets.designer.candidates import Candidate, RolledCandidate, choose, chosen, settle
from zonekit.widgets.designer.session import DesignSession
from zonekit.widgets.nodes import Content, Node, box, button, class_names, heading, hint, node, row, select, span

AS_WRITTEN: Data = {"difficulty": "normal", "party": None}
_ROLLED = 3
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


def _changed(files: tuple[str | None, ...]) -> tuple[object, ...]:
    """Tells one state of the GM's files from another."""
    return tuple(each.changed for each in file_list.saved_files("party", "homebrew") if each.name in files)


# Rolled fights


def _own_tables(game: str) -> tuple[str, ...]:
    found = []
    for file in file_list.names("homebrew", game):
        with suppress(EncounterError):  # a file in the middle of being written must not hide the rest
            found += [file] * ("generator" in keyed(read_shared(find(file), "templates").data))
    return tuple(found)


def rolled_candidates(choices: Data, game: str, options: Data) -> list[RolledCandidate]:
    """The same fights for as long as they are not rolled again, made anew for each party and difficulty."""
    include = _own_tables(game)
    terms = dict(options), include, _changed((options["party"], *include))
    were_for, candidates = choices.get(f"rolled {game}", (None, None))
    if candidates is None:
        candidates = _of_several_places(game, dict(options), include)
    elif were_for != terms:
        candidates = [RolledCandidate.of(game, dict(options), each.seed, each.fixed, include) for each in candidates]
    choices[f"rolled {game}"] = terms, candidates
    return cast(list[RolledCandidate], candidates)


def _of_several_places(game: str, options: Data, include: tuple[str, ...]) -> list[RolledCandidate]:
    """With no place or goal twice, if a few tries can manage that."""
    dice, found = Dice(fresh_seed()), list[RolledCandidate]()
    for left in reversed(range(4 * _ROLLED)):
        new = RolledCandidate.of(game, options, dice.roll(999_999), {}, include)
        is_like = any(new.rolled.parts[part] == each.rolled.parts[part] for each in found for part in ("place", "goal"))
        if len(found) < _ROLLED and (not is_like or left < _ROLLED):
            found.append(new)
        if len(found) == _ROLLED:
            break
    return found


def new_fights(session: DesignSession, game: str, options: Data) -> Content:
    if not has_tables(games.game_named(game)):
        return None

    def again() -> None:
        session.choices.pop(f"rolled {game}", None)
        choose(session, rolled_candidates(session.choices, game, options)[0])

    title = heading("New fights", button("Roll others", again))
    try:
        candidates = rolled_candidates(session.choices, game, options)
        if isinstance(picked := chosen(session), RolledCandidate) and (picked.game, picked.options) == (game, options):
            candidates[:] = [picked if each.seed == picked.seed else each for each in candidates]
        cards = [
            _card(session, each, partial(choose, session, each), f"rolled {at}") for at, each in enumerate(candidates)
        ]
        parts = [_parts(session, each) for each in candidates]
    except EncounterError as failure:
        return [title, box("card error", f"No fight can be rolled. {failure}")]
    return box("list stack", title, cards, parts)


def _parts(session: DesignSession, candidate: RolledCandidate) -> Content:
    if chosen(session) is not candidate:
        return None
    game, parts = games.game_named(candidate.game), candidate.rolled.parts
    tables = tables_of(game, [read_shared(find(file), "templates") for file in candidate.include])

    def change(part: str, name: str) -> None:
        choose(session, candidate.remade(candidate.options, parts | {part: name}))

    def reroll(part: str) -> None:
        has = game.party_words(candidate.rolled.encounter, candidate.options["difficulty"])
        if others := [each.name for each in tables[part] if each.name != parts[part] and each.suits(has)]:
            change(part, others[Dice(fresh_seed()).roll(len(others)) - 1])

    def line(part: str) -> Node:
        names = {each.name: f"{face}. {capital(each.name)}" for face, each in enumerate(tables[part], 1)}
        pick = select(names, parts[part], partial(change, part), key=part, aria_label=capital(part))
        again = button("Reroll", partial(reroll, part), key=f"reroll {part}", aria_label=f"Reroll the {part}")
        return box("part", span("soft", capital(part)), pick, again)

    def keep() -> None:
        settle(session)
        session.keep()
        session.turn_to("map")

    return box("card parts", map(line, parts), row(button("Keep this one", keep, "main")))


def _card(session: DesignSession, candidate: Candidate, on: Callable[[], object], key: str) -> Node:
    session.choices["listed"].append(candidate)
    title, waiting = candidate.encounter.title, "Fitting it to the party…" if not candidate.name else "Playing it…"
    picture = node("img", "thumbnail", src=candidate.picture, alt="") if candidate.picture else box("thumbnail")
    words = (
        node("b", "", title),
        span("", candidate.goal),
        hint(waiting if candidate.verdict is None else candidate.verdict),
    )
    classes = class_names("item", "candidate", chosen=chosen(session) is candidate)
    return button([picture, box("about", words)], on, classes, key=key, aria_label=title)


# Recipes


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
    key, terms = f"recipe {each.game} {each.name} {include}", (wanted, _changed((wanted["party"], *include)))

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
        card = partial(_card, session, candidate, key=each.name)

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
