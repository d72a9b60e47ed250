title: The Field of Crows
game: konsei
description: Two armies died here last autumn, and nobody buried them. Now you have come for your clan's lost banner, and so has Lady Akagi.
gm_notes: >-
  Roll on the omens at every lull, and read each one aloud. What wakes here hates both sides, and goes where the blood is,
  so a clever party fights in one place and stands in another. Akagi's riders keep coming: only the mound wins.
zones:
  - {name: Ruined Camp, position: [0, 1], role: allied rear}
  - {name: Trampled Barley, position: [0.5, 0], role: allied front}
  - {name: Dead Pines, position: [1, 1], role: allied flank, gimmicks: [forest]}
  - {name: Banner Mound, position: [1.5, 0], role: front, gimmicks: [high ground],
     description: "The banner still stands, in a dead man's fist."}
  - {name: Burial Ditch, position: [2, 1], role: enemy flank, gimmicks: [shallow stream]}
  - {name: Broken Stockade, position: [2.5, 0], role: enemy front}
  - {name: North Road, position: [3, 1], role: enemy rear}
links:
  - Ruined Camp -- Trampled Barley
  - Ruined Camp -- Dead Pines
  - Trampled Barley -- Dead Pines
  - Trampled Barley <=> Banner Mound
  - Dead Pines -- Burial Ditch
  - Banner Mound <=> Broken Stockade
  - Burial Ditch -- Broken Stockade
  - Broken Stockade -- North Road
party:
  - {name: Genzaburo, template: samurai}
  - {name: Kaze, template: ronin}
  - {name: Yumi, template: archer}
  - {name: Seimei, template: onmyoji}
units:
  - {name: Lady Akagi, template: warlord, wounds: 8, side: enemies, zone: Broken Stockade, pinned: yes}
  - {name: Corpse Pickers, template: gaki, count: 1d3+2, side: wild, zone: Burial Ditch}
clocks:
  - {name: The dead stir, size: 4}
tables:
  - name: signs
    die: d6
    entries:
      1-2: {description: "A conch sounds, a year too late.", roll: omens}
      3-5: {tick: The dead stir, roll: omens}
      6: {description: All the crows go up at once., tick: The dead stir, by: 2, roll: omens}
objectives:
  - {side: allies, hold: Banner Mound, rounds: 3}
  - {side: enemies, hold: Banner Mound, rounds: 4, hidden: no}
events:
  - {name: Omens, every: 1, round: 2, roll: signs}
  - name: Akagi's column
    round: 3
    every: 2
    add_unit: {name: Riders, template: cavalry, zone: North Road}
    description: Hooves on the north road.
  - name: The dead rise
    when: {full: The dead stir}
    add_unit: {name: Gashadokuro, template: gashadokuro, side: wild, zone: bloodiest}
    description: The bones of both armies roll together, and stand up.
forces:
  elite: captain
  veteran: retainers
  minion: [spears, archers]
  mob: rabble
  line: [Broken Stockade]
  back: [North Road]
  strength:
    easy: {minion: 1}
    normal: {veteran: 1, minion: 1}
    hard: {elite: 1, minion: 2}
    lethal: {elite: 1, veteran: 1, minion: 2}
