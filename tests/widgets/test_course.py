"""The course as a GM takes it: every notebook in order, in one folder, doing what the text says."""

import ast
import re
from pathlib import Path

import nbformat
import pytest

import zonekit as zk
from tests.widgets.hands import Hands
from zonekit.cli.lab import copy_notebooks


class Lesson:
    """One notebook, with a kernel of its own. `shown` is the last value of each cell."""

    def __init__(self, name):
        cells = nbformat.read(f"{name}.ipynb", 4).cells
        self.text = "\n".join(cell.source for cell in cells if cell.cell_type == "markdown")
        self.names = {"display": lambda *widgets: None}  # IPython's own
        self.shown = [self.run(cell.source) for cell in cells if cell.cell_type == "code"]

    def run(self, source):
        *lines, last = ast.parse(source).body
        if not isinstance(last, ast.Expr):
            lines, last = [*lines, last], ast.Expr(ast.parse("None", mode="eval").body)
        exec(compile(ast.Module(lines, []), "cell", "exec"), self.names)
        return eval(compile(ast.Expression(last.value), "cell", "eval"), self.names)

    def type_in(self, start):
        """The line of code in the text that starts so."""
        (line,) = re.findall(rf"`({re.escape(start)}[^`]*)`", self.text)
        return self.run(line)

    def __getitem__(self, control):
        """A control's name, which the text must give."""
        assert re.search(rf"\*\*(\w+ ▸ )?{re.escape(control)}\*\*", self.text), control
        return control


@pytest.mark.slow
@pytest.mark.filterwarnings("error::zonekit.files.store.KeptCopyWarning")
def test_the_course_in_order_loses_nothing(folder):
    copy_notebooks(folder)

    lesson = Lesson("1-start-here")
    (designer,) = lesson.shown
    hands = Hands(designer)
    hands.pick("Fortress Assault")
    hands.press(lesson["Start the battle"])
    for control in ("Next action", "Next round"):
        Hands(designer.stepper).press(lesson[control])
    played = designer.stepper.battle.log
    (designer,) = Lesson("1-start-here").shown
    hands = Hands(designer)
    assert lesson["Your files"] in hands.text()
    hands.press("Carry on with Fortress Assault, round 2")
    assert designer.stepper.battle.log == played

    lesson = Lesson("2-design")
    hands = Hands(design := lesson.names["design"])
    hands.click("zone", "mountain path")
    hands.set("Name", "Widow's Ledge")
    hands.set("Add a gimmick", "forest")
    hands.set(lesson["Hidden"], True, at=-1)
    hands.click("ground", at=(1, 2))
    hands.press("Add", {"name": "Goat Track"})
    hands.press(lesson["Link to…"])
    hands.click("zone", "Rear")
    hands.click("token", "Yumi", "Rear")
    hands.set("Name", "Aki")
    hands.press(lesson["Units"])
    hands.press(lesson["Save the party"])
    hands.press(lesson["Goals"])
    assert lesson["Reinforcements"] in hands.text()
    hands.set("Add an event", "add unit")
    hands.press("Add the event", {"Template": "bandits", "Zone": "valley", "round": "3"})
    ambush = design.encounter
    lesson.type_in("zk.Designer(haunted")
    lesson.type_in("zk.Designer(friday")
    assert zk.load("friday.yaml") == lesson.names["friday"]
    story = zk.start(lesson.names["story"], seed=1)
    story.do("set", "Bandit Chief", wounds=1)
    assert "The mask" in str(story.log) and "changes, with 4 Wounds" in str(story.log)

    lesson = Lesson("3-run-a-battle")
    hands = Hands(tonight := lesson.names["tonight"])
    hands.set(lesson["Allies played by"], "gm typed")
    hands.press(lesson["Auto-play"])
    while clocks := [node for node, _ in hands.elements if "data-after" in node[1]]:
        hands.send(clocks[0])
    hands.click("zone", "mountain path")
    hands.press("Save")
    hands.press(lesson["Save the party"])
    assert lesson.type_in('zk.Stepper("ambush.yaml"').battle.encounter == ambush
    lesson.names["play"].value = lesson.names["play"].max
    assert lesson.names["show"].battle.outcome.winner == "allies"
    assert Lesson("3-run-a-battle").names["tonight"].battle.log == tonight.battle.log

    lesson = Lesson("4-handouts")
    lesson.type_in("ambush = zk.load")
    assert lesson.names["ambush"] == ambush
    assert b"Mountain Combat" in lesson.type_in('zk.export("tonight.json"').read_bytes()

    homebrew = Path("winter.yaml").read_text(encoding="utf-8").replace("wounds: 4", "wounds: 3")
    Path("winter.yaml").write_text(homebrew, encoding="utf-8")
    lesson = Lesson("5-homebrew")
    assert lesson.names["lake"].unit("Oyuki").wounds == 3
    (hands := Hands(zk.Designer())).press("Your own recipes")
    assert "The Frozen Lake" in hands.buttons
    hands = Hands(designer := zk.Designer("haunted.yaml"))
    hands.press(lesson["Notes"])
    hands.tick("include", "winter.yaml")
    assert designer.encounter.with_gimmick("Torii", "thin ice")

    lesson = Lesson("6-does-it-work")
    (stepper,) = (each for each in lesson.shown if isinstance(each, zk.Stepper))
    assert stepper.battle.position == 0 < len(stepper.battle.steps) - 1
    assert zk.load(lesson.type_in("zk.save(")) == lesson.names["tuning"].encounter
    lesson.type_in("zk.export(")

    assert zk.load("ambush.yaml") == ambush
    assert zk.load("battles/fortress-assault.json").log == played
    assert zk.recipe("standard", party="party.yaml", seed=1).unit("Aki")
    assert not [*folder.rglob("earlier")]
