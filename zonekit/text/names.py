"""When two spellings are the same name."""

import difflib
import unicodedata
from collections.abc import Iterable
from functools import lru_cache

_QUOTES = str.maketrans({"‘": "'", "’": "'", "“": '"', "”": '"'})
_SPELLINGS = {"armor": "armour", "defence": "defense", "class_": "class", "in_": "in", "from_": "from", "for_": "for"}


def tidy(text: str) -> str:
    """A name as it prints: one plain space between words, and none around them."""
    return " ".join(unicodedata.normalize("NFC", text).split())


@lru_cache(maxsize=8192)
def fold(text: str) -> str:
    """A name as it is compared: without regard to case, width, spacing or the curl of a quote."""
    return " ".join(unicodedata.normalize("NFKC", text).translate(_QUOTES).casefold().split())


def word(text: str) -> str:
    """A game term as it is compared: `Narrow_Path`, `narrow-path` and `narrow path` are one."""
    return fold(fold(text).replace("_", " ").replace("-", " "))


@lru_cache(maxsize=8192)
def key(text: str) -> str:
    """A field's name as the models spell it: `GM Notes` is `gm_notes`, and `Armor` is `armour`."""
    return _SPELLINGS.get(text) or "_".join(_SPELLINGS.get(part, part) for part in word(text).split())


def suggest(wrong: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known name, or else the first few."""
    names = {fold(name): name for name in known}
    if not names:
        return ""
    close = difflib.get_close_matches(fold(wrong)[:80], list(names)[:500], n=1)
    if close:
        return f'Did you mean "{names[close[0]]}"?'
    shown = list(names.values())
    return f"Choose from: {', '.join(shown[:16])}{', …' if len(shown) > 16 else '.'}"
