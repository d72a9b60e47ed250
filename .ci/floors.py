"""Print pip constraints that hold each dependency in pyproject.toml to the lowest version that it allows."""

import re
import tomllib
from pathlib import Path

project = tomllib.loads((Path(__file__).parents[1] / "pyproject.toml").read_text(encoding="utf-8"))["project"]
for dependency in project["dependencies"]:
    if not (floor := re.match(r"([\w.-]+)[>=]=([\w.]+)", dependency)):
        raise SystemExit(f"{dependency} has no lowest version. Give it one, with >=.")
    print(f"{floor[1]}=={floor[2]}")
