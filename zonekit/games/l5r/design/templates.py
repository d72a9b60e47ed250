"""Stock armies and leaders."""

from zonekit.model.fields import Data

ARMIES: dict[str, Data] = {
    "peasant levy": {"strength": 35, "discipline": 20, "attack_tn": 1},
    "ashigaru": {"strength": 55, "discipline": 30},
    "elite samurai": {"strength": 50, "discipline": 45},
    "shadowlands horde": {"strength": 65, "discipline": 40, "tireless": True},
}


def _grade(ring: int, tactics: int, command: int, focus: int, vigilance: int, glory: int, lore: int) -> Data:
    figures = {"ring": ring, "tactics": tactics, "command": command, "focus": focus, "vigilance": vigilance}
    return {**figures, "glory": glory, "survival": lore, "theology": lore, "labor": lore}


# Weakest first. The captain and the general are the two ends of the books' stock leaders; the rest are ours.
GRADES = {
    "headman": _grade(2, 1, 1, 4, 2, 20, 1),
    "sergeant": _grade(3, 2, 1, 4, 2, 30, 1),
    "captain": _grade(3, 3, 1, 5, 3, 50, 2),
    "veteran": _grade(3, 3, 2, 6, 3, 60, 2),
    "general": _grade(4, 4, 3, 7, 4, 70, 3),
}
LEADERS: dict[str, Data] = {
    **GRADES,
    "infantry captain": {"template": "captain", "cohort": "infantry", "command": 2},
    "cavalry captain": {"template": "captain", "cohort": "cavalry"},
    "archer captain": {"template": "captain", "cohort": "archers"},
    "shugenja": {"template": "captain", "cohort": "mystics", "tactics": 2, "command": 2, "theology": 3},
    "siege engineer": {"template": "captain", "cohort": "siege", "labor": 3},
}
