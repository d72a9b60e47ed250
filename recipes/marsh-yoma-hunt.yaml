# Adapted from Konsei Reiyotan, © 2026 Shellman, CC BY-NC-SA 4.0. The cast and the prose are ours.
title: Marsh Yoma Hunt
game: konsei
description: Something old has spun its nest in the marsh. The air itself is against you.
gm_notes: Physique decides this one. More yoma come up the passage at every lull, so the party cannot afford to wait.
zones:
  - {name: road entrance, role: allied rear}
  - {name: poison-mist wetland, role: allied front, gimmicks: [poison mist, water]}
  - {name: spiderweb forest, role: enemy front, gimmicks: [forest, spiderweb]}
  - {name: marsh Core, role: core, type: boss lair, gimmicks: [poison mist]}
  - {name: Outside, role: outside, type: yoma passage}
links:
  - road entrance -- poison-mist wetland
  - poison-mist wetland <=> spiderweb forest
  - poison-mist wetland ^ marsh Core
party:
  - {name: Genzaburo, template: samurai}
  - {name: Kuma, template: wildlander}
  - {name: Enku, template: esoteric monk}
  - {name: Yumi, template: archer}
units:
  - {name: Tsuchigumo, template: tsuchigumo, wounds: 7, defense: 14, side: enemies, zone: marsh Core}
objectives:
  - {side: allies, defeat: Tsuchigumo}
forces:
  elite: jorogumo
  veteran: kappa
  minion: spiderlings
  mob: wisps
  strength:
    easy: {mob: 4-6}
    normal: {minion: 1, mob: 6-8}
    hard: {elite: 1, minion: 1}
    lethal: {elite: 3, veteran: 1, minion: 2}
