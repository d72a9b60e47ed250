"""Scenes made without any game, for tests of the drawing alone."""

import random
from dataclasses import replace

from zonekit.draw.icons import icon_set
from zonekit.draw.painted.art import grounds
from zonekit.model.scene import Card, ClockFace, Goal, Mark, PrintedTable, Scene, Slot, Token, Way

KINDS = ("path", "path", "path", "engagement", "passage", "blocked")


def mark(key, label=None, **more):
    return Mark(key, label or key.title(), key, f"The rule of {key}.", **more)


def field():
    """Eight zones with roles, and something of everything on them."""
    zones = (
        Card("Shrine Steps", "allied rear", "Bows +1.", "rear", side="allies", column=0, row=0,
             marks=(mark("forest"),), figures={"allies": 2, "enemies": 0}, control="allies"),
        Card("Bridge", "allied front", "Spears +1.", "front", side="allies", column=1, row=0,
             marks=(mark("narrow path", "Narrow Path, cap 3"), mark("water")), figures={"allies": 3, "enemies": 1},
             control="allies", blockade="allies", badges=("held 2 of 3",)),
        Card("Enemy Front", "enemy front", "", "front", side="enemies", column=2, row=0,
             marks=(mark("fire"), mark("pit", secret=True)), figures={"allies": 0, "enemies": 12}, control="enemies"),
        Card("Łódź Dağ 城門", "enemy rear", "", "rear", side="enemies", column=3, row=0, marks=(mark("high ground"),)),
        Card("Allied Flank", "allied flank", "", "flank", side="allies", column=0.25, row=1, marks=(mark("marsh"),)),
        Card("Coffin Room", "core", "", "core", "heavy", column=1.5, row=1,
             marks=(mark("lair"), mark("taint", "Spiritual Taint"), mark("darkness"))),
        Card("The Long Way Round by the Charcoal Burners' Huts", "enemy flank", "", "flank", side="enemies",
             column=2.75, row=1, secret=True),
        Card("Outside", "outside", "", "outside", "dashed", column=1.5, row=2),
    )  # fmt: skip
    name = [card.name for card in zones]
    links = (
        *(Way((name[a], name[b])) for a, b in ((0, 1), (0, 4), (1, 4), (2, 6))),
        Way((name[1], name[2]), "engagement", (mark("barricade"),)),
        Way((name[2], name[3]), toward=name[3]),
        Way((name[3], name[6]), "blocked"),
        *(Way((name[a], name[5]), "passage") for a in (1, 2, 4, 6)),
        Way((name[5], name[7]), implied=True),
    )
    units = (
        Token("Yumi", "allies", name[0], "lord", "lord", wounds=(4, 4), conditions=("aiming",)),
        Token("Cart", "neutral", name[0], "object", "object"),
        Token("Genzaburo", "allies", name[1], "lord", "lord", wounds=(2, 5), hurt=True, conditions=("immovable",)),
        Token("Ashigaru Spears", "allies", name[1], "minion", "minion", count=5),
        Token("Kaze", "allies", name[1], "lord", "lord", out="down"),
        Token("Oni", "enemies", name[1], "elite", "elite", hurt=True, stats=(("Defense", "14"),)),
        *(Token(f"Bandit {n}", "enemies", name[2], "veteran", "veteran") for n in range(1, 13)),
        Token("Wisps", "enemies", name[5], "mob", "mob", count=6, secret=True),
    )
    goals = (Goal("allies", "Hold the Bridge for 3 rounds", zones=("Bridge",)),)
    return Scene("test", "Duel on the Bridge", "gm", zones, links, units, 2, "Genzaburo's breath", "Genzaburo",
                 figure="Domination", goals=goals)  # fmt: skip


