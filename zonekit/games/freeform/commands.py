"""The GM's commands, which in this game do all but moving and ending a turn."""

from dataclasses import replace
from functools import partial

from zonekit.games.freeform.design import Change, Unit, Zone
from zonekit.games.freeform.forms import ASPECTS, INITIATIVE, TRACKS
from zonekit.games.freeform.position import Changes, Place, Position
from zonekit.model.fields import Scope
from zonekit.model.rolled import Rolled
from zonekit.names import fold
from zonekit.play.actions import Refused
from zonekit.play.forms import Blank
from zonekit.play.kit import commands, rolls
from zonekit.play.kit.blanks import HIDDEN, NAME, SIDE, ground
from zonekit.play.kit.board import Path
from zonekit.play.kit.commands import Command, Secrets, one_of
from zonekit.play.kit.given import Given, pick, validated
from zonekit.play.kit.narration import Brief
from zonekit.play.kit.words import GM_ONLY, Aside, listing

command = Command[Position].define
_UNIT, _ZONE = one_of("unit", "Unit", Position.order), commands.any_zone("zone", "Zone")
_DICE, _SECRET = Blank("roll", "Dice", hint="e.g. 4dF+2, d20"), Blank("secret", "Keep it from the players", "flag")
_ROLLER, _HOLDER = one_of("unit", "For", Position.order, required=False), one_of("target", "Of", Position.named)
_BOXES = Blank("boxes", "Boxes", "dice", default=1, low=1), Blank("clear", "Clear them", "flag")
_TARGETS, _BESIDE = commands.some_of("targets", "Aimed at", Position.named), commands.any_zone("beside", "Linked to")


def _aspects(position: Position) -> dict[str, tuple[str, str]]:
    pairs = ((each.name, aspect) for each in position.named().values() for aspect in each.aspects + each.hidden_aspects)
    return {": ".join(pair): pair for pair in pairs}


@command("other", "Other action", _UNIT, replace(NAME, label="What they do"), _DICE, _TARGETS, _SECRET)
def other(position: Position, given: Given) -> None:
    unit = given.pick("unit", position.order())
    targets = listing(pick(name, position.named(), "unit or zone") for name in given.texts("targets"))
    secrecy = GM_ONLY if given.flag("secret") else ""
    words = unit, ": ", given.text("name"), Aside((" → ", targets)) if targets else "", secrecy
    position.say(
        "action",
        *words,
        brief=Brief((words, "" if given.text("name").endswith((".", "!", "?")) and not targets else ".")),
    )
    if "roll" in given:
        rolls.roll(position, unit, given.text("roll"), secrecy)


@command("roll", "Roll dice", replace(_DICE, required=True), _ROLLER, _SECRET)
def roll(position: Position, given: Given) -> None:
    unit = given.pick("unit", position.order()) if "unit" in given else None
    rolls.roll(position, unit, given.text("roll"), GM_ONLY if given.flag("secret") else "")


@command("mark", "Mark or clear boxes", _UNIT, one_of("track", "Track", Position.tracks), *_BOXES)
def mark(position: Position, given: Given) -> None:
    unit, boxes = given.pick("unit", position.order()), given.dice("boxes", 1, low=1, high=100)
    track, (verb, sign) = given.choice("track", unit.tracks), ("clear", -1) if given.flag("clear") else ("mark", 1)
    before, most = unit.marked.get(track, 0), unit.tracks[track]
    if not isinstance(boxes, Rolled) and not 0 <= before + sign * boxes <= most:
        raise Refused(f"{unit.name} has marked {before} of {most} {track}, and cannot {verb} {boxes}.")
    position.mark(unit, track, sign * rolls.settled(position, boxes, None, (f" for {track}", GM_ONLY)))


@command("add aspect", "Add an aspect", _HOLDER, Blank("aspect", "Aspect", required=True), HIDDEN)
def add_aspect(position: Position, given: Given) -> None:
    aspect = validated(Zone, {"name": given.text("aspect")}, Scope()).name  # held to what a name may be
    position.set_aspect(given.choice("target", position.named()), aspect, "hidden" if given.flag("hidden") else "shown")


@command("remove aspect", "Remove an aspect", one_of("aspect", "Aspect", _aspects))
def remove_aspect(position: Position, given: Given) -> None:
    position.set_aspect(*given.pick("aspect", _aspects(position)), "gone")


@command("put", "Put a unit anywhere", one_of("unit", "Unit", partial(Position.order, with_those_out=True)), _ZONE)
def put(position: Position, given: Given) -> None:
    unit = given.pick("unit", position.order(with_those_out=True))
    position.move(unit, given.choice("zone", position.board.named), by_link=False)


@command("order", "Change the turn order", _UNIT, INITIATIVE, Blank("now", "It acts now", "flag"), target="initiative")
def order(position: Position, given: Given) -> None:
    unit = given.pick("unit", position.order())
    initiative = rolls.settled(position, given.dice("initiative", unit.initiative), unit, " for initiative")
    unit = position.update(unit, initiative=initiative)
    if given.flag("now"):
        position.actor, position.acted = unit.name, position.acted - {unit.name}
    position.say("change", unit, f" has initiative {unit.initiative}", ", and acts now." if given.flag("now") else ".")


@command("add unit", "Add a unit", NAME, SIDE, _ZONE, INITIATIVE, TRACKS, HIDDEN, ASPECTS, open_ended=True)
def add_unit(position: Position, given: Given) -> None:
    scope = replace(position.encounter.origin.scope, zones={fold(name): name for name in position.board.named})
    unit = validated(Unit, {"side": "enemies", **given}, scope)
    position.add_unit(rolls.with_numbers_rolled(position, unit, unit.name), unit.zone)


@command("remove unit", "Take a unit out", _UNIT)
def remove_unit(position: Position, given: Given) -> None:
    position.remove_unit(given.pick("unit", position.order()))


@command("add zone", "Add a zone", NAME, _BESIDE, ground, HIDDEN, ASPECTS, target="name")
def add_zone(position: Position, given: Given) -> None:
    zone = validated(Zone, given.without("beside"), Scope())
    place = Place.of(zone, aspects=zone.aspects)
    if fold(place.name) in map(fold, position.named()):
        raise Refused(f'Something is called "{place.name}" already. Choose another name.')
    path = Path((given.choice("beside", position.board.named, "zone"), place.name))
    position.set_board(position.board.with_place(place, path))
    position.say("event", place, " joins the map.")


def _secrets(position: Position) -> Secrets:
    found: Secrets = {name: partial(position.reveal, name) for name, unit in position.order().items() if unit.hidden}
    for label, (holder, aspect) in _aspects(position).items():
        if aspect in position.named()[holder].hidden_aspects:
            found[label] = partial(position.set_aspect, holder, aspect, "shown")
    return commands.hidden_on_the_board(position) | found | commands.hidden_events(position)


def _roll_on(position: Position, name: str, given: Given) -> None:
    target = given.choice("target", position.named(), "unit or zone") if "target" in given else None
    Changes().roll_by_hand(position, Change.model_construct(roll=(name,), target=target))


_TABLE = commands.table(_roll_on, one_of("target", "For", Position.named, required=False))
_OWN = other, roll, _TABLE, mark, commands.clock, add_aspect, remove_aspect, put, order, add_unit, remove_unit, add_zone
_SHARED = commands.link, commands.reveal(_secrets), commands.event(Changes().fire), commands.note, commands.end
COMMANDS: dict[str, Command[Position]] = {each.name: each for each in _OWN + _SHARED}
