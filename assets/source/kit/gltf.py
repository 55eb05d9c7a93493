"""Writes a Model as binary glTF, with byte normals and colours (KHR_mesh_quantization) to keep it small."""

from __future__ import annotations

import json
import struct
from typing import Any, TypeAlias

import numpy as np

from .color import linear
from .maths import Array, array, length, whole
from .mesh import Mesh, join
from .model import Clip, Lamp, Material, Model

Json: TypeAlias = dict[str, Any]
_Column: TypeAlias = tuple[Array, str, bool]  # Values, their type in the file, and whether it is normalised.

_COMPONENT_TYPES = {"i1": 5120, "u1": 5121, "<u2": 5123, "<f4": 5126}
_TYPES = {1: "SCALAR", 2: "VEC2", 3: "VEC3", 4: "VEC4", 16: "MAT4"}
_VERTICES, _INDICES = 34962, 34963
_NEAREST, _LINEAR, _TRILINEAR, _CLAMP = 9728, 9729, 9987, 33071
_LIGHTS, _POINTER = "KHR_lights_punctual", "KHR_animation_pointer"
_CANDELA_OF_WHITE = 683 * np.pi


def _snapped(values: Any, steps: int = 4096) -> Array:
    """On a grid, so that the file's bytes do not depend on the last bit of a sine."""
    return whole(array(values) * steps) / steps + 0.0


def _stored(values: Array, dtype: str, normalized: bool) -> Array:
    data = values.reshape(len(values), -1)
    return (whole(data * np.iinfo(dtype).max) if normalized else data).astype(dtype)


def _welded(vertices: Array) -> tuple[Array, Array]:
    """The first of each set of equal rows, in their order, and each row's number among those."""
    _, firsts, sets = np.unique(vertices, axis=0, return_index=True, return_inverse=True)
    kept = np.sort(firsts)
    return kept, np.searchsorted(kept, firsts[sets.ravel()])


