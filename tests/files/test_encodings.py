"""A file with one name in it gives the least to go by."""

import warnings
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import zonekit as zk
from zonekit.cli import main
from zonekit.files.decoding import decode
from zonekit.files.disk import read_text
from zonekit.files.document import TextError

pytestmark = pytest.mark.filterwarnings("error::UnicodeWarning")
CLEAR = {
    "cp932": "半蔵 蘭丸 鬼 忍 田 山 橋本 さくら アキ 餓鬼1 鬼A 髙橋 翔太 表 ソ",
    "cp949": "홍길동 김영철 도깨비 구미호 무사 궁수A",
    "cp1252": "José Hélène Søren Björn Müller Peña João Ryôma Jûbei Éowyn Ægir Šmíd Œil cœur Niccolò ça år "
    "Oni’s l’été O’Neil Do’Urden “Red” «Loup» Aki—the wait… 3×3 90° £5 ¿Qué?",
}
GARBLED = {
    "mac_roman": "José René Léa Müller Björn Ramón Muñoz François Zoé Søren Ryôma Émile Hämäläinen O’Neil “Red”",
    "cp1250": "Łukasz Biały Michał Dvořák Jiří Černý Věra Zdeněk Kovač Marić Toruń Żaneta Ştefan",
    "cp1251": "Битва",
    "gbk": "张伟 刘秀英",
    "euc_jp": "さくら 山田",
}
DOUBTFUL = {"mac_roman": "María López Jerónimo Zoë", "cp1250": "Přemysl Petőfi Będzin Lazăr", "cp1252": "Bøe"}


def each(names):
    return pytest.mark.parametrize(
        ("encoding", "name"), [(encoding, name) for encoding in names for name in names[encoding].split()]
    )


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def party(name, encoding):
    text = f"Name,Template\r\n{name},samurai\r\n"
    Path("party.csv").write_bytes(text.encode(encoding))
    return text


@each(CLEAR)
def test_what_is_clear_is_read_without_a_word(encoding, name):
    assert party(name, encoding) == read_text("party.csv").text


@each(GARBLED)
def test_what_would_be_garbled_is_refused(encoding, name):
    party(name, encoding)
    with pytest.raises(TextError, match=r"party.csv, line 2: The encoding .* in doubt.*UTF-8"):
        read_text("party.csv")


@each(DOUBTFUL)
def test_what_could_be_either_opens_and_shows_how_it_was_read(encoding, name):
    party(name, encoding)
    read = name.encode(encoding).decode("cp1252")
    with pytest.warns(UnicodeWarning, match=f'party.csv, line 2: The encoding is in doubt.*"{read}"'):
        assert read in read_text("party.csv").text


@pytest.mark.parametrize("good", ["é", "さくら, あき"])
def test_utf_8_with_a_stray_byte_is_not_taken_for_another_encoding(good):
    with pytest.raises(TextError, match=r"line 2.*in doubt"):
        decode(f"a: {good}\nb: ".encode() + b"\xe9a", "a.yaml")


def test_one_odd_word_does_not_lock_out_a_western_file():
    text = "Hélène, José, Müller, Søren, Mariæ"
    assert decode(text.encode("cp1252"), "").text == text


def test_a_command_tells_of_the_doubt(capsys):
    warnings.simplefilter("default")
    party("Přemysl", "cp1250")
    assert main(["new", "standard", "--party", "party.csv", "-o", "a.yaml"]) == 0
    assert capsys.readouterr().err.count("The encoding is in doubt") == 1


@pytest.mark.parametrize(
    ("encoding", "name", "title", "saved_in"),
    [
        ("cp932", "蘭丸", "城門の戦い", "cp932"),
        ("cp949", "홍길동", "성문", "cp949"),
        ("cp932", "蘭丸", "Café", "utf-8"),  # which Shift JIS cannot hold
        ("cp1252", "Aki’s", "RenŽ", "utf-8"),  # which would not open again
    ],
)
def test_a_file_is_saved_in_its_own_encoding_if_it_will_read_back(encoding, name, title, saved_in):
    text = "format: 1\r\ntitle: {}\r\nzones: [{}]  # kept\r\n"
    Path("a.yaml").write_bytes(text.format("Duel", name).encode(encoding))
    zk.save(zk.load("a.yaml").with_details(title=title), "a.yaml")
    assert Path("a.yaml").read_bytes() == text.format(title, name).encode(saved_in)
    assert (zk.load("a.yaml").title, zk.load("a.yaml").zones[0].name) == (title, name)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.binary(max_size=12))
def test_any_bytes_give_text_that_can_be_written_back_or_our_own_error(raw):
    try:
        text, encoding, _ = decode(raw, "")
    except TextError as error:
        assert error.problems
    else:
        assert text.encode(encoding).decode(encoding) == text
