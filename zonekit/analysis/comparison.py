"""Versions of an encounter, played on the same seeds."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, TypeAlias

from zonekit.analysis import plots
from zonekit.analysis.estimates import Change, Rate, change, percent, rate
from zonekit.analysis.pages import CAVEAT, Cell, Content, Page, PageTable, Result, Section, plural
from zonekit.analysis.players import WITH_CARELESS
from zonekit.analysis.progress import Meter, Progress
from zonekit.analysis.trials import Trial
from zonekit.analysis.workers import counted, run
from zonekit.builders.resolve import Source
from zonekit.model.encounter import Encounter
from zonekit.model.findings import EncounterError

Variants: TypeAlias = "Source | Mapping[str, Source] | list[Variants] | tuple[Variants, ...]"


class Variant(NamedTuple):
    name: str
    encounter: Encounter
    win_rate: Rate
    change: Change  # of the allies' win rate, from that of the encounter as it is
    mean_rounds: float
    any_falls: Rate


@dataclass(frozen=True, repr=False, eq=False)
class Comparison(Result):
    """The intervals of the changes hold all together, 95 times in 100, however many variants there are."""

    base: Variant
    variants: Sequence[Variant]
    battles: int  # of each
    seed: int
    interrupted: bool
    _heading: str = "Variants"
    players: str = "careful"

    @property
    def findings(self) -> list[Variant]:
        """The variants whose change is more than noise."""
        return [variant for variant in self.variants if variant.change.clear]

    def to_data(self) -> dict[str, Any]:
        def plain(variant: Variant) -> dict[str, Any]:
            figures = {name: getattr(variant, name)._asdict() for name in ("win_rate", "change", "any_falls")}
            return {"name": variant.name, "clear": variant.change.clear, "mean_rounds": variant.mean_rounds, **figures}

        head = {"battles": self.battles, "seed": self.seed, "interrupted": self.interrupted, "players": self.players}
        return {**head, "base": plain(self.base), "variants": [plain(variant) for variant in self.variants]}

    def _verdict(self) -> str:
        if not (found := self.findings):
            return "No change moves the win rate by more than luck might. More battles would show smaller effects."
        most = max(found, key=lambda variant: abs(variant.change.value))
        moves = f"the allies' win rate from {percent(self.base.win_rate.value)} to {percent(most.win_rate.value)}"
        tried = plural(len(self.variants), "change")
        return f"Clear of the noise: {len(found)} of {tried}. The greatest, “{most.name}”, takes {moves}."

    def _page(self) -> Page:
        reach = max(abs(bound) for variant in self.variants for bound in variant.change)

        def row(variant: Variant, *against: Content) -> list[Content]:
            price = f"{variant.mean_rounds:.1f}", percent(variant.any_falls.value)
            return [variant.name, percent(variant.win_rate.value), *against, *price]

        rows = [row(self.base, "", "", "")]
        for variant in self.variants:
            moved = variant.change
            rows.append(row(variant, plots.difference(moved, reach), str(moved), _effect(moved)))
        heads = ["", "Allies win", "", "Change, in points", "Effect", "Rounds", "A character falls"]
        who = WITH_CARELESS if self.players == "careless" else ""
        method = (
            f"{plural(self.battles, 'battle')} of each{who}, on the same seeds (seed {self.seed}). "
            "The ranges hold all together with 95% confidence, so they allow for how many things were tried."
        )
        sections = [Section(self._heading, [PageTable(heads, "<><><>>", rows)])]
        stopped = "Stopped early. " if self.interrupted else ""
        return Page(self.base.encounter.title, stopped + self._verdict(), sections, [CAVEAT, method])


def _effect(moved: Change) -> Cell:
    if not moved.clear:
        return Cell("may be noise" if moved.value else "none seen", tone="soft")
    return Cell("easier", tone="allies") if moved.value > 0 else Cell("harder", tone="enemies")


def compare(
    base: Trial, given: Iterable[Variants], seed: int, battles: int, jobs: int | None, progress: Progress
) -> Comparison:
    trials: list[tuple[str, Trial]] = []
    for number, (name, source) in enumerate(_named(given), 1):
        trial = Trial(source, base.careless)
        title = trial.encounter.title
        taken = title == base.encounter.title or any(title == each for each, _ in trials)
        trials.append((name or (f"Variant {number}" if taken else title), trial))
    if not trials:
        raise EncounterError('Give something to compare with, such as compare({"No ogre": e.without_unit("Ogre")}).')
    return _played(base, trials, seed, battles, jobs, progress)


def _named(given: Iterable[Variants]) -> Iterator[tuple[str, Source]]:
    for each in given:
        if isinstance(each, Mapping):
            yield from ((str(name), source) for name, source in each.items())
        elif isinstance(each, list | tuple):
            yield from _named(each)
        else:
            yield "", each


def rank(base: Trial, seed: int, battles: int, jobs: int | None, progress: Progress) -> Comparison:
    if base.midway:
        raise EncounterError("A battle under way cannot be ranked. Simulate its encounter, and rank that report.")
    trials = [(each.text, Trial(each.encounter, base.careless)) for each in base.start.game.omissions(base.unscripted)]
    if not trials:
        raise EncounterError(
            "There is nothing to rank: this encounter has no gimmick or enemy that it could do without."
        )
    found = _played(base, trials, seed, battles, jobs, progress)
    ranked = sorted(found.variants, key=lambda variant: (not variant.change.clear, -abs(variant.change.value)))
    return replace(found, variants=ranked, _heading="What matters")


def _played(
    base: Trial, others: list[tuple[str, Trial]], seed: int, battles: int, jobs: int | None, progress: Progress
) -> Comparison:
    names, trials = zip(("As it is", base), *others, strict=True)
    numbers = range(1, counted("battles", battles) + 1)
    with Meter(progress, len(numbers) * len(trials)) as meter:
        scores, _ = run(trials, seed, numbers, jobs, meter)
    if not (played := scores[0].tally.battles):
        raise KeyboardInterrupt
    first, *variants = (
        Variant(
            name,
            trial.encounter,
            tally.win_rate,
            change(gained, lost, played, len(others)),
            tally.mean_rounds,
            rate(tally.costly, played),
        )
        for name, trial, (tally, gained, lost) in zip(names, trials, scores, strict=True)
    )
    first, players = first._replace(change=Change(0, 0, 0)), "careless" if base.careless else "careful"
    return Comparison(first, variants, played, seed, played < len(numbers), players=players)
