"""A replay draws only what each step changed."""

import pytest

import zonekit as zk
from tests.play.crowds import crowd
from zonekit.draw import cards, chart, links
from zonekit.draw.painted import landscape, stages
from zonekit.handouts import bestiary, contents
from zonekit.handouts.documents import render
from zonekit.handouts.frames import frames

STEPS = 150


@pytest.fixture(scope="module")
def battle(tmp_path_factory):
    battle = zk.start(crowd(tmp_path_factory.mktemp("crowd"), 20, 30), seed=1)
    for _ in range(STEPS):
        battle.step()
    return battle


@pytest.mark.parametrize("audience", ["gm", "players"])
@pytest.mark.parametrize(
    ("style", "map_work"),
    [("cards", [(cards, "face"), (links, "strokes")]), ("painted", [(stages, "muster"), (landscape, "backdrop")])],
    ids=["cards", "painted"],
)
def test_a_step_redraws_a_few_zones_and_panels_of_the_many(battle, audience, style, map_work, monkeypatch):
    drawn, watched = [], [*map_work, (contents, "zone"), (bestiary, "block")]
    for module, name in watched:
        real = getattr(module, name)
        monkeypatch.setattr(module, name, lambda *given, real=real, name=name: drawn.append(name) or real(*given))
    for cache in (landscape.landscape, chart._last_of):
        cache.cache_clear()
    render(battle, "html", audience=audience, style=style)
    assert all(0 < drawn.count(name) < 3 * STEPS for _, name in watched)


def test_frames_share_what_did_not_change_and_keep_no_snapshots(battle):
    held = [step for step in battle.steps if step.snapshot is not None]
    scenes = [frame.scene for frame in frames(battle, "gm")]
    parts = {id(part) for scene in scenes for part in (*scene.zones, *scene.links, *scene.units)}
    assert len(parts) < 6 * STEPS  # of 70 in a step
    assert [step for step in battle.steps if step.snapshot is not None] == held
