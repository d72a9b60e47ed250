"""The vocabulary in which gimmicks, roles, conditions and events are written."""

from __future__ import annotations

from functools import cache
from operator import attrgetter
from typing import Annotated, Literal, Self, TypeVar

from pydantic import AfterValidator, Field, ValidationInfo, model_validator

from zonekit.games.konsei import terms
from zonekit.games.konsei.design.catalog import HOLDER_WORDS, known_in, spelling
from zonekit.games.konsei.design.gimmicks import Amount, AmountOrDice, Check, Condition, Gimmick
from zonekit.games.konsei.design.house import HouseRules
from zonekit.games.konsei.design.places import HERE, Where
from zonekit.games.konsei.design.units import Becomes, Push, Technique, Unit
from zonekit.games.konsei.design.zones import Link, Zone
from zonekit.model import fields
from zonekit.model.fields import MANY, Count, Flag, Model, Name, Positive, Side, Term, Terms, ZoneName, one_of
from zonekit.model.findings import Unknown
from zonekit.model.rolled import CountOrDice, PositiveOrDice, WholeOrDice, least, most
from zonekit.names import fold, key, suggest, word
from zonekit.play.kit.events import Change as KitChange

MOST_SPAWNED = 100
MOMENTS = (
    *("leave", "approach", "enter", "round", "lull", "down"),
    *("placed", "triggered", "noise", "burned", "destroyed"),
)
COSTS = ("enter", "cross", "attack", "melee", "shot", "order", "task")
ROLLS = ("checks", "attack", "melee", "shot", "defence", "breakthrough", *terms.SKILLS, *terms.ATTRIBUTES)
BANS = (
    *("move", "enter", "cross", "emerge", "attack", "melee", "shot", "long shot"),
    *("reach", "melee across", "defence", "sight", "free search"),
)
Holder = Literal["zone", "link", "core", "outside", "role", "unit", "stance", "talent"]


def _entry_or_tag(name: str, info: ValidationInfo) -> str:
    known = known_in(fields.scope_of(info))
    tags = {tag for entry in known.values() for tag in entry.tags}
    if name in tags or name == "this":
        return name
    if spelling(name) not in known:
        message = f'No gimmick or condition is called or tagged "{name}". {suggest(name, [*known, *tags])}'
        raise Unknown(message, "gimmick", name, known)
    return known[spelling(name)].name


def _ban(name: str, info: ValidationInfo) -> str:
    tags = {tag for entry in known_in(fields.scope_of(info)).values() for tag in entry.tags}
    if (name := {"defense": "defence", "ranged": "shot"}.get(name, name)) not in (*BANS, *tags):
        raise ValueError(f'"{name}" cannot be banned. {suggest(name, [*BANS, *sorted(tags)])}')
    return name


def _template(name: str, info: ValidationInfo) -> str:
    if info.context and name not in (known := fields.scope_of(info).templates):
        raise fields.no_such("template", name, known)
    return name


def _anything(name: str, info: ValidationInfo) -> str:
    scope = fields.scope_of(info)
    if fold(name) in scope.groups:
        return name
    return fields.look_up(name, scope.clocks | scope.zones | scope.units, "zone or unit") if info.context else name


Entries = Annotated[tuple[Annotated[Term, AfterValidator(_entry_or_tag)], ...], MANY]
TemplateName = Annotated[Term, AfterValidator(_template)]


class Filtered(Model):
    """Whom it is for. Each entry is a trait, or several joined by `+`; a unit needs any one entry."""

    only: Annotated[tuple[Name, ...], MANY] = ()
    except_: Annotated[tuple[Name, ...], MANY] = Field((), alias="except")


class ToUnits(Model):
    """The verbs that change the units whom they reach. Each has its record in `effects/to_units.py`."""

    revive: Flag = False
    becomes: Becomes | None = None
    damage: AmountOrDice = 0
    destroy: Flag = False
    heal: AmountOrDice = 0
    cure: Entries = ()
    condition: Condition | None = None
    reload: Flag = False
    resupply: CountOrDice = 0
    cohesion: WholeOrDice = 0
    push: Annotated[Push, one_of(Push, "direction")] | None = None


