"""The fights that a Designer opens on."""

import threading
from pathlib import Path

import pytest

import zonekit as zk
from tests.builders.parties import PARTIES
from tests.widgets.hands import Hands
from zonekit.widgets.designer import candidates

pytestmark = [
    pytest.mark.usefixtures("folder"),
    pytest.mark.filterwarnings("ignore::zonekit.analysis.making.FitWarning"),
]


@pytest.fixture
def opened():
    """With a party of two, whose fights are quick to fit."""
    members = "".join(f"  - {each}\n" for each in PARTIES["konsei"]["two novices"])
    Path("two.yaml").write_text(f"party:\n{members}", encoding="utf-8")
    hands = Hands(design := zk.Designer())
    hands.set("Party", "two.yaml")
    yield design, hands
    design.close()
    finish(design)


def show(hands):
    hands.panel._receive(None, {"id": "shown", "values": []}, [])


def finish(design):
    if thread := design._session.choices.get("filling"):
        thread.join()


def cards(hands):
    return [node for node, _ in hands.elements if "zk-candidate" in node[1].get("class", "")]


def titles(hands):
    return [card[1]["aria-label"] for card in cards(hands)]


def parts(hands):
    return {
        part.lower(): hands.find(part, "select")[0][1]["value"] for part in ("Place", "Shape", "Goal", "Foe", "Twist")
    }


def as_generated(design, hands, **options):
    seed = candidates.chosen(design._session).seed
    return zk.generate(party="two.yaml", seed=seed, jobs=1, **parts(hands), **options)


def test_three_fights_are_there_at_once_and_nothing_runs_or_is_written_until_they_are_shown(opened):
    design, hands = opened
    assert len(set(titles(hands))) == 3
    assert design.encounter.title == titles(hands)[0]
    assert hands.text().count("Fitting it to the party") == 3
    assert "filling" not in design._session.choices
    assert [file.name for file in Path().iterdir()] == ["two.yaml"]


@pytest.mark.slow
def test_pictures_and_win_rates_fill_in_and_the_design_becomes_the_fitted_fight(opened):
    design, hands = opened
    show(hands)
    finish(design)
    assert [card[2][1]["src"][:16] for card in cards(hands)] == ["data:image/webp;"] * 3
    assert (hands.text().count("% won"), hands.error) == (3, "")
    assert design.encounter == as_generated(design, hands)
    assert design.file is None


@pytest.mark.sweep(1)
@pytest.mark.parametrize("button", ["Keep this one", "Start the battle"])
def test_a_fight_that_is_kept_or_started_is_fitted_first_and_saved(opened, button):
    design, hands = opened
    hands.press(titles(hands)[1])
    hands.set("Difficulty", "hard")
    wanted = as_generated(design, hands, difficulty="hard")
    hands.press(button)
    assert zk.load(design.file) == design.encounter == wanted


def test_rerolling_a_part_changes_that_alone_and_undo_takes_it_back(opened):
    design, hands = opened
    first, before, others = design.encounter, parts(hands), titles(hands)[1:]
    hands.press("Reroll the foe")
    assert [part for part, name in parts(hands).items() if name != before[part]] == ["foe"]
    hands.set("Place", "harbour")
    assert "place, harbour" in design.encounter.gm_notes
    assert titles(hands) == [design.encounter.title, *others]
    for _ in range(2):
        hands.press("Undo")
    assert design.encounter == first


@pytest.mark.slow
def test_an_edit_is_never_overwritten_by_a_fit_that_ends_later(opened):
    design, hands = opened
    hands.drag(design.encounter.zones[0].name, (-1, 0))
    edited = design.encounter
    show(hands)
    finish(design)
    assert hands.text().count("% won") == 3
    assert design.encounter == edited == zk.load(design.file)


def test_the_fights_follow_the_partys_file(opened):
    design, hands = opened
    Path("two.yaml").write_text("party: [{name: Sen, template: ronin}]\n", encoding="utf-8")
    hands.press("Open")
    hands.press(titles(hands)[1])
    assert [unit.name for unit in design.encounter.units if unit.rank == "lord" and unit.side == "allies"] == ["Sen"]
    Path("two.yaml").write_text("party: [{name: Sen, template: ronni}]\n", encoding="utf-8")
    hands.press("Open")
    assert "No fight can be rolled" in hands.text()


def test_recipes_are_shown_by_group_and_can_be_fitted(opened):
    design, hands = opened
    assert "The Salt Store" not in titles(hands)
    hands.press("Stories")
    assert titles(hands)[3:] == ["The Bell Keeper", "The Field of Crows", "The Salt Store"]
    hands.pick("Cart Escort")
    before, threads = design.encounter, set(threading.enumerate())
    hands.press("Fit it to the party")
    for thread in set(threading.enumerate()) - threads:
        thread.join(timeout=120) if thread.name.endswith("(run)") else None
    assert "fitted to the party as normal" in hands.text("notice").lower()
    assert len(design.encounter.units) < len(before.units)
    hands.press("Undo")
    assert design.encounter == before


@pytest.mark.slow
@pytest.mark.parametrize("step", ["undo", "party"])
def test_a_fight_is_still_fitted_before_it_starts_after_an_undo_or_a_change_of_party(opened, step):
    design, hands = opened
    if step == "undo":
        hands.press("Reroll the foe")
        hands.press("Undo")
    else:
        Path("two.yaml").write_text(
            "party: [{name: Sen, template: ronin}, {name: Jo, template: archer}]", encoding="utf-8"
        )
        hands.press("Open")
    assert titles(hands)[0] == design.encounter.title
    wanted = as_generated(design, hands)
    hands.press("Start the battle")
    assert design.stepper.battle.encounter == wanted
