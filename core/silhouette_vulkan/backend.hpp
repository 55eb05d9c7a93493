#pragma once

#include "silhouette/backend.hpp"
#include "silhouette_vulkan/barriers.hpp"
#include "silhouette_vulkan/frames.hpp"
#include "silhouette_vulkan/pipelines.hpp"

namespace scrim::silhouette::vulkan {

/// Records plans into the host's command buffer. The survey, the count and the summary are one dispatch, the rail a
/// second and the spread a third, with smooth edges a fourth. The last lists the tiles that the paint then draws.
class VulkanBackend final : public Backend {
public:
    /// Throws Failure.
    explicit VulkanBackend(const VulkanPass::Options& options);

    const std::shared_ptr<const Device>& device() const { return device_; }
    VulkanTwinFormats twinFormats() const { return maskPass_.formats(); }
    const TwinArea& twinArea() const { return area_; }
    /// Before a frame begins. `target` may be null.
    void aim(VkCommandBuffer commands, const HostImages* target);

    ClipSpace clipSpaceOf(const Frame& frame) const override;
    std::array<std::uint64_t, 2> identityOfTargets(const Frame& frame) const override;
    void enter(const Plan& plan, bool roundFollows) override;
    Targets describe(const Frame& frame) override;
    void prepare(const Schedule& schedule) override;
    void beginTwins(const Plan& plan, const Round& round) override;
    const char* faultOfTwins(const Plan& /*plan*/) const override { return nullptr; }
    void execute(const Plan& plan, const Round& round) override;
    void leave() override { endTwins(); }
    void forget() override { drawingTwins_ = false; }
    std::vector<RailRecord> readRails(int slots) override;
    ArrivedRails arrivedRails(const Plan& latest) override;
    int railDelay() const override { return device_->options.framesInFlight; }
    std::size_t bytes() const override { return state_.bytes() + frames_.bytes(); }

private:
    void endTwins();
    void dispatch(const Step& step, const Round& round);
    void copyTarget(const VkRect2D& area, const Viewport& viewport) const;
    void paint(const Plan& plan, const Round& round, VkDescriptorSet set);

    std::shared_ptr<const Device> device_;
    MaskPass maskPass_;
    Pipelines pipelines_;
    Buffer state_;
    bool stateEmptied_ = false;
    Frames frames_;

    VkCommandBuffer commands_ = VK_NULL_HANDLE;
    const HostImages* target_ = nullptr;
    FrameInFlight* frame_ = nullptr;
    TwinArea area_;
    bool drawingTwins_ = false;
};

}  // namespace scrim::silhouette::vulkan
