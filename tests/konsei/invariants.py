"""What must be true at every moment of every battle. The long run in tests/benchmarks uses it too."""

from zonekit.play.dice import Dice
from zonekit.play.table import Table


def check_position(state):
    standing = [unit for unit in state.units if not unit.out]
    placed = [unit for here in state.at for unit in here]
    assert sorted(unit.number for unit in placed) == [unit.number for unit in standing]  # each in one place
    for unit in standing:
        assert unit in state.at[unit.zone]
        assert not state.terrain.places[unit.zone].gone
        assert unit.count > 0 and 0 < unit.wounds <= unit.sheet.wounds
    assert all(unit.energy >= 0 for unit in state.units)


def check_every_action_applies(state, seed):
    for action in state.actions():
        assert state.quote(action).allowed, action
        after = state.copy()
        after.apply(action, Table(Dice(seed), log=[]))
        check_position(after)


def check_battle(battle, *, every):
    """Play it out. Every so many steps, try each listed action and take a step back."""
    while not battle.outcome:
        thorough = battle.position % every == battle.seed % every
        before = battle.state.to_data() if thorough else None
        log = battle.step()
        check_position(battle.state)
        if thorough:
            after = battle.state.to_data()
            check_every_action_applies(battle.state, battle.seed)
            assert battle.game.restore(battle.encounter, after).scene("gm") == battle.scene()
            battle.undo()
            assert battle.state.to_data() == before
            assert battle.step() == log  # the dice went back too
            assert battle.state.to_data() == after
    return battle.outcome
