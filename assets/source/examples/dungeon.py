"""A dark crypt and a torch-lit hall, from a kit of walls, with a party of four on its round."""

from __future__ import annotations

import math
from random import Random

import numpy as np

from .. import palette
from ..kit.color import Color, blend, vary
from ..kit.gltf import Json
from ..kit.maths import Point, array, distances_along, spline
from ..kit.mesh import Mesh, join
from ..kit.model import Clip, Lamp, Material, Model, Piece
from ..kit.shapes import ball, beam, block, box, cylinder, lathe, lump, polygon, ring, slab
from ..stages import tidy, walking
from ..village import props, walls
from . import parts

_STONE, _MORTAR, _DRESSED = "#8f8a8c", "#2e2a33", "#a39c98"
_HEIGHT, _THICKNESS, _SPAN = 2.4, 0.4, 2.0
_FIRE = Material("Fire", glow="#ffa818", glow_strength=2.4)
_WAX = Material("Wax", glow="#ffb060", glow_strength=0.25)


def wall(height: float = _HEIGHT) -> Model:
    """It runs along X, centred on the origin."""
    random = Random(51)
    faces = [walls.masonry(_SPAN, height, random, 0.36, _STONE).moved(z=_THICKNESS / 2).turned(y=yaw)
             for yaw in (0, 180)]
    return Model([Piece("Wall", join([block(_SPAN, height, _THICKNESS).painted(_MORTAR), *faces,
                                      _coping(height, random)]))])


def _coping(height: float, random: Random) -> Mesh:
    return join(block(_SPAN / 3, 0.12, _THICKNESS + 0.2, 0.035).moved(x * _SPAN / 3, height)
                .painted(vary(_DRESSED, random, 0.15)) for x in (-1, 0, 1))


def archway() -> Model:
    random = Random(52)
    radius, spring = 0.68, 1.45
    jambs = [block(0.32, spring / 4, _THICKNESS + 0.18, 0.035).moved(side * (radius + 0.16), row * spring / 4)
             for side in (-1, 1) for row in range(4)]
    angles = np.linspace(0, math.pi, 8)
    voussoirs, spandrels = [], []
    for first, last in zip(angles, angles[1:]):
        a, b = (array([math.cos(angle), math.sin(angle)]) for angle in (first + 0.015, last - 0.015))
        wedge = array([a * radius, a * (radius + 0.27), b * (radius + 0.27), b * radius]) + (0, spring)
        voussoirs.append(slab(wedge, _THICKNESS + 0.18, back=True).moved(z=-_THICKNESS / 2 - 0.09))
        right, left = (array([math.cos(angle), 0.85 * math.sin(angle)]) + (0, spring) for angle in (first, last))
        spandrels.append(slab([left, right, (right[0], _HEIGHT), (left[0], _HEIGHT)], _THICKNESS, back=True))
    stones = [stone.painted(vary(_DRESSED, random, 0.2)) for stone in jambs + voussoirs]
    filling = join(spandrels).moved(z=-_THICKNESS / 2).painted(blend(_STONE, _MORTAR, 0.5))
    return Model([Piece("Archway", join([*stones, filling, _coping(_HEIGHT, random)]))])


def _flame(height: float) -> Mesh:
    profile = array([(0, 0), (0.24, 0.14), (0.28, 0.34), (0.14, 0.68), (0, 1)]) * height
    return lathe(profile, 6).painted("#000000")


def torch() -> Model:
    """It hangs on the plane z = 0, and brings its light, which its clip makes flicker."""
    head = array([0, 0.25, 0.36])
    iron = join([box(0.14, 0.26, 0.05, 0.015).moved(0, -0.15),
                 beam((0, -0.1, 0), (0, -0.05, 0.24), 0.04, forward=(1, 0, 0)),
                 lathe([(0.03, -0.12), (0.1, 0.02), (0, 0.02)], 6).at(head)]).painted(palette.IRON)
    handle = beam((0, -0.3, 0.12), head, 0.055, forward=(1, 0, 0)).painted(palette.TIMBER)
    turns = np.linspace(0, math.tau, 25)
    flicker = 1 + 0.06 * np.sin(3 * turns) + 0.05 * np.sin(7 * turns + 1)
    stretch = np.stack([np.ones_like(flicker), flicker ** 2, np.ones_like(flicker)], axis=1)
    light = Lamp("Torchlight", head + (0, 0.22, 0.14), "#ffba74", 2.4, 7)
    burn = Clip("Burn", 2, {("Flame", "scale"): stretch, (light.name, "intensity"): light.intensity * flicker})
    return Model([Piece("Torch", iron + handle), Piece("Flame", _flame(0.38).at(head), _FIRE)], clips=[burn],
                 pivots={"Flame": head}, lamps=[light])


