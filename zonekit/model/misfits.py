"""Opening a fight whose party or homebrew has changed under it.

What no longer fits is left out of the validated encounter, and reported. It stays in the stated data, and so in the
file, until the GM repairs it: if the member or the template comes back, so does all that named it.
"""

from __future__ import annotations

import difflib
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import cache

from zonekit.model import cuts
from zonekit.model.editor import E
from zonekit.model.findings import EncounterError, Finding, Unknown
from zonekit.model.includes import named_files
from zonekit.model.origin import Misfit
from zonekit.model.reading import read
from zonekit.model.stated import HOMEBREW, Stated, entries, party_file, shared_names, side_of
from zonekit.names import fold

_MOST_PASSES = 12  # leaving out a unit strands what names it, and so on
_TURNCOAT = "unit of another side"  # a member who had changed sides, or more likely an enemy written by halves


def read_fitted(kind: type[E], stated: Stated) -> E:
    """Like `read`, but for the misfits and for those who are absent."""
    everybody = _without_misfits(kind, stated)
    if not (absent := {unit.name for unit in everybody.units if unit.absent}):
        return everybody
    # They were read all the same, so that a slip of theirs shows tonight and not on the night that they come.
    origin = everybody.origin
    groups = (name for name, copies in origin.scope.groups.items() if absent.issuperset(copies))
    names = frozenset({*map(fold, absent), *groups})
    # An event that goes with them may have been the one to bring a unit or a zone.
    present, stranded = _leaving_out(
        kind, replace(origin.fitted, absent=names, resolved=stated.resolved), _names_nothing
    )
    draft, scope = present.origin.draft, present.origin.scope
    for finding in (each.finding for each in stranded):
        assert finding.unknown
        message = f"{finding.unknown.name} comes only with what is left out for an absent hero. {finding.outcome}"
        draft.absences += (replace(finding, severity="warning", message=message, outcome="", unknown=None),)
    return present.read_from(replace(origin, draft=draft, scope=scope, everybody=everybody))


def without_unknowns(kind: type[E], stated: Stated) -> E:
    """The encounter less any name that stands for nothing in it."""
    try:
        return kind.read(stated)
    except EncounterError:
        encounter, _ = _leaving_out(kind, stated, _names_nothing)
        return kind.read(replace(stated, data=cuts.settled(encounter.origin.stated.data)))


def _names_nothing(finding: Finding) -> bool:
    return finding.unknown is not None


def _without_misfits(kind: type[E], stated: Stated) -> E:
    """Any are left out when a file is opened, and after an edit those that it had already."""
    if stated.excused is None or not any(named_files(stated.data)):
        return read(kind, replace(stated, excused=None))
    encounter, misfits = _fit(kind, stated)
    if not stated.opening and (new := [each.finding for each in misfits if each.mark not in stated.excused]):
        raise EncounterError(_as_refusal(each) for each in new)
    excused = frozenset(each.mark for each in misfits) or None
    whole = replace(stated, excused=excused, opening=False)
    return encounter.read_from(replace(encounter.origin, stated=whole, misfits=tuple(dict.fromkeys(misfits))))


def without_names(kind: type[E], stated: Stated, units: Iterable[str]) -> E:
    """The encounter less whatever names these units, who have left it."""
    gone = {fold(name) for name in units}

    def names_one(finding: Finding) -> bool:
        return finding.unknown is not None and fold(finding.unknown.name) in gone

    encounter, _ = _leaving_out(kind, stated, names_one)
    return kind.read(replace(stated, data=cuts.settled(encounter.origin.stated.data)))


def _fit(kind: type[E], stated: Stated) -> tuple[E, list[Misfit]]:
    def is_stale(finding: Finding) -> bool:
        return _is_stale(stated, finding)

    bare = replace(stated, included={name: replace(file, data={}) for name, file in stated.included.items()})

    @cache
    def own_faults() -> set[tuple[str, str]]:
        """Those that the fight has whatever its other files hold."""
        try:
            _leaving_out(kind, bare, is_stale)
        except EncounterError as failure:
            return {(each.subject, each.message) for each in failure.findings}
        return set()

    def is_misfit(finding: Finding) -> bool:
        return is_stale(finding) or (finding.subject, finding.message) not in own_faults()

    unread = [
        Misfit(_with_outcome(finding, f"The fight opens without {name}."), f"file {name}", name)
        for name, _ in named_files(stated.data)
        for finding in stated.unread.get(str(name), ())
    ]
    try:
        encounter, misfits = _leaving_out(kind, stated, is_misfit)
    except EncounterError as failure:
        if own_faults():
            raise
        # Nothing smaller helps, so the fight does without its other files.
        encounter, misfits = _leaving_out(kind, bare, is_stale)
        names = [str(name) for name, _ in named_files(stated.data)]
        outcome = f"The fight opens without {' and '.join(names)}."
        unread += [Misfit(_with_outcome(each, outcome), each.message, names[-1]) for each in failure.findings]
    return encounter, unread + misfits


