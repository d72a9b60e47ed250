# Each shape lays out the place's sites, and names some of its zones for the other tables: far and second (where the
# enemies' line stands), middle (the ground in dispute) and side (where more of them come in).
# A cohort moves one zone a round, so no camp is more than three from the other.

- name: bridge
  words:
    far: <rolled 1>
    second: <bridge>
    middle: <bridge>
    side: <rolled 1>
    lie: An army can cross by the <bridge>, a few at a time, or wade the <water>.
    cut: {cut from: <start>, cut to: <bridge>, open from: <height>, open to: <water>}
  gm_notes: Whoever fights on the <bridge> cannot push past it, and whoever fights in the <water> does so at TN +2.
  zones:
    - {name: <start>, position: [0, 1]}
    - {name: <height>, position: [0.2, 0]}
    - {name: <bridge>, position: [1.3, 0.1]}
    - {name: <water>, position: [1.2, 1.2]}
    - {name: <rolled 1>, position: [2.3, 0.7]}
    - {name: <heart>, position: [3.3, 0.4]}
  links: [<start> -- <height>, <start> -- <bridge>, <start> -- <water>, <height> -- <bridge>, <bridge> -- <rolled 1>,
          <water> -- <rolled 1>, <rolled 1> -- <heart>]

- name: ring
  words:
    far: <rolled 2>
    second: <rolled 3>
    middle: <rolled 2>
    side: <rolled 3>
    lie: The roads make a ring, so whichever way round you march, the enemy can come round the other.
    cut: {cut from: <rolled 1>, cut to: <rolled 2>, open from: <rolled 1>, open to: <heart>}
  gm_notes: Neither army can guard both halves of the ring. A commander who is left alone in camp is inviting a visit.
  zones:
    - {name: <start>, position: [0, 1]}
    - {name: <rolled 1>, position: [0.7, 0]}
    - {name: <rolled 2>, position: [1.9, 0]}
    - {name: <heart>, position: [2.6, 1]}
    - {name: <rolled 3>, position: [1.3, 1.7]}
  links: [<start> -- <rolled 1>, <rolled 1> -- <rolled 2>, <rolled 2> -- <heart>, <heart> -- <rolled 3>, <rolled 3> -- <start>]

- name: two routes
  also: [routes, fork]
  words:
    far: <narrows>
    second: <rolled 2>
    middle: <narrows>
    side: <rolled 2>
    lie: The short road runs through the <narrows>, and a longer one goes round by the <rolled 1>.
    cut: {cut from: <start>, cut to: <narrows>, open from: <rolled 1>, open to: <narrows>}
  gm_notes: One cohort can stop an army in the <narrows>. The long way costs a round, and the party has few to spare.
  zones:
    - {name: <start>, position: [0, 0.6]}
    - {name: <narrows>, position: [1.5, 0]}
    - {name: <rolled 1>, position: [1, 1.3]}
    - {name: <rolled 2>, position: [2.1, 1.3]}
    - {name: <heart>, position: [3.1, 0.6]}
  links: [<start> -- <narrows>, <narrows> -- <heart>, <start> -- <rolled 1>, <rolled 1> -- <rolled 2>, <rolled 2> -- <heart>]

- name: stair
  also: [stairs, climb]
  words:
    far: <height>
    second: <rolled 2>
    middle: <rolled 1>
    side: <rolled 2>
    lie: The ground rises in steps, and from the <height> the enemy can count your spears.
    cut: {cut from: <rolled 1>, cut to: <height>, open from: <rolled 2>, open to: <heart>}
  gm_notes: Archers on the <height> reach everything round it. The army can climb straight at them, or by way of the <rolled 2>.
  zones:
    - {name: <start>, position: [0, 1.8]}
    - {name: <rolled 1>, position: [1, 1.3]}
    - {name: <rolled 2>, position: [2.2, 1.6]}
    - {name: <height>, position: [1.8, 0.4]}
    - {name: <heart>, position: [2.9, 0]}
  links: [<start> -- <rolled 1>, <rolled 1> -- <height>, <rolled 1> -- <rolled 2>, <rolled 2> -- <height>, <height> -- <heart>]

- name: walls within walls
  also: [walls]
  words:
    far: <gate>
    second: <rolled 2>
    middle: <gate>
    side: <rolled 2>
    lie: The enemy has dug in twice over, first at the <gate> and again behind it.
    cut: {cut from: <rolled 2>, cut to: <heart>, open from: <rolled 1>, open to: <heart>}
  gm_notes: The outwork at the <gate> is a prize in itself, but every round spent on it is one less for the goal.
  zones:
    - {name: <start>, position: [0, 0.6]}
    - {name: <rolled 1>, position: [1.05, 0.6]}
    - {name: <gate>, position: [2.1, 0], fortification: outpost}
    - {name: <rolled 2>, position: [2.1, 1.2]}
    - {name: <heart>, position: [3.15, 0.6], fortification: outpost}
  links: [<start> -- <rolled 1>, <rolled 1> -- <gate>, <rolled 1> -- <rolled 2>, <gate> -- <heart>, <rolled 2> -- <heart>]

