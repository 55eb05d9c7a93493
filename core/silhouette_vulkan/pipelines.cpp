#include "silhouette_vulkan/pipelines.hpp"

#include <cstring>

#include "silhouette_vulkan/layout.hpp"
#include "vulkan_shaders.hpp"

namespace scrim::silhouette::vulkan {
namespace {

/// A module, with a specialisation constant for each feature, and the last for the search.
class Shader {
public:
    Shader(const Device& device, std::string_view spirv, const Step& step) {
        std::vector<std::uint32_t> words(spirv.size() / sizeof(std::uint32_t));  // The embedded bytes are not aligned.
        std::memcpy(words.data(), spirv.data(), spirv.size());
        module_ = {device, VkShaderModuleCreateInfo{.sType = VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO,
                                                    .codeSize = spirv.size(),
                                                    .pCode = words.data()}};
        const std::uint32_t bits = step.features | (step.kind == Step::Kind::Search ? 1U << (count - 1) : 0);
        for (std::uint32_t bit = 0; bit < count; ++bit) {
            values_[bit] = bits >> bit & 1;
            entries_[bit] = {bit, bit * std::uint32_t{sizeof(VkBool32)}, sizeof(VkBool32)};
        }
    }
    Shader(const Shader&) = delete;
    Shader& operator=(const Shader&) = delete;

    VkPipelineShaderStageCreateInfo as(VkShaderStageFlagBits stage) const {
        return {VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO, nullptr, 0, stage, module_, "main", &constants_};
    }

private:
    static constexpr std::uint32_t count = 32;
    static_assert(featureNames.size() < count);

