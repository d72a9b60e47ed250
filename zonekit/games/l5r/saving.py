"""A position as JSON, and back. docs/l5r-rules.md lists the keys."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import MISSING, fields
from typing import Any

from zonekit.games.l5r.ground import Ground, Path, Place
from zonekit.games.l5r.parts import Leader
from zonekit.games.l5r.position import Cohort, Host, Position
from zonekit.games.l5r.terms import Aim
from zonekit.play.actions import Outcome

_TURN = ("round", "phase", "first", "side", "active", "moved", "acted", "withdrew")
_ARMY = ("commander", "casualties", "panic", "known", "initiative", "doubled")
_COHORT = [each for each in fields(Cohort) if each.name not in ("leader", "name")]


def to_data(at: Position) -> dict[str, Any]:
    stated = _stated_leaders(at)
    leaders = []
    for cohort in at.cohorts.values():
        values = ((each, getattr(cohort, each.name)) for each in _COHORT)
        data = {each.name: value for each, value in values if each.default is MISSING or value != each.default}
        if stated.get(cohort.name) != cohort.leader:
            data["figures"] = cohort.leader.model_dump(mode="json", exclude_defaults=True, exclude={"template"})
        leaders.append({"name": cohort.name, **data})
    return {
        **{name: getattr(at, name) for name in _TURN},
        "zones": [_plain(place) for place in at.ground.places.values()],
        "links": [_plain(path) for path in at.ground.paths.values()],
        "leaders": leaders,
        "armies": {side: _army(host) for side, host in at.hosts.items()},
        "owners": dict(at.owners),
        "clashes": [list(pair) for pair in at.clashes],
        "blood": dict(at.blood),
        "outcome": at.outcome and at.outcome._asdict(),
    }


def _stated_leaders(at: Position) -> dict[str, Leader]:
    return {leader.name: leader for leader in (*at.encounter.units, *at.encounter.arrivals())}


def _plain(part: Place | Path) -> dict[str, Any]:
    values = {name: value for name, value in part._asdict().items() if value != part._field_defaults.get(name)}
    return {name: list(value) if isinstance(value, tuple) else value for name, value in values.items()}


def _tupled(data: Mapping[str, Any]) -> dict[str, Any]:
    return {name: tuple(value) if isinstance(value, list) else value for name, value in data.items()}


def _army(host: Host) -> dict[str, Any]:
    return {
        **{name: getattr(host, name) for name in _ARMY},
        "objective": host.aim and host.aim._asdict(),
        "momentum": [{**aim._asdict(), "points": points} for aim, points in host.momentum.items()],
        "fulfilled": [{**aim._asdict(), "round": round} for aim, round in host.fulfilled],
    }


def restore(at: Position, data: Mapping[str, Any]) -> None:
    """Turn an encounter's opening position into the saved one."""
    for name in _TURN:
        setattr(at, name, data[name])
    paths = (Path(**_tupled(link)) for link in data["links"])
    places = {zone["name"]: Place(**_tupled(zone)) for zone in data["zones"]}
    at.ground = Ground(places, {frozenset(path.zones): path for path in paths})
    stated = _stated_leaders(at)
    at.cohorts = {}
    for saved in data["leaders"]:
        leader = Leader.of(saved["figures"]) if "figures" in saved else stated[saved["name"]]
        at.cohorts[leader.name] = Cohort(leader, **{name: saved[name] for name in saved if name != "figures"})
    for side, host in at.hosts.items():
        saved = data["armies"][side]
        for name in _ARMY:
            setattr(host, name, saved[name])
        host.aim = Aim(**saved["objective"]) if saved["objective"] else None
        host.momentum = {Aim(each["kind"], each["target"]): each["points"] for each in saved["momentum"]}
        host.fulfilled = tuple((Aim(each["kind"], each["target"]), each["round"]) for each in saved["fulfilled"])
    at.owners, at.blood = dict(data["owners"]), dict(data["blood"])
    at.clashes = tuple((first, second) for first, second in data["clashes"])
    at.outcome = Outcome(**data["outcome"]) if data["outcome"] else None
