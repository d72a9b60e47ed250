import copy
import os
import random
from pathlib import Path

import pytest

import zonekit as zk
from zonekit.builders.resolve import resolve
from zonekit.files.reader import read_file

CASES = Path(__file__).parents[1] / "cases"
FIXTURES = Path(__file__).parent / "format-1"
BRIDGE = (CASES / "bridge.yaml").read_text(encoding="utf-8")


@pytest.fixture
def write(tmp_path):
    def write(text, name="a.yaml", encoding="utf-8"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(text.encode(encoding))
        return tmp_path / name

    return write


def errors(source):
    return [(Path(finding.file).name, finding.line, finding.message) for finding in zk.check(source).errors]


@pytest.mark.parametrize(
    ("clean", "typed"),
    [
        ("game: konsei\n", ""),
        ("game: konsei", "Game: Konsei Reiyotan"),
        ("zones:", "ZONES :"),
        ("gm_notes", "GM Notes"),
        ("defense: 12", 'Defence: "12"'),
        ("courage: 1", "courage: +1"),
        ("count: 5", "count: ５"),
        ("count: 5", "count: 5.0"),
        ("allied rear", "Ally Rear Zone"),
        ("zone: West Bank", "zone:  west\u00a0 BANK\u200b "),
        ("[narrow path cap 3]", "[Narrow_Path, cap 3]"),
        ("[narrow path cap 3]", "Narrow Path (cap ３)"),
        ("Bridge -- East", "Bridge — East"),
        ("tags: [yoma]", "tags: Yoma"),
    ],
)
def test_what_people_type_reads_like_a_clean_file(write, clean, typed):
    assert clean in BRIDGE
    assert zk.load(write(BRIDGE.replace(clean, typed))) == zk.load(CASES / "bridge.yaml")


def test_the_books_own_spellings(write):
    text = "layout: standard\nzones:\n- {role: Ally Outer Zone, name: Ridge, gimmicks: [Fire Zone, Water/Waterside]}\n"
    field = zk.load(write(text + "- {name: Core, type: Lord-grade lair}"))
    assert len(field.zones) == 8
    assert (field.zone("Ridge").role, field.zone("Core").type[0].name) == ("allied flank", "boss lair")
    assert [gimmick.name for gimmick in field.zone("Ridge").gimmicks] == ["fire", "water"]


def test_names_that_yaml_would_convert_stay_names(write):
    loaded = zk.load(write("zones: [No, On, 1, 010, 1.10]\nlinks: [No -- 1]"))
    assert [zone.name for zone in loaded.zones] == ["No", "On", "1", "010", "1.10"]


def test_every_problem_is_reported_at_once_with_its_line(write):
    text = BRIDGE.replace("cap 3", "cap 0").replace("forest", "forrest").replace("name: Spears", "name: genzaburo")
    found = errors(write(text.replace("courage", "curage").replace("reach: West Bank", "reach: Wset Bank")))
    fixes = ["1 or more", 'mean "forest"', "Two units", 'mean "courage"', 'mean "West Bank"']
    assert [line for _, line, _ in found] == [7, 10, 17, 18, 21]
    assert all(fix in message for fix, (*_, message) in zip(fixes, found, strict=True))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("format: 2\ngame: future\nnovelty: 1", "format 2"),
        ("game: konsie\nzones: [A]", 'Did you mean "konsei"'),
        ("", "empty"),
        ("hello", "not an encounter"),
        ('zones: [A]\ngm_notes: "C:\\art\\map"', "backslash"),
        ('zones: [A]\ngm_notes: "C:\\bin"', "backslash"),
        (f"zones: [{', '.join(f'z{n}' for n in range(301))}]", "limit of 300 zones"),
        (f"zones: [A]\nunits: [{'{rank: elite, count: 100}, ' * 11}]", "limit of 1,000 units"),
    ],
    ids=range(8),
)
def test_a_file_that_cannot_be_used_says_why_once(write, text, message):
    [(file, _, said)] = errors(write(text))
    assert file == "a.yaml"
    assert message in said


def test_check_never_raises_and_prints_readably(tmp_path):
    for source in (None, 3, "no-such-recipe", tmp_path / "gone.yaml", tmp_path, "a\0.yaml", "x" * 5000, {"zones": 1.5}):
        assert repr(zk.check(source)).startswith("Error: ")
    assert repr(zk.check(CASES / "ford.yaml")) == "No problems found."


def test_a_warning_points_at_its_line_and_zone(write):
    [warning] = zk.check(write(BRIDGE.replace("[forest, pit]", "[forest, pit, fire]"))).warnings
    assert (warning.line, warning.zone) == (8, "East Bank")


PARTY = [
    {"name": "Aki", "template": "samurai", "attack": 3, "tags": ["a", "b"], "gm_notes": "Née Ito; owes 5, or 6"},
    {"name": "Yumi", "rank": "lord", "armour": "light", "skills": {"perception": "trained"}},
]
SHEET = (
    "Our party;;;;;;;\r\n;;;;;;;\r\nName;Template;Rank;Attack;Armor;Tags;Skills;GM Notes;\r\n"
    'Aki;samurai;;+3;;a, b;;"Née Ito; owes 5, or 6";\r\n;;;;;;;\r\n\r\nYumi ;;Lord;;light;;perception: trained;;\r\n'
)


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("text", [SHEET, f"sep=;\r\n{SHEET}", SHEET.replace(";", "\t").replace("Ito\t", "Ito;")])
def test_a_party_loads_from_a_spreadsheet(write, text, encoding):
    write(text, "party.csv", encoding)
    loaded = zk.load(write("layout: standard\nparty: party.csv"))
    assert loaded.units == resolve({"layout": "standard", "party": PARTY}).units


