"""Small fights whose figures are all stated, so that a change of balance in the recipes moves none of them."""

from pathlib import Path

import zonekit as zk
from zonekit.builders.resolve import resolve

CASES = Path(__file__).parent.parent / "cases"


def ford():
    return zk.load(CASES / "ford.yaml")


def field():
    return zk.load(CASES / "field.yaml")


BOTH = (field, ford)


def fighter(name, side, zone="Yard", **figures):
    plain = {"rank": "elite", "attack": 2, "defense": 13, "wounds": 3, "energy": 6, "tactics": "bold"}
    return {"name": name, "side": side, "zone": zone, **plain, **figures}


def konsei(units, zones=("Yard",), links=(), **more):
    zones = [{"name": zone} if isinstance(zone, str) else zone for zone in zones]
    return resolve({"game": "konsei", "title": "Trial", "zones": zones, "links": list(links), "units": units, **more})


def figures(report):
    """All that a report says, but for how long it took."""
    return report.to_data() | {"seconds": None, "interrupted": None}


def stop_after(battles):
    def progress(done, total):
        if done >= battles:
            raise KeyboardInterrupt

    return progress
