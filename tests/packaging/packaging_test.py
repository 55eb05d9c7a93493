"""Every way of getting Scrim, each in a folder outside the checkout."""

import re
import shutil
import tempfile
import unittest
from pathlib import Path

from PIL import Image

from support.programs import BUILD, FLAT_PRESET, HOST_COLORS, ROOT, run

TOOL_PACKAGES = ["imgui", "glfw3", "glm", "fmt", "draco", "GTest"]


class Outside(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="scrim test ")))
        self.build = self.folder / "build"

    def configure_game(self, *options, absent=TOOL_PACKAGES):
        source = self.folder / "game"
        for part in (ROOT / "tests/host", ROOT / "tests/packaging/game"):
            shutil.copytree(part, source, dirs_exist_ok=True)
        run("cmake", "-S", source, "-B", self.build, "-GNinja", "-DCMAKE_UNITY_BUILD=ON",
            "-DCMAKE_UNITY_BUILD_BATCH_SIZE=0", *[f"-DCMAKE_DISABLE_FIND_PACKAGE_{name}=ON" for name in absent],
            *options)

    def assert_game_draws(self, preset=FLAT_PRESET):
        run("cmake", "--build", self.build)
        self.assertEqual(run(self.build / "game", preset), HOST_COLORS)
        (self.folder / "dim.json").write_text('{"grade": {"exposure": -2}}')
        self.assertEqual(run(self.build / "post_game", self.folder / "dim.json"), "#000000 1792\n#898989 2304\n")

    def assert_program_renders_its_demo(self, prefix):
        picture = self.folder / "demo.png"
        data = prefix / "share/scrim"
        run(prefix / "bin/scrim", "check", data / "presets/dusk.json", cwd="/")
        # With no level named, the program has to find its own.
        run(prefix / "bin/scrim", "render", "--character", data / "assets/hero.glb", "--look", FLAT_PRESET,
            "--size", "160x90", "--quality", "minimum", "--fps", "10", "--out", picture, cwd="/")
        self.assertIn((255, 0, 255), set(Image.open(picture).convert("RGB").getdata()))

    def assert_guide_is_whole(self, prefix):
        """Where Help looks for it, with every picture, page and heading that it points to."""
        guide = prefix / "share/doc/scrim/html/guide.html"
        links = re.findall(r'(?:src|href)="([^"#]+)#?([^"]*)"', guide.read_text())
        self.assertGreater(len(links), 10)
        for file, anchor in links:
            self.assertIn(f'id="{anchor}"'.encode() if anchor else b"", (guide.parent / file).read_bytes())


class Installed(Outside):
    def setUp(self):
        super().setUp()
        run("cmake", "--install", BUILD, "--prefix", self.folder / "first")
        self.prefix = (self.folder / "first").rename(self.folder / "moved é")

    def test_the_program_works_from_any_folder(self):
        self.assert_program_renders_its_demo(self.prefix)

    def test_a_game_finds_the_moved_package_and_draws_what_the_program_exported(self):
        for file in self.prefix.rglob("*.cmake"):
            self.assertNotIn(str(ROOT), file.read_text())
        run(self.prefix / "bin/scrim", "export", FLAT_PRESET, "--out", self.folder / "export.json")
        self.configure_game(f"-DCMAKE_PREFIX_PATH={self.prefix}", absent=[*TOOL_PACKAGES, "nlohmann_json"])
        self.assert_game_draws(self.folder / "export.json")

    def test_a_project_in_c_alone_finds_the_shared_library(self):
        source = shutil.copytree(ROOT / "tests/c/game", self.folder / "game")
        run("cmake", "-S", source, "-B", self.build, "-GNinja", f"-DCMAKE_PREFIX_PATH={self.prefix}")
        run("cmake", "--build", self.build)
        self.assertNotIn("CMAKE_CXX_COMPILER", (self.build / "CMakeCache.txt").read_text())
        self.assertEqual(run(self.build / "game", FLAT_PRESET), "256 100\n")

    def test_a_game_on_vulkan_links_the_back_end_and_compiles_its_twin_but_no_loader(self):
        (self.folder / "game").mkdir()
        shutil.copy(ROOT / "tests/vulkan/twin.frag", self.folder / "game")
        self.configure_game(f"-DCMAKE_PREFIX_PATH={self.prefix}", "-DMORE_COMPONENTS=vulkan")
        run("cmake", "--build", self.build, "--target", "vulkan_game")
        self.assertEqual(run(self.build / "vulkan_game"), "bad-options\n")
        for program in (self.build / "vulkan_game", self.prefix / "bin/scrim"):
            self.assertNotIn("libvulkan", run("ldd", program))

    def test_an_unknown_component_is_refused_by_name(self):
        with self.assertRaisesRegex(AssertionError, 'no component "bloom"'):
            self.configure_game(f"-DCMAKE_PREFIX_PATH={self.prefix}", "-DMORE_COMPONENTS=bloom")

    def test_public_headers_include_the_standard_library_and_vulkan_alone(self):
        text = "".join(header.read_text() for header in (self.prefix / "include/scrim").iterdir())
        included = set(re.findall(r'#include [<"](.+)[>"]', text))
        self.assertIn("vector", included)
        self.assertEqual([name for name in included if not re.fullmatch(r"[a-z_]+|std\w+\.h|scrim/\w+\.hpp", name)],
                         ["vulkan/vulkan_core.h"])


