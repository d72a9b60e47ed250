"""Rolling a whole fight, before any fitting."""

import re
from pathlib import Path

import pytest

import zonekit as zk
from tests.builders.parties import PARTIES
from tests.builders.test_documented import DOCS, examples
from zonekit import games
from zonekit.builders.generator import rolling
from zonekit.builders.generator.tables import PARTS, tables_of
from zonekit.model.words import DIFFICULTIES

GAMES = ["konsei", "l5r"]
pytestmark = pytest.mark.usefixtures("folder")


def roll(seed=1, game="konsei", difficulty="normal", party=None, rolls=None, include=(), **fixed):
    return rolling.roll(games.game_named(game), seed, difficulty, party, fixed, rolls, include)


def homebrew(text):
    Path("own.yaml").write_text(text, encoding="utf-8")
    return "own.yaml"


def prose(encounter):
    parts = (*encounter.events, *encounter.clocks, *encounter.units)
    return [encounter.description, encounter.gm_notes, *filter(None, (each.description for each in parts))]


@pytest.mark.parametrize("game", GAMES)
def test_each_table_is_a_d10_and_the_manual_lists_it(game):
    tables, page = tables_of(games.game_named(game)), (DOCS / "generator.md").read_text(encoding="utf-8")
    assert [len({row.name for row in rows}) for rows in tables.values()] == [10] * 5
    assert {len(place.rows("table")) for place in tables["place"]} == {10}
    for face, rows in enumerate(zip(*tables.values(), strict=True), 1):
        assert f"| {face} | {' | '.join(row.name for row in rows)} |" in page


@pytest.mark.sweep(5)
@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("first", range(10))
def test_every_two_rows_of_neighbouring_tables_make_a_sound_fight_in_whole_sentences(game, first):
    for second in range(10):
        faces = [first, second, first + second, first + 2 * second, 3 * first + second]
        party, level = [*PARTIES[game].values()][second % 3], DIFFICULTIES[(first + second) % 4]
        made, parts = roll(10 * first + second, game, level, party, [face % 10 for face in faces])
        assert zk.check(made) == [], parts
        assert len({zone.name for zone in made.zones}) >= 5
        for text in (made.title, *prose(made)):
            assert not re.search(r"[<>]|^[a-z]|[.!?] [a-z]|[a-z,] The |\b[Tt]he the\b", text), (parts, text)
        sides = [{unit.zone for unit in made.units if unit.side == side} for side in ("allies", "enemies")]
        assert sides[0].isdisjoint(sides[1]), parts


def test_the_quick_mix_terrains_are_places_by_their_recipes_names():
    recipes = ["mountain-combat", "fortress-assault", "marsh-yoma-hunt", "spirit-realm-invasion-defense"]
    recipes += ["urban-yoma-battle", "underground-graveyard-exploration", "spirit-realm-crack-defense"]
    assert len({roll(place=name).parts["place"] for name in recipes}) == 7


@pytest.mark.parametrize("game", GAMES)
def test_twenty_seeds_give_many_layouts_titles_and_goals(game):
    rolled = [roll(seed, game) for seed in range(20)]
    assert len({each.encounter.title for each in rolled}) >= 18
    assert all(len({each.parts[part] for each in rolled}) >= 6 for part in PARTS)


@pytest.mark.parametrize("part", PARTS)
def test_fixing_one_part_changes_no_other_and_fixing_all_changes_nothing(part):
    made, parts = roll(7, difficulty="hard")
    other = next(row.name for row in tables_of(games.game_named("konsei"))[part] if row.name != parts[part])
    assert roll(7, difficulty="hard", **{part: other}).parts == parts | {part: other}
    assert roll(7, difficulty="hard", **parts).encounter == made


