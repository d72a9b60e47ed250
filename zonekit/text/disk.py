"""Text from the disk, in whichever way an editor saved it."""

from __future__ import annotations

import codecs
import os
import re
from pathlib import Path

from zonekit.text import limits
from zonekit.text.document import Document, TextError
from zonekit.text.names import nearest

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32-le",
    codecs.BOM_UTF32_BE: "utf-32-be",
    codecs.BOM_UTF16_LE: "utf-16-le",
    codecs.BOM_UTF16_BE: "utf-16-be",
    codecs.BOM_UTF8: "utf-8",
}
BOM = "\ufeff"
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


def read_text(path: str | os.PathLike[str], limit: int = limits.FILE_BYTES) -> Document:
    """A file's text, not yet parsed."""
    source = os.fspath(path)
    try:
        if Path(path).is_dir():
            raise TextError(source, [(None, "This is a folder. Name a file in it.")])
        with open(path, "rb") as file:
            raw = file.read(limit + 1)
    except FileNotFoundError:
        raise TextError(source, [(None, f"There is no such file. {_nearest(Path(path))}")]) from None
    except TextError:
        raise
    except (OSError, ValueError) as failure:
        raise TextError(source, [(None, f"This cannot be read: {getattr(failure, 'strerror', failure)}.")]) from None
    if len(raw) > limit:
        raise too_large(source, limit)
    text, encoding = _decode(raw, source)
    return Document(None, source, text, encoding=encoding, path=Path(os.path.abspath(path)))


def too_large(source: str, limit: int) -> TextError:
    return TextError(source, [(None, f"This is over the limit of {limit // 1_000_000} MB. Split it, or shorten it.")])


def _nearest(path: Path) -> str:
    """Names are compared without their suffix, which would make any two short ones alike."""
    try:
        files = {each.stem: each.name for each in sorted(path.parent.iterdir()) if path.suffix in ("", each.suffix)}
    except OSError:
        files = {}
    close = nearest(path.stem, files)
    return f'Did you mean "{files[close]}"?' if close else "Check its name and its folder."


def _decode(raw: bytes, source: str) -> tuple[str, str]:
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


def plain_lines(text: str) -> str:
    """Text without its byte-order mark or end-of-file mark, and with plain line ends."""
    return text.lstrip(BOM).rstrip("\x1a\x00").replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


def encoded_like(text: str, old: Document | None) -> bytes:
    """Text in the old file's encoding and line ends, or in UTF-8 where that encoding lacks a letter."""
    if old is None:
        return text.encode("utf-8")
    if text == plain_lines(old.text):
        return old.text.encode(old.encoding)
    if newline := re.search(r"\r?\n|\r(?!\r)", old.text):
        text = text.replace("\n", newline[0])
    text = BOM + text if old.text.startswith(BOM) else text
    try:
        raw = text.encode(old.encoding)
        return raw if _decode(raw, "")[0] == text else text.encode("utf-8")
    except (UnicodeEncodeError, TextError):
        return text.encode("utf-8")
