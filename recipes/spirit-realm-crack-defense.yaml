# Adapted from Konsei Reiyotan, © 2026 Shellman, CC BY-NC-SA 4.0. The cast and the prose are ours.
title: Spirit Realm Crack Defense
game: konsei
description: The ground has split at the edge of the village, and it is getting wider.
gm_notes: >-
  Fragments crawl out at every lull, so only sealing the crack wins. The Seed of Izanami hinders any rite beside it, and
  may have to die first. The village's Barrier fades after three rounds, unless somebody raises it again.
zones:
  - {name: village square, role: allied rear, gimmicks: [supply depot]}
  - {name: village edge, role: allied front, gimmicks: [barrier]}
  - {name: crack zone, role: enemy front, gimmicks: [spiritual taint, spiritual vein]}
  - {name: crack itself, role: core, type: conditional, gimmicks: [spiritual taint, spiritual vein]}
  - {name: Outside, role: outside, type: spirit realm interface}
links:
  - village square -- village edge
  - village edge <=> crack zone
  - village edge ^ crack itself
party:
  - {name: Genzaburo, template: samurai}
  - {name: Kaze, template: ronin}
  - {name: Enku, template: esoteric monk}
  - {name: Seimei, template: onmyoji}
units:
  - {name: Seed of Izanami, template: seed of izanami, side: enemies, zone: Outside, pinned: yes}
  - {name: Resident Yoma, template: lesser yoma, count: 3, size: 3, side: enemies, zone: Outside, tactics: guard, pinned: yes}
objectives:
  - {name: Seal the crack, side: allies, rite: exorcism 15, zone: crack itself, rounds: 3}
events:
  - {name: Fragments, round: 2, every: 1, spawn: konryu fragments, count: 2, zone: crack itself}
  - name: The crack bursts
    round: 7
    add_unit: {name: Thing from Yomi, template: great yoma, zone: crack itself}
    description: Six rounds have gone by. The crack tears open, and something vast climbs out.
forces:
  lord: gashadokuro
  elite: [onryo, oni warrior]
  veteran: skeletons
  minion: [gaki, ko-oni]
  mob: wisps
  strength:
    easy: {minion: 1, mob: 4-6}
    normal: {elite: 1, minion: 1, mob: 6-8}
    hard: {elite: 2, veteran: 1, minion: 1}
    lethal: {lord: 1, elite: 2, veteran: 1, minion: 2}
