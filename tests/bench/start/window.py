"""Times the editor from its launch to the demo's first two pictures in its window: window.py SCRIM."""

import os
import re
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

RUNS = 5


def pictures_shown(probe: Path) -> int:
    """The editor replaces its probe after each frame that it shows."""
    found = re.search(r"pictures drawn\t(\d+)", probe.read_text()) if probe.exists() else None
    return int(found[1]) if found else 0


def seconds_to_pictures(scrim: str, cache: str) -> list[float]:
    with tempfile.TemporaryDirectory() as state:
        probe = Path(state) / "probe"
        settings = {"SCRIM_STATE_DIR": state, "SCRIM_EDITOR_PROBE": str(probe), "__GL_SHADER_DISK_CACHE_PATH": cache,
                    "MESA_SHADER_CACHE_DIR": cache}
        seconds: list[float] = []
        start = time.perf_counter()
        with subprocess.Popen([scrim], env=os.environ | settings) as editor:
            while len(seconds) < 2:
                if editor.poll() is not None:
                    sys.exit("The editor ended before its second picture.")
                time.sleep(0.003)
                if pictures_shown(probe) > len(seconds):
                    seconds.append(time.perf_counter() - start)
            editor.terminate()
        return seconds


def main(scrim: str) -> None:
    empty, full = [], []
    for _ in range(RUNS):
        with tempfile.TemporaryDirectory() as cache:
            empty.append(seconds_to_pictures(scrim, cache))
            seconds_to_pictures(scrim, cache)  # Mesa's cache takes two runs to fill.
            full.append(seconds_to_pictures(scrim, cache))
    for name, runs in (("an empty", empty), ("a full", full)):
        first, second = (statistics.median(times) for times in zip(*runs))
        print(f"With {name} shader cache: the first picture after {first:.2f} s, the second after {second:.2f} s")


if __name__ == "__main__":
    main(sys.argv[1])
