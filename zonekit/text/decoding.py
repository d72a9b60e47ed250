"""Telling which encoding a file is in."""

from __future__ import annotations

import codecs
import re

from zonekit.text.document import TextError

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}
_RESAVE = "Save it again as plain text, with the encoding UTF-8."
# Signs that a file which is not UTF-8 is not Windows-1252 either, so that reading it as that would garble its names.
_FOREIGN = re.compile(
    rb"""[\x80-\x95\x98-\x9f\xa1-\xff]{4}  # Western text has its accented letters one or two at a time
    | [\x82\x83\x87-\x89\x98] | (?:[\x81-\x95\x98-\x9f][\x40-\x5a\x80-\x9f\xa1-\xff]){2}  # Shift JIS
    | [A-Za-z\xc0-\xff][\xa3\xa5\xb3\xb9\xbf][a-z\xe0-\xff] | \xa3[a-z\xf3]  # Central European
    | [a-z]{3}[\xb3\xb9\xbf] | [a-z](?:\x9f|\xf1(?![a-z\xe0-\xff])) | [\x8c\x9c](?![uidUID]) | \xaf[a-z\xf3]  # Polish
    | (?<![A-Za-z\x80-\xff])[\xb0-\xd7][\xa1-\xfe](?![A-Za-z\x80-\xff])  # a lone Chinese or Korean character
    | [\xc2-\xc5][\xa1-\xbf] | \xe2\x80[\x80-\xbf]  # some good UTF-8 among the bad""",
    re.VERBOSE,
)


def decode(raw: bytes, source: str) -> tuple[str, str]:
    if raw.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF")):
        raise TextError(source, [(None, "This is a document or a workbook. Save it as plain text, or as CSV.")])
    encoding = next((name for mark, name in _MARKS.items() if raw.startswith(mark)), None)
    if encoding is None and raw.count(0) > len(raw) // 8:
        encoding = "utf-16-le" if raw[1::2].count(0) > raw[::2].count(0) else "utf-16-be"
    try:
        return raw.decode(encoding or "utf-8"), encoding or "utf-8"
    except UnicodeDecodeError as failure:
        line = raw.count(b"\n", 0, failure.start) + 1
    if not encoding and not _FOREIGN.search(raw):
        try:
            return raw.decode("cp1252"), "cp1252"
        except UnicodeDecodeError:
            pass
    raise TextError(source, [(line, f"The letters here are in an encoding that zonekit cannot be sure of. {_RESAVE}")])
