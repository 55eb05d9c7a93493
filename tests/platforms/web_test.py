"""The Emscripten build in headless Chromium and Firefox. `./dev web` runs it."""

import base64
import io
import itertools
import json
import shutil
import unittest

import numpy as np
from PIL import Image
from selenium.webdriver import ActionChains

from platforms.browser import chromium, firefox
from platforms.pictures import SIZE, compare, layers_of, wait_until
from support.programs import BUILD, FLAT_PRESET, HOST_COLORS, ROOT, run

SITE = ROOT / "build-web"
CANVASES = [dict(zip(("stencil", "alpha", "antialias"), mix)) for mix in itertools.product((True, False), repeat=3)]
DARKER = json.dumps({"grade": {"exposure": -1}})
BLURRED = json.dumps({"depthOfField": {"focusDistance": 6, "focusRange": 0.5, "focusFalloff": 1}})


class InEveryBrowser:
    @classmethod
    def setUpClass(cls):
        shutil.copy(FLAT_PRESET, SITE / "tests")
        cls.browser = cls.enterClassContext(cls.launch(SITE))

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
        self.assertLess(compare(type(self).__name__, layers_of(self.capture(FLAT_PRESET))), 0.01)

    def test_the_game_draws_the_native_post_effects(self):
        preset, native = ROOT / "tests/support/post_effects.json", SITE / "tests/native.ppm"
        shutil.copy(preset, SITE / "tests")
        run(BUILD / "scrim_sample_game", "--size", SIZE, "--capture", native, preset)
        pixels = np.asarray(self.capture(preset), dtype=int)
        close = np.mean(np.abs(pixels - np.asarray(Image.open(native))).max(axis=2) <= 3)
        print(f"{type(self).__name__}: {close:.2%} of post-processed pixels are within 3 of OpenGL's")
        self.assertGreater(close, 0.98)
        self.assertGreater(np.abs(pixels - np.asarray(self.capture(FLAT_PRESET))).mean(), 10)

    def run_host(self, program, preset, canvas):
        return self.browser.evaluate("runHost(...arguments)", program, preset, canvas)

    def test_a_host_draws_straight_into_any_canvas(self):
        self.browser.open("tests/host.html")
        self.assertEqual(self.run_host("web_host", FLAT_PRESET.read_text(), {}), HOST_COLORS)
        blurred = self.run_host("web_post_host", BLURRED, {})
        self.assertRegex(blurred, r"^(#\w{6} \d+\n){4,}$")
        for canvas in CANVASES:
            with self.subTest(**canvas):
                self.assertEqual(self.run_host("web_post_host", DARKER, canvas), "#000000 1792\n#bcbcbc 2304\n")
                for program, preset, expected in (("web_host", FLAT_PRESET.read_text(), HOST_COLORS),
                                                  ("web_post_host", BLURRED, blurred)):
                    output = self.run_host(program, preset, canvas)
                    if canvas["stencil"] or self.reads_depth_without_stencil:
                        self.assertEqual(output, expected)
                    else:
                        self.assertIn("`stencil: true`. [gl-failure]", output)


class Chromium(InEveryBrowser, unittest.TestCase):
    launch = staticmethod(chromium)
    reads_depth_without_stencil = True

    def test_the_page_plays(self):
        self.open_game(f"size={SIZE}")
        driver = self.browser.driver
        wait_until(lambda: driver.title.startswith("Morning"), "the first frame")
        ActionChains(driver).send_keys("p").perform()
        wait_until(lambda: driver.title.startswith("Evening"), "P switches the preset")
        driver.save_screenshot(str(SITE / "tests/page.png"))
        self.browser.open("tests/host.html")


class Firefox(InEveryBrowser, unittest.TestCase):
    launch = staticmethod(firefox)
    reads_depth_without_stencil = False


if __name__ == "__main__":
    unittest.main()
