"""The demo, passed through gltfpack and through Blender's importer and exporter, draws the same picture."""

import json
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

import numpy as np
from PIL import Image

from support.programs import BUILD, ROOT, run

BLENDER_SCRIPT = """
import bpy, numpy, pathlib, sys
numpy.bool = bool  # Blender 3.4's importer uses a name that NumPy 1.24 removed.
for file in pathlib.Path(sys.argv[-1]).glob("*.glb"):
    bpy.ops.wm.read_factory_settings(use_empty=True)
    bpy.context.scene.render.fps = 60
    bpy.ops.import_scene.gltf(filepath=str(file))
    # Its exporter scrambles colours that are stored by face corner, which is how the importer stores them.
    for mesh in bpy.data.meshes:
        if not mesh.color_attributes:
            continue
        colors = [(loop.vertex_index, item.color[:]) for loop, item in zip(mesh.loops, mesh.color_attributes[0].data)]
        mesh.color_attributes.remove(mesh.color_attributes[0])
        by_vertex = mesh.color_attributes.new("Color", "FLOAT_COLOR", "POINT").data
        for vertex, color in colors:
            by_vertex[vertex].color = color
        mesh.color_attributes.render_color_index = 0
    file.unlink()
    bpy.ops.export_scene.gltf(filepath=str(file), export_extras=True)
"""


def draw(folder):
    out = folder / "picture.png"
    options = ["--out", out, "--report", folder / "r.json", "--size", "640x360", "--quality", "low", "--fps", "10"]
    result = subprocess.run([BUILD / "scrim", "render", folder / "demo.json", *options], capture_output=True, text=True)
    assert (result.returncode, result.stderr) == (0, ""), result.stderr
    hero = json.loads((folder / "r.json").read_text())["frames"][-1]["characters"][0]
    return np.asarray(Image.open(out).convert("RGB")).astype(int), hero


class RoundTrip(unittest.TestCase):
    def check(self, convert):
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name) / "assets"
            shutil.copytree(ROOT / "assets", folder)
            shutil.copytree(ROOT / "presets", Path(name) / "presets")
            before, hero_before = draw(folder)
            original = (folder / "hero.glb").read_bytes()
            convert(folder)
            self.assertNotEqual((folder / "hero.glb").read_bytes(), original)
            after, hero_after = draw(folder)
        changed = (np.abs(after - before).max(axis=2) > 24).mean()
        print(f"{self.id()}: {changed:.2%} of the pixels changed")
        self.assertLess(changed, 0.01)
        self.assertTrue(hero_after["shown"])
        self.assertAlmostEqual(hero_after["hiddenPixels"] / hero_before["hiddenPixels"], 1, delta=0.03)

    def check_gltfpack(self, *flags):
        def convert(folder):
            for file in list(folder.glob("*.glb")):
                run("gltfpack", "-i", file, "-o", folder / "packed.glb", "-ke", *flags)
                (folder / "packed.glb").replace(file)
        self.check(convert)

    def test_gltfpack_quantised(self):
        self.check_gltfpack()

    def test_gltfpack_compressed_filtered_and_instanced(self):
        self.check_gltfpack("-cc", "-mi")

    def test_blender(self):
        command = ["blender", "--background", "--factory-startup", "--python-exit-code", "1", "--python-expr"]
        self.check(lambda folder: run(*command, BLENDER_SCRIPT, "--", folder))


if __name__ == "__main__":
    unittest.main()
