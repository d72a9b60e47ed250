# Adapted from Konsei Reiyotan, © 2026 Shellman, CC BY-NC-SA 4.0. The cast and the prose are ours.
title: Spirit Realm Invasion Defense
game: konsei
description: The boundary has worn thin outside the village. One Barrier stands between the dead and the living.
gm_notes: >-
  The party needs an exorcist. It cannot just sit behind the Barrier, since the Herald is tearing the boundary open in the
  Core, which wakes once both sides are in it in force. Whoever goes out there is not guarding the village.
zones:
  - {name: village, role: allied rear}
  - {name: Front Zone, role: allied front, gimmicks: [lasting barrier]}
  - {name: enemy Front Zone, role: enemy front, gimmicks: [spiritual taint]}
  - {name: Core, role: core, type: conditional, gimmicks: [spiritual vein, spiritual taint]}
  - {name: Outside, role: outside, type: spirit realm interface}
links:
  - village -- Front Zone
  - Front Zone <=> enemy Front Zone
  - Front Zone ^ Core
  - enemy Front Zone ^ Core
party:
  - {name: Genzaburo, template: samurai}
  - {name: Kaze, template: ronin}
  - {name: Enku, template: esoteric monk}
  - {name: Seimei, template: onmyoji}
units:
  - {name: Resident Yoma, template: lesser yoma, count: 3, size: 3, side: enemies, zone: Outside, tactics: guard, pinned: yes}
  - {name: Herald of the Dead, template: onryo, side: enemies, zone: Core, tactics: guard, pinned: yes}
objectives:
  - {name: Tear the boundary open, side: enemies, hold: Core, rounds: 3, hidden: no}
  - {side: allies, survive: 6}
  - {side: enemies, hold: village, rounds: 2, hidden: no}
events:
  - {name: The dead press in, round: 2, every: 1, spawn: gaki, count: 3, zone: enemy Front Zone, description: More of the dead step through.}
forces:
  lord: gashadokuro
  elite: [onryo, oni warrior]
  veteran: skeletons
  minion: [gaki, ko-oni]
  mob: wisps
  uncommanded: 3
  strength:
    easy: {mob: 4-6}
    normal: {minion: 1, mob: 6-8}
    hard: {minion: 2, mob: 6-8}
    lethal: {veteran: 1, minion: 2}
