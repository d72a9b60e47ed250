"""How drawing grows with the map: `python -m tests.benchmarks.drawing`."""

import time
from dataclasses import replace

from tests.draw.scenes import field, seeded
from zonekit.draw.chart import chart
from zonekit.draw.picture import picture
from zonekit.handouts.paper import Press
from zonekit.model.scene import Token
from zonekit.widgets.live_map import LiveMap


def milliseconds(work, *arguments):
    start = time.perf_counter()
    work(*arguments)
    return f"{(time.perf_counter() - start) * 1000:.0f}"


def png(scene):
    picture(scene).png()


def pdf(scene):
    press = Press("colour", "a4")
    press.sheet(scene, "")
    press.pdf(scene)


def main():
    pdf(field())  # loads the fonts
    print("Milliseconds\n| Zones | Links | First layout | A step on the live map | PNG | GM's sheet |")
    for zones in (8, 30, 300):
        scene = seeded(1, zones, zones * 3 // 2)
        scene = replace(scene, units=tuple(Token(f"Unit {n}", "allies", f"Zone {n // 2}") for n in range(zones)))
        first = milliseconds(chart, scene)
        step = milliseconds(LiveMap(scene).show, replace(scene, turn="Unit 1"))
        print("", zones, len(scene.links), first, step, milliseconds(png, scene), milliseconds(pdf, scene), sep=" | ")


if __name__ == "__main__":
    main()
