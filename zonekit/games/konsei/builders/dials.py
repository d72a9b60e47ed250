"""The figures of a Konsei fight that fitting and tuning may change."""

from collections.abc import Callable, Iterator
from functools import partial

from zonekit.files.document import Place
from zonekit.games.konsei.design.encounter import Encounter
from zonekit.games.konsei.design.gimmicks import Mention
from zonekit.games.konsei.design.objectives import Event, Objective
from zonekit.games.konsei.design.units import Unit
from zonekit.games.konsei.numbers import RANGES, YOMA_ENERGY
from zonekit.games.konsei.state import Book, sheet_of
from zonekit.games.konsei.terms import LEADERS, SQUADS
from zonekit.model.fields import keyed, listed
from zonekit.play.kit.dials import Dial, is_plain, of_clocks, of_waves, refuse_dice, restated_at, setter
from zonekit.play.kit.prose import capital, joined, titled

_FIGURES = dict.fromkeys(SQUADS, ("count", "attack")) | dict.fromkeys(
    LEADERS, ("wounds", "defense", "attack", "energy")
)
_WORDING = {
    "wounds": "{new} Wound{s}, not {old}",
    "defense": "Defense {new}, not {old}",
    "attack": "attack {new:+}, not {old:+}",
    "count": "{new} strong, not {old}",
    "energy": "{new} Energy, not {old}",
}
_MOST_ROUNDS, _MOST_IN_A_WAVE, _MOST_DURABILITY = 10, 6, 15


def foes(encounter: Encounter) -> list[Unit]:
    return [unit for unit in encounter.units if unit.side == "enemies" and unit.rank != "object"]


def aims(encounter: Encounter) -> list[Objective]:
    """The party's simple objectives."""
    return [part for each in encounter.objectives for part in each.parts() if part.side == "allies"]


def quarry(encounter: Encounter) -> set[str]:
    return {name for aim in aims(encounter) for name in aim.prey}


def of_foes(encounter: Encounter) -> Iterator[Dial]:
    """Those of the enemies on the field, and of those whom an event brings."""
    for unit in foes(encounter):
        yield from _of_unit(encounter, unit, partial(_with_unit, unit.name))
    for number, event in enumerate(encounter.events):
        for at, change in enumerate(event.do):
            for which, unit in enumerate(change.add_unit):
                if unit.side == "enemies":
                    place = "events", number, "do", at, "add_unit", which
                    yield from _of_unit(encounter, unit, partial(restated_at, place))
            if change.spawn and change.side in (None, "enemies") and is_plain(change.count):
                resize, wording = setter(("events", number, "do", at), "count"), "{new} arrive, not {old}"
                yield Dial(event.title(number), "count", change.count, (2, _MOST_IN_A_WAVE), wording, resize)


def _with_unit(name: str, encounter: Encounter, **fields: object) -> Encounter:
    refuse_dice(encounter.stated("unit", name), fields)
    return encounter.with_unit(name, **fields)


def _of_unit(encounter: Encounter, unit: Unit, restate: Callable[..., Encounter]) -> Iterator[Dial]:
    sheet, spans = sheet_of(unit, encounter), dict(RANGES.get(unit.rank, {}))
    if unit.rank in LEADERS:
        spans["energy"] = YOMA_ENERGY[unit.rank] if "yoma" in unit.tags else RANGES["elite"]["energy"]
    if any(unit.name in aim.capture for aim in aims(encounter)) and "wounds" in spans:
        spans["wounds"] = sheet.wounds, spans["wounds"][1]  # the frail are harder to take alive

    def change(name: str, encounter: Encounter, value: int) -> Encounter:
        return restate(encounter, **{name: value}, **({"size": value} if name == "count" and is_whole else {}))

    is_whole = sheet.count == sheet.size
    for name in _FIGURES.get(unit.rank, ()):
        if (name != "count" or sheet.size > 1) and is_plain(getattr(unit, name) or 0):
            value = sheet.strike.attack if name == "attack" else getattr(sheet, name)
            span = spans["size" if name == "count" else name]
            yield Dial(unit.name, name, value, span, _WORDING[name], partial(change, name))


