# Adapted from Konsei Reiyotan, © 2026 Shellman, CC BY-NC-SA 4.0. The cast and the prose are ours.
title: Spirit Realm Invasion Defense
game: konsei
description: The boundary has worn thin outside the village. One Barrier stands between the dead and the living.
gm_notes: The party needs an exorcist.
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
objectives:
  - {side: allies, survive: 6}
  - {side: enemies, hold: village, rounds: 2, hidden: no}
forces:
  lord: gashadokuro
  elite: [onryo, oni warrior]
  veteran: skeletons
  minion: [gaki, ko-oni]
  mob: wisps
  uncommanded: 3
