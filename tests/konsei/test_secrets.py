"""What the players may know, and when a secret comes out."""

import pytest

import zonekit as zk
from tests.konsei.fields import (
    HIGH,
    LOW,
    ally,
    begin,
    card,
    design,
    dice,
    do,
    foe,
    gang,
    lull,
    marks,
    play,
    row,
    squad,
    terms,
    unit,
    where,
    wounds,
)

ROW = ["A -- B", "B -- C", "C -- D", "D -- E"]
SECRETS = {
    "a trap": lambda e: e.with_gimmick("B", "pit"),
    "a hidden gimmick": lambda e: e.with_gimmick("B", "water", hidden=True),
    "a hidden cap": lambda e: e.with_gimmick("E", "narrow path cap 3", hidden=True),
    "a hidden wall": lambda e: e.with_gimmick(("A", "B"), "barricade", hidden=True),
    "hidden mist under the party": lambda e: e.with_gimmick("A", "poison mist", hidden=True),
    "a hidden zone": lambda e: e.with_zone("Crypt", hidden=True, gimmicks=["fire"]).with_link("A -- Crypt"),
    "a hidden Core": lambda e: e.with_zone("Crypt", role="core", hidden=True).with_link("B -- Crypt"),
    "a hidden Outside": lambda e: e.with_zone("Beyond", role="outside", type="yoma passage", hidden=True),
    "a hidden link": lambda e: e.with_link("A -- E", hidden=True),
    "an ambusher": lambda e: e.with_unit("Lurker", template="bakeneko", side="enemies", zone="B", hidden=True),
    "an enemy's figures": lambda e: e.with_unit(
        "Oni", wounds=9, defense=17, energy=15, courage=3, talents=["revival"], techniques=["roar"]
    ),
    "notes": lambda e: e.with_zone("A", gm_notes="x").with_unit("Aki", gm_notes="x").with_details(gm_notes="x"),
    "an objective": lambda e: e.with_objective(side="enemies", reach="A"),
    "an event": lambda e: e.with_event(round=2, add_unit=foe("Late")),
    "talks": lambda e: e.with_event(talk="negotiation 11", remove_unit="Oni"),
}


def quotes(b):
    state = b.state.suppose("Aki")
    return [state.quote(action, "players") for action in state.actions() if state.quote(action, "players").allowed]


@pytest.mark.parametrize("secret", SECRETS)
def test_the_players_opening_is_the_same_with_and_without_it(secret):
    plain = design(ally(weapon="bow"), foe(), foe("Near", "C"))
    without, with_it = begin(plain), begin(SECRETS[secret](plain))
    assert with_it.scene("players") == without.scene("players")
    assert quotes(with_it) == quotes(without)
    assert with_it.scene("gm") != without.scene("gm")


def test_a_whole_battle_tells_them_no_note_figure_or_hidden_name():
    oni = foe(zone="C", defense=17, wounds=8, energy=13, attack=7, gm_notes="SECRET")
    ghost = foe("SECRET ghost", "SECRET crypt", rank="mob")
    zones = {"B": {"gm_notes": "SECRET"}, "SECRET crypt": {"hidden": True, "gimmicks": ["spiritual vein"]}}
    event = {"name": "SECRET", "round": 2, "add_gimmick": "forest", "zone": "SECRET crypt", "gm_notes": "SECRET"}
    goal = {"side": "enemies", "hold": "SECRET crypt", "rounds": 29}
    b = row(ally(wounds=20, attack=9), oni, ghost, zones=zones, events=[event], objectives=[goal])
    b.play_out()
    scenes = [step.scene("players") for step in b.steps]
    told = repr(b.log_for("players"))
    assert "SECRET" in repr(b.log) and "Defense 17" in repr(b.log) and "Oni takes" in told
    assert "SECRET" not in told + repr(scenes)
    assert not any(figure in told for figure in ("Defense 17", "Attack +7", "+ 7 =", "Vein"))
    assert not any("against" in line for line in told.splitlines() if "attack:" in line or "defence:" in line)
    assert not any(each.wounds or each.energy or each.stats for s in scenes for each in s.units if each.name == "Oni")


def test_their_quote_guesses_an_enemys_defense():
    b = row(foe(zone="A", defense=17))
    assert (
        b.quote("attack", "Aki", "Oni", audience="players").target == 14
        and b.quote("attack", "Aki", "Oni").target == 17
    )


