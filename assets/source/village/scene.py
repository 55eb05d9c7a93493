"""Where everything in the village stands."""

from __future__ import annotations

from random import Random

import numpy as np

from .. import palette
from ..kit.maths import array, length, quaternion
from ..kit.mesh import Mesh, join
from ..kit.model import Clip, Model, Piece, place
from ..kit.occlusion import Occlusion
from . import barriers, buildings, nature, props, terrain
from .layout import BRIDGE, KNOLL, WALK, WATER_LEVEL, on_ground, stream_x

BAKERY = (-3.0, 0, 2.65)
OVEN = (-0.1, 0, 3.1)
INN = (-4.7, 0, -4.4)
_WHEEL = (2.65, 0.62, -4.3)


def _stand(name: str, mesh: Mesh, x: float, z: float, yaw: float = 0) -> Piece:
    return Piece(name, mesh.turned(y=yaw).at(on_ground(x, z)))


def _buildings() -> list[Piece]:
    fence = join([barriers.fence(1.4, Random(1)).moved(-5.9), barriers.pier(Random(2)).moved(-4.35),
                  barriers.fence(2.7, Random(3)).moved(-4.2), barriers.pier(Random(4)).moved(-1.35),
                  barriers.fence(1.9, Random(5)).moved(-1.2)])
    return [
        *place(buildings.bakery(Random(4)), BAKERY),
        *place(buildings.inn(Random(5)), INN),
        *place(buildings.mill(Random(6)), (0.6, 0, -4.5)),
        Piece("Mill wheel", buildings.mill_wheel(Random(7)).at(_WHEEL)),
        *place(buildings.tower(Random(8)), on_ground(*KNOLL), 5),
        *place(barriers.bridge(Random(9)), BRIDGE),
        *place(barriers.glasshouse(Random(10)), (6.75, 0, 4.35), 8),
        Piece("Picket fence", fence.moved(z=6.05)),
    ]


def _props(random: Random) -> list[Piece]:
    pieces = [
        _stand("Well", props.well(random), -1.2, -1.75, 15),
        _stand("Market stall", props.stall(random), -7.0, -2.0, 50),
        _stand("Hay cart", props.cart(random), 1.6, 1.6, 200),
        _stand("Bread table", props.bread_table(), -4.35, 4.3),
        _stand("Flour sacks", props.sack() + props.sack().turned(z=-14).moved(0.42, 0, 0.1), -1.95, 4.2),
        _stand("Flour sacks", props.sack() + props.sack().turned(x=80, y=50).moved(0.2, 0.2, 0.3), 1.45, -2.7),
        _stand("Barrels", props.barrel() + props.barrel().scaled(0.85).moved(0.35, 0, 0.5), -2.2, -3.4),
        _stand("Barrels", props.barrel(), -5.4, 3.4),
        _stand("Crates", props.crate() + props.crate(0.4).turned(y=25).moved(y=0.56), -1.4, -4.0, 10),
        _stand("Bench", props.bench(), -5.6, -2.8),
        _stand("Signpost", props.signpost(), 5.7, -1.6, 20),
        Piece("Bunting", props.bunting((-2.55, 3.1, -3.0), (1.55, 1.85, -1.55))),
        *place(props.oven(random), OVEN, 35),
    ]
    for x, z in ((1.55, -1.55), (5.6, 0.65), (1.75, 3.45)):
        pieces += place(props.lamp_post(), on_ground(x, z))
    for x, z, radius in ((5.3, 5.75, 0.25), (5.85, 5.95, 0.18), (6.5, 5.7, 0.22)):
        pieces.append(_stand("Pumpkins", props.pumpkin(radius), x, z, x * 50))
    for z, offset, size in ((2.0, 0.1, 1), (2.45, 0.3, 0.55), (2.75, 0.05, 0.55)):
        duck = props.duck(palette.WHITE if size == 1 else "#ffd95e").scaled(size * 1.15).turned(y=150)
        pieces.append(Piece("Ducks", duck.moved(float(stream_x(z)) + offset, WATER_LEVEL, z)))
    return pieces


