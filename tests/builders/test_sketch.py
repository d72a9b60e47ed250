from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import zonekit as zk

DIAGRAMS = sorted((Path(__file__).parent / "diagrams").glob("*.txt"))
CASES = Path(__file__).parents[1] / "cases"


def links(encounter):
    return {(frozenset(link.zones), link.kind) for link in encounter.links}


def joins(*texts):
    kinds = {"--": "path", "<=>": "engagement", "^": "passage", "x": "blocked"}
    return {(frozenset((a, b)), kinds[sign]) for a, sign, b in map(str.split, texts)}


def zones(encounter):
    def mentions(items):
        return {(item.name, tuple(item.settings.items())) for item in items}

    return {zone.name: (zone.role, mentions(zone.type), mentions(zone.gimmicks)) for zone in encounter.zones}


def test_there_are_seven_diagrams():
    assert len(DIAGRAMS) == 7


@pytest.mark.parametrize("file", DIAGRAMS, ids=lambda file: file.stem)
def test_a_printed_diagram_gives_its_recipes_map(file):
    from zonekit.files.shipped import folder

    # The recipe's file, not zk.recipe: the seed has not yet scattered its traps.
    sketched, recipe = zk.load(file), zk.load(folder("recipes") / f"{file.stem}.yaml")
    assert links(sketched) == links(recipe)
    assert zones(sketched) == zones(recipe)


@pytest.mark.parametrize("file", DIAGRAMS, ids=lambda file: file.stem)
@pytest.mark.parametrize("arrow", "^|")
def test_ascii_signs_give_the_same_map(file, arrow):
    text = file.read_text(encoding="utf-8")
    assert zk.sketch(text.replace("──", "--").replace("⇌", "<=>").replace("↕", arrow)) == zk.sketch(text)


def test_the_shrine():
    shrine = zk.load(CASES / "shrine.txt")
    assert zones(shrine) == {
        "torii road": ("allied rear", set(), set()),
        "stone stairs": ("allied front", set(), {("narrow path", (("cap", 4),))}),
        "shrine yard": ("enemy front", set(), {("high ground", ()), ("spiritual taint", ())}),
        "inner hall": ("core", {("boss lair", ())}, {("darkness", ())}),
        "Outside": ("outside", {("yoma passage", ())}, set()),
    }
    assert shrine.link("inner hall", "stone stairs").kind == "passage"
    assert len(shrine.links) == 3


@pytest.mark.parametrize(
    ("arrows", "expected"),
    [
        ("  ^", ["B ^ D"]),  # slipped left, as in print
        ("  ^ ^", ["B ^ D", "C ^ D"]),
        ("                ^", ["C ^ D"]),
        ("        |\n        |", ["B ^ D"]),
        ("        x", ["B x D"]),
    ],
)
def test_an_arrow_hangs_from_the_front_or_the_zone_above(arrows, expected):
    assert links(zk.sketch(f"[A] -- [B] <=> [C]\n{arrows}\n    [D]")) == joins("A -- B", "B <=> C", *expected)


def test_arrows_count_wide_letters_as_two_columns():
    assert links(zk.sketch("[山山山山山] -- [川]\n          ^\n[D]")) == joins("山山山山山 -- 川", "山山山山山 ^ D")


def test_a_name_drawn_again_is_the_same_zone():
    assert links(zk.sketch("[A] -- [B] -- [C]\n[C] x [a]")) == joins("A -- B", "B -- C", "C x A")


def test_a_heading_notes_and_secrets_are_kept():
    ford = zk.sketch('# Dusk\n[A] -- [B (hidden, "Cold, and deep", Fire Zone, Trap (pit))]\nThey wait.')
    assert (ford.title, ford.gm_notes) == ("Dusk", "They wait.")
    assert (ford.zone("B").hidden, ford.zone("B").description) == (True, "Cold, and deep")
    assert [gimmick.name for gimmick in ford.zone("B").gimmicks] == ["fire", "pit"]


def test_the_words_tell_the_game():
    assert zk.sketch("[Lookout (hill)] ── [Ford (river)]").zone("Ford").feature == "river"
    assert zk.sketch("[A (forest)] -- [B]").game == "konsei"
    assert zk.sketch("[A (forest)] -- [B]", game="l5r").game == zk.sketch("game: L5R\n[A] -- [B]").game == "l5r"


@pytest.mark.parametrize("text", ["[camp] -- [gate] <=> [yard]", "[Lookout (hill)] -- [Ford (river)]"])
def test_a_sketch_can_come_ready_to_play(text):
    assert not zk.sketch(text).units
    assert {unit.side for unit in zk.sketch(text, difficulty="hard", seed=1).units} >= {"allies", "enemies"}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("[A]\n^\n[B (Forrest)]", r'line 3: .*Did you mean "forest"'),
        ("[A] -- [B (narrow path, cap 0)]", "line 1, .*1 or more"),
        ("[A] ~~ [B]", "not a link"),
        ("[A] -- [B", "no partner"),
        ("[A (forest] -- [B]", "no partner"),
        ("[A] --", "not between two zones"),
        ("[A]\n ^", "line 2: .*leads nowhere"),
        ("[A (forest)] -- [A (fire)]", "Two zones"),
        ("just words", "no zone"),
        (" -- ".join(f"[z{n}]" for n in range(301)), "limit of 300 zones"),
    ],
)
def test_a_faulty_sketch_says_where_and_why(text, message):
    with pytest.raises(zk.EncounterError, match=message):
        zk.sketch(text)


PIECES = ["[A]", "[B (forest)]", "[Core: x]", "[Outside: refuge]", " -- ", " ⇌ ", "\n", "\n ↕\n", *'[]():,+"#', "cap 3"]


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.one_of(st.text(), st.lists(st.sampled_from(PIECES), max_size=12).map("".join)))
def test_any_text_gives_a_map_or_our_own_error(text):
    try:
        assert zk.sketch(text).zones
    except zk.EncounterError as error:
        assert error.findings
