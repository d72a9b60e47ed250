"""Konsei Reiyotan."""

from zonekit.games.konsei.odds import chance

__all__ = ["chance"]
