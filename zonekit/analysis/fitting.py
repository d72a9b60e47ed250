"""Fitting a fight to its party, by playing versions of it until one lies in its difficulty's band."""

from __future__ import annotations

import json
from dataclasses import dataclass, field
from statistics import fmean
from typing import NamedTuple

from zonekit.analysis.bands import Band
from zonekit.analysis.estimates import percent
from zonekit.analysis.progress import Meter, Progress
from zonekit.analysis.tally import Tally
from zonekit.analysis.trials import Trial
from zonekit.analysis.workers import BATCH, run
from zonekit.model.encounter import Encounter
from zonekit.model.unit_edits import party_names
from zonekit.play.kit.game import Scale, Scaled
from zonekit.play.kit.prose import joined

_USUAL = 600  # battles, for the progress bar
_BUDGET = 2400  # after which no new version is tried
_ENOUGH, _MOST = 200, 500  # battles of the version that is kept
_SLOPES = {"size": 0.9, "figures": 0.25}  # about what one step takes off the log odds
_FINE = 0.6  # the log odds within which figures alone will do
_SIDESTEPS = (1, -1, 2)  # of size
_CROWD = 3  # steps of size beyond the first guess
_BLEMISH = 0.02  # of the win rate: what it is worth to have nothing left to remedy
_SHARPER = 6  # steps of figures
_FAR = 1000  # steps, which is beyond the end of any scale
_PACES = 5  # the most lengths, or degrees of haste, that are tried
_WIPE_OUTS = 0.45  # the share of the battles that may end with the party beaten, if it can lose otherwise
_FITTED, _UNFITTED = "When this was fitted to the party as", "This could not be fitted to the party as"


class Fit(NamedTuple):
    encounter: Encounter
    changes: tuple[str, ...]
    difficulty: str
    band: Band
    tally: Tally  # of this version
    battles: int  # of all that were tried

    @property
    def reached(self) -> bool:
        return self.band.is_met(self.tally)

    @staticmethod
    def is_a_verdict(text: str) -> bool:
        return text.startswith((_FITTED, _UNFITTED))

    def __str__(self) -> str:
        party, tally = joined(party_names(self.encounter)) or "the party", self.tally
        played = f"{party} won {percent(tally.win_rate.value)} of {tally.battles} simulated battles"
        played += f", in {tally.mean_rounds:.1f} rounds on average."
        if self.reached:
            return f"{_FITTED} {self.difficulty}, {played}"
        return f"{_UNFITTED} {self.difficulty} ({self.band}). In this, the nearest, {played}"


@dataclass
class Version:
    scale: Scale
    scaled: Scaled
    trial: Trial
    tally: Tally = field(default_factory=Tally)


