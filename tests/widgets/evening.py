"""A GM who presses anything, in one folder: the Designer and its Steppers, restarts, and edits to the files."""

import json
import random
import re
import warnings
from pathlib import Path

import zonekit as zk
from tests.widgets.hands import Hands, label, walk
from zonekit.builders.loading import is_shared, read_work
from zonekit.cli import main
from zonekit.files.reader import parse
from zonekit.widgets import file_list

NAMES = ("Aki", "Bo", "Rin", "Oni", "Tengu 2", "heroes", "party", "party.yaml", "night", "Act 1: the gate", "山")
TYPED = (*NAMES, "", "", "", "1", "2", "3", "5", "12", "0", "−1", "70%", "1d3+1", "2-4")
MEMBERS = {"konsei": ("samurai", "archer", "snow woman"), "l5r": ("veteran", "archer captain", "shugenja")}
HOMEBREW = "game: konsei\ntemplates: [{{name: {}, rank: elite}}]\ngimmicks: [{{name: {}, effects: [{{cap: 2}}]}}]\n"
KEPT = re.compile(r"What was in (.+?) is kept as (.+?\.(?:yaml|json))")
NOTE = re.compile(rb"# note \d+")
STEPPER_TABS = ("Play", "GM", "Save", "Back to the design")
SLOW = (
    "Simulate",
    "Search",
    "Fit",
    "Fit it to the party",
    "Everything for tonight",
    "One-page handout",
    "GM's sheet",
    "Zone cards",
)


def folder_now():
    return {file.as_posix(): file.read_bytes() for file in Path().rglob("*") if file.is_file()}


def on_show(hands):
    return json.loads(hands.panel._tree)[1:]


def asks_for_a_change(form, typed):
    """A button always does; a live field, or a box of text, only with a value other than the one that it shows."""
    fields = {each[1]["name"]: each[1] for each, _ in walk(form) if "name" in each[1]}
    differs = any(fields[name].get("type") == "checkbox" or fields[name]["value"] != typed[name] for name in typed)
    return differs or not (form[1].get("live") or "text" in typed)


