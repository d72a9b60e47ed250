"""What the Designer may edit in a Konsei encounter."""

from dataclasses import replace
from functools import partial

from zonekit.games.konsei import terms
from zonekit.games.konsei.design.catalog import techniques_in
from zonekit.games.konsei.design.effects import settled
from zonekit.games.konsei.design.encounter import Encounter
from zonekit.games.konsei.design.house import HouseRules
from zonekit.games.konsei.design.objectives import Event, Objective
from zonekit.games.konsei.design.places import BLOODIEST, RANDOM, WEAKEST_LORD
from zonekit.games.konsei.design.units import Unit
from zonekit.games.konsei.design.zones import Link, Zone
from zonekit.games.konsei.numbers import ARMOUR
from zonekit.games.konsei.rules.objectives import objective_words
from zonekit.games.konsei.state import SIDES, Book, CatalogEntry, sheet_of
from zonekit.games.konsei.text.rule_text import change_words, cue_words, rule_text
from zonekit.model.fields import Data
from zonekit.play.forms import Blank, DesignForms, Form
from zonekit.play.kit import blanks as kit_blanks
from zonekit.play.kit.prose import capital, sentence, signed, titled
from zonekit.play.kit.words import in_full

_SIDES = ("allies", "enemies")
_NOTES = (
    Blank("description", "To read aloud", "paragraph", rare=True),
    Blank("gm_notes", "GM's notes", "paragraph", rare=True),
)
_HIDDEN = Blank("hidden", "Hidden", "flag")
_SECRET = Blank("hidden", "Secret, if it is the enemies'", "flag", default=True)
_LEVEL = Blank("to", "Down to", hint="Wounds left, or half")


def _number(name: str, label: str = "", low: int | None = 1, rare: bool = False, default: int | None = None) -> Blank:
    return Blank(name, label or titled(name), "number", default=default, low=low, rare=rare)


def _dice(name: str, label: str, low: int | None = 1, rare: bool = False, default: int | None = None) -> Blank:
    return Blank(name, label, "dice", default=default, low=low, rare=rare)


def _needed(name: str, label: str, choices: tuple[str, ...], *, several: bool = False) -> Blank:
    return Blank(name, label, "choices" if several else "choice", choices, required=True)


def design_forms(encounter: Encounter) -> DesignForms:
    book = Book(encounter)
    zones, units = (tuple(part.name for part in parts) for parts in (encounter.zones, encounter.units))
    zone = (
        Blank("name", "Name", required=True),
        Blank("role", "Role", "choice", terms.ROLES, clears=("type",)),
        *(Blank("type", "Type", "choices", book.names(role), needs=("role", role)) for role in ("core", "outside")),
        _HIDDEN,
        Blank("pinned", "Pinned", "flag", hint="A reroll leaves it alone"),
    )
    link = (
        Blank("kind", "Kind", "choice", ("path", "engagement", "passage", "blocked"), "path", required=True),
        _HIDDEN,
        Blank("toward", "Flows toward", "choice", zones, rare=True),
        Blank("covers", "A barricade covers", "choice", zones, rare=True),
    )
    placeable = book.on("zone", "link")
    on_links = [each for each in placeable if each.spec.on == "link" or each.spec.detect or "water" in each.spec.tags]
    styles = tuple(Blank(side, titled(side), "choice", terms.STYLES, "steady") for side in _SIDES)
    return DesignForms(
        zone=Form("zone", "Zone", (*zone, *_NOTES)),
        link=Form("link", "Link", link),
        unit=Form("unit", "Unit", _unit(book, zones)),
        cue=_cue(encounter, zones, units),
        figures=partial(_figures, encounter),
        told=_told,
        gimmicks=tuple(_gimmick(book, entry, zones, units) for entry in placeable),
        link_gimmicks=tuple(_gimmick(book, entry, zones, units) for entry in on_links),
        objectives=_objectives(book, zones, units),
        events=_events(book, zones, units),
        details=(Form("tactics", "Built-in tactics", styles), Form("house_rules", "House rules", _house_rules())),
    )


