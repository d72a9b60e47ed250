"""Zones, leaders, armies, objectives and house rules, as a file states them."""

from typing import Annotated, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from zonekit.games.l5r import terms
from zonekit.games.l5r.design.templates import ARMIES
from zonekit.model import parts, words
from zonekit.model.clocks import Reading
from zonekit.model.fields import (
    MANY,
    SIDE_WORDS,
    Count,
    Data,
    Flag,
    Model,
    Name,
    Positive,
    Scope,
    UnitName,
    Whole,
    ZoneName,
    listed,
    one_of,
    whole,
)
from zonekit.model.rolled import CountOrDice, PositiveOrDice
from zonekit.names import word


def _but_none(stated: object) -> list[object]:
    return [each for each in listed(stated) if not (isinstance(each, str) and word(each) == "none")]


def _an_army(stated: object) -> object:
    if isinstance(stated, str) and word(stated) in ("wild", "neutral"):
        raise ValueError(f'A mass battle has two armies, and no side "{stated}". Write allies or enemies.')
    return stated


Side = Annotated[words.Side, one_of(words.SIDES, "side", SIDE_WORDS), BeforeValidator(_an_army)]
Feature = Annotated[str, one_of((*terms.FEATURES, "none"), "feature", terms.FEATURE_WORDS)]
Qualities = Annotated[tuple[Annotated[str, one_of(terms.QUALITIES, "quality")], ...], BeforeValidator(_but_none)]
Fortification = Annotated[str, one_of((*terms.FORTIFICATIONS, "none"), "fortification")]
Style = Annotated[str, one_of(terms.STYLES, "style")]
ObjectiveKind = Annotated[str, one_of(tuple(terms.OBJECTIVES), "objective")]
Ring = Annotated[int, Field(ge=1, le=10), BeforeValidator(whole)]
Rank = Annotated[int, Field(ge=0, le=10), BeforeValidator(whole)]


class Zone(parts.Zone):
    """`hidden` conceals it from the allies; `concealed_from` may name either side, or both."""

    feature: Feature = "none"
    qualities: Qualities | None = None  # in place of the feature's
    fortification: Fortification = "none"
    concealed_from: Annotated[tuple[Side, ...], MANY] = ()

    @classmethod
    def expand(cls, stated: object, scope: Scope) -> object:
        data = super().expand(stated, scope)
        # A roll on a table gives a list of words.
        if isinstance(data, dict) and isinstance(rolled := data.get("feature"), list | tuple) and len(rolled) <= 1:
            return {**data, "feature": rolled[0] if rolled else "none"}
        return data

    @property
    def terrain(self) -> tuple[str, ...]:
        """The qualities that count."""
        return terms.FEATURES.get(self.feature, ()) if self.qualities is None else tuple(dict.fromkeys(self.qualities))


class Leader(parts.Unit):
    """A leader, and so the cohort that they lead."""

    side: Side
    cohort: Annotated[str, one_of((*terms.COHORTS, "none"), "cohort", terms.COHORT_WORDS)] = "none"
    ring: Ring = 2
    tactics: Rank = 0
    command: Rank = 0
    martial: Rank | None = None  # Tactics, unless stated
    survival: Rank = 0
    theology: Rank = 0
    labor: Rank = 0
    focus: Positive = 4
    vigilance: Positive = 2
    glory: Annotated[int, Field(ge=0, le=100), BeforeValidator(whole)] = 40
    fire: Ring | None = None
    air: Ring | None = None
    water: Ring | None = None
    fortified: Flag = False
    style: Style | None = None  # its army's, unless stated
    pinned: Flag = False  # rerolling the enemies leaves it alone

    @classmethod
    def expand(cls, stated: object, scope: Scope) -> object:
        if not isinstance(stated, dict):
            return stated
        own = {"labor" if name == "labour" else name: value for name, value in stated.items()}
        data = super().expand(_derived(own), scope)
        return _derived(data) if isinstance(data, dict) else data

    def rank_in(self, skill: str) -> int:
        rank: int | None = getattr(self, skill)
        return self.tactics if rank is None else rank

    def rank_as(self, cohort: str) -> int:
        """The rank that this kind of cohort's ability adds; 0 for a leader of another kind."""
        return self.rank_in(terms.COHORT_SKILLS[cohort]) if self.cohort == cohort else 0

    @property
    def prowess(self) -> int:
        return self.ring + self.rank_in("martial")


def _derived(data: Data) -> Data:
    fire, air, water = (whole(data.get(name)) for name in ("fire", "air", "water"))
    derived = {}
    if isinstance(air, int) and isinstance(fire, int):
        derived["focus"] = fire + air
    if isinstance(air, int) and isinstance(water, int):
        derived["vigilance"] = (air + water + 1) // 2
    return derived | data


ARMY_FIGURES = ("strength", "discipline", "attack_tn", "tireless")  # what a template gives


