# Adapted from Konsei Reiyotan, © 2026 Shellman, CC BY-NC-SA 4.0. The cast and the prose are ours.
title: Mountain Combat
game: konsei
description: The only way up is a ledge one cart wide, and the bandits have the heights.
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
objectives:
  - {side: allies, hold: enemy position, rounds: 2}
chance:
  - {gimmick: rockfall trap, count: 1-2, zones: [mountain path, enemy position, valley]}
forces:
  lord: warlord
  elite: bandit chief
  veteran: retainers
  minion: [bandits, archers]
  mob: rabble
