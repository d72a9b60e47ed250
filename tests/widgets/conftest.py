import pytest

from zonekit.model.includes import CAMPAIGN


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The widgets write beside the notebook."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv(CAMPAIGN, raising=False)
    return tmp_path
