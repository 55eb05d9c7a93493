#include "c/structs.hpp"

#include <algorithm>
#include <limits>

#include "scrim/frame.hpp"
#include "scrim/post.hpp"

namespace scrim::c {
namespace {

/// How every struct begins.
struct Head {
    std::uint32_t size;
    std::uint32_t type;
};

/// No struct will grow past this, so a greater size is a mistake, such as that of a whole array.
constexpr std::size_t greatestSize = 4096;

Head headOf(const void* given) {
    Head head{};
    std::memcpy(&head, given, sizeof head);
    return head;
}

template <class Struct>
ScrimResult start(const char* function, Struct* given, std::size_t size) {
    return Call::run(function, [&](Call& /*call*/) {
        const Shape& shape = shapeOf<Struct>;
        if (size < shape.firstSize || size > greatestSize) {
            refuse(SCRIM_ERROR_ARGUMENT, {"`size` is ", std::to_string(size), ", but a ", shape.name, " takes ",
                                          std::to_string(shape.size), " bytes."});
        }
        const auto value = started<Struct>();
        writeItem(shape, &value, required(given, shape.name), size);
    });
}

void leaveOut(float (&point)[3]) {
    std::fill_n(point, 3, std::numeric_limits<float>::quiet_NaN());
}

template <class CFrame, class CppFrame>
void setViewDefaults(CFrame& frame, const CppFrame& defaults) {
    frame.depth_framebuffer = SCRIM_SAME_AS_COLOR;
    std::copy_n(defaults.view.elements.begin(), 16, frame.view);
    std::copy_n(defaults.projection.elements.begin(), 16, frame.projection);
    frame.pixel_ratio = defaults.pixelRatio;
}

}  // namespace

void setDefaults(ScrimCharacter& character) {
    leaveOut(character.bounds_min);
    leaveOut(character.bounds_max);
    character.opacity = 1;
    std::fill_n(character.tint, 3, 1.0F);
}

void setDefaults(ScrimBlocker& blocker) {
    leaveOut(blocker.bounds_min);
    leaveOut(blocker.bounds_max);
}

void setDefaults(ScrimFrame& frame) {
    setViewDefaults(frame, Frame());
    frame.delta_seconds = SCRIM_READ_CLOCK;
    frame.strength = Frame().strength;
    frame.view_target = SCRIM_NO_CHARACTER;
}

void setDefaults(ScrimRail& rail) {
    rail.held_seconds = -1;
}

void setDefaults(ScrimGlOptions& options) {
    options.restore_gl_state = 1;
}

void setDefaults(ScrimPostFrame& frame) {
    setViewDefaults(frame, PostFrame());
    leaveOut(frame.focus_point);
    frame.blur_quality = PostFrame().blurQuality;
    std::fill_n(frame.output_viewport, 4, -1);
}

void setDefaults(ScrimVulkanOptions& options) {
    options.frames_in_flight = 3;
}

void setDefaults(ScrimVulkanImages& images) {
    images.color_samples = images.depth_samples = 1;
}

std::size_t sizeOfGiven(const Shape& shape, const void* given, std::string_view name) {
    const Head head = headOf(required(given, name));
    if (head.type != shape.type || head.size < shape.firstSize || head.size > greatestSize)
        refuse(SCRIM_ERROR_ARGUMENT, {"`", name, "` is not a ", shape.name, " that its _init function has started."});
    return head.size;
}

void readItem(const Shape& shape, const void* given, std::size_t index, void* value, std::string_view name) {
    const std::size_t size = sizeOfGiven(shape, given, name);
    const char* item = static_cast<const char*>(given) + index * size;
    if (const Head head = headOf(item); head.type != shape.type || head.size != size) {
        refuse(SCRIM_ERROR_ARGUMENT, {"`", name, "[", std::to_string(index), "]` is not a ", shape.name,
                                      " that its _init function has started, with the size of one."});
    }
    const std::size_t known = std::min(size, shape.size);
    if (std::any_of(item + known, item + size, [](char byte) { return byte != 0; })) {
        refuse(SCRIM_ERROR_ARGUMENT, {"`", name, "` sets a member of ", shape.name, " that this library, ",
                                      SCRIM_VERSION, ", does not have."});
    }
    std::memcpy(value, item, known);
}

void writeItem(const Shape& shape, const void* value, void* given, std::size_t size) {
    const Head head{static_cast<std::uint32_t>(size), shape.type};
    std::memset(given, 0, size);
    std::memcpy(given, value, std::min(size, shape.size));
    std::memcpy(given, &head, sizeof head);
}

}  // namespace scrim::c

ScrimResult scrim_look_options_init(ScrimLookOptions* options, size_t size) {
    return scrim::c::start(__func__, options, size);
}

ScrimResult scrim_character_init(ScrimCharacter* character, size_t size) {
    return scrim::c::start(__func__, character, size);
}

ScrimResult scrim_blocker_init(ScrimBlocker* blocker, size_t size) {
    return scrim::c::start(__func__, blocker, size);
}

ScrimResult scrim_frame_init(ScrimFrame* frame, size_t size) {
    return scrim::c::start(__func__, frame, size);
}

ScrimResult scrim_rail_init(ScrimRail* rail, size_t size) {
    return scrim::c::start(__func__, rail, size);
}

ScrimResult scrim_gl_options_init(ScrimGlOptions* options, size_t size) {
    return scrim::c::start(__func__, options, size);
}

ScrimResult scrim_post_frame_init(ScrimPostFrame* frame, size_t size) {
    return scrim::c::start(__func__, frame, size);
}

ScrimResult scrim_vulkan_options_init(ScrimVulkanOptions* options, size_t size) {
    return scrim::c::start(__func__, options, size);
}

ScrimResult scrim_vulkan_images_init(ScrimVulkanImages* images, size_t size) {
    return scrim::c::start(__func__, images, size);
}