def _leaving_out(kind: type[E], stated: Stated, may_go: Callable[[Finding], bool]) -> tuple[E, list[Misfit]]:
    misfits: list[Misfit] = []
    for passes_left in reversed(range(_MOST_PASSES)):
        try:
            return read(kind, stated), misfits
        except EncounterError as failure:
            found = [_orphaned(stated, finding) for finding in failure.findings]
            going = [finding for finding in found if may_go(finding)]
            cutter = cuts.Cutter(stated)
            made = [(finding, outcome) for finding in going if (outcome := cutter.cut(finding))]
            if not made or not passes_left:
                raise
            misfits += [_misfit(stated, finding, outcome) for finding, outcome in made]
            stated = cutter.stated
    raise AssertionError("The last pass raises.")


def _orphaned(stated: Stated, finding: Finding) -> Finding:
    """An entry of `units` that is no whole unit was there to amend a member of the party."""
    file = party_file(stated)
    if not file or not finding.written or finding.written[0] is file or finding.written[1][:1] != ("units",):
        return finding
    index = finding.written[1][1:2]
    entry = next((each for each in entries(stated.data, "units", None) if each.place[1:] == index), None)
    members = [each.get("name") for each in entries(file.data, "party", file)]
    if not entry or not (name := entry.get("name")) or fold(name) in map(fold, members):
        return finding
    field = finding.written[1][2:]
    lacks_figures = not (field or entry.get("template") or entry.get("rank"))
    if entry.get("side") and not lacks_figures and (field != ("zone",) or entry.get("zone")):
        return finding
    if side_of(entry) in ("", "allies"):
        unknown = Unknown(f"{name} is not in {file.source}.", "unit", name, members)
    else:
        unknown = Unknown(f"{name} is not in {file.source}. {finding.message}", _TURNCOAT, name, members)
    written = finding.written[0], entry.place
    return replace(finding, message=str(unknown), subject="", unknown=unknown, written=written)


def _is_stale(stated: Stated, finding: Finding) -> bool:
    """Whether it names something that one of the fight's other files may once have had."""
    if finding.unknown is None or finding.unknown.what == "zone":
        return False
    return "unit" in finding.unknown.what or any(place != ("party",) for _, place in named_files(stated.data))


def _misfit(stated: Stated, finding: Finding, outcome: str) -> Misfit:
    """A warning where something has gone or changed, and still an error where something is written wrongly."""
    unknown = finding.unknown
    if unknown and unknown.what == "zone":  # a member's zone may be of another fight's map
        changed = finding.written is not None and finding.written[0] is party_file(stated)
    elif unknown and unknown.what == _TURNCOAT:
        changed = False
    else:
        changed = not _is_slip(stated, unknown) if unknown else finding.place[-1:] == ("commander",)
    told = replace(_with_outcome(finding, outcome), severity="warning" if changed else "error")
    return Misfit(told, f"{unknown.what} {fold(unknown.name)}" if unknown else finding.message)


def _is_slip(stated: Stated, unknown: Unknown) -> bool:
    """A name that is nearly one of the fight's own, or a built-in one, was mistyped and not taken away."""
    shared = {*map(fold, shared_names(stated, "party", *HOMEBREW))}
    others = [name for name in map(fold, unknown.known) if name not in shared]
    return bool(difflib.get_close_matches(fold(unknown.name), others, cutoff=0.85))


def _with_outcome(finding: Finding, outcome: str) -> Finding:
    # Its place was in an encounter that had more in it.
    return replace(finding, message=f"{finding.message} {outcome}", place=(), zone=None, outcome=outcome)


def _as_refusal(finding: Finding) -> Finding:
    return replace(finding, severity="error", message=finding.message.removesuffix(f" {finding.outcome}"), outcome="")
