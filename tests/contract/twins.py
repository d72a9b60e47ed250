"""A battle played twice over, with and without a secret, by the same actions and the same dice."""

import random
from itertools import groupby

import zonekit as zk
from tests.contract.encounters import twins
from tests.contract.players import any_action
from zonekit.handouts.documents import render
from zonekit.play.dice import Dice
from zonekit.widgets.stepper import players


class SteadyDice(Dice):
    """Within a step each die shows the same, so that what a secret rolls leaves the other rolls as they were."""

    def __setattr__(self, name, value):
        super().__setattr__(name, value)
        if name == "script":  # as each action begins
            self.tens = 0

    def roll(self, sides):
        self.tens += sides == 10
        dice = random.Random(f"{self.seed} {self.used} {sides} {self.tens % 2 * (sides == 10)}")
        # L5R's highest faces would explode for ever, and a chance of 1 in 100 is never to come up.
        return dice.randint(*{6: (1, 5), 12: (1, 10), 100: (2, 100)}.get(sides, (1, sides)))


def in_the_open(battle):
    """How the things that are no secret really stand, from the GM's Scene alone."""
    scene = battle.scene("gm")

    own_tracks = (track for track in scene.tracks if track.side == "allies" and track.label != "Momentum")

    def marks(part):
        return [(mark.label, mark.rule) for mark in part if not mark.secret]

    return (
        (scene.round, scene.over, marks(scene.effects), [each.value for each in own_tracks]),
        [(card.name, card.description, marks(card.marks)) for card in scene.zones if not card.secret],
        [(way.zones, way.kind, way.description, marks(way.marks)) for way in scene.links if not way.secret],
        [
            (unit.name, unit.description, unit.zone, unit.count, unit.wounds, unit.energy, unit.conditions)
            for unit in scene.units
            if not unit.secret
        ],
    )


def seen(battle):
    return battle.scene("players"), battle.log_for("players")


class Twins:
    def __init__(self, game, plant, seed):
        *encounters, self.markers = twins(game, plant, seed)
        self.plain, self.secret = (zk.start(each, seed=seed) for each in encounters)
        self.dice, self.touched, self.compared = random.Random(seed), False, 0
        self.alike = None  # the last steps at which the two were alike
        for battle in (self.plain, self.secret):
            battle._dice = SteadyDice(seed)
            for side in ("allies", "enemies")[: seed % 3]:
                battle.seats.played[side], battle.seats.dice[side] = "gm", "typed"

    def do(self, battle, action, number):
        """Returns each thing that the players see meanwhile, as questions come and go."""
        battle.steps[battle.position].used = number
        views = [seen(battle)]
        battle.do(action)
        while True:
            views.append(seen(battle))
            if battle is self.secret:
                self.check_markers(views[-1])
            if not battle.questions:
                return [view for view, _ in groupby(views)]
            battle.answer(*(random.Random(each.text).choice(each.options or [{}]) for each in battle.questions))

    def check_markers(self, shown):
        reveals = [entry.text for entry in self.secret.log if "reveal" in entry.text or "discover" in entry.text]
        known = repr((in_the_open(self.secret), reveals)).lower()
        if self.markers and self.markers[0].lower() in known:
            self.markers, self.touched = [each for each in self.markers if each == "Secret-note"], True
        self.markers = [each for each in self.markers if each.lower() not in known or each == "Secret-note"]
        text = (shown if isinstance(shown, str) else f"{shown!r} {shown[1]}").lower()
        for marker in self.markers:
            assert marker.lower() not in text, text[max(0, text.index(marker.lower()) - 200) :][:400]

    def step(self, number):
        plain, secret = self.plain, self.secret
        its_own = self.touched or secret.turn != plain.turn
        shared = [] if its_own else [each for each in secret.actions() if each in plain.actions()]
        action = any_action(secret.state, self.dice, shared if self.dice.random() < 0.97 else None)
        views = self.do(secret, action, number)
        if self.touched:
            return
        if its_own:
            expected = [seen(plain)]
        elif action in shared:
            expected = self.do(plain, action, number)
        else:  # somebody in plain view has made use of the secret
            self.touched = True
            return
        if secret.turn != plain.turn and secret.turn and not secret.state.has_met(secret.turn.unit):
            self.check_unseen_turn(views, expected)
        else:
            self.check_alike(views, expected, its_own)

    def check_unseen_turn(self, views, expected):
        """What starts the next turn is told only when that turn does start, so the log may lag."""
        shared = in_the_open(self.plain)
        self.touched = shared[:3] != in_the_open(self.secret)[:3]
        skipped = self.secret.state.copy()
        while skipped.turn() and not skipped.has_met(skipped.turn().unit):
            skipped.skip_turn()
        self.touched |= shared != in_the_open(skipped)
        if not self.touched:
            (scene, log), (wanted, whole_log) = views[-1], expected[-1]
            assert scene == wanted
            assert log == whole_log[: len(log)]
            self.compared += 1

    def check_alike(self, views, expected, its_own):
        self.touched = in_the_open(self.plain) != in_the_open(self.secret)
        if not self.touched:
            assert views[-1][1] == expected[-1][1]
            assert views[-1][0] == expected[-1][0]
            assert {repr(scene) for scene, _ in views} == {repr(scene) for scene, _ in expected}
            assert its_own or views[1:] == expected[1:]
            self.alike, self.compared = (self.plain.position, self.secret.position), self.compared + 1

    def play(self, steps, formats=("md",)):
        self.check_markers(seen(self.secret))
        self.check_alike([seen(self.secret)], [seen(self.plain)], its_own=True)
        for number in range(steps):
            if not self.secret.outcome:
                self.step(number)
        for format in formats:
            self.check_markers(render(self.secret, format, details=True).decode())
        if self.alike:
            without, with_it = self.plain.at(step=self.alike[0]), self.secret.at(step=self.alike[1])
            assert players.words(*seen(with_it)) == players.words(*seen(without))
            assert players.map_of(seen(with_it)[0], "cards") == players.map_of(seen(without)[0], "cards")
            assert all(render(with_it, format) == render(without, format) for format in formats)
        return self
