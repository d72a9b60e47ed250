# The land between zones. docs/painted-maps.md explains each column.
# A tie between lands goes to the one that comes first here.

indoors:
  words: [indoors, mansion, manor, palace, warehouse, factory, tavern, saloon, inn, hotel, museum, dojo, pub,
    alehouse, taproom, teahouse, bathhouse, haunted house, casino, theatre, theater, library, hospital, asylum,
    laboratory, banquet, ballroom, boarding house, boarding school, 屋敷]
  wash: "#75614b"
  haze: "#33281f"
  road: "#ecd9ad"
  paving: tile-planks
  planks: true
  straight: true
  sky: false
  plain: room
  skyline: {stamps: {far-beams: 1}, spacing: 219, even: true}
  fillers:
    - {stamps: {far-room: 1}, spacing: 200, even: true}

underground:
  instead: {bridge: rope bridge, river: cave water, lake: cave water, road: tunnel, camp: cave}
  words: [underground, cave, cavern, mine, catacomb, crypt, dungeon, tomb, mausoleum, ossuary, sewer, tunnel, grotto,
    subterranean, underdark, undercroft, 地下, 洞窟]
  wash: "#6e5b49"
  haze: "#261d19"
  road: "#ead9b4"
  sky: false
  local: true
  plain: cave
  skyline: {stamps: {far-stalactites: 1}, spacing: 170}
  fillers:
    - {stamps: {far-cavern: 1}, spacing: 170, even: true}
    - {stamps: {far-stalagmites: 6, far-boulders: 2, far-crystals: 2}, spacing: 120, chance: 0.6, scale: 0.9}
    - {stamps: {far-boulders: 1}, spacing: 90, chance: 0.5, scale: 0.7}

innards:
  words: [innards, belly, swallowed, stomach]
  wash: "#8f6468"
  haze: "#3d2229"
  road: "#f0d5c6"
  sky: false
  local: true
  plain: gut
  skyline: {stamps: {far-sinews: 1}, spacing: 170}
  fillers:
    - {stamps: {far-folds: 1}, spacing: 180, even: true}
    - {stamps: {far-ribs: 1}, spacing: 330, chance: 0.6}
    - {stamps: {far-veins: 1, far-polyps: 2}, spacing: 150, chance: 0.6, scale: 0.85}

sea:
  ridges: false
  instead: {lake: open water, river: open water, room: cabin, storeroom: hold}
  words: [sea, ocean, ship, galleon, frigate, warship, flagship, boarding, aboard, naval, fleet, mutiny, voyage,
    kraken, 海, 船]
  wash: "#6f95a8"
  water: true
  planks: true
  straight: true
  local: true
  plain: deck
  skyline: {stamps: {far-swell: 6, far-island: 2, far-sail: 1}, spacing: 130, scale: 0.75}
  fillers:
    - {stamps: {far-swell: 1}, spacing: 105, chance: 0.8, scale: 0.75}
    - {stamps: {far-wave: 1}, spacing: 215, chance: 0.75, scale: 0.95}
    - {stamps: {far-sail: 3, far-island: 2}, spacing: 400, chance: 0.6, scale: 0.85}

wetland:
  words: [marsh, swamp, fen, lake, island, bog, mire, bayou, delta, lagoon, coast, cove, beach, by the sea, 沼]
  wash: "#92aaa0"
  water: true
  planks: true
  local: true
  skyline: {stamps: {far-hill: 2, hill: 1}, spacing: 200, scale: 0.9}
  fillers:
    - {stamps: {ripple: 3, lilies: 2, far-reeds: 2, boat: 0.2}, spacing: 85, chance: 0.6, scale: 0.9}
    - {stamps: {far-mudflat: 4, islet: 1}, spacing: 195, chance: 0.85}
    - {stamps: {far-reed-bed: 5, far-willow: 1, far-dead-tree: 1}, spacing: 125, chance: 0.6, scale: 0.85}
    - {stamps: {far-mist: 1}, spacing: 380, chance: 0.7, scale: 1.1}

