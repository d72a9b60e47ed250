"""What is wrong with an encounter, and what is unwise."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Literal

from zonekit.text.document import Place


@dataclass(frozen=True)
class Finding:
    """An error stops the encounter from loading; a warning only advises."""

    severity: Literal["error", "warning"]
    message: str
    subject: str = ""  # 'unit "Aki", zone'
    zone: str | None = None  # the zone to point at
    file: str = ""
    line: int | None = None
    place: Place = ()  # in the validated encounter: ("units", 2, "zone")

    def __str__(self) -> str:
        where = ", ".join(part for part in (self.file, f"line {self.line}" if self.line else "", self.subject) if part)
        return f"{where}: {self.message}" if where else self.message


def error(message: str, *place: str | int) -> Finding:
    return Finding("error", message, place=place)


def warning(message: str, *place: str | int) -> Finding:
    return Finding("warning", message, place=place)


class EncounterError(ValueError):
    """An encounter, or an edit to one, that cannot stand. `findings` lists every problem."""

    def __init__(self, findings: Iterable[Finding] | str) -> None:
        self.findings = (error(findings),) if isinstance(findings, str) else tuple(findings)
        super().__init__(self.findings)

    def __str__(self) -> str:
        if len(self.findings) == 1:
            return str(self.findings[0])
        return "\n".join([f"{len(self.findings)} problems:", *(f"- {finding}" for finding in self.findings)])

    def _render_traceback_(self) -> list[str]:
        """In a notebook a GM should see the problems, not our call stack."""
        return [f"EncounterError: {self}"]
