"""Tables as a GM has them: pasted from a book, or saved from a spreadsheet."""

import shutil
from pathlib import Path

import pytest

import zonekit as zk
from zonekit.model import table_edits
from zonekit.model.table_text import written_out

FEN = Path(__file__).parents[1] / "cases" / "tables"
ROLLS = [1, 3, 4, 5, 6, 2, 2]
GROUND = [[], ["forest"], ["water"], ["deep marsh"], ["poison mist"], [], []]
ENTRIES = {"1-2": "none", "3": "Forest", "4": "Water", "5": "Deep Marsh", "6": "Poison Mist"}
TWO = "Wilds\n2d6 Result\n2–6 Forest\n7 An old well, long dry\n8–12 Roll on the Wet table\n"
TWO += "\nWet\nd4 Result\n1-3 Water\n4 Fire\n"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write(name, text, encoding="utf-8"):
    Path(name).write_bytes(text.encode(encoding))
    return name


def field(*lines, name="map.yaml"):
    return write(name, "\n".join(["zones: [A, B, C]", "links: [A -- B, B -- C]", *lines, ""]))


def gimmicks(encounter):
    return [[each.name for each in zone.gimmicks] for zone in encounter.zones if zone.role != "outside"]


@pytest.mark.parametrize("name", ["fen.txt", "fen.csv"])
def test_the_fen_is_rolled_from_its_file_or_its_text(name):
    assert gimmicks(zk.improvise(table=FEN / name, rolls=ROLLS)) == GROUND
    assert gimmicks(zk.improvise(table=(FEN / name).read_text(encoding="utf-8"), rolls=ROLLS)) == GROUND


@pytest.mark.parametrize(
    "text",
    [
        "Fen\r\nd6\tGimmick\r\n1—2\tnone\r\n3\tForest\r\n4\tWater\r\n5\tDeep\r\nMarsh\r\n6\tPoison Mist\r\n",
        "Ｄ６　地形\n１〜２　none\n３　Forest\n４　Water\n５　Deep Marsh\n６　Poison Mist",
        "Table 3–1: Fen (d6)\n\n1 - 2: none\n3. Forest\n4) Water\n5 – Deep Marsh\n6+ Poison Mist",
        "# Fen\n| Roll (1d6) | Ground |\n|---|---|\n| 1, 2 | none |\n| **3** | **Forest** |\n| 4 | Water |\n"
        "| 5 | Deep Marsh |\n| 6 | Poison Mist |",
        "Fen\nd6\nGimmick\n1–2\nnone\n3\nForest\n4\nWater\n5\nDeep\nMarsh\n6\nPoison Mist",
        "d6 Gimmick\n2 or less none\n3 Forest\n\nd6 Gimmick\n4 Water\n5 Deep Marsh\n6 Poison Mist\n\n* In winter, ice.",
        "d6\tGround\td6\tGround\n1 to 2\tnone\t5\tDeep Marsh\n3\tForest\t6\tPoison Mist\n4\tWater",
    ],
    ids=["tabs", "full width", "punctuated", "markdown", "a cell to a line", "page break", "side by side"],
)
def test_text_is_read_as_books_set_it(text):
    table = written_out({"entries": text})
    assert table["entries"] == ENTRIES and table["die"] in ("d6", "1d6")
    assert table.get("name", "Fen") == "Fen"


@pytest.mark.parametrize("delimiter", ",;\t|")
@pytest.mark.parametrize(("encoding", "first"), [("utf-8-sig", "1-2"), ("utf-16", "2-Jan"), ("cp1252", "1–2")])
def test_a_sheet_is_read_in_any_delimiter_and_encoding(delimiter, encoding, first):
    rows = [("Fen Ground", ""), ("", ""), ("d6", "Gimmick"), (first, "none"), *list(ENTRIES.items())[1:]]
    write("a.csv", "\r\n".join(map(delimiter.join, rows)), encoding)
    assert gimmicks(zk.improvise(table="a.csv", rolls=ROLLS)) == GROUND


@pytest.mark.parametrize("title", ["No Man's Land", "100 Omens", "Roll Call", "雨の表"])
def test_a_title_is_not_taken_for_a_header_or_a_row(title):
    assert written_out({"entries": f"{title}\nd2 Sign\n1 Rain\n2 Sun"})["name"] == title


def test_a_wrapped_line_may_start_with_a_number_or_with_dice():
    text = "d4 Omen\n1 The nearest of the party takes\n2 Wounds.\n2 Out of the reeds there come\n1d6 bandits\n3 Calm"
    text += "\n4 A fog rises, and lasts for\n3 rounds"
    assert written_out({"entries": text})["entries"] == {
        "1": "The nearest of the party takes 2 Wounds.",
        "2": "Out of the reeds there come 1d6 bandits",
        "3": "Calm",
        "4": "A fog rises, and lasts for 3 rounds",
    }


