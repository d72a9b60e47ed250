# Each shape lays out the place's sites, and names four of its zones for the other tables:
# near (the party's front), far (the enemies'), middle (the ground in dispute) and side (where more of them come in).

- name: bridge
  words:
    near: <bridge>
    far: <rolled 1>
    middle: <bridge>
    side: <water>
    lie: The <bridge> is the only dry way over the <water>.
    cut: {cut from: <start>, cut to: <bridge>, open from: <water>, open to: <bridge>}
  gm_notes: Whoever crowds the <bridge> first can blockade it. The slow way round is through the <water>.
  zones:
    - {name: <start>, role: allied rear, position: [0, 0.5]}
    - {name: <bridge>, role: front, position: [1.1, 0], gimmicks: [narrow path cap 5]}
    - {name: <water>, role: allied flank, position: [1.1, 1.1], gimmicks: [water]}
    - {name: <rolled 1>, role: enemy front, position: [2.2, 0.5]}
    - {name: <heart>, role: enemy rear, position: [3.3, 0.5]}
  links: [<start> -- <bridge>, <start> -- <water>, <bridge> <=> <rolled 1>, <water> -- <rolled 1>, <rolled 1> <=> <heart>]
  forces: {line: [<rolled 1>, <bridge>], back: [<rolled 1>, <heart>]}

- name: ring
  words:
    near: <rolled 1>
    far: <rolled 2>
    middle: <yard>
    side: <rolled 3>
    lie: The path goes round the <yard> in a ring, so neither side can keep the other in front of it.
    cut: {cut from: <rolled 1>, cut to: <rolled 2>, open from: <start>, open to: <yard>}
  gm_notes: The <yard> is a Core, and a short cut for those who can get in. Anybody on the rim can be caught from both sides.
  zones:
    - {name: <start>, role: allied rear, position: [0, 1.2]}
    - {name: <rolled 1>, role: allied front, position: [0.6, 0.2]}
    - {name: <rolled 2>, role: enemy front, position: [1.9, 0]}
    - {name: <heart>, role: enemy rear, position: [2.8, 1]}
    - {name: <rolled 3>, role: enemy flank, position: [1.5, 2]}
    - {name: <yard>, role: core, position: [1.4, 1]}
  links:
    - <start> -- <rolled 1>
    - <rolled 1> <=> <rolled 2>
    - <rolled 2> -- <heart>
    - <heart> -- <rolled 3>
    - <rolled 3> -- <start>
    - <rolled 1> -- <yard>
    - <yard> -- <heart>
  forces: {line: [<rolled 2>, <yard>], back: [<rolled 2>, <heart>]}

- name: two routes
  also: [routes, fork]
  words:
    near: <rolled 1>
    far: <rolled 2>
    middle: <height>
    side: <rolled 2>
    lie: There are two ways on, one over the <height> and a longer one by the <rolled 1>.
    cut: {cut from: <start>, cut to: <height>, open from: <rolled 1>, open to: <height>}
  gm_notes: The short way is uphill, and held. A party that takes both ways is weak on each.
  zones:
    - {name: <start>, role: allied rear, position: [0, 0.6]}
    - {name: <height>, role: front, position: [1.5, 0], gimmicks: [high ground]}
    - {name: <rolled 1>, role: allied front, position: [1, 1.3]}
    - {name: <rolled 2>, role: enemy front, position: [2.1, 1.3]}
    - {name: <heart>, role: enemy rear, position: [3.1, 0.6]}
  links: [<start> -- <height>, <height> <=> <heart>, <start> -- <rolled 1>, <rolled 1> <=> <rolled 2>, <rolled 2> -- <heart>]
  forces: {line: [<rolled 2>, <height>], back: [<height>, <heart>]}

