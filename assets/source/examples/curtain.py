"""A castle hall in pixel art, with a linen sheet, a brocade curtain and a pool. Sizes are in art pixels."""

from __future__ import annotations

import math
from random import Random

import numpy as np
from PIL import Image, ImageColor, ImageDraw

from ..kit.canvas import png
from ..kit.gltf import Json
from ..kit.maths import Array
from .figures import strip

_PER_METRE = 16
_HALL = (320, 240)  # more than the camera's 213 x 120, for frames of other shapes
_FLOOR = 158  # rows from the top of the hall
_POOL = (196, 256)  # columns
_POOL_DEPTH = 13
_BAYER = np.array([[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]]) / 16

_WALL = ["#1c1830", "#282444", "#353258", "#45426c", "#5c5580", "#806c8c", "#b08c8c"]
_GOLD = ["#7c4420", "#c07c28", "#f0b840", "#fff0a0"]
_TORCHES = (113, 192)


def _shaded(levels: Array, colors: list[str], solid: Array | bool = True) -> Image.Image:
    """Looks `levels` up in `colors`, dithering near the halves."""
    y, x = np.indices(levels.shape)
    index = np.clip(np.floor(levels + 0.3 + 0.4 * _BAYER[y % 4, x % 4]), 0, len(colors) - 1).astype(int)
    pixels = np.array([(*ImageColor.getrgb(color), 255) for color in colors], np.uint8)[index]
    pixels[..., 3] *= solid
    return Image.fromarray(pixels)


