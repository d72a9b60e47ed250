"""Small battles for the rules' tests."""

from zonekit.games.l5r.game import GAME
from zonekit.play.battle import Battle

FIGURES = {"ring": 3, "tactics": 2, "command": 2, "focus": 5, "vigilance": 3, "glory": 90}


def ally(name="Aya", zone="A", **more):
    return {"name": name, "side": "allies", "zone": zone, **FIGURES, **more}


def foe(name="Ren", zone="A", **more):
    return ally(name, zone, **{"side": "enemies", **more})


def design(*units, zones=None, allies=None, enemies=None, **more):
    """Zones A to E in a row, of plain ground unless `zones` gives a feature or fields."""
    stated = {name: {"feature": each} if isinstance(each, str) else each for name, each in (zones or {}).items()}
    armies = [
        {"side": side, "strength": 50, "discipline": 40, **(own or {})}
        for side, own in (("allies", allies), ("enemies", enemies))
    ]
    data = {
        "zones": [{"name": name, **stated.get(name, {})} for name in "ABCDE"],
        "links": ["A -- B", "B -- C", "C -- D", "D -- E"],
        "units": list(units or (ally(), foe())),
        "armies": armies,
    }
    return GAME.encounter.read(data | more)


def opening(*units, **more):
    return Battle(GAME, design(*units, **more), seed=1)


def begun(*units, aims=(), **more):
    """The allies are to act. Each side pursues Grind Them Down, far out of reach, unless `aims` states another."""
    idle = [{"side": side, "pursue": "grind them down", "momentum": 999} for side in ("allies", "enemies")]
    battle = opening(*units, **{"objectives": [*aims, *idle], **more})
    dice = [face for side in ("allies", "enemies") for face in faces(battle.state.commander(side), "command", 1)]
    battle.do("proceed", dice=dice, choose=["allies"])
    return battle


def faces(cohort, skill, successes):
    """Dice that give just this many successes. Those beyond the ring come from one die that keeps exploding."""
    ring, blanks = cohort.leader.ring, [1] * (cohort.leader.rank_in(skill) + cohort.helped)
    if successes <= ring:
        return [5] * successes + [1] * (ring - successes) + blanks
    return [5] * (ring - 1) + [6] + blanks + [6] * (successes - ring - 1) + [5]


def act(battle, kind, unit, target="", *, successes, choose=(), **options):
    skill = "tactics" if kind in ("attack", "reinforce") else "command"
    dice = faces(battle.state.cohorts[unit], skill, successes)
    return battle.do(kind, unit, target, dice=dice, choose=choose, **options)


def until(battle, unit):
    """Everybody passes until it is this leader's turn."""
    while not (battle.turn and battle.turn.unit == unit):
        battle.do("pass", battle.turn.unit) if battle.turn else battle.do("proceed", choose=[])


def end_round(battle, **more):
    while battle.turn:
        battle.do("pass", battle.turn.unit)
    return battle.do("proceed", **{"choose": [], **more})


def allies(battle):
    return battle.state.armies["allies"]


def enemies(battle):
    return battle.state.armies["enemies"]


def momentum(army):
    return army.momentum.get(army.objective, 0)


def cohort(battle, name="Aya"):
    return battle.state.cohorts[name]


def aim(kind, side="allies", **more):
    return {"side": side, "pursue": kind, **more}
