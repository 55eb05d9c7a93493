#include "headless/vulkan_drawing.hpp"

#include <cstring>

namespace scrim::headless::vulkan {
namespace {

constexpr VkImageLayout colorLayout = VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL;
constexpr VkImageLayout depthLayout = VK_IMAGE_LAYOUT_DEPTH_STENCIL_ATTACHMENT_OPTIMAL;

template <class Items>
std::uint32_t countOf(const Items& items) {
    return static_cast<std::uint32_t>(items.size());
}

Owned<VkShaderModule> moduleOf(const Device& device, std::string_view spirv) {
    std::vector<std::uint32_t> aligned(spirv.size() / sizeof(std::uint32_t));
    std::memcpy(aligned.data(), spirv.data(), spirv.size());
    return device.make(device.CreateShaderModule, device.DestroyShaderModule,
                       {VK_STRUCTURE_TYPE_SHADER_MODULE_CREATE_INFO, nullptr, 0, spirv.size(), aligned.data()});
}

}  // namespace

Canvas::Canvas(const Device& device, VkExtent2D extent, VkFormat colorFormat, VkFormat depthFormat,
               VkSampleCountFlagBits samples)
    : color(device, extent, colorFormat, VK_IMAGE_USAGE_COLOR_ATTACHMENT_BIT | VK_IMAGE_USAGE_SAMPLED_BIT, samples),
      depth(device, extent, depthFormat, VK_IMAGE_USAGE_DEPTH_STENCIL_ATTACHMENT_BIT | VK_IMAGE_USAGE_SAMPLED_BIT,
            samples),
      device_(&device) {
    const auto attachment = [&](VkFormat format, VkImageLayout layout) {
        return VkAttachmentDescription{.format = format,
                                       .samples = samples,
                                       .loadOp = VK_ATTACHMENT_LOAD_OP_CLEAR,
                                       .initialLayout = layout,
                                       .finalLayout = layout};
    };
    std::array attachments{attachment(colorFormat, colorLayout), attachment(depthFormat, depthLayout)};
    const VkAttachmentReference toColor{0, colorLayout}, toDepth{1, depthLayout};
    const VkSubpassDescription subpass{
        .colorAttachmentCount = 1, .pColorAttachments = &toColor, .pDepthStencilAttachment = &toDepth};
    const VkRenderPassCreateInfo info{
        VK_STRUCTURE_TYPE_RENDER_PASS_CREATE_INFO, nullptr, 0, 2, attachments.data(), 1, &subpass};
    renderPass_ = device.make(device.CreateRenderPass, device.DestroyRenderPass, info);
    for (VkAttachmentDescription& each : attachments) each.loadOp = each.stencilLoadOp = VK_ATTACHMENT_LOAD_OP_LOAD;
    keepingPass_ = device.make(device.CreateRenderPass, device.DestroyRenderPass, info);
    const std::array<VkImageView, 2> views{color.view, depth.view};
    framebuffer_ = device.make(device.CreateFramebuffer, device.DestroyFramebuffer,
                               {VK_STRUCTURE_TYPE_FRAMEBUFFER_CREATE_INFO, nullptr, 0, renderPass_, 2, views.data(),
                                extent.width, extent.height, 1});
}

VulkanImages Canvas::images() const {
    VulkanImages images{color.info, depth.info, color.extent};
    images.color.layout = colorLayout;
    images.depth.layout = depthLayout;
    return images;
}

void Canvas::begin(VkCommandBuffer commands, const VkRect2D& area, const std::array<float, 4>& clearColor,
                   float clearDepth, bool flippedViewport) {
    const auto [red, green, blue, alpha] = clearColor;
    const std::array<VkClearValue, 2> clears{{{{{red, green, blue, alpha}}}, {.depthStencil = {clearDepth, 0}}}};
    enter(commands, renderPass_, area, clears, flippedViewport);
}

void Canvas::resume(VkCommandBuffer commands, const VkRect2D& area) {
    enter(commands, keepingPass_, area, {}, false);
}

void Canvas::enter(VkCommandBuffer commands, VkRenderPass pass, const VkRect2D& area,
                   std::span<const VkClearValue> clears, bool flippedViewport) {
    color.changeLayout(*device_, commands, colorLayout);
    depth.changeLayout(*device_, commands, depthLayout);
    const VkRenderPassBeginInfo info{
        VK_STRUCTURE_TYPE_RENDER_PASS_BEGIN_INFO, nullptr, pass, framebuffer_, area, countOf(clears), clears.data()};
    device_->CmdBeginRenderPass(commands, &info, VK_SUBPASS_CONTENTS_INLINE);
    const auto height = static_cast<float>(area.extent.height);
    const VkViewport viewport{.x = static_cast<float>(area.offset.x),
                              .y = static_cast<float>(area.offset.y) + (flippedViewport ? height : 0),
                              .width = static_cast<float>(area.extent.width),
                              .height = flippedViewport ? -height : height,
                              .maxDepth = 1};
    device_->CmdSetViewport(commands, 0, 1, &viewport);
    device_->CmdSetScissor(commands, 0, 1, &area);
}

Bindings::Bindings(const Device& device, const std::vector<VkBuffer>& buffers, const std::vector<VkImageView>& images)
    : sampler(device.make(device.CreateSampler, device.DestroySampler,
                          {.sType = VK_STRUCTURE_TYPE_SAMPLER_CREATE_INFO,
                           .addressModeU = VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE,
                           .addressModeV = VK_SAMPLER_ADDRESS_MODE_CLAMP_TO_EDGE})) {
    std::vector<VkDescriptorSetLayoutBinding> slots;
    std::vector<VkDescriptorPoolSize> sizes;
    for (std::uint32_t binding = 0; binding < buffers.size() + images.size(); ++binding) {
        const VkDescriptorType type =
            binding < buffers.size() ? VK_DESCRIPTOR_TYPE_STORAGE_BUFFER : VK_DESCRIPTOR_TYPE_COMBINED_IMAGE_SAMPLER;
        slots.push_back({binding, type, 1, VK_SHADER_STAGE_ALL_GRAPHICS});
        sizes.push_back({type, 1});
    }
    layout =
        device.make(device.CreateDescriptorSetLayout, device.DestroyDescriptorSetLayout,
                    {VK_STRUCTURE_TYPE_DESCRIPTOR_SET_LAYOUT_CREATE_INFO, nullptr, 0, countOf(slots), slots.data()});
    pool = device.make(device.CreateDescriptorPool, device.DestroyDescriptorPool,
                       {VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO, nullptr, 0, 1, countOf(sizes), sizes.data()});
    const VkDescriptorSetAllocateInfo info{VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO, nullptr, pool, 1,
                                           layout.address()};
    check(device.AllocateDescriptorSets(device.handle, &info, &set), "a descriptor set");
    for (const VkDescriptorSetLayoutBinding& slot : slots) {
        const bool isBuffer = slot.binding < buffers.size();
        const VkDescriptorBufferInfo buffer{isBuffer ? buffers[slot.binding] : VK_NULL_HANDLE, 0, VK_WHOLE_SIZE};
        const VkDescriptorImageInfo image{sampler, isBuffer ? VK_NULL_HANDLE : images[slot.binding - buffers.size()],
                                          VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL};
        const VkWriteDescriptorSet write{VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                                         nullptr,
                                         set,
                                         slot.binding,
                                         0,
                                         1,
                                         slot.descriptorType,
                                         &image,
                                         &buffer};
        device.UpdateDescriptorSets(device.handle, 1, &write, 0, nullptr);
    }
}

Pipeline::Pipeline(const Device& device, const Options& options) : device_(&device) {
    const VkPushConstantRange pushed{VK_SHADER_STAGE_ALL_GRAPHICS, 0, pushBytes};
    layout_ = device.make(device.CreatePipelineLayout, device.DestroyPipelineLayout,
                          {VK_STRUCTURE_TYPE_PIPELINE_LAYOUT_CREATE_INFO, nullptr, 0, options.bindings ? 1U : 0U,
                           options.bindings ? options.bindings->layout.address() : nullptr, 1, &pushed});
    const Owned<VkShaderModule> vertex = moduleOf(device, options.vertex),
                                fragment = moduleOf(device, options.fragment);
    constexpr VkStructureType stage = VK_STRUCTURE_TYPE_PIPELINE_SHADER_STAGE_CREATE_INFO;
    const std::array<VkPipelineShaderStageCreateInfo, 2> stages{
        {{stage, nullptr, 0, VK_SHADER_STAGE_VERTEX_BIT, vertex, "main"},
         {stage, nullptr, 0, VK_SHADER_STAGE_FRAGMENT_BIT, fragment, "main"}}};
    const VkPipelineVertexInputStateCreateInfo input{.sType = VK_STRUCTURE_TYPE_PIPELINE_VERTEX_INPUT_STATE_CREATE_INFO,
                                                     .vertexBindingDescriptionCount = countOf(options.vertexBuffers),
                                                     .pVertexBindingDescriptions = options.vertexBuffers.data(),
                                                     .vertexAttributeDescriptionCount = countOf(options.attributes),
                                                     .pVertexAttributeDescriptions = options.attributes.data()};
    const VkPipelineInputAssemblyStateCreateInfo assembly{VK_STRUCTURE_TYPE_PIPELINE_INPUT_ASSEMBLY_STATE_CREATE_INFO,
                                                          nullptr, 0, VK_PRIMITIVE_TOPOLOGY_TRIANGLE_LIST};
    const VkPipelineViewportStateCreateInfo viewport{
        VK_STRUCTURE_TYPE_PIPELINE_VIEWPORT_STATE_CREATE_INFO, nullptr, 0, 1, nullptr, 1};
    const VkPipelineRasterizationStateCreateInfo raster{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_RASTERIZATION_STATE_CREATE_INFO, .cullMode = options.cull, .lineWidth = 1};
    const VkPipelineMultisampleStateCreateInfo samples{VK_STRUCTURE_TYPE_PIPELINE_MULTISAMPLE_STATE_CREATE_INFO,
                                                       nullptr, 0, options.samples};
    const VkPipelineDepthStencilStateCreateInfo depth{
        .sType = VK_STRUCTURE_TYPE_PIPELINE_DEPTH_STENCIL_STATE_CREATE_INFO,
        .depthTestEnable = VK_TRUE,
        .depthWriteEnable = options.writesDepth,
        .depthCompareOp = options.reversedDepth ? VK_COMPARE_OP_GREATER_OR_EQUAL : VK_COMPARE_OP_LESS_OR_EQUAL};
    const VkPipelineColorBlendAttachmentState allChannels{.blendEnable = options.blended,
                                                          .srcColorBlendFactor = VK_BLEND_FACTOR_SRC_ALPHA,
                                                          .dstColorBlendFactor = VK_BLEND_FACTOR_ONE_MINUS_SRC_ALPHA,
                                                          .dstAlphaBlendFactor = VK_BLEND_FACTOR_ONE,
                                                          .colorWriteMask = 0xf};
    const VkPipelineColorBlendStateCreateInfo blend{.sType = VK_STRUCTURE_TYPE_PIPELINE_COLOR_BLEND_STATE_CREATE_INFO,
                                                    .attachmentCount = 1,
                                                    .pAttachments = &allChannels};
    constexpr std::array changing{VK_DYNAMIC_STATE_VIEWPORT, VK_DYNAMIC_STATE_SCISSOR};
    const VkPipelineDynamicStateCreateInfo dynamic{VK_STRUCTURE_TYPE_PIPELINE_DYNAMIC_STATE_CREATE_INFO, nullptr, 0, 2,
                                                   changing.data()};
    const Formats& formats = options.formats;
    const VkPipelineRenderingCreateInfo rendering{
        VK_STRUCTURE_TYPE_PIPELINE_RENDERING_CREATE_INFO, nullptr, 0, 1, &formats.color, formats.depth};
    const VkGraphicsPipelineCreateInfo info{VK_STRUCTURE_TYPE_GRAPHICS_PIPELINE_CREATE_INFO,
                                            formats.renderPass ? nullptr : &rendering,
                                            0,
                                            2,
                                            stages.data(),
                                            &input,
                                            &assembly,
                                            nullptr,
                                            &viewport,
                                            &raster,
                                            &samples,
                                            &depth,
                                            &blend,
                                            &dynamic,
                                            layout_,
                                            formats.renderPass};
    VkPipeline made = VK_NULL_HANDLE;
    check(device.CreateGraphicsPipelines(device.handle, VK_NULL_HANDLE, 1, &info, nullptr, &made), "a pipeline");
    pipeline_ = {made, [&device](VkPipeline pipeline) { device.DestroyPipeline(device.handle, pipeline, nullptr); }};
}

void Pipeline::bind(VkCommandBuffer commands, const Bindings* bindings) const {
    constexpr VkPipelineBindPoint graphics = VK_PIPELINE_BIND_POINT_GRAPHICS;
    device_->CmdBindPipeline(commands, graphics, pipeline_);
    if (bindings) device_->CmdBindDescriptorSets(commands, graphics, layout_, 0, 1, &bindings->set, 0, nullptr);
}

}  // namespace scrim::headless::vulkan
