#pragma once

#include <glm/mat4x4.hpp>

#include "headless/vulkan_drawing.hpp"
#include "scene.h"

namespace hosts {

namespace vulkan = scrim::headless::vulkan;

/// A game's own Vulkan renderer, by Vulkan's own conventions, with one frame in flight.
class VulkanRenderer {
public:
    VulkanRenderer(const vulkan::Device& device, VkExtent2D size, const vulkan::Formats& twinFormats);

    void drawScene(VkCommandBuffer commands, const HostScene& scene);
    void drawTwin(VkCommandBuffer commands, const HostActor& actor, std::uint32_t code) const;
    /// As sRGB with alpha, top row first.
    std::vector<std::byte> readPicture() { return canvas.color.read(device_, 4); }

    vulkan::Canvas canvas;
    glm::mat4 projection{1};  ///< Of the last scene, with y down and depth from 0 to 1.

private:
    void upload(const HostScene& scene);
    void submit(VkCommandBuffer commands, const vulkan::Pipeline& pipeline, const HostDraw& draw,
                std::uint32_t code) const;

    const vulkan::Device& device_;
    glm::mat4 viewProjection_{1};
    vulkan::Buffer vertices_;
    std::vector<vulkan::Image> images_;
    std::vector<vulkan::Bindings> bindings_;  ///< By image.
    vulkan::Formats twinFormats_;
    vulkan::Pipeline twinPipeline_;
    vulkan::Pipeline scenePipelines_[2][2];  ///< By whether it blends, and whether it writes depth.
};

}  // namespace hosts
