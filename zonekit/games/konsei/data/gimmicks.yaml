# The gimmick catalog, in the same vocabulary as a GM's homebrew (docs/konsei-homebrew.md).
# Figures adapted from Konsei Reiyotan, © 2026 Shellman, CC BY-NC-SA 4.0. `source: house` marks what is ours.

# Terrain

- name: narrow path
  icon: narrow path
  source: book
  settings: {cap: 4}
  effects: [{cap: $cap}]

- name: log bridge
  like: narrow path
  settings: {cap: 2}

- name: wide gate
  also: [wide castle gate]
  like: narrow path
  settings: {cap: 6}

- name: high ground
  icon: high ground
  source: book
  effects:
    - {cost: 1, of: enter, except: lightness licensed}
    - {modifier: 2, to: shot}
    - {modifier: -1, to: melee, where: into}

- name: collapsing tower
  like: high ground
  icon: tower
  effects:
    - {when: lull, chance: 20, damage: 2, delete_zone: here}

- name: tight interior
  icon: interior
  source: book
  effects:
    - {name: cramped, cost: 1, of: melee, only: long weapon}
    - {name: close quarters, cost: -1, of: melee, only: short weapon}
    - {modifier: 2, to: infiltration}
    - {ban: enter, only: mounted}
    - {ban: long shot, where: into}

- name: maze
  like: tight interior
  icon: maze
  effects:
    - {when: leave, save: finesse 11, stop: yes}

- name: water
  also: [waterside, water/waterside]
  icon: water
  tags: [water]
  source: book
  effects:
    - {name: wading, cost: 1, of: enter}
    - {ban: [enter, move], only: mounted}
    - {ban: fire, where: either}
    - {suppress: fire}
    - {when: placed, remove_gimmick: fire}

- name: shallow stream
  icon: stream
  tags: [water]
  source: book
  effects:
    - {name: wading, cost: 1, of: enter}

- name: deep marsh
  like: water
  icon: marsh
  effects:
    - {name: wading, cost: 2, of: enter}
    - {when: round, save: physique 11, damage: 1, except: aquatic}

- name: rapid current
  like: water
  icon: current
  effects:
    - {when: enter, save: finesse 13, push: downstream, except: aquatic}

- name: underwater
  icon: underwater
  tags: [water]
  source: book
  effects:
    - {name: wading, cost: 1, of: enter}
    - {modifier: 2, to: [melee, defence], only: unarmed}
    - {ban: shot, only: gun}
    - {ban: fire, where: either}
    - {suppress: fire}

- name: forest
  also: [brush, forest/brush]
  icon: forest
  source: book
  effects:
    - {name: undergrowth, modifier: 2, to: infiltration}
    - {name: foliage, modifier: -2, to: shot, where: either}
    - {ban: free search}

- name: dense forest
  like: forest
  icon: dense forest
  effects:
    - {name: undergrowth, modifier: 3, to: infiltration}
    - {name: foliage, ban: shot, where: either}
    - {ban: sight}

- name: bamboo forest
  also: [bamboo]
  like: forest
  icon: bamboo
  effects:
    - {name: cramped, cost: 1, of: melee, only: long weapon}
    - {when: burned, delete_zone: here}

- name: darkness
  also: [dark]
  icon: darkness
  source: house
  effects:
    - {modifier: -$darkness, to: shot, where: either}
    - {modifier: -$darkness, to: perception, where: either}
    - {modifier: $darkness, to: infiltration}

# Hazards

- name: fire
  also: [fire zone]
  icon: fire
  tags: [fire]
  source: book
  fades: $fire_rounds
  effects:
    - {when: [placed, lull], burn: yes}
    - {when: lull, damage: 1, except: [lightly armoured, building]}
    - {when: lull, damage: 2, only: lightly armoured, except: building}
    - {when: lull, destroy: yes, only: building}
  placement:
    - {energy: 3, only: [artisan, gaijin, fire starter], reach: adjacent, rounds: 3}
  removal:
    - {only: feng shui master, reach: adjacent}

- name: rain
  icon: water
  source: book
  effects:
    - {when: lull, remove_gimmick: fire}

- name: poison mist
  icon: mist
  tags: [mist]
  source: book
  effects:
    - {when: round, save: physique 11, damage: 1, except: [antidote, talisman, automaton, poisonous, object]}
    - {modifier: -2, to: shot, where: either}
  removal:
    - {only: [tengu, feng shui master], reach: adjacent}

- name: rockfall
  also: [collapse, rockfall/collapse]
  icon: rockfall
  source: book
  times: 1
  effects:
    - {name: falling rock, when: [triggered, noise], save: finesse 13, damage: 2, condition: buried}

- name: chain collapse
  like: rockfall
  effects:
    - {name: falling rock, when: [triggered, noise], reach: adjacent, save: finesse 13, damage: 2, condition: buried}

- name: passage blocked
  like: rockfall
  effects:
    - {name: falling rock, when: [triggered, noise], save: finesse 13, damage: 2, condition: buried, cut_way: yes}

