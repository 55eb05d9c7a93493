"""Ground and stonework that the examples share."""

from __future__ import annotations

import math
from random import Random

import numpy as np

from .. import palette
from ..kit.color import Color, blend, vary
from ..kit.maths import array, ramp, waves
from ..kit.mesh import Mesh, join
from ..kit.model import Piece
from ..kit.shapes import block, facing, lathe, lump, rectangle, sheet, slab
from ..village import nature, walls


def island(width: float, depth: float, random: Random) -> list[Piece]:
    """A floating plot of turf, level with y = 0."""
    angles = np.arange(64) * math.tau / 64
    circle = np.stack([np.sin(angles), 0 * angles, np.cos(angles)], axis=1)
    edge = np.sign(circle) * np.abs(circle) ** 0.7 * (width / 2, 0, depth / 2)
    edge *= 1 + 0.025 * waves(edge[:, :1], edge[:, 2:])

    def level(share: float, y: float, ripple: float = 0) -> list[list[float]]:
        drop = y + ripple * (-1) ** np.arange(len(edge)) + ripple * waves(2 * edge[:, 0], 2 * edge[:, 2], y)
        return list((edge * share + np.outer(drop, (0, 1, 0))).tolist())

    top = sheet([level(share, 0) for share in np.linspace(1, 0, 15)], closed=True).lit_as((0, 1, 0))
    meadow = waves(*(top.positions[:, ::2].T * 1.1))
    top = top.painted(blend(blend(palette.GRASS, palette.GRASS_LIGHT, ramp(0.1, 0.8, meadow)), palette.GRASS_DARK,
                            ramp(-0.1, -0.9, meadow) * 0.7))
    turf = sheet([level(1.01, -0.27, 0.05), level(1.02, -0.08), level(1, 0)], closed=True)
    cliff = sheet([level(0, -2.6), level(0.55, -2.2, 0.15), level(0.86, -1.35, 0.12), level(0.97, -0.7, 0.06),
                   level(1, -0.1)], closed=True).faceted().graded("#5d566e", "#b07c4e")
    stones = [facing(lump(random.uniform(0.12, 0.24), random, sides=6, rings=3).scaled(1.4, 0.9, 0.7), spot)
              .at(spot * 0.975 - (0, random.uniform(0.45, 0.75), 0)).painted(vary("#a59b98", random, 0.25))
              for spot in edge[random.sample(range(len(edge)), 24)]]
    return [Piece("Ground", top), Piece("Cliff", join([turf.graded("#43863f", palette.GRASS), cliff, *stones]))]


def flagstone(width: float, depth: float, color: Color, random: Random) -> Mesh:
    outline = rectangle(width, depth) + [[random.uniform(-0.02, 0.02) for _ in "xz"] for _ in range(4)]
    return slab(outline, random.uniform(0.03, 0.045), 0.045).turned(x=-90).painted(vary(color, random, 0.18))


def paving(width: float, depth: float, size: float, color: Color, random: Random, worn: float = 0) -> Mesh:
    """Centred. `worn` is the chance that a stone at the rim is missing."""
    stones = []
    for row, z in enumerate(np.arange(size / 2 - depth / 2, depth / 2, size)):
        for x in np.arange(size * (0.3 + row % 2 * 0.65) - width / 2, width / 2, size * 1.3):
            if random.random() >= worn * math.hypot(2 * x / width, 2 * z / depth) ** 4:
                stones.append(flagstone(size * 1.28, size * 0.98, color, random).moved(x, 0, z))
    return join(stones)


def rampart(width: float, height: float, depth: float, color: Color, random: Random, course: float = 0.36) -> Mesh:
    """A block of masonry with battlements, standing on the origin."""
    meshes = [block(width, height, depth).painted(blend(color, "#000000", 0.45)),
              block(width + 0.24, 0.16, depth + 0.24, 0.04).moved(y=height).painted(vary(color, random))]
    for index, (span, reach) in enumerate([(width, depth), (depth, width)] * 2):
        meshes.append(walls.masonry(span + 0.06, height, random, course, color).moved(z=reach / 2).turned(y=90 * index))
        if reach > 1 and span > 1 or index == 0:
            offset = reach / 2 - 0.1 if reach > 1 else 0
            for x in np.linspace(0.12 - span / 2, span / 2 - 0.12, round(span / 0.85) + 1)[:-1 if reach > 1 else None]:
                merlon = block(0.44, 0.34, 0.44 if reach > 1 else depth + 0.12, 0.04)
                meshes.append(merlon.moved(x, height + 0.14, offset).turned(y=90 * index).painted(vary(color, random)))
    return join(meshes)


def column(height: float, color: Color, random: Random, broken: bool = False) -> Mesh:
    drums = round(height / 0.55)
    meshes = [block(0.95, 0.22, 0.95, 0.04).painted(vary(color, random))]
    for index in range(drums):
        drum = lathe([(0.3, 0), (0.35, 0.04), (0.35, 0.51), (0.3, 0.55), (0, 0.55)], 10).faceted()
        meshes.append(drum.turned(y=random.uniform(0, 36)).painted(vary(color, random))
                      .moved(random.uniform(-0.02, 0.02), 0.2 + 0.55 * index, random.uniform(-0.02, 0.02)))
    if not broken:
        meshes.append(block(0.92, 0.22, 0.92, 0.05).moved(y=0.2 + 0.55 * drums).painted(vary(color, random)))
    return join(meshes)


def meadow(width: float, depth: float, count: int, random: Random, clear: tuple[float, float]) -> list[Piece]:
    """Grass and flowers on an island, but for a clearing of that width and depth."""
    pieces = []
    for index in range(count):
        spot = array([random.uniform(-1, 1), random.uniform(-1, 1)])
        x, z = spot * (width / 2, depth / 2)
        if (np.abs(spot) ** 2.8).sum() > 0.85 or math.hypot(2 * x / clear[0], 2 * z / clear[1]) < 1:
            continue
        if index % 4:
            pieces.append(Piece("Grass", nature.tuft(random.uniform(0.22, 0.4), random).moved(x, 0, z), nature.FOLIAGE))
        else:
            color = random.choice([palette.WHITE, palette.PINK, "#ffd45e"])
            pieces.append(Piece("Flowers", nature.flower(color, random).moved(x, 0, z)))
    return pieces
