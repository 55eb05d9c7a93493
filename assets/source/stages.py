"""Writing stage files, and the demo's."""

from __future__ import annotations

import json
import math

from .cast.rig import WALK_SECONDS, WALK_SPEED
from .kit.gltf import Json
from .kit.maths import Point, Points, array, distances_along, rotation, whole
from .village import layout, scene


def tidy(point: Point) -> list[float]:
    """To the centimetre."""
    return [float(value) + 0.0 for value in whole(array(point) * 100) / 100]


def walking(points: Points, speed: float = WALK_SPEED) -> Json:
    """A character's keys for walking a loop in a whole number of strides."""
    along = distances_along(array(points))
    seconds = math.ceil(along[-1] / speed / WALK_SECONDS) * WALK_SECONDS
    times = tidy(along / along[-1] * seconds)
    path = [{"time": time, "position": tidy(point)} for time, point in zip(times, points)]
    return {"clip": "Walk", "facePath": True, "loopPath": True, "path": path}


def standing(position: Point, yaw: float, clip_offset: float = 0) -> Json:
    return {"clip": "Idle", "clipOffset": clip_offset, "position": tidy(position), "rotation": [0, yaw, 0]}


def camera(target: Point, yaw: float, pitch: float, height: float, fov: float = 20) -> Json:
    """Sees `height` metres at the target."""
    distance = height / 2 / math.tan(math.radians(fov / 2))
    position = array(target) + rotation(-pitch, yaw) @ (0, 0, distance)
    return {"fov": fov, "position": tidy(position), "target": tidy(target), "near": 1, "far": 200}


def _text(value: object, indent: str) -> str:
    line = json.dumps(value)
    if len(indent + line) <= 100:
        return line
    inner = indent + "  "
    if isinstance(value, dict):
        rows, brackets = [f"{json.dumps(key)}: {_text(item, inner)}" for key, item in value.items()], "{}"
    else:
        assert isinstance(value, list)
        rows, brackets = [_text(item, inner) for item in value], "[]"
    return brackets[0] + "\n" + ",\n".join(inner + row for row in rows) + "\n" + indent + brackets[1]


def stage_file(stage: Json) -> bytes:
    """What fits on a line stays on one."""
    return (_text({"version": 1} | stage, "") + "\n").encode()


def village_level(folder: str = "") -> list[Json]:
    def smoke(name: str, position: Point, **keys: object) -> Json:
        return {"name": name, "position": tidy(position), "smoke": keys}

    return [
        {"name": "village", "model": folder + "village.glb", "clip": "Mill"},
        smoke("oven smoke", array(scene.OVEN) + (0, 1.95, -0.1), count=14, velocity=[-0.12, 0.6, 0.12], spread=0.3,
              startSize=0.45, endSize=1.5, opacity=0.55),
        smoke("inn smoke", array(scene.INN) + (-1.4, 5.7, 0.1), count=8, velocity=[-0.5, 0.16, 0.2], startSize=0.5,
              opacity=0.8),
    ]


def demo() -> Json:
    return {
        "look": "demo-look.json",
        "level": village_level(),
        "characters": [
            {"name": "hero", "model": "hero.glb", **walking(layout.walk_points())},
            {"name": "baker", "model": "baker.glb", **standing((-1.0, 0, 4.5), 30)},
            {"name": "guard", "model": "guard.glb", **standing(layout.on_ground(7.2, -2.3), 0, 1.5)},
            {"name": "gardener", "model": "gardener.glb", **standing((0.2, 0, -1.7), 20, 2.6)},
        ],
        "viewTarget": "hero",
        "camera": camera((0, 1.0, 0), 30, 29, 13.9),
    }


def demo_look() -> Json:
    """The built-in look cannot have smooth edges, since saved looks build on it."""
    return {"name": "Diorama", "base": "diorama", "characterSilhouette": {"smoothEdges": True}}


def default_values() -> Json:
    """The demo's walk under the runtime's default silhouette, from another start."""
    loop = list(layout.walk_points())
    behind_the_oak = 31
    cast = [{**character, "model": "../" + character["model"]} for character in demo()["characters"]]
    cast[0] |= walking(loop[behind_the_oak:-1] + loop[:behind_the_oak + 1])
    return {
        "look": "../../presets/default.json",
        "level": village_level("../"),
        "characters": cast,
        "viewTarget": "hero",
        "camera": camera((0.9, 0.75, 0), 40, 30, 11.4),
    }
