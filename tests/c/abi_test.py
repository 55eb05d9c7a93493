"""The shared library as another language meets it: through ctypes, with no compiler."""

import ctypes
import re
import unittest
from collections import Counter
from ctypes import (CFUNCTYPE, POINTER, Structure, byref, c_char_p, c_double, c_float, c_int32, c_size_t, c_uint32,
                    c_uint64, c_void_p, sizeof)

from c.header import FUNCTIONS
from support.programs import BUILD, FLAT_PRESET, HOST_COLORS, ROOT, run

LIBRARY = BUILD / "lib/libscrim.so"
scrim = ctypes.CDLL(str(LIBRARY))
scrim.scrim_twin_snippet_glsl.restype = c_char_p
egl = ctypes.CDLL("libEGL.so.1")
for function in "GetProcAddress", "GetPlatformDisplay", "CreatePbufferSurface", "CreateContext":
    getattr(egl, f"egl{function}").restype = type("Pointer", (c_void_p,), {})


def struct(*members):
    """Each member is a type and its names, between spaces."""
    fields = [(name, kind) for kind, names in [(c_uint32, "size type"), *members] for name in names.split()]
    return type("Struct", (Structure,), {"_fields_": fields})


Problem = struct((c_int32, "severity line column"), (c_char_p, "code message path file text"))
GlOptions = struct((c_int32, "mode capacity restore_gl_state"), (c_void_p, "load_gl user log"))
Character = struct((c_uint64, "id"), (c_float * 3, "bounds_min bounds_max"), (c_float, "opacity"),
                   (c_float * 3, "tint"), (c_int32, "silhouette occluder watched"), (c_char_p, "group"))
Frame = struct((c_uint32, "color encoding depth depth_framebuffer depth_flags"), (c_float, "logarithmic_far"),
               (c_int32 * 4, "viewport"), (c_float * 16, "view projection"),
               (c_float, "pixel_ratio delta_seconds strength"), (c_int32, "debug_view"), (c_uint64, "view_target"),
               (c_uint32, "targets_unchanged character_count blocker_count"), (POINTER(Character), "characters"),
               (c_void_p, "blockers"))
Twin = struct((c_uint64, "id"), (c_uint32, "kind index code wants_color wants_normal"))
Rail = struct((c_uint64, "id"), (c_uint32, "drawn_pixels hidden_pixels"), (c_float, "hidden_share"),
              (c_uint32, "shown"), (c_float, "held_seconds fade"))


def gl(name, *arguments):
    return CFUNCTYPE(c_uint32)(egl.eglGetProcAddress(f"gl{name}".encode()).value)(*arguments)


def integers(*values):
    return (c_int32 * len(values))(*values)


def open_context():
    """A 64 x 64 pbuffer with depth, on Mesa's surfaceless platform, in OpenGL 3.3."""
    display, config, none = egl.eglGetPlatformDisplay(0x31DD, None, None), c_void_p(), 0x3038
    egl.eglInitialize(display, None, None)
    egl.eglChooseConfig(display, integers(0x3033, 1, 0x3040, 8, 0x3024, 8, 0x3021, 8, 0x3025, 24, none), byref(config),
                        1, byref(c_int32()))
    egl.eglBindAPI(0x30A2)
    surface = egl.eglCreatePbufferSurface(display, config, integers(0x3057, 64, 0x3056, 64, none))
    context = egl.eglCreateContext(display, config, None, integers(0x3098, 3, 0x30FB, 3, none))
    assert egl.eglMakeCurrent(display, surface, surface, context), "EGL offers no OpenGL 3.3 context."
    array = c_uint32()
    gl("GenVertexArrays", 1, byref(array))
    gl("Enable", 0x0B71)  # The depth test.
    return array


def link(fragment):
    vertex = b"""uniform vec4 card;  // Half its width and height, its middle's x, and its depth.
        void main() { vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
                      gl_Position = vec4(corner * card.xy + vec2(card.z, 0), card.w, 1); }"""
    program = gl("CreateProgram")
    for stage, source in (0x8B31, vertex), (0x8B30, fragment):
        shader = gl("CreateShader", stage)
        gl("ShaderSource", shader, 1, byref(c_char_p(b"#version 330 core\n" + source)), None)
        gl("CompileShader", shader)
        gl("AttachShader", program, shader)
    gl("LinkProgram", program)
    return program


