"""Where a change happens: a zone by its name, or one that the battle picks."""

from typing import Annotated

from pydantic import AfterValidator, ValidationInfo

from zonekit.model import fields
from zonekit.model.fields import Name
from zonekit.names import fold, word

HERE = "here"  # a gimmick's own zone
BLOODIEST, WEAKEST_LORD, RANDOM = "bloodiest", "weakest lord", "random"
ROLLED_FOR = "rolled for"  # what a table's entry means by naming no zone
PICKED = {
    BLOODIEST: "the zone where most Wounds were taken",
    WEAKEST_LORD: "the weakest Lord's zone",
    RANDOM: "a random zone",
    ROLLED_FOR: "the zone that the roll is for",
}


def _where(name: str, info: ValidationInfo) -> str:
    zones = fields.scope_of(info).zones
    if fold(name) not in zones and word(name) in (HERE, *PICKED):
        return word(name)
    return fields.look_up(name, zones, "zone") if info.context else name


Where = Annotated[Name, AfterValidator(_where)]
