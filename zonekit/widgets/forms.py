"""A game's Forms as controls, and what was typed in them as values."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from typing import Any

from zonekit.files.reader import parse
from zonekit.files.writer import Style, as_text
from zonekit.model.fields import keyed, listed, whole
from zonekit.model.parts import LINK_SIGNS, split_link
from zonekit.names import fold, key, word
from zonekit.play.actions import Refused
from zonekit.play.forms import Blank, Form
from zonekit.widgets.nodes import Content, Node, box, capital, folded, hint, node, span

Values = Mapping[str, Any]
Take = Callable[[dict[str, Any]], object]
NO_VALUES: Values = {}
_TWO = ("pair", "link")


def as_typed(value: Any) -> str | None:
    """A value as a person would type it in one line; None if it is too deep for that."""
    items = listed(value)
    if any(isinstance(item, dict | list | tuple) for item in items) or (
        items[1:] and any("," in str(i) for i in items)
    ):
        return None
    return ", ".join(map(str, items))


def _is_yes(value: Any) -> bool:
    return word(str(value)) in ("true", "yes", "y", "on", "1")


def _spelt(value: Any, blank: Blank) -> str:
    return next((choice for choice in blank.choices if word(choice) == word(str(value))), str(value))


def field(blank: Blank, value: Any = None, usual: Any = None, *, prefix: str = "", focus: bool = False) -> Node:
    """`usual` is what holds while it is left empty: a template's figure, say."""
    if blank.kind == "choices" and value is None:
        value = usual  # or ticking one more would take away all that a template gives
    name, text, faint = prefix + blank.name, as_typed(value), as_typed(usual) or ""
    common = {"name": name, "data_focus": focus, "aria_label": blank.label}
    kind = "whole" if blank.kind in ("paragraph", "choices") else blank.kind
    if blank.kind in _TWO and (ends := _ends(blank, value)):
        lists = (_one_end(blank, name, at, ends[at]) for at in (0, 1))
        return box("field whole", span("", blank.label), box("row", lists), **_tip(blank, name))
    if text is None or blank.kind in _TWO or (blank.kind == "choice" and len(listed(value)) > 1):
        control = node("input", type="text", value=Style().inline(value), disabled=True, title="Edit this as text.")
    elif blank.kind == "flag":
        ticked = "yes" if _is_yes(usual if value is None else value) else "no"
        tick = node("input", type="checkbox", checked=ticked, data_flag=True, **common)
        return node("label", f"field flag {'whole' * (len(blank.label) > 26)}", tick, blank.label, **_tip(blank, name))
    elif blank.kind == "choices":
        given = [_spelt(item, blank) for item in listed(value)]
        return box("field whole", span("", blank.label), _ticks(blank, name, given), **_tip(blank, name))
    elif blank.kind == "choice":
        now = text and _spelt(text, blank)
        options = {} if now and blank.required else {"": faint and f"({faint})"}
        options |= {choice: choice.replace(" -- ", " – ") for choice in (*_ordered(blank.choices), now) if choice}
        listing = (node("option", "", label, value=choice) for choice, label in options.items())
        control = node("select", "", listing, value=now, **common)
    elif blank.kind == "paragraph":
        control = node("textarea", value=text, rows=3, placeholder=blank.hint, **common)
    else:
        control = node("input", type="text", value=text, placeholder=faint or blank.hint, autocomplete="off", **common)
    kind = "whole" if len(blank.label) > 30 else "text" if kind == "number" and len(blank.label) > 16 else kind
    return node("label", f"field {kind}", span("", blank.label), control, **_tip(blank, name))


def _ends(blank: Blank, value: Any) -> tuple[str, str, str] | None:
    """The two choices of a pair or a link, and the sign between them. None if the value says more than that."""
    if value is None:
        return "", "", LINK_SIGNS["path"]
    if isinstance(value, str):
        with suppress(ValueError):
            first, second, kind = split_link(value, {fold(choice): choice for choice in blank.choices})
            return first, second, LINK_SIGNS[kind]
    elif isinstance(value, list) and len(value) == 2 and all(_spelt(end, blank) in blank.choices for end in value):
        return _spelt(value[0], blank), _spelt(value[1], blank), LINK_SIGNS["path"]
    return None


def _one_end(blank: Blank, name: str, at: int, now: str) -> Node:
    options = (node("option", "", choice, value=choice) for choice in (*[""] * (not now), *_ordered(blank.choices)))
    label = f"{blank.label}: {('first', 'second')[at]}"
    return node("select", "", options, value=now, name=f"{name} {at}", key=str(at), aria_label=label)


def _joined(blank: Blank, typed: Values, name: str, before: Any = None) -> Any:
    """A pair or a link, from its two lists. One that was not touched stays as it was."""
    *ends, sign = _ends(blank, before) or ("", "", "")
    first, second = (typed.get(f"{name} {at}", ends[at]) for at in (0, 1))
    if not (first and second) or first == second:
        raise Refused(f'Choose two different ones under "{blank.label}".')
    return [first, second] if blank.kind == "pair" else f"{first} {sign} {second}"


def _ordered(choices: tuple[str, ...]) -> Iterable[str]:
    """A short list keeps the game's order, and a long one is searched by the alphabet."""
    return sorted(choices, key=word) if len(choices) > 16 else choices


def _tip(blank: Blank, name: str) -> dict[str, Any]:
    return {"key": name, "title": blank.hint or None}


