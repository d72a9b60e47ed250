# What a zone looks like: a row for each value of `ground:`. docs/painted-maps.md explains each column.
# A landmark is [stamp, across, down, scale], from the zone's centre (0) to its rim (1 or -1).

# Open country

plain:
  hints: [field, plain, meadow, grass, verge, bank, moor, heath, approach, 野, 原]
  words: [outside castle, outside the castle]
  icons: [field]
  roles: [flank]
  wash: "#e6dc9c"
  landmarks:
    - [[pine, -0.5, -0.66, 1.4], [rock, -0.25, -0.7, 1]]
    - [[maple, 0.45, -0.68, 1.5], [jizo, 0.15, -0.7, 1]]
    - [[boulders, -0.3, -0.66, 0.9], [pine, 0.05, -0.78, 1.15]]
  rim: {pampas: 7, rock: 1, bush: 1}
  rim_count: 34
  floor: {tuft: 5, flowers: 1}

battlefield:
  words: [battlefield, battleground, killing ground, 戦場]
  roles: [front, core]
  wash: "#e8d8a8"
  landmarks:
    - [[mantlet, -0.35, -0.64, 1], [fallen-banner, 0.3, -0.62, 1]]
    - [[war-drum, 0.1, -0.66, 1], [dead-tree, -0.45, -0.66, 1.1]]
    - [[pine, 0.4, -0.7, 1.3], [mantlet, -0.2, -0.68, 1]]
  rim: {pampas: 6, rock: 2, broken-spears: 2}
  rim_count: 24
  floor: {tuft: 5, pebbles: 2}

camp:
  words: [camp, encampment, muster, pavilion, guard post, outpost, 陣]
  icons: [headquarters]
  roles: [rear]
  wash: "#ecd9a4"
  landmarks:
    - [[camp-curtain, 0, -0.68, 0.95], [brazier, -0.3, -0.5, 1], [brazier, 0.3, -0.5, 1]]
    - [[tent, 0, -0.6, 1.15], [tent, -0.45, -0.62, 0.9], [watchtower, 0.48, -0.62, 1]]
  rim: {cedar: 2, pine: 1, rock: 2, pampas: 3}
  rim_count: 14

road:
  words: [road, highway, crossroad, switchback, causeway, levee, 道]
  hints: [path, trail, track, lane, way, entrance]
  icons: [road]
  wash: "#ecdfb4"
  size: [1.04, 0.88]
  landmarks:
    - [[pine, -0.5, -0.7, 1.15], [pine, -0.1, -0.8, 1.05], [milestone, 0.3, -0.66, 1]]
    - [[jizo, -0.2, -0.68, 1], [maple, 0.2, -0.74, 1.3], [fence, -0.55, -0.66, 1]]
  rim: {pampas: 3, bush: 2, rock: 1}
  rim_count: 18
  floor: {pebbles: 2, tuft: 1}

paddies:
  words: [paddy, paddies, rice, farmland, terrace, 田]
  land: farmland
  wash: "#d5e0b0"
  outline: walled
  paving: tile-furrows
  drop: 7
  landmarks: [[[scarecrow, -0.2, -0.62, 1], [haystack, 0.3, -0.68, 1], [haystack, 0.52, -0.6, 0.8]]]
  rim: {rice-shoots: 1}
  rim_count: 30
  floor: {rice-shoots: 1}

orchard:
  words: [orchard, vineyard]
  land: farmland
  wash: "#dbe2a6"
  rim: {fruit-tree: 5, blossom: 2}
  rim_count: 26
  floor: {tuft: 2, flowers: 1}

forest:
  words: [forest, wood, woodland, pine, treeline, tree, thicket, jungle, copse, grove, 森, 林]
  icons: [forest, dense forest]
  land: woods
  wash: "#c5d597"
  size: [1.04, 1.03]
  rim: {pine: 5, cedar: 3, maple: 1}
  rim_count: 56
  floor: {tuft: 3, fern: 1}

bamboo:
  words: [bamboo, bamboo grove, bamboo forest, bamboo thicket, 竹]
  icons: [bamboo]
  land: woods
  wash: "#d6e0a0"
  rim: {bamboo: 1}
  rim_count: 42

snow:
  words: [snow, snowfield, glacier, ice, frozen, 雪]
  land: mountains
  wash: "#eef1f0"
  edge: cliff
  drop: 24
  rim: {snow-pine: 4, rock: 1}
  rim_count: 24
  floor: {pebbles: 1}

# High and low ground

