#include "c/look.hpp"
#include "c/pass.hpp"
#include "c/structs.hpp"
#include "scrim/vulkan.hpp"

namespace scrim::c {
namespace {

struct TargetObject : Object {
    static constexpr unsigned kinds = TargetKind;

    TargetObject(VulkanTarget target, GameLog log) : Object(TargetKind, log), target(std::move(target)) {}

    VulkanTarget target;
};

VulkanPass::Options vulkanOptionsOf(const ScrimVulkanOptions& given, GameLog log) {
    using Memory = VulkanPass::Options::Memory;
    VulkanPass::Options options{
        .getInstanceProcAddr = reinterpret_cast<PFN_vkGetInstanceProcAddr>(given.get_instance_proc_addr),
        .instance = given.instance,
        .physicalDevice = given.physical_device,
        .device = given.device,
        .framesInFlight = given.frames_in_flight,
        .dynamicRendering = given.dynamic_rendering != 0,
        .secondaryTwins = given.secondary_twins != 0,
        .allocator = given.allocator,
        .pipelineCache = given.pipeline_cache,
        .capacity = capacityOf(given.capacity),
        .mode = modeOf(given.mode),
        .log = log};
    if (given.allocate_memory != nullptr) {
        options.allocateMemory = [given](const VkMemoryRequirements& requirements) {
            auto block = started<ScrimVulkanMemory>();
            given.allocate_memory(given.user, &requirements, &block);
            return Memory{block.memory, block.offset, block.handle};
        };
    }
    if (given.free_memory != nullptr) {
        options.freeMemory = [given](const Memory& memory) {
            auto block = started<ScrimVulkanMemory>();
            block.memory = memory.memory;
            block.offset = memory.offset;
            block.handle = memory.handle;
            given.free_memory(given.user, &block);
        };
    }
    return options;
}

struct VulkanPassObject : PassObject {
    static constexpr unsigned kinds = VulkanPassKind;

    VulkanPassObject(const ScrimVulkanOptions& options, GameLog log)
        : PassObject(VulkanPassKind, log), vulkan(vulkanOptionsOf(options, log)) {
        const VulkanTwinFormats formats = vulkan.twinFormats();
        twinFormats.color = formats.color;
        twinFormats.depth = formats.depth;
        twinFormats.render_pass = formats.renderPass;
    }

    BasicSilhouettePass& pass() const override { return vulkan; }
    void frameEnded() override { openTarget.reset(); }

    std::optional<Lease<const TargetObject>> openTarget;  ///< From begin to the last finish.
    mutable VulkanPass vulkan;
    ScrimVulkanTwinFormats twinFormats = started<ScrimVulkanTwinFormats>();
};

/// What every call about a frame takes, checked and held.
struct VulkanFrameCall {
    VulkanFrameCall(Call& call, ScrimPass passHandle, VkCommandBuffer buffer, ScrimVulkanTarget targetHandle,
                    ScrimLook lookHandle, const ScrimFrame* given)
        : pass(call, passHandle, "pass"),
          commands(required(buffer, "commands")),
          target(call, targetHandle, "target"),
          look(call, lookHandle, "look"),
          frame(pass->frameOf(given)) {}

    Lease<VulkanPassObject> pass;
    VkCommandBuffer commands;
    Lease<const TargetObject> target;
    Lease<const LookObject> look;
    Frame frame;
};

VulkanImage vulkanImageOf(VkImage image, std::int32_t format, std::uint32_t usage, std::int32_t layout,
                          std::uint32_t samples, std::uint32_t layer) {
    return {image,
            static_cast<VkFormat>(format),
            usage,
            static_cast<VkImageLayout>(layout),
            static_cast<VkSampleCountFlagBits>(samples),
            layer};
}

}  // namespace
}  // namespace scrim::c

using namespace scrim;
using namespace scrim::c;

ScrimBool scrim_has_vulkan() {
    return 1;
}

const char* scrim_twin_snippet_hlsl() {
    return twinShaderSnippetHlsl().data();
}

ScrimResult scrim_vulkan_pass_create(const ScrimVulkanOptions* options, ScrimPass* pass) {
    return Call::run(__func__, [&](Call& call) {
        ScrimPass& made = answer(pass, "pass");
        const ScrimVulkanOptions given = read(options, "options");
        made = handleOf<ScrimPass>(std::make_unique<VulkanPassObject>(given, call.offer({given.log, given.user})));
    });
}

