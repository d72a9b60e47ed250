"""The rules in short lines, for maps and the GM's sheet."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from zonekit.games.l5r import numbers, terms
from zonekit.games.l5r.design.parts import HouseRules, Leader
from zonekit.games.l5r.rules.objectives import CLOSE_WORK
from zonekit.games.l5r.terms import SPELLED
from zonekit.games.l5r.text.prospects import Prospects
from zonekit.model.scene import Mark, Profile
from zonekit.model.words import counted
from zonekit.play.kit.prose import capital, joined, sentence, signed

CREDIT = (
    "Legend of the Five Rings belongs to its publisher. zonekit is unofficial: "
    "you need the core rulebook and Fields of Victory."
)
_NEXT_ZONE = f"the next zone at TN {signed(numbers.AT_RANGE)}"
_ABILITIES = {
    "infantry": "A passed Assault gains bonus successes equal to its Command.",
    "cavalry": "A passed Assault also deals panic equal to its Survival. It withdraws without panic.",
    "archers": f"From Elevated ground it can Assault {_NEXT_ZONE}. A passed Reinforce deals panic equal to its "
    "Tactics.",
    "mystics": f"From Elevated ground it can Rally {_NEXT_ZONE}. A passed Rally or Reinforce removes casualties or "
    "panic equal to its Theology.",
    "siege": "A passed Rally gains bonus successes equal to its Labor.",
}
_CONDITIONS = {
    "clash to come": "The leader fights a clash at the round's end.",
    "fortified": "The cohort occupies its zone's fortification, until it leaves or takes an action other than "
    "Reinforce or Challenge.",
    "helped": "On its next check, the cohort rolls one more skill die and keeps one more die.",
    "hidden": "The other side does not see the cohort until it attacks, or shares a zone with a foe.",
    "only back": "The cohort has entered Confining ground where a foe stands, and can leave only the way it came.",
    "reinforced": f"Until its next turn, Assaults on the cohort take TN {signed(numbers.GUARD)}, and 1 more for every "
    f"{SPELLED[numbers.SUCCESSES_PER_GUARD]} bonus successes of its Reinforce.",
}


def checklist(found: Prospects) -> Iterator[str]:
    """The end of a round, with only the steps that this battle can have."""
    yield (
        f"Play out any clashes. The loser's army takes {numbers.CLASH_PANIC} panic, and {numbers.COMMANDER_PANIC} more "
        "if its commander dies."
    )
    yield "An army with more casualties than strength is routed; with more panic than discipline, it collapses."
    if terms.SEIZE in found.objectives:
        yield "A side that has fulfilled Seize Victory wins."
    if found.has_events:
        yield "Bring on the events that are due for the next round."
    if found.has_triggers:
        yield "An event with a trigger happens as soon as that is met, even in the middle of a round."
    if found.has_clock_goals:
        yield "A side whose goal is a clock wins as soon as the clock comes that far."
    if found.has_fatigue:
        yield (
            f"From round {numbers.FATIGUE_ROUND}, battle fatigue opens each round: each commander must pass Command at "
            f"TN {numbers.FATIGUE_TN}, or the army takes {numbers.FATIGUE_PANIC} panic plus the shortfall."
        )
    if found.objectives:
        barred = SPELLED[numbers.BARRED_ROUNDS]
        yield f"Each commander picks an objective. One that was fulfilled is barred for {barred} rounds."


def _turns(house: HouseRules) -> dict[str, str]:
    again = "" if house.panic_for_each_zone else ", once a turn at most"
    own = " A leader may Rally their own cohort, which is not Helped (house ruling)." if house.rally_own_cohort else ""
    return {
        "Checks": "Roll ring dice equal to Ring and skill dice equal to the skill, and keep up to Ring of them. A kept "
        "explosive success adds one more die of its kind. To pass takes as many successes as the TN, which is at least "
        f"{numbers.LEAST_TN}. Any more are bonus successes, and any lacking are the shortfall.",
        "Initiative": f"Before the first round, each commander checks Command at TN {numbers.INITIATIVE_TN}. Their "
        f"initiative is their focus, plus {numbers.INITIATIVE_BONUS} and any bonus successes if they pass. The higher "
        f"chooses which side goes first, and the {house.initiative_ties} win a tie (house ruling).",
        "A turn": "The sides take turns, a leader at a time, until each leader has had one. A leader takes one action, "
        "and may move one zone before or after it. A target must be in the same zone.",
        "Withdrawing": f"Leaving a zone that has a foe in it costs the army {numbers.WITHDRAWAL_PANIC} panic{again}.",
        "Assault": f"Check Tactics at TN {numbers.ASSAULT_TN}. A pass deals attrition equal to Command plus bonus "
        "successes, which the other army takes as casualties.",
        "Challenge": f"Check Command at TN {numbers.CHALLENGE_TN}. On a pass, the target accepts a clash, or its army "
        f"takes {numbers.REFUSAL_PANIC} panic.",
        "A clash": "The two leaders fight it out at the table. To settle it quickly, each checks Martial, and more "
        "successes win (house ruling).",
        "Rally": f"Check Command at TN {numbers.RALLY_TN}. A pass removes {numbers.RALLY_PANIC} panic, and 1 more for "
        f"each bonus success. Pass or fail, the target is Helped.{own}",
        "Reinforce": f"Check Tactics at TN {numbers.REINFORCE_TN}. On a pass, the cohort is Reinforced.",
        "March": f"As its action, a cohort moves one zone. A pass at Command TN {numbers.MARCH_TN} gives a second, and "
        f"one more for every {SPELLED[numbers.SUCCESSES_PER_ZONE]} bonus successes.",
    }


def _needs(house: HouseRules) -> dict[str, str]:
    cutting = "Assault" if house.misses_cut_off else "passed Assault"
    baited = "Assault that fails or deals" if house.misses_draw_in else "Assault that passes but deals"
    challenges = "makes" if house.failed_challenges_draw_in else "passes"
    return {
        terms.CAPTURE: "The fortification says how much momentum it takes. Each casualty dealt to the occupant earns "
        "1, and a Reinforce there once it is empty fulfils it. The occupant is then put out.",
        terms.CUT_OFF: f"It takes momentum equal to the leader's focus. Each {cutting} on that cohort earns "
        f"{numbers.CUT_OFF_MOMENTUM}, and killing the leader in a clash fulfils it. It deals {numbers.CUT_OFF_PANIC} "
        f"panic, or {numbers.COMMANDER_CUT_OFF_PANIC} for the commander.",
        terms.DRAW_IN: f"It takes momentum equal to the enemy commander's vigilance. Each enemy {baited} "
        f"{numbers.DRAW_IN_CASUALTIES} casualties or fewer earns {numbers.DRAW_IN_MOMENTUM}, as does each Challenge "
        f"that the enemy {challenges} or accepts. It deals {numbers.DRAW_IN_PANIC} panic, and the side's Assaults deal "
        "double attrition in the next round.",
        terms.GRIND: "It takes momentum equal to the enemy commander's Command, plus 1 for every full "
        f"{numbers.GLORY_PER_RANK} of their Glory. Each casualty dealt earns 1. It deals {numbers.GRIND_PANIC} panic.",
        terms.SEIZE: "It takes momentum equal to the enemy commander's focus plus Tactics. Each casualty dealt earns "
        "1. It wins the battle.",
    }


def _momentum(found: Prospects, house: HouseRules) -> str:
    fate = "keeps" if house.momentum_stays else "loses"
    text = (
        "A side earns it only for the objective that it has picked, and fulfils that on having as much as it takes. "
        f"An objective that is set aside {fate} its momentum (house ruling)."
    )
    close_work = [terms.OBJECTIVES[kind] for kind in CLOSE_WORK if kind in found.objectives]
    if close_work and "elevated" in found.qualities:
        text += f" An Assault from the next zone cannot fulfil {joined(close_work, ' or ')}."
    return text


def reminders(found: Prospects, house: HouseRules) -> Iterator[tuple[str, str]]:
    yield from _turns(house).items()
    if found.objectives:
        yield "Momentum", _momentum(found, house)
    for kind, title in terms.OBJECTIVES.items():
        if kind in found.objectives:
            opens = kind == terms.SEIZE and house.seize_after
            after = f" It opens after {counted(house.seize_after, 'other objective')}." if opens else ""
            yield title, _needs(house)[kind] + after


def glossary(found: Prospects, house: HouseRules) -> tuple[Mark, ...]:
    confining = "confining" in found.qualities
    possible = {"fortified": found.fortifications, "hidden": found.has_hidden, "only back": confining}
    conditions = (
        Mark(name, capital(name), rule=rule, group="Conditions")
        for name, rule in _CONDITIONS.items()
        if possible.get(name, True)
    )
    terrain = marks(sorted(found.qualities), sorted(found.fortifications), house)
    return (*conditions, *(replace(mark, group="Terrain") for mark in terrain))


def marks(qualities: Iterable[str], fortifications: Iterable[str], house: HouseRules) -> Iterator[Mark]:
    yield from (Mark(name, name.title(), name, quality(name, house)) for name in qualities)
    yield from (Mark(kind, kind.title(), "fortification", fortification(kind)) for kind in fortifications)


def quality(name: str, house: HouseRules) -> str:
    if shift := {"entangling": numbers.ENTANGLING, "open": numbers.OPEN}.get(name):
        actions = ["an Assault", "a Challenge", "a Reinforce"] if house.terrain_on_actions else []
        actions += ["a March"] if house.terrain_on_march else []
        if not actions:
            return "By a house rule, it has no effect."
        return sentence(f"{joined(actions, ' or ')} from here takes TN {signed(shift)} (house ruling)")
    recessed = f"An Assault by Archers into this zone takes TN {signed(numbers.RECESSED)}."
    return {
        "confining": "While foes are here, a cohort may enter but not cross.",
        "dangerous": "Each strife kept on a check here deals 1 attrition to the leader's own army.",
        "elevated": f"From here, Archers can Assault and Mystics can Rally {_NEXT_ZONE}.",
        "obscuring": f"An Assault on a cohort here takes TN {signed(numbers.OBSCURING)}.",
        "recessed": recessed if house.recessed_helps_archers else "It changes no check.",
    }[name]


def fortification(kind: str) -> str:
    reduction, difficulty = numbers.REDUCTION[kind], numbers.DIFFICULTY[kind]
    return (
        f"One cohort can Reinforce to occupy it, and then takes {reduction} less attrition. "
        f"Capturing it takes {difficulty} momentum."
    )


def profile(leader: Leader) -> Profile:
    skill = terms.COHORT_SKILLS.get(leader.cohort)
    skills = [(name.title(), str(leader.rank_in(name))) for name in ("tactics", "command", "martial")]
    own_skill = (skill.title(), str(leader.rank_in(skill))) if skill else ("", "")
    standing = tuple((name.title(), str(getattr(leader, name))) for name in ("focus", "vigilance", "glory"))
    ability = _ABILITIES.get(leader.cohort)
    return Profile(
        figures=((("Ring", str(leader.ring)), *skills, own_skill), standing),
        powers=(Mark(leader.cohort, leader.cohort.title(), rule=ability),) if ability else (),
    )


def stats(leader: Leader) -> Iterator[tuple[str, str]]:
    skill = terms.COHORT_SKILLS.get(leader.cohort)
    for name in ("ring", "tactics", "command", skill, "martial", "focus", "vigilance", "glory"):
        if name and (value := getattr(leader, name)) is not None:
            yield name.title(), str(value)
    if leader.cohort != "none":
        yield leader.cohort.title(), _ABILITIES[leader.cohort]
