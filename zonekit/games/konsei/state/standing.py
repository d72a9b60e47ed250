"""The verbs that hold for as long as their entry is there: one record each. A rule looks them up by `Terrain.find`."""

from collections.abc import Callable
from operator import attrgetter
from typing import NamedTuple

from zonekit.games.konsei.design.effects import Effect
from zonekit.games.konsei.numbers import BLOCKADE_BREAKTHROUGH, SURPRISE
from zonekit.games.konsei.terms import ATTRIBUTES, SKILLS
from zonekit.play.kit.prose import joined, signed, titled


class StandingVerb(NamedTuple):
    text: Callable[[Effect], str]
    subjects: Callable[[Effect], tuple[str, ...]] = lambda effect: ()  # what a look-up finds it by
    is_bonus: Callable[[Effect], bool] = lambda effect: False  # the other side's control of the zone takes it away
    bears_on_domination: bool = False


_ROLLS = {"shot": "shots", "defence": "defences", "attack": "attacks", "breakthrough": "Breakthrough"}
_DIRECTIONS = {"from": "", "into": " into it", "either": " in or out"}
_COSTS = {
    "enter": "entering",
    "cross": "crossing",
    "shot": "shots",
    "attack": "attacks",
    "order": "orders",
    "task": "a round's first reload, repair or Medicine",
}
_BANS = {
    "move": "no moving",
    "enter": "no entry",
    "cross": "no crossing",
    "emerge": "seals a yoma passage",
    "shot": "no shooting",
    "long shot": "no shot from beyond the next zone",
    "attack": "no attacks",
    "reach": "no melee beyond the zone",
    "sight": "blocks shots across it",
    "free search": "no free Search against an ambush",
    "fire": "no fire attacks",
}


def amount_of(effect: Effect) -> int:
    """0 for a verb that has none."""
    value = getattr(effect, effect.verb or "", 0)
    return value if isinstance(value, int) else 0


def _modifier(effect: Effect) -> str:
    rolls = (titled(each) if each in (*SKILLS, *ATTRIBUTES) else _ROLLS.get(each, each) for each in effect.to)
    return f"{joined(rolls)}{_DIRECTIONS[effect.where]} {signed(amount_of(effect))}"


def _defense(effect: Effect) -> str:
    against = "" if effect.against == "attack" else f" against {_ROLLS.get(effect.against, effect.against)}"
    return f"Defense {signed(amount_of(effect))}{against}"


def _ban(effect: Effect) -> str:
    banned = ", ".join(_BANS.get(each, f"no {each}") for each in effect.ban)
    return banned + _DIRECTIONS[effect.where] if "shot" in effect.ban else banned


def _cap(effect: Effect) -> str:
    blockade = f"the first side to reach it blockades (Breakthrough {BLOCKADE_BREAKTHROUGH})"
    return f"Domination stops at {effect.cap}; {blockade}"


def _surprise(effect: Effect) -> str:
    enhanced = " with no defence" if effect.surprise == "enhanced" else ""
    return f"move out and attack for a Surprise Attack {signed(SURPRISE)}{enhanced}"


def _access(effect: Effect) -> str:
    check = f", with {effect.check} to get in," if effect.check else ""
    return f"in or out at {effect.access} Energy{check}{', once a round,' if effect.once_a_round else ''}"


STANDING = {
    "cost": StandingVerb(
        lambda effect: f"{joined(_COSTS.get(each, each) for each in effect.of_)} {signed(amount_of(effect))} Energy",
        attrgetter("of_"),
        lambda effect: amount_of(effect) < 0,
    ),
    "modifier": StandingVerb(
        _modifier, attrgetter("to"), lambda effect: (amount_of(effect) < 0) == (effect.where == "into")
    ),
    "defense": StandingVerb(_defense, lambda effect: (effect.against,), lambda effect: amount_of(effect) > 0),
    "ban": StandingVerb(_ban, attrgetter("ban")),
    "cap": StandingVerb(_cap, bears_on_domination=True),
    "domination": StandingVerb(lambda effect: f"Domination {signed(amount_of(effect))}", bears_on_domination=True),
    "multiply": StandingVerb(lambda effect: f"own Domination ×{effect.multiply}", bears_on_domination=True),
    "breakthrough": StandingVerb(
        lambda effect: f"Breakthrough {effect.breakthrough} while in control", bears_on_domination=True
    ),
    "immune": StandingVerb(lambda effect: f"no {joined(map(titled, effect.immune))}", attrgetter("immune")),
    "suppress": StandingVerb(
        lambda effect: f"nullifies {joined(map(titled, effect.suppress))}", attrgetter("suppress")
    ),
    "surprise": StandingVerb(_surprise, is_bonus=lambda effect: True),
    "conceal": StandingVerb(lambda effect: "out of sight"),
    "access": StandingVerb(_access),
}
ON_DOMINATION = frozenset(name for name, verb in STANDING.items() if verb.bears_on_domination)
