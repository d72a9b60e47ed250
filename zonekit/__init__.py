"""Encounter design for zone-based tabletop RPGs."""

from importlib import import_module
from typing import Any

# Each name is imported when it is first used, so that `import zonekit` loads neither the widgets nor the typesetter.
_HOMES = {
    "Battle": "play.battle",
    "Designer": "widgets.designer",
    "Encounter": "model.encounter",
    "EncounterError": "model.findings",
    "Refused": "play.actions",
    "Stepper": "widgets.stepper",
    "check": "builders.checking",
    "export": "handouts.documents",
    "improvise": "builders.rolling",
    "load": "builders.loading",
    "network": "widgets.display",
    "odds": "analysis.chances",
    "recipe": "builders.cookbook",
    "recipes": "builders.cookbook",
    "routes": "analysis.paths",
    "save": "builders.saving",
    "simulate": "analysis.simulation",
    "sketch": "builders.sketching",
    "start": "builders.resolve",
    "tune": "analysis.tuning",
}
_GAMES = ("konsei", "l5r")

__all__ = [*_HOMES, *_GAMES]  # noqa: PLE0604


def __getattr__(name: str) -> Any:
    if name in _GAMES:
        value = import_module(f"{__name__}.games.{name}")
    elif name in _HOMES:
        value = getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
    elif name == "__version__":
        value = import_module("importlib.metadata").version(__name__)
    else:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    globals()[name] = value
    return value


def __dir__() -> list[str]:
    return list(__all__)
