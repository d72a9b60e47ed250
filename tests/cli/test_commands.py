import json
import os
import subprocess
import sys
from pathlib import Path

import jsonschema
import pytest
from ruamel.yaml import YAML

import zonekit as zk
from tests.all_recipes import ALL_RECIPES
from zonekit.cli import main
from zonekit.files.shipped import folder

TESTS = Path(__file__).parents[1]
BRIDGE, FIELD, FORD = (TESTS / "cases" / f"{name}.yaml" for name in ("bridge", "field", "ford"))


@pytest.fixture
def run(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(*arguments, status=0):
        assert main([str(argument) for argument in arguments]) == status
        out, err = capsys.readouterr()
        return json.loads(out) if "--json" in arguments else err if status else out

    return run


def test_recipes(run):
    listed = {each["name"]: each for each in run("recipes", "--json")}
    assert (listed["mountain-combat"]["game"], listed["siege"]["game"]) == ("konsei", "l5r")
    assert listed["siege"]["title"] in run("recipes")


def test_new_and_improvise_write_what_python_makes(run):
    run("new", "mountain-combat", "--difficulty", "Hard", "--seed", 7, "-o", "a.yaml")
    assert zk.load("a.yaml") == zk.recipe("mountain-combat", difficulty="hard", seed=7)
    run("improvise", "--rolls", "3,10,1,1,1,1,2", "--seed", 1, "-o", "b.json")
    assert zk.load("b.json") == zk.improvise(rolls=[3, 10, 1, 1, 1, 1, 2], seed=1)
    run("new", TESTS / "cases" / "shrine.txt", "-o", "c.yaml")
    assert zk.load("c.yaml").units


def test_check_fails_on_an_error_but_not_on_a_warning(run):
    Path("a.yaml").write_text("zones: [{name: A, gimmicks: [forest, fire, pit]}]", encoding="utf-8")
    report = run("check", "a.yaml", "--json")
    assert (report["errors"], bool(report["warnings"])) == ([], True)
    Path("a.yaml").write_text("zones: [A]\nlinks: [A -- B]", encoding="utf-8")
    assert run("check", "a.yaml", "--json", status=1)["errors"][0]["line"] == 2
    assert "a.yaml, line 2" in run("check", "a.yaml", status=1)


def test_show(run):
    shown = run("show", BRIDGE, "--json")
    bridge = shown["zones"][1]
    assert (bridge["name"], bridge["role"], bridge["gimmicks"][0]["name"]) == ("Bridge", "front", "narrow path")
    assert (bridge["domination"], bridge["control"], bridge["blockade"]) == (
        {"allies": 3, "enemies": 0},
        *["allies"] * 2,
    )
    assert [shown["units"][0][name] for name in ("name", "side", "zone")] == ["Genzaburo", "allies", "Bridge"]
    assert len(run("show", FIELD, "--json")["links"]) == 11
    assert run("show", FORD, "--json")["zones"][2]["qualities"] == ["entangling", "recessed"]
    assert "allies 3, enemies 0 (the allies blockade it)" in run("show", BRIDGE)


def test_show_has_clocks_and_tables(run):
    Path("night.yaml").write_text(
        "zones: [Yard]\nclocks: [{name: Dawn, size: 6, filled: 2, hidden: yes}]\nevents: [{round: 2, roll: luck}]\n"
        "tables: [{name: luck, entries: {1-5: none, 6: {description: An owl calls.}}}]",
        encoding="utf-8",
    )
    lines, shown = run("show", "night.yaml").splitlines(), run("show", "night.yaml", "--json")
    assert {"  Dawn: [##....] 2 of 6 (secret)", "  1–5  Nothing.", "    6  “An owl calls.”"} <= set(lines)
    assert [shown["clocks"][0][key] for key in ("name", "filled", "size", "secret")] == ["Dawn", 2, 6, True]
    assert shown["tables"][0]["rows"][0] == ["1–5", "Nothing."]


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ((BRIDGE, "ko-oni", "--to", "bridge"), (True, 3, 15, 0.28)),
        ((BRIDGE, "Spears", "--to", "Bridge"), (True, 2, None, 1)),
        ((FIELD, "Kaze", "--attack", "Oni"), (True, 2, 14, 0.36)),
        ((FORD, "Hana", "--attack", "Taro"), (True, None, 3, 9049 / 13824)),
    ],
)
def test_odds(run, question, answer):
    quote = run("odds", *question, "--json")
    assert tuple(quote[name] for name in ("allowed", "energy", "target", "chance")) == answer


def test_a_refusal_is_an_answer_but_an_unknown_name_is_bad_input(run):
    assert run("odds", FORD, "Sora", "--attack", "Taro", "--json")["allowed"] is False
    assert 'Did you mean "Sora"' in run("odds", FORD, "Sorra", "--to", "Ford", status=1)


@pytest.mark.parametrize("file", [BRIDGE, FORD])
def test_play(run, file):
    outcome = zk.start(file, seed=5).play_out()
    played = run("play", file, "--seed", 5, "-o", "battle.json", "--json")
    assert (played["winner"], played["reason"], played["rounds"]) == outcome[:3]
    assert played["events"][-1]["kind"] == "end"
    assert zk.load("battle.json").outcome == outcome


def test_a_saved_battle_is_not_passed_off_as_the_players(run):
    assert "every secret" in run("play", FORD, "-o", "battle.json", "--for", "players", status=1)


@pytest.mark.parametrize(
    "arguments", [[], ["dance"], ["show"], ["show", "a", "--wat"], ["odds", "a", "b"], ["simulate", "a", "-n", "0"]]
)
def test_wrong_usage_is_status_2(arguments):
    with pytest.raises(SystemExit, match="2"):
        main(arguments)


