"""A game's Forms as controls, and what was typed in them as values."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from contextlib import suppress

from zonekit.files.reader import parse
from zonekit.files.writer import Style, as_text
from zonekit.model.fields import Data, Fields, keyed, listed, whole
from zonekit.model.parts import LINK_SIGNS, split_link
from zonekit.model.rolled import Rolled, least, most, number_or_dice, written
from zonekit.names import fold, key, word
from zonekit.play.actions import Refused
from zonekit.play.forms import Blank, Form
from zonekit.play.kit.prose import capital
from zonekit.widgets.nodes import Attribute, Content, Node, box, class_names, folded, heading, hint, node, span

Take = Callable[[Data], object]
NO_VALUES: Fields = {}
_TWO = ("pair", "link")
_NUMBERS = ("number", "dice")


def as_typed(value: object) -> str | None:
    """A value as a person would type it in one line; None if it is too deep for that."""
    items = listed(value)
    is_nested = any(isinstance(item, dict | list | tuple) for item in items)
    is_ambiguous = len(items) > 1 and any("," in str(item) for item in items)
    if is_nested or is_ambiguous:
        return None
    return ", ".join(map(str, items))


def _is_yes(value: object) -> bool:
    return word(str(value)) in ("true", "yes", "y", "on", "1")


def _spelt(value: object, blank: Blank) -> str:
    return next((choice for choice in blank.choices if word(choice) == word(str(value))), str(value))


def field(blank: Blank, value: object = None, usual: object = None, *, prefix: str = "", focus: bool = False) -> Node:
    """`usual` is what holds while it is left empty: a template's figure, say."""
    if blank.kind == "choices" and value is None:
        value = usual  # or ticking one more would take away all that a template gives
    if blank.kind == "text" and isinstance(value, dict) and isinstance(usual, str):
        value = usual  # the game's own line for a mapping: "stress 3, luck 1"
    name, text, faint = prefix + blank.name, as_typed(value), as_typed(usual) or ""
    common: dict[str, Attribute] = {"name": name, "data_focus": focus, "aria_label": blank.label}
    if blank.kind in _TWO and (ends := _ends(blank, value)):
        lists = (_one_end(blank, name, at, ends[at]) for at in (0, 1))
        return box("field whole", span("", blank.label), box("row", lists), **_tip(blank, name))
    if text is None or blank.kind in _TWO or (blank.kind == "choice" and len(listed(value)) > 1):
        control = node("input", type="text", value=Style().inline(value), disabled=True, title="Edit this as text.")
    elif blank.kind == "flag":
        ticked = "yes" if _is_yes(usual if value is None else value) else "no"
        tick = node("input", type="checkbox", checked=ticked, data_flag=True, **common)
        classes = class_names("field flag", whole=len(blank.label) > 26)
        return node("label", classes, tick, blank.label, **_tip(blank, name))
    elif blank.kind == "choices":
        given = [_spelt(item, blank) for item in listed(value)]
        return box("field whole", span("", blank.label), _ticks(blank, name, given), **_tip(blank, name))
    elif blank.kind == "choice":
        now = _spelt(text, blank) if text else ""
        control = node("select", "", _options(blank, now, faint), value=now, **common)
    elif blank.kind == "paragraph":
        control = node("textarea", value=text, rows=3, placeholder=blank.hint, **common)
    else:
        control = node("input", type="text", value=text, placeholder=faint or blank.hint, autocomplete="off", **common)
    return node("label", f"field {_width(blank)}", span("", blank.label), control, **_tip(blank, name))


def _width(blank: Blank) -> str:
    """The class that gives a field room for its kind and its label."""
    if blank.kind in ("paragraph", "choices") or len(blank.label) > 30:
        return "whole"
    if blank.kind in _NUMBERS:
        return "text" if len(blank.label) > 16 else "number"
    return blank.kind


def _options(blank: Blank, now: str, usual: str) -> list[Node]:
    labels = {}
    if not (now and blank.required):
        labels[""] = f"({usual})" if usual else ""
    labels |= {choice: choice.replace(" -- ", " – ") for choice in (*_ordered(blank.choices), now) if choice}
    return [node("option", "", label, value=choice) for choice, label in labels.items()]


def _ends(blank: Blank, value: object) -> tuple[str, str, str] | None:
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
    choices = _ordered(blank.choices) if now else ("", *_ordered(blank.choices))
    options = (node("option", "", choice, value=choice) for choice in choices)
    label = f"{blank.label}: {('first', 'second')[at]}"
    return node("select", "", options, value=now, name=f"{name} {at}", key=str(at), aria_label=label)


def _joined(blank: Blank, typed: Fields, name: str, before: object = None) -> object:
    """A pair or a link, from its two lists. One that was not touched stays as it was."""
    *ends, sign = _ends(blank, before) or ("", "", "")
    first, second = (typed.get(f"{name} {at}", ends[at]) for at in (0, 1))
    if not (first and second) or first == second:
        raise Refused(f'Choose two different ones under "{blank.label}".')
    return [first, second] if blank.kind == "pair" else f"{first} {sign} {second}"


