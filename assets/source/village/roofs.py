"""Shingled roofs and chimneys."""

from __future__ import annotations

import math
from dataclasses import dataclass
from random import Random

import numpy as np

from .. import palette
from ..kit.color import Color, blend, linear, vary
from ..kit.maths import Array, array, cross, length, unit
from ..kit.mesh import Mesh, join
from ..kit.shapes import beam, block, lathe, sheet
from .walls import masonry

# Across the tile and down it: a round-cornered tongue.
_TILE = array([(0.5, 0), (-0.5, 0), (-0.5, 0.8), (-0.26, 1), (0.26, 1), (0.5, 0.8)])


def _tile(head: Array, foot: Array, across: Array, color: Array, random: Random) -> Mesh:
    """Its foot is lifted clear of the course below, and shows a dark lip."""
    down = (foot - head) * random.uniform(0.96, 1.06) + across * random.uniform(-0.04, 0.04)
    normal = unit(cross(down, across))
    lift = random.uniform(0.075, 0.105)
    face = head + _TILE[:, :1] * across * 0.96 + _TILE[:, 1:] * (down + normal * lift)
    points = np.concatenate([face, face[2:] - normal * 0.06 + unit(down) * 0.015])
    triangles = [(0, i, i + 1) for i in range(1, 5)]
    triangles += [triangle for i in (2, 3, 4) for triangle in ((i, i + 4, i + 5), (i, i + 5, i + 1))]
    normals = [normal] * 2 + [normal + unit(down) * 0.15] * 4 + [unit(down)] * 4
    return Mesh.of(points, triangles, normals).painted(np.outer([0.55] * 2 + [1.12] * 4 + [0.5] * 4, color))


def _tile_color(color: Color, height: float, random: Random) -> Array:
    """Bleached toward the ridge, with an odd one here and there."""
    odd = blend(color, random.choice(["#f0c890", "#4a3c50"]), 0.16 * (random.random() < 0.14))
    return vary(odd * (0.88 + 0.26 * height), random, 0.11)


@dataclass(frozen=True)
class GableRoof:
    """The ridge runs along X; the eaves are at y = 0."""

    width: float
    depth: float
    rise: float
    color: Color
    verge: Color = palette.TIMBER

    def point(self, x: float, down: float) -> Array:
        """On the front slope, `down` of the way from the ridge. It sags in the middle and flares at the eaves."""
        sag = 0.16 * (1 - (2 * x / self.width) ** 2) * min(self.width / 4, 1)
        return array([x, (self.rise - sag) * (1 - down) * (1 - 0.32 * down), down * self.depth / 2])

    def _slope(self, random: Random) -> Mesh:
        half = self.width / 2
        courses = round(float(length(self.point(0, 1) - self.point(0, 0))) / 0.34)
        columns = round(self.width / 0.4)
        meshes = []
        for course in range(courses):
            edges = np.unique(np.clip((np.arange(columns + 2) - course % 2 / 2) / columns, 0, 1)) * self.width - half
            head, foot = max(course - 0.3, 0) / courses, (course + 1.1) / courses
            for left, right in zip(edges, edges[1:]):
                x = (left + right) / 2
                meshes.append(_tile(self.point(x, head), self.point(x, foot),
                                    self.point(right, foot) - self.point(left, foot),
                                    _tile_color(self.color, 1 - course / courses, random), random))
        boards = sheet([[self.point(x, down) for x in np.linspace(-half, half, 5)] for down in np.linspace(1, 0, 5)])
        meshes.append(boards.moved(y=-0.02).two_sided().painted(linear(self.color) * 0.3))
        for x in (-half, half):
            verge = [self.point(x, down) for down in (-0.02, 0.35, 0.7, 1.06)]
            meshes += [beam(a, b + (b - a) * 0.04, 0.22, 0.13 - i * 0.004, forward=(1, 0, 0)).painted(self.verge)
                       for i, (a, b) in enumerate(zip(verge, verge[1:]))]
        return join(meshes)

    def mesh(self, random: Random) -> Mesh:
        xs = np.linspace(-0.5, 0.5, round(self.width / 0.5) + 1) * (self.width + 0.2)
        ridge = []
        for left, right in zip(xs, xs[1:]):
            cap = lathe([(0, 0), (0.125, 0), (0.155, right - left), (0, right - left + 0.04)], 6).turned(z=-90)
            ridge.append(cap.at(self.point(left / 2 + right / 2, 0)).moved((left - right) / 2, 0.02)
                         .painted(vary(blend(self.color, "#ffe8c0", 0.1), random)))
        return join([self._slope(random), self._slope(random).turned(y=180), *ridge])


def cone_roof(radius: float, rise: float, color: Color, random: Random) -> Mesh:
    def point(angle: float, down: float) -> Array:
        return array([radius * down * math.sin(angle), rise * (1 - down) * (1 - 0.4 * down),
                      radius * down * math.cos(angle)])

    courses = round(math.hypot(radius, rise) / 0.33)
    profile = [(radius * down, point(0, down)[1] - 0.03) for down in np.linspace(1, 0, 5)]
    meshes = [lathe([(0, 0), *profile], 10).painted(linear(color) * 0.3)]
    for course in range(courses):
        head, foot = max(course - 0.3, 0) / courses, (course + 1.1) / courses
        count = max(round(math.tau * radius * foot / 0.38), 5)
        for angle in (np.arange(count) + course / 2) * math.tau / count:
            across = point(angle + math.pi / count, foot) - point(angle - math.pi / count, foot)
            meshes.append(_tile(point(angle, head), point(angle, foot), across * 1.08,
                                _tile_color(color, 1 - course / courses, random), random))
    return join(meshes)


def chimney(height: float, random: Random, width: float = 0.5) -> Mesh:
    faces = [masonry(width + 0.04, height, random, 0.25).moved(z=width / 2 - 0.03).turned(y=yaw)
             for yaw in range(0, 360, 90)]
    pot = lathe([(0.16, 0), (0.13, 0.22), (0.17, 0.24), (0.17, 0.3), (0.11, 0.3)], 8).painted(palette.TERRACOTTA)
    soot = lathe([(0.11, 0.3), (0, 0.25)], 8).painted("#2c2630")
    return join([*faces, block(width - 0.05, height, width - 0.05).painted(palette.STONE_DARK),
                 block(width + 0.2, 0.14, width + 0.2, 0.04).moved(y=height).painted(palette.STONE),
                 (pot + soot).moved(y=height + 0.12)])
