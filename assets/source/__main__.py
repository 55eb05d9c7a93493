"""Makes the files in assets/. From the project's root: python3 -m assets.source"""

from __future__ import annotations

import argparse
from collections.abc import Callable
from pathlib import Path

from . import stages
from .cast import people
from .kit.gltf import glb
from .village.scene import village

FILES: dict[str, Callable[[], bytes]] = {
    "demo.json": lambda: stages.stage_file(stages.demo()),
    "village.glb": lambda: glb(village()),
    "hero.glb": lambda: glb(people.hero()),
    "baker.glb": lambda: glb(people.baker()),
    "guard.glb": lambda: glb(people.guard()),
    "gardener.glb": lambda: glb(people.gardener()),
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m assets.source", description="Makes the demo and the examples.")
    parser.add_argument("patterns", nargs="*", default=["*"], help="make only the files that match, such as '*.json'")
    parser.add_argument("--out", type=Path, default=Path(__file__).parents[1], help="the folder to write (assets/)")
    arguments = parser.parse_args()
    names = [name for name in FILES if any(Path(name).match(pattern) for pattern in arguments.patterns)]
    if not names:
        parser.error(f"no file matches; there are {', '.join(FILES)}")
    for name in names:
        path = arguments.out / name
        path.parent.mkdir(parents=True, exist_ok=True)
        print(f"{path.write_bytes(FILES[name]()):>9,} bytes  {path}")


if __name__ == "__main__":
    main()
