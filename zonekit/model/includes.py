"""The other files that an encounter names: its party, homebrew and tables."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from zonekit.files import sheet
from zonekit.files.disk import read_text
from zonekit.files.document import Document, Place
from zonekit.files.paths import PathName, shown
from zonekit.files.reader import parsed
from zonekit.model.fields import Fields, keyed, listed, whole
from zonekit.model.findings import EncounterError, Finding, reading_files
from zonekit.model.stated import FORMAT, HOMEBREW, Stated, is_file_name
from zonekit.model.table_text import is_table_file, parsed_tables
from zonekit.names import fold, suggest

CAMPAIGN = "ZONEKIT_CAMPAIGN"  # the environment variable that names the campaign folder
MOST_FILES = 20
SHARED_FIELDS = ("format", "game", "title", "description", "gm_notes", "party", "army", "generator", *HOMEBREW)
_WHOLE_CELLS = ("name", "description", "gm_notes", "zone", "commander", "portrait")


def campaign_folder(named: PathName | None = None) -> Path | None:
    folder = named or os.environ.get(CAMPAIGN)
    return Path(folder).expanduser().resolve() if folder else None


def fault(document: Document | None, message: str, *place: str | int) -> Finding:
    """An error at a place in a file."""
    file, line = (document.source, document.line(place)) if document else ("", None)
    return Finding("error", message, file=file, line=line)


def refuse_newer(data: object, document: Document | None) -> None:
    """Nothing else that is said of a file from a later zonekit could be trusted, so this comes first."""
    if not isinstance(data, Mapping):
        return
    try:
        number = whole(keyed(data).get("format"))
    except ValueError:
        return
    if isinstance(number, int) and number > FORMAT:
        message = f"This file is in format {number}, and this zonekit reads up to format {FORMAT}. Upgrade zonekit."
        raise EncounterError([fault(document, message, "format")])


def find(name: PathName, *folders: Path | None) -> Path:
    """A file that the caller names: beside the notebook, else in one of the folders, else in the campaign's."""
    path = Path(os.path.expanduser(name))
    places = [path, *(folder / path for folder in (*folders, campaign_folder()) if folder)]
    return next((place for place in places if os.path.exists(place)), path)


def read_shared(path: PathName, section: str) -> Document:
    """A party or homebrew file. A bare list, or a spreadsheet's rows, count as its `section`.

    A table as a book prints it, in text or in a spreadsheet, counts as homebrew.
    """
    with reading_files():
        document = read_text(path)
        is_sheet = Path(path).suffix.lower() in sheet.SUFFIXES
        if section != "party" and ((is_sheet and section == "tables") or is_table_file(document)):
            return parsed_tables(document)
        document = _with_lists(sheet.parsed_sheet(document)) if is_sheet else parsed(document)
    if isinstance(document.data, list):
        lines: dict[Place, int] = {(section, *place): line for place, line in document.lines.items()}
        document = replace(document, data={section: document.data}, lines=lines)
    if not isinstance(document.data, dict):
        raise EncounterError(
            [fault(document, "This is no party or homebrew. List entries under party: or templates:, say.")]
        )
    refuse_newer(document.data, document)
    found = [
        fault(document, f'A party or homebrew file has no field "{name}". {suggest(name, SHARED_FIELDS)}', name)
        for name in keyed(document.data)
        if name not in SHARED_FIELDS
    ]
    party = keyed(document.data).get("party")
    if not found and section == "party" and (not party or isinstance(party, str)):
        found.append(fault(document, 'This holds no party. List the characters under "party:".', "party"))
    if found:
        raise EncounterError(found)
    return document


def _with_lists(document: Document) -> Document:
    return replace(document, data=[{name: _cell(name, text) for name, text in row.items()} for row in document.data])


