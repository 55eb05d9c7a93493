"""Trees, bushes, flowers and rocks. Foliage is cut-out cards round a solid heart."""

from __future__ import annotations

import math
from collections.abc import Sequence
from random import Random

import numpy as np

from .. import palette
from ..kit.canvas import Canvas, png
from ..kit.color import Color, blend, linear, vary
from ..kit.maths import Array, Point, array, length, ramp, spiral, unit
from ..kit.mesh import Mesh, join
from ..kit.model import Material, Piece
from ..kit.shapes import ball, card, cylinder, facing, lathe, lump, polygon, sheet, tube

Greens = tuple[Color, Color]  # in the shade, in the sun
OAK: Greens = ("#256848", "#86bb4a")
BLOSSOM: Greens = ("#eb9cb6", "#ffdbe2")
AMBER: Greens = ("#c2602f", "#fbcd55")
HEDGE: Greens = ("#2d7350", "#7fbd52")

_LEAVES, _BLADES = (0, 0, 0.5, 1), (0.5, 0, 1, 1)


def _foliage_texture() -> bytes:
    """Grey, for vertex colours to tint: a spray of leaves on the left, a tuft of grass on the right."""
    random = Random(3)
    canvas = Canvas.clear(256, 128, (-1, -1, 3, 1))
    for count, reach, tone in ((11, 0.68, 0.76), (7, 0.4, 0.88), (3, 0.14, 1.0)):
        for index in range(count):
            angle = (index + random.uniform(-0.2, 0.2)) * math.tau / count
            centre = array([math.cos(angle), math.sin(angle)]) * reach * random.uniform(0.9, 1.05)
            heading = angle + random.uniform(-0.5, 0.5)
            spine = centre + np.outer(np.linspace(-0.27, 0.27, 6), (math.cos(heading), math.sin(heading)))
            canvas.stroke(spine, (0.05, 0.24, 0.31, 0.28, 0.17, 0), np.full(3, tone * random.uniform(0.9, 1)))
    for lean, height in ((-0.85, 1.1), (0.8, 1.2), (-0.45, 1.6), (0.42, 1.7), (0, 1.9)):
        blade = [(2 + lean * (0.3 + 0.7 * t * t), 1 - height * t) for t in np.linspace(0, 1, 5)]
        canvas.stroke(blade, (0.26, 0.27, 0.22, 0.14, 0), np.full(3, random.uniform(0.85, 1)))
    return png(canvas.finish())


FOLIAGE = Material("Foliage", _foliage_texture(), "MASK")


def crown(name: str, puffs: Sequence[tuple[Point, float]], greens: Greens, random: Random,
          leaf_size: float = 0.8) -> list[Piece]:
    """Each puff is a centre and a radius. Normals point out of the puffs, so that the crown shades as soft masses."""
    centres, radii = array([puff[0] for puff in puffs]), array([puff[1] for puff in puffs])
    low, high = (centres[:, 1] - radii).min(), (centres[:, 1] + radii).max()

    def colors(mesh: Mesh) -> Array:
        sun = 0.6 * ramp(low, high, mesh.positions[:, 1]) + 0.4 * ramp(-0.4, 1, mesh.normals[:, 1])
        return blend(*greens, sun**1.5)

    hearts, leaves = [], []
    for centre, radius in zip(centres, radii):
        heart = ball(radius * 0.88, 7, 4).at(centre)
        hearts.append(heart.painted(colors(heart) * 0.6))
        for direction in spiral(round(21 * (radius / leaf_size) ** 2) + 7, -0.7):
            spot = centre + direction * radius * random.uniform(0.9, 1.02)
            if (length(spot - centres) < radii * 0.85).any():
                continue
            size = leaf_size * random.uniform(0.85, 1.15)
            tilt = direction + [random.uniform(-0.55, 0.55) for _ in range(3)]
            spray = facing(card(size, size, _LEAVES).turned(z=random.uniform(0, 360)), tilt).at(spot)
            spray = spray.lit_as(unit(spray.positions - centre) + (0, 0.35, 0))
            leaves.append(spray.painted(vary(colors(spray), random, 0.1)).two_sided())
    return [Piece(name, join(hearts)), Piece(name, join(leaves), FOLIAGE)]


