#include "silhouette_vulkan/mask.hpp"

#include "silhouette_vulkan/barriers.hpp"
#include "silhouette_vulkan/host_images.hpp"
#include "silhouette_vulkan/layout.hpp"

namespace scrim::silhouette::vulkan {
namespace {

// Only the depth is cleared: the colour counts only where a twin wrote depth.
constexpr VkAttachmentLoadOp ownersLoad = VK_ATTACHMENT_LOAD_OP_DONT_CARE, depthLoad = VK_ATTACHMENT_LOAD_OP_CLEAR;
constexpr VkImageLayout ownersLayout = VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL;
constexpr VkImageLayout depthLayout = VK_IMAGE_LAYOUT_DEPTH_STENCIL_ATTACHMENT_OPTIMAL;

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
                                                    attachment(depthFormat_, depthLoad, depthLayout)});
}

TwinArea::TwinArea(const Round& round, bool flipped) {
    const auto [width, height] = round.constants.size;
    const int whole = tilesFor(height) * tileSize;
    viewport = {0,
                static_cast<float>(flipped ? whole : whole - height),
                static_cast<float>(width),
                static_cast<float>(flipped ? -height : height),
                0,
                1};
    scissor = fromTop(round.pixels(), whole);
    cleared = fromTop(round.reach.bounds().toPixels(), whole);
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

    const bool secondary = device_.options.secondaryTwins;
    const std::array<VkClearValue, 2> clears{{{}, {.depthStencil = {reversed ? 0.0F : 1.0F, 0}}}};
    if (renderPass_) {
        const VkRenderPassBeginInfo info{VK_STRUCTURE_TYPE_RENDER_PASS_BEGIN_INFO,
                                         nullptr,
                                         renderPass_,
                                         framebuffer_,
                                         area.cleared,
                                         2,
                                         clears.data()};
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
                                 attachment(depth_, depthLoad, depthLayout)};
    const VkRenderingInfo info{
        .sType = VK_STRUCTURE_TYPE_RENDERING_INFO,
        .flags = secondary ? VkRenderingFlags{VK_RENDERING_CONTENTS_SECONDARY_COMMAND_BUFFERS_BIT} : 0,
        .renderArea = area.cleared,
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
