"""The game's words."""

from typing import Literal, NamedTuple

from zonekit.games.l5r import numbers
from zonekit.play.kit.words import UnitCalled, Words, ZoneCalled, in_full

FEATURES: dict[str, tuple[str, ...]] = {
    "bridge": ("confining",),
    "chasm": ("confining", "recessed"),
    "cliff": ("elevated", "dangerous"),
    "field": ("open",),
    "forest": ("entangling", "obscuring"),
    "hill": ("elevated",),
    "hollow": ("recessed",),
    "river": ("entangling", "recessed"),
    "road": ("open",),
    "swamp": ("entangling",),
    "town": ("confining", "obscuring"),
    "tunnel": ("confining", "obscuring"),
    "valley": ("confining", "recessed"),
}
FEATURE_WORDS = {"marsh": "swamp", "plain": "field", "plains": "field", "village": "town", "hills": "hill"}
QUALITIES = ("confining", "dangerous", "elevated", "entangling", "obscuring", "open", "recessed")
FORTIFICATIONS = tuple(numbers.REDUCTION)
COHORTS = ("infantry", "cavalry", "archers", "mystics", "siege")
COHORT_SKILLS = {"cavalry": "survival", "mystics": "theology", "siege": "labor"}  # what its ability draws on
COHORT_WORDS = {"archer": "archers", "mystic": "mystics", "siege specialists": "siege", "shugenja": "mystics"}
STYLES = ("advance", "hold")
SKILLS = ("tactics", "command", "martial", "survival", "theology", "labor")


class Maneuver(NamedTuple):
    """One of a leader's actions."""

    label: str
    skill: str
    tn: int
    movement: bool


MANEUVERS = {
    "attack": Maneuver("Assault", "tactics", numbers.ASSAULT_TN, True),
    "challenge": Maneuver("Challenge", "command", numbers.CHALLENGE_TN, True),
    "rally": Maneuver("Rally", "command", numbers.RALLY_TN, False),
    "reinforce": Maneuver("Reinforce", "tactics", numbers.REINFORCE_TN, True),
    "march": Maneuver("March", "command", numbers.MARCH_TN, True),
}

CAPTURE, CUT_OFF, SEIZE = "capture a position", "cut off the head", "seize victory"
DRAW_IN, GRIND = "draw them in", "grind them down"
OBJECTIVES = {
    CAPTURE: "Capture a Position",
    CUT_OFF: "Cut Off the Head",
    DRAW_IN: "Draw Them In",
    GRIND: "Grind Them Down",
    SEIZE: "Seize Victory",
}
Tally = Literal["casualties", "panic"]
BOTH_BREAK = ("steadier", "draw", "allies", "enemies")
CLASH_TIES = ("nobody", "challenger", "challenged")
SPELLED = ("no", "one", "two", "three", "four", "five")
GUARDED = f"TN +{numbers.GUARD}, and +1 per {SPELLED[numbers.SUCCESSES_PER_GUARD]} bonus successes"


class Objective(NamedTuple):
    """A strategic objective, with the zone or the leader that it is aimed at."""

    kind: str
    target: str = ""

    def words(self) -> Words:
        target = ZoneCalled(self.target) if self.kind == CAPTURE else UnitCalled(self.target)
        return (OBJECTIVES[self.kind], " (", target, ")") if self.target else OBJECTIVES[self.kind]

    def __str__(self) -> str:
        return in_full(self.words())


Fulfilled = tuple[tuple[Objective, int], ...]  # each with its round
