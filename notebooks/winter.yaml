game: konsei

gimmicks:
  - name: thin ice
    icon: water
    settings: {target: 11}                # a figure that each encounter may change
    effects:
      - {ban: enter, only: mounted}
      - {when: enter, save: finesse $target, damage: 1, except: snowborn}
  - name: blizzard
    icon: mist
    effects:
      - {cost: 1, of: enter, except: snowborn}
      - {modifier: -2, to: shot, where: either}

templates:
  - name: snow woman
    rank: elite
    tags: [yoma, snowborn]                # which spares her the ice and the snow
    attack: 4
    defense: 13
    wounds: 4
    techniques:
      - {name: Winter's Breath, energy: 3, reach: shot, save: physique 13, wounds: 1}

tables:
  - name: winter
    entries: {1-2: none, 3: forest, 4-5: thin ice, 6: blizzard}

recipes:
  - name: frozen-lake
    title: The Frozen Lake
    description: A lantern burns on the island. No footprints lead to it.
    zones:
      - {name: Shore, role: allied rear, gimmicks: [forest]}
      - {name: Lake, role: front, gimmicks: [thin ice target 13]}
      - {name: Island, role: enemy rear, gimmicks: [blizzard]}
    links: [Shore -- Lake, Lake -- Island]
    units:
      - {name: Oyuki, template: snow woman, side: enemies, zone: Island}
    objectives:
      - {side: allies, defeat: Oyuki}
