"""An encounter from a drawing in brackets."""

from __future__ import annotations

from zonekit.builders.arguments import Party, seed_from
from zonekit.builders.cookbook import mustered
from zonekit.builders.diagrams import stated_sketch
from zonekit.builders.loading import build
from zonekit.files.document import Document
from zonekit.model.encounter import Encounter
from zonekit.model.findings import EncounterError


def sketch(
    text: str,
    *,
    game: str | None = None,
    party: Party | None = None,
    difficulty: str | None = None,
    seed: int | None = None,
) -> Encounter:
    """A map from a sketch such as `[camp] -- [bridge (narrow path)] <=> [tower (high ground)]`.

    Its words tell the game, unless `game` does. With a `party` or a `difficulty` it comes ready to play.
    """
    if not isinstance(text, str) or ("[" not in text and text.lower().endswith(".txt")):
        raise EncounterError("Give the sketch as text. To open a sketch's file, use load.")
    encounter = build(stated_sketch(Document(None, "", text), game))
    if party is None and difficulty is None:
        return encounter
    return mustered(encounter, party, difficulty or "normal", seed_from(seed))
