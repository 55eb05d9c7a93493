#include "silhouette_vulkan/resources.hpp"

#include "look/storage.hpp"
#include "silhouette/backend.hpp"

namespace scrim::silhouette::vulkan {
namespace {

/// What the memory must be, and what it had better be too.
std::pair<VkMemoryPropertyFlags, VkMemoryPropertyFlags> propertiesFor(Memory::Use use) {
    constexpr VkMemoryPropertyFlags mappable =
        VK_MEMORY_PROPERTY_HOST_VISIBLE_BIT | VK_MEMORY_PROPERTY_HOST_COHERENT_BIT;
    if (use == Memory::Use::CpuReads) return {mappable, VK_MEMORY_PROPERTY_HOST_CACHED_BIT};
    return {use == Memory::Use::CpuWrites ? mappable : 0, VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT};
}

}  // namespace

Memory::Memory(const Device& device, const VkMemoryRequirements& needs, Use use)
    : device_(&device), hosts_(use == Use::Gpu && device.options.allocateMemory), bytes_(needs.size) {
    VkResult result = VK_ERROR_OUT_OF_DEVICE_MEMORY;
    if (hosts_) {
        block_ = device.options.allocateMemory(needs);
        check(block_.memory ? VK_SUCCESS : result, "memory");
        return;
    }
    const auto [must, better] = propertiesFor(use);
    for (const VkMemoryPropertyFlags wanted : {must | better, must}) {
        for (std::uint32_t type = 0; type < device.memory.memoryTypeCount; ++type) {
            if ((needs.memoryTypeBits >> type & 1) == 0 ||
                (device.memory.memoryTypes[type].propertyFlags & wanted) != wanted)
                continue;
            const VkMemoryAllocateInfo info{VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO, nullptr, needs.size, type};
            result = device.AllocateMemory(device.handle, &info, device.options.allocator, &block_.memory);
            if (result == VK_SUCCESS) return;
        }
    }
    check(result, "memory");
}

Memory::~Memory() {
    if (!block_.memory) return;
    if (hosts_) {
        device_->options.freeMemory(block_);
    } else {
        device_->FreeMemory(device_->handle, block_.memory, device_->options.allocator);
    }
}

Memory& Memory::operator=(Memory&& other) noexcept {
    std::swap(device_, other.device_);
    std::swap(block_, other.block_);
    std::swap(hosts_, other.hosts_);
    std::swap(bytes_, other.bytes_);
    return *this;
}

Buffer::Buffer(const Device& device, std::size_t size, VkBufferUsageFlags usage, Memory::Use use)
    : buffer_(device, VkBufferCreateInfo{.sType = VK_STRUCTURE_TYPE_BUFFER_CREATE_INFO, .size = size, .usage = usage}),
      size_(size) {
    VkMemoryRequirements needs{};
    device.GetBufferMemoryRequirements(device.handle, buffer_, &needs);
    memory_ = Memory(device, needs, use);
    check(device.BindBufferMemory(device.handle, buffer_, memory_.block().memory, memory_.block().offset), "a buffer");
    if (use != Memory::Use::Gpu)
        check(device.MapMemory(device.handle, memory_.block().memory, 0, VK_WHOLE_SIZE, 0, &mapped_),
              "to map a buffer");
}

ImageView viewOf(const Device& device, const Surface& surface, VkFormat format) {
    return {device, VkImageViewCreateInfo{.sType = VK_STRUCTURE_TYPE_IMAGE_VIEW_CREATE_INFO,
                                          .image = surface.image,
                                          .viewType = VK_IMAGE_VIEW_TYPE_2D,
                                          .format = format,
                                          .subresourceRange = surface.range()}};
}

Image::Image(const Device& device, VkExtent2D extent, VkFormat format, VkImageAspectFlags aspect,
             VkImageUsageFlags usage)
    : extent_(extent), format_(format), aspect_(aspect) {
    if (std::max(extent.width, extent.height) > device.limits.maxImageDimension2D)
        throw Failure("vulkan-failure", "The viewport is larger than this device's images can be.");
    image_ = {device, VkImageCreateInfo{.sType = VK_STRUCTURE_TYPE_IMAGE_CREATE_INFO,
                                        .imageType = VK_IMAGE_TYPE_2D,
                                        .format = format,
                                        .extent = {extent.width, extent.height, 1},
                                        .mipLevels = 1,
                                        .arrayLayers = 1,
                                        .samples = VK_SAMPLE_COUNT_1_BIT,
                                        .usage = usage | VK_IMAGE_USAGE_SAMPLED_BIT}};
    VkMemoryRequirements needs{};
    device.GetImageMemoryRequirements(device.handle, image_, &needs);
    memory_ = Memory(device, needs, Memory::Use::Gpu);
    check(device.BindImageMemory(device.handle, image_, memory_.block().memory, memory_.block().offset), "an image");
    view_ = viewOf(device, surface(), format);
}

bool Image::suits(VkExtent2D extent) const {
    return look::storageSuits(extent_.width, extent_.height, extent.width, extent.height);
}

}  // namespace scrim::silhouette::vulkan
