"""Going from one fight of an adventure to the next, and back."""

from __future__ import annotations

from zonekit.play.battle import Battle
from zonekit.widgets.nodes import Content, button, hint, row
from zonekit.widgets.stepper.session import BattleSession


def place(battle: Battle) -> str:
    """For the top bar."""
    return f"Fight {battle.progress.number + 1} of {len(battle.progress.fights)} · " if battle.progress else ""


def onward(session: BattleSession) -> Content:
    """For the card of a battle that is over."""
    battle = session.battle
    if not (progress := battle.progress) or not battle.outcome:
        return None
    if not progress.next_title:
        return hint(f"That was the last fight of {progress.title}.")
    is_won = battle.outcome.winner == "allies"
    return [
        not is_won and hint("The party did not win. If the story goes on all the same:"),
        row(
            button(f"Next fight: {progress.next_title}", session.next_fight, "main" if is_won else "", key="next fight")
        ),
    ]
