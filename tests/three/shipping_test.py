"""What `./dev web` leaves for users of three.js: the tarball, and the example page."""

import base64
import io
import json
import shutil
import tempfile
import unittest
from pathlib import Path

from PIL import Image
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By

from platforms.browser import chromium
from platforms.pictures import wait_until
from support.programs import FLAT_PRESET, ROOT, run

SITE = ROOT / "build-web"
PACKAGE = json.loads((ROOT / "core/three/package.json").read_text())
TARBALL = SITE / f"{PACKAGE['name']}-{PACKAGE['version']}.tgz"
FILL, OUTLINE = (255, 0, 255), (0, 255, 0)
# In software the village takes all of the processor, so the page draws only when it is told to.
FRAMES_ON_DEMAND = """
    let next;
    window.requestAnimationFrame = (callback) => void (next = callback);
    window.drawFrame = () => (next?.(performance.now()), document.querySelector("canvas")?.toDataURL());"""


def colors_of(data_url):
    picture = Image.open(io.BytesIO(base64.b64decode(data_url.split(",")[1])))
    return {color: count for count, color in picture.convert("RGB").getcolors(1 << 20)}


class Shipping(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        (cls.folder / "example").symlink_to(SITE / "three")
        cls.browser = cls.enterClassContext(chromium(cls.folder))

    def tearDown(self):
        self.browser.driver.get("about:blank")
        self.assertEqual(self.browser.complaints(), [])

    def test_the_tarball_is_small(self):
        print(f"{TARBALL.name}: {TARBALL.stat().st_size} bytes")
        self.assertLessEqual(TARBALL.stat().st_size, 200_000)

    def test_an_empty_vite_project_builds_and_draws(self):
        project = shutil.copytree(Path(__file__).with_name("vite"), self.folder / "game")
        shutil.copy(FLAT_PRESET, project)
        (project / "package.json").write_text('{"private": true, "type": "module"}')
        tools = [f"{name}@{PACKAGE['devDependencies'][name]}" for name in ("three", "@types/three", "vite")]
        run("npm", "install", "--prefer-offline", "--ignore-scripts", "--no-audit", TARBALL, *tools, cwd=project)
        run(SITE / "node_modules/.bin/tsc", "--noEmit", "--strict", "--module", "nodenext", "main.ts", cwd=project)
        run("npx", "vite", "build", "--base", "./", cwd=project)
        self.browser.open("game/dist/index.html")
        wait_until(lambda: self.browser.evaluate("window.picture"), "the game has drawn")
        colors = colors_of(self.browser.evaluate("picture"))
        self.assertEqual(colors, {FILL: 512, OUTLINE: 196, (0, 0, 0): 64 * 64 - 708})

    def test_the_example_walks_and_takes_files(self):
        driver = self.browser.driver
        driver.set_window_size(500, 400)
        driver.execute_cdp_cmd("Page.addScriptToEvaluateOnNewDocument", {"source": FRAMES_ON_DEMAND})
        self.browser.open("example/index.html")

        def text(name):
            return self.browser.evaluate("document.getElementById(arguments[0]).textContent", name)

        def choose(file):
            driver.find_element(By.TAG_NAME, "input").send_keys(str(file))

        def fill():
            return colors_of(self.browser.evaluate("drawFrame()")).get(FILL, 0)

        def status():
            self.browser.evaluate("void drawFrame()")
            return text("hidden")

        wait_until(lambda: "% hidden" in status() or text("problems"), "the village is drawn")
        self.assertEqual(text("problems"), "")
        choose(FLAT_PRESET)
        wait_until(fill, "the dropped preset shows")

        for name, content, problem in (("bad.json", '{"fog": {"density": -1}}', "fog.density"),
                                       ("bad.glb", "not a model", "not glTF")):
            (self.folder / name).write_text(content)
            choose(self.folder / name)
            wait_until(lambda: name in text("problems"), "the problem shows")
            self.assertIn(problem, text("problems"))
        self.assertGreater(fill(), 0)

        choose(ROOT / "assets/examples/thief.glb")
        wait_until(lambda: not text("problems") and fill(), "the dropped character shows")
        ActionChains(driver).key_down("d").perform()
        wait_until(lambda: not fill(), "the hero has walked into the open")
        self.assertEqual(text("problems"), "")


if __name__ == "__main__":
    unittest.main()
