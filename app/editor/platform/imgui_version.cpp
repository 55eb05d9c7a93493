#include "editor/platform/imgui_version.hpp"

#include <GLFW/glfw3.h>
#include <imgui_impl_opengl3.h>

#include <cstdint>

namespace scrim::editor::imgui {

void pushFont(ImFont* font, [[maybe_unused]] float size) {
#if IMGUI_VERSION_NUM < 19200
    ImGui::PushFont(font);
#else
    ImGui::PushFont(font, size);
#endif
}

void useNewFonts([[maybe_unused]] float size) {
#if IMGUI_VERSION_NUM < 19200
    ImGui_ImplOpenGL3_DestroyFontsTexture();
    ImGui_ImplOpenGL3_CreateFontsTexture();
#else
    ImGui::GetStyle().FontSizeBase = size;
#endif
}

ImTextureID textureId(unsigned texture) {
    // A pointer in some versions, and a number in others.
    return (ImTextureID) static_cast<std::uintptr_t>(texture);
}

int keyForBackend(int place, int keycap) {
    // Later backends look the keycap up themselves.
    return IMGUI_VERSION_NUM < 18700 ? keycap : place;
}

void publish(const HeldInput& held) {
    ImGuiIO& io = ImGui::GetIO();
    const auto isHeld = [&](int modifier) { return (held.modifiers & modifier) != 0; };
#if IMGUI_VERSION_NUM < 18700
    io.MousePos = held.pointer;
    for (int button = 0; button < std::ssize(held.buttons); ++button) io.MouseDown[button] = held.buttons[button];
    io.KeyCtrl = isHeld(GLFW_MOD_CONTROL);
    io.KeyShift = isHeld(GLFW_MOD_SHIFT);
    io.KeyAlt = isHeld(GLFW_MOD_ALT);
    io.KeySuper = isHeld(GLFW_MOD_SUPER);
#else
    io.ConfigInputTrickleEventQueue = false;
    io.AddMousePosEvent(held.pointer.x, held.pointer.y);
    for (int button = 0; button < std::ssize(held.buttons); ++button)
        io.AddMouseButtonEvent(button, held.buttons[button]);
    io.AddKeyEvent(ImGuiMod_Ctrl, isHeld(GLFW_MOD_CONTROL));
    io.AddKeyEvent(ImGuiMod_Shift, isHeld(GLFW_MOD_SHIFT));
    io.AddKeyEvent(ImGuiMod_Alt, isHeld(GLFW_MOD_ALT));
    io.AddKeyEvent(ImGuiMod_Super, isHeld(GLFW_MOD_SUPER));
#endif
}

}  // namespace scrim::editor::imgui
