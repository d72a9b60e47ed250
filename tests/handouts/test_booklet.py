"""An adventure as one document."""

import pytest

import zonekit as zk
from tests.builders.nights import NIGHT, write_night
from tests.handouts.reading import pages

pytestmark = pytest.mark.usefixtures("folder")
SECRETS = ("The abbot lies", "Crypt", "9 rounds", "rest first")


def text_of(file):
    text = " ".join(pages(file)) if file.suffix == ".pdf" else file.read_text("utf-8")
    return " ".join(text.split()).casefold()


@pytest.mark.parametrize("suffix", ["pdf", "html", "md"])
def test_a_booklet_has_every_fight_and_the_players_has_no_secret(suffix):
    night = zk.load(write_night(NIGHT.replace("{recipe: mountain-combat, rest: 1}", "{file: gate.yaml, rest: 1}")))
    gm, players = (
        text_of(zk.export(night, f"{each}.{suffix}", audience=each, style="cards")) for each in ("gm", "players")
    )
    for text in (gm, players):
        assert "long way to dawn" in text
        assert text.index("the gate") < text.index("the hall") < text.index("stair")
        assert "seimei" not in text
    assert [each for each in SECRETS if each.casefold() not in gm or each.casefold() in players] == []


def test_the_web_booklet_turns_to_each_fight_and_keeps_text_as_text(page):
    title = '<i>"Hall" & $title</i>'
    file = zk.export(write_night(NIGHT.replace("The Hall", f"'{title}'")), "night.html", style="cards")
    page.goto(file.absolute().as_uri())
    page.get_by_role("navigation").get_by_text(title).click()
    fight = page.frame_locator("#fight-2")
    assert fight.locator("h1").inner_text() == title
    fight.locator(".name").first.hover()
    assert "Stair" in fight.locator("#tip").inner_text()  # so its script runs
    assert not page.locator("article").is_visible()
    assert page.errors == []
