# Each happens early, so that even a short fight sees it.

- name: second form
  also: [phases, mask]
  gm_notes: <leader> is more than <he> seems, and shows it at <his> first Wound, or when <his> patience runs out.
  clocks: [{name: Patience, size: <turn>, filled: 1, hidden: yes}]
  events:
    - {every: 1, round: 2, tick: Patience}
    - {when: {wounded: <leader>}, tick: Patience, by: 2}
    - name: The mask comes off
      when: {full: Patience}
      description: <change>
      do:
        - {units: <leader>, becomes: {name: <form>, techniques: [sweep]}}
        - {units: <leader>, heal: 1}

- name: wild beasts
  also: [beasts, wild]
  gm_notes: The <beasts> hate both sides and go where the blood is, so it pays to fight in one place and stand in another.
  events:
    - name: Drawn by the blood
      round: <turn>
      description: <beasts come>
      add_unit: {name: <beasts title>, template: <beast>, count: <few>, side: wild, zone: bloodiest}

- name: ambush
  gm_notes: More of the <band> come out behind the party, so whoever hangs back in the <start> is not safe there.
  events:
    - name: Behind you
      round: <turn>
      description: They let you pass on purpose. More of the <band> rise out of hiding in the <start>, where you thought it was safe.
      add_unit: {name: Ambushers, template: <troops>, count: <few>, zone: <start>}

- name: hazard
  also: [fire, fuse]
  gm_notes: A hidden clock turns the <middle> against whoever is standing in it. Read the warning, and let them wonder.
  clocks: [{name: The danger, size: 2, hidden: yes}]
  events:
    - {round: 1, tick: The danger, description: <warning>}
    - {round: <turn>, tick: The danger}
    - {name: The ground turns, when: {full: The danger}, add_gimmick: <hazard>, zone: <middle>, rounds: 2, description: <danger>}

- name: darkness
  also: [weather]
  gm_notes: The light goes for a while, which blunts the shooters of both sides and helps anybody who can hide.
  events:
    - {name: The light goes, round: <turn>, everywhere: darkness, rounds: 2, description: <dark>}

- name: collapse
  also: [shifting ground]
  gm_notes: The map changes under them, and a party that is strung out may find itself in two halves.
  events:
    - name: The way is cut
      round: <turn>
      description: >-
        <tremor> When it is over, nobody can pass between the <cut from> and the <cut to>. But the wreckage has made a way
        from the <open from> to the <open to>.
      do:
        - {open_link: <open from> -- <open to>}
        - {cut_link: <cut from> -- <cut to>}

- name: friend in need
  also: [friend, ally]
  gm_notes: <friend> turns up already hurt, and fights for the party. Give the part to a player.
  events:
    - name: One more blade
      round: <turn>
      description: <friend comes>
      add_unit: {name: <friend>, rank: elite, courage: 2, wounds: 3, wounds_left: 2, defense: 13, energy: 8, weapon: katana,
                 side: allies, zone: <start>}

- name: omens
  gm_notes: The fighting has stirred up <spirit>. Roll on the omens at every lull, and read each one aloud.
  events:
    - {name: Omens, every: 1, round: 2, roll: omens}

- name: turncoats
  also: [turncoat, betrayal]
  gm_notes: Some of the <band> turn on their own side. They are nobody's friends, and attack whoever is nearest.
  events:
    - name: A falling out
      round: <turn>
      description: <mutiny>
      add_unit: {name: Turncoats, template: <troops>, count: <few>, side: wild, zone: <heart>}

- name: hunter
  also: [assassin, champion]
  needs: strong party
  gm_notes: <hunter> comes for whoever is worst hurt, so falling back alone is a mistake.
  events:
    - name: The hunter
      round: <turn>
      description: <hunter comes>
      add_unit: {name: <hunter>, template: <hunter kind>, zone: weakest lord}
