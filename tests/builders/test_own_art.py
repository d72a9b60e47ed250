import base64
import io
import json
import shutil
from pathlib import Path

import pytest
from PIL import Image

import zonekit as zk
from tests.builders.art import ALL, BLUE, GREEN, RED, UNITS, YELLOW, colour_at, colours, fight, opened, paint
from zonekit.builders.cookbook import is_sample
from zonekit.builders.party_files import write_party
from zonekit.files import limits
from zonekit.model.looks import ArtWarning

pytestmark = pytest.mark.usefixtures("folder")
every_game = pytest.mark.parametrize("game", UNITS)


def seen(source, audience="gm"):
    return colours((source if isinstance(source, zk.Battle) else zk.start(source)).scene(audience))


def slips(source):
    return [str(each) for each in zk.check(source) if each.place[-1:] in (("ground",), ("background",), ("portrait",))]


def unscripted(game):
    return next(each for each in zk.recipes(game) if not is_sample(each.name))


def with_background(name):
    Path("story").mkdir(exist_ok=True)
    Path("story/fight.yaml").write_text(f"game: freeform\nzones: [Yard]\nbackground: {json.dumps(name)}\n")
    return zk.load("story/fight.yaml")


# Grounds


@every_game
def test_a_ground_reaches_the_map_and_a_saved_battle(game):
    battle = zk.start(zk.load(fight(game)).with_zone("Yard", ground="Throne_Room"))
    beside = {"konsei": "next_to", "l5r": "adjacent", "freeform": "beside"}[game]
    battle.do("add zone", name="Cellar", ground="crypt", **{beside: "Yard"})
    again = zk.load(zk.save(battle, "battle.json"))
    for scene in (battle.scene("players"), again.scene("players"), again.state.scene("players")):
        assert [card.ground for card in scene.zones] == ["", "throne room", "", "crypt"]


def test_an_unknown_ground_only_warns():
    Path("fight.yaml").write_text("game: freeform\nzones:\n  - {name: Yard, ground: forrest}\n")
    (slip,) = slips("fight.yaml")
    assert slip.startswith('fight.yaml, line 3, zone "Yard", ground: ') and slip.endswith('Did you mean "forest"?')
    with pytest.warns(ArtWarning, match='zone "Yard".*"forest"'):
        assert zk.export("fight.yaml", "map.svg").is_file()


def test_the_ground_of_a_zone_that_an_event_brings_is_checked():
    design = zk.load(fight()).with_event(round=2, add_zone={"name": "Pit", "ground": "kave"})
    assert 'Did you mean "cave"?' in slips(design)[0]


def test_the_ground_of_a_zone_that_is_added_in_play_is_checked_on_export():
    battle = zk.start(fight("freeform"))
    battle.do("add zone", name="Pit", ground="kave", beside="Yard")
    with pytest.warns(ArtWarning, match='zone "Pit".*"cave"'):
        zk.export(battle, "map.svg")


def test_a_change_of_looks_keeps_a_samples_script():
    paint("map.png", RED)
    sample = next(each for each in map(zk.recipe, zk.recipes("konsei")) if each.script)
    changed = sample.with_zone(sample.zones[0].name, ground="cave").with_details(background="map.png")
    assert changed.with_unit(sample.units[0].name, portrait="map.png").script == sample.script


# Finding and reading pictures


@every_game
def test_a_picture_is_found_from_the_file_that_names_it(game):
    assert seen(fight(game)) == ALL
    assert not slips("story/fight.yaml")


@every_game
def test_a_hidden_units_portrait_is_not_in_the_players_scene(game):
    assert seen(fight(game), "players") == {"background": YELLOW, "Aki": RED, "Hag": GREEN}


def test_none_takes_away_a_templates_portrait():
    design = zk.load(fight()).with_unit("Hag", portrait="None")
    assert "Hag" not in seen(design) and not slips(design)


def test_a_spreadsheet_may_name_portraits():
    paint("people/aki, older.png", RED)
    Path("people/party.csv").write_text("Name;Template;Portrait\nAki;samurai;aki, older.png\n")
    assert seen(zk.recipe("standard", party="people/party.csv", seed=1)) == {"Aki": RED}


def test_a_recipe_of_ones_own_keeps_its_pictures():
    design = zk.recipe(fight("freeform"))
    assert seen(design) == seen(zk.save(design, "elsewhere/fight.yaml")) == ALL


