"""The stat blocks, the glossary and the lull, read back from each format."""

import io
import json
import re
from dataclasses import replace
from html import unescape
from pathlib import Path

import pytest
from markdown_it import MarkdownIt
from pypdf import PdfReader

import zonekit as zk
from tests.all_recipes import ALL_RECIPES
from tests.handouts.reading import case, pages, squeezed
from tests.play.old_saves import ALL_OLD_SAVES
from zonekit.handouts import bestiary, markdown
from zonekit.handouts.documents import render
from zonekit.handouts.frames import present
from zonekit.names import fold, proper

FORMATS = ("pdf", "html", "md")
OLD_SAVES = Path(__file__).parents[1] / "builders" / "format-1"


def words(source, format, audience="gm"):
    """A document's text, without what a page shows only on pointing."""
    document = render(source, format, audience=audience, replay=False)
    if format == "pdf":
        return squeezed(" ".join(pages(document)))
    html = MarkdownIt().enable("table").render(document.decode()) if format == "md" else document.decode()
    return squeezed(unescape(re.sub(r"(?s)<(script|style)\b.*?</\1>|<[^>]*>", "", html)))


def defined(source, audience="gm"):
    """The terms that the Markdown gives a rule for."""
    text = render(source, "md", audience=audience, replay=False).decode()
    labels = re.findall(r"\*\*([^*]+)\*\*(?: \(secret\))?: \S", text)
    return {fold(re.split(r",| \(", label)[0]) for label in labels}


def foe(name, template, zone="Enemy Front", **more):
    return {"name": name, "template": template, "side": "enemies", "zone": zone, **more}


def fight(*units, **more):
    party = [{"name": "Aki", "template": "samurai"}]
    return {"title": "Trial", "layout": "standard", "party": party, "units": list(units), **more}


def plain_field(*units, **more):
    zones = [{"name": "Allied Rear", "role": "allied rear"}, {"name": "Enemy Front", "role": "enemy front"}]
    field = fight(*units, zones=zones, links=["Allied Rear -- Enemy Front"], **more)
    del field["layout"]
    return field


def blocks(source, audience="gm"):
    battle = source if isinstance(source, zk.Battle) else zk.start(source)
    return bestiary.forces(bestiary.kinds(battle.scene(audience)))


# An event brings a bell, whose toll brings a spider, whose venom poisons; and a zone that has a trap.
CHAIN = fight(
    foe("Oni", "oni warrior"),
    gimmicks=[
        {"name": "bell", "effects": [{"when": "lull", "spawn": "jorogumo"}, {"when": "enter", "condition": "dazed"}]},
        {"name": "dazed", "on": "unit", "rounds": 2, "effects": [{"when": "round", "add_gimmick": "sleet"}]},
        {"name": "sleet", "effects": [{"modifier": -4, "to": "shot"}]},
    ],
    events=[
        {"round": 3, "add_gimmick": "bell", "zone": "Core"},
        {"round": 4, "add_zone": {"name": "Crypt", "gimmicks": ["cursed gate"]}, "open_link": "Core -- Crypt"},
        {"round": 5, "add_unit": foe("Cat", "bakeneko")},
    ],
)


@pytest.mark.parametrize("format", FORMATS)
def test_all_that_a_fight_can_bring_is_defined_once(format):
    text = words(CHAIN, format)
    for rule in (
        "At each lull, 1 more Jorogumo appears. On entering, a unit gains Dazed.",
        "At each round's start, Sleet appears.",
        "Shots from here take −4.",
        "On a hit, the target takes 1 Wound and gains Poison.",
        "At each lull, the unit must pass Physique 11 or take 1 Wound",
        "It takes Perception 15 to spot this trap. On entering, a unit gains Curse.",
        "The unit takes −2 on all checks. The unit can end it by passing Exorcism 15.",
        "A unit of the other side takes −2 on attacks into this zone.",
        "The unit has −4 Defense.",
        "The unit gives its side +4 Domination.",
        "A unit with a yari gets +1 on melee attacks and defences here.",
    ):
        assert text.count(squeezed(rule)) == 1, rule


def test_the_players_get_the_rules_of_only_what_they_know():
    assert not {"bell", "dazed", "sleet", "poison", "curse", "illusion"} & defined(CHAIN, "players")
    announced = {**CHAIN, "events": [{**CHAIN["events"][0], "hidden": False}]}
    assert {"bell", "dazed", "sleet"} <= defined(announced, "players")
    assert "poison" not in defined(announced, "players")  # a foe's powers are among its figures
    assert squeezed("Shots from here take −4.") in words(announced, "pdf", "players")


