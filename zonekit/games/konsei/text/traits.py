"""Whom a rule is for, in words: `yari + front` is "a unit with a yari in a Front"."""

from collections.abc import Sequence

from zonekit.games.konsei.numbers import LEVELS
from zonekit.games.konsei.terms import CLASSES, SKILLS, WEAPONS
from zonekit.play.kit.prose import joined, titled

_WITH = "a unit with "


def _a(noun: str) -> str:
    return f"{'an' if noun[0].lower() in 'aeiou' else 'a'} {noun}"


def _level(skill: str, level: str) -> str:
    return f"{titled(skill)} at {level}" + ("" if level == "saint" else " or better")


_CARRIED = ("long weapon", "short weapon", "melee weapon", "ranged weapon", "gun", "antidote", "talisman")
_NOUNS = ("yoma", "tengu", "squad", "building", "object", "fire starter", "shadow walker", *CLASSES)
_ADJECTIVES = ("lightly armoured", "unarmed", "aquatic", "poisonous", "neutral")
_KINDS = {
    **{name: _WITH + _a(name) for name in (*WEAPONS, *_CARRIED)},
    **{name: _WITH + name for name in ("claws", "sorcery")},
    **{f"{skill} {level}": _WITH + _level(skill, level) for skill in SKILLS for level in LEVELS},
    **{name: _a(f"{name} unit") for name in _ADJECTIVES},
    **{name: _a(name) for name in _NOUNS},
    **{rank: _a(titled(rank)) for rank in ("lord", "elite", "veteran", "minion", "mob", "civilian")},
    "allies": "an ally",
    "enemies": "an enemy",
    "wild": "a wild creature",
    "captive": "a captive",
    "owner": "a unit of its own side",
    "foe": "a unit of the other side",
    "charging": "a charging rider",
    "mounted": "a rider",
    "taught": "a unit that has learnt it",
    "boss": "the boss",
    "yoma + lord": "a yoma Lord",
    "enemies + lord": "an enemy Lord",
}
# These say where a unit is, and not what it is.
_CIRCUMSTANCES = {
    "engaging": "where an enemy stands",
    **{ground: f"in a {titled(ground)}" for ground in ("front", "rear", "flank", "core")},
}


def _parts(stated: str) -> list[str]:
    return [part.strip() for part in stated.split("+")]


def _kind(parts: Sequence[str], anybody: str) -> str:
    if known := _KINDS.get(" + ".join(parts)):
        return known
    if not parts:
        return anybody
    first, *others = (_KINDS.get(part, f"any {part} unit") for part in parts)
    also = (each.removeprefix("a unit ") if each.startswith(_WITH) else f"that is also {each}" for each in others)
    return " ".join([first, *also])


def _one(stated: str, anybody: str) -> str:
    parts = _parts(stated)
    where = [_CIRCUMSTANCES[part] for part in parts if part in _CIRCUMSTANCES]
    return " ".join([_kind([part for part in parts if part not in _CIRCUMSTANCES], anybody), *where])


def traits_text(stated: Sequence[str], anybody: str = "a unit") -> str:
    """Any one of them. `anybody` is the word for a unit of no particular kind."""
    kinds = [_one(each, anybody) for each in stated]
    equipped = [each.removeprefix(_WITH) for each in kinds if each.startswith(_WITH)]
    others = [each for each in kinds if not each.startswith(_WITH)]
    return joined([*others, _WITH + joined(equipped, " or ")] if equipped else others, " or ")


def if_text(stated: Sequence[str]) -> str:
    """Of a unit that has been named: "if lightly armoured", or "if it is a building"."""
    if all(each in _ADJECTIVES for each in stated):
        return f"if {joined(stated, ' or ')}"
    return f"if it is {traits_text(stated)}"


def each_text(stated: Sequence[str]) -> str:
    """Every one of them: "each ally or enemy"."""
    kinds = [_one(each, "a unit") for each in stated] or ["a unit"]
    if kinds == [_KINDS["boss"]]:
        return kinds[0]
    return "each " + joined((kind.partition(" ")[2] for kind in kinds), " or ")


def who_and_where(stated: Sequence[str], anybody: str) -> tuple[str, str]:
    """For a sentence's start and its end. They come apart only if there is one entry."""
    if len(stated) != 1:
        return traits_text(stated, anybody), ""
    parts = _parts(stated[0])
    where = "".join(f" {_CIRCUMSTANCES[part]}" for part in parts if part in _CIRCUMSTANCES)
    return _kind([part for part in parts if part not in _CIRCUMSTANCES], anybody), where
