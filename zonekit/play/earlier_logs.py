"""Short lines for a battle that was saved before its entries said how they join."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from zonekit.play.kit.prose import without_rulings
from zonekit.play.log import Entry, Gist, Kind

_WORKING = re.compile(r" \(\d+ Energy[^)]*\)|\d+ \+ \d+( [+−] \d+)? = ")
_IDLE = re.compile(r".* ends? the (breath|turn)\.")
_ROLL = re.compile(r"(?P<who>.+?), [^:]+: (?P<result>.+)\.")


def with_gists(log: Sequence[Entry]) -> tuple[Entry, ...]:
    """One step's entries, whose texts stay as they were written."""
    if any(entry.gist for entry in log) or all(entry.kind in ("note", "round", "recap") for entry in log):
        return tuple(log)
    gists, told = _gists([(each.kind, each.text) for each in log]), _gists([(each.kind, each.told) for each in log])
    return tuple(
        replace(entry, gist=gm, told_gist=players) for entry, gm, players in zip(log, gists, told, strict=True)
    )


def _gists(said: Sequence[tuple[Kind, str | None]]) -> Iterator[Gist | None]:
    action, is_fresh = "", False
    for kind, text in said:
        if text is None:
            yield None
            continue
        short, roll = without_rulings(_WORKING.sub("", text)), kind == "roll" and is_fresh and _ROLL.fullmatch(text)
        if kind == "action" and _IDLE.fullmatch(text):
            yield Gist("never")
        elif kind in ("note", "event"):
            yield Gist("line")
        elif roll and action.startswith(f"{roll['who']} "):
            yield Gist("result", _WORKING.sub("", roll["result"]))
        else:
            yield Gist("sentence" if action and kind in ("roll", "harm", "change") else "line", short)
        is_fresh = kind == "action" and not (_IDLE.fullmatch(text) or text.startswith("The lull"))
        action = text if is_fresh else action if kind in ("roll", "harm", "change") else ""
