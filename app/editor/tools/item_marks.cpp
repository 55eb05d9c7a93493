#include "editor/tools/item_marks.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <glm/geometric.hpp>
#include <utility>

#include "editor/editing/identity.hpp"
#include "editor/editing/part_marks.hpp"
#include "editor/editing/placing.hpp"
#include "editor/tools/light_marks.hpp"
#include "editor/tools/marks.hpp"
#include "editor/widgets/group_chip.hpp"
#include "editor/widgets/probe.hpp"
#include "editor/widgets/widgets.hpp"
#include "stage/motion.hpp"

namespace scrim::editor {
namespace {

constexpr float markerRadius = 11;

/// The icon that stands for an item with no body to click; null for the rest.
const char* markerOf(const stage::Item& item) {
    return item.smoke && !item.hidden ? icon::smoke : nullptr;
}

void drawHairline(const PictureArea& area, const glm::vec3& from, const glm::vec3& to, ImU32 tint) {
    const std::optional<ImVec2> start = area.project(from);
    const std::optional<ImVec2> end = area.project(to);
    if (start && end) ImGui::GetWindowDrawList()->AddLine(*start, *end, tint, px(1));
}

void drawOwnBox(const PictureArea& area, std::array<glm::vec3, 8> corners, const glm::mat4& toWorld, ImU32 tint) {
    for (glm::vec3& corner : corners) corner = toWorld * glm::vec4(corner, 1);
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const glm::vec3& point = corners[index];
        for (const std::size_t axisBit : {1U, 2U, 4U}) {
            const glm::vec3 edge = corners[index ^ axisBit] - point;
            // Corners alone do not say which tiles of a floor they belong to.
            if ((index & axisBit) == 0) drawHairline(area, point, point + edge, color::withAlpha(tint, 0.55f));
            const float share = std::min(0.25f, area.view.heightAt(point) * 0.03f / std::max(glm::length(edge), 1e-6f));
            drawWorldLine(area, std::array{point, point + edge * share}, tint, 1.5f);
        }
    }
}

/// Through whatever is in front, and even if it is hidden: it is being looked for.
void drawPart(const PictureArea& area, const stage::Instance& instance, const model::Part& part) {
    // Past this it would slow the frame, and its box has to do.
    constexpr std::size_t mostTriangles = 30000;
    const model::Model& model = *instance.model;
    const model::Primitive& primitive = model.primitiveOf(part);
    drawOwnBox(area, cornersOf(instance.pose->bounds(part)), instance.transform, color::warning);
    if (primitive.topology != model::Topology::Triangles || model.triangleCount(part) > mostTriangles) return;

    ImDrawList& list = *ImGui::GetWindowDrawList();
    // Smoothed edges would show every triangle.
    const ImDrawListFlags flags = std::exchange(list.Flags, list.Flags & ~ImDrawListFlags_AntiAliasedFill);
    std::vector<glm::vec3> positions;
    std::vector<std::optional<ImVec2>> points;
    for (std::size_t copy = 0; copy < std::max<std::size_t>(model.nodes[part.node].instances.size(), 1); ++copy) {
        instance.pose->positions(part, positions, copy);
        points.clear();
        for (const glm::vec3& position : positions)
            points.push_back(area.project(instance.transform * glm::vec4(position, 1)));
        for (std::size_t first = 0; first + 2 < primitive.indices.size(); first += 3) {
            const auto corner = [&](std::size_t index) { return points[primitive.indices[first + index]]; };
            if (corner(0) && corner(1) && corner(2))
                list.AddTriangleFilled(*corner(0), *corner(1), *corner(2), color::withAlpha(color::warning, 0.35f));
        }
    }
    list.Flags = flags;
}

void drawPointed(const PictureArea& area, const stage::Scene& scene, const Selection::Pointed& pointed, double time) {
    if (!scene.stage().has(pointed.item)) return;
    if (!pointed.part) return drawChosen(area, scene, pointed.item, time, color::warning);
    const std::optional<stage::Instance> instance = scene.instanceAt(pointed.item, time, area.view);
    if (!instance || *pointed.part >= std::ssize(instance->model->parts)) return;
    const model::Part& part = instance->model->parts[*pointed.part];
    drawPart(area, *instance, part);
    probe::state("highlighted part", part.name);
}

/// Its group's chip and a sign if it blocks, side by side on its top.
void drawTags(const PictureArea& area, const Document& document, stage::ItemRef reference, double time) {
    const stage::Item& item = document.stage()[reference];
    const bool grouped = !item.group.empty();
    if (item.hidden || (!grouped && !blocksAny(item))) return;
    const model::Bounds box = extentOf(document.scene(), reference, time);
    const std::optional<ImVec2> top = area.project({box.center().x, box.max.y, box.center().z});
    if (!top) return;
    const ImVec2 middle = *top - px(0, reference.role == stage::Role::Character ? 14 : 0);
    const ImVec2 apart = px(grouped && blocksAny(item) ? 9 : 0, 0);
    if (grouped) {
        drawGroupChip(document.look(), item.group, middle - apart);
        probe::state("group mark", stage::displayName(item));
    }
    if (blocksAny(item)) {
        drawPlatedGlyph(middle + apart, icon::blocker, color::error, 9);
        probe::state("blocker mark", stage::displayName(item));
    }
}

}  // namespace

