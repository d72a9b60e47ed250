"""Every recipe that comes with zonekit, freeform's too."""

import zonekit as zk
from zonekit import games

ALL_RECIPES = [recipe.name for game in games.NAMES for recipe in zk.recipes(game)]
ALL_ADVENTURES = [recipe.name for recipe in zk.recipes(adventures=True)]
