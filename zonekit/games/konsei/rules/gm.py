"""What the GM may do outside the rules. `gm_forms` describes each for the widgets."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any, TypeVar

from pydantic import ValidationError

from zonekit.games.konsei import words
from zonekit.games.konsei.design.effects import Change
from zonekit.games.konsei.design.objectives import check_change
from zonekit.games.konsei.design.units import Technique, Unit
from zonekit.games.konsei.rules import (
    actions,
    alterations,
    arrivals,
    attacks,
    bearing,
    checks,
    choices,
    cores,
    count,
    domination,
    events,
    goals,
    happenings,
    harm,
    lull,
    movement,
    pincers,
    stealth,
    works,
)
from zonekit.games.konsei.rules.plans import Plan, act, zone_of
from zonekit.games.konsei.rules.position import Fighter, Position
from zonekit.games.konsei.rules.sheets import ALLIES, NOBODY, SIDES
from zonekit.games.konsei.rules.terrain import Placed
from zonekit.games.konsei.wording import objective_text
from zonekit.model.fields import Model, Scope, listed
from zonekit.model.reading import explain
from zonekit.play.actions import Action, Outcome, Refused
from zonekit.text.names import fold, suggest, word

Values = Mapping[str, Any]
M = TypeVar("M", bound=Model)
WHOLE_FIELD = "The whole field"


def _unit(b: Position, name: Any) -> Fighter:
    if (unit := b.named(str(name))) is None:
        raise Refused(f'There is no unit called "{name}". {suggest(str(name), [each.name for each in b.units])}')
    return unit


def _zone(b: Position, name: Any) -> int:
    if isinstance(z := zone_of(b.terrain, str(name)), str):
        raise Refused(z)
    return z


def _pick(known: Mapping[str, Any], name: Any, what: str) -> Any:
    found = {fold(label): value for label, value in known.items()}.get(fold(str(name)))
    if found is None:
        raise Refused(f'There is no {what} "{name}". {suggest(str(name), known)}'.strip())
    return found


def _read(b: Position, model: type[M], stated: Any, *new_zones: str) -> M:
    """Read as a file would be, with the names of the battle as it stands."""
    zones = [b.zone_name(z) for z in (*b.terrain.inside, *b.terrain.outsides)] + list(new_zones)
    names = {fold(name): name for name in zones}, {fold(unit.name): unit.name for unit in b.units}
    try:
        return model.of(stated, Scope(*names, templates=b.book.scope.templates, catalog=b.book.scope.catalog))
    except ValidationError as invalid:
        problems = (f"{str(each['loc'][-1]) + ': ' if each['loc'] else ''}{explain(each)}" for each in invalid.errors())
        raise Refused(" ".join(problems)) from None


def _change(b: Position, stated: Values, *new_zones: str) -> None:
    change = _read(b, Change, stated, *new_zones)
    try:
        check_change(change)
    except ValueError as problem:
        raise Refused(str(problem)) from None
    b.say("note", "The GM changes the field.", secret=True)
    happenings.perform(b, [happenings.stated(b, change, "the GM")])


def _other(b: Position, values: Values) -> None:
    """A technique that the rules do not know: it runs the count, and reach is the GM's to judge."""
    unit = actions.performer(b, str(values.get("unit", "")))
    if isinstance(unit, str):
        raise Refused(unit)
    name, energy = str(values.get("name", "a technique")), choices.number(values.get("energy", 2), "the Energy")
    if not 0 <= energy <= b.units[b.actor].energy:
        raise Refused(f"{b.units[b.actor].name} has {b.units[b.actor].energy} Energy. Give a cost from 0 to that.")
    stated = {key: values[key] for key in ("wounds", "heal", "condition", "rounds") if key in values}
    technique = _read(b, Technique, {"name": "other", **stated}).model_copy(update={"name": name})
    wounds, how = technique.wounds or 0, word(str(values.get("roll", "none")))
    strike = unit.sheet.strike._replace(technique=technique, name=name, wounds=wounds, critical=wounds + bool(wounds))
    targets = [_unit(b, each) for each in listed(values.get("targets"))]
    extra = choices.number(values.get("modifier", 0), "the modifier")
    if how not in ("none", "attack", *unit.sheet.checks):
        raise Refused(f'There is no roll "{how}". {suggest(how, ("none", "attack", *unit.sheet.checks))}')
    hostile = [each for each in targets if each.side != unit.side]
    if hostile:
        stealth.expose(b, unit)
    b.begun = True
    actions.pay(b, unit, energy)
    on = f" on {words.joined([each.name for each in targets])}" if targets else ""
    act(b, unit, Plan(energy), f"uses {name}{on}", None, *targets)
    result = checks.Result(True, False, 0)
    if how not in ("none", "attack"):
        why: list[str] = []
        roll = checks.check(
            b, b.terrain, unit, how, choices.number(values.get("target", 11), "the target"), why, what=name
        )
        result = checks.roll(b, unit, roll._replace(modifier=min(10, roll.modifier + extra)), why)
    for target in [each for each in targets if not each.out] if result.passed else ():
        if how == "attack" and target.sheet.defense:
            attacks.improvised(b, unit, strike._replace(attack=strike.attack + extra), target)
        else:
            attacks.land(b, unit, strike, target, strike.critical if result.double else wounds)
    for z in dict.fromkeys(each.zone for each in hostile) if not unit.out else ():
        pincers.note_attack(b, unit.side, unit.zone, z)
    unit.attacks += how == "attack"
    unit.surprise, unit.charging = "", False


