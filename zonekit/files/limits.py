"""How much a file may hold: far more than any real one, and little enough to refuse quickly."""

FILE_BYTES = 2_000_000
BATTLE_BYTES = 50_000_000
BATTLE_PARTS = 4_000_000  # its lists and mappings, which take far more memory than bytes
ROWS = 10_000
DEPTH = 30
VALUES = 100_000  # with every alias written out
IMAGE_BYTES = 25_000_000
IMAGE_PIXELS = 50_000_000
IMAGE_ASPECT = 10  # its long side to its short one
