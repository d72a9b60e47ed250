"""Text from the disk, in whichever way an editor saved it."""

from __future__ import annotations

import os
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from zonekit.files import caller, limits
from zonekit.files.decoding import decode
from zonekit.files.document import Document, TextError, digest
from zonekit.names import nearest

BOM = "\ufeff"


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
    text, encoding, doubt = decode(raw, source)
    if doubt:
        caller.warn(doubt, UnicodeWarning)
    return Document(None, source, text, encoding=encoding, path=Path(os.path.abspath(path)), digest=digest(raw))


@contextmanager
def collecting_doubts() -> Iterator[list[str]]:
    """For a caller that tells the GM itself: no warning gets out, and afterwards the list has those about encodings."""
    doubts: list[str] = []
    with warnings.catch_warnings(record=True, action="always") as caught:
        yield doubts
    doubts += dict.fromkeys(str(each.message) for each in caught if each.category is UnicodeWarning)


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
        return raw if decode(raw, "").text == text else text.encode("utf-8")
    except (UnicodeEncodeError, TextError):
        return text.encode("utf-8")
