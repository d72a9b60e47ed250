"""No change to a party or homebrew file locks a GM out of a fight that names it."""

import warnings
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

import zonekit as zk
from zonekit.builders.loading import MisfitWarning
from zonekit.builders.party_files import write_party
from zonekit.model import repairs

pytestmark = [pytest.mark.usefixtures("folder"), pytest.mark.filterwarnings("ignore::UserWarning")]

KONSEI = {
    "party.yaml": """\
party:
  - {name: Aki, template: samurai}
  - {name: Bo, template: shinobi, talents: [snow step]}
""",
    "brew.yaml": """\
gimmicks:
  - {name: thin ice, settings: {target: 11}, effects: [{when: enter, save: finesse $target, damage: 1}]}
  - {name: fire ring, settings: {heat: 1}, effects: [{when: lull, damage: $heat}]}
  - {name: snow step, on: talent, effects: [{cost: -1, of: enter}]}
templates:
  - {name: snow woman, rank: elite, wounds: 3}
  - {name: imp, rank: minion}
""",
    "fight.yaml": """\
format: 1
party: party.yaml
include: brew.yaml
zones:
  - {name: Shore, role: allied rear}
  - {name: Lake, gimmicks: [forest, thin ice, target 13]}
  - {name: Isle, gimmicks: "fire ring heat 2, darkness"}
links: [Shore -- Lake, Lake -- Isle]
units:
  - {name: Aki, zone: Lake}
  - {name: Spears, template: spears, side: allies, zone: Shore, commander: Aki}
  - {name: Oyuki, template: snow woman, side: enemies, zone: Isle}
  - {name: Imps, template: imp, side: enemies, zone: Isle, commander: Oyuki}
  - {name: Oni, rank: elite, side: enemies, zone: Isle}
objectives:
  - {side: enemies, defeat: Aki}
  - {side: allies, reach: Isle, units: [Aki, Bo]}
  - {side: allies, defeat: [Oyuki, Oni]}
events:
  - {round: 2, spawn: imp, zone: Isle}
  - {when_defeat: Aki, add_gimmick: thin ice, zone: Shore}
  - {round: 3, add_gimmick: fire, zone: Lake}
forces: {elite: [snow woman, tengu], minion: imp}
""",
}
L5R = {
    "party.yaml": """\
game: l5r
party:
  - {name: Aki, template: veteran, cohort: infantry}
  - {name: Bo, template: warlock}
army: {name: Crane, strength: 61, discipline: 33, commander: Aki, casualties: 7}
""",
    "brew.yaml": "templates:\n  - {name: warlock, ring: 4, cohort: mystics}\n",
    "fight.yaml": """\
format: 1
game: l5r
party: party.yaml
include: brew.yaml
zones: [{name: Shore, feature: field}, {name: Lake, feature: town, fortification: outpost}, Isle]
links: [Shore -- Lake, Lake -- Isle]
armies: [{side: allies, style: hold}]
units:
  - {name: Aki, zone: Lake, fortified: yes}
  - {name: Oni, template: captain, side: enemies, zone: Isle}
  - {name: Oyuki, template: warlock, side: enemies, zone: Isle}
objectives:
  - {side: enemies, pursue: cut off the head, unit: Aki}
  - {side: allies, pursue: grind them down}
""",
}


def laid_out(files, name="", old="", new=""):
    for each, text in files.items():
        assert each != name or old in text
        Path(each).write_text(text.replace(old, new) if each == name else text, encoding="utf-8")
    return zk.load("fight.yaml")


def names(design):
    return [unit.name for unit in design.units]


def test_a_renamed_member_leaves_a_fight_that_opens_warns_and_loses_nothing():
    whole = laid_out(KONSEI)
    with pytest.warns(MisfitWarning, match="line 10: Aki is not in party.yaml"):
        design = laid_out(KONSEI, "party.yaml", "Aki", "Rin")
    assert names(design) == ["Rin", "Bo", "Spears", "Oyuki", "Imps", "Oni"]
    assert design.unit("Spears").commander is None
    assert [(each.units, each.defeat) for each in design.objectives] == [(("Bo",), ()), ((), ("Oyuki", "Oni"))]
    assert [event.round for event in design.events] == [2, 3]
    found = zk.check("fight.yaml")
    assert not found.errors
    assert [each.line for each in found.warnings if "Aki" in each.message] == [10, 11, 16, 17, 21]
    zk.save(design, "fight.yaml")
    assert Path("fight.yaml").read_text(encoding="utf-8") == KONSEI["fight.yaml"]
    Path("party.yaml").write_text(KONSEI["party.yaml"], encoding="utf-8")
    assert zk.load("fight.yaml") == whole


