import copy
from dataclasses import replace
from types import SimpleNamespace

import pytest

import zonekit as zk
from tests.draw.scenes import field
from tests.handouts.reading import case, pages
from zonekit.handouts.documents import FORMATS, render
from zonekit.handouts.frames import frames
from zonekit.play.log import Entry

# Each has letters that nothing else has, so a font's subset would give it away too.
ZONE, UNIT, NOTE = "Zmyślona 洞窟", "Łowca 忍者", "Podstęp 裏切り"


def with_secrets(name):
    data = copy.deepcopy(case(name))
    first = data["zones"][0]
    first["gm_notes"] = data["gm_notes"] = data["units"][0]["gm_notes"] = NOTE
    data["zones"].insert(0, {"name": ZONE, "hidden": True})
    data["links"].insert(0, f"{first['name']} -- {ZONE}")
    data["links"].append({"zones": [first["name"], data["zones"][-1]["name"]], "hidden": True})
    lurker = {"name": UNIT, "side": "enemies", "hidden": True}
    if data["game"] == "konsei":
        first["gimmicks"] = ["pit", {"name": "poison mist", "hidden": True}]
        data["units"].insert(0, lurker | {"rank": "elite", "zone": "East Bank"})
    else:
        data["units"].insert(0, lurker | {"ring": 2, "focus": 4, "vigilance": 2, "zone": "Market"})
    return data


@pytest.mark.parametrize("name", ["bridge", "ford"])
@pytest.mark.parametrize("format", FORMATS)
def test_the_players_export_is_the_same_with_and_without_secrets(name, format):
    options = {"pages": "all"} if format == "pdf" else {}
    assert render(with_secrets(name), format, **options) == render(case(name), format, **options)


@pytest.mark.parametrize("name", ["bridge", "ford"])
def test_the_gms_copy_has_the_secrets(name):
    text = render(with_secrets(name), "md", audience="gm").decode()
    assert f"**{ZONE}** (secret)" in text
    assert f"**{UNIT}** (secret)" in text
    assert NOTE in text


def test_the_bridge_handout_has_the_forest_but_neither_the_pit_nor_the_ferryman():
    (handout,) = pages(render(case("bridge"), "pdf"))
    sheet = " ".join(pages(render(case("bridge"), "pdf", audience="gm")))
    assert "Forest" in handout
    for secret in ("Pit", "ferryman"):
        assert secret in sheet
        assert secret not in handout


@pytest.mark.parametrize("name", ["bridge", "ford"])
def test_a_replay_holds_no_unrevealed_name_or_note(name, tmp_path):
    data = with_secrets(name)
    del data["links"][0]  # so that nobody can find the zone, or leave it
    data["units"][0]["zone"] = ZONE
    battle = zk.start(data, seed=3)
    battle.play_out()
    assert ZONE not in [card.name for card in battle.scene("players").zones]

    def written():
        for suffix in ("html", "md"):
            zk.export(battle, tmp_path / f"replay.{suffix}", audience=audience)
        return " ".join(file.read_text(encoding="utf-8") for file in tmp_path.rglob("*.*"))

    audience = "gm"
    assert all(secret in written() for secret in (ZONE, UNIT, NOTE))
    (tmp_path / "replay-pictures" / "round-99.svg").write_text(ZONE, encoding="utf-8")  # of a longer battle
    audience = "players"
    text = written()
    assert not any(word in text for secret in (ZONE, UNIT, NOTE) for word in secret.split())


def test_a_step_that_the_players_neither_see_nor_hear_of_has_no_frame():
    start = field()
    moved = replace(start, units=start.units[1:])

    def step(scene, told):
        log = [Entry(1, "action", "The GM's words", told=told)]
        return SimpleNamespace(log=log, scene=lambda audience: scene, snapshot=scene)

    steps = [
        step(start, "Round 1"),
        step(replace(start, status="The enemies' turn"), "Yumi waits"),
        step(replace(start, status="Kaze's turn"), None),
        step(moved, None),
    ]
    battle = SimpleNamespace(steps=steps, position=3, pending=None)
    assert len(frames(battle, "gm")) == 4
    assert [frame.scene for frame in frames(battle, "players")] == [start, replace(start, status="Kaze's turn"), moved]


def test_a_secret_note_between_steps_leaves_the_replay_unchanged():
    plain, noted = zk.start(case("ford"), seed=1), zk.start(case("ford"), seed=1)
    for battle in (plain, noted):
        battle.play_round()
    noted.do("note", text=NOTE)
    for battle in (plain, noted):
        battle.play_round()
    assert NOTE in repr(noted.log)
    assert render(noted, "html") == render(plain, "html")


def test_everything_for_tonight_keeps_a_secret_zones_card_back_and_its_notes_off_it():
    data = with_secrets("ford")
    data["zones"][0]["gm_notes"] = "The oni sleeps."
    *sheet, handout = (book := pages(render(data, "pdf", audience="gm", pages="all")))[:3]
    assert "The oni sleeps." in sheet[0]
    assert "Zmyślona" not in handout
    (card,) = [page for page in book[3:] if "Zmyślona" in page]
    assert "KEEP BACK" in card
    assert "The oni sleeps." not in " ".join(book[2:])
