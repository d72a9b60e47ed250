"""The one reader of YAML and JSON. Every scalar comes back as text, so that `No` and `010` stay names."""

from __future__ import annotations

import os
from dataclasses import replace

from zonekit.files import limits
from zonekit.files.disk import plain_lines, read_text, too_large
from zonekit.files.document import Document, Place, TextError
from zonekit.files.syntax import QUOTE_IT, Node, tree
from zonekit.names import key


def read_file(path: str | os.PathLike[str]) -> Document:
    return parsed(read_text(path))


def parse(text: str, source: str = "") -> Document:
    return parsed(Document(None, source, text))


def parsed(document: Document) -> Document:
    """The document with the data and lines of its text. Raises TextError."""
    if len(document.text) > limits.FILE_BYTES:
        raise too_large(document.source, limits.FILE_BYTES)
    text = plain_lines(document.text)
    root, walk = tree(text, document.source), _Walk(text)
    data = root and walk.data(root, ())
    if walk.problems:
        raise TextError(document.source, list(dict.fromkeys(walk.problems)))
    return replace(document, data=data, lines=walk.lines)


def data_of(node: Node, text: str) -> object:
    """What a node of `text` stands for. Raises TextError."""
    walk = _Walk(text)
    data = walk.data(node, ())
    if walk.problems:
        raise TextError("", walk.problems)
    return data


class _Walk:
    def __init__(self, text: str) -> None:
        self.text = text
        self.lines: dict[Place, int] = {}
        self.problems: list[tuple[int, str]] = []

    def data(self, node: Node, place: Place) -> object:
        if node.kind == "scalar":
            if node.style == "|":  # its lines are the file's, so a fault in a pasted table can be pointed to
                self.lines |= {(*place, at): node.line + at for at in range(1, (node.text or "").count("\n") + 2)}
            return node.text
        if node.kind == "alias":
            return self.data(node.children[0], place)
        if node.kind == "mapping":
            return self._mapping(node, place)
        for index, item in enumerate(node.children):
            self.lines[*place, index] = item.line
        return [self.data(item, (*place, index)) for index, item in enumerate(node.children)]

    def _mapping(self, node: Node, place: Place) -> dict[str, object]:
        data: dict[str, object] = {}
        merged: dict[str, object] = {}
        seen: dict[str, int] = {}
        for label, value in node.pairs():
            name = label.text if label.text is not None else self.text[label.start : label.end]
            bare = node.style and value.start == value.end and ":" not in self.text[label.end : value.end + 1]
            if bare and name.endswith(":"):  # YAML takes the colon of {hidden:} for a part of the key
                name, bare = name[:-1], False
            if label.kind != "scalar" or not name.strip():
                self.problems.append((label.line, f"A field's name should stand here. If this is text, {QUOTE_IT}."))
            elif name == "<<" and not label.style:
                merged = self._merged(value, place) | merged
            elif bare:
                self.problems.append((label.line, _cut_short(name)))
            elif key(name) in seen:
                first = seen[key(name)]
                self.problems.append((label.line, f'"{name}" is given twice, here and on line {first}. Keep one.'))
            else:
                seen[key(name)] = self.lines[*place, key(name)] = label.line
                data[name] = self.data(value, (*place, key(name)))
        return {name: value for name, value in merged.items() if key(name) not in seen} | data

    def _merged(self, node: Node, place: Place) -> dict[str, object]:
        merged: dict[str, object] = {}
        for each in node.children if node.kind == "list" else [node]:
            if isinstance(fields := _Walk(self.text).data(each, place), dict):
                merged = fields | merged
            else:
                self.problems.append((node.line, "<< copies fields from another entry. Write it as <<: *name."))
        return merged


def _cut_short(name: str) -> str:
    if ":" in name:
        return f'"{name}" needs a space after its colon.'
    return f'"{name}" has no value. If a comma cut it from the text before it, {QUOTE_IT}; if not, add ": value".'
