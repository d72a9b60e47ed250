"""The allies as a party's file states them, before a battle or as it has left them."""

from zonekit.games.l5r.builders.muster import LOCAL
from zonekit.games.l5r.design.encounter import Encounter
from zonekit.games.l5r.state import Position
from zonekit.model.fields import Data


def army(encounter: Encounter, state: Position | None = None) -> Data:
    stated = encounter.army("allies")
    fields = stated.model_dump(mode="json", exclude_unset=True, exclude={"side", "hidden"})
    fields |= {"strength": stated.strength, "discipline": stated.discipline}
    if state is not None:
        fields |= {name: getattr(state.armies["allies"], name) for name in ("commander", "casualties", "panic")}
    if fields.get("commander") not in [member["name"] for member in members(encounter, state)]:
        fields.pop("commander", None)
    return {name: value for name, value in fields.items() if value or name not in ("casualties", "panic")}


def members(encounter: Encounter, state: Position | None = None) -> list[Data]:
    """Losses are an army's, not a leader's: all that a battle changes is who is still alive."""
    leaders = encounter.leaders("allies")
    if state is not None:
        leaders = [each.leader for each in state.cohorts.values() if each.side == "allies" and each.out != "dead"]
    return [each.model_dump(mode="json", exclude_unset=True, exclude={*LOCAL, "template"}) for each in leaders]