class Evening:
    """Each `step` does one thing and then holds the widgets to their word. `story` tells what was done."""

    def __init__(self, seed):
        self.random, self.story, self.opened, self.last = random.Random(seed), [], set(), None
        self.change_homebrew(("snow woman", "thin ice"))
        self.last_week()
        self.restart()

    def last_week(self):
        """A fight in each game that leans on its party's file, and one on homebrew too."""
        for game, recipe in (("konsei", "standard"), ("l5r", "river-crossing")):
            file = Path(f"{game}-heroes.yaml")
            members = [{"name": name, "template": MEMBERS[game][0]} for name in NAMES[:2]]
            file.write_text(f"game: {game}\nparty: {json.dumps(members)}\n", encoding="utf-8")
            fight = zk.recipe(recipe, party=file, seed=1, include=["brew.yaml"] * (game == "konsei"))
            fight = fight.with_unit("Aki", zone=fight.zones[1].name)
            if game == "konsei":
                fight = fight.with_objective(side="enemies", defeat="Bo").with_gimmick("Core", "thin ice")
                fight = fight.with_unit("Oyuki", template="snow woman", side="enemies", zone="Core")
            entries = {"1-3": "Drums. {tick: Dusk}", "4-5": "Forest", "6": "Roll again"}
            fight = fight.with_details(clocks=["Dusk"], tables=[{"name": "signs", "entries": entries}])
            zk.save(fight, f"{recipe}.yaml")

    @property
    def widget(self):
        return self.designer.stepper or self.designer

    def standing(self):
        """All that a refusal must leave alone, but for the files."""
        if stepper := self.designer.stepper:
            battle = stepper.battle
            return battle.steps[-1], battle.position, battle.pending, len(battle.shelf)
        return self.designer.encounter.origin.stated.data

    def step(self):
        acts = {self.use_a_control: 50, self.click_the_map: 12, self.repeat: 8, self.change_tab: 12, self.start: 2}
        acts |= {self.restart: 2, self.change_party: 3, self.change_homebrew: 1, self.save_from_outside: 1}
        acts |= {self.edit_by_hand: 1}
        with warnings.catch_warnings(action="ignore"):
            self.random.choices(list(acts), acts.values())[0]()
            self.everything_opens()

    # At the widget

    def controls(self):
        """Each as a name, and a way to use it."""
        hands, found = Hands(self.widget), []
        for node, form in hands.elements:
            tag, attributes = node[:2]
            if attributes.get("disabled") or "data-does" in attributes or "data-after" in attributes:
                continue
            if tag == "button" and attributes["type"] == "submit":
                found += [(label(node), form, self.filled(form))] * 3
            elif tag == "button" and "on" in attributes:
                found.append((label(node), node, None))
            elif tag in ("select", "input") and "on" in attributes:
                found.append((attributes.get("aria-label"), node, self.typed(node, form)))
            elif tag in ("select", "input", "textarea") and form and form[1].get("live") and "name" in attributes:
                found.append((attributes["name"], form, {attributes["name"]: self.typed(node, form)}))
        return [each for each in found if each[0] not in SLOW]

    def typed(self, node, form):
        tag, attributes, *options = node
        if tag == "select":
            return self.random.choice([option[1]["value"] for option in options])
        if attributes.get("type") == "range":
            return str(self.random.randint(0, int(attributes["max"])))
        if "data-flag" in attributes:
            return attributes["checked"] == "no"
        if attributes.get("type") == "checkbox":
            ticks = [each[1] for each, _ in walk(form) if each[1].get("name") == attributes["name"]]
            return [tick["value"] for tick in ticks if (tick["checked"] == "yes") != (tick is attributes)]
        return self.random.choice(TYPED)

    def filled(self, form):
        values = {}
        for node, _ in walk(form):
            attributes = node[1]
            if "name" not in attributes or attributes.get("disabled"):
                continue
            usual = attributes["checked"] == "yes" if "data-flag" in attributes else attributes.get("value", "")
            is_list = attributes.get("type") == "checkbox" and "data-flag" not in attributes
            changes = is_list or self.random.random() < (0.7 if node[0] == "select" and not usual else 0.15)
            values[attributes["name"]] = self.typed(node, form) if changes else usual
        return values

    def use_a_control(self):
        name, node, value = self.random.choice(self.controls())
        message = {"id": node[1]["on"], "values": [] if value is None else [value]}
        self.attempt(f"{name} {value!r}", lambda hands: hands.panel._receive(None, message, []), node, value)

    def press(self, name):
        if name in Hands(self.widget).buttons:
            message = {"id": Hands(self.widget).find(name, "button")[0][1]["on"], "values": []}
            self.attempt(name, lambda hands: hands.panel._receive(None, message, []))

    def change_tab(self):
        tabs = STEPPER_TABS if self.designer.stepper else ("Open", "Map", "Units", "Goals")
        self.press(self.random.choice(tabs))

    def start(self):
        self.press("Start the battle")

    def click_the_map(self):
        scene = Hands(self.widget).map.scene
        things = [("zone", zone.name) for zone in scene.zones if not zone.gone]
        things += [("token", unit.name, unit.zone) for unit in scene.units if unit.zone]
        things += [("link", "", *link.zones) for link in scene.links[:3] if not link.implied]
        thing = self.random.choice(things)
        self.attempt(f"click {thing}", lambda hands: hands.click(*thing))

    def repeat(self):
        """A double click: the same message, whether or not its control is still there."""
        if self.last and self.last[0] is self.widget:
            self.attempt("again", self.last[1])

    def attempt(self, told, act, control=None, value=None):
        widget = self.widget
        self.story.append(told)
        self.last = widget, act
        if widget is self.designer:
            self.designer._session.run(
                lambda: None
            )  # it takes up what was changed outside, which is not this act's doing
        hands = Hands(widget)
        files, standing, shown = folder_now(), self.standing(), on_show(hands)
        act(hands)
        assert "fault in zonekit" not in hands.text(), hands.text("notice")
        if hands.error:
            self.story[-1] += f" -> {hands.error}"
            if told != "again" and not told.startswith("Next round"):  # a round is refused after its first steps
                assert (self.standing(), folder_now()) == (standing, files), "A refusal changed something."
            return
        self.nothing_is_gone(files, widget, standing)
        self.its_word_holds(files, hands)
        if control and control[0] == "form" and widget is self.widget and asks_for_a_change(control, value):
            is_same = (self.standing(), folder_now(), on_show(hands)) == (standing, files, shown)
            assert not is_same or hands.text("notice"), "A form did nothing, and said nothing."

    # Away from it

    def restart(self):
        self.story.append("restart")
        files, designs = folder_now(), [each.path for each in file_list.saved_files("encounter")]
        self.designer = zk.Designer(self.random.choice([None, *designs[:2]]))
        assert folder_now() == files

    def change_party(self):
        game = self.random.choice(list(MEMBERS))
        file = Path(self.random.choice([*file_list.names("party", game), f"{game}-heroes.yaml"]))
        members = [
            {"name": name, "template": self.random.choice(MEMBERS[game])}
            for name in self.random.sample(NAMES[:4], self.random.randint(1, 3))
        ]
        text = json.dumps(members) if self.random.random() < 0.9 else "[{name: half typed"
        self.story.append(f"{file}: {text}")
        file.write_text(f"game: {game}\nparty: {text}\n", encoding="utf-8")

    def change_homebrew(self, names=None):
        names = names or (self.random.choice(("snow woman", "hag")), self.random.choice(("thin ice", "slush")))
        self.story.append(f"homebrew {names}")
        Path("brew.yaml").write_text(HOMEBREW.format(*names), encoding="utf-8")

    def edit_by_hand(self):
        if (file := self.designer.file) and file.suffix == ".yaml":
            self.story.append(f"a comment in {file.name}")
            file.write_bytes(file.read_bytes() + f"# note {len(self.story)}\n".encode())

    def save_from_outside(self):
        """As notebook cells and commands do, over whatever has that name."""
        if saved := file_list.saved_files("encounter", "battle"):
            name, files = self.random.choice(saved).name, folder_now()
            self.story.append(f"another design is saved as {name}")
            if self.random.random() < 0.5:
                zk.save(zk.improvise(seed=len(self.story)), name)
            else:
                assert main(["new", "river-crossing", "--seed", str(len(self.story)), "-o", name]) == 0
            self.nothing_is_gone(files)

    # What must hold

    def everything_opens(self):
        files = folder_now()
        shared = {name: content for name, content in files.items() if self.is_party_or_homebrew(name, content)}
        for name, content in files.items():
            assert not name.endswith(".tmp")
            mark = (content, *(() if name.endswith(".json") else shared.items()))
            if name not in shared and mark not in self.opened:
                try:
                    zk.Stepper(read_work(name)).close()
                except zk.EncounterError as refusal:  # an adventure needs its party
                    assert b"\nfights:" in content and all(
                        b"half typed" in files[each.file] for each in refusal.findings
                    )
                self.opened.add(mark)

    @staticmethod
    def is_party_or_homebrew(name, content):
        if b"half typed" in content:
            return True
        return b"zones" not in content and b"layout" not in content and is_shared(parse(content.decode()).data)

    def nothing_is_gone(self, before, widget=None, standing=None):
        """A file's old content is still in some file, or is a moment that its own widget can go back to."""
        after = folder_now()
        for name, content in before.items():
            assert name in after
            if content in after.values():
                continue
            old = json.loads(content) if b'"kind":"battle"' in content else None
            if old and len(old["steps"]) == 1:
                continue  # nothing was played in it
            night = widget is self.designer and widget._session.adventure_history
            if night and Path(name).absolute() == night.autosave.path.absolute():
                assert night.versions[1:] and {*NOTE.findall(content)} <= {*NOTE.findall(b"".join(after.values()))}
                continue
            assert widget and Path(name).absolute() == widget.file, f"{name} was replaced."
            if old:
                done = [step.get("log") for step in json.loads(after[name])["steps"]]
                assert all(step.get("log") in done for step in old["steps"] if "questions" not in step)
            else:
                assert standing in [
                    version.encounter.origin.stated.data for version in widget._session.history.versions
                ]
                assert {*NOTE.findall(content)} <= {*NOTE.findall(b"".join(after.values()))}

    def its_word_holds(self, before, hands):
        widget, said = self.widget, hands.text("notice")
        for name, copy in KEPT.findall(said):
            assert Path(copy).read_bytes() == before[name]
        if added := re.search(r"Added in (.+?): (.+?)\. Click", said):
            assert {widget.encounter.unit(name).zone for name in added[2].split(", ")} == {added[1]}
        if party := re.search(r"Saved as (.+?\.yaml): (.+?)(?:, and their army|\. |\.$)", said):
            members = parse(Path(party[1]).read_text(encoding="utf-8")).data["party"]
            named = ", ".join([party[2], *re.findall(r"though not in this fight: (.+?)\.(?: |$)", said)])
            assert [each["name"] for each in members] == named.replace(" (absent)", "").split(", ")
        if hands.downloads or widget is not self.designer:
            assert widget.file, "It was printed or started, and has no file."
        if widget is hands.widget and "Saved in" in hands.text("top") and not widget._session.autosave.overtaken:
            saved = read_work(widget.file)
            if widget is self.designer:
                assert saved == widget.encounter
            else:
                assert (saved.position, saved.log) == (widget.battle.position, widget.battle.log)