@pytest.mark.parametrize(
    ("files", "old", "new"),
    [
        (KONSEI, "Aki", "Rin"),
        (KONSEI, "snow woman", "hag"),
        (KONSEI, "thin ice", "slush"),
        (L5R, "Aki", "Rin"),
        (L5R, "warlock", "hag"),
    ],
)
def test_the_repair_gives_the_fight_that_had_the_new_name_all_along(files, old, new):
    wanted = laid_out({name: text.replace(old, new) for name, text in files.items()})
    laid_out({name: text if name == "fight.yaml" else text.replace(old, new) for name, text in files.items()})
    design = zk.load("fight.yaml")
    unknown = design.origin.misfits[0].finding.unknown
    assert new in repairs.successors(design, unknown)
    assert repairs.renamed(design, unknown, new) == wanted


@pytest.mark.parametrize(
    ("amendment", "errors"),
    [("side: allies, zone: Lake", 0), ("side: enemies, zone: Lake", 1), ("side: enemies, rank: elite", 1)],
)
def test_a_member_whose_side_the_fight_states_can_leave_too(amendment, errors):
    fight = f"zones: [Shore, Lake]\nparty: party.yaml\nunits: [{{name: Aki, {amendment}}}]"
    files = {"fight.yaml": fight, "party.yaml": "party: [{name: Aki, rank: lord, zone: Shore}]"}
    assert names(laid_out(files)) == ["Aki"]
    assert names(laid_out(files, "party.yaml", "Aki", "Rin")) == ["Rin"]
    assert len(zk.check("fight.yaml").errors) == errors


def test_a_lost_gimmick_takes_its_settings_along_and_no_other():
    design = laid_out(KONSEI, "brew.yaml", "name: thin ice", "name: slush")
    assert [(each.name, each.settings) for each in design.zone("Lake").gimmicks] == [("forest", {})]
    design = laid_out(KONSEI, "brew.yaml", "name: fire ring", "name: embers")
    assert [each.name for each in design.zone("Isle").gimmicks] == ["darkness"]
    assert len(design.with_gimmick("Isle", "pit").zone("Isle").gimmicks) == 2


def test_edits_go_on_by_what_is_shown_and_stay_strict():
    design = laid_out(KONSEI, "party.yaml", "Aki", "Rin")
    changed = design.with_objective(1, by_round=5).without_event(1)
    assert [each.by_round for each in changed.objectives] == [None, 5]
    assert [event.get("round") for event in changed.stated("events")] == ["2", None]
    for slip in (lambda: design.with_unit("Oni", template="onj"), lambda: design.with_objective(defeat="Nobody")):
        with pytest.raises(zk.EncounterError):
            slip()
    with pytest.raises(zk.EncounterError, match="Repair it before"):
        zk.save(design, "elsewhere/fight.yaml")
    assert "Aki" not in str(repairs.without_misfits(design).origin.stated.data)


@pytest.mark.parametrize("files", [KONSEI, L5R], ids=["konsei", "l5r"])
@pytest.mark.parametrize("file", ["party.yaml", "brew.yaml"])
@pytest.mark.parametrize("content", [None, "", "party: [{name: Aki", "format: 9", "zones: [A]", "[3]"])
def test_a_file_that_is_gone_or_broken_is_an_error_and_the_fight_still_opens(files, file, content):
    laid_out(files)
    Path(file).unlink() if content is None else Path(file).write_text(content, encoding="utf-8")
    design = zk.load("fight.yaml")
    assert "Oni" in names(design)
    assert any(file in str(error) for error in zk.check("fight.yaml").errors)
    zk.save(design.with_details(title="Dusk"), "fight.yaml")
    Path(file).write_text(files[file], encoding="utf-8")
    assert zk.load("fight.yaml") == laid_out(files).with_details(title="Dusk")


def test_a_party_of_the_other_game_is_the_one_thing_said():
    laid_out(KONSEI)
    Path("party.yaml").write_text(L5R["party.yaml"], encoding="utf-8")
    (error,) = zk.check("fight.yaml").errors
    assert "This file is for Legend of the Five Rings" in error.message


