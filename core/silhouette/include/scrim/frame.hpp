// What a host tells the silhouette pass about a frame, and what it is told in return, whatever the graphics API.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "scrim/look.hpp"
#include "scrim/view.hpp"

namespace scrim {

/// The host's own name for a character: an entity id, an index or an address.
using CharacterId = std::uint64_t;

/// The most characters that a pass tells apart.
inline constexpr int maxCapacity = 4096;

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
    /// 0..1; scales its fill and outline. At 0 it draws no twin, and leaves no trace in anyone's silhouette.
    float opacity = 1;
    /// Selects or deselects it in this frame, whatever the look and setCharacterSilhouette() say.
    std::optional<bool> silhouette;
    /// Each 0..16; multiplies its fill, rim and outline.
    LinearColor tint{1, 1, 1};
    /// A house or a cart rather than a person: it goes on hiding the characters behind it, whose silhouettes draw over
    /// its own. `characters: All` does not select it.
    bool occluder = false;
    /// Gives it a Rail even while it is not selected, for a game that asks who is hidden. It then takes a place of the
    /// pass's capacity.
    bool watched = false;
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
    /// OpenGL: the framebuffer to draw into, 0 for the default one. Only its first draw buffer is written.
    unsigned color = 0;
    Encoding encoding = Encoding::Automatic;
    /// OpenGL: the scene's depth, a GL_TEXTURE_2D laid out like `color`, the fast path. With 0, the pass copies the
    /// depth buffer of `depthFramebuffer`, else of `color`, which may be multisampled.
    unsigned depth = 0;
    std::optional<unsigned> depthFramebuffer;
    DepthConvention depthConvention;
    Viewport viewport;

    /// As the scene was drawn, jitter included.
    Matrix view;
    Matrix projection;
    /// Buffer pixels per logical pixel: display density x render scale.
    float pixelRatio = 1;
    /// Since this view's last frame; left out, the pass reads the clock. 0 pauses, as do NaN and negative steps.
    std::optional<float> deltaSeconds;
    /// 0..1; scales everything drawn.
    float strength = 1;

    std::optional<CharacterId> viewTarget;
    /// Every character, selected or not. One that leaves the list is forgotten, with its rail and what
    /// setCharacterSilhouette() said of it, so its id can be used again.
    std::span<const Character> characters;
    std::span<const Blocker> blockers;

    DebugView debugView = DebugView::None;
    /// OpenGL: promises that targets with the last frame's names still have its formats and sizes. The pass then does
    /// not ask, which in a browser saves a round trip to the GPU's process.
    bool targetsUnchanged = false;
};

/// The code of a twin that belongs to nobody: for parts that write the scene's depth but take no twin.
inline constexpr std::uint32_t coverCode = 1;
/// In Twins::codes, for a character that must not be drawn.
inline constexpr std::uint32_t noTwinCode = 0;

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

/// A round of twins to draw, good until the pass is next called. Their order matters only between equal depths, where
/// the last drawn wins.
struct Twins {
    std::span<const Twin> list;
    /// The same request as an array, for instancing: a code for each of Frame::characters, to hand to
    /// scrimWriteInstancedTwin(). Blockers are in `list` alone.
    std::span<const std::uint32_t> codes;
    bool wantsColor = false;  ///< Whether any in the list does.
    bool wantsNormal = false;

    bool empty() const { return list.empty(); }
    auto begin() const { return list.begin(); }
    auto end() const { return list.end(); }
};

/// The counts and the state of a character that is selected or watched.
struct Rail {
    CharacterId id = 0;
    std::uint32_t drawnPixels = 0;
    std::uint32_t hiddenPixels = 0;
    bool shown = false;
    /// How long the condition for a flip has held; nothing while it does not hold.
    std::optional<float> heldSeconds;
    /// 0..1; follows `shown` over `fadeSeconds`.
    float fade = 0;

    /// 0..1; 0 off screen.
    float hiddenShare() const {
        return drawnPixels > 0 ? static_cast<float>(hiddenPixels) / static_cast<float>(drawnPixels) : 0;
    }
};

/// Why a character shows no silhouette.
struct Diagnosis {
    /// In the order in which they are tried.
    enum class Step { Look, Selection, Bounds, Twin, Depth, Share, Hold, None };

    Step failed = Step::None;  ///< None if it does show one.
    std::string message;       ///< For people, with the numbers and the cure.

    // Each is 0 if an earlier step failed before it was measured.
    std::uint32_t twinPixels = 0;     ///< What its twin covers when drawn alone, bounds aside;
    std::uint32_t boundedPixels = 0;  ///< of those, the ones within its bounds;
    std::uint32_t depthPixels = 0;    ///< and the ones where the scene's depth holds it or something nearer.
    Rail rail;                        ///< Among all the frame's twins.
};

/// "look", "selection", "bounds", "twin", "depth", "share", "hold" or "none".
std::string_view toString(Diagnosis::Step step);

}  // namespace scrim
