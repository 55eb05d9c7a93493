// Draws the hidden parts of characters over a frame that the host has rendered with Vulkan 1.1 or later. It records
// into the host's command buffer, and links no loader. docs/vulkan.md is the guide.
#pragma once

#include <vulkan/vulkan_core.h>

#include <functional>

#include "scrim/basic_pass.hpp"

namespace scrim {

namespace silhouette::vulkan {
class HostImages;
}

/// HLSL's form of twinShaderSnippet(). The pixel shader returns, as `uint : SV_Target`, the result of
///
///     uint scrimWriteTwin(uint code, float3 linearBaseColor, float facing);
///     uint scrimWriteInstancedTwin(uint code, float3 linearBaseColor, float facing);
std::string_view twinShaderSnippetHlsl();

/// One of the host's 2D images. The pass uses its first level and that layer.
struct VulkanImage {
    VkImage image = VK_NULL_HANDLE;
    VkFormat format = VK_FORMAT_UNDEFINED;
    /// As it was created. Depth needs SAMPLED. Colour needs COLOR_ATTACHMENT, and if it is gamma-encoded TRANSFER_SRC.
    VkImageUsageFlags usage = 0;
    /// The layout that it is in when a frame begins, and is put back in.
    VkImageLayout layout = VK_IMAGE_LAYOUT_UNDEFINED;
    VkSampleCountFlagBits samples = VK_SAMPLE_COUNT_1_BIT;
    std::uint32_t layer = 0;
};

struct VulkanImages {
    VulkanImage color;
    VulkanImage depth;
    VkExtent2D extent{};  ///< Of both; the smaller, if they differ.
    /// The scene is drawn with a viewport of negative height, and so with a projection whose y points up, as OpenGL's.
    bool flippedViewport = false;
};

/// The pass's views of a pair of images. Make one wherever you make a framebuffer, such as for each image of a
/// swapchain, and destroy it with them: once no frame in flight uses it, and before the device.
class VulkanTarget {
public:
    /// Nothing is drawn to an empty one.
    VulkanTarget();
    ~VulkanTarget();
    VulkanTarget(VulkanTarget&&) noexcept;
    VulkanTarget& operator=(VulkanTarget&&) noexcept;

    explicit operator bool() const { return images_ != nullptr; }

private:
    friend class VulkanPass;
    std::unique_ptr<silhouette::vulkan::HostImages> images_;
};

/// What the pipelines of twins are built for. They have one sample, write the one colour attachment without blending,
/// test and write depth with LESS_OR_EQUAL (GREATER_OR_EQUAL under reversed Z), and leave viewport and scissor dynamic.
struct VulkanTwinFormats {
    VkFormat color = VK_FORMAT_UNDEFINED;
    VkFormat depth = VK_FORMAT_UNDEFINED;
    VkRenderPass renderPass = VK_NULL_HANDLE;  ///< Subpass 0. Null with Options::dynamicRendering.
};

/// A frame is recorded outside any render pass, for one queue with graphics and compute, and submitted in its order. It
/// has all the barriers that it needs toward earlier and later commands. It leaves the bound pipelines, descriptor
/// sets, push constants, viewport and scissor changed. Of Frame it ignores `color`, `depth` and `depthFramebuffer`.
///
/// Destroy it once none of its frames is in flight, and before the device.
class VulkanPass : public BasicSilhouettePass {
public:
    struct Options {
        PFN_vkGetInstanceProcAddr getInstanceProcAddr = nullptr;
        VkInstance instance = VK_NULL_HANDLE;
        VkPhysicalDevice physicalDevice = VK_NULL_HANDLE;
        VkDevice device = VK_NULL_HANDLE;
        /// 1..8. When a frame begins, the GPU must have finished this pass's frame of that many before.
        int framesInFlight = 3;
        /// Draws the twins in vkCmdBeginRendering, not in a render pass. The device must have that feature enabled.
        bool dynamicRendering = false;
        /// The twins come in secondary command buffers, which set twinViewport() and twinScissor() themselves.
        bool secondaryTwins = false;

        const VkAllocationCallbacks* allocator = nullptr;
        VkPipelineCache pipelineCache = VK_NULL_HANDLE;
        /// Both or neither: the host's own allocator of device memory. The pass takes a few large blocks, and never
        /// maps them. Empty, it calls vkAllocateMemory.
        struct Memory {
            VkDeviceMemory memory = VK_NULL_HANDLE;  ///< Null if there is none to be had.
            VkDeviceSize offset = 0;
            void* handle = nullptr;  ///< The host's own, such as a VmaAllocation.
        };
        std::function<Memory(const VkMemoryRequirements&)> allocateMemory;
        std::function<void(const Memory&)> freeMemory;

        /// The most selected characters to tell apart, 1..4096. Left out, the pass grows to what is selected.
        std::optional<int> capacity;
        Mode mode = Mode::Development;
        Log log;
    };

    explicit VulkanPass(Options options);

    VulkanTwinFormats twinFormats() const;

    /// Checks the images. Deployed, a mistake gives an empty target. Any pass on the same device may draw to it.
    VulkanTarget makeTarget(const VulkanImages& images);

    /// Records a frame. Call it once in every frame, after the scene and before bloom and tone mapping.
    ///
    /// `drawTwin(const Twin&)` binds the host's own pipeline and records its draws. The pass has begun rendering and
    /// set the viewport and the scissor, the same way up as the scene's.
    template <class DrawTwin>
    void draw(VkCommandBuffer commands, const VulkanTarget& target, const Look& look, const Frame& frame,
              DrawTwin&& drawTwin) {
        auto callable = [&drawTwin](const Twin& twin) { drawTwin(twin); };
        drawRounds(begin(commands, target, look, frame), TwinCallback(&callable));
    }

    /// Starts a frame. If it returns twins, record them as draw()'s callback would, and call finish().
    Twins begin(VkCommandBuffer commands, const VulkanTarget& target, const Look& look, const Frame& frame);

    /// Of the round of twins that is being recorded.
    VkViewport twinViewport() const;
    VkRect2D twinScissor() const;

    /// Says why a character shows nothing. Call it just after draw(), with the same arguments. It changes no rail and
    /// no pixel, but records twins several times, and after each calls `flush`: that ends `commands`, submits it, waits
    /// for it and begins it again. It is for a debug key, not for every frame.
    template <class DrawTwin>
    Diagnosis diagnose(VkCommandBuffer commands, const VulkanTarget& target, const Look& look, const Frame& frame,
                       CharacterId character, DrawTwin&& drawTwin, const std::function<void()>& flush) {
        auto callable = [&drawTwin](const Twin& twin) { drawTwin(twin); };
        return diagnoseErased(commands, target, look, frame, character, TwinCallback(&callable), flush);
    }

private:
    Diagnosis diagnoseErased(VkCommandBuffer commands, const VulkanTarget& target, const Look& look, const Frame& frame,
                             CharacterId character, TwinCallback drawTwin, const std::function<void()>& flush);

    const VulkanPass* prober_ = nullptr;  ///< The pass whose twins a diagnosis is recording.
};

}  // namespace scrim
