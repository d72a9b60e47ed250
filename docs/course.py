"""Running the course's notebooks, for the outputs that are stored in them and for the site."""

from __future__ import annotations

import re
import tempfile
from pathlib import Path

import nbformat
from nbclient import NotebookClient

from zonekit.cli.lab import copy_notebooks

LESSONS = sorted((Path(__file__).parents[1] / "notebooks").glob("*.ipynb"))
_LONGEST_CELL = 300  # seconds, after which a cell is taken to hang
_WIDGET = "application/vnd.jupyter.widget-view+json"
_STAND_IN = re.compile(r'class="zk-stand-in"><img [^>]*src="data:(image/\w+);base64,([^"]+)"')


def executed(lesson: Path, *, for_site: bool) -> str:
    """The notebook with fresh outputs. GitHub could not step a replay, so only the site gets more than its picture."""
    book = nbformat.read(lesson, 4)
    with tempfile.TemporaryDirectory() as folder:  # for whatever it saves
        copy_notebooks(Path(folder))
        options = ["--log-level=CRITICAL"]
        client = NotebookClient(book, timeout=_LONGEST_CELL, record_timing=False, extra_arguments=options)
        # nbclient would answer for `interact`'s Output widget, on the socket where it awaits the cell's reply.
        # That can swallow the signal that the reply has come, and it then waits on.
        client.widget_registry.clear()
        client.execute(cwd=folder)
    book.metadata = {
        "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"},
        "language_info": {"name": "python"},
    }
    for cell in (cell for cell in book.cells if cell.cell_type == "code"):
        for data in (output.data for output in cell.outputs if "data" in output):
            # Without its state a widget would show as an error until the notebook is run. Its picture stays.
            if data.pop(_WIDGET, None) and for_site and data.keys() == {"text/plain"}:
                data.clear()  # only the widget's name, which nbval compares and a reader does not need
            if not for_site and (picture := _STAND_IN.search(data.get("text/html", ""))):
                del data["text/html"]
                data[picture[1]] = picture[2]
        cell.outputs = [output for output in cell.outputs if output.get("data", True)]
    return nbformat.writes(book) + "\n"
