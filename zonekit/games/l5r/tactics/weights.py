"""What the tactics think things are worth, on one scale, where a casualty dealt early in a battle is about 1.

The figures come from battles of the tactics against themselves, on the recipes, rolled fields and generated fights.
A few were then set by hand: a higher appeal for the enemy commander wins more, but has one cut off in most battles.
After changing one, run `tests/benchmarks/regret.py`.
"""

from zonekit.games.l5r.terms import CAPTURE, CUT_OFF, DRAW_IN, GRIND, SEIZE

# A casualty or a point of panic; and what is added to it by the time that the army is at its limit
HIT, HIT_LATE = 1.1, 2.4  # a casualty dealt
SCARE, SCARE_LATE = 0.8, 2.7  # panic dealt
MEND, MEND_LATE = 2.1, 2.0  # a casualty removed
DREAD, DREAD_LATE = 0.81, 3.8  # panic removed
DREAD_AT_BRINK, BRINK = 1.1, 18.0  # added within this much panic of where the next blow would break the army
DESPERATE = 8.9  # when removing it may decide the battle
BREAKING = 60.0  # when the army collapses for this very panic

# Momentum. A side that fulfils an objective in every round soon wins, so these outweigh the panic that they pay.
PRIZE = {CAPTURE: 53.0, CUT_OFF: 22.0, DRAW_IN: 3.5, GRIND: 21.0, SEIZE: 200.0}
PRIZE_OF_COMMANDER = 24.0
FINISH = 1.8  # times the prize, for making it sure this round
TRUST = 1.3  # times what friends who have yet to act should earn
DOUBT = 1.5  # how widely a round's momentum may vary, for each point expected
LURE = 0.1  # the chance that a Challenge is accepted by a foe who suspects Draw Them In

# Picking an objective
APPEAL = {CAPTURE: 18.0, CUT_OFF: 15.0, DRAW_IN: 4.7, GRIND: 10.0}
APPEAL_OF_COMMANDER = 31.0
EVEN_SHARE = 2.3  # it has half its appeal when a round should earn this many times what it lacks
LURING_PACE = 0.15  # momentum for Draw Them In, from a cohort's round
ONE_MOVE_AWAY, TIED_DOWN = 1.1, 0.4  # times what a cohort would earn in the next zone

# Actions
EAGERNESS = 1.0  # any passed Assault
HELP, HELP_FOR_OBJECTIVE, HELP_FOR_COMMANDER = 3.2, 1.2, 0.52
BAIT, BAIT_LIKELY = 0.47, 4.1  # feeding Draw Them In, which is likely once Grind Them Down is barred
PLAINLY_BEST = 14.0  # an Assault or a Rally in a melee that is worth more is taken without further thought
DANGEROUS = 1.1  # a check on such ground
MOVING, WITHDRAWING = 0.19, 5.2  # the second is on top of the panic

# The Assaults to expect from a foe in the next zone, against one from a foe in the same zone who has yet to act
FOE_FREE, FOE_FORTIFIED, FOE_SHOOTING = 0.47, 0.44, 0.93
FOE_DONE = 0.66  # times any of these

# Being within the enemy's reach
HURT, HURT_GRINDING, HURT_SEIZING, HURT_SEIZING_NEXT = 0.66, 0.63, 1.2, 0.44  # a casualty; added by the enemy's aim
SHARED = 0.52  # times that, where a friend would be hit anyway
OPENING, OPENING_SEIZING = 1.8, 7.8  # giving an idle foe somebody to hit
COMMANDER_NOW, COMMANDER_NEXT = 19.0, 10.0  # being cut off, this round and the next
LEADER_NOW, LEADER_NEXT = 4.1, 0.36
COMMANDER_IN_MELEE, COMMANDER_ALONE = 2.0, 14.0  # in a zone with foes; added if no friend is there
OUTNUMBERED = 3.9  # alone there, for each foe after the first
FORTIFIED, GUARDED = 7.5, 2.9

# Where to stand
IMPATIENCE = 0.75  # in a zone with foes, for each round so far
CONTACT = {"archers": 1.0, "mystics": -0.02}  # likewise, by cohort
FOOTING = 0.24  # for each casualty that the cohort can expect to deal there
FOOTING_TO_WIN = 2.0  # likewise, while the objective is one that wins the battle
RELIEF = 6.0  # joining friends, for each foe after the first by whom they are outnumbered
PIN = 2.5  # tying down foes whom no friend is fighting
HIGH_GROUND = {"archers": 4.2, "mystics": 1.8}
DISTANCE, DISTANCE_TO_GOAL = 2.8, 2.8  # each move to the nearest foe, and to the objective's zone
# Beside an empty fortification, and in one that the enemy wants. More if no other objective is left to the taker.
RAID, RAID_LAST = 4.3, 34.0
RAID_PLANNED = 12.0  # for the first cohort to come beside the one that the stated plan names
WARD, WARD_LAST = 7.5, 34.0
WARD_VITAL = 300.0  # in one whose capture loses the battle
BLOW_VITAL, HURT_VITAL = 16.0, 2.0  # an Assault that lands and a casualty, where enough of them lose the battle
LURE_VITAL = 12.0  # an Assault that fails, where enough of them win it
BLOWS_TO_COME = 14.0  # on a cohort that has the battle at stake
