"""The rules in short lines, for maps and the GM's sheet."""

from __future__ import annotations

from zonekit.games.l5r import terms
from zonekit.games.l5r.parts import HouseRules
from zonekit.model.words import counted

CREDIT = (
    "Legend of the Five Rings belongs to its publisher. zonekit is unofficial: "
    "you need the core rulebook and Fields of Victory."
)
CHECKLIST = (
    "Play the clashes: the loser's army takes 5 panic, and a commander's death is 10 more.",
    "An army with more casualties than strength is routed; with more panic than discipline, it collapses.",
    "A side that has fulfilled Seize Victory wins.",
    "Start the next round with its events.",
    "From round 7, each commander checks Command at TN 4, or the army takes 10 + shortfall panic.",
    "Each commander picks an objective. One that was fulfilled is barred for three rounds.",
)
EARNED = {
    terms.CAPTURE: "1 momentum per casualty dealt to the occupant, or Reinforce there once it is empty. Puts it out.",
    terms.CUT_OFF: "3 momentum per Assault on that cohort, or kill the leader in a clash. Deals 10 panic; 20 for the "
    "commander.",
    terms.DRAW_IN: "1 momentum per enemy Assault of 3 casualties or fewer, and per Challenge that the enemy makes or "
    "accepts. Deals 5 panic, and doubles attrition next round.",
    terms.GRIND: "1 momentum per casualty dealt. Deals 10 panic.",
    terms.SEIZE: "1 momentum per casualty dealt. Wins the battle.",
}
_NEEDS = {
    terms.CAPTURE: "the fortification's difficulty",
    terms.CUT_OFF: "the leader's focus",
    terms.DRAW_IN: "the enemy commander's vigilance",
    terms.GRIND: "the enemy commander's glory rank + Command",
    terms.SEIZE: "the enemy commander's focus + Tactics",
}


def quality(name: str, rules: HouseRules) -> str:
    slowed = ["Assault", "Challenge", "Reinforce"] * rules.terrain_on_actions + ["March"] * rules.terrain_on_march
    actions = f"{', '.join(slowed)} from here: TN" if slowed else ""
    return {
        "confining": "While foes are here, a cohort may enter but not cross.",
        "dangerous": "Each strife kept on a check here is 1 attrition to the own army.",
        "elevated": "Archers Assault, and Mystics Rally, the next zone at TN +1.",
        "entangling": f"{actions} +2 (house ruling)." if actions else "No effect, by house rule.",
        "obscuring": "Assaults on a cohort here: TN +1.",
        "open": f"{actions} −1 (house ruling)." if actions else "No effect, by house rule.",
        "recessed": "Archers' Assaults into it: TN −1." if rules.recessed_helps_archers else "Changes no check.",
    }[name]


def fortification(kind: str) -> str:
    reduction, difficulty = terms.FORTIFICATIONS[kind]
    return f"Reinforce to occupy: attrition −{reduction} for one cohort. {difficulty} momentum to capture."


def reminders(rules: HouseRules) -> tuple[tuple[str, str], ...]:
    opens = {terms.SEIZE: f" Open after {counted(rules.seize_after, 'other objective')}."}
    return (
        ("Initiative", "Once: each commander checks Command, TN 1. Focus, plus 1 + bonus successes on a pass."),
        ("A turn", "One action, and one move before or after it. Targets must be in the same zone."),
        ("Withdrawing", "Leaving a zone with a foe in it costs 5 panic, unless the cohort is Cavalry."),
        (
            "Assault",
            "Tactics, TN 2. Attrition is Command + bonus successes; what a fortification leaves is casualties.",
        ),
        ("Challenge", "Command, TN 1. Refused: 3 panic. Accepted: a clash at the round's end."),
        ("Rally", "Command, TN 1. Removes 1 + bonus successes panic. Pass or fail, the target has help."),
        ("Reinforce", "Tactics, TN 2. For a round, Assaults on the cohort take TN +1, and +1 per two bonus successes."),
        ("March", "One zone. Command, TN 3, for a second, and one more per three bonus successes."),
        *(
            (title, f"Needs {_NEEDS[kind]}. {EARNED[kind]}{opens.get(kind, '')}")
            for kind, title in terms.OBJECTIVES.items()
        ),
    )
