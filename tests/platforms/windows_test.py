"""The mingw build under wine. `./dev windows` runs it."""

import json
import shutil
import tempfile
import unittest
from pathlib import Path

import numpy as np
from PIL import Image

from platforms.editor_window import see_editor_draw
from platforms.pictures import FILL, capture, compare, layers_of
from support.programs import BUILD, FLAT_PRESET, ROOT, run

WINDOWS = ROOT / "build-windows"


class Game(unittest.TestCase):
    def test_it_draws_the_native_silhouette(self):
        self.assertEqual(compare("Windows", capture("wine", WINDOWS / "scrim_sample_game.exe")[1]), 0)


class Zip(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory(prefix="Scrim é 森 ")))
        (archive,) = WINDOWS.glob("scrim-*.zip")
        shutil.unpack_archive(archive, cls.folder)
        cls.prefix = cls.folder / archive.stem
        cls.program = cls.prefix / "bin/scrim.exe"

    def test_the_editor_opens_on_the_demo(self):
        see_editor_draw(WINDOWS / "editor.png", "wine", self.program)

    def test_paths_outside_the_code_page_are_read_and_written(self):
        shutil.copy(FLAT_PRESET, self.folder / "основа.json")
        (self.folder / "夜.json").write_text('{"base": "основа.json"}', encoding="utf-8")
        run("wine", self.program, "export", "夜.json", "--out", "λ.json", cwd=self.folder)
        exported = (self.folder / "λ.json").read_bytes()
        self.assertEqual(json.loads(exported)["characterSilhouette"]["fillColor"], "#ff00ff")
        self.assertEqual(exported.decode(), run(BUILD / "scrim", "export", self.folder / "夜.json"))

    def test_render_draws_the_native_silhouette(self):
        def render(*program):
            run(*program, "render", "--character", "share/scrim/assets/hero.glb", "--look", FLAT_PRESET, "--size",
                "320x180", "--quality", "minimum", "--fps", "10", "--out", "frame.png", cwd=self.prefix)
            return layers_of(Image.open(self.prefix / "frame.png"))

        expected = render(BUILD / "scrim")
        self.assertGreater(np.count_nonzero(expected == FILL), 50)
        self.assertEqual(np.count_nonzero(render("wine", self.program) != expected), 0)


if __name__ == "__main__":
    unittest.main()