def _set(b: Position, values: Values) -> None:
    unit = _unit(b, values.get("unit"))
    sheet, most = (
        unit.sheet,
        {"wounds": unit.sheet.wounds, "count": max(unit.sheet.size, 99 * (unit.sheet.rank == "mob"))},
    )
    given = {
        key: choices.number(values[key], key)
        for key in ("wounds", "count", "energy", "cohesion", "fate")
        if key in values
    }
    for key, value in given.items():
        if not 0 <= value <= most.get(key, 99):
            raise Refused(f"{unit.name}'s {key} can be from 0 to {most.get(key, 99)}.")
    if "cohesion" in given and not sheet.cohesion:
        raise Refused(f"{unit.name} is no squad, and has no Cohesion.")
    if not given and not {"commander", "hiding", "loaded"} & {*values}:
        raise Refused("Fill in at least one figure.")
    news = ", ".join(f"{key} {values[key]}" for key in values if key != "unit")
    b.say("note", f"The GM sets {unit.name}: {news}.", unit, secret=unit.side != ALLIES)
    if unit.out and (given.get("wounds") or given.get("count") or given.get("cohesion")):
        harm.revive(b, unit, "")
    if unit.out:
        raise Refused(f"{unit.name} is out of the fight. Give it Wounds to bring it back.")
    for key, value in given.items():
        setattr(unit, key, value)
    if "commander" in values:
        chief = None if word(str(values["commander"])) == "nobody" else _unit(b, values["commander"])
        if not sheet.squad or (chief and (not chief.sheet.leader or chief.side != unit.side)):
            raise Refused("Only a squad has a commander, who is a Lord or an Elite of its own side.")
        unit.commander, unit.cut_off, unit.energy = (
            chief.number if chief else NOBODY,
            False,
            0 if chief else unit.energy,
        )
    if "energy" in given:
        if unit.commander != NOBODY or not sheet.fights:
            raise Refused(f"{unit.name} has no Energy of its own.")
        unit.waiting = False
    unit.loaded = _yes(values.get("loaded", unit.loaded))
    if not _yes(values.get("hiding", unit.hiding)):
        stealth.expose(b, unit)
    elif not unit.hiding:
        unit.known, unit.hiding = b.met(unit), True
    if not unit.wounds or not unit.count or (sheet.cohesion and not unit.cohesion):
        harm.leave(b, unit, "routed" if unit.wounds and unit.count else harm.DOWN)
    domination.settle(b, unit.zone)
    if "energy" in given and not b.spent and b.phase == "count":
        b.actor = NOBODY


def _yes(value: Any) -> bool:
    return word(str(value)) in ("yes", "true")


def _condition(b: Position, values: Values) -> None:
    unit, entry = _unit(b, values.get("unit")), works.entry_named(b, str(values.get("condition")))
    if entry is None or entry.spec.on not in ("unit", "stance"):
        known = [each.spec.name for each in b.book.on("unit", "stance")]
        raise Refused(
            f'There is no condition "{values.get("condition")}". {suggest(str(values.get("condition")), known)}'
        )
    name = entry.spec.name
    if unit.out:
        raise Refused(f"{unit.name} is out of the fight.")
    b.say("note", f"The GM {'takes' if _yes(values.get('end')) else 'gives'} {words.titled(name)}: {unit.name}.", unit)
    if _yes(values.get("end")):
        bearing.shed(b, unit, lambda each: each.name == name, quietly=True)
    elif entry.spec.on == "stance":
        bearing.take_stance(b, unit, name)
    else:
        rounds = max(1, choices.number(values["rounds"], "the rounds")) if "rounds" in values else None
        bearing.afflict(b, unit, name, rounds=rounds)


def _put(b: Position, values: Values) -> None:
    unit, z = _unit(b, values.get("unit")), _zone(b, values.get("zone"))
    if unit.out or unit.zone == z:
        raise Refused(f"{unit.name} is {'out of the fight' if unit.out else 'there already'}.")
    b.say("note", f"The GM moves {unit.name} to {b.zone_name(z)}.", unit, zones=[z])
    if _yes(values.get("spring")):
        movement.enter(b, unit, z)
    else:
        movement.carry(b, unit, z)
        goals.note_entry(b, unit)
    unit.came_from = NOBODY


