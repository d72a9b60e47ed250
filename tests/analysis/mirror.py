"""Two equal Konsei forces, and the tie rule that alone tells them apart."""

from tests.analysis.fights import fighter, konsei


def mirror(first, swords=2):
    """Ties in the count go to higher Finesse, then to the allies. These units use Finesse for nothing else."""
    units = []
    for side, zone in (("allies", "West"), ("enemies", "East")):
        finesse = int(side == first == "enemies")
        leaders = [f"{zone} {number}" for number in range(1, swords + 1)]
        units += [fighter(name, side, zone, finesse=finesse, energy=10, wounds=4, tactics=None) for name in leaders]
        squad = {"rank": "minion", "count": 5, "attack": 1, "defense": 11, "commander": leaders[0]}
        units.append({"name": f"{zone} Spears", "side": side, "zone": zone, **squad})
    zones = [{"name": "West", "role": "allied front"}, {"name": "East", "role": "enemy front"}]
    return konsei(units, zones, ["West <=> East"])
