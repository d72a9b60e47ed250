# Adapted from Konsei Reiyotan, © 2026 Shellman, CC BY-NC-SA 4.0.
- name: random gimmicks
  entries:
    1: none
    2: forest
    3: narrow path cap 4
    4: high ground
    5: water
    6: pit
    7: barricade
    8: fire
    9: spiritual taint
    10: spiritual vein

# Our own. It names no zone and no unit, so it suits any map.
- name: omens
  die: 2d6
  entries:
    2: {description: Something old has smelled the blood., spawn: jikininki, side: wild, zone: bloodiest}
    3: {description: "The stains on the ground run together, and begin to whisper.",
        add_gimmick: spiritual taint, rounds: 1d3, zone: bloodiest}
    4: {description: "A voice calls a name, in the tone that is used at funerals.",
        condition: fear, save: courage 11, zone: weakest lord}
    5: {description: "The light fails, though there is no cloud.", everywhere: darkness, rounds: 1-2}
    6: The birds have stopped singing.
    7: none
    8: "Crows settle in a row, and wait."
    9: {description: A yellow fog creeps along the ground., add_gimmick: poison mist, rounds: 1, zone: random}
    10: {description: Thin hands push up through the soil., spawn: gaki, count: 1d3+1, side: wild, zone: bloodiest}
    11: {description: "A white fox crosses the field, and grass springs up where it trod.",
         add_gimmick: spiritual vein, rounds: 2, zone: weakest lord}
    12: {description: "Far off, a temple bell is struck once.", heal: 1, cure: fear, only: allies}
