"""The bakery, the inn, the mill and the tower. Each stands on the origin with its door toward +Z."""

from __future__ import annotations

import math
from dataclasses import dataclass, field
from random import Random

import numpy as np

from .. import palette
from ..kit.color import Color, blend, vary
from ..kit.maths import ramp, waves
from ..kit.mesh import Mesh, join
from ..kit.model import Piece, place
from ..kit.shapes import ball, beam, block, box, cylinder, lathe, panel, sheet
from . import props, walls
from .roofs import GableRoof, chimney, cone_roof
from .walls import LAMPLIGHT, timber

_OVERHANG = 0.38
_PLINTH = 0.5


@dataclass
class _House:
    name: str
    plaster: Color
    trim: Color
    random: Random
    pieces: list[Piece] = field(default_factory=list)

    def _walls(self, *meshes: Mesh) -> Piece:
        return Piece(f"{self.name} walls", join(meshes))

    def _plastered(self, mesh: Mesh) -> Mesh:
        x, y, _ = mesh.positions.T
        return mesh.painted(blend(self.plaster, "#d9ae86", ramp(0, 1, waves(3 * x, 3 * y, len(self.pieces))) * 0.35))

    def window(self, width: float, height: float, lights: int = 2, arched: bool = False) -> list[Piece]:
        return [self._walls(walls.window_frame(width, height, self.random, lights, arched)),
                Piece(f"{self.name} windows", walls.pane(width, height, arched), LAMPLIGHT)]

    def _bay(self, kind: str, width: float, sill: float, top: float) -> list[Piece]:
        """d: a door; w: a window; f: one with flowers; s: one with shutters; S: a shop's; x, / and \\: braces."""
        half, middle = width / 2, (sill + top) / 2
        if kind == "d":
            return [self._walls(walls.door(self.trim, self.random))]
        if kind == "S":
            return place(self.window(width - 0.3, 0.75, 3), (0, middle - 0.08, 0))
        if kind in "wfs":
            pieces = self.window(0.52, 0.62)
            pieces += [self._walls(walls.shutters(0.52, 0.62, self.trim))] if kind == "s" else []
            pieces += [self._walls(walls.flower_box(0.74, self.random).moved(y=-0.47))] if kind != "w" else []
            return place(pieces, (0, middle + 0.04, 0))
        slants = {"x": (1, -1), "/": (1,), "\\": (-1,)}[kind]
        return [self._walls(timber((-half * s, sill), (half * s, top), self.random, 0.12, 0.05 + 0.005 * s))
                for s in slants]

    def _facade(self, bays: str, width: float, height: float, plinth: float) -> list[Piece]:
        half = width / 2
        edges = np.linspace(-half, half, len(bays) + 1)
        frame = [timber((-half, y), (half, y), self.random, 0.17, 0.08) for y in (plinth + 0.06, height - 0.08)]
        frame += [timber((x, plinth), (x, height), self.random) for x in edges[1:-1]]
        frame.append(block(0.24, height - plinth, 0.24, 0.035).moved(half - 0.02, plinth, -0.02)
                     .painted(vary(palette.TIMBER, self.random)))
        if plinth:
            frame += [walls.masonry(width + 0.1, plinth, self.random).moved(z=0.02),
                      panel(width, plinth, 4).moved(z=0.02).painted(palette.STONE_DARK)]
        pieces = [self._walls(self._plastered(panel(width, height - plinth, 0.55).moved(y=plinth)), *frame)]
        for kind, left, right in zip(bays, edges, edges[1:]):
            pieces += place(self._bay(kind, right - left, plinth + 0.1, height - 0.1), ((left + right) / 2, 0, 0.005))
        return pieces

    def storey(self, size: tuple[float, float, float], floor: float, sides: str) -> None:
        """`sides` lists the bays of the front, right, back and left, with spaces between."""
        width, height, depth = size
        for index, bays in enumerate(sides.split()):
            span, reach = (depth, width) if index % 2 else (width, depth)
            facade = self._facade(bays, span, height, 0 if floor else _PLINTH)
            self.pieces += place(place(facade, (0, floor, reach / 2)), (0, 0, 0), 90 * index)
        if floor:
            self.pieces.append(self._walls(box(width + 0.1, 0.1, depth + 0.1).moved(y=floor).painted(palette.TIMBER)))

    def _gable(self, roof: GableRoof, span: float, floor: float) -> list[Piece]:
        def height(x: float) -> float:
            return float(roof.point(roof.width / 2 - _OVERHANG, 2 * abs(x) / roof.depth)[1]) - 0.08

        wall = sheet([[(x, floor + (height(x) - floor) * share, 0) for x in np.linspace(-span / 2, span / 2, 7)]
                      for share in (0, 0.5, 1)])
        studs = [timber((x, floor), (x, height(x)), self.random, 0.12) for x in (-span * 0.2, span * 0.2)]
        window = place(self.window(0.42, 0.55, arched=True), (0, floor + min(0.55, roof.rise * 0.3), 0))
        return [self._walls(self._plastered(wall), *studs), *window]

    def roofed(self, width: float, depth: float, rise: float, color: Color,
               verge: Color = palette.TIMBER) -> list[Piece]:
        """A roof and its gables, for walls that end at y = 0."""
        roof = GableRoof(width + 2 * _OVERHANG, depth + 2 * _OVERHANG, rise, color, verge)
        drop = float(roof.point(0, depth / roof.depth)[1]) - 0.08
        pieces = [Piece(f"{self.name} roof", roof.mesh(self.random))]
        for yaw in (90, 270):
            pieces += place(place(self._gable(roof, depth, drop), (0, 0, width / 2)), (0, 0, 0), yaw)
        return place(pieces, (0, -drop, 0))