hill:
  words: [hill, hilltop, foothill, knoll, lookout, ridge, bluff, mound, height, 丘]
  icons: [hill, high ground]
  wash: "#dfdca2"
  edge: cliff
  drop: 46
  size: [0.97, 0.94]
  landmarks:
    - [[pine, 0.1, -0.7, 1.55], [boulders, -0.35, -0.62, 0.8]]
    - [[hill, 0, -0.72, 0.7], [cedar, 0.55, -0.6, 1.1]]
  rim: {pampas: 3, rock: 2, cedar: 1}
  rim_count: 18

mountain:
  words: [mountain, peak, summit, crag, 山]
  land: mountains
  wash: "#e2d8bb"
  edge: cliff
  drop: 70
  landmarks: [[[crag, -0.22, -0.66, 0.5], [crag, 0.32, -0.62, 0.38]]]
  rim: {rock: 1, cedar: 1}
  rim_count: 16
  floor: {pebbles: 1, tuft: 1}

ledge:
  words: [ledge, cliff, precipice, mountain path, mountain road, mountain pass, 崖]
  icons: [cliff]
  land: mountains
  wash: "#e9dab6"
  edge: cliff
  drop: 90
  size: [1.04, 0.8]
  behind: [[crag, -0.1, -0.3, 0.72], [crag, -0.55, -0.1, 0.5], [crag, 0.45, -0.2, 0.56]]
  landmarks: [[[pine, 0.62, -0.62, 1]]]
  rim: {rock: 1}
  rim_count: 8
  floor: {pebbles: 1, tuft: 1}

valley:
  words: [valley, vale, glen, narrows, waterfall, falls, 谷]
  icons: [valley]
  land: mountains
  wash: "#dbe2a6"
  drop: 5
  behind: [[peak, -0.55, -0.35, 0.62], [peak, 0.55, -0.35, 0.7]]
  landmarks: [[[waterfall, 0, -0.6, 1]]]
  rim: {maple: 2, rock: 1, pampas: 2, pine: 1}
  rim_count: 30
  floor: {tuft: 2, flowers: 1}

hollow:
  words: [hollow, ditch, dell, basin, crater, trench, quarry]
  icons: [hollow]
  wash: "#dcd6a6"
  edge: sunken
  drop: 32
  rim: {bush: 2, pampas: 2, fern: 2, rock: 1}
  rim_count: 20
  floor: {tuft: 2, pebbles: 1}

chasm:
  words: [chasm, gorge, ravine, canyon, abyss]
  icons: [chasm]
  land: mountains
  wash: "#d8cfba"
  edge: sunken
  drop: 50
  paving: tile-rock
  landmarks: [[[crack, 0, -0.35, 1.9]]]
  rim: {rock: 4, boulders: 1, dead-tree: 1}
  rim_count: 14
  floor: {pebbles: 1}

# Water

river:
  words: [river, ford, stream, brook, creek, moat, canal, rapids, shallows, 川]
  icons: [river, stream, current]
  wash: "#c6dcd8"
  edge: shore
  water: river
  paving: tile-waves
  landmarks: [[[stepping-stones, 0, -0.62, 1.1], [willow, -0.6, -0.72, 1.15]]]
  rim: {reeds: 3, rock: 2}
  rim_count: 18
  floor: {}

bridge:
  words: [bridge, 橋]
  icons: [bridge]
  wash: "#ecd6a4"
  outline: arch
  edge: piles
  drop: 34
  water: river
  paving: tile-planks
  size: [1.04, 0.84]
  floor: {}

lake:
  words: [lake, pond, pool, lagoon, sea, bay, 湖, 海]
  icons: [underwater, water]
  wash: "#c2d9dc"
  water: pond
  edge: shore
  paving: tile-waves
  landmarks: [[[boat, 0.15, -0.62, 1.2], [willow, -0.55, -0.74, 1.15]]]
  rim: {reeds: 3, lilies: 2}
  rim_count: 24
  floor: {}

marsh:
  words: [marsh, swamp, bog, fen, wetland, mire, reed, 沼]
  icons: [marsh, swamp]
  land: wetland
  wash: "#cdd7ae"
  drop: 6
  landmarks:
    - [[dead-tree, 0.4, -0.66, 1.15]]
    - [[willow, -0.3, -0.7, 1.3]]
  rim: {reeds: 1}
  rim_count: 50
  floor: {pool: 1, tuft: 3}

