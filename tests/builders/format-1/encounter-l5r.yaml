format: 1
game: l5r
title: The Toll Bridge
zones:
  - {name: Camp, feature: field}
  - {name: Bridge, feature: bridge, fortification: outpost}
  - {name: Reeds, feature: swamp, hidden: true}
links: [Camp -- Bridge, Bridge -- Reeds]
templates:
  - {name: toll keeper, template: sergeant, glory: 25}
armies:
  - {side: allies, name: Crane, template: elite samurai}
  - {side: enemies, name: Bandits, strength: 40, discipline: 25, commander: Goro}
units:
  - {name: Sora, side: allies, zone: Camp, cohort: cavalry, ring: 3, tactics: 3, command: 2}
  - {name: Goro, side: enemies, zone: Bridge, template: toll keeper, fortified: true}
objectives:
  - {side: allies, pursue: capture a position, zone: Bridge}
events:
  - {round: 2, add_unit: {name: Kiku, side: enemies, zone: Reeds, template: archer captain}}
house_rules: {round_limit: 12}
