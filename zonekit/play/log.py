"""What happened, in plain words, for each audience."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Literal

from zonekit.model.words import Audience

Kind = Literal["action", "roll", "harm", "change", "round", "event", "note", "end"]


@dataclass(frozen=True, slots=True)
class Entry:
    """A line of the log. `told` is the players' version of it: None if they learn nothing."""

    round: int
    kind: Kind
    text: str
    reasons: tuple[str, ...] = ()
    told: str | None = None
    told_reasons: tuple[str, ...] = ()

    def seen_by(self, audience: Audience) -> Entry | None:
        if audience == "gm":
            return self
        if self.told is None:
            return None
        return Entry(self.round, self.kind, self.told, self.told_reasons, self.told, self.told_reasons)

    def __str__(self) -> str:
        return f"{self.text} ({' '.join(self.reasons)})" if self.reasons else self.text


class Log(list[Entry]):
    """Entries that print as a text."""

    def __repr__(self) -> str:
        return "\n".join(str(entry) if entry.kind in ("round", "end") else f"  {entry}" for entry in self)
