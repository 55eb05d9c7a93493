#pragma once

#include <vector>

#include "silhouette/camera.hpp"
#include "silhouette/roster.hpp"
#include "silhouette/tile_set.hpp"

namespace scrim::silhouette {

/// The composite draws this many tiles in one instance: their 32 vertices fill a warp.
inline constexpr int tilesInRun = 8;

/// The attributes of shaders/silhouette/slots.vert.glsl.
struct SlotRecord {
    Rect words;  ///< Its box: in tiles across, in pixels up.
    std::uint32_t owner = 0;
    std::uint32_t side = 0;  ///< Of its square of partial counts; 0 off screen.
    RailState start = carryOn;
};

/// Everything that the GPU is to do in one frame, worked out without it. Reusing one allocates nothing.
struct Plan {
    FrameConstants constants{};
    std::vector<std::uint32_t> slotEntries;  ///< SlotBlock.
    std::vector<SlotRecord> slots;           ///< One for each member of the roster, in order.
    std::vector<Twin> twins;

    /// The tiles that selected characters or their outlines can touch.
    TileSet reach;
    /// `reach` as blocks, then again as the composite's runs.
    std::vector<Rect> runs;
    std::size_t blocks = 0;

    explicit Plan(int capacity);

    /// Without a camera nobody is on screen. Each rail starts from its entry in `restored` (by id), if it is new.
    void make(const Frame& frame, const Camera* camera, const Palette& palette, const Roster& roster,
              std::span<const Rail> restored);

    bool anyoneOnScreen() const { return !runs.empty(); }

private:
    void setConstants(const Frame& frame, const Camera* camera, const Palette& palette);
    void placeMembers(const Frame& frame, const Camera* camera, const Palette& palette, const Roster& roster,
                      std::span<const Rail> restored);
    void listTwins(const Frame& frame, const Camera& camera, const Palette& palette, const Roster& roster);
};

/// 0..1, with NaN as 0.
float saturate(float value);

}  // namespace scrim::silhouette
