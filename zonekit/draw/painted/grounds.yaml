# What a zone looks like: a row for each value of `ground:`. docs/painted-maps.md explains each column.
# A landmark is [stamp, across, down, scale], from the zone's centre (0) to its rim (1 or -1).

# Open country

plain:
  words: [outside, outdoors]
  icons: [field]
  hints: [field, plain, meadow, grass, grassland, pasture, verge, moor, heath, approach, 野, 原]
  roles: [flank]
  wash: "#dfe09a"
  behind: [[copse, 0.5, -0.93, 1.05]]
  landmarks:
    - [[knoll, 0, -0.62, 0.95], [scarecrow, 0.5, -0.5, 1]]
    - [[maple, -0.3, -0.6, 2], [wayside-shrine, 0.1, -0.58, 1.1], [jizo, 0.32, -0.56, 0.9]]
    - [[pine, 0.02, -0.62, 1.55], [horse, 0.36, -0.5, 0.95], [boulders, -0.3, -0.54, 0.8]]
    - [[blossom, -0.3, -0.6, 2], [rice-rack, 0.2, -0.58, 0.95], [haystack, -0.6, -0.5, 0.9]]
  rim: {tall-grass: 6, pampas: 2, wildflowers: 2, rock: 1}
  rim_count: 44
  floor: {tuft: 5, flowers: 1}
  floor_count: 22

battlefield:
  words: [battlefield, battleground, killing ground, front line, frontline, vanguard, no man's land, killing field,
    戦場]
  roles: [front]
  wash: "#e6d3a0"
  landmarks:
    - [[pine, -0.32, -0.64, 1.7], [war-drum, 0.06, -0.56, 1.15], [standards, 0.42, -0.62, 1],
       [mantlet, -0.56, -0.48, 0.9]]
    - [[standards, 0.05, -0.6, 1.2], [mantlet, -0.34, -0.54, 1.15], [earthwork, 0.48, -0.54, 0.95],
       [pine, -0.52, -0.72, 1.45]]
    - [[earthwork, -0.1, -0.55, 1.2], [standards, -0.2, -0.72, 1.05], [maple, 0.32, -0.68, 1.7],
       [horse, 0.5, -0.48, 0.9], [mantlet, -0.56, -0.52, 0.95]]
  rim: {tall-grass: 5, arrows: 3, broken-spears: 2, rock: 2}
  rim_count: 38
  floor: {tuft: 6, pebbles: 2, arrows: 1}
  floor_count: 20

wasteland:
  words: [wasteland, waste, badland, ashes, scorched earth, shadowland, burnt field, burned field]
  hints: [barren, burnt, burned, scorched, blighted, enemy front]
  wash: "#ddcfae"
  landmarks:
    - [[burnt-house, -0.15, -0.56, 1.4], [dead-tree, 0.36, -0.68, 1.5], [fallen-banner, 0.42, -0.5, 1],
       [mantlet, -0.62, -0.48, 0.85]]
    - [[dead-tree, -0.2, -0.6, 1.8], [boulders, 0.25, -0.58, 1.1], [fallen-banner, -0.54, -0.5, 1]]
  rim: {pampas: 4, arrows: 2, broken-spears: 2, rock: 2, rubble: 1}
  rim_count: 32
  floor: {tuft: 3, pebbles: 3, arrows: 1}

clearing:
  words: [clearing, glade, arena, duelling ground, dueling ground, stone circle, standing stone, duelling circle,
    dueling circle, sacred tree]
  hints: [centre, center, circle]
  roles: [core]
  wash: "#e9e2ae"
  behind: [[copse, -0.5, -0.89, 1], [copse, 0.52, -0.89, 0.95]]
  landmarks:
    - [[standing-stones, 0, -0.56, 1.2], [lantern, -0.58, -0.46, 1.1], [lantern, 0.58, -0.46, 1.1]]
    - [[sacred-tree, 0, -0.54, 1.05], [wayside-shrine, 0.42, -0.52, 1], [rock, -0.4, -0.52, 1.1]]
  rim: {tall-grass: 3, wildflowers: 2, rock: 2, fern: 1}
  rim_count: 30

camp:
  words: [camp, encampment, muster, pavilion, guard post, outpost, campsite, bivouac, tent, headquarters,
    command post, barracks, picket, baggage, 陣]
  icons: [headquarters]
  hints: [reserve]
  roles: [rear]
  wash: "#efd9a0"
  behind: [[copse, -0.5, -0.91, 1]]
  landmarks:
    - [[camp-curtain, 0, -0.62, 1.1], [standards, 0.1, -0.84, 1], [brazier, -0.3, -0.44, 1.1],
       [brazier, 0.3, -0.44, 1.1], [pine, 0.6, -0.72, 1.2]]
    - [[tent, 0, -0.54, 1.3], [tent, -0.46, -0.56, 1], [watchtower, 0.44, -0.6, 1.25], [standards, -0.18, -0.76, 1],
       [supplies, 0.66, -0.44, 0.7]]
    - [[tent, -0.3, -0.56, 1.3], [tent, 0.16, -0.72, 1.05], [cookfire, 0.12, -0.46, 1], [horse, 0.52, -0.5, 1],
       [standards, 0.5, -0.72, 0.95]]
  rim: {tall-grass: 4, cedar: 2, rock: 2, bush: 1}
  rim_count: 22

road:
  words: [road, highway, crossroad, switchback, causeway, levee, roadside, checkpoint, junction, waystation,
    way station, 道]
  icons: [road]
  hints: [path, trail, track, lane, way, entrance]
  wash: "#ecdfb4"
  size: [1.04, 0.88]
  behind: [[copse, 0.45, -0.91, 1]]
  landmarks:
    - [[pine, -0.18, -0.66, 1.5], [pine, -0.56, -0.56, 1.25], [pine, 0.22, -0.68, 1.2], [milestone, 0.5, -0.52, 1.1]]
    - [[tea-stall, -0.1, -0.56, 1.2], [maple, -0.56, -0.6, 1.6], [signboard, 0.48, -0.54, 0.9]]
    - [[wayside-shrine, 0, -0.58, 1.3], [blossom, -0.42, -0.62, 1.8], [jizo, 0.28, -0.56, 1],
       [jizo, 0.44, -0.53, 0.85]]
  rim: {tall-grass: 4, bush: 2, wildflowers: 2, rock: 1}
  rim_count: 32
  floor: {pebbles: 2, tuft: 1}

