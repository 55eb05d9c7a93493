#pragma once

#include <deque>

#include "headless/vulkan_drawing.hpp"
#include "silhouette/rig.hpp"

namespace scrim::test {

namespace kit = headless::vulkan;

/// What Vulkan leaves to a host, beyond HostOptions.
struct VulkanChoices {
    bool dynamicRendering = false;  ///< Else the device is plain Vulkan 1.1.
    bool flippedViewport = false;
    bool secondaryTwins = false;
    bool hlslTwins = false;
    bool blueFirst = false;  ///< Of an 8-bit target.
    VkImageLayout colorLayout = VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL;
    VkImageLayout depthLayout = VK_IMAGE_LAYOUT_DEPTH_STENCIL_ATTACHMENT_OPTIMAL;
    /// The layers' own allocations would hide the pass's.
    bool validated = true;
};

/// A game's renderer in little, with three frames in flight. Whatever the validation layers say fails the test.
class VulkanHost : public Rig {
public:
    static constexpr int framesInFlight = 3;

    /// What a frame has to itself, as with a swapchain.
    struct Slot {
        explicit Slot(const kit::Device& device) : commands(device) {}

        std::optional<kit::Canvas> canvas;
        VulkanTarget target;
        std::deque<kit::Commands> secondaries;
        kit::Commands commands;  ///< Last, since it waits as it goes.
    };

    explicit VulkanHost(const HostOptions& options = {}, const VulkanChoices& choices = {});

    VulkanPass::Options passOptions();
    VulkanPass makePass() { return VulkanPass(passOptions()); }
    /// From the next frame on.
    void resize(int width, int height);

    /// The scene and the pass, submitted and waited for.
    void render(VulkanPass& pass, const Look& look, const Scene& scene);

    /// Takes the next slot, once its last frame has finished.
    void beginFrame();
    /// With a target and a pipeline for the pass.
    void beginFrame(VulkanPass& pass);
    void drawScene(const Scene& scene);
    void drawPass(VulkanPass& pass, const Look& look, const Scene& scene);
    void drawTwin(VkCommandBuffer into, const Scene& scene, const Twin& twin);
    void drawCard(VkCommandBuffer into, const kit::Pipeline& pipeline, const Card& card, std::uint32_t code) const;
    void submit() { slot().commands.submit(); }
    void wait() const { device.DeviceWaitIdle(device.handle); }

    /// The viewport of the current frame, or of one of the two before.
    Picture read(int framesAgo = 0);

    Slot& slot(int framesAgo = 0) { return slots_[(frame_ - framesAgo) % framesInFlight]; }
    VkCommandBuffer commands() { return slot().commands; }
    VulkanImages images();

    const kit::Device device;

private:
    VkCommandBuffer beginSecondary(const VulkanPass& pass);

    VulkanChoices choices_;
    glm::ivec2 margin_ = options_.origin;  ///< Round the viewport, which may move within it.
    kit::Pipeline scenePipeline_, twinPipeline_;
    std::deque<Slot> slots_;
    int frame_ = 0;
};

}  // namespace scrim::test
