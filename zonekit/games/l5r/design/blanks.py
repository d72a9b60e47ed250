"""The blanks that the Designer's forms and the GM's commands share."""

from collections.abc import Iterable

from zonekit.games.l5r import terms
from zonekit.model.words import SIDES
from zonekit.play.forms import Blank


def number(name: str, label: str, low: int = 0, high: int | None = None, hint: str = "", rare: bool = False) -> Blank:
    return Blank(name, label, "number", low=low, high=high, hint=hint, rare=rare)


def dice(name: str, label: str, low: int = 0, rare: bool = False) -> Blank:
    return Blank(name, label, "dice", low=low, rare=rare)


def required(name: str, label: str, choices: Iterable[str]) -> Blank:
    return Blank(name, label, "choice", tuple(choices), required=True)


SIDE = required("side", "Side", SIDES)
FOR_A_SIDE = Blank("side", "For the side", "choice", SIDES)
OBJECTIVE = required("pursue", "Objective", terms.OBJECTIVES)
STYLE = Blank("style", "Tactics' style", "choice", terms.STYLES, rare=True)
FEATURE = Blank("feature", "Feature", "choice", (*terms.FEATURES, "none"))
FORTIFICATION = Blank("fortification", "Fortification", "choice", (*terms.FORTIFICATIONS, "none"))
QUALITIES = Blank("qualities", "Qualities, in place of all that it has", "choices", (*terms.QUALITIES, "none"))
TERRAIN = (FEATURE, FORTIFICATION, QUALITIES)
HIDDEN = Blank("hidden", "Hidden from the other side", "flag", rare=True)
LEADER_FIGURES = (
    Blank("cohort", "Cohort", "choice", (*terms.COHORTS, "none")),
    number("ring", "Ring", 1, 10),
    number("tactics", "Tactics", 0, 10),
    number("command", "Command", 0, 10),
    number("focus", "Focus", 1, hint="Fire + Air"),
    number("vigilance", "Vigilance", 1, hint="(Air + Water) / 2, rounded up"),
    number("glory", "Glory", 0, 100),
    number("survival", "Survival", 0, 10, "For Cavalry.", rare=True),
    number("theology", "Theology", 0, 10, "For Mystics.", rare=True),
    number("labor", "Labor", 0, 10, "For Siege Specialists.", rare=True),
    number("martial", "Martial skill", 0, 10, "For a clash that is rolled; Tactics if empty.", rare=True),
    STYLE,
    Blank("fortified", "Starts in the fortification", "flag", rare=True),
)
