"""What looks the same in the Stepper, the players' window and the live map. signs.css styles it."""

from __future__ import annotations

from zonekit.draw.clocks import BOX, face, fill_of
from zonekit.draw.icons import icon_for
from zonekit.draw.shapes import path
from zonekit.draw.tokens import outline
from zonekit.model.scene import ClockFace
from zonekit.widgets.nodes import Node, class_names, node, span


def named_dial(clock: ClockFace) -> Node:
    """A clock's dial, with its name and its fill."""
    paths = (node("path", f"dial-{part.replace('_', '-')}", d=d) for part, d in face(clock)._asdict().items() if d)
    dial = node("svg", class_names("dial", fine=clock.size > 12), paths, viewBox=path(*BOX), aria_hidden="true")
    # The fill has the room of its longest form, so that no tick moves what stands beside it.
    fill = span("fill", fill_of(clock), style=f"min-width:{2 * len(str(clock.size)) + 3}ch")
    words = span("", node("b", "", clock.name), " ", fill, clock.secret and _eye())
    tip = "\n".join(filter(None, (clock.name, clock.description, clock.gm_notes)))
    return span(class_names("named-dial", secret=clock.secret), dial, words, title=tip)


def _eye() -> Node:
    *_, body, strokes = icon_for("secret")
    return node("svg", "eye", node("path", d=body + strokes), viewBox="0 0 24 24", role="img", aria_label="secret")


def unit_name(name: str, side: str, secret: bool = False) -> Node:
    """A wild creature's has its shape before it, since colour alone does not tell four sides apart."""
    shape = node("path", d=outline("wild", 0, 0, 8))
    sign = side == "wild" and node("svg", "burst", shape, viewBox="-10 -10 20 20", role="img", aria_label="wild")
    return span(class_names(secret=secret), sign, name)


def struck_out(goal: str) -> Node:
    return span("", node("s", "failed", goal), " ", node("b", "failed", "✗\N{NO-BREAK SPACE}failed"))
