"""Our rulings where the book is silent, each with its setting under `house_rules`."""

from typing import Annotated, TypeVar

from pydantic import BeforeValidator, Field

from zonekit.games.konsei.numbers import BREATH
from zonekit.games.konsei.terms import ATTRIBUTES
from zonekit.model.fields import Count, Flag, Model, Positive, Whole, one_of, whole

Attribute = Annotated[str, one_of(ATTRIBUTES, "attribute")]
RoundLimit = Annotated[int, Field(ge=1, le=200), BeforeValidator(whole)]


T = TypeVar("T")


def _rule(default: T, meaning: str) -> T:
    return Field(default, description=meaning)


class HouseRules(Model):
    round_limit: RoundLimit = _rule(30, "Rounds after which the battle is a draw")
    long_breaths: Flag = _rule(True, f"Whether one action that costs over {BREATH} Energy may be a breath by itself")
    combo_fatigue: Count = _rule(3, "Penalty to an attack for each earlier one by that unit in the round")
    attack_energy: Positive = _rule(2, "Energy for an ordinary attack")
    heavy_attack_energy: Positive = _rule(3, "Energy for an attack with a nodachi, tetsubo or club")
    reload_energy: Positive = _rule(2, "Energy to reload a gun")
    stance_energy: Positive = _rule(2, "Energy to take a stance")
    stances_end_on_moving: Flag = _rule(True, "Whether a unit loses its stance when it changes zone")
    task_energy: Positive = _rule(2, "Energy to hide, search, disable, mount, dismount or carry off the fallen")
    rite_energy: Positive = _rule(2, "Energy for one try at a rite")
    one_rite_a_breath: Flag = _rule(True, "Whether a failed rite must wait for the next breath")
    shot_reach: Positive = _rule(2, "How many links a shot crosses")
    long_shots_reach_interiors: Flag = _rule(False, "Whether a shot from two links away gets into a Tight Interior")
    melee_reaches_into_cores: Flag = _rule(False, "Whether melee reaches into a Core from a Front, as it reaches out")
    gun_defense: Count = _rule(10, "Every target's Defense against a gun, whatever its armour")
    defend_bonus: Count = _rule(2, "Added to the defender's attack bonus for a defence roll")
    defend_against_shots: Flag = _rule(False, "Whether a defence can stop a shot as well as a blow")
    melee_attribute: Attribute = _rule("courage", "The attribute for melee")
    shot_attribute: Attribute = _rule("finesse", "The attribute for shooting")
    infiltration_attribute: Attribute = _rule("finesse", "The attribute for Infiltration")
    rite_attribute: Attribute = _rule("wisdom", "The attribute for Exorcism and Barrier")
    enemies_have_fate: Flag = _rule(False, "Whether enemy Lords have Fate, as player characters do")
    defenseless: Whole = _rule(-4, "Modifier to Defense while Defenseless")
    fear: Whole = _rule(-2, "Modifier to checks while afraid")
    poison_target: Positive = _rule(11, "Physique target to shake off poison")
    curse_target: Positive = _rule(15, "Exorcism target to lift a curse")
    darkness: Count = _rule(2, "What darkness takes from shots and Perception, and adds to Infiltration")
    hide_target: Positive = _rule(13, "Infiltration target to hide, or to stay hidden through a move")
    search_target: Positive = _rule(13, "Perception target to find a hiding unit or a hidden way")
    free_search: Flag = _rule(True, "Whether the first enemy to walk into an ambush searches for free")
    spotted_traps_are_safe: Flag = _rule(True, "Whether a side that has spotted a trap passes it without more rolls")
    barricade_cover: Count = _rule(0, "Defense bonus against shots for non-shooters behind a barricade")
    fire_rounds: Count = _rule(3, "Rounds after which a Fire on the map goes out, unless stated; 0 for never")
    barrier_rounds: Count = _rule(3, "Rounds after which a Barrier on the map fades, unless stated; 0 for never")
    cavalry_charge: Whole = _rule(2, "Bonus to the attack that follows a mounted move into a Front")
    critical_spread: Count = _rule(1, "Dice this far apart count as a double under Critical Hit expansion")
    charge_breaks_blockade: Flag = _rule(False, "Whether a Shield Wall Charge gets through a blockade")
    blockade_pins_intruders: Flag = _rule(True, "Whether a unit in a foe's blockade can leave only the way it came")
    blockades_stop_free_classes: Flag = _rule(True, "Whether a blockaded Core stops the classes that enter freely")
    cheap_entry_from_outside: Flag = _rule(False, "Whether a discount on leaving the Outside applies to a Breakthrough")
    empty_cores_stay_held: Flag = _rule(False, "Whether a side that leaves a Core empty keeps its lulls and its bonus")
    pincers_need_their_attackers: Flag = _rule(
        True, "Whether a pincer ends when an attacker leaves, even if its friends stay"
    )
    headquarters_fight: Flag = _rule(False, "Whether the commander in an Enemy Headquarters may attack")
    minion_defense: Count = _rule(10, "A Minion's Defense unless stated")
    veteran_wounds: Positive = _rule(2, "A Veteran's Wounds unless stated")
    veteran_defense: Count = _rule(12, "A Veteran's Defense unless stated")
    elite_wounds: Positive = _rule(4, "An Elite's Wounds unless stated")
    elite_defense: Count = _rule(14, "An Elite's Defense unless stated")
    elite_energy: Positive = _rule(10, "An Elite's Energy unless stated")
    enemy_lord_wounds: Positive = _rule(6, "The fewest Wounds that an enemy Lord has unless stated")
    yoma_lord_energy: Positive = _rule(12, "A yoma Lord's Energy unless stated")
    squad_energy: Positive = _rule(6, "The Energy of a squad that never had a commander")
    orders_per_breath: Positive = _rule(1, "Orders that a commander may give one squad in a breath")
    volley_margin: Count = _rule(5, "By how much Volley Fire must beat Defense to take a second Wound")
    pooled_veterans: Flag = _rule(False, "Whether excess Wounds carry over to a squad's next Veteran")
    cohesion_lost_at_half: Count = _rule(1, "Cohesion that a squad loses on first falling to half, before its check")
    cohesion_target: Positive = _rule(11, "The target of a Cohesion check")
    most_cohesion: Positive = _rule(5, "The highest that Cohesion goes")
    outside_lulls: Positive = _rule(2, "A side loses if all its units are Outside for this many lulls running")
    victory_waits_for_arrivals: Flag = _rule(True, "Whether a side with nobody left fights on while more are due")
    control_halts_a_core: Flag = _rule(True, "Whether a Moving Core stands still while the allies control it")
    deleted_zones_leave_paths: Flag = _rule(True, "Whether new paths join zones that a destroyed zone would cut off")
