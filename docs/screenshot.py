"""Remake the README's picture of the Stepper in a real JupyterLab: `python -m docs.screenshot`. It needs Chromium."""

import io
from pathlib import Path

from PIL import Image

import zonekit as zk
from tests.widgets.driving import lab_for_scripts

CELL = """import zonekit as zk
zk.Stepper("mountain-combat", file="tonight.json")"""


def interest(battle: zk.Battle) -> tuple[bool, int]:
    """A hero who can both move and strike, on a field where the units have spread out."""
    kinds = {action.kind for action in battle.actions()}
    heroic = bool(battle.turn and battle.turn.side == "allies" and {"move", "attack"} <= kinds)
    standing = [unit for unit in battle.scene().units if not unit.out]
    return heroic and battle.round > 1, len({unit.zone for unit in standing}) + len(standing)


def moment() -> zk.Battle:
    battles = [zk.start("mountain-combat", seed=seed) for seed in range(5)]
    for battle in battles:
        battle.play_out()
    best = max((battle.at(step=step) for battle in battles for step in range(len(battle.steps))), key=interest)
    best.seats.played["allies"], best.seats.dice["allies"] = "gm", "typed"
    return best


def main() -> None:
    with lab_for_scripts() as lab:
        zk.save(moment(), lab.folder / "tonight.json")
        lab.run(CELL)
        lab.page.evaluate("jupyterapp.shell.currentWidget.context.rename('tonight.ipynb')")
        lab.map()
        lab.page.get_by_role("button", name="Dismiss").click()
        lab.page.get_by_role("button", name="Dismiss").wait_for(state="detached")
        lab.page.mouse.move(0, 0)
        lab.page.locator(".zk-frame").evaluate("el => (el.style.scrollMargin = '6px', el.scrollIntoView())")
        shot = lab.page.screenshot(clip={"x": 0, "y": 0, "width": 1366, "height": 744})
    Image.open(io.BytesIO(shot)).convert("RGB").save(Path(__file__).parent / "pictures" / "stepper.png", optimize=True)


if __name__ == "__main__":
    main()
