"""A small adventure, as files in the working folder."""

from pathlib import Path

PARTY = """\
party:
  - {name: Aki, template: samurai, wounds: 5, items: [{name: draught, heal: 1, reach: self, sure: yes, uses: 2}]}
  - {name: Kaze, template: ronin, wounds: 4}
  - {name: Seimei, template: onmyoji, absent: yes}
"""
GATE = """\
title: The Gate
zones: [{name: Road, role: allied rear}, {name: Yard, role: enemy rear}]
links: [Road -- Yard]
party: party.yaml
units:
  - {name: Aki, mounted: yes}
  - {name: Guide, template: archer, side: allies}
  - {name: Guards, template: spears, side: enemies, zone: Yard}
objectives: [{defeat: all}]
"""
NIGHT = """\
title: One Night
description: It is a long way to dawn.
gm_notes: The abbot lies.
party: party.yaml
fights:
  - gate.yaml
  - title: The Hall
    zones: [{name: Stair, role: allied rear}, {name: Hall, role: enemy rear}, {name: Crypt, hidden: yes}]
    links: [Stair -- Hall, Hall -- Crypt]
    units: [{name: Oni, template: oni warrior, count: 2, side: enemies, zone: Hall}]
    objectives: [{defeat: all}, {side: enemies, survive: 9}]
  - {recipe: mountain-combat, rest: 1}
"""


def write_night(night=NIGHT):
    for name, text in (("party", PARTY), ("gate", GATE), ("night", night)):
        Path(f"{name}.yaml").write_text(text, encoding="utf-8")
    return "night.yaml"


def wounds(battle):
    return {unit.name: unit.wounds[0] for unit in battle.scene().units if unit.side == "allies" and unit.wounds}
