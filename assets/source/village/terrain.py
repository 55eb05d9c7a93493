"""The block of land: its painted top, its cut sides and the stream."""

from __future__ import annotations

import math
from random import Random

import numpy as np

from .. import palette
from ..kit.canvas import Canvas, jpeg, light_of, picture
from ..kit.color import blend, vary
from ..kit.maths import Array, array, cross, evenly, length, ramp, spline, unit, waves
from ..kit.mesh import Mesh, join
from ..kit.model import Material, Piece
from ..kit.occlusion import Occlusion, shade
from ..kit.shapes import facing, lump, polygon, sheet
from .layout import CORNER_RADIUS, HALF_DEPTH, HALF_WIDTH, SQUARE, WALK, WATER_LEVEL, ground_height, stream_x

WATER = Material("Water", mode="BLEND", roughness=0.25)

_AREA = (-HALF_WIDTH, -HALF_DEPTH, HALF_WIDTH, HALF_DEPTH)
_TEXELS = (1024, 792)
_BOTTOM = -1.75
_BYWAYS = [[(6.2, -0.3), (6.7, -1.5), (6.2, -2.4), (6.5, -3.4)], [(0.9, 5.1), (0.9, 3.5), (1.0, 1.5), (0.4, -0.3)],
           [(-2.9, 5.3), (-3.0, 4.6), (-3.0, 4.0)]]
_LANES = np.concatenate([evenly(line, 0.15) for line in [WALK, *(spline(byway, 6) for byway in _BYWAYS)]])


def _grid(columns: int, rows: int) -> tuple[Array, Array]:
    x, z = np.meshgrid(np.linspace(-HALF_WIDTH, HALF_WIDTH, columns), np.linspace(-HALF_DEPTH, HALF_DEPTH, rows))
    return x, z


def _top_points() -> Array:
    """A grid, finer across the stream, with its corners drawn in to round them."""
    xs = np.concatenate([np.linspace(-HALF_WIDTH, -6.7, 5)[:-1], np.linspace(-6.7, 1, 11)[:-1],
                         np.linspace(1, HALF_WIDTH, 27)])
    flat = np.stack(np.meshgrid(xs, np.linspace(HALF_DEPTH, -HALF_DEPTH, 35)), axis=-1)
    inner = array([HALF_WIDTH, HALF_DEPTH]) - CORNER_RADIUS
    core = np.clip(flat, -inner, inner)
    x, z = np.moveaxis(core + unit(flat - core) * np.abs(flat - core).max(-1, keepdims=True), -1, 0)
    return np.stack([x, ground_height(x, z), z], axis=-1)


def top() -> Mesh:
    mesh = sheet(_top_points())
    return mesh.mapped(mesh.positions[:, ::2] / (2 * HALF_WIDTH, 2 * HALF_DEPTH) + 0.5)


def sides(random: Random) -> list[Piece]:
    grid = _top_points()
    edge = np.concatenate([grid[0, :-1], grid[:-1, -1], grid[-1, :0:-1], grid[:0:-1, 0]])
    outward = unit(cross((np.roll(edge, -1, 0) - np.roll(edge, 1, 0)) * (1, 0, 1), (0, 1, 0)))
    x, y, z = edge.T
    dry = ramp(WATER_LEVEL, WATER_LEVEL + 0.25, y)

    def level(height: Array | float, out: Array | float) -> Array:
        return array(np.stack([x, height + 0 * x, z], axis=1) + outward * array(out)[..., None])

    scallop = (0.27 + 0.07 * (-1) ** np.arange(len(edge))) * (0.5 + 0.5 * dry)
    turf = sheet([level(y - scallop, 0.07 * dry), level(y - 0.08, 0.11 * dry), edge], closed=True)
    greens = [blend("#b9a878", green, dry) for green in ("#43863f", "#68a544", palette.GRASS)]
    seam = np.minimum(-0.8 + 0.13 * waves(x, z, 3), y - 0.2)
    lower_seam = -1.35 + 0.08 * waves(x * 1.3, z * 1.3, 9)
    # Each layer's foot curls in to where the next one starts, so that they share an edge.
    insets = [0.0, -0.07, -0.16, -0.27]
    layers = [(y - 0.05, seam, "#5c3d33", "#9a6844"), (seam, lower_seam, "#a87548", "#c79560"),
              (lower_seam, _BOTTOM + 0 * y, "#6c6474", "#8a8190")]
    earth = [
        sheet([level(low, below - 0.01), level(low + 0.09, inset), level(high, inset - 0.01)], closed=True).painted(
            np.repeat(blend(light, dark, array([0.3, 0, 0.9])), len(edge), axis=0))
        for (high, low, dark, light), inset, below in zip(layers, insets, insets[1:])
    ]
    underside = polygon(level(_BOTTOM, insets[-1] - 0.01)[::-1]).painted("#6c6474")
    stones = []
    for index in random.sample(range(len(edge)), 46):
        stone = lump(random.uniform(0.1, 0.22), random, sides=6, rings=3).scaled(1.4, 0.9, 0.7)
        spot = level(random.uniform(-1.4, min(y[index] - 0.4, -0.55)), -0.04)[index]
        stones.append(facing(stone, outward[index]).at(spot).painted(vary("#a59b98", random, 0.25)))
    return [Piece("Cliff", join([turf.painted(np.concatenate(greens)), *earth, underside, *stones]))]


