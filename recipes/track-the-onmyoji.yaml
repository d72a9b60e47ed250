# Adapted from Konsei Reiyotan, © 2026 Shellman, CC BY-NC-SA 4.0. The cast and the prose are ours.
title: Track the Enemy Onmyoji
game: konsei
description: Paper soldiers keep their ranks far too well. Somebody unseen is giving the orders.
zones:
  - {name: Temple Gate, role: allied rear}
  - {name: Courtyard, role: allied front}
  - {name: Main Hall, role: enemy front}
  - {name: Hidden Room, role: outside, type: enemy headquarters}
links:
  - Temple Gate -- Courtyard
  - Courtyard <=> Main Hall
party:
  - {name: Genzaburo, template: samurai}
  - {name: Kaze, template: ronin}
  - {name: Yumi, template: archer}
  - {name: Kagero, template: shinobi}
units:
  - {name: Doman, template: sorcerer, energy: 12, tags: [commander], side: enemies, zone: Hidden Room}
objectives:
  - {side: allies, defeat: Doman, name: Find whoever gives the orders}
forces:
  lord: oni king
  elite: oni warrior
  veteran: oni guards
  minion: shikigami
  mob: wisps
  strength:
    easy: {minion: 2, mob: 4-6}
    normal: {elite: 1, minion: 2, mob: 6-8}
    hard: {elite: 2, veteran: 1, minion: 2}
    lethal: {lord: 1, elite: 3, veteran: 2, minion: 4}
