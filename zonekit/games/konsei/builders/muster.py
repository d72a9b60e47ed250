"""Making a map ready to play: a party, enemies to suit it, and what a recipe leaves to the seed."""

from collections.abc import Iterator, Sequence
from itertools import cycle

from zonekit.games.konsei import terms
from zonekit.games.konsei.design.encounter import Encounter
from zonekit.games.konsei.design.forces import Forces, Strength
from zonekit.games.konsei.design.gimmicks import Gimmick, ZoneType
from zonekit.games.konsei.design.units import Unit
from zonekit.model.editor import Editor, amend, name_of
from zonekit.model.fields import Data, Fields, keyed
from zonekit.model.misfits import without_names
from zonekit.model.parts import from_template
from zonekit.model.scripts import warn_of_drop
from zonekit.model.unit_edits import kept_places, stem_of
from zonekit.model.words import difficulty_named
from zonekit.names import fold, unused, word
from zonekit.play.dice import Dice, fresh_seed
from zonekit.play.kit.prose import titled

# The book's forces for four characters. It says only "many squads" for a lethal fight.
STRENGTH = {
    "easy": {"elite": 1, "minion": 1, "mob": "4-6"},
    "normal": {"elite": 1, "minion": 2, "mob": "6-8"},
    "hard": {"elite": 2, "veteran": 1, "minion": 2},
    "lethal": {"lord": 1, "elite": 2, "veteran": 1, "minion": 3},
}
# What each is worth when a force is scaled to another size of party.
_WEIGHT = {"lord": 7, "elite": 4, "veteran": 3, "minion": 2}
# What belongs to one battlefield, and not in a party's file.
LOCAL = ("side", "zone", "hidden", "stance", "blocker", "pinned")
_ROLLED = {"name", "template", "side", "zone", "commander"}  # all that a roll states of a unit
_SAMPLE_PARTY = (("Genzaburo", "samurai"), ("Kagero", "shinobi"), ("Yumi", "archer"), ("Seimei", "onmyoji"))
_HOSTS = (
    {"lord": "oni king", "elite": "oni warrior", "veteran": "oni guards", "minion": ["ko-oni", "gaki"], "mob": "wisps"},
    {"lord": "warlord", "elite": ["captain", "bandit chief"], "veteran": "retainers"}
    | {"minion": ["spears", "archers", "bandits", "teppo"], "mob": "rabble"},
    {"lord": "gashadokuro", "elite": ["onryo", "jikininki"], "veteran": "skeletons", "minion": "gaki", "mob": "wisps"},
)


def _between(dice: Dice, span: tuple[int, int]) -> int:
    low, high = span
    return low + dice.roll(high - low + 1) - 1


def muster(encounter: Encounter, party: Sequence[Fields] | None, difficulty: str, seed: int) -> Encounter:
    dice, is_fixed = Dice(seed), encounter.forces and encounter.forces.fixed
    encounter = _scatter(encounter, dice)
    if party is not None or not any(unit.side == "allies" for unit in encounter.units):
        encounter = deploy(encounter, party)
    encounter = encounter if is_fixed else _with_enemies(encounter, difficulty, dice)
    if not encounter.objectives and not any(zone.type for zone in encounter.zones if zone.role == "core"):
        return encounter.with_objective(side="allies", defeat="all")
    return encounter


def deploy(encounter: Encounter, party: Sequence[Fields] | None) -> Encounter:
    sample = [{"name": name, "template": kind} for name, kind in _SAMPLE_PARTY]
    return with_party(encounter, sample if party is None else party)


def reroll(encounter: Encounter, difficulty: str, seed: int | None) -> Encounter:
    level, dice = difficulty_named(difficulty), Dice(fresh_seed() if seed is None else seed)
    if encounter.script and encounter.origin.stated.sample:
        encounter = recast(encounter)
        warn_of_drop()
    if encounter.forces and encounter.forces.fixed:
        return encounter
    return _with_enemies(encounter, level, dice, _handmade(encounter))


