"""What each recipe is there for, as the lines of a battle's full log that show it coming into play."""

import re

import zonekit as zk

_HERO = "(Genzaburo|Kaze|Yumi|Kagero|Kuma|Enku|Ozuno|Seimei|Honen|Kukai)"
SIGNATURES = {
    "bridge-showdown": {"the span decides it": r"objective is met \(hold Bridge"},
    "cart-escort": {"the cart decides it": r"objective is met \(hold Stalled Cart"},
    "deepest-abandoned-mine": {"the Core wakes": "Old Seam becomes a Core", "the roof falls": "against Rockfall"},
    "endless-yoma-intrusion": {"more climb out": "Lesser Yoma.* arrives? in Old Well"},
    "evacuate-the-wounded": {"the refuge is used": "Kaze moves to Old Drain"},
    "field-of-crows": {"omens are rolled": "on Omens"},
    "fortress-assault": {
        "the barricade is attacked or climbed": r"(attacks|breaks|strikes at) .*Barricade|Barricade \+2",
        "the lair is entered": f"{_HERO} (moves to|tries to enter) main keep",
    },
    "giant-snake-hunt": {"the lair is entered": f"{_HERO} (moves to|tries to enter) Heart Chamber"},
    "giant-yoma-heart": {"the giant walks, or is held back": "Giant's Body moves to|hold Giant's Body back"},
    "marsh-yoma-hunt": {
        "the mist is breathed": "against Poison Mist",
        "the lair is entered": f"{_HERO} (moves to|tries to enter) marsh Core",
    },
    "mountain-combat": {
        "the ledge is blockaded": "mountain path is blockaded",
        "the valley is fought over": "Ambushers attack|(attacks|shoots) (the )?Ambushers",
    },
    "oni-fortress-entry": {
        "the seals break": "The seals break",
        "the throne is entered": f"{_HERO} (moves to|tries to enter) Throne",
    },
    "shinobi-assassination": {"the roofs are used": "Kagero moves to Roofs"},
    "spirit-gate-sealing": {"the posts decide it": r"objective is met \(hold East Post"},
    "spirit-gatekeeper": {"somebody crosses over": f"{_HERO} (moves to|tries to enter) The Other Side"},
    "spirit-realm-crack-defense": {
        "the rite is kept": "The rite is kept",
        "fragments crawl out": "Konryu Fragments.* arrive",
    },
    "spirit-realm-invasion-defense": {
        "the Core wakes": "Core becomes a Core",
        "a Barrier is tested": "against Barrier|Wounds?.* from Barrier",
    },
    "standard": {"a Flank or the Core is used": f"{_HERO} (moves to|tries to enter) (Core|.* Flank)"},
    "the-bell-keeper": {"the bell takes him": "The bell takes him"},
    "the-salt-store": {"the captive is freed": "frees Omitsu"},
    "track-the-onmyoji": {"the hidden room is found": "Kagero (moves to|tries to enter) Hidden Room"},
    "underground-graveyard-exploration": {
        "the dorotabo gets up": "Dorotabo rises again",
        "the coffin room is entered": f"{_HERO} (moves to|tries to enter) coffin room",
    },
    "urban-yoma-battle": {"the alley is tight": "Tight Interior [−+]1", "the wall is in the way": r"Living Wall \+2"},
    "mountain-pass": {"the horde uses the mine": "Tunneller (moves|marches) from Old Mine"},
    "river-crossing": {
        "the crossing is fought over": "assaults .* in (Toll Bridge|Heron Ford)",
        "the river rises": "river rises",
    },
    "siege": {
        "the gatehouse is stormed": r"momentum for Capture a Position \(Gatehouse",
        "the wall is breached": "bring down a length",
    },
}


def shares(name, battles):
    """For each of a recipe's signatures, the share of its normal battles that show it. Each has a seed of its own."""
    logs = []
    for seed in range(1, battles + 1):
        battle = zk.start(zk.recipe(name, seed=seed), seed=seed)
        battle.play_out()
        logs.append(str(battle.log.in_full()))
    return {what: sum(bool(re.search(line, log)) for log in logs) / battles for what, line in SIGNATURES[name].items()}
