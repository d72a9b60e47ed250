"""The check: 2d10 and a modifier against a target, with criticals, fumbles and Fate."""

from collections.abc import Iterable, Sequence
from itertools import product
from typing import NamedTuple

from zonekit.games.konsei.design.gimmicks import Check
from zonekit.games.konsei.numbers import MOST_MODIFIER, SAINT
from zonekit.games.konsei.odds import percent
from zonekit.games.konsei.rules import choices, conditions
from zonekit.games.konsei.rules.choices import CHECK_FORMS, TOTAL
from zonekit.games.konsei.state import SIDES, Fighter, Position, Rule, Sum, Terrain, Why
from zonekit.games.konsei.terms import HOUSE
from zonekit.play.actions import Refused
from zonekit.play.forms import Form
from zonekit.play.kit.given import whole_number
from zonekit.play.kit.narration import DETAIL, Brief
from zonekit.play.kit.prose import an, signed, titled
from zonekit.play.kit.words import GM_ONLY, Unsaid, Words, figure, for_gm
from zonekit.play.table import Answer, Question

KEEP = "Keep the roll"
# From a fumble up to a critical.
_DEEDS = {
    "blow": ("fumbles {}", "misses with {}", "hits with {}", "lands a critical with {}"),
    "defence": ("fumbles the defence", "fails to defend", "defends", "defends"),
    "check": ("fumbles {}", "fails {}", "passes {}", "passes {}"),
}


class Roll(NamedTuple):
    what: Words
    modifier: int
    target: int
    sure: bool = False
    spread: int = 0  # how far apart the dice of a critical may be
    blow: bool = False  # an attack: it hits or misses
    veiled: bool = False  # its target is one of the enemies' figures
    secret: bool = False  # the roller must not learn of it, so there is no Fate and no fumble

    @property
    def percent(self) -> int:
        return 100 if self.sure else percent(self.modifier, self.target)


class Result(NamedTuple):
    passed: bool
    double: bool  # a critical if it passed, a fumble if not
    total: int
    # For a roll that was typed in as "pass" or "fail": the roll, and then `total` is only the nearest to its target.
    uncounted: Roll | None = None


def cite(rules: Iterable[Rule], why: list[Words], unit: str = "") -> None:
    for rule in rules:
        house = f" {HOUSE}" if rule.entry.spec.source == "house" else ""
        why.append((rule, f" {signed(rule.value)}{unit}{house}."))


def explain(why: Why, reason: Words) -> None:
    """Where the reason is costly to put in words, or the path is hot, ask `why is not None` first."""
    if why is not None:
        why.append(reason)


def cost_terms(cost: Sum) -> tuple[Words, ...]:
    """What the ground adds to a cost, as the rest of a sentence."""
    return tuple((", ", rule, f" {signed(rule.value)}") for rule in cost.rules)


def check(
    position: Position,
    terrain: Terrain,
    unit: Fighter,
    skill: str,
    target: int,
    why: Why,
    *,
    what: Words = "",
    where: int | None = None,
    breakthrough: bool = False,
) -> Roll:
    """A check of an attribute or a skill, with all that the unit bears and the ground gives."""
    zone = unit.zone if where is None else where
    own = unit.sheet.checks[skill]
    subjects = (skill, "checks", "breakthrough") if breakthrough else (skill, "checks")
    extra = terrain.total("modifier", subjects, zone, unit.loadout, position.favoured(unit.side, zone))
    if own == SAINT:
        explain(why, f"A saint of {titled(skill)} always succeeds.")
        return Roll(what or titled(skill), 0, target, sure=True)
    if why is not None:
        why.append(f"{titled(skill)} {signed(own)}.")
        cite(extra.rules, why)
    return Roll(what or titled(skill), min(MOST_MODIFIER, own + extra.total), target)


def check_of(position: Position, terrain: Terrain, unit: Fighter, stated: Check, why: Why, what: Words = "") -> Roll:
    """A check as a file states it, such as "finesse 13"."""
    return check(position, terrain, unit, stated.skill, int(stated.target), why, what=what)


def roll(position: Position, unit: Fighter, spec: Roll, why: Why = None) -> Result:
    if position.table.asking:
        return roll_all(position, [(unit, spec, why)])[0]
    return _resolve(position, unit, spec, why, None)


