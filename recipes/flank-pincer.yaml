# Adapted from Konsei Reiyotan, © 2026 Shellman, CC BY-NC-SA 4.0. The cast and the prose are ours.
title: The Flank Pincer
game: konsei
description: The samurai keeps the oni's eyes on him while the shinobi works her way round.
layout: standard
party:
  - {name: Genzaburo, rank: lord, class: samurai, courage: 2, finesse: 1, physique: 1, weapon: katana, attack: 3, armour: heavy, zone: Allied Front}
  - {name: Kagero, rank: lord, class: shinobi, courage: 1, finesse: 2, weapon: ninjato, attack: 2, armour: light, zone: Allied Flank}
units:
  - {name: Oni, rank: elite, courage: 3, wounds: 4, defense: 14, energy: 10, weapon: club, tags: [yoma], side: enemies, zone: Enemy Front}
objectives:
  - {side: allies, defeat: Oni}
forces: {fixed: yes}
script:
  - {unit: Kagero, move: Core, note: A shinobi enters the Core freely. Standing there is no pincer yet.}
  - {unit: Kagero, attack: Oni, dice: [4, 6], note: "Out of the Flank it is a Surprise Attack, and a short blade is cheap in the Core."}
  - {unit: Genzaburo, attack: Oni, dice: [3, 6], note: "A miss, but the oni has now been attacked from two sides."}
  - {unit: Genzaburo, attack: Oni, dice: [5, 7], note: A 12 would have missed a moment ago.}
  - {unit: Oni, attack: Genzaburo, dice: [7, 5]}
  - {unit: Kagero, attack: Oni, dice: [7, 7]}
