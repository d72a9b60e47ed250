"""Palettes. Shapes name their colours, so one drawing serves every theme."""

from __future__ import annotations

from zonekit.names import suggest, word

SIDES = ("allies", "enemies", "neutral", "wild")

# fmt: off
_HUES = {
    #           colour     ink        dark
    "paper":   ("#f5eedd", "#ffffff", "#1b1c20"),
    "card":    ("#fffcf4", "#ffffff", "#2a2c32"),
    "chip":    ("#ffffff", "#ffffff", "#1d1e23"),
    "shadow":  ("#ddd2b8", "#ffffff", "#101114"),
    "shade":   ("#26201b4d", "#00000000", "#00000066"),
    "dusk":    ("#00000000", "#00000000", "#0a174a60"),  # over a painted landscape
    "gold":    ("#e9bb45", "#ffffff", "#e9bb45"),
    "rope":    ("#ecd295", "#ffffff", "#ecd295"),
    "rope-edge": ("#2a2420", "#000000", "#2a2420"),
    "ink":     ("#2a2420", "#000000", "#eee8db"),
    "soft":    ("#6b6052", "#444444", "#b3ac9e"),
    "line":    ("#5c5042", "#000000", "#9a9485"),
    "faint":   ("#c9bda3", "#999999", "#53555c"),
    "road":    ("#e6d3a5", "#ffffff", "#4c4739"),
    "allies":  ("#23578f", "#000000", "#82b4ee"),
    "enemies": ("#a82a22", "#000000", "#f28b7d"),
    "neutral": ("#6d6a3c", "#555555", "#c5c088"),
    "wild":    ("#00858a", "#000000", "#7ff5dc"),
    "clock":   ("#b4620e", "#333333", "#f5bd5a"),
    "secret":  ("#7a3b9c", "#000000", "#cf9cf0"),
    "turn":    ("#e09a00", "#000000", "#ffc94d"),
    "heat":    ("#e0451c", "#555555", "#ff6238"),
    "good":    ("#1d7444", "#000000", "#6fd49a"),
    "danger":  ("#bb2d1e", "#000000", "#ff8f80"),
    "warning": ("#9c5d00", "#000000", "#f5bd5a"),
    "info":    ("#1f66b0", "#000000", "#86bdf7"),
    "muted":   ("#7c756b", "#666666", "#9a968e"),
    "grass":   ("#87904a", "#444444", "#9aa56a"),
    "wood":    ("#35753c", "#222222", "#7cc483"),
    "water":   ("#25749f", "#222222", "#72bde6"),
    "bog":     ("#44796b", "#222222", "#80bfae"),
    "fire":    ("#cc4d14", "#222222", "#ff9a5e"),
    "earth":   ("#8e6228", "#222222", "#d6ab6e"),
    "stone":   ("#626873", "#222222", "#aeb5c2"),
    "poison":  ("#74801a", "#222222", "#c0cf55"),
    "spirit":  ("#80408f", "#222222", "#cd97dc"),
    "holy":    ("#a37a08", "#222222", "#ecc85a"),
    "night":   ("#363a63", "#222222", "#9ea4e0"),
}
# fmt: on


def mix(colour: str, ground: str, share: float) -> str:
    """A share of a colour, over a ground."""
    channels = zip(bytes.fromhex(colour[1:]), bytes.fromhex(ground[1:]), strict=True)
    return "#" + bytes(round(over * share + under * (1 - share)) for over, under in channels).hex()


def _palette(column: int, tint: float) -> dict[str, str]:
    palette = {name: hues[column] for name, hues in _HUES.items()}
    for name in list(palette)[list(palette).index("line") :]:
        palette[f"{name}-tint"] = mix(palette[name], palette["card"], tint)
    for side in SIDES:
        palette[f"{side}-badge"], palette[f"{side}-sign"] = palette[side], palette["chip"]
    return palette


PALETTES: dict[str, dict[str, str]] = {
    "colour": _palette(0, 0.15),
    # Without colour the enemies are solid, wild creatures are grey, and everyone else is hollow.
    "ink": _palette(1, 0)
    | {"allies-badge": "#ffffff", "allies-sign": "#000000", "neutral-badge": "#ffffff", "neutral-sign": "#000000"}
    | {"wild-badge": "#bbbbbb", "wild-sign": "#000000"},
    "dark": _palette(2, 0.15),
}


def palette(theme: str) -> dict[str, str]:
    name = "colour" if word(theme) == "color" else word(theme)
    if name not in PALETTES:
        raise ValueError(f'There is no theme "{theme}". {suggest(theme, PALETTES)}')
    return PALETTES[name]
