#include "silhouette_vulkan/barriers.hpp"

namespace scrim::silhouette::vulkan {

Barrier& Barrier::change(const Surface& surface, VkImageLayout from, VkImageLayout to) {
    if (from == to) return *this;
    changes_.at(count_++) = {.sType = VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER,
                             .srcAccessMask = before_.kinds,
                             .dstAccessMask = after_.kinds,
                             .oldLayout = from,
                             .newLayout = to,
                             .srcQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
                             .dstQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
                             .image = surface.image,
                             .subresourceRange = surface.range()};
    return *this;
}

void Barrier::record(const Device& device, VkCommandBuffer commands) const {
    const VkMemoryBarrier memory{VK_STRUCTURE_TYPE_MEMORY_BARRIER, nullptr, before_.kinds, after_.kinds};
    device.CmdPipelineBarrier(commands, before_.stages, after_.stages, 0, 1, &memory, 0, nullptr, count_,
                              changes_.data());
}

}  // namespace scrim::silhouette::vulkan
