"""What a person can fill in, in the Designer."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import get_args

from zonekit.games.l5r import terms
from zonekit.games.l5r.design import blanks
from zonekit.games.l5r.design.blanks import SIDE, dice, number, required
from zonekit.games.l5r.design.encounter import Encounter
from zonekit.games.l5r.design.events import Event
from zonekit.games.l5r.design.parts import ARMY_FIGURES, Army, HouseRules, Leader, PlannedObjective, Zone
from zonekit.games.l5r.design.templates import ARMIES
from zonekit.games.l5r.rules.changes import clauses
from zonekit.model.fields import Data
from zonekit.model.words import SIDES, LinkKind
from zonekit.play.forms import Blank, DesignForms, Form
from zonekit.play.kit.blanks import NAME, NOTES, clock_goals, cue, shared_changes
from zonekit.play.kit.clocks import reading_words
from zonekit.play.kit.prose import sentence, spaced
from zonekit.play.kit.words import in_full

_ZONE = (
    NAME,
    replace(blanks.FEATURE, clears=("qualities",)),
    blanks.FORTIFICATION,
    Blank("qualities", "Qualities", "choices", terms.QUALITIES),
    Blank("hidden", "Concealed from the players", "flag"),
    Blank("concealed_from", "Concealed from", "choices", SIDES, rare=True),
)
_LINK = (
    Blank("kind", "Kind", "choice", get_args(LinkKind), "path", required=True),
    Blank("hidden", "Unknown to the players", "flag"),
)
_TRIGGERS = (
    Blank("when_casualties", "Or when this side's casualties rise", "choice", SIDES),
    Blank("when_panic", "Or when this side's panic rises", "choice", SIDES),
)


def design_forms(encounter: Encounter) -> DesignForms:
    zones, leaders = tuple(zone.name for zone in encounter.zones), tuple(leader.name for leader in encounter.units)
    template = Blank("template", "Template", "choice", tuple(encounter.origin.scope.templates))
    leader = (SIDE, required("zone", "Zone", zones), template, *blanks.LEADER_FIGURES)
    army = (
        SIDE,
        Blank("name", "Name"),
        Blank("template", "Template", "choice", tuple(ARMIES), clears=ARMY_FIGURES),
        dice("strength", "Strength", 1),
        dice("discipline", "Discipline", 1),
        Blank("commander", "Commander", "choice", leaders),
        blanks.STYLE,
        dice("casualties", "Casualties at the start", rare=True),
        dice("panic", "Panic at the start", rare=True),
        number("attack_tn", "Added to its Assaults' TN", -10, 10, rare=True),
        Blank("tireless", "Makes no fatigue check", "flag", rare=True),
    )
    aim = blanks.FOR_A_SIDE, Blank("zone", "For the zone", "choice", zones)
    return DesignForms(
        zone=Form("zone", "Zone", (*_ZONE, *NOTES)),
        cue=cue(encounter, graded=_TRIGGERS),
        figures=partial(_figures, encounter),
        told=_told,
        link=Form("link", "Link", _LINK),
        unit=Form("unit", "Leader", (NAME, *leader, blanks.HIDDEN, *NOTES)),
        objectives=tuple(_objectives(encounter, leaders)),
        events=(*_events(zones, leader), *shared_changes(encounter, *aim)),
        details=(Form("house_rules", "House rules", tuple(_house_rules())),),
        armies=Form("armies", "Army", army),
    )


def _told(part: PlannedObjective | Event) -> str:
    if isinstance(part, PlannedObjective) and not part.pursue:
        return f"{part.side.title()}: Win when {in_full(reading_words(part))}"
    if isinstance(part, PlannedObjective):
        return f"{part.side.title()}: {part.objective}{'' if part.open else ' is out of play'}{', to win' * part.wins}"
    changes = (sentence(in_full(clause)) for change in part.do for clause in clauses(change))
    return spaced(f"{in_full(part.cue())}:", *changes, part.description)


def _figures(encounter: Encounter, part: object) -> Data:
    if isinstance(part, Zone):
        return {"qualities": list(part.terrain)}
    if isinstance(part, Leader):
        return {"martial": part.rank_in("martial"), "style": encounter.army(part.side).style}
    if isinstance(part, Army):
        return {"name": part.title, "commander": (leader := encounter.commander(part.side)) and leader.name}
    return {}


def _objectives(encounter: Encounter, leaders: Iterable[str]) -> Iterator[Form]:
    forts = [zone.name for zone in encounter.zones if zone.fortification != "none"]
    targets = {
        terms.CAPTURE: [required("zone", "Fortification in", forts)],
        terms.CUT_OFF: [required("unit", "Enemy leader", leaders)],
    }
    momentum = number("momentum", "Momentum needed", 1, hint="The usual figure, if empty.", rare=True)
    wins = Blank("wins", "Fulfilling it wins the battle", "flag")
    hint = "A side takes its objectives in order, and the first is its opening pick."
    for kind, title in terms.OBJECTIVES.items():
        yield Form(
            kind,
            title,
            (SIDE, *targets.get(kind, ()), momentum, wins),
            {"pursue": kind},
            hint,
        )
    yield from clock_goals(encounter, Blank("hidden", "Secret, if it is the enemies'", "flag", default=True))
    yield Form("closed", "Take an objective out of play", (SIDE, blanks.OBJECTIVE), {"open": False})


def _events(zones: tuple[str, ...], leader: tuple[Blank, ...]) -> tuple[Form, ...]:
    return (
        Form("add_unit", "Reinforcements", (Blank("add_unit", "Leader's name", required=True), *leader)),
        Form("reveal", "Reveal a zone", (required("reveal", "Zone", zones),)),
        Form("change_zone", "Change a zone", (required("change_zone", "Zone", zones), *blanks.TERRAIN)),
        Form("cut_link", "Cut a link", (Blank("cut_link", "Between", "link", zones, required=True),)),
        Form("open_link", "Open a link", (Blank("open_link", "Between", "link", zones, required=True),)),
        Form("panic", "Panic", (SIDE, Blank("panic", "Panic", "dice", required=True, low=-999))),
        Form("casualties", "Casualties", (SIDE, Blank("casualties", "Casualties", "dice", required=True, low=-999))),
    )


def _house_rules() -> Iterator[Blank]:
    choices = {"initiative_ties": SIDES, "spare_leaders": ("last", "first"), "both_break": terms.BOTH_BREAK}
    for name, field in HouseRules.model_fields.items():
        label, default = field.description or name, field.default
        if name in choices:
            yield Blank(name, label, "choice", choices[name], default)
        elif isinstance(default, bool):
            yield Blank(name, label, "flag", default=default)
        else:
            yield Blank(name, label, "number", default=default, low=0)
