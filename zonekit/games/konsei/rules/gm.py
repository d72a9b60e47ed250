"""What the GM may do outside the rules. `gm_forms` describes each for the widgets."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from zonekit.games.konsei import words
from zonekit.games.konsei.briefing import objective_text
from zonekit.games.konsei.design.effects import Change
from zonekit.games.konsei.design.objectives import check_change
from zonekit.games.konsei.rules import (
    actions,
    alterations,
    cores,
    count,
    events,
    gm_units,
    happenings,
    lull,
    stealth,
    works,
)
from zonekit.games.konsei.rules.gm_values import Values, pick, read, yes, zone_named
from zonekit.games.konsei.rules.position import Position
from zonekit.games.konsei.rules.sheets import ALLIES, NOBODY, SIDES
from zonekit.games.konsei.rules.terrain import EVERYWHERE, Placed
from zonekit.model.fields import listed
from zonekit.names import fold, word
from zonekit.play.actions import Action, Outcome, Refused

WHOLE_FIELD = "The whole field"


def _change(b: Position, stated: Values, *new_zones: str) -> None:
    change = read(b, Change, stated, *new_zones)
    try:
        check_change(change, b.terrain.index)
    except ValueError as problem:
        raise Refused(str(problem)) from None
    b.say("note", "The GM changes the field.", secret=True)
    before = b.terrain, len(b.log or ())
    happenings.perform(b, [happenings.stated(b, change, "the GM")])
    if b.log and b.terrain is before[0] and len(b.log) == before[1]:
        b.say("note", "It is so already, and nothing changes.", secret=True)


def gimmicks(b: Position) -> dict[str, Placed]:
    t = b.terrain
    on_map = [each for each in t.gimmicks if b.book.entries[each.name].spec.on in ("zone", "link")]
    return {f"{words.titled(each.name)} {alterations.whereabouts(t, each)}": each for each in on_map}


def secrets(b: Position) -> dict[str, Callable[[], None]]:
    """All that the players do not know, each with the way to tell them."""
    t, found = b.terrain, dict[str, Callable[[], None]]()

    def tell(key: str, news: str) -> None:
        b.counters[f"{key} revealed"] = 1
        b.say("event", news)

    for z in (*t.inside, *t.outsides):
        found |= {b.zone_name(z): partial(alterations.reveal_zone, b, z)} if t.places[z].hidden else {}
    for (z, n), path in t.links.items():
        if path.hidden and z == path.a:
            found[f"The way between {b.zone_name(z)} and {b.zone_name(n)}"] = partial(alterations.reveal_link, b, z, n)
    found |= {
        label: partial(alterations.reveal_gimmick, b, e) for label, e in gimmicks(b).items() if e.unknown_to == ALLIES
    }
    found |= {unit.name: partial(stealth.expose, b, unit) for unit in b.units if unit.hiding and not unit.out}
    for goal in b.book.goals:
        if goal.side != ALLIES and goal.spec.hidden is not False and not b.counters.get(f"{goal.key} revealed"):
            found[f"Objective: {objective_text(goal.spec)}"] = partial(
                tell, goal.key, "The party learns what the enemies want."
            )
    for label, number in event_labels(b).items():
        if b.book.encounter.events[number].hidden and not b.counters.get(f"event {number + 1} revealed"):
            found[label] = partial(tell, f"event {number + 1}", "The party learns what is coming.")
    return found


def event_labels(b: Position) -> dict[str, int]:
    return {f"Event {n + 1}{f': {each.name}' * bool(each.name)}": n for n, each in enumerate(b.book.encounter.events)}


def _add_gimmick(b: Position, values: Values) -> None:
    mention = {"name": values["gimmick"], **{k: v for k, v in values.items() if k not in ("gimmick", "zone")}}
    everywhere = fold(str(values["zone"])) == fold(WHOLE_FIELD)
    entry = works.entry_named(b, str(values["gimmick"]))
    z = EVERYWHERE if everywhere else zone_named(b, values["zone"])
    if entry and (problem := alterations.obstacle(b.terrain, entry.spec.name, z)):
        raise Refused(problem)
    if entry and "cap" in values and "cap" not in entry.spec.settings:
        raise Refused(f"{words.titled(entry.spec.name)} has no cap. Leave that empty.")
    _change(b, {"everywhere": mention} if everywhere else {"add_gimmick": mention, "zone": values.get("zone")})


def _link(b: Position, values: Values) -> None:
    """A way that is opened is what it was before it was blocked, unless the GM names another kind."""
    z, n = zone_named(b, values.get("from")), zone_named(b, values.get("to"))
    if z == n:
        raise Refused("A link joins two different zones.")
    kind, old = word(str(values.get("kind", "open"))), b.terrain.links.get((z, n))
    if kind == "open":
        kind = old.kind if old and old.kind != "blocked" else "path"
    elif old and kind == "path":
        paths = [each._replace(opens_as="path") if each == old else each for each in b.terrain.paths]
        alterations.alter(b, paths=paths)
    if old and kind == old.kind and (kind == "blocked" or not old.hidden):
        state = "blocked" if kind == "blocked" else "open"
        b.say("note", f"The way between {b.zone_name(z)} and {b.zone_name(n)} is {state} already.", secret=True)
    else:
        _change(b, {"open_link": {"zones": [values["from"], values["to"]], "kind": kind}})


def _add_zone(b: Position, values: Values) -> None:
    name = str(values.get("name", "")).strip()
    if fold(name) in b.terrain.index:
        raise Refused(f'There is, or was, a zone called "{name}". Give it another name.')
    links = [{"zones": [name, other]} for other in listed(values.get("next_to"))]
    _change(b, {"add_zone": {"name": name, "role": values.get("role")}, "open_link": links}, name)


def _steer(b: Position, values: Values) -> None:
    z, toward = zone_named(b, values.get("zone")), zone_named(b, values.get("toward"))
    if (kind := cores.type_tagged(b.terrain, z, "moves")) is None or z == toward:
        raise Refused("Name a Moving Core, and another zone for it to make for.")
    b.say("event", f"{b.zone_name(z)} turns toward {b.zone_name(toward)}.", zones=(z, toward))
    alterations.set_gimmick(b, kind, toward=toward)


def _end(b: Position, values: Values) -> None:
    winner = pick({"allies": 0, "enemies": 1, "nobody": 2}, values.get("winner", "nobody"), "winner")
    b.outcome = Outcome(SIDES[winner] if winner < 2 else None, "the GM calls it.", b.round, "the GM calls it")


def _note(b: Position, values: Values) -> None:
    if not (text := str(values.get("text", "")).strip()):
        raise Refused("Write something in the note.")
    b.say("note", text, secret=not yes(values.get("aloud")))


def _remove_gimmick(b: Position, values: Values) -> None:
    alterations.remove_gimmick(b, pick(gimmicks(b), values["gimmick"], "gimmick"), "is gone")


def can_be_set_off(b: Position, gimmick: Placed) -> bool:
    waits = any("triggered" in rule.effect.when for rule in b.terrain.rules_of(gimmick))
    return waits or bool(b.book.entries[gimmick.name].spec.detect)


def _set_off(b: Position, values: Values) -> None:
    gimmick = pick(gimmicks(b), values["gimmick"], "gimmick")
    if not can_be_set_off(b, gimmick):
        raise Refused(f"{words.titled(gimmick.name)} cannot be set off. Name a trap or a rockfall.")
    alterations.announce(b, gimmick, "is set off")
    happenings.trigger(b, gimmick)


def _merge(b: Position, values: Values) -> None:
    ends = {zone_named(b, values["zone"]), zone_named(b, values["with"])}
    if len(ends) == 1 or ends & {*b.terrain.outsides}:
        raise Refused("Name two different zones, neither of them an Outside.")
    _change(b, {"merge": [values["zone"], values["with"]]})


# Each with the values that it cannot do without. An action's target stands for the last of them.
POWERS: dict[str, tuple[Callable[[Position, Values], None], tuple[str, ...]]] = {
    "other": (gm_units.other, ()),
    "set": (gm_units.set_figures, ("unit",)),
    "condition": (gm_units.condition, ("unit", "condition")),
    "modifier": (gm_units.modifier, ("unit", "modifier")),
    "put": (gm_units.put, ("unit", "zone")),
    "add unit": (gm_units.add_unit, ("zone",)),
    "remove unit": (lambda b, v: _change(b, {"remove_unit": v["unit"]}), ("unit",)),
    "reveal": (lambda b, v: pick(secrets(b), v["secret"], "secret")(), ("secret",)),
    "add gimmick": (_add_gimmick, ("gimmick", "zone")),
    "remove gimmick": (_remove_gimmick, ("gimmick",)),
    "set off": (_set_off, ("gimmick",)),
    "link": (_link, ("from", "to")),
    "add zone": (_add_zone, ("name",)),
    "delete zone": (lambda b, v: _change(b, {"delete_zone": v["zone"]}), ("zone",)),
    "merge": (_merge, ("zone", "with")),
    "make core": (lambda b, v: _change(b, {"make_core": v["zone"]}), ("zone",)),
    "steer": (_steer, ("zone", "toward")),
    "event": (lambda b, v: events.fire(b, pick(event_labels(b), v["event"], "event")), ("event",)),
    "note": (_note, ("text",)),
    "end": (_end, ()),
}


def apply(b: Position, action: Action) -> None:
    """Anything but a note reopens a finished battle, unless `play_on` is false. It ends again if it is decided."""
    values = {key: value for key, value in (action.options or {}).items() if value not in (None, "", (), [])}
    if action.unit:
        values.setdefault("unit", action.unit)
    ended, play_on = b.outcome, yes(values.pop("play_on", True))
    power, needed = POWERS[action.kind]
    if action.target:
        values.setdefault(needed[-1] if needed else "targets", action.target)
    if missing := [key for key in needed if key not in values]:
        raise Refused(f'"{action.kind}" needs more to go on. Give its {words.joined(missing)}.')
    lines = len(b.log or ())
    if action.kind == "note":
        _note(b, values)
        return
    b.outcome = b.outcome if action.kind == "other" else None
    power(b, values)
    if b.log is not None and len(b.log) == lines and not b.outcome:
        b.say("note", "The GM steps in, and nothing changes.", secret=True)
    if ended and not play_on and not b.outcome:
        b.outcome, b.actor = ended, NOBODY
        return
    b.stirred = True
    actions.carry_on(b)
    if ended and not b.outcome:
        b.say("event", "The battle is not over after all, and goes on.")
    if b.phase == "lull" and not b.outcome:
        lull.new_round(b)
        count.next_breath(b)
