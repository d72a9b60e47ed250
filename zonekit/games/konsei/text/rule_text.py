"""Rules in words. A gimmick's text is made from its effects, so it cannot drift from them."""

from collections.abc import Callable, Iterator, Sequence
from itertools import groupby, pairwise
from string import Template
from typing import cast

from zonekit.games.konsei import numbers
from zonekit.games.konsei.design.effects import Change, Definition, Effect, Method, settled
from zonekit.games.konsei.design.objectives import Event
from zonekit.games.konsei.effects.to_field import FIELD_VERBS, place_words
from zonekit.games.konsei.effects.to_units import UNIT_VERBS
from zonekit.games.konsei.rules import objectives
from zonekit.games.konsei.rules.objectives import clauses, units_called
from zonekit.games.konsei.state import STANDING, Book, CatalogEntry, Strike, Voice
from zonekit.games.konsei.text.traits import each_text, if_text, traits_text, who_and_where
from zonekit.model.words import counted
from zonekit.play.kit.caches import remembered
from zonekit.play.kit.prose import infinitive, joined, sentence, signed, spaced
from zonekit.play.kit.words import UnitCalled, Words, for_gm, in_full, listing

BORNE = ("unit", "stance", "talent")
BEARER = "the unit"
_MOMENTS = {
    "leave": "to leave",
    "approach": "to enter",
    "enter": "on entering",
    "round": "at each round's start",
    "lull": "at each lull",
    "down": "at the lull after it falls",
    "placed": "when it appears",
    "triggered": "when it is set off",
    "noise": "at a loud noise",
    "burned": "if it catches fire",
    "destroyed": "when it is destroyed",
}
_ONE_UNITS_MOMENTS = {"leave", "approach", "enter"}
_NEEDS = {"control": " if its side controls the zone", "fallen foe": " if a foe lies fallen in its zone"}
_NUMBERS = {name.lower(): value for name, value in vars(numbers).items() if isinstance(value, int)}
_REACHES = {"melee": "within melee reach", "shot": "within a shot's reach", "zone": "in its zone"}


def _outcome(change: Change) -> str:
    """What a unit that the change reaches does."""
    results = [verb.text(change) for field, verb in UNIT_VERBS.items() if getattr(change, field)]
    if isinstance(change, Effect) and change.stop:
        instead = f" or take {counted(change.instead, 'Wound')}" if change.instead else ""
        return f"must pass {change.save}{instead}"
    if results and change.save:
        return f"must pass {change.save} or {joined(map(infinitive, results))}"
    return joined(results)


def _reached(effect: Effect, *, borne: bool) -> str:
    """Whom an entry's effect reaches."""
    alone = borne or {*effect.when} <= _ONE_UNITS_MOMENTS
    reach = effect.reach or ("self" if alone else "zone")
    if reach == "self":
        anybody = BEARER if borne else "a unit"
        return traits_text(effect.only, anybody) or anybody
    zone = "in its zone" if borne else "here"
    return f"{each_text(effect.only)} {zone}{' or next door' if reach == 'adjacent' else ''}"


def _to_units(change: Change, who: str, *, borne: bool) -> Words:
    """What a unit is to become is a twist, even in an event that the players know of."""
    if change.becomes and change.becomes.name:
        nameless = change.model_copy(update={"becomes": change.becomes.model_copy(update={"name": ""})})
        return for_gm(_told_of_units(change, who, borne=borne), _told_of_units(nameless, who, borne=borne))
    return _told_of_units(change, who, borne=borne)


def _told_of_units(change: Change, who: str, *, borne: bool) -> Words:
    if not (outcome := _outcome(change)):
        return ""
    if isinstance(change, Effect):
        outcome += _NEEDS.get(change.needs or "", "")
    if change.except_:
        outcome += f", unless it is {traits_text(change.except_)}"
    if isinstance(change, Effect) and change.ends_on_a_pass:
        outcome += "; a pass ends this"
    if who:
        return f"{who} {outcome}"
    if isinstance(change, Effect):
        return f"{_reached(change, borne=borne)} {outcome}"
    if change.units:
        outcome += f", if it is {traits_text(change.only)}" if change.only else ""
        one_by_one = clauses((UnitCalled(name), " ", outcome) for name in change.units)
        # To the players, "each of" might tell that there is one more than they have met.
        together = "each of ", units_called(*change.units), " ", outcome
        return for_gm(together, one_by_one) if change.units[1:] else one_by_one
    where = (" in ", place_words(change, change.zone)) if change.zone else " anywhere on the field"
    next_door = " or next door" if change.reach == "adjacent" else ""
    return each_text(change.only), where, f"{next_door} {outcome}"


def change_words(change: Change, who: str = "", *, borne: bool = False) -> Words:
    """`who` stands in for the words that say whom it reaches."""
    odds = f"on a d100 of {change.chance} or less, " if change.chance else ""
    to_field = (verb.text(change) for field, verb in FIELD_VERBS.items() if getattr(change, field))
    if change.hinges_on_units and not change.personal:
        return odds, _if_anybody(change), ", ", clauses(to_field)
    return odds, clauses([_to_units(change, who, borne=borne), *to_field])


