#include "silhouette_vulkan/host_images.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "silhouette/backend.hpp"

namespace scrim::silhouette::vulkan {
namespace {

template <class Value>
bool isOneOf(Value value, std::initializer_list<Value> values) {
    return std::find(values.begin(), values.end(), value) != values.end();
}

[[noreturn]] void refuse(const std::string& why) {
    throw Failure("bad-target", why);
}

std::string sizeOf(std::int64_t width, std::int64_t height) {
    return std::to_string(width) + " x " + std::to_string(height);
}

/// Checks what both images must be. `own` are the layouts that suit its kind alone.
void checkImage(const VulkanImage& image, const std::string& name, VkSampleCountFlags sampleCounts,
                std::initializer_list<VkImageLayout> own) {
    if (!image.image) refuse("The " + name + " image is null.");
    if (!std::has_single_bit(static_cast<unsigned>(image.samples)) || (image.samples & sampleCounts) == 0)
        refuse("The " + name + " image's samples is " + std::to_string(image.samples) +
               ", which is no sample count that the device can use it with.");
    if (isOneOf(image.layout, own) ||
        isOneOf(image.layout, {VK_IMAGE_LAYOUT_GENERAL, VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL,
                               VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL, VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL,
                               VK_IMAGE_LAYOUT_ATTACHMENT_OPTIMAL, VK_IMAGE_LAYOUT_READ_ONLY_OPTIMAL})) {
        return;
    }
    refuse("The " + name + " image's layout is " + std::to_string(image.layout) +
           ", in which it cannot hold the scene's " + name + ". Give the layout that it is in when the pass begins.");
}

}  // namespace

HostImages::HostImages(std::shared_ptr<const Device> device, const VulkanImages& images)
    : device_(std::move(device)), images_(images) {
    const auto [width, height] = images.extent;
    if (width == 0 || height == 0 || width > device_->limits.maxFramebufferWidth ||
        height > device_->limits.maxFramebufferHeight)
        refuse("The images' extent is " + sizeOf(width, height) + ", which no framebuffer can have.");
    checkColor();
    checkDepth();

    colorView_ = viewOf(*device_, color(), images.color.format);
    depthView_ = viewOf(*device_, {depth_.image, VK_IMAGE_ASPECT_DEPTH_BIT, depth_.layer}, images.depth.format);
    const VkAttachmentDescription attachment{.format = images.color.format,
                                             .samples = images.color.samples,
                                             .loadOp = VK_ATTACHMENT_LOAD_OP_LOAD,
                                             .initialLayout = VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL};
    renderPass_ = makeRenderPass(*device_, {&attachment, 1});
    framebuffer_ = makeFramebuffer(*device_, renderPass_, {colorView_.address(), 1}, images.extent);
}

bool HostImages::supports(VkFormat format, VkFormatFeatureFlags features) const {
    VkFormatProperties properties{};
    device_->GetPhysicalDeviceFormatProperties(device_->options.physicalDevice, format, &properties);
    return (properties.optimalTilingFeatures & features) == features;
}

void HostImages::checkColor() {
    const VulkanImage& image = images_.color;
    checkImage(image, "colour", device_->limits.framebufferColorSampleCounts,
               {VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL, VK_IMAGE_LAYOUT_PRESENT_SRC_KHR});
    srgbFormat_ =
        isOneOf(image.format, {VK_FORMAT_R8G8B8A8_SRGB, VK_FORMAT_B8G8R8A8_SRGB, VK_FORMAT_A8B8G8R8_SRGB_PACK32});
    linearFormat_ = srgbFormat_ || isOneOf(image.format, {VK_FORMAT_R16G16B16A16_SFLOAT, VK_FORMAT_R32G32B32A32_SFLOAT,
                                                          VK_FORMAT_B10G11R11_UFLOAT_PACK32});
    const bool plain = isOneOf(
        image.format, {VK_FORMAT_R8G8B8A8_UNORM, VK_FORMAT_B8G8R8A8_UNORM, VK_FORMAT_A8B8G8R8_UNORM_PACK32,
                       VK_FORMAT_A2B10G10R10_UNORM_PACK32, VK_FORMAT_A2R10G10B10_UNORM_PACK32,
                       VK_FORMAT_R16G16B16A16_UNORM, VK_FORMAT_R5G6B5_UNORM_PACK16, VK_FORMAT_B5G6R5_UNORM_PACK16});
    if (!(linearFormat_ || plain) || !supports(image.format, VK_FORMAT_FEATURE_COLOR_ATTACHMENT_BIT)) {
        refuse("The colour image's format is " + std::to_string(image.format) +
               ". It must be a float, sRGB or UNORM format with red, green and blue that the device can draw to.");
    }
    if ((image.usage & VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT) == 0)
        refuse("The colour image's usage lacks COLOR_ATTACHMENT.");
    blends_ = supports(image.format, VK_FORMAT_FEATURE_COLOR_ATTACHMENT_BLEND_BIT);
}

void HostImages::checkDepth() {
    const VulkanImage& image = images_.depth;
    checkImage(image, "depth", device_->limits.sampledImageDepthSampleCounts,
               {VK_IMAGE_LAYOUT_DEPTH_STENCIL_ATTACHMENT_OPTIMAL, VK_IMAGE_LAYOUT_DEPTH_STENCIL_READ_ONLY_OPTIMAL,
                VK_IMAGE_LAYOUT_DEPTH_ATTACHMENT_OPTIMAL, VK_IMAGE_LAYOUT_DEPTH_READ_ONLY_OPTIMAL,
                VK_IMAGE_LAYOUT_DEPTH_ATTACHMENT_STENCIL_READ_ONLY_OPTIMAL,
                VK_IMAGE_LAYOUT_DEPTH_READ_ONLY_STENCIL_ATTACHMENT_OPTIMAL});
    const bool of16 = isOneOf(image.format, {VK_FORMAT_D16_UNORM, VK_FORMAT_D16_UNORM_S8_UINT});
    const bool of24 = isOneOf(image.format, {VK_FORMAT_X8_D24_UNORM_PACK32, VK_FORMAT_D24_UNORM_S8_UINT});
    const bool ofFloats = isOneOf(image.format, {VK_FORMAT_D32_SFLOAT, VK_FORMAT_D32_SFLOAT_S8_UINT});
    if (!(of16 || of24 || ofFloats) || !supports(image.format, VK_FORMAT_FEATURE_SAMPLED_IMAGE_BIT))
        refuse("The depth image's format is " + std::to_string(image.format) +
               ". It must be a depth format that the device can sample.");
    if ((image.usage & VK_IMAGE_USAGE_SAMPLED_BIT) == 0) refuse("The depth image's usage lacks SAMPLED.");
    depthStep_ = ofFloats ? 0 : std::ldexp(1.0F, of16 ? -16 : -24);

    const bool apartFromStencil =
        isOneOf(image.layout, {VK_IMAGE_LAYOUT_DEPTH_ATTACHMENT_OPTIMAL, VK_IMAGE_LAYOUT_DEPTH_READ_ONLY_OPTIMAL});
    const bool hasStencil =
        isOneOf(image.format, {VK_FORMAT_D16_UNORM_S8_UINT, VK_FORMAT_D24_UNORM_S8_UINT, VK_FORMAT_D32_SFLOAT_S8_UINT});
    depth_ = {image.image, VK_IMAGE_ASPECT_DEPTH_BIT, image.layer};
    if (hasStencil && !apartFromStencil) depth_.aspect |= VK_IMAGE_ASPECT_STENCIL_BIT;
    const bool readable =
        isOneOf(image.layout, {VK_IMAGE_LAYOUT_GENERAL, VK_IMAGE_LAYOUT_DEPTH_STENCIL_READ_ONLY_OPTIMAL,
                               VK_IMAGE_LAYOUT_DEPTH_READ_ONLY_OPTIMAL, VK_IMAGE_LAYOUT_READ_ONLY_OPTIMAL});
    depthReadLayout_ = readable ? image.layout : VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL;
}

Targets HostImages::describe(const Frame& frame) const {
    const Viewport& area = frame.viewport;
    const int width = static_cast<int>(images_.extent.width), height = static_cast<int>(images_.extent.height);
    if (area.x + area.width > width || area.y + area.height > height) {
        refuse("The frame's viewport reaches to " + sizeOf(area.x + area.width, area.y + area.height) +
               ", but its target is only " + sizeOf(width, height) + ".");
    }
    const bool gamma =
        frame.encoding == Encoding::Automatic ? !linearFormat_ : frame.encoding == Encoding::Gamma && !srgbFormat_;
    if (gamma && (images_.color.usage & VK_IMAGE_USAGE_TRANSFER_SRC_BIT) == 0)
        refuse("The colour image is gamma-encoded, so the pass must copy it, but its usage lacks TRANSFER_SRC.");
    if (!gamma && !blends_) refuse("The device cannot blend in the colour image's format.");
    return {gamma, images_.depth.samples != VK_SAMPLE_COUNT_1_BIT, depthStep_, width, height};
}

RenderPass makeRenderPass(const Device& device, std::span<const VkAttachmentDescription> attachments) {
    std::array<VkAttachmentDescription, 2> whole{};
    std::array<VkAttachmentReference, 2> references{};
    for (std::uint32_t index = 0; index < attachments.size(); ++index) {
        whole[index] = attachments[index];
        whole[index].stencilLoadOp = VK_ATTACHMENT_LOAD_OP_DONT_CARE;
        whole[index].stencilStoreOp = VK_ATTACHMENT_STORE_OP_DONT_CARE;
        whole[index].finalLayout = whole[index].initialLayout;
        references[index] = {index, whole[index].initialLayout};
    }
    const VkSubpassDescription subpass{.colorAttachmentCount = 1,
                                       .pColorAttachments = references.data(),
                                       .pDepthStencilAttachment = attachments.size() > 1 ? &references[1] : nullptr};
    return {device, VkRenderPassCreateInfo{.sType = VK_STRUCTURE_TYPE_RENDER_PASS_CREATE_INFO,
                                           .attachmentCount = static_cast<std::uint32_t>(attachments.size()),
                                           .pAttachments = whole.data(),
                                           .subpassCount = 1,
                                           .pSubpasses = &subpass}};
}

Framebuffer makeFramebuffer(const Device& device, VkRenderPass pass, std::span<const VkImageView> views,
                            VkExtent2D extent) {
    return {device, VkFramebufferCreateInfo{.sType = VK_STRUCTURE_TYPE_FRAMEBUFFER_CREATE_INFO,
                                            .renderPass = pass,
                                            .attachmentCount = static_cast<std::uint32_t>(views.size()),
                                            .pAttachments = views.data(),
                                            .width = extent.width,
                                            .height = extent.height,
                                            .layers = 1}};
}

}  // namespace scrim::silhouette::vulkan
