"""Seeded random encounters of each game, and the secrets that can be planted in them.

Every name is one that no rule's text could hold. A secret's `plant` changes the data and returns its markers.
"""

import copy
import random
from itertools import pairwise

from zonekit.builders.loading import build
from zonekit.games.konsei.state import builtin_entries
from zonekit.model.stated import Stated

ZONES = [f"Zone-{letter}" for letter in "ABCDE"]
NOTE = "Secret-note"
GIMMICKS = [name for name, entry in builtin_entries().items() if entry.spec.on == "zone"]
ROLES = ["allied rear", "allied front", "core", "enemy front", "enemy rear"]
HEROES = ["samurai", "onmyoji", "shinobi", "ronin"]
FOES = ["bandit chief", "oni warrior", "assassin", "captain", "bakeneko"]
FEATURES = ["field", "hill", "forest", "river", "swamp", "town", "cliff", "bridge"]
COHORTS = ["infantry", "cavalry", "archers", "mystics", "siege"]


def konsei(dice):
    zones = [{"name": name, "gimmicks": dice.sample(GIMMICKS, dice.choice([0, 0, 1]))} for name in ZONES]
    if dice.random() < 0.5:
        zones = [zone | {"role": role} for zone, role in zip(zones, ROLES, strict=True)]
    units = [unit("konsei", dice, f"Hero-{letter}", "allies") for letter in "AB"]
    units += [unit("konsei", dice, f"Foe-{letter}", "enemies") for letter in "AB"]
    for chief, zone in (("Hero-A", ZONES[1]), ("Foe-A", ZONES[3])):
        side = "allies" if chief == "Hero-A" else "enemies"
        template = dice.choice(["spears", "archers"])
        units.append({"name": f"Squad-{side}", "template": template, "side": side, "zone": zone, "commander": chief})
    goal = dice.choice([{"hold": ZONES[2], "rounds": 3}, {"survive": 6}, {"rite": "exorcism 11", "zone": ZONES[1]}])
    goal = goal | {"rounds": 3} if "rite" in goal else goal
    return {"zones": zones, "units": units, "objectives": [goal], "gimmicks": []}


def l5r(dice):
    zones = [{"name": name, "feature": dice.choice(FEATURES)} for name in ZONES]
    dice.choice(zones)["fortification"] = "outpost"
    units = [unit("l5r", dice, f"Hero-{letter}", "allies") for letter in "ABC"]
    units += [unit("l5r", dice, f"Foe-{letter}", "enemies") for letter in "AB"]
    armies = [{"side": side, "strength": 60, "discipline": 60, "panic": 9} for side in ("allies", "enemies")]
    return {"zones": zones, "units": units, "armies": armies}


def freeform(dice):
    zones = [{"name": name, "aspects": dice.sample(["Dark", "Cramped", "Noisy"], dice.randrange(3))} for name in ZONES]
    units = [unit("freeform", dice, f"Hero-{letter}", "allies") for letter in "AB"]
    units += [unit("freeform", dice, f"Foe-{letter}", "enemies") for letter in "AB"]
    return {"zones": zones, "units": units, "objectives": ["Get out"]}


def unit(game, dice, name, side):
    zone = dice.choice(ZONES[:2] if side == "allies" else ZONES[2:])
    figures = {
        "konsei": lambda: {"template": dice.choice(HEROES if side == "allies" else FOES)},
        "l5r": lambda: {"template": dice.choice(["captain", "veteran"]), "cohort": dice.choice(COHORTS), "theology": 2},
        "freeform": lambda: {"initiative": dice.randint(-1, 3), "tracks": {"stress": 3}},
    }
    return {"name": name, "side": side, "zone": zone, **figures[game]()}


GAMES = {"konsei": konsei, "l5r": l5r, "freeform": freeform}


# Secrets that every game has


def notes(data, dice):
    for part in (data, *data["zones"], *data["units"]):
        part["gm_notes"] = NOTE
    return [NOTE]


def hidden_zone(data, dice):
    data["zones"].insert(dice.randrange(6), {"name": "Secret-zone", "hidden": True, "description": "Secret-view"})
    data["links"] += [f"{zone} -- Secret-zone" for zone in dice.sample(ZONES, 2)]
    return ["Secret-zone", "Secret-view"]