def test_a_picture_is_turned_upright_scaled_down_and_stripped():
    image, exif = Image.new("RGB", (4000, 2000), RED), Image.Exif()
    image.paste(BLUE, (0, 0, 2000, 2000))
    exif.update({0x0112: 6, 0x010F: "My camera"})
    Path("story").mkdir()
    image.save("story/map.jpg", exif=exif, comment="My address")
    read = opened(zk.start(with_background("map.jpg")).scene().background)
    assert read.size == (1280, 2560) and colour_at(read, (600, 100)) == BLUE
    assert not read.getexif() and "comment" not in read.info


@pytest.mark.parametrize("mode", ["1", "L", "LA", "P", "RGBA", "I;16", "CMYK"])
def test_any_kind_of_pixel_is_read(mode):
    Path("story").mkdir()
    grey = Image.new(mode, (8, 8), 128 * 256) if mode == "I;16" else Image.new("L", (8, 8), 128).convert(mode)
    grey.save("story/map", "JPEG" if mode == "CMYK" else "PNG")
    levels = opened(zk.start(with_background("map")).scene().background).convert("L").tobytes()
    assert sum(levels) / len(levels) == pytest.approx(128, abs=12)


def cut_short(path):
    Image.effect_noise((200, 200), 60).save(path)
    path.write_bytes(path.read_bytes()[:3000])


@pytest.mark.parametrize(
    ("make", "said"),
    [
        (lambda path: None, 'There is no file "story/map.png"'),
        (lambda path: paint("story/map.jpg", RED), 'Did you mean "map.jpg"'),
        (lambda path: path.mkdir(), 'There is no file "story/map.png"'),
        (lambda path: path.write_text("<svg/>"), "is not a PNG, JPEG or WebP"),
        (lambda path: paint(path, RED, format="GIF"), "is not a PNG, JPEG or WebP"),
        (cut_short, "is damaged or cut short"),
        (lambda path: path.write_bytes(bytes(limits.IMAGE_BYTES + 1)), "over the limit of 25 MB"),
        (lambda path: Image.new("1", (8000, 8000)).save(path), "over the limit of 50 million pixels"),
        (lambda path: Image.new("1", (14000, 14000)).save(path), "over the limit of 50 million pixels"),
        (lambda path: paint(path, RED, (3, 900)), "times as long as it is wide"),
        (lambda path: (paint("private.png", RED), path.symlink_to("../private.png")), "outside the encounter's folder"),
    ],
)
def test_a_picture_that_cannot_be_used_gives_a_warning_and_the_painted_map(make, said):
    Path("story").mkdir()
    make(Path("story/map.png"))
    design = with_background("map.png")
    (slip,) = slips(design)
    assert said in slip and "line 3, background" in slip
    with pytest.warns(ArtWarning, match=said):
        zk.export(design, "with.svg")
    assert Path("with.svg").read_bytes() == zk.export(design.with_details(background=None), "without.svg").read_bytes()


def test_a_file_may_name_no_picture_outside_its_folder_but_in_the_campaigns(folder):
    paint("private.png", RED)
    for name in ("../private.png", str(folder / "private.png")):
        design = with_background(name)
        assert not seen(design) and "outside" in slips(design)[0]
        assert not seen(design.with_details(background=name)), "stating it again is no leave to read it"
        assert seen(zk.load("story/fight.yaml", campaign=folder)) == {"background": RED}
    zk.save(design, "elsewhere/fight.yaml")
    assert not Path("elsewhere/art").exists()


def test_a_party_from_anywhere_may_name_only_what_is_in_its_own_folder(folder, monkeypatch):
    paint("private.png", BLUE)
    paint("theirs/aki.png", RED)
    members = [{"name": "Aki", "portrait": "aki.png"}, {"name": "Spy", "portrait": "../private.png"}]
    for game in UNITS:
        figures = dict([UNITS[game].split(": ")])
        Path(folder, "theirs/party.json").write_text(json.dumps({"party": [each | figures for each in members]}))
        (folder / game).mkdir()
        monkeypatch.chdir(folder / game)
        design = zk.recipe(unscripted(game), party=folder / "theirs/party.json", seed=1)
        assert seen(design) == seen(zk.save(design, "fight.yaml")) == {"Aki": RED}
        monkeypatch.chdir(folder)


def test_a_picture_that_the_caller_names_may_be_anywhere(folder):
    paint("downloads/new.png", BLUE)
    design = zk.load(fight()).with_details(background=folder / "downloads/new.png")
    design = design.with_unit("Aki", portrait="downloads/new.png")
    assert seen(design) == seen(zk.save(design, "story/fight.yaml")) == ALL | {"background": BLUE, "Aki": BLUE}
    assert [each.name for each in Path("story/art").iterdir()] == ["new.png"]


