"""Descriptions of what a person can fill in, so that the widgets need know no game."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

Kind = Literal["text", "paragraph", "number", "dice", "flag", "choice", "choices", "pair", "link"]


@dataclass(frozen=True)
class Blank:
    """One thing to fill in. A blank that is left empty is left out of the result.

    A `pair` is two of the choices, in order. So is a `link`, but written as `A -- B`.
    `dice` is a number that may be left to the dice: it gives an int, or text such as `1d6+1`.
    """

    name: str
    label: str
    kind: Kind = "text"
    choices: tuple[str, ...] = ()
    default: Any = None
    required: bool = False
    low: int | None = None
    high: int | None = None
    hint: str = ""
    rare: bool = False  # may be folded away under "more"
    clears: tuple[str, ...] = ()  # the fields that give way when this one is changed
    needs: tuple[str, ...] = ()  # a field, and the values of it for which this blank means anything
    heading: str = ""  # for the blanks from this one on


@dataclass(frozen=True)
class Form:
    """Filled in, it gives `fixed` plus a value for each blank, by name."""

    name: str
    title: str
    blanks: tuple[Blank, ...] = ()
    fixed: Mapping[str, Any] = field(default_factory=dict)
    hint: str = ""
    under: str = ""  # the field that holds those values, if one does


@dataclass(frozen=True)
class DesignForms:
    """What a GM can edit in an encounter. The values are the keyword arguments of the matching `with_…` edit."""

    zone: Form
    link: Form
    unit: Form
    cue: Form  # when an event happens, and what is said of it
    figures: Callable[[Any], Mapping[str, Any]]  # what holds for a zone, unit or army where it leaves a field empty
    told: Callable[[Any], str]  # an objective or an event, in a line
    gimmicks: tuple[Form, ...] = ()  # one for each catalog entry, named after it, with its settings
    link_gimmicks: tuple[Form, ...] = ()
    objectives: tuple[Form, ...] = ()  # one for each kind
    events: tuple[Form, ...] = ()  # one for each kind of change
    details: tuple[Form, ...] = ()  # each is named after a top-level field that holds a mapping: house_rules
    armies: Form | None = None  # edits an item of the top-level list of that name, which is known by its `side`
