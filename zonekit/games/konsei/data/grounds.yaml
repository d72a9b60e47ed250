# What the roles do, and the types of Core and Outside. The engine adds what no effect can say; `description` tells it,
# and quotes numbers.py as `$core_exit`.
# Figures adapted from Konsei Reiyotan, © 2026 Shellman, CC BY-NC-SA 4.0.

- name: front
  on: role
  source: book
  effects:
    - {modifier: 1, to: [melee, defence], only: yari}
    - {modifier: -1, to: melee, only: dagger}
    - {modifier: $cavalry_charge, to: melee, only: charging}
    - {domination: 1, only: yari}

- name: rear
  on: role
  source: book
  effects:
    - {modifier: 1, to: shot, only: [bow, teppo]}
    - {cost: -1, of: task}
    - {ban: reach}

- name: flank
  on: role
  source: book
  effects:
    - {modifier: 2, to: infiltration}
    - {surprise: basic}
    - {cost: 1, of: order}

- name: core
  on: role
  source: book
  description: >-
    Melee reaches out of it, but not into it. Domination cancels out and takes no bonuses. To get out, any unit but a ronin or a shinobi must pass Finesse or Physique $core_exit, or pay $forced_exit Energy.
    A shot into it that misses hits a friend on a d10 of $misidentified_fire or less.
  effects:
    - {name: close quarters, cost: -1, of: melee, only: short weapon, always: yes}
    - {name: cramped, cost: 1, of: melee, only: long weapon}
    - {ban: shot}

- name: outside
  on: role
  source: book
  description: It touches every zone and has no Domination.
  effects:
    - {surprise: enhanced}
    - {access: 0, only: shinobi, once_a_round: yes}
    - {access: 1, only: [tengu, lightness saint]}
    - {access: 2, only: [infiltration master, shadow walker]}

# Types of Core

- name: standard melee
  also: [standard core, melee core]
  on: core
  icon: melee
  tags: [dissolves]
  source: book
  description: It dissolves when one side holds it at $dissolves_after lulls running.

- name: objective
  also: [objective point, objective core]
  on: core
  icon: objective
  tags: [allies win, enemies win]
  source: book
  settings: {lulls: 3}
  description: The side that holds it at $lulls lulls running wins.

- name: seat of power
  like: objective
  tags: [allies win]
  description: The allies win by holding it at $lulls lulls running.
  effects:
    - {when: lull, needs: control, only: enemies + lord, reach: adjacent, condition: empowered, rounds: 1}

- name: boss lair
  also: [lair, lord-grade lair, lord grade lair]
  on: core
  icon: lair
  tags: [lair]
  source: book
  settings: {recovery: 1}
  effects:
    - {when: lull, heal: $recovery, only: boss}

- name: moving
  also: [moving core]
  on: core
  icon: moving
  tags: [moves]
  source: book
  settings: {every: 2}
  description: It moves one zone every $every rounds, with everybody in it.

- name: multiple
  also: [multiple cores]
  on: core
  icon: multiple
  tags: [several]
  source: book
  description: It is one of several Cores. If they are objectives, they must be held together.

- name: conditional
  also: [conditional core]
  on: core
  icon: conditional
  tags: [sleeps]
  source: book
  settings: {at: 3}
  description: It is an ordinary zone until both sides have Domination $at in it, and again once one has mastered it.

# Types of Outside

- name: standard outside
  on: outside
  icon: shadow path
  source: book
  description: It is a way round, and nothing more.

- name: spirit realm interface
  also: [spirit realm]
  like: spiritual taint
  on: outside
  icon: spirit realm
  tags: [haunted]
  removal: []
  description: No Barrier lifts its Taint.
  effects:
    - {name: dread, when: lull, save: courage 11, condition: fear, except: yoma, always: yes}
    - {access: 2, only: yoma}
    - {access: 2, check: exorcism 13, only: [lord, elite]}
    - {access: 2, check: barrier 13, only: [lord, elite]}

- name: enemy headquarters
  also: [headquarters]
  on: outside
  icon: headquarters
  tags: [command post]
  source: book
  description: Its commander gives orders and defends, but does not attack. When that commander falls here, each enemy squad loses $headquarters_loss Cohesion and takes no more orders.
  effects:
    - {conceal: yes, only: enemies}

- name: refuge
  on: outside
  icon: refuge
  source: book
  effects:
    - {access: 2, only: allies + infiltration trained}
    - {conceal: yes, only: allies}
    - {when: lull, heal: 1, only: allies}

- name: yoma passage
  on: outside
  icon: yoma passage
  tags: [sealable]
  source: book
  settings: {arrivals: 1}
  description: Nothing comes out of it into a Barrier.
  effects:
    - {access: 1, only: yoma}
    - {ban: enter, except: yoma}
    - {when: lull, spawn: lesser yoma, count: $arrivals, anywhere: yes}

- name: inside a giant yoma
  also: [inside giant yoma, giant yoma outside]
  on: outside
  icon: giant
  tags: [shifts]
  source: book
  description: The field is the yoma's insides. Nobody gets back in where they came out.
  effects:
    - {access: 2, only: [lightness novice, wildlander]}
