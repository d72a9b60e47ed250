"""Fixtures for tests in a real browser: `page`, which may reach only this machine, and `lab`, a real JupyterLab."""

import json
import os
import re
import secrets
import shutil
import subprocess
import sys
import time
import urllib.request
from itertools import count
from urllib.parse import quote, urlsplit

import nbformat
import pytest

FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
# Every other host is unreachable. Playwright's own blocking would pass each request through Python, and is slow.
FLAGS += ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost", "--no-proxy-server"]
SETTINGS = {
    "@jupyterlab/apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    "@jupyterlab/notebook-extension/tracker": {"windowingMode": "none"},
    "@jupyter-widgets/jupyterlab-manager/plugin": {"saveState": True},
}
_numbers = count(1)


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import Error, sync_playwright

    names = (os.environ.get("ZONEKIT_BROWSER", "chromium"), "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        try:
            found = next(filter(None, map(shutil.which, names)), None)
            chromium = playwright.chromium.launch(executable_path=found, args=FLAGS)
        except Error:
            (pytest.fail if os.environ.get("CI") else pytest.skip)("No Chromium: install it, or set ZONEKIT_BROWSER.")
        yield chromium
        chromium.close()


def is_local(url):
    parts = urlsplit(url)
    return parts.scheme in ("file", "data", "blob", "about") or parts.hostname in ("127.0.0.1", "localhost")


@pytest.fixture
def page(browser):
    """A laptop's window. A request to another machine, from it or its pop-ups, is blocked and fails the test.

    `page.requests` lists every address asked for, and `page.errors` every uncaught script error.
    """
    context = browser.new_context(viewport={"width": 1366, "height": 768})
    context.set_default_timeout(60_000)
    page = context.new_page()
    page.requests, page.errors = [], []
    context.on("request", lambda request: page.requests.append(request.url))
    page.on("websocket", lambda socket: page.requests.append(socket.url))
    page.on("pageerror", lambda error: page.errors.append(str(error)))
    yield page
    context.close()
    assert [url for url in page.requests if not is_local(url)] == []


class Server:
    """JupyterLab on loopback, with a folder and settings of its own."""

    def __init__(self, home):
        self.folder, self.token = home / "work", secrets.token_hex(16)
        self.folder.mkdir()
        for name, settings in SETTINGS.items():
            file = home / "settings" / f"{name}.jupyterlab-settings"
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(json.dumps(settings), encoding="utf-8")
        places = ("JUPYTER_CONFIG", "JUPYTER_DATA", "JUPYTER_RUNTIME", "JUPYTERLAB_SETTINGS", "JUPYTERLAB_WORKSPACES")
        env = {f"{place}_DIR": str(home / place.split("_")[1].lower()) for place in places}
        env |= {"JUPYTER_TOKEN": self.token, "IPYTHONDIR": str(home / "ipython"), "PYTHONPATH": os.getcwd()}
        command = [sys.executable, "-m", "jupyterlab", "--no-browser", "--allow-root", "--ip=127.0.0.1", "--port=0"]
        command += ["--expose-app-in-browser", "--LabApp.extension_manager=readonly", str(self.folder)]
        with open(home / "server.log", "wb") as log:
            self.process = subprocess.Popen(command, env=os.environ | env, stdout=log, stderr=log)
        deadline = time.monotonic() + 90
        while not (up := re.search(r"http://127\.0\.0\.1:[1-9]\d+", (home / "server.log").read_text(encoding="utf-8"))):
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.process.kill()
                pytest.fail(f"JupyterLab did not start:\n{(home / 'server.log').read_text(encoding='utf-8')}")
            time.sleep(0.1)
        self.url = up[0]

    def call(self, method, path):
        request = urllib.request.Request(f"{self.url}/api/{path}?token={self.token}", method=method)
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request, timeout=60) as reply:
            return json.loads(reply.read() or "null")

    def end_kernels(self):
        for session in self.call("GET", "sessions"):
            self.call("DELETE", f"sessions/{session['id']}")


@pytest.fixture(scope="session")
def lab_server(browser, tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("lab"))
    yield server
    server.process.terminate()
    server.process.wait(60)


