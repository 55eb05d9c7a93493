"""The editor built on Dear ImGui 1.92. `./dev imgui` runs it."""

import unittest

from platforms.editor_window import see_editor_draw
from support.programs import ROOT, run

FOLDER = ROOT / "build-imgui"


class NewerImGui(unittest.TestCase):
    def test_the_editor_opens_on_the_demo(self):
        self.assertIn(str(FOLDER / "packages/lib/libimgui.so"), run("ldd", FOLDER / "scrim"))
        see_editor_draw(FOLDER / "editor.png", FOLDER / "scrim")


if __name__ == "__main__":
    unittest.main()
