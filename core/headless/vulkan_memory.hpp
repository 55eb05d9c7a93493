// Buffers and images for a headless Vulkan device.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "headless/vulkan_device.hpp"

namespace scrim::headless::vulkan {

struct Buffer {
    Buffer() = default;
    /// Mapped.
    Buffer(const Device& device, std::size_t size, VkBufferUsageFlags usage);
    /// In the GPU's own memory, and not mapped.
    Buffer(const Device& device, std::span<const std::byte> content, VkBufferUsageFlags usage);

    Owned<VkDeviceMemory> memory;
    Owned<VkBuffer> handle;
    std::span<std::byte> mapped;
};

/// It starts in no layout. A colour one can be copied from and to, whatever `usage` says.
struct Image {
    Image() = default;
    /// It stands for that layer of an array, which ends there.
    Image(const Device& device, VkExtent2D size, VkFormat pixelFormat, VkImageUsageFlags usage,
          VkSampleCountFlagBits samples = VK_SAMPLE_COUNT_1_BIT, std::uint32_t layer = 0);

    /// With a barrier between all earlier and all later commands.
    void changeLayout(const Device& device, VkCommandBuffer commands, VkImageLayout to);
    /// Of a colour image, as tight rows from the top. Both wait. It is left ready to sample, or as it was.
    void write(const Device& device, std::span<const std::byte> texels);
    std::vector<std::byte> read(const Device& device, std::size_t bytesInTexel);

    VulkanImage info;  ///< With the layout that the commands recorded so far leave it in.
    VkExtent2D extent{};
    VkImageAspectFlags aspect = 0;
    Owned<VkDeviceMemory> memory;
    Owned<VkImage> handle;
    Owned<VkImageView> view;
};

}  // namespace scrim::headless::vulkan
