# How a gimmick, a quality or an aspect shows: a row for each icon, and more that only a name can suggest.
# docs/painted-maps.md explains each column. A row's own name counts as one of its words.

plain: {stamp: signpost, scale: 1.2, once: true}

# The lie of the land

narrow path:
  stamp: cleft
  scale: 1.1
  words: [narrow, bottleneck, chokepoint]
  instead: {indoors: partitions, town: partitions, innards: fangs, bridge: mantlet, gate: mantlet, sea: boxes}
confining:
  stamp: cleft
  scale: 1.1
  words: [cramped, tight, close quarters, low ceiling]
  instead: {indoors: partitions, town: partitions, innards: fangs, bridge: mantlet, gate: mantlet, sea: boxes}
high ground: {drop: 62, words: [high, way down, long drop, sheer drop, steep, vantage, overlook]}
elevated: {drop: 56, words: [raised, platform, stage]}
recessed: {stamp: dip, words: [sunken, ditch, trench]}
tower: {stamp: watchtower, once: true}
interior: {stamp: partitions, once: true, instead: {underground: pit-prop, innards: polyps}}
maze:
  stamp: hedge
  strewn: 6
  words: [labyrinth, twisting, winding]
  instead: {indoors: partitions, underground: cleft, town: partitions, innards: polyps}
open:
  stamp: flowers
  scale: 1.6
  strewn: 8
  words: [exposed, no cover]
  instead: {indoors: pebbles, underground: pebbles, town: pebbles, innards: veins, sea: foam, desert: pebbles}

# Water and weather

water: {stamp: pool, scale: 1.15, strewn: 6, tint: "#5fa4c4", words: [flood, flooded, wet, puddle, leaking, damp]}
stream: {stamp: rill, tint: "#7fb2c4", words: [brook, creek]}
marsh: {stamp: mire, strewn: 6, tint: "#6f8f60", words: [mud, muddy, bog, boggy, quicksand]}
current: {stamp: whirlpool, tint: "#5fa4c4", words: [whirlpool, rapids, tide, undertow, wave]}
underwater: {stamp: bubbles, scale: 1.2, strewn: 12, tint: "#3f8cc0", words: [submerged]}
rain: {stamp: rain, strewn: 5, tint: "#8fb0c4", words: [rainy, downpour, storm, drizzle, monsoon]}
wind: {stamp: wind, words: [windy, gale, gust, draught, sandstorm]}
ice: {stamp: ice, strewn: 5, tint: "#b4dcf0", words: [icy, frozen, freezing, frost, snow, blizzard, cold]}

# Growth and cover

forest: {stamp: pine, strewn: 10, words: [tree, wooded]}
dense forest: {stamp: cedar, strewn: 22, scale: 1.15}
bamboo: {stamp: bamboo, strewn: 10}
obscuring:
  stamp: bush
  scale: 1.4
  strewn: 4
  words: [bush, foliage, undergrowth, overgrown, tall grass]
  instead: {indoors: smoke, underground: smoke, innards: smoke, sea: smoke, desert: smoke}
cover: {stamp: boulders, words: [hiding place], instead: {indoors: boxes, town: boxes, innards: bones, sea: casks}}
entangling: {stamp: brambles, strewn: 5, words: [thorn, thorny, vine, tangled, bramble, briar, root, barbed wire]}
web: {stamp: web, strewn: 4, words: [cobweb, spiderweb, webbed, webbing, sticky, net]}

# Fire, air and light

fire:
  stamp: flame
  strewn: 26
  tint: "#ff7a1c"
  words: [flame, flaming, burning, ablaze, blaze, inferno, wildfire, ember, lava]
poison:
  stamp: fumes
  strewn: 9
  tint: "#9cc42c"
  words: [poisonous, toxic, noxious, gas, fume, miasma, spore, acid, radiation,
          poison mist, poisonous mist, toxic mist, poison fog, toxic fog, toxic smoke]
mist: {stamp: smoke, strewn: 9, tint: "#c4c8cc", words: [smoke, misty, fog, foggy, smoky, steam, haze, dust]}
darkness:
  stamp: darkness
  strewn: 6
  tint: "#1c1a38"
  words: [dark, shadow, shadowy, gloom, gloomy, dim, dimly lit, unlit, pitch black, night, blackout, lights out]
light: {stamp: lamppost, scale: 1.2, tint: "#fff0a0", words: [lit, bright, floodlight, spotlight, lantern]}
sparks: {stamp: sparks, words: [spark, sparking, lightning, electric, electrified, live wire, high voltage]}

# The uncanny

illusion: {stamp: illusion, scale: 1.1, tint: "#d8b4e8", words: [illusory, mirror, mirage, glamour, hologram]}
taint:
  stamp: taint
  strewn: 5
  tint: "#8a5cae"
  words: [tainted, curse, cursed, corrupted, corruption, defiled, unholy, blight, evil]
