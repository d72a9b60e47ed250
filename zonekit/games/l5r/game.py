"""The game as the `Game` protocol sees it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from zonekit.games.l5r import advice, battlefields, forms, muster, saving, variants
from zonekit.games.l5r.encounter import Encounter
from zonekit.games.l5r.state import State
from zonekit.model.repairs import without_misfits
from zonekit.play.kit.game import Adjustment, Game


class FiveRings(Game[Encounter, State]):
    name = "l5r"
    title = "Legend of the Five Rings"
    encounter = Encounter
    table_field = "feature"

    begin = staticmethod(State.opening)
    advise = staticmethod(advice.advise)
    forms = staticmethod(forms.design_forms)
    table = staticmethod(battlefields.table)
    field = staticmethod(battlefields.field)
    knows = staticmethod(battlefields.knows)
    sketch = staticmethod(battlefields.sketch)
    with_party = staticmethod(muster.with_party)
    recast = staticmethod(muster.recast)
    kept_enemies = staticmethod(muster.kept_enemies)
    muster = staticmethod(muster.muster)

    def restore(self, encounter: Encounter, data: Mapping[str, Any]) -> State:
        state = State.opening(encounter)
        saving.restore(state, data)
        return state

    def rolled(self, encounter: Encounter) -> list[str]:
        return [zone.name for zone in encounter.zones]

    def army(self, encounter: Encounter, state: State | None = None) -> dict[str, Any]:
        army = encounter.army("allies")
        fields = army.model_dump(mode="json", exclude_unset=True, exclude={"side", "hidden"})
        fields |= {"strength": army.strength, "discipline": army.discipline}
        if state is not None:
            host = state.hosts["allies"]
            fields |= {"commander": host.commander, "casualties": host.casualties, "panic": host.panic}
        if fields.get("commander") not in [member["name"] for member in self.party(encounter, state)]:
            fields.pop("commander", None)
        return {name: value for name, value in fields.items() if value or name not in ("casualties", "panic")}

    def party(self, encounter: Encounter, state: State | None = None) -> list[dict[str, Any]]:
        """Losses are an army's, not a leader's: all that a battle changes is who is still alive."""
        leaders = encounter.leaders("allies")
        if state is not None:
            leaders = [each.leader for each in state.cohorts.values() if each.side == "allies" and each.out != "dead"]
        return [
            {
                "name": leader.name,
                **leader.model_dump(mode="json", exclude_unset=True, exclude={*muster.LOCAL, "template"}),
            }
            for leader in leaders
        ]

    def adjustments(self, encounter: Encounter, harder: bool) -> list[Adjustment]:
        return list(variants.adjustments(without_misfits(encounter), harder))

    def omissions(self, encounter: Encounter) -> list[Adjustment]:
        return list(variants.omissions(without_misfits(encounter)))


GAME = FiveRings()
