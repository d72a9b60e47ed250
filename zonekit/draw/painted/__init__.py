"""The painted style: a Scene as one illustrated landscape."""
