"""The runner that makes the course's stored outputs and the site's."""

import nbformat
import pytest
from nbclient.exceptions import CellTimeoutError

from docs import course


def run(folder, *cells):
    book = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell) for cell in cells])
    nbformat.write(book, folder / "lesson.ipynb")
    return nbformat.reads(course.executed(folder / "lesson.ipynb", for_site=True), 4).cells


def test_the_runner_sends_nothing_to_a_widget_and_keeps_what_it_showed(tmp_path):
    shown, heard = run(
        tmp_path,
        "from ipywidgets import interact\ntwice = interact(lambda seed: 2 * seed, seed=3)",
        "print(twice.widget.out.outputs)",
    )
    assert [output.text for output in heard.outputs] == ["()\n"]
    assert [output.data["text/plain"] for output in shown.outputs] == ["6"]


def test_a_cell_that_never_ends_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(course, "_LONGEST_CELL", 1)
    with pytest.raises(CellTimeoutError, match="Event"):
        run(tmp_path, "import threading; threading.Event().wait()")
