"""All that is neither an attack nor a move: rites, stances, wards, and ridding the field of trouble."""

from __future__ import annotations

from collections.abc import Iterator

from zonekit.games.konsei.rules import bearing, domination, hazards, stealth, tasks, works
from zonekit.games.konsei.rules.plans import Plan
from zonekit.games.konsei.rules.position import Fighter
from zonekit.games.konsei.rules.sheets import FOE, NOBODY, SIDES
from zonekit.games.konsei.rules.terrain import EVERYWHERE, Placed
from zonekit.games.konsei.tactics.outlook import Option, Outlook
from zonekit.play.actions import Action


def offer(
    plan: Plan | str, worth: float, kind: str, unit: Fighter, target: str = "", **options: str
) -> Iterator[Option]:
    if not isinstance(plan, str):
        yield Option(worth * plan.odds, plan.energy, kind, unit, target, options or None)


def chores(view: Outlook, unit: Fighter, post: int) -> list[Option]:
    b, t, found = view.b, view.t, list[Option]()
    if not unit.loaded:
        found += offer(tasks.plan_reload(b, t, unit, None, None), 0.45, "reload", unit)
    if post == unit.zone and tasks.rite_here(b, unit):
        found += offer(tasks.plan_rite(b, t, unit, None, None), 6, "rite", unit)
    for z in t.reach("adjacent", unit.zone):
        for other in b.at[z]:
            if other.kit.treatable and b.sees(unit.side, other):
                found += _relief(view, unit, other)
    for gimmick in _workable(view, unit):
        found += _clearing(view, unit, gimmick)
    if _wards(view, unit):
        found += _warding(view, unit, post)
    return found


def _relief(view: Outlook, unit: Fighter, other: Fighter) -> Iterator[Option]:
    for name in other.kit.treatable:
        if other.side == unit.side or other.wounds < other.sheet.wounds:
            plan = works.plan_relief(view.b, view.t, unit, other, name, None)
            yield from offer(plan, 1.0 if other.side == unit.side else 2.0, "remove", unit, other.name, condition=name)


def _workable(view: Outlook, unit: Fighter) -> list[Placed]:
    """The gimmicks in reach that this unit has some way to be rid of, and some reason."""
    t, b = view.t, view.b
    key = ("workable", unit.sheet, unit.kit, unit.zone)
    if (found := t.memo.get(key)) is None:
        near = dict.fromkeys(
            each for z in t.reach("adjacent", unit.zone) for each in t.here[z] if each.zone != EVERYWHERE
        )
        found = t.memo[key] = [
            each
            for each in near
            if (each.durability or works.methods(b, unit, each.name, "removal")) and _grudge(view, unit, each)
        ]
    return found


def _grudge(view: Outlook, unit: Fighter, gimmick: Placed) -> float:
    t, entry = view.t, view.b.book.entries[gimmick.name]
    for _, goal in view.aims:
        wanted = goal.side == unit.side and entry.answers_to(goal.spec.clear)
        if wanted and t.number(goal.spec.zone or "") in gimmick.zones:
            return 4
    if gimmick in view.sources() and view.must_beat_all():
        return 4
    if gimmick.durability or gimmick.spotted or gimmick.side == SIDES[unit.side]:
        return 0
    if gimmick.follows or entry.spec.detect:
        return 0.7
    return 1.0 if gimmick.zone == unit.zone and hazards.tolls(t, unit)[1][unit.zone] > 0.3 else 0


def _clearing(view: Outlook, unit: Fighter, gimmick: Placed) -> Iterator[Option]:
    b, t, worth, where = view.b, view.t, _grudge(view, unit, gimmick), view.b.zone_name(gimmick.zone)
    plan = works.plan_clearing(b, t, unit, gimmick, None)
    if not isinstance(plan, str) and (plan.odds >= 0.3 or worth > 1):
        yield from offer(plan, worth, "remove", unit, where, gimmick=gimmick.name)
    if worth > 1:
        yield from offer(
            works.plan_breaking(b, t, unit, gimmick, None), worth / 3, "break", unit, where, gimmick=gimmick.name
        )


