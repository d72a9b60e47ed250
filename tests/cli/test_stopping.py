"""A terminal sends Ctrl+C to a command and to all that it has started. Here they send it themselves, on cue."""

import os
import signal
import subprocess
import sys

import pytest

pytestmark = pytest.mark.skipif(os.name != "posix", reason="needs process groups")
PRESS = "os.killpg(0, signal.SIGINT)"


def python(*arguments, folder):
    return subprocess.run(
        [sys.executable, *arguments],
        env=os.environ | {"PYTHONPATH": str(folder)},
        cwd=folder,
        start_new_session=True,  # so that only it and its children hear
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # a job in the background ignores Ctrl+C
        capture_output=True,
        text=True,
        timeout=120,
        check=False,
    )


@pytest.mark.parametrize(
    "hook",
    [
        f"sys.addaudithook(lambda event, what: event == 'import' and what[0] == 'pydantic' and {PRESS})",
        f"if 'LokyProcess-2' in sys.orig_argv: {PRESS}",
    ],
    ids=["while zonekit loads", "while a worker starts"],
)
def test_an_early_ctrl_c_prints_no_traceback(tmp_path, hook):
    (tmp_path / "sitecustomize.py").write_text(f"import os, signal, sys\n{hook}", encoding="utf-8")
    done = python("-m", "zonekit", "simulate", "standard", "-n", "1000000", "--jobs", "2", folder=tmp_path)
    assert (done.returncode, done.stderr) == (130, "")


def test_on_windows_lab_asks_for_one_ctrl_c_and_lets_jupyter_shut_down(tmp_path):
    jupyter = f"""
import os, signal, time
try:
    {PRESS}
    time.sleep(60)
except KeyboardInterrupt:
    time.sleep(1)  # longer than `subprocess` waits before it kills
    print("Kernels shut down")
"""
    (tmp_path / "jupyterlab.py").write_text(jupyter, encoding="utf-8")
    windows = "from zonekit.cli import lab, main; lab._POSIX = False; raise SystemExit(main(['lab']))"
    done = python("-c", windows, folder=tmp_path)
    assert (done.returncode, done.stderr) == (0, "")
    assert done.stdout.endswith("press Ctrl+C here.\nKernels shut down\n")
