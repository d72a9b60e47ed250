"""Telling which encoding a file is in.

A party's file may have only one name that is not ASCII. That is too little for the detection libraries, which go by
statistics and always give an answer, so this goes by spelling and says when it cannot tell.
"""

from __future__ import annotations

import codecs
import re
from typing import NamedTuple

from zonekit.files import spelling
from zonekit.files.document import TextError, at

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}
_RESAVE = 'Save the file again with the encoding UTF-8 (in Excel, as "CSV UTF-8").'
_WORD = re.compile(r"""[^\s,;:|"()\[\]{}-]+""")
_MANY = 0.25  # a smaller share of odd words among a file's accented ones says nothing about its encoding


class Reading(NamedTuple):
    text: str
    encoding: str
    doubt: str = ""  # a warning for the GM


def decode(raw: bytes, source: str) -> Reading:
    """Raises TextError where no encoding that we read gives likely words."""
    if raw.startswith((b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"{\\rtf", b"%PDF")):
        raise TextError(source, [(None, "This is a document or a workbook. Save it as plain text, or as CSV.")])
    encoding = next((name for mark, name in _MARKS.items() if raw.startswith(mark)), None)
    if encoding is None and raw.count(0) > len(raw) // 8:
        encoding = "utf-16-le" if raw[1::2].count(0) > raw[::2].count(0) else "utf-16-be"
    try:
        return Reading(raw.decode(encoding or "utf-8"), encoding or "utf-8")
    except UnicodeDecodeError as failure:
        line = raw.count(b"\n", 0, failure.start) + 1
    if not encoding and (reading := _legacy(raw, source)):
        return reading
    raise TextError(source, [(line, f"The encoding of the letters here is in doubt. {_RESAVE}")])


def _legacy(raw: bytes, source: str) -> Reading | None:
    """Windows-1252, CP949 or Shift JIS. The others are so like Windows-1252 that at best they can be told from it."""
    text = _read_as(raw, "cp1252")
    words = dict.fromkeys(word for word in _WORD.findall(text) if not word.isascii())
    garbled = [word for word in words if spelling.is_garbled(word)]
    odd = garbled or [word for word in words if not spelling.is_western(word)]
    if text and not garbled and len(odd) <= _MANY * len(words):
        return Reading(text, "cp1252")
    if spelling.is_korean(korean := _read_as(raw, "cp949")):
        return Reading(korean, "cp949")
    if _is_damaged_utf8(raw):
        return None
    if (japanese := _read_as(raw, "cp932")) and spelling.is_japanese(japanese):
        return Reading(japanese, "cp932")
    if not text or len(garbled) > _MANY * len(words):
        return None
    line = text.count("\n", 0, text.find(odd[0])) + 1
    doubt = f'The encoding is in doubt. Read as Windows-1252, this says "{odd[0][:40]}". Is that wrong? {_RESAVE}'
    return Reading(text, "cp1252", at(doubt, source, f"line {line}"))


def _read_as(raw: bytes, encoding: str) -> str:
    try:
        return raw.decode(encoding)
    except UnicodeDecodeError:
        return ""


def _is_damaged_utf8(raw: bytes) -> bool:
    letters = spelling.beyond_ascii(raw.decode("utf-8", "replace"))
    return 2 * letters.count("\ufffd") < len(letters)