class Fitting:
    """All versions play the same seeds, so luck counts for little between them."""

    def __init__(self, encounter: Encounter, difficulty: str, seed: int, jobs: int | None, meter: Meter) -> None:
        start = Trial(encounter)
        self.base, self.game = start.unscripted, start.start.game
        self.difficulty, self.band = difficulty, Band.of(self.game, difficulty)
        self.guess = self.game.first_guess(self.base, difficulty)
        self.seed, self.jobs, self.meter = seed, jobs, meter
        self.battles = 0
        self._can_be_outlasted = any(stake.side == "enemies" for stake in start.start.state.stakes())
        self._by_scale: dict[Scale, Version] = {}
        self._by_content: dict[str, Version] = {}

    def version(self, scale: Scale) -> Version:
        """Scales that give the same fight share their battles."""
        if scale not in self._by_scale:
            scaled = self.game.scaled(self.base, scale)
            content = json.dumps(scaled.encounter.model_dump(mode="json"), sort_keys=True)
            if content not in self._by_content:
                self._by_content[content] = Version(scale, scaled, Trial(scaled.encounter))
            self._by_scale[scale] = self._by_content[content]
        return self._by_scale[scale]

    def play(self, version: Version) -> None:
        had = version.tally.battles
        numbers = range(had + 1, had + 1 + (2 * BATCH if had >= 2 * BATCH else BATCH))
        (score,), interrupted = run([version.trial], self.seed, numbers, self.jobs, self.meter)
        if interrupted:
            raise KeyboardInterrupt
        version.tally += score.tally
        self.battles += len(numbers)
        self.meter.total = max(self.meter.total, self.meter.done + _ENOUGH)

    def verdict(self, scale: Scale, *, any_length: bool = False) -> int:
        """1 if it is too easy, -1 if too hard, and else 0. It plays only until that is plain."""
        version, band = self.version(scale), self.band
        version.scale = scale
        while True:
            tally = version.tally
            if tally.battles and (band.is_doubted(tally) or (tally.battles >= _MOST and band.wins_off(tally))):
                return 1 if band.wins_off(tally) > 0 else -1
            is_sure = tally.battles >= _MOST or (tally.battles >= _ENOUGH and band.is_sure(tally))
            if is_sure or (tally.battles >= 2 * BATCH and not any_length and band.rounds_off(tally)):
                return 0
            self.play(version)

    def remedies(self, scale: Scale) -> list[Scale]:
        """For a version that has the win rate, but is too long, too short, crowded or a massacre. The best first."""
        tally = self.version(scale).tally
        if off := self.band.rounds_off(tally):
            way = -1 if off > 0 else 1
            if off > 0 and scale.size > self.guess.size:  # many foes take long to beat, and a few sharp ones do not
                scale = scale._replace(size=self.guess.size, figures=scale.figures + _SHARPER)
            return [scale._replace(length=scale.length + way * steps) for steps in ((2, 1) if abs(off) > 1 else (1, 2))]
        if self._is_crowded(scale):
            return [scale._replace(size=scale.size - _CROWD, length=scale.length + 1)]
        has_time = self.band.rounds is None or tally.mean_rounds > self.band.rounds[0]
        return [scale._replace(haste=scale.haste + 1)] if has_time and self._is_slaughter(tally) else []

    def _is_crowded(self, scale: Scale) -> bool:
        """A goal that is soon met takes a crowd to deny. A longer one does with fewer foes for the GM to run."""
        is_short = self.band.rounds and self.version(scale).tally.mean_rounds < fmean(self.band.rounds)
        return bool(is_short) and scale.size >= self.guess.size + _CROWD

    def _is_slaughter(self, tally: Tally) -> bool:
        wiped_out = sum(count for end, count in tally.ends.items() if end.winner == "enemies" and not end.goal)
        return self._can_be_outlasted and wiped_out > _WIPE_OUTS * tally.battles

    def climb(self, start: Scale, axis: str, *, any_length: bool) -> Scale:
        """Along one axis, by leaps and then by halves, to a version in the band or else to the nearest."""

        def at(steps: int) -> Scale:
            return start._replace(**{axis: getattr(start, axis) + way * steps})

        if not (way := self.verdict(start, any_length=any_length)):
            return start
        near, far = 0, None
        while self.battles < _BUDGET and (far is None or far - near > 1):
            if far is not None:
                steps = (near + far) // 2
            elif self.version(at(near)) is self.version(at(_FAR)):
                break
            else:
                lean = abs(self.band.lean(self.version(at(near)).tally))
                steps = near + max(1, near // 2, round(lean / _SLOPES[axis]))
            found = self.verdict(at(steps), any_length=any_length)
            # An easy fight has no upper limit, so a long leap may have left nothing to fight.
            if not found and (steps - near == 1 or self.band.wins[1] < 1):
                return at(steps)
            near, far = (steps, far) if found == way else (near, steps)
        return min([at(near), *([] if far is None else [at(far)])], key=self._distance)

    def balanced(self, scale: Scale, *, any_length: bool = False) -> Scale:
        """With the force that gives the win rate. Size does the rough work, and figures the fine."""
        if self.verdict(scale, any_length=any_length) and abs(self.band.lean(self.version(scale).tally)) > _FINE:
            scale = self.climb(scale, "size", any_length=any_length)
        found = self.climb(scale, "figures", any_length=any_length)
        # One point of one figure may leap the whole band. At another size the steps fall elsewhere.
        way = self.verdict(scale, any_length=any_length)
        for steps in _SIDESTEPS:
            if not self.verdict(found, any_length=any_length) or self.battles >= _BUDGET:
                break
            other = self.climb(scale._replace(size=scale.size + way * steps), "figures", any_length=any_length)
            found = min(found, other, key=self._distance)
        return found

    def _distance(self, scale: Scale) -> tuple[bool, float]:
        """From the band's win rate: any version that is in it comes first."""
        tally = self.version(scale).tally
        return bool(self.band.wins_off(tally)), abs(self.band.lean(tally))

    def search(self) -> Version:
        scale, tried = self.guess, set[tuple[int, int]]()
        while len(tried) < _PACES and self.battles < _BUDGET:
            tried.add((scale.length, scale.haste))
            scale = self.balanced(scale)
            version, remedies = self.version(scale), self.remedies(scale)
            if not remedies and not self.verdict(scale):
                return version
            untried = (each for each in remedies if (each.length, each.haste) not in tried)
            if not (further := next((each for each in untried if self.version(each) is not version), None)):
                break
            scale = further
        self.balanced(self.nearest().scale, any_length=True)
        while (nearest := self.nearest()).tally.battles < _ENOUGH:
            self.play(nearest)
        return nearest

    def nearest(self) -> Version:
        played = (each for each in self._by_content.values() if each.tally.battles)
        return min(played, key=lambda each: self.band.miss(each.tally) + _BLEMISH * bool(self.remedies(each.scale)))


def fit(encounter: Encounter, difficulty: str, seed: int, jobs: int | None = None, progress: Progress = True) -> Fit:
    with Meter(progress, _USUAL) as meter:
        fitting = Fitting(encounter, difficulty, seed, jobs, meter)
        version = fitting.search()
    return Fit(*version.scaled, difficulty, fitting.band, version.tally, fitting.battles)