def _told(part: Objective | Event) -> str:
    name = f"{part.name}: " if part.name else ""
    if isinstance(part, Objective):
        return (
            f"{titled(part.side)}: {name}{capital(in_full(objective_words(part)))}{', or lose' if part.protect else ''}"
        )
    changes = (sentence(in_full(change_words(change))) for change in part.do)
    return f"{in_full(cue_words(part))}: {name}{' '.join([*changes, part.description])}".strip()


def _figures(encounter: Encounter, unit: object) -> Data:
    if not isinstance(unit, Unit):
        return {}
    sheet = sheet_of(unit, encounter)
    figures: Data = {"count": sheet.count, "armour": unit.armour or "none"}
    figures["skills"] = ", ".join(f"{skill} {level}" for skill, level in unit.skills.items())
    figures |= {"size": sheet.size} if sheet.squad else {}
    figures |= {"defense": sheet.defense} if sheet.defense else {}
    figures |= {"wounds": sheet.wounds, "wounds_left": sheet.wounds} if unit.rank != "mob" else {}
    if sheet.fights:
        figures |= {"attack": signed(sheet.strike.attack), "tactics": getattr(encounter.tactics, unit.side, "bold")}
        figures |= {} if unit.commander else {"energy": sheet.energy}
    return figures


def _gimmick(book: Book, entry: CatalogEntry, zones: tuple[str, ...], units: tuple[str, ...]) -> Form:
    spec, effects = entry.spec, [line.effect for line in entry.lines]
    blanks = [_number(name, default=value) for name, value in spec.settings.items()]
    blanks.append(Blank("hidden", "Hidden", "flag", default=bool(spec.detect)))
    if any("triggered" in effect.when for effect in effects):
        blanks.append(_number("round", "Set off at round"))
    if any(effect.push or effect.cut_way for effect in effects):
        blanks.append(Blank("toward", "Toward", "choice", zones))
    if spec.durability:
        blanks.append(_number("defense", rare=not spec.defense, default=spec.defense))
        blanks.append(_dice("durability", "Durability", rare=not spec.defense, default=spec.durability))
    if fades := int(settled(spec, book.values(spec.name)).fades):
        blanks.append(Blank("lasting", "Lasts all battle", "flag", clears=("rounds",)))
    blanks += [
        replace(_dice("rounds", "Lasts (rounds)", rare=not fades, default=fades or None), clears=("lasting",)),
        Blank("side", "Belongs to", "choice", _SIDES, spec.side, rare=not (spec.side and spec.defense)),
        Blank("cause", "Ends with the fall of", "choice", units, rare=True),
    ]
    return Form(spec.name, titled(spec.name), tuple(blanks), hint=rule_text(entry, book.values(spec.name)))


def _unit(book: Book, zones: tuple[str, ...]) -> tuple[Blank, ...]:

    leaders = tuple(unit.name for unit in book.encounter.units if unit.rank in terms.LEADERS)
    techniques = techniques_in(book.scope)
    items = tuple(name for name, each in techniques.items() if each.get("uses") == "1" and "area" not in each)
    arts = tuple(name for name in techniques if name not in items)
    conditions = tuple(name for name in book.names("unit") if name != "mounted")
    return (
        Blank("name", "Name", required=True),
        Blank("template", "Template", "choice", tuple(book.scope.templates)),
        _needed("side", "Side", SIDES),
        _needed("zone", "Zone", zones),
        _dice("count", "How many"),
        Blank("commander", "Commander", "choice", leaders, needs=("rank", *terms.SQUADS)),
        Blank("hidden", "Hiding", "flag"),
        Blank("captive", "A captive", "flag"),
        Blank("rank", "Rank", "choice", terms.RANKS, hint="Needed if there is no template", rare=True),
        Blank("class", "Class", "choice", terms.CLASSES, rare=True),
        Blank("weapon", "Weapon", "choice", tuple(terms.WEAPONS), rare=True),
        Blank("armour", "Armour", "choice", tuple(ARMOUR), rare=True),
        _number("attack", "Attack bonus", None, rare=True),
        *(_number(name, rare=True) for name in ("defense", "wounds", "energy")),
        _number("wounds_left", "Wounds left", 0, rare=True),
        replace(_number("size", "Full size", rare=True), needs=("rank", *terms.SQUADS)),
        *(_number(name, low=None, rare=True) for name in terms.ATTRIBUTES),
        Blank("skills", "Skills", hint="e.g. perception trained", rare=True),
        Blank("tags", "Tags", hint="e.g. yoma", rare=True),
        Blank("stance", "Stance", "choice", book.names("stance"), rare=True),
        Blank("conditions", "Conditions", "choices", conditions, rare=True),
        Blank("talents", "Talents", "choices", book.names("talent", "stance"), rare=True),
        Blank("techniques", "Techniques", "choices", arts, rare=True),
        Blank("items", "Items", "choices", (*items, "antidote", "talisman"), rare=True),
        Blank("tactics", "Tactics", "choice", terms.STYLES, rare=True),
        *(Blank(name, titled(name), "flag", rare=True) for name in ("shield", "mounted")),
        *_NOTES,
    )


