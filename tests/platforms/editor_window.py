"""Sees that a build of the editor opens and draws."""

import os
import subprocess
import tempfile
from pathlib import Path

import numpy as np
from PIL import ImageGrab

from platforms.pictures import wait_until
from support.programs import FLAT_PRESET


def see_editor_draw(screenshot: Path, *program: str | Path) -> None:
    """Opens the demo under the flat preset, and waits for a window that shows its fill inside its outline."""

    def shows_silhouette() -> bool:
        if editor.poll() is not None:
            raise AssertionError(f"The editor ended with {editor.returncode}.")
        screen = ImageGrab.grab().convert("RGB")
        screen.save(screenshot)
        # A slow machine plays at a lower render scale, and stretching that blends neighbouring pixels.
        pixels = np.asarray(screen, dtype=int)
        fill, outline = ((abs(pixels - color) < 64).all(axis=2) for color in ((255, 0, 255), (0, 255, 0)))
        # The inspector's swatches have these colours too, but do not touch.
        return np.count_nonzero(fill[:, 3:] & outline[:, :-3]) > 10

    with tempfile.TemporaryDirectory() as state:
        with subprocess.Popen([*program, FLAT_PRESET], env={**os.environ, "SCRIM_STATE_DIR": state}) as editor:
            try:
                wait_until(shows_silhouette, f"the editor shows a silhouette; its last picture is {screenshot}")
            finally:
                editor.kill()
