"""What a person can fill in: in the Designer, and as the GM of a battle."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial
from typing import Any, get_args

from zonekit.games.l5r import changes, terms
from zonekit.games.l5r.encounter import Encounter
from zonekit.games.l5r.events import Event
from zonekit.games.l5r.parts import ARMY_FIGURES, Army, HouseRules, Leader, Objective, Zone
from zonekit.games.l5r.position import Position
from zonekit.games.l5r.templates import ARMIES
from zonekit.model.words import SIDES, LinkKind
from zonekit.play.forms import Blank, DesignForms, Form

FATES = ("dead", "withdrawn", "back in the battle", "fortified", "helped", "free of conditions", "ready", "commander")


def _choice(name: str, label: str, choices: Iterable[str], **more: Any) -> Blank:
    return Blank(name, label, "choice", tuple(choices), **more)


def _number(name: str, label: str, low: int = 0, high: int | None = None, **more: Any) -> Blank:
    return Blank(name, label, "number", low=low, high=high, **more)


_NAME = Blank("name", "Name", required=True)
_SIDE = _choice("side", "Side", SIDES, required=True)
_ROUND = _number("round", "At the start of round", 1, required=True, default=2)
_WORDS = (
    Blank("description", "To read aloud", "paragraph", rare=True),
    Blank("gm_notes", "GM's notes", "paragraph", rare=True),
)
_TERRAIN = (
    _choice("feature", "Feature", (*terms.FEATURES, "none")),
    _choice("fortification", "Fortification", (*terms.FORTIFICATIONS, "none")),
    Blank("qualities", "Qualities, in place of all that it has", "choices", (*terms.QUALITIES, "none")),
)


def _leader(encounter: Encounter, zones: Iterable[str]) -> tuple[Blank, ...]:
    return (
        _NAME,
        _SIDE,
        _choice("zone", "Zone", zones, required=True),
        _choice("template", "Template", encounter.scope_with(()).templates),
        _choice("cohort", "Cohort", (*terms.COHORTS, "none")),
        _number("ring", "Ring", 1, 10),
        _number("tactics", "Tactics", 0, 10),
        _number("command", "Command", 0, 10),
        _number("focus", "Focus", 1, hint="Fire + Air"),
        _number("vigilance", "Vigilance", 1, hint="(Air + Water) / 2, rounded up"),
        _number("glory", "Glory", 0, 100),
        _number("survival", "Survival", 0, 10, hint="For Cavalry.", rare=True),
        _number("theology", "Theology", 0, 10, hint="For Mystics.", rare=True),
        _number("labor", "Labor", 0, 10, hint="For Siege Specialists.", rare=True),
        _number("martial", "Martial skill", 0, 10, hint="For a clash that is rolled; Tactics if empty.", rare=True),
        _choice("style", "Tactics' style", terms.STYLES, rare=True),
        Blank("fortified", "Starts in the fortification", "flag", rare=True),
        Blank("hidden", "Hidden from the other side", "flag", rare=True),
    )


def design_forms(encounter: Encounter) -> DesignForms:
    zones, leaders = [zone.name for zone in encounter.zones], [leader.name for leader in encounter.units]
    concealment = (
        Blank("hidden", "Concealed from the players", "flag"),
        Blank("concealed_from", "Concealed from", "choices", SIDES, rare=True),
    )
    link = (
        _choice("kind", "Kind", get_args(LinkKind), default="path", required=True),
        Blank("hidden", "Unknown to the players", "flag"),
    )
    army = (
        _SIDE,
        Blank("name", "Name"),
        _choice("template", "Template", ARMIES, clears=ARMY_FIGURES),
        _number("strength", "Strength", 1),
        _number("discipline", "Discipline", 1),
        _choice("commander", "Commander", leaders),
        _choice("style", "Tactics' style", terms.STYLES, rare=True),
        _number("casualties", "Casualties at the start", rare=True),
        _number("panic", "Panic at the start", rare=True),
        _number("attack_tn", "Added to its Assaults' TN", -10, 10, rare=True),
        Blank("tireless", "Makes no fatigue check", "flag", rare=True),
    )
    feature, fortification, _ = _TERRAIN
    terrain = (
        replace(feature, clears=("qualities",)),
        fortification,
        Blank("qualities", "Qualities", "choices", tuple(terms.QUALITIES)),
    )
    told = Blank("hidden", "A surprise to the players", "flag", default=True, rare=True)
    return DesignForms(
        zone=Form("zone", "Zone", (_NAME, *terrain, *concealment, *_WORDS)),
        cue=Form("cue", "When", (_ROUND, told, *_WORDS)),
        figures=partial(_figures, encounter),
        told=_told,
        link=Form("link", "Link", link),
        unit=Form("unit", "Leader", (*_leader(encounter, zones), *_WORDS)),
        objectives=tuple(_objectives(encounter, leaders)),
        events=tuple(_events(encounter, zones)),
        details=(Form("house_rules", "House rules", tuple(_house_rules())),),
        armies=Form("armies", "Army", army),
    )


def _told(part: Objective | Event) -> str:
    if isinstance(part, Objective):
        return f"{part.side.title()}: {part.aim}{' is out of play' * (not part.open)}"
    return f"Round {part.round}: {' '.join([*map(changes.describe, part.do), part.description])}".strip()


def _figures(encounter: Encounter, part: Any) -> dict[str, Any]:
    if isinstance(part, Zone):
        return {"qualities": list(part.terrain)}
    if isinstance(part, Leader):
        return {"martial": part.rank_in("martial"), "style": encounter.army(part.side).style}
    if isinstance(part, Army):
        return {"name": part.title, "commander": (leader := encounter.commander(part.side)) and leader.name}
    return {}


def _objectives(encounter: Encounter, leaders: list[str]) -> Iterator[Form]:
    forts = [zone.name for zone in encounter.zones if zone.fortification != "none"]
    targets = {
        terms.CAPTURE: [_choice("zone", "Fortification in", forts, required=True)],
        terms.CUT_OFF: [_choice("unit", "Enemy leader", leaders, required=True)],
    }
    momentum = _number("momentum", "Momentum needed", 1, hint="The usual figure, if empty.", rare=True)
    hint = "A side takes its objectives in order, and the first is its opening pick."
    for kind, title in terms.OBJECTIVES.items():
        yield Form(kind, title, (_SIDE, *targets.get(kind, ()), momentum), {"pursue": kind}, hint)
    barred = _choice("pursue", "Objective", terms.OBJECTIVES, required=True)
    yield Form("closed", "Take an objective out of play", (_SIDE, barred), {"open": False})


def _events(encounter: Encounter, zones: list[str]) -> Iterator[Form]:
    def ends(verb: str) -> Blank:
        return Blank(verb, "Between", "link", tuple(zones), required=True)

    figures = [blank for blank in _leader(encounter, zones) if blank.name not in ("name", "hidden")]
    kinds: dict[str, tuple[str, Iterable[Blank]]] = {
        "add_unit": ("Reinforcements", (replace(_NAME, name="add_unit", label="Leader's name"), *figures)),
        "reveal": ("Reveal a zone", [_choice("reveal", "Zone", zones, required=True)]),
        "change_zone": ("Change a zone", (_choice("change_zone", "Zone", zones, required=True), *_TERRAIN)),
        "cut_link": ("Cut a link", [ends("cut_link")]),
        "open_link": ("Open a link", [ends("open_link")]),
        "panic": ("Panic", (_SIDE, _number("panic", "Panic", -999, required=True))),
        "casualties": ("Casualties", (_SIDE, _number("casualties", "Casualties", -999, required=True))),
    }
    for verb, (title, blanks) in kinds.items():
        yield Form(verb, title, tuple(blanks))


def _house_rules() -> Iterator[Blank]:
    choices = {"initiative_ties": SIDES, "spare_leaders": ("last", "first"), "both_break": ("draw", *SIDES)}
    for name, field in HouseRules.model_fields.items():
        label, default = field.description or name, field.default
        if name in choices:
            yield _choice(name, label, choices[name], default=default)
        elif isinstance(default, bool):
            yield Blank(name, label, "flag", default=default)
        else:
            yield _number(name, label, default=default)


def gm_forms(at: Position) -> tuple[Form, ...]:
    zones, leaders, next_up = tuple(at.ground.places), tuple(at.cohorts), at.up_next()
    unit = _choice("unit", "Leader", leaders, default=next_up.name if next_up else None, required=True)
    zone = _choice("zone", "Zone", zones, required=True)
    other = (
        unit,
        Blank("name", "What they do", required=True),
        _choice("target", "Target", leaders),
        _number("tn", "TN", 1, 99, hint="Empty for no check."),
        _choice("skill", "Skill", terms.SKILLS, default="tactics"),
        _number("casualties", "Casualties dealt"),
        _number("panic", "Panic dealt"),
        _number("panic_removed", "Own panic removed", rare=True),
        _number("momentum", "Momentum earned", rare=True),
        Blank("free", "Free: not the turn's action", "flag", rare=True),
    )
    tracks = (_SIDE, _number("casualties", "Casualties"), _number("panic", "Panic"), _number("momentum", "Momentum"))
    modifier = (unit, _number("tn", "Add to the TN", -20, 20), _number("successes", "Add to the successes", -20, 20))
    objective = (
        _SIDE,
        _choice("pursue", "Objective", terms.OBJECTIVES, required=True),
        _choice("zone", "Zone", zones, hint="For Capture a Position."),
        _choice("unit", "Leader", leaders, hint="For Cut Off the Head."),
    )
    link = (zone, replace(zone, name="to", label="To"), _choice("becomes", "Becomes", ("cut", "open"), required=True))
    note = (Blank("text", "Note", "paragraph", required=True), Blank("public", "The players may read it", "flag"))
    return (
        Form("other", "Other action", other, hint="A technique or a stratagem. Its effects follow on a pass."),
        Form("tracks", "Set casualties, panic or momentum", tracks, hint="What is left empty stays as it is."),
        Form("modifier", "Modify the next check", modifier, hint="For stances, opportunity and Void points."),
        Form("objective", "Set an objective", objective),
        Form("place", "Move a leader", (unit, zone), hint="It costs no move and no panic."),
        Form("add leader", "Add a leader", _leader(at.encounter, zones)),
        Form("condition", "Change a leader's state", (unit, _choice("becomes", "Becomes", FATES, required=True))),
        Form("reveal", "Reveal a secret", (_choice("secret", "Secret", changes.secrets(at), required=True),)),
        Form("change zone", "Change a zone", (zone, *_TERRAIN)),
        Form("add zone", "Add a zone", (_NAME, *_TERRAIN, Blank("adjacent", "Adjacent to", "choices", zones))),
        Form("link", "Cut or open a link", link),
        Form("note", "Write a note", note),
        Form(
            "end",
            "End the battle",
            (_choice("winner", "Winner", (*SIDES, "draw"), required=True), Blank("reason", "Why")),
        ),
    )
