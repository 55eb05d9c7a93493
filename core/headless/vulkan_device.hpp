// A Vulkan device that needs no display. With vulkan_memory.hpp and vulkan_drawing.hpp it stands in for a game's
// renderer in the tests, the benchmark and the hosts. Everything here throws std::runtime_error.
#pragma once

#include <functional>
#include <memory>
#include <string_view>

#include "scrim/vulkan.hpp"

// clang-format off
#define SCRIM_HEADLESS_VULKAN_FUNCTIONS(X) \
    X(AllocateCommandBuffers) X(AllocateDescriptorSets) X(AllocateMemory) X(BeginCommandBuffer) X(BindBufferMemory) \
    X(BindImageMemory) X(CmdBeginRenderPass) X(CmdBindDescriptorSets) X(CmdBindIndexBuffer) X(CmdBindPipeline) \
    X(CmdBindVertexBuffers) X(CmdCopyBuffer) X(CmdCopyBufferToImage) X(CmdCopyImage) X(CmdCopyImageToBuffer) \
    X(CmdDispatch) X(CmdDraw) X(CmdDrawIndexed) X(CmdDrawIndirect) X(CmdEndRenderPass) X(CmdExecuteCommands) \
    X(CmdPipelineBarrier) X(CmdPushConstants) X(CmdResetQueryPool) X(CmdResolveImage) X(CmdSetScissor) \
    X(CmdSetViewport) X(CmdWriteTimestamp) X(CreateBuffer) X(CreateCommandPool) X(CreateDescriptorPool) \
    X(CreateDescriptorSetLayout) X(CreateDevice) X(CreateFence) X(CreateFramebuffer) X(CreateGraphicsPipelines) \
    X(CreateImage) X(CreateImageView) X(CreatePipelineCache) X(CreatePipelineLayout) X(CreateQueryPool) \
    X(CreateRenderPass) X(CreateSampler) X(CreateShaderModule) X(DestroyBuffer) X(DestroyCommandPool) \
    X(DestroyDescriptorPool) X(DestroyDescriptorSetLayout) X(DestroyDevice) X(DestroyFence) X(DestroyFramebuffer) \
    X(DestroyImage) X(DestroyImageView) X(DestroyInstance) X(DestroyPipeline) X(DestroyPipelineCache) \
    X(DestroyPipelineLayout) X(DestroyQueryPool) X(DestroyRenderPass) X(DestroySampler) X(DestroyShaderModule) \
    X(DeviceWaitIdle) X(EndCommandBuffer) X(EnumeratePhysicalDevices) X(FreeMemory) X(GetBufferMemoryRequirements) \
    X(GetDeviceProcAddr) X(GetDeviceQueue) X(GetImageMemoryRequirements) X(GetPhysicalDeviceFormatProperties) \
    X(GetPhysicalDeviceMemoryProperties) X(GetPhysicalDeviceProperties) X(GetPhysicalDeviceQueueFamilyProperties) \
    X(GetQueryPoolResults) X(MapMemory) X(QueueSubmit) X(ResetFences) X(UpdateDescriptorSets) X(WaitForFences)
// clang-format on

namespace scrim::headless::vulkan {

void check(VkResult result, const char* what);

/// Destroyed with its last copy.
template <class Handle>
class Owned {
public:
    Owned() = default;
    template <class Destroy>
    Owned(Handle handle, Destroy destroy) : handle_(handle), owner_(nullptr, [=](void*) { destroy(handle); }) {}

    operator Handle() const { return handle_; }
    const Handle* address() const { return &handle_; }

private:
    Handle handle_ = VK_NULL_HANDLE;
    std::shared_ptr<void> owner_;
};

/// On a GPU if there is one, else on the software rasteriser, with one queue. It opens the loader at run time, so call
/// Vulkan through it: `device.CmdDraw(...)`.
class Device {
public:
    struct Options {
        /// Vulkan 1.3 with that feature. Without, it is 1.1 with no feature and no extension.
        bool dynamicRendering = false;
        /// Turns on the validation layers, with synchronisation validation, and takes their warnings and errors.
        std::function<void(std::string_view)> complaint;
    };

    explicit Device(Options options);
    Device() : Device(Options{}) {}
    Device(const Device&) = delete;
    Device& operator=(const Device&) = delete;

    /// With the handles and `dynamicRendering` filled in.
    VulkanPass::Options passOptions() const;

    /// `device.make(device.CreateFence, device.DestroyFence, {...})`
    template <class Info, class Handle, class Destroy>
    Owned<Handle> make(VkResult(VKAPI_PTR* create)(VkDevice, const Info*, const VkAllocationCallbacks*, Handle*),
                       Destroy destroy, const Info& info) const {
        Handle made = VK_NULL_HANDLE;
        check(create(handle, &info, nullptr, &made), "to make an object");
        return {made, [this, destroy](Handle object) { destroy(handle, object, nullptr); }};
    }
    Owned<VkDeviceMemory> allocate(const VkMemoryRequirements& needs, VkMemoryPropertyFlags wanted) const;

    /// Records, submits and waits.
    void run(const std::function<void(VkCommandBuffer)>& record) const;

#define SCRIM_DECLARE(name) PFN_vk##name name = nullptr;
    SCRIM_DECLARE(GetInstanceProcAddr)
    SCRIM_HEADLESS_VULKAN_FUNCTIONS(SCRIM_DECLARE)
#undef SCRIM_DECLARE

private:
    void makeInstance();
    void choosePhysicalDevice();

    Options options_;  // It outlives the instance, which calls it.

public:
    Owned<VkInstance> instance;
    Owned<VkDebugUtilsMessengerEXT> messenger;
    VkPhysicalDevice physicalDevice = VK_NULL_HANDLE;
    VkPhysicalDeviceProperties properties{};
    Owned<VkDevice> handle;
    std::uint32_t queueFamily = 0;
    VkQueue queue = VK_NULL_HANDLE;
};

/// A command buffer with a fence.
class Commands {
public:
    explicit Commands(const Device& device, VkCommandBufferLevel level = VK_COMMAND_BUFFER_LEVEL_PRIMARY);
    ~Commands();
    Commands(const Commands&) = delete;
    Commands& operator=(const Commands&) = delete;

    operator VkCommandBuffer() const { return buffer_; }
    /// Waits for its last submission first. A secondary one continues the render pass that it inherits.
    VkCommandBuffer begin(const VkCommandBufferInheritanceInfo* inherited = nullptr);
    /// Ends it too.
    void submit();
    void wait();

private:
    const Device& device_;
    Owned<VkCommandPool> pool_;
    Owned<VkFence> fence_;
    VkCommandBuffer buffer_ = VK_NULL_HANDLE;
    bool pending_ = false;
};

}  // namespace scrim::headless::vulkan
