"""A technique that the rules do not know: it runs the count, and reach is the GM's to judge."""

from dataclasses import replace

from zonekit.games.konsei.actions import attack, turns
from zonekit.games.konsei.actions.plans import act
from zonekit.games.konsei.commands.blanks import command, number, read, standing, unit_named
from zonekit.games.konsei.design.units import Technique
from zonekit.games.konsei.numbers import BREATH, MOST_MODIFIER, ORDINARY_TARGET
from zonekit.games.konsei.rules import checks, count, pincers, stealth
from zonekit.games.konsei.rules.checks import Result
from zonekit.games.konsei.state import WILD, Fighter, Position, for_side
from zonekit.games.konsei.terms import ATTRIBUTES, SKILLS
from zonekit.model.rolled import plus
from zonekit.play.actions import Refused
from zonekit.play.forms import Blank
from zonekit.play.kit.commands import STRICT, one_of
from zonekit.play.kit.given import Given, whole_number
from zonekit.play.kit.words import About, Aside, Words, listing

_USUAL_ENERGY = 2


def _done_by(position: Position) -> Blank:
    actor = position.acting
    acting = tuple(unit.name for unit in (actor, *count.commanded(position, actor))) if actor else ()
    return Blank("unit", "Done by", "choice", acting, actor.name if actor else None, required=True, rare=True)


@command(
    "other",
    "Other action",
    Blank("name", "Name", default="a technique"),
    Blank("energy", "Energy", "number", default=_USUAL_ENERGY, required=True, low=0),
    lambda position: Blank("targets", "Targets", "choices", standing(position)),
    Blank("roll", "Roll", "choice", ("attack", "none", *ATTRIBUTES, *SKILLS), "attack", required=True),
    Blank("wounds", "Wounds", "dice", default=1, low=0),
    Blank("heal", "Wounds restored", "dice", low=0),
    one_of("condition", "Condition", lambda position: position.book.names("unit"), required=False),
    number("modifier", "Extra modifier", low=None, rare=True),
    Blank("target", "Target number", "number", hint=f"Defense, or else {ORDINARY_TARGET}", rare=True),
    Blank("rounds", "Condition lasts", "dice", low=1, rare=True),
    Blank("spare", "Spare its own side", "flag", default=True, hint="No attack on a friend, no Wound", rare=True),
    _done_by,
    fixed={"spare": True, **STRICT},
    hint="Reach is yours to judge. Whom it heals, it does not wound.",
    target="targets",
)
def other(position: Position, given: Given) -> None:
    unit = turns.performer(position, given.text("unit", ""))
    if isinstance(unit, str):
        raise Refused(unit)
    name, energy = given.text("name", "a technique"), _cost(position, given)
    stated = {key: given[key] for key in ("wounds", "heal", "condition", "rounds") if key in given}
    technique = read(position, Technique, {"name": "other", **stated}).model_copy(update={"name": name})
    targets, extra = [unit_named(position, each) for each in given.texts("targets")], given.number("modifier", 0)
    goal = whole_number(given["target"], "the target number") if "target" in given else None
    how = given.choice("roll", ("none", "attack", *unit.sheet.checks)) if "roll" in given else "none"
    if how == "none" and (extra or goal is not None):
        given.slip("A modifier or a target number needs a roll. Choose one, or clear the number.")
    helped = _helped(unit, technique, targets, spare=given.flag("spare"))
    _check_targets(given, technique, how, targets, helped)
    hostile = [each for each in targets if each.side != unit.side and each not in helped]
    if hostile and unit.hiding:
        unit.surprise = unit.surprise or "basic"
        stealth.expose(position, unit)
    position.begun |= position.met(unit)
    turns.pay(position, unit, energy)
    act(position, unit, energy, None, f"uses {name}", Aside((" on ", listing(targets))) if targets else "")
    result = Result(True, False, 0)
    if how not in ("none", "attack"):
        why, target_number = list[Words](), ORDINARY_TARGET if goal is None else goal
        roll = checks.check(position, position.terrain, unit, how, target_number, why, what=name)
        result = checks.roll(position, unit, roll._replace(modifier=min(MOST_MODIFIER, roll.modifier + extra)), why)
    for target in targets if result.passed else ():
        wounds = 0 if target in helped else technique.wounds or 0
        effect = technique if target in helped else technique.model_copy(update={"heal": 0})
        critical = plus(wounds, 1) if wounds else 0
        strike = replace(unit.sheet.strike, technique=effect, name=name, wounds=wounds, critical=critical)
        if effect.heal and target.wounds == target.sheet.wounds:
            position.say("note", target, " has no Wound to restore.", About(unit), for_side(target.side))
        if how == "attack" and target.sheet.defense and target not in helped and not target.out:
            attack.improvised(position, unit, replace(strike, attack=strike.attack + extra), target, goal)
        elif not target.out:
            attack.land(position, unit, strike, target, strike.critical if result.double else wounds)
    for zone in dict.fromkeys(each.zone for each in hostile if each.side != WILD) if not unit.out else ():
        pincers.note_attack(position, unit.side, unit.zone, zone, unit.number)
    unit.attacks += how == "attack" and len(helped) < len(targets)
    unit.surprise, unit.charging = "", False


def _cost(position: Position, given: Given) -> int:
    actor, energy = position.units[position.actor], given.number("energy", _USUAL_ENERGY)
    if not 0 <= energy <= actor.energy:
        raise Refused(f"{actor.name} has {actor.energy} Energy. Give a cost from 0 to that.")
    if not count.affordable(position, energy):
        left = BREATH - position.spent
        given.slip(f"It costs {energy} Energy, and this breath has {left} left. Lower the cost, or end the breath.")
    return energy


def _helped(unit: Fighter, technique: Technique, targets: list[Fighter], *, spare: bool) -> list[Fighter]:
    """The targets that are neither rolled against nor wounded. Only they are healed."""
    friends = [each for each in targets if each.side == unit.side]
    if technique.heal:
        return friends if friends and technique.wounds else targets
    return friends if spare else []


def _check_targets(given: Given, technique: Technique, how: str, targets: list[Fighter], helped: list[Fighter]) -> None:
    """It is a slip to spend the Energy and leave out something that the GM has asked for."""
    if technique.rounds and not technique.condition:
        given.slip("Choose the condition that is to last so long, or clear its rounds.")
    if not targets and (technique.heal or technique.condition):
        given.slip("Choose at least one target.")
    if not targets and (technique.wounds or how == "attack"):
        given.slip("Choose at least one target. If it has none, clear its Wounds and make it no attack.")
    if fallen := [each.name for each in targets if each.out]:
        given.slip(f"{fallen[0]} is out of the fight. Set its Wounds to bring it back.")
    if helped and technique.wounds and not (technique.heal or technique.condition):
        given.slip(f'It would do nothing to {helped[0].name}. To wound a friend, untick "Spare its own side".')
