"""Reading an adventure: each fight from its file, its recipe or its own fields, with the adventure's party in it."""

from __future__ import annotations

import os
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Annotated, Any, Self, TypeVar

from pydantic import Field, ValidationError, model_validator

from zonekit import games
from zonekit.builders import cookbook
from zonekit.builders.loading import NoEncounter, build, game_of, is_adventure, stated_in
from zonekit.builders.parties import taking_party
from zonekit.files.document import Document, Place
from zonekit.files.paths import shown
from zonekit.model.adventure import MOST_FIGHTS, Adventure
from zonekit.model.encounter import Encounter
from zonekit.model.fields import (
    MANY,
    Count,
    Data,
    FileName,
    Model,
    Name,
    Positive,
    Scope,
    Term,
    Whole,
    keyed,
    listed,
    one_of,
)
from zonekit.model.findings import EncounterError, Finding
from zonekit.model.includes import MissingFile, campaign_folder, confined, fault, refuse_newer, with_includes
from zonekit.model.picture_names import name_from, renamed
from zonekit.model.reading import explain
from zonekit.model.stated import FORMAT, Stated, party_file, party_path
from zonekit.model.words import DIFFICULTIES
from zonekit.names import fold, suggest, word
from zonekit.play.party import party_of, roster_of

M = TypeVar("M", bound=Model)
SHARED = ("gimmicks", "templates", "tables")  # homebrew that an adventure states once, for all its fights
_WAYS = 'Name a file, as in "- gate.yaml", or a recipe; or write the fight here, with its "zones:".'


class Outline(Model):
    """What an adventure's file says of the whole."""

    format: Positive = FORMAT
    game: Term | None = None
    title: Name = "Untitled adventure"
    description: str = ""
    gm_notes: str = ""
    party: object = None
    absent: Annotated[tuple[Name, ...], MANY] = ()  # of the party, from every fight
    fights: Annotated[tuple[object, ...], MANY] = ()
    include: object = None
    gimmicks: object = None
    templates: object = None
    tables: object = None


class Entry(Model):
    """A fight that is written elsewhere. Of one that is written in the adventure, this is only its rest."""

    file: FileName = ""
    recipe: Name | None = None
    rest: Annotated[Count, Field(le=100)] = 0
    difficulty: Annotated[str, one_of(DIFFICULTIES, "difficulty")] = "normal"
    seed: Whole = cookbook.RECIPE_SEED

    @classmethod
    def expand(cls, stated: object, scope: Scope) -> object:
        if isinstance(stated, str):
            return long_form(stated)
        return {"rest": stated.get("rest", 0)} if isinstance(stated, dict) and is_inline(stated) else stated

    @model_validator(mode="after")
    def _one_source(self) -> Self:
        if self.file and self.recipe:
            raise ValueError('A fight is a "file" or a "recipe", not both. Give each its own entry.')
        if self.file and self.model_fields_set & {"difficulty", "seed"}:
            raise ValueError('Only a recipe takes a "difficulty" or a "seed". A file is played as it is written.')
        return self


def long_form(name: str) -> Data:
    return {"file" if Path(name).suffix or Path(name).parts[1:] else "recipe": name}


def is_inline(entry: object) -> bool:
    return isinstance(entry, dict) and not keyed(entry).keys().isdisjoint({"zones", "layout", "fights"})


def read(stated: Stated) -> Adventure:
    """Raises EncounterError, which lists the problems of every fight."""
    refuse_newer(stated.data, stated.document)
    outline = _validated(Outline, stated.data, stated)
    if not 0 < len(outline.fights) <= MOST_FIGHTS:
        raise EncounterError([located(stated, f"An adventure has 1 to {MOST_FIGHTS} fights. {_WAYS}", "fights")])
    reader = _Reader(with_includes(replace(stated, excused=None, opening=False)))
    fights, rests, found = [], [], list[Finding]()
    for index, item in enumerate(outline.fights):
        try:
            entry = _validated(Entry, item, stated, "fights", index)
            fights.append(_without(outline.absent, reader.fight(item, entry, index), entry))
            rests.append(entry.rest)
        except EncounterError as failure:
            found += (at_fight(stated, index, each) for each in failure.findings)
    if found:
        raise EncounterError({str(each): each for each in found}.values())
    words = outline.description, outline.gm_notes
    strangers = tuple(_strangers(outline.absent, fights[0], stated))
    if strangers and not reader.file:  # a party's file may have changed since, but here it can only be a slip
        raise EncounterError(replace(each, severity="error") for each in strangers)
    return Adventure(outline.title, fights[0].game, *words, tuple(fights), tuple(rests), reader.stated, strangers)


