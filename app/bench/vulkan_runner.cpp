#include <utility>

#include "bench/runner.hpp"
#include "bench/vulkan_scene.hpp"

namespace scrim::bench {
namespace {

/// Each step after the twins is one dispatch or one indirect draw, so a loader that wraps those times the product as it
/// ships. A loader is a plain function, which leaves statics as the only place for its state.
struct LapAfterCommands {
    static inline Stopwatch* stopwatch = nullptr;
    static inline const kit::Device* device = nullptr;

    static VKAPI_ATTR void VKAPI_CALL dispatch(VkCommandBuffer commands, std::uint32_t x, std::uint32_t y,
                                               std::uint32_t z) {
        device->CmdDispatch(commands, x, y, z);
        stopwatch->lap();
    }
    static VKAPI_ATTR void VKAPI_CALL draw(VkCommandBuffer commands, VkBuffer buffer, VkDeviceSize offset,
                                           std::uint32_t count, std::uint32_t stride) {
        device->CmdDrawIndirect(commands, buffer, offset, count, stride);
        stopwatch->lap();
    }
    static VKAPI_ATTR PFN_vkVoidFunction VKAPI_CALL inDevice(VkDevice handle, const char* function) {
        const std::string_view name = function;
        if (name == "vkCmdDispatch") return reinterpret_cast<PFN_vkVoidFunction>(dispatch);
        if (name == "vkCmdDrawIndirect") return reinterpret_cast<PFN_vkVoidFunction>(draw);
        return device->GetDeviceProcAddr(handle, function);
    }
    static VKAPI_ATTR PFN_vkVoidFunction VKAPI_CALL inInstance(VkInstance instance, const char* function) {
        if (std::string_view(function) == "vkGetDeviceProcAddr") return reinterpret_cast<PFN_vkVoidFunction>(inDevice);
        return device->GetInstanceProcAddr(instance, function);
    }
};

/// A batch and its lead-in are one command buffer, which is always being recorded.
class VulkanRunner final : public Runner {
public:
    explicit VulkanRunner(const Options& options)
        : Runner(options),
          stamps_(device_.make(
              device_.CreateQueryPool, device_.DestroyQueryPool,
              {VK_STRUCTURE_TYPE_QUERY_POOL_CREATE_INFO, nullptr, 0, VK_QUERY_TYPE_TIMESTAMP, mostStamps})),
          commands_(device_) {
        begin();
    }

    std::string renderer() const override { return std::string(device_.properties.deviceName) + ", Vulkan"; }

    Pixels measure(Row& row) override {
        VulkanPass pass = makePass(capacityFor(row.setup), device_.GetInstanceProcAddr);
        VulkanScene scene(device_, commands_, pass, row.setup);
        row.scrim = gpuTime([&] { scene.draw(); }, [&] { drawListed(pass, scene); });
        Pixels pixels = scene.readPixels();
        row.twins = timeTwins(scene, pass.twinFormats());
        row.gpuBytes = pass.gpuBytes();
        if (profiles(row.setup)) profile(scene, row);
        return pixels;
    }

    CpuRow measureCpu(int characters) override {
        VulkanPass pass = makePass(characters, device_.GetInstanceProcAddr);
        VulkanScene scene(device_, commands_, pass, {characters});
        scene.draw();
        const double time = cpuTime([&] { draw(pass, scene, [](const Twin&) {}); });
        return {characters, time, time};
    }

    InstancingRow measureInstancing(int characters) override {
        VulkanPass pass = makePass(characters, device_.GetInstanceProcAddr);
        VulkanScene scene(device_, commands_, pass, {characters});
        scene.draw();
        const double listed = cpuTime([&] { drawListed(pass, scene); });
        const Pixels expected = scene.readPixels();
        scene.draw();
        const double instanced = cpuTime([&] {
            Twins twins = pass.begin(commands_, scene.target(), scene.crowd().look, scene.crowd().frame);
            for (; !twins.empty(); twins = pass.finish()) scene.drawInstancedTwins(twins.codes);
        });
        return {characters, listed, instanced, samePixels(expected, scene.readPixels())};
    }

private:
    VulkanPass makePass(int capacity, PFN_vkGetInstanceProcAddr loader) const {
        VulkanPass::Options options = device_.passOptions();
        options.getInstanceProcAddr = loader;
        options.framesInFlight = framesInBatch;
        options.capacity = capacity;
        options.log = ignoreWarnings;
        return VulkanPass(std::move(options));
    }

    template <class DrawTwin>
    void draw(VulkanPass& pass, const VulkanScene& scene, const DrawTwin& drawTwin) {
        pass.draw(commands_, scene.target(), scene.crowd().look, scene.crowd().frame, drawTwin);
    }

    void drawListed(VulkanPass& pass, const VulkanScene& scene) {
        draw(pass, scene, [&](const Twin& twin) { scene.drawTwin(twin.index, twin.code); });
    }

    /// As on OpenGL, a whole batch goes into one mask that is not cleared between frames.
    double timeTwins(VulkanScene& scene, const VulkanTwinFormats& formats) {
        kit::Canvas mask(device_, scene.area().extent, formats.color, formats.depth);
        mask.begin(commands_, scene.area(), {}, 1);
        device_.CmdEndRenderPass(commands_);
        return gpuTime([&] { scene.draw(); },
                       [&] {
                           if (!std::exchange(inMask_, true)) mask.resume(commands_, scene.area());
                           for (std::size_t character = 0; character < scene.crowd().characters.size(); ++character)
                               scene.drawTwin(character, coverCode);
                       });
    }

    void profile(VulkanScene& scene, Row& row) {
        LapAfterCommands::stopwatch = this;
        LapAfterCommands::device = &device_;
        VulkanPass pass = makePass(row.setup.characters, LapAfterCommands::inInstance);
        const auto drawTwin = [&](const Twin& twin) {
            lapRoundTwins(twin, scene.crowd().frame, [&] { scene.drawTwin(twin.index, twin.code); });
        };
        nameSteps(row, {"wipe", "twins", "survey", "rail", "spread", "smooth", "paint", "search"},
                  laps([&] { scene.draw(); }, [&] { draw(pass, scene, drawTwin); }));
    }

    void begin() { device_.CmdResetQueryPool(commands_.begin(), stamps_, 0, mostStamps); }

    void stamp(std::uint32_t index) override {
        if (std::exchange(inMask_, false)) device_.CmdEndRenderPass(commands_);
        device_.CmdWriteTimestamp(commands_, VK_PIPELINE_STAGE_BOTTOM_OF_PIPE_BIT, stamps_, index);
    }

    void finish() override {
        commands_.submit();
        begin();
    }

    double between(std::uint32_t first, std::uint32_t second) const override {
        const auto ticks = [&](std::uint32_t index) {
            std::uint64_t value = 0;
            kit::check(device_.GetQueryPoolResults(device_.handle, stamps_, index, 1, sizeof value, &value,
                                                   sizeof value, VK_QUERY_RESULT_64_BIT),
                       "a timestamp");
            return value;
        };
        return static_cast<double>(ticks(second) - ticks(first)) * device_.properties.limits.timestampPeriod / 1e6;
    }

    kit::Device device_;
    kit::Owned<VkQueryPool> stamps_;
    kit::Commands commands_;
    bool inMask_ = false;
};

}  // namespace

std::unique_ptr<Runner> makeVulkanRunner(const Options& options) {
    return std::make_unique<VulkanRunner>(options);
}

}  // namespace scrim::bench
