"""Warnings that point at the GM's own line of code, however deep in zonekit they arise."""

import inspect
import warnings
from pathlib import Path

_PACKAGE = Path(__file__).parents[1]


def warn(message: str, category: type[Warning]) -> None:
    frame, level = inspect.currentframe(), 1
    while frame and frame.f_back and Path(frame.f_code.co_filename).is_relative_to(_PACKAGE):
        frame, level = frame.f_back, level + 1
    warnings.warn(message, category, stacklevel=level)
