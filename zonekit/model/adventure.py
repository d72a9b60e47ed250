"""Fights in a row, which one party goes through."""

from __future__ import annotations

from dataclasses import dataclass, field

from zonekit.model.display import Shown
from zonekit.model.encounter import Encounter
from zonekit.model.findings import EncounterError, Finding
from zonekit.model.stated import Stated

MOST_FIGHTS = 30


@dataclass(frozen=True, repr=False)
class Adventure(Shown):
    """Each of its `fights` has the party as it sets out. `rests` has the rest that comes before each."""

    title: str
    game: str
    description: str
    gm_notes: str
    fights: tuple[Encounter, ...]
    rests: tuple[int, ...]
    stated: Stated = field(compare=False)
    misfits: tuple[Finding, ...] = field(default=(), compare=False)  # its own, where its party's file has changed

    def refusal(self) -> EncounterError:
        """For whatever takes only one fight."""
        titles = ", ".join(f"{number}. {fight.title}" for number, fight in enumerate(self.fights, 1))
        return EncounterError(
            f"{self.title} is an adventure, and this takes one fight. Its fights are: {titles}. "
            "For the first, add --fight 1 to a command, or give adventure.fights[0] in Python."
        )

    def __repr__(self) -> str:
        return f"<Adventure {self.title!r}: {', '.join(fight.title for fight in self.fights)}>"
