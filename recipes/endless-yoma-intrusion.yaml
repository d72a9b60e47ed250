# Adapted from Konsei Reiyotan, © 2026 Shellman, CC BY-NC-SA 4.0. The cast and the prose are ours.
title: Endless Yoma Intrusion
game: konsei
description: However many you cut down, more climb out of the well.
gm_notes: The passage opens into the well. A Barrier there stops it for as long as the Barrier stands.
zones:
  - {name: Storehouse, role: allied rear}
  - {name: Lane, role: allied front}
  - {name: Old Well, role: enemy front}
  - {name: Passage, role: outside, type: {name: yoma passage, arrivals: 2, toward: Old Well}}
links:
  - Storehouse -- Lane
  - Lane <=> Old Well
party:
  - {name: Genzaburo, template: samurai}
  - {name: Kaze, template: ronin}
  - {name: Enku, template: esoteric monk}
  - {name: Seimei, template: onmyoji}
objectives:
  - {side: allies, hold: Old Well, rounds: 2}
forces:
  lord: oni king
  elite: oni warrior
  veteran: oni guards
  minion: [ko-oni, gaki]
  mob: wisps
