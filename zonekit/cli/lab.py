"""`zonekit lab`: JupyterLab on a campaign folder that holds the starter notebooks."""

from __future__ import annotations

import os
import shutil
import signal
import subprocess
import sys
from argparse import ArgumentParser, Namespace
from pathlib import Path

from zonekit.cli import campaigns
from zonekit.files.shipped import folder
from zonekit.model.includes import CAMPAIGN

START = "1-start-here.ipynb"
_POSIX = os.name == "posix"
_SETTINGS = (
    "--ServerApp.kernel_spec_manager_class=zonekit.cli.kernel.OnlyThisPython",
    # JupyterLab would otherwise ask its makers' servers for news, updates and extensions.
    "--LabApp.news_url=None",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
    "--LabApp.extension_manager=readonly",
)


def add_arguments(parser: ArgumentParser) -> None:
    campaigns.add_argument(parser)
    parser.epilog = "Any further options, such as --no-browser or --port 8899, go to JupyterLab. Give DIR first."


def with_folder(arguments: list[str]) -> list[str]:
    """The arguments with DIR filled in, so that the 8899 of `lab --port 8899` is not taken for it."""
    if arguments[:1] != ["lab"] or not arguments[1:] or not arguments[1].startswith("-"):
        return arguments
    *before, last = arguments
    takes_no_value = "=" in before[-1] or before[-1] in ("--no-browser", "--allow-root", "--debug")
    if not last.startswith("-") and (takes_no_value or not before[-1].startswith("-")):
        return ["lab", last, *before[1:]]
    return ["lab", campaigns.DEFAULT, *arguments[1:]]


def run(options: Namespace) -> int:
    """Open JupyterLab on the starter notebooks, copied to DIR. Nothing there is overwritten."""
    campaign = campaigns.folder_in(options)
    copy_notebooks(campaign)
    # Jupyter asks before it stops, but only in a terminal, and not on Windows.
    twice = " twice" if _POSIX and sys.stdin and sys.stdin.isatty() else ""
    print(f"Your notebooks and encounters are in {campaign}. To stop, press Ctrl+C here{twice}.", flush=True)
    command, environment = jupyter(campaign, options.extra), {**os.environ, CAMPAIGN: str(campaign)}
    # Its one setting stops the question about Jupyter's news, which would cover the widgets' controls.
    folders = (os.environ.get("JUPYTER_CONFIG_PATH"), str(Path(__file__).with_name("jupyter")))
    environment["JUPYTER_CONFIG_PATH"] = os.pathsep.join(filter(None, folders))
    os.chdir(campaign)
    if _POSIX:  # become Jupyter, so that Ctrl+C and a kill reach it
        os.execve(sys.executable, command, environment)
    # Ctrl+C reaches Jupyter too. If it stopped us, `call` would kill Jupyter before that had shut its kernels down.
    before = signal.signal(signal.SIGINT, lambda *_: None)
    try:
        return subprocess.call(command, env=environment)
    finally:
        signal.signal(signal.SIGINT, before)


def copy_notebooks(campaign: Path) -> None:
    source = folder("notebooks")
    for file in sorted(source.rglob("*")):
        name = file.relative_to(source)
        private = any(part.startswith((".", "__")) or part == "conftest.py" for part in name.parts)
        if file.is_file() and not private and not os.path.lexists(campaign / name):
            (campaign / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(file, campaign / name)


def jupyter(campaign: Path, extra: list[str]) -> list[str]:
    settings = [f"--ServerApp.root_dir={campaign}", f"--LabApp.default_url=/lab/tree/{START}", *_SETTINGS]
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        settings.append("--allow-root")  # in a container root is the only user, and Jupyter would not start
    # Jupyter refuses a setting that is given twice, so the GM's own take the place of ours.
    theirs = {option.partition("=")[0] for option in extra}
    ours = [setting for setting in settings if setting.partition("=")[0] not in theirs]
    return [sys.executable, "-P", "-m", "jupyterlab", *ours, *extra]
