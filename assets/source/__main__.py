"""Makes the files in assets/. From the project's root: python3 -m assets.source"""

from __future__ import annotations

import argparse
from collections.abc import Callable
from pathlib import Path

from . import stages
from .cast import people
from .examples import curtain, dungeon, figures, selection, stealth, teams
from .kit.gltf import glb
from .village.scene import village

FILES: dict[str, Callable[[], bytes]] = {
    "demo.json": lambda: stages.stage_file(stages.demo()),
    "demo-look.json": lambda: stages.stage_file(stages.demo_look()),
    "village.glb": lambda: glb(village()),
    "hero.glb": lambda: glb(people.hero()),
    "baker.glb": lambda: glb(people.baker()),
    "guard.glb": lambda: glb(people.guard()),
    "gardener.glb": lambda: glb(people.gardener()),
    "examples/default.json": lambda: stages.stage_file(stages.default_values()),
    "examples/stealth.json": lambda: stages.stage_file(stealth.stage()),
    "examples/treasury.glb": lambda: glb(stealth.treasury()),
    "examples/vault.glb": lambda: glb(stealth.vault()),
    "examples/thief.glb": lambda: glb(people.thief()),
    "examples/selection.json": lambda: stages.stage_file(selection.stage()),
    "examples/ruin.glb": lambda: glb(selection.ruin()),
    "examples/chest.glb": lambda: glb(selection.chest()),
    "examples/barrel.glb": lambda: glb(selection.barrel()),
    "examples/sack.glb": lambda: glb(selection.sack()),
    "examples/crates.glb": lambda: glb(selection.crates()),
    "examples/crystal.glb": lambda: glb(selection.crystal()),
    "examples/teams.json": lambda: stages.stage_file(teams.stage()),
    "examples/fort.glb": lambda: glb(teams.fort()),
    "examples/knight.glb": lambda: glb(people.guard(teams.ORANGE, teams.ORANGE)),
    "examples/dungeon.json": lambda: stages.stage_file(dungeon.stage()),
    "examples/dungeon.glb": lambda: glb(dungeon.rooms()),
    "examples/wall.glb": lambda: glb(dungeon.wall()),
    "examples/low-wall.glb": lambda: glb(dungeon.wall(0.6)),
    "examples/archway.glb": lambda: glb(dungeon.archway()),
    "examples/torch.glb": lambda: glb(dungeon.torch()),
    "examples/brazier.glb": lambda: glb(dungeon.brazier()),
    "examples/curtain.json": lambda: stages.stage_file(curtain.stage()),
    "examples/hall.png": curtain.hall,
    "examples/linen.png": curtain.linen,
    "examples/brocade.png": curtain.brocade,
    "examples/water.png": curtain.water,
    "examples/flame.png": curtain.flame,
    "examples/hero.png": lambda: figures.walk(figures.HERO),
    "examples/wizard.png": lambda: figures.walk(figures.WIZARD),
    "examples/knight.png": lambda: figures.walk(figures.KNIGHT),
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
