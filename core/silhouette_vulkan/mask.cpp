#include "silhouette_vulkan/mask.hpp"

#include "silhouette_vulkan/barriers.hpp"
#include "silhouette_vulkan/host_images.hpp"
#include "silhouette_vulkan/layout.hpp"

namespace scrim::silhouette::vulkan {
namespace {

// Only the depth is cleared: the colour counts only where a twin wrote depth.
constexpr VkAttachmentLoadOp ownersLoad = VK_ATTACHMENT_LOAD_OP_DONT_CARE;
constexpr VkImageLayout ownersLayout = VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL;
constexpr VkImageLayout depthLayout = VK_IMAGE_LAYOUT_DEPTH_STENCIL_ATTACHMENT_OPTIMAL;

/// A crowd's tiles are a small part of the rectangle round them, so they are cleared block by block. A render pass of
/// secondary command buffers can hold no such command, and clears the whole rectangle as it begins.
VkAttachmentLoadOp depthLoadOf(const Device& device) {
    return device.options.secondaryTwins ? VK_ATTACHMENT_LOAD_OP_CLEAR : VK_ATTACHMENT_LOAD_OP_DONT_CARE;
}

/// Every device can draw to one of these two.
VkFormat depthFormatOf(const Device& device) {
    VkFormatProperties properties{};
    device.GetPhysicalDeviceFormatProperties(device.options.physicalDevice, VK_FORMAT_D32_SFLOAT, &properties);
    const bool floats = (properties.optimalTilingFeatures & VK_FORMAT_FEATURE_DEPTH_STENCIL_ATTACHMENT_BIT) != 0;
    return floats ? VK_FORMAT_D32_SFLOAT : VK_FORMAT_X8_D24_UNORM_PACK32;
}

}  // namespace

VkRect2D fromTop(const Rect& pixels, int height) {
    return {{pixels.left, height - pixels.top},
            {static_cast<std::uint32_t>(pixels.width()), static_cast<std::uint32_t>(pixels.height())}};
}

MaskPass::MaskPass(const Device& device) : depthFormat_(depthFormatOf(device)) {
    if (device.options.dynamicRendering) return;
    const auto attachment = [](VkFormat format, VkAttachmentLoadOp load, VkImageLayout layout) {
        return VkAttachmentDescription{
            .format = format, .samples = VK_SAMPLE_COUNT_1_BIT, .loadOp = load, .initialLayout = layout};
    };
    renderPass_ = makeRenderPass(device, std::array{attachment(formats().color, ownersLoad, ownersLayout),
                                                    attachment(depthFormat_, depthLoadOf(device), depthLayout)});
}

void TwinArea::set(const Round& round, bool flipped) {
    const auto [width, height] = round.constants.size;
    const int whole = tilesFor(height) * tileSize;
    viewport = {0,
                static_cast<float>(flipped ? whole : whole - height),
                static_cast<float>(width),
                static_cast<float>(flipped ? -height : height),
                0,
                1};
    scissor = fromTop(round.pixels(), whole);
    rendered = fromTop(round.reach.bounds().toPixels(), whole);

    const std::size_t most = TileSet::mostRuns(tilesFor(width), tilesFor(height));
    blocks_.clear();
    blocks_.reserve(most);
    round.reach.appendBlocks(blocks_);
    cleared.clear();
    cleared.reserve(most);
    for (const Rect& block : blocks_) cleared.push_back({fromTop(block.toPixels(), whole), 0, 1});
}

Mask::Mask(const Device& device, const VulkanTwinFormats& formats, VkExtent2D extent)
    : device_(device),
      renderPass_(formats.renderPass),
      owners_(device, extent, formats.color, VK_IMAGE_ASPECT_COLOR_BIT, VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT),
      depth_(device, extent, formats.depth, VK_IMAGE_ASPECT_DEPTH_BIT, VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT),
      cells_(device, cellBytesInTile * (extent.width / tileSize) * (extent.height / tileSize),
             VK_BUFFER_USAGE_STORAGE_BUFFER_BIT, Memory::Use::Gpu) {
    if (renderPass_)
        framebuffer_ = makeFramebuffer(device, renderPass_, std::array{owners_.view(), depth_.view()}, extent);
}

void Mask::begin(VkCommandBuffer commands, const TwinArea& area, bool reversed) const {
    Barrier(access::compute | access::draws | access::color | access::depth, access::color | access::depth)
        .change(owners_.surface(), VK_IMAGE_LAYOUT_UNDEFINED, ownersLayout)
        .change(depth_.surface(), VK_IMAGE_LAYOUT_UNDEFINED, depthLayout)
        .record(device_, commands);
    // Inside a render pass of secondary command buffers these could not be recorded.
    device_.CmdSetViewport(commands, 0, 1, &area.viewport);
    device_.CmdSetScissor(commands, 0, 1, &area.scissor);

    const VkClearAttachment farthest{VK_IMAGE_ASPECT_DEPTH_BIT, 0, {.depthStencil = {reversed ? 0.0F : 1.0F, 0}}};
    beginRendering(commands, area.rendered, farthest.clearValue);
    if (depthLoadOf(device_) == VK_ATTACHMENT_LOAD_OP_CLEAR) return;
    device_.CmdClearAttachments(commands, 1, &farthest, static_cast<std::uint32_t>(area.cleared.size()),
                                area.cleared.data());
}

void Mask::beginRendering(VkCommandBuffer commands, const VkRect2D& area, const VkClearValue& farthest) const {
    const bool secondary = device_.options.secondaryTwins;
    const std::array clears{VkClearValue{}, farthest};
    if (renderPass_) {
        const VkRenderPassBeginInfo info{
            VK_STRUCTURE_TYPE_RENDER_PASS_BEGIN_INFO, nullptr, renderPass_, framebuffer_, area, 2, clears.data()};
        device_.CmdBeginRenderPass(
            commands, &info, secondary ? VK_SUBPASS_CONTENTS_SECONDARY_COMMAND_BUFFERS : VK_SUBPASS_CONTENTS_INLINE);
        return;
    }
    const auto attachment = [&](const Image& image, VkAttachmentLoadOp load, VkImageLayout layout) {
        return VkRenderingAttachmentInfo{.sType = VK_STRUCTURE_TYPE_RENDERING_ATTACHMENT_INFO,
                                         .imageView = image.view(),
                                         .imageLayout = layout,
                                         .loadOp = load,
                                         .clearValue = clears[1]};
    };
    const std::array attachments{attachment(owners_, ownersLoad, ownersLayout),
                                 attachment(depth_, depthLoadOf(device_), depthLayout)};
    const VkRenderingInfo info{
        .sType = VK_STRUCTURE_TYPE_RENDERING_INFO,
        .flags = secondary ? VkRenderingFlags{VK_RENDERING_CONTENTS_SECONDARY_COMMAND_BUFFERS_BIT} : 0,
        .renderArea = area,
        .layerCount = 1,
        .colorAttachmentCount = 1,
        .pColorAttachments = attachments.data(),
        .pDepthAttachment = &attachments[1]};
    device_.CmdBeginRendering(commands, &info);
}

void Mask::end(VkCommandBuffer commands) const {
    (renderPass_ ? device_.CmdEndRenderPass : device_.CmdEndRendering)(commands);
}

}  // namespace scrim::silhouette::vulkan