def roll_all(position: Position, rolls: Sequence[tuple[Fighter, Roll, Why]]) -> list[Result]:
    """Rolls that are made together, so that those typed in go on one form, and all go on one line of the log."""
    answers: dict[int, Answer] = {}
    if position.table.asking:
        typed = {
            number: _question(position, unit, spec)
            for number, (unit, spec, _) in enumerate(rolls)
            if not spec.sure and position.table.types(SIDES[unit.side])
        }
        if typed:
            answers = dict(zip(typed, position.table.ask(*typed.values()), strict=True))
    rollers = [unit for unit, _, _ in rolls] if len(rolls) > 1 else []
    return [_resolve(position, *each, answers.get(number), rollers) for number, each in enumerate(rolls)]


def _question(position: Position, unit: Fighter, spec: Roll) -> Question:
    dice = f": 2d10 {signed(min(MOST_MODIFIER, spec.modifier + unit.modifier))} against {spec.target}."
    return position.question(SIDES[unit.side], unit, (unit, ", ", spec.what, dice), forms=CHECK_FORMS)


def _judge(spec: Roll, modifier: int, first: int, second: int) -> Result:
    total = first + second + modifier
    if total >= spec.target:
        return Result(True, abs(first - second) <= spec.spread, total)
    return Result(False, first == second, total)


def _resolve(
    position: Position, unit: Fighter, spec: Roll, why: Why, answer: Answer | None, rollers: Sequence[Fighter] = ()
) -> Result:
    if spec.sure:
        if position.log is not None:
            brief = Brief((unit, " needs no roll for ", spec.what, "."), "no roll needed" if why is None else None)
            position.say("roll", unit, ", ", spec.what, ": succeeds without a roll.", why=why, brief=brief)
        return Result(True, False, spec.target)
    modifier, is_the_deed = spec.modifier, why is None  # an action's own roll has its reasons on the action's line
    if nudge := unit.modifier + (whole_number(answer.get("bonus") or 0, "the extra modifier") if answer else 0):
        why = [*(why or ()), f"The GM's modifier {signed(nudge)}."]
        if modifier + nudge > MOST_MODIFIER:
            why.append(f"A modifier stops at +{MOST_MODIFIER}.")
        modifier, unit.modifier = min(MOST_MODIFIER, modifier + nudge), 0
    answer = None if answer and answer.keys() == {"bonus"} else answer
    dice = choices.typed_faces(answer) if answer else (position.table.dice.roll(10), position.table.dice.roll(10))
    result = _judge(spec, modifier, *dice) if dice else _typed(spec._replace(modifier=modifier), answer or {})
    if position.log is not None:
        total = str(result.total).replace("-", "−")
        shown = total if "total" in (answer or {}) else "rolled at the table"
        if dice:
            shown = f"{dice[0]} + {dice[1]}{_term(modifier)} = {total}"
        target = f" against {spec.target}"
        figures = figure(unit, (f" {shown}", for_gm(target) if spec.veiled else target, ","))
        score = (total, for_gm(target) if spec.veiled else target) if not result.uncounted else ""
        brief = _in_brief(unit, spec, result, score, is_the_deed=is_the_deed)._replace(aims=rollers)
        position.say("roll", unit, ", ", spec.what, ":", figures, f" {_verdict(spec, result)}.", why=why, brief=brief)
    if spec.secret:
        return result
    if unit.fate and (not result.passed or position.table.asking):
        result = _fate(position, unit, spec, modifier, dice, result)
    if result.double and not result.passed:
        conditions.give_condition(position, unit, "defenseless", cause="a fumble")
    return result


def _in_brief(unit: Fighter, spec: Roll, result: Result, score: Words, *, is_the_deed: bool) -> Brief:
    """ "Aki fails Courage (7 against 11)", or after its own action only "7 against 11, a miss"."""
    deeds = _DEEDS["blow" if spec.blow else "defence" if spec.what == "defence" else "check"]
    deed = deeds[_worth(result)]
    told = deed.removesuffix("{}"), (spec.what if spec.blow else _a_check(spec.what)) if deed.endswith("{}") else ""
    if spec.blow and spec.what == "attack":  # the line has just said so
        told = deed.removesuffix(" {}").removesuffix(" with"), ""
    words = unit, " ", told, figure(unit, (" (", score, ")")) if score else "", "."
    if not is_the_deed or " against " in (spec.what if isinstance(spec.what, tuple) else ()):  # a save on the way
        return Brief(words)
    score = for_gm(score, ("a roll of ", score)) if score and spec.veiled else score
    if spec.blow and not result.double:
        return Brief(words, figure(unit, score), _verdict(spec, result))
    figures = figure(unit, (score, ", ")) if score else ""
    return Brief(words, (figures, _short_verdict(spec, result)), is_a_check=True)