def test_further_columns_are_secret_unless_they_are_to_be_read_aloud():
    write("a.csv", "Name,d2,Read aloud,Treasure\nForest,1,Tall cedars.,A purse\nWater,2,,\n")
    first, second, _ = zk.improvise(field(), table="a.csv", rolls="1 2 2").zones
    assert (first.description, first.gm_notes, first.gimmicks[0].name) == (
        "Tall cedars.",
        "Treasure: A purse",
        "forest",
    )
    assert (second.description, second.gm_notes) == ("", "")


def test_a_sheet_of_templates_is_still_that():
    write("foes.csv", "wounds,name,rank\n1,imp,elite\n2,hag,elite\n")
    assert [each["name"] for each in zk.load(field("include: foes.csv")).templates] == ["imp", "hag"]


def test_a_cell_may_hold_a_change_words_or_another_roll():
    rows = "d4,Omen\n1,Drums. {tick: Doom, by: 1d3}\n2,Wolves howl, far off\n"
    rows += "3,Roll twice more\n4,Fog; roll on the Fen table."
    write("omens.csv", rows)
    shutil.copy(FEN / "fen.csv", ".")
    table = zk.load(field("clocks: [Doom]", "tables: [omens.csv, fen.csv]")).all_tables()["omens"]
    drums, wolves, again, fog = table.entries.values()
    assert (drums.description, drums.do[0].tick, str(drums.do[0].by)) == ("Drums.", "Doom", "1d3")
    assert (wolves.words, again.tables()) == (("Wolves howl, far off",), ["omens", "omens"])
    assert (fog.words, fog.tables()) == (("Fog",), ["fen"])


def test_gimmicks_in_a_sentence_are_told_from_words_on_a_map_and_in_a_battle():
    write("a.txt", "d2 Ground\n1 Forest and Water.\n2 Fire, and a smell of pine.")
    rolled = zk.improvise(field(), table="a.txt", rolls="1 2 2")
    assert (gimmicks(rolled), rolled.zones[1].description) == (
        [["forest", "water"], [], []],
        "Fire, and a smell of pine.",
    )
    units = "units: [{name: Aki, rank: lord, side: allies}, {name: Oni, rank: elite, side: enemies, zone: C}]"
    battle = zk.start(field(units, "tables: [a.txt]", "events: [{round: 2, roll: a, zone: B}]"), seed=1, dice=[1])
    battle.do("event", event="Event 1")
    assert [mark.name for mark in battle.scene("gm").zones[1].marks] == ["forest", "water"]


WAYS = [
    "include: fen.txt",
    "tables: [fen.txt]",
    "tables:\n  - name: Fen Ground\n    entries: |\n      d6 Gimmick\n      1–5 none\n      6 Poison Mist",
    "tables:\n  - |\n    Fen Ground\n    1–5 none\n    6 Poison Mist",
]


@pytest.mark.parametrize("stated", WAYS)
def test_a_table_goes_with_its_encounter_and_its_battle(stated):
    shutil.copy(FEN / "fen.txt", ".")
    units = "units: [{name: Aki, template: samurai, side: allies}, {name: Oni, rank: elite, side: enemies, zone: C}]"
    design = zk.load(field(stated, units, "events: [{round: 2, roll: fen ground}]"))
    Path("away").mkdir()
    zk.save(design, "away/map.yaml")
    zk.save(zk.start(design, seed=1), "battle.json")
    Path("fen.txt").unlink()
    for again in (zk.load("away/map.yaml"), zk.load("battle.json").encounter):
        assert again.all_tables()["fen ground"].entry(6).terms == ("poison mist",)


SLIPS = [
    ("Fen\n2d Ground\n1-3 none\n4-6 Water", 2, '"2d" is not a roll'),
    ("Fen\nd1 Ground\n1-3 none\n4-6 Water", 2, "There is no d1"),
    ("Fen\nd6 Ground\n1-2 none\n4-6 Water", 4, "no entry for 3"),
    ("Fen\nd6 Ground\n1-2 none\n3-5 Water", 4, "no entry for 6"),
    ("Fen\nd6 Ground\n1-3 none\n3-6 Water", 4, "two entries for 3"),
    ("Fen\nd3 Ground\n1 none\n2 Forest\n2 Water\n3 Ice", 5, "two entries for 2"),
    ("Fen\nd6 Ground\n1-3 none\n4-8 Water", 4, "cannot be rolled"),
    ("Fen\nd6 Ground\n1-3 none\n4-6 {tick: Doom", 4, "cannot be read"),
    ("Fen\nd6 Ground\n1-3 none\n4-6 {tick: Doom, by: 2d}", 4, '"2d" is not a roll'),
    ("Fen\nd6 Ground\n1-3\n4-6", 2, "only numbers"),
    ("Fen\nd6 Ground\n1-3 Reroll\n4-6 Roll on the Fen table", 2, "for ever"),
]


