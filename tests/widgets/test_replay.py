"""`zk.replay`: what it holds, and that it steps wherever a notebook is read."""

import nbformat
import pytest
from nbconvert import HTMLExporter
from nbformat.v4 import new_code_cell, new_notebook, new_output
from playwright.sync_api import expect

import zonekit as zk
from docs.samples import played
from tests.handouts.stepping import REPLAYS, frame_of, watch
from tests.handouts.test_documents import MARKUP, named

SAMPLES = ("battle-of-the-ford", "flank-pincer")
PLAY = "import zonekit as zk\nbattle = zk.start({!r}, seed=1)\nbattle.play_out()\nzk.replay(battle)"


def notebook_of(*replays):
    bundles = ({"text/html": each._repr_html_(), "text/plain": repr(each)} for each in replays)
    return new_notebook(cells=[new_code_cell("", outputs=[new_output("display_data", each)]) for each in bundles])


@pytest.fixture(scope="module")
def samples():
    return notebook_of(*(zk.replay(played(name)) for name in SAMPLES))


def published(notebook, folder):
    """With the options that the handouts page gives."""
    exporter = HTMLExporter(exclude_input=True, require_js_url="", mathjax_url="")
    (file := folder / "session.html").write_text(exporter.from_notebook_node(notebook)[0], encoding="utf-8")
    return file.as_uri()


def test_the_players_replay_is_the_same_with_and_without_the_secrets():
    plain = zk.recipe("standard", seed=1)
    secret = plain.with_zone("Cellar", hidden=True).with_details(gm_notes="The innkeeper did it.")
    battles = [zk.start(each, seed=1) for each in (plain, secret)]
    for battle in battles:
        battle.play_round()
    assert zk.replay(battles[0])._repr_html_() == zk.replay(battles[1])._repr_html_()
    for_gm = zk.replay(battles[1], audience="gm")._repr_html_()
    assert "innkeeper" in for_gm and "Cellar" in for_gm and "<small>The GM's copy, with secrets" in for_gm


def test_it_takes_a_stepper_or_a_file_and_stops_where_the_battle_stands(folder):
    stepper = zk.Stepper(played("flank-pincer"), file="tonight.json")
    whole = zk.replay("tonight.json")
    stepper.step = 2
    assert repr(zk.replay(stepper)) == "<Replay of 'The Flank Pincer' for the players: 2 steps>"
    assert "Oni falls" in whole._repr_html_() and "Oni falls" not in zk.replay(stepper)._repr_html_()
    assert "nothing to step through yet" in zk.replay("flank-pincer")._repr_html_()
    with pytest.raises(zk.EncounterError, match='no audience "plyers"'):
        zk.replay(stepper, "plyers")


@pytest.mark.sweep(1)
@pytest.mark.parametrize("size", [(360, 700), (640, 768), (1366, 768)], ids=["phone", "column", "laptop"])
def test_two_replays_step_apart_in_nbconverts_page(size, samples, page, tmp_path):
    page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
    page.goto(address := published(samples, tmp_path))
    ford, pincer = watch(page, 0, 20), watch(page, 1, 5)
    assert [each.get_by_role("slider").input_value() for each in (ford, pincer)] == ["20", "5"]
    expect(page.locator(".zk-stand-in").first).to_be_hidden()
    pincer.get_by_role("button", name="Details").click()
    expect(pincer.get_by_text("Defeat Oni").first).to_be_visible()
    pincer.get_by_role("button", name="Back to the map").click()
    assert pincer.get_by_role("slider").input_value() == "5"
    assert [url for url in page.requests if not url.startswith(("data:", "about:"))] == [address]
    assert page.errors == []


def test_a_small_replay_can_show_the_whole_map_and_follow_again(samples, page, tmp_path):
    page.set_viewport_size({"width": 360, "height": 700})
    page.goto(published(samples, tmp_path))
    frame = frame_of(page)
    frame.get_by_role("button", name="Fit").click()
    assert frame.locator("#map").bounding_box()["width"] < 360
    frame.get_by_role("button", name="Follow").click()
    assert frame.locator("#map").bounding_box()["width"] > 360


def test_markup_in_a_name_stays_text(page, tmp_path):
    title = "'></iframe><h6>\" &amp; $x$"
    (battle := zk.start(named(*MARKUP) | {"title": title}, seed=1)).step()
    page.goto(published(notebook_of(zk.replay(battle)), tmp_path))
    assert frame_of(page).inner_text("h1") == title
    assert page.locator(REPLAYS).get_attribute("title") == f"Replay: {title}"
    assert page.locator("h6").count() == 0


@pytest.mark.slow
def test_it_steps_in_jupyterlab_and_again_with_no_kernel(lab):
    lab.run(*(PLAY.format(name) for name in SAMPLES))
    watch(lab.page, 0, 8)
    lab.save()
    lab.open("test.ipynb")
    lab.server.end_kernels()
    watch(lab.page, 1, 5)
    assert frame_of(lab.page, 0).get_by_role("slider").input_value() == "0"


@pytest.mark.slow
def test_an_untrusted_notebook_shows_a_picture_and_says_what_to_do(lab, samples):
    samples.metadata.kernelspec = {"name": "python3", "display_name": "Python 3", "language": "python"}
    nbformat.write(samples, lab.folder / "theirs.ipynb")
    lab.open("theirs.ipynb")
    expect(lab.page.get_by_text("run its cell again, or trust the notebook").first).to_be_visible()
    assert lab.page.get_by_alt_text("Map of The Battle of the Ford").evaluate("img => img.naturalWidth") > 400
