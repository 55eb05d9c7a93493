"""The hero and the villagers."""

from __future__ import annotations

import numpy as np

from .. import palette
from ..kit.color import Color
from ..kit.maths import ramp, spline
from ..kit.mesh import Mesh, join
from ..kit.model import Model, Piece
from ..kit.shapes import ball, box, cylinder, lathe, ring, sheet, tube
from . import body, rig
from .body import CLOTH, HAIR, on_head, on_torso

_LEATHER = "#4d2f26"


def _character(pieces: list[Piece], carrying: bool = False, **clothes: Mesh) -> Model:
    dressed = [Piece(name.capitalize(), mesh, CLOTH) for name, mesh in clothes.items()]
    return Model([*dressed, *pieces], rig.JOINTS, rig.clips(carrying))


def _pointed_cap(dark: Color, light: Color, trim: Color) -> Mesh:
    spine = spline([(0, 1.4, -0.06), (0, 1.6, -0.13), (0, 1.77, -0.26), (0, 1.8, -0.46), (0, 1.68, -0.6)], 2)
    cone = tube(spine, (0.37, 0.33, 0.27, 0.21, 0.155, 0.115, 0.08, 0.05, 0.02), 10, (1, 0, 0))
    cap = cone.graded(dark, light) + ball(0.095, 7, 4).at(spine[-1]).painted(palette.GOLD)
    brim = ring(0.345, 0.062, 14).turned(x=-20).moved(0, 0.225, -0.065).painted(trim)
    reach = cap.positions[:, 1] - 1.5 - cap.positions[:, 2] * 0.7
    return cap.bound(rig.HEAD, rig.HAT, ramp(0.25, 0.6, reach)) + on_head(brim)


def _scarf(color: Color) -> Mesh:
    tail = sheet([[(0.02, 0.9 - 0.1 * t + half, -0.16 - 0.5 * t) for half in (-0.04 - 0.04 * t, 0.04 + 0.04 * t)]
                  for t in np.linspace(0, 1, 4)]).two_sided().lit_as((0, 1, 0))
    return (ring(0.16, 0.07, 10).moved(y=0.89).bound(rig.CHEST) + tail.bound(rig.TAIL)).painted(color)


def hero() -> Model:
    copper = "#cf7c3e"
    bunch = lathe([(0.13, -0.4), (0.15, -0.24), (0.11, -0.09), (0.03, 0.02)], 8)
    bunches = bunch.turned(x=14, z=52).moved(0.37, -0.03, -0.1).mirrored().painted(copper)
    ties = ball(0.06, 5, 3).moved(0.42, -0.04, -0.1).mirrored().painted(palette.GOLD)
    pack = join([box(0.34, 0.3, 0.2, 0.06).moved(0, 0.66, -0.27).painted("#8a5634"),
                 box(0.36, 0.13, 0.23, 0.04).moved(0, 0.76, -0.275).painted(_LEATHER),
                 box(0.05, 0.26, 0.04).turned(x=-10).moved(0.1, 0.75, 0.17).mirrored().painted(_LEATHER)])
    return _character(
        [*body.head("#ffd9b8"), *body.hair(copper, 0.24, 0.055), Piece("Hair", on_head(bunches), HAIR),
         Piece("Hair", on_head(ties), CLOTH)],
        body=body.torso("#ffd04a", _LEATHER, hem="#2f5f8f") + body.limbs("#ffd04a", "#ffd9b8", palette.WHITE, _LEATHER),
        cap=_pointed_cap("#4f9ae8", "#7cc0f6", palette.WHITE), scarf=_scarf("#e2453a"), pack=on_torso(pack))