def hidden(name):
    return [{"name": name, "hidden": True}]


def test_a_secret_comes_out_when_it_changes_a_cost():
    b = row(zones={"B": hidden("water"), "C": hidden("high ground")})
    assert b.quote("move", "Aki", "B", audience="players").energy == 2
    do(b, "move", "Aki", "B")
    assert (unit(b, "Aki").energy, marks(b, "B", "players"), marks(b, "C", "players")) == (7, ["water"], [])


def test_a_secret_comes_out_when_it_changes_a_roll():
    b = row(ally(weapon="bow"), foe(zone="C"), zones={"C": hidden("forest")})
    do(b, "attack", "Aki", "Oni", dice(15))
    assert wounds(b, "Oni") == 4 and marks(b, "C", "players") == ["forest"]


def test_a_secret_comes_out_when_it_refuses_and_that_costs_nothing():
    b = row(ally(mounted=True), zones={"B": hidden("water")})
    assert "stopped short" in do(b, "move", "Aki", "B")
    assert (where(b, "Aki"), unit(b, "Aki").energy, marks(b, "B", "players")) == ("A", 10, ["water"])


def test_a_secret_comes_out_when_it_changes_an_enemys_roll_against_them():
    b = row(foe(zone="B", tags=["yoma"]), zones={"B": hidden("spiritual taint")}, links=["A <=> B"])
    play(b, "attack", "Oni", "Aki", dice(8))
    assert wounds(b, "Aki") == 2 and marks(b, "B", "players") == ["spiritual taint"]


def test_a_secret_comes_out_when_it_calls_for_a_save():
    b = row(zones={"A": hidden("spiritual taint")})
    lull(b, HIGH)
    assert marks(b, "A", "players") == ["spiritual taint"]


def test_a_hidden_way_cannot_be_used_until_a_search_finds_it():
    b = row(links=[*ROW, {"zones": ["A", "Crypt"]}], zones={"Crypt": {"hidden": True}})
    assert not terms(b, "move", "Aki", "Crypt")
    do(b, "search", "Aki", roll=HIGH)
    assert terms(b, "move", "Aki", "Crypt") and card(b, "Crypt", "players")


def test_a_failed_free_search_tells_them_nothing():
    logs = []
    for ambush in ([], [foe("Lurker", "B", hidden=True)]):
        b = row(ally(), foe(), *ambush)
        b.do("move", "Aki", "B", dice=LOW)
        logs.append(b.log_for("players"))
    assert logs[0] == logs[1]


def test_the_enemies_do_not_know_the_partys_trap_until_it_springs():
    b = row(zones={"D": [{"name": "pit", "side": "allies"}]})
    assert marks(b, "D", "players") == ["pit"]
    play(b, "move", "Oni", "D", LOW)
    assert wounds(b, "Oni") == 3


def test_a_trap_does_not_silence_the_news_of_who_controls_its_zone():
    def heard(**zones):
        b = row(ally(), foe(zone="C"), zones=zones)
        play(b, "move", "Oni", "B")
        return b.log_for("players")

    assert heard(B=["pit"]) == heard()
    assert "The enemies control B" in repr(heard())


@pytest.mark.parametrize("roll", [[1, 1], [6, 8]], ids=["a fumble", "one short"])
def test_the_free_search_has_no_fumble_and_no_fate(roll):
    b = row(ally(fate=1), foe(), foe("Lurker", "B", hidden=True))  # untrained Perception, −2, against 13
    b.seats.played["allies"], b.seats.dice["allies"] = "gm", "typed"
    before = b.scene("players"), b.log_for("players")
    b.do("move", "Aki", "B")
    assert "free Search" in b.questions[0].text
    assert (b.scene("players"), b.log_for("players")) == before
    b.answer({"dice": roll})
    assert (b.questions, unit(b, "Aki").fate, unit(b, "Aki").borne) == ((), 1, ())
    assert "Search" not in repr(b.log_for("players"))


