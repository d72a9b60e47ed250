"""Each of the book's figures, once. Rules and prose both take them from here. Our own are house rules."""

MOST_MODIFIER = 10
BREATH = 5  # the most Energy that one spends

# Energy
MOVE_ENERGY = 2
BREAKTHROUGH_ENERGY = 1  # on top of the move, as are the next two
CORE_ORDER_ENERGY = 1
CHARGE_ENERGY = 1
FORCED_EXIT = 4  # with its move
ORDER_ENERGY = 2
WISE_ORDER_ENERGY = 1
WISE = 2  # the Wisdom that makes an order cheaper
RESERVED_DEFENCE_ENERGY = 1
IMPROVISED_DEFENCE_ENERGY = 2

# Targets
ORDINARY_TARGET = 11
BREAKTHROUGH = 11
COMPLETE_BREAKTHROUGH = 13
BLOCKADE_BREAKTHROUGH = 15
CORE_ENTRY = 13
CORE_EXIT = 11

# Attacks
HIT_WOUNDS = 1
CRITICAL_WOUNDS = 2
VOLLEY_WOUNDS = 2
SURPRISE = 2
BLOCKER_DEFENSE = 1
BLOCKADE_WEAPON = 1  # added for a long one, and taken off for a short one
PINCER_DEFENSE = -2
PINCER_COHESION = -1
PINCER_BREAKOUT = 2
MISIDENTIFIED_FIRE = 3  # on a d10, or less
LEAST_DEFENSE = 2

# Domination
COMPLETE_DOMINATION = 5  # the lead that it takes
MOB_DOMINATION = 0.5  # each
LONE_VETERAN_DOMINATION = 1
DOMINATION = {"minion": 2, "veteran": 3, "elite": 4, "lord": 1.5}  # a squad's is at full strength
CORE_PRESSURE = 1  # in the Front of a side that holds the Core
DISSOLVES_AFTER = 3  # lulls

# Cohesion
COHESION = {"minion": 3, "veteran": 4}
CORE_HELD_COHESION = 1
CORE_WON_COHESION = 2
CORE_LOST_COHESION = -3
CORE_ENTRY_COHESION = -1
CHARGE_COHESION = -1
FAILED_CHECK_COHESION = -1
LORD_FALLEN_COHESION = -1
HEADQUARTERS_LOSS = 2

# Stat blocks
SQUAD_SIZE = 5
LORD_WOUNDS = 3  # plus Physique
LORD_ENERGY = 10  # plus Finesse
UNARMOURED = 10
# Defense, and the Energy that it costs.
ARMOUR = {"none": (UNARMOURED, 0), "light": (12, 0), "heavy": (14, 1), "o-yoroi": (16, 2)}
LEVELS = {"untrained": -2, "novice": 0, "trained": 1, "licensed": 2, "master": 3, "saint": 99}
SAINT = LEVELS["saint"]

# The ranges that enemies keep to.
RANGES = {
    "minion": {"wounds": (1, 1), "defense": (9, 12), "size": (3, 6), "attack": (0, 2)},
    "veteran": {"wounds": (2, 3), "size": (3, 6), "attack": (1, 3)},
    "elite": {"wounds": (3, 4), "defense": (13, 15), "energy": (8, 12), "attack": (2, 4)},
    "lord": {"wounds": (6, 10), "defense": (12, 16), "attack": (3, 5)},
}
YOMA_ENERGY = {"elite": (8, 11), "lord": (12, 15)}
HUMAN_ATTRIBUTES = (-3, 3)
