"""A mass battle as it stands, in plain values."""

from zonekit.games.l5r.state.board import Place, board_of, place_of
from zonekit.games.l5r.state.position import Cohort, FieldArmy, Position, Pursuit

__all__ = ["Cohort", "FieldArmy", "Place", "Position", "Pursuit", "board_of", "place_of"]