def tree(name: str, size: float, greens: Greens, random: Random) -> list[Piece]:
    """About 3.8 m tall at size 1."""
    puffs: list[tuple[Point, float]] = [((0, 2.9 * size, 0), 0.88 * size)]
    wood = [tube(array([(0, -0.2, 0), (0, 0.12, 0), (0.06, 0.6, 0), (-0.04, 1.3, 0), (0, 2.4, 0)]) * size,
                 array([0.4, 0.25, 0.18, 0.16, 0.1]) * size, 7)]
    for index in range(4):
        angle = index * math.tau / 4 + random.uniform(0, 0.7)
        tip = array([0.78 * math.sin(angle), random.uniform(1.95, 2.35), 0.78 * math.cos(angle)]) * size
        puffs.append((tip, random.uniform(0.6, 0.72) * size))
        wood.append(tube([(0, size, 0), tip * (0.6, 0.68, 0.6), tip], array([0.1, 0.08, 0.05]) * size, 4))
    return [Piece(name, join(wood).graded("#6b4634", "#8f6444")), *crown(name, puffs, greens, random)]


def bush(size: float, random: Random, greens: Greens = HEDGE) -> list[Piece]:
    side = random.choice((-1, 1)) * size
    return crown("Bushes", [((0, size * 0.6, 0), size), ((side * 0.85, size * 0.35, 0.2 * size), size * 0.68)], greens,
                 random, 0.55)


def pine(height: float, random: Random) -> Mesh:
    tiers = [cylinder(0.14, height * 0.3, 6).painted(palette.TIMBER)]
    angles = np.arange(16) * math.tau / 16
    points = np.arange(16) % 2
    for share in np.linspace(0, 1, 5):
        radius, rise = height * (0.27 - 0.18 * share), height * 0.3
        profile = [(0.3 * radius, 0.1), (radius * (0.8 + 0.2 * points), -0.14 * points), (0.48 * radius, 0.36 * rise),
                   (0.0, rise)]
        rows = [np.stack([array(r) * np.sin(angles), array(y) + 0 * angles, array(r) * np.cos(angles)], axis=1)
                for r, y in profile]
        tones = blend("#1f5a4c", "#62ad68", array([0, 0.75 + 0.25 * share, 0.3 + 0.3 * share, 0.8 * share]))
        tiers.append(sheet(rows, closed=True).painted(np.repeat(tones, 16, axis=0))
                     .turned(random.uniform(-4, 4), random.uniform(0, 90)).moved(y=height * (0.17 + 0.55 * share)))
    return join(tiers)


def rock(radius: float, random: Random) -> Mesh:
    mesh = lump(radius, random, 0.3, 6, 4).scaled(1.15, 0.75, 1)
    faceted = mesh.faceted()
    softened = faceted.lit_as(faceted.normals + 0.6 * unit(faceted.positions))
    return softened.graded(vary(palette.STONE_DARK, random), vary("#c9c3ba", random)).moved(y=radius * 0.2)


def tuft(size: float, random: Random, tip: Color = palette.GRASS_LIGHT) -> Mesh:
    """For FOLIAGE; lit as the ground is."""
    blades = card(size * 1.1, size, _BLADES).moved(y=size / 2 - 0.02).graded(palette.GRASS_DARK, linear(tip) * 1.1)
    crossed = (blades + blades.turned(y=90)).turned(y=random.uniform(0, 90))
    return crossed.lit_as((0, 1, 0)).two_sided()


def flower(color: Color, random: Random) -> Mesh:
    height = random.uniform(0.18, 0.36)
    outline = [(math.cos(a) * r, math.sin(a) * r, 0.02) for a, r in zip(np.linspace(0, math.tau, 11), [0.1, 0.055] * 6)]
    head = polygon([(0, 0, 0), *outline]).painted(array([linear(palette.GOLD)] + [vary(color, random)] * 11))
    stem = polygon([(-0.015, 0, 0), (0.015, 0, 0), (0, height, 0)]).two_sided().painted(palette.GRASS_DARK)
    return stem + facing(head, (random.uniform(-0.2, 0.6), 1, random.uniform(0, 0.8))).moved(y=height)


def cattail(random: Random) -> Mesh:
    height = random.uniform(0.6, 0.9)
    stem = lathe([(0.018, 0), (0, height + 0.3)], 3).painted(palette.GRASS)
    head = ball(0.04, 4, 3).scaled(1, 3, 1).moved(y=height).painted(palette.TIMBER)
    return (stem + head).turned(random.uniform(-9, 9), 0, random.uniform(-9, 9))


def lily_pad(radius: float, random: Random) -> Mesh:
    rim = [(radius * math.sin(a), 0, radius * math.cos(a)) for a in np.linspace(0.3, math.tau - 0.3, 9)]
    return polygon([(0, 0, 0), *rim]).turned(y=random.uniform(0, 360)).painted(vary(palette.GRASS, random))