def test_real_dice_choose_the_parts_that_are_not_fixed_and_then_the_zones():
    assert [*roll(rolls="3 1 0 7 2").parts.values()] == ["marsh", "bridge", "contest", "spiders", "wild beasts"]
    made, parts = roll(place="Marsh", goal=1, rolls=[3, 5, 5, 2, 2])
    assert [*parts.values()] == ["marsh", "two routes", "hold", "oni", "darkness"]
    # 2 is the book's Forest. The second 2 gives way to 3, its Narrow Path.
    assert [[each.name for each in made.zone(name).gimmicks] for name in ("Reed Beds", "Rotten Boardwalk")] == [
        ["forest"],
        ["narrow path"],
    ]


def test_two_heroes_are_sent_on_no_errand_at_easy():
    def goals(party, difficulty):
        return {roll(seed, party=party, difficulty=difficulty).parts["goal"] for seed in range(12)}

    errands, parties = {"rescue", "destroy", "escort", "escape"}, PARTIES["konsei"]
    assert errands & goals(parties["two novices"], "normal") and errands & goals(parties["six masters"], "easy")
    assert not errands & goals(parties["two novices"], "easy")


def test_a_row_that_does_not_suit_the_party_gives_way_unless_it_is_asked_for():
    no_exorcist = PARTIES["konsei"]["two novices"]
    assert roll(rolls=[1, 1, 6, 1, 5]).parts["goal"] == "rite"
    assert roll(party=no_exorcist, rolls=[1, 1, 6, 1, 5]).parts["goal"] == "survive"
    assert roll(party=no_exorcist, goal="rite").parts["goal"] == "rite"


def test_one_stands_on_a_bridge_and_in_a_keep():
    made = roll(place="mountain", shape="bridge", goal="rite").encounter
    assert re.search("(on|from) the Vine Bridge", made.description)
    assert "in the Vine Bridge" not in " ".join(prose(made))
    assert re.search("into the (Keep|Lord's Hall)", roll(place="fortress", goal="capture").encounter.gm_notes)


@pytest.mark.parametrize("game", GAMES)
def test_nobody_in_the_fight_takes_a_members_name_and_a_name_stays_text(game):
    leader = next(unit.name for unit in roll(3, game).encounter.units if unit.side == "enemies")
    first, second = PARTIES[game]["two novices"]
    made = roll(3, game, party=[first | {"name": "<site>"}, second | {"name": leader}], goal="10").encounter
    assert [unit.name for unit in made.units if unit.side == "allies"] == ["<site>", leader]
    assert zk.check(made) == []


@pytest.mark.parametrize("game", GAMES)
def test_it_is_saved_as_an_ordinary_file_that_follows_its_party(game):
    members = "".join(f"  - {each}\n" for each in PARTIES[game]["two novices"])
    Path("party.yaml").write_text(f"game: {game}\nparty:\n{members}", encoding="utf-8")
    zk.save(made := roll(5, game, party="party.yaml").encounter, "fight.yaml")
    text = Path("fight.yaml").read_text(encoding="utf-8")
    assert zk.load("fight.yaml") == made
    assert "party: party.yaml" in text
    assert "description: >-" in text
    assert not re.search('"(yes|no)"|needs|stood', text)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"place": "marsch"}, 'no place "marsch". Did you mean "marsh"'),
        ({"goal": "xyzzy"}, "Choose from: hold, defeat"),
        ({"twist": 11}, "d10, which cannot show 11"),
        ({"rolls": [1, 2]}, "one each for the place, shape, goal, foe and twist"),
        ({"rolls": [1] * 7}, "1 roll too many"),
        ({"game": "freeform"}, "no tables to roll a fight on"),
    ],
)
def test_a_bad_choice_is_refused_with_the_fix(options, message):
    with pytest.raises(zk.EncounterError, match=message):
        roll(**options)


def test_the_manuals_homebrew_replaces_one_row_and_leaves_no_trace_of_its_file():
    file = homebrew(*examples("generator.md", "yaml"))
    made, parts = roll(rolls=[1, 1, 1, 5, 7], include=file)
    assert (parts["twist"], made.events[-1].name, made.stated("include")) == ("temple bell", "The bell", None)
    assert "The bell shakes the oni, once." in made.gm_notes
    assert roll(rolls=[1, 1, 1, 1, 5], include=file).parts["twist"] == "darkness"
    assert zk.check(file) == []