def _scatter(encounter: Encounter, dice: Dice) -> Encounter:
    """Once settled, the chances are gone from the encounter."""
    scatters, encounter = encounter.chance, encounter.with_details(chance=None) if encounter.chance else encounter
    for scatter in scatters:
        zones, stated = list(scatter.zones), scatter.gimmick.stated()
        name = stated.pop("name")
        for _ in range(min(len(zones), _between(dice, scatter.count))):
            encounter = encounter.with_gimmick(zones.pop(dice.roll(len(zones)) - 1), name, **stated)
    return encounter


def with_party(encounter: Encounter, members: Sequence[Fields]) -> Encounter:
    """The new party stands where the old one stood. A script was written for the old one, and goes with it."""
    editor = Editor(encounter)
    old, taken = ({name_of(member) for member in party} for party in (editor.party(), members))
    start = next((keyed(member)["zone"] for member in editor.party() if "zone" in keyed(member)), None)
    kept = kept_places(encounter, members, LOCAL)
    posts = [
        {"name": member.get("name"), **({"zone": start} if start and "zone" not in member else {})}
        | kept.get(name_of(member), {})
        for member in map(keyed, members)
    ]
    others = [unit for unit in map(keyed, editor.items("units")) if name_of(unit) not in {*old, *kept}]
    for unit in others:
        if fold(str(unit.get("commander"))) in old - taken:
            amend(unit, {"commander": next((keyed(member).get("name") for member in members), None)})
    editor.items("units")[:] = [*(post for post in posts if len(post) > 1), *others]
    amend(editor.data, {"party": list(members)})
    if encounter.script:
        encounter.drop_script(editor.data)
    return without_names(type(encounter), editor.stated(), old - taken)


def recast(encounter: Encounter) -> Encounter:
    """A sample's enemies are fixed only for the sake of its script."""
    editor = Editor(encounter)
    encounter.drop_script(editor.data)
    return editor.result()


def kept_enemies(encounter: Encounter) -> list[str]:
    if encounter.forces and encounter.forces.fixed:
        return ["the whole force, which its file says is fixed"]
    return [unit.name for unit in _kept(encounter, _handmade(encounter))]


def _handmade(encounter: Encounter) -> list[Unit]:
    """The enemies who have a name or a figure that no roll gives. `pinned` settles it either way."""

    def is_rolled(unit: Unit, stated: Fields) -> bool:
        fields = {*stated} - {"count"} if unit.rank == "mob" else {*stated}
        return fields <= _ROLLED and word(stem_of(unit.name)) == unit.template

    return [
        unit
        for unit, entry in zip(encounter.units, encounter.origin.draft.lists["units"], strict=True)
        if unit.side == "enemies" and "pinned" not in unit.model_fields_set and not is_rolled(unit, entry.data)
    ]


def rank_and_file(encounter: Encounter) -> list[Unit]:
    """The enemies whom the story can do without."""
    kept = _kept(encounter, _handmade(encounter))
    return [unit for unit in encounter.units if unit.side == "enemies" and unit not in kept]


def unique_foes(encounter: Encounter) -> set[str]:
    """Those of whom there is only one: whom the story names, and any leader who is not called by its kind."""
    kinds = {part for name in encounter.origin.scope.templates for part in (name, *name.split())}
    stems, named = [word(stem_of(unit.name)) for unit in encounter.units], _named(encounter)

    def is_unique(unit: Unit) -> bool:
        stem = word(stem_of(unit.name))
        is_common = stem in kinds or stems.count(stem) > 1
        is_somebody = unit.rank == "lord" or unit.pinned or not is_common or {"boss", "commander"} & {*unit.tags}
        return unit.name in named or bool(unit.rank in terms.LEADERS and is_somebody)

    return {unit.name for unit in encounter.units if unit.side == "enemies" and is_unique(unit)}


def with_recruits(encounter: Encounter, ranks: list[str]) -> Encounter:
    """More enemies of these ranks, of the kinds that suit the place, or else those who are there already."""
    enemies = [unit for unit in encounter.units if unit.side == "enemies"]
    hosts = [Forces.of(each, encounter.origin.scope) for each in _HOSTS]
    host = max(hosts, key=lambda each: sum(_is_of(each, unit, encounter) for unit in enemies))
    forces, unique = encounter.forces or host, {word(name) for name in unique_foes(encounter)}
    forces = forces.model_copy(update={"elite": tuple(each for each in forces.elite if each not in unique)})
    taken = {fold(unit.name) for unit in (*encounter.units, *encounter.absent, *encounter.arrivals())}
    recruits = list(_recruits(encounter, forces, host, ranks, taken, None))
    _give_orders(encounter, recruits, enemies, forces.uncommanded)
    editor = Editor(encounter)
    editor.items("units").extend(recruits)
    return editor.result()