- name: spiritual taint
  also: [taint]
  icon: taint
  tags: [taint]
  source: book
  effects:
    - {name: dread, when: lull, save: courage 11, condition: fear, except: yoma}
    - {modifier: -2, to: exorcism}
    - {modifier: 2, to: attack, only: yoma, always: yes}
  removal:
    - {check: exorcism 15, rounds: 3, energy: $rite_energy}

- name: spirit realm crack
  also: [crack]
  like: spiritual taint
  icon: crack
  tags: [crack]
  settings: {fragments: 2}
  effects:
    - {when: lull, spawn: konryu fragments, count: $fragments}

# Traps

- name: pit
  also: [trap, trap pit, pit trap]
  icon: pit
  source: book
  detect: 11
  times: 1
  effects:
    - {when: enter, damage: 1, condition: halted}

- name: poison needle
  also: [trap poison needle]
  icon: needle
  source: book
  detect: 13
  effects:
    - {when: enter, condition: poison}
  removal:
    - {check: disable 11, reach: adjacent}

- name: rockfall trap
  also: [trap rockfall, trap rockfall trap]
  icon: rockfall trap
  source: book
  detect: 13
  times: 1
  effects:
    - {when: enter, damage: 2}
  removal:
    - {only: ranged weapon, reach: shot}
    - {check: disable 13, reach: adjacent}

- name: spiderweb
  also: [spiderweb trap, trap spiderweb, web]
  icon: web
  source: book
  detect: 11
  effects:
    - {when: enter, condition: bound, rounds: 2}
    - {when: burned, cure: bound, remove_gimmick: this}
  removal:
    - {check: disable 11, reach: adjacent}

- name: cursed gate
  also: [trap cursed gate]
  icon: cursed gate
  source: book
  detect: 15
  effects:
    - {when: enter, condition: curse}
  removal:
    - {check: exorcism 15, reach: adjacent}

- name: explosive seal
  also: [trap explosive seal]
  icon: explosive
  source: book
  detect: 13
  times: 1
  effects:
    - {when: enter, reach: zone, damage: 2}
  removal:
    - {check: disable 15, reach: adjacent, backfires: yes}

# Advantages

- name: barricade
  also: [wall, wall/barricade]
  on: link
  icon: barricade
  tags: [barricade]
  source: book
  durability: 3
  effects:
    - {name: climbing over, cost: 2, of: cross}
    - {name: cover, defense: $barricade_cover, against: shot}
    - {name: cover, defense: 1, only: ranged weapon}
    - {when: burned, remove_gimmick: this}
  placement:
    - {energy: 3, only: artisan}

- name: double wall
  like: barricade
  durability: 5
  placement: []
  effects:
    - {name: climbing over, cost: 3, of: cross}

- name: powder wall
  like: barricade
  icon: powder
  placement: []
  effects:
    - {when: destroyed, damage: 1}

- name: gate
  on: link
  icon: gate
  source: house
  side: enemies
  defense: 15
  durability: 3
  effects:
    - {ban: cross, except: owner}
    - {ban: melee across}

- name: stone wall
  on: link
  icon: wall
  source: house
  defense: 15
  durability: 6
  effects:
    - {ban: cross}
    - {ban: melee across}

- name: palisade
  like: stone wall
  defense: 12
  durability: 4

- name: castle wall
  like: stone wall
  defense: 18
  durability: 8

- name: barrier
  icon: barrier
  tags: [barrier]
  source: book
  side: allies
  durability: 3
  attacked_by: yoma
  smashed_by: yoma + lord
  upkeep: 1
  fades: $barrier_rounds
  effects:
    - {when: approach, only: yoma, save: wisdom 11, stop: yes, instead: 2}
    - {immune: fear, only: owner}
    - {when: [enter, placed], cure: fear, only: owner}
    - {suppress: [taint, mist]}
    - {ban: emerge}
    - {when: placed, remove_gimmick: [taint, mist]}
  placement:
    - {energy: 2, only: barrier novice, rounds: 3}

- name: spiritual vein
  also: [vein]
  icon: vein
  source: book
  effects:
    - {when: lull, heal: 1}
    - {when: lull, heal: 1, only: yoma, needs: control}

- name: supply depot
  icon: supply
  source: book
  durability: 2
  effects:
    - {when: lull, only: owner, reload: yes, resupply: 1}
    - {when: burned, remove_gimmick: this}

- name: powder depot
  like: supply depot
  icon: powder
  effects:
    - {when: destroyed, damage: 2}

# What some yoma bring with them. The book names them without figures.

- name: illusion
  icon: illusion
  source: house
  side: enemies
  effects:
    - {modifier: -2, to: attack, where: into, only: foe, always: yes}
  removal:
    - {check: perception 13, reach: adjacent}

- name: living wall
  icon: barricade
  source: house
  side: enemies
  effects:
    - {cost: 2, of: enter, only: foe}

- name: izanami's breath
  icon: taint
  source: house
  side: enemies
  effects:
    - {modifier: -2, to: [exorcism, barrier]}
