"""Making an attack: the roll, the defence, and what a hit or a miss does."""

from __future__ import annotations

from zonekit.games.konsei.design.effects import Change
from zonekit.games.konsei.odds import MOST
from zonekit.games.konsei.rules import alterations, checks, choices, happenings, harm, pincers, stealth
from zonekit.games.konsei.rules.attacks import aim, attack_roll, blockade_edge, friends_in_core, is_volley
from zonekit.games.konsei.rules.checks import Result, Roll, cite
from zonekit.games.konsei.rules.plans import Plan, act
from zonekit.games.konsei.rules.position import HOUSE, Fighter, Position, Why
from zonekit.games.konsei.rules.sheets import ALLIES, SIDES, Strike
from zonekit.games.konsei.words import signed

MISFIRE = 3  # on a d10, or less


def run(b: Position, unit: Fighter, attack: Plan, why: Why) -> None:
    strike, target, start = attack.detail, attack.target, unit.zone
    assert target is not None
    technique = strike.technique
    hostile = not (technique and (technique.friendly or strike.reach == "self"))
    if hostile:
        alterations.reveal_zone(b, start)
        if target.side == ALLIES and target.zone != start:
            _betray_ways(b, strike, start, target.zone)
        if unit.hiding:
            stealth.expose(b, unit)
        unit.attacks += 1
        unit.loaded &= not strike.gun
    if b.log is not None:
        act(b, unit, attack, _deed(unit, strike, target), why, target)
    if technique and technique.uses is not None:
        unit.used += (strike.name,)
    rolled = attack.rolls and not strike.resisted
    result = checks.roll(b, unit, attack.rolls[0]) if rolled else Result(True, False, 0)
    blow = bool(rolled and attack.rolls[0].blow)
    if result.uncounted and result.passed and blow and is_volley(unit, strike) and not result.double:
        result = checks.counted(b, unit, result, "the volley's second Wound")
    if result.passed and not (blow and _defends(b, target, unit, strike, result)):
        wounds = strike.critical if result.double else strike.wounds
        margin = b.house.volley_margin
        if blow and wounds < 2 and is_volley(unit, strike) and result.total >= attack.rolls[0].target + margin:
            wounds = 2
            if b.log is not None:
                text = f"The volley beats Defense by {margin} or more: a second Wound {HOUSE}."
                b.say("roll", text, unit, told="The volley tears in.")
        if technique is None:
            harm.wound(b, target, wounds)
        else:
            land(b, unit, strike, target, wounds)
    elif not result.passed and blow and strike.reach == "shot":
        _misfire(b, unit, attack.zone)
    if hostile and not unit.out and unit.zone == start:
        pincers.note_attack(b, unit.side, start, attack.zone, unit.number)
    if technique and (technique.area or "loud" in technique.tags):
        _noise(b, (start, attack.zone))


def _betray_ways(b: Position, strike: Strike, start: int, z: int) -> None:
    """The party learns of a hidden way through which it is attacked."""
    while z not in b.terrain.seen_by(ALLIES).reach(strike.reach, start):
        onward = b.terrain.toward(start, z)[0]
        alterations.reveal_link(b, start, onward)
        start = onward


def _deed(unit: Fighter, strike: Strike, target: Fighter) -> str:
    if strike.technique:
        return f"uses {strike.name}" if target is unit else f"uses {strike.name} on {target.name}"
    return f"shoots at {target.name}" if strike.reach == "shot" else f"attacks {target.name}"


def improvised(b: Position, unit: Fighter, strike: Strike, target: Fighter, goal: int | None) -> None:
    """An attack roll for a technique of the table's own, at any reach. A `goal` takes the place of Defense."""
    t, why, z = b.terrain, list[str](), target.zone
    kit = unit.kit.plus("charging") if unit.charging else unit.kit
    ground = aim(t, kit, strike.reach, unit.zone, z, b.favoured(unit.side, unit.zone), b.favoured(target.side, z))
    roll = attack_roll(b, t, unit, kit, strike, target, ground, why)._replace(what=f"{strike.name} on {target.name}")
    if goal is not None:
        roll, why = roll._replace(target=goal), [*why, f"The GM's target number, {goal}, stands for its Defense."]
    result = checks.roll(b, unit, roll, why)
    if result.passed and not _defends(b, target, unit, strike, result):
        land(b, unit, strike, target, strike.critical if result.double else strike.wounds)


