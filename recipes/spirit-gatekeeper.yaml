# Adapted from Konsei Reiyotan, © 2026 Shellman, CC BY-NC-SA 4.0. The cast and the prose are ours.
title: The Spirit Gatekeeper
game: konsei
description: The gate is barred from the other side. Somebody must cross over and deal with its keeper.
gm_notes: A shinobi can cross, and so can anybody who passes Exorcism 13 or Barrier 13.
zones:
  - {name: Shrine Path, role: allied rear}
  - {name: Torii, role: allied front}
  - {name: Sealed Gate, role: enemy front}
  - {name: The Other Side, role: outside, type: spirit realm interface}
links:
  - Shrine Path -- Torii
  - Torii <=> Sealed Gate
party:
  - {name: Genzaburo, template: samurai}
  - {name: Kagero, template: shinobi}
  - {name: Enku, template: esoteric monk}
  - {name: Ozuno, template: shugenja}
units:
  - {name: Gatekeeper, template: oni warrior, side: enemies, zone: The Other Side, tactics: guard}
objectives:
  - {side: allies, defeat: Gatekeeper}
forces:
  lord: gashadokuro
  elite: [onryo, oni warrior]
  veteran: skeletons
  minion: [gaki, ko-oni]
  mob: wisps
  uncommanded: 2
