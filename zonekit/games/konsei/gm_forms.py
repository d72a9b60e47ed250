"""The forms for what the GM may do in a battle, outside the rules."""

from __future__ import annotations

from dataclasses import replace

from zonekit.games.konsei import words
from zonekit.games.konsei.rules import count, gm
from zonekit.games.konsei.rules.position import Position
from zonekit.games.konsei.rules.sheets import NOBODY
from zonekit.play.forms import Blank, Form

_YES_NO = ("yes", "no")


def _one(name: str, label: str, choices: tuple[str, ...], default: str | None = None) -> Blank:
    return Blank(name, label, "choice", choices, default, required=True)


def _number(name: str, label: str, default: int | None = None, *, low: int | None = 0, rare: bool = False) -> Blank:
    return Blank(name, label, "number", default=default, low=low, rare=rare)


def _afterwards(form: Form) -> Form:
    """After the end a GM is mostly putting the party's figures right, so the battle stays over unless they say."""
    play_on = Blank("play_on", "Play on, if nobody has won then", "flag")
    return replace(form, blanks=(*form.blanks, play_on), fixed={"play_on": False})


def forms(b: Position) -> tuple[Form, ...]:
    """One whose required choice has nothing to choose from is left out."""
    t, book = b.terrain, b.book
    zones = tuple(b.zone_name(z) for z in (*t.inside, *t.outsides))
    standing = tuple(unit.name for unit in b.units if not unit.out)
    actor = b.units[b.actor] if b.actor != NOBODY else None
    acting = tuple(unit.name for unit in (actor, *count.commanded(b, actor))) if actor else ()
    unit, zone = _one("unit", "Unit", standing, actor.name if actor else None), _one("zone", "Zone", zones)
    conditions = tuple(entry.spec.name for entry in book.on("unit"))
    placed, rounds = tuple(gm.gimmicks(b)), _number("rounds", "For rounds", low=1)
    leaders = tuple(each.name for each in b.units if each.sheet.leader and not each.out)
    springs = tuple(label for label, each in gm.gimmicks(b).items() if gm.can_be_set_off(b, each))
    other = (
        Blank("name", "Name", default="a technique"),
        Blank("energy", "Energy", "number", default=2, required=True, low=0),
        Blank("targets", "Targets", "choices", standing),
        _one("roll", "Roll", ("attack", "none", *words.ATTRIBUTES, *words.SKILLS), "attack"),
        _number("wounds", "Wounds", 1),
        _number("heal", "Wounds restored"),
        Blank("condition", "Condition", "choice", conditions),
        _number("modifier", "Extra modifier", low=None, rare=True),
        Blank("target", "Target number", "number", hint="Defense, or else 11", rare=True),
        _number("rounds", "Condition lasts", low=1, rare=True),
        Blank("spare", "Spare its own side", "flag", default=True, hint="No attack on a friend, no Wound", rare=True),
        Blank("unit", "Done by", "choice", acting, acting[0] if acting else None, required=True, rare=True),
    )
    figures = (
        _one("unit", "Unit", tuple(each.name for each in b.units), actor.name if actor else None),
        _number("wounds", "Wounds left"),
        _number("energy", "Energy"),
        _number("count", "Members"),
        _number("cohesion", "Cohesion"),
        _number("fate", "Fate left", rare=True),
        Blank("commander", "Commander", "choice", (*leaders, "nobody"), rare=True),
        Blank("hiding", "Hiding", "choice", _YES_NO, rare=True),
        Blank("loaded", "Loaded", "choice", _YES_NO, rare=True),
    )
    newcomer = (
        _one("template", "Template", tuple(book.scope.templates)),
        Blank("name", "Name"),
        _one("side", "Side", ("enemies", "allies", "neutral"), "enemies"),
        zone,
        _number("count", "How many", low=1),
        Blank("commander", "Commander", "choice", leaders, rare=True),
        Blank("hidden", "Hiding", "flag", rare=True),
    )
    gimmick = (
        _one("gimmick", "Gimmick", tuple(entry.spec.name for entry in book.on("zone", "link"))),
        _one("zone", "Where", (*zones, gm.WHOLE_FIELD)),
        rounds,
        Blank("lasting", "A Fire or Barrier that never fades", "flag"),
        _number("cap", "Cap", low=1, rare=True),
        Blank("hidden", "Hidden", "choice", _YES_NO, hint="A trap is, unless you say no", rare=True),
    )
    bearable = _one("condition", "Condition", (*conditions, *(entry.spec.name for entry in book.on("stance"))))
    kinds = _one("kind", "Becomes", ("open", "blocked", "path", "engagement", "passage"), "open")
    moving = tuple(b.zone_name(z) for z in t.cores if "moves" in t.tags[z])
    every = (
        Form(
            "other",
            "Other action",
            other,
            {"spare": True},
            "Reach is yours to judge. Whom it heals, it does not wound.",
        ),
        Form("set", "Set Wounds, Energy …", figures, hint="Fill in only what changes."),
        Form("condition", "Give or end a condition", (unit, bearable, rounds, Blank("end", "End it", "flag"))),
        Form("modifier", "Modify the next roll", (unit, Blank("modifier", "Modifier", "number", required=True))),
        Form("put", "Move a unit", (unit, zone, Blank("spring", "Meet its traps and hazards", "flag"))),
        Form("add unit", "Add a unit", newcomer),
        Form("remove unit", "Take a unit off the field", (unit,)),
        Form("reveal", "Reveal a secret", (_one("secret", "Secret", tuple(gm.secrets(b))),)),
        Form("add gimmick", "Add a gimmick", gimmick),
        Form("remove gimmick", "Remove a gimmick", (_one("gimmick", "Gimmick", placed),)),
        Form("set off", "Set off a rockfall or trap", (_one("gimmick", "Gimmick", springs),)),
        Form("link", "Open or block a link", (_one("from", "From", zones), _one("to", "To", zones), kinds)),
        Form(
            "add zone",
            "Add a zone",
            (
                Blank("name", "Name", required=True),
                Blank("next_to", "Next to", "choices", zones),
                Blank("role", "Role", "choice", words.ROLES),
            ),
        ),
        Form("delete zone", "Destroy a zone", (zone,)),
        Form("merge", "Merge two zones", (zone, _one("with", "Takes in", zones))),
        Form("make core", "Turn a zone into a Core", (zone,)),
        Form("steer", "Steer a Moving Core", (_one("zone", "Core", moving), _one("toward", "Toward", zones))),
        Form("event", "Make an event happen now", (_one("event", "Event", tuple(gm.event_labels(b))),)),
        Form(
            "note",
            "Write a note",
            (Blank("text", "Note", "paragraph", required=True), Blank("aloud", "The players see it", "flag")),
        ),
        Form("end", "End the battle", (_one("winner", "Winner", ("allies", "enemies", "nobody"), "allies"),)),
    )
    return tuple(
        _afterwards(form) if b.outcome and form.name not in ("note", "end") else form
        for form in every
        if all(blank.choices for blank in form.blanks if blank.required and blank.kind == "choice")
    )
