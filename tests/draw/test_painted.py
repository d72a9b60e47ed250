import io
import re
import subprocess
import sys
from dataclasses import replace
from itertools import combinations, pairwise
from xml.etree import ElementTree

import pytest
from PIL import Image
from pypdf import PdfReader

import zonekit as zk
from tests.all_recipes import ALL_RECIPES
from tests.draw.scenes import field, mark, scattered, seeded
from tests.handouts.reading import case
from zonekit.draw.icons import icon_set
from zonekit.draw.overlay import NOTHING, Marker, Overlay
from zonekit.draw.painted.art import grounds
from zonekit.draw.painted.chart import close_up, painted
from zonekit.draw.painted.plan import plan
from zonekit.draw.painted.roads import bridges
from zonekit.draw.painted.scenery import furnished
from zonekit.draw.painted.stamps import Prop, definitions, variants
from zonekit.draw.picture import picture
from zonekit.draw.shapes import Box, Text
from zonekit.draw.styles import style_for
from zonekit.handouts.documents import render
from zonekit.handouts.paper import Press
from zonekit.model.scene import Card, Goal, Mark, Scene, Token, Way

OPEN_AIR = re.compile(r"#(sun|moon|birds|tuft|pampas|pine|far-pine|peak|hill)[._]")


def opening(recipe, audience="gm"):
    return zk.start(zk.recipe(recipe, seed=1), seed=1).scene(audience)


def of_zones(*cards, title="A Fight", units=(), links=None):
    names = [card.name for card in cards]
    links = [Way(pair) for pair in pairwise(names)] if links is None else links
    return Scene("test", title, "players", cards, tuple(links), tuple(units))


def stamps(scene):
    """Each stamp and where it stands."""
    return set(re.findall(r'<use href="#([^"]+)" x="(-?\d+)" y="(-?\d+)"', "".join(painted(scene).landscape)))


def labels(drawn):
    """Each line of type on the map, as its words and its box."""
    for tile in drawn.tiles:
        x, y = tile.box.centre
        parts = [((x, y), tile.shapes), *((chip.box.moved(x, y).centre, chip.shapes) for chip in tile.tokens)]
        for (across, down), shapes in parts:
            for shape in (shape for shape in shapes if isinstance(shape, Text) and shape.text):
                left = shape.x - shape.width * {"start": 0, "middle": 0.5, "end": 1}[shape.anchor]
                yield shape.text, Box(across + left, down + shape.y - shape.size * 0.68, shape.width, shape.size * 0.75)


def overlap(first, second):
    return first.x < second.right and second.x < first.right and first.y < second.bottom and second.y < first.bottom


def assert_nothing_is_covered(drawn):
    assert [(a, b) for (a, first), (b, second) in combinations(labels(drawn), 2) if overlap(first, second)] == []
    plates = [(tile.name, tile.label.moved(*tile.box.centre)) for tile in drawn.tiles]
    chips = [(chip.name, chip.box.moved(*tile.box.centre).grown(-0.1)) for tile in drawn.tiles for chip in tile.tokens]
    assert [(a, b) for (a, first), (b, second) in combinations(plates + chips, 2) if overlap(first, second)] == []
    assert [
        name
        for name, box in plates + chips
        if not (drawn.box.holds(*box[:2]) and drawn.box.holds(box.right, box.bottom))
    ] == []


# What a zone looks like


@pytest.mark.parametrize(
    ("card", "ground"),
    [
        (Card("Castle Gate"), "gate"),
        (Card("Castle Town"), "street"),
        (Card("Road to the Castle"), "road"),
        (Card("Path to the Cave"), "road"),
        (Card("Before the Throne"), "throne room"),
        (Card("Outside the Inn"), "plain"),
        (Card("The Outside", icon="outside"), "clouds"),
        (Card("Mouth of the Pass"), "ledge"),
        (Card("Eagle's Nest"), "plain"),
        (Card("the PINES"), "forest"),
        (Card("竹の道の橋"), "bridge"),
        (Card("Gateau Shop", icon="front"), "battlefield"),
        (Card("Enemy Front", icon="front", marks=(mark("bamboo"),)), "bamboo"),
        (Card("Near", icon="front", marks=(mark("bamboo", secret=True),)), "battlefield"),
        (Card("Far Left", icon="swamp"), "marsh"),
        (Card("Allied Rear", icon="rear"), "camp"),
        (Card("Castle Gate", icon="rear", marks=(mark("forest"),), ground="Crypt"), "crypt"),
        (Card("Castle Gate", ground="no such ground"), "gate"),
    ],
)
def test_a_ground_is_stated_or_comes_from_the_name_the_gimmicks_the_feature_or_the_role(card, ground):
    assert plan(of_zones(card)).sites[card.name].ground_name == ground


