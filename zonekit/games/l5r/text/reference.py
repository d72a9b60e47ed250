"""The rules in short lines, for maps and the GM's sheet."""

from collections.abc import Iterator

from zonekit.games.l5r import numbers, terms
from zonekit.games.l5r.design.parts import HouseRules, Leader
from zonekit.games.l5r.terms import SPELLED
from zonekit.model.words import counted
from zonekit.play.kit.prose import signed

CREDIT = (
    "Legend of the Five Rings belongs to its publisher. zonekit is unofficial: "
    "you need the core rulebook and Fields of Victory."
)
CHECKLIST = (
    f"Play the clashes: the loser's army takes {numbers.CLASH_PANIC} panic, and a commander's death is "
    f"{numbers.COMMANDER_PANIC} more.",
    "An army with more casualties than strength is routed; with more panic than discipline, it collapses.",
    "A side that has fulfilled Seize Victory wins.",
    "Start the next round with its events.",
    f"From round {numbers.FATIGUE_ROUND}, each commander checks Command at TN {numbers.FATIGUE_TN}, or the army takes "
    f"{numbers.FATIGUE_PANIC} + shortfall panic.",
    f"Each commander picks an objective. One that was fulfilled is barred for {SPELLED[numbers.BARRED_ROUNDS]} rounds.",
)
_NEXT_ZONE = f"the next zone at TN {signed(numbers.AT_RANGE)}"
_ABILITIES = {
    "infantry": "A passed Assault adds Command bonus successes.",
    "cavalry": "A passed Assault adds panic equal to Survival. Withdraws without panic.",
    "archers": f"From Elevated ground, Assaults {_NEXT_ZONE}. A passed Reinforce deals Tactics panic.",
    "mystics": f"From Elevated ground, Rallies {_NEXT_ZONE}. A passed Rally or Reinforce removes Theology "
    "casualties or panic.",
    "siege": "A passed Rally adds Labor bonus successes.",
}
_TURNS = {
    "Initiative": f"Once: each commander checks Command, TN {numbers.INITIATIVE_TN}. Focus, plus "
    f"{numbers.INITIATIVE_BONUS} + bonus successes on a pass.",
    "A turn": "One action, and one move before or after it. Targets must be in the same zone.",
    "Withdrawing": f"Leaving a zone with a foe in it costs {numbers.WITHDRAWAL_PANIC} panic, unless the cohort is "
    "Cavalry.",
    "Assault": f"Tactics, TN {numbers.ASSAULT_TN}. Attrition is Command + bonus successes; what a fortification leaves "
    "is casualties.",
    "Challenge": f"Command, TN {numbers.CHALLENGE_TN}. Refused: {numbers.REFUSAL_PANIC} panic. Accepted: a clash at "
    "the round's end.",
    "Rally": f"Command, TN {numbers.RALLY_TN}. Removes {numbers.RALLY_PANIC} + bonus successes panic. Pass or fail, "
    "the target has help.",
    "Reinforce": f"Tactics, TN {numbers.REINFORCE_TN}. For a round, Assaults on the cohort take {terms.GUARDED}.",
    "March": f"One zone. Command, TN {numbers.MARCH_TN}, for a second, and one more per "
    f"{SPELLED[numbers.SUCCESSES_PER_ZONE]} bonus successes.",
}
_NEEDS = {
    terms.CAPTURE: "the fortification's difficulty. 1 momentum per casualty dealt to the occupant, or Reinforce there "
    "once it is empty. Puts it out.",
    terms.CUT_OFF: f"the leader's focus. {numbers.CUT_OFF_MOMENTUM} momentum per Assault on that cohort, or kill the "
    f"leader in a clash. Deals {numbers.CUT_OFF_PANIC} panic; {numbers.COMMANDER_CUT_OFF_PANIC} for the commander.",
    terms.DRAW_IN: f"the enemy commander's vigilance. {numbers.DRAW_IN_MOMENTUM} momentum per enemy Assault of "
    f"{numbers.DRAW_IN_CASUALTIES} casualties or fewer, and per Challenge that the enemy makes or accepts. Deals "
    f"{numbers.DRAW_IN_PANIC} panic, and doubles attrition next round.",
    terms.GRIND: "the enemy commander's glory rank + Command. 1 momentum per casualty dealt. Deals "
    f"{numbers.GRIND_PANIC} panic.",
    terms.SEIZE: "the enemy commander's focus + Tactics. 1 momentum per casualty dealt. Wins the battle.",
}


def reminders(house: HouseRules) -> tuple[tuple[str, str], ...]:
    objectives = {title: f"Needs {_NEEDS[kind]}" for kind, title in terms.OBJECTIVES.items()}
    objectives[terms.OBJECTIVES[terms.SEIZE]] += f" Open after {counted(house.seize_after, 'other objective')}."
    return (*_TURNS.items(), *objectives.items())


def quality(name: str, house: HouseRules) -> str:
    if shift := {"entangling": numbers.ENTANGLING, "open": numbers.OPEN}.get(name):
        applies = {"Assault, Challenge, Reinforce": house.terrain_on_actions, "March": house.terrain_on_march}
        actions = ", ".join(filter(applies.get, applies))
        return f"{actions} from here: TN {signed(shift)} (house ruling)." if actions else "No effect, by house rule."
    recessed = f"Archers' Assaults into it: TN {signed(numbers.RECESSED)}."
    return {
        "confining": "While foes are here, a cohort may enter but not cross.",
        "dangerous": "Each strife kept on a check here is 1 attrition to the own army.",
        "elevated": f"Archers Assault, and Mystics Rally, {_NEXT_ZONE}.",
        "obscuring": f"Assaults on a cohort here: TN {signed(numbers.OBSCURING)}.",
        "recessed": recessed if house.recessed_helps_archers else "Changes no check.",
    }[name]


def fortification(kind: str) -> str:
    reduction, difficulty = numbers.REDUCTION[kind], numbers.DIFFICULTY[kind]
    return f"Reinforce to occupy: attrition −{reduction} for one cohort. {difficulty} momentum to capture."


def stats(leader: Leader) -> Iterator[tuple[str, str]]:
    skill = terms.COHORT_SKILLS.get(leader.cohort)
    for name in ("ring", "tactics", "command", skill, "martial", "focus", "vigilance", "glory"):
        if name and (value := getattr(leader, name)) is not None:
            yield name.title(), str(value)
    if leader.cohort != "none":
        yield leader.cohort.title(), _ABILITIES[leader.cohort]
