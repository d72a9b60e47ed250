"""Maps from a roll or from a sketch."""

from collections.abc import Sequence

from zonekit.games.l5r.terms import FEATURE_WORDS, FEATURES, FORTIFICATIONS, QUALITIES
from zonekit.model.fields import Data
from zonekit.model.findings import EncounterError, error
from zonekit.model.tables import RollTable
from zonekit.names import suggest, word
from zonekit.play.dice import Dice
from zonekit.play.kit.game import Box

_CONCEALED = ("hidden", "concealed")
_WORDS = (*FEATURES, *FEATURE_WORDS, *QUALITIES, *FORTIFICATIONS, *_CONCEALED)
# Our own d20: every feature, and common ground more often.
_D20 = {
    "1-4": "field",
    "5-6": "road",
    "7-9": "hill",
    "10-11": "forest",
    "12": "river",
    "13": "bridge",
    "14": "town",
    "15": "valley",
    "16": "hollow",
    "17": "swamp",
    "18": "cliff",
    "19": "chasm",
    "20": "tunnel",
}


def table() -> RollTable:
    return RollTable.of({"name": "features", "entries": _D20})


def field(seed: int) -> Data:
    """Two camps with two lines between them. The seed sets how wide the lines are, and what is fortified."""
    dice = Dice(seed)
    posts = ("Left", "Centre", "Right") if dice.roll(2) == 1 else ("Left", "Right")
    near, far = ([f"{line} {post}" for post in posts] for line in ("Near", "Far"))
    links = [("Allied Camp", zone) for zone in near] + list(zip(near, far, strict=True))
    links += [(zone, "Enemy Camp") for zone in far]
    for line in (near, far):
        links += [(line[index], line[index + 1]) for index in range(len(line) - 1) if dice.roll(3) > 1]
    zones: list[Data] = [{"name": name} for name in ("Allied Camp", *near, *far, "Enemy Camp")]
    zones[dice.roll(len(zones) - 1)]["fortification"] = "outpost"
    return {
        "title": "Improvised battlefield",
        "game": "l5r",
        "zones": zones,
        "links": [" -- ".join(ends) for ends in links],
    }


def knows(note: str) -> bool:
    return word(note) in _WORDS


def sketch(boxes: Sequence[Box]) -> list[Data]:
    problems: list[list[str]] = [[] for _ in boxes]
    zones = [_zone(box, found) for box, found in zip(boxes, problems, strict=True)]
    if any(problems):
        raise EncounterError(error(text, "zones", index) for index, found in enumerate(problems) for text in found)
    return zones


def _zone(box: Box, problems: list[str]) -> Data:
    """A quality is added to the feature's. A box that notes no feature takes the one that its name ends with."""
    zone: Data = {"name": box.name or box.label}
    notes = [FEATURE_WORDS.get(word(note), word(note)) for note in (box.label, *box.notes) if note]
    problems += [f'There is no terrain "{note}". {suggest(note, _WORDS)}' for note in notes if not knows(note)]
    for name, known in (("feature", FEATURES), ("fortification", FORTIFICATIONS)):
        found = list(dict.fromkeys(note for note in notes if note in known))
        if len(found) > 1:
            problems.append(f"A zone has one {name}. Keep {' or '.join(found)}.")
        zone |= {name: found[0]} if found else {}
    last = word(zone["name"]).rpartition(" ")[2]
    if FEATURE_WORDS.get(last, last) in FEATURES:
        zone.setdefault("feature", FEATURE_WORDS.get(last, last))
    if added := [note for note in notes if note in QUALITIES]:
        zone["qualities"] = list(dict.fromkeys([*FEATURES.get(zone.get("feature", ""), ()), *added]))
    return zone | ({"hidden": True} if any(note in _CONCEALED for note in notes) else {})
