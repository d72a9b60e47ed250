"""The built-in tactics do what a GM would expect."""

import pytest

import zonekit as zk
from zonekit.games.konsei.game import KonseiEncounter as Encounter

ONI = {"name": "Oni", "rank": "elite", "courage": 3, "energy": 1, "side": "enemies", "zone": "Enemy Front"}
BRIDGE = {"name": "Bridge", "gimmicks": ["narrow path cap 3"]}


def hero(name, zone, **fields):
    return {"name": name, "rank": "lord", "courage": 2, "finesse": 1, "side": "allies", "zone": zone, **fields}


def field(*units, **fields):
    return Encounter.read({"layout": "standard", "units": list(units), **fields})


def deeds(encounter, unit, rounds=1, seed=1):
    """What a unit does, as (kind, target)."""
    battle = zk.start(encounter, seed=seed)
    for _ in range(rounds):
        battle.play_round()
    actions = [step.attempt.action for step in battle.steps]
    return [(action.kind, action.target) for action in actions if action.unit == unit and action.kind != "pass"]


def moves(*arguments, **options):
    return [target for kind, target in deeds(*arguments, **options) if kind == "move"]


def test_they_make_for_the_objective_rather_than_the_enemy():
    encounter = field(hero("Aki", "Allied Rear"), ONI | {"zone": "Enemy Rear"})
    assert moves(encounter, "Aki")[0] == "Allied Front"
    assert moves(encounter.with_objective(side="allies", hold="Allied Flank", rounds=3), "Aki") == ["Allied Flank"]


def test_an_archer_in_the_front_falls_back_to_shoot_from_the_rear():
    done = deeds(field(hero("Yumi", "Allied Front", weapon="bow"), ONI), "Yumi")
    assert done[:2] == [("move", "Allied Rear"), ("attack", "Oni")]


def test_they_shoot_at_a_blockade_before_charging_it():
    units = [hero("Aki", "Bank"), ONI | {"zone": "Bridge", "wounds": 30}]
    alone = Encounter.read({"zones": ["Bank", BRIDGE], "links": ["Bank -- Bridge"], "units": units})
    covered = alone.with_unit("Yumi", rank="lord", weapon="bow", side="allies", zone="Bank")
    assert moves(alone, "Aki")[0] == "Bridge"
    assert moves(covered, "Aki") == []
    assert ("attack", "Oni") in deeds(covered, "Yumi")


def test_the_dagger_goes_into_the_core_and_the_spear_does_not():
    party = hero("Kaze", "Allied Front", weapon="dagger"), hero("Aki", "Allied Front", weapon="yari")
    encounter = field(*party, ONI | {"wounds": 30}, objectives=[{"side": "allies", "hold": "Core", "rounds": 3}])
    assert "Core" in moves(encounter, "Kaze", rounds=2)
    assert moves(encounter, "Aki", rounds=2) == []


def test_nobody_stands_in_a_fire_at_the_lull():
    encounter = field(hero("Aki", "Allied Front"), ONI | {"wounds": 30}).with_gimmick("Allied Front", "fire")
    battle = zk.start(encounter, seed=1)
    battle.play_round()
    aki = next(token for token in battle.scene().units if token.name == "Aki")
    assert aki.zone != "Allied Front"
    assert not aki.hurt


def test_a_sly_unit_comes_by_the_flank_and_a_steady_one_head_on():
    encounter = field(hero("Kagero", "Allied Rear", weapon="ninjato", **{"class": "ronin"}), ONI)
    assert moves(encounter, "Kagero")[0] == "Allied Front"
    assert moves(encounter.with_unit("Kagero", tactics="sly"), "Kagero")[:2] == ["Allied Flank", "Core"]


def test_a_shinobi_goes_round_a_blockade_by_the_outside():
    guard = ONI | {"zone": "Bridge", "tactics": "guard", "wounds": 30}
    encounter = Encounter.read(
        {
            "zones": ["Bank", BRIDGE, "Camp", {"name": "Roofs", "role": "outside"}],
            "links": ["Bank -- Bridge", "Bridge -- Camp"],
            "units": [hero("Kagero", "Bank", tactics="sly", **{"class": "shinobi"}), hero("Aki", "Bank"), guard],
            "objectives": [{"side": "allies", "reach": "Camp", "units": "Kagero"}],
        }
    )
    assert moves(encounter, "Kagero", rounds=2) == ["Roofs", "Camp"]