@pytest.mark.parametrize(
    ("old", "new"), [("zone: Isle}\nobj", "zone: Ilse}\nobj"), ("Shore -- Lake", "Shore - - Lake")]
)
def test_the_fights_own_slip_still_stops_it(old, new):
    with pytest.raises(zk.EncounterError, match=r"fight\.yaml, line"):
        laid_out(KONSEI, "fight.yaml", old, new)


def test_a_name_that_is_nearly_one_of_the_fights_own_is_still_an_error():
    laid_out(KONSEI, "fight.yaml", "template: spears", "template: speears")
    assert 'Did you mean "spears"' in zk.check("fight.yaml").errors[0].message


def test_a_new_member_with_an_enemys_name_is_not_swallowed_in_silence():
    laid_out(KONSEI, "party.yaml", "Bo", "Oni")
    assert any("has this name too" in each.message for each in zk.check("fight.yaml"))


WORDS = [
    "",
    "Oni",
    "Imps",
    "minion",
    "mob",
    "enemies",
    "link",
    "x, count: 2",
    "x, zone: Moon",
    "x, fortified: yes",
    "[",
]


@pytest.mark.slow
@settings(derandomize=True, max_examples=120, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.sampled_from([KONSEI, L5R]), st.data())
def test_whatever_is_done_to_the_other_files_the_fight_opens_and_plays(files, data):
    changed = dict(files)
    for _ in range(data.draw(st.integers(1, 3))):
        name = data.draw(st.sampled_from(["party.yaml", "brew.yaml"]))
        words = sorted({word.strip("{}[],:") for word in changed[name].split()} - {"", "-"})
        changed[name] = changed[name].replace(data.draw(st.sampled_from(words)), data.draw(st.sampled_from(WORDS)), 1)
    design = laid_out(changed)
    assert [zone.name for zone in design.zones] == ["Shore", "Lake", "Isle"]
    zk.check(design)
    zk.start(design, seed=1).play_round()
    zk.save(design, "fight.yaml")
    assert Path("fight.yaml").read_text(encoding="utf-8") == files["fight.yaml"]


def test_the_partys_army_goes_from_fight_to_fight_with_its_losses():
    battle = zk.start(laid_out(L5R), seed=1)
    army = battle.encounter.army("allies")
    assert (army.name, army.strength, army.casualties, army.style) == ("Crane", 61, 7, "hold")
    battle.do("tracks", side="allies", casualties=20, panic=9)
    battle.do("condition", unit="Aki", becomes="dead")
    panic = battle.state.armies["allies"].panic
    assert f"Bo, and their army with 20 casualties and {panic} panic" in write_party(
        battle, Path("party.yaml").absolute()
    )
    for design in (zk.load("fight.yaml"), zk.recipe("river-crossing", party="party.yaml", seed=1)):
        army = design.army("allies")
        assert (army.name, army.strength, army.discipline, army.casualties, army.panic) == ("Crane", 61, 33, 20, panic)
        assert [leader.name for leader in design.leaders("allies")] == ["Bo"]


def test_a_fight_that_takes_its_own_copy_of_the_party_takes_the_army_too():
    design = laid_out(L5R)
    renamed = design.with_unit("Aki", name="Rin")
    assert renamed.army("allies") == design.army("allies").model_copy(update={"commander": "Rin"})
    moved = zk.save(design, "elsewhere/fight.yaml")
    Path("party.yaml").unlink()
    with warnings.catch_warnings(action="error"):
        assert zk.load(moved).army("allies") == design.army("allies")


def test_a_saved_party_has_those_who_joined_in_play_and_needs_no_homebrew_template():
    battle = zk.start(laid_out(KONSEI, "party.yaml", "shinobi, talents: [snow step]", "snow woman"), seed=1)
    battle.do("add unit", template="ronin", name="Kaze", side="allies", zone="Shore")
    battle.do("set", unit="Kaze", wounds=2)
    write_party(battle, Path("next.yaml").absolute())
    following = zk.recipe("standard", party="next.yaml", seed=1)
    assert (following.unit("Kaze").wounds_left, following.unit("Bo").wounds) == (2, 3)


@pytest.mark.parametrize("party", [lambda: zk.start("standard"), lambda: zk.recipe("standard"), lambda: 4])
def test_what_is_no_party_is_refused_in_words(party):
    with pytest.raises(zk.EncounterError, match="A party is a file"):
        zk.recipe("standard").with_party(party())
