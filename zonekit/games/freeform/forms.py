"""What the Designer may edit in a freeform encounter."""

from dataclasses import replace

from zonekit.games.freeform.design import Event, Objective, Unit
from zonekit.games.freeform.position import Position
from zonekit.games.freeform.scene import change_words, goal_words
from zonekit.model.fields import Data
from zonekit.model.words import SIDES
from zonekit.play.forms import Blank, DesignForms, Form, Kind
from zonekit.play.kit.blanks import HIDDEN, LINK, NAME, NOTES, SIDE, clock_goals, cue, shared_changes
from zonekit.play.kit.prose import capital, sentence, spaced
from zonekit.play.kit.words import in_full

INITIATIVE, TRACKS = Blank("initiative", "Initiative", "dice"), Blank("tracks", "Tracks", hint="e.g. stress 3")
ASPECTS = Blank("aspects", "Aspects, with commas between them", hint="e.g. Dark, Slippery floor")
_HIDDEN_ASPECTS = Blank("hidden_aspects", "Aspects that the players do not know")
_BOXES = Blank("boxes", "Boxes", "dice", default=1, hint="Below 0 clears them.")
_GOAL = Blank("text", "What they want", required=True), Blank("side", "Side", "choice", SIDES, "allies"), HIDDEN


def _figures(part: object) -> Data:
    counts = {"tracks": part.tracks, "marked": part.marked} if isinstance(part, Unit) else {}
    return {field: ", ".join(f"{name} {boxes}" for name, boxes in each.items()) for field, each in counts.items()}


def _change(field: str, title: str, label: str, kind: Kind, choices: tuple[str, ...], *more: Blank) -> Form:
    return Form(field, title, (Blank(field, label, kind, choices, required=True), *more))


def design_forms(opening: Position) -> DesignForms:
    def told(part: Objective | Event) -> str:
        if isinstance(part, Objective):
            return f"{capital(part.side)}: {goal_words(part)}"
        changes = (sentence(in_full(words)) for words in change_words(opening, part.do))
        return spaced(f"{in_full(part.cue())}:", part.name and f"{part.name}:", *changes, part.description)

    encounter, zones, units = opening.encounter, tuple(opening.board.named), tuple(opening.order())
    unit = NAME, SIDE, Blank("zone", "Zone", "choice", zones, required=True), INITIATIVE, TRACKS, HIDDEN, ASPECTS
    holder = Blank("target", "Of", "choice", zones + units, required=True)
    wounded, tracks = Blank("when_wounded", "Or when this unit's boxes run down", "choice", units), (*opening.tracks(),)
    return DesignForms(
        zone=Form("zone", "Zone", (NAME, HIDDEN, ASPECTS, _HIDDEN_ASPECTS, *NOTES)),
        link=LINK,
        unit=Form("unit", "Unit", (*unit, _HIDDEN_ASPECTS, Blank("marked", "Marked already", rare=True), *NOTES)),
        cue=cue(
            encounter,
            graded=[wounded],
            details={wounded.name: Blank("when_track", "Of the track", "choice", tracks, rare=True)},
        ),
        figures=_figures,
        told=told,
        objectives=(
            Form("text", "In your own words", _GOAL),
            *clock_goals(encounter, replace(_GOAL[0], required=False), HIDDEN),
        ),
        events=(
            Form("add_unit", "A unit arrives", unit, under="add_unit"),
            _change("remove_unit", "Units leave", "Units", "choices", units),
            _change("add_aspect", "An aspect appears", "Aspect", "text", (), holder),
            _change("remove_aspect", "An aspect ends", "Aspect", "text", (), holder),
            _change("cut_link", "A link is blocked", "Between", "link", zones),
            _change("open_link", "A link opens", "Between", "link", zones),
            _change("reveal", "A secret comes out", "Zones and units", "choices", zones + units),
            _change("mark", "Boxes are marked", "Track", "choice", tracks, _BOXES, holder),
            *shared_changes(encounter, Blank("target", "For", "choice", zones + units)),
        ),
    )
