from dataclasses import replace
from itertools import combinations, pairwise
from random import Random

import pytest

import zonekit as zk
from tests.draw.scenes import field, seeded
from zonekit.draw.chart import chart
from zonekit.draw.layout import _layout, layout
from zonekit.games.freeform.design import Encounter
from zonekit.model.scene import Card, Way


def covers(box, x, y):
    return box.x < x < box.right and box.y < y < box.bottom


def assert_readable(scene):
    """By brute force, and not with the router's own geometry."""
    drawn = chart(scene)
    boxes = {tile.name: tile.box for tile in drawn.tiles}
    assert set(boxes) == {card.name for card in scene.zones if not card.gone}
    for a, b in combinations(boxes.values(), 2):
        assert max(a.x - b.right, b.x - a.right, a.y - b.bottom, b.y - a.bottom) >= 30
    assert len(drawn.roads) == sum(not way.gone for way in scene.links)
    for road in drawn.roads:
        for zone, end in zip(road.way.zones, (road.points[0], road.points[-1]), strict=True):
            assert covers(boxes[zone].grown(1), *end)
        for (x1, y1), (x2, y2) in pairwise(road.points):
            steps = int(abs(x2 - x1) + abs(y2 - y1)) // 6 + 1
            for name, box in boxes.items():
                wall = box.grown(-1 if name in road.way.zones else 4)
                if wall.right > min(x1, x2) and wall.x < max(x1, x2):
                    along = ((x1 + (x2 - x1) * n / steps, y1 + (y2 - y1) * n / steps) for n in range(steps + 1))
                    assert not any(covers(wall, *point) for point in along), (road.way.zones, name)


@pytest.mark.parametrize("seed", range(30))
def test_no_cards_overlap_and_no_link_runs_under_one(seed):
    zones = seed + 1
    assert_readable(seeded(seed, zones, zones * 3 // 2))
    assert_readable(seeded(seed, 30, 45, hinted=seed + 1))


def test_a_map_of_300_zones_is_readable():
    assert_readable(seeded(1, 300, 400))


def test_a_map_is_laid_out_the_same_every_time():
    first = layout(seeded(3, 30, 45))
    _layout.cache_clear()
    assert layout(seeded(3, 30, 45)) == first


def test_hints_are_followed():
    assert layout(field()) == {card.name: (card.column, card.row) for card in field().zones}


def test_gaps_between_hints_close_and_other_zones_hang_below():
    zones = (Card("A", column=0, row=0), Card("B", column=1.5, row=0), Card("C", column=3, row=0), Card("Cellar"))
    scene = replace(field(), zones=zones, links=(Way(("B", "Cellar")),))
    assert layout(scene) == {"A": (0, 0), "B": (1, 0), "C": (2, 0), "Cellar": (1, 1)}


@pytest.mark.parametrize("seed", range(10))
def test_without_hints_the_allies_are_left_and_the_enemies_right(seed):
    scene = seeded(seed, 12, 16)
    sides = {"Zone 5": "allies", "Zone 2": "enemies"}
    places = layout(replace(scene, zones=tuple(replace(card, side=sides.get(card.name)) for card in scene.zones)))
    assert places["Zone 5"][0] == min(x for x, _ in places.values())
    assert places["Zone 2"][0] >= max(x for x, _ in places.values()) - 1
    assert places["Zone 2"][0] > places["Zone 5"][0]


def test_a_long_chain_winds_so_that_it_prints_large():
    scene = replace(seeded(1, 25, 0), links=tuple(Way((f"Zone {n}", f"Zone {n + 1}")) for n in range(24)))
    assert_readable(scene)
    assert max(x for x, _ in layout(scene).values()) < 7


def test_zones_without_links_get_room():
    assert_readable(replace(seeded(1, 20, 0), links=()))


@pytest.mark.parametrize("scene", [field(), seeded(2, 12, 18)])
def test_a_later_zone_takes_free_space_and_moves_no_card(scene):
    first, second = scene.zones[:2]
    late = Card("Cave", column=first.column, row=first.row, position=layout(scene)[second.name], wave=1)
    links = (Way((first.name, "Cave"), wave=1), Way((first.name, scene.zones[-1].name), wave=1), *scene.links)
    after = replace(scene, zones=(late, *scene.zones), links=links)
    assert_readable(after)
    assert layout(scene).items() < layout(after).items()


def test_no_card_moves_when_units_move_or_a_zone_goes():
    scene = field()
    after = replace(
        scene,
        zones=tuple(replace(card, gone=card.name == "Bridge") for card in scene.zones),
        units=tuple(replace(unit, zone="Outside") for unit in scene.units),
    )
    before = {tile.name: tile.box for tile in chart(scene).tiles if tile.name != "Bridge"}
    assert {tile.name: tile.box for tile in chart(after).tiles} == before


@pytest.mark.parametrize(("position", "moved"), [((40, -9), set()), ((2, 0), {"Enemy Front"})])
def test_a_dragged_card_stays_where_it_was_put_and_moves_only_what_is_in_its_way(position, moved):
    scene = field()
    after = replace(scene, zones=(*scene.zones[:-1], replace(scene.zones[-1], position=position)))
    assert_readable(after)
    assert layout(after)["Outside"] == position
    assert {name for name, place in layout(after).items() if place != layout(scene)[name]} == moved | {"Outside"}


@pytest.mark.parametrize("seed", range(20))
def test_the_gm_has_each_open_zone_where_the_players_do(seed):
    dice, names = Random(seed), [f"Zone {number}" for number in range(8)]
    zones = [{"name": name, "hidden": number > 0 and dice.random() < 0.3} for number, name in enumerate(names)]
    pairs = {(dice.choice(names[:number]), names[number]) for number in (*range(1, 8), 5, 7)}
    links = [{"zones": pair, "hidden": dice.random() < 0.3} for pair in sorted(pairs)]
    units = [{"name": "Wren", "side": "allies", "zone": names[0]}]
    battle = zk.start(Encounter.read({"zones": zones, "links": links, "units": units}))
    opening = layout(battle.scene("gm"))
    assert layout(battle.scene("players")).items() <= opening.items()
    while reveal := next((form for form in battle.state.forms() if form.name == "reveal"), None):
        battle.do("reveal", secret=reveal.blanks[0].choices[-1])
        assert layout(battle.scene("gm")) == opening
