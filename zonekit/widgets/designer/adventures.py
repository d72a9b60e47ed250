"""The page for an adventure: its fights in order, the rest between them, and testing, printing and starting it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from zonekit import games
from zonekit.analysis.night_report import NightReport
from zonekit.analysis.simulation import simulate
from zonekit.builders import adventure_edits as edits
from zonekit.builders import adventures
from zonekit.builders.carrying import carrying_words, rest_words
from zonekit.builders.cookbook import fresh, is_sample, recipes
from zonekit.builders.resolve import start
from zonekit.files.document import at
from zonekit.files.paths import free, shown, slug
from zonekit.handouts.documents import render
from zonekit.handouts.paper import PAPERS
from zonekit.model.adventure import Adventure
from zonekit.model.editor import name_of
from zonekit.model.encounter import Encounter
from zonekit.model.fields import Data, keyed, listed
from zonekit.model.picture_names import name_from
from zonekit.model.stated import Stated, party_path
from zonekit.model.words import DIFFICULTIES
from zonekit.names import fold
from zonekit.play.actions import Refused
from zonekit.play.dice import fresh_seed
from zonekit.play.forms import Blank, Form
from zonekit.play.party import roster_of
from zonekit.widgets import file_list, forms
from zonekit.widgets.autosave import BATTLES, Autosave
from zonekit.widgets.designer import trials
from zonekit.widgets.designer.adventure_history import AdventureHistory
from zonekit.widgets.designer.history import design_in
from zonekit.widgets.designer.session import DesignSession
from zonekit.widgets.nodes import Content, Node, box, button, class_names, facts, folded, heading, hint, row, span
from zonekit.widgets.stepper.opening import open_battle

_WORDS = (
    Blank("title", "Title of the adventure, as it prints", required=True),
    Blank("description", "To read aloud", "paragraph"),
    Blank("gm_notes", "GM's notes, always secret", "paragraph"),
)
_REST = Blank("rest", "Rest before it", "number", default=0, low=0, high=100)
_LEVEL = Blank("difficulty", "Difficulty", "choice", DIFFICULTIES, "normal")
_NIGHTS = Blank("nights", "Nights", "number", default=200, required=True, low=1, high=1_000_000)
_RUN = Form("nights", "", (_NIGHTS, trials.WHO_PLAYS))
_FORMATS = {"PDF": "pdf", "web page": "html", "wiki page": "md"}
_PRINT = Form(
    "booklet",
    "",
    (
        Blank("as", "As", "choice", tuple(_FORMATS), required=True),
        Blank("paper", "Paper", "choice", tuple(PAPERS), required=True),
    ),
)


def new(session: DesignSession) -> None:
    """It starts with the design that is open."""
    session.keep()
    folder, party = Path.cwd().resolve(), party_path(session.work.origin.stated)
    filed = {name_of(each) for each in listed(session.work.stated("party")) if "absent" in keyed(each)}  # it says so
    data = {
        "title": "Untitled adventure",
        "game": session.work.game,
        "party": party and name_from(folder, party.resolve()),
        "absent": [name for name in _absent_from(session.work) if fold(name) not in filed] or None,
        "fights": [name_from(folder, session.autosave.path.resolve())],
    }
    session.open_adventure(AdventureHistory(adventures.read(Stated(keyed(data)))))
    session.add(f"Its first fight is {session.work.title}. Add those that follow.")


def _edit(
    session: DesignSession, history: AdventureHistory, change: Callable[..., Adventure], *arguments: object
) -> None:
    session.add(history.add(change(history.adventure, *arguments)))


def _keep(session: DesignSession, history: AdventureHistory) -> None:
    if not history.autosave.written:
        history.save()
        session.add(f"It is saved in {shown(history.autosave.path)}.")


def top(session: DesignSession, history: AdventureHistory) -> Node:
    def go(by: int) -> Callable[[], None] | None:
        can = 0 <= history.at + by < len(history.versions)
        return (lambda: session.add(history.undo(by))) if can else None

    file = history.autosave
    state = span("soft", f"Saved in {shown(file.path)}" if file.written else "Saves itself once you use it")
    play = button("Start the adventure", partial(_start, session, history), "main")
    return session.top(history.adventure.title, state, button("Undo", go(-1)), button("Redo", go(1)), play)


def findings(history: AdventureHistory) -> Content:
    fight = history.adventure.fights[history.chosen]
    found = [
        button(
            at(each.message, f"Fight {index + 1}", each.subject),
            partial(history.choose, index),
            f"item {each.severity}",
        )
        for index, its in enumerate(history.now.findings)
        for each in its
    ]
    return [
        box("", f"Fight {history.chosen + 1}: {fight.title}. {fight.description}"),
        found or span("hued good", "✓ No problems found."),
    ]


def page(session: DesignSession, history: AdventureHistory) -> Content:
    adventure = history.adventure
    return [
        heading("The fights, in order"),
        (_fight(session, history, index) for index in range(len(adventure.fights))),
        _adder(session, history),
        hint(carrying_words(adventure.fights[0])),
        folded("Title, story and party", _details(session, history), open=not history.autosave.written, key="story"),
        history.now.has_tactics and _test(session, history),
        _print(session, history),
    ]


def _fight(session: DesignSession, history: AdventureHistory, index: int) -> Node:
    adventure, is_chosen = history.adventure, index == history.chosen
    fight, entry, rest = adventure.fights[index], edits.entries_of(adventure)[index], adventure.rests[index]

    def choose(chosen: int) -> None:
        history.choose(chosen)
        session.map.fit()

    def move(to: int) -> None:
        _edit(session, history, edits.with_fight_moved, index, to)
        history.choose(to)

    def change(values: Data) -> None:
        _edit(session, history, edits.with_entry, index, {name: value or None for name, value in values.items()})

    label = [f"{index + 1}. {fight.title}", bool(rest) and span("soft", f"after rest {rest}")]
    item = button(label, partial(choose, index), class_names("item", chosen=is_chosen), key="choose")
    if not is_chosen:
        return box("", item, key=f"fight {index}")
    blanks = (_REST,) if index or rest else ()
    settings = Form("entry", "", (*blanks, _LEVEL) if "recipe" in entry and fight.difficulty else blanks)
    buttons = row(
        button("Edit", partial(_open_fight, session, history, index), title="Open this fight in the Designer"),
        button("Earlier", partial(move, index - 1) if index else None),
        button("Later", partial(move, index + 1) if adventure.fights[index + 1 :] else None),
        button("Remove", partial(_edit, session, history, edits.without_fight, index), "quiet"),
    )
    stated = {name: entry.get(name) for name in ("rest", "difficulty")}
    controls = bool(settings.blanks) and forms.live(settings, stated, change)
    return box("card", item, controls, bool(rest) and hint(rest_words(fight, rest)), buttons, key=f"fight {index}")


def _open_fight(session: DesignSession, history: AdventureHistory, index: int) -> None:
    """The Designer works on files. So a fight that has none gets one, which the adventure names from then on."""
    _keep(session, history)
    adventure = history.adventure
    fight, told = adventure.fights[index], ""
    if "file" in edits.entries_of(adventure)[index] and (path := fight.origin.stated.path) and path.suffix != ".txt":
        autosave = Autosave(path)
    else:
        autosave = Autosave(free(adventure.stated.folder / f"{slug(fight.title)}.yaml"))
        autosave.save(fresh(fight))
        history.add(edits.with_entry(adventure, index, {"file": edits.name_in(adventure, autosave.path)}, afresh=True))
        told = f"This fight has a file of its own now, {shown(autosave.path)}."
    session.turn_to("map")
    session.begin(design_in(autosave.path), autosave)
    session.add(told)


def _adder(session: DesignSession, history: AdventureHistory) -> Node:
    adventure = history.adventure
    choices: dict[str, Data] = {}
    for file in file_list.saved_files("encounter"):
        if file.game in ("", adventure.game):
            choices[f"{file.title} ({file.name})" if file.title else file.name] = {"file": file.name}
    for each in recipes(adventure.game):
        if not is_sample(each.name):
            choices[f"Recipe: {each.title}"] = {"recipe": each.name}

    def add(values: Data) -> None:
        entry = choices[values["fight"]]
        named = {"file": edits.name_in(adventure, entry["file"])} if "file" in entry else entry | {"seed": fresh_seed()}
        _edit(session, history, edits.with_fight, named)
        history.choose(len(adventure.fights))
        session.map.fit()

    return forms.one_line(
        Form("add fight", "", (Blank("fight", "Another fight", "choice", tuple(choices), required=True),)), "Add", add
    )


def _details(session: DesignSession, history: AdventureHistory) -> Iterator[Content]:
    adventure = history.adventure
    stated, path = keyed(adventure.stated.data), party_path(adventure.stated)
    own = "as written in the adventure" if "party" in stated and not path else "that of the first fight"
    party = Blank("party", "Party", "choice", file_list.names("party", adventure.game), own)

    def change(values: Data) -> None:
        if values.get("party"):
            values = {"party": edits.name_in(adventure, values["party"])}
        if "party" in values and "party" in stated and not path:
            history.autosave.let_go()  # the old party may be written nowhere else
        _edit(session, history, edits.with_details, values)

    yield forms.live(Form("story", "", (*_WORDS, party)), stated | {"party": path and shown(path)}, change)
    members = roster_of(games.game_named(adventure.game), adventure.fights[0]).members
    away = {fold(str(name)) for name in listed(stated.get("absent"))}
    ticked = [name for name in members if fold(name) in away]

    def tick(values: Data) -> None:
        if {*members} <= {*(values["absent"] or ())}:
            raise Refused("That would be everybody. Leave at least one of them in the adventure.")
        _edit(session, history, edits.with_details, {"absent": values["absent"] or None})

    yield forms.live(
        Form("absent", "", (Blank("absent", "Absent all night", "choices", members),)), {"absent": ticked}, tick
    )
    if adventure.misfits:
        yield hint("Somebody who was marked absent is no longer in the party. Tick whoever is absent now.")
    for number, fight in enumerate(adventure.fights, 1):
        if others := [name for name in _absent_from(fight) if name not in ticked]:
            yield hint(f"Absent from fight {number}, by its own file or the party's: {', '.join(others)}.")


def _absent_from(fight: Encounter) -> list[str]:
    members = roster_of(games.game_named(fight.game), fight).members
    return [unit.name for unit in fight.absent if unit.name in members]


def _test(session: DesignSession, history: AdventureHistory) -> Content:
    if running := trials.under_way(session, "nights"):
        return running
    typed, report = session.choices.setdefault("test", {}), history.now.report

    def run(values: Data) -> None:
        typed.update(values)
        version = history.now
        work = partial(simulate, version.adventure, values["nights"], players=values["players"])
        trials.in_background(session, work, partial(setattr, version, "report"))

    def watch(report: NightReport, result: str) -> None:
        session.cover(open_battle(session.host, report.typical(result)))

    return [
        heading("Test it"),
        forms.one_line(_RUN, "Simulate", run, typed),
        report is not None and box("card", facts(report.summary())),
        report is not None and row(button(f"Typical {each}", partial(watch, report, each)) for each in report.examples),
    ]


def _print(session: DesignSession, history: AdventureHistory) -> Content:
    chosen = session.choices.setdefault("booklet", {"as": "PDF", "paper": "a4"})

    def download(audience: str) -> None:
        format, is_gm = _FORMATS[chosen["as"]], audience == "gm"
        name = f"{slug(history.adventure.title, 'adventure')}-{'gm-' * is_gm}booklet.{format}"
        options = {"audience": audience, "paper": chosen["paper"], "style": session.map.style}
        session.download(
            name,
            partial(render, history.adventure, format, report=history.now.report if is_gm else None, **options),
            keep=False,
        )
        _keep(session, history)

    return [
        heading("Print it"),
        forms.live(_PRINT, chosen, chosen.update),
        row(button("GM's booklet", partial(download, "gm")), button("Players' booklet", partial(download, "players"))),
    ]


def _start(session: DesignSession, history: AdventureHistory) -> None:
    """Start it, or carry on with its latest night if that is unfinished."""
    _keep(session, history)
    adventure, design = history.adventure, history.autosave.path
    nights = [each for each in file_list.saved_files("battle") if each.adventure == adventure.title]
    if nights and not nights[0].over:
        session.cover(open_battle(session.host, adventure, file=nights[0].path))
    else:
        session.cover(
            open_battle(session.host, start(adventure), file=free(design.parent / BATTLES / f"{design.stem}.json"))
        )
