"""An action's price and chance, with the reason for each number, as far as an audience knows."""

from fractions import Fraction
from math import prod

from zonekit.games.konsei.actions import attack, turns
from zonekit.games.konsei.actions.kinds import KINDS
from zonekit.games.konsei.actions.move import Stride
from zonekit.games.konsei.numbers import MOST_MODIFIER
from zonekit.games.konsei.rules import hazards
from zonekit.games.konsei.state import ALLIES, NOBODY, SIDES, Position, Strike
from zonekit.games.konsei.terms import HOUSE
from zonekit.model.words import Audience
from zonekit.play.actions import IDLE, Action, Quote
from zonekit.play.kit.prose import signed, titled
from zonekit.play.kit.words import Words


def quote(position: Position, action: Action, audience: Audience) -> Quote:
    if action.kind in IDLE:
        return _idle(position, action)
    label, why = KINDS[action.kind].label(action) if action.kind in KINDS else titled(action.kind), list[Words]()
    gm, named = audience == "gm", position.named(action.unit)
    is_ours = all(each and each.side == ALLIES for each in (named, position.acting))
    if not gm and not is_ours:
        return Quote(action, label, False, reasons=("It is not the breath of one of the allies.",))
    if isinstance(unit := turns.performer(position, action.unit), str):
        return Quote(action, label, False, reasons=(unit,))
    terrain = position.terrain if gm else position.terrain.seen_by(ALLIES)
    if gm:
        _, plan = turns.known_and_true(position, unit, action, why)
    elif action.kind in ("attack", "use"):
        plan = turns.within_breath(position, attack.plan_named(position, terrain, unit, action, why, guess=True))
    else:
        plan = turns.planned(position, terrain, unit, action, why)
    if isinstance(plan, str):
        only_unknown = gm and not isinstance(turns.planned(position, terrain, unit, action, None), str)
        hint = [f"The {SIDES[unit.side]} do not know of it yet. Reveal it first."] if only_unknown else []
        return Quote(action, label, False, reasons=(unit.agreeing(plan), *hint))
    rolls, danger = list(plan.rolls), 0.0
    resisted = isinstance(plan.detail, Strike) and plan.detail.resisted
    if rolls and unit.modifier and not resisted:
        rolls[0] = rolls[0]._replace(modifier=min(MOST_MODIFIER, rolls[0].modifier + unit.modifier))
        why.append(f"The GM's modifier {signed(unit.modifier)}.")
    if isinstance(plan.detail, Stride):
        rolls[:0] = hazards.undertows(position, terrain, unit, plan.zone, why)
        danger = hazards.danger(position, terrain, unit, plan.zone)
    shown = rolls[-1] if rolls and not rolls[-1].sure and not resisted else None
    return Quote(
        action,
        label,
        allowed=True,
        energy=plan.energy,
        target=shown.target if shown else None,
        modifier=shown.modifier if shown else None,
        chance=prod((Fraction(roll.percent, 100) for roll in rolls), start=Fraction(1)),
        reasons=tuple(filter(None, (position.read(audience, reason) for reason in why))),
        zone=position.zone_name(plan.zone) if plan.zone != NOBODY else None,
        unit=plan.target.name if plan.target else None,
        danger=danger,
    )


def _idle(position: Position, action: Action) -> Quote:
    reasons: tuple[str, ...] = ()
    if action.kind == "proceed":
        label = "Lull" if position.phase == "count" else "Begin"
    elif position.spent:
        label = "End the breath"
    else:
        label, reasons = "Pass", (f"It leaves the count until an enemy comes within reach {HOUSE}.",)
    refusal = turns.idle_refusal(position, action)
    return Quote(action, label, not refusal, chance=Fraction(not refusal), reasons=(refusal,) if refusal else reasons)
