"""No entry is only a label, and no rule hangs on an entry's name."""

from functools import cache

import pytest

from tests.konsei.fields import LOW, ally, begin, design, foe, gang, give_breath, row, terms, winner
from zonekit.games.konsei.commands.field import on_the_map
from zonekit.games.konsei.design.catalog import installed
from zonekit.games.konsei.state.entries import builtin_entries
from zonekit.play.actions import Action, Refused

ENTRIES = builtin_entries()
STATED = installed().definitions["entries"]
NAMES = [name for name, entry in ENTRIES.items() if entry.spec.on != "role"]
YOMA = {"tags": ["yoma"]}
# What shows only in company: rain on a fire, and a type of Core beside another.
BESIDE = {"rain": ["fire"], "standard melee": ["boss lair"], "multiple": ["objective"]}


def crowd(entry, name, homebrew=()):
    """A mixed crowd around zone C, where `name` is put as `entry` would be; or on Aki."""
    on, put = ENTRIES[entry].spec.on, [*BESIDE.get(entry, ()), *filter(None, [name])]
    zones = {"A": {"role": "allied rear"}, "C": {"role": "front"}, "F": {}, "Out": {"role": "outside"}}
    aki = ally(zone="C", weapon="yari", wounds=9, wounds_left=7, skills={"exorcism": "novice"})
    if on in ("zone", "link"):
        zones["C"]["gimmicks"] = put
    elif on == "core":
        zones["C"] = {"role": "core", "type": put}
        zones["F"] = {"role": "core", "type": put}
    elif on == "outside":
        zones["Out"]["type"] = put
    elif name:
        aki |= {
            "stance": {"stance": name},
            "talent": {"talents": [name]},
            "unit": {"conditions": [f"{name} 2 rounds"]},
        }[on]
    if entry == "seal of shura":
        zones["C"] = {"role": "core"}
    if entry == "shield wall":
        aki |= {"rank": "veteran"}
    if entry == "mounted":
        zones["B"] = ["water"]
    units = [
        aki,
        ally("Gun", "C", weapon="teppo", rank="elite", wounds=9),
        ally(
            "Fist",
            "B",
            weapon="unarmed",
            wounds=9,
            wounds_left=8,
            skills={"infiltration": "trained", "lightness": "novice"},
        ),
        ally("Bow", "B", weapon="bow", wounds=9),
        foe("Oni", "C", rank="lord", wounds=20, wounds_left=10, **YOMA),
        foe("Chief", "D", wounds=9, **YOMA),
        foe("Ghost", "Out"),
        foe("Corpse", "C", wounds_left=0),
        gang(zone="D", commander="Ghost"),
    ]
    rite = {"rite": "exorcism 15", "zone": "C", "rounds": 9}
    links = ["A -- B", "B <=> C", "C -- D", "D -- E", "E -- F"]
    return design(*units, zones=zones, links=links, objectives=[rite], gimmicks=list(homebrew))


def figures_only(b):
    """How things stand, with no entry's name in it."""
    state = b.state
    units = [(u.name, u.zone, u.count, u.wounds, u.cohesion, u.out, u.loaded) for u in state.units]
    return units, list(state.holds), state.terrain.near, [p.core for p in state.terrain.places], winner(b)


def offers(b, *names):
    found = []
    for name in names:
        state = b.state.suppose(name)
        moves = [Action("move", name, zone) for zone in ("B", "C", "D", "Out")]
        attacks = [Action("attack", name, target) for target in ("Aki", "Oni")]
        quotes = map(state.quote, (*moves, *attacks, Action("hide", name), Action("rite", name)))
        found += [(q.allowed, q.energy, q.modifier, q.target, q.chance) for q in quotes]
    return found


