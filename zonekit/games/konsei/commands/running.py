"""The commands in the order in which they are offered, and what follows any of them."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from zonekit.games.konsei.actions import lull, turns
from zonekit.games.konsei.commands import field, technique, units
from zonekit.games.konsei.effects.events import EVENTS
from zonekit.games.konsei.rules import count, gimmicks, objectives, stealth
from zonekit.games.konsei.state import ALLIES, NOBODY, Goal, Position
from zonekit.play.actions import Action
from zonekit.play.forms import Blank, Form
from zonekit.play.kit import commands
from zonekit.play.kit.commands import Command, Secrets, usable
from zonekit.play.kit.prose import capital
from zonekit.play.kit.words import GM_ONLY, in_full

_PLAY_ON = Blank("play_on", "Play on, if nobody has won then", "flag")


def _secrets(position: Position) -> Secrets:
    def tell(goal: Goal) -> None:
        position.set_progress(goal, revealed=True)
        position.say("event", "The party learns what the enemies want.")

    found = commands.hidden_on_the_board(position)
    for label, gimmick in field.on_the_map(position).items():
        if gimmick.unknown_to == ALLIES:
            found[label] = partial(gimmicks.reveal, position, gimmick)
    hiding = (unit for unit in position.units if unit.hiding and not unit.out)
    found |= {unit.name: partial(stealth.expose, position, unit) for unit in hiding}
    for goal in (each for each in position.book.goals if not position.knows(each)):
        found[f"Objective: {capital(in_full(objectives.objective_words(goal.spec)))}"] = partial(tell, goal)
    return found | commands.hidden_events(position)


_ALL: tuple[Command[Position], ...] = (
    technique.other,
    *(units.set_figures, units.condition, units.modifier, units.put, units.add_unit, units.remove_unit),
    commands.reveal(_secrets),
    *(field.add_gimmick, field.remove_gimmick, field.set_off, field.link, field.add_zone, field.delete_zone),
    *(field.merge, field.make_core, field.steer, commands.event(EVENTS.fire)),
    *(commands.clock, field.table, commands.note, commands.end),
)
COMMANDS = {each.name: each for each in _ALL}


def forms(position: Position) -> Iterator[Form]:
    for form in usable(each.form(position) for each in _ALL):
        # After the end a GM is mostly putting the party's figures right, so the battle stays over unless they say.
        afterwards = position.outcome and form.name not in ("note", "end")
        yield replace(form, blanks=(*form.blanks, _PLAY_ON), fixed={"play_on": False}) if afterwards else form


def run(position: Position, action: Action) -> None:
    """Anything but a note reopens a finished battle, unless `play_on` is false. It ends again if it is decided."""
    chosen = COMMANDS[action.kind]
    given = chosen.given(position, action, "play_on")
    play_on, lines = given.flag("play_on", True), len(position.log or ())
    ended, won_by = position.outcome, position.won_by
    given.pop("play_on", None)
    if chosen not in (commands.note, technique.other):
        position.outcome, position.won_by = None, ""
    chosen.run(position, given)
    if chosen is commands.note:
        return
    if position.log is not None and len(position.log) == lines and not position.outcome:
        position.say("note", "The GM steps in, and nothing changes.", GM_ONLY)
    if ended and not play_on and not position.outcome:
        position.outcome, position.won_by, position.actor = ended, won_by, NOBODY
        return
    position.stirred = True
    turns.carry_on(position)
    if ended and not position.outcome:
        position.say("event", "The battle is not over after all, and goes on.")
    if position.phase == "lull" and not position.outcome:
        lull.new_round(position)
        count.next_breath(position)
