#pragma once

#include <array>

#include "silhouette_vulkan/resources.hpp"

namespace scrim::silhouette::vulkan {

/// One side of a barrier.
struct Access {
    VkPipelineStageFlags stages;
    VkAccessFlags kinds;

    constexpr Access operator|(const Access& other) const { return {stages | other.stages, kinds | other.kinds}; }
};

namespace access {
/// The host's commands, and our own of an earlier round.
inline constexpr Access anything{VK_PIPELINE_STAGE_ALL_COMMANDS_BIT,
                                 VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT};
inline constexpr Access compute{VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT,
                                VK_ACCESS_SHADER_READ_BIT | VK_ACCESS_SHADER_WRITE_BIT};
inline constexpr Access transfer{VK_PIPELINE_STAGE_TRANSFER_BIT,
                                 VK_ACCESS_TRANSFER_READ_BIT | VK_ACCESS_TRANSFER_WRITE_BIT};
inline constexpr Access cpu{VK_PIPELINE_STAGE_HOST_BIT, VK_ACCESS_HOST_READ_BIT};
inline constexpr Access color{VK_PIPELINE_STAGE_COLOR_ATTACHMENT_OUTPUT_BIT,
                              VK_ACCESS_COLOR_ATTACHMENT_READ_BIT | VK_ACCESS_COLOR_ATTACHMENT_WRITE_BIT};
inline constexpr Access depth{
    VK_PIPELINE_STAGE_EARLY_FRAGMENT_TESTS_BIT | VK_PIPELINE_STAGE_LATE_FRAGMENT_TESTS_BIT,
    VK_ACCESS_DEPTH_STENCIL_ATTACHMENT_READ_BIT | VK_ACCESS_DEPTH_STENCIL_ATTACHMENT_WRITE_BIT};
/// What the paint's draws read.
inline constexpr Access draws{
    VK_PIPELINE_STAGE_DRAW_INDIRECT_BIT | VK_PIPELINE_STAGE_VERTEX_SHADER_BIT | VK_PIPELINE_STAGE_FRAGMENT_SHADER_BIT,
    VK_ACCESS_INDIRECT_COMMAND_READ_BIT | VK_ACCESS_SHADER_READ_BIT};
}  // namespace access

/// One vkCmdPipelineBarrier: for all memory, and with changes of layout.
class Barrier {
public:
    Barrier(Access before, Access after) : before_(before), after_(after) {}

    Barrier& change(const Surface& surface, VkImageLayout from, VkImageLayout to);
    void record(const Device& device, VkCommandBuffer commands) const;

private:
    Access before_, after_;
    std::array<VkImageMemoryBarrier, 4> changes_;
    std::uint32_t count_ = 0;
};

}  // namespace scrim::silhouette::vulkan
