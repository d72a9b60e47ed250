import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from zonekit.files import limits
from zonekit.files.document import TextError
from zonekit.files.reader import parse, read_file

CLEAN = "title: Café\nzones:\n  - {name: Bank, hidden: yes}\n  - name: Bridge\n"
DATA = {"title": "Café", "zones": [{"name": "Bank", "hidden": "yes"}, {"name": "Bridge"}]}


def problem(text):
    with pytest.raises(TextError) as caught:
        parse(text, "a.yaml")
    return str(caught.value)


def test_every_scalar_is_text_and_a_blank_is_none():
    text = "a: [No, On, 1, 010, 1.10, 1:30, 2024-01-02, Null]\nb:\nc: null"
    assert parse(text).data == {
        "a": ["No", "On", "1", "010", "1.10", "1:30", "2024-01-02", "Null"],
        "b": None,
        "c": None,
    }


def test_json_reads_the_same_way_with_tabs_and_escapes():
    text = '{\n\t"a":1,\n\t"b": [true, null, "\\ud83d\\ude00\\/"],\n}'
    assert parse(text).data == {"a": "1", "b": ["true", None, "😀/"]}


def test_a_value_knows_its_line_whatever_the_spelling_of_its_key():
    document = parse("# note\nZones:\n  - name: A\n    GM Notes: x\n")
    assert document.line(("zones", 0, "gm_notes")) == 4
    assert document.line(("zones", 0, "absent")) == 3


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends_make_no_difference(tmp_path, encoding, newline):
    (tmp_path / "a.yaml").write_bytes(CLEAN.replace("\n", newline).encode(encoding))
    assert read_file(tmp_path / "a.yaml").data == DATA


@pytest.mark.parametrize(
    "text",
    [
        CLEAN.replace(" ", "\u00a0"),
        CLEAN.replace(": ", ":\t"),
        CLEAN.replace(": ", ":\u3000"),
        CLEAN.replace("\n", " \t\n\t\n"),
        CLEAN.replace("Bank", "“Bank”").replace("Bridge", "‘Bridge’"),
        f"---\n{CLEAN}...\n",
        f"```yaml\n{CLEAN}```\n",
    ],
)
def test_stray_spaces_and_curled_quotes_make_no_difference(text):
    assert parse(text).data == DATA


def test_curled_quotes_within_a_sentence_are_kept():
    assert parse("a: “Run”, she said\nb: “one: #2”").data == {"a": "“Run”, she said", "b": "one: #2"}


def test_aliases_and_merges_are_written_out():
    assert parse("a: &x {b: 1, c: 2}\nd: {<<: *x, C: 3}").data["d"] == {"b": "1", "C": "3"}


@pytest.mark.parametrize(
    ("text", "line", "fix"),
    [
        ("armour: a\nx: 1\nArmor: b", 3, "on line 1. Keep one"),
        ("zones:\n\t- A", 2, "Use spaces"),
        ("a: 1\nname: Gaki #2", 2, "put it in quotes"),
        ("a:\n  - {name: Gaki #2, side: x}", 2, "put it in quotes"),
        ("a: {gm_notes: Run, then hide}", 1, "put it in quotes"),
        ("a: {name:Aki}", 1, "needs a space"),
        ("a: 1\ntitle: Act 1: Dusk", 2, "put it in quotes"),
        ("a: [b, c\nd: e", 1, "not closed"),
        ('a: "b\nc: d', 1, "closing quote"),
        ("a: 1\nzones\nb: 2", 2, "needs a colon"),
        ("a:\n    b: 1\n  c: 2", 3, "indentation"),
        ("a: 1\n---\na: 2", 3, "second document"),
        ("a: *bold*", 1, "put it in quotes"),
        ("a: &a [*a]", 1, "refers to nothing"),
        ("a: 1\nb: x\x07", 2, "U+0007"),
        ("a: !!python/object/apply:os.getcwd []", 1, "no YAML tags"),
    ],
)
def test_what_is_ambiguous_gets_the_file_the_line_and_the_fix(text, line, fix):
    assert problem(text).startswith(f"a.yaml, line {line}: ")
    assert fix in problem(text)


def test_limits_are_refused_by_name():
    aliases = "a0: &a0 [x, x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 10))
    assert "limit of 100,000 values" in problem(aliases)
    assert "limit of 30 levels" in problem("[" * 5000)
    assert "limit of 30 levels" in problem(
        "a0: &a0 [x]\n" + "".join(f"a{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 40))
    )
    assert "limit of 2 MB" in problem("#" * (limits.FILE_BYTES + 1))


PIECES = st.sampled_from([*"-:,[]{}#&*!|>'\"%@`?\\\n\t “”", "a", ": ", "- ", "\n  ", "<<", "---", "\\U", "%YAML "])


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.one_of(st.text(), st.lists(PIECES, max_size=25).map("".join)))
def test_any_text_gives_data_or_our_own_error(text):
    try:
        assert isinstance(parse(text).data, dict | list | str | None)
    except TextError as error:
        assert error.problems


def test_western_punctuation_is_not_taken_for_another_encoding(tmp_path):
    (tmp_path / "a.yaml").write_bytes("a:\n\xa0\xa0\xa0\xa0b: Señor’s “É” ———— “déjà…” £5, ¿qué?".encode("cp1252"))
    assert read_file(tmp_path / "a.yaml").data == {"a": {"b": "Señor’s “É” ———— “déjà…” £5, ¿qué?"}}
