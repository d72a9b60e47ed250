"""Working a widget in a real browser."""

import shutil
import tempfile
from contextlib import contextmanager
from pathlib import Path

from tests.browsing import FLAGS, Lab, Server


class Widget:
    """The Designer or the Stepper that is on show. Each act waits for the kernel's answer."""

    def __init__(self, lab):
        self.page, self.frame = lab.page, lab.page.locator(".zk-frame").last

    def answered(self):
        self.page.wait_for_function("!document.querySelector('.zk-busy')")

    def button(self, name):
        return self.frame.get_by_role("button", name=name, exact=True)

    def field(self, name):
        return self.frame.get_by_label(name, exact=True).first

    def press(self, name):
        self.button(name).first.click()
        self.answered()

    def choose(self, name, value):
        self.field(name).select_option(value)
        self.answered()

    def type(self, name, text):
        """And press Enter."""
        self.field(name).fill(text)
        self.page.keyboard.press("Enter")
        self.answered()

    def shows(self, text):
        self.frame.get_by_text(text).first.wait_for()

    def text(self, part):
        return self.frame.locator(f".zk-{part}").inner_text()


@contextmanager
def lab_for_scripts():
    """What the `lab` fixture gives a test, for a benchmark or a screenshot."""
    from playwright.sync_api import sync_playwright

    with tempfile.TemporaryDirectory() as home, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FLAGS)
        server = Server(Path(home))
        try:
            yield Lab(server, browser.new_page(viewport={"width": 1366, "height": 768}))
        finally:
            server.process.terminate()
            server.process.wait(60)
