"""Working a widget without a browser, through the same messages that the browser sends."""

import json
from pathlib import Path

CASES = Path(__file__).parents[1] / "cases"


def walk(node, form=None):
    """Each element, with the form that it is in."""
    if isinstance(node, list):
        form = node if node[0] == "form" else form
        yield node, form
        for child in node[2:]:
            yield from walk(child, form)


def words(node):
    return node if isinstance(node, str) else " ".join(map(words, node[2:]))


def label(node):
    return node[1].get("aria-label") or words(node[2])


class Hands:
    def __init__(self, widget):
        self.widget, (self.panel, self.map) = widget, widget.children[:2]
        self.downloads = {}
        self.panel.send = lambda message, buffers=(None,): self.downloads.update({message["name"]: buffers[0]})

    @property
    def elements(self):
        return list(walk(["div", {}, *json.loads(self.panel._tree)[1:]]))

    def text(self, of=""):
        """Everything that is shown, or what the elements of one class show."""
        if not of:
            return words(self.elements[0][0])
        return " ".join(words(node) for node, _ in self.elements if f"zk-{of}" in node[1].get("class", "").split())

    @property
    def error(self):
        return " ".join(words(node) for node, _ in self.elements if node[1].get("role") == "alert")

    @property
    def buttons(self):
        return [label(node) for node, _ in self.elements if node[0] == "button" and not node[1].get("disabled")]

    def find(self, name, *tags, at=0):
        found = [
            (node, form) for node, form in self.elements if node[0] in tags and (node[2:] or "aria-label" in node[1])
        ]
        found = [(node, form) for node, form in found if label(node) == name]
        assert found, f"No {name!r} in: {self.text()}"
        return found[at]

    def send(self, node, *values, refused=False):
        self.panel._receive(None, {"id": node[1]["on"], "values": list(values)}, [])
        assert bool(self.error) == refused, self.error

    def press(self, name, typed=None, *, at=0, refused=False):
        """`typed` fills in the button's form first, by label."""
        button, form = self.find(name, "button", at=at)
        if button[1]["type"] != "submit":
            return self.send(button, *[True] * ("data-does" in button[1]), refused=refused)
        values, typed = {}, dict(typed or {})
        for (_, field, *_), _ in walk(form):
            if "name" not in field:
                continue
            if field.get("type") == "checkbox" and "data-flag" not in field:
                values.setdefault(field["name"], typed.pop(field["name"], []))
            else:
                shown = field["checked"] == "yes" if "data-flag" in field else field.get("value", "")
                values[field["name"]] = typed.pop(field["aria-label"], typed.pop(field["name"], shown))
        assert not typed, f"The form lacks {typed}"
        return self.send(form, values, refused=refused)

    def pick(self, title):
        """A recipe on the Open tab, in whichever group has it."""
        groups = [label(node) for node, _ in self.elements if node[1].get("aria-expanded") == "false"]
        while not any("zk-candidate" in node[1].get("class", "") and label(node) == title for node, _ in self.elements):
            self.press(groups.pop(0))
        self.press(title, at=-1)

    def set(self, name, value, *, at=0, refused=False):
        field, form = self.find(name, "input", "select", "textarea", at=at)
        if "on" in field[1]:
            self.send(field, value, refused=refused)
        else:
            assert form[1]["live"]
            self.send(form, {field[1]["name"]: value}, refused=refused)

    def tick(self, name, choice):
        """Turn over one tick of a live list."""
        ticks = [(node[1], form) for node, form in self.elements if node[1].get("name") == name]
        ticked = [each["value"] for each, _ in ticks if (each["checked"] == "yes") != (each["value"] == choice)]
        self.send(ticks[0][1], {name: ticked})

    def click(self, kind, name="", *zones, at=(0, 0)):
        message = {"did": "click", "kind": kind, "name": name, "zones": zones or [name]}
        self._on_map(message, at)

    def drag(self, zone, to):
        self._on_map({"did": "drag", "name": zone}, to)

    def _on_map(self, message, at):
        pixels = [each * pitch for each, pitch in zip(at, self.map._chart.pitch, strict=True)]
        self.map._receive(None, {**message, "at": pixels}, [])

    def switch_style(self):
        self.map._receive(None, {"did": "switch style"}, [])
