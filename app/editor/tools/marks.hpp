// What the tools draw over the picture, and what they share while the pointer works on it.
#pragma once

#include <span>
#include <string_view>

#include "editor/editing/handles.hpp"
#include "editor/session/preview.hpp"
#include "editor/widgets/tool.hpp"

namespace scrim::editor {

/// The mouse, in the pixels of the screen.
Pointer pointerOn(const PictureArea& area);

/// With a dark edge, so that it reads on any picture. Thickness and radius are in logical pixels.
void drawWorldLine(const PictureArea& area, std::span<const glm::vec3> points, ImU32 tint, float thickness);
void drawWorldDot(const PictureArea& area, const glm::vec3& point, ImU32 tint, float radius);
/// An icon on a dark disc.
void drawPlatedGlyph(ImVec2 centre, const char* glyph, ImU32 tint, float radius = 10);
/// Level, with its radius in metres.
void drawWorldRing(const PictureArea& area, const glm::vec3& centre, float radius, ImU32 tint);
/// Tells a program that drives the editor where a point of the world is.
void nameWorldPoint(const PictureArea& area, std::string_view name, const glm::vec3& point);

/// While it lives, time and the camera stand still: one that followed what is being dragged would run away with it.
class Stillness {
public:
    explicit Stillness(Preview& preview);
    ~Stillness();
    Stillness(const Stillness&) = delete;
    Stillness& operator=(const Stillness&) = delete;

private:
    Preview& preview_;
    bool tookCamera_ = false;
};

}  // namespace scrim::editor