class Lab:
    """One test's notebook, in `folder`, which is its kernel's working folder."""

    def __init__(self, server, page):
        self.server, self.page = server, page
        self.folder = server.folder / f"test-{next(_numbers)}"
        self.folder.mkdir()

    def run(self, *cells):
        """Make a notebook of these cells of code, open it and run it."""
        kernel = {"kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"}}
        notebook = nbformat.v4.new_notebook(cells=[nbformat.v4.new_code_cell(cell) for cell in cells], metadata=kernel)
        nbformat.write(notebook, self.folder / "test.ipynb")
        self.open("test.ipynb")
        self.run_all()

    def open(self, name):
        """Open a notebook that is in the folder."""
        where = f"lab/workspaces/w{next(_numbers)}/tree/{self.folder.name}/{quote(name)}"
        self.page.goto(f"{self.server.url}/{where}?token={self.server.token}")
        self._wait_for_kernel()
        self.page.evaluate("jupyterapp.shell.collapseLeft()")

    def _wait_for_kernel(self):
        kernel = "window.jupyterapp?.shell.currentWidget?.sessionContext?.session?.kernel"
        self.page.wait_for_function(f"{kernel}?.status === 'idle' && {kernel}.connectionStatus === 'connected'")

    def command(self, name, **arguments):
        self.page.evaluate(
            "async ([name, args]) => { await jupyterapp.commands.execute(name, args) }", [name, arguments]
        )

    def run_all(self):
        self.command("notebook:run-all-cells")
        errors = self.page.locator(".jp-OutputArea-output[data-mime-type$='error'], [data-mime-type$='stderr']")
        assert not errors.count(), errors.all_inner_texts()

    def evaluate(self, expression):
        """The value of a Python expression in the notebook's kernel, by way of JSON."""
        script = """async (source) => {
            const { kernel } = jupyterapp.shell.currentWidget.sessionContext.session;
            const reply = await kernel.requestExecute({ code: "", silent: true, user_expressions: { source } }).done;
            return reply.content.user_expressions.source;
        }"""
        reply = self.page.evaluate(script, f"__import__('json').dumps(({expression})).encode().hex()")
        assert reply["status"] == "ok", reply.get("evalue")
        return json.loads(bytes.fromhex(reply["data"]["text/plain"].strip("'")))

    def wait_for(self, expression):
        """Until a Python expression is true: a widget's messages reach the kernel apart from its cells."""
        deadline = time.monotonic() + 60
        while not self.evaluate(f"bool({expression})"):
            assert time.monotonic() < deadline, f"Never came true: {expression}"
            time.sleep(0.05)

    def restart_kernel(self):
        self.page.evaluate("jupyterapp.shell.currentWidget.sessionContext.restartKernel()")
        self._wait_for_kernel()

    def save(self):
        self.command("docmanager:save")

    def dark(self):
        self.command("apputils:change-theme", theme="JupyterLab Dark")
        self.page.wait_for_selector("body[data-jp-theme-light=false]", state="attached")
        self.page.wait_for_selector("#jupyterlab-splash", state="detached")

    def map(self, index=0):
        return Map(self.page, index)


@pytest.fixture
def lab(lab_server, page):
    yield Lab(lab_server, page)
    page.goto("about:blank")
    lab_server.end_kernels()
    for theme in (lab_server.folder.parent / "settings").rglob("themes.*"):
        theme.unlink()


class Map:
    """A live map in a page, once it has painted. Its things are named ("zone", A), ("token", A), ("link", A, B)."""

    def __init__(self, page, index=0):
        self.page, self.element = page, page.locator(".zk-map[data-paints]").nth(index)
        self.element.wait_for()

    def where(self, *thing):
        self.element.scroll_into_view_if_needed()
        handle = self.element.element_handle()
        at = self.page.wait_for_function("([el, thing]) => el.map.locate(...thing)", arg=[handle, thing]).json_value()
        return at["x"], at["y"]

    def click(self, *thing):
        self.page.mouse.click(*self.where(*thing))

    def hover(self, *thing):
        """The tooltip's text."""
        self.page.mouse.move(*self.where(*thing), steps=2)
        return self.element.locator(".zk-map-tip").inner_text()

    def drag(self, zone, right, down):
        x, y = self.where("zone", zone)
        self.page.mouse.move(x, y)
        self.page.mouse.down()
        self.page.mouse.move(x + right, y + down, steps=8)
        self.page.mouse.up()

    @property
    def scale(self):
        return self.element.evaluate("el => el.map.network.getScale()")

    @property
    def drawing(self):
        """All that the browser was sent."""
        return self.element.evaluate("el => el.map.drawing")

    @property
    def pixels(self):
        """Once the landscape is sharp and the tokens have arrived."""
        at_rest = "el => !el.map.cover && !el.map.glides.left && !el.map.landscape?.timer"
        self.page.wait_for_function(at_rest, arg=self.element.element_handle())
        return self.element.locator("canvas").evaluate("canvas => canvas.toDataURL()")

    @property
    def is_blank(self):
        script = "c => c.getContext('2d').getImageData(0, 0, c.width, c.height).data.every(byte => byte === 0)"
        return self.element.locator("canvas").evaluate(script)

    def wait_for_change(self, pixels):
        script = "([el, before]) => el.querySelector('canvas').toDataURL() !== before"
        self.page.wait_for_function(script, arg=[self.element.element_handle(), pixels], polling=100)
