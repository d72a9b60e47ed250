# Adapted from Konsei Reiyotan, © 2026 Shellman, CC BY-NC-SA 4.0. The cast and the prose are ours.
title: Giant Yoma Heart
game: konsei
description: A yoma the size of a hill is walking toward the town. Climb it, and find its heart.
gm_notes: It advances every second round, unless the party controls its body.
zones:
  - {name: Town, role: allied rear}
  - {name: Paddies, role: allied front}
  - {name: Foothills, role: enemy front}
  - {name: Giant's Body, role: core, type: [boss lair, moving], gimmicks: [poison mist, spiritual vein]}
links:
  - Town -- Paddies
  - Paddies <=> Foothills
  - Foothills -- Giant's Body
party:
  - {name: Genzaburo, template: samurai}
  - {name: Kaze, template: ronin}
  - {name: Enku, template: esoteric monk}
  - {name: Ozuno, template: shugenja}
units:
  - {name: Heart, template: great yoma, wounds: 6, defense: 14, side: enemies, zone: Giant's Body}
objectives:
  - {side: allies, defeat: Heart}
  - {side: enemies, arrive: Giant's Body, zone: Town, hidden: no}
forces:
  elite: jorogumo
  veteran: kappa
  minion: spiderlings
  mob: wisps
  strength:
    easy: {mob: 4-6}
    normal: {minion: 1, mob: 4-6}
    hard: {elite: 1, minion: 2}
    lethal: {elite: 2, veteran: 1, minion: 2}