def _ordered(choices: tuple[str, ...]) -> Iterable[str]:
    """A short list keeps the game's order, and a long one is searched by the alphabet."""
    return sorted(choices, key=word) if len(choices) > 16 else choices


def _tip(blank: Blank, name: str) -> dict[str, str | None]:
    dice = "A number, or dice such as 1d6+1" if blank.kind == "dice" else None
    return {"key": name, "title": blank.hint or dice}


def _ticks(blank: Blank, name: str, given: list[str]) -> Node:
    def tick(choice: str) -> Node:
        ticked = "yes" if choice in given else "no"
        return node(
            "label", "", node("input", type="checkbox", name=name, value=choice, checked=ticked), choice, key=choice
        )

    return box("ticks", map(tick, dict.fromkeys((*blank.choices, *given))))


def fields(blanks: Iterable[Blank], values: Fields, usual: Fields = NO_VALUES, *, focus: bool = False) -> list[Content]:
    """The rare blanks are folded away. With `focus`, the cursor goes to the first that is typed in."""
    blanks, values, usual = list(blanks), keyed(values), keyed(usual)
    typed = (each for each in blanks if each.kind in ("text", "paragraph", *_NUMBERS) and not each.rare)
    first = next(typed, blanks[0]) if focus and blanks else None

    def grid(rare: bool) -> list[Content]:
        return [
            [
                bool(each.heading) and heading(each.heading),
                field(each, values.get(key(each.name)), usual.get(key(each.name), each.default), focus=each is first),
            ]
            for each in blanks
            if each.rare == rare
        ]

    more = grid(rare=True)
    return [box("fields", grid(rare=False)), more and folded("More", box("fields", more))]


def value_of(blank: Blank, typed: object) -> object:
    """None if it was left empty."""
    if blank.kind == "flag":
        return bool(typed)
    typed = typed.strip() if isinstance(typed, str) else typed
    if not typed:
        if blank.required:
            raise Refused(f'Fill in "{blank.label}".')
        return None
    if blank.kind not in _NUMBERS:
        return typed
    text = str(typed).rstrip("%％") if "%" in blank.label else str(typed)
    try:
        number = number_or_dice(text) if blank.kind == "dice" else whole(text)
    except ValueError as wrong:
        raise Refused(f"{blank.label}: {wrong}") from None
    but = f"and {number} can come to" if isinstance(number, Rolled) else "not"
    if blank.low is not None and least(number) < blank.low:
        raise Refused(f"{blank.label} is {blank.low} at least, {but} {least(number)}.")
    if blank.high is not None and most(number) > blank.high:
        raise Refused(f"{blank.label} is {blank.high} at most, {but} {most(number)}.")
    return written(number)


def filled(form: Form, typed: Fields, prefix: str = "") -> Data:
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


def dialog(
    form: Form, label: str, take: Take, *more: Content, values: Fields = NO_VALUES, **attributes: Attribute
) -> Node:
    """A form that is filled in and then sent, by its button or by Enter."""
    start = {blank.name: blank.default for blank in form.blanks} | dict(values)
    body = fields(form.blanks, start, focus=bool(attributes.get("data_picks")))
    attributes = {"key": form.name, "on": lambda typed: take(filled(form, typed)), **attributes}
    return node("form", "stack", bool(form.hint) and hint(form.hint), body, submit(label, *more), **attributes)


def one_line(form: Form, label: str, take: Take, values: Fields = NO_VALUES) -> Node:
    """A dialog that is short enough to stand beside its button."""
    blanks = (field(blank, values.get(blank.name, blank.default)) for blank in form.blanks)
    press = node("button", "", label, type="submit")
    return node("form", "line", blanks, press, key=form.name, on=lambda typed: take(filled(form, typed)))


def live(form: Form, stated: Fields, take: Take, usual: Fields = NO_VALUES, *, key: str = "") -> Node:
    """A form on something that exists. Each change is taken at once and alone, so what it cannot show is untouched."""
    shown = [blank for blank in form.blanks if not blank.needs or usual.get(blank.needs[0]) in blank.needs[1:]]
    blanks = {blank.name: blank for blank in shown}

    def change(typed: Fields) -> None:
        values: Data = {}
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


def as_text_box(stated: Fields, take: Take, title: str = "Edit as text", *, open: bool = False) -> Node:
    """The YAML of a part, for what no form can say. `take` gets the fields that changed, and None for one that went."""
    text = Style().document(dict(stated)) if stated else ""

    def apply(typed: Fields) -> None:
        data = parse(typed["text"]).data or {}
        if not isinstance(data, dict):
            raise Refused('Write one field to a line, such as "name: Bridge".')
        old, new = keyed(as_text(dict(stated))), keyed(data)
        if changes := {name: new.get(name) for name in old | new if old.get(name) != new.get(name)}:
            take(changes)

    rows = min(16, text.count("\n") + 2)
    area = node("textarea", "code", name="text", value=text, rows=rows, spellcheck="false", aria_label=capital(title))
    return folded(title, node("form", "stack", area, submit("Apply the text"), on=apply), open=open)
