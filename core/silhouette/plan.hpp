// Everything that the GPU is to do in one frame, as plain data. A back end reads it and writes nothing back.
#pragma once

#include <span>
#include <vector>

#include "silhouette/schedule.hpp"
#include "silhouette/tile_set.hpp"

namespace scrim::silhouette {

/// What a back end has found the frame's targets to be.
struct Targets {
    bool gamma = false;         ///< The paint must blend in the shader, over a copy.
    bool multisampled = false;  ///< The scene's depth is one sample of several.
    float depthStep = 0;        ///< Between two values that it can store; 0 for floats.
    /// Of the smaller target; 0 where the API does not tell.
    int width = 0, height = 0;
};

/// One filling of the mask, and the steps that follow it.
struct Round {
    FrameConstants constants{};
    std::vector<SlotRecord> slots;  ///< One for each member of the roster, in order.
    /// The tiles that this round's characters or their outlines can touch. If empty, there is no mask to fill.
    TileSet reach;
    std::vector<Twin> twins;
    std::vector<std::uint32_t> codes;  ///< See Twins.
    Schedule schedule;

    /// The viewport's pixels that `reach` spans.
    Rect pixels() const { return reach.bounds().toPixels().within({0, 0, constants.size[0], constants.size[1]}); }
};

struct Plan {
    std::uint64_t number = 0;  ///< Counts the pass's frames, from 1.
    Viewport viewport;
    DepthConvention depthConvention;
    std::size_t styles = 0;                  ///< How many of the constants' are in use.
    std::vector<std::uint32_t> slotEntries;  ///< One for each slot of the capacity, in whole fours.
    int slotsInUse = 0;                      ///< Every member's slot is below this.
    bool copiesRails = false;                ///< For Backend::arrivedRails(), after the last round.
    /// The occluders' comes first, so that characters paint over them.
    std::span<const Round> rounds;

    bool anyoneOnScreen() const { return !rounds.empty() && !rounds.back().reach.empty(); }
};

}  // namespace scrim::silhouette
