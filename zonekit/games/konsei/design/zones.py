"""Zones, links, and the book's standard field."""

from typing import Annotated, Self

from pydantic import ValidationInfo, model_validator

from zonekit.games.konsei import terms
from zonekit.games.konsei.design.catalog import known_in, spelling
from zonekit.games.konsei.design.gimmicks import GROUPED, Gimmicks, ZoneType
from zonekit.model import parts
from zonekit.model.fields import Scope, ZoneName, listed, one_of, scope_of
from zonekit.names import word
from zonekit.play.kit.prose import titled


class Zone(parts.Zone):
    role: Annotated[terms.Role, one_of(terms.Role, "role", terms.ROLE_WORDS)] | None = None
    type: Annotated[tuple[ZoneType, ...], GROUPED] = ()
    gimmicks: Gimmicks = ()

    @classmethod
    def expand(cls, stated: object, scope: Scope) -> object:
        data = super().expand(stated, scope)
        if not isinstance(data, dict):
            return data
        role = word(str(data.get("role")))
        data = {name: value for name, value in data.items() if (name, role) != ("role", "none")}
        if role.startswith("outside") and "type" in data:
            kinds = [f"{kind} outside" if word(str(kind)) == "standard" else kind for kind in listed(data["type"])]
            data["type"] = kinds
        return data

    @model_validator(mode="after")
    def _types_fit_the_role(self, info: ValidationInfo) -> Self:
        for kind in self.type:
            if (needed := known_in(scope_of(info))[spelling(kind.name)].on) != self.role:
                raise ValueError(f"{titled(kind.name)} is a type for the role {needed}. Set `role: {needed}`.")
        return self


class Link(parts.Link):
    gimmicks: Gimmicks = ()
    covers: ZoneName | None = None  # the end that a barricade shelters


_ROLES = [role for role in terms.ROLES if role != "front"]
_LINKS = (
    *(f"{side} Rear|{side} {ground}" for side in ("Allied", "Enemy") for ground in ("Front", "Flank")),
    *(f"{side} Front|{side} Flank" for side in ("Allied", "Enemy")),
    *(f"{side} {ground}|Core" for side in ("Allied", "Enemy") for ground in ("Front", "Flank")),
)
STANDARD = {
    "zones": [{"name": titled(role), "role": role} for role in _ROLES],
    "links": [{"zones": ["Allied Front", "Enemy Front"], "kind": "engagement"}]
    + [{"zones": link.split("|")} for link in _LINKS],
}
