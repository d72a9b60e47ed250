"""What a recipe leaves to the seed."""

import re
from typing import Annotated

from pydantic import BeforeValidator, Field

from zonekit.games.konsei.design.effects import TemplateName
from zonekit.games.konsei.design.gimmicks import Gimmick
from zonekit.model.fields import MANY, Count, Flag, Model, ZoneNames, one_of
from zonekit.model.rolled import OrDice, least, most
from zonekit.model.words import DIFFICULTIES
from zonekit.names import fold


def _span(stated: object) -> object:
    if isinstance(stated, list | tuple):
        return stated
    if match := re.fullmatch(r"([0-9]{1,2})(?: ?[-–~] ?([0-9]{1,2}))?", fold(str(stated))):
        return sorted((int(match[1]), int(match[2] or match[1])))
    if "d" not in fold(str(stated)):
        raise ValueError(f'"{stated}" is not a number or a range. Write 2, or 1-2.')
    dice = OrDice(0, 99).read(stated)
    return least(dice), most(dice)


Span = Annotated[tuple[Count, Count], BeforeValidator(_span)]
Templates = Annotated[tuple[TemplateName, ...], MANY]
Difficulty = Annotated[str, one_of(DIFFICULTIES, "difficulty")]


class Scatter(Model):
    """A gimmick for some of these zones."""

    gimmick: Gimmick
    zones: Annotated[ZoneNames, Field(min_length=1)]
    count: Span = (1, 1)


class Strength(Model):
    """How many of each rank face a party of four. Squads are counted whole, and Mobs by the head."""

    lord: Span = (0, 0)
    elite: Span = (0, 0)
    veteran: Span = (0, 0)
    minion: Span = (0, 0)
    mob: Span = (0, 0)


class Forces(Model):
    """The enemies that suit the place: the templates to draw on for each rank, and where they stand."""

    fixed: Flag = False  # the listed enemies are the whole force, as in a sample battle
    lord: Templates = ()
    elite: Templates = ()
    veteran: Templates = ()
    minion: Templates = ()
    mob: Templates = ()
    line: ZoneNames = ()  # where those who fight hand to hand start
    back: ZoneNames = ()  # where Lords, shooters and Mobs start
    uncommanded: Count | None = None  # squads that act by themselves: unless stated, one of yoma and none of people
    strength: dict[Difficulty, Strength] = Field(default_factory=dict)  # in place of the book's table
