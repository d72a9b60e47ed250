"""What a newcomer gets wrong, in a file or in a call."""

import warnings
from pathlib import Path

import pytest

import zonekit as zk
from zonekit.cli import main
from zonekit.names import suggest

CASES = Path(__file__).parents[1] / "cases"
PARTY = "# Tuesdays\nparty:\n  - {name: Aki, template: samurai}\n"
DUEL = """\
zones: [Yard, Loft]
links: [Yard -- Loft]
units:
  - {name: Aki, rank: elite, side: allies, zone: Yard}
  - {name: Oni, rank: elite, side: enemies, zone: Loft}
"""


@pytest.fixture(autouse=True)
def _in_a_campaign(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("party.yaml").write_text(PARTY, encoding="utf-8")


def checked(text):
    Path("a.yaml").write_text(text, encoding="utf-8")
    return zk.check("a.yaml")


@pytest.mark.parametrize(
    ("text", "line", "advice"),
    [
        ("zones: Yard, Loft", 1, 'one zone, called "Yard, Loft"'),
        ("zones:\n  -Yard\n  -Loft", 1, "a dash and a space"),
        ("zones:\n  - Yard\n  - name:Loft", 3, "a space after its colon"),
        ("zones:\n  Yard: {role: front}\n  Loft:", 1, '"Yard" stands where'),
        ("zones: [A]\nunits:\n  - Oni: {rank: elite}", 3, '"Oni" stands where'),
        ("zones: [A]\ninclude: party.yaml", 2, 'Write "party: party.yaml"'),
        ("zones: [A]\ndescription: |\n  A mill.\n  gm_notes: It burns.", 2, "the players will read"),
        ("zones:\n  - name: A\n    description: >\n      A cave.\n      hidden: true", 3, "the players will read"),
        ("zones: [{name: A, secret: yes}]", 1, 'Did you mean "hidden"'),
        ("zones: [A]\nname: Duel", 2, 'Did you mean "title"'),
        ("zones: [A]\nunits: [{name: B, rank: elite, side: allies, zone: A, hp: 3}]", 2, 'Did you mean "wounds"'),
        ("zones: [A]\nlinks: [[A]]", 2, "takes a pair"),
    ],
)
def test_a_slip_is_named_once_with_its_line(text, line, advice):
    (finding,) = checked(text).errors
    assert finding.line == line
    assert advice in finding.message


@pytest.mark.parametrize(
    "text",
    [
        "zones: Yard",
        "zones: ['Yard, North']",
        "zones: [A]\ndescription: 'One thing is hidden: the key.'",
        "layout: standard\nparty: party.yaml\ninclude: party.yaml",
    ],
)
def test_what_only_looks_like_a_slip_loads(text):
    assert not checked(text).errors


def test_a_file_that_forgets_its_game_is_told_so_first():
    ford = (CASES / "ford.yaml").read_text(encoding="utf-8")
    assert 'add "game: l5r"' in checked(ford.replace("game: l5r\n", ""))[0].message
    assert "l5r" not in repr(checked(DUEL + "titel: Duel"))


def test_check_plays_a_script():
    script = DUEL + "script:\n  - {unit: Aki, move: Loft}\n  - {unit: Aki, attack: Oni}\n"
    assert not [each for each in checked(script) if "script" in each.message]
    (finding,) = [each for each in checked(script.replace("attack:", "atack:")) if "script" in each.message]
    assert (finding.severity, finding.line) == ("warning", 8)
    assert 'Did you mean "attack"' in finding.message


def test_a_party_file_is_never_saved_over(capsys):
    assert main(["new", "standard", "--party", "party.yaml", "-o", "party.yaml"]) == 1
    assert "would be lost" in capsys.readouterr().err
    assert Path("party.yaml").read_text(encoding="utf-8") == PARTY
    Path("party.json").write_text('{"party": [{"name": "Aki"}]}', encoding="utf-8")
    with pytest.raises(zk.EncounterError, match="would be lost"):
        zk.save(zk.start("standard"), "party.json")


@pytest.mark.parametrize(
    ("call", "advice"),
    [
        (lambda e: zk.export("a.pdf", e), r"export\(encounter, "),
        (lambda e: zk.save("a.yaml", e), r"save\(encounter, "),
        (zk.load, "not KonseiEncounter"),
        (lambda e: zk.load("party"), 'Did you mean "party.yaml"'),
        (lambda e: zk.load("x.yaml"), "Check its name"),
        (zk.recipe, "with_enemies"),
        (lambda e: zk.recipe("standard", party=4), "A party is a file"),
        (lambda e: zk.recipe("standard", party=["Aki", "Bo"]), "A party is a file"),
        (lambda e: zk.sketch("mill.txt"), "use load"),
        (lambda e: zk.start(e, dice=[1.5]), "whole numbers"),
        (lambda e: e.with_objective("defeat all"), "name its fields"),
        (lambda e: setattr(e, "title", "Dusk"), "with_details"),
    ],
)
def test_a_wrong_call_says_how_to_make_it(call, advice):
    with pytest.raises(zk.EncounterError, match=advice):
        call(zk.load(CASES / "bridge.yaml"))


def test_other_natural_calls_work():
    first = zk.recipes()[0]
    assert zk.recipe(first, seed=1, include=None) == zk.recipe(first.name, seed=1)
    assert zk.improvise(seed=1, pin=None) == zk.improvise(seed=1)
    typed, listed = (zk.start(CASES / "bridge.yaml", seed=1, dice=dice).play_round() for dice in ("1, 2", [1, 2]))
    assert typed == listed != zk.start(CASES / "bridge.yaml", seed=1).play_round()


def test_a_spreadsheet_may_have_several_columns_of_notes():
    Path("party.csv").write_text("Name;Rank;Notes;Remarks\nAki;lord;Leader;Owes Bo\nBo;lord;;Sly\n", encoding="utf-8")
    field = zk.recipe("standard", party="party.csv", seed=1)
    assert (field.unit("Aki").gm_notes, field.unit("Bo").gm_notes) == ("Leader\nOwes Bo", "Sly")


def test_a_command_prints_a_missing_glyph_as_a_plain_warning(capsys):
    checked(DUEL + "title: \U0010fffd")
    with warnings.catch_warnings(action="always"):
        assert main(["export", "a.yaml", "-o", "a.svg"]) == 0
    assert capsys.readouterr().err.startswith("Warning: ")


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        *((name, "cp1250") for name in ("Michał", "Kamień", "Ścibor", "Jaś", "Żaneta", "Paź")),
        ("张", "gbk"),
        ("김", "cp949"),
    ],
)
def test_a_name_in_another_code_page_is_refused_not_garbled(name, encoding):
    Path("party.csv").write_bytes(f"Name,Rank\n{name},lord\n".encode(encoding))
    (finding,) = zk.check("party.csv")
    assert (finding.line, "UTF-8" in finding.message) == (2, True)


@pytest.mark.parametrize(
    "name", ["Sœur Zoë", "Œdipe", "Señor Muñoz", "¿Quién?", "Pit of 3 m³", "çà et là", "Åsa Größe"]
)
def test_a_western_name_in_windows_1252_is_read(name):
    Path("party.csv").write_bytes(f"Name,Rank\n{name},lord\n".encode("cp1252"))
    assert zk.recipe("standard", party="party.csv", seed=1).unit(name).rank == "lord"


def test_a_party_of_the_other_game_is_named_as_the_cause():
    Path("party.yaml").write_text("game: L5R\nparty: [{name: Sora, ring: 3}]", encoding="utf-8")
    with pytest.raises(zk.EncounterError, match="line 1: This file is for Legend"):
        zk.recipe("standard", party="party.yaml")
    assert "This file is for Legend" in checked("layout: standard\nparty: party.yaml")[0].message


@pytest.mark.parametrize(("typed", "meant"), [("oni", "oni warrior"), ("ronn", "ronin"), ("oni warior", "oni warrior")])
def test_a_name_that_holds_the_word_whole_is_a_better_guess_than_a_lookalike(typed, meant):
    assert suggest(typed, ["ronin", "oni warrior", "tengu"]) == f'Did you mean "{meant}"?'
