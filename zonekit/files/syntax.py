"""YAML and JSON as a tree of nodes that know their place in the text."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Literal

from ruamel.yaml import YAML, events
from ruamel.yaml.error import MarkedYAMLError, YAMLError
from ruamel.yaml.scanner import Scanner
from ruamel.yaml.tokens import ScalarToken

from zonekit.files import limits
from zonekit.files.document import TextError
from zonekit.names import key

QUOTE_IT = "put it in quotes"
_ODD_SPACES = str.maketrans(dict.fromkeys("\u00a0\u2002\u2003\u2007\u2009\u202f\u2028\u2029\x85\x0b\x0c", " "))
_STRAY_SPACES = re.compile(r"^[ \t\u3000]+(?=#|$)|(?<=[^\s])[ \t]*\t[ \t]*|(?<=[-:,])\u3000", re.MULTILINE)
_CONTROL = re.compile("[\x00-\x08\x0e-\x1f\x7f-\x9f\ud800-\udfff\ufffe\uffff]")
_CURLED = re.compile(r"(?:[“„”]([^“”\n]*)[”“]|[‘’]([^‘\n]*?)’)(?= *(?:[,\]}:\n\0]| #))")
_NUMBER_SIGN = re.compile(r" +#[0-9]+\w?(?=[ ,.;:\]}\n\0])")
_SECRET = re.compile(r"gm|hidden|secret", re.IGNORECASE)  # such a field without its colon must not be read aloud


@dataclass(slots=True)
class Node:
    """`start` and `end` count characters. A mapping's `children` are its keys and values in turn."""

    kind: Literal["scalar", "list", "mapping", "alias"]
    start: int
    end: int
    line: int
    text: str | None = None
    style: str = ""  # a scalar's quote, | or >; "flow" for a list or mapping in brackets
    children: list[Node] = field(default_factory=list)  # for an alias, the node that it stands for
    size: int = 1  # with every alias written out
    depth: int = 0

    def pairs(self) -> Iterator[tuple[Node, Node]]:
        return zip(self.children[::2], self.children[1::2], strict=True)


class _Fault(Exception):
    def __init__(self, line: int, message: str) -> None:
        self.problem = (line, message)


class _Scanner(Scanner):
    """Takes a word processor's curled quotes for straight ones, and notices a name that `#` would cut short."""

    def scan_plain(self) -> object:
        reader = self.reader
        if reader.peek() in "“„”‘’" and (curled := self._curled()):
            start = reader.get_mark()
            reader.forward(len(curled[0]))
            return ScalarToken(curled[1] or curled[2] or "", False, start, reader.get_mark(), '"')
        token = super().scan_plain()
        cut = _NUMBER_SIGN.match(reader.buffer, token.end_mark.index)
        if cut and not token.value.lstrip("+-").isdigit():
            message = f'The # in "{token.value[-60:]}{cut[0]}" starts a comment. If it belongs to the text, {QUOTE_IT}'
            raise _Fault(token.end_mark.line + 1, f"{message}; if not, add a space after the #.")
        return token

    def _curled(self) -> re.Match[str] | None:
        buffer, at = self.reader.buffer, self.reader.pointer
        found = _CURLED.match(buffer, at, at + 5000)
        # Outside brackets, a comma after the quote means that the sentence goes on.
        ends = found and (self.flow_level or buffer[found.end() : found.end() + 80].lstrip(" ")[:1] not in ",]}")
        return found if ends else None


def tree(text: str, source: str) -> Node | None:
    """The one document in `text`, whose line ends are plain. None if it is empty."""
    # Each stand-in is as long as what it replaces, so that places in the tree are places in `text`.
    text = _STRAY_SPACES.sub(lambda spaces: " " * len(spaces[0]), text.translate(_ODD_SPACES))
    text = re.sub(r"(?m)^```\w*$", lambda fence: " " * len(fence[0]), text)  # as copied from a wiki
    if text.lstrip().startswith(("{", "[", "//")):
        text = re.sub(r"(?m)^( *)//", r"\1# ", text.replace("\t", " "))
    try:
        if control := _CONTROL.search(text):
            message = f"There is an invisible character (U+{ord(control[0]):04X}) here. Type the line again."
            raise _Fault(text.count("\n", 0, control.start()) + 1, message)
        yaml = YAML(typ="base", pure=True)
        yaml.Scanner = _Scanner
        return _compose(yaml.parse(text), text)
    except _Fault as fault:
        raise TextError(source, [fault.problem]) from None
    except MarkedYAMLError as failure:
        raise TextError(source, [_explain(failure, text.split("\n"))]) from None
    except (YAMLError, AssertionError, OverflowError, ValueError):  # ruamel.yaml on a bad directive or escape
        raise TextError(source, [(None, "This is not YAML or JSON. Check each % and backslash in it.")]) from None