vein: {stamp: spirit-vein, scale: 1.2, words: [magic, magical, arcane, ley line, mana, rune, enchanted]}
corpse: {stamp: corpse, scale: 1.2, words: [bone, bodies, skeleton, skull, the dead]}
blood: {stamp: blood, words: [bloody, bloodstain, bloodstained, gore]}
cursed gate: {stamp: cursed-gate, scale: 1.2, once: true, words: [portal]}

# Hazards

rockfall: {stamp: falling-rocks, scale: 1.2, words: [collapsing, falling, cave-in, landslide, avalanche]}
rubble: {stamp: rubble, scale: 1.6, strewn: 8, words: [debris, wreckage, scree, rocky, uneven, difficult terrain]}
rockfall trap: {stamp: rockfall-trap, scale: 1.2, words: [deadfall]}
crack: {stamp: crack, scale: 1.2, strewn: 2, words: [cracked, fissure, rickety, unstable, crumbling, creaky]}
pit: {stamp: pit, words: [pitfall, hole, trap, trapped, trapdoor]}
needle: {stamp: needles, scale: 1.2, words: [spike, spiked, caltrop, blade]}
dangerous: {stamp: needles, scale: 1.2, words: [hazard, treacherous], instead: {mountains: falling-rocks}}
explosive: {stamp: bomb, scale: 1.2, words: [bomb, dynamite, grenade, minefield, firework]}
powder: {stamp: powder-kegs, scale: 1.2, words: [gunpowder, powder keg, powder barrel, ammunition]}
fuel: {stamp: drums, scale: 1.2, words: [fuel drum, oil drum, petrol, gasoline, chemical, flammable]}
slick: {stamp: slick, words: [slippery, oil, oily, grease, greasy, spill, spilled, spilt, tar]}
shards: {stamp: shards, scale: 1.2, words: [shard, broken glass, shattered glass, broken bottle, broken window]}

# What people have put there

barricade: {stamp: stakes, scale: 1.2, strewn: 3, words: [barricaded, blocked, roadblock, fence]}
fortification: {stamp: palisade, words: [fortified, palisade, sandbag]}
gate: {stamp: road-gate, scale: 0.7, once: true}
wall: {stamp: road-wall, scale: 0.7, once: true}
barrier: {stamp: barrier, words: [ward, warded, sacred, holy, consecrated, force field]}
supply: {stamp: supplies, words: [supplies, provision, ration]}
crate: {stamp: boxes, scale: 1.1, words: [box, cargo, pallet, container, clutter, cluttered, junk]}
barrel: {stamp: casks, words: [cask, keg, ale, beer, wine]}
furniture: {stamp: table, words: [table, chair, stool, bench]}
brawl: {stamp: overturned-table, words: [overturned, overturned table, upturned table, broken furniture, ransacked]}
book: {stamp: bookcase, scale: 0.9, words: [bookcase, bookshelf, bookshelves, shelves, scroll]}
chandelier: {stamp: chandelier, once: true, words: [candle]}
glass: {stamp: pane, words: [window, skylight]}
door: {stamp: locked-door, scale: 1.2, once: true, words: [lock, locked, barred, sealed, way out, exit]}
rope: {stamp: rope, words: [rigging, chain, cable]}
ladder: {stamp: ladder, once: true}
machine: {stamp: machine, words: [machinery, engine, gear, generator, conveyor, pipe]}
alarm: {stamp: bell, scale: 0.7, once: true, words: [bell, gong, siren]}
crowd: {stamp: crowd, words: [crowded, packed, bystander, onlooker, patron, civilian, throng]}

# A zone's feature

melee: {stamp: crossed-spears, scale: 1.2}
objective: {stamp: treasure, scale: 1.15, once: true, words: [treasure, chest, loot, gold, strongbox]}
lair: {stamp: lair, once: true, words: [nest]}
moving: {stamp: footprints, words: [footprint, tracks]}
multiple: {stamp: seal-stone, once: true}
conditional: {stamp: seal-stone, once: true}
shadow path: {stamp: darkness}
spirit realm: {stamp: wisp, strewn: 8, scale: 1.4, words: [spirit, ghost, ghostly, haunted, eerie]}
headquarters: {stamp: war-drum, scale: 1.15, once: true}
refuge: {stamp: jizo, scale: 1.3, words: [sanctuary, shelter]}
yoma passage: {stamp: claw-prints, words: [claw mark]}
giant: {stamp: claw-prints, scale: 1.3}

# A battlefield's features, for a zone whose name or `ground` makes it look like something else
cliff: {drop: 70}
hill: {drop: 40}
hollow: {stamp: fern, strewn: 6}
valley: {stamp: maple}
road: {stamp: milestone, once: true}
town: {stamp: townhouse}
field: {stamp: pampas}
river: {stamp: pool, tint: "#7fb2c4"}
swamp: {stamp: reeds, strewn: 14, tint: "#7f9f80"}
bridge: {stamp: arched-bridge, once: true}
tunnel: {stamp: cave-mouth, once: true}
chasm: {stamp: crack}