- name: stair
  also: [stairs, climb]
  words:
    near: <rolled 1>
    far: <height>
    middle: <stair>
    side: <height>
    lie: The one way up is by the <stair>, in full view of the <height>.
    cut: {cut from: <rolled 1>, cut to: <stair>, open from: <rolled 1>, open to: <height>}
  gm_notes: It is all uphill. Shooters on the <height> have the best of it until somebody forces the <stair>.
  zones:
    - {name: <start>, role: allied rear, position: [0, 1.7]}
    - {name: <rolled 1>, role: allied front, position: [1.1, 1.7]}
    - {name: <stair>, role: front, position: [1.2, 0.7], gimmicks: [narrow path cap 5]}
    - {name: <height>, role: enemy front, position: [2.2, 0.3], gimmicks: [high ground]}
    - {name: <heart>, role: enemy rear, position: [3.3, 0]}
  links: [<start> -- <rolled 1>, <rolled 1> <=> <stair>, <stair> <=> <height>, <height> -- <heart>]
  forces: {line: [<stair>, <height>], back: [<height>]}

- name: walls within walls
  also: [walls]
  words:
    near: <rolled 1>
    far: <yard>
    middle: <yard>
    side: <height>
    lie: The enemy has blocked the <gate>, and barricaded the <heart> as well.
    cut: {cut from: <height>, cut to: <heart>, open from: <rolled 1>, open to: <yard>}
  gm_notes: The outer gate is weak, but blows spent on it are not spent on the shooters above. The inner barricade can be climbed.
  zones:
    - {name: <start>, role: allied rear, position: [0, 1.6]}
    - {name: <rolled 1>, role: allied front, position: [0.3, 0.6]}
    - {name: <gate>, role: front, position: [1.3, 1.2]}
    - {name: <yard>, role: enemy front, position: [2.4, 1.2]}
    - {name: <height>, role: enemy flank, position: [1.7, 0.1], gimmicks: [high ground]}
    - {name: <heart>, role: enemy rear, position: [3.2, 0.3]}
  links:
    - <start> -- <rolled 1>
    - <rolled 1> <=> <gate>
    - {zones: [<gate>, <yard>], kind: engagement, gimmicks: [{name: gate, defense: 11, durability: 2}]}
    - <yard> ^ <height>
    - <height> ^ <heart>
    - {zones: [<yard>, <heart>], gimmicks: [barricade]}
  forces: {line: [<gate>, <yard>], back: [<height>]}

- name: crossroads
  words:
    near: <yard>
    far: <rolled 1>
    middle: <yard>
    side: <rolled 2>
    lie: Four ways meet at the <yard>, and you cannot watch them all.
    cut: {cut from: <yard>, cut to: <heart>, open from: <rolled 1>, open to: <heart>}
  gm_notes: Everything passes through the <yard>, and whoever stands there is asking for a pincer. Clear one arm first.
  zones:
    - {name: <start>, role: allied rear, position: [0, 1]}
    - {name: <yard>, role: front, position: [1.4, 1]}
    - {name: <rolled 1>, role: enemy front, position: [1.8, 0]}
    - {name: <rolled 2>, role: enemy flank, position: [1.1, 2]}
    - {name: <heart>, role: enemy rear, position: [2.8, 1]}
  links: [<start> -- <yard>, <yard> <=> <rolled 1>, <yard> <=> <rolled 2>, <yard> -- <heart>]
  forces: {line: [<rolled 1>, <rolled 2>], back: [<heart>, <rolled 1>]}

- name: gauntlet
  words:
    near: <rolled 1>
    far: <rolled 2>
    middle: <rolled 2>
    side: <height>
    lie: The way runs through the <rolled 1> and the <rolled 2>, and every step of it lies under the <height>.
    cut: {cut from: <rolled 1>, cut to: <rolled 2>, open from: <rolled 1>, open to: <height>}
  gm_notes: Shooters on the <height> cover the whole road, and can be got at only from its far end. The party must hurry, or send somebody up.
  zones:
    - {name: <start>, role: allied rear, position: [0, 0.7]}
    - {name: <rolled 1>, role: allied front, position: [1.05, 1.1]}
    - {name: <rolled 2>, role: enemy front, position: [2.15, 1.1]}
    - {name: <height>, role: enemy flank, position: [1.7, 0], gimmicks: [high ground]}
    - {name: <heart>, role: enemy rear, position: [3.2, 0.7]}
  links: [<start> -- <rolled 1>, <rolled 1> <=> <rolled 2>, <rolled 2> -- <heart>, <rolled 2> ^ <height>]
  forces: {line: [<rolled 2>], back: [<height>]}