def _ticks(blank: Blank, name: str, given: list[str]) -> Node:
    def tick(choice: str) -> Node:
        ticked = "yes" if choice in given else "no"
        return node(
            "label", "", node("input", type="checkbox", name=name, value=choice, checked=ticked), choice, key=choice
        )

    return box("ticks", map(tick, dict.fromkeys((*blank.choices, *given))))


def fields(blanks: Iterable[Blank], values: Values, usual: Values = NO_VALUES, *, focus: bool = False) -> list[Content]:
    """The rare blanks are folded away. With `focus`, the cursor goes to the first that is typed in."""
    blanks, values, usual = list(blanks), keyed(values), keyed(usual)
    typed = (each for each in blanks if each.kind in ("text", "number", "paragraph") and not each.rare)
    first = next(typed, blanks[0]) if focus and blanks else None

    def grid(rare: bool) -> list[Node]:
        return [
            field(each, values.get(key(each.name)), usual.get(key(each.name), each.default), focus=each is first)
            for each in blanks
            if each.rare == rare
        ]

    return [box("fields", grid(False)), (more := grid(True)) and folded("More", box("fields", more))]


def value_of(blank: Blank, typed: Any) -> Any:
    """None if it was left empty."""
    if blank.kind == "flag":
        return bool(typed)
    typed = typed.strip() if isinstance(typed, str) else typed
    if not typed:
        if blank.required:
            raise Refused(f'Fill in "{blank.label}".')
        return None
    if blank.kind != "number":
        return typed
    try:
        number = whole(typed.rstrip("%％") if isinstance(typed, str) and "%" in blank.label else typed)
    except ValueError as wrong:
        raise Refused(f"{blank.label}: {wrong}") from None
    if blank.low is not None and number < blank.low:
        raise Refused(f"{blank.label} is {blank.low} at least, not {number}.")
    if blank.high is not None and number > blank.high:
        raise Refused(f"{blank.label} is {blank.high} at most, not {number}.")
    return number


def filled(form: Form, typed: Values, prefix: str = "") -> dict[str, Any]:
    """The form's result. A tick that stands as it would anyway is left out, like an empty blank."""
    values = dict(form.fixed)
    for blank in form.blanks:
        name = prefix + blank.name
        value = _joined(blank, typed, name) if blank.kind in _TWO else value_of(blank, typed.get(name))
        if value is not None and (blank.kind != "flag" or value != bool(blank.default)):
            values[blank.name] = value
    return values


def submit(label: str, *more: Content) -> Node:
    return box("submit row", node("button", "main", label, type="submit"), *more)


def dialog(form: Form, label: str, take: Take, *more: Content, values: Values = NO_VALUES, **attributes: Any) -> Node:
    """A form that is filled in and then sent, by its button or by Enter."""
    start = {blank.name: blank.default for blank in form.blanks} | dict(values)
    body = fields(form.blanks, start, focus=attributes.get("data_picks", False))
    attributes = {"key": form.name, "on": lambda typed: take(filled(form, typed)), **attributes}
    return node("form", "stack", bool(form.hint) and hint(form.hint), body, submit(label, *more), **attributes)


def one_line(form: Form, label: str, take: Take, values: Values = NO_VALUES) -> Node:
    """A dialog that is short enough to stand beside its button."""
    blanks = (field(blank, values.get(blank.name, blank.default)) for blank in form.blanks)
    press = node("button", "", label, type="submit")
    return node("form", "line", blanks, press, key=form.name, on=lambda typed: take(filled(form, typed)))


def live(form: Form, stated: Values, take: Take, usual: Values = NO_VALUES, *, key: str = "") -> Node:
    """A form on something that exists. Each change is taken at once and alone, so what it cannot show is untouched."""
    shown = [blank for blank in form.blanks if not blank.needs or usual.get(blank.needs[0]) in blank.needs[1:]]
    blanks = {blank.name: blank for blank in shown}

    def change(typed: Values) -> None:
        values: dict[str, Any] = {}
        for name, value in typed.items():
            blank = blanks.get(name) or blanks[name.rpartition(" ")[0]]
            values |= dict.fromkeys(blank.clears)
            if blank.kind in _TWO:
                values[blank.name] = _joined(blank, typed, blank.name, keyed(stated).get(blank.name))
            else:
                # With nothing stated, the usual ticks would come back.
                values[name] = [] if value == [] and usual.get(name) else value_of(blank, value)
        take(values)

    return node("form", "stack", fields(shown, stated, usual), key=key or form.name, live=True, on=change)


def as_text_box(stated: Values, take: Take, title: str = "Edit as text", *, open: bool = False) -> Node:
    """The YAML of a part, for what no form can say. `take` gets the fields that changed, and None for one that went."""
    text = Style().document(dict(stated)) if stated else ""

    def apply(typed: Values) -> None:
        data = parse(typed["text"]).data or {}
        if not isinstance(data, dict):
            raise Refused('Write one field to a line, such as "name: Bridge".')
        old, new = keyed(as_text(dict(stated))), keyed(data)
        if changes := {name: new.get(name) for name in old | new if old.get(name) != new.get(name)}:
            take(changes)

    rows = min(16, text.count("\n") + 2)
    area = node("textarea", "code", name="text", value=text, rows=rows, spellcheck="false", aria_label=capital(title))
    return folded(title, node("form", "stack", area, submit("Apply the text"), on=apply), open=open)
