"""`scrim render --out F.webp`, as an independent reader sees it."""

import json
import os
import resource
import signal
import subprocess
import tempfile
import unittest
from pathlib import Path

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from PIL import Image, ImageSequence

from support.programs import BUILD, FLAT_PRESET


def pixels_of(image):
    return np.asarray(image.convert("RGBA")).astype(int)


class Clip(unittest.TestCase):
    def setUp(self):
        """The hero crosses behind a wall in 1 s, while a bird flies the other way, far above."""
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        Image.new("RGB", (1, 1), "#808080").save(self.folder / "wall.png")
        Image.new("RGB", (1, 1), "#e0c040").save(self.folder / "hero.png")
        self.stage = {
            "look": str(FLAT_PRESET),
            "level": [{"sprite": {"image": "wall.png", "pixelsPerMetre": 0.3}, "position": [0, -3, 5]}],
            "characters": [self.walker("hero", (-3, -2, 0), (3, -2, 0)),
                           self.walker("bird", (3, 1.5, 0), (-3, 1.5, 0))],
            "camera": {"projection": "orthographic", "height": 6, "position": [0, 0, 20], "target": [0, 0, 0]}}

    @staticmethod
    def walker(name, start, end):
        return {"name": name, "sprite": {"image": "hero.png", "pixelsPerMetre": 1},
                "path": [{"time": 0, "position": start}, {"time": 1, "position": end}]}

    def start(self, out, *options, size="163x121", **process):
        (self.folder / "stage.json").write_text(json.dumps(self.stage))
        return self.enterContext(subprocess.Popen(
            [BUILD / "scrim", "render", "stage.json", "--out", out, "--size", size, "--quality", "minimum", *options],
            cwd=self.folder, stderr=subprocess.PIPE, text=True, **process))

    def render(self, out, *options, code=0, **rest):
        process = self.start(out, *options, **rest)
        errors = process.communicate()[1]
        self.assertEqual(process.returncode, code, errors)
        return errors

    def frames_of(self, name):
        with Image.open(self.folder / name) as clip:
            self.assertEqual(clip.info["loop"], 0)
            return [(pixels_of(frame), frame.info["duration"]) for frame in ImageSequence.Iterator(clip)]

    def still_at(self, seconds, *options):
        self.render("still.png", "--time", str(seconds), *options)
        with Image.open(self.folder / "still.png") as still:
            return pixels_of(still)

    def test_it_holds_every_frame_of_the_walk_at_its_speed(self):
        progress = self.render("wälk.WEBP", "--report", "report.json").splitlines()
        self.assertEqual((len(progress), progress[-1]), (11, "Frame 61 of 61 (100%)"))
        frames = self.frames_of("wälk.WEBP")
        self.assertEqual(len(frames), len(json.loads((self.folder / "report.json").read_text())["frames"]))
        ends = np.cumsum([duration for _, duration in frames])
        np.testing.assert_allclose(ends, np.arange(1, 62) * 1000 / 60, atol=0.5)
        self.assertTrue(all((pixels[..., 3] == 255).all() for pixels, _ in frames))

        hidden = self.still_at(0.5)
        self.assertGreater((hidden[..., :3] == (255, 0, 255)).all(axis=2).sum(), 100)
        for index, still in ((30, hidden), (60, self.still_at(1))):
            error = np.abs(frames[index][0] - still).max(axis=2)
            self.assertLess(error.mean(), 5)
            # WebP keeps colour at half size, so edges lose some. A stale or misplaced block would show off them.
            around = sliding_window_view(np.pad(still, ((3, 3), (3, 3), (0, 0)), "edge"), (7, 7), (0, 1))
            flat = np.ptp(around, axis=(3, 4)).max(axis=2) < 8
            self.assertGreater(flat.mean(), 0.7)
            self.assertLess(error[flat].max(), 16)

    def test_a_debug_view_is_exact(self):
        options = ("--debug-view", "layers", "--fps", "10")
        self.render("walk.webp", "--time", "0.7", *options)
        np.testing.assert_array_equal(self.frames_of("walk.webp")[-1][0], self.still_at(0.7, *options))

    def test_frames_that_are_alike_are_all_kept(self):
        self.stage["characters"] = []
        self.render("still.webp", "--time", "0.4", "--fps", "10")
        self.assertEqual([duration for _, duration in self.frames_of("still.webp")], [100] * 5)

    def test_memory_does_not_grow_with_its_length(self):
        """Pixel art is kept exactly, so noise makes the largest file for the least work."""
        noise = np.random.default_rng(1).integers(0, 256, (192, 512, 3), np.uint8)
        Image.fromarray(noise).save(self.folder / "noise.png")
        self.stage["characters"] = [self.walker("noise", (-3, -3, 0), (3, -3, 0))]
        self.stage["characters"][0]["sprite"] = {"image": "noise.png", "pixelsPerMetre": 32}
        self.stage["level"] = []
        self.stage["camera"] |= {"rig": "pixelPerfect", "follow": False, "resolution": [256, 192], "pixelsPerMetre": 32}

        def peak_bytes(seconds):
            process = self.start("noise.webp", "--time", seconds, "--fps", "90", "--look", "neutral", size="256x192",
                                 env=os.environ | {"MESA_SHADER_CACHE_DISABLE": "true"})
            _, status, usage = os.wait4(process.pid, 0)
            self.assertEqual(status, 0)
            return usage.ru_maxrss * 1024

        short, long = peak_bytes("0.15"), peak_bytes("1")
        size = (self.folder / "noise.webp").stat().st_size
        self.assertGreater(size, 8e6)
        self.assertLess(long - short, size / 2)

    def expect_only_the_old_file(self):
        self.assertEqual((self.folder / "walk.webp").read_text(), "old")
        self.assertEqual({file.name for file in self.folder.iterdir()},
                         {"hero.png", "wall.png", "stage.json", "walk.webp"})

    def test_an_interrupted_one_leaves_the_old_file_and_nothing_else(self):
        (self.folder / "walk.webp").write_text("old")
        process = self.start("walk.webp", "--time", "1000")
        self.assertIn("Frame 1 of 60001", process.stderr.readline())
        process.send_signal(signal.SIGTERM)
        self.assertEqual(process.wait(), -signal.SIGTERM)
        self.expect_only_the_old_file()

    def test_a_full_disk_does_too_and_is_named(self):
        (self.folder / "walk.webp").write_text("old")
        self.stage |= {"look": "neutral", "level": [], "characters": []}  # Fewer shaders to compile with no cache.
        errors = self.render("walk.webp", "--time", "1", code=1, env=os.environ | {"MESA_SHADER_CACHE_DISABLE": "true"},
                             preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000)))
        self.assertIn("[file-unwritable]", errors)
        self.expect_only_the_old_file()

    def test_what_a_webp_cannot_hold_is_refused(self):
        self.assertIn("over 90 frames a second", self.render("walk.webp", "--fps", "120", code=2))
        self.assertIn("at most 16383 pixels", self.render("walk.webp", size="16384x8", code=2))


if __name__ == "__main__":
    unittest.main()
