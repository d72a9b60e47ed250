# Adapted from Konsei Reiyotan, © 2026 Shellman, CC BY-NC-SA 4.0. The cast and the prose are ours.
title: Urban Yoma Battle
game: konsei
description: Things have moved into the empty house behind the market, and the alley is too tight to swing a sword.
gm_notes: Daggers and bare hands do best here. Let the party talk first, since two of the gangs can be sent home.
zones:
  - {name: market street, role: allied rear}
  - {name: alley, role: allied front, gimmicks: [tight interior, narrow path cap 3]}
  - {name: vacant house, role: enemy front}
  - {name: underground storage, role: core, gimmicks: [tight interior, darkness]}
  - {name: rooftops, role: outside, gimmicks: [high ground]}
links:
  - market street -- alley
  - alley <=> vacant house
  - alley ^ underground storage
party:
  - {name: Genzaburo, template: samurai}
  - {name: Kaze, template: ronin}
  - {name: Kagero, template: shinobi}
  - {name: Honen, template: pure land monk}
units:
  - {name: Bakeneko, template: bakeneko, side: enemies, zone: vacant house, pinned: yes}
  - {name: Nurikabe, template: nurikabe, side: enemies, zone: alley, pinned: yes}
  - {name: Tanuki, template: tanuki, side: enemies, zone: vacant house}
  - {name: Tsukumogami, template: tsukumogami, side: enemies, zone: underground storage}
objectives:
  - {side: allies, defeat: all}
events:
  - {name: Bribe the tanuki, talk: negotiation 13, remove_unit: Tanuki, hidden: no}
  - {name: Lay the old tools to rest, talk: negotiation 15, remove_unit: Tsukumogami, hidden: no}
forces:
  lord: great yoma
  elite: [tengu, bakeneko]
  veteran: oni guards
  minion: ko-oni
  mob: wisps
  strength:
    easy: {}
    normal: {minion: 1, mob: 6-8}
    hard: {elite: 1, minion: 1}
    lethal: {lord: 1, elite: 1, minion: 1}
