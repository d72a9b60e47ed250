"""The game's words and the figures that go with them."""

from __future__ import annotations

from typing import NamedTuple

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


class Fortification(NamedTuple):
    reduction: int
    difficulty: int


FORTIFICATIONS = {
    "woods": Fortification(1, 4),
    "outpost": Fortification(2, 6),
    "fortress": Fortification(3, 8),
    "castle": Fortification(4, 12),
}

COHORTS = {
    "infantry": "A passed Assault adds Command bonus successes.",
    "cavalry": "A passed Assault adds panic equal to Survival. Withdraws without panic.",
    "archers": "From Elevated ground, Assaults the next zone at TN +1. A passed Reinforce deals Tactics panic.",
    "mystics": "From Elevated ground, Rallies the next zone at TN +1. A passed Rally or Reinforce removes Theology "
    "casualties or panic.",
    "siege": "A passed Rally adds Labor bonus successes.",
}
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
    "attack": Maneuver("Assault", "tactics", 2, True),
    "challenge": Maneuver("Challenge", "command", 1, True),
    "rally": Maneuver("Rally", "command", 1, False),
    "reinforce": Maneuver("Reinforce", "tactics", 2, True),
    "march": Maneuver("March", "command", 3, True),
}

CAPTURE, CUT_OFF, DRAW_IN, GRIND, SEIZE = (
    "capture a position",
    "cut off the head",
    "draw them in",
    "grind them down",
    "seize victory",
)
OBJECTIVES = {
    CAPTURE: "Capture a Position",
    CUT_OFF: "Cut Off the Head",
    DRAW_IN: "Draw Them In",
    GRIND: "Grind Them Down",
    SEIZE: "Seize Victory",
}

WITHDRAWAL_PANIC = 5
REFUSAL_PANIC = 3
CLASH_TIES = ("nobody", "challenger", "challenged")
CLASH_PANIC = 5
COMMANDER_PANIC = 10
FATIGUE_ROUND, FATIGUE_TN, FATIGUE_PANIC = 7, 4, 10
BARRED_ROUNDS = 3


class Aim(NamedTuple):
    """A strategic objective, with the zone or the leader that it is aimed at."""

    kind: str
    target: str = ""

    def __str__(self) -> str:
        return f"{OBJECTIVES[self.kind]} ({self.target})" if self.target else OBJECTIVES[self.kind]