@pytest.mark.parametrize(
    "recipe", ["deepest-abandoned-mine", "giant-snake-hunt", "oni-fortress-entry", "warehouse-job"]
)
def test_a_mine_has_no_sky_and_a_hall_no_lawn(recipe):
    scene = opening(recipe)
    scene = replace(
        scene, zones=tuple(card for card in scene.zones if card.icon != "outside" and card.name != "Broken Gate")
    )
    assert not OPEN_AIR.search("".join(painted(scene).landscape))
    assert OPEN_AIR.search("".join(painted(opening("standard")).landscape))


def test_a_lone_hall_is_indoors_and_so_is_any_halls_card():
    assert not OPEN_AIR.search("".join(painted(of_zones(Card("Great Hall"))).landscape))
    farm = of_zones(Card("Great Hall"), Card("Orchard"), Card("Lane"))
    assert not OPEN_AIR.search("".join(close_up(farm.zones[0], farm)[1]))


def test_the_land_settles_what_a_name_leaves_open():
    cards = Card("Gallery"), Card("River"), Card("Ford", ground="river")
    sites = plan(of_zones(*cards, Card("Adit"), Card("Shaft"), title="The Old Mine")).sites
    assert [sites[card.name].ground_name for card in cards] == ["mine", "cave water", "river"]


@pytest.mark.parametrize(
    ("names", "land"),
    [
        ("Taproom, Gallery", "indoors"),
        ("First Floor, Second Floor, Third Floor", "indoors"),
        ("Nave, Choir, Crypt", "indoors"),
        ("Lobby, Vault, Tellers", "indoors"),
        ("Cell, Stairs", "underground"),
        ("Cave, Far End", "underground"),
        ("Shaft, Upper Gallery, Lower Gallery", "underground"),
        ("Storehouse, Orchard, Lane", "farmland"),
        ("Storehouse, Field", "farmland"),
        ("Storehouse, Left, Middle, Right", "farmland"),
        ("Road to the Mine, Field near the Mine, Adit", "farmland"),
        ("Outside the Inn, Yard behind the Inn, Taproom", "farmland"),
    ],
)
def test_the_zones_together_decide_whether_there_is_a_roof(names, land):
    assert plan(of_zones(*map(Card, names.split(", ")))).land == land


def test_a_taverns_gallery_is_no_mine():
    scene = zk.start(case("tavern")).scene("gm")
    assert [site.ground_name for site in plan(scene).sites.values()] == ["tavern", "corridor", "storeroom"]
    assert not OPEN_AIR.search("".join(painted(scene).landscape))


@pytest.mark.parametrize("ground", grounds())
def test_every_ground_paints_with_roads_from_all_sides(ground):
    around = [Card(f"Zone {x} {y}", position=(x, y)) for x, y in ((-1, 0), (0, -1), (1, 1), (0, 1))]
    kinds = ("path", "passage", "engagement", "blocked")
    links = [Way(("Here", card.name), kind) for card, kind in zip(around, kinds, strict=True)]
    svg = picture(of_zones(Card("Here", ground=ground, position=(0, 0)), *around, links=links), style="painted").svg()
    ids = [each.attrib["id"] for each in ElementTree.fromstring(svg).iter() if "id" in each.attrib]
    assert len(ids) == len(set(ids))
    assert set(re.findall(r'(?:href="|url\()#([^")]+)', svg)) <= set(ids)


@pytest.mark.parametrize("ground", ["plain", "forest", "keep", "hall", "cave", "stomach"])
def test_every_gimmick_shows_as_scenery(ground):
    keys = list(icon_set())
    gimmicks = [mark(key) for key in keys[: keys.index("rear")]] + [Mark("homebrew", "Homebrew")]
    bare = painted(of_zones(Card("Here", ground=ground))).landscape
    unseen = [
        each.name
        for each in gimmicks
        if painted(of_zones(Card("Here", ground=ground, marks=(each,)))).landscape == bare
    ]
    assert unseen == []


@pytest.mark.parametrize(
    ("name", "icon", "shown"),
    [("Burning hay", "", "flame"), ("poison mist", "mist", "fumes"), ("haar", "mist", "smoke")],
)
def test_scenery_goes_by_a_gimmicks_name_and_its_icon(name, icon, shown):
    assert any(each.startswith(shown) for each, *_ in stamps(of_zones(Card("Yard", marks=(Mark(name, name, icon),)))))


