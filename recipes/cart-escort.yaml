# Adapted from Konsei Reiyotan, © 2026 Shellman, CC BY-NC-SA 4.0. The cast and the prose are ours.
title: Cart Escort
game: konsei
description: An axle has gone in the middle of the road. Keep the robbers off the cart until it is mended.
zones:
  - {name: Road Behind, role: allied rear}
  - {name: Near Verge, role: allied front}
  - {name: Far Verge, role: enemy front}
  - {name: Treeline, role: enemy rear}
  - {name: Stalled Cart, role: core, type: objective}
links:
  - Road Behind -- Near Verge
  - Near Verge <=> Far Verge
  - Far Verge -- Treeline
  - Near Verge -- Stalled Cart
  - Far Verge -- Stalled Cart
party:
  - {name: Genzaburo, template: samurai}
  - {name: Kaze, template: ronin}
  - {name: Kuma, template: wildlander}
  - {name: Yumi, template: archer}
units:
  - {name: Cart, template: cart, side: neutral, zone: Stalled Cart}
events:
  - {name: More robbers, round: 2, every: 2, spawn: bandits, count: 3, zone: Treeline, description: A whistle brings more of them out of the trees.}
forces:
  lord: warlord
  elite: bandit chief
  veteran: retainers
  minion: [bandits, archers]
  mob: rabble
  uncommanded: 2
