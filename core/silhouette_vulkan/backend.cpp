#include "silhouette_vulkan/backend.hpp"

#include "silhouette_vulkan/layout.hpp"

namespace scrim::silhouette::vulkan {
namespace {

constexpr VkImageLayout sampledLayout = VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL;
constexpr VkImageLayout paintedLayout = VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL;

std::uint32_t groupsFor(int items, int inGroup) {
    return static_cast<std::uint32_t>(std::max(items + inGroup - 1, inGroup) / inGroup);
}

bool needsCopy(const Round& round) {
    const auto blendsItself = [](const Step& step) { return step.paints() && step.blend() == Step::Blend::None; };
    return std::any_of(round.schedule.begin(), round.schedule.end(), blendsItself);
}

}  // namespace

VulkanBackend::VulkanBackend(const VulkanPass::Options& options)
    : device_(std::make_shared<Device>(options)),
      maskPass_(*device_),
      pipelines_(*device_),
      state_(
          *device_, stateBytes,
          VK_BUFFER_USAGE_STORAGE_BUFFER_BIT | VK_BUFFER_USAGE_INDIRECT_BUFFER_BIT | VK_BUFFER_USAGE_TRANSFER_DST_BIT,
          Memory::Use::Gpu),
      frames_(*device_, pipelines_.setLayout()) {}

void VulkanBackend::aim(VkCommandBuffer commands, const HostImages* target) {
    commands_ = commands;
    target_ = target && target->device() == device_->handle ? target : nullptr;
}

ClipSpace VulkanBackend::clipSpaceOf(const Frame& /*frame*/) const {
    return {.zeroToOne = true, .yDown = !(target_ && target_->images().flippedViewport)};
}

// Not the images themselves: what one of a swapchain's cannot do, the others cannot either.
std::array<std::uint64_t, 2> VulkanBackend::identityOfTargets(const Frame& /*frame*/) const {
    if (!target_ || !commands_) return {};
    const VulkanImages& images = target_->images();
    return {std::uint64_t{images.extent.width} << 32 | images.extent.height,
            std::uint64_t{images.color.usage} << 32 | images.color.format};
}

void VulkanBackend::enter(const Plan& plan, bool /*roundFollows*/) {
    if (!commands_) throw Failure("bad-frame", "The command buffer is null.");
    if (plan.rounds.empty() || (frame_ && frame_->number() == plan.number)) return;
    FrameInFlight& next = frames_.of(plan.number);
    next.start(plan);
    if (frame_) std::tie(next.mask, next.targetCopy) = std::tie(frame_->mask, frame_->targetCopy);
    frame_ = &next;
    if (std::exchange(stateEmptied_, true)) return;
    device_->CmdFillBuffer(commands_, state_, 0, VK_WHOLE_SIZE, 0);
}

Targets VulkanBackend::describe(const Frame& frame) {
    if (!target_) throw Failure("bad-target", "The target is empty, or was made on another device.");
    return target_->describe(frame);
}

void VulkanBackend::prepare(const Schedule& schedule) {
    if (!target_) return;
    for (const Step& step : schedule) pipelines_.get(step, target_);
}

// All that can fail comes first, so that a failure leaves the host's images as they were.
void VulkanBackend::beginTwins(const Plan& plan, const Round& round) {
    prepare(round.schedule);
    const VkExtent2D extent{static_cast<std::uint32_t>(tilesFor(plan.viewport.width) * tileSize),
                            static_cast<std::uint32_t>(tilesFor(plan.viewport.height) * tileSize)};
    std::shared_ptr<const Mask>& mask = frame_->mask;
    if (!mask || !mask->owners().suits(extent)) mask = std::make_shared<Mask>(*device_, twinFormats(), extent);
    std::shared_ptr<const Image>& copy = frame_->targetCopy;
    const VkFormat format = target_->images().color.format;
    if (needsCopy(round) && !(copy && copy->suits(extent) && copy->format() == format))
        copy = std::make_shared<Image>(*device_, extent, format, VK_IMAGE_ASPECT_COLOR_BIT,
                                       VK_IMAGE_USAGE_TRANSFER_DST_BIT);

    area_.set(round, target_->images().flippedViewport);
    mask->begin(commands_, area_, plan.depthConvention.reversed);
    drawingTwins_ = true;
}

void VulkanBackend::endTwins() {
    if (std::exchange(drawingTwins_, false)) frame_->mask->end(commands_);
}

void VulkanBackend::execute(const Plan& plan, const Round& round) {
    endTwins();
    const Device& device = *device_;
    const bool surveys = !round.reach.empty();
    Barrier before(access::anything, access::compute),
        after(access::compute | access::draws | access::color, access::anything | access::cpu);
    FrameInFlight::Images images;
    if (surveys) {
        const Mask& mask = *frame_->mask;
        const VkImageLayout hostLayout = target_->images().depth.layout;
        images = {&mask,
                  needsCopy(round) ? frame_->targetCopy.get() : nullptr,
                  {VK_NULL_HANDLE, target_->depthView(), target_->depthReadLayout()}};
        before = Barrier(access::anything, access::compute | access::draws)
                     .change(mask.owners().surface(), VK_IMAGE_LAYOUT_COLOR_ATTACHMENT_OPTIMAL, sampledLayout)
                     .change(mask.depth().surface(), VK_IMAGE_LAYOUT_DEPTH_STENCIL_ATTACHMENT_OPTIMAL, sampledLayout)
                     .change(target_->depth(), hostLayout, target_->depthReadLayout());
        after.change(target_->depth(), target_->depthReadLayout(), hostLayout);
    }
    const VkDescriptorSet set = frame_->bind(plan, round, state_, images);
    device.CmdBindDescriptorSets(commands_, VK_PIPELINE_BIND_POINT_COMPUTE, pipelines_.layout(), 0, 1, &set, 0,
                                 nullptr);
    for (const Step& step : round.schedule) {
        const VkPipeline pipeline = step.paints() ? VK_NULL_HANDLE : pipelines_.get(step, target_);
        if (!pipeline) continue;
        std::exchange(before, Barrier(access::compute, access::compute)).record(device, commands_);
        device.CmdBindPipeline(commands_, VK_PIPELINE_BIND_POINT_COMPUTE, pipeline);
        dispatch(step, round);
    }
    if (round.schedule.paints()) {
        paint(plan, round, set);
        after.change(target_->color(), paintedLayout, target_->images().color.layout);
    }
    after.record(device, commands_);
}

void VulkanBackend::dispatch(const Step& step, const Round& round) {
    const Rect& tiles = round.reach.bounds();
    if (step.kind == Step::Kind::Rail) {
        device_->CmdDispatch(commands_, groupsFor(static_cast<int>(round.slots.size()), railsInGroup), 1, 1);
    } else {
        device_->CmdDispatch(commands_, groupsFor(tiles.width(), tilesInGroup), tiles.height(), 1);
    }
}

/// Leaves the target ready to be painted.
void VulkanBackend::copyTarget(const VkRect2D& area, const Viewport& viewport) const {
    const Surface source = target_->color(), copy = frame_->targetCopy->surface();
    constexpr VkImageLayout from = VK_IMAGE_LAYOUT_TRANSFER_SRC_OPTIMAL, to = VK_IMAGE_LAYOUT_TRANSFER_DST_OPTIMAL;
    Barrier(access::anything, access::transfer)
        .change(source, target_->images().color.layout, from)
        .change(copy, VK_IMAGE_LAYOUT_UNDEFINED, to)
        .record(*device_, commands_);
    const VkOffset3D there{area.offset.x, area.offset.y, 0}, here{there.x - viewport.x, there.y - viewport.y, 0};
    const VkExtent3D extent{area.extent.width, area.extent.height, 1};
    if (target_->images().color.samples == VK_SAMPLE_COUNT_1_BIT) {
        const VkImageCopy region{source.layers(), there, copy.layers(), here, extent};
        device_->CmdCopyImage(commands_, source.image, from, copy.image, to, 1, &region);
    } else {
        const VkImageResolve region{source.layers(), there, copy.layers(), here, extent};
        device_->CmdResolveImage(commands_, source.image, from, copy.image, to, 1, &region);
    }
    Barrier(access::transfer | access::compute, access::draws | access::color)
        .change(source, from, paintedLayout)
        .change(copy, to, sampledLayout)
        .record(*device_, commands_);
}

void VulkanBackend::paint(const Plan& plan, const Round& round, VkDescriptorSet set) {
    const Device& device = *device_;
    const auto [x, y, width, height] = plan.viewport;
    const VkRect2D area = fromTop(round.pixels().moved(x, 0), y + height);
    if (needsCopy(round)) {
        copyTarget(area, plan.viewport);
    } else {
        Barrier(access::anything, access::draws | access::color)
            .change(target_->color(), target_->images().color.layout, paintedLayout)
            .record(device, commands_);
    }
    const VkRenderPassBeginInfo info{VK_STRUCTURE_TYPE_RENDER_PASS_BEGIN_INFO, nullptr, target_->renderPass(),
                                     target_->framebuffer(), area};
    const VkViewport viewport{
        static_cast<float>(x), static_cast<float>(y), static_cast<float>(width), static_cast<float>(height), 0, 1};
    device.CmdBeginRenderPass(commands_, &info, VK_SUBPASS_CONTENTS_INLINE);
    device.CmdSetViewport(commands_, 0, 1, &viewport);
    device.CmdSetScissor(commands_, 0, 1, &area);
    device.CmdBindDescriptorSets(commands_, VK_PIPELINE_BIND_POINT_GRAPHICS, pipelines_.layout(), 0, 1, &set, 0,
                                 nullptr);
    for (const Step& step : round.schedule) {
        if (!step.paints()) continue;
        const List list = step.kind == Step::Kind::Search         ? Contested
                          : step.blend() == Step::Blend::Multiply ? Multiplied
                                                                  : Settled;
        device.CmdBindPipeline(commands_, VK_PIPELINE_BIND_POINT_GRAPHICS, pipelines_.get(step, target_));
        device.CmdDrawIndirect(commands_, state_, list * sizeof(VkDrawIndirectCommand), 1, 0);
    }
    device.CmdEndRenderPass(commands_);
}

std::vector<RailRecord> VulkanBackend::readRails(int slots) {
    const std::span<const RailRecord> records = frame_->rails().first(slots);
    return {records.begin(), records.end()};
}

Backend::ArrivedRails VulkanBackend::arrivedRails(const Plan& latest) {
    const std::uint64_t number = latest.number - std::min<std::uint64_t>(railDelay(), latest.number);
    const FrameInFlight& frame = frames_.of(number);
    return frame.number() == number ? ArrivedRails{number, frame.rails()} : ArrivedRails{};
}

}  // namespace scrim::silhouette::vulkan
