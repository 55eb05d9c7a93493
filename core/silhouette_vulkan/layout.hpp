// How the shaders find things; it mirrors shaders/silhouette/vulkan/resources.glsl.
#pragma once

#include <vulkan/vulkan_core.h>

#include "silhouette/constants.hpp"

namespace scrim::silhouette::vulkan {

enum Binding : std::uint32_t {
    FrameBinding,
    SlotBinding,
    UploadBinding,
    StateBinding,
    CellsBinding,
    CopiesBinding,
    MaskBinding,
    TwinDepthBinding,
    SceneDepthBinding,
    TargetCopyBinding,
    BindingCount
};

constexpr VkDescriptorType typeOf(std::uint32_t binding) {
    return binding < UploadBinding ? VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER
           : binding < MaskBinding ? VK_DESCRIPTOR_TYPE_STORAGE_BUFFER
                                   : VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
}

/// The paint's lists of quads. Their VkDrawIndirectCommands begin the state.
enum List : std::uint32_t { Settled, Contested, Multiplied, ListCount };

/// Before the slots' records and the reach.
struct UploadHeader {
    std::uint32_t members, reachStride, firstReachWord, padding;
};

inline constexpr std::size_t slotBlockBytes = maxCapacity * sizeof(std::uint32_t);
inline constexpr std::size_t stateBytes =
    ListCount * sizeof(VkDrawIndirectCommand) + std::size_t{maxCapacity} * (8 + 16 + 16);
inline constexpr std::size_t cellBytesInTile = std::size_t{tileSize / 2 + 2 * tileSize + 1 + 2 * ListCount} * 16;

inline constexpr int tilesInGroup = 4, railsInGroup = 64;

}  // namespace scrim::silhouette::vulkan