beach:
  words: [beach, shore, strand, dune, sand, harbour, harbor, wharf, pier, 浜]
  land: wetland
  wash: "#f1e5bd"
  drop: 5
  landmarks: [[[pine, -0.45, -0.68, 1.35], [boat, 0.2, -0.62, 1.2], [mooring-posts, 0.6, -0.55, 1]]]
  rim: {dune-grass: 4, rock: 1}
  rim_count: 20
  floor: {pebbles: 1}

# Where people live

village:
  words: [village, hamlet, farm, farmhouse, cottage, hut, village square, 村]
  land: farmland
  wash: "#ecd9a8"
  landmarks:
    - [[house, 0.15, -0.6, 1.35], [house, -0.3, -0.7, 1.1], [house, -0.62, -0.48, 1], [haystack, 0.6, -0.52, 0.9]]
    - [[house, -0.15, -0.62, 1.4], [storehouse, 0.35, -0.66, 0.9], [fence, -0.62, -0.55, 1]]
  rim: {maple: 1, pampas: 1, bush: 1, pine: 1}
  rim_count: 12

yard:
  words: [yard, well, farmyard, stable]
  wash: "#eadcb0"
  size: [0.96, 0.96]
  landmarks: [[[well, 0, -0.6, 1.15], [fence, -0.45, -0.68, 1], [haystack, 0.45, -0.64, 0.9]]]
  rim: {bush: 2, tuft: 2, maple: 1}
  rim_count: 12
  floor: {pebbles: 1, tuft: 1}

wagon:
  words: [cart, wagon, caravan]
  wash: "#ecdfb4"
  landmarks: [[[cart, 0, -0.55, 1.4], [milestone, 0.5, -0.62, 1]]]
  rim: {pampas: 3, bush: 2, pine: 1}
  rim_count: 16
  floor: {pebbles: 2, tuft: 1}

street:
  words: [street, town, city, alley, square, plaza, quarter, 町]
  icons: [town]
  land: town
  wash: "#ebdfc2"
  outline: walled
  edge: masonry
  drop: 12
  paving: tile-cobbles
  landmarks:
    - [[townhouse, 0, -0.66, 1.1], [townhouse, -0.5, -0.64, 1], [townhouse, 0.5, -0.64, 1]]
    - [[townhouse, -0.05, -0.66, 1.1], [storehouse, 0.48, -0.64, 1], [willow, -0.55, -0.62, 1.1]]
  floor: {}

market:
  words: [market, market street, market square, bazaar, fair, 市]
  land: town
  wash: "#f0e0b8"
  outline: walled
  edge: masonry
  drop: 12
  paving: tile-cobbles
  landmarks:
    - [[townhouse, 0, -0.74, 1.05], [market-stall, -0.48, -0.58, 1], [market-stall, 0.46, -0.58, 1], [barrels, 0.8, -0.3, 0.8]]
  floor: {}

rooftops:
  words: [roof, rooftop, 屋根]
  land: town
  wash: "#d3d7da"
  outline: room
  edge: timber
  drop: 34
  paving: tile-roof
  landmarks: [[[rooftop, -0.35, -0.66, 0.9], [rooftop, 0.4, -0.7, 0.8]]]
  floor: {}

garden:
  words: [garden, park, 庭]
  wash: "#e9e8c8"
  outline: walled
  wall: wall-earthen
  paving: tile-gravel
  landmarks: [[[arched-bridge, 0, -0.52, 0.85], [blossom, -0.55, -0.55, 1.3], [pine, 0.58, -0.55, 1.1], [lantern, 0.8, -0.2, 1]]]
  rim: {bush: 2, rock: 1}
  rim_count: 10
  floor: {}

ruins:
  words: [ruin, ruined, rubble, wreck]
  wash: "#ddd6bc"
  paving: tile-slabs
  landmarks: [[[ruined-wall, -0.25, -0.64, 1.15], [ruined-wall, 0.42, -0.6, 0.9], [dead-tree, 0.1, -0.8, 1]]]
  rim: {rubble: 3, pampas: 2, bush: 1}
  rim_count: 20
  floor: {rubble: 1, tuft: 2}

# Castles

stockade:
  words: [stockade, palisade, fort, earthwork, watchtower, barricade, 砦]
  icons: [tower]
  wash: "#e8d8ac"
  outline: walled
  edge: cliff
  drop: 26
  wall: wall-palisade
  doorway: gatepost
  landmarks: [[[watchtower, 0.4, -0.6, 1.15], [earthwork, -0.3, -0.6, 1]]]
  floor: {pebbles: 1, tuft: 1}

