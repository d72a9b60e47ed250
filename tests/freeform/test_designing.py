import pytest

import zonekit as zk
from tests.widgets.hands import CASES
from zonekit.builders.party_files import write_party
from zonekit.model.findings import EncounterError

TAVERN = zk.load(CASES / "tavern.yaml")


@pytest.mark.parametrize(
    ("edit", "says"),
    [
        (lambda: TAVERN.with_unit("Wren", tracks="stress"), "a name and a number of boxes"),
        (lambda: TAVERN.with_unit("Wren", tracks={"stress": 101}), "100 or less"),
        (lambda: TAVERN.with_unit("Wren", marked={"luck": 1}), '"luck" has 1 marked, of 0 boxes'),
        (lambda: TAVERN.with_unit("Wren", name="Gallery"), "A zone has this name too"),
        (lambda: TAVERN.with_event(round=1, reveal="Cellar"), "from 2 on"),
        (lambda: TAVERN.with_event(round=2, reveal="Celar"), 'Did you mean "Cellar"'),
        (lambda: TAVERN.with_event(round=2, add_aspect="Dark"), 'add a "target"'),
    ],
)
def test_a_slip_is_named_with_its_fix(edit, says):
    with pytest.raises(EncounterError, match=says):
        edit()


def test_a_renaming_follows_into_events():
    design = TAVERN.with_event(round=2, reveal="Cellar", cut_link="Taproom -- Cellar", add_aspect="Wet", target="Wren")
    (change,) = design.with_zone("Cellar", name="Vault").with_unit("Wren", name="Jay").events[0].do
    assert (change.reveal, change.cut_link.zones, change.target) == (("Vault",), ("Taproom", "Vault"), "Jay")


def test_a_sketchs_notes_are_aspects_but_only_if_it_names_the_game():
    drawing = "[Bar (Smoky, hidden)] -- [Yard]"
    bar = zk.sketch(drawing, game="freeform").zone("Bar")
    assert (bar.aspects, bar.hidden) == (("Smoky",), True)
    assert zk.sketch("[Bar] -- [Yard]").game == "konsei"


def test_the_party_takes_its_marks_and_aspects_to_the_next_fight(folder):
    battle = zk.start(TAVERN)
    battle.do("mark", "Wren", "stress", boxes=2)
    battle.do("add aspect", target="Wren", aspect="Bruised, badly")
    write_party(battle, folder / "party.yaml")
    assert not zk.check("party.yaml")
    (wren,) = (each for each in zk.recipe("warehouse-job", party="party.yaml").units if each.side == "allies")
    assert (wren.zone, wren.marked, wren.aspects) == ("Loading Dock", {"stress": 2}, ("Bruised, badly",))
