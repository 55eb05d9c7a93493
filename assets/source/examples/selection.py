"""A ruin with things to pick: a heap of treasure, crates that hide the hero, and a crystal whose normals are wrong."""

from __future__ import annotations

import math
from random import Random

import numpy as np

from .. import palette
from ..kit.color import blend, vary
from ..kit.gltf import Json
from ..kit.maths import array, frame, spiral
from ..kit.mesh import Mesh, join
from ..kit.model import Material, Model, Piece, place
from ..kit.occlusion import baked
from ..kit.shapes import arch, ball, block, box, cylinder, lathe, slab
from ..stages import camera, walking
from ..village import nature, props
from . import parts

_MARBLE = "#d8cfc4"
_SIZE = (11.5, 8.0)


def ruin() -> Model:
    random = Random(31)
    stonework = [parts.column(2.75, _MARBLE, random).moved(x, 0, -2.3) for x in (-1.6, 0.7)]
    stonework += [block(3.5, 0.42, 0.8, 0.06).moved(-0.45, 3.17, -2.3).painted(_MARBLE),
                  parts.column(1.65, _MARBLE, random, True).moved(3.0, 0, -2.2),
                  parts.column(1.1, _MARBLE, random, True).moved(-3.8, 0, -1.7),
                  parts.column(1.1, _MARBLE, random, True).turned(z=88).turned(y=30).moved(4.6, 0.38, 1.6)]
    pieces = [*parts.island(*_SIZE, random), Piece("Columns", join(stonework)),
              Piece("Floor", parts.paving(8.2, 5.4, 0.6, "#c4b8ae", random, 0.75).moved(y=-0.02)),
              *place(nature.tree("Maple", 1.05, nature.AMBER, random), (-3.9, 0, -2.9)),
              Piece("Pines", nature.pine(3.6, random).moved(4.5, 0, -2.2))]
    for x, z, size in ((2.75, 1.75, 0.55), (-4.6, 0.6, 0.5), (1.8, -3.1, 0.55)):
        pieces += place(nature.bush(size, random), (x, 0, z))
    for x, z, radius in ((-3.9, 2.3, 0.4), (-3.3, 2.8, 0.22), (1.2, 3.2, 0.26), (4.9, -0.4, 0.4)):
        pieces.append(Piece("Rocks", nature.rock(radius, random).moved(x, 0, z)))
    return Model(baked(pieces, strength=0.7) + parts.meadow(*_SIZE, 300, random, (7.6, 5.0)))


def chest() -> Model:
    random = Random(32)

    def lid(width: float, swell: float) -> Mesh:
        outline = arch(0.72 + swell, 0.37 + swell / 2, 8)
        return slab(outline, width, back=True).moved(z=-width / 2).turned(y=90)

    planks = [box(1.1, 0.17, 0.7, 0.02).moved(y=0.12 + 0.165 * row).painted(vary("#9a5632", random))
              for row in range(3)]
    bands = block(0.12, 0.55, 0.75, 0.015).moved(0.45).mirrored() + box(1.15, 0.07, 0.75, 0.015).moved(y=0.52)
    top = lid(1.1, 0).painted("#a8603a") + lid(0.12, 0.05).moved(0.45).mirrored().painted(palette.GOLD)
    lock = box(0.2, 0.22, 0.06, 0.025).painted(palette.GOLD) + box(0.04, 0.1, 0.07).painted(palette.IRON)
    coins = [cylinder(0.075, 0.025, 7).turned(random.uniform(-30, 30), 0, random.uniform(-30, 30))
             .moved(random.uniform(-0.42, 0.42), random.uniform(0.58, 0.67), random.uniform(-0.15, 0.26))
             .painted(vary("#ffd65a", random, 0.2)) for _ in range(30)]
    hoard = ball(0.5, 8, 4).scaled(1, 0.26, 0.62).moved(y=0.53).painted(palette.GOLD)
    return Model([Piece("Chest", join([*planks, bands.painted(palette.GOLD), lock.moved(0, 0.4, 0.38), hoard, *coins,
                                       top.moved(z=0.36).turned(x=-58).moved(0, 0.55, -0.36)]))])


def barrel() -> Model:
    return Model([Piece("Barrel", props.barrel().scaled(1.35))])


def sack() -> Model:
    return Model([Piece("Sack", props.sack().scaled(1.2))])


def crates() -> Model:
    places = ((-0.72, 0, -6), (0, 0, 3), (0.74, 0, 12), (-0.34, 0.68, 9), (0.38, 0.68, -7))
    stack = [props.crate(0.68).turned(y=yaw).moved(x, y) for x, y, yaw in places]
    return Model([Piece("Crates", join(stack))])


def crystal() -> Model:
    """Its faces share no vertex and its normals are far off, which tears an outline made by inflating the mesh."""
    random = Random(33)
    shards = []
    for direction in spiral(17, 0.25):
        reach = random.uniform(0.75, 1.1) * (0.55 + 1.5 * direction[1] ** 3)
        radius = 0.08 + 0.09 * reach
        shard = lathe([(radius * 0.6, 0), (radius, reach * 0.72), (0, reach)], 5).turned(y=random.uniform(0, 72))
        shards.append(shard.graded("#5535b5", "#f0b8ff").transformed(frame(direction)).at(direction * (0.22, 0, 0.22)))
    mesh = join(shards).faceted()
    count = len(mesh.triangles)
    errors = np.repeat(array([[random.uniform(-1.1, 1.1) for _ in "xyz"] for _ in range(count)]), 3, axis=0)
    glints = np.repeat(array([random.uniform(0, 0.25) for _ in range(count)]), 3)
    mesh = mesh.lit_as(mesh.normals + errors).painted(blend(mesh.colors[:, :3], "#8fb8ff", glints))
    return Model([Piece("Crystal", mesh, Material("Crystal", roughness=0.3, glow="#3a1c78", glow_strength=0.4))])


def stage() -> Json:
    def thing(model: str, group: str, x: float, z: float, yaw: float = 0) -> Json:
        return {"model": model, "group": group, "position": [x, 0, z], "rotation": [0, yaw, 0]}

    stroll = [(0.5 + math.sin(a), 0, 0.3 + 0.8 * math.cos(a)) for a in np.linspace(-2, math.tau - 2, 17)]
    return {
        "look": "../../presets/selection.json",
        "level": [{"model": "ruin.glb"}, thing("crates.glb", "hover", -0.05, 2.25, 4)],
        "characters": [
            {"name": "hero", "model": "../hero.glb", "group": "player", **walking(stroll, 1.2)},
            thing("chest.glb", "loot", -2.5, 0.7, 25),
            thing("barrel.glb", "loot", -3.3, 0.35),
            thing("sack.glb", "loot", -2.0, 1.3),
            thing("crystal.glb", "magic", 2.6, 0.3),
        ],
        "viewTarget": "hero",
        "camera": camera((0, 1.05, 0), 12, 22, 6.2, 24),
    }
