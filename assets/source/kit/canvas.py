"""Smooth-edged painting, and pictures as files."""

from __future__ import annotations

import io
import math

import numpy as np
from PIL import Image, ImageDraw

from .color import Color, linear, to_linear, to_srgb
from .maths import Array, Point, Points, array, whole

_OVERSAMPLING = 3


def picture(light: Array) -> Image.Image:
    """From rows of linear RGB."""
    return Image.fromarray(whole(to_srgb(light) * 255).astype(np.uint8))


def light_of(image: Image.Image) -> Array:
    return array(to_linear(np.arange(256) / 255)[np.asarray(image.convert("RGB"))])


def png(image: Image.Image) -> bytes:
    file = io.BytesIO()
    image.save(file, "PNG", optimize=True)
    return file.getvalue()


def jpeg(image: Image.Image, quality: int = 88) -> bytes:
    file = io.BytesIO()
    image.convert("RGB").save(file, "JPEG", quality=quality, optimize=True)
    return file.getvalue()


class Canvas:
    """Paints in any units: `area` gives those of the picture's left, top, right and bottom."""

    def __init__(self, ground: Image.Image, area: Point = (0, 0, 1, 1)) -> None:
        self.size = ground.size
        large = (ground.width * _OVERSAMPLING, ground.height * _OVERSAMPLING)
        self.image = ground.resize(large, Image.Resampling.NEAREST)
        self.draw = ImageDraw.Draw(self.image)
        self.origin = array(area[:2])
        self.scale = array(large) / (array(area[2:]) - self.origin)

    @staticmethod
    def clear(width: int, height: int, area: Point = (0, 0, 1, 1)) -> Canvas:
        """Transparent, but pale, so that filtering leaves no dark fringe round a cut-out."""
        return Canvas(Image.new("RGBA", (width, height), (225, 225, 225, 0)), area)

    def polygon(self, points: Points, color: Color) -> None:
        pixels = whole((array(points) - self.origin) * self.scale).ravel().tolist()
        red, green, blue = (int(channel) for channel in whole(to_srgb(linear(color)) * 255))
        self.draw.polygon(pixels, fill=(red, green, blue, 255))

    def oval(self, centre: Point, radii: Point, color: Color, angle: float = 0, squareness: float = 0) -> None:
        """`squareness` runs from an ellipse at 0 to a rectangle at 1."""
        around = (np.arange(24) + 0.5) * math.tau / 24
        circle = np.stack([np.cos(around), np.sin(around)], axis=1)
        outline = np.sign(circle) * np.abs(circle) ** (1 - squareness) * array(radii)
        sine, cosine = math.sin(math.radians(angle)), math.cos(math.radians(angle))
        self.polygon(outline @ array([[cosine, sine], [-sine, cosine]]) + array(centre), color)

    def stroke(self, points: Points, widths: float | Point, color: Color) -> None:
        line = array(points)
        tangent = np.gradient(line, axis=0)
        side = tangent[:, ::-1] * (1, -1) / np.hypot(*tangent.T)[:, None] * array(widths).reshape(-1, 1) / 2
        self.polygon(np.concatenate([line + side, (line - side)[::-1]]), color)

    def finish(self) -> Image.Image:
        # Band by band, since Pillow would premultiply and so blacken the transparent texels.
        return Image.merge(self.image.mode, [band.reduce(_OVERSAMPLING) for band in self.image.split()])
