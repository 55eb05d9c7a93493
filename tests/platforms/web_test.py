"""The Emscripten build in headless Chromium. `./dev web` runs it."""

import base64
import io
import shutil
import unittest

import numpy as np
from PIL import Image
from selenium.webdriver import ActionChains

from platforms.browser import browse
from platforms.pictures import SIZE, compare, layers_of, wait_until
from support.programs import BUILD, FLAT_PRESET, HOST_COLORS, ROOT, run

SITE = ROOT / "build-web"


class Web(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        shutil.copy(FLAT_PRESET, SITE / "tests")
        cls.browser = cls.enterClassContext(browse(SITE))

    def tearDown(self):
        self.assertEqual(self.browser.complaints(), [])

    def open_game(self, query):
        self.browser.open(f"index.html?{query}")
        wait_until(lambda: self.browser.evaluate("'game' in window"), "the game starts")
        self.assertEqual(self.browser.evaluate("document.getElementById('log').textContent"), "")

    def capture(self, preset):
        self.open_game(f"size={SIZE}&capture=frame.ppm&preset=tests/{preset.name}")
        file = base64.b64decode(self.browser.evaluate(
            "btoa(Array.from(game.FS.readFile('frame.ppm'), (byte) => String.fromCharCode(byte)).join(''))"))
        self.assertIn(b"WebGL 2.0", file[:100])
        return Image.open(io.BytesIO(file))

    def test_the_game_draws_the_native_silhouette(self):
        # Another rasteriser, which places vertices to 1/16 of a pixel, may round an edge the other way.
        self.assertLess(compare("WebGL2", layers_of(self.capture(FLAT_PRESET))), 0.01)

    def test_the_game_draws_the_native_post_effects(self):
        preset, native = ROOT / "tests/support/post_effects.json", SITE / "tests/native.ppm"
        shutil.copy(preset, SITE / "tests")
        run(BUILD / "scrim_sample_game", "--size", SIZE, "--capture", native, preset)
        pixels = np.asarray(self.capture(preset), dtype=int)
        close = np.mean(np.abs(pixels - np.asarray(Image.open(native))).max(axis=2) <= 3)
        print(f"WebGL2: {close:.2%} of post-processed pixels are within 3 of OpenGL's")
        self.assertGreater(close, 0.98)
        self.assertGreater(np.abs(pixels - np.asarray(self.capture(FLAT_PRESET))).mean(), 10)

    def test_the_page_plays(self):
        self.open_game(f"size={SIZE}")
        driver = self.browser.driver
        wait_until(lambda: driver.title.startswith("Morning"), "the first frame")
        ActionChains(driver).send_keys("p").perform()
        wait_until(lambda: driver.title.startswith("Evening"), "P switches the preset")
        driver.save_screenshot(str(SITE / "tests/page.png"))
        self.browser.open("tests/host.html")

    def test_a_host_draws_straight_into_the_canvas(self):
        for flags in ([], ["--multisampled"]):
            with self.subTest(flags=flags):
                self.browser.open("tests/host.html")
                self.assertEqual(self.browser.evaluate("runHost(...arguments)", FLAT_PRESET.read_text(), flags),
                                 HOST_COLORS)


if __name__ == "__main__":
    unittest.main()
