"""`python -m zonekit`, for where the `zonekit` command is not on the path."""

from zonekit.cli import main

if __name__ == "__main__":
    raise SystemExit(main())