    ShaderModule module_;
    std::array<VkBool32, count> values_{};
    std::array<VkSpecializationMapEntry, count> entries_{};
    VkSpecializationInfo constants_{count, entries_.data(), sizeof values_, values_.data()};
};

VkPipelineColorBlendAttachmentState blendStateOf(Step::Blend blend) {
    const bool multiplies = blend == Step::Blend::Multiply;
    const VkBlendFactor source = multiplies ? VK_BLEND_FACTOR_ZERO : VK_BLEND_FACTOR_ONE;
    return {.blendEnable = blend != Step::Blend::None,
            .srcColorBlendFactor = source,
            .dstColorBlendFactor = multiplies ? VK_BLEND_FACTOR_SRC_COLOR : VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA,
            .srcAlphaBlendFactor = source,
            .dstAlphaBlendFactor = multiplies ? VK_BLEND_FACTOR_ONE : VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA,
            .colorWriteMask = VK_COLOR_COMPONENT_R_BIT | VK_COLOR_COMPONENT_G_BIT | VK_COLOR_COMPONENT_B_BIT |
                              VK_COLOR_COMPONENT_A_BIT};
}

}  // namespace

Pipelines::Pipelines(const Device& device)
    : device_(device), sampler_(device, VkSamplerCreateInfo{VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO}) {
    std::array<VkDescriptorSetLayoutBinding, BindingCount> bindings{};
    for (std::uint32_t binding = 0; binding < BindingCount; ++binding) {
        bindings[binding] = {binding, typeOf(binding), 1,
                             VK_SHADER_STAGE_COMPUTE_BIT | VK_SHADER_STAGE_VERTEX_BIT | VK_SHADER_STAGE_FRAGMENT_BIT,
                             binding >= MaskBinding ? sampler_.address() : nullptr};
    }
    setLayout_ = {device, VkDescriptorSetLayoutCreateInfo{.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO,
                                                          .bindingCount = BindingCount,
                                                          .pBindings = bindings.data()}};
    layout_ = {device, VkPipelineLayoutCreateInfo{.sType = VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO,
                                                  .setLayoutCount = 1,
                                                  .pSetLayouts = setLayout_.address()}};
}

VkPipeline Pipelines::get(const Step& step, const HostImages* target) {
    if (step.kind == Step::Kind::Count || step.kind == Step::Kind::Summary) return VK_NULL_HANDLE;
    VkSampleCountFlagBits samples = VK_SAMPLE_COUNT_1_BIT;
    if (step.kind == Step::Kind::Survey) samples = target->images().depth.samples;
    if (step.paints()) samples = target->images().color.samples;
    const Key key{step, step.paints() ? target->images().color.format : VK_FORMAT_UNDEFINED, samples};
    auto entry = std::find_if(entries_.begin(), entries_.end(), [&](const Entry& each) { return each.key == key; });
    if (entry == entries_.end()) {
        entry = entries_.insert(entry, step.paints() ? Entry{key, {}, makeGraphics(step, *target)}
                                                     : Entry{key, makeCompute(step, samples)});
    }
    return step.paints() ? VkPipeline{entry->graphics} : VkPipeline{entry->compute};
}

ComputePipeline Pipelines::makeCompute(const Step& step, VkSampleCountFlagBits depthSamples) const {
    std::string_view spirv = depthSamples == VK_SAMPLE_COUNT_1_BIT ? shaders::survey : shaders::surveySamples;
    if (step.kind == Step::Kind::Rail) spirv = shaders::rail;
    if (step.kind == Step::Kind::Spread) spirv = shaders::spread;
    if (step.kind == Step::Kind::Smooth) spirv = shaders::smooth;
    const Shader shader(device_, spirv, step);
    return {device_, VkComputePipelineCreateInfo{.sType = VK_STRUCTURE_TYPE_COMPUTE_PIPELINE_CREATE_INFO,
                                                 .stage = shader.as(VK_SHADER_STAGE_COMPUTE_BIT),
                                                 .layout = layout_}};
}

GraphicsPipeline Pipelines::makeGraphics(const Step& step, const HostImages& target) const {
    const Shader vertex(device_, shaders::paintVert, step);
    const Shader fragment(device_, shaders::paintFrag, step);
    const std::array stages{vertex.as(VK_SHADER_STAGE_VERTEX_BIT), fragment.as(VK_SHADER_STAGE_FRAGMENT_BIT)};
    const VkPipelineVertexInputStateCreateInfo input{VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO};
    const VkPipelineInputAssemblyStateCreateInfo assembly{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO,
        .topology = VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST};
    const VkPipelineViewportStateCreateInfo viewport{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO, .viewportCount = 1, .scissorCount = 1};
    const VkPipelineRasterizationStateCreateInfo raster{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO, .lineWidth = 1};
    const VkPipelineMultisampleStateCreateInfo samples{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO,
        .rasterizationSamples = target.images().color.samples};
    const VkPipelineColorBlendAttachmentState attachment = blendStateOf(step.blend());
    const VkPipelineColorBlendStateCreateInfo blend{.sType = VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO,
                                                    .attachmentCount = 1,
                                                    .pAttachments = &attachment};
    constexpr std::array changing{VK_DYNAMIC_STATE_VIEWPORT, VK_DYNAMIC_STATE_SCISSOR};
    const VkPipelineDynamicStateCreateInfo dynamic{.sType = VK_STRUCTURE_TYPE_PIPELINE_DYNAMIC_STATE_CREATE_INFO,
                                                   .dynamicStateCount = 2,
                                                   .pDynamicStates = changing.data()};
    return {device_, VkGraphicsPipelineCreateInfo{.sType = VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO,
                                                  .stageCount = 2,
                                                  .pStages = stages.data(),
                                                  .pVertexInputState = &input,
                                                  .pInputAssemblyState = &assembly,
                                                  .pViewportState = &viewport,
                                                  .pRasterizationState = &raster,
                                                  .pMultisampleState = &samples,
                                                  .pColorBlendState = &blend,
                                                  .pDynamicState = &dynamic,
                                                  .layout = layout_,
                                                  .renderPass = target.renderPass()}};
}

}  // namespace scrim::silhouette::vulkan