gate:
  words: [gate, gatehouse, gateway, barbican, 門]
  wash: "#e8dcc0"
  outline: walled
  edge: masonry
  drop: 30
  castle: true
  wall: wall-parapet
  paving: tile-flagstones
  doorway: gatepost
  landmarks: [[[gatehouse, 0, -0.56, 1]]]
  floor: {}

courtyard:
  words: [courtyard, bailey, court, ward]
  wash: "#f2e8cf"
  outline: walled
  edge: masonry
  drop: 30
  castle: true
  wall: wall-parapet
  paving: tile-gravel
  landmarks:
    - [[hall, 0, -0.56, 1.1], [pine, 0.62, -0.48, 1.05], [maple, -0.6, -0.52, 1.15], [lantern, -0.36, -0.42, 1], [lantern, 0.38, -0.42, 1]]
  floor: {}

wall:
  words: [wall, rampart, battlement, parapet, tower, turret]
  wash: "#dfd9c8"
  outline: walled
  edge: masonry
  drop: 66
  castle: true
  moat: true
  wall: wall-parapet
  paving: tile-flagstones
  size: [1, 0.86]
  landmarks: [[[turret, -0.66, -0.72, 1.1], [turret, 0.68, -0.72, 1.1]]]
  floor: {}

keep:
  words: [keep, castle, citadel, fortress, donjon, 城, 天守]
  wash: "#eadcc0"
  outline: walled
  edge: masonry
  drop: 70
  castle: true
  moat: true
  wall: wall-parapet
  paving: tile-flagstones
  landmarks: [[[keep, 0, -0.46, 0.98], [pine, -0.68, -0.45, 0.95], [blossom, 0.7, -0.42, 1.1]]]
  floor: {}

# Holy and haunted places

shrine:
  words: [shrine, sanctuary, 社]
  land: woods
  wash: "#f3e6c8"
  edge: cliff
  drop: 26
  landmarks: [[[shrine, 0.12, -0.55, 1.05], [torii, -0.56, -0.36, 1.1], [lantern, 0.66, -0.3, 1]]]
  rim: {cedar: 2, maple: 1}
  rim_count: 22

torii:
  words: [torii, shrine path, threshold, steps, 鳥居]
  land: woods
  wash: "#ebe3c4"
  paving: tile-flagstones
  size: [0.96, 0.96]
  landmarks:
    - [[torii, 0, -0.55, 1.8], [lantern, -0.45, -0.5, 1.2], [lantern, 0.45, -0.5, 1.2]]
    - [[sacred-tree, -0.2, -0.6, 1], [torii, 0.42, -0.5, 1.2]]
  rim: {cedar: 3, fern: 1, maple: 1}
  rim_count: 22
  floor: {}

temple:
  words: [temple, monastery, pagoda, temple gate, 寺]
  wash: "#efe6cc"
  outline: walled
  edge: masonry
  drop: 18
  wall: wall-earthen
  paving: tile-flagstones
  doorway: gatepost
  landmarks: [[[hall, -0.2, -0.56, 1.05], [pagoda, 0.48, -0.56, 0.95], [lantern, -0.7, -0.4, 1]]]
  floor: {}

graveyard:
  words: [graveyard, grave, cemetery, burial, barrow, 墓]
  icons: [corpse]
  wash: "#d5d2c4"
  landmarks: [[[dead-tree, -0.4, -0.66, 1.35], [wisp, 0.2, -0.95, 1], [wisp, 0.6, -0.75, 0.8]]]
  rim: {grave: 8, jizo: 1}
  rim_count: 38

rift:
  words: [rift, crack, portal, breach, other side, sealed gate, spirit gate]
  icons: [spirit realm, yoma passage]
  land: spirit realm
  wash: "#d8cde2"
  edge: cliff
  drop: 30
  landmarks:
    - [[rift, 0, -0.45, 0.95], [wisp, -0.5, -0.6, 1], [wisp, 0.52, -0.65, 1]]
    - [[cursed-gate, 0, -0.55, 1.5], [rift, 0.5, -0.55, 0.55], [wisp, -0.5, -0.6, 1]]
  rim: {rock: 2, dead-tree: 1}
  rim_count: 12
  floor: {pebbles: 1}

giant:
  words: [giant, colossus]
  wash: "#d9d2b4"
  edge: cliff
  drop: 40
  behind: [[giant, 0, -0.62, 1]]
  rim: {rock: 2, dead-tree: 1, pine: 1}
  rim_count: 10
  floor: {crack: 1, tuft: 4}

