"""The lie of the land, and the hero's walk over it. The camera looks from +Z, and a little from +X."""

from __future__ import annotations

from typing import Any

import numpy as np

from ..kit.maths import Array, array, evenly, ramp, spline, waves

HALF_WIDTH, HALF_DEPTH, CORNER_RADIUS = 8.4, 6.5, 1.7
WATER_LEVEL = -0.3
BRIDGE = (3.55, 0.0, -0.5)
BRIDGE_HALF_SPAN = 1.9
FORD_Z = 4.75
KNOLL = (6.6, -4.5)
SQUARE = (-1.4, -1.3)

# (x, z). It starts behind the bakery.
WALK = evenly(spline([
    (-4.9, -0.55), (-3.0, 0.0), (-0.8, -0.05), (1.3, -0.5), (3.55, -0.5), (5.8, -0.45), (6.9, 0.7), (6.7, 2.2),
    (5.5, 3.3), (4.4, 4.5), (2.6, 4.85), (0.5, 5.35), (-2.5, 5.45), (-5.3, 5.35), (-6.6, 3.9), (-6.8, 1.6),
    (-6.4, -0.1),
], 10, closed=True), 0.35)


def stream_x(z: Any) -> Array:
    return array(3.5 + 0.4 * np.sin(0.6 * z + 0.4) - 0.55 * ramp(2.5, 6.5, z))


def ground_height(x: Any, z: Any) -> Array:
    ford = ramp(1.3, 0.5, np.abs(z - FORD_Z))
    from_stream = np.abs(x - stream_x(z)) + 0.1 * waves(2 * x, 2 * z)
    channel = ramp(1.45 + 0.35 * ford, 0.55, from_stream)
    knoll = 0.85 * ramp(2.7, 1.5, np.hypot(x - KNOLL[0], z - KNOLL[1]))
    return array(knoll * (1 - channel) - (1.0 - 0.38 * ford) * channel)


def deck_height(along: Any) -> Array:
    """The top of the bridge, `along` metres from its middle."""
    return array(0.04 + 0.5 * (1 - (along / BRIDGE_HALF_SPAN) ** 2))


def on_ground(x: float, z: float) -> tuple[float, float, float]:
    return x, float(ground_height(x, z)), z


def walk_points() -> Array:
    x, z = WALK.T
    on_bridge = (np.abs(x - BRIDGE[0]) < BRIDGE_HALF_SPAN) & (np.abs(z - BRIDGE[2]) < 1)
    return np.stack([x, np.where(on_bridge, deck_height(x - BRIDGE[0]), ground_height(x, z)), z], axis=1)
