"""Windows gives a pipe, and any file that is opened without an encoding, its old code page."""

import builtins
import io
import sys
from contextlib import suppress

import pytest

import zonekit as zk
from zonekit.cli import main, terminal
from zonekit.files.shipped import folder


def printed(monkeypatch, encoding, work):
    with monkeypatch.context() as patch, suppress(SystemExit):
        patch.setattr(sys, "stdout", out := io.TextIOWrapper(io.BytesIO(), encoding))
        work()
    out.seek(0)
    return out.read()


@pytest.mark.parametrize("encoding", ["cp1252", "cp437", "cp932", "ascii"])
def test_what_the_commands_print_can_be_read(monkeypatch, encoding):
    commands = ["play mountain-combat --seed 1", "play siege --seed 1", "simulate standard -n 2", "improvise --help"]
    text = printed(monkeypatch, encoding, lambda: [main(command.split()) for command in commands])
    assert "Round 1" in text and "--rolls" in text
    assert "\\" not in text


def test_every_sign_in_the_games_and_recipes_has_a_plain_form(monkeypatch):
    package = folder("recipes").parent / "zonekit"
    files = [*folder("recipes").glob("*.yaml"), *package.glob("games/**/*.yaml")]
    files += [file for part in ("games", "play", "analysis") for file in (package / part).rglob("*.py")]
    signs = {sign for file in files for sign in file.read_text(encoding="utf-8") if not sign.isascii()}
    signs -= {"■"}  # a notebook's button
    assert "−" in signs
    assert "\\" not in printed(monkeypatch, "ascii", lambda: (terminal.print_anything(), print(*signs)))


def test_a_name_keeps_all_that_the_encoding_can_hold(monkeypatch):
    text = printed(monkeypatch, "cp1252", lambda: (terminal.print_anything(), print("José −1 → Ryōma 山")))
    assert text == "José -1 -> Ryoma \\u5c71\n"


def test_the_networks_page_is_written_in_utf_8(tmp_path, monkeypatch):
    def as_on_windows(file, mode="r", *others, real=open, **options):
        return real(file, mode, *others, **({} if "b" in mode or others else {"encoding": "cp1252"}) | options)

    network = zk.network("standard")
    monkeypatch.setattr(builtins, "open", as_on_windows)
    network.write_html(str(tmp_path / "map.html"))
    assert (tmp_path / "map.html").read_bytes().decode("utf-8") == network.generate_html()