@pytest.mark.parametrize(("text", "line", "problem"), SLIPS)
def test_a_slip_is_reported_at_its_line(text, line, problem):
    sheet = "\n".join(row.replace(" ", ";", 1) for row in text.split("\n"))
    pasted = "tables:\n  - entries: |\n" + "".join(f"      {row}\n" for row in text.split("\n"))
    for stated, file, at in [
        (f"tables: [{write('a.txt', text)}]", "a.txt", line),
        (f"include: {write('a.csv', sheet)}", "a.csv", line),
        (pasted, "map.yaml", 5 if problem == "for ever" else line + 5),
    ]:
        (found,) = zk.check(field("clocks: [Doom]", stated)).errors
        assert (found.file, found.line) == (file, at), found
        assert problem in found.message
    with pytest.raises(zk.EncounterError, match=f"pasted, line {line}: .*{problem}"):
        table_edits.with_pasted(zk.load(field("clocks: [Doom]")), table_edits.pasted(text))


def test_a_tables_file_can_be_checked_and_a_missing_table_is_warned_of():
    assert not zk.check(FEN / "fen.txt") and not zk.check(FEN / "fen.csv")
    (found,) = zk.check(write("a.txt", "d2 Find\n1 Nothing.\n2 Roll on the Treasure table."))
    assert (found.severity, found.line) == ("warning", 3) and 'no table "treasure"' in found.message


def test_a_mistyped_gimmick_is_not_taken_for_words():
    with pytest.raises(zk.EncounterError, match=r'a.txt, line 3.*Did you mean "forest"'):
        zk.improvise(table=write("a.txt", "d2 Ground\n1 Water\n2 Forrest"))


def test_a_sum_of_dice_leads_to_another_table_and_to_words():
    write("wilds.txt", TWO)
    rolled = zk.improvise(field(), table="wilds.txt", rolls="12, 4, 7, 2")
    assert gimmicks(rolled) == [["fire"], [], ["forest"]]
    assert [zone.description for zone in rolled.zones] == ["", "An old well, long dry.", ""]
    assert gimmicks(zk.improvise(field(), table="wilds.txt", rolls="12, 7, 2"))[0] in (["fire"], ["water"])
    for rolls, problem in [("1 2 2", "2d6 cannot show 1"), ("8 1 8 1", "run out at C"), ("2 2 2 2", "1 roll too many")]:
        with pytest.raises(zk.EncounterError, match=problem):
            zk.improvise(field(), table="wilds.txt", rolls=rolls)


def test_on_a_map_a_change_is_a_note_for_the_gm():
    table = "1 Fog. {add_gimmick: poison mist, rounds: 1d3}\n2 none"
    zone = zk.improvise(field(), table=table, rolls="1 2 2").zones[0]
    assert (zone.description, zone.gm_notes) == ("Fog.", "Add gimmick: poison mist, rounds: 1d3.")


def test_a_reroll_replaces_the_tables_words_and_keeps_the_gms():
    first = zk.improvise(zk.load(field()).with_zone("B", description="Dusk."), table=TWO, rolls="7 7 7")
    again = zk.improvise(zk.load(zk.save(first, "first.yaml")), table=TWO, rolls="2 2 7")
    assert [zone.description for zone in again.zones] == ["", "Dusk.", "An old well, long dry."]
    assert len(again.stated("tables")) == 2


def test_seeded_sums_follow_the_bell_and_a_pin_changes_no_other_zone():
    design = zk.load(write("big.yaml", f"zones: [{', '.join(f'Z{at}' for at in range(216))}]"))
    rolled = zk.improvise(design, table=TWO, seed=1)
    totals = [zone.roll for zone in rolled.zones]
    # Of 216 rolls, 96 are expected from 6 to 8 (a flat die would give 59); the deviation is 7.
    assert 75 <= sum(6 <= total <= 8 for total in totals) <= 117
    pinned = next(zone.name for zone in rolled.zones if zone.roll > 7)
    differing = zip(rolled.zones, zk.improvise(design, table=TWO, seed=1, pin=pinned).zones, strict=True)
    assert [zone.name for zone, other in differing if zone != other] == [pinned]


def test_a_mass_battle_takes_a_pasted_table_too():
    design = zk.load(field("game: l5r", "armies: [{side: allies}, {side: enemies}]"))
    rolled = zk.improvise(design, table="d100 Land\n01–50 Swamp\n51–99 Crows wheel above.\n00 Cliff", rolls="01 51 00")
    assert [(zone.feature, zone.description) for zone in rolled.zones][::2] == [("swamp", ""), ("cliff", "")]
    assert rolled.zones[1].description == "Crows wheel above."
