"""Exports, read back as a person would read them."""

import io
from pathlib import Path

from pypdf import PdfReader

from zonekit.files.reader import read_file

CASES = Path(__file__).parents[1] / "cases"


def case(name):
    return read_file(CASES / f"{name}.yaml").data


def pages(pdf):
    return [" ".join(page.extract_text().split()) for page in PdfReader(io.BytesIO(pdf)).pages]


def squeezed(words):
    """A PDF's spaces and capitals depend on how its lines were set."""
    return "".join(words.split()).casefold()