def _if_anybody(change: Change) -> Words:
    who: Words = listing(map(UnitCalled, change.units), " or ") or traits_text(change.only) or "a unit"
    but = f" other than {traits_text(change.except_)}" if change.except_ else ""
    if isinstance(change, Effect):
        deed = "it is " if {*change.when} <= _ONE_UNITS_MOMENTS else ""
        if deed and not change.save:
            return "if ", deed, who, but
        where: Words = " here"
    else:
        where = (" in ", place_words(change, change.zone)) if change.zone else " on the field"
    need = _NEEDS.get(getattr(change, "needs", None) or "", "").replace(" if ", " and ")
    return "if ", who, but, (where, f" fails {change.save}") if change.save else (" is", where), need


def cue_words(event: Event) -> Words:
    if event.when:
        return "When ", objectives.trigger_words(event.when)
    return f"Talks, {event.talk}" if event.talk else event.cue()


def _standing(effect: Effect, before: Effect | None, *, borne: bool) -> str:
    who, where = who_and_where(effect.only, BEARER if borne else "a unit")
    again = before is not None and (before.verb, before.of_) == (effect.verb, effect.of_) and not before.once_a_round
    voice = Voice(who or BEARER, "", again) if borne else Voice(who, " here", again)
    but = f", except for {traits_text(effect.except_)}" if effect.except_ else ""
    return STANDING[effect.verb or ""].text(effect, voice) + where + but


def _is_plain(effect: Effect) -> bool:
    """Whether it only changes the units that it reaches, with nothing to add about how."""
    return effect.personal and not (effect.reshapes or effect.chance or effect.needs or effect.ends_on_a_pass)


def _special_cases(general: Effect, later: Sequence[Effect]) -> list[Effect]:
    """The effects straight after it that say what becomes of those whom it excepts. Each overrides those before."""
    cases: list[Effect] = []
    if general.only or not _is_plain(general):
        return cases
    excepted = {*general.except_}
    for effect in later:
        picked = {*effect.only}
        fits = picked and picked <= excepted and {*effect.except_} == excepted - picked
        if not (fits and _is_plain(effect) and effect.reach == general.reach):
            break
        cases.append(effect)
        excepted -= picked
    return cases


def _with_cases(general: Effect, cases: Sequence[Effect], *, borne: bool) -> str:
    """As in "each unit here takes 1 Wound, or 2 if lightly armoured"."""
    outcomes = [f"{_reached(general, borne=borne)} {_outcome(general)}"]
    for before, case in pairwise([general, *cases]):
        alike = _outcome(before.model_copy(update={"damage": case.damage})) == _outcome(case)
        only_wounds_differ = (
            alike and case.damage and _outcome(before).endswith(counted(cast(int, before.damage), "Wound"))
        )
        outcomes.append(f"{case.damage if only_wounds_differ else _outcome(case)} {if_text(case.only)}")
    spared = cases[-1].except_
    return ", or ".join(outcomes) + (f", unless it is {traits_text(spared)}" if spared else "")


def _changes_at_once(effects: Sequence[Effect], *, borne: bool) -> Iterator[Words]:
    while effects:
        first, later = effects[0], effects[1:]
        cases = _special_cases(first, later)
        yield _with_cases(first, cases, borne=borne) if cases else change_words(first, borne=borne)
        effects = later[len(cases) :]


def _effect_texts(effects: list[Effect], read: Callable[[Words], str], *, borne: bool) -> Iterator[str]:
    """A sentence each. Of neighbours that share a moment, only the first says it."""
    for when, group in groupby(effects, key=lambda effect: effect.when):
        if not when:
            yield from (_standing(effect, before, borne=borne) for before, effect in pairwise([None, *group]) if effect)
            continue
        moments = joined((_MOMENTS[moment] for moment in when), " or ")
        changes = filter(None, map(read, _changes_at_once(list(group), borne=borne)))
        if text := "; ".join(changes):
            yield f"{moments}, {text}"


def _means(method: Method) -> str:
    return f"by passing {method.check}" if method.check else f"for {method.energy} Energy"


def _removal(method: Method, *, borne: bool) -> str:
    anybody = {"friend": "a friend", "foe": "a foe"}.get(method.by or "", BEARER if borne else "a unit")
    who = traits_text(method.only, anybody) or anybody
    if method.reach == "shot":
        return f"{who} can end it with a shot"
    running = f" in {method.rounds} rounds running" if method.rounds else ""
    near = " from here or next door" if method.reach == "adjacent" else ""
    risk = ", but a failure sets it off" if method.backfires else ""
    return f"{who} can end it{near} {_means(method)}{running}{risk}"


