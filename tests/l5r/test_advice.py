"""Advice on a goal that lies where no cohort can go."""

import zonekit as zk
from tests.l5r.fields import ally, design, foe


def test_a_target_in_a_zone_with_no_links_gets_advice():
    units = [ally(), foe(zone="B"), foe("Goro", zone="C")]
    objectives = [{"side": "allies", "pursue": "cut off the head", "unit": "Goro"}]
    advice = str(zk.check(design(links=["A -- B"], units=units, objectives=objectives)).warnings)
    assert "No way leads to or from this zone" in advice and "cannot reach Goro in C" in advice
    assert "reach" not in str(zk.check(design(units=units, objectives=objectives)))
