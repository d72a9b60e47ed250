"""The layers above, with a game that has no tactics, no table and no mustering."""

import re

import pytest

import zonekit as zk
from tests.handouts.reading import pages
from tests.widgets.driving import Widget
from tests.widgets.hands import CASES, Hands
from zonekit.cli import main
from zonekit.model.findings import EncounterError
from zonekit.play.actions import Refused

FILE = CASES / "tavern.yaml"
TAVERN = zk.load(FILE)
RULEBOOKS = r"(?i)konsei|reiyotan|shellman|five rings|l5r|\blull|energy|domination|wounds|gimmick|\barm(y|ies)\b|panic"


@pytest.mark.parametrize(
    ("attempt", "says"),
    [
        (lambda: zk.simulate(TAVERN), "no built-in tactics"),
        (lambda: zk.tune(TAVERN, 0.5), "no built-in tactics"),
        (lambda: zk.start(TAVERN).step(), "no built-in tactics"),
        (lambda: zk.start(TAVERN).play_round(), "no built-in tactics"),
        (lambda: zk.start(TAVERN.with_details(units=None)).play_out(), "no built-in tactics"),
        (lambda: zk.simulate("standard", 1, jobs=1).compare(TAVERN), "no built-in"),
        (lambda: zk.improvise(game="freeform"), "no table"),
        (lambda: zk.improvise(TAVERN, table=["a", "b"]), "no table"),
        (lambda: TAVERN.with_enemies("hard"), "no way to roll enemies"),
        (lambda: zk.recipe("warehouse-job", difficulty="hard"), "no way to roll enemies"),
    ],
)
def test_what_the_game_lacks_is_refused(attempt, says):
    with pytest.raises((EncounterError, Refused), match=says):
        attempt()


def test_a_script_plays_without_tactics():
    script = [{"unit": "Wren", "move": "Gallery"}, {"do": "end", "options": {"winner": "allies"}}]
    assert zk.start(TAVERN.with_details(script=script)).play_out().winner == "allies"


def test_the_commands_work_or_say_why_not(capsys):
    for command in (["check"], ["show"], ["odds", "Wren", "--to", "Gallery"]):
        assert main([command[0], str(FILE), *command[1:]]) == 0
    assert "Crowded; Slippery floor" in capsys.readouterr().out
    for command in ("play", "simulate"):
        assert main([command, str(FILE)]) == 1
        assert "no built-in tactics" in capsys.readouterr().err


def test_odds_and_routes_know_moves_and_no_attacks():
    assert "To hit" not in str(zk.odds(TAVERN))
    assert not re.findall(RULEBOOKS, str(zk.odds(TAVERN)) + str(zk.routes(TAVERN, "Wren", to="Cellar")))
    assert "no rule" in zk.odds(TAVERN, "Wren", attack="Bouncer").reasons[0]
    assert zk.routes(TAVERN, "Bouncer", to="Cellar").cheapest.zones == ("Gallery", "Taproom", "Cellar")


@pytest.mark.parametrize("audience", ["gm", "players"])
@pytest.mark.parametrize("name", ["sheet.pdf", "page.md", "page.html", "replay.md", "replay.html"])
def test_documents_keep_the_secret_and_name_no_rulebook(folder, name, audience):
    battle = zk.start(TAVERN)
    battle.do("move", "Wren", "Gallery")
    zk.export(battle if name.startswith("replay") else TAVERN, name, audience=audience)
    if name.endswith(".pdf"):
        text = " ".join(pages(name))
    else:
        text = re.sub(r"base64,[\w+/=]+", "", (folder / name).read_text(encoding="utf-8"))
    assert "Slippery floor" in text
    assert ("Cellar" in text) == (audience == "gm")
    assert not re.findall(RULEBOOKS, text)


def test_the_designer_offers_only_what_can_work(folder):
    design = zk.Designer()
    hands, seen = Hands(design), []
    hands.press("Freeform")
    hands.press("The Warehouse Job")
    for tab in ("Open", "Map", "Units", "Goals", "Notes", "Print", "Test"):
        hands.press(tab)
        seen.append(hands.text().replace("Konsei Reiyotan", "").replace("Legend of the Five Rings", ""))
    assert "no built-in tactics" in seen[-1]
    for part in (("zone", "Office"), ("token", "Watchman")):
        hands.click(*part)
        seen.append(hands.text())
    assert not re.findall(f"{RULEBOOKS}|reroll|roll a|difficulty|pinned|kept|sample battles", " ".join(seen))

    hands.set("Tracks", "stress 2, nerve 1")
    assert design.encounter.unit("Watchman").tracks == {"stress": 2, "nerve": 1}
    hands.press("Units")
    hands.press("Add the unit", {"Zone": "Office"}, refused=True)
    hands.press("Add the unit", {"Name": "Dog", "Zone": "Office"})
    hands.press("Goals")
    hands.set("Add an event", "add_aspect")
    hands.press("Add the event", {"Aspect": "Awake", "Of": "Dog", "At the start of round": "3"})
    assert "Round 3: Dog gains “Awake”." in hands.buttons


def test_the_stepper_gives_every_turn_to_the_gm(folder):
    stepper = zk.Stepper(TAVERN)
    hands = Hands(stepper)
    assert not {"Next action", "Next round", "Auto-play", "Table", "Forward"} & {*hands.buttons}
    assert "actics" not in hands.text()
    hands.click("token", "Bouncer")
    assert not hands.text("warning")
    hands.press("Close")
    for press in ("End the turn", "End the turn", "Start the next round", "Back", "Forward"):
        hands.press(press)
    assert (stepper.battle.round, stepper.battle.turn.unit) == (2, "Wren")


@pytest.mark.slow
def test_an_evening_in_a_browser(lab):
    (lab.folder / "tavern.yaml").write_bytes(FILE.read_bytes())
    lab.run("import zonekit as zk\nzk.Stepper('tavern.yaml')")
    widget, live = Widget(lab), lab.map()
    with lab.page.expect_popup() as popup:
        widget.press("Players' window")
    window = popup.value
    widget.choose("Allies' dice", "typed")
    widget.press("Other action…")
    widget.field("What they do").fill("Looks for a way down")
    widget.type("Dice", "4dF+2")
    widget.type("Sum of the dice, before the +2", "-1")
    window.get_by_text("rolling 1 on 4dF+2.").wait_for()
    assert "Cellar" not in window.content()

    live.click("zone", "Cellar")
    window.get_by_text("Wren moves to Cellar.").wait_for()
    live.click("token", "Wren")
    widget.press("Mark or clear boxes")
    widget.choose("Track", "stress")
    widget.press("Do it")
    window.locator(".zk-track", has_text="1 / 3").wait_for()
