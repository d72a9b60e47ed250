# Adapted from Konsei Reiyotan, © 2026 Shellman, CC BY-NC-SA 4.0. The cast and the prose are ours.
title: Dissolving the Core
game: konsei
description: Three short blades leap into the melee and stay there, while the spear waits outside.
layout: standard
party:
  - {name: Kaze, rank: lord, class: ronin, courage: 2, finesse: 2, physique: 1, weapon: kodachi, attack: 3, armour: light, zone: Allied Front}
  - {name: Kagero, rank: lord, class: shinobi, courage: 1, finesse: 2, weapon: ninjato, attack: 2, armour: light, zone: Allied Front}
  - {name: Enku, rank: lord, class: esoteric monk, courage: 1, finesse: 1, weapon: vajra, attack: 2, armour: light, talents: [seal of shura], zone: Allied Front}
  - {name: Aki, rank: lord, class: samurai, courage: 2, weapon: yari, attack: 3, armour: light, zone: Allied Front}
units:
  - {name: Captain, rank: elite, courage: 2, energy: 8, weapon: katana, side: enemies, zone: Enemy Front}
  - {name: Swords, rank: minion, count: 5, courage: 1, defense: 11, side: enemies, zone: Core, commander: Captain}
  - {name: Bows, rank: minion, count: 5, weapon: bow, side: enemies, zone: Enemy Rear, commander: Captain}
objectives:
  - {side: allies, hold: Core, rounds: 3}
forces: {fixed: yes}
script:
  - {unit: Kaze, move: Core, note: "A ronin, a shinobi and an esoteric monk all enter without a check."}
  - {unit: Kaze, attack: Swords, dice: [6, 4]}
  - {unit: Kagero, move: Core}
  - {unit: Enku, move: Core}
  - {unit: Aki, stance: spear wall, note: "A yari would cost 3 Energy a blow in there, so Aki holds the Front."}
  - {unit: Swords, attack: Kagero, dice: [8, 5]}
  - {do: lull, note: "The first lull: the Front gains Domination +1."}
  - {unit: Kaze, attack: Swords, dice: [2, 5]}
  - {unit: Enku, attack: Swords, dice: [7, 4]}
  - {unit: Captain, move: Core, dice: [3, 6], note: "The captain tries to tip the balance, and needs 13."}
  - lull
  - {unit: Bows, attack: Enku, dice: [4, 5, 8], note: Shooting into a Core risks hitting a friend.}
  - {unit: Captain, move: Core, dice: [5, 4]}
  - {do: lull, note: "The third lull running, and the Core dissolves."}
