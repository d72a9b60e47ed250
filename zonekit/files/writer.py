"""Plain data as YAML or JSON, in the style that a GM would type it."""

from __future__ import annotations

import json
import re
import textwrap
from dataclasses import dataclass
from typing import TypeVar, overload

V = TypeVar("V")

WIDTH = 120
_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,8}|-?(?:0|[1-9][0-9]{0,5})\.[0-9]{0,2}[1-9]")
# Text that every YAML reader takes as this very text, wherever it stands.
_PLAIN = re.compile(r"[^\W\d_](?:[^\s:#]|(?<! )#|:(?=[^\s,\[\]{}])| (?=\S))*|[0-9]+ [^\W\d_][\w ]*\w|[0-9]+d[0-9]+")
_KEYWORDS = frozenset({"y", "n", "yes", "no", "on", "off", "true", "false", "null"})


@overload
def as_text(value: dict[str, V]) -> dict[str, object]: ...
@overload
def as_text(value: object) -> object: ...
def as_text(value: object) -> object:
    """Data as it will be read back."""
    if isinstance(value, dict):
        return {str(name): as_text(each) for name, each in value.items()}
    if isinstance(value, list | tuple):
        return [as_text(each) for each in value]
    return value if value is None or isinstance(value, str) else json.dumps(value)


def _quoted(text: str, ascii_only: bool) -> str:
    quoted = json.dumps(text, ensure_ascii=ascii_only)
    if quoted.isprintable():
        return quoted
    # What does not print is escaped, since the reader takes it for a stray space or for damage.
    return "".join(c if c.isprintable() else json.dumps(c)[1:-1] for c in quoted)


@dataclass(frozen=True)
class Style:
    json: bool = False
    ascii_only: bool = False

    def scalar(self, value: object, bracketed: bool) -> str:
        if value is None:
            return "null"
        text = str(as_text(value))
        if _NUMBER.fullmatch(text) or text in ("true", "false"):
            return text
        plain = text.isprintable() and _PLAIN.fullmatch(text) and text.lower() not in _KEYWORDS
        if plain and not self.json and not (bracketed and re.search(r"[,\[\]{}?:]", text)):
            return text
        return _quoted(text, self.ascii_only)

    def key(self, name: str, bracketed: bool) -> str:
        return _quoted(name, self.ascii_only) if self.json else self.scalar(name, bracketed)

    def inline(self, value: object, bracketed: bool = False) -> str:
        """On one line."""
        if isinstance(value, dict):
            pairs = (f"{self.key(name, True)}: {self.inline(each, True)}" for name, each in value.items())
            return f"{{{', '.join(pairs)}}}"
        if isinstance(value, list | tuple):
            return f"[{', '.join(self.inline(each, True) for each in value)}]"
        return self.scalar(value, bracketed)

    def bracketed(self, value: object, indent: int, step: int = 2) -> str:
        """In brackets, over as many lines as it needs."""
        line = self.inline(value, True)
        if not isinstance(value, dict | list) or not value or (indent and indent + len(line) <= WIDTH):
            return line
        if isinstance(value, dict):
            items = [f"{self.key(name, True)}: {self.bracketed(each, indent + step)}" for name, each in value.items()]
        else:
            items = [self.bracketed(each, indent + step) for each in value]
        body = ",\n".join(" " * (indent + step) + item for item in items)
        return f"{line[0]}\n{body}\n{' ' * indent}{line[-1]}"

    def field(self, name: str, value: object, indent: int) -> str:
        """`name: value`, whose first line is to stand at `indent`."""
        return f"{self.key(name, False)}:{self.after_colon(value, indent)}"

    def after_colon(self, value: object, indent: int) -> str:
        inner = indent + 2
        if isinstance(value, str) and (lines := _paragraphs(value)):
            body = "".join(f"\n{' ' * inner}{line}" if line else "\n" for line in lines)
            return f" {'|' if value.endswith(chr(10)) else '|-'}{body}"
        if isinstance(value, str) and (lines := _folded(value, inner)):
            return " >-" + "".join(f"\n{' ' * inner}{line}" for line in lines)
        # The file's own lists always get a line for each entry.
        if self._fits(value, inner) and (indent or not isinstance(value, list) or not value):
            return f" {self.inline(value)}"
        return f"\n{' ' * inner}{self.block(value, inner)}"

    def item(self, value: object, indent: int) -> str:
        """`- value`, whose first line is to stand at `indent`."""
        return f"- {self.inline(value) if self._fits(value, indent + 2) else self.block(value, indent + 2)}"

    def block(self, value: object, indent: int) -> str:
        if isinstance(value, dict):
            return f"\n{' ' * indent}".join(self.field(name, each, indent) for name, each in value.items())
        assert isinstance(value, list), "Anything else fits on its line."
        return f"\n{' ' * indent}".join(self.item(each, indent) for each in value)

    def _fits(self, value: object, indent: int) -> bool:
        if not isinstance(value, dict | list) or not value:
            return True
        line = self.inline(value)
        return indent + len(line) <= WIDTH and "\\n" not in line

    def document(self, data: dict[str, object]) -> str:
        return f"{self.bracketed(data, 0) if self.json or not data else self.block(data, 0)}\n"


def _paragraphs(text: str) -> list[str]:
    """The lines of a text, if it has several and `|` would keep them as they are."""
    lines = text.removesuffix("\n").split("\n")
    safe = all(line.isprintable() and line == line.strip() for line in lines) and lines[0] and lines[-1]
    return lines if "\n" in text and safe else []


def _folded(text: str, indent: int) -> list[str]:
    """The lines of a long paragraph, if `>-` would join them into just what it was."""
    lines = textwrap.wrap(text, max(WIDTH - indent, WIDTH // 2), break_long_words=False, break_on_hyphens=False)
    return lines if len(text) > 2 * WIDTH and text.isprintable() and text.split(" ") == text.split() else []
