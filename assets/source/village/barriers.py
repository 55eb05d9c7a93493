"""What half hides a walker: the bridge's rail, the picket fence and the glasshouse."""

from __future__ import annotations

from random import Random

import numpy as np

from .. import palette
from ..kit.color import vary
from ..kit.maths import Array, array
from ..kit.mesh import Mesh, join
from ..kit.model import Material, Piece
from ..kit.shapes import ball, beam, block, box, cylinder, lump, polygon, slab
from .layout import BRIDGE_HALF_SPAN, deck_height

GLASS = Material("Glass", mode="BLEND", roughness=0.15, two_sided=True, depth_write=True)


def bridge(random: Random) -> list[Piece]:
    """Spans X."""
    def point(x: float, up: float, z: float) -> Array:
        return array([x, float(deck_height(x)) + up, z])

    edges = np.linspace(-BRIDGE_HALF_SPAN, BRIDGE_HALF_SPAN, 15)
    deck = [beam(point(a + 0.01, -0.05, 0), point(b - 0.01, -0.05, 0), 0.1, random.uniform(1.5, 1.64), 0.02)
            .painted(vary(palette.WOOD_PALE, random, 0.2)) for a, b in zip(edges, edges[1:])]
    posts = np.linspace(-1.7, 1.7, 5)
    joints = np.linspace(-1.7, 1.7, 9)
    rail = []
    for z in (-0.7, 0.7):
        for x in posts:
            rail.append(block(0.16, 1.15, 0.16, 0.025).at(point(x, -0.25, z)).painted(vary(palette.RED, random)))
            rail.append(ball(0.1, 6, 4).at(point(x, 0.96, z)).painted(palette.GOLD))
        for a, b in zip(joints, joints[1:]):
            rail += [beam(point(a, up, z), point(b + 0.01, up, z), thickness, 0.1).painted(palette.RED)
                     for up, thickness in ((0.74, 0.13), (0.38, 0.09))]
            deck.append(beam(point(a, -0.2, z), point(b + 0.02, -0.2, z), 0.22, 0.13).painted(palette.TIMBER))
        deck += [block(0.55, 0.9, 0.42, 0.07).moved(x, -0.8, z).painted(palette.STONE) for x in (-1.45, 1.45)]
    return [Piece("Bridge", join(deck)), Piece("Bridge rail", join(rail))]


def _picket(height: float, random: Random, width: float = 0.15) -> Mesh:
    half = width / 2
    outline = [(-half, 0), (half, 0), (half, height - 0.1), (0, height), (-half, height - 0.1)]
    return slab(outline, 0.05, 0.012, back=True).turned(z=random.uniform(-2, 2)).graded("#d8d2bd", palette.WHITE)


def fence(width: float, random: Random) -> Mesh:
    """Runs along +X from the origin."""
    pickets = [_picket(random.uniform(0.8, 0.88), random).moved(x) for x in np.arange(0.1, width, 0.27)]
    rails = [box(width, 0.07, 0.04).moved(width / 2, y, -0.02).painted("#d8d2bd") for y in (0.2, 0.52)]
    return join(pickets + rails)


def pier(random: Random) -> Mesh:
    """Taller than the fence: it takes a passer-by just over the rail's default threshold, and only for a moment."""
    courses = [block(0.3, 0.24, 0.26, 0.03).turned(y=random.uniform(-5, 5)).moved(y=0.24 * course)
               .painted(vary(palette.STONE, random, 0.2)) for course in range(5)]
    cap = block(0.38, 0.08, 0.34, 0.025).moved(y=1.2) + ball(0.11, 7, 4).moved(y=1.37)
    return join(courses) + cap.painted(palette.WHITE)


def glasshouse(random: Random) -> list[Piece]:
    """A lean, tall one; its ridge runs along X."""
    half_width, half_depth, sill, eaves, ridge = 1.05, 0.65, 0.32, 1.75, 2.35
    xs = np.linspace(-half_width, half_width, 4)
    bars, panes = [], []
    for z in (-half_depth, half_depth):
        bars += [beam((x, sill, z), (x, eaves, z), 0.06) for x in xs]
        bars += [beam((x, eaves, z), (x, ridge, 0), 0.06, forward=(1, 0, 0)) for x in xs]
        bars.append(box(2 * half_width + 0.1, 0.07, 0.08).moved(0, eaves, z))
        for low, high in (((sill, z), (eaves, z)), ((eaves, z), (ridge, 0))):
            panes.append(polygon([(-half_width, *low), (half_width, *low), (half_width, *high), (-half_width, *high)]))
    for x in (-half_width, half_width):
        bars.append(box(0.07, 0.06, 2 * half_depth).moved(x, eaves))
        panes.append(polygon([(x, sill, half_depth), (x, sill, -half_depth), (x, eaves, -half_depth), (x, ridge, 0),
                              (x, eaves, half_depth)]))
    bars.append(box(2 * half_width + 0.25, 0.1, 0.1).moved(y=ridge))
    glints = [polygon([(x, 0.7, half_depth + 0.01), (x + width, 0.7, half_depth + 0.01),
                       (x + width + 0.3, 1.5, half_depth + 0.01), (x + 0.3, 1.5, half_depth + 0.01)])
              for x, width in ((-0.95, 0.12), (-0.77, 0.04), (0.45, 0.1))]
    plants = []
    for x in (-0.7, 0, 0.7):
        plants += [cylinder(0.12, 0.22, 6, 0.17).moved(x, sill).painted(palette.TERRACOTTA),
                   lump(0.24, random).scaled(1, 1.2, 1).moved(x, sill + 0.42).graded("#3f8445", palette.GRASS_LIGHT)]
    base = block(2 * half_width + 0.16, sill, 2 * half_depth + 0.16, 0.04).graded("#a9604a", "#cf8a66")
    glass = join(panes).painted("#5fb4cc", 0.36) + join(glints).painted("#ffffff", 0.45)
    return [Piece("Glasshouse", join([join(bars).painted("#2c5c58"), base, *plants])),
            Piece("Glasshouse panes", glass, GLASS)]
