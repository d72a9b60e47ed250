# Adapted from Konsei Reiyotan, © 2026 Shellman, CC BY-NC-SA 4.0. The cast and the prose are ours.
title: Bridge Showdown
game: konsei
description: Both sides meet on the span, and whoever loses their footing goes into the river.
zones:
  - {name: South Road, role: allied rear}
  - {name: South Bank, role: allied front}
  - {name: North Bank, role: enemy front}
  - {name: Bridge, role: core, type: standard, gimmicks: [narrow path cap 3, {name: long drop, toward: River}]}
  - {name: River, gimmicks: [water]}
links:
  - South Road -- South Bank
  - South Bank -- Bridge
  - Bridge -- North Bank
  - Bridge ^ River
  - River -- South Bank
  - River -- North Bank
party:
  - {name: Genzaburo, template: samurai}
  - {name: Kaze, template: ronin}
  - {name: Enku, template: esoteric monk}
  - {name: Yumi, template: archer}
objectives:
  - {side: allies, hold: Bridge, rounds: 3}
  - {side: enemies, hold: Bridge, rounds: 3, hidden: no}
gimmicks:
  - name: long drop
    icon: current
    effects:
      - {when: lull, only: defenseless, save: finesse 13, push: downstream}
events:
  - {name: More oni, round: 2, every: 2, spawn: ko-oni, count: 3, zone: North Bank, description: More of them come down to the north bank.}
forces:
  lord: oni king
  elite: oni warrior
  veteran: oni guards
  minion: [ko-oni, gaki]
  mob: wisps