def _placed(encounter: Encounter) -> tuple[str, ...]:
    holders: list[Zone | Link] = [*encounter.zones, *encounter.links]
    return tuple(dict.fromkeys(each.name for holder in holders for each in holder.gimmicks))


def _objectives(book: Book, zones: tuple[str, ...], units: tuple[str, ...]) -> tuple[Form, ...]:
    side = Blank("side", "Side", "choice", _SIDES, "allies", required=True)
    captives = tuple(unit.name for unit in book.encounter.units if unit.captive)

    def form(name: str, title: str, *blanks: Blank, **fixed: str) -> Form:
        return Form(name, title, (side, *blanks, _number("by_round", "By round", rare=True), _SECRET, _NOTES[0]), fixed)

    zone, who = _needed("zone", "Zone", zones), Blank("units", "Who", "choices", units)
    anywhere = Blank("zone", "Only in", "choice", zones)
    lulls = _number("rounds", "Lulls running", default=3)
    span = Blank("survive", "Rounds", "number", default=5, required=True, low=1)
    rite = Blank("rite", "Check", default="exorcism 15", required=True)
    return (
        form("hold", "Hold zones", _needed("hold", "Zones", zones, several=True), lulls),
        form("defeat all", "Defeat everybody", defeat="all"),
        form("defeat", "Defeat named units", _needed("defeat", "Units", units, several=True)),
        form("capture", "Take somebody alive", _needed("capture", "Who", units, several=True)),
        Form("protect", "Keep somebody alive", (side, _needed("protect", "Who", units, several=True), _NOTES[0])),
        form("free", "Free captives", _needed("free", "Who", captives or units, several=True)),
        form("escort", "Escort somebody out", _needed("escort", "Who", units, several=True), zone),
        form("wounded", "Wound somebody", _needed("wounded", "Who", units, several=True), _LEVEL),
        *kit_blanks.clock_goals(book.encounter, _SECRET, _NOTES[0]),
        form("reach", "Reach a zone", _needed("reach", "Zone", zones), who),
        form("escape", "Get out through a zone", _needed("escape", "Zone", zones), who),
        form("survive", "Hold out for some rounds", span, who),
        form("destroy", "Destroy objects", _needed("destroy", "Objects", units, several=True)),
        form("clear", "Break or end a gimmick", _needed("clear", "Gimmick", _placed(book.encounter)), anywhere),
        form("rite", "Keep up a rite", rite, zone, _number("rounds", default=3)),
        form("arrive", "A Moving Core arrives", _needed("arrive", "Core", zones), zone),
    )


def _cue(encounter: Encounter, zones: tuple[str, ...], units: tuple[str, ...]) -> Form:
    objects = tuple(unit.name for unit in encounter.units if unit.rank == "object")
    captives = tuple(unit.name for unit in encounter.units if unit.captive)
    placed = _placed(encounter)
    return kit_blanks.cue(
        encounter,
        Blank("when_defeat", "Or when this falls", "choice", units),
        Blank("when_reach", "Or when the party reaches", "choice", zones),
        Blank("when_hold", "Or when the party holds", "choice", zones, rare=True),
        *([Blank("when_destroy", "Or when this is destroyed", "choice", objects, rare=True)] if objects else []),
        *([Blank("when_free", "Or when this captive is freed", "choice", captives)] if captives else []),
        *([Blank("when_clear", "Or when this is broken or ends", "choice", placed)] if placed else []),
        Blank("talk", "Or after talks that pass", hint="e.g. negotiation 11", rare=True),
        graded=(Blank("when_wounded", "Or when this is wounded", "choice", units),),
        details={"when_clear": Blank("when_zone", "Only in the zone", "choice", zones, rare=True)} if placed else {},
    )


