"""`scrim export --lut`: the table, applied to an ungraded picture, gives the graded one.

The suite looks colours up by itself. `./dev lut` runs this with SCRIM_FFMPEG set, and so through ffmpeg's lut3d.
"""

import itertools
import json
import os
import tempfile
import unittest
from pathlib import Path

import numpy as np
from PIL import Image

from support.programs import BUILD, ROOT, run

SCRIM = BUILD / "scrim"
GRADES = {
    "warm": {"contrast": 1.25, "saturation": 1.2, "temperature": 0.5, "tint": -0.2},
    "rich": {"contrast": 1, "saturation": 1.2, "temperature": 0, "tint": 0},
    "vivid": {"contrast": 1, "saturation": 1.3, "temperature": 0, "tint": 0},
    "faded": {"contrast": 0.8, "saturation": 0.3, "temperature": -0.7, "tint": 0.4},
    "teal and orange": {"contrast": 1.2, "saturation": 1.1, "shadowsHue": 195, "shadowsAmount": 1,
                        "shadowsBrightness": -1, "midtonesHue": 320, "midtonesAmount": 0.5, "highlightsHue": 35,
                        "highlightsAmount": 1, "highlightsBrightness": 1},
    "opposed wheels": {"shadowsHue": 60, "shadowsAmount": 1, "shadowsBrightness": 1, "midtonesHue": 240,
                       "midtonesAmount": 1, "midtonesBrightness": -1, "highlightsHue": 60, "highlightsAmount": 1},
}


def read_table(file):
    """Indexed by blue, green, red."""
    lines = file.read_text().splitlines()
    size, = (int(line.split()[1]) for line in lines if line.startswith("LUT_3D_SIZE"))
    return np.loadtxt([line for line in lines if line[0] in "-0123456789"]).reshape(size, size, size, 3)


def look_up(table, pixels):
    place = pixels / 255 * (len(table) - 1)
    low = np.minimum(place.astype(int), len(table) - 2)
    result = np.zeros(pixels.shape)
    for corner in itertools.product((0, 1), repeat=3):
        red, green, blue = np.moveaxis(low + corner, -1, 0)
        result += table[blue, green, red] * np.prod(1 - np.abs(low + corner - place), axis=-1, keepdims=True)
    return np.round(result.clip(0, 1) * 255)


def pixels_of(file):
    return np.asarray(Image.open(file).convert("RGB")).astype(int)


class GradeTable(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.table = self.folder / "grade.cube"

    def write_look(self, name, grade, **more):
        look = self.folder / f"{name}.json"
        look.write_text(json.dumps({"base": "noon", "grade": {"exposure": 0.3, "vignette": 0, **grade}, **more}))
        return look

    def render(self, look):
        run(SCRIM, "render", ROOT / "assets/demo.json", "--look", look, "--size", "240x135", "--quality", "minimum",
            "--time", "0", "--out", look.with_suffix(".png"))
        return look.with_suffix(".png")

    def apply_table(self, picture):
        if "SCRIM_FFMPEG" not in os.environ:
            return look_up(read_table(self.table), pixels_of(picture))
        run(os.environ["SCRIM_FFMPEG"], "-y", "-loglevel", "error", "-i", picture, "-vf", "lut3d=grade.cube",
            "applied.png", cwd=self.folder)
        return pixels_of(self.folder / "applied.png")

    def test_it_gives_the_graded_picture(self):
        plain = self.render(self.write_look("plain", {"contrast": 1, "saturation": 1, "temperature": 0, "tint": 0}))
        for name, grade in GRADES.items():
            with self.subTest(name):
                look = self.write_look(name, grade)
                self.assertEqual(run(SCRIM, "export", look, "--lut", self.table), "")
                graded = pixels_of(self.render(look))
                self.assertGreater(np.abs(graded - pixels_of(plain)).mean(), 5)
                error = np.abs(self.apply_table(plain) - graded).max(axis=2)
                print(f"{name}: {np.mean(error <= 3):.2%} of pixels are within 3, and the worst is {error.max():g}")
                self.assertGreaterEqual(np.mean(error <= 3), 0.99)

    def test_it_has_33_points_with_red_fastest_and_nothing_but_the_grade(self):
        steps = np.linspace(0, 1, 33)
        identity = np.stack(np.meshgrid(steps, steps, steps, indexing="ij")[::-1], axis=-1)
        for look in (self.write_look("others", {"exposure": 2, "vignette": 1}, base="neutral", toneMapping="aces"),
                     self.write_look("off", GRADES["warm"], postProcessing=False)):
            run(SCRIM, "export", look, "--lut", self.table)
            np.testing.assert_allclose(read_table(self.table), identity, atol=1e-4)

    def test_fitting_the_points_tints_no_grey(self):
        run(SCRIM, "export", self.write_look("vivid", GRADES["vivid"] | {"saturation": 2}), "--lut", self.table)
        steps = np.arange(33)
        np.testing.assert_allclose(read_table(self.table)[steps, steps, steps].T, [steps / 32] * 3, atol=1e-4)

    def test_the_look_is_written_too_with_out(self):
        run(SCRIM, "export", "dusk", "--lut", self.table, "--out", self.folder / "dusk.json")
        self.assertEqual((self.folder / "dusk.json").read_text(), run(SCRIM, "export", "dusk"))
        self.assertTrue(self.table.is_file())

    def test_what_is_refused_changes_no_file(self):
        look = self.write_look("good", {})
        self.table.symlink_to(look)
        before = look.read_text()
        for arguments, problem in (((look, "--lut", self.table), "same-file"),
                                   ((look, "--lut", self.folder / "grade.png"), "bad-usage"),
                                   ((self.write_look("bad", {"contrast": 99}), "--lut", self.table), "out-of-range")):
            with self.subTest(problem), self.assertRaisesRegex(AssertionError, problem):
                run(SCRIM, "export", *arguments)
        self.assertEqual(look.read_text(), before)


if __name__ == "__main__":
    unittest.main()
