"""New data written into the text of the old, so that comments, layout and all that did not change stay as they are.

A round trip through ruamel.yaml would keep the comments, but it re-indents, re-wraps and re-spaces the rest.
"""

from __future__ import annotations

import json
import re
from collections.abc import Mapping, Sequence
from contextlib import suppress
from difflib import SequenceMatcher
from itertools import chain
from typing import Any

from zonekit.files.document import TextError
from zonekit.files.reader import data_of, parse
from zonekit.files.syntax import Node, tree
from zonekit.files.writer import Style, as_text
from zonekit.names import key

# For each new entry, the place of the old one that it replaces, if any, and its value.
Plan = list[tuple[int | None, object]]
_MERGE = object()  # a plan's value for a `<<` that stays as it is


def patched(text: str, data: Mapping[str, object], style: Style) -> str | None:
    """`text`, with plain line ends, changed to hold `data`. None if its layout does not allow that."""
    # A change to an anchored value would change its aliases too, so then they are written out first.
    for unalias in (False, True):
        with suppress(TextError):
            root = tree(text, "")
            if root and unalias:
                patch = _Patch(text, style)
                patch.write_out_aliases(root)
                text = patch.result()
                root = tree(text, "")
            if root is None or root.kind != "mapping":
                return None
            if data_of(root, text) == as_text(data):
                return text
            patch = _Patch(text, style)
            if patch.collection(root, data) and parse(patch.result()).data == as_text(data):
                return patch.result()
    return None


class _Patch:
    def __init__(self, text: str, style: Style) -> None:
        self.text = text
        self.style = style
        self.edits: list[tuple[int, int, str]] = []

    def result(self) -> str:
        parts, at = [], 0
        for start, end, new in sorted(self.edits, key=lambda edit: edit[:2]):
            parts += [self.text[at:start], new]
            at = max(at, end)
        return "".join([*parts, self.text[at:]])

    def write_out_aliases(self, node: Node) -> None:
        if node.kind == "alias":
            self.edits.append((node.start, node.end, self.style.inline(data_of(node, self.text), True)))
        else:
            for child in node.children:
                self.write_out_aliases(child)

    def collection(self, node: Node, new: object) -> bool:
        """Change a list or a mapping entry by entry, if any entry stays."""
        if node.kind == "mapping" and isinstance(new, dict):
            entries = [(label.start, self._end(value, label)) for label, value in node.pairs()]
            plan = self._plan_fields(node, new)
        elif node.kind == "list" and isinstance(new, list):
            entries = [(self._item_start(node, at), self._end(item)) for at, item in enumerate(node.children)]
            plan = _align([data_of(item, self.text) for item in node.children], new)
        else:
            return False
        kept = [index for index, _ in plan if index is not None]
        if not kept or (node.style and self.text[node.end - 1] not in "]}"):
            return False
        for index, value in plan:
            if index is not None and value is not _MERGE:
                self._value(node, index, value, entries[index])
        self._insert(node, entries, plan, kept[0])
        self._delete(node, entries, set(kept))
        return True

    def _plan_fields(self, node: Node, new: dict[str, object]) -> Plan:
        """For each field, its place among the old and its value; for a new one, None and the field."""
        places = {label.text: index for index, (label, _) in enumerate(node.pairs())}
        old = data_of(node, self.text)
        assert isinstance(old, dict)
        plan: Plan = []
        merging = "<<" in places and all(name in new for name in old)
        if merging:
            plan.append((places["<<"], _MERGE))
        for name, value in new.items():
            if name in places:
                plan.append((places[name], value))
            elif not (merging and name in old and old[name] == as_text(value)):
                plan.append((None, (name, value)))
        return plan

    def _value(self, holder: Node, index: int, new: object, entry: tuple[int, int]) -> None:
        label = holder.children[2 * index] if holder.kind == "mapping" else None
        node = holder.children[2 * index + 1 if label else index]
        if data_of(node, self.text) == as_text(new) or self.collection(node, new):
            return
        indent, start = self._column(entry[0]), node.start
        on_its_line = node.start < node.end and "\n" not in self.text[entry[0] : entry[1]]
        anchor = "".join(re.findall(r"^&\S+ ", self.text[start : entry[1]]))
        if holder.style or (on_its_line and (node.style == "flow" or "\n" not in self.style.after_colon(new, indent))):
            if node.start == node.end:
                self.edits.append((entry[1], entry[1], f" {self.style.inline(new, True)}"))
            else:
                self.edits.append((start, entry[1], anchor + self.style.inline(new, bool(holder.style))))
            return
        text = self.style.item(new, indent) if label is None else f":{self.style.after_colon(new, indent)}"
        # A comment that followed the old value must not become a part of the new.
        end = self._line_end(entry[1]) if "\n" in text else entry[1]
        first, newline, rest = text.partition("\n")
        self.edits.append((label.end if label else entry[0], end, first + self.text[entry[1] : end] + newline + rest))

    def _insert(self, node: Node, entries: list[tuple[int, int]], plan: Plan, first: int) -> None:
        indent = self._column(entries[first][0])
        before = self.text[entries[first][0] - indent : entries[first][0]]
        if not node.style:
            gap = f"\n{' ' * indent}"
        elif before.strip():
            gap = ", "
        else:  # in brackets, with a line for each entry
            gap = f",\n{before}"
        after: int | None = None
        for index, value in plan:
            if index is not None:
                after = index
                continue
            text = self._entry(node, value, indent, "\n" in gap)
            if after is None:
                self.edits.append((entries[first][0], entries[first][0], text + gap))
            else:
                at = entries[after][1] if node.style else self._line_end(entries[after][1])
                self.edits.append((at, at, gap + text))

    def _entry(self, node: Node, value: Any, indent: int, own_line: bool) -> str:
        style = self.style
        if not node.style:
            return style.item(value, indent) if node.kind == "list" else style.field(value[0], value[1], indent)
        label, value = ("", value) if node.kind == "list" else (f"{style.key(value[0], True)}: ", value[1])
        return label + (style.bracketed(value, indent) if own_line else style.inline(value, True))

    def _delete(self, node: Node, entries: list[tuple[int, int]], kept: set[int]) -> None:
        last = max(kept)
        for index, (start, end) in enumerate(entries):
            if index in kept:
                continue
            line = start - self._column(start)
            alone = not self.text[line:start].strip() and re.fullmatch(
                r" *,? *(#.*)?", self.text[end : self._line_end(end)]
            )
            # After the last entry that stays, a comma has to go too, unless a comment stands in the way.
            commented = index > last and "#" in self.text[entries[last][1] : start]
            if alone and (not node.style or index < last or commented):
                span = (line, self._line_end(end) + 1) if index < last else (line - 1, self._line_end(end))
            elif index < last:
                span = (start, entries[index + 1][0])
            elif commented:
                span = (start, end + 1 if self.text.startswith(",", end) else end)
            else:
                span = (entries[index - 1][1], end)
            self.edits.append((*span, ""))

    def _item_start(self, node: Node, index: int) -> int:
        item = node.children[index]
        return item.start if node.style else self.text.rfind("-", 0, item.start)

    def _end(self, node: Node, label: Node | None = None) -> int:
        """Where a value's last character stands: the parser runs on over the blank lines after some."""
        if node.kind == "mapping" and not node.style:
            return self._end(node.children[-1], node.children[-2])
        if node.kind == "list" and not node.style:
            return self._end(node.children[-1])
        if node.start == node.end and label:
            return self.text.find(":", label.end) + 1
        return node.start + len(self.text[node.start : node.end].rstrip())

    def _column(self, at: int) -> int:
        return at - self.text.rfind("\n", 0, at) - 1

    def _line_end(self, at: int) -> int:
        end = self.text.find("\n", at)
        return len(self.text) if end < 0 else end