def test_a_list_replaces_a_whole_table_and_may_use_the_files_templates():
    file = homebrew(
        "templates: [{name: bog hag, rank: elite}]\n"
        "generator:\n  twists:\n    - {name: hag, events: [{round: 2, spawn: bog hag, zone: <side>}]}\n"
    )
    assert {roll(seed, include=file).encounter.events[-1].do[0].spawn for seed in range(3)} == {"bog hag"}


@pytest.mark.parametrize(
    ("rows", "message"),
    [
        ("twist: []", 'line 2: The generator has no table "twist". Did you mean "twists"'),
        ("twists: []", "no rows"),
        ("twists: {11: {name: x}}", 'no row "11"'),
        ("twists: [{gm_notes: x}]", "has no name"),
        ("twists: [{name: x, gm_notes: <leeder>}]", 'line 2: "x" uses <leeder>.*Did you mean "leader"'),
        ("twists: [{name: x, words: {a: <b>, b: <a>}, gm_notes: <a>}]", "made of itself"),
        ("twists: [{name: x, words: [a]}]", "a name and a value"),
        ("twists: [{name: x, events: [{round: 2, spawn: gakki, zone: <side>}]}]", 'line 2: .*Did you mean "gaki"'),
        ("places: [{name: x}]", "no zones to roll"),
        ("foes: [{name: x, words: {leader: Jo}}]", 'line 2: The other rows count on "x" for these words: .*sight'),
        ("twists: [{name: x, needs: exorcst}]", 'Did you mean "exorcist"'),
        ("twists: [{name: x, gm_notes: In the <heart now.}]", '"<heart" has no >'),
        ("twists: [{name: x, words: {ringer: []}}]", "stands for nothing"),
    ],
)
def test_a_slip_in_a_homebrew_table_is_refused_by_generate_and_found_by_check(rows, message):
    file = homebrew(f"generator:\n  {rows}\ngame: konsei\n")
    with pytest.raises(zk.EncounterError, match=message):
        roll(include=file)
    assert re.search(message, repr(zk.check(file)))


@pytest.mark.parametrize(
    ("game", "name", "fixed"),
    [
        ("konsei", "Farmer Heizo", {"place": "village", "twist": "friend"}),
        ("konsei", "Nephews", {"foe": "kappa"}),
        ("konsei", "Ambushers", {"twist": "ambush"}),
        ("l5r", "Sadamori", {"foe": "rebels"}),
    ],
)
def test_a_name_that_the_tables_have_only_one_of_gives_way_to_a_members(game, name, fixed):
    first, *rest = PARTIES[game]["six masters"]
    made = roll(game=game, party=[first | {"name": name}, *rest], **fixed).encounter
    assert zk.check(made) == []
    assert f"{name} 2" in [unit.name for unit in (*made.units, *made.arrivals())]


@pytest.mark.parametrize("game", GAMES)
def test_an_absent_member_stays_away(game):
    first, second = PARTIES[game]["two novices"]
    party = [first, second | {"absent": True}]
    for made in (roll(game=game, party=party, goal=1).encounter, zk.improvise(game=game, party=party, seed=1)):
        assert [unit.name for unit in made.units if unit.side == "allies"] == [first["name"]]


@pytest.mark.parametrize("in_a_file", [False, True])
def test_the_zone_that_members_name_is_looked_for_on_the_rolled_map(in_a_file):
    def rolled(**fields):
        party = [each | fields for each in PARTIES["konsei"]["two novices"]]
        Path("party.yaml").write_text(f"party: {party}", encoding="utf-8")
        return roll(5, party="party.yaml" if in_a_file else party).encounter

    start, beyond, *_ = (zone.name for zone in rolled().zones)
    assert rolled(zone=beyond).unit("Taro").zone == beyond
    with pytest.raises(zk.EncounterError, match=f'no zone called "Moon".*{start}'):
        rolled(zone="Moon")
