# Adapted from Konsei Reiyotan, © 2026 Shellman, CC BY-NC-SA 4.0. The cast and the prose are ours.
title: Deepest Abandoned Mine
game: konsei
description: The seam that the miners broke into is still down there, in the dark, under a roof that groans.
gm_notes: A roar or an area attack brings the roof down. It comes down by itself at the third lull.
zones:
  - {name: Adit, role: allied rear}
  - {name: Upper Gallery, ground: mine, role: allied front}
  - {name: Lower Gallery, ground: mine, role: enemy front}
  - name: Old Seam
    role: core
    type: [objective, conditional]
    gimmicks: [darkness, rockfall round 3, tight interior]
links:
  - Adit -- Upper Gallery
  - Upper Gallery <=> Lower Gallery
  - Upper Gallery ^ Old Seam
  - Lower Gallery ^ Old Seam
party:
  - {name: Genzaburo, template: samurai}
  - {name: Kaze, template: ronin}
  - {name: Kuma, template: wildlander}
  - {name: Ozuno, template: shugenja}
events:
  - {name: From below, round: 2, every: 2, spawn: gaki, count: 3, zone: Lower Gallery, description: Something is climbing the old shaft.}
forces:
  lord: oni king
  elite: oni warrior
  veteran: oni guards
  minion: [ko-oni, gaki]
  mob: wisps
  uncommanded: 2
