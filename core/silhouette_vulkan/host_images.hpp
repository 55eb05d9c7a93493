#pragma once

#include <memory>

#include "silhouette/plan.hpp"
#include "silhouette_vulkan/resources.hpp"

namespace scrim::silhouette::vulkan {

/// What a VulkanTarget holds: the host's colour and depth, checked, and our views of them.
class HostImages {
public:
    /// Throws Failure.
    HostImages(std::shared_ptr<const Device> device, const VulkanImages& images);

    const VulkanImages& images() const { return images_; }
    VkDevice device() const { return device_->handle; }
    /// Throws Failure if the frame does not fit these images.
    Targets describe(const Frame& frame) const;

    Surface color() const { return {images_.color.image, VK_IMAGE_ASPECT_COLOR_BIT, images_.color.layer}; }
    /// With the aspects that a change of layout must name.
    const Surface& depth() const { return depth_; }
    /// The layout in which the depth is sampled.
    VkImageLayout depthReadLayout() const { return depthReadLayout_; }
    VkImageView depthView() const { return depthView_; }
    /// Loads and stores the colour, in COLOR_ATTACHMENT_OPTIMAL.
    VkRenderPass renderPass() const { return renderPass_; }
    VkFramebuffer framebuffer() const { return framebuffer_; }

private:
    void checkColor();
    void checkDepth();
    bool supports(VkFormat format, VkFormatFeatureFlags features) const;

    std::shared_ptr<const Device> device_;
    VulkanImages images_;
    bool linearFormat_ = false, srgbFormat_ = false, blends_ = false;
    float depthStep_ = 0;
    Surface depth_;
    VkImageLayout depthReadLayout_ = VK_IMAGE_LAYOUT_UNDEFINED;
    ImageView colorView_, depthView_;
    RenderPass renderPass_;
    Framebuffer framebuffer_;
};

/// One subpass with the colour attachment and, if there is a second, the depth one. It changes no layout.
RenderPass makeRenderPass(const Device& device, std::span<const VkAttachmentDescription> attachments);
Framebuffer makeFramebuffer(const Device& device, VkRenderPass pass, std::span<const VkImageView> views,
                            VkExtent2D extent);

}  // namespace scrim::silhouette::vulkan