def _limits(spec: Definition, values: dict[str, int]) -> Iterator[str]:
    """How it wears out, and how to be rid of it."""
    if spec.times:
        yield "it works only once" if spec.times == 1 else f"it works {spec.times} times"
    if spec.durability and spec.defense:
        by = f" by {traits_text(spec.attacked_by)}" if spec.attacked_by else ""
        yield f"attacks{by} against its Defense break it, and each Wound takes 1 durability"
    elif spec.durability:
        by = f" by {traits_text(spec.attacked_by)}" if spec.attacked_by else ""
        at_once = f", or one by {traits_text(spec.smashed_by)}" if spec.smashed_by else ""
        yield f"it falls to {counted(spec.durability, 'attack')}{by}{at_once}"
    if spec.roots:
        yield "it cannot move in the round in which it takes this stance"
    yield from dict.fromkeys(_removal(settled(method, values), borne=spec.on in BORNE) for method in spec.removal)


def rule_text(
    entry: CatalogEntry, values: dict[str, int], read: Callable[[Words], str] = in_full, *, whole: bool = False
) -> str:
    """An entry's rules in sentences. `whole` adds how it comes and how long it stays, and what happens as it comes."""
    spec = entry.spec
    effects = [settled(line.effect, values) for line in entry.lines if whole or line.effect.when != ("placed",)]
    parts = [f"it takes Perception {spec.detect} to spot this trap"] if spec.detect else []
    parts += _effect_texts([effect for effect in effects if not effect.idle], read, borne=spec.on in BORNE)
    parts += _limits(spec, values)
    comings_and_goings = (placements_text(spec, values), stay_text(spec, values)) if whole else ()
    figures = {name: values[name] for name in spec.settings} | (_NUMBERS if spec.source == "book" else {})
    description = Template(spec.description).safe_substitute(figures) if figures else spec.description
    return spaced(description, *map(sentence, parts), *comings_and_goings)


@remembered
def role_text(book: Book, ground: str) -> str:
    return rule_text(book.entries[ground], book.values(ground))


def placing_text(spec: Definition, method: Method, who: str, what: str = "it") -> str:
    if spec.on == "stance":
        return f"{who} can take this stance {_means(method)}"
    where = {"adjacent": " in its zone or next door", "shot": " within a shot's reach"}.get(method.reach, "")
    lasting = f", to last {counted(method.rounds, 'round')}" if method.rounds else ""
    upkeep = f", and then pays {spec.upkeep} Energy at each lull to keep it up" if spec.upkeep else ""
    return f"{who} can place {what}{where} {_means(method)}{lasting}{upkeep}"


def placements_text(spec: Definition, values: dict[str, int]) -> str:
    ways = (placing_text(spec, settled(way, values), traits_text(way.only) or "any unit") for way in spec.placement)
    return spaced(*map(sentence, ways))


def stay_text(spec: Definition, values: dict[str, int]) -> str:
    """How long it lasts, and what it costs meanwhile."""
    parts = []
    if spec.upkeep and spec.on in BORNE:
        parts.append(f"it costs the unit {spec.upkeep} Energy at each lull")
    if spec.until_next_breath:
        parts.append("it lasts until the unit's next breath")
    if (rounds := spec.rounds or int(settled(spec, values).fades)) > 0:
        parts.append(f"it usually lasts {counted(rounds, 'round')}")
    return spaced(*map(sentence, parts))


def _zone_aimed_at(reach: str) -> str:
    return "its own zone" if reach in ("zone", "self") else f"one zone {_REACHES[reach]}"


def _target(strike: Strike) -> str:
    assert strike.technique
    technique, kind = strike.technique, "friend" if strike.technique.friendly else "foe"
    if technique.reach == "self":
        return "the user"
    if technique.area:
        return f"each {kind} in {_zone_aimed_at(technique.reach)}"
    return f"a {kind} {_REACHES[technique.reach]}"


def technique_text(strike: Strike, uses: int | None = None) -> str:
    assert strike.technique
    technique, target = strike.technique, _target(strike)
    change = Change.made_by(technique, strike.wounds).model_copy(update={"add_gimmick": technique.gimmick})
    attacks = not (technique.roll or technique.save or technique.sure or strike.is_aid)
    if attacks:
        weapon = f" with its {technique.weapon}" if technique.weapon else ""
        pierces = ", ignoring armour" if technique.pierce else ""
        bonus = "" if strike.sure else f" at {signed(strike.attack)}"
        hit = in_full(change_words(change, "the target"))
        deed = f"it attacks {target}{weapon}{bonus}{pierces}" + (f". On a hit, {hit}" if hit else "")
    else:
        deed = in_full(change_words(change, target)) or "it is used"
        if technique.gimmick and not change.personal:
            deed = f"it picks {_zone_aimed_at(technique.reach)}, where {deed}"
    check = f" and a pass at {technique.roll}" if technique.roll else ""
    left = "" if uses is None else f"It has {counted(uses, 'use')}."
    return spaced(f"For {strike.energy} Energy{check}, {deed}.", left)
