# Techniques and consumables that a unit can name. The book mentions these without figures, so the figures are ours.

- {name: Shove, energy: 3, reach: zone, save: physique 13, push: away}
- {name: Provoke, energy: 3, reach: melee, save: wisdom 13, push: closer}
- {name: Shift the Ground, energy: 4, reach: shot, save: finesse 13, push: closer}
- {name: Medicine, energy: 2, reach: zone, friendly: yes, roll: medicine 11, heal: 1, uses: 3, task: yes}
- {name: Roar, energy: 3, reach: melee, area: yes, save: courage 11, condition: fear, uses: 1}
- {name: Sweep, energy: 5, reach: zone, area: yes, save: finesse 11, wounds: 1}
- {name: Sidearm, energy: 2, weapon: dagger}

# Consumables

- {name: Healing Salve, energy: 2, reach: zone, friendly: yes, sure: yes, heal: 1, uses: 1}
- {name: Spirit Medicine, energy: 2, reach: zone, friendly: yes, sure: yes, heal: 2, cure: [poison, fear], uses: 1}
- {name: Powder Barrel, energy: 3, reach: melee, sure: yes, gimmick: fire rounds 2, tags: [fire, loud], uses: 1}
- {name: Seal Talisman, energy: 2, reach: melee, save: wisdom 13, condition: bound, uses: 1}
