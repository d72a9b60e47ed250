"""Konsei's pace beside the book's, as Markdown: `python -m tests.benchmarks.pace [-n BATTLES]`."""

import argparse
from collections import Counter
from statistics import mean

import zonekit as zk
from zonekit.builders.cookbook import is_sample
from zonekit.games.konsei.game import KonseiEncounter
from zonekit.model.words import DIFFICULTIES
from zonekit.play.actions import IDLE
from zonekit.play.dice import Dice
from zonekit.play.table import Table

BOOK_ROUNDS = {"easy": "2–3", "normal": "3–5", "hard": "5–7", "lethal": "5–8"}
LORDS = ("warlord", "oni king", "tsuchigumo", "gashadokuro", "great yoma")
HEROES = ("samurai", "ronin", "archer", "shinobi")
SEEDS = range(1, 5)


def played(encounter, battles, watch=lambda state, action: None, first=0):
    """Each battle's last state. `watch` sees every action before it is taken."""
    opening = zk.start(encounter).state
    for seed in range(first, first + battles):
        state, table = opening.copy(), Table(Dice(seed))
        while not state.outcome:
            watch(state, action := state.suggest())
            state.apply(action, table)
        yield state


def face_to_face(heroes, foe, **fields):
    allies = [{"name": f"Hero {n}", "side": "allies", "zone": "Allied Front"} | each for n, each in enumerate(heroes)]
    units = [*allies, {"name": "Foe", "template": foe, "side": "enemies", "zone": "Enemy Front"}]
    zones = [{"name": name, "role": name.lower()} for name in ("Allied Rear", "Allied Front", "Enemy Front")]
    links = ["Allied Rear -- Allied Front", "Allied Front <=> Enemy Front"]
    return KonseiEncounter.read({"zones": zones, "links": links, "units": units, **fields})


def lords_endurance(lord, battles):
    encounter = face_to_face([{"template": hero} for hero in HEROES], lord)
    return mean(state.round for state in played(encounter, battles) if state.outcome.winner == "allies")


def heros_endurance(armour, wounds, battles):
    """The book's samurai, with no Energy to strike or defend, before the book's oni."""
    hero = {"template": "samurai", "armour": armour, "wounds": wounds, "energy": 1, "tactics": "bold"}
    encounter = face_to_face([hero], "oni warrior")
    banned = encounter.with_details(gimmicks=[{"name": "no defence", "effects": [{"ban": "defence"}]}])
    return mean(state.round for state in played(banned.with_gimmick("Allied Front", "no defence"), battles))


def recipes_at(difficulty, battles):
    """Each recipe's mean length; how often a hero falls in round 1; and a hero's actions and breaths in a round."""
    lengths, early, actions, breaths = [], [], Counter(), Counter()

    def watch(state, action):
        actor = state.acting
        if actor and actor.sheet.side == 0 and actor.sheet.leader and action.kind not in IDLE:
            turn = len(early), state.round, actor.name
            actions[turn] += 1
            breaths[turn] += not state.spent
        if state.round == 1:
            watch.fallen = any(unit.out == "down" for unit in state.units if unit.sheet.fate)

    for recipe in (each.name for each in zk.recipes("konsei") if not is_sample(each.name)):
        rounds = []
        for seed in SEEDS:
            encounter = zk.recipe(recipe, difficulty=difficulty, seed=seed)
            for state in played(encounter, battles // len(SEEDS), watch, seed * battles):
                rounds.append(state.round)
                early.append(watch.fallen)
        lengths.append(mean(rounds))
    return lengths, mean(early), mean(actions.values()), mean(breaths.values())


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("-n", "--battles", type=int, default=60, help="for each recipe and difficulty")
    battles = parser.parse_args().battles
    print("| Measure | The book | Result |\n|---|---|---|")
    lords = ", ".join(f"{lord} {lords_endurance(lord, battles * 5):.1f}" for lord in LORDS)
    print(f"| Rounds for four heroes to fell a Lord | 3–5 | {lords} |")
    for armour in ("none", "light", "heavy"):
        heroes = ", ".join(f"{heros_endurance(armour, wounds, battles * 5):.1f}" for wounds in (4, 5, 6))
        print(f"| Rounds for an oni to fell a hero of 4, 5 or 6 Wounds (armour: {armour}) | 3–4 | {heroes} |")
    for difficulty in DIFFICULTIES:
        lengths, early, actions, breaths = recipes_at(difficulty, battles)
        spread = f"{mean(lengths):.1f} ({min(lengths):.1f} to {max(lengths):.1f} by recipe)"
        fall = f"a hero falls in round 1 in {early:.0%}"
        print(f"| Rounds at {difficulty} | {BOOK_ROUNDS[difficulty]} | {spread}; {fall} |", flush=True)
        if difficulty == "normal":
            print(f"| A hero's actions in a round, at normal | 3–5 in 2–3 breaths | {actions:.1f} in {breaths:.1f} |")


if __name__ == "__main__":
    main()