class ToField(Model):
    """The verbs that change the map, or who is on it. Each has its record in `effects/to_field.py`."""

    add_zone: Zone | None = None
    open_link: Annotated[tuple[Link, ...], MANY] = ()
    remove_gimmick: Entries = ()
    burn: Flag = False
    trigger: Entries = ()
    add_gimmick: Gimmick | None = None
    everywhere: Gimmick | None = None
    add_unit: Annotated[tuple[Unit, ...], MANY] = ()
    spawn: TemplateName | None = None
    remove_unit: fields.UnitNames = ()
    withdraw: fields.UnitNames = ()
    cut_link: Link | None = None
    cut_way: Flag = False  # the link that the gimmick stands on, or its zone's way forward
    merge: tuple[ZoneName, ZoneName] | None = None  # the second becomes part of the first
    make_core: Where | None = None
    delete_zone: Where | None = None
    reveal: Annotated[tuple[Annotated[Name, AfterValidator(_anything)], ...], MANY] = ()
    winner: Side | None = None


class Standing(Model):
    """The verbs that hold for as long as their entry is there. Each has its record in `state/standing.py`."""

    cost: Amount | None = None
    modifier: Amount | None = None
    defense: Amount | None = None
    ban: Annotated[tuple[Annotated[Term, AfterValidator(_ban)], ...], MANY] = ()
    cap: Amount | None = None
    domination: Amount | None = None
    multiply: Annotated[float, Field(gt=0, le=10)] | None = None
    breakthrough: Amount | None = None
    immune: Entries = ()
    suppress: Entries = ()
    surprise: Annotated[str, one_of(("basic", "enhanced"), "kind of surprise")] | None = None
    conceal: Flag = False
    access: Amount | None = None  # the Energy to cross to or from the Outside


_TO_UNITS, _TO_FIELD = attrgetter(*ToUnits.model_fields), attrgetter(*ToField.model_fields, "tick", "roll")


class Change(KitChange, ToField, ToUnits, Filtered):
    """Something that happens once. Its own fields say where, to whom and how surely."""

    zone: Where | None = None
    units: fields.UnitNames = ()
    reach: Annotated[str, one_of(("self", "zone", "adjacent"), "reach")] | None = None
    chance: Annotated[Positive, Field(le=100)] | None = None  # on a d100
    save: Check | None = None  # those who pass are spared
    rounds: PositiveOrDice | None = None
    count: AmountOrDice = 1  # of those that it spawns
    side: Side | None = None  # and their side
    anywhere: Flag = False  # they come out in a zone picked by a die

    @classmethod
    def expand(cls, stated: object, scope: fields.Scope) -> object:
        """A unit that it adds takes its zone and its side, or else is an enemy."""
        if not isinstance(stated, dict) or "add_unit" not in stated:
            return stated
        usual = {"side": "enemies"} | {name: stated[name] for name in ("side", "zone") if name in stated}
        units = map(fields.keyed, fields.listed(stated["add_unit"]))
        return stated | {"add_unit": [usual | unit if isinstance(unit, dict) else unit for unit in units]}

    @model_validator(mode="after")
    def _sane_amounts(self) -> Self:
        if isinstance(self.count, int) and not 1 <= least(self.count) <= most(self.count) <= MOST_SPAWNED:
            raise ValueError(f"Give a `count` from 1 to {MOST_SPAWNED}.")
        if any(isinstance(amount, int) and least(amount) < 0 for amount in (self.damage, self.heal)):
            raise ValueError("Wounds cannot be negative. Use `damage` to take them, and `heal` to give them back.")
        if self.side and not (self.spawn or self.add_unit):
            raise ValueError("`side` is the side of those who arrive. To say whom this reaches, write `only`.")
        if self.winner == "wild":
            raise ValueError("Wild creatures never win. For a draw, write `winner: neutral`.")
        return self

    @staticmethod
    def made_by(technique: Technique, wounds: int) -> Change:
        """What a technique does to those whom it reaches."""
        shared = {name: getattr(technique, name) for name in ("save", "heal", "condition", "rounds", "cure", "push")}
        return _NO_CHANGE.model_copy(update={"damage": wounds, **shared})

    @property
    def personal(self) -> bool:
        return any(_TO_UNITS(self))

    @property
    def reshapes(self) -> bool:
        """Whether it does anything but change the units that it reaches."""
        return any(_TO_FIELD(self))

    @property
    def restful(self) -> bool:
        """Whether it belongs with a lull's recovery, not with its hazards."""
        return bool(self.heal or self.reload or self.resupply or self.revive)

    @property
    def hinges_on_units(self) -> bool:
        """Whether it ticks or rolls only if it reaches somebody, who then fails any save."""
        return bool((self.tick or self.roll) and (self.save or self.only or self.except_ or getattr(self, "needs", 0)))

    @property
    def lacks_a_zone(self) -> bool:
        is_local = self.add_gimmick or self.burn or self.cut_way or (self.spawn and not self.anywhere)
        return bool(is_local) and not self.zone

    @property
    def lacks_units(self) -> bool:
        return self.personal and not (self.zone or self.units or self.only)

    def does_something(self) -> bool:
        return self.personal or self.reshapes

    def means_here(self, zone: str | None) -> bool:
        """Only an entry has a zone of its own. Elsewhere, "here" can only be a zone's name."""
        return zone == HERE and isinstance(self, Effect)


