# Adapted from Konsei Reiyotan, © 2026 Shellman, CC BY-NC-SA 4.0. The cast and the prose are ours.
title: The Standard Field
game: konsei
description: Two lines face each other across open ground, with a Flank on each side and a melee waiting between them.
layout: standard
party:
  - {name: Genzaburo, template: samurai}
  - {name: Kaze, template: ronin}
  - {name: Yumi, template: archer}
  - {name: Kagero, template: shinobi}
objectives:
  - {side: allies, defeat: all}
forces:
  lord: oni king
  elite: oni warrior
  veteran: oni guards
  minion: [ko-oni, gaki]
  mob: wisps
  uncommanded: 3
  line: [Enemy Rear, Enemy Front, Enemy Flank]
