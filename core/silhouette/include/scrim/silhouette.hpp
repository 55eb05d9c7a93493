// Draws the hidden parts of characters over a frame that the host has rendered. docs/runtime.md is the guide.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "scrim/look.hpp"
#include "scrim/view.hpp"

namespace scrim {

/// The host's own name for a character: an entity id, an index or an address.
using CharacterId = std::uint64_t;

/// A box in world space, metres.
struct Bounds {
    std::array<float, 3> min{};
    std::array<float, 3> max{};
};

struct Character {
    CharacterId id = 0;
    /// Must hold the posed character. Without it the pass works on the whole viewport: slower, and as right.
    std::optional<Bounds> bounds;
    /// A key of the look's `groups`, or empty.
    std::string_view group;
    /// 0..1; scales its fill and outline.
    float opacity = 1;
};

/// A part of the level that no silhouette shows through.
struct Blocker {
    std::optional<Bounds> bounds;
};

/// Draws what the pass knows, opaque, in place of the silhouette.
enum class DebugView {
    None,
    Owner,   ///< A hue for each selected character; grey for covers and the unselected.
    Hidden,  ///< Hidden pixels orange, seen ones blue.
    Depth,   ///< The twins' distance, in bands of a metre.
    Luma,    ///< What `fillDetail` shades by.
    Layers,  ///< Fill and rim pure red, outline pure green, wherever they would be drawn.
};

/// One view of one frame. Spans and strings need only last for the call.
struct Frame {
    /// The framebuffer to draw into, 0 for the default one. Only its first draw buffer is written.
    unsigned color = 0;
    Encoding encoding = Encoding::Linear;
    /// The scene's depth: a GL_TEXTURE_2D laid out like `color`, the fast path. With 0, the pass copies the depth
    /// buffer of `depthFramebuffer`, else of `color`, which may be multisampled.
    unsigned depth = 0;
    std::optional<unsigned> depthFramebuffer;
    DepthConvention depthConvention;
    Viewport viewport;

    /// As the scene was drawn, jitter included.
    Matrix view;
    Matrix projection;
    /// Buffer pixels per logical pixel: display density x render scale.
    float pixelRatio = 1;
    /// Since this view's last frame. NaN and negative steps count as 0.
    float deltaSeconds = 0;
    /// 0..1; scales everything drawn.
    float strength = 1;

    std::optional<CharacterId> viewTarget;
    /// Every character, selected or not, on screen or not. One that leaves the list is forgotten, with its rail and
    /// its override, so its id can be used again.
    std::span<const Character> characters;
    std::span<const Blocker> blockers;

    DebugView debugView = DebugView::None;
};

/// The code of a twin that belongs to nobody: for parts that write the scene's depth but take no twin.
inline constexpr std::uint32_t coverCode = 1;

/// A request to draw one character or blocker into the mask.
struct Twin {
    enum class Kind { Character, Blocker };

    Kind kind = Kind::Character;
    std::size_t index = 0;           ///< Into Frame::characters or Frame::blockers.
    CharacterId id = 0;              ///< The character's; 0 for a blocker.
    std::uint32_t code = coverCode;  ///< For scrimWriteTwin() in the fragment shader.
    bool wantsColor = false;         ///< Without it the base colour is not used, and need not be sampled.
    bool wantsNormal = false;        ///< The same for `facing`.
};

/// GLSL (3.30 and ES 3.00) for a twin's fragment shader. It declares the one output, and
///
///     void scrimWriteTwin(uint code, vec3 linearBaseColor, float facing);  // facing is dot(normal, toCamera)
std::string_view twinShaderSnippet();

/// A selected character's counts and state.
struct Rail {
    CharacterId id = 0;
    std::uint32_t drawnPixels = 0;
    std::uint32_t hiddenPixels = 0;
    bool shown = false;
    /// How long the condition for a flip has held; nothing while it does not hold.
    std::optional<float> heldSeconds;
    /// 0..1; follows `shown` over `fadeSeconds`.
    float fade = 0;
};

/// The silhouettes of one view. A split screen takes a pass for each.
///
/// The context that it was created in must be current for every call that draws or reads, and for its destruction.
class SilhouettePass {
public:
    using GlFunction = scrim::GlFunction;

    struct Options {
        /// Such as glfwGetProcAddress or eglGetProcAddress. It must find OpenGL 1.1's functions too.
        GlFunction (*loadGl)(const char* name) = nullptr;
        /// How many selected characters are told apart, 1..4096.
        int capacity = 32;
        Mode mode = Mode::Development;
        Log log;
        /// Off, the pass leaves GL state changed: for a host that sets all of its own before it draws again.
        bool restoreGlState = true;
    };

    explicit SilhouettePass(Options options);
    ~SilhouettePass();
    SilhouettePass(SilhouettePass&&) noexcept;
    SilhouettePass& operator=(SilhouettePass&&) noexcept;

    /// Selects or deselects a character whatever the look says; std::nullopt follows the look again.
    void setCharacterSilhouette(CharacterId character, std::optional<bool> show);

    /// Steps the rails and draws. Call it every frame, after the scene and before bloom and tone mapping.
    ///
    /// `drawTwin(const Twin&)` draws with the host's own program, vertex arrays and textures. The pass has set the
    /// framebuffer, viewport, scissor, depth test and blending; culling and clip distances are as the host left them.
    template <class DrawTwin>
    void draw(const Look& look, const Frame& frame, DrawTwin&& drawTwin) {
        auto callable = [&drawTwin](const Twin& twin) { drawTwin(twin); };
        using Callable = decltype(callable);
        drawErased(look, frame,
                   {&callable, [](void* callee, const Twin& twin) { (*static_cast<Callable*>(callee))(twin); }});
    }

    /// Warns, once for each kind ("ribbon trail"), that the host skipped a part which it cannot draw as a twin.
    void reportSkippedPart(std::string_view kind);

    /// The selected characters within capacity, in the order of the last frame's list. It waits for the GPU: for
    /// editors and reports, not for a game's frame.
    std::vector<Rail> readRails();

    /// Makes the next frame step on from these rails, and every other from off: for cuts, replays and scrubbing.
    void restoreRails(std::span<const Rail> rails);

    /// After a context is lost and a new one made current: forgets the old objects without deleting them, and makes
    /// new ones. Overrides stay; rails start off.
    void contextRestored();

    /// What the pass holds on the GPU now.
    std::size_t gpuBytes() const;

private:
    /// Unlike std::function, this never allocates.
    struct TwinCallback {
        void* callee;
        void (*call)(void* callee, const Twin& twin);
    };
    void drawErased(const Look& look, const Frame& frame, TwinCallback drawTwin);

    class Implementation;
    std::unique_ptr<Implementation> implementation_;
};

}  // namespace scrim
