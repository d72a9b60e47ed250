# Adapted from Konsei Reiyotan, © 2026 Shellman, CC BY-NC-SA 4.0. The cast and the prose are ours.
title: Shinobi Assassination
game: konsei
description: While the others make a noise at the front, one shadow goes round by the roofs.
zones:
  - {name: Ditch, role: allied rear}
  - {name: Palisade, role: allied front}
  - {name: Guard Post, role: enemy front}
  - {name: Pavilion, role: enemy rear}
  - {name: Roofs, role: outside, type: standard}
links:
  - Ditch -- Palisade
  - Palisade <=> Guard Post
  - {zones: [Guard Post, Pavilion], gimmicks: [{name: gate, defense: 15, durability: 5}]}
party:
  - {name: Genzaburo, template: samurai}
  - {name: Kaze, template: ronin}
  - {name: Yumi, template: archer}
  - {name: Kagero, template: shinobi}
units:
  - {name: Magistrate, template: captain, side: enemies, zone: Pavilion, tactics: guard}
objectives:
  - {side: allies, defeat: Magistrate}
forces:
  lord: warlord
  elite: captain
  veteran: retainers
  minion: [spears, archers, teppo]
  mob: rabble
  uncommanded: 2
