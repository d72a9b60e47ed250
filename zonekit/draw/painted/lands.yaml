# The land between zones. docs/painted-maps.md explains each column.
# A tie between lands goes to the one that comes first here.

underground:
  words: [underground, cave, cavern, mine, catacomb, crypt, dungeon, 地下]
  wash: "#6f6a62"
  haze: "#2b2724"
  road: "#e0d6bd"
  sky: false
  local: true
  plain: cave
  skyline: {stamps: {far-stalactites: 1}, spacing: 170}
  fillers:
    - {stamps: {far-strata: 1}, spacing: 170, chance: 0.8}
    - {stamps: {far-stalagmites: 6, far-boulders: 4, far-crystals: 1, far-bones: 0.5}, spacing: 105, chance: 0.7, scale: 0.9}

innards:
  words: [innards, belly, swallowed]
  wash: "#8f6468"
  haze: "#3d2229"
  road: "#f0d5c6"
  sky: false
  local: true
  plain: gut
  skyline: {stamps: {far-sinews: 1}, spacing: 170}
  fillers:
    - {stamps: {far-veins: 1}, spacing: 160, chance: 0.85}
    - {stamps: {far-ribs: 1}, spacing: 290, chance: 0.7}
    - {stamps: {far-folds: 3, far-polyps: 2}, spacing: 115, chance: 0.7, scale: 0.85}

indoors:
  words: [indoors, mansion, palace, warehouse, tavern, inn, dojo, 屋敷]
  wash: "#7d6b57"
  haze: "#33281f"
  road: "#ecd9ad"
  paving: tile-planks
  planks: true
  straight: true
  sky: false
  plain: room
  skyline: {stamps: {far-beams: 1}, spacing: 219, even: true}
  fillers:
    - {stamps: {far-pillar: 4, far-screen: 2, far-lamp: 2, far-crates: 1}, spacing: 125, chance: 0.65}

wetland:
  words: [marsh, swamp, fen, lake, sea, island, 沼]
  wash: "#8fa9aa"
  planks: true
  water: true
  local: true
  skyline: {stamps: {hill: 1}, spacing: 190, scale: 0.85}
  fillers:
    - {stamps: {ripple: 9, lilies: 3, far-reeds: 5, boat: 0.4}, spacing: 66, chance: 0.6, scale: 0.9}
    - {stamps: {islet: 1}, spacing: 200, chance: 0.7}
    - {stamps: {far-willow: 2, far-dead-tree: 1}, spacing: 230, chance: 0.5, scale: 0.8}

mountains:
  words: [mountain, pass, peak, gorge, 山]
  wash: "#a3ae98"
  skyline: {stamps: {peak: 1}, spacing: 170, scale: 0.85}
  fillers:
    - {stamps: {peak: 1}, spacing: 150, chance: 0.85, scale: 0.85}
    - {stamps: {far-cedar: 2, far-pine: 1}, spacing: 135, chance: 0.6, scale: 0.6, clump: 6}

town:
  words: [urban, city, town, street, capital, 町]
  wash: "#a8a58f"
  plain: street
  skyline: {stamps: {hill: 2, peak: 1}, spacing: 230, scale: 0.75}
  fillers:
    - {stamps: {far-townhouse: 8, far-storehouse: 2, far-blossom: 1, far-willow: 1}, spacing: 68, chance: 0.85, scale: 0.85}

spirit realm:
  words: [otherworld, netherworld, hell, yomi]
  wash: "#9c95a8"
  sun: moon
  local: true
  skyline: {stamps: {far-spire: 1}, spacing: 170, scale: 0.9}
  fillers:
    - {stamps: {far-spire: 1}, spacing: 220, chance: 0.6, scale: 0.7}
    - {stamps: {far-dead-tree: 4, far-rock: 3, wisp: 1}, spacing: 100, chance: 0.6, scale: 0.7}

woods:
  words: [forest, wood, jungle, 森]
  wash: "#97a887"
  skyline: {stamps: {peak: 1, hill: 1}, spacing: 190, scale: 0.8}
  fillers:
    - {stamps: {hill: 1}, spacing: 300, chance: 0.4, scale: 0.7}
    - {stamps: {far-cedar: 4, far-pine: 3, far-maple: 2, far-bamboo: 1}, spacing: 92, chance: 0.85, scale: 0.68, clump: 5}

farmland:
  wash: "#a9b08e"
  skyline: {stamps: {peak: 2, hill: 1}, spacing: 190, scale: 0.8}
  fillers:
    - {stamps: {tuft: 1}, spacing: 80, chance: 0.6, scale: 0.9}
    - {stamps: {paddy: 3, hill: 2}, spacing: 190, chance: 0.75, scale: 0.8}
    - {stamps: {far-house: 1}, spacing: 250, chance: 0.45, scale: 0.62, clump: 2}
    - {stamps: {far-cedar: 3, far-pine: 3, far-maple: 3, far-blossom: 1}, spacing: 120, chance: 0.65, scale: 0.6, clump: 6}
