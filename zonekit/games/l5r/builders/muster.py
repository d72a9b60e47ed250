"""Making an encounter ready to play: a party, and enemies to suit it.

An enemy leader with no figures is a post. Mustering fills each post from the difficulty and the seed.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import count, cycle
from typing import NamedTuple, TypeVar

from zonekit.games.l5r.builders.deployment import allied_line, enemy_line
from zonekit.games.l5r.design.encounter import Encounter
from zonekit.games.l5r.design.parts import Leader
from zonekit.games.l5r.design.templates import ARMIES, GRADES
from zonekit.games.l5r.terms import GRIND
from zonekit.model.editor import name_of
from zonekit.model.fields import Data, Fields, keyed, listed
from zonekit.model.findings import EncounterError
from zonekit.model.scripts import warn_of_drop
from zonekit.model.stated import StatedItem, side_of
from zonekit.model.unit_edits import kept_places
from zonekit.model.words import Side, difficulty_named
from zonekit.names import fold
from zonekit.play.dice import Dice, fresh_seed

E = TypeVar("E", bound=Encounter)


class Level(NamedTuple):
    commander: str
    others: tuple[str, ...]  # the other leaders' templates, in turn
    percent: int  # of the army's strength and discipline


LEVELS = {
    "easy": Level("captain", ("sergeant", "headman"), 85),
    "normal": Level("veteran", ("captain", "sergeant"), 110),
    "hard": Level("general", ("captain", "sergeant"), 120),
    "lethal": Level("general", ("veteran",), 135),
}
SAMPLE_PARTY: tuple[Data, ...] = (
    {"name": "Kiyo", "template": "veteran", "cohort": "infantry"},
    {"name": "Renji", "template": "cavalry captain"},
    {"name": "Natsu", "template": "archer captain"},
    {"name": "Michi", "template": "shugenja"},
)
_NAMES = ("Daigo", "Jiro", "Ume", "Saburo", "Tomoe", "Kenta", "Masa", "Chiyo")
# What belongs to one battlefield, and not in a party's file.
LOCAL = ("side", "zone", "fortified", "hidden", "pinned")
_POST = {"name", "side", "zone", "cohort", "fortified", "hidden", "style", "description", "gm_notes", "portrait"}


def muster(encounter: E, party: Sequence[Fields] | None, difficulty: str, seed: int) -> E:
    if encounter.script and party is None:
        return encounter  # a script is written for its own leaders and figures
    intended = len(encounter.leaders("allies"))
    if party is not None or not intended:
        encounter = with_party(encounter, SAMPLE_PARTY if party is None else party)
    foes = encounter.leaders("enemies")
    if not intended and not foes:
        encounter = _in_line(encounter)
    if not is_manned(encounter):
        share = len(encounter.leaders("allies")) / (intended or len(SAMPLE_PARTY))
        encounter = _filled(encounter, difficulty, Dice(seed), share, afresh=False)
    if not encounter.objectives:
        encounter = restated(encounter, objectives=[{"side": "allies", "pursue": GRIND}])
    return encounter


def is_manned(encounter: Encounter) -> bool:
    return not all(leader.model_fields_set <= _POST for leader in encounter.leaders("enemies"))


def deploy(encounter: E, party: Sequence[Fields] | None) -> E:
    """A party that brings no army of its own leads one of samurai, as in the recipes."""
    if not stated_list(encounter, "armies"):
        encounter = restated(encounter, armies=[{"side": "allies", "name": "Clan Army", "template": "elite samurai"}])
    avoid = {leader.zone for leader in encounter.leaders("enemies")}
    avoid |= {zone.name for zone in encounter.zones if {"entangling", "dangerous"} & {*zone.terrain}}
    return _in_line(with_party(encounter, SAMPLE_PARTY if party is None else party), avoid)


def _in_line(encounter: E, avoid: Collection[str] = ()) -> E:
    line = allied_line(encounter, avoid)
    units = [unit | {"zone": line.get(unit["name"], unit.get("zone"))} for unit in stated_list(encounter, "units")]
    units = list(map(keyed, units))  # one who is absent may have no zone
    return restated(encounter, units=units)


def with_enemies(encounter: E, difficulty: str, seed: int | None) -> E:
    changed = _filled(encounter, difficulty, Dice(fresh_seed() if seed is None else seed), 1, afresh=True)
    if encounter.script:
        warn_of_drop()
    return changed


def recast(encounter: E) -> E:
    """Each enemy leader becomes a post."""
    encounter = restated(encounter, script=None)
    for leader in encounter.leaders("enemies"):
        stated = keyed(encounter.stated("unit", leader.name))
        encounter = encounter.with_unit(leader.name, **dict.fromkeys({*stated} - _POST))
    return encounter


def kept_enemies(encounter: Encounter) -> list[str]:
    army = encounter.army("enemies").title
    return [*_handmade(encounter), *(f"the {name} of {army}" for name in _typed_figures(encounter))]


def _is_sample(encounter: Encounter) -> bool:
    """If so, none of its figures is the GM's own."""
    return bool(encounter.script) and encounter.origin.stated.sample