def seeded(seed, zones, links, hinted=0):
    """A connected map with cycles. The first `hinted` zones have hints, which may clash."""
    dice, icons = random.Random(seed), list(icon_set())[1:66]
    cards = [
        Card(
            f"Zone {n}",
            marks=tuple(mark(key) for key in dice.sample(icons, dice.randrange(3))),
            **({"column": dice.randrange(8) / 2, "row": dice.randrange(3)} if n < hinted else {}),
        )
        for n in range(zones)
    ]
    pairs = {(dice.randrange(max(0, n - 6), n), n) for n in range(1, zones)}
    while len(pairs) < min(links, zones * (zones - 1) // 2):
        pairs.add(tuple(sorted(dice.sample(range(zones), 2))))
    ways = tuple(Way((f"Zone {a}", f"Zone {b}"), dice.choice(KINDS)) for a, b in sorted(pairs))
    return Scene("test", f"Seed {seed}", "gm", tuple(cards), ways)


def scattered(seed, zones, links):
    """A seeded map with a ground for each zone, some Domination, and twelve units."""
    scene, dice = seeded(seed, zones, links), random.Random(seed)
    cards = tuple(
        replace(card, ground=dice.choice(list(grounds())), figures={"allies": dice.randrange(3), "enemies": 4})
        for card in scene.zones
    )
    names = ["Genzaburo", "Yumi", "Kaze", "Lord of the Castle", "Ashigaru Spears", *(f"Oni {n}" for n in range(7))]
    units = tuple(
        Token(name, "allies" if number < 3 else "enemies", dice.choice(cards).name, icon="elite")
        for number, name in enumerate(names)
    )
    return replace(scene, zones=cards, units=units, figure="Domination")


CLOCKS = (
    ClockFace("Relief column", 2, 6, "Dust on the east road.", "It is Lord Mori's."),
    ClockFace("The ritual", 3, 8, secret=True),
    ClockFace("城門が焼け落ちるまで", 17, 24),
    ClockFace("The long and patient rising of the river behind the mill dam", 0, 12),
    ClockFace("Alarm", 1, 1),
    *(ClockFace(f"Beacon {size}", size // 2, size) for size in (2, 3, 4, 5, 10, 13, 20)),
)
WEATHER = PrintedTable("Weather", "2d6", (("2–7", "Darkness falls."), ("8–12", "Nothing.")), "Roll at dusk.")


def omens(words=1):
    """A d100 table of 50 rows."""
    rows = (
        (f"{2 * n - 1}–{2 * n}", f"Omen {n} begins. {'Crows wheel. ' * words * (n % 4)}Omen {n} ends.")
        for n in range(1, 51)
    )
    return PrintedTable("Omens", "d100", tuple(rows))


def story(clocks=4):
    """The field with clocks, tables, a gate, a wall, wild creatures, captives and a failed goal."""
    scene = field()
    barred = {("Shrine Steps", "Bridge"): "gate", ("Shrine Steps", "Allied Flank"): "gate"}
    barred[scene.links[5].zones] = barred[scene.links[3].zones] = "wall"
    links = tuple(replace(way, marks=(mark(barred[way.zones]),)) if way.zones in barred else way for way in scene.links)
    units = (
        Token("Gaki", "wild", "Allied Flank", "minion", "minion", count=3, boxes=3),
        Token("Bear", "wild", "Allied Flank", "elite", "elite", wounds=(2, 3), hurt=True),
        Token("Porter", "allies", "Łódź Dağ 城門", "civilian", "civilian", conditions=("Captive",)),
        Token("Miller", "neutral", "Shrine Steps", "civilian", "civilian"),
        Token("Magistrate", "enemies", None, "elite", "elite", out="captured"),
        Token("Tyrant", "enemies", None, "lord", "lord", out="withdrew"),
    )
    return replace(
        scene,
        links=links,
        units=scene.units + units,
        order=(Slot("Genzaburo", "allies", 9), Slot("Bear", "wild", 7), Slot("Oni", "enemies", 6)),
        goals=(*scene.goals, Goal("allies", "Keep the Abbot alive", zones=("Coffin Room",), failed=True)),
        clocks=CLOCKS[:clocks],
        tables=(WEATHER, omens()),
    )
