# Adapted from Konsei Reiyotan, © 2026 Shellman, CC BY-NC-SA 4.0. The cast and the prose are ours.
title: Spirit Gate Sealing
game: konsei
description: The gate hangs on two posts, and it will only close if both are held at once.
zones:
  - {name: Approach, role: allied rear}
  - {name: Steps, ground: torii, role: allied front}
  - {name: Threshold, ground: torii, role: enemy front}
  - {name: East Post, role: core, type: [boss lair, multiple, conditional], gimmicks: [spiritual taint, spiritual vein]}
  - {name: West Post, role: core, type: [boss lair, multiple, conditional], gimmicks: [spiritual taint, spiritual vein]}
links:
  - Approach -- Steps
  - Steps <=> Threshold
  - Threshold -- East Post
  - Threshold -- West Post
party:
  - {name: Genzaburo, template: samurai}
  - {name: Kaze, template: ronin}
  - {name: Enku, template: esoteric monk}
  - {name: Ozuno, template: shugenja}
units:
  - {name: Warden of the Gate, template: onryo, tags: [yoma, boss], side: enemies, zone: East Post, pinned: yes}
objectives:
  - {side: allies, hold: [East Post, West Post], rounds: 2}
events:
  - {name: Through the gate, round: 2, every: 2, spawn: gaki, count: 3, zone: Threshold, description: "The gate breathes out, and more of the dead come with it."}
forces:
  lord: gashadokuro
  elite: [onryo, oni warrior]
  veteran: skeletons
  minion: [gaki, ko-oni]
  mob: wisps
  line: [Threshold, West Post]
  back: [West Post]
