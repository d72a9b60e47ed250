"""Whatever a write would lose is kept in earlier/, and the GM is told."""

import os
import time
import warnings
from pathlib import Path, PureWindowsPath

import pytest

import zonekit as zk
from zonekit.cli import main
from zonekit.files import paths, store
from zonekit.files.store import KeptCopyWarning, Store

pytestmark = pytest.mark.usefixtures("folder")


def copies():
    return {file.name: file.read_bytes() for file in Path("earlier").glob("*") if file.is_file()}


def test_another_design_is_kept_though_this_program_wrote_and_read_it():
    mine = zk.save(zk.recipe("standard", seed=1), "ambush.yaml").read_bytes()
    zk.load("ambush.yaml")
    with pytest.warns(KeptCopyWarning, match="ambush.yaml is kept as earlier/ambush.yaml") as caught:
        zk.save(zk.recipe("siege", seed=1), "ambush.yaml")
    assert copies() == {"ambush.yaml": mine}
    assert caught[0].filename == __file__
    assert zk.load("ambush.yaml").game == "l5r"


def test_saving_ones_own_work_again_and_again_keeps_nothing():
    with warnings.catch_warnings(action="error"):
        zk.save(design := zk.recipe("standard", seed=1), "a.yaml")
        zk.save(design.with_zone("Mill"), "a.yaml")
        zk.save(zk.load("a.yaml").with_zone("Weir"), "a.yaml")
        zk.save(battle := zk.start(design, seed=1), "a.json")
        battle.step()
        zk.save(battle, "a.json")
        (battle := zk.load("a.json")).step()
        zk.save(battle, "a.json")
        for theme in ("ink", "dark"):
            zk.export(design, "a.svg", theme=theme)
    assert not Path("earlier").exists()


def test_a_hand_edit_since_loading_is_kept():
    design = zk.load(zk.save(zk.recipe("standard", seed=1), "a.yaml"))
    Path("a.yaml").write_bytes(typed := Path("a.yaml").read_bytes() + b"gm_notes: By hand.\n")
    with pytest.warns(KeptCopyWarning):
        zk.save(design.with_zone("Mill"), "a.yaml")
    assert copies() == {"a.yaml": typed}


def test_what_a_designer_made_is_kept_when_its_starting_point_is_saved_over_it():
    base = zk.recipe("standard", seed=1)
    designer = zk.Designer(base, file="a.yaml")
    designer._session.run(designer._session.edit, lambda design: design.with_zone("Mill"))
    with pytest.warns(KeptCopyWarning):
        zk.save(base, "a.yaml")
    assert zk.load("earlier/a.yaml").zone("Mill")


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("x.json", b'{"format":1,\n"kind":"battle",\n"steps":[]}'),
        ("x.json", b'{"format":2,"kind":"battle"}'),
        ("x.yaml", b"party:\n  - {name: Aki, template: samurai\n"),
        ("x.yaml", b"partie: [{name: Aki}]"),
        ("x.yaml", b"format: 2\nzones: !new [A]"),
    ],
)
def test_a_command_keeps_what_it_replaces_and_says_so(name, content, capsys):
    Path(name).write_bytes(content)
    with warnings.catch_warnings(action="always"):
        assert main(["new", "standard", "-o", name]) == 0
    assert copies() == {name: content}
    assert f"kept as earlier/{name}" in capsys.readouterr().err


@pytest.mark.filterwarnings("ignore::zonekit.files.store.KeptCopyWarning")
def test_a_read_only_file_a_rerolled_map_and_an_edited_handout_are_kept():
    design = zk.load(file := zk.save(zk.recipe("fortress-assault", seed=1), "a.yaml"))
    first = file.read_bytes()
    file.chmod(0o444)
    zk.save(design.with_zone("Mill"), file)
    file.chmod(0o644)
    second = file.read_bytes()
    assert main(["improvise", "--map", "a.yaml", "-o", "a.yaml"]) == 0
    zk.export(design, "wiki.md").write_bytes(b"My own words")
    zk.export(design, "wiki.md")
    assert copies() == {"a.yaml": first, "a~2.yaml": second, "wiki.md": b"My own words"}