class FromSource(Outside):
    def assert_only_the_runtime_was_built(self):
        self.assertNotRegex(run("ninja", "-C", self.build, "-t", "deps"), "imgui|GLFW|tiny_gltf|/glm/")
        self.assertNotRegex((self.build / "CMakeCache.txt").read_text(), "tiny_?gltf")
        self.assertEqual({library.stem for library in self.build.rglob("*.a")},
                         {"libscrim_json", "libscrim_look", "libscrim_gl", "libscrim_post", "libscrim_silhouette",
                          "libscrim_silhouette_core"})

    def test_fetch_content_and_add_subdirectory(self):
        repository = self.folder / "scrim"
        for part in ("app", "core", "presets", "shaders"):
            shutil.copytree(ROOT / part, repository / part)
        shutil.copy(ROOT / "CMakeLists.txt", repository)
        git = ["git", "-C", repository, "-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
        run(*git, "init", "--initial-branch=main")
        run(*git, "add", ".")
        run(*git, "commit", "--no-gpg-sign", "--message=Scrim")

        self.configure_game(f"-DSCRIM_GIT_URL={repository.as_uri()}")
        self.assert_game_draws()
        self.assert_only_the_runtime_was_built()

        # A new cache, but the same paths, so that the objects need not be compiled again.
        (self.build / "CMakeCache.txt").unlink()
        (self.build / "game").unlink()
        self.configure_game(f"-DSCRIM_FOLDER={self.build / '_deps/scrim-src'}")
        self.assert_game_draws()
        self.assert_only_the_runtime_was_built()


class Packages(Outside):
    def test_the_archive_and_the_debian_package_hold_a_working_program(self):
        run("cpack", "--config", BUILD / "CPackConfig.cmake", "-B", self.folder, cwd=self.folder)

        (archive,) = self.folder.glob("scrim-*.tar.gz")
        shutil.unpack_archive(archive, self.folder / "archive")
        (unpacked,) = (self.folder / "archive").iterdir()
        self.assert_program_renders_its_demo(unpacked)

        (package,) = self.folder.glob("scrim_*.deb")
        self.assertIn("libglfw3", run("dpkg-deb", "--field", package, "Depends"))
        run("dpkg-deb", "--extract", package, self.folder / "root")
        self.assert_program_renders_its_demo(self.folder / "root/usr")
        for prefix in (unpacked, self.folder / "root/usr"):
            self.assertTrue((prefix / "include/scrim/silhouette.hpp").is_file())
            self.assertTrue(any(prefix.rglob("scrim-config.cmake")))
            self.assert_guide_is_whole(prefix)


class Guide(unittest.TestCase):
    def test_it_shows_the_compiled_integration_in_30_lines_or_fewer(self):
        code = (ROOT / "tests/host/play.cpp").read_text().split("\n", 1)[1]
        self.assertIn(f"```cpp\n{code}```", (ROOT / "docs/runtime.md").read_text())
        self.assertLessEqual(code.count("\n"), 30)

    def test_it_shows_the_compiled_vulkan_integration_in_60_lines_or_fewer(self):
        code = (ROOT / "tests/vulkan/integration.cpp").read_text().split("\n", 1)[1]
        shader = (ROOT / "tests/vulkan/twin.frag").read_text()
        guide = (ROOT / "docs/vulkan.md").read_text()
        self.assertIn(f"```cpp\n{code}```", guide)
        self.assertIn(f"```glsl\n{shader}```", guide)
        self.assertLessEqual((code + shader).count("\n"), 60)

    def test_it_shows_the_compiled_post_processing_in_10_lines_or_fewer(self):
        code = re.split("// clang-format o.+\n", (ROOT / "tests/post/integration.cpp").read_text())[1]
        self.assertIn(f"```cpp\n{code}```", (ROOT / "docs/post-processing.md").read_text())
        self.assertLessEqual(code.count("\n"), 10)


if __name__ == "__main__":
    unittest.main()