def _add_unit(b: Position, values: Values) -> None:
    stated = {"name": words.titled(str(values.get("template", "newcomer"))), "side": "enemies", **values}
    spec = _read(b, Unit, stated)
    b.say("note", "The GM adds a unit.", secret=True)
    for _ in range(min(spec.count or 1, 20) if spec.rank in (*words.LEADERS, "object") else 1):
        arrivals.reinforce(b, spec)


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
    mention = {"name": values.get("gimmick"), **{k: v for k, v in values.items() if k not in ("gimmick", "zone") and v}}
    everywhere = values.get("zone") == WHOLE_FIELD
    if not everywhere and (entry := works.entry_named(b, str(values.get("gimmick")))):
        if problem := alterations.obstacle(b.terrain, entry.spec.name, _zone(b, values.get("zone"))):
            raise Refused(problem)
    _change(b, {"everywhere": mention} if everywhere else {"add_gimmick": mention, "zone": values.get("zone")})


def _link(b: Position, values: Values) -> None:
    if _zone(b, values.get("from")) == _zone(b, values.get("to")):
        raise Refused("A link joins two different zones.")
    _change(b, {"open_link": {"zones": [values["from"], values["to"]], "kind": values.get("kind", "path")}})


def _add_zone(b: Position, values: Values) -> None:
    name = str(values.get("name", "")).strip()
    if fold(name) in b.terrain.index:
        raise Refused(f'There is, or was, a zone called "{name}". Give it another name.')
    links = [{"zones": [name, other]} for other in listed(values.get("next_to"))]
    _change(b, {"add_zone": {"name": name, "role": values.get("role")}, "open_link": links}, name)


def _steer(b: Position, values: Values) -> None:
    z, toward = _zone(b, values.get("zone")), _zone(b, values.get("toward"))
    if (kind := cores.type_tagged(b.terrain, z, "moves")) is None or z == toward:
        raise Refused("Name a Moving Core, and another zone for it to make for.")
    b.say("event", f"{b.zone_name(z)} turns toward {b.zone_name(toward)}.", zones=(z, toward))
    alterations.set_gimmick(b, kind, toward=toward)


def _modifier(b: Position, values: Values) -> None:
    unit = _unit(b, values.get("unit"))
    unit.nudge = choices.number(values.get("modifier"), "the modifier")
    b.say("note", f"The GM gives {unit.name}'s next roll {words.signed(unit.nudge)}.", unit, secret=unit.side != ALLIES)


def _end(b: Position, values: Values) -> None:
    winner = _pick({"allies": 0, "enemies": 1, "nobody": 2}, values.get("winner", "nobody"), "winner")
    b.outcome = Outcome(SIDES[winner] if winner < 2 else None, "the GM calls it.", b.round, "the GM calls it")


def _note(b: Position, values: Values) -> None:
    if not (text := str(values.get("text", "")).strip()):
        raise Refused("Write something in the note.")
    b.say("note", text, secret=not _yes(values.get("aloud")))


POWERS: dict[str, Callable[[Position, Values], None]] = {
    "other": _other,
    "note": _note,
    "set": _set,
    "condition": _condition,
    "modifier": _modifier,
    "put": _put,
    "add unit": _add_unit,
    "remove unit": lambda b, v: _change(b, {"remove_unit": v.get("unit")}),
    "reveal": lambda b, v: _pick(secrets(b), v.get("secret"), "secret")(),
    "add gimmick": _add_gimmick,
    "remove gimmick": lambda b, v: alterations.remove_gimmick(
        b, _pick(gimmicks(b), v.get("gimmick"), "gimmick"), "is gone"
    ),
    "set off": lambda b, v: happenings.trigger(b, _pick(gimmicks(b), v.get("gimmick"), "gimmick")),
    "link": _link,
    "add zone": _add_zone,
    "delete zone": lambda b, v: _change(b, {"delete_zone": v.get("zone")}),
    "merge": lambda b, v: _change(b, {"merge": [v.get("zone"), v.get("with")]}),
    "make core": lambda b, v: _change(b, {"make_core": v.get("zone")}),
    "steer": _steer,
    "event": lambda b, v: events.fire(b, _pick(event_labels(b), v.get("event"), "event")),
    "end": _end,
}


def apply(b: Position, action: Action) -> None:
    """Anything but a note reopens a finished battle, which then ends again if it is still decided."""
    values = {
        key: value for key, value in (action.options or {}).items() if value is not None and value not in ("", (), [])
    }
    if action.unit:
        values.setdefault("unit", action.unit)
    lines = len(b.log or ())
    if action.kind == "note":
        _note(b, values)
        return
    b.outcome = b.outcome if action.kind == "other" else None
    POWERS[action.kind](b, values)
    if b.log is not None and len(b.log) == lines and not b.outcome:
        b.say("note", "The GM steps in, and nothing changes.", secret=True)
    b.stirred = True
    actions.carry_on(b)
    if b.phase == "lull" and not b.outcome:
        lull.new_round(b)
        count.next_breath(b)