- name: crossroads
  words:
    far: <rolled 1>
    second: <rolled 2>
    middle: <yard>
    side: <rolled 2>
    lie: Every road leads to the <yard>, and there is dust on three of them.
    cut: {cut from: <yard>, cut to: <rolled 1>, open from: <rolled 1>, open to: <start>}
  gm_notes: The <yard> touches everything. Whoever gets there first can strike any one arm before the others come up.
  zones:
    - {name: <start>, position: [0, 1]}
    - {name: <yard>, position: [1.4, 1]}
    - {name: <rolled 1>, position: [1.8, 0]}
    - {name: <rolled 2>, position: [1.1, 2]}
    - {name: <heart>, position: [2.8, 1]}
  links: [<start> -- <yard>, <yard> -- <rolled 1>, <yard> -- <rolled 2>, <yard> -- <heart>, <rolled 1> -- <heart>]

- name: gauntlet
  words:
    far: <height>
    second: <narrows>
    middle: <narrows>
    side: <height>
    lie: The main road goes through the <narrows>, in full view of the <height>.
    cut: {cut from: <height>, cut to: <heart>, open from: <start>, open to: <height>}
  gm_notes: A cohort that enters the <narrows> is stuck there while foes remain, and under the bows of the <height>.
  zones:
    - {name: <start>, position: [0, 0.7]}
    - {name: <rolled 1>, position: [1.05, 1.1]}
    - {name: <narrows>, position: [2.15, 1.1]}
    - {name: <height>, position: [1.7, 0]}
    - {name: <heart>, position: [3.2, 0.7]}
  links: [<start> -- <rolled 1>, <rolled 1> -- <narrows>, <narrows> -- <heart>, <rolled 1> -- <height>, <narrows> -- <height>,
          <height> -- <heart>]

- name: two lines
  also: [lines, open field]
  words:
    far: <rolled 2>
    second: <rolled 3>
    middle: <yard>
    side: <rolled 3>
    lie: The enemy's line runs from the <rolled 2> to the <rolled 3>, and yours is forming opposite.
    cut: {cut from: <yard>, cut to: <rolled 3>, open from: <yard>, open to: <rolled 2>}
  gm_notes: There are two wings, and the party can be strong on only one of them.
  zones:
    - {name: <start>, position: [0, 0.6]}
    - {name: <rolled 1>, position: [1.05, 0]}
    - {name: <yard>, position: [1.05, 1.2]}
    - {name: <rolled 2>, position: [2.2, 0]}
    - {name: <rolled 3>, position: [2.2, 1.2]}
    - {name: <heart>, position: [3.25, 0.6]}
  links: [<start> -- <rolled 1>, <start> -- <yard>, <rolled 1> -- <yard>, <rolled 1> -- <rolled 2>, <yard> -- <rolled 3>,
          <rolled 2> -- <heart>, <rolled 3> -- <heart>]

- name: ford
  also: [islands]
  words:
    far: <height>
    second: <rolled 2>
    middle: <rolled 2>
    side: <rolled 2>
    lie: The armies face each other across the <water>, and from the <height> the enemy commands the crossing.
    cut: {cut from: <water>, cut to: <height>, open from: <rolled 1>, open to: <height>}
  gm_notes: Nobody fights well in the <water>. The army that crosses should do it in one move, and the other should not let it.
  zones:
    - {name: <start>, position: [0, 0.3]}
    - {name: <rolled 1>, position: [0.6, 1.3]}
    - {name: <water>, position: [1.2, 0.3]}
    - {name: <rolled 2>, position: [2, 1.3]}
    - {name: <height>, position: [2.3, 0]}
    - {name: <heart>, position: [3.2, 0.8]}
  links: [<start> -- <rolled 1>, <start> -- <water>, <rolled 1> -- <rolled 2>, <water> -- <rolled 2>, <water> -- <height>,
          <rolled 2> -- <heart>, <height> -- <heart>]

- name: surrounded
  also: [encircled]
  words:
    far: <rolled 1>
    second: <height>
    middle: <yard>
    side: <rolled 1>
    lie: The enemy has got a column behind you in the night, and its fires are burning in the <rolled 1>.
    cut: {cut from: <start>, cut to: <rolled 1>, open from: <rolled 1>, open to: <height>}
  gm_notes: The army starts between two enemies, and is nearer to each than they are to one another.
  zones:
    - {name: <start>, position: [1, 1]}
    - {name: <rolled 1>, position: [0.2, 0]}
    - {name: <yard>, position: [2.1, 1.1]}
    - {name: <height>, position: [1.9, 0]}
    - {name: <heart>, position: [3.1, 0.5]}
  links: [<rolled 1> -- <start>, <start> -- <yard>, <yard> -- <height>, <yard> -- <heart>, <height> -- <heart>]
