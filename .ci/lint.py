"""Runs every linter over the project, or over the files and folders named.

Most of clang-tidy's time goes on library headers, so it reads a target, or several, as one unity file. It needs no
build: only a configured folder of its own and the generated headers.
"""

import argparse
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build-lint"
PACKAGE = ROOT / "core/three"
# These need another platform's headers, so `./dev lint-cross` lints them in the cross builds.
CROSS_SUFFIXES = ("_windows.cpp", "_web.cpp")
FORMATTED_SUFFIXES = (".c", ".h", ".cpp", ".hpp")
# The targets in the folders that one of these matches are read together, so their private names must differ.
TOGETHER = (
    "core/",
    "app/editor/",
    "tests/(json|look|io|stage|render|analysis|capture|examples|cli|document|editing|editor)/",
    "tests/(silhouette|vulkan)/",
)

Command = list[str | Path]


def project_files(paths: list[Path]) -> list[Path]:
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    names = subprocess.check_output(listing, cwd=ROOT, text=True).split("\0")
    files = sorted({ROOT / name for name in names if (ROOT / name).is_file()})
    return [file for file in files if any(file.is_relative_to(path) for path in paths)]


def is_shell(file: Path) -> bool:
    return file.suffix == ".sh" or (not file.suffix and file.read_bytes().startswith((b"#!/bin/bash", b"#!/bin/sh")))


def configure() -> None:
    options = ["-GNinja", "-DCMAKE_UNITY_BUILD=ON", "-DCMAKE_UNITY_BUILD_BATCH_SIZE=0", "-DSCRIM_BUILD_TESTS=ON",
               "-DCMAKE_BUILD_TYPE=Debug"]
    subprocess.run(["cmake", "-S", ROOT, "-B", BUILD, *options], stdout=subprocess.DEVNULL, check=True)
    generated = subprocess.check_output(["ninja", "-C", BUILD, "-t", "targets", "rule", "CUSTOM_COMMAND"], text=True)
    headers = [name for name in generated.splitlines() if name.endswith((".h", ".hpp"))]
    subprocess.run(["ninja", "-C", BUILD, *headers], stdout=subprocess.DEVNULL, check=True)


def sources_for(files: list[Path]) -> set[Path]:
    """The sources among the files and, for a header that none of the files includes, one source that does."""
    sources = {file for file in files if file.suffix == ".cpp"}
    texts = {file: file.read_text() for file in project_files([ROOT]) if file.suffix in (".cpp", ".hpp")}
    for header in (file for file in files if file.suffix == ".hpp"):
        users = [file for file, text in texts.items() if f'{header.name}"' in text]
        if not set(users) & set(files):
            sources.update([user for user in users if user.suffix == ".cpp"][:1])
    return sources


def unit_name(build: Path, file: Path) -> str:
    """The same for those of the build's translation units that are read as one."""
    together = (pattern for pattern in TOGETHER if re.match(f"{re.escape(str(build))}/{pattern}.*/Unity/", str(file)))
    return next(together, str(file))


def tidy_units(build: Path, sources: set[Path]) -> dict[Path, list[Path]]:
    """Writes build/tidy/: the build's translation units cut down to the sources. Returns each with its members."""
    folder = build / "tidy"
    folder.mkdir(exist_ok=True)
    paths: dict[str, Path] = {}
    units: dict[Path, list[Path]] = {}
    options: dict[Path, list[str]] = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        members = [Path(entry["file"])]
        if members[0].parent.name == "Unity":
            members = [Path(name) for name in re.findall(r'#include "(.+)"', members[0].read_text())]
        if members := [member.resolve() for member in members if member.resolve() in sources]:
            sources = sources.difference(members)  # Several targets may compile one file.
            unit = paths.setdefault(unit_name(build, Path(entry["file"])), folder / f"{len(paths)}.cpp")
            units.setdefault(unit, []).extend(members)
            compiler, *words = shlex.split(entry["command"])
            options.setdefault(unit, [compiler]).extend(words[: words.index("-o")])
    for unit, members in units.items():
        unit.write_text("".join(f'#include "{member}"\n' for member in members))
    database = [{"directory": str(build), "file": str(unit), "arguments": [*options[unit], str(unit)]}
                for unit in units]
    (folder / "compile_commands.json").write_text(json.dumps(database))
    return units


