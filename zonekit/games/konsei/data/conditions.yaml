# What a unit can bear: conditions, stances and talents.
# Figures adapted from Konsei Reiyotan, © 2026 Shellman, CC BY-NC-SA 4.0. `source: house` marks what is ours.

- name: defenseless
  also: [defenceless]
  on: unit
  source: house
  until_next_breath: yes
  effects:
    - {defense: $defenseless}
    - {ban: defence}

- name: fear
  also: [afraid]
  on: unit
  source: house
  rounds: 1
  effects: [{modifier: $fear, to: checks}]

- name: bound
  on: unit
  source: house
  rounds: 2
  effects: [{ban: move}]

- name: buried
  on: unit
  source: book
  effects: [{ban: move}]
  removal:
    - {check: physique 15, reach: self}
    - {energy: 2, by: friend}

- name: halted
  on: unit
  source: house
  until_next_breath: yes
  effects: [{ban: move}]

- name: poison
  also: [poisoned]
  on: unit
  source: house
  effects:
    - {when: lull, save: physique $poison_target, damage: 1, ends_on_a_pass: yes}

- name: curse
  also: [cursed]
  on: unit
  source: book
  effects: [{modifier: -2, to: checks}]
  removal:
    - {check: exorcism $curse_target, reach: self}
    - {check: exorcism $curse_target, by: friend}

- name: damaged gear
  on: unit
  source: house
  effects: [{modifier: -2, to: attack}]
  removal:
    - {reach: self, task: yes}
    - {by: friend, task: yes}

- name: damaged armour
  also: [damaged armor]
  on: unit
  source: book
  rounds: 1
  upkeep: 1
  effects: [{defense: -2}]

- name: empowered
  on: unit
  source: house
  effects: [{modifier: 2, to: attack}]

- name: mounted
  on: unit
  source: book
  description: The unit can charge into a Front, but cannot enter tight places or move in water.

# Stances

- name: spear wall
  on: stance
  source: book
  effects: [{domination: 1, only: yari + front}]
  placement: [{energy: $stance_energy, only: yari}]

- name: checking stance
  on: stance
  source: book
  roots: yes
  effects: [{domination: 2}]
  placement: [{energy: 2, only: [lord, elite]}]

- name: immovable formation
  on: stance
  source: book
  effects:
    - {domination: 4}
    - {breakthrough: 13}
  placement: [{energy: $stance_energy, only: taught}]

- name: shield wall
  on: stance
  tags: [charges]
  source: book
  description: The squad can make a Shield Wall Charge.
  effects: [{multiply: 1.5}]
  placement: [{energy: 2, only: squad}]

# Talents

- name: wind blade
  on: talent
  source: book
  effects: [{cost: -1, of: enter, only: engaging}]

- name: seal of shura
  on: talent
  source: book
  effects: [{cost: -1, of: melee, only: core}]

- name: revival
  on: talent
  source: book
  times: 3
  effects: [{when: down, revive: yes}]

- name: regeneration
  on: talent
  source: house
  settings: {recovery: 2}
  effects: [{when: lull, heal: $recovery}]
  removal: [{check: exorcism 13, by: foe, reach: adjacent}]

- name: corpse eater
  on: talent
  source: house
  effects: [{when: lull, needs: fallen foe, heal: 1, condition: empowered}]