def _align(old: Sequence[object], new: Sequence[object]) -> Plan:
    """Each new item, with the place of the old one that it is or that it most resembles."""
    texts = [as_text(item) for item in new]
    before, after = ([json.dumps(item, sort_keys=True) for item in items] for items in (old, texts))
    plan: Plan = []
    for _, start, end, first, last in SequenceMatcher(None, before, after, autojunk=False).get_opcodes():
        places = range(start, end)
        matches = places if len(places) == last - first else _matches(old, places, texts[first:last])
        plan += zip(matches, new[first:last], strict=True)
    return plan


def _matches(old: Sequence[object], places: range, new: Sequence[object]) -> list[int | None]:
    """Those of the same name are matched first, so that a renamed item takes no other's place."""
    names = {_name(item) for item in new} - {None}
    matches: list[int | None] = []
    free = places.start
    for item in new:
        rest = range(free, min(places.stop, free + 100))
        same = (at for at in rest if _name(item) is not None and _name(old[at]) == _name(item))
        alike = (at for at in rest if _name(old[at]) not in names and _alike(old[at], item))
        match = next(chain(same, alike), None)
        matches.append(match)
        if match is not None:
            free = match + 1
    return matches


def _name(item: object) -> str | None:
    if isinstance(item, dict):
        item = next((value for name, value in item.items() if key(name) == "name"), None)
    return item if isinstance(item, str) else None


def _alike(old: object, new: object) -> bool:
    if isinstance(old, dict) and isinstance(new, dict):
        return 2 * sum(new.get(name) == value for name, value in old.items()) >= len(old)
    return isinstance(old, str) and isinstance(new, str) and SequenceMatcher(None, old[:99], new[:99]).ratio() > 0.6