def brazier() -> Model:
    random = Random(53)
    bowl = lathe([(0, 0.5), (0.25, 0.52), (0.46, 0.78), (0.4, 0.78), (0, 0.7)], 10).faceted()
    legs = [beam((0.4, 0, 0), (0.18, 0.56, 0), 0.07).turned(y=yaw) for yaw in (0, 120, 240)]
    coals = [lump(0.12, random, sides=5, rings=3).moved(0.25, 0.76).turned(y=yaw) for yaw in range(0, 360, 45)]
    flames = [_flame(0.42).turned(z=-12).moved(0.15, 0.72).turned(y=yaw) for yaw in (20, 140, 260)]
    return Model([Piece("Brazier", join([bowl, *legs, *coals]).painted(palette.IRON)),
                  Piece("Fire", join([_flame(0.68).moved(y=0.72), *flames]), _FIRE)])


def _floor(center: Point, width: float, depth: float, color: Color, random: Random) -> Mesh:
    columns, rows = round(width / 0.8), round(depth / 0.8)
    stones = [parts.flagstone(width / columns, depth / rows, color, random)
              .moved((column + 0.5) * width / columns - width / 2, -0.04, (row + 0.5) * depth / rows - depth / 2)
              for column in range(columns) for row in range(rows)]
    bed = block(width + 0.7, 0.7, depth + 0.7, 0.05).moved(y=-0.735).graded("#15131a", "#4a4550")
    return join([bed, *stones]).at(center)


def _pier(height: float, random: Random) -> Mesh:
    courses = round(height / 0.45)
    return join(block(0.7, height / courses, 0.7, 0.045).moved(y=row * height / courses)
                .painted(vary(_DRESSED, random, 0.18)) for row in range(courses))


def _tomb(random: Random) -> Mesh:
    effigy = (ball(0.17, 7, 4).moved(0, 0.9, -0.55) + ball(0.26, 7, 4).scaled(1, 0.6, 2.3).moved(0, 0.84, 0.15))
    lid = block(1.0, 0.14, 2.0, 0.05).moved(y=0.68) + effigy
    return (join([block(1.15, 0.16, 2.15, 0.04), block(0.88, 0.68, 1.86, 0.03)]).painted(vary(_STONE, random))
            + lid.turned(y=7).painted("#c4c0bc"))


def _banner() -> Mesh:
    cloth = polygon([(0, -1.5, 0), (0.38, -1.2, 0), (0.38, 0, 0), (-0.38, 0, 0), (-0.38, -1.2, 0)]).painted("#9a2630")
    emblem = polygon([(0, -0.95, 0.01), (0.2, -0.65, 0.01), (0, -0.35, 0.01), (-0.2, -0.65, 0.01)])
    return cloth + (emblem + box(0.95, 0.06, 0.06)).painted(palette.GOLD)


def rooms() -> Model:
    """The floors, the walls' corners and the furniture."""
    random = Random(54)
    pieces = [Piece("Crypt floor", _floor((-3, 0, 1), 6, 8, "#777c86", random)),
              Piece("Hall floor", _floor((4, 0, -1), 8, 8, "#9a8e82", random)),
              Piece("Tomb", _tomb(random).moved(-3.2, 0, 0.3)),
              Piece("Hearth", (cylinder(1.15, 0.06, 16) + ring(1.15, 0.07, 16)).moved(3.9, 0, -0.4).painted("#6e6260")),
              Piece("Banner", _banner().moved(4, 2.2, -4.68)),
              Piece("Banner", _banner().turned(y=90).moved(0.32, 2.2, -4)),
              Piece("Stores", join([props.crate(0.8), props.crate(0.55).turned(y=20).moved(0, 0.82),
                                    props.barrel().scaled(1.25).moved(-0.95, 0, -0.05),
                                    props.sack().moved(0.05, 0, 0.8)]).moved(7.1, 0, -4.2)),
              Piece("Barrels", (props.barrel() + props.barrel().moved(0.62, 0, 0.1)).scaled(1.2).moved(0.9, 0, -4.2))]
    pieces += [Piece(f"Pier at {x}, {z}", _pier(2.7, random).moved(x, 0, z))
               for x, z in ((-6, -3), (-6, 5), (0, 5), (0, -5), (8, -5), (4, 3))]
    pieces.append(Piece("Broken pier", _pier(0.9, random).moved(8, 0, 3)))
    for x, z in ((-5.2, 4.2), (-2.2, -2.4), (7.3, 2.3)):
        rubble = [lump(random.uniform(0.08, 0.2), random, sides=5, rings=3).faceted().painted(vary(_STONE, random))
                  .moved(x + random.uniform(-0.4, 0.4), 0.04, z + random.uniform(-0.3, 0.3)) for _ in range(5)]
        pieces.append(Piece("Rubble", join(rubble)))
    for x, z, height in ((3.0, -4.2, 0.3), (2.85, -4.0, 0.18), (5.05, -4.2, 0.26)):
        pieces += [Piece("Candles", cylinder(0.05, height, 6).moved(x, 0, z).painted(palette.WHITE), _WAX),
                   Piece("Candles", _flame(0.12).moved(x, height, z), _FIRE)]
    return Model(pieces)