def test_one_content_is_kept_once_and_a_copy_knows_where_it_came_from():
    for content in (b"one", b"two", b"one", b"two"):
        Store().write("act-2.yaml", content)
    assert copies() == {"act-2.yaml": b"one", "act-2~2.yaml": b"two"}
    file, _ = store.bring_back(Path("earlier/act-2.yaml").absolute())
    assert (file.name, file.read_bytes()) == ("act-2.yaml", b"one")
    assert paths.original_of(Path("earlier/act-2~2.yaml")) == Path("act-2.yaml")


def test_an_earlier_copy_finds_the_party_beside_its_original():
    Path("party.yaml").write_bytes(b"party: [{name: Aki, template: samurai}]")
    zk.save(zk.recipe("standard", party="party.yaml", seed=1), "a.yaml")
    Store().write("a.yaml", b"")
    assert zk.load("earlier/a.yaml").unit("Aki")


def test_a_file_called_earlier_does_not_stop_a_save():
    Path("earlier").write_bytes(b"mine")
    Path("a").write_bytes(b"old")
    assert "earlier-2/a" in Store().write("a", b"new")
    assert [Path(name).read_bytes() for name in ("earlier", "earlier-2/a", "a")] == [b"mine", b"old", b"new"]


def test_drafts_that_a_kill_left_are_swept_and_nothing_else():
    names = (".a.yaml.0123abcd.tmp", ".old.yaml.0123abcd.tmp", ".busy.yaml.0123abcd.tmp", ".mine.tmp")
    for name in names:
        Path(name).write_bytes(b"")
    for name in (".old.yaml.0123abcd.tmp", ".mine.tmp"):
        os.utime(name, (0, time.time() - 3600))
    Store().write("a.yaml", b"new")
    assert {file.name for file in Path().iterdir()} == {"a.yaml", *names[2:]}


@pytest.mark.parametrize("held", [2, 99])
def test_a_file_that_a_virus_scanner_holds_is_tried_again(monkeypatch, held):
    (mine := Store()).write("a", b"old")
    tries, replace = [], os.replace

    def scanned(draft, file):
        tries.append(draft)
        if len(tries) <= held:
            raise PermissionError(13, "Access is denied")
        replace(draft, file)

    monkeypatch.setattr(os, "replace", scanned)
    monkeypatch.setattr(time, "sleep", lambda seconds: None)
    if held == 2:
        mine.write("a", b"new")
    else:
        with pytest.raises(PermissionError, match="'a'"):
            mine.write("a", b"new")
    assert [(file.name, file.read_bytes()) for file in Path().iterdir()] == [("a", b"new" if held == 2 else b"old")]


def test_named_files_are_read_where_the_working_folder_is_on_another_mount(monkeypatch):
    def across_mounts(*_):
        raise ValueError("path is on mount '//server/share', start on mount 'Z:'")

    Path("party.yaml").write_bytes(b"party: [{name: Aki, template: samurai}]")
    Path("a.yaml").write_bytes(b"zones: [A]\nparty: party.yaml")
    monkeypatch.setattr(os.path, "relpath", across_mounts)
    assert zk.load(zk.save(zk.start("a.yaml"), "a.json")).encounter.unit("Aki")


@pytest.mark.parametrize("name", ["con.yaml", "NUL", "Act 1: the gate.yaml", "why?.yaml", "aux/a.yaml", "act./a.yaml"])
def test_a_name_that_windows_cannot_hold_is_refused_there(name, monkeypatch):
    monkeypatch.setattr(store, "WINDOWS", True)
    with pytest.raises(OSError, match=r'Windows.* Try "[\w-]+"'):
        Store().write(name, b"")
    assert not [*Path().iterdir()]
    assert paths.name_fault(PureWindowsPath(f"C:\\games\\..\\{paths.slug(Path(name).stem)}.yaml")) is None


def test_a_file_whose_letters_have_two_spellings_is_not_taken_for_a_hand_edit():
    Path("a.yaml").write_bytes("zones: [さくらの里]\ntitle: ".encode("cp932") + b"\xfb\xfc\x8b\xb4\n")
    zk.save(zk.load("a.yaml").with_zone("Mill"), "a.yaml")
    assert (zk.load("a.yaml").title, copies()) == ("髙橋", {})
