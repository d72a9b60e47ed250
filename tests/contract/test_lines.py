"""Random play does not reach every line that a game can say, so their source is read too."""

import ast
from pathlib import Path

import pytest

from zonekit import games

SPEAKING = {"say", "act", "question", "choose"}
# A name inside one of these has its subject beside it, is the GM's alone, or is a catalog entry's.
VOUCHING = {"About", "UnitCalled", "ZoneCalled", "for_gm", "titled"}
NO_SECRET = {"spec", "strike", "technique"}


def called(node):
    return getattr(node.func, "attr", None) or getattr(node.func, "id", "") if isinstance(node, ast.Call) else ""


def bare_names(node):
    if called(node) in VOUCHING:
        return
    is_name = isinstance(node, ast.Attribute) and node.attr == "name" and getattr(node.value, "id", "") not in NO_SECRET
    if is_name or called(node) == "zone_name":
        yield ast.unparse(node)
    for child in ast.iter_child_nodes(node):
        yield from bare_names(child)


def slips(source):
    for call in (node for node in ast.walk(ast.parse(source)) if called(node) in SPEAKING):
        if not any(getattr(each, "id", "") == "GM_ONLY" for each in call.args):
            yield from (f"line {call.lineno}: {name}" for each in call.args for name in bare_names(each))


def test_a_name_in_a_text_is_found():
    assert list(slips('position.say("harm", unit, f" carries off {target.name}.")')) == ["line 1: target.name"]
    assert list(slips('position.say("harm", unit, " carries off ", target, ".")')) == []


@pytest.mark.parametrize("game", games.NAMES)
def test_no_line_has_a_name_in_place_of_its_subject(game):
    files = (Path(games.__file__).parent / game).rglob("*.py")
    assert [f"{file.name}, {slip}" for file in files for slip in slips(file.read_text(encoding="utf-8"))] == []