ScrimResult scrim_vulkan_twin_formats(ScrimPass pass, const ScrimVulkanTwinFormats** formats) {
    return Call::run(__func__, [&](Call& call) {
        const ScrimVulkanTwinFormats*& given = answer(formats, "formats");
        given = &Lease<const VulkanPassObject>(call, pass, "pass")->twinFormats;
    });
}

ScrimResult scrim_vulkan_target_create(ScrimPass pass, const ScrimVulkanImages* images, ScrimVulkanTarget* target) {
    return Call::run(__func__, [&](Call& call) {
        ScrimVulkanTarget& made = answer(target, "target");
        const Lease<VulkanPassObject> object(call, pass, "pass");
        const ScrimVulkanImages given = read(images, "images");
        VulkanTarget views = object->vulkan.makeTarget(
            {.color = vulkanImageOf(given.color, given.color_format, given.color_usage, given.color_layout,
                                    given.color_samples, given.color_layer),
             .depth = vulkanImageOf(given.depth, given.depth_format, given.depth_usage, given.depth_layout,
                                    given.depth_samples, given.depth_layer),
             .extent = {given.width, given.height},
             .flippedViewport = given.flipped_viewport != 0});
        made = handleOf<ScrimVulkanTarget>(std::make_unique<TargetObject>(std::move(views), object->log));
    });
}

ScrimResult scrim_vulkan_target_destroy(ScrimVulkanTarget target) {
    return Call::run(__func__, [&](Call& call) { Table::destroy(call, target, TargetKind, "target"); });
}

ScrimResult scrim_vulkan_draw(ScrimPass pass, VkCommandBuffer commands, ScrimVulkanTarget target, ScrimLook look,
                              const ScrimFrame* frame, ScrimDrawTwin draw_twin, void* user) {
    return Call::run(__func__, [&](Call& call) {
        const VulkanFrameCall held(call, pass, commands, target, look, frame);
        const auto drawer = held.pass->twinDrawer(draw_twin, user);
        held.pass->step([&] {
            held.pass->vulkan.draw(held.commands, held.target->target, held.look->values, held.frame, drawer);
            return Twins();
        });
    });
}

ScrimResult scrim_vulkan_begin(ScrimPass pass, VkCommandBuffer commands, ScrimVulkanTarget target, ScrimLook look,
                               const ScrimFrame* frame, const ScrimTwins** twins) {
    return Call::run(__func__, [&](Call& call) {
        const ScrimTwins*& round = answer(twins, "twins");
        const VulkanFrameCall held(call, pass, commands, target, look, frame);
        round = held.pass->step([&] {
            held.pass->openTarget.emplace(call, target, "target");
            return held.pass->vulkan.begin(held.commands, held.target->target, held.look->values, held.frame);
        });
    });
}

ScrimResult scrim_vulkan_twin_area(ScrimPass pass, VkViewport* viewport, VkRect2D* scissor) {
    return Call::run(__func__, [&](Call& call) {
        const Lease<const VulkanPassObject> object(call, pass, "pass");
        answer(viewport, "viewport") = object->vulkan.twinViewport();
        answer(scissor, "scissor") = object->vulkan.twinScissor();
    });
}

ScrimResult scrim_vulkan_diagnose(ScrimPass pass, VkCommandBuffer commands, ScrimVulkanTarget target, ScrimLook look,
                                  const ScrimFrame* frame, ScrimCharacterId character, ScrimDrawTwin draw_twin,
                                  void (*flush)(void* user), void* user, const ScrimDiagnosis** diagnosis) {
    return Call::run(__func__, [&](Call& call) {
        const ScrimDiagnosis*& found = answer(diagnosis, "diagnosis");
        const VulkanFrameCall held(call, pass, commands, target, look, frame);
        held.pass->requireFinished();
        required(flush, "flush");
        found = held.pass->give(
            held.pass->vulkan.diagnose(held.commands, held.target->target, held.look->values, held.frame, character,
                                       held.pass->twinDrawer(draw_twin, user), [&] { flush(user); }));
    });
}
