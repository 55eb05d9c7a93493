// Draws the hidden parts of characters over a frame that the host has rendered with OpenGL 3.3, OpenGL ES 3.0 or
// WebGL2. docs/runtime.md is the guide.
#pragma once

#include "scrim/basic_pass.hpp"

namespace scrim {

/// The context that it was created in must be current for every call that draws or reads, and for its destruction.
class SilhouettePass : public BasicSilhouettePass {
public:
    using GlFunction = scrim::GlFunction;

    struct Options {
        /// Such as glfwGetProcAddress or eglGetProcAddress. It must find OpenGL 1.1's functions too.
        GlFunction (*loadGl)(const char* name) = nullptr;
        /// The most selected characters to tell apart, 1..4096. Left out, the pass grows to what is selected.
        std::optional<int> capacity;
        Mode mode = Mode::Development;
        Log log;
        /// Off, the pass leaves GL state changed: for a host that sets all of its own before it draws again.
        bool restoreGlState = true;
    };

    explicit SilhouettePass(Options options);

    /// Optional, for a loading screen: has the driver start on the programs that the look needs for that frame's colour
    /// and depth targets, and does not wait for them. It changes no rail and no pixel. draw() waits for what is left.
    void prepare(const Look& look, const Frame& frame);

    /// Steps the rails and draws. Call it every frame, after the scene and before bloom and tone mapping.
    ///
    /// `drawTwin(const Twin&)` draws with the host's own program, vertex arrays and textures. The pass has set the
    /// framebuffer, viewport, scissor, depth test and blending; culling and clip distances are as the host left them.
    template <class DrawTwin>
    void draw(const Look& look, const Frame& frame, DrawTwin&& drawTwin) {
        auto callable = [&drawTwin](const Twin& twin) { drawTwin(twin); };
        drawRounds(begin(look, frame), TwinCallback(&callable));
    }

    /// Starts a frame. If it returns twins, draw them as draw()'s callback would, and call finish().
    Twins begin(const Look& look, const Frame& frame);

    /// Says why a character shows nothing. Call it just after draw(), with the same arguments. It changes no rail and
    /// no pixel, but draws twins several times and waits for the GPU: it is for a debug key, not for every frame.
    template <class DrawTwin>
    Diagnosis diagnose(const Look& look, const Frame& frame, CharacterId character, DrawTwin&& drawTwin) {
        auto callable = [&drawTwin](const Twin& twin) { drawTwin(twin); };
        return diagnoseErased(look, frame, character, TwinCallback(&callable));
    }

    /// After a context is lost and a new one made current: forgets the old objects without deleting them, and makes
    /// new ones. Overrides stay; rails start off.
    void contextRestored();

private:
    void connect();
    Diagnosis diagnoseErased(const Look& look, const Frame& frame, CharacterId character, TwinCallback drawTwin);

    GlFunction (*loadGl_)(const char* name);
    bool restoreGlState_;
};

}  // namespace scrim
