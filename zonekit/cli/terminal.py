"""Printing to a terminal or a pipe whose encoding lacks some of our signs, as Windows-1252 does."""

from __future__ import annotations

import codecs
import io
import sys
import unicodedata

_HANDLER = "zonekit.plainly"
_PLAIN = {
    **dict.fromkeys("−–‐‑·", "-"),
    **dict.fromkeys("‘’", "'"),
    **dict.fromkeys("“”", '"'),
    "—": "--",
    "×": "x",
    "±": "+/-",
    "≥": ">=",
    "≤": "<=",
    "→": "->",
    "←": "<-",
    "©": "(c)",
}


def print_anything() -> None:
    codecs.register_error(_HANDLER, _stand_in)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=_HANDLER)


def _stand_in(failure: UnicodeError) -> tuple[str, int]:
    assert isinstance(failure, UnicodeEncodeError)
    return "".join(map(_plainly, failure.object[failure.start : failure.end])), failure.end


def _plainly(character: str) -> str:
    """A sign in ASCII, or a letter without its accent, or else its code, which at least tells two names apart."""
    bare = "".join(part for part in unicodedata.normalize("NFKD", character) if not unicodedata.combining(part))
    return _PLAIN.get(character) or (bare if bare.isascii() else character.encode("ascii", "backslashreplace").decode())
