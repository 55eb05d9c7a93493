#pragma once

#include <memory>

namespace scrim::headless {

using GlFunction = void (*)();

/// Finds the functions of the current Context.
GlFunction loadGl(const char* name);

/// An OpenGL context that needs no display. It is on a GPU if there is one, else on the software rasteriser.
class Context {
public:
    struct Options {
        bool es = false;  ///< OpenGL ES 3.0 in place of 3.3 core.
        /// With a size, the context has a default framebuffer: RGBA8, 24-bit depth and stencil.
        int width = 0;
        int height = 0;
        int samples = 0;
        bool compatibility = false;  ///< Desktop OpenGL's compatibility profile. Not on Windows.
        bool current = true;         ///< Without it, this thread keeps its own, and another may call makeCurrent().
    };

    /// Makes it current on this thread. Throws std::runtime_error, with advice, if there is none to be had.
    explicit Context(const Options& options);
    Context() : Context(Options{}) {}
    ~Context();
    Context(const Context&) = delete;
    Context& operator=(const Context&) = delete;

    void makeCurrent() const;
    /// Another thread calls this when it has done with the context.
    void release() const;

private:
    struct Native;
    std::unique_ptr<Native> native_;
};

}  // namespace scrim::headless
