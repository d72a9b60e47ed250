import pytest

from tests.browsing import browser, lab, lab_server, page  # noqa: F401
from zonekit.model.includes import CAMPAIGN


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """An empty working folder, as beside a notebook."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv(CAMPAIGN, raising=False)
    return tmp_path
