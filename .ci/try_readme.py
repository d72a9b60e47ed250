"""Run each of the README's commands as it is written, in a fresh copy of the tracked files."""

import json
import os
import re
import shutil
import signal
import subprocess
import tempfile
import time
from pathlib import Path

from playwright.sync_api import sync_playwright

ROOT = Path(__file__).resolve().parents[1]
FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]


def copy_tracked(copy):
    for name in subprocess.check_output(["git", "ls-files", "-z"], cwd=ROOT, encoding="utf-8").split("\0"):
        if (ROOT / name).is_file():
            (copy / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, copy / name)


def try_lab(command, copy, home):
    """Start it, and do what the README says next. Jupyter gets folders of its own, and notes its address there."""
    folders = {f"JUPYTER_{name}_DIR": str(home / name) for name in ("CONFIG", "DATA", "RUNTIME")}
    environment = os.environ | folders | {"BROWSER": "true", "IPYTHONDIR": str(home / "ipython")}
    lab = subprocess.Popen(["bash", "-c", command], cwd=copy, env=environment, start_new_session=True)
    try:
        deadline = time.monotonic() + 900
        while not list(home.glob("RUNTIME/jpserver-*-open.html")):
            assert lab.poll() is None, "The command ended, and JupyterLab never started."
            assert time.monotonic() < deadline, "JupyterLab never started."
            time.sleep(0.5)
        server = json.loads(next(home.glob("RUNTIME/jpserver-*.json")).read_text(encoding="utf-8"))
        run_all_cells(f"{server['url']}?token={server['token']}")
    finally:
        if lab.poll() is None:
            os.killpg(lab.pid, signal.SIGTERM)
        lab.wait(60)


def run_all_cells(address):
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS).new_page()
        page.set_default_timeout(180_000)
        page.goto(address)
        page.locator(".lm-TabBar-tab", has_text="1-start-here.ipynb").wait_for()
        page.locator("#jp-main-statusbar").get_by_text(re.compile(r"Python.*Idle")).wait_for()
        page.get_by_role("menuitem", name="Run", exact=True).click()
        page.locator(".lm-Menu-item[data-command='runmenu:run-all']").click()
        errors = page.locator(".jp-OutputArea-output[data-mime-type$='error'], [data-mime-type$='stderr']")
        page.get_by_role("button", name="Start the battle").or_(errors).first.wait_for()
        assert not errors.count(), errors.all_inner_texts()


def try_command(command):
    print(f"== {command}", flush=True)
    with tempfile.TemporaryDirectory() as scratch:
        copy_tracked(copy := Path(scratch, "zonekit"))
        if command.endswith("zonekit lab"):
            try_lab(command, copy, Path(scratch, "first"))
            try_lab(command.split(" && ")[-1], copy, Path(scratch, "next-week"))
        else:
            subprocess.run(["bash", "-ec", command], cwd=copy, check=True)


if __name__ == "__main__":
    commands = re.findall(r"^```sh\n(.*?)\n```", (ROOT / "README.md").read_text(encoding="utf-8"), re.M | re.S)
    assert commands, "The README has no commands in ```sh blocks."
    for each in commands:
        try_command(each)
