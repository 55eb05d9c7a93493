#include "editor/tools/marks.hpp"

#include <glm/gtc/constants.hpp>
#include <vector>

#include "editor/widgets/probe.hpp"
#include "editor/widgets/widgets.hpp"
#include "stage/ground.hpp"

namespace scrim::editor {
namespace {

constexpr ImU32 markEdge = IM_COL32(12, 12, 16, 170);

}  // namespace

Pointer pointerOn(const PictureArea& area) {
    const ImVec2 mouse = ImGui::GetIO().MousePos - area.min;
    const ImVec2 size = area.max - area.min;
    return {area.view, area.size, {mouse.x, mouse.y}, {size.x, size.y}};
}

void drawWorldLine(const PictureArea& area, std::span<const glm::vec3> points, ImU32 tint, float thickness) {
    ImDrawList* list = ImGui::GetWindowDrawList();
    for (const bool edge : {true, false}) {
        // Leg by leg, since ImGui's joints spike where a line turns back on itself.
        std::optional<ImVec2> last;
        for (const glm::vec3& point : points) {
            const std::optional<ImVec2> next = area.project(point);
            if (last && next)
                list->AddLine(*last, *next, edge ? markEdge : tint, uiScale() * (thickness + (edge ? 2 : 0)));
            last = next;
        }
    }
}

void drawWorldDot(const PictureArea& area, const glm::vec3& point, ImU32 tint, float radius) {
    const std::optional<ImVec2> centre = area.project(point);
    if (!centre) return;
    ImGui::GetWindowDrawList()->AddCircleFilled(*centre, uiScale() * (radius + 1.2f), markEdge);
    ImGui::GetWindowDrawList()->AddCircleFilled(*centre, uiScale() * radius, tint);
}

void drawPlatedGlyph(ImVec2 centre, const char* glyph, ImU32 tint, float radius) {
    ImGui::GetWindowDrawList()->AddCircleFilled(centre, px(radius), color::overPicture);
    ui::drawCentred(centre - px(radius, radius), centre + px(radius, radius), tint, glyph);
}

void drawWorldRing(const PictureArea& area, const glm::vec3& centre, float radius, ImU32 tint) {
    constexpr int segments = 48;
    std::vector<glm::vec3> ring;
    for (int step = 0; step <= segments; ++step) {
        ring.push_back(centre +
                       stage::directionOf(glm::two_pi<float>() * static_cast<float>(step) / segments) * radius);
    }
    drawWorldLine(area, ring, tint, 1.5f);
}

void nameWorldPoint(const PictureArea& area, std::string_view name, const glm::vec3& point) {
    if (const auto centre = probe::enabled() ? area.project(point) : std::nullopt) {
        probe::area(name, *centre - ImVec2(2, 2), *centre + ImVec2(2, 2));
    }
}

Stillness::Stillness(Preview& preview) : preview_(preview), tookCamera_(!preview.freeView) {
    if (preview.playback.playing) preview.playback.toggle();
    if (tookCamera_) preview.freeView = preview.view();
}

Stillness::~Stillness() {
    if (tookCamera_) preview_.freeView.reset();
}

}  // namespace scrim::editor
