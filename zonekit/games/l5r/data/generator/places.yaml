# Each `table` is a d10 of the ground that such a place has, with the open kinds first.

- name: mountain
  also: [pass, mountains]
  words:
    site: [Kurobe Pass, Wolf Pass, Usui Pass]
    scene:
      - The army has been climbing for three days, and at <site> there is no more up.
      - Cloud pours over <site>, and the banners are stiff with frost.
    clock: The snow
    too late: the snow closes the pass
    relief: the baggage is safely over the ridge
    person:
      - {person: Young Takemaru, role: your lord's heir}
      - {person: Lady Nui, role: the hostage on whom the peace depends}
    friend: Matagi the Hunter
    friend comes: The hill villages have made up their minds. Their hunters come down into the <start> in bearskins.
    dark: The cloud comes down on the <middle>, and the cohorts there lose sight of their own banners.
    danger: Sleet falls on the <middle> and freezes as it lands. Men are going over the edge without being touched.
    tremor: Something cracks high above, and a piece of the mountain comes down.
  sites:
    start: {name: Last Meadow, feature: field, stood on: yes}
    heart: {name: Summit Fort, feature: hill}
    bridge: {name: Vine Bridge, feature: bridge, ground: rope bridge, stood on: yes}
    water: {name: Torrent, feature: river}
    height: {name: Eagle Crag, feature: hill, ground: mountain, stood on: yes}
    narrows: {name: Gorge, feature: valley}
    gate: {name: Barrier Gate, feature: road, ground: gate}
    yard: {name: Saddle, feature: field, ground: valley, stood on: yes}
  table:
    - {name: Scree Slope, feature: field, ground: mountain, stood on: yes}
    - {name: High Pasture, feature: field}
    - {name: Switchbacks, feature: road, stood on: yes}
    - {name: Mule Track, feature: road, stood on: yes}
    - {name: Cairn, feature: hill, stood on: yes}
    - {name: Goat Ledge, feature: cliff, stood on: yes}
    - {name: Dwarf Pines, feature: forest}
    - {name: Corrie, feature: hollow}
    - {name: Old Mine, feature: tunnel}
    - {name: Cleft, feature: chasm}

- name: fortress
  also: [castle, fort]
  words:
    site: [Takatori Castle, Crow Castle, Shirakawa Castle]
    scene:
      - <Site> has changed hands three times in living memory, and the fields round it grow very well.
      - The country round <site> has been burned bare for a mile, so that nobody can come at it unseen.
    clock: The relief column
    too late: their relief column arrives
    relief: your lord's vanguard comes in sight
    person:
      - {person: Young Takemaru, role: the castellan's heir}
      - {person: Envoy Naoe, role: the bearer of the Emperor's letter}
    friend: Gate Captain Mori
    friend comes: What is left of the old garrison limps into the <start>, and asks to be put in front.
    dark: Smoke from the burning outworks rolls across the <middle>.
    danger: Somebody has sown the <middle> with caltrops and pits, and both armies have just found out.
    tremor: An old sappers' tunnel gives way, and a length of wall leans over and falls.
  sites:
    start: {name: Siege Camp, feature: field, ground: camp}
    heart: {name: Keep, feature: hill, ground: keep}
    bridge: {name: Drawbridge, feature: bridge, stood on: yes}
    water: {name: Moat, feature: river}
    height: {name: Corner Tower, feature: hill, ground: wall}
    narrows: {name: Barbican, feature: valley, ground: gate}
    gate: {name: Tiger Gate, feature: road, ground: gate}
    yard: {name: Parade Ground, feature: field, ground: courtyard, stood on: yes}
  table:
    - {name: Drill Yard, feature: field, ground: courtyard}
    - {name: Burnt Fields, feature: field, ground: wasteland, stood on: yes}
    - {name: Causeway, feature: road, stood on: yes}
    - {name: Supply Road, feature: road, stood on: yes}
    - {name: Earthwork, feature: hill, stood on: yes}
    - {name: Rampart, feature: cliff, ground: wall, stood on: yes}
    - {name: Pine Garden, feature: forest}
    - {name: Dry Ditch, feature: hollow}
    - {name: Sappers' Trench, feature: tunnel, ground: hollow}
    - {name: Castle Town, feature: town}

- name: marsh
  also: [swamp, fen]
  words:
    site: [Heron Marsh, Ashihara Fen, Leech Marsh]
    scene:
      - There is just enough firm ground in <site> for one army, and two have come.
      - The mist lifts off <site>, and ten thousand ducks go up with it.
    clock: The tide
    too late: the tide covers the causeways
    relief: the boats have taken off the wounded
    person:
      - {person: Lady Nami, role: your lord's betrothed}
      - {person: Young Kiyotsune, role: your lord's youngest}
    friend: Eel-Spear Yasu
    friend comes: Forty punts nose into the <start>. The marsh people have decided that they dislike you less.
    dark: Fog rises over the <middle>, knee high, chest high, and then over the spear points.
    danger: The ground in the <middle> has been trampled to soup, and men in armour are going under.
    tremor: A dyke lets go, and the marsh rearranges itself.
  sites:
    start: {name: Ferry Landing, feature: field, ground: riverbank}
    heart: {name: Dry Island, feature: hill, stood on: yes}
    bridge: {name: Plank Bridge, feature: bridge, stood on: yes}
    water: {name: Black Channel, feature: river}
    height: {name: Old Dyke, feature: hill, stood on: yes}
    narrows: {name: Sunken Lane, feature: valley, ground: marsh}
    gate: {name: Sluice Gate, feature: road, ground: stockade}
    yard: {name: Salt Meadow, feature: field, ground: marsh, stood on: yes}
  table:
    - {name: Mud Flat, feature: field, ground: marsh, stood on: yes}
    - {name: Hay Marsh, feature: field, ground: marsh}
    - {name: Causeway, feature: road, stood on: yes}
    - {name: Towpath, feature: road, stood on: yes}
    - {name: Heron Mound, feature: hill, stood on: yes}
    - {name: Shell Bank, feature: hill, stood on: yes}
    - {name: Reed Beds, feature: swamp}
    - {name: Peat Cuttings, feature: hollow}
    - {name: Alder Carr, feature: forest}
    - {name: Eel Village, feature: town, ground: village}

- name: village
  also: [farm, farmland, invasion]
  words:
    site: [Inaba Village, Two Wells Village, Millstone Village]
    scene:
      - The rice at <site> is a week from harvest, and whoever wins today will eat this winter.
      - Nobody had heard of <site> until this morning. Its people are watching from the hills, with what they could carry.
    clock: Dusk
    too late: the light goes and they slip away with the harvest
    relief: the last rice cart is on the road
    person:
      - {person: Magistrate Ooka, role: the one man who knows where the rice is hidden}
      - {person: Young Hidemaru, role: your lord's nephew}
    friend: Farmer Heizo
    friend comes: The villagers come back down to the <start>, with armour that they should not own.
    dark: They have fired the stubble, and the smoke lies thick on the <middle>.
    danger: The ricks have caught, and the fire is running through the <middle> faster than a horse.
    tremor: The bank of the top pond bursts, and a brown wave goes down the valley.
  sites:
    start: {name: Granary, feature: field, ground: village}
    heart: {name: Manor, feature: hill, ground: village}
    bridge: {name: Mill Bridge, feature: bridge, stood on: yes}
    water: {name: Millrace, feature: river}
    height: {name: Bell Knoll, feature: hill, stood on: yes}
    narrows: {name: Sunken Lane, feature: valley}
    gate: {name: Village Gate, feature: road, ground: stockade}
    yard: {name: Threshing Floor, feature: field, ground: yard, stood on: yes}
  table:
    - {name: Stubble Field, feature: field}
    - {name: Barley Field, feature: field}
    - {name: Cart Road, feature: road, stood on: yes}
    - {name: Paddy Dyke, feature: road, ground: paddies, stood on: yes}
    - {name: Burial Mound, feature: hill, stood on: yes}
    - {name: Terraces, feature: hill, ground: paddies, stood on: yes}
    - {name: Orchard, feature: forest, ground: orchard}
    - {name: Dry Pond, feature: hollow}
    - {name: Flooded Paddies, feature: swamp, ground: paddies}
    - {name: Hamlet, feature: town, ground: village}

- name: town
  also: [urban, city, street]
  words:
    site: [Otsu Town, Sakai Market, Fushimi Town]
    scene:
      - <Site> has paid both sides to fight somewhere else, and both have come.
      - The shutters are up all over <site>. It is a bad place for horses, and a worse one for fire.
    clock: The fires
    too late: the fires join up and there is no town left to win
    relief: the townspeople are all across the river
    person:
      - {person: Governor Itakura, role: the keeper of the town's seal}
      - {person: Princess Sen, role: your lord's daughter}
    friend: Constable Heiji
    friend comes: The fire brigades march into the <start> with their hooks. It is their town, after all.
    dark: Smoke fills the <middle>, and nobody can tell whose street it is.
    danger: The roofs round the <middle> are alight, and the tiles are coming down like hail.
    tremor: A whole row of storehouses burns through, and falls across the street.
  sites:
    start: {name: Horse Market, feature: field, ground: market}
    heart: {name: Governor's Mansion, feature: hill, ground: garden}
    bridge: {name: Drum Bridge, feature: bridge, stood on: yes}
    water: {name: Canal, feature: river}
    height: {name: Fire Tower, feature: hill, ground: rooftops}
    narrows: {name: Coopers' Alley, feature: town, ground: street}
    gate: {name: Ward Gate, feature: road, ground: gate}
    yard: {name: Market Square, feature: field, ground: market}
  table:
    - {name: Timber Yard, feature: field, ground: yard}
    - {name: Archery Ground, feature: field, ground: yard, stood on: yes}
    - {name: High Street, feature: road, ground: street}
    - {name: Temple Avenue, feature: road, ground: street, stood on: yes}
    - {name: Rooftops, feature: hill, ground: rooftops, stood on: yes}
    - {name: Town Wall, feature: cliff, ground: wall, stood on: yes}
    - {name: Gardens, feature: forest, ground: garden}
    - {name: Dry Canal, feature: hollow}
    - {name: Dyers' Quarter, feature: town}
    - {name: Willow District, feature: town}

- name: graveyard
  also: [old battlefield, tombs, barrows]
  words:
    site: [the Soga Barrows, the Field of Stones, the Regent's Tombs]
    scene:
      - There has been a battle at <site> before. The men keep turning up pieces of it as they dig.
      - Ten generations lie at <site>, some of them yours, and all of them will be watching.
    clock: Nightfall
    too late: night falls and no soldier will stay on this ground
    relief: the priests have carried off the ancestors' tablets
    person:
      - {person: Lady Nui, role: the last of her line}
      - {person: Young Goro, role: a boy come to pray at his father's grave}
    friend: Keeper Chinnen
    friend comes: The tomb wardens file into the <start>. They are all over sixty, and have never had a chance to use their spears.
    dark: A cold mist seeps up out of the <middle>, and there seem to be more men in it than there were.
    danger: The vaults under the <middle> are giving way, and taking whole files with them.
    tremor: A barrow slumps open, and spills five hundred years across the road.
  sites:
    start: {name: Mourners' Field, feature: field, ground: graveyard}
    heart: {name: Great Barrow, feature: hill, stood on: yes}
    bridge: {name: Spirit Bridge, feature: bridge, stood on: yes}
    water: {name: Ash Brook, feature: river}
    height: {name: Pyre Hill, feature: hill, stood on: yes}
    narrows: {name: Avenue of Stones, feature: valley, ground: graveyard}
    gate: {name: Lych Gate, feature: road, ground: torii}
    yard: {name: Old Battlefield, feature: field, ground: battlefield}
  table:
    - {name: Paupers' Ground, feature: field, ground: graveyard, stood on: yes}
    - {name: Bone Field, feature: field, ground: battlefield}
    - {name: Funeral Road, feature: road, stood on: yes}
    - {name: Lantern Walk, feature: road, stood on: yes}
    - {name: Ear Mound, feature: hill, stood on: yes}
    - {name: Tomb Terrace, feature: cliff, stood on: yes}
    - {name: Cypresses, feature: forest}
    - {name: Plague Pit, feature: hollow}
    - {name: Passage Grave, feature: tunnel, ground: graveyard}
    - {name: Ruined Chapel, feature: town, ground: ruins}

- name: crack
  also: [spirit realm, rift, blight]
  words:
    site: [the Yomi Crack, Hell's Doorstep, the Sai Rift]
    scene:
      - Nothing grows within a day's march of <site>, and the men have been told not to answer if they hear their names.
      - At <site> the world has split like a dropped bowl, and both armies' shadows point toward it.
    clock: The jade
    too late: your jade turns black and the army must withdraw
    relief: the priests have finished the seal
    person:
      - {person: Sister Myoshin, role: the last to know the sealing rite}
      - {person: Young Haruaki, role: your lord's heir}
    friend: The Late Lord Asano
    friend comes: A cohort that was lost here last year marches into the <start> and reports for duty. Nobody likes to ask.
    dark: The crack breathes out, and a darkness settles on the <middle>.
    danger: The ground splits all over the <middle>, and the fire that comes out of it screams.
    tremor: The ground forgets which way up it lies, and then remembers differently.
  sites:
    start: {name: Warded Camp, feature: field, ground: camp}
    heart: {name: Lip of the Crack, feature: hill, ground: rift, stood on: yes}
    bridge: {name: Bridge of Bones, feature: bridge, ground: rope bridge, stood on: yes}
    water: {name: Black River, feature: river}
    height: {name: Leaning Rock, feature: hill, ground: otherworld, stood on: yes}
    narrows: {name: Throat, feature: chasm}
    gate: {name: Broken Torii, feature: road, ground: torii}
    yard: {name: Ashen Plain, feature: field, ground: wasteland, stood on: yes}
  table:
    - {name: Grey Meadow, feature: field, ground: otherworld, stood on: yes}
    - {name: Glass Flat, feature: field, ground: wasteland, stood on: yes}
    - {name: Dead Road, feature: road, stood on: yes}
    - {name: Pilgrims' Way, feature: road, stood on: yes}
    - {name: Pebble Towers, feature: hill, ground: otherworld}
    - {name: Knife Edge, feature: cliff, stood on: yes}
    - {name: Needle Wood, feature: forest, ground: otherworld}
    - {name: Crater, feature: hollow}
    - {name: Blood Marsh, feature: swamp}
    - {name: Empty Village, feature: town, ground: ruins}

- name: temple
  also: [monastery, shrine]
  words:
    site: [Ungan Temple, Moss Temple, Cold Bell Temple]
    scene:
      - No blood has been shed at <site> in six hundred years. The abbot has asked both armies to remember it, and gone indoors.
      - The bells of <site> are ringing for the dead, somewhat early.
    clock: The truce
    too late: the abbot's truce begins at the evening bell
    relief: the monks have carried the library to safety
    person:
      - {person: Prince Morinaga, role: a fugitive from the court}
      - {person: Young Shanao, role: your lord's son and the temple's pupil}
    friend: Brother Benkai
    friend comes: The temple's lay brothers come into the <start> with their sleeves tied back. The abbot has not been told.
    dark: Somebody has upset the great censer, and the smoke fills the <middle>.
    danger: A hall has caught, and burning shingles are raining on the <middle>.
    tremor: The great bell comes off its beam, and rolls through everything in its way.
  sites:
    start: {name: Pilgrims' Field, feature: field}
    heart: {name: Golden Hall, feature: hill, ground: temple}
    bridge: {name: Red Bridge, feature: bridge, stood on: yes}
    water: {name: Cleansing Stream, feature: river}
    height: {name: Bell Terrace, feature: hill, ground: temple, stood on: yes}
    narrows: {name: Thousand Steps, feature: valley, ground: torii, stood on: yes}
    gate: {name: Guardians' Gate, feature: road, ground: gate}
    yard: {name: Gravel Court, feature: field, ground: courtyard}
  table:
    - {name: Festival Ground, feature: field, stood on: yes}
    - {name: Tea Fields, feature: field, ground: paddies}
    - {name: Cedar Avenue, feature: road, stood on: yes}
    - {name: Lantern Walk, feature: road, ground: garden, stood on: yes}
    - {name: Pagoda Hill, feature: hill, ground: temple, stood on: yes}
    - {name: Moon Platform, feature: cliff, stood on: yes}
    - {name: Maple Garden, feature: forest, ground: garden}
    - {name: Dry Garden, feature: hollow, ground: garden}
    - {name: Lotus Ponds, feature: swamp, ground: lake}
    - {name: Monks' Quarter, feature: town}

- name: forest
  also: [bamboo, wood, woods]
  words:
    site: [Sagano Forest, Crow Wood, Aoki Forest]
    scene:
      - Both armies went into <site> yesterday, and have been looking for each other ever since.
      - The scouts say that <site> has clearings enough to fight in. They do not agree about where.
    clock: The daylight
    too late: night falls and they melt into the trees
    relief: the main army is clear of the forest
    person:
      - {person: Young Yoritomo, role: the last of your lord's sons}
      - {person: Lady Tokiwa, role: your lord's widowed sister}
    friend: Woodcutter Kinta
    friend comes: The woodcutters come into the <start> with their axes. The other side has been felling without asking.
    dark: Rain sets in over the <middle>, and the leaves close up like a curtain.
    danger: Fire has got into the dry brush of the <middle>, and the wind keeps changing.
    tremor: A gale goes through the cedars, and lays a swathe of them flat.
  sites:
    start: {name: Woodcutters' Camp, feature: field, ground: camp}
    heart: {name: Hunting Lodge, feature: hill, ground: clearing}
    bridge: {name: Log Bridge, feature: bridge, stood on: yes}
    water: {name: Ravine Stream, feature: river}
    height: {name: Owl Rock, feature: hill, stood on: yes}
    narrows: {name: Hollow Way, feature: valley, ground: forest}
    gate: {name: Timber Stockade, feature: road, ground: stockade}
    yard: {name: Great Glade, feature: field, ground: clearing}
  table:
    - {name: Fern Bank, feature: field, ground: clearing, stood on: yes}
    - {name: Burnt Clearing, feature: field, ground: clearing}
    - {name: Timber Road, feature: road, stood on: yes}
    - {name: Deer Track, feature: road, ground: forest, stood on: yes}
    - {name: Badger Hill, feature: hill, stood on: yes}
    - {name: Hawk Bluff, feature: cliff, stood on: yes}
    - {name: Bamboo Thicket, feature: forest, ground: bamboo}
    - {name: Dell, feature: hollow}
    - {name: Old Cedars, feature: forest}
    - {name: Charcoal Kilns, feature: town, ground: camp}

- name: harbour
  also: [harbor, port, coast, beach]
  words:
    site: [Tomo Cove, Cormorant Island, Shipwreck Beach]
    scene:
      - There are sails all the way to the horizon off <site>, and not all of them are yours.
      - The armies have come down to <site>, where there is no more land to retreat into.
    clock: The ebb
    too late: their fleet sails on the ebb
    relief: your ships come round the point
    person:
      - {person: Young Antoku, role: the child on whom the succession rests}
      - {person: Pilot Magoroku, role: the one man who knows the reefs}
    friend: Harpooner Gen
    friend comes: The fishing fleet runs itself ashore at the <start>, and the crews jump down with their harpoons.
    dark: A sea fog walks in off the bay, and swallows the <middle>.
    danger: A fire ship has drifted in, and the wind is carrying it piece by piece onto the <middle>.
    tremor: One wave comes out of a flat sea, as high as a house.
  sites:
    start: {name: Net Grounds, feature: field, ground: beach, stood on: yes}
    heart: {name: Sea Fort, feature: hill, ground: stockade}
    bridge: {name: Long Jetty, feature: bridge, stood on: yes}
    water: {name: Shallows, feature: river, ground: beach}
    height: {name: Lookout Rock, feature: hill, stood on: yes}
    narrows: {name: Cliff Path, feature: valley, ground: ledge, stood on: yes}
    gate: {name: Customs Gate, feature: road, ground: stockade}
    yard: {name: Strand, feature: field, ground: beach, stood on: yes}
  table:
    - {name: Shingle, feature: field, ground: beach, stood on: yes}
    - {name: Salt Pans, feature: field, ground: beach, stood on: yes}
    - {name: Coast Road, feature: road, stood on: yes}
    - {name: Quay, feature: road, ground: market, stood on: yes}
    - {name: Dunes, feature: hill, ground: beach, stood on: yes}
    - {name: Headland, feature: cliff, stood on: yes}
    - {name: Shore Pines, feature: forest}
    - {name: Dry Dock, feature: hollow}
    - {name: Tide Flats, feature: swamp, stood on: yes}
    - {name: Fishers' Town, feature: town, ground: village}