clouds:
  words: [sky, air, cloud, heaven]
  roles: [outside]
  wash: "#f3edda"
  edge: shore
  size: [0.92, 0.84]
  floor: {}

# Indoors

room:
  words: [room, house, parlour, bedroom, study, office, quarters, teahouse, 部屋]
  hints: [chamber, corridor, floor]
  icons: [interior]
  land: indoors
  wash: "#e6e0b0"
  outline: room
  edge: timber
  drop: 16
  wall: wall-shoji
  paving: tile-tatami
  doorway: wooden-pillar
  size: [0.96, 0.92]
  landmarks:
    - [[folding-screen, -0.25, -0.68, 0.9], [low-table, 0.35, -0.6, 1], [paper-lamp, 0.68, -0.64, 1]]
    - [[shelves, 0.3, -0.74, 1], [vase, -0.15, -0.7, 1], [paper-lamp, -0.6, -0.64, 1]]
  floor: {}

hall:
  words: [hall, dojo, ballroom, 広間]
  land: indoors
  wash: "#ecd8a8"
  outline: room
  edge: timber
  drop: 20
  wall: wall-fusuma
  paving: tile-planks
  doorway: wooden-pillar
  size: [1.05, 1]
  landmarks:
    - [[altar, 0, -0.62, 0.9], [pillar, -0.45, -0.62, 1], [pillar, 0.45, -0.62, 1], [paper-lamp, -0.76, -0.55, 1], [paper-lamp, 0.76, -0.55, 1]]
    - [[armour-stand, 0, -0.66, 1.1], [pillar, -0.3, -0.62, 1], [pillar, 0.3, -0.62, 1], [pillar, -0.72, -0.62, 1], [pillar, 0.72, -0.62, 1]]
  floor: {}

throne room:
  words: [throne, throne room, audience chamber, dais]
  land: indoors
  wash: "#e6cfae"
  outline: room
  edge: timber
  drop: 28
  wall: wall-fusuma
  paving: tile-slabs
  doorway: wooden-pillar
  landmarks: [[[dais, 0, -0.55, 1.05], [brazier, -0.55, -0.55, 1.2], [brazier, 0.55, -0.55, 1.2]]]
  floor: {}

tavern:
  words: [tavern, inn, bar, taproom, kitchen, common room, 酒場]
  land: indoors
  wash: "#ead4a4"
  outline: room
  edge: timber
  drop: 16
  wall: wall-planks
  paving: tile-planks
  doorway: wooden-pillar
  landmarks: [[[shelves, -0.1, -0.74, 1], [barrels, -0.6, -0.62, 1], [hearth, 0.35, -0.55, 0.9], [jars, 0.72, -0.62, 1]]]
  floor: {}

storeroom:
  words: [storeroom, storehouse, storage, warehouse, cellar, granary, strongroom, armoury, attic, loft, catwalk, dock, 蔵]
  land: indoors
  wash: "#e2d0a8"
  outline: room
  edge: timber
  drop: 16
  wall: wall-planks
  paving: tile-planks
  doorway: wooden-pillar
  size: [0.96, 0.94]
  landmarks:
    - [[crates, -0.5, -0.62, 1], [shelves, 0, -0.74, 1], [barrels, 0.55, -0.62, 1]]
    - [[ladder, 0.1, -0.74, 1], [crates, 0.55, -0.62, 1], [jars, -0.3, -0.66, 1], [supplies, -0.66, -0.58, 0.9]]
  floor: {}

# Underground

cave:
  words: [cave, cavern, grotto, underground, den, 洞]
  land: underground
  wash: "#d6cfbd"
  edge: cliff
  drop: 18
  wall: wall-rock
  paving: tile-rock
  landmarks:
    - [[stalagmites, -0.2, -0.66, 1.3], [crystals, 0.35, -0.64, 1.1]]
    - [[dark-pool, 0.1, -0.6, 1.1], [stalagmites, -0.5, -0.6, 1.2]]
  rim: {stalagmites: 3, mushrooms: 1, rock: 2}
  rim_count: 16
  floor: {pebbles: 1}

tunnel:
  words: [tunnel, postern, burrow]
  icons: [tunnel]
  land: underground
  wash: "#d9cfb8"
  edge: cliff
  drop: 16
  wall: wall-rock
  paving: tile-rock
  size: [1.04, 0.82]
  landmarks: [[[cave-mouth, 0, -0.66, 0.7], [torch, -0.55, -0.62, 1], [torch, 0.55, -0.62, 1]]]
  rim: {rock: 2, rubble: 1}
  rim_count: 10
  floor: {pebbles: 1}