def _compose(stream: Iterator[events.Event], text: str) -> Node | None:
    top = Node("list", 0, 0, 1)
    holders: list[tuple[Node, str | None]] = [(top, None)]
    anchors: dict[str, Node] = {}
    count = 0
    for event in stream:
        if isinstance(event, events.CollectionEndEvent):
            node, anchor = holders.pop()
            node.end = event.end_mark.index if node.style else node.children[-1].end
            if node.kind == "mapping" and node.style:
                _rejoin_sentences(node, text)
            node.size += sum(child.size for child in node.children)
            node.depth = 1 + max((child.depth for child in node.children), default=0)
        elif isinstance(event, events.NodeEvent):
            node = _node(event, anchors)
            anchor = None if node.kind == "alias" else event.anchor
            if (count := count + node.size) > limits.VALUES:
                raise _Fault(node.line, f"This is over the limit of {limits.VALUES:,} values, aliases included.")
            if len(holders) + node.depth > limits.DEPTH:
                raise _Fault(node.line, f"This is nested over the limit of {limits.DEPTH} levels. Flatten it.")
            if isinstance(event, events.CollectionStartEvent):
                holders.append((node, anchor))
                continue
        else:
            continue
        holders[-1][0].children.append(node)
        if anchor:
            anchors[anchor] = node
    documents = [node for node in top.children if node.kind != "scalar" or node.text is not None]
    if len(documents) > 1:
        raise _Fault(documents[1].line, "A second document starts here. Remove the --- above, or use two files.")
    return documents[0] if documents else None


def _rejoin_sentences(mapping: Node, text: str) -> None:
    """YAML cuts `{description: He laughs, and leaves.}` at the comma. The full stop shows that it is all one text."""
    children = mapping.children
    for at in range(len(children) - 2, -1, -2):
        label, prose = children[at : at + 2]
        if key(label.text or "") not in ("description", "gm_notes") or prose.style or not prose.text:
            continue
        pieces = []
        for piece, value in zip(children[at + 2 :: 2], children[at + 3 :: 2], strict=True):
            has_value = value.start != value.end or ":" in text[piece.start : value.end + 1]
            if has_value or piece.style or _SECRET.match(piece.text or "gm"):
                break
            pieces.append(piece)
        if pieces and (whole := text[prose.start : pieces[-1].end]).endswith((".", "!", "?", "…", "。")):
            prose.text, prose.end = " ".join(whole.split()), pieces[-1].end
            del children[at + 2 : at + 2 + 2 * len(pieces)]


def _node(event: Any, anchors: dict[str, Node]) -> Node:
    start, end, line = event.start_mark.index, event.end_mark.index, event.start_mark.line + 1
    if isinstance(event, events.AliasEvent):
        if (target := anchors.get(event.anchor)) is None:
            raise _Fault(line, f"*{event.anchor} refers to nothing above. If the * belongs to the text, {QUOTE_IT}.")
        return Node("alias", start, end, line, children=[target], size=target.size, depth=target.depth)
    if event.ctag is not None and str(event.tag).rpartition(":")[2] not in ("str", "int", "bool", "seq", "map"):
        raise _Fault(line, f"zonekit reads no YAML tags. If the ! belongs to the text, {QUOTE_IT}.")
    if isinstance(event, events.ScalarEvent):
        text = None if not event.style and event.value in ("", "~", "null") else event.value
        if text and event.style == '"' and not text.isascii():  # JSON escapes an emoji as two halves
            text = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
        return Node("scalar", start, end, line, text, event.style or "")
    kind: Literal["list", "mapping"] = "mapping" if isinstance(event, events.MappingStartEvent) else "list"
    return Node(kind, start, end, line, style="flow" if event.flow_style else "")


def _explain(failure: MarkedYAMLError, lines: list[str]) -> tuple[int, str]:
    problem, context = str(failure.problem), str(failure.context)
    at = min((failure.problem_mark or failure.context_mark).line, len(lines) - 1)
    began = failure.context_mark.line if failure.context_mark else at
    if "\t" in lines[at]:
        return at + 1, "This line is indented with a tab. Use spaces instead."
    if lines[began].startswith(("<<<<<<<", "=======", ">>>>>>>")):
        return began + 1, "This is a mark of a merge conflict. Keep one version, and remove the marks."
    if "escape" in problem:
        return at + 1, "A backslash means something inside double quotes. Use single quotes, or write \\\\."
    if "quoted scalar" in context:
        return began + 1, "A quote opens here and is never closed. Add the closing quote."
    if "flow" in context and "node" not in context:
        opening, closing = "{}" if "mapping" in context else "[]"
        return began + 1, (
            f"The {opening} here is not closed properly (see line {at + 1}). Add the missing comma or {closing}; "
            f"if a text holds a colon, a bracket or a quote, {QUOTE_IT}."
        )
    if "simple key" in context:
        return began + 1, 'This line needs a colon and a space after its field, as in "name: Aki", or a "- " before it.'
    if "mapping values" in problem:
        return at + 1, (
            f"There is a colon too many here. If it belongs to a text, {QUOTE_IT}; if not, check that this line is "
            "indented like its neighbours and that the line above has its colon and a space."
        )
    if "block" in context and "end" in problem and "scalar" not in problem:
        return at + 1, "This line does not line up with those above it. Check its indentation, dashes and brackets."
    return at + 1, f"This cannot be read ({problem}). If a text starts with a sign or holds a quote, {QUOTE_IT}."
