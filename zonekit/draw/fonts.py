"""The fonts: which one has a character, and how wide it is."""

from __future__ import annotations

import unicodedata
import warnings
from collections.abc import Mapping
from functools import cache, cached_property, lru_cache
from itertools import groupby
from pathlib import Path
from typing import Protocol

from fontTools import unicodedata as scripts
from fontTools.ttLib import TTFont


class MissingGlyphWarning(UserWarning):
    """A character will print as a box, because no font on this computer has it."""


class _Glyph(Protocol):
    width: float


class Face:
    def __init__(self, family: str, file: Path, index: int = 0) -> None:
        self.family, self.file, self.index = family, file, index

    def open(self) -> TTFont:
        return TTFont(self.file, fontNumber=self.index, lazy=True, recalcTimestamp=False)

    @cached_property
    def glyphs(self) -> dict[int, str]:
        with self.open() as font:
            return dict(font.getBestCmap() or {})

    @cached_property
    def _widths(self) -> dict[str, int]:
        with self.open() as font:
            return {glyph: width for glyph, (width, _) in font["hmtx"].metrics.items()}

    @cached_property
    def _bold(self) -> Mapping[str, _Glyph] | None:
        """None, if the font has one weight."""
        with self.open() as font:
            return font.getGlyphSet(location={"wght": 700}) if "HVAR" in font else None

    def advance(self, character: str, bold: bool) -> float:
        """In ems. All of our fonts have 1,000 units to the em."""
        glyph = self.glyphs[ord(character)]
        if bold and self._bold is not None:
            return round(self._bold[glyph].width) / 1000
        return self._widths[glyph] / 1000


# Another version of any font would change every line break. Typst also takes the italic from this folder.
_FOLDER = Path(__file__).with_name("typefaces")
LATIN = Face("Noto Sans", _FOLDER / "NotoSans[wdth,wght].ttf")
CJK = Face("Noto Sans CJK JP", _FOLDER / "NotoSansCJKjp-Regular.otf")
BUNDLED = (LATIN, CJK)
SERIF = Face("Libertinus Serif", _FOLDER / "LibertinusSerif-Bold.otf")  # for names on a painted map


def _invisible(character: str) -> bool:
    return unicodedata.category(character) in ("Cc", "Cf", "Cs") or "\ufe00" <= character <= "\ufe0f"


def bundled(character: str) -> Face | None:
    return next((face for face in BUNDLED if ord(character) in face.glyphs), None)


@cache
def _advance(character: str, bold: bool, serif: bool) -> float:
    if _invisible(character):
        return 0
    if serif:
        return SERIF.advance(character, bold)
    # A guess for other fonts' characters, so that lines break alike on every computer.
    face = bundled(character)
    return face.advance(character, bold) if face else 0.9


@lru_cache(maxsize=16384)
def _ems(text: str, bold: bool, serif: bool) -> float:
    return sum(round(_advance(character, bold, serif) * 1000) for character in text) / 1000


@lru_cache(maxsize=16384)
def has_serifs(text: str) -> bool:
    """A line that the serif font cannot set whole is set bold in the others, since typst would mix the two wrongly."""
    return all(ord(character) in SERIF.glyphs for character in text)


def width(text: str, size: float, bold: bool = False, serif: bool = False) -> float:
    return _ems(text, bold or serif, serif and has_serifs(text)) * size


@cache
def _installed() -> list[Face]:
    import typst

    found = typst.Fonts(include_system_fonts=True, include_embedded_fonts=False).fonts()
    plainest = sorted(found, key=lambda font: (font.style != "normal", abs(font.weight - 400), font.family, font.path))
    families: dict[str, Face] = {}
    for font in plainest:
        # macOS's LastResort claims every character, and draws a box for each.
        if font.path and "lastresort" not in font.family.lower():
            families.setdefault(font.family, Face(font.family, Path(font.path), font.index))
    return list(families.values())


@cache
def face_of(character: str) -> Face | None:
    """Ours if it has the character, or else one that is installed on this computer."""
    if face := LATIN if _invisible(character) else bundled(character):
        return face
    for face in _installed():
        try:
            if ord(character) in face.glyphs:
                return face
        except Exception:  # fontTools raises all sorts on a damaged font, which is no concern of ours
            continue
    return None


def runs(text: str) -> list[tuple[Face, str]]:
    """The text cut wherever its font changes. Spaces stay with the font before them, to keep phrases whole."""
    faces: list[Face] = []
    for character in text:
        follows = faces and (_invisible(character) or (character == " " and faces[-1] not in BUNDLED))
        faces.append(faces[-1] if follows else face_of(character) or LATIN)
    pairs = groupby(zip(faces, text, strict=True), key=lambda pair: pair[0])
    return [(face, "".join(character for _, character in run)) for face, run in pairs]


def faces_for(text: str) -> list[Face]:
    """The fonts that a text needs, ours first."""
    others = {face for character in set(text) if (face := face_of(character)) and face not in BUNDLED}
    return [*BUNDLED, *sorted(others, key=lambda face: face.family)]


def warn_of_missing(text: str) -> None:
    missing = sorted(character for character in set(text) if face_of(character) is None)
    if missing:
        listed = ", ".join(f"{character} (U+{ord(character):04X})" for character in missing[:8])
        wanted = " and ".join(dict.fromkeys(f'"{_font_to_install(character)}"' for character in missing))
        message = (
            f"No font on this computer has {listed}{', …' if missing[8:] else ''}, so a box prints in its place. "
            f"Install {wanted} (free, from the Noto fonts), then restart zonekit and export again."
        )
        warnings.warn(message, MissingGlyphWarning, stacklevel=2)


def _font_to_install(character: str) -> str:
    script = scripts.script_name(scripts.script(character), default="Unknown")
    if script == "Han":
        return "Noto Sans CJK"
    if script not in ("Common", "Inherited", "Unknown"):
        return f"Noto Sans {script}"
    return "Noto Emoji" if 0x1F300 <= ord(character) <= 0x1FAFF else "Noto Sans Symbols"
