"""What a type checker sees in a user's program."""

import re
from pathlib import Path

import pytest

import zonekit as zk

api = pytest.importorskip("mypy.api")

PROGRAM = """
import zonekit as zk
from zonekit.model import encounter, parts

class Room(parts.Zone): ...
class Door(parts.Link): ...
class Guest(parts.Unit): ...

class Inn(encounter.Encounter):
    zones: tuple[Room, ...] = ()
    links: tuple[Door, ...] = ()
    units: tuple[Guest, ...] = ()

inn = Inn.read({}).with_zone("Hall")
reveal_type(inn.zone("Hall"))
reveal_type(inn.link("Hall", "Yard"))
reveal_type(inn.unit("Aki"))
reveal_type(zk.recipe("standard").zone("Front"))
reveal_type(zk.recipe("standard").unit("Aki").name)
if isinstance(work := zk.load("bridge.yaml"), zk.Encounter):
    reveal_type(work.link("A -- B"))
"""


@pytest.mark.slow
def test_a_part_has_the_type_that_its_game_gives_it(tmp_path, monkeypatch):
    monkeypatch.chdir(Path(zk.__file__).parents[1])
    (program := tmp_path / "program.py").write_text(PROGRAM)
    report, _, status = api.run(["--follow-imports=silent", str(program)])
    assert status == 0, report
    assert re.findall(r'Revealed type is "(?:.*\.)?(\w+)"', report) == ["Room", "Door", "Guest", "Zone", "str", "Link"]