def hidden_link(data, dice):
    data["links"].insert(0, {"zones": [ZONES[0], dice.choice(ZONES[3:])], "hidden": True, "description": "Secret-way"})
    return ["Secret-way"]


def hidden_unit(data, dice):
    lurker = unit(data["game"], dice, "Secret-unit", "enemies") | {"hidden": True, "description": "Secret-face"}
    data["units"].insert(dice.randrange(len(data["units"])), lurker)
    return ["Secret-unit", "Secret-face"]


def unit_in_a_hidden_zone(data, dice):
    data["units"].append(unit(data["game"], dice, "Secret-unit", "enemies") | {"zone": "Secret-zone"})
    return ["Secret-unit", *hidden_zone(data, dice)]


def hidden_arrival(data, dice):
    lurker = unit(data["game"], dice, "Secret-unit", "enemies") | {"hidden": True}
    first = 2 if data["game"] == "freeform" else 1
    data["events"].append({"round": dice.randint(first, 2), "add_unit": lurker, "gm_notes": NOTE})
    return ["Secret-unit", NOTE]


def public_event_about_a_secret(data, dice):
    data["events"].append({"round": 40, "hidden": False, "open_link": f"{ZONES[0]} -- Secret-zone"})
    return hidden_zone(data, dice)


def public_event_about_a_hidden_link(data, dice):
    markers = hidden_link(data, dice)
    data["events"].append({"round": 40, "hidden": False, "cut_link": " -- ".join(data["links"][0]["zones"])})
    return markers


def hidden_clock(data, dice):
    data["clocks"] = [{"name": "Secret-clock", "size": 24, "hidden": True, "description": "Secret-doom"}]
    data["events"].append({"round": 2, "every": 1, "tick": "Secret-clock", "by": "1d2"})
    data["events"].append({"when": {"full": "Secret-clock"}, "hidden": False, "description": "Secret-end"})
    data["objectives"] = [*data.get("objectives", ()), {"side": "enemies", "full": "Secret-clock"}]
    return ["Secret-clock", "Secret-doom", "Secret-end"]


def table_of_nothing(data, dice):
    entries = {"1": "Secret-omen", "2-100": {"gm_notes": NOTE}}  # a steady d100 never shows 1
    data["tables"] = [{"name": "secret-table", "entries": entries}]
    data["events"].append({"round": 2, "every": 1, "roll": "secret-table"})
    return ["secret table", "Secret-omen", NOTE]


# Konsei's own


def second_phase(data, dice):
    becomes = {"name": "Secret-phase", "template": "oni king", "description": "Secret-face"}
    data["events"].append({"when": {"wounded": "Foe-A", "to": 1}, "becomes": becomes})
    return ["Secret-phase", "Secret-face"]


def captive_in_a_hidden_zone(data, dice):
    captive = {"name": "Secret-unit", "template": "villager", "captive": True, "side": "allies", "zone": "Secret-zone"}
    data["units"].append(captive)
    return ["Secret-unit", *hidden_zone(data, dice)]


def wild_thing_in_hiding(data, dice):
    markers = hidden_unit(data, dice)
    next(each for each in data["units"] if each["name"] == "Secret-unit").update(side="wild")
    return markers


def hidden_gimmick(data, dice, zones=ZONES):
    data["gimmicks"].append({"name": "secretthing", "like": dice.choice(GIMMICKS)})
    zone = dice.choice([each for each in data["zones"] if each["name"] in zones])
    zone["gimmicks"].append({"name": "secretthing", "hidden": True, "description": "Secret-look"})
    return ["secretthing", "Secret-look"]


def hidden_hazard(data, dice):
    """Among the enemies, who roll against it long before the party comes."""
    markers = hidden_gimmick(data, dice, [each["zone"] for each in data["units"] if each["side"] == "enemies"])
    data["gimmicks"][-1]["like"] = dice.choice(["poison mist", "deep marsh"])
    return markers


def trap(data, dice):
    markers = hidden_gimmick(data, dice, ZONES[1:4])
    data["gimmicks"][-1]["like"] = dice.choice(["pit", "poison needle"])
    return markers


