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
