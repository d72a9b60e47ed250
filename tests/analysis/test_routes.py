from fractions import Fraction

import networkx
import pytest

import zonekit as zk
from tests.analysis.fights import CASES, fighter, ford, konsei

UNITS = [fighter("Aki", "allies", "Start", energy=10), fighter("Ogre", "enemies", "Den")]


def two_ways(gimmick):
    zones = ["Start", {"name": "Short", "gimmicks": [gimmick]}, "Long", "Longer", "Goal", "Den"]
    links = ["Start -- Short", "Short -- Goal", "Start -- Long", "Long -- Longer", "Longer -- Goal", "Goal -- Den"]
    return konsei(UNITS, zones, links)


def test_the_cheapest_way_takes_the_risk_and_the_safest_goes_round():
    found = zk.routes(two_ways("pit"), "aki", "goal")
    assert (found.cheapest.zones, found.cheapest.energy) == (("Start", "Short", "Goal"), 4)
    assert (found.safest.zones, found.safest.energy) == (("Start", "Long", "Longer", "Goal"), 6)
    assert found.cheapest.danger > found.safest.danger == 0
    assert [(route.label, route.zones) for route in found.overlay.routes] == [
        ("Cheapest", found.cheapest.zones),
        ("Safest", found.safest.zones),
    ]


def test_choke_points_are_what_the_map_falls_apart_without():
    for encounter in (two_ways("pit"), ford(), zk.recipe("siege", seed=1)):
        found, graph = zk.routes(encounter), encounter.graph()
        graph.remove_edges_from([link.zones for link in encounter.links if link.kind == "blocked"])

        def splits(zones=(), links=(), graph=graph):
            return not networkx.is_connected(networkx.restricted_view(graph, zones, links))

        assert found.choke_zones == [zone for zone in graph if splits(zones=[zone])]
        assert set(map(frozenset, found.choke_links)) == {
            frozenset(link) for link in graph.edges if splits(links=[link])
        }
        assert set(found.overlay.zones) == set(found.choke_zones)
    assert zk.routes(ford()).choke_zones == ["Ford"]


def test_a_blocked_link_is_no_way_round_and_the_page_says_why():
    encounter = konsei(UNITS, ["Start", "Den", "Vault"], ["Start -- Den", "Den x Vault"])
    found = zk.routes(encounter, "Aki", "Vault")
    assert found.cheapest is found.safest is None
    assert "Aki has no way to Vault" in str(found)
    assert "is blocked" in str(found)


def test_a_route_counts_its_rolls_and_does_not_lead_through_a_blockade():
    bridge = zk.load(CASES / "bridge.yaml")
    onto = zk.routes(bridge, "Ko-oni", "Bridge").cheapest
    assert onto.chance == Fraction(28, 100)  # Courage +1 against 15
    assert zk.routes(bridge, "Ko-oni", "West Bank").cheapest is None


def test_a_cohort_goes_round_a_confining_zone_that_the_enemy_holds():
    crossing = zk.recipe("river-crossing", seed=1)
    assert "Toll Bridge" not in zk.routes(crossing, "Kiyo", "Far Bank").cheapest.zones
    unguarded = zk.routes(crossing.without_unit("Jiro"), "Kiyo", "Far Bank").cheapest
    assert (unguarded.zones, unguarded.cost) == (("Muster Field", "Toll Bridge", "Far Bank"), "2 moves")


def test_without_a_zone_it_lists_the_way_to_each():
    listed = str(zk.routes(ford(), "Sora"))
    assert all(zone in listed for zone in ("Lookout", "Ford", "Market", "Pines"))
    assert "is in Camp already" in str(zk.routes(ford(), "Sora", "Camp"))


@pytest.mark.parametrize(
    ("names", "says"), [(("Sara", "Ford"), '"Sora"'), (("Sora", "Fort"), '"Ford"'), ((None, "Ford"), "who")]
)
def test_a_wrong_name_is_refused(names, says):
    with pytest.raises(zk.EncounterError, match=says):
        zk.routes(ford(), *names)