def behaviour(encounter):
    """All that it does to quotes, to those who walk in, when it is set off, burnt or broken, and over lulls."""
    b = begin(encounter)
    bad_luck, seen = LOW * 40, [figures_only(b), offers(b, "Aki", "Gun", "Fist", "Bow", "Oni", "Chief")]
    ready = b.state.suppose("Oni")
    seen.append([ready.quote(each).target for each in ready.actions() if each.kind == "break"])
    placed = next(iter(on_the_map(b.state)), "nothing")
    trials = [
        [("put", {"unit": "Fist", "zone": "C", "spring": True}), "lull"],
        [("add gimmick", {"gimmick": "fire", "zone": "C"})],
        [("set", {"unit": "Aki", "wounds": 0}), "lull"],
        [("set", {"unit": "Gun", "loaded": False}), "lull", "lull", "lull"],
        [("put", {"unit": "Chief", "zone": "C"}), ("put", {"unit": "Fist", "zone": "F"}), "lull", "lull", "lull"],
        [("put", {"unit": "Fist", "zone": "Out"}), ("set", {"unit": "Ghost", "wounds": 0}), "lull"],
        [("put", {"unit": "Gun", "zone": "A"}), ("put", {"unit": "Chief", "zone": "C"}), "lull"],
        [("set off", {"gimmick": placed})],
        ["break"] * 3,
    ]
    for trial in trials:
        b.go(0)
        for step in trial:
            try:
                if step == "lull":
                    start = b.round
                    while b.round == start and not b.outcome:
                        b.do("pass", b.turn.unit) if b.turn else b.do("proceed", dice=bad_luck)
                elif step == "break" and b.turn:
                    b.do("set", "Oni", energy=50)
                    give_breath(b, "Oni")
                    for blow in [each for each in b.actions() if each.kind == "break"][:1]:
                        b.do(blow, dice=bad_luck)
                elif step != "break":
                    b.do(step[0], dice=bad_luck, **step[1])
            except Refused:
                continue
        seen.append((figures_only(b), offers(b, "Aki", "Fist", "Oni")))
    return seen


@cache
def behaviour_of(entry, name):
    return behaviour(crowd(entry, name))


# The standard Outside is by definition the role and nothing more.
@pytest.mark.parametrize("name", [name for name in NAMES if name != "standard outside"])
def test_it_has_an_effect_and_differs_from_what_it_is_like(name):
    assert behaviour_of(name, name) != behaviour_of(name, None)
    if like := ENTRIES[name].spec.like:
        assert behaviour_of(name, name) != behaviour_of(like, like)


def test_an_entry_that_is_only_a_label_would_be_caught():
    label = {"name": "banner", "description": "It flaps."}
    assert behaviour(crowd("forest", "banner", [label])) == behaviour_of("forest", None)


@pytest.mark.parametrize("name", [name for name, entry in ENTRIES.items() if entry.spec.on == "role"])
def test_a_role_has_an_effect(name):
    role = {"rear": "allied rear", "flank": "allied flank"}.get(name, name)
    units = ally(weapon="yari", **{"class": "shinobi"}), ally("Bow", weapon="bow"), foe(zone="B")
    blank = {"name": name, "on": "role"}
    probes = ("attack", "Aki", "Oni"), ("attack", "Bow", "Oni"), ("hide", "Aki"), ("move", "Aki", "B")
    battles = [row(*units, zones={"A": {"role": role}}, links=["A <=> B"], gimmicks=each) for each in ([], [blank])]
    real, blanked = ([terms(b, *probe) for probe in probes] for b in battles)
    assert real != blanked


@pytest.mark.sweep(15)
# The engine itself hands out these two, after a fumble and on mounting.
@pytest.mark.parametrize("name", [name for name in NAMES if name not in ("defenseless", "mounted")])
def test_a_renamed_copy_plays_the_same_battle(name):
    copy = {**STATED[name], "name": "zzz", "also": []}
    original, renamed = crowd(name, name), crowd(name, "zzz", [copy])
    assert behaviour(renamed) == behaviour_of(name, name)
    if copy.get("on") == "stance":  # or the tactics would take the original as well as its copy
        renamed = crowd(name, "zzz", [copy, {**STATED[name], "placement": []}])
    battles = [begin(each) for each in (original, renamed)]
    for b in battles:
        b.play_round()
        b.play_round()
    assert figures_only(battles[0]) == figures_only(battles[1])
