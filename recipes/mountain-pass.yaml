title: The Mountain Pass
game: l5r
description: >-
  A horde is climbing toward the pass. Your army is the smaller, but it has the narrows, a watchtower, and a ledge
  for its archers.
gm_notes: >-
  The horde never tires, so waiting it out fails from round 7. The old mine comes out behind the narrows: if the
  players ask about the ground, let them find it before the horde uses it.
zones:
  - {name: Watchtower, feature: hill, fortification: outpost, position: [0, 0.5]}
  - {name: Eagle Ledge, feature: cliff, position: [1, 0]}
  - {name: The Narrows, feature: valley, position: [1, 1]}
  - {name: Switchbacks, feature: road, position: [2, 1]}
  - {name: Black Gorge, feature: chasm, position: [2, 0]}
  - {name: Foothills, feature: field, position: [3, 0.5]}
  - {name: Old Mine, feature: tunnel, hidden: true, position: [1, 2]}
links:
  - Watchtower -- Eagle Ledge
  - Watchtower -- The Narrows
  - Eagle Ledge -- The Narrows
  - The Narrows -- Switchbacks
  - Eagle Ledge x Black Gorge
  - Black Gorge -- Switchbacks
  - Black Gorge -- Foothills
  - Switchbacks -- Foothills
  - Switchbacks -- Old Mine
  - Old Mine -- Watchtower
armies:
  - {side: allies, name: Pass Guard, template: elite samurai, commander: Kiyo}
  - {side: enemies, name: The Horde, template: shadowlands horde, commander: Iron Tusk}
units:
  - {name: Kiyo, side: allies, zone: Watchtower, template: veteran, cohort: infantry}
  - {name: Renji, side: allies, zone: The Narrows, template: cavalry captain}
  - {name: Natsu, side: allies, zone: Eagle Ledge, template: archer captain}
  - {name: Michi, side: allies, zone: The Narrows, template: shugenja}
  # Enemy leaders without figures are posts: the difficulty and the seed fill them.
  - {name: Iron Tusk, side: enemies, zone: Foothills, cohort: infantry}
  - {name: Ash Maw, side: enemies, zone: Switchbacks}
  - {name: Crooked One, side: enemies, zone: Black Gorge}
house_rules:
  both_break: allies  # the pass has been held
objectives:
  - {side: allies, pursue: grind them down}
events:
  - round: 3
    add_unit: {name: Tunneller, side: enemies, zone: Old Mine, template: captain, cohort: infantry}