def _cell(column: str, text: str) -> str | list[str] | dict[str, str]:
    """Commas or semicolons part a cell into a list, and colons make that a mapping; prose stays whole."""
    if column in _WHOLE_CELLS or re.fullmatch(r"[-+]?\d+,\d+", text):
        return text
    items = [item.strip() for item in re.split(r"[,;、\n]", text.strip("[]{}")) if item.strip()]
    pairs = [item.partition(":") for item in items]
    if pairs and all(colon for _, colon, _ in pairs):
        return {name.strip(): value.strip() for name, _, value in pairs}
    return items[0] if len(items) == 1 else items


def named_files(data: Fields) -> Iterator[tuple[str, Place]]:
    """Each file that stated data names, and where."""
    fields = keyed(data)
    if isinstance(fields.get("party"), str):
        yield fields["party"], ("party",)
    for index, name in enumerate(listed(fields.get("include"))):
        yield name, ("include", index)
    for index, item in enumerate(listed(fields.get("tables"))):
        if is_file_name(item):
            yield item, ("tables", index)


class MissingFile(ValueError):
    """A named file that is allowed, and is not there."""

    def __init__(self, name: str, path: Path) -> None:
        super().__init__(f'There is no file "{name}" beside the encounter. Copy it there, or correct the name.')
        self.path = path


def with_includes(stated: Stated, *, again: bool = False) -> Stated:
    """`stated` with every file that it names read. Those that it has read already are kept, or else read `again`.

    While a fight is `opening`, a file that is missing or broken counts as empty, and `unread` says why.
    """
    included, unread, found = dict(stated.included), dict(stated.unread), list[Finding]()
    names = list(named_files(stated.data))
    if len(names) > MOST_FILES:
        message = f"This is over the limit of {MOST_FILES} included files. Join some of them."
        raise EncounterError([fault(stated.document, message, "include")])
    for name, place in names:
        if not isinstance(name, str):
            found.append(fault(stated.document, "Write the name of a file here, such as homebrew.yaml.", *place))
            continue
        if name in included and not again:
            continue
        path = included[name].path if name in included else None
        try:
            path = path or confined(name, stated.folder, stated.campaign)
            included[name] = read_shared(shown(path), _section(place))
            unread.pop(name, None)
            continue
        except EncounterError as failure:
            faults = failure.findings
        except MissingFile as missing:
            path, faults = missing.path, (fault(stated.document, str(missing), *place),)
        except ValueError as failure:
            found.append(fault(stated.document, str(failure), *place))
            continue
        if stated.opening:
            included[name], unread[name] = Document({}, name, path=path), faults
        else:
            found += faults
    if found:
        raise EncounterError(found)
    return replace(stated, included=included, unread=unread)


def _section(place: Place) -> str:
    return "templates" if place[0] == "include" else str(place[0])


def confined(name: str, folder: Path, campaign: Path | None) -> Path:
    """The file that an encounter in `folder` means by `name`. It may be a stranger's, so it gets no other."""
    roots = [Path(os.path.realpath(root)) for root in (folder, campaign_folder(campaign)) if root]
    relative = name.strip().replace("\\", "/")
    # The name is judged first as text, since on Windows even looking at //host/share reaches for the network.
    places = [Path(os.path.normpath(root / relative)) for root in roots if "\0" not in relative]
    for _ in ("as written", "with links followed"):
        places = [Path(os.path.realpath(_any_case(place))) for place in places if _under(place, roots)]
    if not places:
        raise ValueError(
            f'"{name}" is outside the encounter\'s folder, so zonekit will not read it. Move it there, or name a '
            "campaign folder that holds it: campaign= in Python, --campaign in a command, or zonekit lab FOLDER."
        )
    for place in places:
        if os.path.isfile(place):
            return place
    raise MissingFile(name, places[0])


def _under(path: Path, roots: list[Path]) -> bool:
    return any(path.is_relative_to(root) for root in roots)


def _any_case(path: Path) -> Path:
    """A file written on Windows may name `Party.yaml` as `party.yaml`."""
    try:
        alike = [] if path.exists() else [each for each in path.parent.iterdir() if fold(each.name) == fold(path.name)]
    except OSError:
        return path
    return alike[0] if len(alike) == 1 else path