_NO_CHANGE = Change.model_construct()  # copying one is far quicker than filling in its defaults


class Effect(Standing, Change):
    """One line of a catalog entry: a standing rule, or a change with the moment `when` it happens."""

    name: Term | None = None  # effects of one name do not stack
    when: Annotated[tuple[Annotated[str, one_of(MOMENTS, "moment")], ...], MANY] = ()
    stop: Flag = False  # a failed save stops the move
    instead: Count = 0  # the Wounds that a unit may take in place of the save
    ends_on_a_pass: Flag = False
    needs: Annotated[str, one_of(("control", "fallen foe"), "circumstance")] | None = None

    of_: Annotated[tuple[Annotated[str, one_of(COSTS, "cost", {"move": "enter"})], ...], MANY] = Field((), alias="of")
    to: Annotated[tuple[Annotated[str, one_of(ROLLS, "roll", {"ranged": "shot"})], ...], MANY] = ()
    against: Annotated[str, one_of(("attack", "melee", "shot"), "kind of attack", {"ranged": "shot"})] = "attack"
    where: Annotated[str, one_of(("from", "into", "either"), "direction")] = "from"
    always: Flag = False  # a bonus that the other side's control does not take away; a save that even the immune roll
    check: Check | None = None
    once_a_round: Flag = False

    @property
    def verb(self) -> str | None:
        return next((name for name in Standing.model_fields if self._has(name)), None)

    @property
    def idle(self) -> bool:
        """Whether it adds 0, as a rule does that a setting has turned off."""
        return 0 in (self.cost, self.modifier, self.defense)

    def _has(self, name: str) -> bool:
        value = getattr(self, name)
        return value is not None and value is not False and value != ()

    @model_validator(mode="after")
    def _one_job(self) -> Self:
        verbs = [name for name in Standing.model_fields if self._has(name)]
        acts = self.does_something() or self.stop
        if len(verbs) > 1 or (verbs and (acts or self.when)):
            raise ValueError(f"This says more than one thing. Give `{verbs[0]}` a line of its own, without `when`.")
        if not verbs and not acts:
            raise ValueError("This effect does nothing. Give it a cost, modifier, ban, cap, damage or the like.")
        if acts and not self.when:
            raise ValueError(f"Say when this happens. Add `when`, with one of: {', '.join(MOMENTS)}.")
        if self.cost is not None and not self.of_:
            raise ValueError(f"Say what costs more. Add `of`, with one of: {', '.join(COSTS)}.")
        if self.modifier is not None and not self.to:
            raise ValueError("Say which rolls it changes. Add `to`: melee, shot, attack, checks or a skill.")
        if self.stop != bool({"leave", "approach"} & {*self.when}) or (self.stop and not self.save):
            raise ValueError("A check on the way needs all three: `when` (leave or approach), a `save`, and `stop`.")
        if isinstance(self.cap, int) and self.cap < 1:
            raise ValueError("A cap is 1 or more.")
        return self