desert:
  instead: {camp: desert camp, wagon: desert camp, ruins: desert ruins, hill: mesa, lake: oasis, road: desert}
  words: [desert, dune, sands, oasis, sandstorm, sand sea, dune sea, 砂漠]
  wash: "#b99a68"
  road: "#f8ecc8"
  paving: tile-sand
  plain: desert
  skyline: {stamps: {far-dune: 3, far-mesa: 2}, spacing: 170, scale: 0.95}
  fillers:
    - {stamps: {far-dune: 1}, spacing: 165, chance: 0.9, scale: 0.95}
    - {stamps: {far-mesa: 1}, spacing: 420, chance: 0.6, scale: 0.8}
    - {stamps: {far-palm: 1}, spacing: 330, chance: 0.5, scale: 0.7, clump: 3}

mountains:
  words: [mountain, pass, peak, gorge, summit, cliff, canyon, volcano, glacier, 山, 峠]
  wash: "#a3ae98"
  skyline: {stamps: {peak: 1, far-range: 1}, spacing: 200, scale: 0.8}
  fillers:
    - {stamps: {far-range: 1}, spacing: 320, chance: 0.95, scale: 1.15}
    - {stamps: {peak: 3, far-hill: 1}, spacing: 185, chance: 0.75, scale: 0.7}
    - {stamps: {far-grove: 1}, spacing: 280, chance: 0.5, scale: 0.7}
    - {stamps: {far-cedar: 2, far-pine: 1}, spacing: 160, chance: 0.5, scale: 0.55, clump: 6}
    - {stamps: {far-mist: 1}, spacing: 320, chance: 0.75, scale: 1.3}

town:
  words: [urban, city, town, street, capital, alley, market, bazaar, rooftop, slum, district, plaza, riot, 町]
  wash: "#a8a58f"
  plain: street
  skyline: {stamps: {far-hill: 2, peak: 1}, spacing: 210, scale: 0.8}
  fillers:
    - {stamps: {far-terrace: 1}, spacing: 150, chance: 0.9}
    - {stamps: {far-townhouse: 6, far-storehouse: 2, far-blossom: 1, far-willow: 1},
       spacing: 105, chance: 0.7, scale: 0.85}
    - {stamps: {far-pagoda: 1}, spacing: 380, chance: 0.6}
    - {stamps: {far-mist: 1}, spacing: 400, chance: 0.7, scale: 1.1}

spirit realm:
  words: [otherworld, netherworld, hell, yomi, spirit world, afterlife, 黄泉]
  wash: "#9c95a8"
  sun: moon
  local: true
  skyline: {stamps: {far-spire: 1}, spacing: 170, scale: 0.9}
  fillers:
    - {stamps: {far-spire: 1}, spacing: 180, chance: 0.9, scale: 0.8}
    - {stamps: {far-dead-tree: 5, far-rock: 2, wisp: 1}, spacing: 95, chance: 0.75, scale: 0.8}
    - {stamps: {far-mist: 1}, spacing: 320, chance: 0.8}

woods:
  words: [forest, wood, jungle, woodland, grove, glade, thicket, bamboo, 森, 林]
  wash: "#97a887"
  skyline: {stamps: {peak: 2, far-range: 1, far-hill: 2}, spacing: 190, scale: 0.8}
  fillers:
    - {stamps: {far-hill: 1}, spacing: 330, chance: 0.6}
    - {stamps: {far-grove: 1}, spacing: 135, chance: 0.9, scale: 0.95}
    - {stamps: {far-cedar: 4, far-pine: 3, far-maple: 2, far-bamboo: 2},
       spacing: 135, chance: 0.7, scale: 0.7, clump: 4}
    - {stamps: {far-mist: 1}, spacing: 400, chance: 0.7, scale: 1.1}

farmland:
  words: [farm, farmland, paddy, paddies, harvest, village, hamlet]
  wash: "#a7b08a"
  skyline: {stamps: {peak: 3, far-range: 1, far-hill: 2}, spacing: 200, scale: 0.75}
  fillers:
    - {stamps: {tuft: 1}, spacing: 130, chance: 0.5, scale: 0.9}
    - {stamps: {far-hill: 3, far-grove: 4, far-hamlet: 2.5, paddy: 1}, spacing: 178, scale: 0.95}
    - {stamps: {far-cedar: 3, far-pine: 3, far-maple: 2}, spacing: 160, chance: 0.5, scale: 0.62, clump: 4}
    - {stamps: {far-mist: 1}, spacing: 420, chance: 0.65, scale: 1.1}
