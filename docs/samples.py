"""The recipes and battles that the docs show, and the gallery's page."""

from __future__ import annotations

from collections.abc import Callable, Sequence

import zonekit as zk
from zonekit import games
from zonekit.builders.cookbook import Recipe, is_sample
from zonekit.draw.picture import as_webp, picture
from zonekit.handouts.markdown import plain

SEED = 1


def opening(name: str) -> zk.Battle:
    return zk.start(zk.recipe(name, seed=SEED), seed=SEED)


def played(name: str) -> zk.Battle:
    (battle := opening(name)).play_out()
    return battle


def painted_map(name: str, scale: float = 1) -> bytes:
    """A recipe as the players first see it, as WebP."""
    drawn = picture(opening(name).scene("players"), title=False, key=False, style="painted")
    return as_webp(drawn.png(width=round(drawn.box.width * scale)))


def recipe_table(recipes: Sequence[Recipe]) -> str:
    rows = [f"| `{each.name}` | {plain(each.title)} | {plain(each.description)} |" for each in recipes]
    return "\n".join(["| Recipe | Title | The scene |", "|---|---|---|", *rows])


def gallery(show: Callable[[Sequence[Recipe]], str] = recipe_table) -> str:
    """The page in Markdown. `show` writes one game's fights."""
    parts = [
        "# Gallery",
        "The ready-made fights. Pick one on the Designer's **Open** tab, or give its name: "
        '`zk.recipe("siege", difficulty="hard")`. The [sample battles](sample-battles.md) have a page of their own, '
        "and [the generator](generator.md) rolls new fights.",
    ]
    for game in games.NAMES:
        fights = [each for each in zk.recipes(game) if not is_sample(each.name)]
        parts += [f"## {games.game_named(game).title}", show(fights)]
    parts += ["## Adventures", "Each is [several fights in a row](adventures.md), for one party."]
    return "\n\n".join([*parts, recipe_table(zk.recipes(adventures=True))]) + "\n"
