"""The white shapes that everything is built from."""

from __future__ import annotations

import itertools
import math
from collections.abc import Sequence
from dataclasses import replace
from random import Random

import numpy as np

from .maths import Array, Point, Points, array, cross, frame, length, unit, waves
from .mesh import Mesh, join


def polygon(points: Points) -> Mesh:
    """Anticlockwise, and wholly visible from its first point."""
    return Mesh.of(points, [(0, i, i + 1) for i in range(1, len(points) - 1)])


def card(width: float, height: float, uv: Sequence[float] = (0, 0, 1, 1)) -> Mesh:
    """Centred and facing +Z. `uv` is the texture's left, top, right and bottom."""
    x, y = width / 2, height / 2
    left, top, right, bottom = uv
    corners = [(left, bottom), (right, bottom), (right, top), (left, top)]
    return polygon([(-x, -y, 0), (x, -y, 0), (x, y, 0), (-x, y, 0)]).mapped(corners)


def sheet(points: Sequence[Points] | Array, closed: bool = False) -> Mesh:
    """A smooth surface through rows of points. Seen from its front, rows go up and points go right.

    A row given twice makes a crease. `closed` joins each row's ends.
    """
    grid = array(points)
    rows, columns = grid.shape[:2]
    index = np.arange(rows * columns).reshape(rows, columns)
    if closed:
        index = np.concatenate([index, index[:, :1]], axis=1)
    corners = [index[:-1, :-1], index[:-1, 1:], index[1:, 1:], index[:-1, :-1], index[1:, 1:], index[1:, :-1]]
    v, u = np.meshgrid(np.linspace(1, 0, rows), np.linspace(0, 1, columns), indexing="ij")
    mesh = Mesh.of(grid.reshape(-1, 3), np.stack(corners, axis=-1).reshape(-1, 3))
    return mesh.mapped(np.stack([u, v], axis=-1).reshape(-1, 2))


def panel(width: float, height: float, cell: float = 0.5) -> Mesh:
    """Stands on the origin facing +Z, with vertices enough to carry baked shade."""
    xs = np.linspace(-width / 2, width / 2, math.ceil(width / cell) + 1)
    return sheet([[(x, y, 0) for x in xs] for y in np.linspace(0, height, math.ceil(height / cell) + 1)])


def lathe(profile: Points, sides: int = 10) -> Mesh:
    """(radius, height) pairs, from the bottom up, turned about Y."""
    radius, y = array(profile).T[:, :, None]
    angle = np.arange(sides) * math.tau / sides
    mesh = sheet(np.stack([radius * np.sin(angle), y + 0 * angle, radius * np.cos(angle)], axis=-1), closed=True)
    poles = np.repeat(radius[:, 0] < 1e-6, sides)
    upright = np.outer(np.where(np.arange(len(poles)) < sides, -1, 1), (0, 1, 0))
    return mesh.lit_as(np.where(poles[:, None], upright, mesh.normals))


def cylinder(radius: float, height: float, sides: int = 8, top: float | None = None) -> Mesh:
    """Stands on the origin, closed at both ends."""
    upper = radius if top is None else top
    return lathe([(0, 0), (radius, 0), (radius, 0), (upper, height), (upper, height), (0, height)], sides)


def ball(radius: float, sides: int = 8, rings: int = 5) -> Mesh:
    angles = np.linspace(0, math.pi, rings + 1)
    mesh = lathe(np.stack([np.sin(angles), -np.cos(angles)], axis=1) * radius, sides)
    return mesh.lit_as(mesh.positions)


def ring(radius: float, thickness: float, sides: int = 12, around: int = 5) -> Mesh:
    angles = np.linspace(-math.pi, math.pi, around + 1)
    return lathe([(radius + thickness * math.cos(a), thickness * math.sin(a)) for a in angles], sides)


def tube(points: Points, radii: float | Sequence[float] | Array, sides: int = 6, forward: Point = (0, 0, 1)) -> Mesh:
    """Open at the ends, unless a radius there is 0. The line must not run along `forward`."""
    line = array(points)
    angle = np.arange(sides) * math.tau / sides
    circle = np.stack([np.sin(angle), 0 * angle, np.cos(angle)], axis=1)
    steps = zip(line, np.gradient(line, axis=0), np.broadcast_to(radii, len(line)))
    return sheet([centre + radius * circle @ frame(tangent, forward).T for centre, tangent, radius in steps], True)


