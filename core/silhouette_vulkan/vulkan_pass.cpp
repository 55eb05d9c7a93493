#include "scrim/vulkan.hpp"
#include "silhouette/diagnosis.hpp"
#include "silhouette_vulkan/backend.hpp"
#include "vulkan_shaders.hpp"

namespace scrim {
namespace {

using silhouette::vulkan::HostImages;
using silhouette::vulkan::VulkanBackend;

/// Null if the pass could not start.
VulkanBackend* backendOf(const silhouette::Pass& pass) {
    return static_cast<VulkanBackend*>(pass.backend());
}

}  // namespace

std::string_view twinShaderSnippetHlsl() {
    return silhouette::vulkan::shaders::twin;
}

VulkanTarget::VulkanTarget() = default;
VulkanTarget::~VulkanTarget() = default;
VulkanTarget::VulkanTarget(VulkanTarget&&) noexcept = default;
VulkanTarget& VulkanTarget::operator=(VulkanTarget&&) noexcept = default;

VulkanPass::VulkanPass(Options options) : BasicSilhouettePass(options.capacity, options.mode, std::move(options.log)) {
    try {
        core().connect(std::make_unique<VulkanBackend>(options));
    } catch (const silhouette::Failure& failure) {
        core().reporter().fail(failure.code(), failure.what());
    }
}

VulkanTwinFormats VulkanPass::twinFormats() const {
    return backendOf(core()) ? backendOf(core())->twinFormats() : VulkanTwinFormats{};
}

VulkanTarget VulkanPass::makeTarget(const VulkanImages& images) {
    VulkanTarget target;
    try {
        if (const VulkanBackend* backend = backendOf(core()))
            target.images_ = std::make_unique<HostImages>(backend->device(), images);
    } catch (const silhouette::Failure& failure) {
        core().reporter().fail(failure.code(), failure.what());
    }
    return target;
}

Twins VulkanPass::begin(VkCommandBuffer commands, const VulkanTarget& target, const Look& look, const Frame& frame) {
    if (VulkanBackend* backend = backendOf(core())) backend->aim(commands, target.images_.get());
    return core().begin(look, frame);
}

VkViewport VulkanPass::twinViewport() const {
    const VulkanBackend* backend = backendOf((prober_ ? prober_ : this)->core());
    return backend ? backend->twinArea().viewport : VkViewport{};
}

VkRect2D VulkanPass::twinScissor() const {
    const VulkanBackend* backend = backendOf((prober_ ? prober_ : this)->core());
    return backend ? backend->twinArea().scissor : VkRect2D{};
}

Diagnosis VulkanPass::diagnoseErased(VkCommandBuffer commands, const VulkanTarget& target, const Look& look,
                                     const Frame& frame, CharacterId character, TwinCallback drawTwin,
                                     const std::function<void()>& flush) {
    silhouette::FirstError error;
    Options options = backendOf(core()) ? backendOf(core())->device()->options : Options{};
    options.capacity.reset();
    options.mode = Mode::Deployed;
    options.log = std::ref(error);
    VulkanPass second(std::move(options));
    if (VulkanBackend* backend = backendOf(second.core())) backend->aim(commands, target.images_.get());

    const auto draw = [&](const Look& trialLook, const Frame& trial) {
        prober_ = &second;
        try {
            second.draw(commands, target, trialLook, trial, drawTwin);
        } catch (...) {
            prober_ = nullptr;
            flush();  // The commands name objects that are about to go.
            throw;
        }
        prober_ = nullptr;
        flush();
    };
    return silhouette::diagnose(core(), {second.core(), error, draw}, look, frame, character);
}

}  // namespace scrim
