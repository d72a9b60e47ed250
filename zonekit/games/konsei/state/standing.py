"""The verbs that hold for as long as their entry is there: one record each. A rule looks them up by `Terrain.find`."""

from collections.abc import Callable
from operator import attrgetter
from typing import NamedTuple

from zonekit.games.konsei.design.effects import Effect
from zonekit.games.konsei.numbers import BLOCKADE_BREAKTHROUGH, SURPRISE
from zonekit.play.kit.prose import joined, signed, titled


class Voice(NamedTuple):
    """Whom a rule's sentence is about."""

    who: str  # "a yoma"; empty if it is everybody in the zone
    here: str  # " here" for a rule of the ground; empty for one that a unit bears
    again: bool = False  # the sentence before it was about the same thing


class StandingVerb(NamedTuple):
    text: Callable[[Effect, Voice], str]  # a whole clause
    subjects: Callable[[Effect], tuple[str, ...]] = lambda effect: ()  # what a look-up finds it by
    is_bonus: Callable[[Effect], bool] = lambda effect: False  # the other side's control of the zone takes it away
    bears_on_domination: bool = False


_ROLLS = {
    "checks": "all checks",
    "attack": "attacks",
    "melee": "melee attacks",
    "shot": "shots",
    "defence": "defences",
}
_DIRECTIONS = {"into": " into this zone", "either": " into or out of this zone"}
_COSTS = {
    "enter": "entering",
    "cross": "crossing",
    "attack": "an attack",
    "melee": "a melee attack",
    "shot": "a shot",
    "order": "an order",
    "task": "a round's first reload, repair or Medicine",
}
_BANS = {
    "move": "move",
    "enter": "enter",
    "cross": "cross",
    "emerge": "come out of a yoma passage here",
    "attack": "attack",
    "melee": "attack in melee",
    "shot": "shoot",
    "long shot": "shoot into this zone from beyond the next one",
    "reach": "strike in melee beyond this zone",
    "melee across": "strike in melee across it",
    "defence": "defend",
    "sight": "shoot across this zone",
    "free search": "make a free Search against an ambush",
}


def amount_of(effect: Effect) -> int:
    """0 for a verb that has none."""
    value = getattr(effect, effect.verb or "", 0)
    return value if isinstance(value, int) else 0


def _cost(effect: Effect, voice: Voice) -> str:
    amount = amount_of(effect)
    price = f"{abs(amount)} {'more' if amount > 0 else 'less'} Energy"
    if voice.who and voice.again:
        return f"{voice.who} pays {price.removesuffix(' Energy')}"
    deeds = joined((_COSTS[each] for each in effect.of_), " or ")
    return f"{voice.who} pays {price} for {deeds}" if voice.who else f"{deeds} costs {price}"


def _modifier(effect: Effect, voice: Voice) -> str:
    rolls = joined(_ROLLS.get(each, f"{titled(each)} checks") for each in effect.to)
    where = _DIRECTIONS.get(effect.where, " from here" if effect.to == ("shot",) else " here") if voice.here else ""
    amount = amount_of(effect)
    verb = "get" if amount > 0 else "take"
    if voice.who:
        return f"{voice.who} {verb}s {signed(amount)} on {rolls}{where}"
    return f"{rolls}{where} {verb} {signed(amount)}"


def _defense(effect: Effect, voice: Voice) -> str:
    against = "" if effect.against == "attack" else f" against {_ROLLS[effect.against]}"
    return f"{voice.who or 'a unit'} has {signed(amount_of(effect))} Defense{voice.here}{against}"


def _ban(effect: Effect, voice: Voice) -> str:
    deeds = joined((_BANS.get(each, f"use {each}") for each in effect.ban), " or ")
    if effect.ban[-1] in ("attack", "melee", "shot") and voice.here:
        deeds += _DIRECTIONS.get(effect.where, " from here")
    elif effect.ban[-1] not in _BANS or effect.ban[-1] in ("move", "defence"):
        deeds += voice.here
    return f"{voice.who} cannot {deeds}" if voice.who else f"nobody can {deeds}"


def _cap(effect: Effect, voice: Voice) -> str:
    blockade = f"the first side to reach that holds a blockade (Breakthrough {BLOCKADE_BREAKTHROUGH})"
    return f"Domination here stops at {effect.cap}, and {blockade}"


def _domination(effect: Effect, voice: Voice) -> str:
    """A side has each bonus once, however many of its units earn it."""
    if not voice.here:
        return f"{voice.who} gives its side {signed(amount_of(effect))} Domination"
    who = voice.who.removeprefix("a unit with ") or "a unit"
    return f"a side with {who} here gets {signed(amount_of(effect))} Domination"


def _multiply(effect: Effect, voice: Voice) -> str:
    return f"{voice.who or 'a unit'} counts {effect.multiply:g} times its own Domination{voice.here}"


def _breakthrough(effect: Effect, voice: Voice) -> str:
    side = f"a side with {voice.who or 'a unit'} here" if voice.here else "its side"
    return f"while {side} controls the zone, a Breakthrough into it needs {effect.breakthrough}"


def _immune(effect: Effect, voice: Voice) -> str:
    return f"{voice.who or 'everybody'} is immune to {joined(map(titled, effect.immune))}{voice.here}"


def _suppress(effect: Effect, voice: Voice) -> str:
    return f"{joined(map(titled, effect.suppress))} {'have' if effect.suppress[1:] else 'has'} no effect here"


def _surprise(effect: Effect, voice: Voice) -> str:
    enhanced = ", with no defence" if effect.surprise == "enhanced" else ""
    return f"{voice.who or 'a unit'} that moves out and attacks makes a Surprise Attack at {signed(SURPRISE)}{enhanced}"


def _access(effect: Effect, voice: Voice) -> str:
    price = f"for {effect.access} Energy" if effect.access else "at no cost"
    often = " once a round" if effect.once_a_round else ""
    check = f", with {effect.check} to get in" if effect.check else ""
    who = voice.who or "anybody"
    return f"so can {who}{often}, {price}{check}" if voice.again else f"{who} can go in or out{often} {price}{check}"


STANDING = {
    "cost": StandingVerb(_cost, attrgetter("of_"), lambda effect: amount_of(effect) < 0),
    "modifier": StandingVerb(
        _modifier, attrgetter("to"), lambda effect: (amount_of(effect) < 0) == (effect.where == "into")
    ),
    "defense": StandingVerb(_defense, lambda effect: (effect.against,), lambda effect: amount_of(effect) > 0),
    "ban": StandingVerb(_ban, attrgetter("ban")),
    "cap": StandingVerb(_cap, bears_on_domination=True),
    "domination": StandingVerb(_domination, bears_on_domination=True),
    "multiply": StandingVerb(_multiply, bears_on_domination=True),
    "breakthrough": StandingVerb(_breakthrough, bears_on_domination=True),
    "immune": StandingVerb(_immune, attrgetter("immune")),
    "suppress": StandingVerb(_suppress, attrgetter("suppress")),
    "surprise": StandingVerb(_surprise, is_bonus=lambda effect: True),
    "conceal": StandingVerb(lambda effect, voice: f"{voice.who or 'everybody'} is out of sight{voice.here}"),
    "access": StandingVerb(_access),
}
ON_DOMINATION = frozenset(name for name, verb in STANDING.items() if verb.bears_on_domination)
