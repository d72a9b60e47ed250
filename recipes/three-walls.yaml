title: Three Walls
game: konsei
description: Kurotaki Castle has three walls, and its relief is a night's march away. It must fall before dawn.
gm_notes: >-
  Each wall asks for something else: speed at the gate, endurance in the bailey, and restraint in the keep.
  There is little rest, so Wounds and salves that are spent early are missed late.
party:
  - {name: Genzaburo, template: samurai, items: [healing salve]}
  - {name: Kaze, template: ronin}
  - {name: Yumi, template: archer}
  - {name: Honen, template: pure land monk}
fights:
  - title: The Water Gate
    description: The causeway ends at an iron-bound gate. On the tower, somebody is trying to light a beacon in the rain.
    gm_notes: The beacon catches only while a defender is on the tower. The party can silence the tower, or outrun it.
    zones:
      - {name: Willow Bank, role: allied rear, gimmicks: [forest]}
      - {name: Causeway, role: allied front}
      - {name: Moat, role: allied flank, gimmicks: [water]}
      - {name: Beacon Tower, role: enemy flank, gimmicks: [high ground, signal post]}
      - {name: Gatehouse, role: enemy front}
      - {name: Outer Ward, role: enemy rear}
    links:
      - Willow Bank -- Causeway
      - Willow Bank -- Moat
      - {zones: [Causeway, Gatehouse], kind: engagement, gimmicks: [{name: gate, durability: 6}]}
      - {zones: [Moat, Beacon Tower], gimmicks: [palisade]}
      - Beacon Tower ^ Gatehouse
      - Gatehouse -- Outer Ward
    gimmicks:
      - {name: signal post, icon: headquarters, effects: [{when: lull, only: enemies, tick: The beacon}]}
    units:
      - {name: Gate Captain, template: captain, side: enemies, zone: Gatehouse, pinned: yes}
      - {name: Tower Watch, template: archers, tactics: guard, side: enemies, zone: Beacon Tower, pinned: yes}
    clocks:
      - {name: The beacon, size: 4, description: "Once it burns, the whole castle is awake."}
    objectives:
      - {side: allies, hold: Gatehouse}
      - {side: enemies, full: The beacon, hidden: no}
    forces:
      elite: captain
      veteran: retainers
      minion: spears
      line: [Gatehouse]
      back: [Outer Ward]
      strength: {easy: {}, normal: {minion: 1}, hard: {veteran: 1, minion: 1}, lethal: {elite: 1, veteran: 1, minion: 1}}

  - title: The Killing Ground
    rest: 1
    description: Your sappers are under the second wall, and the garrison knows it. Keep their master alive until the props burn through.
    gm_notes: Roll for the wall at each lull. The party has the barricade, but the stables are a way round it to the sapper.
    zones:
      - {name: Mine Head, role: allied rear, gimmicks: [supply depot]}
      - {name: Mantlets, role: allied front}
      - {name: Stables, role: allied flank}
      - {name: Bailey, role: enemy front}
      - {name: Sally Port, role: enemy rear}
    links:
      - Mine Head -- Mantlets
      - Mine Head -- Stables
      - {zones: [Mantlets, Bailey], kind: engagement, gimmicks: [barricade], covers: Mantlets}
      - Stables -- Bailey
      - Bailey -- Sally Port
    units:
      - {name: Master Sapper, template: villager, wounds: 3, defense: 12, side: allies, zone: Mine Head}
      - {name: Sortie Leader, template: captain, side: enemies, zone: Sally Port, pinned: yes}
    clocks:
      - {name: The mine, size: 4, description: "When it is full, the wall comes down."}
    tables:
      - name: from the wall
        entries:
          1-2: {description: Ropes drop behind the stables., spawn: spears, count: 1d3+2, zone: Stables}
          3: {description: Fire arrows., add_gimmick: fire, rounds: 1, zone: Stables}
          4: {description: Stones come over the parapet., damage: 1, save: finesse 11, zone: bloodiest}
          5: {description: "The horses break loose, mad with the smoke.", zone: Stables,
              add_unit: {name: Maddened Horses, rank: minion, size: 3, weapon: unarmed, courage: 1, energy: 6, side: wild}}
          6: {description: "Below, a prop cracks early.", tick: The mine}
    objectives:
      - {side: allies, full: The mine}
      - {side: allies, protect: Master Sapper}
    events:
      - {every: 1, round: 2, tick: The mine, hidden: no}
      - {every: 1, round: 2, roll: from the wall}
      - {name: A sortie, round: 2, every: 1, description: The sally port opens again., spawn: retainers, count: 1d3+1, zone: Bailey}
    forces:
      elite: captain
      veteran: retainers
      minion: teppo
      line: [Bailey]
      back: [Sally Port]
      strength: {easy: {}, normal: {minion: 1}, hard: {veteran: 1, minion: 1}, lethal: {elite: 1, veteran: 1, minion: 2}}

  - title: The Keep
    rest: 2
    description: The lord of Kurotaki waits upstairs. Dead, he is a martyr. Alive, he can order the relief to turn back.
    gm_notes: He must be taken by hand. When he is hurt he fires the powder train, and the party has two lulls to finish it.
    zones:
      - {name: Breach, role: allied rear, ground: ruins}
      - {name: Moss Garden, role: allied front}
      - {name: Great Hall, role: enemy front, gimmicks: [tight interior]}
      - {name: Moon Room, role: enemy rear, gimmicks: [tight interior]}
    links:
      - Breach -- Moss Garden
      - Moss Garden <=> Great Hall
      - {zones: [Great Hall, Moon Room], kind: passage, gimmicks: [{name: gate, defense: 12, durability: 2}]}
    gimmicks:
      - name: powder train
        icon: powder
        effects: [{when: lull, tick: The fuse}]
        removal: [{check: finesse 15}]
    units:
      - {name: Lord Kurotaki, template: warlord, tactics: guard, side: enemies, zone: Moon Room}
    clocks:
      - {name: The fuse, size: 2, hidden: yes}
    objectives:
      - {side: allies, capture: Lord Kurotaki}
      - {side: enemies, full: The fuse, hidden: no}
    events:
      - name: No surrender
        when: {wounded: Lord Kurotaki, to: half}
        description: He kicks over the lamp, and a line of sparks runs away across the floor.
        add_gimmick: powder train
        zone: Moon Room
        reveal: The fuse
    forces:
      elite: assassin
      veteran: retainers
      minion: spears
      line: [Great Hall]
      back: [Great Hall]
      strength: {easy: {}, normal: {veteran: 1}, hard: {elite: 1, veteran: 1}, lethal: {elite: 2, veteran: 1, minion: 1}}
