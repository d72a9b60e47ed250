import difflib
import json
import shutil
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import zonekit as zk
from tests.all_recipes import ALL_ADVENTURES, ALL_RECIPES

CASES = Path(__file__).parents[1] / "cases"
MINE = """\
# My bridge fight
format: 1
Title:   Duel      # working title

zones:
    - {name: West Bank,  role: allied rear}
    # the choke point
    - name: Bridge
      gimmicks: [ narrow path cap 3 ]   # from the book
    - East Bank

links:
- West Bank ── Bridge
- Bridge -- East Bank   # burn this?

units:
  - {name: Gen, template: samurai, side: allies, zone: Bridge, Armor: light, attack: +2}
"""


@pytest.fixture
def mine(tmp_path):
    (file := tmp_path / "mine.yaml").write_bytes(MINE.encode())
    return file


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_load_then_save_changes_nothing_but_a_missing_format(mine, encoding, newline):
    def stored(text):
        return text.replace("\n", newline).encode(encoding)

    for text in (MINE, MINE.replace("format: 1\n", "")):
        mine.write_bytes(stored(text))
        zk.save(zk.load(mine), mine)
        assert mine.read_bytes() == stored(MINE)


def test_a_windows_file_becomes_utf8_when_a_name_needs_it(mine):
    mine.write_bytes("# Café\nzones: [A]\n".encode("cp1252"))
    zk.save(zk.load(mine).with_zone("山"), mine)
    assert mine.read_bytes() == "# Café\nformat: 1\nzones: [A, {name: 山}]\n".encode()


@pytest.mark.parametrize(
    ("edit", "changes"),
    [
        (lambda e: e.with_details(title="Dusk"), ["+ Title:   Dusk      # working title", "- Title"]),
        (
            lambda e: e.with_gimmick("Bridge", "fire"),
            ["+       gimmicks: [ narrow path cap 3, fire ]   # from the book", "-       gimmicks"],
        ),
        (lambda e: e.with_zone("Bridge", hidden=True), ["+       hidden: true"]),
        (lambda e: e.with_zone("Mill", role="front"), ["+     - {name: Mill, role: front}"]),
        (lambda e: e.without_link("West Bank", "Bridge"), ["- - West Bank ── Bridge"]),
        (lambda e: e.with_link("Bridge x East Bank"), ["+ - Bridge x East Bank   # burn this?", "- - Bridge --"]),
        (
            lambda e: e.with_unit("Gen", armour="heavy"),
            ["+   - {name: Gen, template: samurai, side: allies, zone: Bridge, Armor: heavy, attack: +2}", "-   - {"],
        ),
        (
            lambda e: e.with_zone("West Bank", name="Shore"),
            ["+     - {name: Shore,  role: allied rear}", "+ - Shore ── Bridge", "-     - {name: W", "- - West"],
        ),
        (lambda e: e.with_objective(hold="Bridge"), ["+   - {hold: Bridge}", "+ objectives:"]),
    ],
)
def test_one_edit_changes_only_its_own_lines(mine, edit, changes):
    zk.save(edit(zk.load(mine)), mine)
    diff = difflib.ndiff(MINE.splitlines(), mine.read_text(encoding="utf-8").splitlines())
    changed = sorted(line for line in diff if line[0] in "+-")
    assert len(changed) == len(changes)
    assert all(line.startswith(start) for line, start in zip(changed, changes, strict=True)), changed


def test_comments_follow_a_copy_and_survive_in_a_file_changed_meanwhile(mine, tmp_path):
    encounter = zk.load(mine)
    assert zk.save(encounter, tmp_path / "copy.yaml").read_bytes() == mine.read_bytes()
    mine.write_bytes(f"{MINE}# added later\n".encode())
    assert zk.save(encounter.with_zone("Mill"), mine).read_text(encoding="utf-8").endswith("# added later\n")


def test_a_file_of_a_newer_format_is_not_saved_over(mine):
    mine.write_bytes(b"format: 2\n")
    with pytest.raises(zk.EncounterError, match="format 2"):
        zk.save(zk.load(CASES / "bridge.yaml"), mine)
    assert mine.read_bytes() == b"format: 2\n"


@pytest.mark.parametrize("suffix", [".yaml", ".json"])
def test_every_recipe_and_case_reads_back_the_same(tmp_path, suffix):
    cases = [*CASES.glob("*.*"), *(file for file in CASES.glob("story/*.yaml") if file.stem != "party")]
    made = [zk.recipe(name, seed=3) for name in (*ALL_RECIPES, *ALL_ADVENTURES)] + [zk.load(file) for file in cases]
    for number, encounter in enumerate(made):
        assert zk.load(zk.save(encounter, tmp_path / f"{number}{suffix}")) == encounter