def of_story(encounter: Encounter) -> Iterator[Dial]:
    """The goals' lengths, the clocks that win, the waves, and what the party must break."""
    parts = [part for each in encounter.objectives for part in each.parts()]
    for number, objective in enumerate(encounter.objectives):
        yield from _of_objective(objective, ("objectives", number))
    yield from _of_cores(encounter)
    yield from of_clocks(encounter, {part.full: part.side for part in parts if part.full})
    targets = quarry(encounter)
    yield from of_waves(encounter, partial(_is_wave, targets))
    for unit in encounter.units:
        if unit.rank == "object" and unit.name in targets and is_plain(unit.wounds or 0):
            wounds, span = sheet_of(unit, encounter).wounds, (1, _MOST_DURABILITY)
            yield Dial(unit.name, "obstacle", wounds, span, _WORDING["wounds"], partial(_with_wounds, unit.name))
    for number, event in enumerate(encounter.events):
        if is_plain(event.round) and any(unit.name in targets for change in event.do for unit in change.add_unit):
            delay = setter(("events", number), "round")
            yield Dial(event.title(number), "task", event.round, (2, _MOST_ROUNDS), "round {new}, not {old}", delay)
    for link in encounter.links:
        for gate in link.gimmicks:
            if gate.defense and gate.side != "allies" and gate.durability and is_plain(gate.durability):
                subject, span = f"{titled(gate.name)} between {joined(link.zones)}", (1, _MOST_DURABILITY)
                harden = partial(_with_durability, " -- ".join(link.zones), gate)
                yield Dial(subject, "obstacle", gate.durability, span, "durability {new}, not {old}", harden)


def _is_wave(targets: set[str], event: Event) -> bool:
    """When the party's quarry comes is a matter of the fight's length."""
    units = [unit for change in event.do for unit in change.add_unit]
    sides = [*(change.side or "enemies" for change in event.do if change.spawn), *(unit.side for unit in units)]
    return "enemies" in sides and targets.isdisjoint(unit.name for unit in units)


def _of_objective(objective: Objective, place: Place) -> Iterator[Dial]:
    for number, part in enumerate(objective.all):
        yield from _of_objective(part, (*place, "all", number))
    # The enemies' own task is the party's deadline.
    kind, harder = ("task", 1) if objective.side == "allies" else ("rival task", -1)
    where = f" in {objective.zone}" if objective.rite else f" on {joined(objective.hold)}" if objective.hold else ""
    subject = f"The {objective.side}' {objective.kind if where else 'stand'}{where}"
    if where:
        wording, lengthen = "{new} round{s} running, not {old}", setter(place, "rounds")
        yield Dial(subject, kind, objective.rounds, (1, _MOST_ROUNDS), wording, lengthen, harder)
    elif objective.survive and is_plain(objective.survive):
        wording, lengthen = "{new} rounds, not {old}", setter(place, "survive")
        yield Dial(subject, kind, objective.survive, (2, _MOST_ROUNDS), wording, lengthen, harder)
    if objective.by_round and is_plain(objective.by_round) and objective.side == "allies":
        subject, wording = capital(objective.name or f"objective {int(place[1]) + 1}"), "by round {new}, not {old}"
        yield Dial(
            subject, "deadline", objective.by_round, (2, 2 * _MOST_ROUNDS), wording, setter(place, "by_round"), -1
        )


def _of_cores(encounter: Encounter) -> Iterator[Dial]:
    """An Objective Core states its own length, unless an objective does."""
    held = {zone for each in encounter.objectives for part in each.parts() for zone in part.hold}
    for zone in encounter.zones:
        for kind in zone.type if zone.name not in held else ():
            entry = Book(encounter).spec(kind.name)
            if "allies win" in entry.tags:
                lulls, lengthen = (entry.settings | kind.settings)["lulls"], partial(_with_lulls, zone.name, kind)
                wording = "{new} lull{s} running, not {old}"
                yield Dial(f"The hold on {zone.name}", "task", lulls, (1, _MOST_ROUNDS), wording, lengthen)


def _with_lulls(zone: str, kind: Mention, encounter: Encounter, lulls: int) -> Encounter:
    types = [each.stated() | ({"lulls": lulls} if each == kind else {}) for each in encounter.zone(zone).type]
    return encounter.with_zone(zone, type=types)


def _with_wounds(name: str, encounter: Encounter, wounds: int) -> Encounter:
    return _with_unit(name, encounter, wounds=wounds)


def _with_durability(link: str, gate: Mention, encounter: Encounter, durability: int) -> Encounter:
    for stated in listed(keyed(encounter.stated("link", link)).get("gimmicks")):
        refuse_dice(stated if isinstance(stated, dict) else {}, ["durability"])
    fields = gate.stated() | {"durability": durability}
    return encounter.with_gimmick(link, str(fields.pop("name")), **fields)
