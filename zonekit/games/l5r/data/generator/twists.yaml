# Each happens early, so that even a short battle sees it.

- name: flank march
  also: [ambush]
  gm_notes: Their cavalry is not on the map at first. It comes out in the <side>.
  events:
    - name: The missing wing
      round: 3
      description: You had wondered where their riders were. They come out of the <side> at a canter, already in line.
      add_unit: {name: <rider>, template: <lesser grade>, cohort: cavalry, side: enemies, zone: <side>}

- name: friend in need
  also: [friend, ally]
  gm_notes: <friend> brings one more cohort, late and not very good. Give it to a player.
  events:
    - name: Late, but here
      round: 3
      description: <friend comes>
      add_unit: {name: <friend>, template: headman, cohort: infantry, side: allies, zone: <start>}

- name: treachery
  also: [turncoat, betrayal]
  gm_notes: A hidden clock counts down to a desertion. The party will need a Rally that it had not planned on.
  clocks: [{name: Treachery, size: 2, hidden: yes}]
  events:
    - {round: 2, tick: Treachery, description: One of your allied lords has not moved. His messenger says that the men are eating.}
    - {round: 3, tick: Treachery}
    - name: The banners turn
      when: {full: Treachery}
      description: The lord who would not move has moved at last, away from the field, and everybody has seen him go.
      panic: 1d4+3
      side: allies

- name: fog
  also: [darkness, weather]
  gm_notes: Assaults in the <middle> get harder for both sides, once that zone is Obscuring.
  events:
    - {name: The air thickens, round: <turn>, description: <dark>, change_zone: <middle>, qualities: [obscuring]}

- name: hazard
  also: [fire]
  gm_notes: Every check made in the <middle> costs lives, once that zone is Dangerous.
  events:
    - {name: The ground turns, round: <turn>, description: <danger>, change_zone: <middle>, qualities: [dangerous]}

- name: collapse
  also: [shifting ground]
  gm_notes: The map changes under them, and an army that is strung out may find itself in two halves.
  events:
    - name: The road is cut
      round: <turn>
      description: >-
        <tremor> No cohort can pass between the <cut from> and the <cut to>. But scouts have found a way from the
        <open from> to the <open to>.
      do:
        - {open_link: <open from> -- <open to>}
        - {cut_link: <cut from> -- <cut to>}

- name: omens
  gm_notes: Both armies are watching the sky. Roll on the omens before every round after the first, and read each one aloud.
  tables:
    - name: omens of war
      entries:
        1: {description: Your commander's standard snaps in the wind., panic: 3, side: allies}
        2: {description: "Crows settle on your baggage, and will not be driven off.", panic: 1, side: allies}
        3: The sun has a ring round it. Each army's diviners say that it is meant for the other.
        4: A riderless horse walks the whole length of the field.
        5: {description: A hawk takes a dove right over their commander's head., panic: 3, side: enemies}
        6: {description: A white heron lands on your standard., panic: -3, side: allies}
  events:
    - {name: Omens, every: 1, round: 2, roll: omens of war}

- name: fury
  also: [second wind, second form]
  gm_notes: The first blood steadies the enemy and shakes the party's army, so an early lead is worth less than it looks.
  events:
    - name: Stung
      when: {casualties: enemies, to: 2}
      description: <change>
      do: [{panic: -10, side: enemies}, {panic: 3, side: allies}]

- name: earthworks
  also: [digging in]
  gm_notes: A fortification appears in the <middle>, for whichever side Reinforces there first.
  events:
    - name: Ready-made walls
      round: <turn>
      description: A column has abandoned its wagons in the <middle>. Whoever gets them on their sides first will have a fort.
      change_zone: <middle>
      fortification: woods

- name: bombardment
  also: [volley]
  gm_notes: Something out of reach hurts the party's army in every round, so even standing still has a price.
  events:
    - {name: From afar, every: 1, round: 2, description: <volley>, casualties: 1d3, side: allies}
