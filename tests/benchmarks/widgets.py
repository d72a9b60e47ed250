"""Click to paint in a real JupyterLab, and the size of a saved notebook: `python -m tests.benchmarks.widgets`.

Both sides play the same battle, in one notebook, and take turns of ten clicks: on 12 zones, which are painted, and on
30, which are cards.
"""

import re
import statistics
from html import escape

import ipywidgets
from pyvis.network import Network

import zonekit as zk
from tests.draw.scenes import seeded
from tests.widgets.driving import lab_for_scripts

TURNS, CLICKS = 4, 10
# From the click until the frame in which the new map has been drawn. Null if the step left the map as it was.
TIMED = """async ([button, live]) => {
    const map = document.querySelector(".zk-map");
    let observer;
    const painted = new Promise((resolve) => {
        window.painted = resolve;
        setTimeout(() => resolve("never"), 4000);
        if (live) (observer = new MutationObserver(resolve)).observe(map, { attributeFilter: ["data-paints"] });
    });
    const start = performance.now();
    button.click();
    if ((await painted) === "never") return null;
    await new Promise(requestAnimationFrame);
    observer?.disconnect();
    return performance.now() - start;
}"""


def encounter(size=30):
    scene = seeded(1, size, size * 3 // 2)
    ground = ("forest", "high ground", "water")
    zones = [{"name": card.name, "gimmicks": [ground[number % 3]]} for number, card in enumerate(scene.zones)]
    units = [
        {
            "name": f"{template} {number}",
            "template": template,
            "side": side,
            "zone": f"Zone {(2 * number + start) % size}",
        }
        for side, template, start in (("allies", "samurai", 0), ("enemies", "ronin", 5))
        for number in range(6)
    ]
    return {"title": f"{size} Zones", "zones": zones, "links": [list(way.zones) for way in scene.links], "units": units}


def stock(size):
    """The least that pyvis's own page can do: labels at fixed places, no physics, and nothing asked of a CDN."""
    battle = zk.start(encounter(size), seed=1)
    places = {node["id"]: {"x": node["x"], "y": node["y"]} for node in zk.network(battle).nodes}
    button, frame = ipywidgets.Button(description="Reload"), ipywidgets.HTML()

    def step(_):
        battle.step()
        scene, network = battle.scene(), Network(height="440px", cdn_resources="in_line")
        for card in scene.zones:
            label = "\n".join([card.name, *(unit.name for unit in scene.units if unit.zone == card.name)])
            network.add_node(card.name, label=label, shape="box", **places[card.name])
        network.add_edges([way.zones for way in scene.links])
        network.toggle_physics(False)
        page = re.sub(r'<(link|script)\s+(href|src)="https://[^>]*>(</script>)?', "", network.generate_html())
        page += f"<p>Step {battle.position}</p>"
        page += "<script>network && parent.painted?.()</script>"  # the page has drawn its canvas by now
        frame.value = f'<iframe width="830" height="470" srcdoc="{escape(page)}"></iframe>'

    button.on_click(step)
    step(None)
    return ipywidgets.VBox([button, frame])


def click_to_paint(lab, size):
    lab.server.end_kernels()
    setup = "import zonekit as zk\nfrom tests.benchmarks.widgets import encounter, stock"
    lab.run(setup, f"zk.Stepper(encounter({size}), seed=1, file='battle-{size}.json')", f"stock({size})")
    print(f"{size} zones, {lab.map().drawing['style']}")
    times = {"Next action": [], "Reload": []}
    for _ in range(TURNS):
        for name, taken in times.items():
            button = lab.page.get_by_role("button", name=name)
            (lab.page.locator("iframe") if name == "Reload" else lab.map().element).scroll_into_view_if_needed()
            turn = []
            for _ in range(CLICKS + 1):
                lab.page.wait_for_timeout(400)
                turn.append(lab.page.evaluate(TIMED, [button.element_handle(), name != "Reload"]))
            taken.extend(filter(None, turn[1:]))  # the first would pay for clearing up after the other side
    ours, theirs = times.values()
    for name, taken in (("Stepper", ours), ("Stock pyvis in an iframe", theirs)):
        low, median, high = statistics.quantiles(taken, n=4)
        print(f"{name}: median {median:.0f} ms, quartiles {low:.0f} to {high:.0f} ms, {len(taken)} clicks")
    print(f"{statistics.median(theirs) / statistics.median(ours):.1f} times faster")


def sizes(lab):
    kinds = {
        "maps": "zk.recipe('standard', seed={})",
        "Designers and Steppers": "zk.{1}(zk.recipe('standard', seed={0}))",
    }
    for kind, cell in kinds.items():
        lab.server.end_kernels()
        lab.run("import zonekit as zk", *(cell.format(seed, ("Designer", "Stepper")[seed % 2]) for seed in range(10)))
        lab.map(9)
        lab.save()
        print(f"Ten {kind}, with widget state: {(lab.folder / 'test.ipynb').stat().st_size / 1e6:.2f} MB")


if __name__ == "__main__":
    with lab_for_scripts() as lab:
        for size in (12, 30):
            click_to_paint(lab, size)
        sizes(lab)
