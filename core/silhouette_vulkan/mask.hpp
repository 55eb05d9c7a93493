#pragma once

#include "silhouette/plan.hpp"
#include "silhouette_vulkan/resources.hpp"

namespace scrim::silhouette::vulkan {

/// Pixels from the lower left of something that high, as Vulkan counts them.
VkRect2D fromTop(const Rect& pixels, int height);

/// The formats that twins are drawn in, and their render pass.
class MaskPass {
public:
    /// Throws Failure.
    explicit MaskPass(const Device& device);

    VulkanTwinFormats formats() const { return {VK_FORMAT_R32_UINT, depthFormat_, renderPass_}; }

private:
    VkFormat depthFormat_;
    RenderPass renderPass_;
};

/// Where a round's twins go. The mask is whole tiles high, with the viewport at its bottom.
class TwinArea {
public:
    /// Allocates only when the viewport grows.
    void set(const Round& round, bool flipped);

    VkViewport viewport{};
    VkRect2D scissor{};
    VkRect2D rendered{};
    std::vector<VkClearRect> cleared;

private:
    std::vector<Rect> blocks_;
};

/// The images that twins are drawn into, and the cells that the later steps make of them.
class Mask {
public:
    /// Of whole tiles. Throws Failure.
    Mask(const Device& device, const VulkanTwinFormats& formats, VkExtent2D extent);

    /// Clears the depth in the area, and begins rendering.
    void begin(VkCommandBuffer commands, const TwinArea& area, bool reversed) const;
    void end(VkCommandBuffer commands) const;

    const Image& owners() const { return owners_; }
    const Image& depth() const { return depth_; }
    const Buffer& cells() const { return cells_; }
    std::size_t bytes() const { return owners_.bytes() + depth_.bytes() + cells_.bytes(); }

private:
    void beginRendering(VkCommandBuffer commands, const VkRect2D& area, const VkClearValue& farthest) const;

    const Device& device_;
    VkRenderPass renderPass_;
    Image owners_, depth_;
    Buffer cells_;
    Framebuffer framebuffer_;
};

}  // namespace scrim::silhouette::vulkan
