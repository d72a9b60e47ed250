"""The controls beside a map, described as a tree. Text in it always stays text."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import NamedTuple, TypeAlias

# None and False are left out. A function is the handler, `on`.
Attribute: TypeAlias = str | int | Callable[..., object] | None


class Node(NamedTuple):
    tag: str
    attributes: Mapping[str, Attribute]
    children: list[Node | str]


# What is false is left out, so that a part may be written `condition and node(...)`.
Content: TypeAlias = "Node | str | bool | Iterable[Content] | None"


def _flat(content: Iterable[Content]) -> Iterator[Node | str]:
    for part in content:
        if part and isinstance(part, Node | str):
            yield part
        elif part and part is not True:
            yield from _flat(part)


def node(tag: str, classes: str = "", /, *content: Content, **attributes: Attribute) -> Node:
    """An element. `key` tells it from its siblings, and `on` is called when it is pressed, changed or submitted."""
    named: dict[str, Attribute] = {"class": " ".join(f"zk-{name}" for name in classes.split()) or None}
    named |= {name.replace("_", "-"): value for name, value in attributes.items()}
    kept = {name: value for name, value in named.items() if value is not None and value is not False}
    return Node(tag, kept, list(_flat(content)))


def class_names(*always: str, **wanted: object) -> str:
    """`class_names("chip", now=True, out=False)` is "chip now"."""
    return " ".join([*always, *(name for name, holds in wanted.items() if holds)])


def box(classes: str, *content: Content, **attributes: Attribute) -> Node:
    return node("div", classes, *content, **attributes)


def span(classes: str, *content: Content, **attributes: Attribute) -> Node:
    return node("span", classes, *content, **attributes)


def row(*content: Content, **attributes: Attribute) -> Node:
    return box("row", *content, **attributes)


def heading(*content: Content) -> Node:
    return box("heading", *content)


def hint(*content: Content) -> Node:
    return box("hint", *content)


def button(label: Content, on: Callable[..., object] | None, classes: str = "", **attributes: Attribute) -> Node:
    """With nothing to call, it is greyed out."""
    key = label if isinstance(label, str) else None
    usual: dict[str, Attribute] = {"type": "button", "key": key, "disabled": not on, "on": on}
    return node("button", classes, label, **(usual | attributes))


def switch(options: Mapping[str, str], now: str, on: Callable[[str], object], classes: str = "switch") -> Node:
    """Buttons of which one is down. `options` gives each value's label."""

    def one(value: str) -> Node:
        return button(options[value], lambda: on(value), aria_pressed=str(value == now).lower())

    return box(classes, map(one, options))


def select(options: Mapping[str, str], now: str, on: Callable[[str], object] | None, **attributes: Attribute) -> Node:
    listed = (node("option", "", label, value=value) for value, label in options.items())
    return node("select", "", listed, value=now, on=on, **attributes)


def folded(title: str, *content: Content, open: bool = False, key: str = "") -> Node:
    return node("details", "", node("summary", "", title), box("stack", *content), key=key or title, open=open)


def facts(rows: Iterable[tuple[str, str]]) -> Node:
    return box("facts", (box("", bool(label) and node("b", "", label), text) for label, text in rows))