@pytest.mark.sweep(8)
@pytest.mark.parametrize("name", ALL_RECIPES)
def test_whatever_turns_up_in_a_battle_is_defined_on_the_opening_sheet(name):
    encounter = zk.recipe(name, seed=1)
    known, opening = defined(encounter), zk.start(encounter).scene("gm")
    kinds = {token.profile for token in opening.units}
    for seed in (1, 2):
        battle = zk.start(encounter, seed=seed)
        for _ in range(120):
            if battle.outcome or (opening.game == "freeform" and battle.scene().round > 4):
                break
            battle.do(battle.actions()[-1]) if opening.game == "freeform" else battle.step()
            scene = battle.scene("gm")
            marks = [*(mark for part in (*scene.zones, *scene.links) for mark in part.marks), *scene.effects]
            assert {fold(mark.label.split(",")[0]) for mark in marks if mark.rule} - {"assaults tn +1"} <= known
            assert {token.profile for token in scene.units} <= kinds
            borne = {fold(each) for token in scene.units if token.profile for each in token.conditions}
            assert [each for each in borne if not any(f"{each} ".startswith(f"{term} ") for term in known)] == []


@pytest.mark.parametrize("name", ALL_RECIPES)
def test_no_rule_is_printed_twice(name):
    encounter = zk.recipe(name, seed=1)
    scene, text = zk.start(encounter).scene("gm"), words(encounter, "md")
    marks = [*(mark for part in (*scene.zones, *scene.links) for mark in part.marks), *scene.glossary]
    marks += [power for token in scene.units if token.profile for power in token.profile.powers]
    rules = {
        squeezed(rule) for rule in (*(card.rule for card in scene.zones), *(m.definition or m.rule for m in marks))
    }
    for rule in rules - {""}:
        within_others = sum(other.count(rule) for other in rules - {rule})
        assert 1 <= text.count(rule) <= 1 + within_others, rule


@pytest.mark.parametrize("format", FORMATS)
def test_a_gimmicks_own_words_stay_with_it_and_its_rule_stands_once(format):
    zones = [
        {"name": name, "gimmicks": [{"name": "forest", "description": f"{name} trees."}]} for name in ("Oak", "Ash")
    ]
    text = words({"title": "Woods", "zones": zones, "links": ["Oak -- Ash"]}, format)
    assert [text.count(squeezed(each)) for each in ("Oak trees.", "Ash trees.", "Infiltration checks here")] == [
        1,
        1,
        1,
    ]


def test_identical_foes_share_a_block_and_differ_by_row():
    guards = foe("Guards", "retainers", count=3)
    battle = zk.start(fight(foe("Oni", "oni warrior", count=2), foe("Shuten", "oni warrior", "Core"), guards), seed=1)
    battle.do("set", "Oni 2", wounds=1)
    battle.do("condition", "Oni 2", condition="fear")
    battle.do("set", "Guards", count=2, wounds=1)
    sides = blocks(battle)
    assert list(sides) == ["Enemies", "Allies"]
    oni, squad = sides["Enemies"]
    assert oni.name == "Oni and Shuten"
    assert oni.figures[0] == (("Defense", "14"), ("Wounds", "4"), ("Energy", "10"), ("Attack", "+3"), ("Cohesion", ""))
    assert [(row.name, row.place, row.state, row.boxes[0][1:3]) for row in oni.rows] == [
        ("Oni 1", "Enemy Front", "", (4, 0)),
        ("Oni 2", "Enemy Front", "Fear", (4, 3)),
        ("Shuten", "Core", "", (4, 0)),
    ]
    assert bestiary.grouped(squad.rows[0].boxes[0]) == [[True, True], [True, False], [False, False]]
    for format in FORMATS:
        text = words(battle, format)
        assert text.count(squeezed("a critical deals 3 Wounds")) == 1
        assert text.index(squeezed("Oni and Shuten")) < text.index(squeezed("Lord, samurai"))


def test_the_players_cannot_tell_which_foes_are_alike():
    found = blocks(fight(foe("Oni", "oni warrior"), foe("Shuten", "oni warrior")), "players")["Enemies"]
    assert [(each.name, each.figures, each.rows[0].boxes) for each in found] == [("Oni", (), ()), ("Shuten", (), ())]


