"""The kinds of action: how each is labelled, planned, run and offered."""

from __future__ import annotations

from zonekit.games.konsei.rules import (
    attacks,
    blows,
    movement,
    stealth,
    tasks,
    travel,
    works,
)
from zonekit.games.konsei.rules.plans import Kind, option, untargeted
from zonekit.games.konsei.rules.position import Fighter, Position
from zonekit.games.konsei.rules.terrain import Terrain
from zonekit.games.konsei.words import titled
from zonekit.play.actions import Action


def _moves(b: Position, t: Terrain, unit: Fighter) -> list[tuple[str, None]]:
    return [(b.zone_name(z), None) for z in movement.destinations(t, unit.zone)]


def _targets(b: Position, t: Terrain, unit: Fighter) -> list[tuple[str, None]]:
    return [(each.name, None) for each in attacks.offers(b, t, unit, unit.sheet.strike)]


def _uses(b: Position, t: Terrain, unit: Fighter) -> list[tuple[str, dict[str, str]]]:
    return [(each.name, {"technique": s.name}) for s in unit.sheet.techniques for each in attacks.offers(b, t, unit, s)]


def _nearby(b: Position, t: Terrain, unit: Fighter) -> list[tuple[str, None]]:
    return [(b.zone_name(z), None) for z in t.reach("adjacent", unit.zone)]


def _fallen(b: Position, t: Terrain, unit: Fighter) -> list[tuple[str, None]]:
    return [(each.name, None) for each in tasks.fallen_near(b, unit)]


def _subject(action: Action) -> str:
    return titled(option(action, "gimmick") or option(action, "condition"))


KINDS = {
    "move": Kind(lambda a: f"Move to {a.target}", movement.plan_named, travel.run, _moves),
    "force exit": Kind(lambda a: f"Forced exit to {a.target}", movement.plan_named, travel.run, _moves),
    "charge": Kind(lambda a: f"Shield Wall Charge into {a.target}", movement.plan_named, travel.run, _moves),
    "attack": Kind(lambda a: f"Attack {a.target}", attacks.plan_named, blows.run, _targets),
    "use": Kind(
        lambda a: f"{titled(option(a, 'technique'))} on {a.target or a.unit}", attacks.plan_named, blows.run, _uses
    ),
    "stance": Kind(
        lambda a: "Drop the stance" if a.target == "none" else titled(a.target),
        works.plan_stance,
        works.run_stance,
        works.stance_offers,
    ),
    "reserve": Kind(lambda a: "Reserve a defence", tasks.plan_reserve, tasks.run_reserve, untargeted),
    "reload": Kind(lambda a: "Reload", tasks.plan_reload, tasks.run_reload, untargeted),
    "rite": Kind(lambda a: "Keep the rite", tasks.plan_rite, tasks.run_rite, untargeted),
    "hide": Kind(lambda a: "Hide", stealth.plan_hide, stealth.run_hide, untargeted),
    "search": Kind(lambda a: f"Search {a.target}".strip(), stealth.plan_search, stealth.run_search, _nearby),
    "place": Kind(lambda a: f"Set {_subject(a)}: {a.target}", works.plan_place, works.run_place, works.place_offers),
    "remove": Kind(
        lambda a: f"End {_subject(a)}: {a.target}", works.plan_remove, works.run_remove, works.remove_offers
    ),
    "break": Kind(lambda a: f"Break {_subject(a)}: {a.target}", works.plan_break, works.run_break, works.break_offers),
    "mount": Kind(lambda a: "Mount", tasks.plan_mount, tasks.run_mount, untargeted),
    "dismount": Kind(lambda a: "Dismount", tasks.plan_mount, tasks.run_mount, untargeted),
    "carry": Kind(lambda a: f"Carry off {a.target}", tasks.plan_carry, tasks.run_carry, _fallen),
}
