// Buffers and images with their memory. Making one throws Failure.
#pragma once

#include <cstddef>

#include "silhouette_vulkan/device.hpp"

namespace scrim::silhouette::vulkan {

class Memory {
public:
    /// Who reads and writes it. The CPU's stays mapped.
    enum class Use { Gpu, CpuWrites, CpuReads };

    Memory() = default;
    Memory(const Device& device, const VkMemoryRequirements& needs, Use use);
    ~Memory();
    Memory(Memory&& other) noexcept { *this = std::move(other); }
    Memory& operator=(Memory&& other) noexcept;

    const VulkanPass::Options::Memory& block() const { return block_; }
    std::size_t bytes() const { return bytes_; }

private:
    const Device* device_ = nullptr;
    VulkanPass::Options::Memory block_;
    bool hosts_ = false;
    std::size_t bytes_ = 0;
};

class Buffer {
public:
    Buffer() = default;
    Buffer(const Device& device, std::size_t size, VkBufferUsageFlags usage, Memory::Use use);

    operator VkBuffer() const { return buffer_; }
    std::byte* mapped() const { return static_cast<std::byte*>(mapped_); }
    std::size_t size() const { return size_; }
    std::size_t bytes() const { return memory_.bytes(); }

private:
    Memory memory_;
    Object<VkBuffer, &Device::CreateBuffer, &Device::DestroyBuffer> buffer_;
    void* mapped_ = nullptr;
    std::size_t size_ = 0;
};

/// One level of one layer.
struct Surface {
    VkImage image = VK_NULL_HANDLE;
    VkImageAspectFlags aspect = 0;
    std::uint32_t layer = 0;

    VkImageSubresourceRange range() const { return {aspect, 0, 1, layer, 1}; }
    VkImageSubresourceLayers layers() const { return {aspect, 0, layer, 1}; }
};

ImageView viewOf(const Device& device, const Surface& surface, VkFormat format);

class Image {
public:
    Image(const Device& device, VkExtent2D extent, VkFormat format, VkImageAspectFlags aspect, VkImageUsageFlags usage);

    Surface surface() const { return {image_, aspect_}; }
    VkImageView view() const { return view_; }
    VkFormat format() const { return format_; }
    std::size_t bytes() const { return memory_.bytes(); }
    /// By look::storageSuits().
    bool suits(VkExtent2D extent) const;

private:
    Memory memory_;
    Object<VkImage, &Device::CreateImage, &Device::DestroyImage> image_;
    ImageView view_;
    VkExtent2D extent_;
    VkFormat format_;
    VkImageAspectFlags aspect_;
};

}  // namespace scrim::silhouette::vulkan