def _bricks(width: int, height: int, brick: tuple[int, int], random: Random) -> Array:
    """Levels round 0: mortar below it, lit edges above."""
    y, x = np.indices((height, width))
    course = y // brick[1]
    x = x + course % 2 * brick[0] // 2
    tones = np.array([[random.choice((-0.5, 0, 0, 0, 0.4)) for _ in range(64)] for _ in range(64)])
    levels = tones[course, x // brick[0]] + 0.8 * (y % brick[1] == 0)
    return np.where((y % brick[1] == brick[1] - 1) | (x % brick[0] == 0), -1.2, levels)


def _window(hall: Image.Image, left: int, top: int, random: Random) -> None:
    width, height = 30, 44
    y, x = np.indices((height, width))
    view = _shaded(y / 11, ["#182858", "#204080", "#3060a8", "#5890c8", "#98c0d8"])
    draw = ImageDraw.Draw(view)
    for _ in range(12):
        draw.point((random.randrange(width), random.randrange(28)), "#e0f0ff")
    draw.ellipse((16, 8, 24, 16), "#fff8d0")
    draw.polygon([(0, 38), (7, 30), (14, 37), (21, 33), (30, 39), (30, 44), (0, 44)], "#20386c")
    draw.line((14, 0, 14, height), _WALL[0], 2)
    draw.line((0, 21, width, 21), _WALL[0], 1)
    frame = ImageDraw.Draw(hall)
    for grow, color in ((4, _WALL[0]), (3, _WALL[5]), (1, _WALL[1])):
        frame.ellipse((left - grow, top - grow, left + width - 1 + grow, top + width + grow), color)
        frame.rectangle((left - grow, top + width // 2, left + width - 1 + grow, top + height - 1 + grow), color)
    hall.paste(view, (left, top), Image.fromarray((y >= 15) | (np.hypot(x - 14.5, y - 15) < 15)))
    frame.rectangle((left - 6, top + height, left + width + 5, top + height + 3), _WALL[5], _WALL[0])


def hall() -> bytes:
    random = Random(51)
    y, x = np.indices(_HALL[::-1])
    glow = np.max([np.clip(1 - np.hypot(x - torch, y - 112) / 46, 0, 1) ** 1.6 for torch in _TORCHES], axis=0)
    image = _shaded(_bricks(*_HALL, (16, 8), random) + 1.2 + np.clip((y - 50) / 70, 0, 1) + 3.6 * glow, _WALL)
    _window(image, 211, 76, random)
    draw = ImageDraw.Draw(image)
    for torch in _TORCHES:
        draw.polygon([(torch - 3, 116), (torch + 2, 116), (torch, 126), (torch - 1, 126)], _GOLD[0], _WALL[0])
        draw.rectangle((torch - 4, 115, torch + 3, 117), _GOLD[1], _WALL[0])
    depth = _HALL[1] - _FLOOR
    levels = _bricks(_HALL[0], depth, (20, 9), random) + 3.1 - np.arange(depth)[:, None] / 11
    levels[:2] = 5
    floor = _shaded(levels, ["#1c1830", "#3c2c44", "#604858", "#8c6c68", "#b89880", "#e8d0a0"])
    floor.paste((0, 0, 0, 0), (_POOL[0], 0, _POOL[1], _POOL_DEPTH + 5))
    image.alpha_composite(floor, (0, _FLOOR))
    draw.rectangle((0, _FLOOR - 1, _POOL[0] - 8, _FLOOR + 1), "#b83040")
    draw.line((0, _FLOOR + 2, _POOL[0] - 8, _FLOOR + 2), _GOLD[2])
    return png(image)


def _hung(cloth: Image.Image) -> bytes:
    """On a rod, with rings."""
    image = Image.new("RGBA", (cloth.width + 10, cloth.height + 5))
    image.alpha_composite(cloth, (5, 5))
    draw = ImageDraw.Draw(image)
    for row, tone in ((1, 3), (2, 2), (3, 0)):
        draw.line((2, row, image.width - 3, row), _GOLD[tone])
    for left in (0, image.width - 5):
        draw.ellipse((left, 0, left + 4, 4), _GOLD[2], _GOLD[0])
    for left in range(7, image.width - 6, 8):
        draw.rectangle((left, 0, left + 1, 6), _GOLD[1])
    return png(image)


def linen() -> bytes:
    y, x = np.indices((70, 44))
    folds = np.sin(x * math.tau / 11 + y / 40)
    solid = y < 68 + 1.4 * folds
    cloth = _shaded(2.2 + 0.9 * folds - 1.6 * np.clip(1 - y / 7, 0, 1), ["#9890a8", "#c8c0c8", "#e8e0d8", "#fff8e8"],
                    solid)
    trim = _shaded(0.6 + 0.6 * folds, ["#3c68a8", "#5890d0"], (y == 12) | (y == 13) | (y == 16))
    return _hung(Image.alpha_composite(cloth, trim))


def brocade() -> bytes:
    y, x = np.indices((84, 56))
    folds = np.sin(x * math.tau / 14)
    row = y + np.rint(folds).astype(int)
    light = 0.8 * folds - 1.5 * np.clip(1 - y / 9, 0, 1)
    cloth = _shaded(2.2 + light, ["#701830", "#a82838", "#d84040", "#f06850"], row < 83)
    across, down = np.abs((x + row // 12 % 2 * 7) % 14 - 7), np.abs(row % 12 - 6)
    motif = (across + down == 3) | (across + down == 0)
    border = (row == 77) | ((row >= 79) & (row < 83) & ((x % 2 == 0) | (row == 79)))
    return _hung(Image.alpha_composite(cloth, _shaded(1.8 + light * 0.7, _GOLD, (motif & (row < 74)) | border)))


def water() -> bytes:
    y, x = np.indices((_POOL_DEPTH + 4, _POOL[1] - _POOL[0]))
    frames = []
    for phase in np.arange(4) * math.tau / 4:
        under = y - np.rint(0.9 + 0.8 * np.sin(x * math.tau / 15 + phase))
        ripples = (y % 4 == 1) & (np.sin(x * math.tau / 20 + y * 1.9 - phase) > 0.8)
        levels = np.where(under == 0, 4, 2.9 - y / 8 + ripples)
        frames.append(_shaded(levels, ["#2060b0", "#3088d0", "#48b0e8", "#80d8f0", "#f0ffff"], under >= 0))
    return strip(frames)


def flame() -> bytes:
    y, x = np.indices((14, 10))
    frames = []
    for phase in np.arange(4) * math.tau / 4:
        lean = 1.3 * np.sin(y / 2.2 + phase) * (1 - y / 14)
        heat = 1 - np.hypot((x - 4.5 - lean) / (0.6 + y / 3.2), (y - 9) / np.where(y < 9, 9.0, 5.0))
        frames.append(_shaded(heat * 4.2, ["#d83820", "#f88828", "#ffd048", "#fffce0"], heat > 0))
    return strip(frames)


def stage() -> Json:
    def at(column: float, row: float, z: float) -> list[float]:
        """From a place in the hall's picture."""
        return [(column - _HALL[0] / 2) / _PER_METRE, (_FLOOR - row) / _PER_METRE, z]

    def scenery(image: str, position: list[float], **sprite: object) -> Json:
        return {"sprite": {"image": image, **sprite}, "position": position}

    def walker(name: str, start: int, end: int, row: int, **keys: object) -> Json:
        seconds = abs(end - start) / _PER_METRE
        path = [{"time": seconds * index, "position": at(column, row, 0)}
                for index, column in enumerate((start, end, start))]
        return {"name": name, "sprite": {"image": f"{name}.png", "columns": 4, "rate": 6}, **keys, "facePath": True,
                "loopPath": True, "path": path}

    return {
        "look": "../../presets/curtain.json",
        "level": [
            scenery("hall.png", at(160, _HALL[1], -2)),
            *({"name": f"torch {index}", **scenery("flame.png", at(column, 116, -1), columns=4),
               "clipOffset": index / 4} for index, column in enumerate(_TORCHES, 1)),
            scenery("linen.png", at(83, _FLOOR - 1, 1)),
            scenery("brocade.png", at(153, _FLOOR - 1, 1)),
            scenery("water.png", at(sum(_POOL) / 2, _FLOOR + _POOL_DEPTH + 5, 1), columns=4, rate=5),
        ],
        "characters": [
            walker("hero", 146, 190, _FLOOR),
            walker("wizard", 76, 114, _FLOOR, group="flat"),
            walker("knight", 240, 208, _FLOOR + _POOL_DEPTH + 3),
        ],
        "viewTarget": "hero",
        "camera": {"rig": "pixelPerfect", "follow": False, "resolution": [212, 120], "position": at(160, 122, 20),
                   "target": at(160, 122, 0), "near": 1, "far": 40},
    }
