from pathlib import Path

import pytest

import zonekit as zk

CASES = Path(__file__).parents[1] / "cases"


@pytest.fixture
def bridge():
    return zk.load(CASES / "bridge.yaml")


@pytest.fixture
def field():
    return zk.load(CASES / "field.yaml")


def names(parts):
    return [part.name for part in parts]


def pairs(encounter):
    return {frozenset(link.zones): link.kind for link in encounter.links}


def test_an_edit_returns_a_new_encounter_and_validates_it(bridge):
    assert bridge.with_zone("bridge", hidden=True).zone("Bridge").hidden
    assert bridge == zk.load(CASES / "bridge.yaml")
    with pytest.raises(zk.EncounterError, match='Did you mean "Bridge"'):
        bridge.with_unit("Spears", zone="Brigde")


def test_none_removes_a_field(bridge):
    assert bridge.with_zone("East Bank", gm_notes=None).zone("East Bank").gm_notes == ""
    assert bridge.with_details(title=None).title == "Untitled encounter"


def test_renaming_a_zone_follows_every_reference(bridge):
    before = bridge.with_event(round=2, cut_link="Bridge -- East Bank").with_link(
        "West Bank", "Bridge", toward="bridge"
    )
    after = before.with_zone("Bridge", name="Old x Span")
    assert names(after.zones) == ["West Bank", "Old x Span", "East Bank"]
    assert after.unit("Genzaburo").zone == after.links[0].toward == after.objectives[0].hold[0] == "Old x Span"
    assert after.events[0].do[0].cut_link.zones == ("Old x Span", "East Bank")
    assert after.with_zone("Old x Span", name="Bridge") == before


def test_renaming_needs_a_zone_and_a_free_name(bridge):
    with pytest.raises(zk.EncounterError, match="no zone called"):
        bridge.with_zone("Nowhere", name="Somewhere")
    with pytest.raises(zk.EncounterError, match="Two zones"):
        bridge.with_zone("Bridge", name="east bank")


def test_a_zone_takes_its_links_along_but_not_its_units(bridge):
    assert bridge.with_zone("Mill").with_link("Mill ^ Bridge").without_zone("mill") == bridge
    with pytest.raises(zk.EncounterError, match=r'Ko-oni.*still names "East Bank"'):
        bridge.without_zone("East Bank")


def test_a_layout_stays_a_layout_while_amendments_can_say_it(field):
    edited = field.with_zone("Enemy Rear", name="Keep").with_zone("Core", name="Pit").with_zone("Keep", hidden=True)
    edited = edited.with_zone("Ridge", role="enemy flank").with_link("Allied Front", "Enemy Front", hidden=True)
    assert edited.layout == "standard"
    assert set(names(edited.zones)) == set(names(field.zones)) - {"Enemy Rear", "Core"} | {"Keep", "Pit", "Ridge"}
    assert edited.unit("Wisps").zone == "Keep"
    assert (len(edited.links), edited.link("Allied Front", "Enemy Front").kind) == (11, "engagement")


def test_a_layouts_zones_and_links_can_be_removed(field):
    assert pairs(field.without_zone("Core")) == {
        ends: kind for ends, kind in pairs(field).items() if "Core" not in ends
    }
    cut = field.with_link("Allied Front x Core").without_link("Core", "Allied Front")
    assert pairs(field).keys() - pairs(cut).keys() == {frozenset({"Core", "Allied Front"})}
    assert cut.zones == field.zones


def test_a_renamed_layout_zone_can_change_its_role(field):
    edited = field.with_zone("Enemy Flank", name="Ridge").with_zone("Ridge", role="front")
    assert (len(edited.zones), edited.zone("Ridge").role, len(edited.links)) == (8, "front", 11)
    assert field.with_zone("Enemy Flank", role=None).zone("Enemy Flank").role is None


def test_a_link_is_added_or_amended_in_either_form(bridge):
    assert bridge.with_link("East Bank ^ West Bank") == bridge.with_link("East Bank", "West Bank", kind="passage")
    amended = bridge.with_link("East Bank <=> Bridge").with_link("Bridge", "East Bank", hidden=True)
    assert [(link.kind, link.hidden) for link in amended.links] == [("path", False), ("engagement", True)]
    with pytest.raises(zk.EncounterError, match="not linked"):
        bridge.without_link("West Bank -- East Bank")


def test_a_gimmick_replaces_its_namesake_with_its_bare_settings(bridge):
    stated = bridge.with_zone("Bridge", gimmicks=["narrow path", "cap 3", "Fire Zone"])
    narrower = stated.with_gimmick("Bridge", "Narrow Path", cap=2, hidden=True).zone("Bridge").gimmicks
    assert [(each.name, each.settings, each.hidden) for each in narrower] == [
        ("narrow path", {"cap": 2}, True),
        ("fire", {}, None),
    ]
    assert names(stated.without_gimmick("Bridge", "narrow path").zone("Bridge").gimmicks) == ["fire"]
    with pytest.raises(zk.EncounterError, match='no gimmick "forest"'):
        stated.without_gimmick("Bridge", "forest")