def test_a_file_that_cannot_be_written_is_named(run):
    Path("taken.yaml").mkdir()
    assert run("new", "siege", "-o", "taken.yaml", status=1).startswith("taken.yaml: ")


def test_the_real_command_prints_any_name_on_an_ascii_terminal(tmp_path):
    (tmp_path / "a.yaml").write_text("zones: [山]", encoding="utf-8")
    environment = os.environ | {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    command = [sys.executable, "-m", "zonekit", "show", str(tmp_path / "a.yaml")]
    done = subprocess.run(command, env=environment, capture_output=True, check=False)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.fixture
def schema(run):
    printed = json.loads(run("schema"))
    jsonschema.Draft7Validator.check_schema(printed)
    return jsonschema.Draft7Validator(printed)


def test_the_schema_accepts_every_shipped_file_and_what_we_save(schema):
    files = [*folder("recipes").glob("*.yaml"), *folder("notebooks").rglob("*.yaml"), BRIDGE, FIELD, FORD]
    files += (TESTS / "cases" / "story").glob("*.yaml")
    files += [*(TESTS.parent / "docs").rglob("*.yaml"), *(TESTS / "builders").glob("format-1/*.[jy]*")]
    files += [zk.save(zk.recipe(name, seed=1), f"{name}.json") for name in ALL_RECIPES]
    for file in files:
        text = file.read_text(encoding="utf-8")
        data = json.loads(text) if file.suffix == ".json" else YAML(typ="safe").load(text)
        assert [(file.name, fault.json_path, fault.message[:200]) for fault in schema.iter_errors(data)] == []


@pytest.mark.parametrize(
    "data",
    [
        {"zone": []},
        {"fights": [{"file": "a.yaml", "rest": "long"}]},
        {"fights": [{"zones": ["A"], "unit": [], "rset": 1}]},
        {"zones": [{"name": "A", "role": "middle"}]},
        {"units": [{"name": "A", "curage": 1}]},
        {"units": [{"name": "A", "count": "many"}]},
        {"game": "L5R", "zones": [{"name": "A", "gimmicks": []}]},
        {"format": 2},
    ],
)
def test_the_schema_catches_a_slip(schema, data):
    assert not schema.is_valid(data)


def test_an_export_or_a_replay_is_for_the_players_unless_asked(run):
    for command in (["export", BRIDGE], ["play", BRIDGE, "--seed", 1]):
        run(*command, "-o", "players.md")
        run(*command, "-o", "gm.md", "--for", "GM")
        told = ["ferryman" in Path(name).read_text(encoding="utf-8") for name in ("players.md", "gm.md")]
        assert told == [False, True]


def test_simulate(run):
    report = run("simulate", FORD, "-n", 6, "--seed", 1, "--jobs", 1, "--json")
    assert report["battles"] == report["wins"]["allies"] + report["wins"]["enemies"] + report["draws"] == 6


@pytest.mark.parametrize("recipe", ["mountain-combat", "river-crossing"])
@pytest.mark.parametrize(
    "command",
    [["show"], ["check"], ["play", "--seed", 2], ["simulate", "-n", 2, "--seed", 2]],
    ids=lambda each: each[0],
)
def test_a_recipes_name_takes_a_difficulty(run, recipe, command):
    run("new", recipe, "--difficulty", "lethal", "--seed", 1, "-o", "lethal.yaml")
    named, written, usual = (
        run(command[0], *source, *command[1:], "--json") | {"seconds": 0}
        for source in ([recipe, "--difficulty", "Lethal"], ["lethal.yaml"], [recipe])
    )
    if command == ["check"]:
        named, written = ([each["message"] for each in found["warnings"]] for found in (named, written))
    assert named == written != usual


def test_a_recipes_name_takes_a_party_and_homebrew(run):
    Path("party.csv").write_text("name,template\nRanmaru,samurai", encoding="utf-8")
    Path("mine.yaml").write_text("recipes: [{name: yard, zones: [A, B], links: [A -- B]}]", encoding="utf-8")
    choices = ["--party", "party.csv", "--include", "mine.yaml"]
    run("export", "yard", *choices, "-o", "a.md")
    assert "Ranmaru" in Path("a.md").read_text(encoding="utf-8")
    assert run("odds", "yard", "Ranmaru", "--to", "B", *choices).startswith("Ranmaru: ")


def test_a_file_refuses_a_difficulty(run):
    assert "only a recipe's name takes --difficulty" in run("play", BRIDGE, "--difficulty", "hard", status=1)
    assert "--party" in run("check", BRIDGE, "--party", "a.csv", "--json", status=1)["errors"][0]["message"]


@pytest.mark.slow
def test_generate_and_new_with_fit_write_what_python_makes(run):
    Path("two.yaml").write_text("party: [{name: A, template: ronin}, {name: B, template: archer}]", encoding="utf-8")
    options = "--party", "two.yaml", "--seed", 3, "--jobs", 1
    assert "fitted to the party as normal, A and B won" in run(
        "generate", "marsh", "--goal", "survive", *options, "-o", "a.yaml"
    )
    assert zk.load("a.yaml") == zk.generate("marsh", goal="survive", party="two.yaml", seed=3, jobs=1)
    assert "Changes: " in run("new", "cart-escort", "--fit", *options, "-o", "b.yaml")
    assert zk.load("b.yaml") == zk.recipe("cart-escort", party="two.yaml", seed=3, fit=True, jobs=1)
    assert 'Did you mean "marsh"' in run("generate", "marhs", "-o", "c.yaml", status=1)
