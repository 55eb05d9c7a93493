"""The sample game's first half second under one preset, which every platform must draw alike."""

import os
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from support.programs import BUILD, FLAT_PRESET, run

SIZE = "640x360"
FILL, OUTLINE = 1, 2
Layers = NDArray[np.int_]


def layers_of(picture: Image.Image) -> Layers:
    """FILL, OUTLINE or 0 for each pixel."""
    pixels = np.asarray(picture.convert("RGB"))
    layers: Layers = FILL * (pixels == (255, 0, 255)).all(axis=2) + OUTLINE * (pixels == (0, 255, 0)).all(axis=2)
    return layers


def capture(*program: str | Path, **environment: str) -> tuple[str, Layers]:
    """Runs the game, and returns its GL_VERSION and what it drew."""
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, "frame.ppm")
        run(*program, "--size", SIZE, "--capture", file, FLAT_PRESET, env={**os.environ, **environment})
        return file.read_bytes().split(b"\n")[1].decode()[2:], layers_of(Image.open(file))


def capture_natively() -> tuple[str, Layers]:
    return capture(BUILD / "scrim_sample_game", MESA_GL_VERSION_OVERRIDE="3.3", MESA_GLSL_VERSION_OVERRIDE="330")


def compare(platform: str, layers: Layers) -> float:
    """The pixels that differ from OpenGL 3.3's, as a share of its silhouettes'."""
    expected = capture_natively()[1]
    if min(np.count_nonzero(expected == layer) for layer in (FILL, OUTLINE)) < 300:
        raise AssertionError("The native game shows too little to compare with.")
    different, drawn = np.count_nonzero(layers != expected), np.count_nonzero(expected)
    print(f"{platform}: {different} of {drawn} silhouette pixels differ from OpenGL 3.3's")
    return different / drawn


def wait_until(condition: Callable[[], object], what: str) -> None:
    deadline = time.monotonic() + 240
    while not condition():
        if time.monotonic() > deadline:
            raise AssertionError(f"Gave up waiting until {what}.")
        time.sleep(0.2)
