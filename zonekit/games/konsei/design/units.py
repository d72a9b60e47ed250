"""A unit's stat block, as stated."""

import re
from typing import Annotated, ClassVar, Literal, Self

from pydantic import BeforeValidator, Field, ValidationInfo, model_validator

from zonekit.games.konsei import terms
from zonekit.games.konsei.design.catalog import techniques_in
from zonekit.games.konsei.design.gimmicks import GROUPED, Ability, Check, Condition, Gimmick, Gimmicks, Stance
from zonekit.games.konsei.design.places import Where
from zonekit.games.konsei.numbers import ARMOUR, CRITICAL_WOUNDS, LEVELS
from zonekit.model import fields, parts
from zonekit.model.fields import (
    MANY,
    Count,
    Flag,
    Model,
    Name,
    Positive,
    Scope,
    Side,
    Term,
    Terms,
    UnitName,
    Whole,
    one_of,
)
from zonekit.model.rolled import CountOrDice, OrDice, PositiveOrDice, least, most
from zonekit.names import suggest, word

Weapon = Annotated[str, one_of(terms.WEAPONS, "weapon", terms.WEAPON_WORDS)]
Style = Annotated[terms.Style, one_of(terms.Style, "style of tactics")]
Rank = Annotated[terms.Rank, one_of(terms.Rank, "rank", {"structure": "object"})]
Level = Annotated[str, one_of(LEVELS, "level")]
Reach = Literal["melee", "shot", "zone", "self"]
Push = Literal["away", "closer", "downstream"]


class Technique(Model):
    """Something that a unit can do besides its ordinary attack. A consumable is one with `uses`."""

    ROLLED_IN_USE: ClassVar = True

    name: Name
    energy: Positive = 2
    reach: Annotated[Reach, one_of(Reach, "reach", {"ranged": "shot"})] = "melee"
    friendly: Flag = False
    area: Flag = False  # everybody of the target's side in its zone
    roll: Check | None = None  # in place of the attack roll
    save: Check | None = None  # the target rolls, in place of the attack roll
    sure: Flag = False  # nobody rolls
    pierce: Flag = False  # it ignores armour
    attack: Whole | None = None  # its whole bonus, if that is not the unit's
    bonus: Whole = 0
    weapon: Weapon | None = None
    wounds: CountOrDice | None = None
    critical: CountOrDice | None = None
    heal: CountOrDice = 0
    condition: Condition | None = None
    rounds: PositiveOrDice | None = None
    cure: Terms = ()
    push: Annotated[Push, one_of(Push, "direction")] | None = None
    gimmick: Gimmick | None = None  # left in the target's zone
    uses: Count | None = None
    task: Flag = False  # the Rear's discount applies
    tags: Terms = ()
    description: str = ""
    source: Term = "house"

    @classmethod
    def expand(cls, stated: object, scope: Scope) -> object:
        known = techniques_in(scope)
        if isinstance(stated, str):
            name, uses = _with_number(stated)
            if name not in known:
                advice = f"{suggest(name, known)} Or describe your own: {{name: {stated}, energy: 3, wounds: 2}}."
                raise ValueError(f'There is no technique "{stated}". {advice}')
            stated = {"name": name, **({"uses": uses} if uses else {})}
        if not isinstance(stated, dict):
            return stated
        base = known.get(word(str(stated.get("name"))), {})
        data = {**base, **stated, **({"name": base["name"]} if base else {})}
        if isinstance(roll := data.get("roll"), str) and word(roll) in ("none", "no", "attack"):
            data["sure"] = word(data.pop("roll")) != "attack"
        return data

    @model_validator(mode="after")
    def _plain_numbers(self) -> Self:
        if any(check and isinstance(check.target, str) for check in (self.roll, self.save)):
            raise ValueError("A technique has no settings. Write its target as a number.")
        return self


def _with_number(text: str) -> tuple[str, str]:
    match = re.fullmatch(r"(.+?)(?: [x×]? ?([0-9]+))?", word(text))
    return (match[1], match[2] or "") if match else ("", "")


def _items(stated: object, info: ValidationInfo) -> list[object]:
    """An item that does nothing but be carried, such as an antidote, is a consumable with no effect."""
    items, known = list(fields.listed(stated)), techniques_in(fields.scope_of(info))
    for index, item in enumerate(items):
        if isinstance(item, str) and (name := _with_number(item)[0]) not in known:
            items[index] = {"name": name, "sure": True, "wounds": 0, "reach": "self"}
    return items


def _skills(stated: object) -> object:
    if not isinstance(stated, dict):
        pairs = [re.split(r"[\s:=]+(?=\S+$)", str(item).strip()) for item in _split(stated)]
        if any(len(pair) != 2 for pair in pairs):
            raise ValueError("Give each skill its level: {perception: trained}.")
        stated = dict(pairs)
    known = (*terms.SKILLS, *terms.WEAPONS, "weapon")
    skills = {terms.WEAPON_WORDS.get(word(name), word(name)): level for name, level in stated.items()}
    if wrong := next((name for name in skills if name not in known), None):
        raise ValueError(f'zonekit rolls no skill "{wrong}". {suggest(wrong, known)} Others can go in `gm_notes`.')
    return skills


