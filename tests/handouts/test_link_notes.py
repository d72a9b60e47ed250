from pathlib import Path

import pytest

import zonekit as zk

CASES = Path(__file__).parents[1] / "cases"


@pytest.mark.parametrize(("case", "ends"), [("bridge", ("West Bank", "Bridge")), ("ford", ("Camp", "Ford"))])
def test_a_links_description_is_for_everybody_and_its_notes_for_the_gm(case, ends, tmp_path):
    encounter = zk.load(CASES / f"{case}.yaml").with_link(*ends, description="Mossy planks", gm_notes="Sawn through")
    gm, players = (
        zk.export(encounter, tmp_path / f"{who}.md", audience=who).read_text("utf-8") for who in ("gm", "players")
    )
    assert "Mossy planks" in gm and "Sawn through" in gm
    assert "Mossy planks" in players and "Sawn through" not in players
