"""Exports, read back as a person would read them."""

from pathlib import Path

from pypdfium2 import PdfDocument

from zonekit.files.reader import read_file

CASES = Path(__file__).parents[1] / "cases"


def case(name):
    return read_file(CASES / f"{name}.yaml").data


def pages(pdf):
    """By PDFium, since pypdf takes seconds over a painted map."""
    with PdfDocument(pdf) as document:
        texts = [page.get_textpage().get_text_range() for page in document]
    return [" ".join(text.replace("\ufffe", "-").split()) for text in texts]  # its mark for a hyphen that ends a line


def squeezed(words):
    """A PDF's spaces and capitals depend on how its lines were set."""
    return "".join(words.split()).casefold()
