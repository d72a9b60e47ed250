"""Each of the books' figures, once. Rules and prose both take them from here. Our own are house rules."""

# Checks
LEAST_TN = 1
MOST_RANK = 5  # of a ring or a skill
INITIATIVE_TN, ASSAULT_TN, CHALLENGE_TN, RALLY_TN, REINFORCE_TN, MARCH_TN = 1, 2, 1, 1, 2, 3
FATIGUE_ROUND, FATIGUE_TN = 7, 4

# Added to a TN
ENTANGLING, OPEN, OBSCURING, RECESSED = 2, -1, 1, -1
AT_RANGE = 1
GUARD = 1  # by Reinforce

# What a pass gives
INITIATIVE_BONUS = 1
RALLY_PANIC = 1  # removed
SUCCESSES_PER_GUARD, SUCCESSES_PER_ZONE = 2, 3  # bonus successes, in a Reinforce and a March

# Panic and attrition
WITHDRAWAL_PANIC, REFUSAL_PANIC, CLASH_PANIC, COMMANDER_PANIC, FATIGUE_PANIC = 5, 3, 5, 10, 10
DRAW_IN_PANIC, GRIND_PANIC, CUT_OFF_PANIC, COMMANDER_CUT_OFF_PANIC = 5, 10, 10, 20
REDUCTION = {"woods": 1, "outpost": 2, "fortress": 3, "castle": 4}

# Strategic objectives
DIFFICULTY = {"woods": 4, "outpost": 6, "fortress": 8, "castle": 12}
CUT_OFF_MOMENTUM, DRAW_IN_MOMENTUM = 3, 1
DRAW_IN_CASUALTIES = 3  # the most that an Assault deals and still counts
GLORY_PER_RANK = 10
BARRED_ROUNDS = 3
