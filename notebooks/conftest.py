"""The course saves files beside itself, so each notebook is tested in a new campaign folder."""

import pytest

from zonekit.cli.lab import copy_notebooks


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_call(item):
    notebook = item.parent
    if not hasattr(notebook, "folder"):
        notebook.folder = item.config._tmp_path_factory.mktemp("course")
        copy_notebooks(notebook.folder)
        code = f"import os; os.environ.pop('ZONEKIT_CAMPAIGN', None); os.chdir({str(notebook.folder)!r})"
        sent = notebook.kernel.execute_cell_input(code)
        notebook.kernel.await_reply(sent, timeout=60)
        notebook.kernel.await_idle(sent, timeout=60)


def pytest_itemcollected(item):
    if item.path.name == "6-does-it-work.ipynb":  # it simulates thousands of battles
        item.add_marker("slow")
