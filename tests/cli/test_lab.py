import json
import os
import socket
import subprocess
import sys
import time
import urllib.request

import pytest

from zonekit.cli import lab


def test_notebooks_are_copied_and_never_overwritten(tmp_path, monkeypatch):
    for name in ("shipped/one.ipynb", "shipped/two.ipynb", "shipped/.hidden/x", "mine/one.ipynb"):
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(name, encoding="utf-8")
    monkeypatch.setattr(lab, "folder", lambda name: tmp_path / "shipped")
    lab.copy_notebooks(tmp_path / "mine")
    copied = {file.name: file.read_text(encoding="utf-8") for file in (tmp_path / "mine").iterdir()}
    assert copied == {"one.ipynb": "mine/one.ipynb", "two.ipynb": "shipped/two.ipynb"}


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("lab --port 8899", "lab campaign --port 8899"),
        ("lab --no-browser mine", "lab mine --no-browser"),
        ("lab --port 8899 mine", "lab mine --port 8899"),
        ("lab mine --port 8899", "lab mine --port 8899"),
    ],
)
def test_an_options_value_is_not_taken_for_the_folder(typed, meant):
    assert lab.with_folder(typed.split()) == meant.split()


def test_lab_serves_the_campaign_with_this_python_and_asks_nobody_for_news(tmp_path):
    (stale := tmp_path / "data" / "kernels" / "python3").mkdir(parents=True)
    spec = {"argv": ["another-python"], "display_name": "Stale", "language": "python"}
    (stale / "kernel.json").write_text(json.dumps(spec), encoding="utf-8")
    (campaign := tmp_path / "my campaign").mkdir()
    (campaign / "mine.yaml").write_text("zones: [A]", encoding="utf-8")
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    homes = {f"JUPYTER_{name.upper()}_DIR": str(tmp_path / name) for name in ("data", "config", "runtime")}
    extra = ["--no-browser", "--allow-root", "--ip=127.0.0.1", "--port", str(port), "--ServerApp.port_retries=0"]
    command = [sys.executable, "-m", "zonekit", "lab", str(campaign), *extra, "--IdentityProvider.token=t"]
    server = subprocess.Popen(command, env=os.environ | homes | {"JUPYTER_PATH": str(tmp_path / "data")})
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))

    def get(path):
        request = urllib.request.Request(f"http://127.0.0.1:{port}/{path}", headers={"Authorization": "token t"})
        with direct.open(request, timeout=30) as answer:
            return answer.url, answer.read().decode()

    try:
        for _ in range(300):
            try:
                kernels = json.loads(get("api/kernelspecs")[1])["kernelspecs"]
                break
            except OSError:
                assert server.poll() is None
                time.sleep(0.2)
        assert [kernel["spec"]["argv"][0] for kernel in kernels.values()] == [sys.executable]
        assert "mine.yaml" in get("api/contents")[1]
        address, page = get("")
        assert lab.START in address
        assert '"news": {"disabled": true}' in page
        assert '"disabledExtensions": ["@jupyterlab/apputils-extension:announcements"]' in page
        assert '"can_install": false' in page
    finally:
        server.terminate()
        server.wait(30)
