"""What the GM may do outside the rules: each command is a form and its handler together."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Generic, TypeVar

from zonekit.model.fields import Fields
from zonekit.model.words import SIDES, Side
from zonekit.names import suggest
from zonekit.play.actions import Action, Outcome, Refused
from zonekit.play.forms import Blank, Form
from zonekit.play.kit import clocks, events
from zonekit.play.kit.given import Given, pick
from zonekit.play.kit.position import AnyPosition
from zonekit.play.kit.words import GM_ONLY, About, ClockCalled

P = TypeVar("P", bound=AnyPosition, contravariant=True)
Secrets = dict[str, Callable[[], object]]  # by a label, each with the way to tell the players
STRICT: Fields = {"strict": True}  # what a form sends, if its command is to refuse a likely slip: see `Given.slip`


@dataclass(frozen=True)
class Command(Generic[P]):
    """A blank whose choices depend on the battle is given as a function of the position."""

    name: str
    title: str
    blanks: tuple[Blank | Callable[[P], Blank], ...]
    run: Callable[[P, Given], None]
    hint: str = ""
    fixed: Fields = field(default_factory=dict)
    target: str = ""  # the blank that an action's target fills; unless stated, the last that must be filled in
    also: Mapping[str, str] = field(default_factory=dict)  # other spellings of its blanks
    open_ended: bool = False  # it takes a file's fields too, and checks them itself

    @classmethod
    def define(
        cls,
        name: str,
        title: str,
        *blanks: Blank | Callable[[P], Blank],
        hint: str = "",
        fixed: Fields | None = None,
        target: str = "",
        also: Mapping[str, str] | None = None,
        open_ended: bool = False,
    ) -> Callable[[Callable[[P, Given], None]], Command[P]]:
        """A decorator for the handler. A game names it for its own position: `command = Command[Position].define`."""
        return lambda run: cls(name, title, blanks, run, hint, fixed or {}, target, also or {}, open_ended)

    def form(self, position: P) -> Form:
        blanks = tuple(blank if isinstance(blank, Blank) else blank(position) for blank in self.blanks)
        return Form(self.name, self.title, blanks, self.fixed, self.hint)

    def given(self, position: P, action: Action, *extra: str) -> Given:
        """`extra` names what the game lets any of its commands be given."""
        blanks = self.form(position).blanks
        given = Given({self.also.get(name, name): value for name, value in (action.options or {}).items()}, self.name)
        known = [blank.name for blank in blanks]
        for name in given:
            if name not in (*known, *extra, *self.fixed, "unit") and not self.open_ended:
                raise Refused(f'There is no "{name}" to fill in here. {suggest(name, known)}')
        required = sorted((blank for blank in blanks if blank.required), key=lambda blank: blank.default is None)
        target = self.target or (required[-1].name if required else "target")
        for name, value in (("unit", action.unit), (target, action.target)):
            if value:
                given.setdefault(name, value)
        return given


def one_of(
    name: str, label: str, choices: Callable[[P], Iterable[str]], *, required: bool = True
) -> Callable[[P], Blank]:
    return lambda position: Blank(name, label, "choice", tuple(choices(position)), required=required)


def some_of(name: str, label: str, choices: Callable[[P], Iterable[str]]) -> Callable[[P], Blank]:
    return lambda position: Blank(name, label, "choices", tuple(choices(position)))


def usable(forms: Iterable[Form]) -> tuple[Form, ...]:
    """One whose required choice has nothing to choose from is left out."""
    return tuple(
        form for form in forms if all(each.choices for each in form.blanks if each.required and each.kind == "choice")
    )


# The commands that every game has

command = Command[AnyPosition].define


@command(
    "note",
    "Write a note",
    Blank("text", "Note", "paragraph", required=True),
    Blank("aloud", "The players see it", "flag"),
    also={"public": "aloud"},
)
def note(position: AnyPosition, given: Given) -> None:
    if not (text := given.text("text", "")):
        raise Refused("Write something in the note.")
    position.say("note", text, "" if given.flag("aloud") else GM_ONLY)


@command(
    "end",
    "End the battle",
    Blank("winner", "Winner", "choice", (*SIDES, "nobody"), "allies", required=True),
    Blank("reason", "Why", rare=True),
)
def end(position: AnyPosition, given: Given) -> None:
    winners: dict[str, Side | None] = {"allies": "allies", "enemies": "enemies", "nobody": None, "draw": None}
    winner = pick(given.text("winner", "nobody"), winners, "winner")
    position.outcome = Outcome(winner, given.text("reason", "the GM calls it."), position.round, "the GM calls it")


def any_zone(name: str, label: str) -> Callable[[AnyPosition], Blank]:
    return one_of(name, label, lambda position: position.board.known_zones(None))


@command(
    "link", "Open or block a link", any_zone("zone", "From"), any_zone("to", "To"), Blank("blocked", "Blocked", "flag")
)
def link(position: AnyPosition, given: Given) -> None:
    first, second = (given.choice(end, position.board.known_zones(None), "zone") for end in ("zone", "to"))
    if first == second:
        raise Refused("A link joins two zones. Choose another at one end.")
    position.set_link((first, second), is_open=not given.flag("blocked"))


@command(
    "clock",
    "Set a clock",
    one_of("clock", "Clock", lambda position: position.clocks),
    Blank("filled", "Segments filled", "number", required=True, low=0),
    also={"fill": "filled", "to": "filled"},
    target="clock",
)
def clock(position: AnyPosition, given: Given) -> None:
    name = pick(given.text("clock", given.text("unit", "") or None), {name: name for name in position.clocks}, "clock")
    filled = given.number("filled", low=0, high=position.clocks[name].size)
    position.say("note", About(ClockCalled(name), "The GM sets a clock."))
    clocks.fill(position, name, filled)


def table(roll_on: Callable[[P, str, Given], None], *aim: Blank | Callable[[P], Blank]) -> Command[P]:
    """`aim` has the blanks that say for what it is rolled."""

    def run(position: P, given: Given) -> None:
        name = given.text("table", given.text("unit", "") or None)
        roll_on(position, pick(name, {name: name for name in position.encounter.all_tables()}, "table"), given)

    choice = one_of("table", "Table", lambda position: position.encounter.all_tables())
    return Command("table", "Roll on a table", (choice, *aim), run)


def reveal(secrets: Callable[[P], Secrets]) -> Command[P]:
    def run(position: P, given: Given) -> None:
        if not (left := secrets(position)):
            raise Refused("Nothing is secret any more.")
        pick(given.text("secret", given.text("unit", "") or None), left, "secret")()

    return Command("reveal", "Reveal a secret", (one_of("secret", "Secret", secrets),), run)


def hidden_on_the_board(position: AnyPosition) -> Secrets:
    board = position.board
    zones = [name for name in board.known_zones(None) if board.named[name].hidden]
    found: Secrets = {name: partial(position.reveal_zone, name) for name in zones}
    for first, second in (path.zones for path in board.known_paths(None) if path.hidden):
        found[f"The way between {first} and {second}"] = partial(position.reveal_link, first, second)
    return found | hidden_clocks(position)


def hidden_clocks(position: AnyPosition) -> Secrets:
    secret = (name for name, clock in position.clocks.items() if clock.hidden)
    return {f"Clock: {name}": partial(clocks.reveal, position, name) for name in secret}


def hidden_events(position: AnyPosition) -> Secrets:
    def tell(number: int) -> None:
        events.note(position, number, revealed=True)
        position.say("event", "The party learns what is coming.")

    labels = _event_labels(position).items()
    return {label: partial(tell, number) for label, number in labels if not events.is_public(position, number)}


def event(fire: Callable[[P, int], None]) -> Command[P]:
    def run(position: P, given: Given) -> None:
        fire(position, given.pick("event", _event_labels(position)))

    return Command("event", "Make an event happen now", (one_of("event", "Event", _event_labels),), run)


def _event_labels(position: AnyPosition) -> dict[str, int]:
    return {each.label(number): number for number, each in enumerate(position.encounter.events)}
