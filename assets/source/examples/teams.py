"""A fort where three teams play at capturing the flag."""

from __future__ import annotations

import math
from random import Random

import numpy as np

from .. import palette
from ..kit.color import Color
from ..kit.gltf import Json
from ..kit.mesh import Mesh, join
from ..kit.model import Model, Piece, place
from ..kit.occlusion import baked
from ..kit.shapes import ball, cylinder, sheet
from ..stages import camera, walking
from ..village import nature, props
from . import parts

ORANGE, BLUE = "#e8702a", "#3f5fa8"
_STONE = "#6a6878"
_SIZE = (14.0, 9.0)


def _flag(color: Color, height: float) -> Mesh:
    cloth = sheet([[(x, y * (1 - x / 2.2), 0.1 * math.sin(x * 7)) for x in np.linspace(0, 0.95, 8)]
                   for y in (-0.3, 0.3)]).two_sided()
    return join([cylinder(0.03, height, 5).painted(palette.IRON), cloth.moved(y=height - 0.36).painted(color),
                 ball(0.08, 6, 4).moved(y=height).painted(palette.GOLD)])


def fort() -> Model:
    random = Random(41)
    pieces = [*parts.island(*_SIZE, random),
              Piece("Court", parts.paving(5.0, 6.6, 0.6, "#b8ab98", random, 0.8).moved(0, -0.02, 0.6)),
              Piece("Back wall", parts.rampart(3.6, 1.9, 0.45, _STONE, random).moved(0, 0, -2.0)),
              Piece("Flags", _flag(palette.WHITE, 1.2).moved(0, 2.0, -2.0)),
              Piece("Crates", (props.crate() + props.crate(0.4).turned(y=25).moved(y=0.56)).moved(-5.4, 0, 2.2)),
              Piece("Barrels", (props.barrel() + props.barrel().scaled(0.85).moved(0.55, 0, 0.2)).moved(4.5, 0, 2.4)),
              *place(nature.tree("Oak", 1.0, nature.OAK, random), (-3.3, 0, -3.2)),
              *place(nature.tree("Cherry tree", 1.0, nature.BLOSSOM, random), (3.3, 0, -3.2))]
    for side, color in ((-1, ORANGE), (1, BLUE)):
        pieces += [Piece("Front walls", parts.rampart(3.3, 1.9, 0.45, _STONE, random).moved(3.1 * side, 0, 1.5)),
                   Piece("Towers", parts.rampart(1.4, 2.7, 1.4, "#8e8a96", random).moved(5.4 * side, 0, 1.1)),
                   Piece("Flags", _flag(color, 1.5).moved(5.4 * side, 2.8, 1.1)),
                   Piece("Pines", nature.pine(3.4, random).moved(5.6 * side, 0, -2.2))]
    return Model(baked(pieces, strength=0.7) + parts.meadow(*_SIZE, 330, random, (4.6, 7.0)))


def stage() -> Json:
    def player(name: str, model: str, group: str, start: float, end: float, z: float) -> Json:
        return {"name": name, "model": model, "group": group, **walking([(start, 0, z), (end, 0, z), (start, 0, z)])}

    return {
        "look": "../../presets/teams.json",
        "level": [{"model": "fort.glb"}],
        "characters": [
            player("orange 1", "knight.glb", "orange", -2.1, -0.3, 0.7),
            player("orange 2", "knight.glb", "orange", -4.2, -2.4, 0.7),
            player("blue 1", "../guard.glb", "blue", 2.9, 1.1, 0.7),
            player("blue 2", "../guard.glb", "blue", 4.4, 2.6, 0.7),
            player("runner", "../hero.glb", "neutral", -0.6, 2.6, -2.8),
        ],
        "viewTarget": "orange 1",
        "camera": camera((0, 1.4, 0), 0, 20, 7.6, 22),
    }
