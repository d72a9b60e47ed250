"""The widgets' style sheets and JavaScript, as the texts that anywidget takes."""

from __future__ import annotations

import base64
import gzip
import json
import re
from importlib.resources import files

_SIBLING = re.compile(r'"\./(\w+\.js)"')  # as in js/loader.js
# The comments that open a line, and the indent. Line breaks stay, so that an error's line number is the file's.
_MARGIN = re.compile(r"^ *(?://.*|/\*\*(?s:.*?)\*/)?", re.MULTILINE)


def asset(name: str) -> str:
    return (files("zonekit.widgets") / name).read_text(encoding="utf-8")


def compact_json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False, separators=(",", ":"))


def packed(text: str) -> str:
    """Compressed, for a long text that a notebook saves. js/unpack.js undoes it."""
    return base64.b64encode(gzip.compress(text.encode("utf-8"), compresslevel=6, mtime=0)).decode("ascii")


def esm(entry: str) -> str:
    """A module of `js/` as a widget's `_esm`: the loader, called with that module and all that it imports."""
    sources: dict[str, str] = {}
    wanted = [entry]
    while wanted:
        name = wanted.pop()
        if name not in sources:
            sources[name] = _source(name)
            wanted += _SIBLING.findall(sources[name])
    return f'{_source("loader.js")}export default (await load({compact_json(sources)}, "{entry}")).default;\n'


def _source(name: str) -> str:
    """Without its comments and types, since a notebook saves a copy for each widget."""
    return _MARGIN.sub(lambda found: "\n" * found[0].count("\n"), asset(f"js/{name}"))
