format: 1
game: konsei
title: The Frozen Shrine
description: Snow hides the steps.
gm_notes: She only wants to be left alone.
layout: standard
include: homebrew.yaml
party: party.csv
zones:
  - {role: enemy rear, name: Shrine, gimmicks: [high ground], position: [3, 0]}
  - {name: Enemy Front, gimmicks: [{name: black ice, slip: 13}, narrow path, cap 4]}
  - {name: Core, type: boss lair}
  - {name: Cave, hidden: true}
links:
  - {zones: [Allied Flank, Cave], kind: passage, hidden: true}
  - Cave -- Shrine
units:
  - {name: Aki, zone: Allied Front}
  - {name: Spears, rank: minion, count: 4, weapon: yari, side: allies, zone: Allied Front, commander: Aki}
  - {name: Yuki, template: snow woman, count: 2, side: enemies, zone: Shrine}
objectives:
  - {side: allies, defeat: Yuki}
  - {side: enemies, survive: 6}
events:
  - {round: 2, add_unit: {name: Imps, template: frost imp, zone: Enemy Front}}
house_rules: {round_limit: 12}
script:
  - {unit: Aki, move: Enemy Front, dice: [9, 8], note: Aki tries the ice.}
  - lull
