"""The parts that characters are dressed from. Light and dark alternate, so that they read under `fillDetail`."""

from __future__ import annotations

import math
from dataclasses import replace

import numpy as np
from PIL import Image

from ..kit.canvas import Canvas, png
from ..kit.color import Color, blend, linear
from ..kit.maths import Array, array, ramp
from ..kit.mesh import Mesh, join
from ..kit.model import Material, Piece
from ..kit.shapes import ball, box, lathe, sheet, tube
from .rig import ARM, CHEST, FOOT, FOREARM, HEAD, HIPS, RIGHT, SHIN, THIGH

HEAD_CENTRE = (0, 1.21, 0.01)
_HEAD_RADII = (0.385, 0.34, 0.35)
_INK = "#241a26"

CLOTH = Material("Cloth", roughness=0.8)


def _locks() -> bytes:
    """Grey strands that end in points at the bottom."""
    canvas = Canvas.clear(128, 32, (0, 0, 13, 1))
    canvas.polygon([(0, 0), (13, 0), (13, 0.4), (0, 0.4)], np.full(3, 0.7))
    for index in range(13):
        reach, sweep = (0.99, 0.84, 0.95)[index % 3], 0.05 * (index - 6)
        spine = [(index + 0.5 + sweep * t * t, reach * t) for t in np.linspace(0, 1, 6)]
        widths = array([1.1, 1.2, 1.2, 1.05, 0.65, 0]) / 2
        left, right = (array(spine) + np.outer(widths, (sign, 0)) for sign in (-1, 1))
        canvas.polygon(np.concatenate([left, right[::-1]]), np.full(3, (1.0, 0.8)[index % 2]))
    return png(canvas.finish())


HAIR = Material("Hair", _locks(), "MASK", roughness=0.6, two_sided=True)


def _face(skin: str, mood: str) -> bytes:
    canvas = Canvas(Image.new("RGB", (128, 128), skin), (-1, 1, 1, -1))
    for side in (-1, 1):
        x = 0.39 * side
        canvas.oval((0.62 * side, -0.36), (0.16, 0.1), blend(skin, "#f0606a", 0.5))
        if mood == "content":
            canvas.stroke([(x + 0.15 * math.cos(a), -0.1 + 0.13 * math.sin(a)) for a in np.linspace(0, math.pi, 7)],
                          0.08, _INK)
        else:
            canvas.oval((x, -0.06), (0.135, 0.22), _INK, squareness=0.12)
            canvas.oval((x + 0.04, 0.03), (0.05, 0.065), "#ffffff")
        if mood == "stern":
            canvas.stroke([(0.18 * side, 0.11), (0.6 * side, 0.26)], 0.1, _INK)
    if mood == "stern":
        canvas.stroke([(-0.13, -0.5), (0, -0.47), (0.13, -0.5)], 0.05, _INK)
    else:
        smile = [(0.16 * math.cos(a), -0.38 - 0.17 * math.sin(a)) for a in np.linspace(0, math.pi, 9)]
        canvas.polygon(smile, "#7c2a34")
    return png(canvas.finish())


def on_head(mesh: Mesh) -> Mesh:
    """Takes a mesh modelled about the head's centre."""
    return mesh.at(HEAD_CENTRE).bound(HEAD)


def head(skin: str, mood: str = "bright") -> list[Piece]:
    sphere = ball(1, 14, 9)
    skull = sphere.mapped(sphere.positions[:, :2] * (0.5, -0.5) + 0.5).scaled(*_HEAD_RADII)
    ears = ball(0.075, 5, 3).scaled(1, 1.1, 0.6).moved(0.385, -0.06, 0.02).mirrored()
    nose = ball(0.038, 5, 3).moved(0, -0.075, 0.338)
    return [Piece("Head", on_head(skull), Material("Face", _face(skin, mood), roughness=0.7)),
            Piece("Head", on_head((ears + nose).painted(linear(skin) * (1, 0.85, 0.8))), CLOTH)]


def hair(color: Color, drop: float, fringe: float = 0.03) -> list[Piece]:
    """Cut-out locks round a solid crown. They end at the height `fringe` in front and `drop` below centre behind."""
    angles = np.linspace(-math.pi, math.pi, 21)
    ends = fringe - (fringe + drop) * ramp(0.75, 1.5, np.abs(angles))

    def row(share: float) -> Array:
        y = ends + (0.3 - ends) * share
        radius = np.sqrt(1 - (np.maximum(y, 0) / 0.385) ** 2) + 0.25 * np.maximum(-y, 0)
        return np.stack([0.425 * radius * np.sin(angles), y, 0.395 * radius * np.cos(angles)], axis=1)

    locks = sheet([row(share) for share in (0, 0.3, 0.6, 0.85, 1)])
    crown = ball(1, 12, 7).scaled(0.39, 0.345, 0.35).moved(0, 0.035, -0.045)
    return [Piece("Hair", on_head(locks.painted(color)), HAIR),
            Piece("Hair", on_head(crown.painted(linear(color) * 0.75)), CLOTH)]


def on_torso(mesh: Mesh) -> Mesh:
    return mesh.bound(HIPS, CHEST, ramp(0.55, 0.75, mesh.positions[:, 1]))


def torso(coat: Color, belt: Color, girth: float = 1, hem: Color | None = None) -> Mesh:
    body = lathe([(0, 0.42), (0.28, 0.38), (0.28, 0.38), (0.225, 0.56), (0.21, 0.72), (0.18, 0.86), (0.07, 0.94)], 12)
    parts = [body.painted(coat), lathe([(0.245, 0.54), (0.232, 0.625), (0.2, 0.63)], 12).painted(belt),
             box(0.11, 0.1, 0.04).moved(0, 0.582, 0.24).painted("#ffe9a0")]
    if hem is not None:
        parts.append(lathe([(0.29, 0.372), (0.27, 0.44)], 12).painted(hem))
    return on_torso(join(parts).scaled(girth, 1, 0.86 * girth))


def limbs(sleeve: Color, hand: Color, trousers: Color, boot: Color) -> Mesh:
    arm = tube([(0.39, 0.57, 0), (0.31, 0.68, 0), (0.23, 0.79, 0), (0.14, 0.86, 0)], (0.082, 0.076, 0.076, 0.06), 7)
    leg = tube([(0.115, y, 0) for y in (0.14, 0.23, 0.31, 0.5)], (0.07, 0.073, 0.08, 0.1), 7)
    shaft = lathe([(0.082, 0.05), (0.085, 0.16), (0.105, 0.17), (0.105, 0.22), (0.06, 0.225)], 7).moved(0.115)
    left = join([
        arm.painted(sleeve).bound(ARM, FOREARM, ramp(0.76, 0.6, arm.positions[:, 1])),
        ball(0.088, 7, 4).moved(0.42, 0.52).painted(hand).bound(FOREARM, FOREARM),
        leg.painted(trousers).bound(THIGH, SHIN, ramp(0.34, 0.2, leg.positions[:, 1])),
        shaft.painted(boot).bound(SHIN, SHIN),
        ball(0.1, 7, 4).scaled(1, 0.72, 1.5).moved(0.115, 0.065, 0.045).painted(boot).bound(FOOT, FOOT),
    ])
    return left + replace(left.scaled(-1, 1, 1), joints=left.joints + RIGHT)


def in_right_hand(mesh: Mesh) -> Mesh:
    return mesh.moved(-0.43, 0.52, 0.03).bound(FOREARM + RIGHT)
