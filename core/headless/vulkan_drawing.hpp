// A target and pipelines for a headless Vulkan device.
#pragma once

#include <array>

#include "headless/vulkan_memory.hpp"

namespace scrim::headless::vulkan {

/// What a pipeline draws into: a Canvas's, or VulkanPass::twinFormats().
using Formats = VulkanTwinFormats;

/// Colour and depth, as a game's scene has them.
class Canvas {
public:
    Canvas(const Device& device, VkExtent2D extent, VkFormat colorFormat, VkFormat depthFormat,
           VkSampleCountFlagBits samples = VK_SAMPLE_COUNT_1_BIT);

    Formats formats() const { return {color.info.format, depth.info.format, renderPass_}; }
    /// For VulkanPass::makeTarget(): in the layouts that the render pass leaves them in.
    VulkanImages images() const;

    /// Begins the render pass, and clears the area. It sets the viewport and the scissor to that too.
    void begin(VkCommandBuffer commands, const VkRect2D& area, const std::array<float, 4>& clearColor, float clearDepth,
               bool flippedViewport = false);
    /// The same, but it keeps what is there.
    void resume(VkCommandBuffer commands, const VkRect2D& area);

    Image color, depth;

private:
    void enter(VkCommandBuffer commands, VkRenderPass pass, const VkRect2D& area, std::span<const VkClearValue> clears,
               bool flippedViewport);

    const Device* device_;
    Owned<VkRenderPass> renderPass_, keepingPass_;
    Owned<VkFramebuffer> framebuffer_;
};

/// A descriptor set for both stages: storage buffers from binding 0, then images with a nearest, clamping sampler.
struct Bindings {
    Bindings(const Device& device, const std::vector<VkBuffer>& buffers, const std::vector<VkImageView>& images = {});

    Owned<VkSampler> sampler;
    Owned<VkDescriptorSetLayout> layout;
    Owned<VkDescriptorPool> pool;
    VkDescriptorSet set = VK_NULL_HANDLE;
};

/// Draws triangles, tests depth, and gives both stages 128 bytes of push constants.
class Pipeline {
public:
    struct Options {
        std::string_view vertex, fragment;  ///< SPIR-V.
        Formats formats;
        VkSampleCountFlagBits samples = VK_SAMPLE_COUNT_1_BIT;
        bool reversedDepth = false;
        VkCullModeFlags cull = VK_CULL_MODE_NONE;  ///< The front is anticlockwise.
        std::vector<VkVertexInputBindingDescription> vertexBuffers;
        std::vector<VkVertexInputAttributeDescription> attributes;
        const Bindings* bindings = nullptr;  ///< Any that are laid out like these may be bound.
        bool blended = false;                ///< Over the target, by straight alpha.
        bool writesDepth = true;
    };

    Pipeline() = default;
    Pipeline(const Device& device, const Options& options);

    void bind(VkCommandBuffer commands, const Bindings* bindings = nullptr) const;
    template <class Constants>
    void push(VkCommandBuffer commands, const Constants& constants) const {
        static_assert(sizeof constants <= pushBytes);
        device_->CmdPushConstants(commands, layout_, VK_SHADER_STAGE_ALL_GRAPHICS, 0, sizeof constants, &constants);
    }

private:
    static constexpr std::uint32_t pushBytes = 128;

    const Device* device_ = nullptr;
    Owned<VkPipelineLayout> layout_;
    Owned<VkPipeline> pipeline_;
};

}  // namespace scrim::headless::vulkan
