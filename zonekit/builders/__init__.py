"""From files, recipes, tables and sketches to an Encounter."""
