"""A verb or an objective that is half added fails here, and so does a number of the book's that stands twice."""

import ast
import re
from pathlib import Path

import pytest

import zonekit.games.konsei as konsei
from tests.konsei.fields import ally, foe, gang, lull, row
from zonekit.games.konsei.design import effects, objectives
from zonekit.games.konsei.effects.to_field import FIELD_VERBS
from zonekit.games.konsei.effects.to_units import UNIT_VERBS
from zonekit.games.konsei.rules.objectives import OBJECTIVES
from zonekit.games.konsei.state.standing import STANDING
from zonekit.games.konsei.text.rule_text import change_words
from zonekit.play.kit.contract import whole
from zonekit.play.kit.words import in_full

# Each verb, with what else it needs to do something on the field below, and its text.
CHANGES = {
    "revive": ({"revive": True, "units": "Fallen"}, "Fallen rises again"),
    "becomes": ({"becomes": {"name": "Ogre"}, "units": "Oni"}, "Oni becomes Ogre"),
    "damage": ({"damage": 1, "units": "Oni"}, "Oni takes 1 Wound"),
    "destroy": ({"destroy": True, "units": "Gaki"}, "Gaki is destroyed"),
    "heal": ({"heal": 1, "units": "Aki"}, "Aki recovers 1 Wound"),
    "cure": ({"cure": "fear", "units": "Aki"}, "Aki is rid of Fear"),
    "condition": ({"condition": "fear", "units": "Oni"}, "Oni gains Fear"),
    "reload": ({"reload": True, "units": "Aki"}, "Aki reloads"),
    "resupply": ({"resupply": 1, "units": "Aki"}, "Aki regains 1 consumable"),
    "cohesion": ({"cohesion": -1, "units": "Gaki"}, "Gaki loses 1 Cohesion"),
    "push": ({"push": "away", "units": "Oni"}, "Oni is forced a zone away"),
    "add_zone": ({"add_zone": "F"}, "F joins the field"),
    "open_link": ({"open_link": "A -- E"}, "a way opens between A and E"),
    "remove_gimmick": ({"remove_gimmick": "forest", "zone": "B"}, "any Forest in B ends"),
    "burn": ({"burn": True, "zone": "D"}, "whatever can burn in D catches fire"),
    "trigger": ({"trigger": "rockfall trap", "zone": "C"}, "any Rockfall Trap in C is set off"),
    "add_gimmick": ({"add_gimmick": "water", "zone": "B"}, "Water appears in B"),
    "everywhere": ({"everywhere": "darkness"}, "Darkness covers the field"),
    "add_unit": ({"add_unit": foe("Late")}, "Late arrives in E"),
    "spawn": ({"spawn": "gaki", "zone": "C"}, "1 more Gaki appears in C"),
    "remove_unit": ({"remove_unit": "Gaki"}, "Gaki leaves the field"),
    "withdraw": ({"withdraw": "Gaki"}, "Gaki withdraws"),
    "tick": ({"tick": "Dawn", "by": 2}, "the clock “Dawn” advances by 2"),
    "roll": ({"roll": "ground", "zone": "B"}, "roll on Ground for B"),
    "cut_link": ({"cut_link": "A -- B"}, "the way between A and B is blocked"),
    "cut_way": ({"cut_way": True, "zone": "B"}, "the way on is blocked"),
    "merge": ({"merge": ["B", "C"]}, "C becomes part of B"),
    "make_core": ({"make_core": "C"}, "C becomes a Core"),
    "delete_zone": ({"delete_zone": "C"}, "C is destroyed"),
    "reveal": ({"reveal": "Crypt"}, "the players discover Crypt"),
    "winner": ({"winner": "allies"}, "the fight ends, won by the allies"),
}
# The fields of a change that are no verb: they say where, to whom, how surely and for how long.
QUALIFIERS = {"only", "except_", "zone", "units", "reach", "chance", "save", "rounds", "count", "anywhere"}
QUALIFIERS |= {"side", "by"}


def test_each_field_has_its_record_and_each_record_its_field():
    assert list(UNIT_VERBS) == list(effects.ToUnits.model_fields)
    assert list(FIELD_VERBS) == [*effects.ToField.model_fields, "tick", "roll"]
    assert list(STANDING) == list(effects.Standing.model_fields)
    assert set(effects.Change.model_fields) == {*CHANGES, *QUALIFIERS} == {*UNIT_VERBS, *FIELD_VERBS, *QUALIFIERS}
    assert set(OBJECTIVES) == set(objectives.KINDS) <= set(objectives.Objective.model_fields)


def after_the_event(event):
    hurt = ally(weapon="teppo", wounds_left=1, conditions=["fear rounds 9"], items=["healing salve"])
    zones = {"B": ["forest"], "C": ["rockfall trap"], "D": ["spiderweb"], "Crypt": {"hidden": True}}
    more = {"clocks": ["Dawn"], "tables": [{"name": "ground", "entries": ["water", "darkness"]}]}
    b = row(hurt, foe(), gang(), ally("Fallen", wounds_left=0), zones=zones, events=[{"round": 2, **event}], **more)
    b.do("use", "Aki", "Aki", technique="healing salve")
    b.do("set", "Aki", loaded="no")
    lull(b, roll=[1] if "roll" in event else [])
    return b


@pytest.mark.parametrize("verb", CHANGES)
def test_a_verb_does_something_and_says_so(verb):
    stated, text = CHANGES[verb]
    with_it, without = after_the_event(stated), after_the_event({"description": "Nothing."})
    assert in_full(change_words(with_it.encounter.events[0].do[0])) == text
    assert whole(with_it.state) != whole(without.state)


def test_no_line_of_the_rules_spells_out_a_number():
    """Dice, and the 0 and 1 of plain English, aside: a figure in a line comes from `numbers` or a house rule."""
    found = []
    for folder in ("state", "rules", "effects", "actions", "text"):
        for file in (Path(konsei.__file__).parent / folder).glob("*.py"):
            tree = ast.parse(file.read_text(encoding="utf-8"))
            docstrings = {id(node.value) for node in ast.walk(tree) if isinstance(node, ast.Expr)}
            texts = (node for node in ast.walk(tree) if isinstance(node, ast.Constant) and id(node) not in docstrings)
            for text in (node.value for node in texts if isinstance(node.value, str)):
                if re.search(r"[+−]\d|[2-9]|\d\d", re.sub(r"\d?d10+", "", text)):
                    found.append((file.name, text))
    assert found == []