def test_a_bestiary_loads_from_a_spreadsheet(write):
    write("name,rank,wounds\nBog Hag,elite,3\n", "beasts.csv")
    units = "units: [{name: H, template: bog hag, side: enemies, zone: A}]"
    assert zk.load(write(f"zones: [A]\ninclude: beasts.csv\n{units}")).unit("H").wounds == 3


@pytest.mark.parametrize(
    ("text", "line", "message"),
    [
        ("name,rank\nAki,lord\n\nYumi,lrod\n", 4, 'Did you mean "lord"'),
        ("name,rank\nAki,lord,oops\n", 2, "no heading"),
        ("name,armor,Armour\nAki,a,b\n", 1, "Two columns"),
        ('name,rank\n"Aki,lord\nYumi,lord\n', 2, "quote"),
        ("who,rank\nAki,lord\n", 1, 'called "name"'),
    ],
)
def test_a_fault_in_a_spreadsheet_names_its_row(write, text, line, message):
    write(text, "party.csv")
    [found] = errors(write("zones: [A]\nparty: party.csv"))
    assert found[:2] == ("party.csv", line)
    assert message in found[2]


def test_a_fault_in_an_amended_member_is_found_in_the_file_that_states_it(write):
    write("party:\n- name: Aki\n  rank: lord\n  courage: lots", "party.yaml")
    found = errors(write("zones: [A]\nparty: party.yaml\nunits: [{name: Aki, zone: B}]"))
    assert {each[:2] for each in found} == {("party.yaml", 4), ("a.yaml", 3)}


def test_a_homebrew_file_can_be_checked_by_itself(write):
    assert errors(write("templates:\n- {name: imp, rank: mob}")) == []
    assert [each[:2] for each in errors(write("templates:\n- {name: imp, rank: mobb}"))] == [("a.yaml", 2)]
    write("gimicks: []", "brew.yaml")
    assert 'Did you mean "gimmicks"' in errors(write("zones: [A]\ninclude: brew.yaml"))[0][2]


@pytest.mark.parametrize("field", ["include", "party"])
@pytest.mark.parametrize("name", ["../mine.yaml", "..\\mine.yaml", "{folder}/mine.yaml", "link.yaml", "up/mine.yaml"])
def test_an_encounter_reads_nothing_outside_its_folder_but_the_campaign(write, tmp_path, monkeypatch, field, name):
    write("party: [{name: Aki, rank: lord}]\ntemplates: [{name: hag, rank: elite}]", "mine.yaml")
    file = write(f"zones: [A]\n{field}: {name.format(folder=tmp_path)}", "theirs/a.yaml")
    if name in ("link.yaml", "up/mine.yaml"):
        if os.name != "posix":
            pytest.skip("needs links")
        (file.parent / "link.yaml").symlink_to(tmp_path / "mine.yaml")
        (file.parent / "up").symlink_to(tmp_path)
    [(_, line, message)] = errors(file)
    assert line == 2
    assert "outside the encounter's folder" in message
    assert zk.load(file, campaign=tmp_path).zones
    monkeypatch.setenv("ZONEKIT_CAMPAIGN", str(tmp_path))
    assert not errors(file)


def test_whatever_holds_an_encounter_stands_for_it():
    ford = zk.load(CASES / "ford.yaml")
    holder = type("Holder", (), {"encounter": ford})()
    assert resolve(holder) is resolve(zk.start(ford)) is resolve(ford)
    assert resolve(str(CASES / "ford.yaml")) == ford
    assert resolve("mountain-combat") == resolve("Mountain Combat")


def places(value):
    for at, inner in value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ():
        yield value, at
        yield from places(inner)


@pytest.mark.parametrize("file", [*CASES.glob("*.yaml"), *FIXTURES.glob("encounter*.yaml")], ids=lambda file: file.name)
def test_a_value_of_any_wrong_shape_gives_findings_and_no_crash(file, monkeypatch):
    monkeypatch.chdir(file.parent)
    data, pick = read_file(file).data, random.Random(1).choice
    junk = [None, "", "x", "-1", "999999999", [], {}, [None], [["x"]], [{}], {"name": ["x"]}, {"x": {"y": None}}]
    refused = 0
    for _ in range(100):
        holder, at = pick(list(places(broken := copy.deepcopy(data))))
        holder[at] = pick(junk)
        refused += bool(zk.check(broken).errors)
    assert refused > 30


def test_a_spreadsheet_may_have_columns_of_its_own(write):
    write("Name,Rank,# Player,Notes\nAki,lord,Sam,Owes the ferryman\n", "party.csv")
    file = write("zones: [A]\nparty: party.csv")
    assert zk.load(file).unit("Aki").gm_notes == "Owes the ferryman"
    write("Name,Rank,Player\nAki,lord,Sam\n", "party.csv")
    assert "start its heading with #" in errors(file)[0][2]


def test_a_spreadsheet_is_checked_as_the_game_that_it_suits(write):
    assert errors(write("name,ring,tactics\nSora,3,2\n", "party.csv")) == []
