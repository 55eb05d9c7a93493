"""Vectors, rotations and curves. Metres and degrees, Y up."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

Array: TypeAlias = NDArray[Any]
Point: TypeAlias = Sequence[float] | Array
Points: TypeAlias = Sequence[Point] | Array


def array(values: Any) -> Array:
    return np.asarray(values, dtype=np.float64)


def length(vectors: Any) -> Array:
    return array(np.sqrt((array(vectors) ** 2).sum(-1)))


def unit(vectors: Any) -> Array:
    return array(array(vectors) / np.maximum(length(vectors), 1e-12)[..., None])


def cross(first: Any, second: Any) -> Array:
    a, b = array(first), array(second)
    return array(a[..., [1, 2, 0]] * b[..., [2, 0, 1]] - a[..., [2, 0, 1]] * b[..., [1, 2, 0]])


def mix(first: Any, second: Any, share: Any) -> Array:
    return array(array(first) + (array(second) - array(first)) * share)


def ramp(start: float | Array, end: float, value: ArrayLike) -> Array:
    """Smoothly 0 at `start` and 1 at `end`, whichever is the larger."""
    t = np.clip((array(value) - start) / (end - start), 0, 1)
    return array(t * t * (3 - 2 * t))


def whole(values: Any) -> Array:
    """Rounds off centre: tidy numbers land on halves, where a processor's last bit would decide."""
    return array(np.floor(array(values) + 0.5001237))


def rotation(x: float = 0, y: float = 0, z: float = 0) -> Array:
    """The matrix that turns about Z, then X, then Y."""
    (sx, cx), (sy, cy), (sz, cz) = ((math.sin(a), math.cos(a)) for a in map(math.radians, (x, y, z)))
    about_x = array([[1, 0, 0], [0, cx, -sx], [0, sx, cx]])
    about_y = array([[cy, 0, sy], [0, 1, 0], [-sy, 0, cy]])
    about_z = array([[cz, -sz, 0], [sz, cz, 0], [0, 0, 1]])
    return array(about_y @ about_x @ about_z)


def quaternion(x: float = 0, y: float = 0, z: float = 0) -> list[float]:
    """The same turn as `rotation`, as glTF's (x, y, z, w)."""
    (sx, cx), (sy, cy), (sz, cz) = ((math.sin(a / 2), math.cos(a / 2)) for a in map(math.radians, (x, y, z)))
    return [
        cy * sx * cz + sy * cx * sz,
        sy * cx * cz - cy * sx * sz,
        cy * cx * sz - sy * sx * cz,
        cy * cx * cz + sy * sx * sz,
    ]


def frame(up: Point, forward: Point = (0, 0, 1)) -> Array:
    """The rotation that takes +Y to `up`, and +Z as near `forward` as that allows."""
    y = unit(up)
    x = cross(y, forward)
    x = unit(x if length(x) > 1e-4 else cross(y, (0, 1, 0.01)))
    return np.stack([x, y, cross(x, y)], axis=1)


def spiral(count: int, lowest: float = -1) -> Array:
    """Directions spread evenly over a sphere, from the top down to the height `lowest`."""
    index = np.arange(count) + 0.5
    y = 1 - index / count * (1 - lowest)
    angle = index * math.pi * (3 - math.sqrt(5))
    radius = np.sqrt(1 - y * y)
    return np.stack([radius * np.cos(angle), y, radius * np.sin(angle)], axis=1)


def spline(points: Points, steps: int, closed: bool = False) -> Array:
    """A Catmull-Rom curve with `steps` samples between points. A closed one ends where it began."""
    p = array(points)
    p = np.concatenate([p[-1:], p, p[:2]] if closed else [p[:1], p, p[-1:]])
    t = (np.arange(steps) / steps)[None, :, None]
    a, b, c, d = (p[i:len(p) - 3 + i, None] for i in range(4))
    curve = b + t * (c - a + t * (2 * a - 5 * b + 4 * c - d + t * (3 * (b - c) + d - a))) / 2
    return np.concatenate([curve.reshape(-1, p.shape[1]), p[-2:-1]])


def distances_along(points: Array) -> Array:
    return np.concatenate([[0], np.cumsum(length(np.diff(points, axis=0)))])


def evenly(points: Points, spacing: float) -> Array:
    """Points along a line, ends included, about `spacing` apart."""
    line = array(points)
    along = distances_along(line)
    wanted = np.linspace(0, along[-1], max(int(whole(along[-1] / spacing)), 1) + 1)
    return np.stack([np.interp(wanted, along, axis) for axis in line.T], axis=1)


def waves(x: Any, z: Any, seed: float = 0) -> Array:
    """Smooth noise within -1..1 whose bumps are about three units wide."""
    a = np.sin(x * 1.13 + z * 0.41 + seed + 1.4 * np.sin(z * 0.83 + seed * 2.1))
    b = np.sin(z * 1.31 - x * 0.57 + seed * 1.7 + 1.2 * np.sin(x * 0.97 - seed))
    return array((a + b) / 2)
