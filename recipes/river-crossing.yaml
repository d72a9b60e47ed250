title: The River Crossing
game: l5r
description: >-
  The enemy holds the far bank. One bridge leads straight to the toll town, the ford is slow and under their bows,
  and the rains are coming.
gm_notes: >-
  The fight is about where to cross. Whoever fights on the bridge cannot push past, and whoever fights in the ford
  does so at TN +2. Scouts who search upstream of the ford find the reeds, and the riders who wait there.
zones:
  - {name: Muster Field, feature: field, position: [0, 1]}
  - {name: Beacon Hill, feature: hill, position: [0, 0]}
  - {name: Toll Bridge, feature: bridge, position: [1, 0]}
  - {name: Heron Ford, feature: river, position: [1, 1]}
  - {name: Toll Town, feature: town, fortification: outpost, position: [3, 0.5]}
  - {name: Far Bank, feature: road, position: [2, 0]}
  - {name: Bluff, feature: hill, position: [2, 1]}
  - {name: Reeds, feature: swamp, hidden: true, position: [1.5, 2]}
links:
  - Muster Field -- Beacon Hill
  - Muster Field -- Toll Bridge
  - Muster Field -- Heron Ford
  - Beacon Hill -- Toll Bridge
  - Toll Bridge -- Far Bank
  - Toll Bridge -- Bluff
  - Heron Ford -- Bluff
  - Heron Ford -- Reeds
  - Far Bank -- Bluff
  - Far Bank -- Toll Town
  - Bluff -- Toll Town
armies:
  - {side: allies, name: Clan Army, template: elite samurai, commander: Kiyo}
  - {side: enemies, name: River Lords, template: ashigaru, commander: Daigo}
units:
  - {name: Kiyo, side: allies, zone: Muster Field, template: veteran, cohort: infantry}
  - {name: Renji, side: allies, zone: Muster Field, template: cavalry captain}
  - {name: Natsu, side: allies, zone: Beacon Hill, template: archer captain}
  - {name: Michi, side: allies, zone: Muster Field, template: shugenja}
  # Enemy leaders without figures are posts: the difficulty and the seed fill them.
  - {name: Daigo, side: enemies, zone: Toll Town, cohort: infantry}
  - {name: Ume, side: enemies, zone: Bluff, cohort: archers}
  - {name: Jiro, side: enemies, zone: Toll Bridge}
  - {name: Tomoe, side: enemies, zone: Reeds, cohort: cavalry}
house_rules:
  both_break: enemies  # a beaten army crosses no river
objectives:
  - {side: allies, pursue: grind them down}
events:
  - round: 4
    description: The rain reaches the hills, and the river rises.
    change_zone: Heron Ford
    qualities: [entangling, recessed, dangerous]
