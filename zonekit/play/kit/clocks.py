"""Clocks in play: ticking them, reading them, and their words."""

from zonekit.model.clocks import HALF, Reading
from zonekit.play.kit.position import AnyPosition
from zonekit.play.kit.words import ClockCalled, Words


def fill(position: AnyPosition, name: str, segments: int) -> None:
    """It stops at empty and at full."""
    clock = position.clocks[name]
    if (filled := max(0, min(clock.size, segments))) == clock.filled:
        return
    position.clocks = position.clocks | {name: clock._replace(filled=filled)}
    news = "is full" if filled == clock.size else "advances" if filled > clock.filled else "is set back"
    position.say("event", "The clock “", ClockCalled(name), f"” {news}: {filled} of {clock.size}.")


def tick(position: AnyPosition, name: str, by: int) -> None:
    fill(position, name, position.clocks[name].filled + by)


def reveal(position: AnyPosition, name: str) -> None:
    if (clock := position.clocks[name]).hidden:
        position.clocks = position.clocks | {name: clock._replace(hidden=False)}
        position.say(
            "event", "The party learns of a clock: “", ClockCalled(name), f"”, {clock.filled} of {clock.size}."
        )


def segments_of(reading: Reading, size: int) -> int:
    return size if reading.to is None else -(-size // 2) if reading.to == HALF else int(reading.to)


def segments_needed(position: AnyPosition, reading: Reading) -> int:
    return segments_of(reading, position.clocks[reading.clock_name].size)


def is_reached(position: AnyPosition, reading: Reading) -> bool:
    return position.clocks[reading.clock_name].filled >= segments_needed(position, reading)


def progress(position: AnyPosition, reading: Reading) -> str:
    filled, needed = position.clocks[reading.clock_name].filled, segments_needed(position, reading)
    return f"{min(filled, needed)} of {needed}"


def reading_words(reading: Reading) -> Words:
    level = "is full" if reading.to is None else "is half full" if reading.to == HALF else f"reaches {reading.to}"
    return "the clock “", ClockCalled(reading.clock_name), f"” {level}"


def tick_words(name: str, by: int) -> Words:
    amount = str(by).removeprefix("-")
    return "the clock “", ClockCalled(name), f"” {'is set back' if str(by)[0] == '-' else 'advances'} by {amount}"
