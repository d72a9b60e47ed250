"""Build the documentation site: `python -m docs.site [FOLDER]`. It needs the `docs` extra. A warning fails it."""

from __future__ import annotations

import argparse
import shutil
import sys
import tempfile
from pathlib import Path

from sphinx.cmd.build import build_main

from docs.site.pages import write_pages

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("folder", nargs="?", type=Path, default=Path("site"), help="where to put it (default: site)")
folder = parser.parse_args().folder
with tempfile.TemporaryDirectory() as scratch:
    write_pages(source := Path(scratch, "source"))
    options = ["--fail-on-warning", "--quiet", "--conf-dir", str(Path(__file__).parent)]
    built = Path(scratch, "html")  # beside it, MyST-NB leaves working files
    if failed := build_main([*options, "--doctree-dir", str(Path(scratch, "doctrees")), str(source), str(built)]):
        sys.exit(failed)
    shutil.copytree(built, folder, dirs_exist_ok=True)
print(f"Open {folder / 'index.html'}")
