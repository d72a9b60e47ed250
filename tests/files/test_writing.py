import errno
import json
import os

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from zonekit.files.patch import patched
from zonekit.files.reader import parse
from zonekit.files.store import Store
from zonekit.files.writer import Style, as_text

TEXTS = st.one_of(
    st.text(st.characters(codec="utf-8"), max_size=8),
    st.lists(st.sampled_from([*"a1-:,#[{'\"“” \n\u00a0", "No", "null", "word " * 15]), max_size=5).map("".join),
)
KEYS = st.sampled_from(["name", "a", "b", "c", "on", "1-3"])
VALUES = st.recursive(
    st.one_of(TEXTS, st.integers(-5, 5), st.booleans(), st.none()),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(KEYS, inner, max_size=4),
    max_leaves=12,
)
DATA = st.dictionaries(KEYS, VALUES, max_size=4)


@settings(derandomize=True, max_examples=100, deadline=None)
@given(DATA, st.booleans())
def test_what_is_written_reads_back(data, as_json):
    text = Style(json=as_json).document(data)
    assert parse(text).data == as_text(data)
    assert not as_json or as_text(json.loads(text)) == as_text(data)


def mutated(value, draw):
    if not isinstance(value, dict | list) or not value:
        return draw(VALUES)
    copy = value.copy()
    at = draw(st.sampled_from(list(value) if isinstance(value, dict) else range(len(value))))
    way = draw(st.sampled_from(["within", "within", "replace", "add", "remove"]))
    if way == "remove":
        del copy[at]
    elif way != "add":
        copy[at] = mutated(value[at], draw) if way == "within" else draw(VALUES)
    elif isinstance(copy, dict):
        copy[draw(KEYS)] = draw(VALUES)
    else:
        copy.insert(draw(st.integers(0, len(copy))), draw(VALUES))
    return copy


UNTIDY = """\
# top
keep: me
Title:   'Dusk'   # why
blank:
prose: >
  folded
  text

zones:
    # first
    - A
    -   name: B   # b
        gimmicks: [ x,y ]
        empty:
    - {name: C, hidden: , n: [1, {m: 2}]}
    - - 1
      - 2
links: [
  A -- B,  # one
  B -- C,
]
units:
- &oni {name: Oni, rank: elite}
- *oni
- {<<: *oni, name: Two}
- name: D
  text: |
    last
# end"""


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.data(), st.booleans())
def test_any_change_can_be_written_into_an_untidy_file(source, as_json):
    data = parse(UNTIDY).data
    text = json.dumps(data, indent=3) if as_json else UNTIDY
    for _ in range(source.draw(st.integers(1, 3))):
        data = {"keep": "me"} | mutated(data, source.draw)
    new = patched(text, data, Style(json=as_json))
    assert as_text(json.loads(new) if as_json else parse(new).data) == as_text(data)
    assert as_json or (new.startswith("# top\n") and "# end" in new)


def test_a_changed_value_keeps_its_spacing_and_its_comment():
    data = parse(UNTIDY).data | {"Title": "Dawn"}
    assert patched(UNTIDY, data, Style()) == UNTIDY.replace("'Dusk'", "Dawn")


def test_a_full_disk_leaves_the_old_file_whole_and_no_litter(tmp_path, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    (store := Store()).write(tmp_path / "a.yaml", b"old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(OSError, match=r"No space.*a\.yaml"):
        store.write(tmp_path / "a.yaml", b"new")
    assert [(file.name, file.read_bytes()) for file in tmp_path.iterdir()] == [("a.yaml", b"old")]


@pytest.mark.skipif(os.name != "posix", reason="needs links and modes")
def test_saving_keeps_a_link_and_the_files_mode(tmp_path):
    (real := tmp_path / "real").write_bytes(b"old")
    real.chmod(0o640)
    (tmp_path / "link").symlink_to(real)
    Store().write(tmp_path / "link", b"new")
    assert (real.read_bytes(), real.stat().st_mode & 0o777) == (b"new", 0o640)