class _Writer:
    def __init__(self) -> None:
        self.blob = bytearray()
        self.document: Json = {"asset": {"version": "2.0", "generator": "Scrim assets/source"}, "scene": 0}
        self.extensions = {"KHR_mesh_quantization"}
        self.materials: dict[Material, int] = {}
        self.nodes: dict[str, int] = {}
        self.lights: dict[str, int] = {}

    def add(self, kind: str, item: Json) -> int:
        self.document.setdefault(kind, []).append(item)
        return len(self.document[kind]) - 1

    def view(self, data: bytes, **keys: int) -> int:
        index = self.add("bufferViews", {"buffer": 0, "byteOffset": len(self.blob), "byteLength": len(data), **keys})
        self.blob += data + bytes(-len(data) % 4)
        return index

    def accessor(self, values: Array, dtype: str, target: int = 0, normalized: bool = False) -> int:
        data = _stored(values, dtype, normalized)
        item: Json = {"componentType": _COMPONENT_TYPES[dtype], "count": len(data), "type": _TYPES[data.shape[1]]}
        keys = {"target": target} if target else {}
        if normalized:
            item["normalized"] = True
        elif dtype == "<f4" and data.shape[1] in (1, 3):
            item |= {"min": data.min(0).tolist(), "max": data.max(0).tolist()}
        if target == _VERTICES and data[0].nbytes % 4:
            data = np.pad(data, ((0, 0), (0, 1)))
            keys["byteStride"] = data[0].nbytes
        return self.add("accessors", {"bufferView": self.view(data.tobytes(), **keys), **item})

    def texture(self, file: bytes, pixel_art: bool) -> Json:
        kind = "image/png" if file.startswith(b"\x89PNG") else "image/jpeg"
        magnify, minify = (_NEAREST, _NEAREST) if pixel_art else (_LINEAR, _TRILINEAR)
        sampler = self.add("samplers", {"magFilter": magnify, "minFilter": minify, "wrapS": _CLAMP, "wrapT": _CLAMP})
        image = self.add("images", {"bufferView": self.view(file), "mimeType": kind})
        return {"index": self.add("textures", {"source": image, "sampler": sampler})}

    def material(self, material: Material) -> int:
        if material in self.materials:
            return self.materials[material]
        surface: Json = {"metallicFactor": material.metallic, "roughnessFactor": material.roughness}
        item: Json = {"name": material.name, "pbrMetallicRoughness": surface, "alphaMode": material.mode,
                      "doubleSided": material.two_sided}
        extensions: Json = {"KHR_materials_unlit": {}} if material.unlit else {}
        if material.mode == "BLEND":
            # gltfpack overlooks vertex alpha, and makes a material opaque if this alpha is 1.
            surface["baseColorFactor"] = [1, 1, 1, 0.99]
        if material.texture:
            surface["baseColorTexture"] = self.texture(material.texture, material.pixel_art)
        if material.glow:
            item["emissiveFactor"] = linear(material.glow).round(4).tolist()
            extensions["KHR_materials_emissive_strength"] = {"emissiveStrength": material.glow_strength}
            if material.texture:
                item["emissiveTexture"] = surface["baseColorTexture"]
        if material.depth_write is not None:
            item["extras"] = {"depthWrite": material.depth_write}
        self.extensions |= set(extensions)
        self.materials[material] = self.add("materials", item | ({"extensions": extensions} if extensions else {}))
        return self.materials[material]

    def primitive(self, mesh: Mesh, material: Material, skinned: bool) -> Json:
        mesh = mesh.keeping(np.full(len(mesh.triangles), True))
        if len(mesh.positions) >= 0xFFFF:
            raise ValueError(f"a piece of {material.name} has too many vertices for 16-bit indices")
        normals = np.where(length(mesh.normals)[:, None] > 0.5, mesh.normals, (0, 1, 0))
        columns: dict[str, _Column] = {
            "POSITION": (_snapped(mesh.positions), "<f4", False),
            "NORMAL": (normals, "i1", True),
            "COLOR_0": (np.clip(mesh.colors, 0, 1), "u1", True),
        }
        if material.texture:
            columns["TEXCOORD_0"] = (np.clip(mesh.uvs, 0, 1), "<u2", True)
        if skinned:
            second = whole(mesh.weights * 255) / 255
            weights = np.pad(np.stack([1 - second, second], axis=1), ((0, 0), (0, 2)))
            columns["JOINTS_0"] = (np.pad(mesh.joints, ((0, 0), (0, 2))) * (weights > 0), "u1", False)
            columns["WEIGHTS_0"] = (weights, "u1", True)
        kept, renumbered = _welded(np.hstack([_stored(*column) for column in columns.values()]))
        attributes = {name: self.accessor(values[kept], dtype, _VERTICES, normalized)
                      for name, (values, dtype, normalized) in columns.items()}
        indices = self.accessor(renumbered[mesh.triangles.ravel()], "<u2", _INDICES)
        return {"attributes": attributes, "indices": indices, "material": self.material(material)}

    def skeleton(self, model: Model) -> None:
        """Must come first: a joint's index is its node's."""
        for joint in model.joints:
            origin = (0, 0, 0) if joint.parent is None else model.joints[joint.parent].position
            offset = _snapped(joint.position) - _snapped(origin)
            self.nodes[joint.name] = self.add("nodes", {"name": joint.name, "translation": offset.tolist()})
            if joint.parent is not None:
                self.document["nodes"][joint.parent].setdefault("children", []).append(self.nodes[joint.name])
        inverses = np.tile(np.eye(4), (len(model.joints), 1, 1))
        inverses[:, 3, :3] = -_snapped([joint.position for joint in model.joints])
        self.add("skins", {"joints": list(self.nodes.values()), "inverseBindMatrices": self.accessor(inverses, "<f4")})

    def part(self, model: Model, name: str) -> int:
        pieces = [piece for piece in model.pieces if piece.name == name]
        pivot = _snapped(model.pivots.get(name, (0, 0, 0)))
        primitives = []
        for material in dict.fromkeys(piece.material for piece in pieces):
            mesh = join(piece.mesh for piece in pieces if piece.material == material)
            primitives.append(self.primitive(mesh.at(-pivot), material, bool(model.joints)))
        node: Json = {"name": name, "mesh": self.add("meshes", {"name": name, "primitives": primitives})}
        if model.joints:
            node["skin"] = 0
        if name in model.pivots:
            node["translation"] = pivot.tolist()
        return self.nodes.setdefault(name, self.add("nodes", node))

    def lamp(self, lamp: Lamp) -> int:
        self.extensions.add(_LIGHTS)
        lights = self.document.setdefault("extensions", {_LIGHTS: {"lights": []}})[_LIGHTS]["lights"]
        self.lights[lamp.name] = len(lights)
        lights.append({"type": "point", "color": linear(lamp.color).round(4).tolist(),
                       "intensity": round(lamp.intensity * _CANDELA_OF_WHITE), "range": lamp.reach})
        return self.add("nodes", {"name": lamp.name, "translation": _snapped(lamp.position).tolist(),
                                  "extensions": {_LIGHTS: {"light": self.lights[lamp.name]}}})

    def target(self, name: str, path: str) -> Json:
        if path != "intensity":
            return {"node": self.nodes[name], "path": path}
        self.extensions.add(_POINTER)
        pointer = f"/extensions/{_LIGHTS}/lights/{self.lights[name]}/intensity"
        return {"path": "pointer", "extensions": {_POINTER: {"pointer": pointer}}}

    def clip(self, clip: Clip) -> None:
        counts = dict.fromkeys(len(keys) for keys in clip.tracks.values())
        times = {count: self.accessor(np.linspace(0, clip.seconds, count), "<f4") for count in counts}
        samplers: list[Json] = []
        channels = []
        for (name, path), keys in clip.tracks.items():
            channels.append({"sampler": len(samplers), "target": self.target(name, path)})
            values = whole(keys * _CANDELA_OF_WHITE) if path == "intensity" else _snapped(keys, 1 << 20)
            samplers.append({"input": times[len(keys)], "output": self.accessor(values, "<f4")})
        self.add("animations", {"name": clip.name, "samplers": samplers, "channels": channels})


def glb(model: Model) -> bytes:
    writer = _Writer()
    if model.joints:
        writer.skeleton(model)
    roots = [index for index, joint in enumerate(model.joints) if joint.parent is None]
    roots += [writer.part(model, name) for name in dict.fromkeys(piece.name for piece in model.pieces)]
    roots += [writer.lamp(lamp) for lamp in model.lamps]
    for clip in model.clips:
        writer.clip(clip)
    writer.document |= {"scenes": [{"nodes": roots}], "buffers": [{"byteLength": len(writer.blob)}],
                        "extensionsUsed": sorted(writer.extensions), "extensionsRequired": ["KHR_mesh_quantization"]}
    text = json.dumps(writer.document, separators=(",", ":")).encode()
    text += b" " * (-len(text) % 4)
    chunks = struct.pack("<I4s", len(text), b"JSON") + text + struct.pack("<I4s", len(writer.blob), b"BIN")
    return struct.pack("<4sII", b"glTF", 2, 12 + len(chunks) + len(writer.blob)) + chunks + writer.blob