def test_a_gimmick_on_a_link_leaves_its_kind_alone(field):
    walled = field.with_gimmick("Allied Front -- Enemy Front", "barricade")
    link = walled.link("Allied Front", "Enemy Front")
    assert (link.kind, names(link.gimmicks)) == ("engagement", ["barricade"])
    assert not walled.without_gimmick(link.zones, "barricade").link(*link.zones).gimmicks


def test_renaming_and_removing_a_commander(bridge):
    renamed = bridge.with_unit("genzaburo", name="Gen", class_="ronin")
    assert (renamed.unit("Spears").commander, renamed.unit("Gen").class_) == ("Gen", "ronin")
    assert renamed.without_unit("Gen").unit("Spears").commander is None


@pytest.fixture
def copies(field):
    return field.with_unit("Oni", count=3).with_objective(side="allies", defeat="Oni")


def test_a_numbered_copy_is_edited_alone(copies):
    edited = copies.with_unit("Oni 2", zone="Core", name="Boss")
    assert [(unit.name, unit.zone) for unit in edited.units[3:6]] == [
        ("Oni 1", "Enemy Front"),
        ("Boss", "Core"),
        ("Oni 3", "Enemy Front"),
    ]
    assert (edited.objectives[0].defeat, edited.unit("Gaki").commander) == (("Oni 1", "Boss", "Oni 3"), "Oni 1")


def test_a_numbered_copy_is_removed_alone(copies):
    fewer = copies.without_unit("Oni 1")
    assert (fewer.objectives[0].defeat, fewer.unit("Gaki").commander) == (("Oni 2", "Oni 3"), "Oni 2")


def test_copies_are_edited_together_by_the_name_they_share(copies):
    edited = copies.with_unit("Gaki", commander="Oni 2").with_unit("Oni", name="Ogre", wounds=5)
    assert [edited.unit(name).wounds for name in edited.objectives[0].defeat] == [5, 5, 5]
    assert edited.unit("Gaki").commander == "Ogre 2"
    assert names(copies.without_objective(0).without_unit("Oni").units) == ["Aki", "Kaze", "Yumi", "Gaki", "Wisps"]


def test_a_party_member_is_amended_and_the_partys_file_is_left_alone(bridge, tmp_path):
    (file := tmp_path / "party.yaml").write_text("- {name: Aki, template: samurai, courage: 3}\n", encoding="utf-8")
    moved = bridge.with_party(file).with_unit("aki", zone="Bridge")
    assert (moved.unit("Aki").zone, moved.unit("Aki").courage, len(moved.units)) == ("Bridge", 3, 4)
    assert moved.with_unit("Aki", name="Ren").unit("Ren").zone == "Bridge"
    assert moved.with_unit("Aki", courage=None).unit("Aki").courage == 2
    assert moved.without_unit("Aki") == bridge
    assert names(moved.with_party([{"name": "Bo", "rank": "lord"}]).units) == ["Bo", *names(bridge.units)]
    assert file.read_text(encoding="utf-8") == "- {name: Aki, template: samurai, courage: 3}\n"


def test_objectives_and_events_go_by_their_index(bridge):
    edited = bridge.with_objective(0, rounds=5).with_objective(side="allies", survive=9).without_objective(1)
    assert [(each.rounds, each.survive) for each in edited.objectives] == [(5, None), (1, 9)]
    dusk = bridge.with_event(round=2, description="Dusk").with_event(0, round=3)
    assert (dusk.events[0].round, dusk.without_event(0)) == (3, bridge)
    with pytest.raises(zk.EncounterError, match="from 0 to 1"):
        bridge.without_objective(2)


def test_stated_gives_a_copy_of_what_the_gm_wrote(field):
    stated = field.stated("zone", "enemy rear")
    assert stated == {"name": "Enemy Rear", "role": "enemy rear", "gimmicks": ["high ground"]}
    stated["gimmicks"].clear()
    assert field.stated("zone", "Enemy Rear")["gimmicks"] == ["high ground"]
    assert field.stated("link", "Enemy Front", "Allied Front")["kind"] == "engagement"
    assert (field.stated("title"), field.stated("house_rules")) == ("Open Field", None)


def test_edits_serve_the_other_game_too():
    ford = zk.load(CASES / "ford.yaml").with_unit("Sora", name="Ren").with_zone("Camp", name="Tents", feature="hill")
    assert (ford.armies[0].commander, ford.unit("Ren").zone, ford.zone("Tents").feature) == ("Ren", "Tents", "hill")
    with pytest.raises(zk.EncounterError, match="no gimmicks"):
        ford.with_gimmick("Ford", "forest")


def test_the_graph_has_the_zones_and_links(bridge):
    graph = bridge.graph()
    assert list(graph.edges(data="kind")) == [("West Bank", "Bridge", "path"), ("Bridge", "East Bank", "path")]
    assert graph.nodes["Bridge"]["units"] == ["Genzaburo"]


def test_an_army_whose_commander_is_removed_falls_back_on_another():
    assert zk.load(CASES / "ford.yaml").without_unit("Sora").commander("allies").name == "Hana"
