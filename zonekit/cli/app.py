"""`zonekit app`: the Designer in a browser window of its own."""

from __future__ import annotations

from argparse import ArgumentParser, ArgumentTypeError, Namespace

from zonekit.cli import campaigns

_PORT = 8866


def add_arguments(parser: ArgumentParser) -> None:
    campaigns.add_argument(parser)
    parser.add_argument("--port", type=_port, default=_PORT, help=f"the first port to try (default: {_PORT})")
    parser.add_argument("--no-browser", action="store_true", help="only print the address")
    parser.add_argument("--dark", action="store_true", help="dark controls, for a dim room")


def _port(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= 65_535):
        raise ArgumentTypeError(f"a port is a whole number from 1 to 65535, not {text}")
    return int(text)


def run(options: Namespace) -> None:
    """Open the Designer in a browser window, with no notebook. Your work is saved in DIR."""
    from zonekit.cli.app_server import serve  # Voilà is slow to import, and no other command needs it

    serve(campaigns.folder_in(options), options.port, open_browser=not options.no_browser, dark=options.dark)