def test_a_party_file_is_checked_for_its_portraits():
    fight()
    Path("story/people/face.png").unlink()
    assert 'There is no file "story/people/face.png"' in slips("story/people/party.yaml")[0]


# Saving


@every_game
def test_saved_where_it_was_it_names_the_same_files(game):
    before = (file := fight(game)).read_text()
    zk.save(zk.load(file), file)
    assert file.read_text().replace("format: 1\n", "") == before and not Path("story/art").exists()


@every_game
def test_saved_in_a_folder_above_it_names_them_from_there(game):
    zk.save(zk.load(fight(game)), "fight.yaml")
    assert seen("fight.yaml") == ALL and not Path("art").exists()


@every_game
def test_saved_out_of_their_reach_it_takes_copies_once(game):
    design = zk.load(fight(game))
    paint("elsewhere/art/spy.jpg", RED)
    for _ in range(2):
        zk.save(design, "elsewhere/fight.yaml")
    shutil.rmtree("story")
    assert seen("elsewhere/fight.yaml") == ALL
    copies = {each.name for each in Path("elsewhere/art").iterdir()}
    assert copies == {"yard.webp", "face.png", "face-2.png", "spy.jpg", "spy-2.jpg"}
    assert colour_at(Image.open("elsewhere/art/spy.jpg")) == RED


def test_a_copy_of_the_party_keeps_its_portraits():
    design = zk.load(fight()).with_unit("Aki", name="Akiko")
    assert seen(design)["Akiko"] == seen(zk.save(design, "story/fight.yaml"))["Akiko"] == RED


@every_game
def test_a_saved_party_keeps_its_portraits(game, folder):
    battle = zk.start(fight(game))
    for work in (battle, zk.load(zk.save(battle, "battle.json"))):
        write_party(work, folder / "story/people/party.yaml")
        assert "portrait: face.png" in Path("story/people/party.yaml").read_text()
        write_party(work, folder / "next/party.yaml")
        assert seen(zk.recipe(unscripted(game), party="next/party.yaml", seed=1)) == {"Aki": RED}
        shutil.rmtree("next")


@every_game
def test_a_saved_battle_holds_each_picture_once_and_needs_no_file(game, folder):
    battle = zk.start(fight(game), seed=1)
    for number in range(3):
        battle.do("note", text=f"Note {number}")
    text = zk.save(battle, "battle.json").read_text()
    assert text.count("data:image/jpeg") == len(ALL) and str(folder) not in text
    shutil.rmtree("story")
    again = zk.load("battle.json")
    assert seen(again) == seen(again.at(step=0)) == ALL and "Spy" not in seen(again, "players")
    again.do("note", text="And on")
    assert seen(again) == seen(zk.load(zk.save(again, "later.json"))) == ALL
    assert seen(zk.save(again.encounter, "design.yaml")) == ALL


def test_a_unit_that_joins_in_play_has_its_templates_portrait():
    again = zk.load(zk.save(zk.start(zk.load(fight()).without_unit("Hag")), "battle.json"))
    again.do("add unit", name="Crone", template="hag", side="enemies", zone="Yard")
    assert seen(again)["Crone"] == GREEN


def test_a_saved_battle_reads_no_file_and_shows_only_the_pictures_that_it_holds():
    data = json.loads(zk.save(zk.start(fight()), "story/battle.json").read_text())
    Image.new("RGB", (8, 8)).save(png := io.BytesIO(), "PNG")
    data["pictures"] = {"portrait": {"spy.jpg": base64.b64encode(png.getvalue()).decode(), "people/face.png": 3}}
    Path("story/battle.json").write_text(json.dumps(data).replace('"digest":', '"href": "spy.jpg", "digest":'))
    again = zk.load("story/battle.json")
    assert seen(again) == colours(again.state.scene("gm")) == {}
    assert len(slips(again)) == len(ALL) and "is not in this saved battle" in slips(again)[0]


def test_a_battle_that_was_saved_with_pictures_keeps_opening():
    """The file is never regenerated."""
    battle = zk.load(Path(__file__).parent / "own-art" / "battle.json")
    assert seen(battle) == colours(battle.state.scene("gm")) == ALL
    assert battle.scene().zones[1].ground == "courtyard"
