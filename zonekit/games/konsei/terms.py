"""The game's fixed terms."""

from typing import Literal, NamedTuple, get_args

from zonekit.model.words import Side

CREDIT = "Konsei Reiyotan © 2026 Shellman, CC BY-NC-SA 4.0. Rules data adapted for zonekit, which is unofficial."

HOUSE = "(house ruling)"

Role = Literal[
    "allied rear",
    "allied front",
    "allied flank",
    "enemy front",
    "enemy rear",
    "enemy flank",
    "front",
    "core",
    "outside",
]
Rank = Literal["mob", "minion", "veteran", "elite", "lord", "civilian", "object"]
Style = Literal["steady", "bold", "wary", "sly", "guard"]

ROLES: tuple[str, ...] = get_args(Role)
RANKS: tuple[str, ...] = get_args(Rank)
STYLES: tuple[str, ...] = get_args(Style)
SQUADS = ("minion", "veteran")
LEADERS = ("elite", "lord")
COPIED = (*LEADERS, "civilian", "object")  # the ranks of which a count makes numbered copies, not members

ROLE_WORDS = {
    f"{spelt} {place}{suffix}": f"{side} {role}"
    for spelt, side in (("ally", "allied"), ("allies", "allied"), ("allied", "allied"), ("enemy", "enemy"))
    for place, role in (("rear", "rear"), ("front", "front"), ("flank", "flank"), ("outer", "flank"))
    for suffix in ("", " zone")
} | {f"{role} zone": role for role in ("front", "core", "outside")}

ATTRIBUTES = ("courage", "finesse", "physique", "wisdom", "presence", "fate")
SKILLS = {
    "perception": "finesse",
    "disable": "finesse",
    "infiltration": "finesse",
    "lightness": "finesse",
    "exorcism": "wisdom",
    "barrier": "wisdom",
    "medicine": "wisdom",
    "negotiation": "presence",
}

FREE_ENTRY = frozenset({"ronin", "shinobi", "esoteric monk", "shugenja", "wildlander", "hanyo", "puppet"})
FREE_EXIT = frozenset({"ronin", "shinobi"})
INDIVIDUALS = frozenset({"puppet", "shikigami"})  # the classes that take no squad orders
CLASSES = (
    *("samurai", "ronin", "shinobi", "onmyoji", "esoteric monk", "pure land monk", "shugenja", "wildlander"),
    *("hanyo", "puppeteer", "puppet", "artisan", "gaijin", "feng shui master", "automaton", "shikigami"),
)


class Weapon(NamedTuple):
    kind: Literal["short", "standard", "long", "bow", "gun"]
    heavy: bool = False

    @property
    def ranged(self) -> bool:
        return self.kind in ("bow", "gun")


WEAPONS = {
    # For any weapon that is not named here.
    "short": Weapon("short"),
    "standard": Weapon("standard"),
    "long": Weapon("long"),
    **dict.fromkeys(("dagger", "kodachi", "ninjato", "unarmed"), Weapon("short")),
    **dict.fromkeys(("katana", "vajra", "claws"), Weapon("standard")),
    **dict.fromkeys(("yari", "naginata", "rokushakubo"), Weapon("long")),
    **dict.fromkeys(("nodachi", "tetsubo"), Weapon("long", heavy=True)),
    "club": Weapon("standard", heavy=True),
    **dict.fromkeys(("bow", "sorcery"), Weapon("bow")),
    "teppo": Weapon("gun"),
}
WEAPON_WORDS = {
    **dict.fromkeys(("sword", "uchigatana", "tachi"), "katana"),
    **dict.fromkeys(("gun", "arquebus"), "teppo"),
    "spear": "yari",
    "tanto": "dagger",
    "yumi": "bow",
    "archery": "bow",
    "staff": "rokushakubo",
    "unarmed combat": "unarmed",
}


def weapon_traits(name: str) -> frozenset[str]:
    weapon = WEAPONS[name]
    if weapon.ranged:
        return frozenset({name, "ranged weapon", *(["gun"] if weapon.kind == "gun" else [])})
    return frozenset({name, "melee weapon", f"{weapon.kind} weapon"})


def side_of(role: str | None) -> Side | None:
    """Whose end of the field a role belongs to."""
    sides: dict[str, Side] = {"allied": "allies", "enemy": "enemies"}
    return sides.get((role or "").split(" ")[0])


def ground_of(role: str | None) -> str:
    """A role without its side: rear, front, flank, core or outside."""
    return (role or "").split(" ")[-1]


def rear_of(side: Side) -> str:
    return "enemy rear" if side == "enemies" else "allied rear"
