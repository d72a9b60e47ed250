"""Odds tables, routes, simulation and tuning, for any game, through the Game protocol."""