void drawChosen(const PictureArea& area, const stage::Scene& scene, stage::ItemRef item, double time, ImU32 tint) {
    const glm::vec3 position = stage::positionAt(scene.stage()[item], time);
    const std::optional<stage::Instance> instance = scene.instanceAtRest(item, time);
    if (!instance || instance->bounds.empty()) return drawWorldDot(area, position, tint, 4);
    const model::Bounds& box = instance->nearBounds;
    if (item.role == stage::Role::Character) {
        const glm::vec3 middle = glm::clamp(position, box.min, box.max);
        const float radius = 0.3f * std::max({box.size().x, box.size().y, box.size().z});
        drawWorldRing(area, {middle.x, box.min.y, middle.z}, radius, tint);
    } else if (instance->sprite) {
        drawOwnBox(area, cornersOf(box), glm::mat4(1), tint);
    } else {
        const glm::vec3 middle = glm::inverse(instance->transform) * glm::vec4(box.center(), 1);
        const glm::vec3 half = scene.sizeOf(item) / glm::abs(scene.stage()[item].scale) / 2.0f;
        drawOwnBox(area, cornersOf({middle - half, middle + half}), instance->transform, tint);
    }
}

void drawItemMarks(const PictureArea& area, const Document& document, Selection& selection, Preview& preview,
                   bool markers) {
    const stage::Scene& scene = document.scene();
    const double time = preview.playback.time;
    for (const stage::ItemRef item : selection.items()) drawChosen(area, scene, item, time, color::accent);
    if (const auto pointed = std::exchange(selection.pointed, std::nullopt)) drawPointed(area, scene, *pointed, time);
    for (const stage::ItemRef item : markers ? everyItemOf(scene.stage()) : Selection::Items()) {
        drawTags(area, document, item, time);
        const char* glyph = markerOf(scene.stage()[item]);
        if (const auto centre = glyph ? area.project(stage::positionAt(scene.stage()[item], time)) : std::nullopt)
            drawPlatedGlyph(*centre, glyph, selection.contains(item) ? color::accent : color::text, markerRadius);
    }

    if (markers) drawLightMarks(area, scene, selection, time);

    if (!probe::enabled()) return;
    for (const stage::Instance& each : preview.snapshot().characters) {
        nameWorldPoint(area, "Character " + each.name, each.bounds.center());
    }
    for (stage::ItemRef piece{stage::Role::Level, 0}; scene.stage().has(piece); ++piece.index) {
        nameWorldPoint(area, "Piece " + stage::displayName(scene.stage()[piece]),
                       extentOf(scene, piece, time).center());
    }
    if (!selection.item()) return;
    const glm::vec3 position = stage::positionAt(scene.stage()[*selection.item()], time);
    probe::state("selected position", fmt::format("{} {} {}", position.x, position.y, position.z));
}

std::optional<stage::ItemRef> markerUnderPointer(const PictureArea& area, const stage::Stage& stage, double time) {
    std::optional<stage::ItemRef> nearest;
    float reach = px(markerRadius);
    for (const stage::ItemRef item : everyItemOf(stage)) {
        if (!markerOf(stage[item])) continue;
        const float distance = pointerOn(area).distanceTo(stage::positionAt(stage[item], time));
        if (distance > reach) continue;
        reach = distance;
        nearest = item;
    }
    return nearest;
}

}  // namespace scrim::editor
