#pragma once

#include "bench/crowd.hpp"
#include "headless/vulkan_drawing.hpp"

namespace scrim::bench {

namespace kit = headless::vulkan;

/// What Scene is, on Vulkan. It records into `commands`.
class VulkanScene {
public:
    /// Any pass on the device will do.
    VulkanScene(const kit::Device& device, VkCommandBuffer commands, VulkanPass& pass, const Setup& setup);

    /// Draws it afresh, with no silhouettes.
    void draw();
    /// Character 0 sets the state that the others share.
    void drawTwin(std::size_t character, std::uint32_t code) const;
    void drawInstancedTwins(std::span<const std::uint32_t> codes) const;

    const Crowd& crowd() const { return crowd_; }
    const VulkanTarget& target() const { return target_; }
    VkRect2D area() const { return {{}, canvas_.color.extent}; }
    /// Once all that was recorded has been submitted.
    Pixels readPixels();

private:
    kit::Pipeline figurePipeline(std::string_view fragment, const kit::Formats& formats, bool instanced) const;
    void bindFigure(const kit::Pipeline& pipeline) const;
    void drawFigure(const kit::Pipeline& pipeline, std::size_t character, std::uint32_t code) const;

    const kit::Device& device_;
    VkCommandBuffer commands_;
    Crowd crowd_;
    kit::Canvas canvas_;
    VulkanTarget target_;
    kit::Buffer vertices_, indices_, joints_, places_, codes_;
    kit::Bindings skeleton_;
    kit::Pipeline body_, twin_, instancedTwin_, slats_;
};

}  // namespace scrim::bench