def test_zones_differ_in_size_and_shape():
    tiles = painted(opening("standard")).tiles
    assert len({tile.outline for tile in tiles}) == len({tile.box[2:] for tile in tiles}) == len(tiles)


# Nothing moves


@pytest.mark.parametrize("recipe", ["mountain-combat", "river-crossing"])
def test_units_and_their_moves_leave_the_landscape_alone(recipe):
    scene = opening(recipe)
    all_in_one = tuple(replace(unit, zone=scene.zones[1].name, hurt=True) for unit in scene.units)
    held = tuple(replace(card, control="enemies", badges=("pincer",)) for card in scene.zones)
    assert painted(replace(scene, units=all_in_one, zones=held)).landscape == painted(scene).landscape


@pytest.mark.parametrize("audience", ["players", "gm"])
@pytest.mark.parametrize("ground", ["cave", "marsh", "forest"])
def test_a_reveal_takes_trees_only_from_under_itself(audience, ground):
    design = zk.sketch("[Orchard] -- [Field] -- [Hill]\n[Orchard] -- [Pines]")
    design = (
        design.with_zone("Secret", hidden=True, ground=ground).with_link("Pines -- Secret").with_link("Field -- Secret")
    )
    design = design.with_unit("Aki", rank="elite", side="allies", zone="Orchard").with_unit(
        "Oni", rank="elite", side="enemies", zone="Hill"
    )
    battle = zk.start(design, seed=1)
    before = battle.scene(audience)
    battle.do("reveal", secret="Secret")
    after = battle.scene(audience)
    assert "Secret" in [card.name for card in after.zones if not card.secret]
    x, y = plan(after).sites["Secret"].centre
    changed = [(int(across), int(down)) for _, across, down in stamps(after) ^ stamps(before)]
    within = [spot for spot in changed if plan(before).box.holds(*spot)]
    assert [(across, down) for across, down in within if abs(across - x) > 560 or abs(down - y) > 420] == []
    assert len(stamps(after) & stamps(before)) > 0.85 * len(stamps(before))


def test_a_forest_that_burns_down_leaves_the_land_as_it_was():
    wooded = of_zones(*(Card(name, marks=(mark("forest"),)) for name in ("Near", "Middle", "Far")))
    assert plan(wooded).land == plan(of_zones(*(replace(card, marks=()) for card in wooded.zones))).land


def test_an_edit_repaints_only_its_own_zone():
    scene = opening("standard")
    edited = replace(scene.zones[0], ground="graveyard", marks=(mark("fire"),))
    after = replace(scene, zones=(edited, *scene.zones[1:]))
    x, y = plan(scene).sites[edited.name].centre
    changed = stamps(scene) ^ stamps(after)
    assert changed
    assert [each for each in changed if abs(int(each[1]) - x) > 330 or abs(int(each[2]) - y) > 400] == []


def test_the_players_opening_map_is_the_same_with_and_without_secrets():
    plain = zk.recipe("mountain-combat", seed=1)
    secretive = (
        plain.with_zone("Mine", hidden=True, ground="mine")
        .with_zone("Tomb", hidden=True)
        .with_link("Rear -- Mine")
        .with_link("Mine -- Tomb")
        .with_link("Rear -- valley", hidden=True)
        .with_gimmick("Rear", "fire", hidden=True)
    )
    assert render(secretive, "svg") == render(plain, "svg")
    assert render(secretive, "svg", audience="gm") != render(plain, "svg", audience="gm")


def test_another_process_paints_the_same_bytes():
    program = (
        "import sys, zonekit as zk; from zonekit.handouts.documents import render;"
        "sys.stdout.buffer.write(render(zk.recipe('siege', seed=1), 'svg'))"
    )
    made = subprocess.run([sys.executable, "-c", program], capture_output=True, check=True).stdout
    assert made == render(zk.recipe("siege", seed=1), "svg")


# A play aid


@pytest.mark.parametrize("recipe", ALL_RECIPES)
def test_every_recipe_is_painted_with_nothing_over_a_label(recipe):
    battle = zk.start(zk.recipe(recipe, seed=1, difficulty="lethal" if recipe != "warehouse-job" else "normal"), seed=1)
    scenes = [battle.scene("gm")]
    if recipe != "warehouse-job":
        battle.play_round()
        scenes.append(battle.scene("gm"))
    assert style_for(scenes) == "painted"
    for scene in scenes:
        for handout in (False, True):
            drawn = painted(scene, handout=handout)
            assert_nothing_is_covered(drawn)
            assert sum(len(tile.tokens) for tile in drawn.tiles) == sum(unit.zone is not None for unit in scene.units)


