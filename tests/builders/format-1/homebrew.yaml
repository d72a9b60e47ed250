format: 1
game: konsei
gimmicks:
  - name: black ice
    settings: {slip: 12}
    effects:
      - {cost: 1, of: enter}
      - {when: enter, save: finesse $slip, damage: 1}
      - {modifier: -1, to: melee}
templates:
  - {name: snow woman, rank: elite, wounds: 3, defense: 13, tags: [yoma]}
  - {name: frost imp, rank: mob, count: 3, tags: [yoma]}
tables:
  - name: winter
    entries: {1-3: none, 4-5: black ice, 6: [black ice, forest]}
recipes:
  - name: frozen ford
    zones:
      - {name: Bank, role: allied rear}
      - {name: Ford, role: enemy front, gimmicks: [black ice]}
    links: [Bank -- Ford]
    forces: {elite: snow woman, mob: frost imp}
