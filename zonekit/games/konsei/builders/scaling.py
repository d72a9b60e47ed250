"""A fight made larger, sharper or longer by degrees, for fitting it to a party."""

from collections.abc import Iterator
from itertools import cycle, islice

from zonekit.games.konsei.builders import dials, muster, strength
from zonekit.games.konsei.design.encounter import Encounter
from zonekit.games.konsei.design.units import Unit
from zonekit.games.konsei.terms import LEADERS, SQUADS
from zonekit.model.editor import Editor, name_of
from zonekit.names import fold
from zonekit.play.kit.dials import Dial, changes_between, in_passes, turned
from zonekit.play.kit.game import Scale, Scaled

_RECRUITS = ("minion", "mob", "elite", "minion", "veteran", "elite", "minion", "elite", "veteran", "elite", "elite")
_MOST_FOES = 16  # a GM has to run them
# Each pass turns these dials by one step. The clocks come last, when the figures have no more to give.
_PASSES = (
    *(("attack",), ("wounds", "count"), ("defense",), ("attack",), ("energy",), ("wounds", "count", "obstacle")),
    *(("attack", "defense"), ("energy", "count"), ("attack", "wounds"), ("wave", "deadline"), ("attack", "energy")),
    *(("wave", "deadline"), ("attack", "wounds"), ("deadline",)),
)
_MERCY = ("deadline", "obstacle")  # a struggling party gets time before its foes are made harmless
_PARTS = 3  # the steps of one pass
_SPARE_ATTACK = 3  # beyond its usual range, since the book has no foe for a novice or for a master
_LONGEST, _SHORTEST = 6, -4


def _heroes(encounter: Encounter) -> int:
    return sum(unit.side == "allies" and unit.rank in LEADERS for unit in encounter.units)


def first_guess(encounter: Encounter, difficulty: str) -> Scale:
    """Up to the wanted strength, or down to it. A party that would need a crowd gets better foes first."""

    def lack(scale: Scale) -> float:
        return strength.RATIOS[difficulty] - strength.ratio(_scaled(encounter, scale)[0])

    scale, left = Scale(), lack(Scale())
    way, room = 1 if left > 0 else -1, _heroes(encounter) + 2 - len(dials.foes(encounter))
    for _ in range(_MOST_FOES + len(_PASSES)):
        more, better = scale._replace(size=scale.size + way), scale._replace(figures=scale.figures + way * _PARTS)
        is_crowded = way > 0 and scale.size >= room + scale.figures // _PARTS
        is_last = way < 0 and _thinned(encounter, -more.size) == _thinned(encounter, -scale.size)
        further = better if is_crowded or is_last else more
        if abs(now := lack(further)) > abs(left):
            break
        scale, left = further, now
    return scale


def scaled(encounter: Encounter, scale: Scale) -> Scaled:
    return Scaled(*_scaled(encounter, scale))


def _scaled(encounter: Encounter, scale: Scale) -> tuple[Encounter, tuple[str, ...]]:
    sized = _grown(encounter, scale.size) if scale.size > 0 else _thinned(encounter, -scale.size)
    values = {dial: dial.value for dial in (*dials.of_foes(sized), *dials.of_story(sized))}
    length = max(_SHORTEST, min(_LONGEST, scale.length))
    _lengthen(sized, values, length)
    _sharpen(values, scale.figures)
    _hasten(values, scale.haste)
    result, shifts = turned(sized, values)
    changes = changes_between(encounter, result, shifts)
    if not any(dial.kind in ("task", "wait") for dial in values) and (late := list(_reserve(result, length))):
        result = _held_back(result, late, length + 1)
        changes += [f"{unit.name}: arrives in round {length + 1}" for unit in late]
    return result, tuple(changes)


