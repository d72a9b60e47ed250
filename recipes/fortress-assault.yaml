# Adapted from Konsei Reiyotan, © 2026 Shellman, CC BY-NC-SA 4.0. The cast and the prose are ours.
title: Fortress Assault
game: konsei
description: Through the gate, over the wall, and into the keep, where the lord of the castle waits.
gm_notes: >-
  The defenders start out holding the gate. Somebody must get over the barricade, to let the army in from the courtyard.
  The strategist gives his orders from the tunnels, where only a shinobi can find him.
zones:
  - {name: Outside castle, role: allied rear}
  - {name: castle gate, role: allied front, gimmicks: [narrow path cap 3]}
  - {name: inner courtyard, role: enemy front, gimmicks: [barricade]}
  - {name: on castle wall, gimmicks: [high ground]}
  - {name: main keep, role: core, type: boss lair}
  - {name: Outside, role: outside, type: enemy headquarters, description: Tunnels under the castle.}
links:
  - Outside castle -- castle gate
  - castle gate <=> inner courtyard
  - castle gate ^ on castle wall
  - on castle wall ^ main keep
party:
  - {name: Genzaburo, template: samurai}
  - {name: Kaze, template: ronin}
  - {name: Yumi, template: archer}
  - {name: Kagero, template: shinobi}
units:
  - {name: Lord of the Castle, template: warlord, wounds: 6, side: enemies, zone: main keep}
  - {name: Strategist, template: sorcerer, tags: [commander], side: enemies, zone: Outside, pinned: yes}
  - {name: Gate Guards, template: spears, side: enemies, zone: castle gate, commander: Strategist, pinned: yes}
objectives:
  - {side: allies, all: [{reach: inner courtyard}, {defeat: Lord of the Castle}]}
events:
  - {name: Fire arrows, round: 3, add_gimmick: fire, zone: inner courtyard, rounds: 2, description: The courtyard roofs catch.}
forces:
  lord: warlord
  elite: captain
  veteran: retainers
  minion: [spears, archers, teppo]
  mob: rabble
  line: [inner courtyard]
  back: [on castle wall]
  strength:
    easy: {mob: 4-6}
    normal: {minion: 1, mob: 6-8}
    hard: {elite: 1, veteran: 1, minion: 1}
    lethal: {elite: 2, veteran: 1, minion: 3}
