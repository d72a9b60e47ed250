"""From one fight of an adventure to the next: what it cost the party, the rest between, and the battle that follows."""

from __future__ import annotations

import os
from collections.abc import Callable
from dataclasses import replace

from zonekit import games
from zonekit.builders import adventures
from zonekit.builders.adventure_files import written_out
from zonekit.builders.loading import battle_from_text, read_work
from zonekit.files.paths import shown
from zonekit.model.adventure import Adventure
from zonekit.model.editor import Editor, amend, name_of
from zonekit.model.encounter import Encounter
from zonekit.model.fields import Data, Fields, keyed
from zonekit.model.misfits import without_unknowns
from zonekit.model.repairs import without_misfits
from zonekit.model.stated import Stated, StatedItem, party_path, side_of
from zonekit.model.unit_edits import with_members_apart
from zonekit.model.words import counted
from zonekit.names import fold
from zonekit.play import record
from zonekit.play.actions import Refused
from zonekit.play.battle import Battle
from zonekit.play.dice import SEEDS
from zonekit.play.kit.game import State
from zonekit.play.party import roster_of
from zonekit.play.progress import Progress, Wear

_LOSSES = ("casualties", "panic")  # an army's
_HURTS = ("wounds_left", "marked")  # a member's
# By the field that a game keeps its losses in: what carries on, and what a rest does.
_WORDS: dict[str, tuple[str, Callable[[int], str]]] = {
    "wounds_left": (
        "Wounds, lasting conditions, used items and the fallen carry on from each fight to the next.",
        lambda rest: f"everybody still standing gets back {counted(rest, 'Wound')}",
    ),
    "armies": (
        "The army's casualties and panic carry on from each fight to the next, and dead leaders are gone.",
        lambda rest: f"the army's casualties and its panic each drop by {rest}",
    ),
    "marked": (
        "Marked boxes and aspects carry on from each fight to the next.",
        lambda rest: f"clear {rest} from each track",
    ),
}


def _rested(fields: Fields, rest: int) -> Data:
    """As with healing in a fight, the fallen stay fallen."""
    eased: Data = {name: max(0, fields[name] - rest) for name in _LOSSES if fields.get(name)}
    if fields.get("wounds_left"):
        eased["wounds_left"] = fields["wounds_left"] + rest
    if fields.get("marked"):
        eased["marked"] = {track: boxes - rest for track, boxes in fields["marked"].items() if boxes > rest} or None
    return {**fields, **eased}


def _kind_of(fight: Encounter) -> str:
    fields = {*fight.model_of("units").model_fields, *type(fight).model_fields}
    return next((field for field in _WORDS if field in fields), "")


def carrying_words(fight: Encounter) -> str:
    return _WORDS[kind][0] if (kind := _kind_of(fight)) else "The party goes on as each fight leaves it."


def rest_words(fight: Encounter, rest: int) -> str:
    return f"Rest first: {_WORDS[kind][1](rest)}." if rest and (kind := _kind_of(fight)) else ""


def rested(wear: Wear, rest: int) -> Wear:
    members = {name: _rested(fields, rest) for name, fields in wear.members.items()}
    return Wear(members, _rested(wear.army, rest), wear.lost)


def first_wear(adventure: Adventure) -> Wear:
    """What the party sets out with, after any rest before the first fight."""
    first, game = adventure.fights[0], games.game_named(adventure.game)
    members = {}
    for unit in map(first.unit, roster_of(game, first).members):
        if hurts := {name: value for name in _HURTS if (value := getattr(unit, name, None))}:
            members[unit.name] = hurts
    army = game.army(first) or {}
    return rested(Wear(members, {name: army[name] for name in _LOSSES if name in army}), adventure.rests[0])


def wear_after(before: Wear, fight: Encounter, opening: State, state: State, party: tuple[str, ...]) -> Wear:
    """Only what the battle has changed goes on: a horse that one fight lends a hero stays there."""
    game = games.game_named(fight.game)
    old, new = ({each["name"]: each for each in game.party(fight, moment)} for moment in (opening, state))
    members, lost = dict(before.members), list(before.lost)
    for name in (name for name in party if name in old):
        if name not in new:
            lost.append(name)
            continue
        changed = [field for field in old[name] | new[name] if old[name].get(field) != new[name].get(field)]
        fields = [*members.get(name, ()), *changed, *(field for field in _HURTS if field in new[name])]
        if fields:
            members[name] = {field: new[name].get(field) for field in fields}
    army = game.army(fight, state)
    return Wear(members, {name: army.get(name, 0) for name in _LOSSES} if army else {}, tuple(lost))