def _members(fight: Encounter) -> dict[str, str]:
    return {fold(name): name for name in roster_of(games.game_named(fight.game), fight).members}


def _strangers(absent: tuple[str, ...], fight: Encounter, stated: Stated) -> Iterator[Finding]:
    members = _members(fight) if absent else {}
    for name in absent:
        if fold(name) not in members:
            problem = f'Nobody in the party is called "{name}". {suggest(name, members.values())}'
            yield replace(located(stated, problem, "absent"), severity="warning")


def _without(absent: tuple[str, ...], fight: Encounter, entry: Entry) -> Encounter:
    """A recipe's enemies are rolled again, to suit those who are there."""
    members = _members(fight) if absent else {}
    away = [members[fold(name)] for name in absent if fold(name) in members]
    for name in away:
        fight = fight.with_unit(name, absent=True)
    return cookbook.mustered(fight, None, entry.difficulty, entry.seed) if away and entry.recipe else fight


def located(stated: Stated, message: str, *place: str | int) -> Finding:
    subject = [part for part in place if isinstance(part, str)]
    if place[:1] == ("fights",) and place[1:]:
        subject[0] = f"fight {int(place[1]) + 1}"
    return replace(fault(stated.source, message, *place), subject=", ".join(subject))


def at_fight(stated: Stated, index: int, finding: Finding) -> Finding:
    """A finding that has no line of its own points at its fight's entry."""
    if finding.line or (finding.subject.startswith("fight ") and not stated.source):
        return finding
    entry = located(stated, "", "fights", index)
    subject = ", ".join(filter(None, (entry.subject, finding.file, finding.subject)))
    return replace(finding, file=entry.file, line=entry.line, subject=subject)


def _validated(model: type[M], data: object, stated: Stated, *place: str | int) -> M:
    if not isinstance(data, str | dict):
        raise EncounterError([located(stated, f"This is no fight. {_WAYS}", *place)])
    try:
        return model.of(data)
    except ValidationError as invalid:
        raise EncounterError(
            located(stated, explain(each), *place, *each["loc"]) for each in invalid.errors()
        ) from None


