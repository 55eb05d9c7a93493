// Scrim's pass for scrim_pass.js, in a WebGL context that the page owns.
#include <emscripten/emscripten.h>
#include <emscripten/html5.h>

#include <scrim/silhouette.hpp>

// clang-format off
EM_JS(void, drawTwinInPage, (int index, unsigned code), { Module.drawTwin(index, code); })
// clang-format on

namespace {

constexpr int capacity = 32;

/// The page writes this before each frame.
struct Inputs {
    float view[16];
    float projection[16];
    scrim::Bounds bounds[capacity];
} inputs;

scrim::Look look;
std::optional<scrim::SilhouettePass> pass;
std::vector<scrim::Character> characters;

scrim::SilhouettePass::GlFunction loadGl(const char* name) {
    return reinterpret_cast<scrim::SilhouettePass::GlFunction>(emscripten_webgl_get_proc_address(name));
}

}  // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE const char* twinSnippet() {
    static const std::string snippet(scrim::twinShaderSnippet());
    return snippet.c_str();
}

EMSCRIPTEN_KEEPALIVE Inputs* createPass() {
    look = scrim::loadLookFromMemory(R"({"characterSilhouette": {"characters": "All", "holdSeconds": 0}})");
    // three.js has its own way to take the state back.
    pass.emplace(scrim::SilhouettePass::Options{.loadGl = loadGl, .capacity = capacity, .restoreGlState = false});
    return &inputs;
}

EMSCRIPTEN_KEEPALIVE void drawPass(unsigned framebuffer, unsigned depth, int width, int height, unsigned count) {
    characters.clear();
    for (unsigned i = 0; i < count; ++i) characters.push_back({.id = i, .bounds = inputs.bounds[i]});
    pass->draw(look,
               {.color = framebuffer,
                .depth = depth,
                .viewport = {0, 0, width, height},
                .view = inputs.view,
                .projection = inputs.projection,
                .deltaSeconds = 1.0F / 60,
                .characters = characters},
               [](const scrim::Twin& twin) { drawTwinInPage(static_cast<int>(twin.index), twin.code); });
}
}
