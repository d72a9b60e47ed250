"""Small battles for the rules' tests. Every die is scripted: a roll too many or too few fails the test."""

from zonekit.games.konsei.game import GAME
from zonekit.games.konsei.game import KonseiEncounter as Encounter
from zonekit.play.actions import Action
from zonekit.play.battle import Battle

# Neither is a double. With no modifier they make 19 and 3.
HIGH, LOW = [10, 9], [1, 2]
AF, AR, AFL, EF, ER, EFL = (f"{s} {p}" for s in ("Allied", "Enemy") for p in ("Front", "Rear", "Flank"))


def dice(total):
    """Two faces, not a double, that add up to `total`."""
    first = min(10, total - 1)
    assert 3 <= total <= 19
    return [first, total - first]


def ally(name="Aki", zone="A", **more):
    """Unless stated: every attribute 0, Wounds 3, Defense 10, Energy 10, Domination 1.5."""
    return {"name": name, "side": "allies", "zone": zone, "rank": "lord", **more}


def foe(name="Oni", zone="E", **more):
    """Unless stated: every attribute 0, Wounds 4, Defense 14, Energy 10, Domination 4."""
    return {"name": name, "side": "enemies", "zone": zone, "rank": "elite", **more}


def squad(name="Spears", zone="A", **more):
    """Unless stated: five Minions, Defense 10, Cohesion 3, Domination 2, and no commander."""
    return ally(name, zone, **{"rank": "minion", **more})


def gang(name="Gaki", zone="E", **more):
    return squad(name, zone, side="enemies", **more)


def _zones(stated):
    return {name: each if isinstance(each, dict) else {"gimmicks": each} for name, each in (stated or {}).items()}


def _manned(units, allied, enemy):
    sides = {unit["side"] for unit in units}
    return [*units, *(each for each in (ally(zone=allied), foe(zone=enemy)) if each["side"] not in sides)]


def design(*units, zones=None, **more):
    """Zones A to E in a row, with no roles. `zones` gives a zone gimmicks or fields. An empty side gets one unit."""
    stated = dict.fromkeys("ABCDE", {}) | _zones(zones)  # noqa: RUF024
    data = {
        "zones": [{"name": name, **fields} for name, fields in stated.items()],
        "links": ["A -- B", "B -- C", "C -- D", "D -- E"],
        "units": _manned(units, "A", "E"),
    }
    return Encounter.read(data | more)


def begin(encounter):
    return Battle(GAME, encounter, seed=1)


def row(*units, **more):
    return begin(design(*units, **more))


def field(*units, zones=None, **more):
    """The book's eight zones."""
    stated = [{"name": name, **fields} for name, fields in _zones(zones).items()]
    return begin(Encounter.read({"layout": "standard", "zones": stated, "units": _manned(units, AR, ER), **more}))


def do(battle, kind, name="", target="", /, roll=(), choose=(), **options):
    """An action at this very moment. Returns its log as text."""
    used = battle.steps[battle.position].used
    log = battle.do(kind, name, target, dice=roll, choose=choose, **options)
    assert battle.steps[battle.position].used == used, f"It rolled more dice than were given:\n{log}"
    assert not battle._dice.script, f"It left dice unrolled:\n{log}"
    return repr(log)


def give_breath(battle, name):
    """The others pass until the unit, or its commander, has the breath."""
    state = battle.state
    player = unit(battle, name)
    player = state.units[player.commander] if player.commander >= 0 else player
    if player.waiting:
        battle.do("set", player.name, energy=player.energy)
    while battle.turn.unit != player.name:
        battle.do("pass", battle.turn.unit)


def play(battle, kind, name, target="", /, roll=(), choose=(), **options):
    """An action in the unit's present breath, or else in its next."""
    give_breath(battle, name)
    return do(battle, kind, name, target, roll, choose, **options)


def rest(battle):
    battle.do("pass", battle.turn.unit)


def lull(battle, roll=(), choose=()):
    while battle.turn:
        rest(battle)
    return do(battle, "proceed", roll=roll, choose=choose)


def quote(battle, kind, name, target="", /, **options):
    """As if it were the start of that unit's round."""
    return battle.state.suppose(name).quote(Action(kind, name, target, options or None))


def terms(battle, kind, name, target="", /, **options):
    """Energy, modifier and target; or None if it is refused."""
    found = quote(battle, kind, name, target, **options)
    return (found.energy, found.modifier, found.target) if found.allowed else None


def cost(battle, kind, name, target="", /, **options):
    return quote(battle, kind, name, target, **options).energy


def unit(battle, name):
    return battle.state.named(name)


def token(battle, name, audience="gm"):
    return next((each for each in battle.scene(audience).units if each.name == name), None)


def where(battle, name):
    return token(battle, name).zone


def wounds(battle, *names):
    left = [unit(battle, name).wounds for name in names]
    return left if len(left) > 1 else left[0]


def has(battle, name, condition):
    return any(each.name == condition for each in unit(battle, name).borne)


def card(battle, name, audience="gm"):
    return next((each for each in battle.scene(audience).zones if each.name == name), None)


def figures(battle, zone):
    return tuple(card(battle, zone).figures.values())


def marks(battle, zone, audience="gm"):
    return [mark.name for mark in card(battle, zone, audience).marks]


def winner(battle):
    return battle.outcome and (battle.outcome.winner or "draw")