def bakery(random: Random) -> list[Piece]:
    house = _House("Bakery", palette.PLASTER, palette.RED, random)
    house.storey((4.0, 2.15, 2.5), 0, "SdS s/ /w\\ xw")
    # The hero walks behind it. On a dark roof or verge, neither the fill nor the outline of `diorama` reaches 3:1.
    house.pieces += place(house.roofed(4.0, 2.5, 2.05, palette.CORNFLOWER, palette.WHITE), (0, 2.15, 0))
    return [*house.pieces, Piece("Bakery chimney", chimney(1.25, random).moved(1.35, 2.95, -0.3)),
            Piece("Bakery sign", props.pretzel_sign().moved(2.1, 1.85, 1.15)),
            *place(props.lantern("Bakery lantern"), (-0.68, 1.35, 1.5))]


def inn(random: Random) -> list[Piece]:
    house = _House("Inn", palette.PLASTER_ROSE, palette.TEAL, random)
    house.storey((4.0, 1.9, 2.4), 0, "w/df xw /w\\ w/")
    house.storey((4.3, 1.4, 2.8), 1.9, "sxs w\\ /w\\ xw")
    house.pieces += place(house.roofed(4.3, 2.8, 1.9, palette.TERRACOTTA), (0, 3.3, 0))
    dormer = house.roofed(1.3, 1.0, 1.15, palette.TERRACOTTA)
    dormer.append(Piece("Inn walls", box(1.28, 0.6, 1.0).moved(y=-0.3).painted(palette.PLASTER_ROSE)))
    return [*house.pieces, *place(dormer, (0, 3.85, 0.92), 90),
            Piece("Inn chimney", chimney(1.0, random).moved(-1.4, 4.3, 0.1))]


def mill(random: Random) -> list[Piece]:
    house = _House("Mill", palette.PLASTER, palette.MUSTARD, random)
    house.storey((2.7, 2.3, 2.9), 0, "df /\\ w/ xw")
    return house.pieces + place(house.roofed(2.9, 2.7, 2.2, palette.TEAL), (0, 2.3, 0), 90)


def mill_wheel(random: Random) -> Mesh:
    """Turns about X."""
    rim = lathe([(0.85, 0), (1.05, 0), (1.05, 0), (1.05, 0.08), (1.05, 0.08), (0.85, 0.08), (0.85, 0.08),
                 (0.85, 0)], 12)
    side = join([rim, *(box(1.8, 0.06, 0.11).moved(y=0.04).turned(y=yaw) for yaw in (0, 60, 120))])
    paddles = [box(0.36, 0.56, 0.06).moved(1.02).turned(y=yaw + 15).painted(vary(palette.WOOD, random))
               for yaw in range(0, 360, 30)]
    axle = cylinder(0.15, 1.1, 6).moved(y=-0.42).painted(palette.IRON)
    return join([side.moved(y=0.22).painted(palette.TIMBER), side.moved(y=-0.3).painted(palette.TIMBER), axle,
                 *paddles]).turned(z=90)


def tower(random: Random) -> list[Piece]:
    house = _House("Tower", palette.PLASTER, palette.SLATE, random)
    radius, height = 1.05, 3.3
    shaft = lathe([(radius, y) for y in np.linspace(-0.3, height, 8)], 14).painted("#e6d8bf")
    stones = []
    for course in range(12):
        for index in range(13):
            if random.random() < 1.25 - course * 0.2 or random.random() < 0.13:
                stones.append(walls.stone(0.5, 0.28, random).moved(0, course * 0.28, radius - 0.035)
                              .turned(y=(index + course / 2) * 360 / 13))
    brackets = [beam((0, height - 0.45, radius - 0.04), (0, height, radius + 0.25), 0.12).turned(y=yaw)
                for yaw in range(0, 360, 36)]
    pieces = [Piece("Tower walls", join([shaft, *stones, join(brackets).painted(palette.TIMBER),
                                         walls.door(house.trim, random).moved(z=radius - 0.04)]))]
    for yaw, y in ((0, 2.35), (75, 1.5), (130, 2.35), (250, 2.35)):
        pieces += place(place(house.window(0.36, 0.6, arched=True), (0, y, radius + 0.02)), (0, 0, 0), yaw)
    flag = sheet([[(x, y * (1 - x / 0.95), 0.08 * math.sin(x * 8)) for x in np.linspace(0, 0.9, 7)]
                  for y in (-0.18, 0.18)]).two_sided().moved(y=0.62).painted(palette.RED)
    finial = join([cylinder(0.025, 0.85, 5).painted(palette.IRON), ball(0.13, 6, 4).painted(palette.GOLD), flag])
    roof = cone_roof(1.5, 2.3, palette.TERRACOTTA, random) + finial.moved(y=2.33)
    return [*pieces, Piece("Tower roof", roof.moved(y=height))]