def _walls() -> list[Json]:
    def run(model: str, xs: list[int], zs: list[int]) -> list[Json]:
        """Along X if it has one z. Every other piece is turned, so that its stones do not repeat."""
        places = [(x, z) for x in xs for z in zs]
        return [{"model": model, "position": [x, 0, z], "rotation": [0, 90 * (x % 2 == 0) + 180 * (index % 2), 0]}
                for index, (x, z) in enumerate(places)]

    return [*run("wall.glb", [-5, -3, -1], [-3]), *run("wall.glb", [-6], [-2, 0, 2, 4]),
            *run("low-wall.glb", [-5, -3, -1], [5]), *run("wall.glb", [0], [-4, 0, 4]),
            *run("archway.glb", [0], [-2, 2]), *run("wall.glb", [1, 3, 5, 7], [-5]), *run("wall.glb", [1, 3], [3]),
            *run("low-wall.glb", [5, 7], [3]), *run("low-wall.glb", [8], [-4, -2, 0, 2])]


def _round(lead: float) -> Json:
    """The party's walk through both rooms, from `lead` metres along it."""
    corners = [(1.2, 2), (3.6, 2.1), (6.0, 1.4), (6.2, -1.6), (4, -2.7), (1.2, -2), (-1.2, -2), (-4.2, -1.7),
               (-4.8, 1), (-3.8, 3.6), (-1.6, 3.3), (-1.0, 2.1)]
    loop = spline([(x, 0, z) for x, z in corners], 4, closed=True)
    along = distances_along(loop)
    stops = (np.linspace(0, along[-1], 37) + lead) % along[-1]
    return walking(np.stack([np.interp(stops, along, axis) for axis in loop.T], axis=1))


def stage() -> Json:
    def sconce(x: float, z: float, yaw: float, offset: float) -> Json:
        return {"model": "torch.glb", "position": [x, 1.6, z], "rotation": [0, yaw, 0], "clip": "Burn",
                "clipOffset": offset}

    def light(color: str, intensity: float, reach: float, position: Point, **keys: object) -> Json:
        return {"type": "point", "position": tidy(position), "color": color, "intensity": intensity, "range": reach,
                **keys}

    def player(number: int, model: str, lead: float, **keys: object) -> Json:
        return {"name": f"player {number}", "model": model, "group": f"p{number}", **keys, **_round(lead)}

    moonbeam = light("#8fb4ff", 23, 10, (0, 0, 0), type="spot", direction=[0.3, -1, 0.1], angle=23, softness=0.4)
    return {
        "look": "../../presets/dungeon.json",
        "level": [
            {"model": "dungeon.glb"},
            {"model": "chest.glb", "position": [4, 0, -4.0]},
            {"model": "brazier.glb", "position": [3.9, 0.06, -0.4], "lights": [light("#ffb066", 6.5, 9, (0, 1.5, 0))]},
            {"model": "crystal.glb", "position": [-5.1, 0, -2.2], "scale": 0.6,
             "lights": [light("#a070ff", 1.2, 4, (0.6, 1.8, 0.6))]},
            {"name": "moonbeam", "position": [-4.4, 4.6, -0.1], "lights": [moonbeam]},
            sconce(2, -4.73, 0, 0), sconce(6, -4.73, 0, 0.7), sconce(0.27, 0, 90, 1.3), sconce(2, 3.27, 0, 0.4),
            *_walls(),
        ],
        "characters": [
            player(1, "../hero.glb", 28.3, lights=[light("#ffe0b0", 0.8, 4, (0, 1.5, 0.7))]),
            player(2, "knight.glb", 0.6),
            player(3, "thief.glb", 9.0),
            player(4, "../gardener.glb", 19.3),
        ],
        "viewTarget": "player 1",
        "camera": {"rig": "isometric", "follow": False, "height": 11.6, "position": [21.1, 21, 19.7],
                   "target": [1.1, 1, -0.3]},
    }
