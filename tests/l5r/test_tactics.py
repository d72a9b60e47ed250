import pytest

from tests.l5r.fields import aim, allies, ally, begun, foe, opening


@pytest.mark.parametrize(
    ("units", "more", "action"),
    [
        pytest.param([ally(), foe()], {}, "attack Ren", id="fights"),
        pytest.param([ally(), foe(zone="B")], {}, "move B", id="closes"),
        pytest.param([ally(), foe(zone="E")], {}, "move B", id="advances"),
        pytest.param([ally(style="hold"), foe(zone="B")], {}, "reinforce", id="holds"),
        pytest.param([ally(cohort="archers"), foe(zone="B")], {"zones": {"A": "hill"}}, "attack Ren", id="shoots"),
        pytest.param([ally(cohort="archers"), foe(zone="C")], {"zones": {"A": "hill"}}, "reinforce", id="keeps a hill"),
        pytest.param([ally(), foe()], {"allies": {"panic": 40}}, "rally Aya", id="rallies near collapse"),
        pytest.param(
            [ally(), foe(), foe("Ume")], {"aims": [aim("cut off the head", unit="Ume")]}, "attack Ume", id="has an aim"
        ),
        pytest.param(
            [ally(fortified=True), foe()],
            {"zones": {"A": {"fortification": "castle"}}},
            "challenge Ren",
            id="fights without giving up a castle",
        ),
    ],
)
def test_tactics(units, more, action):
    assert str(begun(*units, **more).state.suggest()) == f"Aya: {action}"


def test_a_distant_cohort_marches_after_its_move():
    battle = begun(ally(), foe(zone="E"))
    battle.step()
    assert str(battle.state.suggest()) == "Aya: march D"


def test_a_commander_picks_what_is_within_reach():
    for zone, kind in (("A", "cut off the head"), ("E", "grind them down")):
        battle = opening(ally(), ally("Bun"), foe(zone=zone, glory=40), foe("Ume", focus=9))
        battle.step()
        assert allies(battle).aim.kind == kind
