"""What the tactics would do now, and why."""

from __future__ import annotations

from dataclasses import replace

from zonekit.draw.overlay import Marker, Overlay
from zonekit.play.kit.prose import capital
from zonekit.play.timeline import Step
from zonekit.widgets.stepper.offers import MapItem, price, target_of


class Suggestion:
    def __init__(self, step: Step) -> None:
        self.step, state = step, step.state
        self.quote = state.quote(state.suggest())
        self.reason = capital(state.reason_for_suggestion())  # it may start with a zone's name

    @property
    def label(self) -> str:
        """It names the unit, since a commander's turn may be spent on a squad."""
        return f"{self.quote.action.unit}: {self.quote.label}"

    def marked_on(self, overlay: Overlay) -> Overlay:
        """At its target, or else at the unit that would act."""
        item = target_of(self.quote) or MapItem("unit", self.quote.action.unit)
        label = " · ".join(filter(None, ("Suggested", price(self.quote))))
        tip = f"{self.label}. {self.reason}".strip()
        if item.kind == "zone":
            return replace(overlay, zones={**overlay.zones, item.name: Marker(label, tip)})
        # A painted token has room only for a label's last part, so with no chance to show it has the ring alone.
        return replace(overlay, tokens={**overlay.tokens, item.name: Marker(label if label.endswith("%") else "", tip)})
