"""`zonekit play`: one battle, as a log, a replay or a saved battle."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace
from pathlib import Path

import zonekit
from zonekit.analysis.nights import night
from zonekit.builders.arguments import seed_from
from zonekit.builders.resolve import start, work_of
from zonekit.builders.saving import save
from zonekit.cli import options as shared
from zonekit.model.adventure import Adventure
from zonekit.model.fields import Data
from zonekit.model.findings import EncounterError
from zonekit.model.words import Audience
from zonekit.play.battle import Battle
from zonekit.play.log import Log, lines_of

_REPLAYS = (".html", ".htm", ".md")


def add_arguments(parser: ArgumentParser) -> None:
    shared.add_file(parser)
    shared.add_seed(parser)
    parser.add_argument("-o", "--out", metavar="OUT", help="a replay (.html, .md) or a saved battle (.json)")
    shared.add_audience(parser, None, "whose knowledge to show (default: gm on the screen, players in a replay)")
    shared.add_players(parser, ("careful", "careless"))
    parser.add_argument("--details", action="store_true", help="show the dice, modifiers and house rulings too")
    shared.add_json(parser)


def run(options: Namespace) -> None:
    """Play a battle, or a night, out with the built-in tactics. A saved battle goes on from where it stands."""
    suffix = Path(options.out or "").suffix.lower()
    if options.out and suffix not in (".json", *_REPLAYS):
        raise EncounterError(f"{options.out}: end the name in .html or .md for a replay, or .json for a saved battle.")
    if suffix == ".json" and options.audience == "players":
        raise EncounterError(f"{options.out}: a saved battle holds every secret. For players, write .html or .md.")
    found, careless = work_of(shared.source(options)), options.players == "careless"
    if isinstance(found, Battle) and options.seed not in (None, found.seed):
        raise EncounterError(f"{options.file}: a saved battle keeps its own seed, {found.seed}. Leave --seed out.")
    if isinstance(found, Adventure):
        if suffix in _REPLAYS:
            raise EncounterError(f"A replay is of one fight. To keep the whole night, write .json. {found.refusal()}")
        battles = night(found, seed_from(options.seed), scripted=True, careless=careless)
    else:
        battles = [found if isinstance(found, Battle) else start(found, options.seed)]
        battles[0].play_out(careless=careless)
    endings = [_ending(battle, options.audience or "gm") for battle in battles]
    if suffix == ".json":
        save(battles[-1], options.out)
    elif options.out:
        zonekit.export(battles[-1], options.out, audience=options.audience or "players", details=options.details)
    seed, is_night = battles[0].seed, isinstance(found, Adventure)
    if options.json and is_night:
        whole = {
            "rounds": sum(each["rounds"] for each in endings),
            **{name: [item for each in endings for item in each[name]] for name in ("events", "lines")},
        }
        fights = [{"title": battle.encounter.title, **each} for battle, each in zip(battles, endings, strict=True)]
        shared.print_json({**endings[-1], **whole, "seed": seed, "fights": fights})
    elif options.json:
        shared.print_json({**endings[-1], "seed": seed})
    else:
        for number, battle in enumerate(battles, 1):
            log = battle.log_for(options.audience or "gm")
            if is_night:
                print(f"Fight {number}: {battle.encounter.title}")
            print(_last_words(log) if options.out else log.in_full() if options.details else log)
        print(f"Wrote {options.out}.\nSeed {seed}." if options.out else f"Seed {seed}.")


def _last_words(log: Log) -> str:
    return next((entry.text for entry in reversed(log) if entry.kind == "end"), "")


def _ending(battle: Battle, audience: Audience) -> Data:
    outcome = battle.outcome
    assert outcome is not None
    log = battle.log_for(audience)
    # The players' log has its own words for an ending that a secret brought about.
    reason = _last_words(log) if audience == "players" else outcome.reason
    events = [{name: getattr(entry, name) for name in ("round", "kind", "text", "reasons")} for entry in log]
    lines = [{name: getattr(line, name) for name in ("round", "kind", "text", "details")} for line in lines_of(log)]
    return {"winner": outcome.winner, "reason": reason, "rounds": outcome.round, "events": events, "lines": lines}
