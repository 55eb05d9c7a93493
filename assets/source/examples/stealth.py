"""A treasury at night. Its walls let the x-ray through, and its vault does not."""

from __future__ import annotations

from dataclasses import replace
from random import Random

import numpy as np

from .. import palette
from ..kit.color import blend
from ..kit.gltf import Json
from ..kit.mesh import Mesh, join
from ..kit.model import Material, Model, Piece, place
from ..kit.occlusion import baked
from ..kit.shapes import ball, block, box, cylinder, panel, ring
from ..stages import camera, standing, walking
from ..village import nature, props, walls
from . import parts

_STONE = "#8d92a0"
_STEEL = Material("Steel", roughness=0.4, metallic=0.25)


def _drab(mesh: Mesh) -> Mesh:
    grey = mesh.colors[:, :3].mean(1, keepdims=True) * np.ones(3)
    return mesh.painted(blend(mesh.colors[:, :3], grey, 0.6), mesh.colors[:, 3])


def _hall(random: Random) -> list[Piece]:
    """Its front is the plane z = 0."""
    width, height, depth = 10.4, 3.7, 4.6
    meshes = [parts.rampart(width, height, depth, _STONE, random, 0.42).moved(z=-depth / 2),
              walls.door("#5a4a48", random).scaled(1.35).moved(-3.9, 0, 0.02)]
    pieces = []
    for x in (-5.1, -2.7, -0.1, 2.5, 5.1):
        meshes += [block(0.42, height, 0.4, 0.05).moved(x, 0, 0.05).painted("#a3a7b3"),
                   block(0.56, 0.5, 0.56, 0.06).moved(x, 0, 0.05).painted("#a3a7b3")]
    for x in (-3.9, -1.4, 1.2, 3.8):
        meshes.append(walls.window_frame(0.5, 0.6, random, 3, True).moved(x, 3.15, 0.07))
        pieces.append(Piece("Windows", walls.pane(0.5, 0.6, True).moved(x, 3.15, 0.07), walls.LAMPLIGHT))
    return [Piece("Treasury", join(meshes)), *pieces]


def treasury() -> Model:
    random = Random(21)
    cover = join([props.crate(0.9), props.crate(0.7).turned(y=20).moved(0.95, 0, 0.1),
                  props.crate(0.55).turned(y=-15).moved(0.1, 0.92), props.barrel().scaled(1.3).moved(-0.95, 0, -0.1)])
    pieces = [
        Piece("Ground", panel(60, 60, 20).turned(x=-90).moved(0, -0.01, 30).painted("#4b4f5a")),
        Piece("Yard", parts.paving(19, 8.4, 0.7, "#767b88", random, 0.25).moved(0, -0.035, 3.4)),
        *place(_hall(random), (-1.7, 0, 0)),
        Piece("Yard wall", parts.rampart(5, 2.2, 0.5, _STONE, random, 0.44).moved(-9.4, 0, -1.2)),
        Piece("Yard wall", parts.rampart(7, 2.2, 0.5, _STONE, random, 0.44).moved(7.0, 0, -3.6)),
        Piece("Crates", cover.turned(y=8).moved(1.2, 0, 3.9)),
        Piece("Barrels", (props.barrel() + props.barrel().moved(0.62, 0, 0.2)).scaled(1.2).moved(5.9, 0, 1.3)),
        Piece("Sacks", (props.sack() + props.sack().turned(z=-14).moved(0.42, 0, 0.1)).moved(-6.6, 0, 0.7)),
        *place(props.lamp_post(), (-5.2, 0, 2.6)),
        *place(props.lamp_post(), (5.5, 0, 2.4)),
    ]
    for x, z, height in ((-8.6, -3.4, 5.6), (-10.6, -4.5, 6.5), (5.2, -5.5, 6.4), (7.4, -5.2, 5.2), (9.4, -6, 6.2)):
        pieces.append(Piece("Pines", nature.pine(height, random).moved(x, 0, z)))
    return Model([piece if piece.material.glow else replace(piece, mesh=_drab(piece.mesh)) for piece in pieces])