def tidy_commands(units: dict[Path, list[Path]], compiler_flags: list[str]) -> list[Command]:
    largest_first = sorted(units, key=lambda unit: -sum(member.stat().st_size for member in units[unit]))
    options = ["--quiet", f"--config-file={ROOT / '.clang-tidy'}", f"--header-filter=^{ROOT}/(app|core|tests)/"]
    # Most of the time goes on libraries' templates, so only those that are instantiated are parsed.
    flags = ["-Wno-unknown-warning-option", "-fdelayed-template-parsing", *compiler_flags]
    options += [f"--extra-arg={flag}" for flag in flags]
    return [["clang-tidy", *options, "-p", unit.parent, unit] for unit in largest_first]


def file_commands(files: list[Path]) -> list[Command]:
    python = [file for file in files if file.suffix == ".py"]
    typed = [file for file in python if not file.is_relative_to(ROOT / "tests")]
    checks: list[tuple[Command, list[Path]]] = [
        (["clang-format", "--dry-run", "--Werror"], [file for file in files if file.suffix in FORMATTED_SUFFIXES]),
        (["shellcheck", "--external-sources"], [file for file in files if is_shell(file)]),
        (["/usr/bin/flake8", "--max-line-length=120"], python),
    ]
    typescript = [file for file in files if file.suffix == ".ts" and file.is_relative_to(PACKAGE)]
    tools = PACKAGE / "node_modules/.bin"
    checks.append(([tools / "eslint"], typescript))
    checks.append(([tools / "tsc", "--noEmit", "--project"], [PACKAGE] if typescript else []))
    # A folder at a time: each holds scripts of its own, whose module names may repeat in another.
    for index, folder in enumerate(sorted({file.parent for file in typed})):
        mypy: Command = ["/usr/bin/mypy", "--strict", "--ignore-missing-imports", f"--cache-dir={BUILD}/mypy/{index}"]
        checks.append((mypy, [file for file in typed if file.parent == folder]))
    circles: Command = [sys.executable, "-B", ROOT / ".ci/includes.py"]
    return [circles, *([*command, *subjects] for command, subjects in checks if subjects)]


def passes(command: Command) -> bool:
    result = subprocess.run(command, cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True, check=False)
    if result.returncode:
        print(result.stdout.replace(f"{ROOT}/", ""), flush=True)
    return result.returncode == 0


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="*", type=Path, default=[ROOT])
    parser.add_argument("--cross", type=Path, help="a cross build: run clang-tidy alone, on its platform's own files")
    parser.add_argument("--flag", action="append", default=[], help="a compiler flag for clang-tidy")
    arguments = parser.parse_args()
    files = project_files([path.resolve() for path in arguments.paths])
    if not files:
        parser.error("no file of the project is there")

    sources = {file for file in sources_for(files) if file.name.endswith(CROSS_SUFFIXES) == bool(arguments.cross)}
    if arguments.cross:
        units, commands, unbuilt = tidy_units(arguments.cross.resolve(), sources), [], set()
    else:
        if sources:
            configure()
        units = tidy_units(BUILD, sources) if sources else {}
        commands, unbuilt = file_commands(files), sources.difference(*units.values())
    for file in sorted(unbuilt):
        print(f"{file.relative_to(ROOT)}: no CMake target compiles it, so clang-tidy cannot check it")

    with ThreadPoolExecutor(len(os.sched_getaffinity(0))) as pool:
        results = list(pool.map(passes, tidy_commands(units, arguments.flag) + commands))
    failed = results.count(False) + len(unbuilt)
    print(f"lint: {results.count(True)} passed, {failed} failed")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