def _noise(b: Position, zones: tuple[int, ...]) -> None:
    for gimmick in dict.fromkeys(each for z in zones for each in b.terrain.here[z]):
        happenings.set_off(b, gimmick, "noise")


def land(b: Position, unit: Fighter, strike: Strike, target: Fighter, wounds: int) -> None:
    technique, z = strike.technique, target.zone
    assert technique is not None
    change = Change.made_by(technique, wounds)
    targets = [each for each in b.at[z] if each.side == target.side] if technique.area else [target]
    happenings.perform(b, [happenings.Job(change, strike.name, unit.zone, targets, whole_zone=technique.area)])
    if technique.gimmick and b.terrain.open[z]:
        alterations.add_gimmick(b, alterations.placed_of(b, technique.gimmick, z, side=SIDES[unit.side]))
    elif "fire" in technique.tags:
        happenings.perform(b, [happenings.Job(Change.model_construct(burn=True), strike.name, z)])


def _defends(b: Position, unit: Fighter, attacker: Fighter, strike: Strike, hit: Result) -> bool:
    """Whether the target defends, and turns the blow."""
    if not unit.sheet.leader or not (unit.reserved or unit.energy >= 2) or attacker.surprise == "enhanced":
        return False
    t, z = b.terrain, unit.zone
    if (strike.reach == "shot" and not b.house.defend_against_shots) or t.find("ban", ("defence",), z, unit.kit):
        return False
    extra = t.total("modifier", ("checks", "defence"), z, unit.kit, b.favoured(unit.side, z))
    own, narrow = unit.sheet.strike, list[str]()
    modifier = own.attack + extra.total + blockade_edge(b, t, unit, unit.kit, narrow)
    roll = Roll("defence", min(MOST, modifier), hit.total, own.sure, veiled=attacker.side != ALLIES)
    dire = (strike.critical if hit.double else strike.wounds) >= unit.wounds
    advised = "Defend" if unit.reserved or roll.percent >= (10 if dire else 35) else "Take the hit"
    if b.table.asking:
        cost = "the reserved defence" if unit.reserved else f"2 of {unit.energy} Energy"
        more, most = (" or more", " at most") if hit.uncounted else ("", "")
        text = f"{unit.name} is hit on {hit.total}{more}. Defend, with {cost}? The chance is {roll.percent}%{most}."
        advised = choices.choose(b, unit, text, ("Take the hit", "Defend"), advised)
    if advised != "Defend":
        return False
    if hit.uncounted:
        roll = roll._replace(target=checks.counted(b, attacker, hit, f"the defence of {unit.name}").total)
    why: Why = None
    if b.log is not None:
        why = [
            "Reserved." if unit.reserved else "Improvised: 2 Energy.",
            f"Its attack bonus, {signed(own.attack)} {HOUSE}.",
            *narrow,
        ]
        cite(extra.rules, why)
    unit.energy -= 0 if unit.reserved else 2
    unit.reserved = False
    if turned := checks.roll(b, unit, roll, why).passed:
        b.say("change", f"{unit.name} turns the blow.", unit)
    return turned


def _misfire(b: Position, unit: Fighter, z: int) -> None:
    friends = friends_in_core(b, unit, z)
    if not friends:
        return
    face = choices.die(b, unit.side, 10, "Misidentified Fire", unit.name)
    if b.log is not None:
        verdict = "it hits a friend" if face <= MISFIRE else "nobody is hit"
        b.say("roll", f"Misidentified Fire: a d10 shows {face} against {MISFIRE} or less, and {verdict}.", unit)
    if face > MISFIRE:
        return
    if len(friends) > 1:
        names = ", ".join(f"{n} {each.name}" for n, each in enumerate(friends, 1))
        friends = [friends[choices.die(b, unit.side, len(friends), f"Who is hit ({names})", unit.name) - 1]]
    harm.wound(b, friends[0], 1, "Misidentified Fire")