def _distance_to(points: Array, x: Array, z: Array) -> Array:
    nearest = np.full(x.shape, np.inf)
    for px, pz in points:
        nearest = np.minimum(nearest, (x - px) ** 2 + (z - pz) ** 2)
    return array(np.sqrt(nearest))


def _enlarged(field: Array) -> Array:
    """Bilinearly, to the texture's size."""
    for size in _TEXELS:
        wanted = np.linspace(0, field.shape[1] - 1, size)
        field = np.stack([np.interp(wanted, np.arange(len(row)), row) for row in field]).T
    return field


def _square_distance(x: Array | float, z: Array | float) -> Array:
    """Below 1 on the cobbles."""
    return array((np.abs((x - SQUARE[0]) / 3.7) ** 3 + np.abs((z - SQUARE[1]) / 2.1) ** 3) ** (1 / 3))


def is_grass(x: float, z: float) -> bool:
    corner = np.maximum(np.abs([x, z]) - (HALF_WIDTH - CORNER_RADIUS, HALF_DEPTH - CORNER_RADIUS), 0)
    return bool(length(corner) < CORNER_RADIUS - 0.1 and length(_LANES - (x, z)).min() > 0.6
                and _square_distance(x, z) > 1.05 and ground_height(x, z) > -0.1)


def _cobble(canvas: Canvas, random: Random) -> None:
    for course in range(2, 16):
        radius = course * 0.29
        count = int(math.tau * radius / 0.38)
        for index in range(count):
            angle = (index + course * 0.37 + random.uniform(-0.08, 0.08)) * math.tau / count
            x, z = SQUARE[0] + radius * math.cos(angle), SQUARE[1] - 0.4 + radius * math.sin(angle)
            if _square_distance(x, z) > random.uniform(0.85, 1.08):
                continue
            color = vary(random.choice(["#d3c6b2", "#c9bdb0", "#d9c2a4", "#bcb4ae"]), random, 0.1)
            size = (random.uniform(0.11, 0.128), random.uniform(0.14, 0.17))
            tilt = math.degrees(angle) + random.uniform(-7, 7)
            canvas.oval((x, z + 0.03), size, color * 0.5, tilt, 0.45)
            canvas.oval((x, z), size, color, tilt, 0.45)


def _scatter(canvas: Canvas, ground: Array, bare: Array, random: Random) -> None:
    """Pebbles on bare earth; blades and daisies on grass."""
    for _ in range(2600):
        column, row = (random.randrange(size) for size in _TEXELS)
        spot = (array([column, row]) / _TEXELS * 2 - 1) * (HALF_WIDTH, HALF_DEPTH)
        color = ground[row, column]
        if bare[row, column] > 0.5:
            radius = random.uniform(0.025, 0.07)
            canvas.oval(spot, (radius * 1.4, radius), color * random.choice([0.8, 1.15]), random.uniform(0, 180))
        elif random.random() < 0.07:
            canvas.oval(spot, (0.035, 0.035), random.choice([palette.WHITE, "#ffe27a"]))
        else:
            tone = color * random.choice([0.8, 1.18])
            for lean in (-0.07, 0, 0.07):
                canvas.stroke([spot + (lean / 2, 0), spot + (lean * 1.3 - 0.06, -0.15)], (0.04, 0.005), tone)


