"""Running typst. Users' text reaches it only as JSON, so it is never read as markup."""

from __future__ import annotations

import json
from collections.abc import Mapping
from functools import lru_cache
from typing import TYPE_CHECKING, Literal

from zonekit.draw import fonts

if TYPE_CHECKING:
    from typst import Fonts


@lru_cache(maxsize=4)
def _font_book(folders: tuple[str, ...]) -> Fonts:
    import typst

    return typst.Fonts(include_system_fonts=False, font_paths=list(folders))


def typeset(template: str, data: Mapping[str, object], format: Literal["pdf", "png"]) -> bytes:
    """The template reads `json(bytes(sys.inputs.data))`, with the `fonts` that it needs. A point is a PNG's pixel."""
    import typst

    faces = fonts.faces_for(json.dumps(data, ensure_ascii=False))
    book = _font_book(tuple(dict.fromkeys(str(face.file.parent) for face in faces)))
    inputs = {"data": json.dumps({**data, "fonts": [face.family for face in faces]})}
    compiler = typst.Compiler(template.encode("utf-8"), font_paths=book, ignore_system_fonts=True, sys_inputs=inputs)
    made = compiler.compile(format=format, ppi=72)
    assert isinstance(made, bytes)
    return made
