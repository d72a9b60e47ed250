"""The notebook display hook: the one import that runs upwards, and only when something is shown."""

from typing import Any, Protocol


class Printer(Protocol):
    """What IPython hands to `_repr_pretty_`."""

    def text(self, text: str, /) -> None: ...


class Shown:
    """Shows itself as a live map when it is a cell's last value."""

    def _ipython_display_(self: Any) -> None:
        from zonekit.widgets.display import show

        show(self)