def _is_of(host: Forces, unit: Unit, encounter: Encounter) -> int:
    """2 if it is one of the host's, and 1 if both are yoma or both are people."""
    tags = from_template({"template": host.elite[0]}, encounter.origin.scope).get("tags", ())
    return (unit.template in getattr(host, unit.rank, ())) + (("yoma" in tags) == ("yoma" in unit.tags))


def _kept(encounter: Encounter, handmade: Sequence[Unit]) -> list[Unit]:
    needed = _named(encounter) | {name for unit in handmade for name in (unit.name, unit.commander)}
    enemies = (unit for unit in encounter.units if unit.side == "enemies")
    return [unit for unit in enemies if unit.pinned or unit.name in needed or unit.rank == "object"]


def _named(encounter: Encounter) -> set[str]:
    """The units that something else depends on."""
    goals = [part for each in encounter.objectives for part in each.parts()]
    goals += [part for event in encounter.events if event.when for part in event.when.parts()]
    names = {name for goal in goals for name in (*goal.prey, *goal.wards)}
    named = ((*each.units, *each.remove_unit, *each.withdraw, *each.reveal) for each in encounter.changes())
    names |= {name for each in named for name in each}
    names |= {name for line in encounter.script for name in (line.unit, line.target) if name}
    mentions: list[Gimmick | ZoneType] = [each for zone in encounter.zones for each in zone.gimmicks]
    mentions += [each for zone in encounter.zones for each in zone.type]
    mentions += [each for link in encounter.links for each in link.gimmicks]
    names |= {each.cause for each in mentions if each.cause}
    staying = [unit for unit in encounter.units if unit.pinned or unit.name in names]
    return names | {unit.commander for unit in (*staying, *encounter.arrivals()) if unit.commander}


def _with_enemies(encounter: Encounter, difficulty: str, dice: Dice, handmade: Sequence[Unit] = ()) -> Encounter:
    host = Forces.of(_HOSTS[dice.roll(len(_HOSTS)) - 1], encounter.origin.scope)
    forces = encounter.forces or host
    enemies, kept = [unit for unit in encounter.units if unit.side == "enemies"], _kept(encounter, handmade)
    editor, groups = Editor(encounter), encounter.origin.scope.groups
    dropped = {unit.name for unit in enemies if unit not in kept}
    dropped_keys = {fold(name) for name in dropped} | {key for key, names in groups.items() if {*names} <= dropped}
    editor.items("units")[:] = [unit for unit in editor.items("units") if name_of(unit) not in dropped_keys]
    size = (
        sum(unit.side == "allies" and unit.rank in terms.LEADERS and not unit.captive for unit in encounter.units) or 4
    )
    strength = forces.strength.get(difficulty) or Strength.of(STRENGTH[difficulty])
    # A recipe's own strengths are on top of its cast, but not of what a GM has added since.
    cast = _kept(encounter, ()) if difficulty in forces.strength else []
    counted = [unit for unit in kept if unit not in cast]
    ranks = _ranks(strength, size, counted, dice)
    everybody = (*encounter.units, *encounter.absent, *encounter.arrivals())
    taken = {fold(unit.name) for unit in everybody if unit.name not in dropped}
    recruits = list(_recruits(encounter, forces, host, ranks, taken, dice))
    mobs = round(_between(dice, strength.mob) * size / 4)
    if mobs and not any(unit.rank == "mob" for unit in kept):
        recruits += [recruit | {"count": mobs} for recruit in _recruits(encounter, forces, host, ["mob"], taken, dice)]
    _give_orders(encounter, recruits, kept, forces.uncommanded)
    editor.items("units").extend(recruits)
    amend(editor.data, {"difficulty": difficulty})
    return editor.result()


