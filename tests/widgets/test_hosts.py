import subprocess
import sys

WITHOUT_A_NOTEBOOK = """
import sys
from unittest.mock import Mock

from zonekit.widgets.designer import battles
from zonekit.widgets.designer.opening import open_design
from zonekit.widgets.host import Host

design = open_design(Host(lambda run: Mock(), lambda scene: Mock(scene=scene)), "mountain-combat")
started = []
design.cover = started.append
design.run(battles.fight, design)
(playing,) = started
playing.run(playing.forward)
print(playing.battle.position, playing.notice, playing.panel.show.called, playing.autosave.written)
print({"anywidget", "ipywidgets"} & set(sys.modules))
"""


def test_a_design_and_its_battle_run_on_a_host_that_is_no_widget(tmp_path):
    printed = subprocess.check_output([sys.executable, "-c", WITHOUT_A_NOTEBOOK], cwd=tmp_path, text=True)
    assert printed.splitlines() == ["1 None True True", "set()"]