class Army(Model):
    side: Side
    name: Name | None = None
    template: Annotated[str, one_of(tuple(ARMIES), "army template")] | None = None
    strength: PositiveOrDice = ARMIES["ashigaru"]["strength"]
    discipline: PositiveOrDice = ARMIES["ashigaru"]["discipline"]
    commander: UnitName | None = None  # the leader with the best Command, unless stated
    attack_tn: Annotated[Whole, Field(ge=-10, le=10)] = 0
    tireless: Flag = False
    casualties: CountOrDice = 0
    panic: CountOrDice = 0
    style: Style = "advance"
    hidden: Flag | None = None  # the enemy army's figures and objectives are secret unless this is `no`

    @classmethod
    def expand(cls, stated: object, scope: Scope) -> object:
        if isinstance(stated, dict) and isinstance(name := stated.get("template"), str):
            figures = (scope.catalog.definitions["armies"] if scope.catalog else ARMIES).get(word(name), {})
            # A saved battle may name one that is no longer installed, and then keeps only its figures.
            return {**figures, **stated, "template": name if word(name) in ARMIES or not figures else None}
        return stated

    @property
    def title(self) -> str:
        return self.name or ("Allied army" if self.side == "allies" else "Enemy army")


class PlannedObjective(Reading):
    """A side's plan takes these in order, and the first is its opening pick. `open: no` takes one out of play.

    One that reads a clock is no part of the plan: it wins the battle.
    """

    side: Side
    pursue: ObjectiveKind = ""
    zone: ZoneName | None = None
    unit: UnitName | None = None
    momentum: Positive | None = None  # in place of the usual figure
    open: Flag = True
    wins: Flag = False  # fulfilling it wins the battle, as Seize Victory does
    hidden: Flag | None = None  # the enemies' are secret unless this is `no`
    description: str = ""
    gm_notes: str = ""

    @model_validator(mode="after")
    def _aimed(self) -> Self:
        if sum(map(bool, (self.pursue, self.full, self.clock))) != 1:
            raise ValueError('Give it just one of "pursue", for a strategic objective, and "full" or "clock".')
        self.check_level()
        for name in ("to",) if self.pursue else ("zone", "unit", "momentum", "open", "wins"):
            if name in self.model_fields_set:
                raise ValueError(f'"{name}" means nothing with {"pursue" if self.pursue else "a clock"}. Leave it out.')
        if self.wins and not self.open:
            raise ValueError('An objective that is out of play cannot win. Leave "wins" or "open" out.')
        title = terms.OBJECTIVES.get(self.pursue)
        for name, value, kind in (("zone", self.zone, terms.CAPTURE), ("unit", self.unit, terms.CUT_OFF)):
            if value and self.pursue != kind:
                raise ValueError(f'{title} is not aimed at a {name}. Leave "{name}" out.')
            if not value and self.pursue == kind and self.open:
                raise ValueError(f'{title} is aimed at a {name}. Add "{name}".')
        return self

    @property
    def objective(self) -> terms.Objective:
        return terms.Objective(self.pursue, self.zone or self.unit or "")


class HouseRules(Model):
    """Our rulings where the books are silent, and the books' own options. A description is the setting's label."""

    round_limit: Annotated[Positive, Field(le=1000)] = Field(30, description="Rounds before a draw")
    initiative_ties: Side = Field("allies", description="Who wins a tie for initiative")
    winner_goes_first: Flag = Field(True, description="Tactics go first when they win initiative")
    spare_leaders: Annotated[Literal["first", "last"], one_of(("first", "last"), "order")] = Field(
        "last", description="When the larger side's spare leaders act"
    )
    both_break: Annotated[str, one_of(terms.BOTH_BREAK, "result", SIDE_WORDS)] = Field(
        "steadier", description="Who wins if both armies are beaten in one round"
    )
    terrain_on_actions: Flag = Field(True, description="Entangling and Open apply to Assault, Challenge and Reinforce")
    terrain_on_march: Flag = Field(True, description="A March checks with the terrain where it starts")
    recessed_helps_archers: Flag = Field(False, description="Archers' Assaults into Recessed ground take TN −1")
    confining_lasts: Flag = Field(True, description="Confining ground bars the way on in later turns too")
    panic_for_each_zone: Flag = Field(True, description="Withdrawal costs panic for each zone left, not once a turn")
    rally_own_cohort: Flag = Field(True, description="A leader may Rally their own cohort")
    double_before_reduction: Flag = Field(True, description="Attrition is doubled before a fortification reduces it")
    least_attrition: Count = Field(0, description="The least that a fortification reduces attrition to")
    put_out_stays: Flag = Field(True, description="A cohort put out of a fortification stays in the zone")
    archers_stop_short: Count = Field(1, description="Momentum by which Archers at range stop short")
    misses_cut_off: Flag = Field(False, description="A failed Assault earns momentum for Cut Off the Head")
    misses_draw_in: Flag = Field(True, description="A failed enemy Assault earns momentum for Draw Them In")
    failed_challenges_draw_in: Flag = Field(True, description="A failed Challenge earns momentum for Draw Them In")
    momentum_stays: Flag = Field(True, description="An objective that is set aside keeps its momentum")
    bar_whole_kind: Flag = Field(True, description="A fulfilled objective is barred for every target, not only its own")
    one_clash_a_round: Flag = Field(True, description="A leader has at most one clash a round")
    clash_when_apart: Flag = Field(True, description="A clash is fought even if the two have moved apart")
    clash_ties: Annotated[str, one_of(terms.CLASH_TIES, "winner")] = Field(
        "nobody", description="Who wins a rolled clash on equal successes"
    )
    seize_after: Count = Field(3, description="Objectives to fulfil before Seize Victory opens")
