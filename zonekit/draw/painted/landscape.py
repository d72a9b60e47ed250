"""A Plan as SVG: all of a painted map that has no words on it."""

from __future__ import annotations

from functools import lru_cache

from zonekit.draw.painted import pen
from zonekit.draw.painted.art import lands
from zonekit.draw.painted.courses import Course
from zonekit.draw.painted.floors import floor
from zonekit.draw.painted.gates import across
from zonekit.draw.painted.land import backdrop, patches, vignette
from zonekit.draw.painted.plan import Plan
from zonekit.draw.painted.roads import bridges, road
from zonekit.draw.painted.scenery import furnished
from zonekit.draw.painted.stamps import definitions
from zonekit.draw.painted.waters import Waters


@lru_cache(maxsize=16)
def landscape(plan: Plan) -> tuple[str, ...]:
    """In parts, so that a replay holds again only the zone that changed."""
    waters, sites = Waters(plan), sorted(plan.sites.values(), key=lambda site: site.centre[1])
    frame, clip = pen.block(plan.box), "clip{:.0f}_{:.0f}_{:.0f}_{:.0f}".format(*plan.box)
    parts = [
        f'<clipPath id="{clip}"><path d="{frame}"/></clipPath><g clip-path="url(#{clip})">',
        backdrop(plan, waters),
        patches(plan, waters),
        waters.painted(),
        vignette(plan),
        *map(floor, sites),
        *(_road(course, plan, waters) + bridges(course, plan.courses[:n]) for n, course in enumerate(plan.courses)),
        *(furnished(site, plan.courses_near(site)) for site in sites),
        *filter(None, (across(each, [other for other in plan.courses if other is not each]) for each in plan.courses)),
        pen.fill(frame, pen.tiled("tile-paper")),
        "</g>",
    ]
    return (*definitions(parts), *parts)


def _road(course: Course, plan: Plan, waters: Waters) -> str:
    ends = [lands()[plan.sites[name].land] for name in course.way.zones]
    open_road = [point for point in course.points[::3] if all(each.beyond(*point) > 0 for each in plan.sites.values())]
    planks = any(land.planks for land in ends) or any(waters.is_wet(*point) for point in open_road)
    return road(course, ends[0].road, planks, on_piles=planks and not all(land.straight for land in ends))