mine:
  words: [mine, adit, gallery, seam, shaft, 鉱]
  land: underground
  wash: "#ddcfae"
  edge: cliff
  drop: 18
  wall: wall-mine
  paving: tile-rock
  doorway: pit-prop
  landmarks:
    - [[mine-frame, 0, -0.68, 1], [ore-heap, 0.5, -0.55, 1], [pickaxe, -0.48, -0.56, 1]]
    - [[mine-cart, -0.1, -0.6, 1.15], [ladder, 0.35, -0.76, 1], [crystals, -0.55, -0.58, 0.9]]
    - [[ore-heap, -0.3, -0.62, 1.2], [crystals, 0.15, -0.68, 1.2], [barrels, 0.55, -0.55, 0.9]]
  rim: {rock: 2, rubble: 2}
  rim_count: 10
  floor: {pebbles: 1}

crypt:
  words: [crypt, tomb, catacomb, coffin, coffin room, ossuary, vault, mausoleum]
  land: underground
  wash: "#d6d3c8"
  outline: room
  edge: masonry
  drop: 18
  wall: wall-stone
  paving: tile-slabs
  doorway: torch
  landmarks:
    - [[tomb-door, 0, -0.76, 0.95], [stone-guardian, -0.5, -0.62, 1], [stone-guardian, 0.5, -0.62, 1]]
    - [[sarcophagus, 0, -0.58, 1.2], [urns, -0.58, -0.62, 1], [torch, 0.55, -0.66, 1]]
  floor: {bones: 1, rubble: 1}
  floor_count: 5

dungeon:
  words: [dungeon, prison, cell, jail, gaol, 牢]
  land: underground
  wash: "#d2cdbf"
  outline: room
  edge: masonry
  drop: 18
  wall: wall-stone
  paving: tile-slabs
  doorway: torch
  landmarks: [[[cage, -0.35, -0.62, 1], [stone-stairs, 0.42, -0.7, 0.9]]]
  floor: {bones: 1}
  floor_count: 3

sewer:
  words: [sewer, drain, waterway, cistern, culvert]
  land: underground
  wash: "#c5d5cf"
  outline: room
  edge: masonry
  drop: 14
  wall: wall-stone
  paving: tile-waves
  size: [1, 0.86]
  landmarks: [[[culvert, 0, -0.7, 1], [mushrooms, 0.6, -0.62, 1]]]
  floor: {}

# Inside a giant yoma

maw:
  words: [maw, mouth, gullet, throat, jaw]
  land: innards
  wash: "#efcfc4"
  edge: shore
  wall: wall-flesh
  paving: tile-flesh
  landmarks: [[[gullet, 0, -0.66, 1], [fangs, -0.55, -0.52, 0.75], [fangs, 0.55, -0.52, 0.75]]]
  rim: {polyps: 1}
  rim_count: 8
  floor: {}

stomach:
  words: [stomach, belly, 胃]
  land: innards
  wash: "#e8dcb0"
  edge: shore
  wall: wall-flesh
  paving: tile-flesh
  size: [1.05, 1.03]
  landmarks: [[[swallowed-boat, 0, -0.58, 1.1], [bones, 0.55, -0.5, 1]]]
  rim: {polyps: 1}
  rim_count: 12
  floor: {acid-pool: 1}
  floor_count: 4

gut:
  words: [gut, coil, bowel, intestine, innards, rib]
  land: innards
  wash: "#ecd0c8"
  edge: shore
  wall: wall-flesh
  paving: tile-flesh
  size: [1.02, 0.9]
  landmarks: [[[eye, 0, -0.68, 1], [rib, -0.62, -0.5, 1], [rib, -0.36, -0.66, 0.9], [rib-left, 0.62, -0.5, 1], [rib-left, 0.36, -0.66, 0.9]]]
  rim: {polyps: 1}
  rim_count: 10
  floor: {veins: 1}
  floor_count: 4

heart:
  words: [heart chamber, beating heart, 心臓]
  land: innards
  wash: "#f0c9c2"
  edge: shore
  wall: wall-flesh
  paving: tile-flesh
  landmarks: [[[heart, 0, -0.52, 1], [rib, -0.6, -0.5, 1], [rib-left, 0.6, -0.5, 1]]]
  rim: {polyps: 1}
  rim_count: 8
  floor: {veins: 1}
  floor_count: 5
