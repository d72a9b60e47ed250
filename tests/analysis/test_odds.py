import json

import pytest

import zonekit as zk
from tests.analysis.fights import BOTH, CASES, fighter, ford, konsei
from zonekit.cli import main


@pytest.mark.parametrize("fight", BOTH)
def test_the_table_has_every_unit_against_every_zone_and_foe(fight):
    encounter = fight()
    table = zk.odds(encounter)
    for unit in encounter.units:
        assert list(table.moves[unit.name]) == [zone.name for zone in encounter.zones]
        assert list(table.attacks[unit.name]) == [foe.name for foe in encounter.units if foe.side != unit.side]
        for foe, odds in table.attacks[unit.name].items():
            assert odds == zk.odds(encounter, unit.name, attack=foe)
            assert odds.reasons
    assert any(odds.allowed for row in table.moves.values() for odds in row.values())
    assert json.loads(json.dumps(table.to_data())).keys() == {"moves", "attacks"}


def test_the_function_and_the_command_agree(capsys):
    main(["odds", str(CASES / "bridge.yaml"), "Ko-oni", "--to", "Bridge", "--json"])
    odds = zk.odds(CASES / "bridge.yaml", "ko-oni", to="bridge")
    assert odds.to_data() == json.loads(capsys.readouterr().out)
    assert "28% (7/25). Target 15" in repr(odds)


def test_a_foe_out_of_reach_is_shown_as_it_would_be_at_close_quarters():
    units = [fighter("Aki", "allies", "A", attack=2), fighter("Ogre", "enemies", "C", defense=13)]
    table = zk.odds(konsei(units, "ABC", ["A -- B", "B -- C"]), "Aki")
    assert list(table.attacks) == ["Aki"]
    assert not table.attacks["Aki"]["Ogre"].allowed
    assert "(55%)" in str(table)  # 11 or more on 2d10
    assert "(55% · 5)" in str(table)  # two moves, the second a Breakthrough at 11


def test_odds_are_of_a_battle_as_it_stands():
    battle = zk.start(
        konsei([fighter("Aki", "allies", "A"), fighter("Ogre", "enemies", "B", energy=2)], "AB", ["A -- B"])
    )
    assert not zk.odds(battle, "Aki", attack="Ogre").allowed
    battle.do("move", "Aki", "B", dice=[10, 9])
    assert zk.odds(battle, "Aki", attack="Ogre").allowed


@pytest.mark.parametrize(
    ("question", "says"),
    [
        ({"unit": "Sora", "to": "Ford", "attack": "Taro"}, "not both"),
        ({"to": "Ford"}, "Say who"),
        ({"unit": "Sora", "attack": "Tarro"}, 'Did you mean "Taro"'),
    ],
)
def test_a_muddled_question_is_refused(question, says):
    with pytest.raises(zk.EncounterError, match=says):
        zk.odds(ford(), **question)


def test_wild_creatures_are_the_foes_of_both_sides():
    sides = {"Aki": "allies", "Oni": "enemies", "Bear": "wild", "Wolf": "wild"}
    units = [{"name": name, "rank": "elite", "side": side, "zone": "Yard"} for name, side in sides.items()]
    table = zk.odds({"zones": ["Yard"], "units": units})
    assert {name: set(row) for name, row in table.attacks.items()} == {
        name: {foe for foe in sides if sides[foe] != side} for name, side in sides.items()
    }
    assert "Wild creatures, to hit" in str(table)