def _wards(view: Outlook, unit: Fighter) -> list[str]:
    """What it can raise in its own zone that stops a foe at the edge."""
    book = view.b.book
    if (names := book.memo.get(("wards", unit.sheet, unit.kit))) is None:
        gates = [entry for entry in book.on("zone") if any("approach" in line.effect.when for line in entry.lines)]
        names = book.memo["wards", unit.sheet, unit.kit] = [
            e.spec.name for e in gates if works.methods(view.b, unit, e.spec.name, "placement")
        ]
    return names


def _warding(view: Outlook, unit: Fighter, post: int) -> Iterator[Option]:
    b, t, z = view.b, view.t, unit.zone
    if any(each.keeper == unit.name for each in t.gimmicks):
        return
    for name in _wards(view, unit):
        if any(each.name == name for each in t.here[z]):
            continue
        rules = b.book.rules(name)
        near = [foe for n in t.near[z] for foe in view.foes.get(n, ()) if foe.sheet.fights]
        stops = any(rule.effect.stop and rule.who.admits(foe.kit.traits) for rule in rules for foe in near)
        quelled = {tag for rule in rules if rule.verb == "suppress" for tag in rule.subjects}
        cleans = any(rule.gives_way_to(quelled) for rule in t.rules[z])
        cleans |= any(source.toward == z for source in view.sources()) and name in works.seals(b, unit)
        if cleans or (stops and (post == z or unit.sheet.ranged)):
            action = Action("place", unit.name, b.zone_name(z), {"gimmick": name})
            yield from offer(
                works.plan_place(b, t, unit, action, None),
                2.5 if cleans else 0.6,
                "place",
                unit,
                action.target,
                gimmick=name,
            )


def _stances(view: Outlook, unit: Fighter) -> list[str]:
    """Those that it can take here and that add Domination, the best first."""
    b, t = view.b, view.t
    key = ("stances", unit.sheet, unit.kit, t.ground[unit.zone])
    if (names := b.book.memo.get(key)) is None:
        gains, traits, own = {}, unit.kit.base | {t.ground[unit.zone]}, unit.sheet.domination * unit.sheet.count
        for entry in b.book.on("stance"):
            rules = [rule for rule in b.book.rules(entry.spec.name) if rule.who.admits(traits)]
            gain = sum(rule.value for rule in rules if rule.verb == "domination")
            gain += sum(own * (rule.value - 1) for rule in rules if rule.verb == "multiply")
            if gain > 0 and works.methods(b, unit, entry.spec.name, "placement"):
                gains[entry.spec.name] = gain
        names = b.book.memo[key] = sorted(gains, key=lambda name: -gains[name])
    return names


def best_stance(view: Outlook, unit: Fighter, to_beat: float, *, holding: bool) -> Option | None:
    """For a unit that is staying put, while more Domination would still change something."""
    b, t, z, side = view.b, view.t, unit.zone, unit.side
    if t.places[z].core or z in t.outsides or (unit.borne and bearing.stance_of(b, unit)):
        return None
    hold = domination.hold_on(b, t, z)
    lead = hold.figures[side] - hold.figures[FOE[side]]
    if hold.blockade != NOBODY or lead >= domination.COMPLETE:
        return None
    # Control is what counts at the lull, and a blockade or a higher Breakthrough is what keeps a foe out.
    pressing = holding and (-4 < lead <= 0 or t.cap[z] or (z not in view.foes and view.threatened(z)))
    worth = 0.9 if pressing else 0.1
    for name in _stances(view, unit) if worth > to_beat else ():
        taken = any(name in each.kit.traits for each in b.at[z] if each.side == side)
        if not taken and not (unit.moved and b.book.entries[name].spec.roots):
            plan = works.plan_stance(b, t, unit, Action("stance", unit.name, name), None)
            if not isinstance(plan, str) and plan.energy <= view.energy:
                return Option(worth, plan.energy, "stance", unit, name)
    return None


def search(view: Outlook, unit: Fighter) -> Option | None:
    """With nobody to be found or reached, look here, a limited number of times a round."""
    plan = stealth.plan_search(view.b, view.t, unit, Action("search"), None)
    return next(offer(plan, 0.2, "search", unit, view.b.zone_name(unit.zone)), None) if view.energy > 5 else None
