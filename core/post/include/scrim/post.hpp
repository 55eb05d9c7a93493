// Takes a scene that the host has rendered to the finished picture, as the editor shows it. docs/post-processing.md is
// the guide.
#pragma once

#include <array>
#include <cstddef>
#include <memory>
#include <optional>

#include "scrim/look.hpp"
#include "scrim/view.hpp"

namespace scrim {

/// One view of one frame. Of each framebuffer, only the first draw buffer is read or written.
struct PostFrame {
    /// The framebuffer that holds the scene, 0 for the default one. Depth of field blurs it in place.
    unsigned color = 0;
    /// The GL_TEXTURE_2D that `color` draws into, the fast path. With 0 the scene is copied, and may be multisampled.
    unsigned colorTexture = 0;
    Encoding encoding = Encoding::Automatic;
    /// The scene's depth, which only depth of field by distance reads: a GL_TEXTURE_2D laid out like `color`, the fast
    /// path. With 0, the depth buffer of `depthFramebuffer`, else of `color`, is copied.
    unsigned depth = 0;
    std::optional<unsigned> depthFramebuffer;
    DepthConvention depthConvention;
    /// Nothing outside it is read, so one half of a split screen never bleeds into the other.
    Viewport viewport;

    /// As the scene was drawn. Only depth of field needs them.
    Matrix view;
    Matrix projection;
    /// Buffer pixels per logical pixel: display density x render scale.
    float pixelRatio = 1;
    /// In world space, the middle of the view target, which a look can keep sharp. Without it, or with it behind the
    /// camera, the look's own focus distance or band is used.
    std::optional<std::array<float, 3>> focusPoint;
    /// Scales how many samples depth of field takes; above 0 and at most 4.
    float blurQuality = 1;

    /// The framebuffer for the picture, 0 for the default one. It may be `color`, at the price of a copy.
    unsigned output = 0;
    Encoding outputEncoding = Encoding::Automatic;
    /// Where the picture goes, stretched to fit. Without it, `viewport`.
    std::optional<Viewport> outputViewport;

    /// Promises that targets with the last frame's names still have its formats and sizes. They are then not asked,
    /// which in a browser saves round trips to the GPU's process.
    bool targetsUnchanged = false;
};

/// The post-processing of one view. A split screen takes one for each.
///
/// The context that it was created in must be current for every draw, and for its destruction.
class PostProcessor {
public:
    struct Options {
        /// Such as glfwGetProcAddress or eglGetProcAddress. It must find OpenGL 1.1's functions too.
        GlFunction (*loadGl)(const char* name) = nullptr;
        /// Deployed, an effect that cannot be drawn is logged and left out, and the picture is still written.
        Mode mode = Mode::Development;
        Log log;
        /// Off, GL state is left changed: for a host that sets all of its own before it draws again.
        bool restoreGlState = true;
    };

    explicit PostProcessor(Options options);
    ~PostProcessor();
    PostProcessor(PostProcessor&&) noexcept;
    PostProcessor& operator=(PostProcessor&&) noexcept;

    /// Depth of field, then `drawSilhouettes()`, then bloom, exposure, tone mapping, grade and vignette.
    ///
    /// `drawSilhouettes` draws into PostFrame::color, most often with SilhouettePass::draw(), and finds GL state as the
    /// host left it. If the look's `postProcessing` is off it is not called, which earns one warning, and the scene is
    /// only clamped and written to the output.
    template <class DrawSilhouettes>
    void draw(const Look& look, const PostFrame& frame, DrawSilhouettes&& drawSilhouettes) {
        auto callable = [&drawSilhouettes] { drawSilhouettes(); };
        using Callable = decltype(callable);
        drawErased(look, frame, {&callable, [](void* callee) { (*static_cast<Callable*>(callee))(); }});
    }

    /// For a frame with no silhouettes, or whose silhouettes are drawn already.
    void draw(const Look& look, const PostFrame& frame) { drawErased(look, frame, {}); }

    /// After a context is lost and a new one made current: forgets the old objects without deleting them, and makes
    /// new ones.
    void contextRestored();

    /// What it holds on the GPU now.
    std::size_t gpuBytes() const;

private:
    /// Unlike std::function, this never allocates.
    struct Callback {
        void* callee;
        void (*call)(void* callee);
    };
    void drawErased(const Look& look, const PostFrame& frame, Callback drawSilhouettes);

    class Implementation;
    std::unique_ptr<Implementation> implementation_;
};

}  // namespace scrim
