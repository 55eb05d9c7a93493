"""For tests that run whole programs. SCRIM_BUILD_DIR names the native build."""

import os
import subprocess
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("SCRIM_BUILD_DIR", ROOT / "build"))
# A magenta fill and a green outline of 2 pixels, with nothing after them to change the colours.
FLAT_PRESET = ROOT / "tests/support/flat.json"

# What tests/host prints for that preset. The fill is 8 x 32. The outline is 2 deep along the top, the bottom and the
# left, with one pixel at each corner; the hero's seen half takes its place on the right, and both are white.
HOST_COLORS = f"#000000 {32 * 64 - 8 * 32 - 2}\n#00ff00 {2 * (8 + 8 + 32) + 4}\n#ff00ff {8 * 32}\n" \
              f"#ffffff {32 * 64 - 2 * (8 + 8 + 32) - 2}\n"


def run(*command: str | Path, **options: Any) -> str:
    """Returns the standard output. A failure is an AssertionError with all that was printed."""
    result = subprocess.run(command, capture_output=True, text=True, timeout=900, check=False, **options)
    if result.returncode:
        raise AssertionError(f"{command} ended with {result.returncode}:\n{result.stdout}{result.stderr}")
    return str(result.stdout)
