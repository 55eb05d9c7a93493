#pragma once

#include <utility>

#include "scrim/vulkan.hpp"

// clang-format off
#define SCRIM_VULKAN_INSTANCE_FUNCTIONS(X) \
    X(GetDeviceProcAddr) X(GetPhysicalDeviceFormatProperties) X(GetPhysicalDeviceMemoryProperties) \
    X(GetPhysicalDeviceProperties)
#define SCRIM_VULKAN_DEVICE_FUNCTIONS(X) \
    X(AllocateDescriptorSets) X(AllocateMemory) X(BindBufferMemory) X(BindImageMemory) X(CmdBeginRenderPass) \
    X(CmdBindDescriptorSets) X(CmdBindPipeline) X(CmdClearAttachments) X(CmdCopyImage) X(CmdDispatch) \
    X(CmdDrawIndirect) \
    X(CmdEndRenderPass) X(CmdFillBuffer) X(CmdPipelineBarrier) X(CmdResolveImage) X(CmdSetScissor) X(CmdSetViewport) \
    X(CreateBuffer) X(CreateComputePipelines) X(CreateDescriptorPool) X(CreateDescriptorSetLayout) \
    X(CreateFramebuffer) X(CreateGraphicsPipelines) X(CreateImage) X(CreateImageView) X(CreatePipelineLayout) \
    X(CreateRenderPass) X(CreateSampler) X(CreateShaderModule) X(DestroyBuffer) X(DestroyDescriptorPool) \
    X(DestroyDescriptorSetLayout) X(DestroyFramebuffer) X(DestroyImage) X(DestroyImageView) X(DestroyPipeline) \
    X(DestroyPipelineLayout) X(DestroyRenderPass) X(DestroySampler) X(DestroyShaderModule) X(FreeMemory) \
    X(GetBufferMemoryRequirements) X(GetImageMemoryRequirements) X(MapMemory) X(UpdateDescriptorSets)
// clang-format on

namespace scrim::silhouette::vulkan {

/// The host's device and its functions: `device.CmdDispatch(...)`. Objects point at it, so it does not move.
struct Device {
    /// Throws Failure if the options are incomplete.
    explicit Device(VulkanPass::Options hostOptions);
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;

    VulkanPass::Options options;
    VkDevice handle;
    VkPhysicalDeviceMemoryProperties memory{};
    VkPhysicalDeviceLimits limits{};

#define SCRIM_DECLARE(name) PFN_vk##name name = nullptr;
    SCRIM_VULKAN_INSTANCE_FUNCTIONS(SCRIM_DECLARE)
    SCRIM_VULKAN_DEVICE_FUNCTIONS(SCRIM_DECLARE)
#undef SCRIM_DECLARE
    /// With Options::dynamicRendering.
    PFN_vkCmdBeginRendering CmdBeginRendering = nullptr;
    PFN_vkCmdEndRendering CmdEndRendering = nullptr;
};

/// Throws Failure unless `result` is success.
void check(VkResult result, const char* what);

/// Owns one Vulkan object.
template <class Handle, auto create, auto destroy>
class Object {
public:
    Object() = default;
    template <class Info>
    Object(const Device& device, const Info& info) : device_(&device) {
        const VulkanPass::Options& host = device.options;
        Handle made = VK_NULL_HANDLE;
        if constexpr (requires { info.basePipelineIndex; }) {
            check((device.*create)(device.handle, host.pipelineCache, 1, &info, host.allocator, &made), "a pipeline");
        } else {
            check((device.*create)(device.handle, &info, host.allocator, &made), "an object");
        }
        handle_ = made;
    }
    ~Object() {
        if (handle_) (device_->*destroy)(device_->handle, handle_, device_->options.allocator);
    }
    Object(Object&& other) noexcept : device_(other.device_), handle_(std::exchange(other.handle_, Handle{})) {}
    Object& operator=(Object&& other) noexcept {
        std::swap(device_, other.device_);
        std::swap(handle_, other.handle_);
        return *this;
    }

    operator Handle() const { return handle_; }
    const Handle* address() const { return &handle_; }

private:
    const Device* device_ = nullptr;
    Handle handle_ = VK_NULL_HANDLE;
};

using DescriptorPool = Object<VkDescriptorPool, &Device::CreateDescriptorPool, &Device::DestroyDescriptorPool>;
using DescriptorSetLayout =
    Object<VkDescriptorSetLayout, &Device::CreateDescriptorSetLayout, &Device::DestroyDescriptorSetLayout>;
using Framebuffer = Object<VkFramebuffer, &Device::CreateFramebuffer, &Device::DestroyFramebuffer>;
using ImageView = Object<VkImageView, &Device::CreateImageView, &Device::DestroyImageView>;
using PipelineLayout = Object<VkPipelineLayout, &Device::CreatePipelineLayout, &Device::DestroyPipelineLayout>;
using RenderPass = Object<VkRenderPass, &Device::CreateRenderPass, &Device::DestroyRenderPass>;
using Sampler = Object<VkSampler, &Device::CreateSampler, &Device::DestroySampler>;
using ShaderModule = Object<VkShaderModule, &Device::CreateShaderModule, &Device::DestroyShaderModule>;
using ComputePipeline = Object<VkPipeline, &Device::CreateComputePipelines, &Device::DestroyPipeline>;
using GraphicsPipeline = Object<VkPipeline, &Device::CreateGraphicsPipelines, &Device::DestroyPipeline>;

}  // namespace scrim::silhouette::vulkan