def _ranks(strength: Strength, party: int, kept: list[Unit], dice: Dice) -> list[str]:
    """The force for a party of this size, less the places that the units who stay have taken."""
    ranks = [rank for rank in _WEIGHT for _ in range(_between(dice, getattr(strength, rank)))]
    spare = sum(_WEIGHT[rank] for rank in ranks) * (party - 4) / 4
    while spare >= _WEIGHT["minion"] / 2:
        leaders = sum(rank in terms.LEADERS for rank in ranks)
        ranks.append("elite" if spare >= _WEIGHT["elite"] and len(ranks) >= 3 * leaders - 1 else "minion")
        spare -= _WEIGHT[ranks[-1]]
    while len(ranks) > 1 and spare <= -_WEIGHT["minion"] / 2:
        # The leader stays, and so does the force's shape: the most numerous rank gives way first.
        rank = max((each for each in ranks[1:] if _WEIGHT[each] <= 1 - spare), key=ranks.count, default=None)
        if rank is None:
            break
        ranks.reverse()
        ranks.remove(rank)
        ranks.reverse()
        spare += _WEIGHT[rank]
    for unit in kept:
        place = "elite" if unit.rank == "lord" and "lord" not in ranks else unit.rank
        if place in ranks:
            ranks.remove(place)
    return sorted(ranks, key=list(_WEIGHT).index)


def _posts(encounter: Encounter, forces: Forces) -> tuple[Sequence[str], Sequence[str]]:
    """Where the line stands, and where the back does: by role, or else as far from the party as the map allows."""
    import networkx

    def with_role(role: str) -> list[str]:
        return [zone.name for zone in encounter.zones if zone.role == role]

    graph = encounter.graph()
    start = next((unit.zone for unit in encounter.units if unit.side == "allies"), encounter.zones[0].name)
    graph.remove_edges_from([link.zones for link in encounter.links if link.kind == "blocked" or link.hidden])
    graph.remove_nodes_from({zone.name for zone in encounter.zones if zone.hidden or zone.role == "outside"} - {start})
    far = list(networkx.single_source_shortest_path_length(graph, start))[-1:]
    line = forces.line or with_role("enemy front") or with_role("enemy rear") or far
    return line, forces.back or with_role("enemy rear") or line


def _recruits(
    encounter: Encounter, forces: Forces, host: Forces, ranks: list[str], taken: set[str], dice: Dice | None
) -> Iterator[Data]:
    """Each rank's templates are taken in turn: from where the dice say, or else from the first."""
    line, back = _posts(encounter, forces)
    turn = {rank: dice.roll(12) if dice else 0 for rank in ("lord", "elite", "veteran", "minion", "mob")}
    for number, rank in enumerate(ranks):
        pool = getattr(forces, rank) or getattr(host, rank)
        template, turn[rank] = pool[turn[rank] % len(pool)], turn[rank] + 1
        weapon = word(str(from_template({"template": template}, encounter.origin.scope).get("weapon", "standard")))
        shoots = terms.WEAPONS.get(terms.WEAPON_WORDS.get(weapon, weapon), terms.Weapon("standard")).ranged
        zones = back if shoots or rank in ("lord", "mob") else line
        template = str(encounter.origin.scope.templates[template]["name"])
        name = unused(titled(template), taken)
        taken.add(fold(name))
        yield {"name": name, "template": template, "side": "enemies", "zone": zones[number % len(zones)]}


def _give_orders(encounter: Encounter, recruits: list[Data], kept: list[Unit], free: int | None) -> None:
    """Squads are shared among the leaders, or all go to one who is tagged `commander`.

    By default one squad of yoma acts by itself, as the book allows: each such is as dangerous as another Elite.
    """
    full = [(recruit, from_template(recruit, encounter.origin.scope)) for recruit in recruits]
    squads = [(recruit, "yoma" in unit.get("tags", ())) for recruit, unit in full if word(unit["rank"]) in terms.SQUADS]
    leaders = [unit.name for unit in kept if "commander" in unit.tags]
    if not leaders:
        leaders = [recruit["name"] for recruit, unit in full if word(unit["rank"]) in terms.LEADERS]
        leaders += [unit.name for unit in kept if unit.rank in terms.LEADERS]
        free = int(bool(squads) and squads[-1][1]) if free is None else free
        squads = squads[: max(0, len(squads) - free)]
    for (squad, _), leader in zip(squads, cycle(leaders), strict=False):
        squad["commander"] = leader
