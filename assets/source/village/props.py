"""The things that people leave about. Each stands on the origin."""

from __future__ import annotations

import math
from random import Random

import numpy as np

from .. import palette
from ..kit.color import Color, vary
from ..kit.maths import Point, array, mix, spline
from ..kit.mesh import Mesh, join
from ..kit.model import Piece, place
from ..kit.shapes import (arch, ball, block, box, cylinder, facing, lathe, lump, polygon, rectangle, ring, sheet,
                          slab, tube)
from .roofs import GableRoof, chimney
from .walls import LAMPLIGHT, pane, stone


def barrel() -> Mesh:
    staves = lathe([(0.23, 0), (0.3, 0.22), (0.3, 0.44), (0.24, 0.66), (0.24, 0.66), (0.2, 0.66), (0.2, 0.62)], 9)
    hoops = [lathe([(low, y), (high, y + 0.06)], 9) for low, high, y in ((0.28, 0.3, 0.11), (0.3, 0.283, 0.49))]
    return join([staves.graded(palette.TIMBER, palette.WOOD), join(hoops).painted(palette.IRON),
                 lathe([(0.21, 0.62), (0, 0.62)], 9).painted(palette.WOOD_PALE)])


def crate(size: float = 0.55) -> Mesh:
    half = size / 2
    slats = [box(size + 0.04, 0.09, size + 0.04).moved(y=y) for y in (0.045, size - 0.035)]
    slats += [block(0.09, size, 0.09).moved(x, 0, z)
              for x in (0.03 - half, half - 0.03) for z in (0.03 - half, half - 0.03)]
    return block(size - 0.03, size + 0.02, size - 0.03).painted(palette.WOOD) + join(slats).painted(palette.WOOD_PALE)


def sack() -> Mesh:
    profile = [(0.17, 0), (0.26, 0.12), (0.24, 0.34), (0.07, 0.5), (0.13, 0.6), (0, 0.56)]
    return lathe(profile, 7).scaled(1, 1, 0.8).graded("#cdb48a", palette.WHITE)


def pumpkin(radius: float) -> Mesh:
    lobes = [ball(radius * 0.68, 5, 3).scaled(1, 1.1, 1).moved(radius * 0.4, radius * 0.65).turned(y=yaw)
             for yaw in range(0, 360, 72)]
    stalk = cylinder(0.03, 0.14, 4).turned(z=15).moved(y=radius * 1.2).painted("#4e7a3a")
    return join(lobes).graded("#cf5a24", "#f79a35") + stalk


def loaf() -> Mesh:
    return ball(0.1, 6, 3).scaled(1.7, 0.8, 1).moved(y=0.06).graded("#a85f2c", "#eab568")


def bench(width: float = 1.1, height: float = 0.38) -> Mesh:
    legs = block(0.1, height, 0.3).moved(width / 2 - 0.15).mirrored().painted(palette.TIMBER)
    return legs + box(width, 0.08, 0.42, 0.02).moved(y=height).painted(palette.WOOD_PALE)


def bread_table() -> Mesh:
    return join([bench(1.1, 0.5), *(loaf().turned(y=70).moved(x, 0.54) for x in (-0.36, -0.12, 0.12, 0.36))])


def pretzel_sign() -> Mesh:
    """Hangs from a bracket along +X."""
    knot = [(-0.13, -0.15, 0.03), (0.05, 0.08, 0.03), (0.19, 0.12, 0), (0.22, -0.06, 0), (0, -0.2, 0),
            (-0.22, -0.06, 0), (-0.19, 0.12, 0), (-0.05, 0.08, -0.03), (0.13, -0.15, -0.03)]
    bracket = box(0.85, 0.05, 0.05).moved(0.42) + box(0.02, 0.14, 0.02).moved(0.17, -0.07).mirrored().moved(0.55)
    return bracket.painted(palette.IRON) + tube(spline(knot, 2), 0.048, 5).moved(0.55, -0.27).painted(palette.GOLD)


def lantern(name: str) -> list[Piece]:
    glass = join(pane(0.18, 0.24).moved(0, 0.16, 0.06).turned(y=yaw) for yaw in range(0, 360, 90))
    cap = lathe([(0, 0.28), (0.2, 0.28), (0.06, 0.41), (0, 0.5)], 4).turned(y=45).faceted()
    return [Piece(name, (cap + block(0.22, 0.05, 0.22)).painted(palette.IRON)), Piece(name, glass, LAMPLIGHT)]


def lamp_post() -> list[Piece]:
    post = lathe([(0.14, 0), (0.12, 0.22), (0.05, 0.32), (0.04, 1.75), (0.09, 1.85)], 6).painted(palette.IRON)
    return [Piece("Lamp posts", post), *place(lantern("Lamp posts"), (0, 1.85, 0), 20)]


def well(random: Random) -> Mesh:
    wall = [stone(0.4, 0.26, random).moved(0, 0.13 + 0.25 * course, 0.52).turned(y=(index + course / 2) * 40)
            for course in range(2) for index in range(9)]
    coping = [box(0.42, 0.14, 0.24, 0.04).moved(0, 0.56, 0.5).turned(y=yaw).painted(vary(palette.STONE, random))
              for yaw in range(0, 360, 45)]
    posts = block(0.11, 1.25, 0.11).moved(0.52, 0.55).mirrored() + box(1.3, 0.09, 0.09).moved(y=1.3)
    bucket = cylinder(0.1, 0.18, 6, 0.13).moved(y=0.85) + block(0.025, 0.3, 0.025).moved(y=1.0)
    return join([*wall, *coping, posts.painted(palette.TIMBER), bucket.painted(palette.WOOD_PALE),
                 cylinder(0.53, 0.42, 9).painted("#2f5674"),
                 GableRoof(1.35, 1.15, 0.55, palette.MUSTARD).mesh(random).moved(y=1.55)])


