"""`zonekit play`: one battle, as a log, a replay or a saved battle."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from pathlib import Path

import zonekit
from zonekit.builders.resolve import opened, start
from zonekit.builders.saving import save
from zonekit.cli import options as shared
from zonekit.model.findings import EncounterError
from zonekit.play.battle import Battle

_REPLAYS = (".html", ".htm", ".md")


def add_arguments(parser: ArgumentParser) -> None:
    shared.add_file(parser)
    shared.add_seed(parser)
    parser.add_argument("-o", "--out", metavar="OUT", help="a replay (.html, .md) or a saved battle (.json)")
    shared.add_audience(parser, None, "whose knowledge to show (default: gm on the screen, players in a replay)")
    shared.add_json(parser)


def run(options: Namespace) -> None:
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
