"""What walls are made of. Each part lies on the plane z = 0 and faces +Z."""

from __future__ import annotations

from random import Random

import numpy as np

from .. import palette
from ..kit.canvas import picture, png
from ..kit.color import Color, blend, vary
from ..kit.maths import Point, array, frame, length, ramp
from ..kit.mesh import Mesh, join
from ..kit.model import Material
from ..kit.shapes import arch, ball, box, lump, polygon, rectangle, sheet, slab


def _lamplight() -> bytes:
    x, y = np.meshgrid(np.linspace(-1, 1, 16), np.linspace(-1.4, 0.6, 16))
    return png(picture(blend("#ffe9a8", "#f08a36", ramp(0.2, 1.7, np.hypot(x, y)))))


LAMPLIGHT = Material("Lamplight", _lamplight(), roughness=0.5, glow="#ffd9a0", glow_strength=1.2)


def timber(start: Point, end: Point, random: Random, width: float = 0.15, proud: float = 0.07,
           color: Color = palette.TIMBER) -> Mesh:
    """A beam sunk in the wall, from one (x, y) to another."""
    a, b = array([*start, 0]), array([*end, 0])
    half, span = width / 2, float(length(b - a))
    section = [(-half, 0), (-half + 0.02, proud), (half - 0.02, proud), (half, 0)]
    rows = [[(x + random.uniform(-0.006, 0.006), y, z) for x, z in section] for y in (0, span / 2, span)]
    normals = [(-1, 0, 0.2), (-0.25, 0, 1), (0.25, 0, 1), (1, 0, 0.2)] * 3
    return sheet(rows).lit_as(array(normals)).transformed(frame(b - a)).at(a).painted(vary(color, random))


def stone(width: float, height: float, random: Random, color: Color = palette.STONE) -> Mesh:
    outline = rectangle(width, height) + [[random.uniform(-0.015, 0.015) for _ in "xy"] for _ in range(4)]
    return slab(outline, random.uniform(0.045, 0.085), 0.045).painted(vary(color, random, 0.2))


def masonry(width: float, height: float, random: Random, course: float = 0.28, color: Color = palette.STONE) -> Mesh:
    """Stands on the origin."""
    courses = max(round(height / course), 1)
    stones = []
    for row in range(courses):
        count = max(round(width / (course * 1.9)), 1) + row % 2
        joints = np.linspace(-width / 2, width / 2, count + 1)
        joints[1:-1] += [random.uniform(-0.07, 0.07) for _ in range(count - 1)]
        for left, right in zip(joints, joints[1:]):
            stones.append(stone(right - left, height / courses, random, color)
                          .moved((left + right) / 2, (row + 0.5) * height / courses))
    return join(stones)


def pane(width: float, height: float, arched: bool = False) -> Mesh:
    """Centred; for LAMPLIGHT."""
    outline = arch(width, height) - (0, height / 2) if arched else rectangle(width, height)
    return polygon([(x, y, 0.03) for x, y in outline]).mapped(outline / (width, -height) + 0.5)


def window_frame(width: float, height: float, random: Random, lights: int = 2, arched: bool = False) -> Mesh:
    outline = arch(width, height, 4) - (0, height / 2) if arched else rectangle(width, height)
    bars = [timber(outline[i - 1] * 1.04, outline[i] * 1.04, random, 0.1, 0.09) for i in range(len(outline))]
    bars += [box(0.04, height, 0.04).moved(x, 0, 0.04).painted(palette.TIMBER)
             for x in np.linspace(-width / 2, width / 2, lights + 1)[1:-1]]
    sill = box(width + 0.22, 0.08, 0.2).moved(0, -height / 2 - 0.04, 0.08).painted(palette.WOOD)
    return join([*bars, sill, box(width, 0.04, 0.04).moved(z=0.04).painted(palette.TIMBER)])


def shutters(width: float, height: float, color: Color) -> Mesh:
    return slab(rectangle(0.2, height), 0.11, 0.02).moved(width / 2 + 0.16).mirrored().painted(color)


def flower_box(width: float, random: Random) -> Mesh:
    bloom = random.choice([palette.RED, palette.PINK, "#ffd45e"])
    meshes = [box(width, 0.16, 0.22).moved(z=0.16).graded(palette.TIMBER, palette.WOOD)]
    for x in np.linspace(-0.36, 0.36, 3) * width:
        meshes.append(lump(0.14, random, sides=5, rings=3).moved(x, 0.1, 0.2).graded("#3f8445", palette.GRASS))
        meshes += [ball(0.055, 4, 2).moved(x + side, random.uniform(0.14, 0.22), random.uniform(0.24, 0.33))
                   .painted(vary(bloom, random)) for side in (-0.06, 0.06)]
    return join(meshes)


def door(color: Color, random: Random, width: float = 0.84, height: float = 1.6) -> Mesh:
    """Stands on the origin, in a stone arch."""
    radius, spring = width / 2, height - width / 2
    meshes = []
    edges = np.linspace(-radius, radius, 5)
    for left, right in zip(edges, edges[1:]):
        tops = [(x, spring + (radius**2 - x * x * 0.9) ** 0.5) for x in (right, left)]
        meshes.append(slab([(left, 0), (right, 0), *tops], 0.11, 0.02).painted(vary(color, random)))
    meshes += [slab(rectangle(width * 0.8, 0.06), 0.125).moved(y=y).painted(palette.IRON) for y in (0.4, 1.1)]
    meshes.append(ball(0.05, 5, 3).moved(radius - 0.16, 0.75, 0.14).painted(palette.GOLD))
    for angle in np.linspace(-75, 75, 6):
        meshes.append(stone(0.3, 0.22, random).scaled(1, 1, 2.4).moved(y=radius + 0.08).turned(z=angle).moved(y=spring))
    for y in np.linspace(0.15, spring - 0.15, 4):
        meshes.append(stone(random.uniform(0.2, 0.28), spring / 4, random).scaled(1, 1, 2.4).moved(radius + 0.1, y)
                      .mirrored())
    return join([*meshes, box(width + 0.4, 0.14, 0.5, 0.04).moved(0, 0.03, 0.22).painted(palette.STONE)])
