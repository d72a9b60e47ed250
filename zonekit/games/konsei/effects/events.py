"""The encounter's events: at a round, on a trigger, or after talks."""

from zonekit.games.konsei.design.effects import Change
from zonekit.games.konsei.effects import apply
from zonekit.games.konsei.effects.jobs import Job, job_for
from zonekit.games.konsei.rules import checks, choices, objectives
from zonekit.games.konsei.state import ALLIES, Position
from zonekit.play.kit.events import DEEPEST, Events
from zonekit.play.kit.words import GM_ONLY, Words, for_gm


class KonseiEvents(Events[Position, Change]):
    def happen(self, position: Position, change: Change, cause: Words) -> None:
        sure = change.model_copy(update={"chance": None}) if change.chance else change
        apply.perform(position, [job_for(position, sure, cause)])

    def make(self, position: Position, change: Change, cause: Words) -> None:
        """A gimmick may tick and roll too, so here those are verbs like any other."""
        self.happen(position, change, cause)

    def comes_up(self, position: Position, change: Change, cause: Words) -> bool:
        return apply.comes_up(position, Job(change, cause))

    def fire(self, position: Position, number: int) -> None:
        position.stirred = True
        super().fire(position, number)

    def is_triggered(self, position: Position, number: int) -> bool:
        return number in position.book.triggers and objectives.met(position, position.book.triggers[number])


EVENTS = KonseiEvents()


def on_triggers(position: Position) -> None:
    for _ in range(DEEPEST):
        position.stirred = False
        if not (position.book.triggers and EVENTS.on_triggers(position)):
            return


def hold_talks(position: Position) -> None:
    """The best speaker tries each. The tactics skip any that would end the battle: a GM wants to see the fight."""
    for number, event in enumerate(position.encounter.events):
        speakers = [unit for unit in position.fighters(ALLIES) if unit.sheet.leader]
        if not event.talk or not speakers or position.outcome or position.events[number].fired:
            continue
        skill, name = event.talk.skill, event.name or "Talks"
        speaker = max(speakers, key=lambda unit: unit.sheet.checks[skill])
        advised = "Leave it" if any(change.winner for change in event.do) else "Talk"
        question = f"{name}: does ", speaker, f" try, at {event.talk}?", GM_ONLY
        if choices.choose(position, speaker, question, ("Leave it", "Talk"), advised) == "Talk":
            why = position.reasons()
            deed = for_gm(" speaks for the party.", " tries talking first.")
            position.say("action", for_gm(f"{name}: "), speaker, deed)
            roll = checks.check_of(position, position.terrain, speaker, event.talk, why)
            if checks.roll(position, speaker, roll, why).passed:
                EVENTS.fire(position, number)
