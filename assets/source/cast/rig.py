"""The skeleton that every character shares, and its clips. Characters face +Z; their left is +X."""

from __future__ import annotations

import math
from collections.abc import Callable

import numpy as np

from ..kit.maths import array, quaternion
from ..kit.model import Clip, Joint

HIPS, CHEST, HEAD, HAT, TAIL = range(5)
ARM, FOREARM, THIGH, SHIN, FOOT = range(5, 10)  # the left ones
RIGHT = 5  # added to a left joint

WALK_SECONDS = 0.75
WALK_SPEED = 1.5  # metres a second, at which the feet do not slide


def _limbs(side: str, sign: int, shift: int) -> list[Joint]:
    return [
        Joint(f"Arm.{side}", CHEST, (0.2 * sign, 0.82, 0)),
        Joint(f"Forearm.{side}", ARM + shift, (0.31 * sign, 0.68, 0)),
        Joint(f"Thigh.{side}", HIPS, (0.115 * sign, 0.48, 0)),
        Joint(f"Shin.{side}", THIGH + shift, (0.115 * sign, 0.27, 0)),
        Joint(f"Foot.{side}", SHIN + shift, (0.115 * sign, 0.09, 0)),
    ]


JOINTS = [
    Joint("Hips", None, (0, 0.5, 0)),
    Joint("Chest", HIPS, (0, 0.66, 0)),
    Joint("Neck", CHEST, (0, 0.92, 0)),
    Joint("Hat tip", HEAD, (0, 1.62, -0.14)),
    Joint("Scarf tail", CHEST, (0, 0.9, -0.16)),
    *_limbs("L", 1, 0),
    *_limbs("R", -1, RIGHT),
]

# Degrees about X, Y and Z by joint, and how far the hips rise. A positive X tips a head forward and a limb back.
Pose = tuple[dict[int, tuple[float, float, float]], float]


def _walking(phase: float) -> Pose:
    sway, bounce = math.sin(phase), math.cos(2 * phase)
    turns = {
        HIPS: (3.0, -7 * sway, 2.5 * math.cos(phase)),
        CHEST: (2.0, 15 * sway, -3.5 * math.cos(phase)),
        HEAD: (-15 + 2.5 * math.sin(2 * phase), -7 * sway, 2 * math.cos(phase - 0.6)),
        HAT: (12 * math.sin(2 * phase - 1.2), 0.0, 9 * math.sin(phase - 0.9)),
        TAIL: (14 + 12 * math.sin(2 * phase - 0.7), 18 * math.sin(phase - 1.2), 0.0),
    }
    for shift, sign in ((0, 1), (RIGHT, -1)):
        ahead, swinging = sign * sway, max(sign * math.cos(phase + 0.5), 0)
        turns[THIGH + shift] = (-6 - 36 * ahead - 12 * swinging, 0, 0)
        turns[SHIN + shift] = (6 + 62 * swinging**1.5, 0, 0)
        turns[FOOT + shift] = (6 * ahead - 10 * swinging, 0, 0)
        turns[ARM + shift] = (46 * ahead, 0, -4 * sign)
        turns[FOREARM + shift] = (-30 + 20 * ahead, 0, -8 * sign)
    return turns, 0.03 * bounce - 0.022


def _idling(phase: float) -> Pose:
    breath = math.sin(2 * phase)
    turns = {
        CHEST: (-1.5 * breath, 4 * math.sin(phase), 0.0),
        HEAD: (-11 + 2 * math.sin(2 * phase - 0.8), 14 * math.sin(phase), 3 * math.sin(phase + 1)),
        HAT: (4 * math.sin(2 * phase - 1.5), 0.0, 5 * math.sin(phase)),
        TAIL: (-40 + 4 * breath, 6 * math.sin(phase), 0.0),
    }
    for shift, sign in ((0, 1), (RIGHT, -1)):
        turns[ARM + shift] = (2 * breath, 0, sign * (2 * breath - 8))
        turns[FOREARM + shift] = (-16, 0, -8 * sign)
        turns[THIGH + shift] = (0, 8 * sign, 3 * sign)
    return turns, 0.006 * breath - 0.006


def _clip(name: str, seconds: float, pose_at: Callable[[float], Pose], held: Pose | None) -> Clip:
    poses = [pose_at(phase) for phase in np.linspace(0, math.tau, 17)]
    tracks = {(JOINTS[HIPS].name, "translation"): array([(0, rise, 0) for _, rise in poses]) + JOINTS[HIPS].position}
    for joint in poses[0][0]:
        keys = [(turns | (held[0] if held else {}))[joint] for turns, _ in poses]
        tracks[JOINTS[joint].name, "rotation"] = array([quaternion(*key) for key in keys])
    return Clip(name, seconds, tracks)


def clips(carrying: bool = False) -> list[Clip]:
    """One who is `carrying` keeps the right arm still."""
    held: Pose | None = ({ARM + RIGHT: (-8, 0, 0), FOREARM + RIGHT: (8, 0, 0)}, 0) if carrying else None
    return [_clip("Walk", WALK_SECONDS, _walking, held), _clip("Idle", 4, _idling, held)]
