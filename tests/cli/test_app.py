"""`zonekit app`, as a GM starts it, in a real browser."""

import os
import signal
import socket
import subprocess
import sys
from contextlib import suppress
from types import SimpleNamespace
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

import zonekit as zk
from tests.widgets.driving import Widget
from zonekit.cli import main


@pytest.fixture(scope="module")
def app(browser, tmp_path_factory):
    home = tmp_path_factory.mktemp("app")
    (campaign := home / "my campaign").mkdir()
    (campaign / "voila.py").write_text("raise SystemExit('A campaign holds no settings.')", encoding="utf-8")
    zk.save(zk.recipe("standard", seed=1).with_details(title="Łódź <b>Road</b>"), campaign / "road.yaml")
    zk.export(campaign / "road.yaml", campaign / "secret.svg", audience="gm")
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    command = [sys.executable, "-P", "-m", "zonekit", "app", ".", "--port", str(port)]
    homes = {name: str(home / name) for name in ("JUPYTER_DATA_DIR", "JUPYTER_RUNTIME_DIR", "IPYTHONDIR")}
    # In a browser's place, a command that keeps the page that it is asked to open.
    keeper = "import shutil, sys, urllib.request as r; shutil.copy(r.url2pathname(sys.argv[1][7:]), sys.argv[2])"
    (home / "browser.py").write_text(keeper, encoding="utf-8")
    homes["BROWSER"] = f"{sys.executable} {home / 'browser.py'} %s {home / 'door.html'}"
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, cwd=campaign, env=os.environ | homes, **pipes) as server:
        try:
            address = server.stdout.readline().rpartition(" ")[2].strip()
            assert address, server.stderr.read()
            yield SimpleNamespace(address=address, campaign=campaign, door=home / "door.html")
            server.send_signal(signal.SIGINT)
            assert (server.communicate(timeout=60)[1], server.returncode) == ("", 0)
        finally:
            server.terminate()  # or leaving this block would wait for it for ever


def test_it_is_on_loopback_and_shows_nothing_without_its_token(app, page):
    root, _, token = app.address.partition("?token=")
    assert root.startswith("http://127.0.0.1:") and len(token) >= 32
    for address in (root, f"{root}?token=wrong"):
        assert "Open the address from the terminal" in page.request.get(address).text()
    assert not page.request.get(f"{root}voila/files/secret.svg?token={token}").ok


def test_the_designer_fills_the_window_and_a_reload_comes_back_to_where_the_gm_was(app, page):
    for _ in range(600):
        if app.door.exists():
            break
        page.wait_for_timeout(50)
    page.goto(app.door.as_uri())
    widget = Widget(SimpleNamespace(page=page))
    widget.frame.get_by_role("button", name="Łódź <b>Road</b>").click()
    assert widget.frame.bounding_box() == {"x": 0, "y": 0, "width": 1366, "height": 768}
    widget.press("Notes")
    widget.type("Title of the encounter, as it prints", "The Long Road")

    page.reload()
    expect(widget.field("Title of the encounter, as it prints")).to_have_value("The Long Road", timeout=60_000)
    widget.press("Undo")
    assert zk.load(app.campaign / "road.yaml").title == "Łódź <b>Road</b>"
    widget.press("Start the battle")
    widget.press("Next round")
    log = widget.text("log")

    page.reload()
    widget.shows("· Round 2")
    assert widget.text("log") == log
    assert widget.frame.bounding_box()["height"] > 740
    steps = zk.load(app.campaign / "battles/road.json").position
    widget.press("Next action")
    assert zk.load(app.campaign / "battles/road.json").position == steps + 1
    widget.press("Back to the design")
    widget.press("Print")
    with page.expect_download() as download:
        widget.press("Everything for tonight")
    assert download.value.path().read_bytes().startswith(b"%PDF")
    assert page.errors == []


@pytest.mark.slow
def test_a_busy_port_is_mentioned(app, folder):
    port = str(urlsplit(app.address).port)
    command = [sys.executable, "-m", "zonekit", "app", "--no-browser", "--port", port]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as second:
        second.stdout.readline()
        second.stdout.readline()
        with suppress(subprocess.TimeoutExpired):
            second.wait(1)
        second.terminate()
        assert f"Port {port} was busy" in second.stdout.read()


def test_a_file_or_a_bad_port_is_refused(folder, capsys):
    (folder / "notes").write_text("mine", encoding="utf-8")
    assert main(["app", "notes"]) == 1
    assert "notes is a file. Name a folder" in capsys.readouterr().err
    with pytest.raises(SystemExit):
        main(["app", "--port", "70000"])
    assert "from 1 to 65535" in capsys.readouterr().err