NAMES = st.one_of(
    st.sampled_from(["No", "On", "1", "010", "1.10", "null", "~", "Gaki #2", "a: b", "A x B", "[x]", "“q”", "-", "*"]),
    st.text(st.characters(categories=["L", "N", "P", "S"]), min_size=1, max_size=6),
)
PROSE = st.text(st.characters(exclude_categories=["C"], include_characters="\n\t"), max_size=30)


@settings(derandomize=True, max_examples=60, deadline=None)
@given(NAMES, NAMES, PROSE, st.sampled_from(["bridge.yaml", "field.yaml", "ford.yaml"]))
def test_save_then_load_is_the_identity(tmp_path_factory, zone, unit, prose, case):
    folder = tmp_path_factory.mktemp("identity")
    encounter = zk.load(shutil.copy(CASES / case, folder / "over.yaml"))
    encounter = encounter.with_zone(encounter.zones[1].name, name=zone, gm_notes=prose)
    encounter = encounter.with_unit(encounter.units[0].name, name=unit, description=prose)
    for name in ("over.yaml", "new.json"):
        assert zk.load(zk.save(encounter, folder / name)) == encounter
    assert json.loads((folder / "new.json").read_text(encoding="utf-8"))["format"] == 1


@pytest.fixture
def campaign(tmp_path):
    files = {
        "party.csv": "name,template\nAki,samurai\n",
        "brew.yaml": "templates:\n  - {name: imp, rank: mob}\n",
        "fight.yaml": "layout: standard\nparty: party.csv\ninclude: brew.yaml\n"
        "units: [{name: Imps, template: imp, side: enemies, zone: Core}]\n",
    }
    (folder := tmp_path / "campaign").mkdir()
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")
    return folder


def test_saved_elsewhere_an_encounter_carries_a_copy_of_what_it_named(campaign, tmp_path):
    encounter = zk.load(campaign / "fight.yaml")
    zk.save(encounter, tmp_path / "other" / "fight.yaml")
    shutil.rmtree(campaign)
    assert zk.load(tmp_path / "other" / "fight.yaml").units == encounter.units


def test_files_that_stay_within_reach_are_still_named(campaign, tmp_path):
    above = zk.save(zk.load(campaign / "fight.yaml"), tmp_path / "fight.yaml")
    below = zk.save(zk.load(campaign / "fight.yaml", campaign=campaign), campaign / "act 2" / "fight.yaml")
    (campaign / "party.csv").write_text("name,template\nRen,samurai\n", encoding="utf-8")
    assert zk.load(above).units[0].name == zk.load(below, campaign=campaign).units[0].name == "Ren"


@pytest.mark.parametrize("case", ["bridge.yaml", "field.yaml", "ford.yaml"])
def test_a_saved_battle_goes_on_as_it_would_have(tmp_path, case):
    battle = zk.start(CASES / case, seed=4)
    battle.play_round()
    reopened = zk.load(zk.save(battle, tmp_path / "tonight.json"))
    assert (reopened.log, reopened.scene(), reopened.encounter.units) == (
        battle.log,
        battle.scene(),
        battle.encounter.units,
    )
    assert (reopened.play_out(), reopened.log) == (battle.play_out(), battle.log)


def test_a_damaged_battle_and_a_wrong_suffix_are_named(tmp_path):
    battle = zk.start(CASES / "ford.yaml", seed=4)
    file = zk.save(battle, tmp_path / "tonight.json")
    file.write_bytes(file.read_bytes()[:-40])
    with pytest.raises(zk.EncounterError, match=r"tonight\.json.*cut short"):
        zk.load(file)
    with pytest.raises(zk.EncounterError, match=r"saved as \.json"):
        zk.save(battle, tmp_path / "tonight.yaml")
    with pytest.raises(zk.EncounterError, match="use export"):
        zk.save(battle.encounter, tmp_path / "map.pdf")


def test_a_saved_battle_does_not_follow_its_templates(tmp_path, monkeypatch):
    battle = zk.start("siege", seed=1)
    file = zk.save(battle, tmp_path / "tonight.json")
    changed = {name: {"style": "hold"} for name in list(battle.encounter.builtin_templates())[1:]}
    monkeypatch.setattr(type(battle.encounter), "builtin_templates", lambda: changed)
    assert zk.load(file).encounter.units == battle.encounter.units


def test_a_battle_whose_state_is_damaged_can_be_read_but_not_played_on(tmp_path):
    file = zk.save(zk.start(CASES / "ford.yaml", seed=4), tmp_path / "tonight.json")
    file.write_bytes(file.read_bytes().replace(b'"leaders"', b'"lost"'))
    battle = zk.load(file)
    assert battle.scene().title == "The Ford"
    with pytest.raises(zk.EncounterError, match=r"tonight\.json: .*damaged"):
        battle.step()