def _a_check(what: Words) -> Words:
    """ "a Physique check against Poison"."""
    skill, *rest = what if isinstance(what, tuple) else (what,)
    return (f"{an(skill)} check", *rest) if isinstance(skill, str) and skill[:1].isupper() else ("the check for ", what)


def _term(modifier: int) -> str:
    return f" {'+' if modifier > 0 else '−'} {abs(modifier)}" if modifier else ""


def _typed(spec: Roll, answer: Answer) -> Result:
    double = bool(answer.get("double"))
    if "total" in answer:
        total = whole_number(answer["total"], "the total")
        return Result(total >= spec.target, double, total)
    verdict = answer.get("result", answer.get("passed"))
    if verdict not in ("pass", "fail", True, False):
        raise Refused('Give the two dice, a total, or the result: "pass" or "fail".')
    passed = verdict in ("pass", True)
    return Result(passed, double, spec.target - (not passed), spec)


def with_total(position: Position, unit: Fighter, result: Result, purpose: Words) -> Result:
    """The result with its true total, which is asked for if only "pass" or "fail" was typed in."""
    if (spec := result.uncounted) is None:
        return result
    words = unit, ", ", spec.what, ": what was the total? It is needed for ", purpose, "."
    answer = choices.ask(position, unit.side, unit, words, Form("total", "", (TOTAL,)))
    if "total" in answer:
        total = whole_number(answer["total"], "the total")
        if (total >= spec.target) != result.passed:
            advice = f"Give a total of {spec.target} or more" if result.passed else f"Give a total under {spec.target}"
            raise Refused(f"That roll was {_verdict(spec, result)}. {advice}, or go back and change the roll.")
    else:
        throws = (_judge(spec, spec.modifier, *dice) for dice in product(range(1, 11), repeat=2))
        totals = [each.total for each in throws if (each.passed, each.double) == (result.passed, result.double)]
        totals = totals or [result.total]
        total = totals[position.table.dice.roll(len(totals)) - 1]
    how = "" if "total" in answer else f", rolled from those that make {_verdict(spec, result)}"
    position.say("roll", unit, ", ", spec.what, f": a total of {total}{how}.", GM_ONLY, brief=DETAIL)
    return Result(result.passed, result.double, total)


def _verdict(spec: Roll, result: Result) -> str:
    if result.double:
        return "a critical" if result.passed else "a fumble"
    if spec.blow:
        return "a hit" if result.passed else "a miss"
    return "a pass" if result.passed else "a failure"


def _short_verdict(spec: Roll, result: Result) -> str:
    """To "pass" would read as giving up the breath."""
    if spec.blow or not result.passed:
        return _verdict(spec, result)
    return "a critical success" if result.double else "a success"


def _worth(result: Result) -> int:
    return 2 + result.double if result.passed else 1 - result.double


def _fate(
    position: Position, unit: Fighter, spec: Roll, modifier: int, dice: tuple[int, int] | None, result: Result
) -> Result:
    """Offer each way in which moving one die by 1 would do better."""
    if not position.table.asking and result.total != spec.target - 1:
        return result
    better: dict[int, tuple[str, Result]] = {}
    if dice:
        for index, step in ((0, 1), (1, 1), (0, -1), (1, -1)):
            moved = dice[index] + step
            new = _judge(spec, modifier, moved, dice[1 - index])
            if 1 <= moved <= 10 and _worth(new) > _worth(result) and (spec.blow or not result.passed):
                better.setdefault(_worth(new), (f"turn the {dice[index]} into {an(moved)}", new))
    elif not result.uncounted and result.total == spec.target - 1:
        better[2] = ("raise a die by 1", Result(True, False, spec.target))
    if not better:
        return result
    how, new = better[max(better)]
    advised = "Spend Fate" if new.passed and not result.passed else KEEP
    text = unit, f" has {unit.fate} Fate. Spend 1 to {how}, for {_verdict(spec, new)}?", Unsaid(spec.what)
    if choices.choose(position, unit, text, (KEEP, "Spend Fate"), advised) == KEEP:
        return result
    unit.fate -= 1
    if position.log is not None:
        verdict = _short_verdict(spec, new)
        brief = Brief((unit, f" spends Fate to make it {verdict}."), f"but Fate makes it {verdict}")
        position.say("roll", unit, f" spends Fate to {how}: {_verdict(spec, new)}.", Unsaid(spec.what), brief=brief)
    return new
