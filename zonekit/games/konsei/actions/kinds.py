"""The kinds of action: how each is labelled, planned, run and offered."""

from collections.abc import Callable
from typing import Any, Generic, NamedTuple, TypeVar

from zonekit.games.konsei.actions import attack, escort, hiding, minor, move, place, remove, stance
from zonekit.games.konsei.actions.move import Stride
from zonekit.games.konsei.actions.plans import Offers, Plan, option, untargeted
from zonekit.games.konsei.state import Fighter, Position, Terrain, Why
from zonekit.play.actions import Action
from zonekit.play.kit.prose import spaced, titled

D = TypeVar("D")
Label = Callable[[Action], str]


class ActionKind(NamedTuple, Generic[D]):
    """`plan` gives the reason as text if it is refused."""

    label: Label
    plan: Callable[[Position, Terrain, Fighter, Action, Why], Plan[D] | str]
    run: Callable[[Position, Fighter, Plan[D], Why], None]
    offers: Callable[[Position, Terrain, Fighter], Offers] = untargeted
    keeps_momentum: bool = False  # the surprise and the charge of the unit's last move outlast it


def _at(verb: str) -> Label:
    return lambda action: f"{verb} {action.target}"


def _named(verb: str) -> Label:
    return lambda action: f"{verb} {titled(option(action, 'gimmick') or option(action, 'condition'))}: {action.target}"


def _search(action: Action) -> str:
    return spaced("Search", action.target)


def _use(action: Action) -> str:
    return f"{titled(option(action, 'technique'))} on {action.target or action.unit}"


def _stance(action: Action) -> str:
    return "Drop the stance" if action.target == "none" else titled(action.target)


def _move(label: str) -> ActionKind[Stride]:
    return ActionKind(_at(label), move.plan_named, move.run, move.offers, True)


KINDS: dict[str, ActionKind[Any]] = {
    "move": _move("Move to"),
    "force exit": _move("Forced exit to"),
    "charge": _move("Shield Wall Charge into"),
    "attack": ActionKind(_at("Attack"), attack.plan_named, attack.run, attack.offers),
    "use": ActionKind(_use, attack.plan_named, attack.run, attack.technique_offers),
    "free": ActionKind(_at("Free"), escort.plan_free, escort.run_free, escort.offers),
    "escort": ActionKind(_at("Escort"), escort.plan_escort, escort.run_escort, escort.offers),
    "leave": ActionKind(_at("Stop escorting"), escort.plan_leave, escort.run_leave, escort.offers, True),
    "stance": ActionKind(_stance, stance.plan, stance.run, stance.offers),
    "reserve": ActionKind(lambda _: "Reserve a defence", minor.plan_reserve, minor.run_reserve, keeps_momentum=True),
    "reload": ActionKind(lambda _: "Reload", minor.plan_reload, minor.run_reload),
    "rite": ActionKind(lambda _: "Keep the rite", minor.plan_rite, minor.run_rite),
    "hide": ActionKind(lambda _: "Hide", hiding.plan_hide, hiding.run_hide),
    "search": ActionKind(_search, hiding.plan_search, hiding.run_search, hiding.search_offers),
    "place": ActionKind(_named("Set"), place.plan, place.run, place.offers),
    "remove": ActionKind(_named("End"), remove.plan, remove.run, remove.offers),
    "break": ActionKind(_named("Break"), remove.plan_break, remove.run_break, remove.break_offers),
    "mount": ActionKind(lambda _: "Mount", minor.plan_mount, minor.run_mount),
    "dismount": ActionKind(lambda _: "Dismount", minor.plan_mount, minor.run_mount),
    "carry": ActionKind(_at("Carry off"), minor.plan_carry, minor.run_carry, minor.carry_offers),
}
