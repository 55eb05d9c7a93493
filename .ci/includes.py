"""Fails if folders under app/ and core/ include each other, directly or round a circle."""

import graphlib
import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def folder_of(file: Path) -> str:
    """A library's public headers count with its sources."""
    return file.parent.relative_to(ROOT).as_posix().removesuffix("/include/scrim")


def main() -> int:
    files = [file for top in ("app", "core") for name in ("*.[ch]", "*.[ch]pp") for file in (ROOT / top).rglob(name)]
    roots = [ROOT / "app", ROOT / "core", *ROOT.glob("core/*/include")]
    uses: dict[str, dict[str, str]] = {}
    for file in files:
        for name in re.findall(r'^#\s*include ["<](.+?)[">]', file.read_text(), re.MULTILINE):
            found = next((root / name for root in [file.parent, *roots] if (root / name).is_file()), None)
            if found and (used := folder_of(found.resolve())) != folder_of(file):
                uses.setdefault(folder_of(file), {})[used] = f"{file.relative_to(ROOT)} includes {name}"
    try:
        graphlib.TopologicalSorter(uses).prepare()
    except graphlib.CycleError as error:
        circle = error.args[1]
        steps = [uses[user][used] for used, user in zip(circle, circle[1:])]
        print("These includes run in a circle:", *steps, sep="\n  ")
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