def goal_on_a_hidden_gimmick(data, dice):
    markers = dice.choice([hidden_hazard, trap])(data, dice)
    zone = next(each for each in data["zones"] if any(isinstance(one, dict) for one in each.get("gimmicks", ())))
    data["objectives"].append({"clear": "secretthing", "zone": zone["name"]})
    return markers


def public_events_about_a_trap(data, dice):
    markers = trap(data, dice)
    zone = next(each for each in data["zones"] if any(isinstance(one, dict) for one in each["gimmicks"]))
    for change in ({"trigger": "secretthing", "zone": zone["name"]}, {"remove_gimmick": "secretthing"}):
        data["events"].append({"round": 40, "hidden": False, **change})
    return markers


def goal_on_a_hidden_unit(data, dice):
    data["objectives"].insert(0, {"defeat": "Secret-unit"})
    return dice.choice([hidden_unit, hidden_arrival, unit_in_a_hidden_zone])(data, dice)


def enemies_goal(data, dice):
    data["objectives"].append({"side": "enemies", "hold": ZONES[3], "rounds": 9, "name": "Secret-plan"})
    return ["Secret-plan"]


def chance_event(data, dice):
    event = {"every": 1, "chance": 1, "spawn": "gaki", "zone": ZONES[2], "description": "Secret-omen"}
    data["events"].append(event | {"name": "Secret-event"})
    return ["Secret-omen", "Secret-event"]


def hidden_commander(data, dice):
    markers, side = hidden_unit(data, dice), dice.choice(["enemies", "neutral"])
    next(each for each in data["units"] if each["name"] == "Secret-unit").update(side=side, template="captain")
    data["units"].append({"name": "Guards-A", "template": "spears", "side": side, "zone": ZONES[2]})
    data["units"][-1]["commander"] = "Secret-unit"
    return markers


def fallen_in_hiding(data, dice):
    data["events"].append({"round": 1, "destroy": True, "units": "Secret-unit"})
    return hidden_unit(data, dice)


# Freeform's own


def hidden_aspects(data, dice):
    for part in (dice.choice(data["zones"]), *data["units"]):
        part["hidden_aspects"] = ["Secret-aspect"]
    data["events"].append({"round": 2, "remove_aspect": "Secret-aspect", "target": "Hero-A"})
    return ["Secret-aspect"]


def hidden_objective(data, dice):
    data["objectives"].insert(0, {"side": "enemies", "text": "Secret-plan", "hidden": True})
    return ["Secret-plan"]


def events_on_a_hidden_unit(data, dice):
    data["events"].append({"round": 2, "add_aspect": "Secret-mood", "target": "Secret-unit"})
    data["events"].append({"round": 3, "remove_unit": "Secret-unit"})
    return [*hidden_unit(data, dice), "Secret-mood"]


_SHARED = [notes, hidden_zone, hidden_link, hidden_unit, unit_in_a_hidden_zone, hidden_arrival]
_SHARED += [public_event_about_a_secret, public_event_about_a_hidden_link, hidden_clock, table_of_nothing]
_OWN = {
    "konsei": [
        *(hidden_gimmick, hidden_hazard, trap, goal_on_a_hidden_gimmick, goal_on_a_hidden_unit),
        *(enemies_goal, chance_event, hidden_commander, fallen_in_hiding, public_events_about_a_trap),
        *(second_phase, captive_in_a_hidden_zone, wild_thing_in_hiding),
    ],
    "freeform": [hidden_aspects, hidden_objective, events_on_a_hidden_unit],
}
SECRETS = {game: [*_SHARED, *_OWN.get(game, ())] for game in GAMES}


def stated(game, dice):
    links = [f"{first} -- {second}" for first, second in pairwise(ZONES)]
    return {"game": game, "links": [*links, f"{ZONES[1]} -- {ZONES[3]}"], "events": [], **GAMES[game](dice)}


def twins(game, plant, seed):
    """An encounter, the same with a secret planted in it, and that secret's markers."""
    dice = random.Random(seed)
    plain = stated(game, dice)
    planted = copy.deepcopy(plain)
    markers = plant(planted, dice)
    return build(Stated(plain)), build(Stated(planted)), markers
