// What the pass does with the host's device, and what it must not.
#include <gtest/gtest-spi.h>

#include <cstdlib>
#include <set>

#include "silhouette/seeded_scenes.hpp"
#include "support/allocations.hpp"
#include "vulkan/host.hpp"

namespace scrim::test {
namespace {

/// A loader that counts the calls of every function that does more than record, and refuses those that it does not
/// know.
struct Spy {
    static inline PFN_vkGetInstanceProcAddr findInInstance = nullptr;
    static inline PFN_vkGetDeviceProcAddr findInDevice = nullptr;
    static inline int calls = 0;
    static inline std::set<VkPipelineCache> caches;  ///< That pipelines were made with.

    static void note(VkPipelineCache cache) { caches.insert(cache); }
    static void note(const auto& /*other*/) {}

    template <int tag, class Result, class... Arguments>
    static PFN_vkVoidFunction counted(Result (*function)(Arguments...)) {
        static Result (*real)(Arguments...);
        real = function;
        return reinterpret_cast<PFN_vkVoidFunction>(+[](Arguments... arguments) {
            ++calls;
            (note(arguments), ...);
            return real(arguments...);
        });
    }

    static PFN_vkVoidFunction inDevice(VkDevice device, const char* function) {
        const PFN_vkVoidFunction real = findInDevice(device, function);
        const std::string name = function;
#define COUNT(what) \
    if (name == "vk" #what) return counted<__COUNTER__>(reinterpret_cast<PFN_vk##what>(real));
        // clang-format off
        COUNT(AllocateDescriptorSets) COUNT(AllocateMemory) COUNT(CreateBuffer) COUNT(CreateComputePipelines)
        COUNT(CreateDescriptorPool) COUNT(CreateDescriptorSetLayout) COUNT(CreateFramebuffer)
        COUNT(CreateGraphicsPipelines) COUNT(CreateImage) COUNT(CreateImageView) COUNT(CreatePipelineLayout)
        COUNT(CreateRenderPass) COUNT(CreateSampler) COUNT(CreateShaderModule) COUNT(MapMemory)
        // clang-format on
#undef COUNT
                        const std::array harmless{"vkCmd",   "vkDestroy",         "vkFree",
                                                  "vkBind",  "vkGetBufferMemory", "vkGetImageMemory",
                                                  "vkUpdate"};
        EXPECT_TRUE(
            std::any_of(harmless.begin(), harmless.end(), [&](const char* start) { return name.starts_with(start); }))
            << "the pass has no business with " << name;
        return real;
    }

    static PFN_vkVoidFunction inInstance(VkInstance instance, const char* function) {
        const PFN_vkVoidFunction real = findInInstance(instance, function);
        if (std::string_view(function) != "vkGetDeviceProcAddr") {
            EXPECT_TRUE(std::string_view(function).starts_with("vkGetPhysicalDevice")) << function;
            return real;
        }
        findInDevice = reinterpret_cast<PFN_vkGetDeviceProcAddr>(real);
        return reinterpret_cast<PFN_vkVoidFunction>(inDevice);
    }
};

TEST(VulkanManners, AWarmFrameSubmitsWaitsMakesAndAllocatesNothing) {
    VulkanHost host({}, {.validated = false});
    VulkanPass::Options options = host.passOptions();
    Spy::findInInstance = std::exchange(options.getInstanceProcAddr, Spy::inInstance);
    VulkanPass pass(options);
    Look look = instantLook();
    look.characterSilhouette->characters = SilhouetteCharacters::All;
    Scene scene = Dice(3).scene(96, 64, 12);
    for (int frame = 0; frame < 16; ++frame) {
        for (Figure& figure : scene.figures) figure.cards[0].left += 3;
        scene.figures[1].occluder = frame % 2 == 0;
        scene.figures[1].silhouette = true;
        host.beginFrame(pass);
        host.drawScene(scene);
        const Frame described = host.describe(scene);
        const int callsBefore = Spy::calls;
        const long allocationsBefore = allocationCount();
        pass.draw(host.commands(), host.slot().target, look, described, [](const Twin&) {});
        pass.recentRails();
        const bool quiet = Spy::calls == callsBefore && allocationCount() == allocationsBefore;
        EXPECT_EQ(quiet, frame > VulkanHost::framesInFlight) << "in frame " << frame;
        host.submit();
    }
    host.wait();
}

TEST(VulkanManners, TheHostsAllocatorsAndCacheAreUsedAndAllIsGivenBack) {
    int blocks = 0, mostBlocks = 0;
    struct Counts {
        int taken = 0, live = 0;
    } counts;
    const VkAllocationCallbacks callbacks{
        &counts,
        [](void* data, std::size_t size, std::size_t alignment, VkSystemAllocationScope) {
            ++static_cast<Counts*>(data)->taken;
            ++static_cast<Counts*>(data)->live;
            return std::aligned_alloc(alignment, (size + alignment - 1) / alignment * alignment);
        },
        [](void* data, void* memory, std::size_t size, std::size_t, VkSystemAllocationScope) {
            if (!memory) ++static_cast<Counts*>(data)->live;
            return std::realloc(memory, size);
        },
        [](void* data, void* memory) {
            if (memory) --static_cast<Counts*>(data)->live;
            std::free(memory);
        }};
    {
        VulkanHost host;
        const kit::Device& device = host.device;
        const auto cache = device.make(device.CreatePipelineCache, device.DestroyPipelineCache,
                                       {VK_STRUCTURE_TYPE_PIPELINE_CACHE_CREATE_INFO});
        VulkanPass::Options options = host.passOptions();
        Spy::findInInstance = std::exchange(options.getInstanceProcAddr, Spy::inInstance);
        options.allocator = &callbacks;
        options.pipelineCache = cache;
        options.allocateMemory = [&](VkMemoryRequirements needs) {
            mostBlocks = std::max(mostBlocks, ++blocks);
            needs.size += needs.alignment;
            auto* owned = new kit::Owned<VkDeviceMemory>(device.allocate(needs, VK_MEMORY_PROPERTY_DEVICE_LOCAL_BIT));
            return VulkanPass::Options::Memory{*owned, needs.alignment, owned};
        };
        options.freeMemory = [&](const VulkanPass::Options::Memory& memory) {
            --blocks;
            delete static_cast<kit::Owned<VkDeviceMemory>*>(memory.handle);
        };
        VulkanPass pass(options);
        Spy::caches.clear();
        host.render(pass, instantLook(), halfHiddenScene());
        Reference reference(host);
        reference.step(instantLook(), halfHiddenScene());
        EXPECT_TRUE(reference.matches(host.read()));
        EXPECT_EQ(Spy::caches, std::set<VkPipelineCache>{cache});
    }
    EXPECT_EQ(mostBlocks, 4) << "the state, the mask, its depth and the cells";
    EXPECT_EQ(blocks, 0);
    EXPECT_GT(counts.taken, 10);
    EXPECT_EQ(counts.live, 0);
}

TEST(VulkanManners, AFullFrameTakesUnderTwelveBytesAPixelAndASmallerOneGivesThemBack) {
    VulkanHost host({.width = 1920, .height = 1080});
    VulkanPass pass = host.makePass();
    host.render(pass, instantLook(), halfHiddenScene());
    host.resize(96, 64);
    EXPECT_GT(pass.gpuBytes(), 8U * 1920 * 1080);
    EXPECT_LT(pass.gpuBytes(), 12U * 1920 * 1080);
    for (int frame = 0; frame <= VulkanHost::framesInFlight; ++frame)
        host.render(pass, instantLook(), halfHiddenScene());
    EXPECT_LT(pass.gpuBytes(), 1U << 20);
}

// Silence means something only if the layers do speak up.
TEST(VulkanManners, TheLayersReportAHazardAndAWrongLayout) {
    const auto hazard = [] {
        VulkanHost host;
        const kit::Buffer buffer(host.device, 64, VK_BUFFER_USAGE_TRANSFER_SRC_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT);
        host.device.run([&](VkCommandBuffer commands) {
            for (const VkBufferCopy region : {VkBufferCopy{0, 16, 16}, VkBufferCopy{16, 32, 16}})
                host.device.CmdCopyBuffer(commands, buffer.handle, buffer.handle, 1, &region);
        });
    };
    EXPECT_NONFATAL_FAILURE(hazard(), "SYNC-HAZARD-READ-AFTER-WRITE");
    const auto wrongLayout = [] {
        VulkanHost host;
        kit::Image image(host.device, {4, 4}, VK_FORMAT_R8G8B8A8_UNORM, VK_IMAGE_USAGE_SAMPLED_BIT);
        image.info.layout = VK_IMAGE_LAYOUT_GENERAL;
        host.device.run([&](VkCommandBuffer commands) {
            image.changeLayout(host.device, commands, VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL);
        });
    };
    EXPECT_NONFATAL_FAILURE(wrongLayout(), "InvalidImageLayout");
}

}  // namespace
}  // namespace scrim::test