@pytest.mark.parametrize("seed", range(6))
def test_sixteen_zones_are_painted_and_every_road_joins_its_own_two(seed):
    scene = scattered(seed, 16, 20)
    assert style_for([scene]) == "painted"
    assert_nothing_is_covered(painted(scene, handout=True))
    planned = plan(scene)
    assert len(planned.courses) == len(scene.links)
    for course in planned.courses:
        for name, site in planned.sites.items():
            if name in course.way.zones:
                assert site.beyond(*course.end_at(name)) < 0
            else:
                assert min(site.beyond(*point) for point in course.points) > 10, (course.way.zones, name)


@pytest.mark.parametrize("count", [1, 4, 5, 8, 12])
@pytest.mark.parametrize("ground", ["plain", "ledge", "room", "bridge"])
def test_twelve_units_fit_a_zone_and_can_be_told_apart(count, ground):
    names = [
        "Ashigaru Spears",
        "Ashigaru Archers",
        "Lord of the Castle",
        "鬼武者",
        *(f"Bandit {n}" for n in range(1, 9)),
    ]
    units = [Token(name, "enemies", "Here", count=5) for name in names[:count]]
    scene = of_zones(Card("Here", ground=ground), units=units)
    drawn = painted(scene)
    assert_nothing_is_covered(drawn)
    (tile,), site = drawn.tiles, plan(scene).sites["Here"]
    assert [chip.name for chip in tile.tokens] == names[:count]
    assert all(site.beyond(*chip.box.moved(*site.centre).centre) < 15 for chip in tile.tokens)
    printed = [[shape.text for shape in chip.shapes if isinstance(shape, Text)][-1] for chip in tile.tokens]
    assert [tile.shortened.get(each, each) for each in printed] == names[:count]


@pytest.mark.parametrize("count", [2, 5, 8])
def test_the_odds_on_tokens_cover_no_name(count):
    units = [Token(f"Bandit {number}", "enemies", "Here", icon="elite") for number in range(count)]
    overlay = Overlay(tokens={unit.name: Marker("2 Energy · 72%") for unit in units})
    drawn = painted(of_zones(Card("Here"), units=units), overlay)
    assert_nothing_is_covered(drawn)
    assert sum(words.endswith("72%") for words, _ in labels(drawn)) == count


def test_a_crowd_is_counted_and_whoever_acts_is_shown():
    units = [Token(f"Gaki {number}", "enemies", "Here") for number in range(40)]
    drawn = painted(replace(of_zones(Card("Here"), units=units), turn="Gaki 39"))
    assert_nothing_is_covered(drawn)
    (tile,) = drawn.tiles
    (count,) = (box for words, box in labels(drawn) if words.startswith("+"))
    assert not any(overlap(count, chip.box.moved(*tile.box.centre)) for chip in tile.tokens)
    assert "Gaki 39" in [chip.name for chip in tile.tokens]
    assert f"+{40 - len(tile.tokens)}" in [shape.text for shape in tile.shapes if isinstance(shape, Text)]


def in_grey(scene, overlay=NOTHING):
    png = picture(scene, overlay, title=False, key=False, style="painted").png(width=420)
    return Image.open(io.BytesIO(png)).convert("L").tobytes()


def test_all_that_matters_in_play_shows_in_grey():
    yard, lane, oni = (
        Card("Yard", figures={"allies": 0, "enemies": 2}),
        Card("Lane"),
        Token("Oni", "enemies", "Yard", icon="elite"),
    )
    base = of_zones(yard, lane, units=[oni])
    cards = [{"figures": {"enemies": 3}}, {"control": "enemies"}, {"control": "allies"}, {"blockade": "enemies"}]
    tokens = [{"icon": "lord"}, {"side": "allies"}, {"wounds": (1, 4)}, {"out": "down"}, {"conditions": ("fear",)}]
    scenes = [
        base,
        replace(base, turn="Oni"),
        replace(base, goals=(Goal("allies", "Hold", zones=("Yard",)),)),
        *(replace(base, zones=(replace(yard, **change), lane)) for change in cards),
        *(replace(base, units=(replace(oni, **change),)) for change in tokens),
        *(replace(base, links=(Way(("Yard", "Lane"), kind),)) for kind in ("engagement", "passage", "blocked")),
    ]
    pictures = [*map(in_grey, scenes), in_grey(base, Overlay(zones={"Yard": Marker()}))]
    for first, second in combinations(pictures, 2):
        assert sum(abs(a - b) > 50 for a, b in zip(first, second, strict=True) if a != b) > 4


