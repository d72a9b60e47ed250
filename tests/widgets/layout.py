"""Measuring a widget in the browser: what is clipped, overlaps, breaks in mid-word or is too small to read."""

from pathlib import Path
from urllib.parse import quote

SIZES = ((1024, 640), (1280, 720), (1366, 768))
_MODULE = "data:text/javascript," + quote(Path(__file__).with_suffix(".js").read_bytes())
# A widget takes a few frames to follow a new size.
_SETTLE = "async () => { for (let frame = 0; frame < 6; frame++) await new Promise(requestAnimationFrame) }"


def faults(part):
    """What is wrong in this locator as it stands: `Widget.frame`, or the body of the players' window."""
    part.page.evaluate(_SETTLE)
    return part.evaluate("async (root, module) => (await import(module)).faults(root)", _MODULE)


def faults_at_each_size(part):
    """By size of window, for those that have any. JupyterLab's file browser is left as it is: open it first."""
    found = {}
    for width, height in SIZES:
        part.page.set_viewport_size({"width": width, "height": height})
        found[f"{width}×{height}"] = faults(part)
    return {size: wrong for size, wrong in found.items() if wrong}