def vault() -> Model:
    width, height, depth = 2.9, 2.9, 2.6
    steel, pale, brass = "#9aa6ba", "#dbe2ee", "#f0c050"
    straps = [box(width + 0.12, 0.24, depth + 0.12, 0.04).moved(y=y) for y in (0.12, height - 0.1)]
    straps += [block(0.28, height, 0.28, 0.04).moved(width / 2 - 0.09, 0, z * (depth / 2 - 0.09)).mirrored()
               for z in (-1, 1)]
    rivets = [ball(0.05, 5, 3).moved(width / 2 - 0.09, y, depth / 2 + 0.05).mirrored()
              for y in np.linspace(0.12, height - 0.1, 8)]
    rivets += [ball(0.05, 5, 3).moved(x, y, depth / 2 + 0.06) for x in np.linspace(-1, 1, 6)
               for y in (0.12, height - 0.1)]
    # The door is modelled lying on its back.
    bolts = [box(0.36, 0.12, 0.13, 0.03).moved(0.93, 0.2).turned(y=yaw) for yaw in range(15, 375, 30)]
    spokes = [(box(0.56, 0.06, 0.06).moved(0.28) + ball(0.07, 6, 4).moved(0.58)).turned(y=yaw)
              for yaw in range(0, 360, 60)]
    wheel = join([ring(0.42, 0.045, 18), *spokes]).moved(y=0.36) + cylinder(0.13, 0.43, 10)
    door = join([ring(1.05, 0.1, 28, 6).moved(y=0.04).painted(palette.IRON), cylinder(0.98, 0.18, 28).painted(pale),
                 ring(0.68, 0.03, 24, 4).moved(y=0.18).painted(steel), join(bolts).painted(steel),
                 wheel.painted(brass)])
    hinges = [cylinder(0.1, 0.42, 8).moved(1.12, y, depth / 2 + 0.2) for y in (0.8, 1.7)]
    body = join([block(width, height, depth, 0.05).painted(steel), join(straps + hinges).painted("#6f7a90"),
                 join(rivets).painted(pale), door.turned(x=90).moved(0, height / 2, depth / 2)])
    return Model(baked([Piece("Vault", body, _STEEL)], 0.07, 0.6))


def stage() -> Json:
    def guard(name: str, **keys: object) -> Json:
        return {"name": name, "model": "../guard.glb", "group": "enemy", **keys}

    return {
        "look": "../../presets/stealth.json",
        "level": [{"model": "treasury.glb"},
                  {"model": "vault.glb", "position": [3.7, 0, 0.3], "blocksSilhouette": True}],
        "characters": [
            {"name": "thief", "model": "thief.glb", **standing((-2.1, 0, 4.5), 110)},
            {"name": "lookout", "model": "thief.glb", "group": "ally", **standing((1.05, 0, 3.0), 60, 1)},
            {"name": "insider", "model": "thief.glb", "group": "ally",
             **walking([(-5.0, 0, -0.9), (-3.7, 0, -0.9), (-5.0, 0, -0.9)], 1.2)},
            guard("sentry", **standing((-2.5, 0, -1.0), 50, 2)),
            guard("captain", **standing((-0.9, 0, -1.1), -35, 0.7)),
            guard("patrol", **walking([(1.1, 0, -1.7), (2.9, 0, -1.7), (2.9, 0, -3.7), (0.2, 0, -3.7), (0.2, 0, -1.7),
                                       (1.1, 0, -1.7)])),
            guard("keeper", **standing((3.7, 0, 0.3), 0)),
        ],
        "viewTarget": "thief",
        "camera": camera((-0.1, 1.55, 0.6), 14, 15, 6.9, 28),
    }
