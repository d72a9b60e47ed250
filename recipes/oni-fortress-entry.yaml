# Adapted from Konsei Reiyotan, © 2026 Shellman, CC BY-NC-SA 4.0. The cast and the prose are ours.
title: Oni Fortress Entry
game: konsei
description: The oni king will not leave his throne, and while he sits there his wounds close.
gm_notes: Breaking both seal stones cuts the throne's power and clears the air. So does dragging him out.
zones:
  - {name: Broken Gate, role: allied rear}
  - {name: Outer Hall, role: allied front}
  - {name: Pillar Hall, role: enemy front}
  - {name: Throne, ground: oni throne, role: core, type: {name: boss lair, recovery: 2}, gimmicks: [spiritual taint, tight interior]}
links:
  - Broken Gate -- Outer Hall
  - Outer Hall <=> Pillar Hall
  - Pillar Hall -- Throne
party:
  - {name: Genzaburo, template: samurai}
  - {name: Kaze, template: ronin}
  - {name: Kuma, template: wildlander}
  - {name: Enku, template: esoteric monk}
units:
  - {name: Oni King, template: oni king, wounds: 6, side: enemies, zone: Throne, tactics: guard}
  - {name: Seal Stone, template: altar, wounds: 2, count: 2, side: enemies, zone: Pillar Hall}
objectives:
  - {side: allies, defeat: Oni King}
events:
  - name: The seals break
    when: {destroy: Seal Stone}
    remove_gimmick: [boss lair, spiritual taint]
    zone: Throne
    hidden: no
forces:
  lord: oni king
  elite: oni warrior
  veteran: oni guards
  minion: [ko-oni, gaki]
  mob: wisps
  uncommanded: 2
  strength:
    easy: {mob: 4-6}
    normal: {minion: 2, mob: 4-6}
    hard: {elite: 2, minion: 1}
    lethal: {elite: 3, veteran: 1, minion: 2}