class Method(Filtered):
    """A way for a unit to place an entry, or to be rid of it."""

    energy: Amount = "$task_energy"
    check: Check | None = None
    rounds: Positive | None = None  # placing: how long it lasts; removing: how many rounds running it takes
    reach: Annotated[str, one_of(("self", "zone", "adjacent", "shot"), "reach")] = "zone"
    by: Annotated[str, one_of(("friend", "foe"), "helper")] | None = None
    backfires: Flag = False  # a failure sets it off
    task: Flag = False


class Definition(Model):
    """A catalog entry, ours or a GM's."""

    name: Term
    also: Terms = ()  # other spellings
    like: Term | None = None  # it has that entry's effects, and its other fields unless stated
    on: Annotated[Holder, one_of(Holder, "holder", HOLDER_WORDS)] = "zone"
    icon: Term = ""
    tags: Terms = ()
    settings: dict[Annotated[str, AfterValidator(key)], Positive] = Field(default_factory=dict)
    side: Side | None = None
    detect: Positive | None = None  # the Perception target, which makes it a trap
    rounds: Positive | None = None
    fades: Amount = 0  # its rounds on the map, unless it is lasting or has a cause; 0 for no limit
    until_next_breath: Flag = False
    times: Positive | None = None
    durability: Positive | None = None
    defense: Positive | None = None  # with one, attacks on it are rolled, and its durability counts Wounds
    attacked_by: Annotated[tuple[Name, ...], MANY] = ()
    smashed_by: Annotated[tuple[Name, ...], MANY] = ()
    upkeep: Count = 0
    roots: Flag = False  # a stance that forbids moving in the round in which it is taken
    effects: Annotated[tuple[Effect, ...], MANY] = ()
    placement: Annotated[tuple[Method, ...], MANY] = ()
    removal: Annotated[tuple[Method, ...], MANY] = ()
    description: str = ""
    source: Annotated[str, one_of(("book", "house"), "source")] | None = None

    @model_validator(mode="after")
    def _names_what_exists(self, info: ValidationInfo) -> Self:
        known, settings = known_in(fields.scope_of(info)), [*self.settings, *HouseRules.model_fields]
        if self.like:
            if spelling(self.like) not in known:
                raise ValueError(f'There is no entry "{self.like}" to be like. {suggest(self.like, known)}')
            settings += known[spelling(self.like)].settings
        parts: tuple[Model, ...] = (self, *self.effects, *self.placement, *self.removal)
        for part in parts:
            if wrong := next((name for name in variables(part) if name not in settings), None):
                raise ValueError(f"It uses ${wrong}, which is not among its settings. Add settings: {{{wrong}: 1}}.")
        return self

    @classmethod
    def expand(cls, stated: object, scope: fields.Scope) -> object:
        if isinstance(stated, dict) and word(str(stated.get("name", ""))) in ("this", "none", "hidden"):
            raise ValueError(f'"{stated["name"]}" has a meaning of its own here. Choose another name.')
        return stated


M = TypeVar("M", bound=Model)


@cache
def _amount_fields(model: type[Model]) -> list[str]:
    return [name for name, field in model.model_fields.items() if field.annotation in (int | str, Amount | None)]


def _amounts(part: Model) -> dict[str, str]:
    return {name: value for name in _amount_fields(type(part)) if isinstance(value := getattr(part, name), str)}


def _checks(part: Model) -> dict[str, Check]:
    return {name: check for name in ("save", "check") if (check := getattr(part, name, None))}


def variables(part: Model) -> list[str]:
    return [value.lstrip("-$") for each in (part, *_checks(part).values()) for value in _amounts(each).values()]


def settled(part: M, values: dict[str, int]) -> M:
    """An effect or a method with each `$name` replaced by its value."""
    update: dict[str, object] = {name: settled(check, values) for name, check in _checks(part).items()}
    for name, value in _amounts(part).items():
        update[name] = values[value.lstrip("-$")] * (-1 if value[0] == "-" else 1)
    return part.model_copy(update=update) if update else part