def fight_of(adventure: Adventure, number: int, wear: Wear) -> Encounter:
    """With its party as the earlier ones have left it."""
    fight = adventure.fights[number]
    if wear == Wear() or not (number or adventure.rests[0]):
        return fight
    editor = Editor(with_members_apart(without_misfits(fight)))
    changes = {fold(name): fields for name, fields in wear.members.items()}
    changes |= {fold(name): {"absent": True} for name in wear.lost}
    editor.copy_party([amend(member, changes.get(name_of(member), {})) for member in editor.party()])
    members = {name_of(member) for member in editor.party()}
    for unit in editor.items("units"):
        fields = changes.get(name_of(unit), {})
        # What the fight itself says of a member would hide what is carried.
        if name_of(unit) in members:
            amend(unit, dict.fromkeys(fields))
        elif side_of(StatedItem(keyed(unit))) == "allies":
            amend(unit, fields)
    if wear.army:
        armies = editor.items("armies")
        if not (own := [army for army in armies if side_of(StatedItem(keyed(army))) == "allies"]):
            armies += (own := [{"side": "allies"}])
        amend(own[0], wear.army)
    if fight.script:
        fight.drop_script(editor.data)  # it was written for a fresh party
    # A condition that was an earlier fight's own homebrew ends with that fight.
    return without_unknowns(type(fight), replace(editor.stated(), party_path=party_path(fight.origin.stated)))


# Battles


def first_battle(adventure: Adventure, seed: int, dice: list[int]) -> Battle:
    wear = first_wear(adventure)
    battle = Battle(games.game_named(adventure.game), fight_of(adventure, 0, wear), seed, dice)
    battle.progress = _progress(adventure, 0, wear)
    return battle


def next_seed(seed: int) -> int:
    """Far from it, since a simulation's nights have neighbouring seeds."""
    return (seed + 618_033_989) % SEEDS


def next_battle(battle: Battle, adventure: Adventure | None = None) -> Battle:
    """The fight after this one. If that was begun before, with the party just so, it is taken up where it was left."""
    progress = battle.progress
    if not progress or not progress.next_title:
        raise Refused("No fight follows this one.")
    adventure, number = adventure or _as_it_is_now(progress), progress.number + 1
    party = roster_of(battle.game, battle.encounter).members
    wear = wear_after(progress.wear, battle.encounter, battle.steps[0].state, battle.state, party)
    wear = rested(wear, adventure.rests[number])
    if number in progress.others:
        begun = other_battle(battle, number)
        if begun.progress and begun.progress.wear == wear and begun.steps[1:]:
            return begun
    following = Battle(battle.game, fight_of(adventure, number, wear), next_seed(battle.seed))
    earlier = {at: text for at, text in progress.others.items() if at < progress.number}
    others = earlier | {progress.number: record.to_text(battle, alone=True)}
    following.progress = replace(_progress(adventure, number, wear), file=progress.file, others=others)
    following.seats, following.store = battle.at().seats, battle.store
    return following


def news(battle: Battle) -> str:
    """How the party comes to this fight."""
    assert battle.progress is not None
    progress, scene = battle.progress, battle.scene("gm")
    told = [f"Fight {progress.number + 1} of {len(progress.fights)}: {battle.encounter.title}."]
    told.append(rest_words(battle.encounter, progress.rest))
    for unit in (each for each in scene.units if each.name in progress.wear.members):
        if unit.out:
            told.append(f"{unit.name} is still {unit.out}.")
        elif unit.count is None and unit.wounds and unit.wounds[0] < unit.wounds[1]:
            told.append(f"{unit.name} has {unit.wounds[0]} of {unit.wounds[1]} Wounds left.")
    if any(progress.wear.army.values()):
        told.append(f"The army has {' and '.join(f'{count} {name}' for name, count in progress.wear.army.items())}.")
    if progress.wear.lost:
        told.append(f"Lost: {', '.join(progress.wear.lost)}.")
    return " ".join(filter(None, told))


def other_battle(battle: Battle, number: int) -> Battle:
    """Another fight of its adventure that has been begun, as it was left. It keeps this one in turn."""
    progress = battle.progress
    assert progress is not None
    other = battle_from_text(progress.others[number], party_path(battle.encounter.origin.stated))
    others = {at: text for at, text in progress.others.items() if at != number}
    others[progress.number] = record.to_text(battle, alone=True)
    own = other.progress or progress
    other.progress = replace(progress, number=number, rest=own.rest, wear=own.wear, others=others)
    other.store = battle.store
    return other


def _progress(adventure: Adventure, number: int, wear: Wear) -> Progress:
    titles = tuple(fight.title for fight in adventure.fights)
    return Progress(
        adventure.title, titles, number, adventure.rests[number], wear, written_out(adventure), adventure.stated.path
    )


def _as_it_is_now(progress: Progress) -> Adventure:
    """A GM may mend a later fight between two evenings. If its file is now another story, the battle's copy serves."""
    if progress.file and os.path.isfile(progress.file):
        found = read_work(shown(progress.file))
        if isinstance(found, Adventure) and len(found.fights) > progress.number + 1:
            is_same_fight = found.fights[progress.number].title == progress.fights[progress.number]
            if is_same_fight or (found.title, len(found.fights)) == (progress.title, len(progress.fights)):
                return found
    return adventures.read(Stated(progress.adventure, path=progress.file))
