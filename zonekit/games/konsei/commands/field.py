"""What the GM may do to the map."""

from dataclasses import replace

from zonekit.games.konsei.commands import blanks
from zonekit.games.konsei.commands.blanks import a_zone, command, make, zone_named, zone_names
from zonekit.games.konsei.design.catalog import ON_THE_MAP
from zonekit.games.konsei.design.effects import Change
from zonekit.games.konsei.effects import apply
from zonekit.games.konsei.effects.jobs import job_for
from zonekit.games.konsei.rules import gimmicks
from zonekit.games.konsei.state import EVERYWHERE, Placed, Position
from zonekit.games.konsei.terms import ROLES
from zonekit.names import fold, word
from zonekit.play.actions import Refused
from zonekit.play.forms import Blank
from zonekit.play.kit import commands
from zonekit.play.kit.blanks import ground
from zonekit.play.kit.commands import one_of
from zonekit.play.kit.given import Given
from zonekit.play.kit.prose import titled
from zonekit.play.kit.words import GM_ONLY, in_full

WHOLE_FIELD = "The whole field"


def on_the_map(position: Position) -> dict[str, Placed]:
    terrain = position.terrain
    placed = (each for each in terrain.gimmicks if terrain.spec(each).on in ON_THE_MAP)
    return {in_full(gimmicks.located(terrain, each)): each for each in placed}


@command(
    "add gimmick",
    "Add a gimmick",
    one_of("gimmick", "Gimmick", lambda position: position.book.names("zone", "link")),
    one_of("zone", "Where", lambda position: (*zone_names(position), WHOLE_FIELD)),
    blanks.ROUNDS,
    Blank("lasting", "A Fire or Barrier that never fades", "flag"),
    blanks.number("cap", "Cap", low=1, rare=True),
    blanks.number("defense", "Defense", low=1, rare=True),
    blanks.number("durability", "Durability", low=1, rare=True),
    Blank("side", "Belongs to", "choice", ("enemies", "allies"), rare=True),
    Blank("hidden", "Hidden", "choice", blanks.YES_OR_NO, hint="A trap is, unless you say no", rare=True),
    open_ended=True,
)
def add_gimmick(position: Position, given: Given) -> None:
    mention = {"name": given["gimmick"], **given.without("gimmick", "zone")}
    everywhere, entry = fold(given.text("zone")) == fold(WHOLE_FIELD), position.book.entry_named(given.text("gimmick"))
    zone = EVERYWHERE if everywhere else zone_named(position, given.text("zone"))
    if entry and (problem := gimmicks.obstacle(position.terrain, entry.spec.name, zone)):
        raise Refused(problem)
    if entry and "cap" in given and "cap" not in entry.spec.settings:
        raise Refused(f"{titled(entry.spec.name)} has no cap. Leave that empty.")
    make(position, {"everywhere": mention} if everywhere else {"add_gimmick": mention, "zone": given["zone"]})


@command("remove gimmick", "Remove a gimmick", one_of("gimmick", "Gimmick", on_the_map))
def remove_gimmick(position: Position, given: Given) -> None:
    gimmicks.remove(position, given.pick("gimmick", on_the_map(position)), "is gone")


def _can_be_set_off(position: Position) -> dict[str, Placed]:
    def waits(gimmick: Placed) -> bool:
        rules = position.terrain.rules_of(gimmick)
        return bool(position.terrain.spec(gimmick).detect) or any("triggered" in rule.effect.when for rule in rules)

    return {label: each for label, each in on_the_map(position).items() if waits(each)}


@command("set off", "Set off a rockfall or trap", one_of("gimmick", "Gimmick", _can_be_set_off))
def set_off(position: Position, given: Given) -> None:
    gimmick = given.pick("gimmick", on_the_map(position))
    if gimmick not in _can_be_set_off(position).values():
        raise Refused(f"{titled(gimmick.name)} cannot be set off. Name a trap or a rockfall.")
    gimmicks.announce(position, gimmick, "is set off")
    apply.trigger(position, gimmick)


@command(
    "link",
    "Open or block a link",
    one_of("from", "From", zone_names),
    one_of("to", "To", zone_names),
    Blank("kind", "Becomes", "choice", ("open", "blocked", "path", "engagement", "passage"), "open", required=True),
)
def link(position: Position, given: Given) -> None:
    """A way that is opened is what it was before it was blocked, unless the GM names another kind."""
    first, second = zone_named(position, given.text("from")), zone_named(position, given.text("to"))
    if first == second:
        raise Refused("A link joins two different zones.")
    kind, old = word(given.text("kind", "open")), position.terrain.links.get((first, second))
    if kind == "open":
        kind = old.kind if old and old.kind != "blocked" else "path"
    elif old and kind == "path":
        position.set_board(position.board.with_path(replace(old, opens_as="path")))
    if old and kind == old.kind and (kind == "blocked" or not old.hidden):
        state = "blocked" if kind == "blocked" else "open"
        way = gimmicks.between(position.terrain, first, second)
        position.say("note", "The way", way, f" is {state} already.", GM_ONLY)
    else:
        make(position, {"open_link": {"zones": [given["from"], given["to"]], "kind": kind}})


@command(
    "add zone",
    "Add a zone",
    Blank("name", "Name", required=True),
    lambda position: Blank("next_to", "Next to", "choices", zone_names(position)),
    Blank("role", "Role", "choice", ROLES),
    ground,
)
def add_zone(position: Position, given: Given) -> None:
    if fold(name := given.text("name")) in position.terrain.index:
        raise Refused(f'There is, or was, a zone called "{name}". Give it another name.')
    links = [{"zones": [name, other]} for other in given.texts("next_to")]
    zone = {"name": name, "role": given.get("role"), "ground": given.get("ground")}
    make(position, {"add_zone": zone, "open_link": links}, name)


@command("delete zone", "Destroy a zone", a_zone)
def delete_zone(position: Position, given: Given) -> None:
    make(position, {"delete_zone": given["zone"]})


@command("merge", "Merge two zones", a_zone, one_of("with", "Takes in", zone_names))
def merge(position: Position, given: Given) -> None:
    ends = {zone_named(position, given.text("zone")), zone_named(position, given.text("with"))}
    if len(ends) == 1 or ends & {*position.terrain.outsides}:
        raise Refused("Name two different zones, neither of them an Outside.")
    make(position, {"merge": [given["zone"], given["with"]]})


@command("make core", "Turn a zone into a Core", a_zone)
def make_core(position: Position, given: Given) -> None:
    make(position, {"make_core": given["zone"]})


def _moving_cores(position: Position) -> list[str]:
    return [position.zone_name(zone) for zone in position.terrain.cores if "moves" in position.terrain.tags[zone]]


@command("steer", "Steer a Moving Core", one_of("zone", "Core", _moving_cores), one_of("toward", "Toward", zone_names))
def steer(position: Position, given: Given) -> None:
    zone, toward = zone_named(position, given.text("zone")), zone_named(position, given.text("toward"))
    if (kind := position.terrain.type_tagged(zone, "moves")) is None or zone == toward:
        raise Refused("Name a Moving Core, and another zone for it to make for.")
    position.say("event", position.place(zone), " turns toward ", position.place(toward), ".")
    gimmicks.update(position, kind._replace(toward=toward))


def _roll_on(position: Position, name: str, given: Given) -> None:
    change = blanks.read(position, Change, {"roll": name, "zone": given.get("zone")})
    apply.perform(position, [job_for(position, change, "the GM")])


table = commands.table(_roll_on, one_of("zone", "For the zone", zone_names, required=False))