def test_roads_that_cross_have_a_bridge_and_others_have_none():
    corners = [Card(name, position=at) for name, at in zip("ABCD", ((0, 0), (1, 0), (0, 1), (1, 1)), strict=True)]

    def has_bridge(*pairs):
        first, second = plan(of_zones(*corners, links=[Way(tuple(pair)) for pair in pairs])).courses
        return bool(bridges(second, [first]))

    assert has_bridge("AD", "BC")
    assert not has_bridge("AB", "CD")
    assert not has_bridge("AD", "AC")


def test_a_road_that_only_passes_a_room_makes_no_door_and_takes_no_furniture():
    row = [Card(name, ground="library", position=(x, 0)) for x, name in enumerate("ABC")]
    passed = plan(of_zones(*row, links=[Way(("A", "C"))]))
    assert passed.courses_near(room := passed.sites["B"])
    assert furnished(room, passed.courses_near(room)) == furnished(room, ())


def test_the_legend_names_what_is_on_the_whole_field():
    scene = replace(of_zones(Card("Yard")), effects=(mark("fire"),))
    assert "Everywhere: Fire" in picture(scene, style="painted").words


def test_a_line_is_in_the_serif_font_whole_or_not_at_all():
    tiles = painted(of_zones(Card("Gate"), Card("Gate 城門"))).tiles
    names = [shape for tile in tiles for shape in tile.shapes if isinstance(shape, Text)]
    assert [(name.text, name.serif, name.bold) for name in names] == [("Gate", True, True), ("Gate 城門", False, True)]


def test_names_stay_text():
    name = '<b>&"</text><script>'
    scene = of_zones(Card(name), title=name, units=[Token(name, "allies", name)])
    root = ElementTree.fromstring(picture(scene, style="painted").svg())
    assert "".join(root.itertext()).lower().count(name) >= 3
    assert not root.findall(".//{*}script")


# Size, and which style


@pytest.mark.parametrize("seed", range(4))
def test_twelve_zones_take_under_500_kb_with_their_fonts(seed):
    assert len(picture(scattered(seed, 12, 17), style="painted").svg(with_fonts=True).encode()) < 500_000


def test_a_ten_round_replay_takes_under_a_megabyte_and_a_half():
    encounter = zk.recipe("spirit-gate-sealing", difficulty="hard", seed=1)
    for name in [unit.name for unit in encounter.units if unit.rank in ("lord", "elite")]:
        encounter = encounter.with_unit(name, wounds=30)  # so that it lasts, however the dice fall
    battle = zk.start(encounter.with_details(objectives=[{"defeat": "all"}]), seed=0)
    while battle.round <= 10 and not battle.outcome:
        battle.play_round()
    assert battle.round > 10
    page = render(battle, "html", audience="gm")
    assert b'id="land"><defs>' in page
    assert len(page) < 1_500_000


def test_no_stamp_takes_an_id_from_the_page_round_it():
    page = render(zk.recipe("standard", seed=1), "html", style="cards").decode()
    every_stamp = definitions(Prop(0, 0, name).markup for name in variants() if not name.startswith(("tile", "wall")))
    assert "log" in variants()
    assert not set(re.findall(r' id="([^"]+)', page)) & set(re.findall(r' id="([^"]+)', "".join(every_stamp)))


def test_cards_serve_ink_and_large_maps_and_whoever_asks():
    assert style_for([field()]) == style_for([field()], theme="dark") == "painted"
    assert style_for([field()], theme="Ink") == style_for([field()], "cards") == "cards"
    assert style_for([field(), seeded(1, 30, 40)]) == "cards"
    assert style_for([of_zones(Card("Here", position=(0, 0)), Card("There", position=(40, 0)))]) == "cards"


def type_sizes(pdf):
    """In points, of each piece of text on any page."""
    found = []

    def visit(words, page_matrix, text_matrix, _font, size):
        if words.strip():
            found.append((round(size * abs(text_matrix[0] * page_matrix[0]), 2), words.strip()))

    for page in PdfReader(io.BytesIO(pdf)).pages:
        page.extract_text(visitor_text=visit)
    return found


@pytest.mark.sweep(1)
@pytest.mark.parametrize(
    ("scene", "paper"), [("standard", "letter"), ("fortress-assault", "a4"), ((2, 16, 15), "letter")], ids=str
)
def test_no_type_on_a_handout_is_under_seven_points(scene, paper):
    scene = opening(scene, "players") if isinstance(scene, str) else replace(scattered(*scene), audience="players")
    press = Press("colour", paper)
    press.sheet(scene, "")
    sizes = type_sizes(press.pdf(scene))
    assert scene.units[0].name[:2] in "".join(words for _, words in sizes)
    assert [each for each in sizes if each[0] < 6.95] == []
