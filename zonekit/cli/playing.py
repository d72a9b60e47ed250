"""Commands that play or print an encounter: export, play, simulate."""

from __future__ import annotations

from argparse import Namespace
from pathlib import Path

import zonekit
from zonekit.builders.resolve import opened, start
from zonekit.builders.saving import save
from zonekit.cli import options as shared
from zonekit.model.findings import EncounterError
from zonekit.play.battle import Battle

_REPLAYS = (".html", ".htm", ".md")


def add_commands(commands: shared.Commands) -> None:
    parser = shared.command(commands, "export", export)
    shared.add_file(parser)
    parser.add_argument("-o", "--out", required=True, metavar="OUT", help="ends in .svg, .png, .pdf, .html or .md")
    shared.add_audience(parser, "players", "whose copy it is (default: players)")
    parser.add_argument("--theme", default="colour", help="colour (the default), ink or dark")
    parser.add_argument("--paper", default="a4", help="a4 (the default) or letter")
    parser.add_argument("--pages", default="sheet", help="what a PDF holds: sheet (the default), cards or all")
    parser.add_argument("--width", type=shared.positive, metavar="PIXELS", help="of a picture")
    parser.add_argument("--height", type=shared.positive, metavar="PIXELS", help="of a picture")
    parser.add_argument("--bare", action="store_true", help="a picture of the ground alone, for a virtual tabletop")
    parser.add_argument("--no-replay", dest="replay", action="store_false", help="only a saved battle's present moment")

    parser = shared.command(commands, "play", play)
    shared.add_file(parser)
    shared.add_seed(parser)
    parser.add_argument("-o", "--out", metavar="OUT", help="a replay (.html, .md) or a saved battle (.json)")
    shared.add_audience(parser, None, "whose knowledge to show (default: gm on the screen, players in a replay)")
    shared.add_json(parser)

    parser = shared.command(commands, "simulate", simulate)
    shared.add_file(parser)
    parser.add_argument("-n", "--battles", type=shared.positive, default=1000, metavar="N", help="default: 1000")
    shared.add_seed(parser)
    parser.add_argument("--jobs", type=shared.positive, metavar="J", help="how many cores to use (default: all)")
    shared.add_json(parser)


def export(options: Namespace) -> None:
    """Write a map or a handout."""
    names = ("audience", "theme", "paper", "pages", "width", "height", "bare", "replay")
    zonekit.export(shared.source(options), options.out, **{name: getattr(options, name) for name in names})
    print(f"Wrote {options.out}, for the {'GM' if options.audience == 'gm' else 'players'}.")


def play(options: Namespace) -> None:
    """Play a battle out with the built-in tactics. A saved battle goes on from where it stands."""
    suffix = Path(options.out or "").suffix.lower()
    if options.out and suffix not in (".json", *_REPLAYS):
        raise EncounterError(f"{options.out}: end the name in .html or .md for a replay, or .json for a saved battle.")
    if suffix == ".json" and options.audience == "players":
        raise EncounterError(f"{options.out}: a saved battle holds every secret. For players, write .html or .md.")
    found = opened(shared.source(options))
    if isinstance(found, Battle) and options.seed not in (None, found.seed):
        raise EncounterError(f"{options.file}: a saved battle keeps its own seed, {found.seed}. Leave --seed out.")
    battle = found if isinstance(found, Battle) else start(found, options.seed)
    outcome = battle.play_out()
    if suffix == ".json":
        save(battle, options.out)
    elif options.out:
        zonekit.export(battle, options.out, audience=options.audience or "players")
    log = battle.log_for(options.audience or "gm")
    # The players' log has its own words for an ending that a secret brought about.
    told = next((entry.text for entry in reversed(log) if entry.kind == "end"), "")
    reason = told if options.audience == "players" else outcome.reason
    if options.json:
        events = [{name: getattr(entry, name) for name in ("round", "kind", "text", "reasons")} for entry in log]
        ending = {"winner": outcome.winner, "reason": reason, "rounds": outcome.round}
        shared.print_json({**ending, "seed": battle.seed, "events": events})
    else:
        print(f"{told}\nWrote {options.out}." if options.out else log)
        print(f"Seed {battle.seed}.")


def simulate(options: Namespace) -> None:
    """Play many battles: who wins, how fast, at what price."""
    report = zonekit.simulate(shared.source(options), options.battles, seed=options.seed, jobs=options.jobs)
    if options.json:
        shared.print_json(report.to_data())
    else:
        print(report)
