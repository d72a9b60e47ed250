"""The tables of grounds, lands and scenery, as they are read from the files beside this one."""

from __future__ import annotations

from functools import cache
from importlib.resources import files
from typing import Annotated, Literal, NamedTuple, TypeVar

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter
from ruamel.yaml import YAML

Colour = Annotated[str, Field(pattern="^#[0-9a-f]{6}$")]
Weights = dict[str, float]  # how often each stamp is picked


class _Row(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)
    words: tuple[str, ...] = ()


class Landmark(NamedTuple):
    stamp: str
    across: float
    down: float
    scale: float


class Ground(_Row):
    hints: tuple[str, ...] = ()
    icons: tuple[str, ...] = ()
    roles: tuple[str, ...] = ()
    land: str = ""
    wash: Colour
    outline: Literal["round", "walled", "room", "arch"] = "round"
    size: tuple[float, float] = (1, 1)
    edge: Literal["bank", "cliff", "masonry", "timber", "piles", "sunken", "shore"] = "bank"
    drop: float = 11
    castle: bool = False
    moat: bool = False
    water: Literal["", "pond", "river"] = ""
    wall: str = ""
    paving: str = ""
    doorway: str = ""
    behind: tuple[Landmark, ...] = ()
    landmarks: tuple[tuple[Landmark, ...], ...] = ((),)
    rim: Weights = {}
    rim_count: int = 0
    floor: Weights = {"tuft": 1}
    floor_count: int = 16


class Filler(BaseModel):
    model_config = _Row.model_config
    stamps: Weights
    spacing: float = Field(ge=30)
    chance: float = 1
    scale: float = 1
    clump: int = 1
    even: bool = False


class Land(_Row):
    wash: Colour
    haze: Colour = "#f3e8cc"
    road: Colour = "#f2e3b8"
    paving: str = ""
    planks: bool = False
    straight: bool = False
    water: bool = False
    sky: bool = True
    sun: str = "sun"
    local: bool = False
    plain: str = ""
    instead: dict[str, str] = {}
    ridges: bool = True
    skyline: Filler
    fillers: tuple[Filler, ...]


class Scenery(_Row):
    stamp: str = ""
    instead: dict[str, str] = {}
    scale: float = 1
    once: bool = False
    strewn: int = 0
    tint: Colour | None = None
    drop: float = 0


Row = TypeVar("Row", bound=_Row)


def _table(name: str, rows: TypeAdapter[dict[str, Row]]) -> dict[str, Row]:
    text = (files("zonekit.draw.painted") / f"{name}.yaml").read_text(encoding="utf-8")
    return rows.validate_python(YAML(typ="safe").load(text))


@cache
def grounds() -> dict[str, Ground]:
    return _table("grounds", TypeAdapter(dict[str, Ground]))


@cache
def lands() -> dict[str, Land]:
    return _table("lands", TypeAdapter(dict[str, Land]))


@cache
def scenery() -> dict[str, Scenery]:
    return _table("scenery", TypeAdapter(dict[str, Scenery]))
