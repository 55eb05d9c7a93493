"""OpenGL 3.3 and ES 3.0 with Mesa held to those versions, and hosts with loaders of their own. Needs a display."""

import subprocess
import unittest

from platforms.pictures import capture, capture_natively, compare, wait_until
from support.programs import BUILD, FLAT_PRESET, HOST_COLORS, run

GAME = BUILD / "scrim_sample_game"


class Loaders(unittest.TestCase):
    def test_a_glew_host_draws_the_silhouette(self):
        self.assertEqual(run(BUILD / "tests/glew_host", FLAT_PRESET), HOST_COLORS)

    def test_a_stock_glad_host_draws_the_silhouette(self):
        self.assertEqual(run(BUILD / "tests/glad_host", FLAT_PRESET), HOST_COLORS)

    def test_the_runtime_defines_no_name_of_a_loader(self):
        for library in ("gl", "silhouette_core", "silhouette", "post"):
            archive, = BUILD.glob(f"core/*/libscrim_{library}.a")
            names = run("nm", "--extern-only", "--defined-only", "--just-symbols", archive).split()
            self.assertTrue(names)
            self.assertEqual([name for name in names if name.lower().startswith(("gl", "__glew"))], [])


class Baselines(unittest.TestCase):
    def test_the_reference_is_opengl_3_3_core(self):
        self.assertRegex(capture_natively()[0], r"^3\.3 \(Core Profile\)")

    def test_es_3_0_draws_the_same_pixels_with_and_without_float_targets(self):
        for extensions in ("", "-GL_EXT_color_buffer_float -GL_OES_draw_buffers_indexed -GL_EXT_clip_control"):
            version, layers = capture(GAME, "--es", MESA_GLES_VERSION_OVERRIDE="3.0",
                                      MESA_EXTENSION_OVERRIDE=extensions)
            self.assertRegex(version, r"^OpenGL ES 3\.0")
            self.assertEqual(compare(version, layers), 0)


class Window(unittest.TestCase):
    def test_the_game_takes_keys(self):
        def window_titled(start):
            return subprocess.run(["xdotool", "search", "--name", f"^{start}"], capture_output=True).stdout.strip()

        with subprocess.Popen([GAME, "--size", "320x180"]) as game:
            try:
                wait_until(lambda: window_titled("Morning"), "the game opens")
                run("xdotool", "mousemove", "--window", window_titled("Morning"), "50", "50", "key", "p")
                wait_until(lambda: window_titled("Evening"), "P switches the preset")
                run("xdotool", "key", "Escape")
                self.assertEqual(game.wait(timeout=120), 0)
            finally:
                game.kill()


if __name__ == "__main__":
    unittest.main()
