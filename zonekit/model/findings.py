"""What is wrong with an encounter, and what is unwise."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Literal

from zonekit.files.document import Document, Place, TextError, at
from zonekit.model.display import Printer

_SHOWN = 50


class Unknown(ValueError):
    """A name that stands for nothing. `what` is the kind of thing wanted, and `known` those that there are."""

    def __init__(self, message: str, what: str, name: str, known: Iterable[str]) -> None:
        self.what, self.name, self.known = what, name, tuple(known)
        super().__init__(message, what, name, self.known)

    def __str__(self) -> str:
        return str(self.args[0])


class Within(ValueError):
    """A fault that a whole part's validator finds at a `place` inside that part."""

    def __init__(self, message: str, *place: str | int) -> None:
        self.place = place
        super().__init__(message, *place)

    def __str__(self) -> str:
        return str(self.args[0])


@dataclass(frozen=True)
class Finding:
    """An error must be mended; a warning only advises."""

    severity: Literal["error", "warning"]
    message: str
    subject: str = ""  # 'unit "Aki", zone'
    zone: str | None = None  # the zone to point at
    file: str = ""
    line: int | None = None
    place: Place = ()  # in the validated encounter: ("units", 2, "zone")
    # For leaving out what no longer fits: the name at fault, where it is written, and what was done about it.
    unknown: Unknown | None = field(default=None, compare=False, repr=False)
    written: tuple[Document | None, Place] | None = field(default=None, compare=False, repr=False)
    outcome: str = field(default="", compare=False, repr=False)

    def __str__(self) -> str:
        return at(self.message, self.file, f"line {self.line}" if self.line else "", self.subject)

    def to_data(self) -> dict[str, object]:
        return {name: getattr(self, name) for name in ("message", "subject", "zone", "file", "line")}


class Findings(list[Finding]):
    """Errors, then warnings. Empty when all is well."""

    @property
    def errors(self) -> list[Finding]:
        return [finding for finding in self if finding.severity == "error"]

    @property
    def warnings(self) -> list[Finding]:
        return [finding for finding in self if finding.severity == "warning"]

    def __repr__(self) -> str:
        return "\n".join(f"{finding.severity.capitalize()}: {finding}" for finding in self) or "No problems found."

    def _repr_pretty_(self, printer: Printer, cycle: bool) -> None:
        printer.text(repr(self))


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
        lines = [f"{len(self.findings)} problems:", *(f"- {finding}" for finding in self.findings[:_SHOWN])]
        return "\n".join(lines + (["… and more, which check lists."] if self.findings[_SHOWN:] else []))

    def _render_traceback_(self) -> list[str]:
        """In a notebook a GM should see the problems, not our call stack."""
        return [f"EncounterError: {self}"]


@contextmanager
def reading_files() -> Iterator[None]:
    """Within this, a file that cannot be read raises an EncounterError like any other fault."""
    try:
        yield
    except TextError as bad:
        raise EncounterError(
            Finding("error", text, file=bad.source, line=line) for line, text in bad.problems
        ) from None
