"""What a glTF file is made from."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal

from .maths import Array, Point
from .mesh import Mesh


@dataclass(frozen=True)
class Material:
    name: str
    texture: bytes | None = None  # a PNG or JPEG file
    mode: Literal["OPAQUE", "MASK", "BLEND"] = "OPAQUE"
    roughness: float = 0.9
    metallic: float = 0
    glow: str | None = None  # the emissive colour; it is multiplied by the texture
    glow_strength: float = 1
    two_sided: bool = False
    depth_write: bool | None = None
    unlit: bool = False
    pixel_art: bool = False


MATTE = Material("Matte")


@dataclass(frozen=True)
class Piece:
    """Pieces of one name become one node, with a primitive for each material."""

    name: str
    mesh: Mesh
    material: Material = MATTE


def place(pieces: Iterable[Piece], position: Point, yaw: float = 0) -> list[Piece]:
    return [replace(piece, mesh=piece.mesh.turned(y=yaw).at(position)) for piece in pieces]


@dataclass(frozen=True)
class Joint:
    name: str
    parent: int | None
    position: Point  # in the model's space, at rest


@dataclass(frozen=True)
class Lamp:
    """A point light. An intensity of 1 takes matt white at 1 m to white."""

    name: str
    position: Point
    color: str
    intensity: float
    reach: float


@dataclass(frozen=True)
class Clip:
    """Evenly spaced keys, by node name and glTF path, or by a lamp's name and "intensity"."""

    name: str
    seconds: float
    tracks: dict[tuple[str, str], Array]


@dataclass(frozen=True)
class Model:
    pieces: Sequence[Piece]
    joints: Sequence[Joint] = ()
    clips: Sequence[Clip] = ()
    pivots: dict[str, Point] = field(default_factory=dict)  # the origins of nodes that a clip moves
    lamps: Sequence[Lamp] = ()
