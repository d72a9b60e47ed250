"""How an encounter came to be: all that it keeps beside its validated fields."""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from zonekit.model.fields import Scope
from zonekit.model.findings import Finding
from zonekit.model.pictures import Pictures
from zonekit.model.stated import Draft, Stated

if TYPE_CHECKING:
    from zonekit.model.encounter import Encounter


class Misfit(NamedTuple):
    """A finding, with what was done about it. `file` is set if the whole of a named file cannot be used."""

    finding: Finding
    mark: str  # the same for as long as the cause is
    file: str = ""


@dataclass(frozen=True)
class Origin:
    stated: Stated  # what the GM wrote
    fitted: Stated  # that, less the misfits
    draft: Draft  # that, with its layout, party and homebrew written out
    scope: Scope  # the names that it may use
    misfits: tuple[Misfit, ...] = ()
    everybody: "Encounter | None" = None  # if anybody is absent: the encounter with them in it

    @cached_property
    def pictures(self) -> Pictures:
        return Pictures(self.stated)
