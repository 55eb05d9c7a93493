#include "silhouette_vulkan/device.hpp"

#include "silhouette/backend.hpp"

namespace scrim::silhouette::vulkan {
namespace {

void require(bool holds, const std::string& otherwise) {
    if (!holds) throw Failure("bad-options", otherwise);
}

template <class Function>
void take(Function& function, PFN_vkVoidFunction found, const char* name) {
    require(found != nullptr, std::string(name) + " was not found. Is it enabled on the device?");
    function = reinterpret_cast<Function>(found);
}

}  // namespace

Device::Device(VulkanPass::Options hostOptions) : options(std::move(hostOptions)), handle(options.device) {
    require(options.getInstanceProcAddr && options.instance && options.physicalDevice && handle,
            "getInstanceProcAddr, instance, physicalDevice and device are all needed.");
    require(options.framesInFlight >= 1 && options.framesInFlight <= longestRailDelay,
            "framesInFlight is " + std::to_string(options.framesInFlight) + ", but must be in 1..8.");
    require(!options.allocateMemory == !options.freeMemory, "allocateMemory and freeMemory go together.");

#define SCRIM_LOAD(name) take(name, options.getInstanceProcAddr(options.instance, "vk" #name), "vk" #name);
    SCRIM_VULKAN_INSTANCE_FUNCTIONS(SCRIM_LOAD)
#undef SCRIM_LOAD
#define SCRIM_LOAD(name) take(name, GetDeviceProcAddr(handle, "vk" #name), "vk" #name);
    SCRIM_VULKAN_DEVICE_FUNCTIONS(SCRIM_LOAD)
#undef SCRIM_LOAD
    if (options.dynamicRendering) {
        const auto coreOrExtension = [&](auto& function, const std::string& name) {
            const PFN_vkVoidFunction extension = GetDeviceProcAddr(handle, (name + "KHR").c_str());
            take(function, extension ? extension : GetDeviceProcAddr(handle, name.c_str()), name.c_str());
        };
        coreOrExtension(CmdBeginRendering, "vkCmdBeginRendering");
        coreOrExtension(CmdEndRendering, "vkCmdEndRendering");
    }

    VkPhysicalDeviceProperties properties{};
    GetPhysicalDeviceProperties(options.physicalDevice, &properties);
    if (properties.apiVersion < VK_API_VERSION_1_1)
        throw Failure("old-context", "Silhouettes need Vulkan 1.1, and this device has 1.0.");
    limits = properties.limits;
    GetPhysicalDeviceMemoryProperties(options.physicalDevice, &memory);
}

void check(VkResult result, const char* what) {
    if (result == VK_SUCCESS) return;
    const bool full = result == VK_ERROR_OUT_OF_DEVICE_MEMORY || result == VK_ERROR_OUT_OF_HOST_MEMORY;
    throw Failure("vulkan-failure", std::string("The driver refused ") + what + " with VkResult " +
                                        std::to_string(result) + (full ? ": it is out of memory." : "."));
}

}  // namespace scrim::silhouette::vulkan
