"""The mingw build under wine. `./dev windows` runs it."""

import json
import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

import numpy as np
from PIL import Image

from c.header import FUNCTIONS
from platforms.editor_window import see_editor_draw
from platforms.pictures import FILL, capture, compare, layers_of, wait_until
from support.programs import BUILD, FLAT_PRESET, ROOT, run

WINDOWS = ROOT / "build-windows"
# Keeps a file open, as a game's fopen() does, until its standard input ends.
HOLDER = r"""
#include <stdio.h>
int main(int count, char** words) {
    if (!fopen(words[1], "rb")) return 1;
    puts("open");
    fflush(stdout);
    return getchar() != EOF;
}
"""
LOOK_READER = r"""
#include <scrim/scrim.h>
#include <stdio.h>
int main(int count, char** words) {
    ScrimLook look;
    uint32_t color = 0;
    scrim_look_load(words[count - 1], NULL, &look);
    scrim_look_get_color(look, "characterSilhouette.fillColor", &color);
    scrim_look_destroy(look);
    return printf("%06x %d", (unsigned)color, (int)scrim_look_destroy(look)) < 0;
}
"""


class Dll(unittest.TestCase):
    DLL = WINDOWS / "lib/scrim.dll"

    def test_it_exports_the_headers_functions_and_nothing_else(self):
        names = run("x86_64-w64-mingw32-objdump", "-p", self.DLL).split("[Ordinal/Name Pointer] Table\n")[1]
        self.assertEqual(set(re.findall(r"\] (\S+)", names.split("\n\n")[0])), set(FUNCTIONS))

    def test_a_program_in_c_needs_it_alone(self):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        run("x86_64-w64-mingw32-gcc-posix", "-std=c99", f"-I{ROOT}/core/c/include", shutil.copy(self.DLL, folder),
            "-x", "c", "-", "-o", folder / "reader.exe", input=LOOK_READER)
        self.assertEqual(run("wine", folder / "reader.exe", FLAT_PRESET), "ff00ff 3")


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

    def test_it_holds_the_guide_that_help_opens(self):
        self.assertTrue((self.prefix / "share/doc/scrim/html/guide.html").is_file())

    def test_render_saves_a_clip(self):
        run("wine", self.program, "render", "--character", "share/scrim/assets/hero.glb", "--look", FLAT_PRESET,
            "--size", "64x36", "--quality", "minimum", "--fps", "4", "--time", "1", "--out", "夜.webp", cwd=self.prefix)
        with Image.open(self.prefix / "夜.webp") as clip:
            self.assertEqual(clip.n_frames, 5)
        self.assertEqual(list(self.prefix.glob(".scrim-*")), [])

    def test_paths_outside_the_code_page_are_read_and_written(self):
        shutil.copy(FLAT_PRESET, self.folder / "основа.json")
        (self.folder / "夜.json").write_text('{"base": "основа.json"}', encoding="utf-8")
        run("wine", self.program, "export", "夜.json", "--out", "λ.json", cwd=self.folder)
        exported = (self.folder / "λ.json").read_bytes()
        self.assertEqual(json.loads(exported)["characterSilhouette"]["fillColor"], "#ff00ff")
        self.assertEqual(exported.decode(), run(BUILD / "scrim", "export", self.folder / "夜.json"))

    def test_a_share_is_read_and_written(self):
        share = self.folder / "share"
        (share / "looks").mkdir(parents=True)
        mount = Path(os.environ["WINEPREFIX"], "dosdevices/unc/server/share")
        run("wine", self.program, "--version")  # It makes the prefix.
        mount.parent.mkdir(parents=True, exist_ok=True)
        mount.unlink(missing_ok=True)
        mount.symlink_to(share)
        self.addCleanup(mount.unlink)
        shutil.copy(FLAT_PRESET, share / "base.json")
        shutil.copy(self.prefix / "share/scrim/assets/hero.glb", share)
        (share / "looks/look.json").write_text('{"base": "../base.json"}')
        stage = {"look": "looks/look.json", "characters": [{"model": "hero.glb"}]}
        (share / "stage.json").write_text(json.dumps(stage))
        (self.folder / "local.json").write_text(json.dumps({"base": r"\\server\share\looks\look.json"}))
        (self.folder / "local stage.json").write_text(
            json.dumps({"look": "local.json", "characters": [{"model": "//server/share/hero.glb"}]}))

        expected = run(BUILD / "scrim", "export", share / "looks/look.json")
        for look in r"\\server\share\looks\look.json", "local.json":
            (share / "game.json").write_text("old")
            run("wine", self.program, "export", look, "--out", r"\\server\share\game.json", cwd=self.folder)
            self.assertEqual((share / "game.json").read_text(), expected)
        for index, name in enumerate((r"\\server\share\stage.json", "local stage.json")):
            run("wine", self.program, "render", name, "--size", "16x16", "--quality", "minimum", "--time", "0",
                "--out", rf"\\server\share\{index}.png", cwd=self.folder)
            with Image.open(share / f"{index}.png") as picture:
                self.assertEqual(picture.size, (16, 16))
        with self.assertRaisesRegex(AssertionError, r"//server/share/BASE.json: error: .*\[same-file\]"):
            run("wine", self.program, "export", "share/base.json", "--out", r"\\server\share\BASE.json",
                cwd=self.folder)

    def test_two_new_outputs_that_differ_in_letter_case_are_one(self):
        with self.assertRaisesRegex(AssertionError, "same-file"):
            run("wine", self.program, "render", "none.json", "--out", "é.png", "--report", "É.PNG", cwd=self.folder)

    def test_a_file_is_saved_while_a_game_has_it_open(self):
        folder = self.folder / "game"
        folder.mkdir()
        run("x86_64-w64-mingw32-gcc-posix", "-x", "c", "-", "-o", self.folder / "holder.exe", input=HOLDER)
        (folder / "look.json").write_text("longer than the export " * 1000)
        (folder / ".scrim-0123abcd.tmp").write_text("left by a save that was killed")
        with subprocess.Popen(["wine", self.folder / "holder.exe", "look.json"], cwd=folder, text=True,
                              stdin=subprocess.PIPE, stdout=subprocess.PIPE) as game:
            self.assertEqual(game.stdout.readline(), "open\n")
            run("wine", self.program, "export", "dusk", "--out", "look.json", cwd=folder)
        self.assertEqual((folder / "look.json").read_text(), run(BUILD / "scrim", "export", "dusk"))
        self.assertEqual(os.listdir(folder), ["look.json"])

    def test_the_editor_notices_a_second_write_within_one_second(self):
        look, probe = self.folder / "watched.json", self.folder / "probe.txt"

        def write(color, seconds):
            draft = self.folder / "draft.json"
            draft.write_text(json.dumps({"characterSilhouette": {"fillColor": color}}))
            os.utime(draft, (seconds, seconds))
            draft.replace(look)

        def see(color):
            wait_until(lambda: probe.exists() and f"drawn/fillColor\t{color}" in probe.read_text(errors="replace"),
                       f"the editor's fill is {color}")

        write("#111111", 1_700_000_000.25)
        (self.folder / "empty.json").write_text('{"level": [], "characters": []}')
        environment = {**os.environ, "SCRIM_STATE_DIR": "state", "SCRIM_EDITOR_PROBE": probe.name}
        with subprocess.Popen(["wine", self.program, "empty.json", look.name], cwd=self.folder,
                              env=environment) as editor:
            try:
                see("#111111")
                write("#222222", 1_700_000_000.75)
                see("#222222")
            finally:
                editor.kill()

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
