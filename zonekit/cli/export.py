"""`zonekit export`: a picture, a PDF or a page."""

from __future__ import annotations

from argparse import ArgumentParser, Namespace

import zonekit
from zonekit.cli import options as shared


def add_arguments(parser: ArgumentParser) -> None:
    shared.add_file(parser)
    endings = "ends in .svg, .png, .webp, .pdf, .html or .md; or in .zip, for a virtual tabletop"
    parser.add_argument("-o", "--out", required=True, metavar="OUT", help=endings)
    shared.add_audience(parser, "players", "whose copy it is (default: players)")
    parser.add_argument("--style", default="painted", help="painted (the default), or cards for a diagram")
    parser.add_argument("--theme", default="colour", help="colour (the default), ink or dark")
    parser.add_argument("--paper", default="a4", help="a4 (the default) or letter")
    parser.add_argument("--pages", default="sheet", help="what a PDF holds: sheet (the default), cards or all")
    parser.add_argument("--width", type=shared.positive, metavar="PIXELS", help="of a picture")
    parser.add_argument("--height", type=shared.positive, metavar="PIXELS", help="of a picture")
    parser.add_argument("--bare", action="store_true", help="a picture of the ground alone: no title, legend or units")
    parser.add_argument("--no-replay", dest="replay", action="store_false", help="only a saved battle's present moment")
    parser.add_argument("--details", action="store_true", help="a Markdown replay with the arithmetic under each line")


def run(options: Namespace) -> None:
    """Write a map or a handout."""
    names = ("audience", "style", "theme", "paper", "pages", "width", "height", "bare", "replay", "details")
    zonekit.export(shared.source(options), options.out, **{name: getattr(options, name) for name in names})
    print(f"Wrote {options.out}, for the {'GM' if options.audience == 'gm' else 'players'}.")
