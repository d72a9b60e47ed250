import pytest

import zonekit as zk
from zonekit.model.tables import RollTable


@pytest.mark.parametrize(
    ("rows", "faces"),
    [
        ({"01-95": "a", "96-00": "b"}, "a" * 95 + "b" * 5),
        ({"01–99": "a", "00": "b"}, "a" * 99 + "b"),
        ({"01-05": "a", "06-00": "b"}, "a" * 5 + "b" * 95),
        ({"1-99": "a", 0: "b"}, "a" * 99 + "b"),
        ({"00-49": "a", "50-99": "b"}, "a" * 49 + "b" * 50 + "a"),
        ({"1-7": "a", "8-0": "b"}, "aaaaaaabbb"),
        ({"0": "b", "1〜9": "a"}, "aaaaaaaaab"),
        ({"0-2": "a", "3-9": "b"}, "aabbbbbbba"),
    ],
)
def test_a_zero_is_the_highest_face(rows, faces):
    table = RollTable.of({"name": "fen", "entries": rows})
    assert [table.entry(total).words for total in table.dice.totals] == [(face,) for face in faces]


@pytest.mark.parametrize(
    ("rows", "problem"),
    [
        ({"1-3": "water", "6-4": "none"}, '"6-4" runs backwards. Write 4-6'),
        ({"1-3": "water", "5-6": "none"}, "no entry for 4"),
        ({"01-90": "water", "00": "none"}, "no entry for 91"),
        ({"1-10": "water", "0": "none"}, "two entries for 10"),
        ({"1-50": "water", "51-120": "none"}, "beyond a d100"),
    ],
)
def test_a_table_that_does_not_cover_its_die_is_refused(rows, problem):
    with pytest.raises(zk.EncounterError, match=problem):
        zk.improvise(table=rows)


def test_a_d100_in_a_file_is_rolled_and_saved_whole(tmp_path):
    text = "zones: [A, B]\ntables: [{name: fen, entries: {01-95: none, 96-99: water, 00: forest}}]"
    (tmp_path / "a.yaml").write_text(text, encoding="utf-8")
    for name in ("b.yaml", "b.json"):
        rolled = zk.improvise(zk.save(zk.load(tmp_path / "a.yaml"), tmp_path / name), table="fen", rolls="97, 00")
        assert [[each.name for each in zone.gimmicks] for zone in rolled.zones] == [["water"], ["forest"]]
