"""Small pieces of English."""

import re
from collections.abc import Iterable

_PLURALS = {"is": "are", "has": "have", "was": "were", "does": "do", "goes": "go"}
# Nouns that name several with no "s".
_SEVERAL = re.compile(r"(.*men|.*folk|people|children|(un)?dead|cavalry|infantry|mice|lice|geese)")
_ONE_OR_SEVERAL = re.compile(
    r"yoma|yokai|oni|gaki|kappa|tengu|tanuki|kitsune|kodama|dorotabo|nurikabe|.*gami"
    r"|ashigaru|samurai|ronin|shinobi|ninja|genin|chunin|sohei|yamabushi|teppo|rabble"
)
_WHEREABOUTS = re.compile(r"(on|in|at|by|under|behind|before|above|below|beyond|near|inside|outside) ")
_PART_OF_A_FIELD = re.compile(r"(?i)((allied|enemy|left|right) )*(rear|front|flank|core|outside|camp)( zone)?")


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


def spelled(number: int) -> str:
    words = ("none", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
    return words[number] if 0 <= number < len(words) else str(number)


def possessive(name: str) -> str:
    return f"{name}'" if name.endswith("s") else f"{name}'s"


def an(noun: object) -> str:
    """ "a 7", "an 8", "an onmyoji"."""
    return f"{'an' if re.match(r'(?i)[aeio]|u(?!ni|s[eu])|8|1[18](?![0-9])', str(noun)) else 'a'} {noun}"


def _head(name: str) -> str:
    """The word that a verb agrees with: "spears" in "Spears of the Left 2"."""
    words = re.findall(r"[^\W\d_]{2,}", re.split(r" (?:of|in|from|with|at|on) |[(,]", name.lower())[0])
    return words[-1] if words else ""


def names_several(name: str, *, are_several: bool = False) -> bool:
    """Whether a group's name takes a plural verb: "Scouts", but not "Scout". "Gaki" does if they `are_several`."""
    head = _head(name)
    if re.search(r"[^su]s$", head) or _SEVERAL.fullmatch(head):
        return True
    return are_several and bool(_ONE_OR_SEVERAL.fullmatch(head))


def the(name: str) -> str:
    """ "the Archers", but "Archers 2", "Aki's Spears" and "The Unmasked"."""
    return name if re.search(r"(?i)^(the|an?) |['’]s? | (\d+|[a-z]|[ivx]+)$", name) else f"the {name}"


def zone_called(name: str) -> str:
    """A common noun has an article: "the marsh", "the Rear". A phrase is quoted: "moves to “on the wall”"."""
    if _WHEREABOUTS.match(name):
        return f"“{name}”"
    return the(name) if (name[:1].islower() and len(name) > 2) or _PART_OF_A_FIELD.fullmatch(name) else name


def without_rulings(text: str) -> str:
    return re.sub(r" \(house ruling[^)]*\)", "", text)


def infinitive(deed: str) -> str:
    """What follows "must": "takes 1 Wound" as "take 1 Wound", and "is swept away" as "be swept away"."""
    verb, space, rest = deed.partition(" ")
    return ("be" if verb == "is" else verb.removesuffix("s")) + space + rest


def in_the_plural(text: str, name: str) -> str:
    """A sentence that starts with a group's name, made to agree with it: "Spears moves" as "Spears move"."""
    match = re.fullmatch(rf"{re.escape(name)} (now |)([a-z]+s)\b(.*)", text, re.DOTALL)
    if not match:
        return text
    rest = re.sub(r"\band (is|has)\b", lambda found: f"and {_PLURALS[found[1]]}", match[3].replace(" its ", " their "))
    verb = _PLURALS.get(match[2]) or re.sub(r"(?:(?<=ch)|(?<=sh)|(?<=ss))es$|s$", "", re.sub("ies$", "ys", match[2]))
    return f"{name} {match[1]}{verb}{rest}"
