"""Times scrim on generated levels, and on files past the limits under a 2 GiB cap. Usage: run.py SCRIM"""

import json
import os
import resource
import struct
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from multiprocessing import Process
from pathlib import Path
from typing import Any

import numpy as np

GRID = 10  # Each node has a mesh of its own, of 2 * GRID * GRID triangles.
MATERIALS = 50
ASSET = {"version": "2.0"}


@dataclass(order=True)
class Cost:
    seconds: float
    cpu_seconds: float
    megabytes: float

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s | {self.cpu_seconds:.2f} s | {self.megabytes:.0f} MB"


def write_glb(file: Path, gltf: dict[str, Any], binary: bytes | bytearray) -> None:
    text = json.dumps({"asset": ASSET, "buffers": [{"byteLength": len(binary)}], **gltf}).encode()
    text += b" " * (-len(text) % 4)
    head = struct.pack("<4sIII4s", b"glTF", 2, 28 + len(text) + len(binary), len(text), b"JSON")
    file.write_bytes(head + text + struct.pack("<I4s", len(binary), b"BIN") + binary)


def write_level(file: Path, nodes: int) -> None:
    """Tiles of rough ground with positions, normals, UVs and indices, laid out as Blender's exporter would."""
    x, z = (axis.ravel() for axis in np.meshgrid(np.linspace(0, 1, GRID + 1), np.linspace(0, 1, GRID + 1)))
    corners = np.flatnonzero((x < 1) & (z < 1))
    indices = (corners[:, None] + [0, GRID + 1, 1, 1, GRID + 1, GRID + 2]).astype("<u2").reshape(-1, 1)
    normals = np.tile([0, 1, 0], (len(x), 1)).astype("<f4")
    uvs = np.column_stack([x, z]).astype("<f4")
    random = np.random.default_rng(1)
    binary = bytearray()
    gltf: dict[str, Any] = {"bufferViews": [], "accessors": [], "meshes": [], "nodes": []}

    def accessor(array: Any, **more: Any) -> int:
        index = len(gltf["accessors"])
        gltf["bufferViews"].append({"buffer": 0, "byteOffset": len(binary), "byteLength": array.nbytes})
        gltf["accessors"].append({"bufferView": index, "componentType": 5126 if array.itemsize == 4 else 5123,
                                  "count": len(array), "type": ["SCALAR", "VEC2", "VEC3"][array.shape[1] - 1], **more})
        binary.extend(array.tobytes())
        return index

    side = int(nodes ** 0.5)
    for node in range(nodes):
        points = np.column_stack([x, random.random(len(x)) * 0.2, z]).astype("<f4")
        attributes = {"POSITION": accessor(points, min=points.min(0).tolist(), max=points.max(0).tolist()),
                      "NORMAL": accessor(normals), "TEXCOORD_0": accessor(uvs)}
        primitive = {"attributes": attributes, "indices": accessor(indices), "material": node % MATERIALS}
        gltf["meshes"].append({"name": f"Tile {node}", "primitives": [primitive]})
        gltf["nodes"].append({"name": f"Tile {node}", "mesh": node, "translation": [node % side, 0, node // side]})
    gltf["materials"] = [{"pbrMetallicRoughness": {"metallicFactor": index / MATERIALS}} for index in range(MATERIALS)]
    write_glb(file, {**gltf, "scenes": [{"nodes": list(range(nodes))}]}, binary)


def write_refused(folder: Path) -> None:
    def zeros(count: int, targets: int) -> dict[str, Any]:
        primitive = {"attributes": {"POSITION": 0}, "targets": [{"POSITION": 0}] * targets}
        return {"accessors": [{"componentType": 5126, "type": "VEC3", "count": count}],
                "meshes": [{"primitives": [primitive]}]}

    files: dict[str, dict[str, Any]] = {
        "2 billion vertices": zeros(2_000_000_000, 0),
        "12 GB of morph targets": zeros(1_000_000, 1000),
        "nodes 490,000 deep": {"nodes": [{"children": [node]} for node in range(1, 490_000)] + [{}]},
        "2 million nodes": {"nodes": [{}] * 2_000_000},
        "20 million JSON values": {"extras": [0] * 20_000_000}}
    for name, gltf in files.items():
        (folder / f"{name}.gltf").write_text(json.dumps({"asset": ASSET, **gltf}))
    (folder / "JSON 1 million deep.gltf").write_text('{"extras":' + "[" * 1_000_000 + "]" * 1_000_000 + "}")
    with (folder / "a file of 4 GiB.gltf").open("wb") as file:
        file.truncate(4 << 30)


def write_all(folder: Path) -> None:
    for nodes in (5_000, 50_000):
        write_level(folder / f"{nodes}.glb", nodes)
        camera = {"position": [0, 6, 0], "target": [8, 0, 8]}
        (folder / f"{nodes}.json").write_text(json.dumps({"level": [{"model": f"{nodes}.glb"}], "camera": camera}))
    write_refused(folder)


def cap_memory() -> None:
    resource.setrlimit(resource.RLIMIT_AS, (2 << 30, 2 << 30))


def measure(command: list[str | Path], refused: bool = False) -> Cost:
    """The median of three runs."""
    costs = []
    for _ in range(3):
        start = time.perf_counter()
        with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True,
                              preexec_fn=cap_memory if refused else None) as process:
            errors = process.stderr.read() if process.stderr else ""
            _, status, usage = os.wait4(process.pid, 0)
        if os.waitstatus_to_exitcode(status) != int(refused) or refused != ("too-large]" in errors):
            sys.exit(f"{command}: {errors}")
        costs.append(Cost(time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1000))
    return sorted(costs)[1]


def main() -> None:
    scrim = Path(sys.argv[1])
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        # Apart, since a program's peak memory starts from that of the process that launched it.
        writer = Process(target=write_all, args=(folder,))
        writer.start()
        writer.join()
        print("| Case | Time | CPU time | Peak memory |\n|---|---|---|---|")
        for nodes in (5_000, 50_000):
            level = f"{nodes * 2 * GRID * GRID:,} triangles, {nodes:,} nodes"
            print(f"| Load: {level} | {measure([scrim, 'info', folder / f'{nodes}.glb'])} |", flush=True)
            frame: list[str | Path] = [scrim, "render", folder / f"{nodes}.json", "--out", folder / "frame.png",
                                       "--time", "0", "--size", "640x360", "--quality", "minimum"]
            print(f"| Load and first frame: {level} | {measure(frame)} |", flush=True)
        for file in sorted(folder.glob("*.gltf")):
            print(f"| Refuse: {file.stem} | {measure([scrim, 'info', file], refused=True)} |", flush=True)


if __name__ == "__main__":
    main()
