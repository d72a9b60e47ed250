# Stat blocks. `source: book` is adapted from Konsei Reiyotan, © 2026 Shellman, CC BY-NC-SA 4.0, with our own figures
# where the book gives none. `source: house` is a stand-in of ours, inside the book's ranges for the rank.

# The party's classes

- {name: samurai, source: book, rank: lord, class: samurai, courage: 2, finesse: 1, physique: 1, presence: -1,
   weapon: katana, armour: heavy, skills: {weapon: trained}, talents: [immovable formation]}
- {name: ronin, source: house, rank: lord, class: ronin, courage: 2, finesse: 1, physique: 1, presence: -1,
   weapon: kodachi, armour: light, skills: {weapon: trained, perception: novice}, talents: [wind blade], techniques: [provoke],
   items: [healing salve]}
- {name: shinobi, source: house, rank: lord, class: shinobi, finesse: 2, courage: 1, wisdom: 1, presence: -1,
   weapon: ninjato, armour: light, tactics: sly,
   skills: {weapon: trained, infiltration: licensed, perception: trained, disable: trained},
   items: [healing salve]}
- {name: archer, source: house, rank: lord, class: samurai, finesse: 2, courage: 1, physique: 1, presence: -1,
   weapon: bow, armour: light, skills: {weapon: trained, perception: trained}, techniques: [sidearm],
   items: [healing salve]}
- {name: spearman, source: house, rank: lord, class: samurai, courage: 2, physique: 1, presence: 1, fate: -1,
   weapon: yari, armour: heavy, skills: {weapon: trained},
   items: [healing salve]}
- {name: onmyoji, source: house, rank: lord, class: onmyoji, wisdom: 2, finesse: 1, fate: 1, presence: -1,
   weapon: sorcery, attack: 3, armour: none, skills: {exorcism: licensed, barrier: trained, medicine: novice}, items: [talisman]}
- {name: esoteric monk, source: house, rank: lord, class: esoteric monk, wisdom: 2, courage: 1, physique: 1, presence: -1,
   weapon: vajra, armour: light, skills: {weapon: trained, exorcism: licensed, barrier: trained}, talents: [seal of shura],
   items: [healing salve]}
- {name: pure land monk, source: house, rank: lord, class: pure land monk, wisdom: 2, presence: 1, physique: 1, fate: -1,
   weapon: rokushakubo, armour: light,
   skills: {weapon: trained, exorcism: trained, barrier: trained, medicine: trained, negotiation: trained}}
- {name: shugenja, source: house, rank: lord, class: shugenja, physique: 2, courage: 1, wisdom: 1, presence: -1,
   weapon: unarmed, armour: light, skills: {weapon: licensed, exorcism: trained, lightness: trained},
   items: [healing salve]}
- {name: wildlander, source: house, rank: lord, class: wildlander, physique: 2, courage: 1, finesse: 1, presence: -1,
   weapon: unarmed, armour: light, skills: {weapon: licensed, perception: trained}, techniques: [shove],
   items: [healing salve]}
- {name: hanyo, source: house, rank: lord, class: hanyo, courage: 2, physique: 1, finesse: 1, presence: -1,
   weapon: claws, armour: light, skills: {weapon: trained, perception: novice}, techniques: [roar],
   items: [healing salve]}
- {name: puppeteer, source: house, rank: lord, class: puppeteer, wisdom: 2, finesse: 1, fate: 1, courage: -1,
   weapon: dagger, armour: light, skills: {weapon: trained, disable: trained}}
- {name: puppet, source: house, rank: veteran, class: puppet, count: 1, tags: [automaton], courage: 3, wounds: 3, weapon: kodachi}
- {name: artisan, source: house, rank: lord, class: artisan, finesse: 2, wisdom: 1, physique: 1, presence: -1,
   weapon: teppo, armour: light, skills: {disable: licensed, perception: novice}, items: [powder barrel]}
- {name: gaijin, source: house, rank: lord, class: gaijin, finesse: 2, courage: 1, physique: 1, presence: -1,
   weapon: teppo, armour: heavy, skills: {weapon: trained}, techniques: [sidearm],
   items: [healing salve]}
- {name: feng shui master, source: house, rank: lord, class: feng shui master, wisdom: 2, finesse: 1, fate: 1, courage: -1,
   weapon: sorcery, attack: 2, armour: none, skills: {perception: trained, barrier: novice}, techniques: [shift the ground]}

# People

- {name: spears, source: book, rank: minion, weapon: yari, defense: 12, armour: light}
- {name: archers, source: house, rank: minion, weapon: bow, defense: 10}
- {name: teppo, source: house, rank: minion, weapon: teppo, defense: 10, size: 4}
- {name: bandits, source: house, rank: minion, weapon: katana, defense: 11, courage: 1}
- {name: retainers, source: house, rank: veteran, size: 4, weapon: katana, defense: 12, courage: 1, armour: light}
- {name: cavalry, source: house, rank: veteran, size: 3, weapon: yari, defense: 12, courage: 2, armour: light, mounted: yes}
- {name: rabble, source: house, rank: mob, count: 5}
- {name: villager, source: house, rank: civilian, wounds: 2, defense: 10}
- {name: captain, source: house, rank: elite, courage: 2, presence: 1, weapon: katana, armour: heavy, defense: 14, energy: 10}
- {name: bandit chief, source: house, rank: elite, courage: 2, physique: 1, weapon: katana, defense: 14, energy: 10}
- {name: assassin, source: house, rank: elite, class: shinobi, courage: 3, finesse: 2, wounds: 3, defense: 14, energy: 12,
   weapon: ninjato, tactics: sly, skills: {infiltration: licensed, perception: trained}}
