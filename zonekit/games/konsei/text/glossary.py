"""The conditions, stances and gimmicks of one fight, each with its rule."""

from collections.abc import Iterator

from zonekit.games.konsei.numbers import SURPRISE
from zonekit.games.konsei.text.prospects import Prospects, Use
from zonekit.games.konsei.text.rule_text import placements_text, role_text, rule_text, stay_text
from zonekit.model.scene import Mark
from zonekit.play.kit.prose import signed, spaced, titled

_GROUPS = {"unit": "Conditions", "stance": "Stances", "talent": "Powers"}


def glossary(found: Prospects) -> tuple[Mark, ...]:
    marks = [_mark(found, use) for use in found.uses]
    marks += [Mark(role, titled(role), role, role_text(found.book, role), group="Zones") for role in found.grounds]
    if found.gm:
        marks += _states(found)
    return tuple(sorted(dict.fromkeys(marks), key=lambda mark: mark.label))


def _mark(found: Prospects, use: Use) -> Mark:
    entry, values = found.book.entries[use.name], found.book.values(*use)
    spec = entry.spec
    stated = (f"{name} {value}" for name, value in use.settings if value != spec.settings.get(name))
    label = ", ".join([titled(spec.name.removesuffix(" outside")), *stated])
    rule = definition = rule_text(entry, values, found.read)
    if spec.on == "stance":
        rule = spaced(rule, placements_text(spec, values))
    rule = spaced(rule, stay_text(spec, values))
    group = _GROUPS.get(spec.on, "Gimmicks")
    return Mark(spec.name, label, spec.icon, rule, definition="" if rule == definition else definition, group=group)


def _states(found: Prospects) -> Iterator[Mark]:
    """What a token lists among its conditions, though the catalog has no entry for it."""
    sheets, house = found.sheets, found.book.house
    strikes = (strike for sheet in sheets for strike in (sheet.strike, *sheet.techniques))
    rules = {
        "Hiding": "The unit cannot be targeted and adds no Domination. Its attack reveals it, and is a Surprise Attack "
        f"at {signed(SURPRISE)}. To hide takes {house.task_energy} Energy, no foe in the zone and Infiltration "
        f"{house.hide_target}, which it must pass again at each move. A Search from its zone or the next finds it, for "
        f"{house.task_energy} Energy and Perception {house.search_target}.",
    }
    if any(sheet.leader for sheet in sheets):
        rules["Defence reserved"] = "The unit has paid in advance for one defence, which it keeps until the lull."
    if any(strike.gun for strike in strikes):
        rules["Unloaded"] = f"The unit has fired its gun, and must spend {house.reload_energy} Energy to reload."
    if any(sheet.squad and sheet.spec.commander for sheet in sheets) or found.has_tag("command post"):
        rules["No commander"] = "The squad gets no orders, so it does not act, and it checks Cohesion at each lull."
    if any(sheet.captive for sheet in sheets):
        rules["Captive"] = (
            f"The unit does nothing and adds no Domination until a friend in its zone spends {house.task_energy} "
            "Energy to free it. One that can fight then acts from the next round."
        )
    if found.has_a_cap():
        rules["Thrown back"] = "The unit failed at a blockade, and cannot try that one again before its next breath."
    return (Mark(label.lower(), label, rule=rule, group="Conditions") for label, rule in rules.items())
