"""An encounter of any size, for measuring how saving and replays grow."""

import json
import random

import zonekit as zk

GIMMICKS = ("water", "forest", "high ground", "narrow path")
TEMPLATES = {"allies": ("samurai", "ronin", "archer"), "enemies": ("tengu", "oni warrior")}


def crowd(folder, zones, units):
    """A chain of zones with a few short cuts, and both sides scattered over it."""
    dice = random.Random(1)
    links = [(n, n + 1) for n in range(zones - 1)] + [(n, dice.randrange(n + 2, zones)) for n in range(0, zones - 2, 4)]
    sides = [("allies", "enemies")[n % 2] for n in range(units)]
    data = {
        "title": "A crowd",
        "zones": [{"name": f"Z{n}", "gimmicks": [dice.choice(GIMMICKS)]} for n in range(zones)],
        "links": [f"Z{first} -- Z{second}" for first, second in links],
        "units": [
            {
                "name": f"U{n}",
                "side": side,
                "zone": f"Z{dice.randrange(zones)}",
                "template": dice.choice(TEMPLATES[side]),
            }
            for n, side in enumerate(sides)
        ],
    }
    file = folder / "crowd.json"
    file.write_text(json.dumps(data), encoding="utf-8")
    return zk.load(file)
