"""A trait for `observe` and `link`, whose value is kept by a widget's session."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, TypeVar

import traitlets

Value = TypeVar("Value")
Given = TypeVar("Given")


class SessionTrait(traitlets.TraitType[Value, Given]):
    """Reading it asks the session, so it is never stale. Setting it does what the GM could do by hand."""

    def __init__(self, read: Callable[[Any], Value], write: Callable[[Any, Given], None], *, help: str) -> None:
        super().__init__(help=help)
        self._read, self._write = read, write

    def get(self, obj: traitlets.HasTraits, cls: type[Any] | None = None) -> Value:
        return self._read(obj)

    def set(self, obj: traitlets.HasTraits, value: Given) -> None:
        self._write(obj, value)

    def announce(self, widget: traitlets.HasTraits) -> None:
        """Tell the observers, if it has changed since they were last told."""
        super().set(widget, self._read(widget))  # type: ignore[arg-type]
