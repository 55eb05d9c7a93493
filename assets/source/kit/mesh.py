"""Triangle meshes. Every operation returns a new one."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, fields, replace

import numpy as np

from .color import Color, blend, linear
from .maths import Array, Point, Points, array, cross, length, ramp, rotation, unit


@dataclass(frozen=True, eq=False)
class Mesh:
    positions: Array
    normals: Array
    colors: Array  # linear RGBA
    uvs: Array
    joints: Array  # two a vertex
    weights: Array  # the second joint's share
    triangles: Array

    @staticmethod
    def of(points: Points, triangles: Points, normals: Points | None = None) -> Mesh:
        """White and unskinned. Triangles without area are dropped; normals left out are smooth."""
        positions, indices = array(points), np.asarray(triangles, dtype=np.int64)
        faces = _face_normals(positions, indices)
        keep = length(faces) > 1e-9
        if normals is None:
            normals = np.zeros_like(positions)
            np.add.at(normals, indices[keep], faces[keep][:, None])
        count = len(positions)
        return Mesh(positions, unit(normals), np.ones((count, 4)), np.zeros((count, 2)),
                    np.zeros((count, 2), np.int64), np.zeros(count), indices[keep])

    def __add__(self, other: Mesh) -> Mesh:
        return join([self, other])

    def moved(self, x: float = 0, y: float = 0, z: float = 0) -> Mesh:
        return self.at((x, y, z))

    def at(self, offset: Point) -> Mesh:
        return replace(self, positions=self.positions + array(offset))

    def turned(self, x: float = 0, y: float = 0, z: float = 0) -> Mesh:
        return self.transformed(rotation(x, y, z))

    def scaled(self, x: float, y: float | None = None, z: float | None = None) -> Mesh:
        return self.transformed(np.diag([x, x if y is None else y, x if z is None else z]))

    def transformed(self, matrix: Array) -> Mesh:
        triangles = self.triangles[:, ::-1] if np.linalg.det(matrix) < 0 else self.triangles
        return replace(self, positions=self.positions @ matrix.T, normals=unit(self.normals @ np.linalg.inv(matrix)),
                       triangles=triangles)

    def mirrored(self) -> Mesh:
        """This and its reflection in X."""
        return self + self.scaled(-1, 1, 1)

    def two_sided(self) -> Mesh:
        """Seen from both sides and lit alike on both, as leaves are; a two-sided material would flip the normals."""
        return replace(self, triangles=np.concatenate([self.triangles, self.triangles[:, ::-1]]))

    def painted(self, color: Color, alpha: float | Array = 1) -> Mesh:
        """One colour, or one a vertex."""
        colors = np.empty_like(self.colors)
        colors[:, :3], colors[:, 3] = linear(color), alpha
        return replace(self, colors=colors)

    def graded(self, bottom: Color, top: Color) -> Mesh:
        y = self.positions[:, 1]
        return self.painted(blend(bottom, top, ramp(y.min(), y.max() + 1e-9, y)))

    def tinted(self, factor: Color) -> Mesh:
        return self.painted(self.colors[:, :3] * linear(factor), self.colors[:, 3])

    def mapped(self, uvs: Points) -> Mesh:
        return replace(self, uvs=array(uvs))

    def lit_as(self, normals: Point) -> Mesh:
        return replace(self, normals=unit(np.broadcast_to(array(normals), self.normals.shape)))

    def bound(self, joint: int, other: int = 0, share: float | Array = 0) -> Mesh:
        """Skinned to `joint`, and by `share` to `other`."""
        return replace(self, joints=np.broadcast_to([joint, other], self.joints.shape),
                       weights=np.broadcast_to(share, self.weights.shape))

    def faceted(self) -> Mesh:
        """Each triangle flat, with vertices of its own."""
        faces = unit(_face_normals(self.positions, self.triangles))
        corners = self.triangles.ravel()
        split = self.picked(corners, np.arange(len(corners)).reshape(-1, 3))
        return replace(split, normals=np.repeat(faces, 3, axis=0))

    def keeping(self, triangles: Array) -> Mesh:
        """Only the triangles marked true, and the vertices that they use."""
        used, indices = np.unique(self.triangles[triangles], return_inverse=True)
        return self.picked(used, indices.reshape(-1, 3))

    def picked(self, vertices: Array, triangles: Array) -> Mesh:
        return Mesh(**{name: getattr(self, name)[vertices] for name in _PER_VERTEX}, triangles=triangles)


_PER_VERTEX = [field.name for field in fields(Mesh) if field.name != "triangles"]


def _face_normals(positions: Array, triangles: Array) -> Array:
    a, b, c = (positions[triangles[:, corner]] for corner in range(3))
    return cross(b - a, c - a)


def join(meshes: Iterable[Mesh]) -> Mesh:
    parts = list(meshes)
    starts = np.cumsum([0] + [len(part.positions) for part in parts])
    triangles = np.concatenate([part.triangles + start for part, start in zip(parts, starts)])
    return Mesh(**{name: np.concatenate([getattr(part, name) for part in parts]) for name in _PER_VERTEX},
                triangles=triangles)
