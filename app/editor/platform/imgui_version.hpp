// What differs between the versions of Dear ImGui that Scrim builds on, 1.86 to 1.92.
#pragma once

#include <imgui.h>

#include <array>

namespace scrim::editor::imgui {

void pushFont(ImFont* font, float size);
/// After the atlas has been given other fonts, of which the first has that size.
void useNewFonts(float size);
ImTextureID textureId(unsigned texture);

/// Which of a key's two GLFW codes the backend wants: its place on the keyboard, or what its keycap says.
int keyForBackend(int place, int keycap);

struct HeldInput {
    ImVec2 pointer{-FLT_MAX, -FLT_MAX};
    std::array<bool, 3> buttons{};
    int modifiers = 0;  ///< GLFW's bits.
};

/// Overrides the backend, which asks GLFW for the state as it is now: that may be several events ahead.
void publish(const HeldInput& held);

}  // namespace scrim::editor::imgui
