#pragma once

#include <memory>
#include <vector>

#include "silhouette_vulkan/mask.hpp"

namespace scrim::silhouette::vulkan {

/// What a frame needs to itself until the GPU has finished it. It throws Failure.
class FrameInFlight {
public:
    /// What a round's shaders sample. One that only steps the rails has none.
    struct Images {
        const Mask* mask = nullptr;
        const Image* targetCopy = nullptr;
        VkDescriptorImageInfo sceneDepth{};
    };

    /// One for each round, and one that never names an image, for a round that has none: binding a set with a destroyed
    /// image in it is legal while no shader uses that, but crashes lavapipe.
    using Sets = std::array<VkDescriptorSet, 3>;

    FrameInFlight(const Device& device, const Sets& sets) : device_(&device), sets_(sets) {}

    /// Makes room for the plan.
    void start(const Plan& plan);
    /// Uploads the round, and returns its descriptor set.
    VkDescriptorSet bind(const Plan& plan, const Round& round, VkBuffer state, const Images& given);

    std::uint64_t number() const { return number_; }
    /// By slot, once the GPU has finished.
    std::span<const RailRecord> rails() const;
    std::size_t bytes() const { return uploads_.bytes() + rails_.bytes(); }

    /// Shared with the frames before and after it for as long as they suit those too. The last to use one frees it, so
    /// a resize takes nothing from a frame in flight.
    std::shared_ptr<const Mask> mask;
    std::shared_ptr<const Image> targetCopy;

private:
    const Device* device_;
    Sets sets_;
    Buffer uploads_, rails_;
    std::uint64_t number_ = 0;
};

/// One more than are in flight, so that the rails of the newest finished frame can be read while the next is drawn.
class Frames {
public:
    Frames(const Device& device, VkDescriptorSetLayout layout);

    FrameInFlight& of(std::uint64_t number) { return frames_[number % frames_.size()]; }
    std::size_t bytes() const;

private:
    DescriptorPool pool_;
    std::vector<FrameInFlight> frames_;
};

}  // namespace scrim::silhouette::vulkan
