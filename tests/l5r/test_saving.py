"""`saves/first-release.json` was written by the first release, in the middle of a turn. It is never regenerated."""

from pathlib import Path

import pytest

import zonekit as zk
from tests.l5r.fields import allies, cohort, enemies
from zonekit.games.l5r.terms import CUT_OFF, DRAW_IN, Objective


@pytest.fixture
def battle():
    return zk.load(Path(__file__).parent / "saves" / "first-release.json")


def test_an_old_save_has_its_turn_leaders_and_armies(battle):
    state, added = battle.state, cohort(battle, "Cho")
    assert (state.round, state.phase, state.active, state.acted, state.moved) == (2, "turns", "Aya", True, False)
    assert (state.clashes, state.owners, state.blood) == ((("Ren", "Bun"),), {"D": "enemies"}, {"B": 4})
    assert (added.leader.ring, added.zone, added.helped, added.tn_shift, added.extra_successes) == (
        4,
        "Raft",
        True,
        1,
        2,
    )
    assert cohort(battle).guard == 1 and cohort(battle, "Bun").done
    assert cohort(battle, "Rin").fortified and cohort(battle, "Shade").hidden
    army, cut_off = allies(battle), Objective(CUT_OFF, "Ren")
    assert (army.objective, army.momentum, army.fulfilled) == (cut_off, {cut_off: 3}, ((Objective(DRAW_IN), 1),))
    assert (army.casualties, army.doubled, army.initiative, army.known) == (4, 2, 6, True)
    assert (enemies(battle).commander, enemies(battle).panic, enemies(battle).known) == ("Ren", 7, False)


def test_an_old_save_has_its_map_and_who_knows_it(battle):
    board, camp, seen = battle.state.board, battle.scene().zones[0], battle.scene("players")
    assert {card.name: card.wave for card in seen.zones} == {"A": 0, "B": 0, "C": 1, "D": 0, "Raft": 3}
    assert {way.zones: way.wave for way in seen.links if "D" in way.zones} == {("C", "D"): 1, ("B", "D"): 2}
    assert board.known_zones("enemies") == ["B", "C", "D", "E", "Raft"] and board.named["Raft"].added == 1
    assert (camp.description, camp.gm_notes, camp.position) == ("Tents.", "A spy.", (0, 1))
    assert board.path("D", "E").kind == "blocked"


def test_an_old_saves_events_have_happened_up_to_its_round(battle):
    assert [progress.fired for progress in battle.state.events] == [1, 0]
    battle.play_out()
    assert [progress.fired for progress in battle.state.events] == [1, 1] and cohort(battle, "Kiku")


def test_two_beaten_armies_still_draw_in_an_old_save(battle):
    assert battle.state.house.both_break == "draw"
