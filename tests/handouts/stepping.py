"""A reader steps through the replays that are embedded in a page."""

import re

from playwright.sync_api import expect

REPLAYS = ".zk-replay > iframe"
# The words on the map that are wholly in its window, each with its size in pixels.
IN_VIEW = """() => {
    const view = document.getElementById("view").getBoundingClientRect();
    const inside = (box) => box.width && box.left >= view.left && box.right <= view.right
        && box.top >= view.top && box.bottom <= view.bottom;
    const seen = [...document.querySelectorAll("#view text")].filter((each) => inside(each.getBoundingClientRect()));
    const size = (text) => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a;
    return seen.map((text) => [text.textContent, size(text)]);
}"""
_BLOW = re.compile(r"^(?:The )?([\w -]+?) (?:attacks?|shoots?|assaults) (?:the )?([\w -]+?)(?::| from )")
_FITS = """() => document.documentElement.scrollHeight <= innerHeight
    && document.documentElement.scrollWidth <= innerWidth
    && ["next", "log"].every((id) => document.getElementById(id).getBoundingClientRect().bottom <= innerHeight)"""


def frame_of(page, index=0):
    element = page.locator(REPLAYS).nth(index)
    element.evaluate("el => el.scrollIntoView({ block: 'center', behavior: 'instant' })")
    frame = element.element_handle().content_frame()
    expect(frame.locator("#count")).to_contain_text(" of ", timeout=60_000)
    return frame


def watch(page, index, steps):
    """Press Step, and see that whoever strikes a blow, and whoever takes it, can be read on the map."""
    frame, blows = frame_of(page, index), 0
    box = page.locator(REPLAYS).nth(index).bounding_box()
    assert box["x"] + box["width"] <= page.viewport_size["width"] and box["height"] < page.viewport_size["height"]
    frame.get_by_role("button", name="Next step").click()
    frame.get_by_role("button", name="Previous step").click()
    first = int(frame.get_by_role("slider").input_value())
    for step in range(first + 1, first + steps + 1):
        page.keyboard.press("ArrowRight")
        assert frame.get_by_role("slider").input_value() == str(step)
        told = frame.inner_text("#log > div:last-child")
        if (blow := _BLOW.match(told)) and not re.search("falls|wiped out|rout", told):
            sizes, blows = dict(frame.evaluate(IN_VIEW)), blows + 1
            assert all(sizes.get(name, 0) >= 8 for name in blow.groups()), (told, sizes)
    assert frame.evaluate(_FITS)
    assert blows, "Nobody struck a blow, so nothing was seen."
    return frame
