title: The Siege
game: l5r
description: >-
  The rebel lord has shut the gates. Take the gatehouse or breach the wall, and finish it before the relief column
  arrives.
gm_notes: >-
  A defender who Assaults gives up the fortification until they Reinforce again, so tempt them out. The postern
  is for players who bribe or scout: reveal it if they earn it.
zones:
  - {name: Siege Camp, feature: field, position: [0, 0.5]}
  - {name: Earthwork, feature: hill, position: [1, 0]}
  - {name: Causeway, feature: road, position: [1, 1]}
  - {name: Gatehouse, feature: bridge, fortification: outpost, position: [2, 0]}
  - {name: Moat, feature: river, position: [2, 1]}
  - {name: Castle Town, feature: town, position: [3, 1]}
  - {name: Keep, feature: hill, fortification: castle, position: [3, 0]}
  - {name: Postern, feature: tunnel, hidden: true, position: [2.5, 2]}
links:
  - Siege Camp -- Earthwork
  - Siege Camp -- Causeway
  - Earthwork -- Causeway
  - Earthwork -- Gatehouse
  - Causeway -- Gatehouse
  - Causeway -- Moat
  - Moat x Castle Town
  - Gatehouse -- Castle Town
  - Gatehouse -- Keep
  - Castle Town -- Keep
  - Moat -- Postern
  - Postern -- Castle Town
armies:
  - {side: allies, name: Besiegers, template: elite samurai, commander: Kiyo}
  - {side: enemies, name: Garrison, template: ashigaru, commander: Masakado}
units:
  - {name: Kiyo, side: allies, zone: Siege Camp, template: veteran, cohort: infantry}
  - {name: Tetsu, side: allies, zone: Siege Camp, template: siege engineer}
  - {name: Natsu, side: allies, zone: Earthwork, template: archer captain}
  - {name: Michi, side: allies, zone: Siege Camp, template: shugenja}
  # Enemy leaders without figures are posts: the difficulty and the seed fill them.
  - {name: Masakado, side: enemies, zone: Keep, cohort: archers, fortified: true, style: hold}
  - {name: Saburo, side: enemies, zone: Gatehouse, cohort: infantry, fortified: true, style: hold}
  - {name: Chiyo, side: enemies, zone: Castle Town}
  - {name: Jiro, side: enemies, zone: Castle Town, cohort: infantry}
house_rules:
  both_break: enemies  # the walls still stand
objectives:
  - {side: allies, pursue: capture a position, zone: Gatehouse}
events:
  - round: 3
    hidden: false
    description: The sappers' fires bring down a length of the wall.
    open_link: [Moat, Castle Town]
  - round: 6
    description: Dust rises on the road behind the camp.
    add_unit: {name: Kenta, side: enemies, zone: Siege Camp, template: cavalry captain}
