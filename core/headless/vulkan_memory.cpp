#include "headless/vulkan_memory.hpp"

#include <algorithm>

namespace scrim::headless::vulkan {
namespace {

void create(Buffer& buffer, const Device& device, std::size_t size, VkBufferUsageFlags usage,
            VkMemoryPropertyFlags properties) {
    buffer.handle = device.make(device.CreateBuffer, device.DestroyBuffer,
                                {.sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO, .size = size, .usage = usage});
    VkMemoryRequirements needs{};
    device.GetBufferMemoryRequirements(device.handle, buffer.handle, &needs);
    buffer.memory = device.allocate(needs, properties);
    check(device.BindBufferMemory(device.handle, buffer.handle, buffer.memory, 0), "a buffer");
}

Buffer staged(const Device& device, std::span<const std::byte> content) {
    Buffer buffer(device, content.size(), VK_BUFFER_USAGE_TRANSFER_SRC_BIT);
    std::copy(content.begin(), content.end(), buffer.mapped.begin());
    return buffer;
}

/// Toward all later commands, and the CPU.
void finishCopy(const Device& device, VkCommandBuffer commands) {
    const VkMemoryBarrier barrier{VK_STRUCTURE_TYPE_MEMORY_BARRIER, nullptr, VK_ACCESS_TRANSFER_WRITE_BIT,
                                  VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_HOST_READ_BIT};
    device.CmdPipelineBarrier(commands, VK_PIPELINE_STAGE_TRANSFER_BIT,
                              VK_PIPELINE_STAGE_ALL_COMMANDS_BIT | VK_PIPELINE_STAGE_HOST_BIT, 0, 1, &barrier, 0,
                              nullptr, 0, nullptr);
}

VkImageAspectFlags aspectOf(VkFormat format) {
    if (format < VK_FORMAT_D16_UNORM || format > VK_FORMAT_D32_SFLOAT_S8_UINT) return VK_IMAGE_ASPECT_COLOR_BIT;
    return VK_IMAGE_ASPECT_DEPTH_BIT | (format > VK_FORMAT_S8_UINT ? VK_IMAGE_ASPECT_STENCIL_BIT : 0);
}

VkBufferImageCopy wholeOf(const Image& image) {
    return {.imageSubresource = {image.aspect, 0, image.info.layer, 1},
            .imageExtent = {image.extent.width, image.extent.height, 1}};
}

}  // namespace

Buffer::Buffer(const Device& device, std::size_t size, VkBufferUsageFlags usage) {
    create(*this, device, size, usage, VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT);
    void* start = nullptr;
    check(device.MapMemory(device.handle, memory, 0, VK_WHOLE_SIZE, 0, &start), "to map a buffer");
    mapped = {static_cast<std::byte*>(start), size};
}

Buffer::Buffer(const Device& device, std::span<const std::byte> content, VkBufferUsageFlags usage) {
    create(*this, device, content.size(), usage | VK_BUFFER_USAGE_TRANSFER_DST_BIT,
           VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT);
    const Buffer source = staged(device, content);
    device.run([&](VkCommandBuffer commands) {
        const VkBufferCopy region{0, 0, content.size()};
        device.CmdCopyBuffer(commands, source.handle, handle, 1, &region);
        finishCopy(device, commands);
    });
}

Image::Image(const Device& device, VkExtent2D size, VkFormat pixelFormat, VkImageUsageFlags usage,
             VkSampleCountFlagBits samples, std::uint32_t layer)
    : extent(size), aspect(aspectOf(pixelFormat)) {
    if (aspect == VK_IMAGE_ASPECT_COLOR_BIT) usage |= VK_IMAGE_USAGE_TRANSFER_SRC_BIT | VK_IMAGE_USAGE_TRANSFER_DST_BIT;
    handle = device.make(device.CreateImage, device.DestroyImage,
                         {.sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
                          .imageType = VK_IMAGE_TYPE_2D,
                          .format = pixelFormat,
                          .extent = {size.width, size.height, 1},
                          .mipLevels = 1,
                          .arrayLayers = layer + 1,
                          .samples = samples,
                          .usage = usage});
    info = {handle, pixelFormat, usage, VK_IMAGE_LAYOUT_UNDEFINED, samples, layer};
    VkMemoryRequirements needs{};
    device.GetImageMemoryRequirements(device.handle, handle, &needs);
    memory = device.allocate(needs, VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT);
    check(device.BindImageMemory(device.handle, handle, memory, 0), "an image");
    view = device.make(device.CreateImageView, device.DestroyImageView,
                       {.sType = VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
                        .image = handle,
                        .viewType = VK_IMAGE_VIEW_TYPE_2D,
                        .format = pixelFormat,
                        .subresourceRange = {aspect, 0, 1, info.layer, 1}});
}

void Image::changeLayout(const Device& device, VkCommandBuffer commands, VkImageLayout to) {
    const VkImageMemoryBarrier barrier{.sType = VK_STRUCTURE_TYPE_IMAGE_MEMORY_BARRIER,
                                       .srcAccessMask = VK_ACCESS_MEMORY_WRITE_BIT,
                                       .dstAccessMask = VK_ACCESS_MEMORY_READ_BIT | VK_ACCESS_MEMORY_WRITE_BIT,
                                       .oldLayout = info.layout,
                                       .newLayout = to,
                                       .srcQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
                                       .dstQueueFamilyIndex = VK_QUEUE_FAMILY_IGNORED,
                                       .image = handle,
                                       .subresourceRange = {aspect, 0, 1, info.layer, 1}};
    device.CmdPipelineBarrier(commands, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, VK_PIPELINE_STAGE_ALL_COMMANDS_BIT, 0, 0,
                              nullptr, 0, nullptr, 1, &barrier);
    info.layout = to;
}

void Image::write(const Device& device, std::span<const std::byte> texels) {
    const Buffer source = staged(device, texels);
    device.run([&](VkCommandBuffer commands) {
        changeLayout(device, commands, VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL);
        const VkBufferImageCopy region = wholeOf(*this);
        device.CmdCopyBufferToImage(commands, source.handle, handle, info.layout, 1, &region);
        changeLayout(device, commands, VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL);
    });
}

std::vector<std::byte> Image::read(const Device& device, std::size_t bytesInTexel) {
    const Buffer copy(device, bytesInTexel * extent.width * extent.height, VK_BUFFER_USAGE_TRANSFER_DST_BIT);
    Image resolved;
    if (info.samples != VK_SAMPLE_COUNT_1_BIT)
        resolved = Image(device, extent, info.format, VK_IMAGE_USAGE_SAMPLED_BIT);
    device.run([&](VkCommandBuffer commands) {
        const VkImageLayout before = info.layout;
        const VkBufferImageCopy region = wholeOf(*this);
        changeLayout(device, commands, VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL);
        if (resolved.handle) {
            const VkImageResolve all{region.imageSubresource, {}, region.imageSubresource, {}, region.imageExtent};
            resolved.changeLayout(device, commands, VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL);
            device.CmdResolveImage(commands, handle, info.layout, resolved.handle, resolved.info.layout, 1, &all);
            resolved.changeLayout(device, commands, info.layout);
        }
        device.CmdCopyImageToBuffer(commands, resolved.handle ? resolved.handle : handle, info.layout, copy.handle, 1,
                                    &region);
        finishCopy(device, commands);
        changeLayout(device, commands, before);
    });
    return {copy.mapped.begin(), copy.mapped.end()};
}

}  // namespace scrim::headless::vulkan
