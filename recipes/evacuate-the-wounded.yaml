# Adapted from Konsei Reiyotan, © 2026 Shellman, CC BY-NC-SA 4.0. The cast and the prose are ours.
title: Evacuate the Wounded
game: konsei
description: Kaze is in no state to fight, and the salve is all gone. There is an old drain where she could lie up, if nothing else knows of it.
gm_notes: Anybody trained in Infiltration can use the refuge. The spider knows the way in, too.
zones:
  - {name: Farmhouse, role: allied rear}
  - {name: Yard, role: allied front}
  - {name: Orchard, role: enemy front}
  - {name: Old Drain, role: outside, type: refuge}
links:
  - Farmhouse -- Yard
  - Yard <=> Orchard
party:
  - {name: Genzaburo, template: samurai}
  - {name: Kaze, template: ronin, wounds_left: 1, skills: {infiltration: trained}, tactics: wary, items: []}
  - {name: Yumi, template: archer, items: []}
  - {name: Kagero, template: shinobi, items: []}
units:
  - {name: Spider, template: jorogumo, tags: [yoma, poisonous, shadow walker], side: enemies, zone: Orchard, pinned: yes}
objectives:
  - {side: allies, survive: 5}
events:
  - {name: The brood, round: 2, every: 1, spawn: spiderlings, count: 3, zone: Orchard, description: More of them drop out of the trees.}
forces:
  lord: tsuchigumo
  elite: jorogumo
  veteran: kappa
  minion: spiderlings
  mob: wisps
  uncommanded: 2