class Library(unittest.TestCase):
    def setUp(self):
        self.codes = []
        self.log = CFUNCTYPE(None, c_void_p, POINTER(Problem))(lambda _, problem: self.codes.append(problem[0].code))
        scrim.scrim_set_default_log(self.log, None)
        self.addCleanup(scrim.scrim_set_default_log, None, None)

    def call(self, name, *arguments):
        self.assertEqual((getattr(scrim, f"scrim_{name}")(*arguments), self.codes), (0, []), name)

    def started(self, name, kind):
        value = kind()
        self.call(f"{name}_init", byref(value), c_size_t(sizeof(value)))
        return value

    def test_it_exports_the_headers_functions_and_nothing_else(self):
        exported = {line.split()[-1] for line in run("nm", "--dynamic", "--defined-only", LIBRARY).splitlines()}
        self.assertIn("scrim_gl_draw", exported)
        self.assertEqual(exported, set(FUNCTIONS))

    def test_it_has_a_soname_and_needs_no_graphics_library(self):
        dynamic = run("readelf", "--dynamic", LIBRARY)
        self.assertIn("soname: [libscrim.so.1]", dynamic)
        self.assertNotRegex(dynamic, "libE?GL|libOpenGL|libvulkan")

    def test_every_function_refuses_null_and_stale_arguments_and_says_so(self):
        stale = c_void_p()
        self.call("look_built_in", b"noon", None, byref(stale))
        self.call("look_destroy", stale)
        for name, (result, parameters) in FUNCTIONS.items():
            for handle in (None, stale) if result == "ScrimResult" else ():
                arguments = [c_double() if re.match(r"(float|double) \w+$", parameter)
                             else handle if re.match(r"Scrim(Look|Pass|Post|VulkanTarget) ", parameter)
                             else None for parameter in parameters]
                with self.subTest(name, handle=handle):
                    self.codes.clear()
                    outcome = getattr(scrim, name)(*arguments), self.codes
                    harmless = name.endswith("_destroy") and not handle
                    self.assertIn(outcome, [(0, [])] if harmless else [(2, [b"bad-argument"]), (3, [b"bad-handle"])])

    def test_it_draws_a_silhouette(self):
        vertex_array = open_context()
        scene = link(b"out vec4 lit; void main() { lit = vec4(1); }")
        twin = link(scrim.scrim_twin_snippet_glsl() +
                    b"uniform uint code; void main() { scrimWriteTwin(code, vec3(1), 1.0); }")
        wall_card, hero_card = (0.5, 1, -0.5, -0.4), (0.25, 0.5, 0, 0.2)

        def draw(program, card, code=0):
            gl("UseProgram", program)
            gl("Uniform4f", gl("GetUniformLocation", program, b"card"), *map(c_float, card))
            gl("Uniform1ui", gl("GetUniformLocation", program, b"code"), code)
            gl("BindVertexArray", vertex_array)
            gl("DrawArrays", 5, 0, 4)  # A strip.

        look, silhouettes = c_void_p(), c_void_p()
        self.call("look_built_in", b"neutral", None, byref(look))
        self.call("look_set_text", look, b"characterSilhouette.fillColor", b"magenta")
        self.call("look_set_color", look, b"characterSilhouette.outlineColor", 0x00FF00)
        self.call("look_set_number", look, b"characterSilhouette.holdSeconds", c_double(0))
        options = self.started("gl_options", GlOptions)
        options.load_gl = ctypes.cast(egl.eglGetProcAddress, c_void_p)
        self.call("gl_pass_create", byref(options), byref(silhouettes))

        hero, frame = self.started("character", Character), self.started("frame", Frame)
        hero.id = frame.view_target = 2**40 + 7
        hero.bounds_min[:], hero.bounds_max[:] = (-0.5, -1, -6), (0.5, 1, -6)
        frame.viewport[:] = 0, 0, 64, 64
        frame.projection[:] = 0.5, 0, 0, 0, 0, 0.5, 0, 0, 0, 0, -0.2, 0, 0, 0, -1, 1
        frame.characters, frame.character_count = ctypes.pointer(hero), 1
        draw_twin = CFUNCTYPE(None, c_void_p, POINTER(Twin))(lambda _, asked: draw(twin, hero_card, asked[0].code))
        for _ in range(2):
            gl("Clear", 0x4100)
            draw(scene, wall_card)
            draw(scene, hero_card)
            self.call("gl_draw", silhouettes, look, byref(frame), draw_twin, None)

        pixels = (c_uint32 * 64**2)()
        gl("ReadPixels", 0, 0, 64, 64, 0x1908, 0x8035, pixels)  # RGBA, as 0xRRGGBBAA.
        counts = sorted(Counter(pixel >> 8 for pixel in pixels).items())
        self.assertEqual("".join(f"#{color:06x} {count}\n" for color, count in counts), HOST_COLORS)
        rail = self.started("rail", Rail)
        self.call("pass_read_rails", silhouettes, byref(rail), 1, byref(c_uint32()))
        self.assertEqual((rail.id, rail.hidden_share, rail.shown, rail.fade), (hero.id, 0.5, 1, 1))
        self.call("pass_destroy", silhouettes)
        self.call("look_destroy", look)


class Guide(unittest.TestCase):
    def test_it_shows_the_game_loop_which_draws(self):
        code = (ROOT / "tests/c/game/play.c").read_text().split("\n", 1)[1]
        self.assertIn(f"```c\n{code}```", (ROOT / "docs/c.md").read_text())
        self.assertEqual(run(BUILD / "tests/c_game", FLAT_PRESET), "256 100\n")


if __name__ == "__main__":
    unittest.main()