- name: two lines
  also: [lines, open field]
  words:
    near: <rolled 1>
    far: <rolled 2>
    middle: <yard>
    side: <rolled 2>
    lie: The enemy has formed a line, and is waiting for yours, with the <yard> lying open between.
    cut: {cut from: <rolled 1>, cut to: <rolled 2>, open from: <yard>, open to: <heart>}
  gm_notes: The <yard> is a Core that touches both Fronts. Blades in there strike out at either line, and cannot be struck back.
  zones:
    - {name: <start>, role: allied rear, position: [0, 0.3]}
    - {name: <rolled 1>, role: allied front, position: [1.05, 0]}
    - {name: <rolled 2>, role: enemy front, position: [2.25, 0]}
    - {name: <yard>, role: core, position: [1.65, 1.05]}
    - {name: <heart>, role: enemy rear, position: [3.3, 0.3]}
  links: [<start> -- <rolled 1>, <rolled 1> <=> <rolled 2>, <rolled 2> -- <heart>, <rolled 1> -- <yard>, <rolled 2> -- <yard>]
  forces: {line: [<rolled 2>, <yard>], back: [<heart>]}

- name: ford
  also: [islands]
  words:
    near: <rolled 1>
    far: <rolled 2>
    middle: <water>
    side: <height>
    lie: There is no way round the <water>, and the enemy is waiting on the other side.
    cut: {cut from: <water>, cut to: <rolled 2>, open from: <rolled 1>, open to: <height>}
  gm_notes: Somebody has to get wet. Whoever stops in the <water> can be reached from both banks, and shot from the <height>.
  zones:
    - {name: <start>, role: allied rear, position: [0, 0]}
    - {name: <rolled 1>, role: allied front, position: [0.3, 1.05]}
    - {name: <water>, role: front, position: [1.4, 0.9], gimmicks: [shallow stream]}
    - {name: <rolled 2>, role: enemy front, position: [2.5, 1.3]}
    - {name: <height>, role: enemy flank, position: [2.2, 0], gimmicks: [high ground]}
    - {name: <heart>, role: enemy rear, position: [3.3, 0.4]}
  links:
    - <start> -- <rolled 1>
    - <rolled 1> <=> <water>
    - <water> <=> <rolled 2>
    - <water> ^ <height>
    - <rolled 2> -- <heart>
    - <height> -- <heart>
  forces: {line: [<rolled 2>], back: [<height>]}

- name: surrounded
  also: [encircled]
  words:
    near: <rolled 2>
    far: <rolled 2>
    middle: <rolled 2>
    side: <rolled 1>
    lie: You have come one step too far, and the enemy is behind you too, in the <rolled 1>.
    cut: {cut from: <start>, cut to: <rolled 2>, open from: <start>, open to: <height>}
  gm_notes: The party starts between two fires. It can turn on those in the <rolled 1>, or push on with them at its back.
  zones:
    - {name: <rolled 1>, role: enemy flank, position: [0, 0.3]}
    - {name: <start>, role: allied rear, position: [1, 0.9]}
    - {name: <rolled 2>, role: front, position: [2.1, 1.1]}
    - {name: <height>, role: enemy front, position: [1.9, 0], gimmicks: [high ground]}
    - {name: <heart>, role: enemy rear, position: [3.1, 0.5]}
  links: [<rolled 1> -- <start>, <start> -- <rolled 2>, <rolled 2> <=> <height>, <rolled 2> <=> <heart>, <height> -- <heart>]
  forces: {line: [<rolled 1>, <rolled 2>], back: [<height>]}
