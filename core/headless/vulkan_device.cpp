#include "headless/vulkan_device.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#ifdef _WIN32
#define NOMINMAX
#include <windows.h>
#else
#include <dlfcn.h>
#endif

namespace scrim::headless::vulkan {
namespace {

[[noreturn]] void failForWantOf(const std::string& what) {
    throw std::runtime_error("There is no " + what +
                             ". Install a GPU driver, or Mesa's software one (on Debian, mesa-vulkan-drivers).");
}

/// The library stays open: other devices in the process share it.
PFN_vkGetInstanceProcAddr openLoader() {
#ifdef _WIN32
    const HMODULE library = LoadLibraryW(L"vulkan-1.dll");
    void* const entry = library ? reinterpret_cast<void*>(GetProcAddress(library, "vkGetInstanceProcAddr")) : nullptr;
#else
    void* const library = dlopen("libvulkan.so.1", RTLD_NOW);
    void* const entry = library ? dlsym(library, "vkGetInstanceProcAddr") : nullptr;
#endif
    if (!entry) failForWantOf("Vulkan loader");
    return reinterpret_cast<PFN_vkGetInstanceProcAddr>(entry);
}

VKAPI_ATTR VkBool32 VKAPI_CALL passOn(VkDebugUtilsMessageSeverityFlagBitsEXT /*severity*/,
                                      VkDebugUtilsMessageTypeFlagsEXT /*type*/,
                                      const VkDebugUtilsMessengerCallbackDataEXT* data, void* options) {
    static_cast<const Device::Options*>(options)->complaint(data->pMessage);
    return VK_FALSE;
}

std::uint32_t versionFor(const Device::Options& options) {
    return options.dynamicRendering ? VK_API_VERSION_1_3 : VK_API_VERSION_1_1;
}

}  // namespace

void check(VkResult result, const char* what) {
    if (result != VK_SUCCESS)
        throw std::runtime_error(std::string("Vulkan refused ") + what + ": VkResult " + std::to_string(result) + ".");
}

Device::Device(Options options) : GetInstanceProcAddr(openLoader()), options_(std::move(options)) {
    makeInstance();
    choosePhysicalDevice();
    const float priority = 1;
    const VkDeviceQueueCreateInfo queueInfo{
        VK_STRUCTURE_TYPE_DEVICE_QUEUE_CREATE_INFO, nullptr, 0, queueFamily, 1, &priority};
    const VkPhysicalDeviceDynamicRenderingFeatures feature{VK_STRUCTURE_TYPE_PHYSICAL_DEVICE_DYNAMIC_RENDERING_FEATURES,
                                                           nullptr, VK_TRUE};
    const VkDeviceCreateInfo info{.sType = VK_STRUCTURE_TYPE_DEVICE_CREATE_INFO,
                                  .pNext = options_.dynamicRendering ? &feature : nullptr,
                                  .queueCreateInfoCount = 1,
                                  .pQueueCreateInfos = &queueInfo};
    VkDevice made = VK_NULL_HANDLE;
    check(CreateDevice(physicalDevice, &info, nullptr, &made), "a device");
    handle = {made, [this](VkDevice device) { DestroyDevice(device, nullptr); }};
    GetDeviceQueue(handle, queueFamily, 0, &queue);
}

#define SCRIM_FIND(in, name) reinterpret_cast<PFN_vk##name>(GetInstanceProcAddr(in, "vk" #name))

void Device::makeInstance() {
    const std::uint32_t validates = options_.complaint ? 1 : 0;
    const char* const layer = "VK_LAYER_KHRONOS_validation";
    const std::array extensions{VK_EXT_DEBUG_UTILS_EXTENSION_NAME, VK_EXT_VALIDATION_FEATURES_EXTENSION_NAME};
    constexpr auto synchronisation = VK_VALIDATION_FEATURE_ENABLE_SYNCHRONIZATION_VALIDATION_EXT;
    const VkValidationFeaturesEXT features{VK_STRUCTURE_TYPE_VALIDATION_FEATURES_EXT, nullptr, 1, &synchronisation};
    const VkApplicationInfo application{.sType = VK_STRUCTURE_TYPE_APPLICATION_INFO,
                                        .apiVersion = versionFor(options_)};
    const VkInstanceCreateInfo info{.sType = VK_STRUCTURE_TYPE_INSTANCE_CREATE_INFO,
                                    .pNext = validates ? &features : nullptr,
                                    .pApplicationInfo = &application,
                                    .enabledLayerCount = validates,
                                    .ppEnabledLayerNames = &layer,
                                    .enabledExtensionCount = 2 * validates,
                                    .ppEnabledExtensionNames = extensions.data()};
    VkInstance made = VK_NULL_HANDLE;
    const VkResult result = SCRIM_FIND(nullptr, CreateInstance)(&info, nullptr, &made);
    if (result == VK_ERROR_LAYER_NOT_PRESENT)
        throw std::runtime_error("Vulkan's validation layers are missing (on Debian, vulkan-validationlayers).");
    if (result != VK_SUCCESS) failForWantOf("Vulkan driver");
#define SCRIM_LOAD(name) name = SCRIM_FIND(made, name);
    SCRIM_HEADLESS_VULKAN_FUNCTIONS(SCRIM_LOAD)
#undef SCRIM_LOAD
    instance = {made, [this](VkInstance object) { DestroyInstance(object, nullptr); }};
    if (!validates) return;

    const VkDebugUtilsMessengerCreateInfoEXT listener{
        .sType = VK_STRUCTURE_TYPE_DEBUG_UTILS_MESSENGER_CREATE_INFO_EXT,
        .messageSeverity =
            VK_DEBUG_UTILS_MESSAGE_SEVERITY_WARNING_BIT_EXT | VK_DEBUG_UTILS_MESSAGE_SEVERITY_ERROR_BIT_EXT,
        .messageType = VK_DEBUG_UTILS_MESSAGE_TYPE_VALIDATION_BIT_EXT | VK_DEBUG_UTILS_MESSAGE_TYPE_PERFORMANCE_BIT_EXT,
        .pfnUserCallback = passOn,
        .pUserData = &options_};
    VkDebugUtilsMessengerEXT listening = VK_NULL_HANDLE;
    check(SCRIM_FIND(made, CreateDebugUtilsMessengerEXT)(made, &listener, nullptr, &listening), "a messenger");
    messenger = {listening, [this](VkDebugUtilsMessengerEXT object) {
                     SCRIM_FIND(instance, DestroyDebugUtilsMessengerEXT)(instance, object, nullptr);
                 }};
}

#undef SCRIM_FIND

void Device::choosePhysicalDevice() {
    std::array<VkPhysicalDevice, 16> candidates{};
    std::uint32_t count = candidates.size();
    if (EnumeratePhysicalDevices(instance, &count, candidates.data()) < VK_SUCCESS) count = 0;
    const auto rank = [](const VkPhysicalDeviceProperties& of) {
        return of.deviceType == VK_PHYSICAL_DEVICE_TYPE_DISCRETE_GPU ? 2 : of.deviceType != VK_PHYSICAL_DEVICE_TYPE_CPU;
    };
    for (VkPhysicalDevice candidate : std::span(candidates).first(count)) {
        VkPhysicalDeviceProperties its{};
        GetPhysicalDeviceProperties(candidate, &its);
        if (its.apiVersion < versionFor(options_) || (physicalDevice && rank(its) <= rank(properties))) continue;
        std::array<VkQueueFamilyProperties, 16> families{};
        std::uint32_t familyCount = families.size();
        GetPhysicalDeviceQueueFamilyProperties(candidate, &familyCount, families.data());
        const auto family = std::find_if(families.begin(), families.end(), [](const VkQueueFamilyProperties& each) {
            return (each.queueFlags & VK_QUEUE_GRAPHICS_BIT) != 0 && (each.queueFlags & VK_QUEUE_COMPUTE_BIT) != 0;
        });
        if (family == families.end()) continue;
        physicalDevice = candidate;
        properties = its;
        queueFamily = static_cast<std::uint32_t>(family - families.begin());
    }
    if (!physicalDevice) failForWantOf(options_.dynamicRendering ? "Vulkan 1.3 device" : "Vulkan 1.1 device");
}

VulkanPass::Options Device::passOptions() const {
    return {.getInstanceProcAddr = GetInstanceProcAddr,
            .instance = instance,
            .physicalDevice = physicalDevice,
            .device = handle,
            .dynamicRendering = options_.dynamicRendering};
}

Owned<VkDeviceMemory> Device::allocate(const VkMemoryRequirements& needs, VkMemoryPropertyFlags wanted) const {
    VkPhysicalDeviceMemoryProperties memory{};
    GetPhysicalDeviceMemoryProperties(physicalDevice, &memory);
    for (std::uint32_t type = 0; type < memory.memoryTypeCount; ++type) {
        if ((needs.memoryTypeBits >> type & 1) != 0 && (memory.memoryTypes[type].propertyFlags & wanted) == wanted)
            return make(AllocateMemory, FreeMemory,
                        {VK_STRUCTURE_TYPE_MEMORY_ALLOCATE_INFO, nullptr, needs.size, type});
    }
    throw std::runtime_error("The Vulkan device has no memory of the kind that is needed.");
}

void Device::run(const std::function<void(VkCommandBuffer)>& record) const {
    Commands commands(*this);
    record(commands.begin());
    commands.submit();
    commands.wait();
}

Commands::Commands(const Device& device, VkCommandBufferLevel level)
    : device_(device),
      pool_(device.make(device.CreateCommandPool, device.DestroyCommandPool,
                        {VK_STRUCTURE_TYPE_COMMAND_POOL_CREATE_INFO, nullptr,
                         VK_COMMAND_POOL_CREATE_RESET_COMMAND_BUFFER_BIT, device.queueFamily})),
      fence_(device.make(device.CreateFence, device.DestroyFence, {VK_STRUCTURE_TYPE_FENCE_CREATE_INFO})) {
    const VkCommandBufferAllocateInfo info{VK_STRUCTURE_TYPE_COMMAND_BUFFER_ALLOCATE_INFO, nullptr, pool_, level, 1};
    check(device.AllocateCommandBuffers(device.handle, &info, &buffer_), "a command buffer");
}

Commands::~Commands() {
    if (pending_) device_.WaitForFences(device_.handle, 1, fence_.address(), VK_TRUE, UINT64_MAX);
}

VkCommandBuffer Commands::begin(const VkCommandBufferInheritanceInfo* inherited) {
    wait();
    VkCommandBufferBeginInfo info{VK_STRUCTURE_TYPE_COMMAND_BUFFER_BEGIN_INFO, nullptr,
                                  VK_COMMAND_BUFFER_USAGE_ONE_TIME_SUBMIT_BIT, inherited};
    if (inherited) info.flags |= VK_COMMAND_BUFFER_USAGE_RENDER_PASS_CONTINUE_BIT;
    check(device_.BeginCommandBuffer(buffer_, &info), "to begin commands");
    return buffer_;
}

void Commands::submit() {
    check(device_.EndCommandBuffer(buffer_), "to end commands");
    const VkSubmitInfo info{
        .sType = VK_STRUCTURE_TYPE_SUBMIT_INFO, .commandBufferCount = 1, .pCommandBuffers = &buffer_};
    check(device_.QueueSubmit(device_.queue, 1, &info, fence_), "a submission");
    pending_ = true;
}

void Commands::wait() {
    if (!std::exchange(pending_, false)) return;
    check(device_.WaitForFences(device_.handle, 1, fence_.address(), VK_TRUE, UINT64_MAX), "to finish commands");
    device_.ResetFences(device_.handle, 1, fence_.address());
}

}  // namespace scrim::headless::vulkan
