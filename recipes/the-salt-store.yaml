title: The Salt Store
game: konsei
description: The salt merchant's daughter and her old guard are locked in the store. The boat that is to take them leaves with the tide.
gm_notes: >-
  Only Overseer Gonzo knows who paid, so an arrow in him is a disaster. Heizo fights once he is cut loose. Omitsu is safest
  tied up until the way back is clear, but the crew keep coming and the tide will not wait. A search of the Jetty finds a hatch.
zones:
  - {name: Reed Bank, position: [0, 0], role: allied rear, gimmicks: [forest], ground: marsh}
  - {name: Salt Pans, position: [1, 0], role: allied front, gimmicks: [shallow stream]}
  - {name: Boiling Yard, position: [2, 0], role: enemy front}
  - {name: Watchtower, position: [1.4, 1], role: enemy flank, gimmicks: [high ground]}
  - {name: Salt Store, position: [3.1, 0], role: enemy rear, gimmicks: [tight interior], ground: warehouse}
  - {name: Jetty, position: [2.7, 1]}
links:
  - Reed Bank -- Salt Pans
  - Salt Pans <=> Boiling Yard
  - Boiling Yard ^ Watchtower
  - {zones: [Boiling Yard, Salt Store], gimmicks: [{name: gate, defense: 12, durability: 3, description: A barred door.}]}
  - Boiling Yard -- Jetty
  - {zones: [Jetty, Salt Store], kind: passage, hidden: yes, description: A loading hatch under the boards.}
party:
  - {name: Genzaburo, template: samurai}
  - {name: Kaze, template: ronin}
  - {name: Yumi, template: archer}
  - {name: Kagero, template: shinobi}
units:
  - {name: Omitsu, template: villager, wounds: 3, captive: yes, side: allies, zone: Salt Store}
  - {name: Heizo, rank: elite, courage: 1, wounds: 3, defense: 13, energy: 8, weapon: unarmed, captive: yes,
     side: allies, zone: Salt Store}
  - {name: Overseer Gonzo, template: warlord, wounds: 6, armour: light, tactics: guard, side: enemies, zone: Salt Store}
  - {name: Salt Boilers, template: bandits, count: 1d3+3, side: enemies, zone: Boiling Yard, pinned: yes}
clocks:
  - {name: The tide, size: 6, description: "When it is full, the boat sails."}
objectives:
  - {side: allies, all: [{escort: Omitsu, zone: Reed Bank}, {capture: Overseer Gonzo}]}
  - {side: allies, protect: Omitsu}
  - {side: enemies, full: The tide, hidden: no}
events:
  - {every: 1, round: 2, tick: The tide, hidden: no}
  - name: The boat's crew
    round: 3
    every: 1
    add_unit: {name: Boatmen, template: bandits, count: 1d3+1, zone: Jetty}
    description: A skiff bumps against the piles, and more of the crew climb out.
  - name: The last card
    when: {free: Omitsu}
    add_unit: {name: The Buyer's Man, template: assassin, zone: Salt Pans}
    description: Somebody who has been lying very still in the salt stands up, between you and the reeds.
forces:
  elite: bandit chief
  veteran: retainers
  minion: [archers, teppo]
  mob: rabble
  line: [Boiling Yard]
  back: [Watchtower]
  strength:
    easy: {}
    normal: {minion: 1}
    hard: {elite: 1, minion: 1}
    lethal: {elite: 1, veteran: 1, minion: 2}
