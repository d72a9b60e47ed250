import io
import json
import os
import subprocess
import sys
from dataclasses import replace
from html import unescape
from itertools import pairwise
from types import SimpleNamespace
from xml.etree import ElementTree

import pytest
from markdown_it import MarkdownIt
from PIL import Image
from pypdf import PdfReader

import zonekit as zk
from tests.all_recipes import ALL_RECIPES
from tests.draw.test_layout import assert_readable
from tests.handouts.reading import CASES, case, pages, squeezed
from zonekit.cli import main
from zonekit.draw import fonts
from zonekit.draw.layout import layout
from zonekit.handouts import markdown
from zonekit.handouts.documents import FORMATS, render
from zonekit.handouts.markdown import plain
from zonekit.play.log import lines_of

REPORT = SimpleNamespace(summary=lambda: [("Allies win", "71% of 500")], heat={"Ford": 2.5})
MARKUP = ["<b>x</b> &amp; </script>", "#panic() $x$ *a* _b_ @c", "[a](b) `c` ~~d~~ | \\", 'a"] --> b; %% c', "1. No"]


def named(*names):
    zones = [{"name": name, "feature": "hill", "description": name} for name in names]
    units = [{**unit, "zone": names[0]} for unit in case("ford")["units"]]
    return {**case("ford"), "title": names[0], "zones": zones, "links": [list(names[:2])], "units": units}


@pytest.mark.sweep(8)
@pytest.mark.parametrize("name", ALL_RECIPES)
def test_each_recipe_has_a_readable_map_and_a_one_page_handout(name):
    battle = zk.start(name)
    for audience in ("gm", "players"):
        assert_readable(battle.scene(audience))
    (page,) = pages(render(name, "pdf", paper="letter"))
    scene = battle.scene("players")
    rules = [mark.rule for card in scene.zones for mark in card.marks]
    for words in (*(card.name for card in scene.zones), *rules, *(goal.text.rstrip(".") for goal in scene.goals)):
        assert squeezed(words) in squeezed(page)


def test_the_konsei_sheet_has_what_it_takes_to_run_the_fight():
    scene = zk.start(case("bridge")).scene("gm")
    sheet = squeezed(" ".join(pages(render(case("bridge"), "pdf", audience="gm"))))
    entries = [card.entry for card in scene.zones]
    stats = [label + value for unit in scene.units for label, value in (*unit.profile.figures[0], *unit.profile.lines)]
    assert "15" in entries[1]
    for words in (*entries, *stats, *scene.checklist, scene.order_title, "From"):
        assert squeezed(words) in sheet


def test_the_l5r_sheet_has_its_tracks_and_carries_a_report():
    sheet = " ".join(pages(render(case("ford"), "pdf", audience="gm", report=REPORT)))
    for words in ("Casualties 0 of 50", "Panic 0 of 30", "Momentum", "71% of 500", "Blood shed"):
        assert squeezed(words) in squeezed(sheet)


@pytest.mark.parametrize(("paper", "size"), [("A4", (595, 842)), ("Letter", (612, 792))])
def test_cards_are_two_to_a_page_of_either_paper(paper, size):
    pdf = render(case("ford"), "pdf", pages="cards", paper=paper, audience="gm")
    sheets = PdfReader(io.BytesIO(pdf)).pages
    assert [(round(page.mediabox.width), round(page.mediabox.height)) for page in sheets] == [size] * 3


def test_names_in_other_scripts_print():
    names = ["Łódź Dağ 城門", "한양 성문", "长安城门", "あやかしの森"]
    (page,) = pages(render(named(*names), "pdf"))
    assert all(squeezed(page).count(squeezed(name)) >= 3 for name in names)  # the map, the list, the description


@pytest.mark.parametrize("format", ["pdf", "png", "svg"])
def test_a_glyph_that_no_font_has_gives_a_warning(format):
    with pytest.warns(fonts.MissingGlyphWarning, match="Install"):
        render(named("Hill \U000e0fff", "Dale"), format)


def test_markup_in_a_name_prints_as_typed():
    data = named(*MARKUP)
    (page,) = pages(render(data, "pdf"))
    drawn = "".join(ElementTree.fromstring(render(data, "svg")).itertext())
    for name in MARKUP:
        assert squeezed(page).count(squeezed(name)) >= 3
        assert squeezed(name) in squeezed(drawn)
        assert unescape(MarkdownIt().enable("strikethrough").render(plain(name))) == f"<p>{name}</p>\n"
    text = render(data, "md").decode()
    assert "<b>" not in MarkdownIt().render(text)
    for row in text.split("```")[1].splitlines()[2:]:
        assert row.count('"') in (0, 2)
        assert not set(row.partition('"')[2].rpartition('"')[0].replace("<br>", "")) & set("<>[]`|%*$&")


def test_a_picture_has_the_size_asked_for_and_may_be_bare():
    assert Image.open(io.BytesIO(render(case("ford"), "png", width=1920, height=1080))).size == (1920, 1080)
    bare = ElementTree.fromstring(render(case("ford"), "svg", bare=True, width=500))
    words = [each.text for each in bare.iterfind(".//{*}text")]
    assert bare.get("width") == "500"
    assert "Lookout" in words
    assert not {"Hana", "The Ford", "Allies"} & set(words)