def _grown(encounter: Encounter, more: int) -> Encounter:
    room = max(0, min(_MOST_FOES, 2 * _heroes(encounter) + 3) - len(dials.foes(encounter)))
    has_mob = any(unit.rank == "mob" for unit in dials.foes(encounter))
    ranks = (rank for at, rank in enumerate(cycle(_RECRUITS)) if rank != "mob" or not (has_mob or at >= len(_RECRUITS)))
    return muster.with_recruits(encounter, list(islice(ranks, min(more, room))))


def _thinned(encounter: Encounter, fewer: int) -> Encounter:
    """Doubles go first, and then the weakest. Mobs go last, and somebody always stays."""
    spare, order = muster.rank_and_file(encounter), ("minion", "veteran", "elite", "lord")
    fighters = [unit for unit in spare if unit.rank in order]
    doubles = [unit for at, unit in enumerate(fighters) if unit.rank in [each.rank for each in fighters[:at]]]
    fighters.sort(key=lambda unit: (unit not in doubles, order.index(unit.rank)))
    if len(spare) == len(dials.foes(encounter)):
        fighters = fighters[:-1]
    gone = [*fighters, *(unit for unit in spare if unit.rank == "mob")][:fewer]
    for unit in gone:
        encounter = encounter.without_unit(unit.name)
    return encounter


def _lengthen(encounter: Encounter, values: dict[Dial, int], length: int) -> None:
    """A task takes more rounds. Where the goal has none, what must fall is tougher, and all hit less hard."""
    quarry = dials.quarry(encounter)
    is_timed = any(dial.kind in ("task", "wait") for dial in values)
    half = int(length / 2)
    for dial in values:
        by = {
            "task": length,
            "wait": length,
            "rival task": length * is_timed,
            "obstacle": length * (2 - is_timed),
            "deadline": half,
        }.get(dial.kind, 0)
        if dial.subject in quarry:
            by += {"wounds": 2 * length, "defense": length}.get(dial.kind, 0)
        elif length < 0 or not is_timed:
            by += half * (dial.kind in ("wounds", "defense", "count"))
        if dial.kind == "attack" and (length < 0 or not is_timed):
            by -= half
        values[dial] = dial.within(dial.value + by)


def _sharpen(values: dict[Dial, int], figures: int) -> None:
    passes = _PASSES if figures > 0 else (*_PASSES[:3], _MERCY, *_PASSES[3:])
    for dial in in_passes(values, passes, figures, _PARTS):
        new = values[dial] + (dial.harder if figures > 0 else -dial.harder)
        values[dial] = dial.within(new, _SPARE_ATTACK * (dial.kind == "attack"))


def _hasten(values: dict[Dial, int], haste: int) -> None:
    """A deadline always leaves the party's task a round to spare."""
    longest = max((value for dial, value in values.items() if dial.kind == "task"), default=0)
    for dial, value in values.items():
        if dial.kind == "deadline":
            values[dial] = dial.within(max(value - haste, longest + 1))
        elif dial.kind == "rival task":
            values[dial] = dial.within(value - haste)


def _reserve(encounter: Encounter, length: int) -> Iterator[Unit]:
    """In a longer fight that is won by beating everybody, the last half of the rank and file come late."""
    if length > 0 and all(aim.defeat_all for aim in dials.aims(encounter)):
        spare = [unit for unit in muster.rank_and_file(encounter) if unit.rank in (*SQUADS, *LEADERS)]
        late = spare[len(spare) - max(len(spare) // 2, len(spare) < len(dials.foes(encounter))) :] if spare else []
        staying = [unit for unit in encounter.units if unit not in late]
        yield from (unit for unit in late if all(each.commander != unit.name for each in staying))


def _held_back(encounter: Encounter, late: list[Unit], round: int) -> Encounter:
    editor, names = Editor(encounter), {fold(unit.name) for unit in late}
    units = editor.items("units")
    wave = [unit for unit in units if name_of(unit) in names]
    units[:] = [unit for unit in units if name_of(unit) not in names]
    editor.items("events").append({"name": "The second wave", "round": round, "add_unit": wave})
    return editor.result()
