"""Colours are linear RGB arrays; "#rrggbb" is accepted wherever one is."""

from __future__ import annotations

from random import Random
from typing import TypeAlias

import numpy as np
from PIL import ImageColor

from .maths import Array, array, mix

Color: TypeAlias = str | Array


def to_linear(encoded: Array) -> Array:
    return np.where(encoded <= 0.04045, encoded / 12.92, ((encoded + 0.055) / 1.055) ** 2.4)


def to_srgb(light: Array) -> Array:
    light = np.clip(light, 0, 1)
    return np.where(light <= 0.0031308, light * 12.92, 1.055 * light ** (1 / 2.4) - 0.055)


def linear(color: Color) -> Array:
    return to_linear(array(ImageColor.getrgb(color)) / 255) if isinstance(color, str) else color


def blend(first: Color, second: Color, share: float | Array) -> Array:
    """With an array of shares, a colour for each."""
    return mix(linear(first), linear(second), array(share)[..., None])


def vary(color: Color, random: Random, amount: float = 0.12) -> Array:
    """A little lighter and warmer or darker and cooler, as one tile differs from the next."""
    change = random.uniform(-amount, amount)
    warmth = random.uniform(-amount, amount) * 0.35
    return array(linear(color) * (1 + change + array([warmth, change * 0.15, -warmth])))
