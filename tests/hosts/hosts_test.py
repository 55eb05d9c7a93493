"""Each host answers `render` as the program does."""

import json
import tempfile
import unittest
from pathlib import Path

import numpy as np
from PIL import Image

from support.programs import BUILD, run

SIZE = 64, 48


def sprite(image, x, z, **keys):
    """A 2-metre card with a corner cut out."""
    return {"sprite": {"image": image, "pixelsPerMetre": 2}, "position": [x, -1, z], **keys}


STAGE = {
    "level": [sprite("wall.png", 0, -9, scale=20, position=[0, -10, -9]), sprite("wall.png", -1, 2),
              sprite("wall.png", 2.5, 3, silhouette=True), sprite("wall.png", -2.5, 1, blocksSilhouette=True)],
    "characters": [sprite("hero.png", -0.5, 0, name="hero", scale=[-1, 1, 1], tint="#ffff00"),
                   sprite("hero.png", 2, -1, name="foe", group="enemy")],
    "camera": {"projection": "orthographic", "height": 6, "position": [0, 0, 20], "target": [0, 0, 0]},
}
LOOK = {"characterSilhouette": {"fillColor": "#ff00ff", "outlineWhere": "everywhere", "outlineWidth": 1,
                                "groups": {"enemy": {"fillColor": "#00ffff", "fillPattern": "stripes"}}}}


class Hosts(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        for name, color in ("wall", (160, 144, 128, 255)), ("hero", (128, 32, 32, 255)):
            image = Image.new("RGBA", (4, 4), color)
            image.putpixel((0, 0), (0, 0, 0, 0))
            image.save(cls.folder / f"{name}.png")
        (cls.folder / "stage.json").write_text(json.dumps(STAGE))
        (cls.folder / "look.json").write_text(json.dumps(LOOK))
        cls.expected = cls.render(BUILD / "scrim")

    @classmethod
    def render(cls, program):
        run(program, "render", "stage.json", "--look", "look.json", "--out", "frame.png", "--report", "report.json",
            "--size", "{}x{}".format(*SIZE), "--time", "0.35", "--fps", "10", "--pixel-ratio", "2", cwd=cls.folder)
        with Image.open(cls.folder / "frame.png") as picture:
            return np.asarray(picture.convert("RGB"), int), json.loads((cls.folder / "report.json").read_text())

    def assert_answers_as_the_program(self, host):
        (picture, report), (expected_picture, expected_report) = self.render(BUILD / "hosts" / host), self.expected
        self.assertEqual(report, expected_report)
        self.assertLessEqual(np.abs(picture - expected_picture).max(), 2)
        self.assertLessEqual({(255, 0, 0), (0, 255, 255)}, set(map(tuple, picture.reshape(-1, 3))))

    def test_c(self):
        self.assert_answers_as_the_program("c")

    def test_vulkan(self):
        self.assert_answers_as_the_program("vulkan")


if __name__ == "__main__":
    unittest.main()
