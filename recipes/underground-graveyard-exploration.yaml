# Adapted from Konsei Reiyotan, © 2026 Shellman, CC BY-NC-SA 4.0. The cast and the prose are ours.
title: Underground Graveyard Exploration
game: konsei
description: The stairs go down among the coffins, and somebody there has not forgiven the living.
gm_notes: >-
  The party needs an exorcist. The dorotabo gets up three times. A jikininki grows strong beside a fallen character,
  so carry the fallen off. A gashadokuro knits itself together until Exorcism stops it.
zones:
  - {name: graveyard entrance, role: allied rear}
  - {name: underground passage, role: allied front, gimmicks: [tight interior, pit]}
  - {name: tomb chamber, role: enemy front, gimmicks: [spiritual taint]}
  - {name: coffin room, role: core, gimmicks: [spiritual taint, darkness]}
  - {name: underground waterway, role: outside, gimmicks: [water]}
links:
  - graveyard entrance -- underground passage
  - underground passage <=> tomb chamber
  - underground passage ^ coffin room
party:
  - {name: Genzaburo, template: samurai}
  - {name: Kaze, template: ronin}
  - {name: Kagero, template: shinobi}
  - {name: Enku, template: esoteric monk}
units:
  - {name: Onryo, template: onryo, side: enemies, zone: coffin room, pinned: yes}
  - {name: Dorotabo, template: dorotabo, side: enemies, zone: tomb chamber, pinned: yes}
objectives:
  - {side: allies, defeat: all}
events:
  - name: Answer the onryo's grudge
    talk: negotiation 15
    winner: allies
    description: She listens, and at last lies down. The rest of the dead follow her.
forces:
  lord: gashadokuro
  elite: jikininki
  veteran: skeletons
  minion: gaki
  mob: wisps
  strength:
    easy: {mob: 4-6}
    normal: {elite: 1, mob: 6-8}
    hard: {elite: 1, veteran: 1, minion: 1}
    lethal: {lord: 1, elite: 1, veteran: 1, minion: 1}
