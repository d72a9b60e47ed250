"""Scene → layout → shapes, which an SVG painter and the live map's canvas paint alike."""
