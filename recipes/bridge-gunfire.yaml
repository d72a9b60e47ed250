# Adapted from Konsei Reiyotan, © 2026 Shellman, CC BY-NC-SA 4.0. The cast and the prose are ours.
title: Shooting Down a Blockade
game: konsei
description: An oni holds the bridge. There is no need to charge it while the guns can reach.
zones:
  - {name: Levee, role: allied rear}
  - {name: Bridge, role: front, gimmicks: [narrow path cap 3]}
  - {name: Far Bank, role: enemy rear}
links:
  - Levee -- Bridge
  - Bridge -- Far Bank
party:
  - {name: Masa, rank: lord, class: samurai, courage: 2, finesse: 1, wisdom: 2, weapon: katana, attack: 3, armour: light}
  - {name: Teppo, rank: minion, count: 5, weapon: teppo, attack: 1, commander: Masa}
units:
  - {name: Oni, rank: elite, courage: 3, wounds: 3, defense: 14, energy: 8, weapon: club, blocker: yes, tags: [yoma], side: enemies, zone: Bridge}
  - {name: Ko-oni, rank: minion, count: 5, defense: 11, tags: [yoma], side: enemies, zone: Bridge, commander: Oni}
objectives:
  - {side: allies, reach: Bridge}
forces: {fixed: yes}
script:
  - {unit: Teppo, attack: Oni, dice: [8, 7], note: "Guns ignore armour, and a good volley takes two Wounds."}
  - {unit: Teppo, do: reload}
  - {unit: Teppo, attack: Oni, dice: [7, 5, 8, 5], note: "With the oni down, the enemies have Domination 2, under the cap."}
  - {unit: Masa, move: Bridge, dice: [4, 6], note: "An ordinary Breakthrough now: 11, not 15."}
