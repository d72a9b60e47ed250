"""The committed gallery and sample battles still tell what the rules and recipes now do."""

import pytest

from docs import regenerate
from zonekit.handouts.documents import export

ADVICE = "Run: python docs/regenerate.py"


def test_no_scene_or_log_has_changed_since_the_docs_were_made():
    assert regenerate.stale() == [], ADVICE


def test_the_gallery_lists_the_recipes_as_they_are():
    assert (regenerate.DOCS / "gallery.md").read_text(encoding="utf-8") == regenerate.gallery_text(), ADVICE


@pytest.mark.parametrize("name", regenerate.BATTLES)
def test_a_sample_battle_reads_as_it_plays(name, tmp_path):
    fresh = export(regenerate.played(name), tmp_path / f"{name}.md", audience="gm")
    committed = regenerate.DOCS / "battles" / fresh.name
    assert committed.read_text(encoding="utf-8") == fresh.read_text(encoding="utf-8"), f"{ADVICE} --all"