def test_a_trap_has_no_name_while_fate_is_asked_even_after_a_reload(tmp_path):
    b = row(ally(fate=1), zones={"B": ["pit"]})
    b.seats.played["allies"], b.seats.dice["allies"] = "gm", "typed"
    b.do("move", "Aki", "B")
    target = int(b.questions[0].text.split()[-1].rstrip("."))
    b.answer({"total": target - 1})
    assert "Fate" in b.questions[0].text
    for battle in (b, zk.load(zk.save(b, tmp_path / "asked.json"))):
        assert "Pit" not in repr((battle.scene("players"), battle.log_for("players")))
    b.answer("Spend Fate")
    assert "Pit in B is revealed" in repr(b.log_for("players"))


def test_a_question_in_the_open_shows_the_players_what_led_to_it():
    b = row(ally(), foe(zone="A"))
    b.seats.played["allies"] = "gm"
    b.do("pass", "Aki")
    b.seats.dice["enemies"] = "typed"
    b.do("attack", "Oni", "Aki")
    b.answer({"dice": HIGH})
    assert "Defend" in b.questions[0].options and "Oni, attack: a hit" in repr(b.log_for("players"))


def test_on_an_ambushers_turn_they_see_the_next_turn():
    b = row(ally(), foe(), foe("Lurker", "C", hidden=True, energy=12))
    b.do("pass", "Lurker")
    assert b.scene("players").status == "The battle is about to begin"
    b.do("set", "Lurker", energy=10)
    b.do("set", "Oni", energy=9)
    b.do("pass", "Aki")
    assert (b.turn.unit, b.scene("players").status) == ("Lurker", "Oni's breath")


def test_a_goal_leaves_out_what_they_have_not_found():
    goals = [
        {"defeat": ["Oni", "Lurker"]},
        {"defeat": "Lurker"},
        {"clear": "pit", "zone": "B", "name": "Clear the road"},
    ]
    b = row(ally(), foe(), foe("Lurker", "C", hidden=True), zones={"B": ["pit"]}, objectives=goals)
    assert [(goal.text, goal.zones) for goal in b.scene("players").goals] == [
        ("Defeat Oni", ()),
        ("Clear the road", ()),
    ]
    assert [goal.secret for goal in b.scene("gm").goals] == [False, True, False]
    b.do("reveal", secret="Lurker")
    assert [goal.text for goal in b.scene("players").goals][:2] == ["Defeat Oni and Lurker", "Defeat Lurker"]


@pytest.mark.parametrize(("face", "happens"), [(30, True), (31, False)])
def test_an_events_description_is_read_only_if_its_chance_comes_up(face, happens):
    b = row(events=[{"round": 2, "chance": 30, "spawn": "gaki", "zone": "C", "description": "The grass stirs."}])
    lull(b, [face])
    assert ("The grass stirs" in repr(b.log_for("players")), bool(unit(b, "Gaki"))) == (happens, happens)


def test_the_gm_reads_the_name_of_a_hazard_and_the_players_do_not():
    b = row(zones={"E": hidden("fire")})
    lull(b)
    assert "from Fire" in repr(b.log) and "Oni takes 2 Wounds from something unseen" in repr(b.log_for("players"))
    assert "Fire" not in repr(b.log_for("players"))


def test_a_public_event_has_no_number_that_counts_the_secret_ones():
    def heard(*secret):
        b = row(events=[*secret, {"round": 2, "hidden": False, "damage": 1, "units": "Aki"}])
        lull(b)
        return b.log_for("players")

    assert heard({"round": 9, "description": "Later."}) == heard()
    assert "Aki takes 1 Wound from an event" in repr(heard())


def heard(battle):
    return " ".join(text for entry in battle.log_for("players") for text in (entry.text, *entry.reasons))


def ways(battle, audience="players"):
    return {"".join(sorted(way.zones)) for way in battle.scene(audience).links if not way.gone}


def test_a_moving_core_keeps_a_hidden_link_hidden():
    core = {"role": "core", "type": {"name": "moving", "every": 1, "toward": "A"}}
    b = row(zones={"M": core, "T": []}, links=[*ROW, "D -- M", {"zones": ["D", "T"], "hidden": True}])
    lull(b)
    assert {way for way in ways(b) if "M" in way} == {"CM", "DM", "EM"}
    assert "MT" in ways(b, "gm")
    lull(b)
    assert {way for way in ways(b, "gm") if "M" in way} == {"BM", "CM", "DM"}


