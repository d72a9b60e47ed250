# The first seven are the terrains of Konsei Reiyotan's Quick Mix, and each `table` is its d10 table of gimmicks, bent to the place.
# Konsei Reiyotan is © 2026 Shellman, CC BY-NC-SA 4.0. The names and the prose are ours.

- name: mountain
  also: [mountain combat, pass, mountains]
  words:
    site: [Kurobe Pass, Wolf Pass, Usui Pass, Widow's Peak]
    scene:
      - The road has been climbing since dawn, and here at <site> it gives up being a road.
      - Cloud pours over <site> like water over a weir, and the wind has ice in it.
    clock: The snow
    too late: the snow closes the pass
    relief: the last of the pilgrims are over the ridge
    person:
      - {person: Omitsu, role: the pass keeper's daughter}
      - {person: Old Sahei, role: the only guide who knows the winter road}
    errand: relight the travellers' lamp
    prize: the tax silver that went missing in the autumn
    spirit: the god of the mountain
    friend: Matagi the Hunter
    friend comes: A bear hunter limps into the <start>. They killed his dog, and he would like to help.
    beast: {beast: ko-oni, beasts: mountain apes, beasts title: Mountain Apes}
    beasts come: Stones rattle down. Grey apes as big as men have smelled the blood, and they do not care whose it is.
    hazard: poison mist
    warning: There is a smell of bad eggs about the <middle>, and no birds.
    danger: The rock sighs, and yellow fumes pour out of every crack in the <middle>.
    dark: The cloud comes down, and you can hardly see the end of your own sword.
    tremor: Something cracks high above, and a piece of the mountain comes down.
  sites:
    start: [{name: Pilgrims' Hut, ground: camp}, {name: Last Teahouse, ground: village}]
    heart: [{name: Summit Shrine, ground: shrine}, {name: Toll Fort, ground: stockade}]
    bridge: {name: Vine Bridge, ground: rope bridge, stood on: yes}
    water: {name: Torrent, ground: river}
    stair: {name: Chain Ladder, ground: ledge, stood on: yes}
    height: {name: Eagle Crag, ground: mountain, stood on: yes}
    gate: {name: Barrier Gate, ground: gate}
    yard: {name: Saddle, ground: valley, stood on: yes}
    cell: {name: Ice Cave, ground: cave}
    exit: {name: Downward Road, ground: road, stood on: yes}
  table:
    - {name: Scree Slope, ground: mountain, stood on: yes}
    - {name: Dwarf Pines, ground: forest, gimmicks: [forest]}
    - {name: Goat Ledge, ground: ledge, gimmicks: [narrow path cap 4], stood on: yes}
    - {name: Cairn, ground: hill, gimmicks: [high ground], stood on: yes}
    - {name: Meltwater, ground: river, gimmicks: [shallow stream]}
    - {name: Loose Rocks, ground: mountain, gimmicks: [rockfall trap], stood on: yes}
    - {name: Fallen Cedars, ground: forest, gimmicks: [barricade]}
    - {name: Sulphur Vents, ground: wasteland, gimmicks: [poison mist], stood on: yes}
    - {name: Frozen Camp, ground: snow, gimmicks: [spiritual taint], needs: exorcist}
    - {name: Hot Spring, ground: lake, gimmicks: [spiritual vein]}

- name: fortress
  also: [fortress assault, castle, fort]
  words:
    site: [Takatori Castle, Crow Castle, Fort Iwamura, Shirakawa Castle]
    scene:
      - <Site> has stood three sieges, and you can see the marks of each on its walls.
      - Nobody has answered a letter from <site> in a month, and tonight there are strange lights in it.
    clock: The night
    too late: dawn shows you to the walls
    relief: your lord's vanguard reaches the moat
    person:
      - {person: Young Takemaru, role: the castellan's heir}
      - {person: Steward Naoe, role: the keeper of the keys}
    errand: read out the lord's order of surrender
    prize: the castellan's seal
    spirit: the founder who is buried under the gate
    friend: Gate Captain Mori
    friend comes: The last of the old garrison crawls out of a drain in the <start>. He has been waiting a month for somebody to come.
    beast: {beast: gaki, beasts: starved dead, beasts title: Starved Dead}
    beasts come: Those who starved in the last siege were buried where they fell, and not deep. They have smelled meat.
    hazard: fire
    warning: The ground in the <middle> is slick, and smells of lamp oil.
    danger: A spark is enough. Everything in the <middle> goes up with a thump that you feel in your teeth.
    dark: One after another, all along the walls, the fire baskets go out.
    tremor: An old sappers' tunnel gives way, and a length of wall leans over and falls.
  sites:
    start: [{name: Siege Camp, ground: camp}, {name: Castle Town, ground: street}]
    heart: [{name: Keep, ground: keep}, {name: Lord's Hall, ground: keep}]
    bridge: {name: Drawbridge, ground: bridge, stood on: yes}
    water: {name: Moat, ground: river}
    stair: {name: Stone Ramp, ground: wall, stood on: yes}
    height: {name: Corner Tower, ground: wall}
    gate: {name: Tiger Gate, ground: gate}
    yard: {name: Second Bailey, ground: courtyard}
    cell: {name: Rice Vault, ground: dungeon}
    exit: {name: Postern, ground: gate}
  table:
    - {name: Drill Yard, ground: courtyard}
    - {name: Pine Garden, ground: garden, gimmicks: [forest]}
    - {name: Dog Run, ground: wall, gimmicks: [narrow path cap 4], stood on: yes}
    - {name: Rampart, ground: wall, gimmicks: [high ground], stood on: yes}
    - {name: Cistern, ground: lake, gimmicks: [water]}
    - {name: Dry Ditch, ground: hollow, gimmicks: [pit]}
    - {name: Stockade, ground: stockade, gimmicks: [barricade]}
    - {name: Burning Stables, ground: ruins, gimmicks: [fire]}
    - {name: Execution Ground, ground: graveyard, gimmicks: [spiritual taint], needs: exorcist, stood on: yes}
    - {name: Well Shrine, ground: shrine, gimmicks: [spiritual vein]}

- name: marsh
  also: [marsh yoma hunt, swamp, fen]
  words:
    site: [Heron Marsh, Ashihara Fen, Leech Marsh, Lantern Fen]
    scene:
      - In <site> the reeds stand higher than a rider, and the ground shakes when you walk on it.
      - The frogs of <site> have been deafening all evening. Just now they stopped.
    clock: The tide
    too late: the tide covers the paths
    relief: the eel boats have got everybody away
    person:
      - {person: Little Nami, role: the ferryman's girl}
      - {person: Doctor Ryoan, role: a collector of leeches}
    errand: shut the old sluice
    prize: the strongbox from the sunken ferry
    spirit: the white serpent of the marsh
    friend: Eel-Spear Yasu
    friend comes: A punt noses into the <start>. The woman in it has lost two brothers here, and has brought their sword.
    beast: {beast: spiderlings, beasts: giant leeches, beasts title: Giant Leeches}
    beasts come: The blood has got into the water, and the water is coming to see. They are as long as your arm.
    hazard: poison mist
    warning: Bubbles are rising in the <middle>, more and more of them.
    danger: The mud heaves, and lets out a hundred years of rot. The air in the <middle> turns green.
    dark: Fog rises off the water, knee high, chest high, and then over your heads.
    tremor: A whole bank of peat tears loose and drifts, trees and all.
  sites:
    start: [{name: Ferry Landing, ground: riverbank}, {name: Eel Village, ground: village}]
    heart: [{name: Sunken Shrine, ground: shrine}, {name: Drowned Manor, ground: ruins}]
    bridge: {name: Plank Walk, ground: bridge, stood on: yes}
    water: {name: Black Channel, ground: marsh}
    stair: {name: Dyke Path, ground: road, stood on: yes}
    height: {name: Old Dyke, ground: hill, stood on: yes}
    gate: {name: Sluice Gate, ground: stockade}
    yard: {name: Mud Flat, ground: marsh, stood on: yes}
    cell: {name: Eel Cage, ground: stockade}
    exit: {name: Causeway, ground: road, stood on: yes}
  table:
    - {name: Salt Meadow, ground: marsh, stood on: yes}
    - {name: Reed Beds, ground: marsh, gimmicks: [forest]}
    - {name: Rotten Boardwalk, ground: marsh, gimmicks: [narrow path cap 4]}
    - {name: Heron Mound, ground: hill, gimmicks: [high ground], stood on: yes}
    - {name: Lotus Pool, ground: lake, gimmicks: [water]}
    - {name: Webbed Willows, ground: forest, gimmicks: [spiderweb]}
    - {name: Fish Weir, ground: marsh, gimmicks: [barricade]}
    - {name: Stinking Hollow, ground: marsh, gimmicks: [poison mist]}
    - {name: Drowning Place, ground: marsh, gimmicks: [spiritual taint], needs: exorcist}
    - {name: Sweet Spring, ground: clearing, gimmicks: [spiritual vein]}

- name: village
  also: [spirit realm invasion defense, spirit realm invasion, invasion, farm]
  words:
    site: [Inaba Village, Two Wells Village, Kasuga Hamlet, Millstone Village]
    scene:
      - The boundary rope of <site> has been cut, and things that belong on its other side have left tracks in the paddies.
      - It is harvest time in <site>, but the sickles lie where they were dropped, and every door has a charm on it.
    clock: Dusk
    too late: the sun sets and the boundary fails for good
    relief: the priest has the boundary rope up again
    person:
      - {person: Granny Ume, role: the headman's mother}
      - {person: Suzu, role: the shrine maiden}
    errand: tie the boundary rope again
    prize: the village's sacred mirror
    spirit: the fox who guards the fields
    friend: Farmer Heizo
    friend comes: A farmer comes into the <start> with a sword that he should not own, and holds it as if he had not always farmed.
    beast: {beast: gaki, beasts: hungry ghosts, beasts title: Hungry Ghosts}
    beasts come: The air tears like wet paper. Swollen bellies push through the gap, and thin necks turn toward the blood.
    hazard: fire
    warning: A lamp has been knocked over in the <middle>, and there is straw everywhere.
    danger: The straw catches. In three breaths there is fire from one end of the <middle> to the other.
    dark: Something passes over the sun, and stays there.
    tremor: The bank of the top pond bursts, and a brown wave goes through the village.
  sites:
    start: [{name: Headman's Yard, ground: village}, {name: Granary, ground: village}]
    heart: [{name: Boundary Shrine, ground: torii}, {name: Fox Shrine, ground: shrine}]
    bridge: {name: Mill Bridge, ground: bridge, stood on: yes}
    water: {name: Millrace, ground: river}
    stair: {name: Terraces, ground: paddies, stood on: yes}
    height: {name: Bell Knoll, ground: hill, stood on: yes}
    gate: {name: Village Gate, ground: stockade}
    yard: {name: Threshing Floor, ground: yard, stood on: yes}
    cell: {name: Seed Store, ground: yard}
    exit: {name: Valley Road, ground: road, stood on: yes}
  table:
    - {name: Stubble Field, ground: plain, stood on: yes}
    - {name: Persimmon Orchard, ground: orchard, gimmicks: [forest]}
    - {name: Paddy Dyke, ground: paddies, gimmicks: [narrow path cap 4], stood on: yes}
    - {name: Burial Mound, ground: hill, gimmicks: [high ground], stood on: yes}
    - {name: Flooded Paddy, ground: paddies, gimmicks: [water]}
    - {name: Boar Run, ground: plain, gimmicks: [pit], stood on: yes}
    - {name: Upturned Carts, ground: wagon, gimmicks: [barricade]}
    - {name: Burning Ricks, ground: village, gimmicks: [fire]}
    - {name: Blighted Field, ground: wasteland, gimmicks: [spiritual taint], needs: exorcist, stood on: yes}
    - {name: Roped Camphor, ground: shrine, gimmicks: [spiritual vein]}

- name: town
  also: [urban yoma battle, urban, city, street]
  words:
    site: [Dyers' Street, Fish Market Street, Willow District, Lantern Street]
    scene:
      - The ward gates have been shut on <site>, and behind every shutter somebody is holding their breath.
      - An hour ago you could not have got through <site> for the crowd. A single clog lies in the road.
    clock: The fire watch
    too late: the watch gives up and burns the ward
    relief: the night watch turns out
    person:
      - {person: Koharu, role: a singer who overheard too much}
      - {person: Clerk Tokubei, role: the keeper of the second set of books}
    errand: ring the ward's alarm bell
    prize: the pawnbroker's secret ledger
    spirit: the little god of the ward
    friend: Constable Heiji
    friend comes: One constable has not waited for orders. He arrives in the <start> out of breath, with a cut over one eye.
    beast: {beast: spiderlings, beasts: iron rats, beasts title: Iron Rats}
    beasts come: Every drain in the street starts to squeak. The rats have iron teeth, and no favourites.
    hazard: fire
    warning: Somebody ran from the <middle> and left a pan of oil on the flame.
    danger: It is all paper, cedar and oil in the <middle>, and it burns as only a town can.
    dark: A gust goes down the street, and takes every lantern with it.
    tremor: A row of shops that has leaned for years makes up its mind.
  sites:
    start: [{name: Watch House, ground: street}, {name: Noodle Stalls, ground: market}]
    heart: [{name: Pawnbroker's Court, ground: courtyard}, {name: Shuttered Mansion, ground: garden}]
    bridge: {name: Drum Bridge, ground: bridge, stood on: yes}
    water: {name: Canal, ground: river}
    stair: {name: Fire Ladder, ground: rooftops, stood on: yes}
    height: {name: Rooftops, ground: rooftops, stood on: yes}
    gate: {name: Ward Gate, ground: gate}
    yard: {name: Market Square, ground: market}
    cell: {name: Storehouse, ground: strongroom}
    exit: {name: Boat Steps, ground: riverbank, stood on: yes}
  table:
    - {name: High Street, ground: street}
    - {name: Drying Yard, ground: yard, gimmicks: [forest]}
    - {name: Back Alley, ground: street, gimmicks: [tight interior]}
    - {name: Fire Tower, ground: rooftops, gimmicks: [high ground]}
    - {name: Dye Vats, ground: yard, gimmicks: [shallow stream]}
    - {name: Cellar Row, ground: street, gimmicks: [pit]}
    - {name: Barrel Stacks, ground: market, gimmicks: [barricade]}
    - {name: Burning Bathhouse, ground: ruins, gimmicks: [fire]}
    - {name: Murder House, ground: ruins, gimmicks: [spiritual taint], needs: exorcist}
    - {name: Corner Shrine, ground: shrine, gimmicks: [spiritual vein]}

- name: graveyard
  also: [underground graveyard exploration, underground graveyard, underground, crypt, tomb]
  words:
    site: [the Soga Tombs, the Nameless Crypt, the Toribe Catacombs, the Regent's Tomb]
    scene:
      - Two hundred steps lead down to <site>, and the air at the bottom has been breathed before.
      - The seals on <site> have been broken, and your lantern shows scratches on the inner side of the door.
    clock: The lantern
    too late: your last lantern burns out
    relief: the diggers have cleared the stair behind you
    person:
      - {person: Novice Chinnen, role: the sweeper of the tombs}
      - {person: Lady Nui, role: the last of the family}
    errand: put the stolen ashes back
    prize: the sword that was buried with the first lord
    spirit: the first of those buried here
    friend: Tomb Robber Roku
    friend comes: A coffin in the <start> opens, and a living man gets out. He has been hiding for two days, and will do anything to leave.
    beast: {beast: gaki, beasts: grave crawlers, beasts title: Grave Crawlers}
    beasts come: Lids scrape, on every side. Nothing down here has tasted anything warm for a long time.
    hazard: poison mist
    warning: Your flame burns blue whenever it leans toward the <middle>.
    danger: A sealed jar bursts in the <middle>, and what the embalmers put in it rolls out along the floor.
    dark: A cold breath comes up from below, and your lights shrink to beads.
    tremor: A pillar that has borne the hill for five hundred years puts it down.
  sites:
    start: [{name: Mourners' Hall, ground: stone hall}, {name: Stair Foot, ground: crypt}]
    heart: [{name: Founder's Vault, ground: burial chamber}, {name: Painted Tomb, ground: burial chamber}]
    bridge: {name: Slab Bridge, ground: rope bridge, stood on: yes}
    water: {name: Black Stream, ground: cave water}
    stair: {name: Worn Steps, ground: tunnel, stood on: yes}
    height: {name: Urn Gallery, ground: stone hall}
    gate: {name: Stone Door, ground: dungeon}
    yard: {name: Hall of Tablets, ground: stone hall}
    cell: {name: Empty Niche, ground: dungeon}
    exit: {name: Robbers' Shaft, ground: mine}
  table:
    - {name: Antechamber, ground: stone hall}
    - {name: Hanging Roots, ground: cave, gimmicks: [darkness]}
    - {name: Crawlway, ground: tunnel, gimmicks: [tight interior]}
    - {name: Bone Heap, ground: lair, gimmicks: [high ground], stood on: yes}
    - {name: Flooded Crypt, ground: cave water, gimmicks: [water]}
    - {name: Paved Passage, ground: tunnel, gimmicks: [pit]}
    - {name: Stacked Coffins, ground: crypt, gimmicks: [barricade]}
    - {name: Embalming Room, ground: crypt, gimmicks: [poison mist]}
    - {name: Plague Pit, ground: lair, gimmicks: [spiritual taint], needs: exorcist}
    - {name: Saint's Cell, ground: crypt, gimmicks: [spiritual vein]}

- name: crack
  also: [spirit realm crack defense, spirit realm crack, spirit realm, rift]
  words:
    site: [the Yomi Crack, Hell's Doorstep, the Mouth of Yomi, the Sai Rift]
    scene:
      - At <site> the world has split like a dropped bowl, and the light that comes up through it is the wrong colour.
      - Your shadows all point toward <site>, whichever way you turn. The grass here grows downward.
    clock: The widening
    too late: the crack is too wide ever to close
    relief: the monks have finished their sutra
    person:
      - {person: Sister Myoshin, role: a nun who came to pray at the edge}
      - {person: Kenkichi, role: a boy who followed his dead mother's voice}
    errand: drive in the sealing nail
    prize: the keystone that once kept the crack shut
    spirit: the Jizo who watches the border
    friend: The Late Lord Asano
    friend comes: A samurai with an arrow through his neck walks into the <start>. He says that he has been dead for a year, and is bored.
    beast: {beast: konryu fragments, beasts: fragments, beasts title: Fragments}
    beasts come: Pieces of the dark break off and scuttle toward the blood. They have no side, and hardly any shape.
    hazard: fire
    warning: A hairline of red light is creeping across the <middle>.
    danger: The ground splits right across the <middle>, and the fire that comes out of it screams.
    dark: The crack breathes in, and the daylight goes with it.
    tremor: The ground forgets which way up it lies, and then remembers differently.
  sites:
    start: [{name: Monks' Camp, ground: camp}, {name: Last Torii, ground: torii}]
    heart: [{name: Lip of the Crack, ground: rift, stood on: yes}, {name: Gate of Yomi, ground: otherworld}]
    bridge: {name: Bridge of Hair, ground: rope bridge, stood on: yes}
    water: {name: River of the Dead, ground: river}
    stair: {name: Backward Stair, ground: otherworld, stood on: yes}
    height: {name: Floating Rock, ground: clouds, stood on: yes}
    gate: {name: Broken Torii, ground: torii}
    yard: {name: Ashen Plain, ground: wasteland, stood on: yes}
    cell: {name: Stone Cocoon, ground: rift}
    exit: {name: Slope of Return, ground: road, stood on: yes}
  table:
    - {name: Grey Meadow, ground: otherworld, stood on: yes}
    - {name: Needle Wood, ground: otherworld, gimmicks: [forest]}
    - {name: Knife Edge, ground: chasm, gimmicks: [narrow path cap 4], stood on: yes}
    - {name: Pebble Towers, ground: otherworld, gimmicks: [high ground]}
    - {name: Blood Pond, ground: lake, gimmicks: [water]}
    - {name: Thin Place, ground: rift, gimmicks: [pit]}
    - {name: Wall of Masks, ground: ruins, gimmicks: [barricade]}
    - {name: Ghost Fires, ground: rift, gimmicks: [fire]}
    - {name: Whispering Ground, ground: rift, gimmicks: [spiritual taint], needs: exorcist, stood on: yes}
    - {name: Jizo's Circle, ground: shrine, gimmicks: [spiritual vein]}

- name: temple
  also: [monastery, shrine]
  words:
    site: [Ungan Temple, Moss Temple, Kokuzo Temple, Cold Bell Temple]
    scene:
      - The gravel at <site> has been raked every morning for six hundred years. Today it is full of footprints.
      - The evening bell of <site> is an hour late, and the monks' sandals still stand in a row at the door.
    clock: The incense
    too late: the incense burns down and the temple's ward fails
    relief: the monks have carried the sutras to safety
    person:
      - {person: Abbot Ryukai, role: a deaf man of ninety}
      - {person: Little Ikkyu, role: the youngest novice}
    errand: open the eyes of the new Buddha
    prize: the founder's finger bone
    spirit: the guardian king at the gate
    friend: Brother Benkai
    friend comes: The temple's cook comes into the <start>, rolling up his sleeves. He was something else before he took his vows.
    beast: {beast: tsukumogami, beasts: stone lions, beasts title: Stone Lions}
    beasts come: Blood has been shed on holy ground. The stone lions get down from their plinths, and do not ask who began it.
    hazard: fire
    warning: A thousand votive candles are burning in the <middle>, and the rack has begun to lean.
    danger: The candles go over, and the prayer flags carry the flame across the <middle>.
    dark: Incense smoke rolls out of every door, thick as wool.
    tremor: The great bell comes off its beam, and rolls through everything in its way.
  sites:
    start: [{name: Pilgrims' Lodge, ground: village}, {name: Cedar Approach, ground: forest}]
    heart: [{name: Golden Hall, ground: temple}, {name: Pagoda, ground: temple}]
    bridge: {name: Red Bridge, ground: bridge, stood on: yes}
    water: {name: Carp Pond, ground: lake}
    stair: {name: Thousand Steps, ground: torii, stood on: yes}
    height: {name: Bell Terrace, ground: temple, stood on: yes}
    gate: {name: Guardians' Gate, ground: gate}
    yard: {name: Gravel Court, ground: courtyard}
    cell: {name: Sutra House, ground: shrine}
    exit: {name: Hermit's Path, ground: road, stood on: yes}
  table:
    - {name: Lantern Walk, ground: garden, stood on: yes}
    - {name: Maple Garden, ground: garden, gimmicks: [forest]}
    - {name: Cloister, ground: courtyard, gimmicks: [narrow path cap 4]}
    - {name: Moon Platform, ground: hill, gimmicks: [high ground], stood on: yes}
    - {name: Iris Pond, ground: lake, gimmicks: [water]}
    - {name: Moss Garden, ground: garden, gimmicks: [pit]}
    - {name: Timber Stacks, ground: yard, gimmicks: [barricade]}
    - {name: Burning Kitchen, ground: ruins, gimmicks: [fire]}
    - {name: Unmourned Graves, ground: graveyard, gimmicks: [spiritual taint], needs: exorcist}
    - {name: Healing Well, ground: shrine, gimmicks: [spiritual vein]}

- name: forest
  also: [bamboo, wood, woods]
  words:
    site: [Sagano Forest, Crow Wood, Whispering Grove, Aoki Forest]
    scene:
      - It is noon outside <site>, and green dusk within. The bamboo knocks together overhead, though you feel no wind.
      - The woodcutters will not go into <site> any more. You have just passed the axe of the last one who did.
    clock: The daylight
    too late: night falls and the paths begin to move
    relief: the woodcutters have got their families out
    person:
      - {person: Okiku, role: the charcoal burner's wife}
      - {person: Scholar Banzan, role: a botanist far from home}
    errand: ask the old tree's pardon
    prize: the shining bamboo that the stories tell of
    spirit: the spirit of the oldest tree
    friend: Woodcutter Kinta
    friend comes: A very large young man pushes into the <start>, with a broken rope round each wrist. He would like a word with them too.
    beast: {beast: ko-oni, beasts: wolves, beasts title: Wolves}
    beasts come: They have been keeping pace with you for an hour, waiting for somebody to bleed.
    hazard: fire
    warning: A charcoal kiln has been left untended in the <middle>, and is smoking from the wrong places.
    danger: The kiln bursts. All through the <middle> the bamboo catches, and goes off like gunfire.
    dark: The crowns lean together overhead, until there is no sky left.
    tremor: A cedar as old as the province groans, turns on its roots, and comes down.
  sites:
    start: [{name: Woodcutters' Camp, ground: camp}, {name: Wayside Jizo, ground: road}]
    heart: [{name: Old Camphor, ground: shrine}, {name: Hermit's Clearing, ground: clearing}]
    bridge: {name: Mossy Log, ground: rope bridge, stood on: yes}
    water: {name: Ravine Stream, ground: river}
    stair: {name: Root Stair, ground: forest, stood on: yes}
    height: {name: Owl Rock, ground: hill, stood on: yes}
    gate: {name: Bamboo Fence, ground: stockade}
    yard: {name: Glade, ground: clearing}
    cell: {name: Hollow Tree, ground: forest}
    exit: {name: Forest Edge, ground: road, stood on: yes}
  table:
    - {name: Fern Bank, ground: clearing, stood on: yes}
    - {name: Bamboo Thicket, ground: bamboo, gimmicks: [bamboo forest]}
    - {name: Deer Track, ground: forest, gimmicks: [narrow path cap 4], stood on: yes}
    - {name: Badger Hill, ground: hill, gimmicks: [high ground], stood on: yes}
    - {name: Green Pool, ground: lake, gimmicks: [water]}
    - {name: Leaf Drifts, ground: forest, gimmicks: [pit]}
    - {name: Windfall, ground: forest, gimmicks: [barricade]}
    - {name: Charcoal Kilns, ground: camp, gimmicks: [fire]}
    - {name: Hanging Grove, ground: forest, gimmicks: [spiritual taint], needs: exorcist}
    - {name: Ring of Stones, ground: shrine, gimmicks: [spiritual vein]}

- name: harbour
  also: [harbor, port, ship, coast, beach]
  words:
    site: [Smugglers' Cove, Tomo Cove, Cormorant Island, Shipwreck Beach]
    scene:
      - A ship lies at <site> that nobody saw come in, and the gulls will not land on her.
      - The nets at <site> have hung dry for nine days. The sea is flat, and the colour of a knife.
    clock: The ebb
    too late: the ship slips out on the ebb
    relief: the fishing fleet comes round the point
    person:
      - {person: Pilot Magoroku, role: the one man who knows the reefs}
      - {person: Isoko, role: the best of the pearl divers}
    errand: take back the harbour's charter
    prize: a pearl the size of a fist
    spirit: the dragon under the bay
    friend: Harpooner Gen
    friend comes: A man hauls himself out of the sea at the <start>. They threw him overboard last night, and he has swum all the way back.
    beast: {beast: tsukumogami, beasts: ghost crabs, beasts title: Ghost Crabs}
    beasts come: The shingle gets up and walks. Each crab has a drowned warrior's face on its shell, and they are still at war with everybody.
    hazard: fire
    warning: A pot of caulking pitch is boiling over in the <middle>.
    danger: The pitch catches, and runs burning all over the <middle>.
    dark: A sea fog walks in off the bay, and swallows the masts.
    tremor: One wave, out of a flat sea, as high as a house.
  sites:
    start: [{name: Net Sheds, ground: beach, stood on: yes}, {name: Fishers' Huts, ground: village}]
    heart: [{name: Black Ship, ground: deck, stood on: yes}, {name: Stern Castle, ground: helm, stood on: yes}]
    bridge: {name: Gangplank, ground: bridge, stood on: yes}
    water: {name: Shallows, ground: beach}
    stair: {name: Slipway, ground: beach, stood on: yes}
    height: {name: Lookout Rock, ground: hill, stood on: yes}
    gate: {name: Customs Gate, ground: stockade}
    yard: {name: Quay, ground: market, stood on: yes}
    cell: {name: Hold, ground: hold}
    exit: {name: Longboat, ground: boat, stood on: yes}
  table:
    - {name: Shingle, ground: beach, stood on: yes}
    - {name: Drying Nets, ground: beach, gimmicks: [forest], stood on: yes}
    - {name: Jetty, ground: bridge, gimmicks: [narrow path cap 4], stood on: yes}
    - {name: Sea Wall, ground: wall, gimmicks: [high ground], stood on: yes}
    - {name: Tide Pools, ground: beach, gimmicks: [shallow stream]}
    - {name: Soft Sands, ground: beach, gimmicks: [pit]}
    - {name: Stacked Cargo, ground: market, gimmicks: [barricade]}
    - {name: Burning Hulk, ground: deck, gimmicks: [fire], stood on: yes}
    - {name: Drowned Men's Cairn, ground: graveyard, gimmicks: [spiritual taint], needs: exorcist, stood on: yes}
    - {name: Sailors' Shrine, ground: torii, gimmicks: [spiritual vein]}