riverbank:
  words: [riverbank, river bank, riverside, waterside, embankment, mill, watermill, ferry, river landing,
    ferry landing, boat landing, river mouth, water's edge, 河原]
  hints: [bank, landing]
  wash: "#dde2a8"
  behind: [[copse, -0.45, -0.91, 1]]
  landmarks:
    - [[water-mill, 0.1, -0.56, 1.25], [willow, -0.48, -0.56, 1.35]]
    - [[willow, 0.3, -0.6, 1.7], [fishing-nets, -0.25, -0.56, 1.1], [heron, -0.58, -0.46, 1]]
    - [[stilt-hut, -0.1, -0.58, 1.1], [willow, 0.46, -0.6, 1.4], [mooring-posts, -0.52, -0.5, 0.9]]
    - [[blossom, -0.25, -0.6, 1.9], [boat, 0.25, -0.54, 1.2], [heron, 0.58, -0.48, 1]]
    - [[willow, -0.2, -0.6, 1.7], [wayside-shrine, 0.24, -0.56, 1.1], [mooring-posts, 0.56, -0.5, 0.9]]
    - [[tea-stall, 0.12, -0.56, 1.15], [willow, -0.44, -0.6, 1.45]]
  rim: {reeds: 5, tall-grass: 2, wildflowers: 2, rock: 1}
  rim_count: 40

paddies:
  words: [paddy, paddies, rice, farmland, rice field, paddy field, rice terrace, 田]
  hints: [terrace]
  land: farmland
  wash: "#d9e3ac"
  outline: walled
  drop: 7
  paving: tile-paddies
  behind: [[copse, 0.45, -0.99, 1]]
  landmarks:
    - [[rice-rack, 0.15, -0.64, 1.2], [scarecrow, -0.28, -0.54, 1.15], [house, -0.52, -0.74, 1.2],
       [haystack, 0.6, -0.6, 1]]
    - [[water-mill, -0.25, -0.66, 1.15], [scarecrow, 0.2, -0.54, 1.15], [haystack, 0.5, -0.66, 1.1]]
  rim: {rice-shoots: 3, tall-grass: 1}
  rim_count: 24
  floor: {}

orchard:
  words: [orchard, vineyard, plantation, plum, peach, cherry, cherry grove, plum grove]
  land: farmland
  wash: "#dbe2a6"
  rim: {fruit-tree: 5, blossom: 2}
  rim_count: 34
  floor: {tuft: 2, flowers: 1}

forest:
  words: [forest, wood, woodland, pine, treeline, tree, thicket, jungle, copse, grove, cedar, undergrowth, wilderness,
    backwoods, bramble, forest road, 森, 林]
  icons: [forest, dense forest]
  land: woods
  wash: "#c5d597"
  size: [1.04, 1.03]
  landmarks:
    - [[log, 0.2, -0.42, 0.85]]
    - [[pine, 0, -0.56, 1.5]]
    - [[maple, -0.3, -0.46, 1.3]]
  rim: {pine: 5, cedar: 3, maple: 1}
  rim_count: 56
  floor: {tuft: 3, fern: 1}

bamboo:
  words: [bamboo, bamboo grove, bamboo forest, bamboo thicket, 竹, 竹林]
  icons: [bamboo]
  land: woods
  wash: "#d6e0a0"
  rim: {bamboo: 1}
  rim_count: 42

snow:
  words: [snow, snowfield, glacier, ice, frozen, snowdrift, snowy pass, tundra, frozen lake, frozen river, 雪]
  land: mountains
  wash: "#eef1f0"
  edge: cliff
  drop: 24
  behind: [[snow-peak, 0.2, -0.8, 1.05]]
  rim: {snow-pine: 4, rock: 1}
  rim_count: 20
  floor: {pebbles: 1}

# High and low ground

hill:
  words: [hill, hilltop, foothill, knoll, lookout, ridge, bluff, mound, height, hillside, slope, overlook, plateau,
    high ground, beacon, 丘]
  icons: [hill, high ground]
  wash: "#dfdca2"
  size: [0.97, 0.94]
  edge: cliff
  drop: 46
  behind: [[copse, 0.5, -0.87, 0.9]]
  landmarks:
    - [[knoll, -0.1, -0.58, 1.2]]
    - [[pine, -0.1, -0.62, 1.8], [boulders, -0.46, -0.52, 1], [wayside-shrine, 0.3, -0.56, 1]]
    - [[knoll, -0.2, -0.62, 1], [watchtower, 0.42, -0.56, 1.05]]
  rim: {tall-grass: 4, rock: 2, wildflowers: 1}
  rim_count: 26

mountain:
  words: [mountain, peak, summit, crag, mountainside, mountaintop, volcano, scree, 山]
  hints: [outcrop, boulder, boulder field, rock, rocky]
  land: mountains
  wash: "#e2d8bb"
  edge: cliff
  drop: 70
  behind: [[crag, 0.05, -0.7, 0.72], [crag, -0.45, -0.6, 0.54], [crag, 0.48, -0.58, 0.5]]
  landmarks:
    - [[boulders, -0.25, -0.6, 1.15], [pine, 0.35, -0.62, 1.25]]
    - [[wayside-shrine, 0.1, -0.62, 1.1], [pine, -0.4, -0.6, 1.3], [boulders, 0.46, -0.54, 0.9]]
  rim: {rock: 3, cedar: 2}
  rim_count: 16
  floor: {pebbles: 1, tuft: 1}

ledge:
  words: [ledge, cliff, precipice, mountain path, mountain road, mountain pass, cliffside, clifftop, mountain trail,
    崖, 峠]
  icons: [cliff]
  hints: [pass]
  land: mountains
  wash: "#e9dab6"
  size: [1.04, 0.8]
  edge: cliff
  drop: 90
  behind: [[crag, -0.05, -0.55, 0.72], [crag, -0.5, -0.35, 0.52], [crag, 0.45, -0.42, 0.58]]
  landmarks:
    - [[pine, 0.5, -0.64, 1.35]]
  rim: {rock: 2, pampas: 1}
  rim_count: 14
  floor: {pebbles: 1, tuft: 1}

valley:
  words: [valley, vale, glen, narrows, waterfall, falls, defile, waterfall pool, 谷]
  icons: [valley]
  land: mountains
  wash: "#dbe2a6"
  drop: 5
  behind: [[crag, -0.52, -0.5, 0.56], [crag, 0.52, -0.5, 0.62]]
  landmarks: [[[waterfall, 0, -0.6, 1]]]
  rim: {maple: 2, rock: 1, tall-grass: 2, pine: 1, wildflowers: 1}
  rim_count: 30
  floor: {tuft: 2, flowers: 1}

hollow:
  words: [hollow, ditch, dell, crater, trench, quarry, gully, sinkhole, dry riverbed, dry moat]
  hints: [basin]
  icons: [hollow]
  wash: "#dcd6a6"
  edge: sunken
  drop: 32
  behind: [[copse, -0.4, -1.01, 1], [copse, 0.42, -0.99, 0.9]]
  landmarks:
    - [[log, -0.1, -0.5, 1.15], [boulders, 0.4, -0.5, 0.85]]
  rim: {bush: 2, tall-grass: 3, fern: 2, rock: 1}
  rim_count: 30
  floor: {tuft: 2, pebbles: 1}

chasm:
  words: [chasm, gorge, ravine, canyon, abyss, crevasse]
  icons: [chasm]
  land: mountains
  wash: "#d8cfba"
  edge: sunken
  drop: 50
  paving: tile-rock
  behind: [[crag, -0.42, -0.68, 0.5], [crag, 0.42, -0.68, 0.56]]
  landmarks:
    - [[gorge, 0, -0.42, 1.05]]
  rim: {rock: 1}
  rim_count: 14
  floor: {pebbles: 1}

# Water

river:
  words: [river, ford, stream, brook, creek, moat, canal, rapids, shallows, river crossing, weir, riverbed, 川]
  icons: [river, stream, current]
  wash: "#c6dcd8"
  edge: shore
  water: river
  paving: tile-waves
  landmarks:
    - [[stepping-stones, 0, -0.56, 1.25], [willow, -0.52, -0.76, 1.45], [heron, 0.42, -0.6, 1.1]]
    - [[boulders, 0.25, -0.62, 1], [stepping-stones, -0.2, -0.52, 1.05], [willow, -0.5, -0.78, 1.4],
       [heron, 0.6, -0.5, 1]]
  rim: {reeds: 4, rock: 2, lilies: 1}
  rim_count: 30
  floor: {}

bridge:
  words: [bridge, drawbridge, footbridge, 橋]
  icons: [bridge]
  wash: "#ecd6a4"
  outline: arch
  size: [1.04, 0.84]
  edge: piles
  drop: 34
  water: river
  paving: tile-planks
  behind: [[willow, -0.72, -0.72, 1.3], [willow, 0.76, -0.7, 1.1]]
  floor: {}

rope bridge:
  words: [rope bridge, chasm bridge, hanging bridge, underground bridge, 吊り橋]
  wash: "#ecd6a4"
  outline: arch
  size: [1.04, 0.84]
  edge: piles
  drop: 34
  paving: tile-planks
  floor: {}

lake:
  words: [lake, pond, lagoon, hot spring, onsen, swimming pool, rock pool, 湖]
  hints: [pool, bay]
  icons: [underwater, water]
  wash: "#c2d9dc"
  edge: shore
  water: pond
  paving: tile-waves
  landmarks:
    - [[boat, 0.15, -0.56, 1.45], [willow, -0.5, -0.74, 1.45], [heron, 0.6, -0.5, 1]]
    - [[torii, 0.1, -0.56, 1.6], [pine, -0.5, -0.76, 1.3], [rock, -0.36, -0.66, 1.2]]
  rim: {reeds: 3, lilies: 2}
  rim_count: 32
  floor: {}

marsh:
  words: [marsh, swamp, bog, fen, wetland, mire, reed, marshland, mudflat, morass, 沼]
  icons: [marsh, swamp]
  land: wetland
  wash: "#cdd7ae"
  drop: 6
  landmarks:
    - [[dead-tree, 0.35, -0.6, 1.5], [heron, -0.2, -0.5, 1.1], [log, -0.45, -0.62, 0.9]]
    - [[willow, -0.3, -0.62, 1.6], [heron, 0.25, -0.52, 1.1]]
    - [[stilt-hut, 0.15, -0.58, 1.1], [dead-tree, -0.4, -0.62, 1.3]]
  rim: {reeds: 8, wildflowers: 1}
  rim_count: 60
  floor: {pool: 1, tuft: 3}

beach:
  words: [beach, shore, strand, harbour, harbor, wharf, pier, coast, cove, jetty, quay, island, shoreline, lighthouse,
    dock, dockside, waterfront, shipyard, seaport, seashore, sandbar, sand bar, sandbank, 浜]
  hints: [port]
  land: wetland
  wash: "#f1e5bd"
  drop: 5
  landmarks:
    - [[pine, -0.45, -0.62, 1.55], [boat, 0.02, -0.52, 1.2], [fishing-nets, 0.46, -0.6, 1.1]]
    - [[stilt-hut, 0.25, -0.58, 1.1], [pine, -0.3, -0.64, 1.5], [mooring-posts, -0.6, -0.48, 1]]
  rim: {dune-grass: 4, rock: 1}
  rim_count: 28
  floor: {pebbles: 1}

# At sea

open water:
  words: [sea, ocean, open water, overboard, waves, surf, reef, strait, maelstrom, the water, 海]
  land: sea
  wash: "#c4dce4"
  edge: shore
  water: pond
  paving: tile-waves
  landmarks:
    - [[wave, -0.1, -0.52, 1.4], [wave, 0.52, -0.48, 0.7], [flotsam, -0.62, -0.36, 0.8]]
    - [[wave, 0.16, -0.52, 1.3], [wave, -0.44, -0.46, 0.85]]
  rim: {foam: 1}
  rim_count: 16
  floor: {}

deck:
  words: [deck, ship, galleon, frigate, sloop, warship, flagship, barge, amidships, midships, mainmast, foremast, mast,
    gangplank, gangway, starboard, port side, gunwale, 甲板, 船]
  land: sea
  wash: "#ecd5a2"
  outline: walled
  edge: timber
  drop: 30
  wall: wall-bulwark
  paving: tile-planks
  size: [1.05, 0.96]
  landmarks:
    - [[mast, 0, -0.5, 1.1], [cannon, 0.6, -0.52, 1], [casks, -0.62, -0.52, 0.8], [rope, -0.78, 0.55, 0.6]]
    - [[mast, -0.12, -0.5, 1.1], [hatch, 0.54, -0.5, 1], [boxes, -0.68, -0.46, 0.75], [rope, 0.78, 0.55, 0.6]]
  floor: {}

forecastle:
  words: [forecastle, fo'c'sle, foredeck, fore deck, prow, bowsprit, figurehead, bow]
  land: sea
  wash: "#ecd5a2"
  outline: walled
  edge: timber
  drop: 40
  wall: wall-bulwark
  paving: tile-planks
  size: [1, 0.92]
  landmarks:
    - [[mast, 0.05, -0.52, 0.85], [anchor, -0.54, -0.48, 1.15], [cannon, 0.6, -0.5, 1], [rope, -0.78, 0.55, 0.6]]
  floor: {}

helm:
  words: [helm, quarterdeck, quarter deck, poop deck, aft deck, afterdeck, stern, sterncastle, aftcastle, wheelhouse,
    tiller, ship's wheel, ship's bridge]
  land: sea
  wash: "#ecd5a2"
  outline: walled
  edge: timber
  drop: 44
  wall: wall-bulwark
  paving: tile-planks
  size: [1, 0.92]
  behind: [[masthead, 0.3, -0.72, 0.85]]
  landmarks:
    - [[ship-wheel, -0.1, -0.48, 1.35], [paper-lamp, -0.6, -0.56, 1.1], [casks, 0.6, -0.5, 0.75]]
  floor: {}

rigging:
  words: [rigging, crow's nest, crows nest, masthead, yardarm, topmast, topsail, ratlines]
  land: sea
  wash: "#efdcb0"
  outline: walled
  edge: timber
  drop: 62
  wall: wall-bulwark
  paving: tile-planks
  size: [0.92, 0.84]
  landmarks:
    - [[masthead, 0, -0.5, 1.25], [rope, 0.66, -0.42, 0.7]]
  floor: {}

# A cabin and a hold may be ashore, so they vote for no land.
cabin:
  words: [cabin, stateroom, wardroom, berth, chart room, captain's quarters, crew quarters, crew's quarters, 船室]
  wash: "#ebd3a2"
  outline: room
  edge: timber
  drop: 24
  wall: wall-cabin
  paving: tile-planks
  doorway: wooden-pillar
  size: [0.96, 0.92]
  landmarks:
    - [[writing-desk, 0, -0.48, 1.15], [rug, 0, -0.28, 1], [hammock, -0.56, -0.5, 0.9], [treasure, 0.6, -0.52, 0.9],
       [casks, 0.82, 0.7, 0.65]]
  floor: {}

hold:
  words: [hold, bilge, orlop, below deck, belowdecks, lower deck, orlop deck, powder magazine, brig, 船倉]
  wash: "#dfc99e"
  outline: room
  edge: timber
  drop: 20
  wall: wall-planks
  paving: tile-planks
  doorway: wooden-pillar
  landmarks:
    - [[casks, 0, -0.56, 1.3], [ladder, 0.32, -0.7, 1.1], [boxes, 0.62, -0.54, 1.1], [hammock, -0.54, -0.52, 0.95],
       [sacks, -0.82, 0.7, 0.8], [rope, 0.84, 0.7, 0.6]]
  floor: {}

boat:
  words: [boat, rowboat, longboat, lifeboat, dinghy, skiff, canoe, raft, sampan, gondola, 舟]
  land: sea
  wash: "#ecd5a2"
  outline: walled
  edge: shore
  paving: tile-planks
  size: [0.92, 0.8]
  behind: [[hull, 0, 0, 1]]
  landmarks:
    - [[thwart, -0.05, -0.56, 1], [sacks, -0.7, -0.42, 0.7], [oars, 0.62, -0.4, 0.75]]
  floor: {}

# The desert

desert:
  words: [desert, dune, sand, salt flat, salt pan, sand sea, dune sea, wadi, desert road, desert trail, 砂漠, 砂丘]
  land: desert
  wash: "#f4e2b0"
  paving: tile-sand
  behind: [[dune, -0.25, -0.9, 1], [dune, 0.35, -0.86, 0.8]]
  landmarks:
    - [[dead-tree, 0.3, -0.56, 1.2], [bones, -0.2, -0.52, 1.2], [rock, -0.52, -0.5, 1.1]]
    - [[dune, -0.05, -0.52, 0.95], [bones, 0.5, -0.42, 1]]
    - [[dune, 0.1, -0.56, 0.85], [boulders, -0.5, -0.46, 0.9]]
  rim: {dune-grass: 3, rock: 2}
  rim_count: 12
  floor: {}

oasis:
  words: [oasis, oases, palm, palm grove, waterhole, watering hole, desert well]
  land: desert
  wash: "#e6e4ac"
  landmarks:
    - [[pool, 0, -0.52, 2.2], [palm, -0.5, -0.52, 1.4], [palm, 0.5, -0.54, 1.3], [palm, -0.2, -0.78, 1.1],
       [palm, 0.22, -0.8, 1.2]]
  rim: {dune-grass: 4, palm: 1, bush: 1}
  rim_count: 26

desert camp:
  words: [desert camp, nomad camp, nomad tent, caravan camp, caravanserai, camel, desert caravan, camel caravan,
    camel train]
  land: desert
  wash: "#f2dfae"
  paving: tile-sand
  behind: [[dune, 0.1, -0.84, 0.95]]
  landmarks:
    - [[tent, -0.1, -0.54, 1.3], [palm, -0.56, -0.52, 1.3], [cookfire, 0.3, -0.48, 0.9], [jars, 0.6, -0.48, 0.9]]
  rim: {dune-grass: 3, rock: 1}
  rim_count: 12
  floor: {}

desert ruins:
  words: [desert ruin, buried ruin, buried temple, buried city, sphinx, obelisk]
  land: desert
  wash: "#eedcb2"
  paving: tile-slabs
  behind: [[dune, 0.1, -0.9, 1]]
  landmarks:
    - [[stone-guardian, 0, -0.56, 1.4], [ruined-wall, -0.48, -0.52, 1.05], [palm, 0.54, -0.54, 1.25],
       [urns, 0.3, -0.5, 0.8]]
  rim: {rubble: 3, dune-grass: 2}
  rim_count: 16
  floor: {}

mesa:
  words: [mesa, butte, escarpment]
  land: desert
  wash: "#efd3a6"
  edge: cliff
  drop: 50
  paving: tile-rock
  landmarks:
    - [[boulders, -0.2, -0.58, 1.3], [dead-tree, 0.36, -0.6, 1.3]]
  rim: {rock: 3, dune-grass: 2}
  rim_count: 16
  floor: {pebbles: 1}

# Where people live

village:
  words: [village, hamlet, farm, farmhouse, cottage, hut, village square, farmstead, homestead, settlement, log cabin,
    hunter's cabin, shack, 村]
  land: farmland
  wash: "#ecd9a8"
  behind: [[copse, -0.4, -0.95, 1.1], [copse, 0.5, -0.91, 0.9]]
  landmarks:
    - [[house, 0.15, -0.52, 1.45], [house, -0.25, -0.68, 1.2], [house, -0.6, -0.44, 1.05],
       [haystack, 0.6, -0.48, 0.95]]
    - [[house, -0.2, -0.54, 1.5], [storehouse, 0.3, -0.66, 1.1], [well, 0.6, -0.44, 0.85], [fence, -0.62, -0.48, 0.9]]
    - [[water-mill, 0.3, -0.54, 1.2], [house, -0.2, -0.64, 1.3], [rice-rack, -0.54, -0.46, 0.8]]
  rim: {tall-grass: 2, bush: 2, wildflowers: 1}
  rim_count: 22

yard:
  words: [yard, farmyard, stable, paddock, barn, training ground, archery range, village well, old well, pigsty]
  hints: [well]
  wash: "#eadcb0"
  size: [0.96, 0.96]
  behind: [[copse, 0.4, -0.95, 1.05]]
  landmarks:
    - [[well, 0, -0.52, 1.35], [storehouse, -0.42, -0.62, 1.15], [haystack, 0.42, -0.56, 1.1]]
    - [[well, -0.3, -0.54, 1.25], [rice-rack, 0.12, -0.68, 1], [horse, 0.5, -0.48, 0.95], [maple, -0.56, -0.62, 1.4]]
  rim: {bush: 2, tall-grass: 2, wildflowers: 1}
  rim_count: 22
  floor: {pebbles: 1, tuft: 1}

wagon:
  words: [cart, wagon, caravan, palanquin, convoy, supply train, baggage train]
  wash: "#ecdfb4"
  behind: [[copse, -0.4, -0.93, 1.05]]
  landmarks:
    - [[cart, -0.12, -0.52, 1.5], [horse, 0.36, -0.52, 1.1], [pine, 0.56, -0.68, 1.3], [supplies, -0.56, -0.5, 0.75]]
  rim: {tall-grass: 3, bush: 2, wildflowers: 1}
  rim_count: 26
  floor: {pebbles: 2, tuft: 1}

street:
  words: [street, town, city, alley, square, plaza, quarter, alleyway, district, slum, avenue, boulevard, promenade,
    fountain, tenement, backstreet, town well, clock tower, 町]
  icons: [town]
  land: town
  wash: "#ebdfc2"
  outline: walled
  edge: masonry
  drop: 12
  paving: tile-cobbles
  landmarks:
    - [[townhouse, 0, -0.6, 1.35], [townhouse, -0.56, -0.58, 1.2], [townhouse, 0.56, -0.58, 1.2],
       [watchtower, 0.28, -0.82, 1.15]]
    - [[townhouse, -0.02, -0.6, 1.4], [storehouse, 0.52, -0.6, 1.25], [willow, -0.56, -0.56, 1.4],
       [blossom, 0.28, -0.84, 1.5]]
  rim: {barrels: 1, bush: 2}
  rim_count: 5
  floor: {}

market:
  words: [market, market street, market square, bazaar, marketplace, festival, souk, fairground, shopfront,
    market stall, 市]
  hints: [fair]
  land: town
  wash: "#f0e0b8"
  outline: walled
  edge: masonry
  drop: 12
  paving: tile-cobbles
  landmarks:
    - [[townhouse, 0, -0.7, 1.35], [townhouse, -0.52, -0.78, 1.1], [blossom, 0.5, -0.8, 1.6],
       [market-stall, -0.48, -0.48, 1.1], [market-stall, 0.46, -0.48, 1.1]]
  rim: {barrels: 1, jars: 1}
  rim_count: 5
  floor: {}

rooftops:
  words: [roof, rooftop, 屋根]
  land: town
  wash: "#d3d7da"
  outline: room
  edge: timber
  drop: 34
  paving: tile-roof
  behind: [[watchtower, 0.1, -0.7, 1.15], [blossom, -0.7, -0.76, 1.4]]
  landmarks:
    - [[rooftop, -0.35, -0.6, 1.15], [rooftop, 0.42, -0.66, 1]]
  floor: {}

garden:
  words: [garden, park, koi pond, manor grounds, palace grounds, 庭]
  wash: "#e9e8c8"
  outline: walled
  wall: wall-earthen
  paving: tile-gravel
  behind: [[copse, 0.3, -0.98, 0.85]]
  landmarks:
    - [[arched-bridge, 0, -0.47, 0.75], [garden-pond, 0, -0.48, 1], [blossom, -0.56, -0.6, 1.7],
       [pine, 0.58, -0.6, 1.35], [lantern, 0.8, -0.2, 1.1]]
  rim: {bush: 3, rock: 1, wildflowers: 2}
  rim_count: 22
  floor: {}

ruins:
  words: [ruin, ruined, rubble, wreck, ruined temple, ruined castle, ruined shrine, ruined tower, ruined village,
    burning village, shipwreck]
  hints: [breach]
  wash: "#ddd6bc"
  paving: tile-slabs
  behind: [[copse, 0.45, -0.93, 1]]
  landmarks:
    - [[ruined-wall, -0.25, -0.56, 1.5], [ruined-wall, 0.42, -0.54, 1.1], [dead-tree, 0.1, -0.76, 1.35]]
    - [[burnt-house, 0.15, -0.56, 1.35], [ruined-wall, -0.42, -0.56, 1.15]]
  rim: {rubble: 3, tall-grass: 3, bush: 1}
  rim_count: 28
  floor: {rubble: 1, tuft: 2}

# Castles

stockade:
  words: [stockade, palisade, fort, earthwork, watchtower, barricade, redoubt, siege line, hillfort, watch post,
    guardhouse, guard house, 砦]
  icons: [tower]
  wash: "#e8d8ac"
  outline: walled
  edge: cliff
  drop: 26
  wall: wall-palisade
  doorway: gatepost
  landmarks:
    - [[watchtower, 0.4, -0.56, 1.35], [earthwork, -0.42, -0.52, 1], [standards, -0.02, -0.64, 1.05]]
    - [[watchtower, -0.4, -0.56, 1.35], [tent, 0.08, -0.56, 1.1], [weapon-rack, 0.52, -0.54, 0.95]]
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
  landmarks:
    - [[gatehouse, 0, -0.44, 1.05], [pine, -0.74, -0.56, 1.05], [pine, 0.74, -0.56, 0.95]]
  floor: {}

courtyard:
  words: [courtyard, bailey, castle court, inner court, outer court, palace court, inner ward, outer ward,
    castle ward]
  hints: [court, ward]
  wash: "#f2e8cf"
  outline: walled
  edge: masonry
  drop: 30
  castle: true
  wall: wall-parapet
  paving: tile-gravel
  landmarks:
    - [[hall, 0, -0.5, 1.35], [pine, 0.66, -0.52, 1.25], [maple, -0.64, -0.54, 1.45], [lantern, -0.36, -0.36, 1],
       [lantern, 0.38, -0.36, 1]]
  floor: {}

wall:
  words: [wall, rampart, battlement, parapet, tower, turret]
  wash: "#dfd9c8"
  outline: walled
  size: [1, 0.86]
  edge: masonry
  drop: 66
  castle: true
  moat: true
  wall: wall-parapet
  paving: tile-flagstones
  landmarks:
    - [[turret, -0.62, -0.62, 1.35], [turret, 0.64, -0.62, 1.35], [standards, 0, -0.72, 0.9]]
  floor: {}

keep:
  words: [keep, castle, citadel, fortress, donjon, stronghold, 城, 天守]
  wash: "#eadcc0"
  outline: walled
  edge: masonry
  drop: 70
  castle: true
  moat: true
  wall: wall-parapet
  paving: tile-flagstones
  landmarks:
    - [[keep, 0, -0.36, 1.05], [pine, -0.7, -0.48, 1.15], [blossom, 0.7, -0.46, 1.4]]
  floor: {}

# Holy and haunted places

shrine:
  words: [shrine, sanctuary, 社]
  land: woods
  wash: "#f3e6c8"
  edge: cliff
  drop: 26
  behind: [[copse, -0.35, -0.95, 1.1], [copse, 0.4, -0.95, 1.1]]
  landmarks:
    - [[shrine, 0.14, -0.5, 1.25], [torii, -0.56, -0.36, 1.2], [lantern, 0.66, -0.3, 1]]
  rim: {cedar: 2, maple: 1}
  rim_count: 22

torii:
  words: [torii, shrine path, shrine gate, shrine steps, shrine stairs, temple steps, temple stairs, 鳥居]
  hints: [threshold, steps, stairway, stairs]
  land: woods
  wash: "#ebe3c4"
  size: [0.96, 0.96]
  paving: tile-flagstones
  behind: [[copse, -0.45, -0.9, 1], [copse, 0.45, -0.9, 1]]
  landmarks:
    - [[torii, 0, -0.5, 2.1], [lantern, -0.5, -0.46, 1.3], [lantern, 0.5, -0.46, 1.3]]
    - [[torii, -0.14, -0.46, 1.6], [torii, 0.06, -0.6, 1.45], [torii, 0.24, -0.72, 1.3], [lantern, -0.56, -0.42, 1.2],
       [jizo, 0.56, -0.48, 1]]
    - [[sacred-tree, -0.2, -0.56, 1.1], [torii, 0.42, -0.48, 1.3]]
  rim: {cedar: 3, fern: 1, maple: 1}
  rim_count: 22
  floor: {}

temple:
  words: [temple, monastery, pagoda, temple gate, bell tower, belfry, cloister, 寺]
  wash: "#efe6cc"
  outline: walled
  edge: masonry
  drop: 18
  wall: wall-earthen
  paving: tile-flagstones
  doorway: gatepost
  behind: [[copse, -0.4, -0.98, 0.9]]
  landmarks:
    - [[hall, -0.2, -0.5, 1.25], [pagoda, 0.52, -0.5, 1.15], [lantern, -0.74, -0.36, 1]]
    - [[pagoda, 0, -0.5, 1.25], [bell, -0.48, -0.52, 0.95], [maple, 0.5, -0.56, 1.6]]
  floor: {}

graveyard:
  words: [graveyard, grave, cemetery, burial, barrow, burial ground, cremation ground, execution ground, 墓]
  icons: [corpse]
  wash: "#d5d2c4"
  behind: [[cedar, 0.3, -0.86, 1.4], [cedar, 0.5, -0.76, 1.15], [cedar, 0.1, -0.86, 1.1]]
  landmarks:
    - [[dead-tree, -0.4, -0.62, 1.6], [wayside-shrine, 0.1, -0.6, 1.15], [wisp, -0.05, -0.95, 1],
       [wisp, 0.62, -0.7, 0.9]]
  rim: {grave: 8, jizo: 1, pampas: 2}
  rim_count: 46

rift:
  words: [rift, portal, crack]
  hints: [breach]
  icons: [yoma passage]
  land: spirit realm
  wash: "#d8cde2"
  edge: cliff
  drop: 30
  landmarks:
    - [[rift, 0, -0.45, 1], [wisp, -0.5, -0.6, 1], [wisp, 0.52, -0.65, 1]]
    - [[rift, -0.15, -0.48, 0.9], [rift, 0.4, -0.6, 0.5], [dead-tree, -0.6, -0.55, 1]]
  rim: {rock: 3, dead-tree: 2, wisp: 1}
  rim_count: 18
  floor: {pebbles: 1}

otherworld:
  words: [otherworld, other side, spirit realm, sealed gate, spirit gate]
  icons: [spirit realm]
  land: spirit realm
  wash: "#dcd3e6"
  edge: cliff
  drop: 30
  landmarks:
    - [[cursed-gate, 0, -0.52, 1.8], [rift, 0.54, -0.52, 0.55], [wisp, -0.5, -0.6, 1]]
    - [[dead-tree, 0, -0.6, 1.9], [seal-stone, -0.45, -0.55, 1.1], [cursed-gate, 0.52, -0.52, 1]]
  rim: {rock: 3, dead-tree: 2, wisp: 1}
  rim_count: 18
  floor: {pebbles: 1}

giant:
  words: [giant, colossus]
  wash: "#d9d2b4"
  edge: cliff
  drop: 40
  behind: [[giant, 0, -0.7, 0.95]]
  rim: {rock: 3, rubble: 2, tall-grass: 2}
  rim_count: 18
  floor: {crack: 1, tuft: 4}

clouds:
  words: [sky, cloud, heaven]
  hints: [air]
  roles: [outside]
  wash: "#e1e9e4"
  size: [0.92, 0.84]
  edge: shore
  paving: tile-clouds
  behind: [[snow-peak, 0, -0.9, 1.1]]
  landmarks:
    - [[cloud, -0.35, -0.78, 0.9], [cranes, 0.62, -1.15, 1]]
  floor: {}

# Indoors

room:
  words: [room, house, parlour, quarters, teahouse, tea room, bathhouse, bath house, privy, 部屋, 座敷]
  hints: [chamber, floor, bath]
  icons: [interior]
  land: indoors
  wash: "#e4dfa6"
  outline: room
  edge: timber
  drop: 16
  wall: wall-shoji
  paving: tile-tatami
  doorway: wooden-pillar
  size: [0.96, 0.92]
  landmarks:
    - [[folding-screen, -0.2, -0.62, 1.15], [low-table, 0.38, -0.52, 1.15], [cushion, 0.62, -0.46, 1],
       [paper-lamp, 0.74, -0.64, 1.1], [vase, -0.7, -0.62, 1.15], [cushion, -0.84, 0.68, 1]]
    - [[shelves, 0.25, -0.68, 1.2], [desk, -0.25, -0.54, 1.15], [vase, 0.66, -0.64, 1.15],
       [paper-lamp, -0.68, -0.62, 1.1], [cushion, 0.84, 0.68, 1]]
    - [[hearth, 0, -0.48, 1.3], [cushion, -0.4, -0.5, 1], [cushion, 0.4, -0.5, 1], [armour-stand, -0.66, -0.62, 1],
       [shelves, 0.62, -0.68, 1], [jars, -0.84, 0.7, 0.8]]
  floor: {}

hall:
  words: [hall, ballroom, banquet, theatre, theater, auditorium, main stage, the stage, backstage, dance floor,
    courtroom, courthouse, guildhall, refectory, gym, gymnasium, 広間]
  hints: [pew, choir]
  land: indoors
  wash: "#ebd29a"
  outline: room
  edge: timber
  drop: 20
  wall: wall-fusuma
  paving: tile-planks
  doorway: wooden-pillar
  size: [1.05, 1]
  landmarks:
    - [[armour-stand, 0, -0.58, 1.35], [runner, 0, -0.5, 1], [pillar, -0.34, -0.58, 1.1], [pillar, 0.34, -0.58, 1.1],
       [pillar, -0.74, -0.58, 1.1], [pillar, 0.74, -0.58, 1.1]]
    - [[low-table, 0, -0.46, 1.4], [rug, 0, -0.26, 1.1], [pillar, -0.7, -0.58, 1.1], [pillar, 0.7, -0.58, 1.1],
       [low-table, -0.42, -0.46, 1.1], [low-table, 0.42, -0.46, 1.1]]
    - [[war-drum, 0, -0.56, 1.35], [weapon-rack, -0.4, -0.6, 1], [weapon-rack, 0.4, -0.6, 1],
       [pillar, -0.74, -0.58, 1.1], [pillar, 0.74, -0.58, 1.1]]
  floor: {}

altar room:
  words: [altar room, main hall, prayer hall, sanctum, chapel, altar, nave, church, cathedral, 本堂]
  land: indoors
  wash: "#ecd6a4"
  outline: room
  edge: timber
  drop: 20
  wall: wall-fusuma
  paving: tile-planks
  doorway: wooden-pillar
  size: [1.05, 1]
  landmarks:
    - [[altar, 0, -0.54, 1.1], [runner, 0, -0.5, 1], [pillar, -0.5, -0.58, 1.1], [pillar, 0.5, -0.58, 1.1],
       [paper-lamp, -0.78, -0.55, 1], [paper-lamp, 0.78, -0.55, 1]]
  floor: {}

dojo:
  words: [dojo, training hall, armoury, armory, guardroom, guard room, 道場]
  land: indoors
  wash: "#e8d4a4"
  outline: room
  edge: timber
  drop: 16
  wall: wall-planks
  paving: tile-planks
  doorway: wooden-pillar
  landmarks:
    - [[armour-stand, 0, -0.58, 1.3], [weapon-rack, -0.42, -0.6, 1.15], [weapon-rack, 0.42, -0.6, 1.15],
       [brazier, -0.76, -0.55, 1], [brazier, 0.76, -0.55, 1]]
    - [[weapon-rack, 0, -0.6, 1.3], [armour-stand, -0.4, -0.6, 1.1], [war-drum, 0.45, -0.58, 1.1],
       [boxes, -0.74, -0.52, 0.8]]
  floor: {}

corridor:
  words: [corridor, hallway, lobby, foyer, balcony, veranda, stairwell, staircase, upstairs landing, upper landing,
    stair landing, top landing, floor landing, vestibule, cloakroom, porch, front door, back door, long gallery,
    art gallery, portrait gallery, minstrels' gallery, observation deck, back stairs, cellar stairs, spiral stairs,
    main stairs, 廊下]
  hints: [gallery, aisle, stairs, stairway, door, doorway]
  land: indoors
  wash: "#e6d0a0"
  outline: room
  edge: timber
  drop: 16
  wall: wall-timbered
  paving: tile-planks
  doorway: wooden-pillar
  size: [1.04, 0.84]
  landmarks:
    - [[potted-plant, -0.3, -0.64, 1.2], [rug, 0, -0.36, 1], [vase, 0.3, -0.64, 1.2],
       [wooden-pillar, -0.7, -0.66, 1.2], [wooden-pillar, 0.7, -0.66, 1.2]]
    - [[locked-door, 0, -0.76, 1.1], [runner, 0, -0.72, 1], [potted-plant, -0.4, -0.64, 1.1],
       [potted-plant, 0.4, -0.64, 1.1]]
  floor: {}

throne room:
  words: [throne, throne room, audience chamber, dais, royal court, king's court, queen's court, imperial court]
  land: indoors
  wash: "#e8d2ac"
  outline: room
  edge: timber
  drop: 28
  wall: wall-fusuma
  paving: tile-slabs
  doorway: wooden-pillar
  landmarks:
    - [[dais, 0, -0.52, 1.15], [runner, 0, -0.48, 1], [pillar, -0.7, -0.58, 1.1], [pillar, 0.7, -0.58, 1.1],
       [brazier, -0.86, 0.7, 1], [brazier, 0.86, 0.7, 1]]
  floor: {}

oni throne:
  words: [oni throne, oni's throne, demon throne, dark throne, bone throne, oni hall]
  land: indoors
  wash: "#e2ccb4"
  outline: room
  edge: masonry
  drop: 30
  wall: wall-oni
  paving: tile-slabs
  doorway: torch
  size: [1.04, 1]
  landmarks:
    - [[oni-throne, 0, -0.5, 1.2], [runner, 0, -0.48, 1], [brazier, -0.66, -0.58, 1.5], [brazier, 0.66, -0.58, 1.5],
       [bones, -0.8, 0.66, 1], [bones, 0.8, 0.68, 1]]
  floor: {}

tavern:
  words: [tavern, inn, bar, pub, saloon, taproom, common room, dining room, restaurant, cafe, diner, alehouse,
    tap room, barroom, mess hall, cafeteria, the counter, 酒場]
  land: indoors
  wash: "#ebcf98"
  outline: room
  edge: timber
  drop: 16
  wall: wall-timbered
  paving: tile-planks
  doorway: wooden-pillar
  size: [1.04, 1]
  landmarks:
    - [[bar, -0.1, -0.54, 1.1], [casks, 0.62, -0.58, 0.95], [table, -0.78, 0.68, 0.85], [table, 0.78, 0.68, 0.85]]
    - [[bar, 0.24, -0.54, 1], [fireplace, -0.54, -0.64, 1], [table, -0.78, 0.68, 0.85], [casks, 0.82, 0.7, 0.7]]
  floor: {}

lounge:
  words: [lounge, snug, fireside, fireplace, hearth, tables, back room, living room, drawing room, booth,
    corner table, card table, pool table, gaming table, gambling den, opium den, casino]
  land: indoors
  wash: "#e8d0a2"
  outline: room
  edge: timber
  drop: 16
  wall: wall-timbered
  paving: tile-planks
  doorway: wooden-pillar
  landmarks:
    - [[fireplace, 0, -0.66, 1.15], [rug, 0, -0.3, 1], [table, -0.56, -0.5, 1.05], [table, 0.56, -0.5, 1.05],
       [casks, 0.82, 0.7, 0.7]]
  floor: {}

kitchen:
  words: [kitchen, scullery, pantry, galley, bakery, larder, brewery, 台所]
  land: indoors
  wash: "#e6dcc0"
  outline: room
  edge: timber
  drop: 16
  wall: wall-timbered
  paving: tile-chequer
  doorway: wooden-pillar
  size: [0.96, 0.94]
  landmarks:
    - [[stove, -0.1, -0.56, 1.2], [shelves, 0.46, -0.68, 1], [sacks, -0.66, -0.56, 1], [jars, 0.76, -0.52, 1],
       [casks, -0.82, 0.7, 0.7]]
  floor: {}

bedroom:
  words: [bedroom, bedchamber, guest room, dormitory, infirmary, upstairs, apartment, sick bay, sickbay, hospital,
    hospital ward, bunkroom, bunkhouse]
  land: indoors
  wash: "#e8d8b0"
  outline: room
  edge: timber
  drop: 16
  wall: wall-timbered
  paving: tile-planks
  doorway: wooden-pillar
  size: [0.96, 0.92]
  landmarks:
    - [[bed, -0.3, -0.54, 1.3], [rug, 0, -0.26, 0.95], [shelves, 0.36, -0.68, 1], [potted-plant, 0.72, -0.6, 1]]
  floor: {}

office:
  words: [office, reception, bureau, control room, boardroom, counting house]
  land: indoors
  wash: "#e2dab8"
  outline: room
  edge: timber
  drop: 16
  wall: wall-panelled
  paving: tile-planks
  size: [0.96, 0.92]
  landmarks:
    - [[writing-desk, 0, -0.48, 1.2], [rug, 0, -0.3, 1], [cabinet, 0.6, -0.62, 1.1], [bookcase, -0.6, -0.68, 1],
       [potted-plant, 0.86, 0.7, 0.9]]
    - [[writing-desk, -0.22, -0.48, 1.2], [cabinet, 0.36, -0.64, 1.15], [potted-plant, 0.72, -0.6, 1.1],
       [potted-plant, -0.72, -0.6, 1.1], [rug, 0, -0.3, 1]]
  floor: {}

library:
  words: [library, study, archive, scriptorium, classroom, 書庫]
  land: indoors
  wash: "#e6d4a8"
  outline: room
  edge: timber
  drop: 16
  wall: wall-planks
  paving: tile-planks
  doorway: wooden-pillar
  landmarks:
    - [[bookcase, 0, -0.68, 1.25], [bookcase, -0.46, -0.68, 1.15], [bookcase, 0.46, -0.68, 1.15], [rug, 0, -0.3, 1],
       [ladder, 0.24, -0.6, 1.1], [desk, -0.8, 0.68, 0.9]]
  floor: {}

workshop:
  words: [workshop, laboratory, lab, engine room, boiler room, machine room, foundry]
  land: indoors
  wash: "#dcdcc8"
  outline: room
  edge: masonry
  drop: 16
  wall: wall-brick
  paving: tile-chequer
  landmarks:
    - [[workbench, -0.25, -0.54, 1.2], [machine, 0.48, -0.56, 1.15], [cabinet, -0.72, -0.62, 0.9],
       [boxes, 0.82, 0.7, 0.7]]
  floor: {}

storeroom:
  words: [storeroom, store room, storehouse, storage, stockroom, cellar, basement, granary, attic, loft, ice house,
    closet, 蔵]
  land: indoors
  wash: "#e2cca0"
  outline: room
  edge: timber
  drop: 16
  wall: wall-planks
  paving: tile-planks
  doorway: wooden-pillar
  size: [0.96, 0.94]
  landmarks:
    - [[boxes, -0.48, -0.56, 1.25], [shelves, 0.04, -0.68, 1.1], [casks, 0.56, -0.56, 1.15],
       [sacks, -0.82, 0.7, 0.85], [jars, 0.84, 0.7, 0.85]]
    - [[casks, 0, -0.56, 1.35], [ladder, 0.34, -0.7, 1.1], [boxes, 0.62, -0.56, 1.1], [sacks, -0.42, -0.56, 1.1],
       [jars, -0.72, -0.56, 1], [boxes, -0.82, 0.7, 0.7]]
  floor: {}

warehouse:
  words: [warehouse, factory, factory floor, shop floor, garage, hangar, depot, cargo bay]
  land: indoors
  wash: "#dfd9c6"
  outline: room
  edge: masonry
  drop: 16
  wall: wall-brick
  paving: tile-concrete
  size: [1.05, 1]
  landmarks:
    - [[racking, -0.36, -0.62, 1.05], [racking, 0.42, -0.62, 1.05], [boxes, -0.82, 0.7, 0.8], [drums, 0.82, 0.7, 0.8]]
    - [[racking, 0.1, -0.62, 1.15], [boxes, -0.54, -0.56, 1.25], [drums, 0.68, -0.54, 1], [boxes, 0.82, 0.7, 0.8]]
  floor: {}

loading dock:
  words: [loading dock, loading bay]
  land: indoors
  wash: "#dad6c6"
  outline: room
  edge: masonry
  drop: 24
  wall: wall-brick
  paving: tile-concrete
  landmarks:
    - [[hoist, 0.05, -0.54, 1.15], [boxes, -0.48, -0.56, 1.2], [sacks, 0.56, -0.56, 1.1], [drums, -0.82, 0.7, 0.8]]
  floor: {}

catwalk:
  words: [catwalk, gantry, walkway, mezzanine, scaffold, scaffolding, rafter, fire escape, elevator shaft, lift shaft]
  land: indoors
  wash: "#d5dadb"
  outline: room
  edge: timber
  drop: 50
  wall: wall-railing
  paving: tile-grating
  size: [1.04, 0.8]
  landmarks:
    - [[hoist, 0.3, -0.62, 1], [rope, -0.45, -0.6, 0.8]]
  floor: {}

strongroom:
  words: [strongroom, strong room, bank vault, treasury, treasure room]
  hints: [vault]
  land: indoors
  wash: "#dcd8c8"
  outline: room
  edge: masonry
  drop: 16
  wall: wall-brick
  paving: tile-chequer
  size: [0.94, 0.92]
  landmarks:
    - [[safe, 0, -0.56, 1.3], [treasure, -0.52, -0.54, 1], [cabinet, 0.58, -0.62, 1.05], [sacks, 0.82, 0.7, 0.8]]
  floor: {}

# Underground

cave:
  words: [cave, cavern, grotto, underground, subterranean, fungus grove, fungal grove, fungus forest, fungal forest,
    mushroom grove, mushroom forest, 洞]
  land: underground
  wash: "#e0d2b2"
  edge: cliff
  drop: 18
  wall: wall-rock
  paving: tile-rock
  landmarks:
    - [[stalagmites, -0.2, -0.6, 1.6], [crystals, 0.3, -0.58, 1.4], [mushrooms, -0.6, -0.5, 1.1]]
    - [[dark-pool, 0.1, -0.5, 1.6], [stalagmites, -0.5, -0.56, 1.4], [mushrooms, 0.58, -0.5, 1.2]]
    - [[crystals, 0, -0.56, 1.9], [crystals, -0.36, -0.56, 1.1], [stalagmites, 0.48, -0.56, 1.3]]
    - [[mushrooms, -0.1, -0.56, 1.9], [mushrooms, 0.28, -0.56, 1.2], [boulders, -0.52, -0.52, 0.8]]
  rim: {stalagmites: 3, mushrooms: 1, rock: 2}
  rim_count: 22
  floor: {pebbles: 1}

cave water:
  words: [underground river, underground lake, underground stream, underground pool, underground sea,
    underground spring, underground waterfall, subterranean river, subterranean lake, subterranean stream,
    sunless sea, cave pool, cave lake, cavern lake, cavern pool, flooded cave, flooded cavern, flooded tunnel,
    flooded passage, flooded gallery, sump, black pool, dark pool, 地底湖]
  land: underground
  wash: "#b9d3d6"
  edge: shore
  wall: wall-rock
  paving: tile-waves
  landmarks:
    - [[stepping-stones, 0, -0.5, 1.15], [stalagmites, -0.52, -0.56, 1.3], [crystals, 0.52, -0.58, 1.2]]
    - [[stalagmites, 0.2, -0.6, 1.5], [boat, -0.28, -0.5, 1.15], [mushrooms, 0.6, -0.5, 1]]
  rim: {rock: 3, stalagmites: 2}
  rim_count: 22
  floor: {ripple: 1}
  floor_count: 5

lair:
  words: [lair, den, hoard, spider nest, spider's nest, rat nest, rats' nest, dragon's nest, warren, treasure vault,
    treasure chamber]
  hints: [nest]
  land: underground
  wash: "#e0cca8"
  edge: cliff
  drop: 22
  wall: wall-rock
  paving: tile-rock
  landmarks:
    - [[hoard, 0, -0.52, 1.25], [torch, -0.54, -0.56, 1.1], [stalagmites, 0.56, -0.54, 1.2]]
  rim: {bones: 3, rock: 2, stalagmites: 1}
  rim_count: 16
  floor: {pebbles: 1}

tunnel:
  words: [tunnel, postern, burrow, cave mouth, cave entrance, tunnel mouth, secret passage, crawlspace, crawlway]
  icons: [tunnel]
  land: underground
  wash: "#e0d2b2"
  edge: cliff
  drop: 16
  wall: wall-rock
  paving: tile-rock
  size: [1.04, 0.82]
  landmarks:
    - [[cave-mouth, 0, -0.62, 0.8], [torch, -0.55, -0.58, 1], [torch, 0.55, -0.58, 1]]
    - [[stone-stairs, 0.1, -0.62, 1], [stalagmites, -0.45, -0.58, 1.1], [torch, 0.5, -0.58, 1]]
  rim: {rock: 2, rubble: 1}
  rim_count: 16
  floor: {pebbles: 1}

mine:
  words: [mine, adit, seam, shaft, mine gallery, flooded mine, mine entrance, 鉱]
  hints: [gallery]
  land: underground
  wash: "#e6d2a6"
  edge: cliff
  drop: 18
  wall: wall-mine
  paving: tile-rock
  doorway: pit-prop
  landmarks:
    - [[mine-frame, 0, -0.6, 1.25], [ore-heap, 0.54, -0.5, 1.2], [pickaxe, -0.52, -0.5, 1.2]]
    - [[mine-cart, -0.1, -0.46, 1.5], [rails, 0, -0.48, 1], [ladder, 0.35, -0.7, 1.2], [pit-prop, -0.55, -0.56, 1.2]]
    - [[crystals, 0.1, -0.58, 1.7], [ore-heap, -0.36, -0.54, 1.5], [pickaxe, 0.5, -0.52, 1.2]]
    - [[hoist, -0.1, -0.54, 1], [ore-heap, 0.42, -0.52, 1.3], [casks, -0.56, -0.5, 0.85]]
    - [[mine-frame, -0.3, -0.58, 1.1], [mine-cart, 0.34, -0.44, 1.25], [rails, 0.05, -0.46, 0.95]]
  rim: {rock: 3, rubble: 3, ore-heap: 1}
  rim_count: 16
  floor: {pebbles: 1}

crypt:
  words: [crypt, tomb, tomb chamber, catacomb, ossuary, burial vault, mausoleum]
  hints: [vault]
  land: underground
  wash: "#dcd6c4"
  outline: room
  edge: masonry
  drop: 18
  wall: wall-stone
  paving: tile-slabs
  doorway: torch
  landmarks:
    - [[tomb-door, 0, -0.66, 1.15], [stone-guardian, -0.56, -0.58, 1.15], [stone-guardian, 0.56, -0.58, 1.15],
       [urns, -0.82, 0.7, 0.8]]
    - [[stone-guardian, 0, -0.62, 1.4], [sarcophagus, -0.48, -0.54, 1.05], [sarcophagus, 0.48, -0.54, 1.05],
       [urns, 0.82, 0.7, 0.8]]
  floor: {bones: 1, rubble: 1}
  floor_count: 5

burial chamber:
  words: [burial chamber, coffin, coffin room, sarcophagus]
  land: underground
  wash: "#dcd6c4"
  outline: room
  edge: masonry
  drop: 18
  wall: wall-stone
  paving: tile-slabs
  doorway: torch
  landmarks:
    - [[sarcophagus, 0, -0.5, 1.75], [torch, -0.48, -0.6, 1.2], [torch, 0.48, -0.6, 1.2], [urns, -0.74, -0.56, 1],
       [urns, 0.82, 0.7, 0.8]]
  floor: {}

stone hall:
  words: [antechamber, ritual chamber, ritual room, trap room, summoning chamber, summoning circle, pillared hall,
    undercroft, tomb entrance, crypt entrance, dungeon entrance, dungeon corridor, pyramid]
  hints: [stairs, stairway, door, doorway]
  land: underground
  wash: "#dcd6c4"
  outline: room
  edge: masonry
  drop: 18
  wall: wall-stone
  paving: tile-slabs
  doorway: torch
  landmarks:
    - [[stone-stairs, 0, -0.66, 1.15], [brazier, -0.46, -0.56, 1.2], [brazier, 0.46, -0.56, 1.2],
       [urns, 0.82, 0.7, 0.8]]
    - [[seal-stone, 0, -0.56, 1.3], [stone-guardian, -0.52, -0.58, 1.1], [stone-guardian, 0.52, -0.58, 1.1]]
  floor: {rubble: 1}
  floor_count: 3

dungeon:
  words: [dungeon, prison, cell, jail, gaol, torture chamber, oubliette, cell block, 牢]
  land: underground
  wash: "#d2cdbf"
  outline: room
  edge: masonry
  drop: 18
  wall: wall-stone
  paving: tile-slabs
  doorway: torch
  landmarks:
    - [[cage, -0.35, -0.58, 1.2], [stone-stairs, 0.42, -0.66, 1.05], [bones, 0.8, 0.68, 1]]
    - [[cage, 0.42, -0.58, 1.1], [cage, -0.42, -0.58, 1.1], [brazier, 0, -0.56, 1.2]]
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
  landmarks:
    - [[culvert, 0, -0.62, 1.25], [mushrooms, 0.6, -0.6, 1.1], [ladder, -0.55, -0.7, 1]]
    - [[culvert, -0.4, -0.64, 1.05], [culvert, 0.4, -0.64, 1.05], [rubble, 0, -0.6, 1.2]]
  floor: {}

# Inside a giant yoma

maw:
  words: [maw, gullet, throat, jaw]
  hints: [mouth]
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
  landmarks:
    - [[swallowed-boat, 0, -0.52, 1.35], [bones, 0.58, -0.46, 1.2], [casks, -0.56, -0.46, 0.75]]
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
  landmarks:
    - [[eye, 0, -0.62, 1.15], [rib, -0.62, -0.5, 1], [rib, -0.36, -0.66, 0.9], [rib-left, 0.62, -0.5, 1],
       [rib-left, 0.36, -0.66, 0.9]]
    - [[polyps, 0, -0.56, 1.8], [polyps, -0.35, -0.56, 1.2], [acid-pool, 0.45, -0.5, 1]]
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
  landmarks:
    - [[heart, 0, -0.48, 1.15], [polyps, -0.62, -0.5, 1.3], [polyps, 0.62, -0.5, 1.3]]
  rim: {polyps: 1}
  rim_count: 8
  floor: {veins: 1}
  floor_count: 5
