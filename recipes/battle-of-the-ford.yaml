title: The Battle of the Ford
game: l5r
description: >-
  A sample battle in three rounds. The rebels hold the ford and the market behind it, and the Lion must break
  their nerve, since they cannot match their numbers.
zones:
  - {name: Camp, feature: field, position: [0, 1]}
  - {name: Ford, feature: river, position: [1, 1]}
  - {name: Lookout, feature: hill, position: [1, 0]}
  - {name: Market, feature: town, fortification: outpost, position: [2, 0.5]}
  - {name: Pines, feature: forest, hidden: true, position: [2, 1.5], gm_notes: Kiku's riders have waited here since dawn.}
links:
  - Camp -- Ford
  - Ford -- Lookout
  - Ford -- Market
  - Lookout -- Market
  - Ford -- Pines
armies:
  - {side: allies, name: Lion, strength: 40, discipline: 40, commander: Sora}
  - {side: enemies, name: Rebels, strength: 55, discipline: 38, commander: Goro}
units:
  - {name: Sora, side: allies, zone: Camp, cohort: cavalry, ring: 3, tactics: 3, command: 2, survival: 2, focus: 5, vigilance: 3, glory: 50}
  - {name: Hana, side: allies, zone: Lookout, cohort: archers, ring: 3, tactics: 2, command: 1, focus: 5, vigilance: 2, glory: 40}
  - {name: Isamu, side: allies, zone: Camp, cohort: infantry, ring: 3, tactics: 2, command: 2, focus: 4, vigilance: 2, glory: 40}
  - {name: Goro, side: enemies, zone: Market, fortified: true, ring: 3, tactics: 3, command: 2, focus: 6, vigilance: 3, glory: 40}
  - {name: Taro, side: enemies, zone: Ford, cohort: infantry, ring: 3, tactics: 2, command: 1, focus: 4, vigilance: 2, glory: 30}
  - {name: Kiku, side: enemies, zone: Pines, cohort: cavalry, ring: 3, tactics: 3, command: 1, survival: 2, focus: 5, vigilance: 3, glory: 30}
objectives:
  - {side: allies, pursue: grind them down}
  - {side: enemies, pursue: cut off the head, unit: Sora}
# Dice are the ring d6s, then the skill d12s, then what kept explosives earn.
script:
  - {do: proceed, dice: [5, 5, 3, 8, 1, 5, 1, 3, 1, 2], note: The commanders roll for initiative once and for all.}
  - {unit: Hana, attack: Taro, dice: [5, 6, 1, 9, 3, 5], note: "From the hill, Archers reach the next zone."}
  - {unit: Taro, do: reinforce, dice: [5, 1, 3, 8, 2], note: A river is no place to dig in.}
  - {unit: Isamu, move: Ford}
  - {unit: Isamu, attack: Taro, dice: [5, 5, 4, 12, 3, 8], note: Six casualties will fulfil the Lion's first objective.}
  - {unit: Kiku, move: Ford, note: "Hooves, from a place that nobody had scouted."}
  - {unit: Kiku, attack: Isamu, dice: [6, 5, 5, 8, 1, 3, 4]}
  - {unit: Sora, march: Market, dice: [5, 4, 2, 8, 1], note: Sora rides straight through the fight at the ford.}
  - {unit: Goro, challenge: Sora, dice: [5, 3, 1, 6, 2], choose: accept, note: A Challenge does not cost Goro the outpost.}
  - do: proceed
    choose: [Sora wins, Cut Off the Head (Goro), Cut Off the Head (Sora)]
    note: The clash is played at the table and the GM enters its result.
  - {unit: Sora, attack: Goro, dice: [5, 5, 4, 8, 9, 1], note: "The outpost stops the casualties, but not the momentum."}
  - {unit: Goro, attack: Sora, dice: [5, 5, 5, 8, 1, 2], note: Stung by the clash he comes out to fight.}
  - {unit: Hana, attack: Goro, dice: [6, 5, 5, 8, 1, 5], note: Arrows alone cannot finish this objective.}
  - {unit: Taro, rally: Kiku, dice: [5, 1, 1, 3]}
  - {unit: Isamu, move: Market, note: "Somebody must close with Goro, even at the price of panic."}
  - {unit: Isamu, attack: Goro, dice: [5, 5, 4, 3, 1], choose: survives}
  - {unit: Kiku, move: Market}
  - {unit: Kiku, attack: Sora, dice: [5, 1, 3, 8, 1, 2, 3]}
  - {do: proceed, choose: [Capture a Position (Market), Cut Off the Head (Sora)]}
  - {unit: Sora, do: reinforce, dice: [5, 5, 1, 3, 3, 1], note: The outpost stands empty.}
  - {unit: Goro, rally: Kiku, dice: [5, 1, 1, 1, 1]}
  - {unit: Hana, do: reinforce, dice: [5, 4, 1, 3, 2], note: Volleys fray the rebels' nerve.}
  - {unit: Taro, move: Market}
  - {unit: Taro, attack: Sora, dice: [5, 4, 1, 8, 3]}
  - {unit: Isamu, challenge: Taro, dice: [5, 3, 3, 1, 1], choose: refuse, note: The rebels are one point from their limit.}
  - {unit: Kiku, attack: Sora, dice: [5, 5, 4, 8, 1, 1, 2], choose: survives, note: One last charge reaches Sora.}
  - {do: proceed, note: An army breaks only when the round ends.}
