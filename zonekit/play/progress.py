"""How far through an adventure a battle is."""

from __future__ import annotations

from dataclasses import dataclass, field
from pathlib import Path

from zonekit.model.fields import Data


@dataclass(frozen=True)
class Wear:
    """What fights have cost the party, as fields to lay over its own. So it holds though the party's file changes."""

    members: dict[str, Data] = field(default_factory=dict)  # by name; None takes a field away
    army: Data = field(default_factory=dict)
    lost: tuple[str, ...] = ()  # those who are no more, such as a squad that was wiped out


@dataclass(frozen=True)
class Progress:
    title: str
    fights: tuple[str, ...]  # their titles
    number: int  # of this fight, counted from 0
    rest: int  # that came before it
    wear: Wear  # as this fight began
    adventure: Data  # written out in full, for when it has no file, or that has gone
    file: Path | None = None
    others: dict[int, str] = field(default_factory=dict)  # the other fights that were begun, as saved battles

    @property
    def next_title(self) -> str | None:
        return self.fights[self.number + 1] if self.number + 1 < len(self.fights) else None
