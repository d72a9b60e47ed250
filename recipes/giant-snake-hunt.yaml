# Adapted from Konsei Reiyotan, © 2026 Shellman, CC BY-NC-SA 4.0. The cast and the prose are ours.
title: Giant Snake Hunt
game: konsei
description: You have been swallowed. The way out is through its heart.
gm_notes: The nimble can slip out of the mouth and back in somewhere else.
zones:
  - {name: Gullet, role: allied rear, gimmicks: [tight interior]}
  - {name: Stomach, role: allied front, gimmicks: [shallow stream]}
  - {name: Coils, role: enemy front}
  - {name: Heart Chamber, role: core, type: boss lair}
  - {name: Open Air, role: outside, type: inside a giant yoma}
links:
  - Gullet -- Stomach
  - Stomach <=> Coils
  - Coils -- Heart Chamber
party:
  - {name: Kaze, template: ronin}
  - {name: Kagero, template: shinobi}
  - {name: Kuma, template: wildlander}
  - {name: Ozuno, template: shugenja}
units:
  - {name: Heart, rank: lord, tags: [yoma], wounds: 8, defense: 13, attack: 2, weapon: unarmed, tactics: guard, side: enemies, zone: Heart Chamber}
objectives:
  - {side: allies, defeat: Heart}
forces:
  lord: great yoma
  elite: jikininki
  veteran: kappa
  minion: gaki
  mob: wisps
  line: [Coils, Heart Chamber]  # melee does not reach into the Core, so some guard it from within
