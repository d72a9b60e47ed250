# Adapted from Konsei Reiyotan, © 2026 Shellman, CC BY-NC-SA 4.0. The cast and the prose are ours.
title: Mountain Combat
game: konsei
description: The only way up is a ledge one cart wide, and the bandits have the heights.
gm_notes: The ambushers strike up out of the valley, where no blade can answer them. Somebody must go down, or shoot.
zones:
  - {name: Rear, role: allied rear, gimmicks: [forest]}
  - {name: mountain path, role: allied front, gimmicks: [narrow path cap 4]}
  - {name: enemy position, role: enemy front, gimmicks: [high ground]}
  - {name: valley, role: core, type: standard}
  - {name: Outside, role: outside, type: standard}
links:
  - Rear -- mountain path
  - mountain path <=> enemy position
  - mountain path ^ valley
party:
  - {name: Genzaburo, template: samurai}
  - {name: Kaze, template: ronin}
  - {name: Yumi, template: archer}
  - {name: Kagero, template: shinobi}
units:
  - {name: Ambushers, template: bandits, side: enemies, zone: valley, tactics: guard, pinned: yes}
objectives:
  - {side: allies, hold: enemy position, rounds: 2}
events:
  - {name: Up the gully, round: 3, every: 2, spawn: bandits, count: 3, zone: valley, description: More of them are scrambling up the valley.}
chance:
  - {gimmick: rockfall trap, count: 1-2, zones: [mountain path, enemy position, valley]}
forces:
  lord: warlord
  elite: bandit chief
  veteran: retainers
  minion: [bandits, archers]
  mob: rabble
  line: [mountain path]
  back: [enemy position]
  strength:
    easy: {minion: 1, mob: 4-6}
    normal: {elite: 1, minion: 2, mob: 6-8}
    hard: {elite: 2, minion: 2}
    lethal: {lord: 1, elite: 1, veteran: 1, minion: 2}
