# How a gimmick, a quality or an aspect shows: a row for each icon. docs/painted-maps.md explains each column.

plain: {stamp: signboard}

narrow path: {stamp: boulders, scale: 0.8, words: [narrow, cramped], instead: {indoors: crates, town: crates, innards: polyps}}
confining: {stamp: boulders, scale: 0.8, instead: {indoors: crates, town: crates, innards: polyps}}
high ground: {drop: 62, words: [high, down]}
elevated: {drop: 56}
recessed: {stamp: fern, scale: 1.2}
tower: {stamp: watchtower}
interior: {stamp: crates, instead: {indoors: paper-lamp, underground: pit-prop, innards: polyps}}
maze: {stamp: hedge, strewn: 6, words: [maze, labyrinth], instead: {indoors: folding-screen, underground: stalagmites, town: market-stall}}
open: {stamp: flowers, scale: 1.4}

water: {stamp: pool, tint: "#7fb2c4", words: [water, rain, flooded, wet, leaking]}
stream: {stamp: pool, tint: "#7fb2c4"}
marsh: {stamp: reeds, strewn: 14, tint: "#7f9f80", words: [mud, muddy]}
current: {stamp: whirlpool}
underwater: {stamp: bubbles, strewn: 8, tint: "#5f9cc0"}

forest: {stamp: pine, strewn: 10, words: [tree]}
dense forest: {stamp: cedar, strewn: 22, scale: 1.15}
bamboo: {stamp: bamboo, strewn: 10}
obscuring: {stamp: bush, scale: 1.2, words: [cover], instead: {indoors: folding-screen, underground: stalagmites, town: market-stall}}
entangling: {stamp: brambles, words: [thorn, vine, tangled]}
web: {stamp: web, strewn: 3, words: [web, cobweb]}

fire: {stamp: flame, strewn: 7, tint: "#f08a3c", words: [fire, flame, burning, ablaze]}
mist: {stamp: mist, strewn: 6, words: [mist, fog, smoke, smoky, steam]}
darkness: {stamp: darkness, tint: "#3a3850", words: [dark, shadow, gloom]}
illusion: {stamp: illusion, words: [illusion, mirror, glass]}
taint: {stamp: taint, strewn: 3, tint: "#8a5cae", words: [poison, toxic, cursed]}
vein: {stamp: spirit-vein, words: [magic]}
corpse: {stamp: corpse, words: [corpse, bone, dead]}
cursed gate: {stamp: cursed-gate}

rockfall: {stamp: falling-rocks, words: [rubble, collapsing]}
rockfall trap: {stamp: rockfall-trap}
crack: {stamp: crack, words: [crack, rickety, unstable]}
pit: {stamp: pit, words: [pit, hole, trap]}
needle: {stamp: needles, words: [spike]}
dangerous: {stamp: falling-rocks}
explosive: {stamp: bomb}
powder: {stamp: powder-kegs, words: [barrel, drum, keg, fuel]}

barricade: {stamp: stakes, strewn: 2, words: [barricade]}
fortification: {stamp: palisade}
barrier: {stamp: barrier, words: [ward, barrier]}
supply: {stamp: supplies, words: [crate, box, cargo, supplies]}

melee: {stamp: crossed-spears}
objective: {stamp: treasure, once: true, words: [treasure, safe, chest]}
lair: {stamp: lair, once: true}
moving: {stamp: footprints}
multiple: {stamp: seal-stone, once: true}
conditional: {stamp: seal-stone, once: true}
shadow path: {stamp: darkness}
spirit realm: {stamp: wisp, strewn: 4, scale: 1.2}
headquarters: {stamp: war-drum, once: true}
refuge: {stamp: jizo}
yoma passage: {stamp: footprints}
giant: {stamp: footprints, scale: 1.4}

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