class _Reader:
    """The first fight settles the game and the party, where the adventure states none."""

    def __init__(self, stated: Stated) -> None:
        self.stated, self._fields = stated, keyed(stated.data)
        self._game = game_of(stated.data, stated.source).name if "game" in self._fields else ""
        self.file = party_file(stated)
        self._members = [] if self.file else listed(self._fields.get("party"))

    def fight(self, item: object, entry: Entry, index: int) -> Encounter:
        if entry.recipe:
            own = cookbook.find_recipe(entry.recipe, self._homebrew_files(), files=False)
        elif entry.file:
            own = self._in_file(entry.file, index)
        elif isinstance(item, dict) and is_inline(item):
            own = self._inline(item, index)
        else:
            raise self._fault(f"This is no fight. {_WAYS}", index)
        self._check(own, index)
        fight = self._from_recipe(own, entry) if entry.recipe else self._with_party(own)
        if not self.file and not self._members:
            self.file = party_file(fight.origin.stated)
            members = fight.stated("party") or party_of(games.game_named(fight.game), fight)
            home = fight.origin.stated.folder
            self._members = [] if self.file else _moved(list(members), home, self.stated.folder)
        return fight

    def _fault(self, message: str, index: int) -> EncounterError:
        return EncounterError([located(self.stated, message, "fights", index)])

    def _check(self, own: Stated, index: int) -> None:
        if is_adventure(own.data):
            if own.document and own.document.text and own.path == self.stated.path and own.path:
                raise self._fault("This adventure names itself, and would never end. Name a fight here.", index)
            raise self._fault("This is an adventure, and one cannot hold another. List its fights here.", index)
        game = game_of(own.data, own.document)
        self._game = self._game or game.name
        if game.name != self._game:
            games_named = f"This fight is for {game.title}, and the adventure for {games.game_named(self._game).title}."
            raise self._fault(f"{games_named} All its fights must be of one game.", index)

    def _in_file(self, name: str, index: int) -> Stated:
        try:
            path = confined(name, self.stated.folder, self.stated.campaign)
        except MissingFile:
            raise self._fault(
                f'There is no file "{name}" beside the adventure. Copy it there, or correct the name.', index
            ) from None
        except ValueError as outside:
            raise self._fault(str(outside).replace("encounter's", "adventure's"), index) from None
        try:
            # A fight in a folder of its own may name the party's file beside the adventure.
            own = stated_in(shown(path), campaign_folder(self.stated.campaign) or self.stated.folder)
        except NoEncounter:
            raise self._fault(
                f"{name} is a party or homebrew, not a fight. Name it after party: or include:.", index
            ) from None
        if not isinstance(own, Stated):
            raise self._fault(f"{name} is a saved battle, not a design. Name the fight's own file.", index)
        return own

    def _inline(self, item: Data, index: int) -> Stated:
        data = {name: value for name, value in keyed(item).items() if name != "rest"}
        data = {"title": f"Fight {index + 1}", **({"game": self._game} if self._game else {}), **data}
        document = None
        if source := self.stated.source:
            lines = {place[2:]: line for place, line in source.lines.items() if place[:2] == ("fights", index)}
            document = replace(source, data=data, text="", lines=lines, digest=b"")
        return replace(self.stated, data=data, document=document, excused=frozenset(), opening=True, sample=False)

    def _homebrew_files(self) -> list[Path]:
        files = (self.stated.included[name] for name in listed(self._fields.get("include")))
        return [file.path for file in files if file.path]

    def _from_recipe(self, own: Stated, entry: Entry) -> Encounter:
        fresh = cookbook.fresh(self._built(own, with_party=False))
        party = self.file.path if self.file else _moved(self._members, self.stated.folder, Path.cwd())
        return cookbook.mustered(fresh, party or None, entry.difficulty, entry.seed)

    def _with_party(self, own: Stated) -> Encounter:
        """A fight that states another party has the adventure's where that one stood."""
        stated = keyed(own.data).get("party")
        fight = self._built(own, with_party=stated is None)
        members = _moved(self._members, self.stated.folder, own.folder)
        if self.file and self.file.path:
            is_same = (path := party_path(fight.origin.stated)) and os.path.realpath(path) == os.path.realpath(
                self.file.path
            )
            return fight if is_same else taking_party(fight, self.file.path, games.game_named(fight.game).with_party)
        if stated is None or not members or fight.stated("party") == members:
            return fight
        return taking_party(fight, members, games.game_named(fight.game).with_party)

    def _built(self, own: Stated, *, with_party: bool) -> Encounter:
        """With the adventure's homebrew under its own. A fault in what is shared points into the adventure."""
        data, included = keyed(own.data), dict(own.included)
        shared: dict[Place, Place] = {}

        def named(file: Document) -> str:
            name = name_from(own.folder, Path(os.path.realpath(file.path))) if file.path else file.source
            included[name] = file
            return name

        if files := [self.stated.included[name] for name in listed(self._fields.get("include"))]:
            data["include"] = list(dict.fromkeys([*map(named, files), *map(str, listed(data.get("include")))]))
        for section in SHARED:
            for index, entry in self._not_overridden(section, data):
                is_file = isinstance(entry, str) and entry in self.stated.included  # a table's
                added = (
                    [named(self.stated.included[entry])] if is_file else _moved([entry], self.stated.folder, own.folder)
                )
                data[section] = [*listed(data.get(section)), *added]
                shared[section, len(data[section]) - 1] = section, index
        if with_party and (self.file or self._members):
            data["party"] = named(self.file) if self.file else _moved(self._members, self.stated.folder, own.folder)
            shared |= {("party", index): ("party", index) for index in range(len(self._members))}
        if data != keyed(own.data):
            document = own.source and replace(own.source, data=data)
            own = replace(own, data=data, document=document, included=included)
        try:
            return build(own)
        except EncounterError as failure:
            raise EncounterError(self._where_written(each, own, shared) for each in failure.findings) from None

    def _not_overridden(self, section: str, data: Data) -> Iterator[tuple[int, Any]]:
        def name(entry: object) -> str:
            return word(str(keyed(entry).get("name"))) if isinstance(entry, dict) else ""

        own = {name(each) for each in listed(data.get(section))} - {""}
        return ((index, each) for index, each in enumerate(listed(self._fields.get(section))) if name(each) not in own)

    def _where_written(self, finding: Finding, own: Stated, shared: dict[Place, Place]) -> Finding:
        document, place = finding.written or (None, ())
        is_shared_file = document is not None and any(document.source == each.source for each in own.included.values())
        if is_shared_file or place[:2] not in shared or place[0] not in self._fields:
            return finding
        here = fault(self.stated.source, "", *shared[place[:2]], *place[2:])
        return replace(finding, file=here.file, line=here.line)


def _moved(units: list[Data], old: Path, new: Path) -> list[Data]:
    """With their portraits named as a file in the new folder would name them."""
    if old == new:
        return units
    moved: list[Data] = renamed({"units": units}, lambda _, name: name_from(new, old / name))["units"]
    return moved
