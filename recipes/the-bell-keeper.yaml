title: The Bell Keeper
game: konsei
description: For forty nights the bell of Ungan Temple has rung by itself, and each dawn one more bed in the village is empty.
gm_notes: >-
  The abbot fights as a sorcerer from behind his monks. At half his Wounds, what lives in the bell takes him, sets the hall
  alight and starts the clock. A party that has spent everything on the stair, or scattered, will be too late.
zones:
  - {name: Cedar Approach, role: allied rear, ground: forest}
  - {name: Thousand Steps, role: allied front, gimmicks: [narrow path cap 5]}
  - {name: Graveyard, role: allied flank, gimmicks: [spiritual vein]}
  - {name: Temple Court, role: enemy front}
  - {name: Bell Hall, role: enemy rear, gimmicks: [tight interior], description: "The bell is taller than a man, and warm."}
links:
  - Cedar Approach -- Thousand Steps
  - Cedar Approach -- Graveyard
  - Thousand Steps <=> Temple Court
  - Graveyard ^ Temple Court
  - Temple Court <=> Bell Hall
party:
  - {name: Genzaburo, template: samurai}
  - {name: Kaze, template: ronin}
  - {name: Yumi, template: archer}
  - {name: Kukai, template: esoteric monk}
units:
  - name: Abbot Ryukai
    rank: lord
    class: esoteric monk
    side: enemies
    zone: Bell Hall
    wounds: 8
    defense: 13
    wisdom: 1
    finesse: 2
    weapon: sorcery
    attack: 3
    tactics: guard
    techniques: [{name: Toll the Bell, energy: 3, reach: shot, area: yes, save: courage 11, condition: fear, uses: 1}]
  - {name: Temple Monks, template: retainers, weapon: rokushakubo, side: enemies, zone: Temple Court,
     commander: Abbot Ryukai, pinned: yes}
clocks:
  - {name: The roof, size: 3, hidden: yes, description: "When it falls, the sleepers under the hall are lost."}
gimmicks:
  - name: burning rafters
    icon: fire
    effects: [{when: lull, tick: The roof}]
objectives:
  - {side: allies, defeat: Abbot Ryukai}
  - {side: enemies, full: The roof, hidden: no}
events:
  - name: The bell takes him
    when: {wounded: Abbot Ryukai, to: half}
    description: >-
      He strikes the bell with his bare hand, and it comes down over him. The bronze glows red, and splits. What uncoils
      from it wears the rags of his robe. Under the floor, somebody begins to scream.
    do:
      - becomes:
          name: The Bell Serpent
          template: great yoma
          wounds: 8
          defense: 12
          tactics: bold
          techniques: [sweep, {name: Molten Breath, energy: 4, reach: shot, wounds: 1d2, uses: 1}]
      - {add_gimmick: burning rafters, zone: Bell Hall, reveal: The roof}
  - name: The abbot comes back
    when: {wounded: The Bell Serpent, to: 1}
    withdraw: The Bell Serpent
    description: The coils slacken, and pour away down the mountain. They leave an old man on the floor, who asks what day it is.
forces:
  elite: onryo
  veteran: retainers
  minion: [shikigami, archers]
  mob: wisps
  line: [Temple Court]
  back: [Temple Court]
  strength:
    easy: {}
    normal: {minion: 1}
    hard: {elite: 1, minion: 1}
    lethal: {elite: 2, veteran: 1, minion: 1}