def test_a_power_that_several_have_is_named_by_each_and_told_once():
    party = [{"name": "Kaze", "template": "ronin"}, {"name": "Ume", "rank": "lord", "items": ["healing salve 2"]}]
    data = {**fight(foe("Oni", "oni warrior")), "party": party}
    kaze, ume = blocks(data)["Allies"]
    assert [name for name, _ in kaze.powers] == ["Wind Blade", "Provoke"]
    assert (kaze.more_powers, ume.more_powers) == (("Healing Salve (1 use)",), ("Healing Salve (2 uses)",))
    assert words(data, "md").count(squeezed("a friend in its zone recovers 1 Wound")) == 1


def steps(source):
    return [step.split(":")[0] for step in zk.start(source).scene("gm").checklist]


def test_the_lull_has_only_this_fights_steps():
    assert steps(plain_field(foe("Oni", "oni warrior"))) == ["New round"]
    assert not {"Squads", "Guns"} & dict(zk.start(plain_field(foe("Oni", "oni warrior"))).scene("gm").reminders).keys()
    led = plain_field(foe("Oni", "jikininki"), foe("Gaki", "gaki", commander="Oni"))
    assert steps(led) == ["Cohesion", "Recovery", "New round"]
    assert steps(CHAIN) == ["Hazards", "Core", "Durations", "Events", "New round"]
    lull = zk.start(CHAIN).scene("gm").checklist
    assert (lull[0], lull[-1]) == (
        "Hazards: apply Bell and Poison.",
        "New round: restore everybody's Energy, then apply Dazed.",
    )


def test_an_l5r_sheet_has_only_this_battles_rules_and_those_to_come():
    zones = [{"name": "Camp", "feature": "field"}, {"name": "Road", "feature": "road"}]
    units = [{"name": "Hana", "side": "allies", "zone": "Camp"}, {"name": "Goro", "side": "enemies", "zone": "Road"}]
    bare = {"game": "l5r", "zones": zones, "links": ["Camp -- Road"], "units": units, "house_rules": {"round_limit": 5}}
    later = {**bare, "events": [{"round": 2, "change_zone": "Road", "feature": "cliff", "fortification": "castle"}]}
    extra = {"capture a position", "fortified", "castle", "dangerous", "elevated"}
    assert not extra & defined(bare) and extra <= defined(later) and not extra & defined(later, "players")
    assert not re.search("events|From round", " ".join(zk.start(bare).scene("gm").checklist))
    assert "From round 7" in " ".join(zk.start(case("ford")).scene("gm").checklist)
    assert words(bare, "md").count(squeezed("from here takes TN −1")) == 1


HEIST = {
    "game": "freeform",
    "zones": ["Dock"],
    "units": [{"name": f"Thug {n}", "side": "enemies", "zone": "Dock", "tracks": {"stress": 3}} for n in (1, 2)],
    "objectives": [{"text": "Get the ledger", "description": "It is bound in red.", "gm_notes": "It is a forgery."}],
    "events": [{"round": 3, "add_unit": {"name": "Boss", "side": "enemies", "zone": "Dock", "tracks": {"luck": 2}}}],
}


@pytest.mark.parametrize("format", FORMATS)
def test_a_freeform_objective_has_its_description_and_notes(format):
    assert squeezed("Get the ledger. It is bound in red. It is a forgery.") in words(HEIST, format)
    theirs = words(HEIST, format, "players")
    assert squeezed("It is bound in red.") in theirs and "forgery" not in theirs and "boss" not in theirs


def test_freeform_copies_share_a_block_and_an_arrival_has_its_boxes():
    thugs, boss = blocks(HEIST)["Enemies"]
    assert [(row.name, row.boxes[0][:3]) for row in thugs.rows] == [(f"Thug {n}", ("Stress", 3, 0)) for n in (1, 2)]
    assert (boss.name, boss.rows[0].place, boss.rows[0].boxes[0][:3]) == ("Boss", "Still to come", ("Luck", 2, 0))


def test_a_scene_saved_without_profiles_still_has_its_stat_blocks():
    scene = zk.start(case("bridge")).scene("gm")
    old = replace(scene, units=tuple(replace(token, profile=None) for token in scene.units), glossary=())
    text = markdown.handout(old, "", "ink", None)
    assert all(f"**{label}**: {markdown.plain(value)}" in text for unit in old.units for label, value in unit.stats)


@pytest.mark.parametrize("file", sorted(OLD_SAVES.rglob("*.json")), ids=lambda file: file.name)
def test_an_old_save_prints(file):
    battle = zk.load(file)
    text = words(battle, "pdf")
    assert all(squeezed(token.name) in text for token in battle.scene("gm").units)