def _handmade(encounter: Encounter) -> dict[str, Data]:
    """As they are stated, the enemy leaders who have figures that no roll gives. `pinned` settles it either way."""

    def is_kept(leader: Leader, stated: Data) -> bool:
        if "pinned" in stated or _is_sample(encounter):
            return leader.pinned
        return not {*stated} <= {*_POST, "template"} or leader.template not in (None, *GRADES)

    leaders = zip(encounter.units, encounter.origin.draft.lists["units"], strict=True)
    return {each.name: entry.data for each, entry in leaders if each.side == "enemies" and is_kept(each, entry.data)}


def _figures(encounter: Encounter, level: Level) -> dict[str, int]:
    army, own = encounter.army("enemies"), encounter.army("allies")
    base = ARMIES[army.template] if army.template else {"strength": own.strength, "discipline": own.discipline}
    return _scaled(base, level)


def _scaled(base: Mapping[str, int], level: Level) -> dict[str, int]:
    return {name: max(1, base[name] * level.percent // 100) for name in ("strength", "discipline")}


def _typed_figures(encounter: Encounter) -> list[str]:
    """Those of the enemy army's that no roll gave it."""
    if _is_sample(encounter):
        return []
    levels = [LEVELS[encounter.difficulty]] if encounter.difficulty else LEVELS.values()
    army, rolled = encounter.army("enemies"), [_figures(encounter, level) for level in levels]
    # With no template it was measured against the allies' army, which may have been a stock one then.
    figures = {"strength": army.strength, "discipline": army.discipline}
    if not army.template and any(figures == _scaled(stock, level) for stock in ARMIES.values() for level in levels):
        return []
    stated = next((each for each in stated_list(encounter, "armies") if side_of(StatedItem(each)) == "enemies"), {})
    return [name for name in rolled[0] if name in stated and all(getattr(army, name) != each[name] for each in rolled)]


def restated(encounter: E, **fields: object) -> E:
    """The encounter with these top-level fields stated anew, and those that are empty left out."""
    return encounter.with_details(**{name: value or None for name, value in fields.items()})


def stated_list(encounter: Encounter, section: str) -> list[Data]:
    return [keyed(item) for item in listed(encounter.stated(section) or None)]


def armies_with(encounter: Encounter, side: Side, **fields: object) -> list[Data]:
    """The stated armies, with these fields of one side's set, or left out if None."""
    armies = {side_of(StatedItem(army)): army for army in stated_list(encounter, "armies")}
    army = keyed(armies.get(side, {"side": side}) | fields)
    return [each for each in (armies | {side: army}).values() if len(each) > 1]


def without_leaders(encounter: Encounter, names: set[str]) -> Data:
    """The stated lists with these leaders gone, and whatever names them."""
    gone = {fold(name) for name in names}
    return {
        "units": [unit for unit in stated_list(encounter, "units") if fold(str(unit["name"])) not in gone],
        "objectives": [
            each for each in stated_list(encounter, "objectives") if fold(str(each.get("unit"))) not in gone
        ],
        "script": None,
    }


def with_party(encounter: E, members: Sequence[Fields]) -> E:
    """Each member keeps their own post, or takes that of a leader with the same cohort, or else the commander's."""
    if not members:
        raise EncounterError("The party is empty. Give it at least one leader.")
    allies, commander = encounter.leaders("allies"), encounter.commander("allies")
    former = {name_of(member) for member in encounter.stated("party")}
    old = [leader for leader in allies if fold(leader.name) in former or not former]
    home = commander.zone if commander else encounter.zones[0].name
    names = [keyed(member).get("name") if isinstance(member, Mapping) else None for member in members]
    taken, kept = {fold(str(name)) for name in names}, kept_places(encounter, members, LOCAL)
    staying = {fold(leader.name) for leader in allies} & taken
    lists = without_leaders(encounter, {leader.name for leader in old if fold(leader.name) not in staying})
    others = [unit for unit in lists.pop("units") if name_of(unit) not in staying]
    # A post that happens to share a member's name gives way.
    spare = spare_names(encounter, taken)
    renamed = {fold(str(unit["name"])): next(spare) for unit in others if fold(str(unit["name"])) in taken}
    others = [unit | {"name": renamed.get(fold(str(unit["name"])), unit["name"])} for unit in others]
    leads = commander and fold(commander.name) in staying
    armies = armies_with(encounter, "allies", **({} if leads else {"commander": None}))
    for entry, name in (*((army, "commander") for army in armies), *((each, "unit") for each in lists["objectives"])):
        if (was := fold(str(entry.get(name)))) in renamed:
            entry[name] = renamed[was]
    units = [{"name": name, "zone": home} for name in names if name] + others
    gathered = restated(encounter, party=list(members), units=units, armies=armies, **lists)
    posts = {leader.cohort: leader.zone for leader in reversed(old)}
    placed = [
        {"name": each.name, "zone": posts.get(each.cohort, home), **kept.get(fold(each.name), {})}
        for each in gathered.units[: len(members)]
    ]
    return restated(gathered, units=placed + others)


def unique_foes(encounter: Encounter) -> set[str]:
    """The enemy leaders whom the story needs."""
    commander = encounter.commander("enemies")
    named = {each.unit for each in encounter.objectives}
    return {
        each.name for each in encounter.leaders("enemies") if each is commander or each.pinned or each.name in named
    }


def spare_names(encounter: Encounter, also: set[str]) -> Iterator[str]:
    taken = also | {fold(leader.name) for leader in (*encounter.units, *encounter.absent, *encounter.arrivals())}
    names = (f"{name} {lap}" if lap > 1 else name for lap in count(1) for name in _NAMES)
    return (name for name in names if fold(name) not in taken)


def _filled(encounter: E, difficulty: str, dice: Dice, share: float, *, afresh: bool) -> E:
    level = LEVELS[difficulty_named(difficulty)]
    old, commander = encounter.leaders("enemies"), encounter.commander("enemies")
    posts = [_post(encounter, leader, afresh) for leader in sorted(old, key=lambda each: each is not commander)]
    wanted = max(1, round(len(posts) * share) if posts else len(encounter.leaders("allies")) or len(SAMPLE_PARTY))
    zones = cycle([post["zone"] for post in posts]) if posts else enemy_line(encounter)
    names = spare_names(encounter, set())
    posts = posts[:wanted] + [
        {"name": next(names), "side": "enemies", "zone": next(zones)} for _ in range(wanted - len(posts))
    ]
    for post, template in zip(posts, (level.commander, *(level.others * wanted)), strict=False):
        post["template"] = template
        post.setdefault("cohort", _cohorts(encounter.zone(post["zone"]).terrain)[dice.roll(3) - 1])
    kept, typed = (_handmade(encounter), _typed_figures(encounter)) if afresh else ({}, [])
    posts = [kept.get(post["name"], post) for post in posts]
    figures = {name: value for name, value in _figures(encounter, level).items() if name not in typed}
    lists = without_leaders(encounter, {leader.name for leader in old} - {post["name"] for post in posts})
    lists["units"] = without_leaders(encounter, {leader.name for leader in old})["units"] + posts
    armies = armies_with(encounter, "enemies", commander=posts[0]["name"], **figures)
    return restated(encounter, armies=armies, difficulty=difficulty_named(difficulty), **lists)


def _post(encounter: Encounter, leader: Leader, afresh: bool) -> Data:
    """A cohort that no roll gives on that ground was chosen, and stays."""
    rolled = afresh and leader.cohort in _cohorts(encounter.zone(leader.zone).terrain)
    return leader.model_dump(include=_POST - {"cohort"} if rolled else _POST, exclude_defaults=True)


def _cohorts(terrain: tuple[str, ...]) -> tuple[str, str, str]:
    if "elevated" in terrain:
        return "archers", "archers", "mystics"
    return ("cavalry", "cavalry", "infantry") if "open" in terrain else ("infantry", "infantry", "archers")
