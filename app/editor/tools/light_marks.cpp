#include "editor/tools/light_marks.hpp"

#include <array>
#include <cmath>
#include <glm/geometric.hpp>
#include <glm/gtc/constants.hpp>

#include "editor/tools/marks.hpp"
#include "editor/widgets/widgets.hpp"

namespace scrim::editor {
namespace {

constexpr float lightIconRadius = 11;

void drawCone(const PictureArea& area, const stage::PlacedLight& spot, const glm::vec3& aim, ImU32 tint) {
    constexpr int segments = 32;
    const auto [axis, innerAngle, outerAngle] = spot.cone.value();
    const glm::vec3 across =
        glm::normalize(glm::cross(axis, std::abs(axis.y) < 0.9f ? glm::vec3(0, 1, 0) : glm::vec3(1, 0, 0)));
    const float length =
        std::min(glm::distance(aim, spot.position) / std::max(std::cos(outerAngle), 1e-3f), spot.range.value());
    std::vector<glm::vec3> rim;
    for (int step = 0; step <= segments; ++step) {
        const float turn = glm::two_pi<float>() * static_cast<float>(step) / segments;
        const glm::vec3 outward = across * std::cos(turn) + glm::cross(axis, across) * std::sin(turn);
        rim.push_back(spot.position + (axis * std::cos(outerAngle) + outward * std::sin(outerAngle)) * length);
        if (step % (segments / 4) == 1) drawWorldLine(area, std::array{spot.position, rim.back()}, tint, 1);
    }
    drawWorldLine(area, rim, tint, 1.5f);
}

/// A point's is the ring that it lights on the floor below it, to which a line tells its height.
void drawReach(const PictureArea& area, const stage::Scene& scene, const stage::PlacedLight& light, double time,
               ImU32 tint) {
    if (light.cone) return drawCone(area, light, aimOf(scene, light, time), tint);
    const float range = light.range.value();
    const auto floor =
        stage::LevelRays(scene, time, light.item).cast({light.position, {0, -1, 0}}, stage::Surfaces::Solid, range);
    const float drop = floor ? floor->distance : 0;
    const glm::vec3 foot = light.position - glm::vec3(0, drop, 0);
    drawWorldLine(area, std::array{light.position, foot}, tint, 1);
    drawWorldDot(area, foot, tint, 2);
    drawWorldRing(area, foot, std::sqrt(range * range - drop * drop), tint);
}

}  // namespace

void drawLightMarks(const PictureArea& area, const stage::Scene& scene, const Selection& selection, double time) {
    // More would be a tangle.
    int reachesLeft = 8;
    for (const LightRef light : everyLightOf(scene.stage())) {
        const stage::PlacedLight placed = placedLight(scene, light, time);
        const std::optional<ImVec2> centre = area.project(placed.position);
        if (!centre) continue;
        const glm::vec3& own = scene.stage()[light.item].lights[light.index].color;
        // Paled, so that the darkest shows on its plate.
        const glm::vec3 pale = 0.25f + 0.75f * own;
        const ImU32 tint = ImGui::ColorConvertFloat4ToU32({pale.r, pale.g, pale.b, 1});
        const bool selected = selection.contains(light.item);
        if (selected && reachesLeft-- > 0) drawReach(area, scene, placed, time, tint);
        drawPlatedGlyph(*centre, icon::light, tint, lightIconRadius);
        if (selected) ImGui::GetWindowDrawList()->AddCircle(*centre, px(lightIconRadius), color::accent, 0, px(2));
        nameWorldPoint(area, "Light of " + stage::displayName(scene.stage()[light.item]), placed.position);
    }
}

std::optional<LightRef> lightUnderPointer(const PictureArea& area, const stage::Scene& scene, double time) {
    std::optional<LightRef> nearest;
    float reach = px(lightIconRadius);
    for (const LightRef light : everyLightOf(scene.stage())) {
        const float distance = pointerOn(area).distanceTo(placedLight(scene, light, time).position);
        if (distance > reach) continue;
        reach = distance;
        nearest = light;
    }
    return nearest;
}

glm::vec3 aimOf(const stage::Scene& scene, const stage::PlacedLight& spot, double time) {
    const stage::Ray axis{spot.position, spot.cone.value().direction};
    const auto hit = stage::LevelRays(scene, time).cast(axis, stage::Surfaces::Occluding, spot.range.value());
    return axis.at(hit ? hit->distance : spot.range.value());
}

}  // namespace scrim::editor
