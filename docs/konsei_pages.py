"""Rewrite the Konsei catalog and the table of house rules from the data: `python docs/konsei_pages.py`."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from zonekit.games.konsei import terms
from zonekit.games.konsei.design.catalog import shipped
from zonekit.games.konsei.design.house import HouseRules
from zonekit.games.konsei.game import GAME
from zonekit.games.konsei.game import KonseiEncounter as Encounter
from zonekit.games.konsei.state import Book, CatalogEntry
from zonekit.games.konsei.text.rule_text import rule_text, technique_text

DOCS = Path(__file__).parent
INTRODUCTION = f"""# The Konsei catalog

Look up what a gimmick, a condition or a technique does, and the name to write for it in an encounter, as in
`gimmicks: [high ground, narrow path cap 3]`.

- A number after a name, as in `narrow path cap 4`, is a setting that you can change. The tables show its default.
- "Here" is the zone that has the entry, and "next door" is any neighbouring zone.
- A check such as "Physique 11" is 2d10 plus that attribute or skill, and passes on 11 or more.
- A rule that names a skill's level also applies at any higher level.
- Under Source, "book" means that the figures are the rulebook's, and "house" that they are ours.

[The rules page](konsei-rules.md) explains the rules behind the entries, and [homebrew](konsei-homebrew.md) shows how to
add or change one. `python docs/konsei_pages.py` writes this page from the data that battles use.

{terms.CREDIT}
"""
SECTIONS = {
    "Gimmicks": ("zone", "link"),
    "Roles": ("role",),
    "Types of Core": ("core",),
    "Types of Outside": ("outside",),
    "Conditions": ("unit",),
    "Stances": ("stance",),
    "Talents": ("talent",),
}
LEADS = {
    "Roles": "A Front, Rear or Flank is written with its side, as in `role: allied front` or `role: enemy rear`.\n\n",
    "Weapons": "For a melee weapon that is not listed, write `short`, `standard` or `long`.\n\n",
    "Templates": "Ready-made stat blocks. Give a unit `template: samurai`, and any field that should differ.\n\n",
    "Omens": "A table of [random events](stories.md#omens) that suits any map.\n\n",
}


def table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [f"| {' | '.join(map(str, row))} |" for row in (headings, *rows)]
    return "\n".join([lines[0], "|---" * len(headings) + "|", *lines[1:]]) + "\n"


def entry_row(book: Book, entry: CatalogEntry) -> tuple[str, ...]:
    spec = entry.spec
    name = " ".join([spec.name, *(f"{setting} {value}" for setting, value in spec.settings.items())])
    return f"`{name}`", rule_text(entry, book.values(spec.name), whole=True), spec.source or ""


def catalog() -> str:
    techniques = [each["name"] for each in shipped("techniques")]
    knows_all = {"name": "A", "rank": "lord", "side": "allies", "zone": "Z", "techniques": techniques}
    book = Book(Encounter.read({"zones": ["Z"], "units": [knows_all]}))
    tables = {
        title: table(("Name", "Rules", "Source"), (entry_row(book, entry) for entry in book.on(*holders)))
        for title, holders in SECTIONS.items()
    }
    tables["Techniques and consumables"] = table(
        ("Name", "Rules", "Source"),
        (
            (f"`{strike.name.lower()}`", technique_text(strike, technique.uses), technique.source)
            for strike in book.sheet(book.encounter.units[0]).techniques
            if (technique := strike.technique)
        ),
    )
    tables["Weapons"] = table(
        ("Name", "Kind"),
        ((f"`{name}`", f"{each.kind}, heavy" if each.heavy else each.kind) for name, each in terms.WEAPONS.items()),
    )
    tables["Templates"] = table(
        ("Name", "Rank", "Source"), ((f"`{e['name']}`", e["rank"], e["source"]) for e in shipped("templates"))
    )
    rolling = Encounter.read({"zones": ["Z"], "events": [{"round": 2, "roll": "omens"}]})
    (omens,) = GAME.begin(rolling).scene("gm").tables
    tables[omens.name] = table((omens.die, "What happens (house)"), omens.rows)
    sections = (f"## {title}\n\n{LEADS.get(title, '')}{rows}" for title, rows in tables.items())
    return "\n".join([INTRODUCTION, *sections])


def rules() -> str:
    """The page as it stands, with a fresh table of settings."""
    rows = []
    for name, field in HouseRules.model_fields.items():
        default = ("no", "yes")[field.default] if isinstance(field.default, bool) else field.default
        rows.append((f"`{name}`", default, field.description))
    settings = table(("Setting", "Default", "Meaning"), rows)
    page = (DOCS / "konsei-rules.md").read_text(encoding="utf-8")
    return re.sub(r"^\| Setting \|.*\n(?:\|.*\n)*", lambda _: settings, page, count=1, flags=re.MULTILINE)


def pages() -> dict[Path, str]:
    return {DOCS / "konsei-catalog.md": catalog(), DOCS / "konsei-rules.md": rules()}


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_bytes(text.encode("utf-8"))
