// In a build without Vulkan the library still has every name, so that a binding which looks them all up loads.
#include "c/call.hpp"

namespace {

/// Empties the call's answers, and refuses it.
template <class... Answers>
ScrimResult withoutVulkan(const char* function, Answers*... answers) {
    ((answers != nullptr ? void(*answers = nullptr) : void()), ...);
    return scrim::c::Call::run(function, [](scrim::c::Call& /*call*/) {
        scrim::c::refuse(SCRIM_ERROR_UNSUPPORTED, {"This library was built without Vulkan."});
    });
}

}  // namespace

// NOLINTBEGIN(readability-named-parameter): scrim.h names them.
ScrimBool scrim_has_vulkan() {
    return 0;
}

const char* scrim_twin_snippet_hlsl() {
    return nullptr;
}

ScrimResult scrim_vulkan_pass_create(const ScrimVulkanOptions*, ScrimPass* pass) {
    return withoutVulkan(__func__, pass);
}

ScrimResult scrim_vulkan_twin_formats(ScrimPass, const ScrimVulkanTwinFormats** formats) {
    return withoutVulkan(__func__, formats);
}

ScrimResult scrim_vulkan_target_create(ScrimPass, const ScrimVulkanImages*, ScrimVulkanTarget* target) {
    return withoutVulkan(__func__, target);
}

ScrimResult scrim_vulkan_target_destroy(ScrimVulkanTarget target) {
    return target != nullptr ? withoutVulkan(__func__) : SCRIM_OK;
}

ScrimResult scrim_vulkan_draw(ScrimPass, VkCommandBuffer_T*, ScrimVulkanTarget, ScrimLook, const ScrimFrame*,
                              ScrimDrawTwin, void*) {
    return withoutVulkan(__func__);
}

ScrimResult scrim_vulkan_begin(ScrimPass, VkCommandBuffer_T*, ScrimVulkanTarget, ScrimLook, const ScrimFrame*,
                               const ScrimTwins** twins) {
    return withoutVulkan(__func__, twins);
}

ScrimResult scrim_vulkan_twin_area(ScrimPass, VkViewport*, VkRect2D*) {
    return withoutVulkan(__func__);
}

ScrimResult scrim_vulkan_diagnose(ScrimPass, VkCommandBuffer_T*, ScrimVulkanTarget, ScrimLook, const ScrimFrame*,
                                  ScrimCharacterId, ScrimDrawTwin, void (*)(void*), void*,
                                  const ScrimDiagnosis** diagnosis) {
    return withoutVulkan(__func__, diagnosis);
}
// NOLINTEND(readability-named-parameter)
