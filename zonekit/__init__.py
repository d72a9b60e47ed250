"""Encounter design for zone-based tabletop RPGs."""
