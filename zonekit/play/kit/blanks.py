"""The blanks and forms for the fields that every game has."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import get_args

from zonekit.model.encounter import Encounter
from zonekit.model.looks import grounds
from zonekit.model.words import SIDES, LinkKind, Side
from zonekit.play.forms import Blank, Form

NAME = Blank("name", "Name", required=True)
SIDE = Blank("side", "Side", "choice", get_args(Side), "enemies", required=True)
HIDDEN = Blank("hidden", "Hidden", "flag")
NOTES = (
    Blank("description", "To read aloud", "paragraph", rare=True),
    Blank("gm_notes", "GM's notes", "paragraph", rare=True),
)
LINK = Form("link", "Link", (Blank("kind", "Kind", "choice", get_args(LinkKind), "path", required=True), HIDDEN))
CUE = Form(
    "cue",
    "When",
    (
        Blank("round", "At the start of round", "dice", low=1),
        Blank("every", "Again every (rounds)", "number", low=1),
        Blank("name", "The event's name", rare=True),
        Blank("hidden", "A surprise to the players", "flag", default=True, rare=True),
        *NOTES,
    ),
)


def ground(_position: object = None) -> Blank:
    """A function, as a command's blank may be, so that the table of grounds is read only when a form is shown."""
    return Blank("ground", "Ground", "choice", grounds(), hint="How it is painted. Left empty, it suits the name.")


def _clocks(encounter: Encounter) -> tuple[str, ...]:
    return tuple(clock.name for clock in encounter.clocks)


def cue(
    encounter: Encounter, *plain: Blank, graded: Iterable[Blank] = (), details: Mapping[str, Blank] | None = None
) -> Form:
    """When an event happens: by the round, by a clock, or by one of the game's own triggers.

    The `graded` ones say how far. `details` has a further blank for a trigger, by that trigger's name.
    """
    clocks, details = _clocks(encounter), details or {}
    full = [Blank("when_full", "Or when this clock is full", "choice", clocks)] if clocks else []
    graded = [*graded, *([Blank("when_clock", "Or when this clock advances", "choice", clocks)] if clocks else [])]
    level = [Blank("when_to", "How far", hint="a number, or half")] if graded else []
    rounds, triggers = CUE.blanks[:2], (*plain, *full, *graded)

    def clearing(blank: Blank) -> Blank:
        others = [each for name, each in details.items() if name != blank.name] + ([] if blank in graded else level)
        others += [] if blank in rounds else rounds
        return replace(blank, clears=("when", *(each.name for each in (*triggers, *others))))

    return replace(CUE, blanks=(*map(clearing, (*rounds, *triggers)), *level, *details.values(), *CUE.blanks[2:]))


def shared_changes(encounter: Encounter, *aim: Blank) -> Iterator[Form]:
    """`aim` has the blanks that say for what a table is rolled."""
    if clocks := _clocks(encounter):
        by = Blank("by", "Segments", "dice", default=1, hint="Below 0 sets it back.")
        yield Form("tick", "A clock advances", (Blank("tick", "Clock", "choice", clocks, required=True), by))
    if tables := tuple(encounter.all_tables()):
        yield Form("roll", "Roll on a table", (Blank("roll", "Table", "choice", tables, required=True), *aim))


def clock_goals(encounter: Encounter, *more: Blank) -> Iterator[Form]:
    if clocks := _clocks(encounter):
        side, clock = replace(SIDE, choices=SIDES), Blank("full", "Clock", "choice", clocks, required=True)
        level = Blank("to", "To", required=True, hint="a number, or half")
        yield Form("full", "A clock fills", (side, clock, *more))
        yield Form("clock", "A clock comes so far", (side, replace(clock, name="clock"), level, *more))