def _unit_box() -> tuple[Array, Array, Array]:
    """Each corner three times, once for each face: its signs, its normal, and triangles (faces first, then bevels)."""
    keys = [(signs, axis) for signs in itertools.product((-1, 1), repeat=3) for axis in range(3)]
    signs = array([key[0] for key in keys])
    normals = signs * np.eye(3)[[key[1] for key in keys]]
    points = signs + normals
    triangles = []
    for direction in sorted(itertools.product((-1, 0, 1), repeat=3), key=np.count_nonzero)[1:]:
        reach = points @ array(direction)
        members = np.flatnonzero(reach == reach.max())
        flat = (points[members] - points[members].mean(0)) @ frame(direction)
        loop = members[np.argsort((np.arctan2(flat[:, 0], flat[:, 2]) + 0.1) % math.tau)]
        triangles += [(loop[0], loop[i], loop[i + 1]) for i in range(1, len(loop) - 1)]
    return signs, normals, np.array(triangles)


_SIGNS, _NORMALS, _TRIANGLES = _unit_box()


def box(width: float, height: float, depth: float, bevel: float = 0) -> Mesh:
    """Centred. A bevel shares its faces' normals, so that it shades as a rounded edge."""
    positions = _SIGNS * (array([width, height, depth]) / 2 - bevel) + _NORMALS * bevel
    return Mesh.of(positions, _TRIANGLES, _NORMALS)


def block(width: float, height: float, depth: float, bevel: float = 0) -> Mesh:
    """A box that stands on the origin."""
    return box(width, height, depth, bevel).moved(y=height / 2)


def beam(start: Point, end: Point, width: float, depth: float | None = None, bevel: float = 0,
         forward: Point = (0, 0, 1)) -> Mesh:
    span = array(end) - array(start)
    return block(width, float(length(span)), depth or width, bevel).transformed(frame(span, forward)).at(start)


def slab(outline: Points, depth: float, bevel: float = 0, back: bool = False) -> Mesh:
    """An anticlockwise (x, y) outline raised from z = 0 to `depth`. With a bevel it is a cushion."""
    flat = array(outline)
    base = np.column_stack([flat, np.zeros(len(flat))])
    outward = unit(base - base.mean(0))
    top = base - outward * bevel + (0, 0, depth)
    if bevel:
        rim = sheet([base, top], closed=True)
        face = polygon(top).triangles + len(flat)
        normals = np.concatenate([outward + (0, 0, 0.25), outward * 0.15 + (0, 0, 1)])
        parts = [Mesh.of(rim.positions, np.concatenate([rim.triangles, face]), normals)]
    else:
        parts = [polygon(top)] + [polygon([base[i - 1], base[i], top[i], top[i - 1]]) for i in range(len(flat))]
    return join(parts + ([polygon(base[::-1])] if back else []))


def rectangle(width: float, height: float) -> Array:
    return array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) * (width / 2, height / 2)


def arch(width: float, height: float, steps: int = 6) -> Array:
    """The outline of a round-topped opening that stands on the origin."""
    radius = width / 2
    top = [(radius * math.cos(a), height - radius + radius * math.sin(a)) for a in np.linspace(0, math.pi, steps + 1)]
    return array([(-radius, 0), (radius, 0), *top])


def lump(radius: float, random: Random, roughness: float = 0.2, sides: int = 7, rings: int = 4) -> Mesh:
    """A dented ball."""
    mesh = ball(1, sides, rings)
    x, y, z = mesh.positions.T
    dents = 1 + roughness * waves(3 * x + 2 * y, 3 * z - 2 * y, random.uniform(0, 50))
    return replace(mesh, positions=mesh.positions * dents[:, None] * radius).turned(y=random.uniform(0, 360))


def facing(mesh: Mesh, normal: Point) -> Mesh:
    """Turns a mesh that faces +Z toward `normal`, keeping it upright."""
    z = unit(normal)
    x = unit(cross((1e-4, 1, 0), z))
    return mesh.transformed(np.stack([x, cross(z, x), z], axis=1))