def oven(random: Random) -> list[Piece]:
    """The baker's, out of doors. Its flue is at the back."""
    dome = lathe([(0.62, 0.5), (0.6, 0.8), (0.45, 1.08), (0.22, 1.22), (0, 1.25)], 10).graded("#c98660", "#ecc9a0")
    base = [stone(0.46, 0.26, random).moved(0, 0.13 + 0.25 * course, 0.6).turned(y=(index + course / 2) * 40)
            for course in range(2) for index in range(9)]
    mouth = slab(arch(0.62, 0.5), 0.3).moved(0, 0.5, 0.36).painted(palette.TERRACOTTA)
    body = join([dome, *base, mouth, cylinder(0.63, 0.51, 9).painted(palette.STONE_DARK),
                 chimney(0.5, random, 0.3).moved(0, 1.05, -0.1)])
    return [Piece("Bread oven", body), Piece("Bread oven", pane(0.4, 0.36, True).moved(0, 0.7, 0.64), LAMPLIGHT)]


def awning(width: float, depth: float, color: Color) -> Mesh:
    """Striped; slopes from the origin down toward +Z."""
    profile = [(-0.52, 1.0), (-0.4, 1.0), (-0.3, 0.9), (-0.1, 0.45), (0, 0)]
    edges = np.linspace(-width / 2, width / 2, 8)
    stripes = []
    for index, (left, right) in enumerate(zip(edges, edges[1:])):
        rows = array([[(x, y, z * depth) for x in (left, (left + right) / 2, right)] for y, z in profile])
        rows[0, 1, 1] -= 0.08
        stripes.append(sheet(rows).two_sided().painted(palette.WHITE if index % 2 else color))
    return join(stripes)


def stall(random: Random) -> Mesh:
    meshes = [awning(1.8, 1.25, palette.RED).moved(0, 2.05, -0.6),
              block(1.6, 0.6, 0.6, 0.03).moved(z=0.2).graded(palette.TIMBER, palette.WOOD)]
    meshes += [block(0.08, height, 0.08).moved(0.8, 0, z).mirrored().painted(palette.TIMBER)
               for height, z in ((2.02, -0.55), (1.72, 0.5))]
    for x, fruit in ((-0.5, palette.RED), (0, "#f5c542"), (0.5, "#8fc248")):
        heap = [ball(0.08, 5, 3).moved(dx, 0.12, dz).painted(vary(fruit, random))
                for dx in (-0.13, 0, 0.13) for dz in (-0.09, 0.09)]
        tray = join([block(0.46, 0.1, 0.42).painted(palette.WOOD_PALE), *heap])
        meshes.append(tray.turned(x=14).moved(x, 0.63, 0.3))
    return join(meshes)


def cart(random: Random) -> Mesh:
    wheel = join([ring(0.33, 0.045, 10, 4), *(box(0.64, 0.04, 0.05).turned(y=yaw) for yaw in (0, 60, 120))])
    bed = [box(0.8, 0.06, 1.2), box(0.06, 0.26, 1.2).moved(0.4, 0.14).mirrored(),
           box(0.8, 0.26, 0.06).moved(0, 0.14, -0.6), box(0.06, 0.06, 0.9).moved(0.3, 0, 1.0).mirrored()]
    hay = lump(0.5, random, sides=8).scaled(0.85, 0.7, 1.2).moved(y=0.28).graded("#c99436", "#f5d66e")
    return ((join(bed).painted(palette.WOOD) + hay).turned(x=15).moved(y=0.42)
            + wheel.turned(z=90).moved(0.5, 0.37).mirrored().painted(palette.TIMBER))


def bunting(start: Point, end: Point) -> Mesh:
    def point(share: float) -> Point:
        return array(mix(start, end, share) - (0, 0.4 * math.sin(math.pi * share), 0))

    span = array(end) - array(start)
    colors = [palette.RED, palette.WHITE, palette.GOLD, palette.TEAL]
    flag = facing(polygon([(0.12, 0, 0), (-0.12, 0, 0), (0, -0.3, 0.03)]), (-span[2], 0, span[0])).two_sided()
    flags = [flag.at(point(share)).painted(colors[index % 4])
             for index, share in enumerate(np.linspace(0.07, 0.93, round(math.hypot(*span) / 0.34)))]
    return join([tube([point(share) for share in np.linspace(0, 1, 9)], 0.014, 3, (0, 1, 0)).painted(palette.TIMBER),
                 *flags])


def signpost() -> Mesh:
    arrow = slab([(-0.25, -0.08), (0.3, -0.08), (0.42, 0), (0.3, 0.08), (-0.25, 0.08)], 0.04, back=True)
    arms = arrow.turned(z=5).moved(0, 1.05, 0.05) + arrow.turned(y=200, z=-4).moved(0, 0.82, 0.09)
    return block(0.09, 1.25, 0.09).painted(palette.TIMBER) + arms.painted(palette.WOOD_PALE)


def duck(color: Color = palette.WHITE) -> Mesh:
    body = ball(0.14, 7, 4).scaled(1, 0.85, 1.4).moved(y=0.05) + ball(0.09, 6, 4).moved(0, 0.23, 0.13)
    tail = lathe([(0.08, 0), (0, 0.16)], 5).turned(x=-55).moved(0, 0.08, -0.13)
    beak = slab(rectangle(0.08, 0.04), 0.08, 0.01).moved(0, 0.21, 0.2).painted("#f58f2e")
    return (body + tail).painted(color) + beak
