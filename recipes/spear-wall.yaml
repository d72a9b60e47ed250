# Adapted from Konsei Reiyotan, © 2026 Shellman, CC BY-NC-SA 4.0. The cast and the prose are ours.
title: Spear Wall and Firing Line
game: konsei
description: Spears hold the Front, and the bows behind them punish every failed rush.
zones:
  - {name: Allied Rear, role: allied rear}
  - {name: Allied Front, role: allied front}
  - {name: Enemy Front, role: enemy front}
links:
  - Allied Rear -- Allied Front
  - Allied Front <=> Enemy Front
party:
  - {name: Aki, rank: lord, class: samurai, courage: 2, finesse: 1, presence: 1, weapon: yari, attack: 3, armour: light, zone: Allied Front}
  - {name: Spears, rank: minion, count: 5, weapon: yari, defense: 12, commander: Aki, zone: Allied Front}
  - {name: Yumi, rank: lord, weapon: bow, attack: 3, armour: heavy}
units:
  - {name: Raiders, rank: minion, count: 5, courage: 1, defense: 12, energy: 10, side: enemies, zone: Enemy Front}
objectives:
  - {side: allies, hold: Allied Front, rounds: 1}
  - {side: enemies, reach: Allied Rear, hidden: no}
forces: {fixed: yes}
script:
  - {unit: Aki, stance: spear wall, note: "Set spears, Presence and the stance make Domination 7."}
  - {unit: Raiders, move: Allied Front, dice: [5, 6], note: "Against Complete Domination they need 13, and 12 will not do."}
  - {unit: Yumi, attack: Raiders, dice: [2, 3], note: "They are Defenseless, so even a poor shot from the Rear finds one."}
  - {unit: Yumi, attack: Raiders, dice: [3, 5]}
  - {do: lull, note: "The Front has held, and so the Rear is untouched."}
