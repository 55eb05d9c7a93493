#pragma once

#include <tuple>
#include <vector>

#include "silhouette/schedule.hpp"
#include "silhouette_vulkan/host_images.hpp"

namespace scrim::silhouette::vulkan {

/// Each step's pipeline, made when first asked for. All have one layout. It throws Failure.
class Pipelines {
public:
    explicit Pipelines(const Device& device);

    VkDescriptorSetLayout setLayout() const { return setLayout_; }
    VkPipelineLayout layout() const { return layout_; }

    /// Null for the count and the summary, which the survey's dispatch does too. Only the rail needs no `target`.
    VkPipeline get(const Step& step, const HostImages* target);

private:
    /// The step, and what it needs to know of the target: the colour's format and samples, or the depth's samples.
    using Key = std::tuple<Step, VkFormat, VkSampleCountFlagBits>;
    struct Entry {
        Key key;
        ComputePipeline compute;
        GraphicsPipeline graphics;
    };

    ComputePipeline makeCompute(const Step& step, VkSampleCountFlagBits depthSamples) const;
    GraphicsPipeline makeGraphics(const Step& step, const HostImages& target) const;

    const Device& device_;
    Sampler sampler_;
    DescriptorSetLayout setLayout_;
    PipelineLayout layout_;
    std::vector<Entry> entries_;
};

}  // namespace scrim::silhouette::vulkan