@pytest.mark.parametrize("format", FORMATS)
def test_an_old_save_prints_todays_sheet_and_stays_as_it_was(format, tmp_path):
    battle = zk.load(OLD_SAVES / "battle.json")
    stored = battle.scene("gm")
    zk.save(battle, tmp_path / "before.json")
    text = words(battle, format)
    assert squeezed("The unit has −4 Defense.") in text and squeezed("Energy an attack") in text
    assert "poisonmist" not in text and "deepmarsh" not in text
    zk.save(battle, tmp_path / "after.json")
    assert (tmp_path / "after.json").read_bytes() == (tmp_path / "before.json").read_bytes()
    assert battle.scene("gm") == stored


@pytest.mark.parametrize("file", ALL_OLD_SAVES, ids=lambda file: file.name)
def test_an_old_save_is_redrawn_as_it_stood_with_its_secrets_kept(file):
    def standing(scene):
        units = {(token.name, token.zone, token.wounds, token.count) for token in scene.units if token.zone}
        zones = {(card.name, card.control, *(mark.name for mark in card.marks)) for card in scene.zones}
        return units, zones, {way.zones for way in scene.links}, len(scene.events)

    battle = zk.load(file)
    for step in range(len(battle.steps)):
        battle.go(step)
        for audience in ("gm", "players"):
            redrawn = present(battle, audience)
            assert redrawn.glossary and standing(redrawn) == standing(battle.scene(audience))


def test_an_old_save_that_cannot_be_played_on_prints_as_it_was_saved(tmp_path):
    data = json.loads((OLD_SAVES / "battle.json").read_text(encoding="utf-8"))
    data["steps"][0]["changes"].append([["state", "units"], 7])
    data["steps"], data["lines"], data["position"] = data["steps"][:1], [0], 0
    (tmp_path / "damaged.json").write_text(json.dumps(data))
    battle = zk.load(tmp_path / "damaged.json")
    with pytest.raises(zk.EncounterError, match="cannot be played on"):
        battle.step()
    assert squeezed(battle.scene("gm").units[0].name) in words(battle, "md")


def smallest_type(pdf, first_page):
    sizes = set()
    for page in PdfReader(io.BytesIO(pdf)).pages[first_page:]:
        page.extract_text(visitor_text=lambda text, cm, tm, font, size: text.strip() and sizes.add(size))
    return min(sizes)


@pytest.mark.parametrize("name", ["spirit-realm-crack-defense", "siege", "warehouse-job"])
def test_no_type_is_under_7_points_on_the_pages_after_the_map(name):
    assert smallest_type(render(zk.recipe(name, seed=1), "pdf", audience="gm", paper="letter"), 1) >= 6.99


@pytest.mark.parametrize("more", [[], ["forest", "spiritual taint", "tight interior", "deep marsh", "barrier"]])
def test_a_crowded_card_keeps_all_its_rules_at_7_points(more):
    gimmicks = ["darkness", "high ground", "poison mist", "fire", *more]
    dojo = {"title": "Dojo", "zones": [{"name": "Dojo", "role": "front", "gimmicks": gimmicks}]}
    pdf = render(dojo, "pdf", audience="gm", pages="cards", paper="letter")
    (page,) = pages(pdf)
    assert smallest_type(pdf, 0) >= 6.99
    assert all(squeezed(mark.rule) in squeezed(page) for mark in zk.start(dojo).scene("gm").zones[0].marks)


@pytest.mark.parametrize(
    ("name", "printed"),
    [
        ("castle gate", "Castle Gate"),
        ("enemy Front Zone", "Enemy Front Zone"),
        ("poison-mist wetland", "Poison-Mist Wetland"),
        ("the hall of the king's men", "The Hall of the King's Men"),
        ("deVere's TOWER", "deVere's TOWER"),
        ("<b>bold</b> move", "<b>bold</b> move"),
        ("ßtraße ı", "ßtraße ı"),
    ],
)
def test_a_printed_name_is_the_same_name(name, printed):
    assert proper(name) == printed and fold(printed) == fold(name)


def test_print_capitalises_a_zone_that_programs_know_by_its_released_name():
    encounter = zk.recipe("fortress-assault", seed=1)
    assert encounter.zone("Inner Courtyard").name == "inner courtyard"
    text = render(encounter, "md", audience="gm").decode()
    assert "Fire appears in Inner Courtyard" in text and "inner courtyard" not in text