def _split(stated: object) -> list[object]:
    if isinstance(stated, str):
        return [part for part in re.split(r"[,;]", stated) if part.strip()]
    return fields.listed(stated)


class Unit(parts.Unit):
    zone: Where
    rank: Rank
    class_: Term | None = Field(None, alias="class")
    tags: Annotated[Terms, BeforeValidator(_split)] = ()
    courage: Whole = 0
    finesse: Whole = 0
    physique: Whole = 0
    wisdom: Whole = 0
    presence: Whole = 0
    fate: Whole = 0
    skills: Annotated[dict[str, Level], BeforeValidator(_skills)] = Field(default_factory=dict)
    weapon: Weapon = "standard"
    attack: Whole | None = None
    critical: Positive = CRITICAL_WOUNDS
    armour: Annotated[str, one_of(ARMOUR, "armour", {"no": "none", "oyoroi": "o-yoroi"})] | None = None
    shield: Flag = False
    defense: Count | None = None
    wounds: PositiveOrDice | None = None
    wounds_left: CountOrDice | None = None
    energy: Count | None = None
    size: Annotated[int, OrDice(1, 1000)] | None = None
    count: Annotated[int, OrDice(1, 1000)] | None = None
    cohesion: Positive | None = None
    commander: UnitName | None = None
    mounted: Flag = False
    blocker: Flag = False
    captive: Flag = False  # it does nothing until a friend frees it
    stance: Stance | None = None
    conditions: Annotated[tuple[Condition, ...], GROUPED] = ()
    talents: Annotated[tuple[Ability, ...], GROUPED] = ()
    brings: Gimmicks = ()  # gimmicks that go where it goes, and end with it
    techniques: Annotated[tuple[Technique, ...], MANY, BeforeValidator(_split)] = ()
    items: Annotated[tuple[Technique, ...], BeforeValidator(_items), BeforeValidator(_split)] = ()
    tactics: Style | None = None
    pinned: Flag = False  # rerolling the enemies leaves it alone

    @classmethod
    def expand(cls, stated: object, scope: Scope) -> object:
        if isinstance(stated, dict) and isinstance(stated.get("skills"), str | list):
            stated = {**stated, "skills": _skills(stated["skills"])}
        data = fields.keyed(super().expand(stated, scope))
        if isinstance(data, dict):
            if "rank" not in data and cls.model_fields["rank"].is_required():
                raise ValueError("A unit starts from a `template` or a `rank`. Add one: rank: elite.")
            # "none" takes away what a template gives.
            for name in ("stance", "commander", "tactics", "class"):
                if isinstance(value := data.get(name), str) and word(value) == "none" and "none" not in scope.units:
                    del data[name]
        return data

    @model_validator(mode="after")
    def _within_its_size(self) -> Self:
        if self.size and self.count and most(self.count) > least(self.size):
            raise ValueError(f"Its count, {self.count}, is over its size, {self.size}. Raise `size`, or lower `count`.")
        return self


class Becomes(Unit):
    """What a unit turns into. Without a `template`, it keeps every figure that is not stated here."""

    KEPT: ClassVar = ("side", "zone", "commander", "hidden", "captive", "pinned")

    name: Name = ""
    side: Side = "enemies"
    zone: Where = ""
    rank: Rank = "elite"

    @classmethod
    def expand(cls, stated: object, scope: Scope) -> object:
        stated = {"template": stated} if isinstance(stated, str) else stated
        if isinstance(stated, dict) and (wrong := next((name for name in cls.KEPT if name in stated), None)):
            raise ValueError(f"A unit keeps its place and its side when it becomes another. Remove `{wrong}`.")
        data = super().expand(stated, scope)
        return {name: data[name] for name in data if name not in cls.KEPT} if isinstance(data, dict) else data

    @model_validator(mode="after")
    def _changes_something(self) -> Self:
        if not self.model_fields_set:
            raise ValueError("Say what it becomes: give a `name`, a `template`, or new figures.")
        return self

    @property
    def is_fresh(self) -> bool:
        """Whether it comes with Wounds of its own."""
        return bool(self.template or self.wounds or self.wounds_left)

    def of_unit(self, unit: Unit) -> Unit:
        own = {name: getattr(self, name) for name in self.model_fields_set}
        lasting = ("name", "description", "gm_notes", "portrait", *self.KEPT)
        kept = (name for name in unit.model_fields_set if name in lasting or not self.template)
        return Unit.model_construct(**{**{name: getattr(unit, name) for name in kept}, **own})
