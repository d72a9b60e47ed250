"""The newly rolled fights on the page to start from."""

from __future__ import annotations

from contextlib import suppress
from functools import partial
from typing import cast

from zonekit import games
from zonekit.builders.generator.tables import has_tables, tables_of
from zonekit.model.fields import Data, keyed
from zonekit.model.findings import EncounterError
from zonekit.model.includes import find, read_shared
from zonekit.play.dice import Dice, fresh_seed
from zonekit.play.kit.prose import capital
from zonekit.widgets import file_list
from zonekit.widgets.designer.candidates import RolledCandidate, choose, chosen, settle
from zonekit.widgets.designer.cards import card_of, state_of
from zonekit.widgets.designer.session import DesignSession
from zonekit.widgets.nodes import Content, Node, box, button, heading, row, select, span

_ROLLED = 3


def _own_tables(game: str) -> tuple[str, ...]:
    found = []
    for file in file_list.names("homebrew", game):
        with suppress(EncounterError):  # a file in the middle of being written must not hide the rest
            found += [file] * ("generator" in keyed(read_shared(find(file), "templates").data))
    return tuple(found)


def rolled_candidates(choices: Data, game: str, options: Data) -> list[RolledCandidate]:
    """The same fights for as long as they are not rolled again, made anew for each party and difficulty."""
    include = _own_tables(game)
    terms = dict(options), include, state_of((options["party"], *include))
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
            card_of(session, each, partial(choose, session, each), f"rolled {at}") for at, each in enumerate(candidates)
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
