"""Small pieces of English."""

import re
from collections.abc import Iterable

_PLURALS = {"is": "are", "has": "have", "was": "were", "does": "do"}


def titled(term: str) -> str:
    return " ".join(part if part in ("of", "a", "the") else capital(part) for part in term.split())


def capital(text: str) -> str:
    return text[:1].upper() + text[1:]


def sentence(text: str | None) -> str:
    return f"{capital(text)}." if text else ""


def spaced(*texts: str | None) -> str:
    """Those that are not empty, one after another."""
    return " ".join(filter(None, texts))


def joined(items: Iterable[str], last: str = " and ", between: str = ", ") -> str:
    *most, final = [*items] or [""]
    return f"{between.join(most)}{last}{final}" if most else final


def signed(number: float) -> str:
    return f"{number:+g}".replace("-", "−")


def possessive(name: str) -> str:
    return f"{name}'" if name.endswith("s") else f"{name}'s"


def infinitive(deed: str) -> str:
    """What follows "must": "takes 1 Wound" as "take 1 Wound", and "is swept away" as "be swept away"."""
    verb, space, rest = deed.partition(" ")
    return ("be" if verb == "is" else verb.removesuffix("s")) + space + rest


def in_the_plural(text: str, name: str) -> str:
    """A sentence that starts with a group's name, made to agree with it: "Spears moves" as "Spears move"."""
    match = re.fullmatch(rf"{re.escape(name)} ([a-z]+s)\b(.*)", text, re.DOTALL)
    if not match:
        return text
    verb = _PLURALS.get(match[1]) or re.sub(r"(?:(?<=ch)|(?<=ss))es$|s$", "", re.sub("ies$", "ys", match[1]))
    return f"{name} {verb}{match[2].replace(' its ', ' their ')}"