def baker() -> Model:
    toque = lathe([(0.3, 0.2), (0.29, 0.42), (0.4, 0.5), (0.42, 0.62), (0.28, 0.73), (0, 0.75)], 10).turned(x=-12)
    moustache = ball(0.06, 6, 3).scaled(2, 0.9, 0.8).turned(z=12).moved(0.1, -0.135, 0.325).mirrored()
    baguette = ball(0.08, 6, 5).scaled(1, 5, 1).turned(x=20, z=12).moved(y=0.15).graded("#b56a30", "#eab568")
    return _character(
        [*body.head("#f2bf98", "content"), *body.hair("#4a3a3a", 0.12, 0.18),
         Piece("Hair", on_head(moustache.painted("#3c2e30")), CLOTH)], carrying=True,
        body=(body.torso(palette.WHITE, palette.TEAL, 1.3)
              + body.limbs(palette.WHITE, "#f2bf98", palette.SLATE, _LEATHER)
              + ring(0.16, 0.06, 8).moved(y=0.89).painted(palette.TEAL).bound(rig.CHEST)),
        hat=on_head(toque.graded("#ddd6cc", "#ffffff")), baguette=body.in_right_hand(baguette))


def guard(coat: Color = "#3f5fa8", feather: Color = palette.RED) -> Model:
    steel = "#c3cbd8"
    helmet = lathe([(0.36, 0.12), (0.48, 0.09), (0.48, 0.12), (0.4, 0.17), (0.35, 0.33), (0.2, 0.45), (0, 0.5)], 12)
    plume = tube(spline([(0, 0.45, 0.02), (0, 0.66, -0.05), (0, 0.68, -0.26), (0, 0.5, -0.42)], 2),
                 (0.03, 0.06, 0.09, 0.11, 0.1, 0.07, 0), 6, (1, 0, 0))
    spear = (cylinder(0.025, 1.75, 5).moved(y=-0.45).painted(palette.WOOD)
             + lathe([(0.02, 1.28), (0.09, 1.4), (0, 1.68)], 4).scaled(1, 1, 0.4).painted(steel))
    shoulders = ball(0.125, 7, 4).scaled(1.1, 0.8, 1).moved(0.23, 0.84).mirrored().painted(steel)
    return _character(
        [*body.head("#d9a078", "stern"), *body.hair("#33282c", 0.18, 0.16)], carrying=True,
        body=(body.torso(coat, _LEATHER, 1.1, palette.GOLD) + body.limbs("#8a93a8", _LEATHER, "#8a93a8", palette.IRON)
              + shoulders.bound(rig.CHEST)),
        helmet=on_head((helmet.graded("#8f9ab0", steel) + plume.painted(feather)).turned(x=-10)),
        spear=body.in_right_hand(spear.turned(z=7)))


def gardener() -> Model:
    hat = join([lathe([(0.3, 0.19), (0.58, 0.14), (0.58, 0.16), (0.34, 0.24), (0.28, 0.42), (0, 0.47)], 12)
                .painted("#f0cf7a"), lathe([(0.35, 0.235), (0.325, 0.32)], 12).painted(palette.PINK)])
    can = cylinder(0.13, 0.22, 7, 0.11) + tube([(0, 0.05, 0.1), (0, 0.22, 0.3)], (0.035, 0.025), 4, (1, 0, 0))
    return _character(
        [*body.head("#a9714e"), *body.hair("#e9e4e4", 0.36, 0.08)], carrying=True,
        body=(body.torso("#8a6bbf", palette.WHITE, 1.08, palette.WHITE)
              + body.limbs(palette.WHITE, "#a9714e", "#5a4a7a", "#3f7a55")),
        hat=on_head(hat.turned(x=-20)), can=body.in_right_hand(can.moved(y=-0.27).painted("#7fb5c4")))


def thief() -> Model:
    cloak, dark = "#7086a8", "#424c64"
    swag = ball(0.24, 8, 5).scaled(1, 1.1, 0.85).moved(0, 0.68, -0.34).painted("#a8987c")
    return _character(
        [*body.head("#f2cba8", "stern"), *body.hair("#2c2630", 0.2, 0.1)],
        body=body.torso(cloak, _LEATHER, 0.95) + body.limbs(cloak, dark, dark, _LEATHER),
        cap=_pointed_cap(dark, cloak, dark), scarf=_scarf("#4aa8f0"), swag=on_torso(swag))
