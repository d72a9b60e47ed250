"""Both games, the schema, a PDF, a simulation, the widgets, `lab` and `app`, as installed. `try-install` runs this."""

import json
import locale
import socket
import subprocess
import sys
import time
import urllib.request
from pathlib import Path

import zonekit as zk

ZONEKIT = Path(sys.executable).with_name("zonekit")
DIRECT = urllib.request.build_opener(urllib.request.ProxyHandler({}))


def run(*arguments):
    return subprocess.run([ZONEKIT, *arguments], check=True, stdout=subprocess.PIPE).stdout


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def app_page():
    """Voilà has run the Designer's cell by the time that it ends the page."""
    command = [ZONEKIT, "app", "campaign", "--no-browser", f"--port={free_port()}"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as app:
        try:
            return DIRECT.open(app.stdout.readline().split()[-1].decode(), timeout=120).read()
        finally:
            app.terminate()


def starter_notebook():
    """The notebook, as the Jupyter that `zonekit lab` starts serves it."""
    port = free_port()
    options = ["--no-browser", "--ip=127.0.0.1", f"--port={port}", "--IdentityProvider.token=try"]
    lab = subprocess.Popen([ZONEKIT, "lab", "campaign", *options], stderr=subprocess.DEVNULL)
    try:
        for _ in range(240):
            assert lab.poll() is None, "zonekit lab stopped"
            try:
                return json.load(DIRECT.open(f"http://127.0.0.1:{port}/api/contents/1-start-here.ipynb?token=try"))
            except OSError:
                time.sleep(0.5)
        raise AssertionError("zonekit lab never answered")
    finally:
        lab.terminate()
        lab.wait(60)


assert Path(sys.prefix) in Path(zk.__file__).parents
assert "utf" not in locale.getpreferredencoding().lower()
for recipe in ("mountain-combat", "river-crossing"):
    run("new", recipe, "--seed", "1", "-o", "fight.yaml")
    zk.save(zk.load("fight.yaml").with_details(title="Łódź 城門"), "fight.yaml")
    run("export", "fight.yaml", "-o", "fight.pdf", "--for", "gm")
    assert Path("fight.pdf").read_bytes().startswith(b"%PDF")
    assert b"Round 1" in run("play", "fight.yaml", "--seed", "1", "-o", "fight.html") + Path("fight.html").read_bytes()
    assert json.loads(run("simulate", "fight.yaml", "-n", "60", "--jobs", "2", "--json"))["battles"] == 60
    fight = zk.load("fight.yaml")
    assert zk.export(fight, "fight.png").read_bytes().startswith(b"\x89PNG")
    assert zk.Designer(fight, file=f"{recipe}.yaml").encounter.title == "Łódź 城門"
    assert zk.Stepper(zk.start(fight, seed=1), file=f"{recipe}.json").battle.seed == 1
    assert "<iframe" in zk.replay(f"{recipe}.json")._repr_html_()
    zk.network(fight).write_html(f"{recipe}.html")
    for file in Path().glob("fight.*"):
        file.unlink()
assert {"konsei", "l5r"} <= json.loads(run("schema"))["definitions"].keys()
assert starter_notebook()["content"]["cells"]
assert b"application/vnd.jupyter.widget-view+json" in app_page()
assert zk.generate(seed=1, progress=False).objectives
print(f"zonekit works as installed, on Python {sys.version.split()[0]}")