- {name: sorcerer, source: house, rank: elite, class: onmyoji, wisdom: 2, wounds: 3, defense: 13, energy: 10,
   weapon: sorcery, attack: 3}
- {name: warlord, source: house, rank: lord, class: samurai, courage: 3, finesse: 2, physique: 2, presence: 1, wisdom: 1,
   wounds: 10, weapon: katana, armour: heavy}

# Yoma

- {name: oni warrior, source: book, rank: elite, tags: [yoma], wounds: 4, defense: 14, energy: 10, courage: 3, physique: 2,
   weapon: club, critical: 3}
- {name: onryo, source: book, rank: elite, tags: [yoma], wounds: 3, defense: 15, energy: 10, courage: 2, wisdom: 1,
   weapon: claws, techniques: [{name: Wail, energy: 3, area: yes, save: courage 11, condition: fear, uses: 1}]}
- {name: gaki, source: book, rank: minion, tags: [yoma], defense: 11, courage: 1, weapon: claws}
- {name: ko-oni, source: house, rank: minion, tags: [yoma], defense: 11, courage: 1, weapon: claws}
- {name: oni guards, source: house, rank: veteran, size: 4, tags: [yoma], defense: 12, courage: 1, physique: 1, weapon: claws}
- {name: oni king, source: house, rank: lord, tags: [yoma], wounds: 10, defense: 15, energy: 12, courage: 3, physique: 3,
   presence: 1, weapon: club, critical: 3, techniques: [roar]}
- {name: tengu, source: house, rank: elite, tags: [yoma, tengu], wounds: 3, defense: 15, energy: 10, courage: 2, finesse: 2,
   weapon: katana, tactics: sly}
- {name: jorogumo, source: house, rank: elite, tags: [yoma, poisonous], wounds: 4, defense: 14, energy: 10, courage: 2,
   finesse: 1, weapon: claws, techniques: [{name: Venom, energy: 3, wounds: 1, condition: poison}]}
- {name: tsuchigumo, source: house, rank: lord, tags: [yoma, poisonous], wounds: 9, defense: 15, energy: 12, courage: 3,
   physique: 2, weapon: claws, attack: 4, techniques: [{name: Venom, energy: 3, wounds: 1, condition: poison}]}
- {name: spiderlings, source: house, rank: minion, tags: [yoma, poisonous], defense: 10, courage: 1, weapon: claws}
- {name: kappa, source: house, rank: veteran, size: 4, tags: [yoma, aquatic, poisonous], defense: 12, courage: 1, weapon: claws}
- {name: wisps, source: house, rank: mob, count: 5, tags: [yoma, poisonous]}
- {name: bakeneko, source: house, rank: elite, tags: [yoma], wounds: 4, defense: 13, energy: 10, courage: 2, finesse: 2,
   weapon: unarmed, brings: [illusion]}
- {name: nurikabe, source: house, rank: veteran, count: 1, tags: [yoma], wounds: 3, defense: 12, energy: 4, courage: 1,
   physique: 3, weapon: unarmed, tactics: guard, brings: [living wall]}
- {name: tanuki, source: house, rank: minion, size: 4, tags: [yoma], defense: 11, energy: 6, weapon: unarmed}
- {name: tsukumogami, source: house, rank: minion, size: 4, tags: [yoma], defense: 12, energy: 6}
- {name: gashadokuro, source: house, rank: lord, tags: [yoma], wounds: 10, defense: 14, energy: 12, courage: 3, physique: 3,
   weapon: claws, talents: [regeneration], techniques: [sweep]}
- {name: dorotabo, source: house, rank: veteran, count: 1, tags: [yoma, aquatic], wounds: 2, defense: 11, energy: 4,
   courage: 1, weapon: claws, talents: [revival]}
- {name: jikininki, source: house, rank: elite, tags: [yoma], wounds: 4, defense: 13, energy: 10, courage: 2, physique: 1,
   weapon: claws, talents: [corpse eater]}
- {name: skeletons, source: house, rank: veteran, size: 4, tags: [yoma], defense: 12, courage: 1, weapon: katana}
- {name: shikigami, source: house, rank: minion, tags: [yoma], defense: 12, courage: 2, weapon: claws}
- {name: konryu fragments, source: house, rank: minion, tags: [yoma], defense: 10, energy: 4, weapon: claws}
- {name: lesser yoma, source: house, rank: minion, tags: [yoma, poisonous], defense: 10, energy: 4, weapon: claws}
- {name: seed of izanami, source: house, rank: elite, tags: [yoma], wounds: 4, defense: 13, energy: 8, wisdom: 2,
   weapon: sorcery, attack: 2, brings: [izanami's breath]}
- {name: great yoma, source: house, rank: lord, tags: [yoma, poisonous], wounds: 10, defense: 15, energy: 12, courage: 3,
   physique: 3, weapon: claws, techniques: [sweep]}

# Things

- {name: cart, source: house, rank: object, wounds: 5, defense: 10}
- {name: altar, source: house, rank: object, wounds: 3}
- {name: hut, source: house, rank: object, wounds: 4, tags: [building]}
- {name: villagers, source: house, rank: mob, count: 6}
