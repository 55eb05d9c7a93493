#include "silhouette_vulkan/frames.hpp"

#include <cstring>

#include "silhouette_vulkan/layout.hpp"

namespace scrim::silhouette::vulkan {
namespace {

/// No device asks for more.
constexpr std::size_t aligned(std::size_t bytes) {
    return (bytes + 255) / 256 * 256;
}

constexpr std::size_t mostRounds = 2;

// A round's upload: the frame's block, the slots' block, and then the header, the records and the reach.
constexpr std::size_t slotBlockStart = aligned(sizeof(FrameConstants));
constexpr std::size_t headerStart = slotBlockStart + slotBlockBytes;

std::size_t roomFor(const Round& round) {
    return aligned(headerStart + sizeof(UploadHeader) + round.constants.capacity * sizeof(SlotRecord) +
                   round.reach.bits().size_bytes());
}

template <class Item>
std::byte* put(std::byte* place, std::span<Item> items) {
    if (!items.empty()) std::memcpy(place, items.data(), items.size_bytes());
    return place + items.size_bytes();
}

}  // namespace

void FrameInFlight::start(const Plan& plan) {
    number_ = 0;
    const Round& round = plan.rounds.front();
    if (const std::size_t room = mostRounds * roomFor(round); uploads_.size() < room) {
        uploads_ = Buffer(*device_, room, VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT | VK_BUFFER_USAGE_STORAGE_BUFFER_BIT,
                          Memory::Use::CpuWrites);
    }
    if (const std::size_t room = round.constants.capacity * sizeof(RailRecord); rails_.size() < room)
        rails_ = Buffer(*device_, room, VK_BUFFER_USAGE_STORAGE_BUFFER_BIT, Memory::Use::CpuReads);
    number_ = plan.number;
}

VkDescriptorSet FrameInFlight::bind(const Plan& plan, const Round& round, VkBuffer state, const Images& given) {
    const auto index = static_cast<std::size_t>(&round - plan.rounds.data());
    const std::size_t start = index * roomFor(round);
    std::byte* const base = uploads_.mapped() + start;
    std::memcpy(base, &round.constants, offsetof(FrameConstants, styles) + plan.styles * sizeof(StyleConstants));
    put(base + slotBlockStart, std::span(plan.slotEntries));
    const UploadHeader header{
        static_cast<std::uint32_t>(round.slots.size()), static_cast<std::uint32_t>(2 * round.reach.wordsInRow()),
        static_cast<std::uint32_t>(std::span(round.slots).size_bytes() / sizeof(std::uint32_t)), 0};
    put(put(put(base + headerStart, std::span(&header, 1)), std::span(round.slots)), round.reach.bits());

    const std::array<VkDescriptorBufferInfo, MaskBinding> buffers{
        {{uploads_, start, sizeof(FrameConstants)},
         {uploads_, start + slotBlockStart, slotBlockBytes},
         {uploads_, start + headerStart, roomFor(round) - headerStart},
         {state, 0, VK_WHOLE_SIZE},
         {given.mask ? VkBuffer{given.mask->cells()} : state, 0, VK_WHOLE_SIZE},
         {rails_, 0, VK_WHOLE_SIZE}}};
    std::array<VkDescriptorImageInfo, BindingCount - MaskBinding> images{};
    if (given.mask) {
        const auto sampled = [](const Image& image) {
            return VkDescriptorImageInfo{VK_NULL_HANDLE, image.view(), VK_IMAGE_LAYOUT_SHADER_READ_ONLY_OPTIMAL};
        };
        // The paint names the copy even where it is specialised not to read it.
        images = {sampled(given.mask->owners()), sampled(given.mask->depth()), given.sceneDepth,
                  sampled(given.targetCopy ? *given.targetCopy : given.mask->depth())};
    }
    const VkDescriptorSet set = given.mask ? sets_.at(index) : sets_.back();
    std::array<VkWriteDescriptorSet, BindingCount> writes{};
    for (std::uint32_t binding = 0; binding < BindingCount; ++binding) {
        writes[binding] = {.sType = VK_STRUCTURE_TYPE_WRITE_DESCRIPTOR_SET,
                           .dstSet = set,
                           .dstBinding = binding,
                           .descriptorCount = 1,
                           .descriptorType = typeOf(binding),
                           .pImageInfo = binding >= MaskBinding ? &images[binding - MaskBinding] : nullptr,
                           .pBufferInfo = binding < MaskBinding ? &buffers[binding] : nullptr};
    }
    device_->UpdateDescriptorSets(device_->handle, given.mask ? BindingCount : MaskBinding, writes.data(), 0, nullptr);
    return set;
}

std::span<const RailRecord> FrameInFlight::rails() const {
    return {reinterpret_cast<const RailRecord*>(rails_.mapped()), rails_.size() / sizeof(RailRecord)};
}

Frames::Frames(const Device& device, VkDescriptorSetLayout layout) {
    const auto count = static_cast<std::uint32_t>(device.options.framesInFlight + 1);
    constexpr std::uint32_t each = std::tuple_size_v<FrameInFlight::Sets>;
    std::array<VkDescriptorPoolSize, BindingCount> sizes{};
    for (std::uint32_t binding = 0; binding < BindingCount; ++binding) sizes[binding] = {typeOf(binding), each * count};
    pool_ = {device, VkDescriptorPoolCreateInfo{.sType = VK_STRUCTURE_TYPE_DESCRIPTOR_POOL_CREATE_INFO,
                                                .maxSets = each * count,
                                                .poolSizeCount = BindingCount,
                                                .pPoolSizes = sizes.data()}};
    std::array<VkDescriptorSetLayout, each> layouts{};
    layouts.fill(layout);
    const VkDescriptorSetAllocateInfo info{VK_STRUCTURE_TYPE_DESCRIPTOR_SET_ALLOCATE_INFO, nullptr, pool_, each,
                                           layouts.data()};
    while (frames_.size() < count) {
        FrameInFlight::Sets sets{};
        check(device.AllocateDescriptorSets(device.handle, &info, sets.data()), "descriptor sets");
        frames_.emplace_back(device, sets);
    }
}

std::size_t Frames::bytes() const {
    std::size_t sum = 0;
    for (auto frame = frames_.begin(); frame != frames_.end(); ++frame) {
        const auto bytesIfFirst = [&](auto member) {
            const auto shares = [&](const FrameInFlight& other) { return other.*member == *frame.*member; };
            return *frame.*member && std::none_of(frames_.begin(), frame, shares) ? (*frame.*member)->bytes() : 0;
        };
        sum += frame->bytes() + bytesIfFirst(&FrameInFlight::mask) + bytesIfFirst(&FrameInFlight::targetCopy);
    }
    return sum;
}

}  // namespace scrim::silhouette::vulkan
