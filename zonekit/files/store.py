"""The one way to write a file. Whatever would be lost by it is kept in `earlier/` first."""

from __future__ import annotations

import errno
import os
import re
import secrets
import shutil
import stat
import time
from contextlib import suppress
from pathlib import Path

from zonekit.files import caller, paths
from zonekit.files.document import Document, digest
from zonekit.files.paths import EARLIER, PathName, shown

WINDOWS = os.name == "nt"
_DRAFT = re.compile(r"\.(.+)\.[0-9a-f]{8}\.tmp")
_DRAFT_SECONDS = 600  # no write takes this long, so an older draft is what a kill left behind
_PAUSES = (0.02, 0.05, 0.1, 0.2, 0.4, 0.8)  # on Windows a virus scanner holds a new file for a moment


class KeptCopyWarning(UserWarning):
    """A file was replaced, and what it held is in `earlier/`."""


class Store:
    """Writes for one piece of work, and knows what that work last read from or wrote to each file.

    Each design and battle has its own: having read a file for one is no leave to replace it with another.
    """

    def __init__(self, document: Document | None = None) -> None:
        self._known: dict[Path, bytes] = {}
        if document:
            self.has_read(document)

    def has_read(self, document: Document) -> None:
        if document.path:
            self._known[_real(document.path)] = document.digest

    def adopt(self, other: Store) -> None:
        self._known |= other._known

    def forget(self, path: PathName) -> None:
        """The next write there keeps a copy."""
        self._known.pop(_real(path), None)

    def changed(self, path: PathName) -> bool:
        """Whether the file holds anything but what this work last read or wrote there."""
        file = _real(path)
        return file.is_file() and self._known.get(file) != digest(file.read_bytes())

    def write(self, path: PathName, content: bytes, *, copies: Path | None = None) -> str:
        """Replace a file in one step, so that a full disk or a kill leaves the old one whole.

        Returns what the GM must be told, if anything. `copies` is a folder in place of `earlier/`.
        """
        file, told = _real(path), ""
        try:
            if file.exists() and not file.is_dir() and not file.is_file():
                file.write_bytes(content)  # a device or a pipe must not be replaced
                return ""
            if WINDOWS and (fault := paths.name_fault(Path(path))):
                raise OSError(errno.EINVAL, fault.removesuffix("."))
            if file.is_file() and (old := file.read_bytes()) != content:
                protected = not file.stat().st_mode & stat.S_IWUSR
                if protected or self._known.get(file) != digest(old):
                    told = _keep(paths.absolute(path), old, copies)
            _replace(file, content)
        except OSError as failure:
            raise OSError(failure.errno, failure.strerror, os.fspath(path)) from None
        self._known[file] = digest(content)
        return told


EXPORTS = Store()  # an export can be made again, so one that we wrote and nobody has touched needs no copy


def tell(told: str) -> None:
    """For a call that has no screen."""
    if told:
        caller.warn(told, KeptCopyWarning)


def bring_back(copy: Path) -> tuple[Path, str]:
    """Put an earlier copy where it came from. What is there now becomes an earlier copy in turn."""
    file = paths.original_of(copy)
    return file, Store().write(file, copy.read_bytes())


def _real(path: PathName) -> Path:
    return Path(os.path.realpath(path))


def _keep(file: Path, content: bytes, folder: Path | None) -> str:
    if folder is None:
        folder = next(each for each in paths.numbered(file.parent / EARLIER) if each.is_dir() or not each.exists())
    for copy in paths.copies_of(folder / file.name):
        if not os.path.lexists(copy):
            _replace(copy, content)
            status = file.stat()
            os.utime(copy, ns=(status.st_atime_ns, status.st_mtime_ns))  # a copy is known by when it was written
            break
        if copy.is_file() and copy.stat().st_size == len(content) and copy.read_bytes() == content:
            break
    return f"What was in {shown(file)} is kept as {shown(copy)}."


def _replace(file: Path, content: bytes) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    _sweep(file)
    for pause in (*_PAUSES, None):
        draft = file.with_name(f".{file.name[:40]}.{secrets.token_hex(4)}.tmp")
        try:
            with open(draft, "xb") as opened:
                opened.write(content)
                opened.flush()
                os.fsync(opened.fileno())
            try:
                if file.exists():
                    shutil.copymode(file, draft)
                os.replace(draft, file)
                return
            except (PermissionError, FileNotFoundError):  # the file is held, or another writer swept our draft
                if pause is None:
                    raise
                time.sleep(pause)
        finally:
            with suppress(OSError):
                draft.unlink()


def _sweep(file: Path) -> None:
    """Remove this file's abandoned drafts, and old ones of any file beside it."""
    for each in file.parent.glob(".*.tmp"):
        with suppress(OSError):
            draft = _DRAFT.fullmatch(each.name)
            if draft and (draft[1] == file.name[:40] or time.time() - each.stat().st_mtime > _DRAFT_SECONDS):
                each.unlink()