def _trees(random: Random) -> list[Piece]:
    pieces = [
        *place(nature.tree("Oak", 0.92, nature.OAK, random), on_ground(7.65, 1.9)),
        *place(nature.tree("Cherry tree", 1.12, nature.BLOSSOM, random), on_ground(-7.45, 4.9)),
        *place(nature.tree("Maple", 1.2, nature.AMBER, random), on_ground(-1.7, -5.7)),
    ]
    for x, z, height in ((-7.6, -4.6, 4.2), (7.85, -2.6, 2.9), (5.2, -5.8, 3.6), (-7.8, 0.6, 3.0)):
        pieces.append(_stand("Pines", nature.pine(height, random), x, z))
    for x, z, size in ((-5.6, 1.9, 0.45), (7.7, -1.1, 0.45), (5.3, -2.9, 0.4), (1.3, 6.0, 0.3), (7.7, 5.3, 0.38)):
        pieces += place(nature.bush(size, random), on_ground(x, z))
    return pieces


def _banks(random: Random) -> list[Piece]:
    pieces = []
    for z, side, radius in ((-5.9, 1.1, 0.45), (-4.6, 1.25, 0.5), (-3.6, 1.2, 0.36), (-2.3, -1.15, 0.3),
                            (-2.0, 1.1, 0.24), (0.9, -1.1, 0.3), (1.6, 1.15, 0.36), (2.1, 1.25, 0.2),
                            (3.2, -0.95, 0.24), (5.95, 1.15, 0.32), (6.0, -1.1, 0.22)):
        pieces.append(_stand("Rocks", nature.rock(radius, random), float(stream_x(z)) + side, z))
    for z, side in ((1.4, -1.0), (2.9, 1.0), (-2.7, 1.0), (5.8, -0.95)):
        for _ in range(4):
            along = z + random.uniform(-0.3, 0.3)
            spot = on_ground(float(stream_x(along)) + side + random.uniform(-0.1, 0.1), along)
            pieces += [Piece("Reeds", nature.cattail(random).at(spot)),
                       Piece("Reeds", nature.tuft(0.65, random).at(spot), nature.FOLIAGE)]
    for z, side, radius in ((1.0, 0.5, 0.2), (1.35, 0.25, 0.14), (3.2, -0.35, 0.18), (-2.2, 0.3, 0.2),
                            (-1.9, 0.55, 0.13)):
        pad = nature.lily_pad(radius, random).moved(float(stream_x(z)) + side, WATER_LEVEL + 0.03, z)
        pieces.append(Piece("Lily pads", pad))
    return pieces


def _meadow(random: Random) -> list[Piece]:
    pieces = []
    for _ in range(330):
        x, z = random.uniform(-8.1, 8.1), random.uniform(-6.2, 6.3)
        if terrain.is_grass(x, z):
            pieces.append(Piece("Grass", nature.tuft(random.uniform(0.22, 0.38), random).at(on_ground(x, z)),
                                nature.FOLIAGE))
    beds = ((-5.0, 6.2, palette.PINK), (-0.6, 6.25, palette.WHITE), (1.8, 3.9, "#ffd45e"), (5.4, 1.7, palette.WHITE),
            (7.3, -1.9, "#b9a2f2"), (7.3, 5.6, palette.PINK), (-7.5, 2.6, "#ffd45e"), (5.6, -3.3, palette.RED),
            (0.0, 1.4, "#b9a2f2"), (-3.8, 6.25, "#ffd45e"))
    for x, z, color in beds:
        for _ in range(6):
            spot = array([x + random.uniform(-0.45, 0.45), min(z + random.uniform(-0.3, 0.3), 6.4)])
            if length(WALK - spot).min() > 0.5:
                pieces.append(_stand("Flowers", nature.flower(color, random), *spot))
    return pieces


def village() -> Model:
    standing = [*_buildings(), *_props(Random(11)), *_trees(Random(12)), *_banks(Random(13))]
    occlusion = Occlusion([*standing, Piece("Ground", terrain.top())])
    pieces = [piece if piece.material.mode == "MASK" else occlusion.shaded(piece) for piece in standing]
    pieces += [*_meadow(Random(14)), terrain.painted_top(occlusion, Random(15)), *terrain.sides(Random(16)),
               *terrain.stream(Random(17))]
    turns = array([quaternion(x=-angle) for angle in np.linspace(0, 360, 5)])
    return Model(pieces, clips=[Clip("Mill", 12, {("Mill wheel", "rotation"): turns})], pivots={"Mill wheel": _WHEEL})
