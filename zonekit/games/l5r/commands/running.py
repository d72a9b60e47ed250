"""The commands in the order in which they are offered, and what follows any of them."""

from functools import partial

from zonekit.games.l5r.commands import field, leaders
from zonekit.games.l5r.rules import changes, movement, order, rounds
from zonekit.games.l5r.state import Position
from zonekit.play.actions import Action
from zonekit.play.forms import Form
from zonekit.play.kit import commands

# These put right what the battle has left, for the next one. Its ending stands.
AFTER_THE_END = ("tracks", "condition", "reveal", "note", "end")


def _secrets(position: Position) -> commands.Secrets:
    """Whatever is still unknown to either side."""
    board, army = position.board, position.armies["enemies"]

    def tell_figures() -> None:
        army.known = True
        position.say("event", army, f": strength {army.stated.strength}, discipline {army.stated.discipline}.")

    zones = [place.name for place in board.places if place.hidden or place.hidden_from_enemies]
    found: commands.Secrets = {zone: partial(changes.reveal_to_all, position, zone) for zone in zones}
    found |= {
        " -- ".join(path.zones): partial(position.reveal_link, *path.zones) for path in board.paths if path.hidden
    }
    for name, cohort in position.cohorts.items():
        if cohort.hidden and not cohort.out:
            found[f"{name} (leader)" if name in found else name] = partial(movement.expose, position, cohort)
    if not army.known:
        found["The enemy army's figures and objectives"] = tell_figures
    return found | commands.hidden_clocks(position) | commands.hidden_events(position)


_ALL: tuple[commands.Command[Position], ...] = (
    *(leaders.technique, leaders.tracks, leaders.modifier, leaders.set_objective, leaders.place, leaders.add_leader),
    *(leaders.condition, commands.reveal(_secrets), field.change_zone, field.add_zone, field.link),
    *(commands.clock, field.table, commands.event(changes.EVENTS.fire), commands.note, commands.end),
)
COMMANDS = {each.name: each for each in _ALL}


def forms(position: Position) -> tuple[Form, ...]:
    return commands.usable(each.form(position) for each in _ALL if not position.outcome or each.name in AFTER_THE_END)


def run(position: Position, action: Action) -> None:
    chosen = COMMANDS[action.kind]
    chosen.run(position, chosen.given(position, action))
    rounds.settle(position)
    if position.outcome:
        if chosen is commands.end:
            position.say("end", str(position.outcome))
    elif position.active and position.cohorts[position.active].out:
        order.end_turn(position, position.cohorts[position.active])
    elif position.phase != "opening" and not position.active:
        order.hand_to(position, position.side)
