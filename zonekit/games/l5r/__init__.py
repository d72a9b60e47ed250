"""Legend of the Five Rings (5th edition): mass battles on zones."""

from zonekit.games.l5r.dice import chance

__all__ = ["chance"]
