# Adapted from Konsei Reiyotan, © 2026 Shellman, CC BY-NC-SA 4.0. The cast and the prose are ours.
title: Duel on the Bridge
game: konsei
description: One samurai, one bridge, and five ko-oni who would very much like to cross.
zones:
  - {name: West Bank, role: allied rear}
  - {name: Bridge, role: front, gimmicks: [narrow path cap 3]}
  - {name: East Bank, role: enemy rear, gimmicks: [forest]}
links:
  - West Bank -- Bridge
  - Bridge -- East Bank
party:
  - {name: Genzaburo, rank: lord, class: samurai, courage: 2, finesse: 1, physique: 1, weapon: katana, attack: 3, armour: heavy, talents: [immovable formation], zone: Bridge}
units:
  - {name: Ko-oni, rank: minion, count: 5, courage: 1, defense: 11, energy: 10, tags: [yoma], side: enemies, zone: East Bank}
objectives:
  - {side: allies, hold: Bridge, rounds: 3}
  - {side: enemies, reach: West Bank, hidden: no}
forces: {fixed: yes}
script:
  - {unit: Genzaburo, stance: immovable formation, note: Alone he has Domination 1.5. The stance takes him past the cap.}
  - {unit: Ko-oni, move: Bridge, dice: [4, 7], note: "A blockade takes 15, and they make it 28 times in 100."}
  - {unit: Ko-oni, move: Bridge, dice: [9, 3]}
  - {unit: Ko-oni, move: Bridge, dice: [6, 2]}
  - lull
  - {unit: Ko-oni, move: Bridge, dice: [5, 8]}
  - {unit: Ko-oni, move: Bridge, dice: [9, 7], note: "At last they get a foot on the planks. The blockade still stands, so they cannot run past him."}
  - {unit: Ko-oni, attack: Genzaburo, dice: [8, 5], note: "As the blocker he has Defense 15, and that saves him."}
  - {unit: Genzaburo, attack: Ko-oni, dice: [6, 6]}
  - {unit: Genzaburo, attack: Ko-oni, dice: [7, 5, 6, 4]}
  - lull
  - {unit: Genzaburo, attack: Ko-oni, dice: [3, 9]}
  - {unit: Ko-oni, attack: Genzaburo, dice: [2, 9]}
  - {do: lull, note: The third lull. Nobody has crossed.}