def _events(book: Book, zones: tuple[str, ...], units: tuple[str, ...]) -> tuple[Form, ...]:
    def form(name: str, title: str, *blanks: Blank) -> Form:
        return Form(name, title, blanks)

    places = (*zones, BLOODIEST, WEAKEST_LORD, RANDOM)
    zone, rounds = _needed("zone", "Zone", places), _dice("rounds", "Lasts (rounds)")
    gimmicks, clocks = book.names("zone", "link"), (clock.name for clock in book.encounter.clocks)
    links = tuple(" -- ".join(link.zones) for link in book.encounter.links)
    templates = tuple(book.scope.templates)
    each_time = _dice("count", "How many each time", default=1)
    whose = Blank("side", "Side", "choice", SIDES, "enemies")
    wounds = Blank("damage", "Wounds", "dice", default=1, required=True, low=1)
    arrival = (
        _needed("template", "Template", templates),
        Blank("name", "Name", hint="the template's"),
        Blank("side", "Side", "choice", SIDES, "enemies", required=True),
        zone,
        Blank("count", "How many", "dice", low=1, hint="a full squad, or one leader"),
    )
    phase = (
        Blank("name", "New name", hint="the same"),
        Blank("template", "New template", "choice", templates, hint="Left empty, it keeps its other figures."),
        _dice("wounds", "Fresh Wounds"),
        _number("attack", "Attack bonus", None),
        _number("defense"),
        _number("energy"),
        Blank("techniques", "Techniques", "choices", tuple(techniques_in(book.scope)), rare=True),
        Blank("talents", "Talents", "choices", book.names("talent"), rare=True),
    )
    condition = _needed("condition", "Condition", book.names("unit"))
    return (
        Form("add unit", "Reinforcements", arrival, under="add_unit"),
        form("aloud", "Something is read aloud", replace(_NOTES[0], required=True, rare=False)),
        form("spawn", "Enemies trickle in", _needed("spawn", "Template", templates), each_time, zone, whose),
        Form("becomes", "A unit becomes another", (_needed("units", "Who", units), *phase), under="becomes"),
        form("withdraw", "A unit withdraws", _needed("withdraw", "Who", units, several=True)),
        *kit_blanks.shared_changes(book.encounter, Blank("zone", "For the zone", "choice", places)),
        form("remove unit", "Units leave", _needed("remove_unit", "Units", units, several=True)),
        form("add gimmick", "A gimmick appears", _needed("add_gimmick", "Gimmick", gimmicks), zone, rounds),
        form("remove gimmick", "A gimmick ends", _needed("remove_gimmick", "Gimmick", gimmicks), zone),
        form("everywhere", "Over the whole field", _needed("everywhere", "Gimmick", gimmicks), rounds),
        form("damage", "Harm to a zone", wounds, zone, Blank("save", "Save", hint="e.g. finesse 13")),
        form("heal", "Healing in a zone", replace(wounds, name="heal"), zone),
        form(
            "condition", "A condition in a zone", condition, zone, rounds, Blank("save", "Save", hint="e.g. courage 11")
        ),
        form("cut link", "A link is blocked", _needed("cut_link", "Link", links)),
        form("open link", "A link opens", Blank("open_link", "Between", "link", zones, required=True)),
        form("delete zone", "A zone is destroyed", _needed("delete_zone", "Zone", zones)),
        form("merge", "Two zones merge", Blank("merge", "The first takes in the second", "pair", zones, required=True)),
        form("reveal", "A secret comes out", _needed("reveal", "What", (*zones, *units, *clocks), several=True)),
    )


def _house_rules() -> tuple[Blank, ...]:
    blanks = []
    for name, field in HouseRules.model_fields.items():
        label = (field.description or name).removeprefix("Whether ")
        rare = name not in ("round_limit", "combo_fatigue")
        blank = Blank(name, label[0].upper() + label[1:], "number", default=field.default, rare=rare)
        if isinstance(field.default, str):
            blank = replace(blank, kind="choice", choices=terms.ATTRIBUTES)
        blanks.append(replace(blank, kind="flag") if isinstance(field.default, bool) else blank)
    return tuple(blanks)
