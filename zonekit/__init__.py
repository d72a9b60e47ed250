"""Encounter design for zone-based tabletop RPGs."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from zonekit.analysis.chances import odds
    from zonekit.analysis.making import generate, recipe
    from zonekit.analysis.paths import routes
    from zonekit.analysis.simulation import simulate
    from zonekit.analysis.tuning import tune
    from zonekit.builders.checking import check
    from zonekit.builders.cookbook import recipes
    from zonekit.builders.loading import load
    from zonekit.builders.resolve import start
    from zonekit.builders.rolling import improvise
    from zonekit.builders.saving import save
    from zonekit.builders.sketching import sketch
    from zonekit.games import konsei, l5r
    from zonekit.handouts.documents import export
    from zonekit.model.encounter import Encounter
    from zonekit.model.findings import EncounterError
    from zonekit.play.actions import Refused
    from zonekit.play.battle import Battle
    from zonekit.widgets.designer.widget import Designer
    from zonekit.widgets.display import network
    from zonekit.widgets.replay import replay
    from zonekit.widgets.stepper.widget import Stepper

    __version__: str

# Each name is imported when it is first used, so that `import zonekit` loads neither the widgets nor the typesetter.
_HOMES = {
    "Battle": "play.battle",
    "Designer": "widgets.designer.widget",
    "Encounter": "model.encounter",
    "EncounterError": "model.findings",
    "Refused": "play.actions",
    "Stepper": "widgets.stepper.widget",
    "check": "builders.checking",
    "export": "handouts.documents",
    "generate": "analysis.making",
    "improvise": "builders.rolling",
    "load": "builders.loading",
    "network": "widgets.display",
    "odds": "analysis.chances",
    "recipe": "analysis.making",
    "recipes": "builders.cookbook",
    "replay": "widgets.replay",
    "routes": "analysis.paths",
    "save": "builders.saving",
    "simulate": "analysis.simulation",
    "sketch": "builders.sketching",
    "start": "builders.resolve",
    "tune": "analysis.tuning",
}
_GAMES = ("konsei", "l5r")

__all__ = [
    "Battle",
    "Designer",
    "Encounter",
    "EncounterError",
    "Refused",
    "Stepper",
    "check",
    "export",
    "generate",
    "improvise",
    "konsei",
    "l5r",
    "load",
    "network",
    "odds",
    "recipe",
    "recipes",
    "replay",
    "routes",
    "save",
    "simulate",
    "sketch",
    "start",
    "tune",
]


def __getattr__(name: str) -> object:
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
