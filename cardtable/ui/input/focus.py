"""Where Tab and the arrow keys lead."""

from collections.abc import Hashable, Mapping

from pygame import FRect

# Straying to the side costs this much more than going straight on.
_SIDEWAYS_COST = 3


def in_order(stops: Mapping[Hashable, FRect], current: Hashable, step: int) -> Hashable:
    keys = list(stops)
    if current not in stops:
        return keys[0 if step > 0 else -1] if keys else None
    return keys[(keys.index(current) + step) % len(keys)]


def towards(
    stops: Mapping[Hashable, FRect], current: Hashable, direction: tuple[int, int]
) -> Hashable:
    """The nearest stop that way or, if there is none, the same one."""
    if current not in stops:
        return in_order(stops, current, 1)
    here = stops[current]
    costs = {}
    for key, there in stops.items():
        dx, dy = there.centerx - here.centerx, there.centery - here.centery
        ahead = dx * direction[0] + dy * direction[1]
        if direction[0]:
            aside = max(0, there.top - here.centery, here.centery - there.bottom)
        else:
            aside = max(0, there.left - here.centerx, here.centerx - there.right)
        # Neighbours in a fan differ a little in height, but are not above one another.
        if ahead > (1 if direction[0] else min(here.h, there.h) / 2):
            costs[key] = ahead + aside * _SIDEWAYS_COST
    return min(costs, key=costs.__getitem__, default=current)
