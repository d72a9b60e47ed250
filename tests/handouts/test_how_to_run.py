"""The GM's sheet says how to run the foes."""

import pytest

import zonekit as zk
from tests.builders.nights import write_night
from tests.handouts.reading import pages, squeezed
from tests.handouts.test_sheets import FORMATS, foe, plain_field, words
from zonekit.games.konsei.game import GAME
from zonekit.handouts.documents import render

pytestmark = pytest.mark.usefixtures("folder")
HEADING = squeezed("Running the foes")
LINES = ["The <b>Oni</b> holds *its* #ground.", "It falls back when hurt."]
FIGHT = plain_field(foe("Oni", "oni warrior"))


@pytest.fixture(autouse=True)
def advice(monkeypatch):
    monkeypatch.setattr(type(GAME), "how_to_run", lambda *_: LINES)


@pytest.mark.parametrize("format", FORMATS)
def test_the_gm_reads_it_as_it_was_written_and_the_players_copy_is_the_same_without(format, monkeypatch):
    assert HEADING + squeezed("".join(LINES)) in words(FIGHT, format)
    theirs = render(FIGHT, format)
    monkeypatch.setattr(type(GAME), "how_to_run", lambda *_: [])
    assert render(FIGHT, format) == theirs
    assert HEADING not in words(FIGHT, format)


def test_the_players_pages_of_the_gms_pdf_leave_it_out():
    first, *others = pages(render(FIGHT, "pdf", audience="gm", pages="all", style="cards"))
    assert HEADING in squeezed(first)
    assert others
    assert HEADING not in squeezed("".join(others))


def test_it_goes_to_the_stat_blocks_rather_than_push_the_ground_off_the_maps_page(monkeypatch):
    monkeypatch.setattr(type(GAME), "how_to_run", lambda *_: ["The Oni waits and watches. " * 300])
    first, second, *_ = map(squeezed, pages(render(FIGHT, "pdf", audience="gm", style="cards")))
    assert HEADING not in first
    assert "theground" in first
    assert second.count(HEADING) == 1


@pytest.mark.parametrize("format", FORMATS)
@pytest.mark.parametrize("audience", ["gm", "players"])
def test_a_booklet_has_it_for_each_fight(format, audience):
    night = zk.load(write_night())
    booklet = render(night, format, audience=audience, style="cards")
    text = " ".join(pages(booklet)) if format == "pdf" else booklet.decode()
    count = squeezed(text).count(squeezed(LINES[1]))
    assert count >= len(night.fights) if audience == "gm" else count == 0


def test_a_battle_that_is_over_has_no_foes_to_run():
    battle = zk.start(FIGHT, seed=1)
    battle.step()
    assert HEADING in words(battle, "md")
    battle.play_out()
    assert HEADING not in words(battle, "md")
