"""When two spellings are the same name."""

import difflib
import heapq
import re
import unicodedata
from collections.abc import Container, Iterable
from functools import lru_cache
from itertools import count, pairwise

_QUOTES = str.maketrans({"‘": "'", "’": "'", "“": '"', "”": '"'})
_UNSEEN = dict.fromkeys(map(ord, "\u00ad\u200b\u200e\u200f\u2060\ufeff"))  # these ride along with pasted text
_DASHES = str.maketrans(dict.fromkeys("_-‐‑–", " "))
_SPELLINGS = {"armor": "armour", "defence": "defense", "class_": "class", "in_": "in", "from_": "from", "for_": "for"}
_PLAIN_WORDS = re.compile(r"[^\W_]+(?:(?:[ '’-]|, )[^\W_]+)*")
_WORD = re.compile(r"[^ -]+")
# A title leaves these in lower case: English's small words, and those that join foreign place names.
_SMALL_WORDS = frozenset(
    {"a", "an", "and", "at", "by", "for", "from", "in", "of", "on", "or", "the", "to", "with"}
    | {"da", "de", "del", "der", "des", "di", "du", "la", "le", "no", "van", "von"}
)


def tidy(text: str) -> str:
    """A name as it prints: one plain space between words, and none around them."""
    return " ".join(unicodedata.normalize("NFC", text.translate(_UNSEEN)).split())


@lru_cache(maxsize=8192)
def fold(text: str) -> str:
    """A name as it is compared: without regard to case, width, spacing or the curl of a quote."""
    return " ".join(unicodedata.normalize("NFKC", text.translate(_UNSEEN)).translate(_QUOTES).casefold().split())


@lru_cache(maxsize=8192)
def proper(name: str) -> str:
    """A place's name as a title: "castle gate" is "Castle Gate". It folds as the name does.

    A word that has a capital stays as it was typed, and so does a name that is more than plain words.
    """

    def capitalised(found: re.Match[str]) -> str:
        part = found[0]
        is_small = found.start() > 0 and part in _SMALL_WORDS
        return part if is_small or not part.islower() else part[0].upper() + part[1:]

    title = _WORD.sub(capitalised, name)
    return title if _PLAIN_WORDS.fullmatch(name) and fold(title) == fold(name) else name


@lru_cache(maxsize=8192)
def word(text: str) -> str:
    """A game term as it is compared: `Narrow_Path`, `narrow-path` and `narrow path` are one."""
    return fold(fold(text).translate(_DASHES))


@lru_cache(maxsize=8192)
def key(text: str) -> str:
    """A field's name as the models spell it: `GM Notes` is `gm_notes`, and `Armor` is `armour`."""
    return _SPELLINGS.get(text) or "_".join(_SPELLINGS.get(part, part) for part in word(text).split())


@lru_cache(maxsize=8192)
def _pairs(text: str) -> frozenset[tuple[str, str]]:
    return frozenset(pairwise(f" {text} "))


def width(text: str) -> int:
    """In the columns of a fixed-width font, of which a Chinese or Japanese character takes two."""
    letters = (letter for letter in text if not unicodedata.combining(letter))
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in letters)


def nearest(wrong: str, known: Iterable[str]) -> str | None:
    """The known name that was most likely meant, if any is close."""
    names = {fold(name): name for name in known}
    wrong = fold(wrong)[:80]
    # difflib is slow, so it sees only the few names that share the most pairs of letters with the wrong one.
    pairs = _pairs(wrong)
    likely = heapq.nlargest(8, names, key=lambda name: len(pairs & _pairs(name)) / (len(pairs) + len(name)))
    # A slip of one letter comes first, then a name that holds the word whole: "oni" is not "ronin" but "oni warrior".
    close = (
        difflib.get_close_matches(wrong, likely, n=1, cutoff=0.8)
        or [name for name in likely if len(wrong) > 2 and f" {wrong} " in f" {name} "]
        or difflib.get_close_matches(wrong, likely, n=1)
    )
    return names[close[0]] if close else None


def suggest(wrong: str, known: Iterable[str]) -> str:
    """A sentence that offers the nearest known name, or else the first few."""
    names = list({fold(name): name for name in known}.values())
    if close := nearest(wrong, names):
        return f'Did you mean "{close}"?'
    return f"Choose from: {', '.join(names[:16])}{', …' if len(names) > 16 else '.'}" if names else ""


def unused(name: str, taken: Container[str], first: int = 1) -> str:
    """The name, or the name with the first number that is free. `taken` holds folded names."""
    names = (name if number == 1 else f"{name} {number}" for number in count(first))
    return next(each for each in names if fold(each) not in taken)