def test_a_public_event_names_a_trap_only_once_it_is_found():
    events = [{"round": 9, "hidden": False, verb: "pit", "zone": "B"} for verb in ("trigger", "remove_gimmick")]
    b = row(zones={"B": ["pit"]}, events=events)
    assert not b.scene("players").events
    b.do("reveal", secret="Pit in B")
    assert [cue.text for cue in b.scene("players").events] == ["Any Pit in B is set off.", "Any Pit in B ends."]


def test_a_public_event_does_not_name_the_trap_that_it_has_removed_unseen():
    b = row(zones={"B": ["pit"]}, events=[{"round": 2, "hidden": False, "remove_gimmick": "pit", "zone": "B"}])
    lull(b)
    assert not marks(b, "B") and "pit" not in (repr(b.scene("players")) + heard(b)).lower()


@pytest.mark.parametrize(
    ("goal", "event", "shown"),
    [
        ({"survive": 5, "units": "Envoy"}, {"add_unit": ally("Envoy")}, ["Keep Envoy safe for 5 rounds"]),
        ({"defeat": "Boss"}, {"add_unit": foe("Boss"), "hidden": False}, ["Defeat Boss"]),
        ({"reach": "Loft"}, {"add_zone": "Loft", "hidden": False}, ["Reach Loft"]),
        ({"defeat": "Boss"}, {"add_unit": foe("Boss")}, []),
        ({"defeat": "Boss"}, {"add_unit": foe("Boss", hidden=True), "hidden": False}, []),
        ({"defeat": "Boss"}, {"add_unit": foe("Boss", "H"), "hidden": False}, []),
        ({"reach": "Loft"}, {"add_zone": "Loft"}, []),
    ],
)
def test_the_party_has_a_goal_about_an_ally_to_come_or_what_is_announced(goal, event, shown):
    b = row(zones={"H": {"hidden": True}}, objectives=[goal], events=[{"round": 2, **event}])
    assert [each.text for each in b.scene("players").goals] == shown
    assert [each.secret for each in b.scene().goals] == [not shown]


def test_a_hidden_core_is_not_named_for_what_it_does_to_others():
    units = ally(), squad(commander="Aki"), foe(zone="H"), foe("Guard", "D")
    zones = {"A": {"role": "allied rear"}, "D": {"role": "enemy front"}, "H": {"role": "core", "hidden": True}}
    b = row(*units, squad("Bows", "B", commander="Aki", cohesion=5), zones=zones, links=[*ROW, "E -- H"])
    lull(b)
    b.do("put", "Guard", "E")
    b.do("put", "Guard", "D")
    while "dissolves" not in lull(b):
        assert b.round < 5
    assert "Cohesion −3, now 2." in heard(b).replace("-", "−")
    assert "holding the Core" in repr([entry.reasons for entry in b.log]) and "Core" not in heard(b)


def test_a_hidden_headquarters_falls_untold():
    zones = {"H": {"role": "outside", "type": "enemy headquarters", "hidden": True}}
    b = row(ally(), foe(), foe("General", "H"), gang(commander="General"), zones=zones)
    assert "headquarters taken" in do(b, "set", "General", wounds=0)
    assert "headquarters" not in heard(b)


def cave():
    return row(zones={"H": {"hidden": True}, "I": []}, links=[*ROW, "A -- H", "H -- I"])


@pytest.mark.parametrize(("kind", "values"), [("delete zone", {"zone": "H"}), ("merge", {"zone": "A", "with": "H"})])
def test_a_way_that_led_through_a_hidden_zone_stays_hidden(kind, values):
    b = cave()
    before = ways(b), heard(b)
    b.do(kind, **values)
    assert (ways(b), heard(b)) == before and "AI" in ways(b, "gm")


def test_the_path_through_known_ruins_does_not_run_by_a_hidden_zone():
    b = row(zones={"H": {"hidden": True}}, links=["H -- C", *ROW])
    b.do("delete zone", zone="C")
    assert "BD" in ways(b)


def test_a_zone_that_a_hidden_one_takes_in_is_said_to_be_gone():
    b = cave()
    b.do("merge", zone="H", with_="E")
    assert "E is gone." in heard(b) and "H" not in heard(b)


def test_a_hidden_healer_who_has_nothing_to_heal_is_not_heard_of():
    b = row(ally(), foe(), foe("Ninja", hidden=True, energy=20))
    assert "no Wound to restore" in play(b, "other", "Ninja", targets="Aki", heal=1)
    assert "Wound" not in heard(b)