def test_a_guard_waits_and_a_steady_unit_advances():
    encounter = field(hero("Aki", "Allied Rear", tactics="guard"), ONI | {"zone": "Enemy Rear", "energy": 10})
    assert moves(encounter, "Oni")[0] == "Enemy Front"
    assert moves(encounter.with_details(tactics={"enemies": "guard"}), "Oni") == []


def test_the_bold_swing_more_often_than_the_wary():
    def swings(style):
        encounter = field(hero("Aki", "Allied Front", tactics=style), ONI | {"wounds": 30})
        return deeds(encounter, "Aki").count(("attack", "Oni"))

    assert swings("bold") > swings("steady") > swings("wary")


def test_a_wary_unit_that_is_badly_hurt_goes_where_it_heals():
    kaze = hero("Kaze", "Allied Front", wounds_left=1, tactics="wary")
    encounter = field(kaze, ONI).with_gimmick("Allied Rear", "spiritual vein")
    assert moves(encounter, "Kaze") == ["Allied Rear"]


def test_they_use_a_technique_that_does_better_than_their_attack():
    cleave = {"name": "Cleave", "energy": 3, "wounds": 3}
    assert deeds(field(hero("Aki", "Allied Front", techniques=[cleave]), ONI), "Aki")[0] == ("use", "Oni")


def test_the_best_exorcist_keeps_the_rite():
    adept = hero("Enku", "Allied Rear", wisdom=2, skills={"exorcism": "master"})
    rite = {"side": "allies", "rite": "exorcism 15", "zone": "Allied Flank", "rounds": 3}
    encounter = field(hero("Aki", "Allied Rear"), adept, ONI | {"wounds": 30}, objectives=[rite])
    assert deeds(encounter, "Enku")[:2] == [("move", "Allied Flank"), ("rite", "")]
    assert ("rite", "") not in deeds(encounter, "Aki")
    assert moves(encounter, "Aki") == ["Allied Flank"], "nobody guards the ritualist"


SECRETS = {
    "a trap": lambda e: e.with_gimmick("Allied Front", "explosive seal"),
    "a hidden fire": lambda e: e.with_gimmick("Allied Front", "fire", hidden=True),
    "an ambush": lambda e: e.with_unit("Imp", rank="elite", energy=1, side="enemies", zone="Allied Front", hidden=True),
    "a hidden short cut": lambda e: e.with_link("Allied Rear", "Enemy Rear", hidden=True),
    "the enemies' objective": lambda e: e.with_objective(side="enemies", hold="Enemy Flank", rounds=2),
    "an enemy's figures": lambda e: e.with_unit("Oni", defense=30, wounds=30),
}


@pytest.mark.parametrize("secret", SECRETS)
@pytest.mark.parametrize("weapon", ["katana", "bow"])
def test_a_secret_changes_no_decision_of_the_party(secret, weapon):
    others = ONI | {"name": "Rival"}, ONI | {"name": "Far", "zone": "Enemy Flank"}
    plain = field(hero("Aki", "Allied Rear", weapon=weapon), ONI, *others)
    assert zk.start(SECRETS[secret](plain)).state.suggest() == zk.start(plain).state.suggest()


def test_but_a_danger_that_they_can_see_does():
    plain = field(hero("Aki", "Allied Rear"), ONI)
    seen = plain.with_gimmick("Allied Front", "explosive seal", hidden=False)
    assert zk.start(seen).state.suggest() != zk.start(plain).state.suggest()


def test_one_who_cannot_hold_two_zones_at_once_goes_for_the_enemy():
    both = {"side": "allies", "hold": ["Allied Rear", "Allied Flank"], "rounds": 2}
    assert moves(field(hero("Aki", "Allied Rear"), ONI, objectives=[both]), "Aki") == ["Allied Front"]
