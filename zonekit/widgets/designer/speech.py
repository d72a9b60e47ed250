"""A finding in the words of the table. A GM who clicks has never seen the file's fields, nor its lines."""

from __future__ import annotations

import re
from collections.abc import Callable

from zonekit.files.document import at
from zonekit.model.findings import EncounterError, Finding
from zonekit.play.kit.prose import capital
from zonekit.widgets.designer.history import Version

_MOST_LINES = 4  # of a refusal
# What a file's author is told to write, and what somebody at a form should do.
_REPHRASED = {
    r"Say when it happens, with just one of .*": "Say when it happens: in a round, or on one trigger.",
    r"A unit starts from a `template` or a `rank`.*": "A unit needs a Template or a Rank. Choose one.",
    r"Only Minions and Veterans take orders\..*": "Only Minions and Veterans take orders. Empty its Commander first.",
    r"This event does nothing\..*": "The event would do nothing. Give it another change first, or remove it.",
    r"Give it exactly one of: .*": "Choose just one.",
    r"Give each skill its level: .*": "Give each skill its level, as in: perception trained, exorcism licensed.",
    r"(.*) Give that Core `type: moving`\.": r"\1 Tick moving under that zone's Type.",
    r'(.*) Give it one, or leave "fortified" out\.': r"\1 Give it one, or start this leader outside it.",
    r'"change_zone" goes with .*': "Say what it becomes: a Feature, a Fortification or Qualities.",
    r'Two (\w+) are called "(.*)"\. Give one another name\.': r'One of the \1 is called "\2". Choose another name.',
    r'This still names "(.*)"\. Change or remove it first\.': r"This needs \1. Change or remove it first.",
    r'This is missing\. Add "\w+"\.': "Fill this in.",
    r"(Nothing (?:ticks|rolls on) this .*?\.) Add an event.*": r"\1 Add an event that does, on the Goals tab.",
    r"An encounter needs at least one zone\..*": "An encounter needs at least one zone.",
}
_FIELD = re.compile(r"`(\w+)`")


def refusal(error: EncounterError, version: Version) -> str:
    # One event may name a thing in several of its fields.
    once_each = {
        (finding.place[:2] or finding.subject, finding.message): finding for finding in reversed(error.findings)
    }
    lines = list(dict.fromkeys(spoken(finding, version) for finding in error.findings if finding in once_each.values()))
    if len(lines) > _MOST_LINES:
        lines[_MOST_LINES:] = [f"… and {len(lines) - _MOST_LINES} more."]
    if version.encounter.origin.misfits and any(finding.unknown for finding in error.findings):
        lines.append("Repair what no longer fits first.")
    return "\n".join(lines)


def spoken(finding: Finding, version: Version, *, placed: bool = False) -> str:
    """With `placed`, or for a fault in another file, it says the file and the line too."""
    design = version.forms
    known = (design.unit, design.zone, design.link, design.cue, *design.details, *filter(None, [design.armies]))
    labels = {blank.name: blank.label for form in reversed(known) for blank in form.blanks}

    def label(field: str) -> str:
        return labels.get(field) or capital(field.replace("_", " "))

    message = finding.message.removesuffix(f" {finding.outcome}")
    for pattern, words in _REPHRASED.items():
        message = re.sub(f"^{pattern}$", words, message)
    message = _FIELD.sub(lambda found: label(found[1]), message)
    own = version.encounter.origin.stated.document
    elsewhere = placed or finding.file not in ("", own and own.source)
    file = (finding.file, f"line {finding.line}" if finding.line else "") if elsewhere else ()
    return at(f"{message} {finding.outcome}".strip(), *file, _subject(finding.subject, label))


def _subject(subject: str, label: Callable[[str], str]) -> str:
    """`unit "Aki", zone` as `Aki, Zone`."""
    found = re.fullmatch(r'(?:\w+ "(.*)"|(\w+ [0-9]+))(, entry [^,]+)?((?:, \w+)*)', subject)
    if not found:
        return ", ".join(map(label, filter(None, subject.split(", "))))
    fields = [field for field in found[4].split(", ") if field not in ("", "do", "name", "add_unit", "settings")]
    return ", ".join(
        [
            capital(found[1] or found[2]) + found[3] if found[3] else found[1] or capital(found[2]),
            *map(label, fields[-1:]),
        ]
    )
