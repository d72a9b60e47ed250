"""The names of files: free ones, those of earlier copies, and those that Windows cannot hold."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from itertools import count
from pathlib import Path

PathName = str | os.PathLike[str]
EARLIER = "earlier"  # the folder, beside a file, for the copies that are kept of it
_DEVICE = re.compile(r"(con|prn|aux|nul|com[0-9¹²³]|lpt[0-9¹²³]) *(\..*)?", re.IGNORECASE)
_SIGNS = re.compile(r'[<>:"|?*\\\x00-\x1f]')


def absolute(name: PathName) -> Path:
    return Path(os.path.abspath(os.path.expanduser(name)))


def shown(path: Path) -> str:
    """From the working folder where the file is under it. On a mapped drive that folder has two names."""
    for here in (Path.cwd(), Path.cwd().resolve()):
        if path.is_relative_to(here):
            return path.relative_to(here).as_posix()
    return str(path)


def slug(title: str, kind: str = "encounter") -> str:
    """A title as a file's name that any system takes."""
    name = "-".join(re.findall(r"\w+", title.casefold()))[:60] or kind
    return f"{name}-{kind}" if _DEVICE.fullmatch(name) else name


def name_fault(path: Path) -> str | None:
    """Why Windows would refuse this name, or worse, take it for a device or a hidden part of another file."""
    for part in path.parts[1:] if path.anchor else path.parts:
        if sign := _SIGNS.search(part):
            cause = f"A file's name cannot hold {sign[0]!r} on Windows."
        elif _DEVICE.fullmatch(part):
            cause = f'Windows keeps the name "{part.partition(".")[0]}" for itself.'
        elif part.endswith((" ", ".")) and part != "..":
            cause = "A name cannot end in a space or a full stop on Windows."
        else:
            continue
        return f'{cause} Try "{slug(Path(part).stem)}".'
    return None


def numbered(path: Path, sign: str = "-") -> Iterator[Path]:
    yield path
    yield from (path.with_stem(f"{path.stem}{sign}{number}") for number in count(2))


def free(path: Path) -> Path:
    return next(each for each in numbered(path) if not os.path.lexists(each))


def copies_of(path: Path) -> Iterator[Path]:
    """Numbered with a sign of their own, so that a second copy of `a` is not taken for the first of `a-2`."""
    return numbered(path, "~")


def is_copy(path: Path) -> bool:
    return path.parent.name == EARLIER


def original_of(copy: Path) -> Path:
    return copy.parent.parent / (re.sub(r"~[0-9]+$", "", copy.stem) + copy.suffix)