@pytest.mark.slow
def test_another_process_writes_the_same_bytes(tmp_path):
    script = "import sys, zonekit\nfor end in sys.argv[2:]: zonekit.export(sys.argv[1], 'out.' + end, audience='gm')"
    hostile = {"PYTHONHASHSEED": "99", "LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    command = [sys.executable, "-c", script, CASES / "ford.yaml", *FORMATS]
    subprocess.run(command, cwd=tmp_path, env=os.environ | hostile, check=True)
    for format in FORMATS:
        assert (tmp_path / f"out.{format}").read_bytes() == render(case("ford"), format, audience="gm")


def test_a_battle_exports_as_it_stands():
    battle = zk.start(case("ford"), seed=1)
    battle.play_round()
    battle.play_round()
    assert "ROUND 3" in pages(render(SimpleNamespace(battle=battle, encounter=battle.encounter), "pdf"))[0]
    assert b"## Round 2" in render(battle, "md")
    assert b"## Round 2" not in render(battle, "md", replay=False)
    assert b"## Round 3" not in render(battle.at(round=2), "md")


def test_a_markdown_replay_has_a_picture_a_round_and_every_line(tmp_path):
    battle = zk.start(case("ford"), seed=1)
    outcome = battle.play_out()
    text = zk.export(battle, tmp_path / "the ford.md").read_text(encoding="utf-8")
    names = [*(f"round-{number}.svg" for number in range(1, outcome.round + 1)), "end.svg"]
    assert sorted(file.name for file in (tmp_path / "the ford-pictures").iterdir()) == sorted(names)
    assert all(f"(the%20ford-pictures/{name})" in text for name in names)
    read = unescape(MarkdownIt().render(text))
    lines = lines_of(battle.log_for("players"))
    assert all(line.text in read for line in lines) and "Focus" not in read
    read = unescape(MarkdownIt().render(render(battle, "md", details=True).decode()))
    assert all(each in read for line in lines for each in line.details) and "Focus" in read


@pytest.mark.parametrize(
    ("out", "options", "advice"),
    [
        ("map", {}, "end the name in"),
        ("map.pfd", {}, 'Did you mean "pdf"'),
        ("map.pdf", {"audience": "GN"}, "no audience"),
        ("map.pdf", {"theme": "inks"}, 'Did you mean "ink"'),
        ("map.png", {"pages": "cards"}, "Only a PDF"),
        ("map.pdf", {"width": 100}, "Only a picture"),
        ("map.png", {"width": 0}, "whole number of pixels"),
        ("map.png", {"width": 20_000, "height": 20_000}, "million pixels"),
        ("map.pdf", {"report": REPORT}, "only the GM's copy"),
    ],
)
def test_a_wrong_option_is_explained_and_writes_nothing(tmp_path, out, options, advice):
    with pytest.raises(zk.EncounterError, match=advice):
        zk.export(case("ford"), tmp_path / out, **options)
    assert list(tmp_path.iterdir()) == []


def test_the_commands_export(tmp_path, capsys):
    ford, out = str(CASES / "ford.yaml"), tmp_path / "ford.png"
    assert main(["export", ford, "-o", str(out), "--theme", "ink", "--width", "300", "--for", "gm"]) == 0
    assert out.read_bytes() == render(ford, "png", theme="ink", width=300, audience="gm")
    assert main(["export", ford, "-o", str(out), "--paper", "a5"]) == 1
    capsys.readouterr()
    assert main(["play", ford, "--seed", "1", "-o", str(tmp_path / "ford.html"), "--for", "gm", "--json"]) == 0
    last = json.loads(capsys.readouterr().out)["events"][-1]["text"]
    assert last in unescape((tmp_path / "ford.html").read_text(encoding="utf-8"))


@pytest.mark.parametrize("name", ["core-dissolution", "giant-snake-hunt", "battle-of-the-ford"])
@pytest.mark.parametrize("audience", ["gm", "players"])
def test_no_card_moves_in_a_whole_battle(name, audience):
    battle = zk.start(name, seed=1)
    battle.play_out()
    places = [layout(step.scene(audience)) for step in battle.steps]
    assert all(before.items() <= after.items() for before, after in pairwise(places))


def test_a_real_simulation_goes_on_the_gms_sheet():
    report = zk.simulate(case("bridge"), battles=10, seed=1, jobs=1, progress=False)
    sheet = squeezed(" ".join(pages(render(case("bridge"), "pdf", audience="gm", report=report))))
    assert report.summary()
    assert all(squeezed(label + words) in sheet for label, words in report.summary())


def test_the_network_is_the_gms_unless_the_players_is_asked_for():
    assert "Pines" in zk.network(case("ford")).get_nodes()
    assert "Pines" not in zk.network(case("ford"), audience="players").get_nodes()


def test_a_links_description_and_notes_are_printed():
    scene = zk.start(case("bridge")).scene("gm")
    way = replace(scene.links[0], description="Rotten planks.", gm_notes="The third one breaks.")
    text = markdown.handout(replace(scene, links=(way,)), "", "ink", None)
    assert f"**{' – '.join(way.zones)}**, path\n  - Rotten planks.\n  - **GM**: The third one breaks." in text