def painted_top(occlusion: Occlusion, random: Random) -> Piece:
    coarse_x, coarse_z = _grid(256, 198)
    coarse_y = ground_height(coarse_x, coarse_z)
    x, z = _grid(*_TEXELS)
    y, wobble = _enlarged(coarse_y), waves(5 * x, 5 * z, 2) * 0.05 + waves(1.5 * x, 1.5 * z, 5) * 0.08
    from_lane = np.minimum(_enlarged(_distance_to(_LANES, coarse_x, coarse_z)), (_square_distance(x, z) - 0.8) * 2.5)
    from_lane += wobble

    meadow = waves(x * 0.9, z * 0.9, 1) + wobble * 2
    ground = blend(blend(palette.GRASS, palette.GRASS_LIGHT, ramp(0.1, 0.8, meadow)), palette.GRASS_DARK,
                   ramp(-0.1, -0.9, meadow) * 0.7)
    ground = blend(ground, palette.GRASS_DARK, ramp(0.62, 0.5, from_lane) * 0.45)
    earth = blend(blend(palette.SAND, "#cba56f", ramp(0.25, 0.52, from_lane)), "#a89880",
                  ramp(1.0, 0.8, _square_distance(x, z)))
    bare = np.maximum(ramp(0.52, 0.48, from_lane), ramp(-0.1, -0.14, y + wobble * 0.5))
    ground = blend(blend(ground, earth, bare), "#3f8f96", ramp(WATER_LEVEL + 0.05, -1.1, y))

    canvas = Canvas(picture(ground), _AREA)
    _scatter(canvas, ground, bare, random)
    _cobble(canvas, random)
    foam = ramp(0.075, 0.045, np.abs(y - WATER_LEVEL + 0.035 + wobble * 0.2))
    points = np.stack([coarse_x, coarse_y + 0.03, coarse_z], axis=-1).reshape(-1, 3)
    openness = occlusion.openness(points, np.tile([0.0, 1, 0], (len(points), 1))).reshape(coarse_x.shape)
    for axis in (0, 1, 0, 1):
        openness = (np.roll(openness, 1, axis) + openness + np.roll(openness, -1, axis)) / 3
    light = blend(light_of(canvas.finish()), "#ffffff", foam * 0.85) * shade(_enlarged(openness), 1.0)
    return Piece("Ground", top(), Material("Ground", jpeg(picture(light))))


def stream(random: Random) -> list[Piece]:
    across = np.linspace(-1.5, 1.5, 9)
    rows = [[(float(stream_x(z)) + u, WATER_LEVEL, z) for u in across] for z in np.linspace(1, -1, 27) * HALF_DEPTH]
    surface = sheet(rows)
    depth = ramp(0, 0.6, WATER_LEVEL - ground_height(*surface.positions[:, ::2].T))
    meshes = [surface.painted(blend("#8fe3d6", "#2fa5cf", depth), 0.35 + 0.35 * depth)]
    for end in (array(rows[0]), array(rows[-1])[::-1]):
        line = evenly(end, 0.2)
        bed = line.copy()
        bed[:, 1] = np.minimum(ground_height(*line[:, ::2].T) - 0.02, WATER_LEVEL)
        meshes.append(sheet([bed, line]).painted("#35a3cf", 0.8))
    for _ in range(46):
        z, offset = random.uniform(-6.2, 5.6), random.uniform(-0.62, 0.62)
        zs = z + np.linspace(0, random.uniform(0.3, 0.7), 4)
        line = np.stack([stream_x(zs) + offset, 0 * zs + WATER_LEVEL + 0.015, zs], axis=1)
        half = np.outer([0, 0.028, 0.028, 0], (1, 0, 0))
        meshes.append(sheet([line - half, line + half]).painted("#ffffff", 0.6))
    return [Piece("Stream", join(meshes), WATER)]
