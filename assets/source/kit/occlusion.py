"""Bakes ambient occlusion, by marching rays through a grid of the cells that surfaces touch."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from .color import blend
from .maths import Array, array, length, spiral, whole
from .mesh import Mesh, join
from .model import Piece

_DIRECTIONS = spiral(40)
_STEPS = (1, 2, 3, 4.2, 5.6, 7.5, 10, 13)  # cells from the start
_SHADE = "#6f6788"  # what full occlusion multiplies by: painters' shadows are violet, not grey


def _surface_points(mesh: Mesh, spacing: float) -> Array:
    corners = mesh.positions[mesh.triangles]
    longest = length(corners - np.roll(corners, 1, axis=1)).max(1)
    divisions = (whole(longest / spacing) + 1).astype(int)
    points = []
    for count in np.unique(divisions):
        shares = array([(i, j, count - i - j) for i in range(count + 1) for j in range(count + 1 - i)]) / count
        points.append((shares @ corners[divisions == count]).reshape(-1, 3))
    return np.concatenate(points)


class Occlusion:
    def __init__(self, pieces: Sequence[Piece], cell: float = 0.09) -> None:
        """Only opaque pieces occlude, out to 13 cells."""
        solid = join(piece.mesh for piece in pieces if piece.material.mode == "OPAQUE")
        everything = np.concatenate([piece.mesh.positions for piece in pieces])
        margin = (_STEPS[-1] + 4) * cell
        self.cell = cell
        self.origin = everything.min(0) - margin
        size = whole((everything.max(0) + margin - self.origin) / cell).astype(int) + 1
        self.strides = np.array([size[1] * size[2], size[2], 1])
        self.filled = np.zeros(size.prod(), bool)
        self.filled[self._cells(_surface_points(solid, cell) - self.origin)] = True

    def _cells(self, offsets: Array) -> Array:
        return np.asarray(whole(offsets / self.cell).astype(np.int64) @ self.strides)

    def openness(self, positions: Array, normals: Array) -> Array:
        """The share of the sky, 0..1, that each point sees."""
        starts = self._cells(positions + normals * self.cell * 1.5 - self.origin)
        seen, total = np.zeros(len(starts)), np.full(len(starts), 1e-9)
        for direction in _DIRECTIONS:
            weight = np.maximum(normals @ direction - 0.1, 0)
            blocked = np.zeros(len(starts))
            for step in _STEPS:
                hit = self.filled[starts + self._cells(direction * step * self.cell)]
                blocked = np.maximum(blocked, hit * (1 - 0.5 * step / _STEPS[-1]))
            seen += weight * (1 - blocked)
            total += weight
        return array(seen / total)

    def shaded(self, piece: Piece, strength: float = 0.85) -> Piece:
        """With the occlusion multiplied into its vertex colours, unless it glows or is blended."""
        if piece.material.glow or piece.material.mode == "BLEND":
            return piece
        openness = self.openness(piece.mesh.positions, piece.mesh.normals)
        return replace(piece, mesh=piece.mesh.tinted(shade(openness, strength)))


def shade(openness: Array, strength: float) -> Array:
    return blend("#ffffff", _SHADE, (1 - openness) * strength)


def baked(pieces: Sequence[Piece], cell: float = 0.09, strength: float = 0.85) -> list[Piece]:
    occlusion = Occlusion(pieces, cell)
    return [occlusion.shaded(piece, strength) for piece in pieces]
