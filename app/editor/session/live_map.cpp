#include "editor/session/live_map.hpp"

#include <algorithm>
#include <utility>

#include "analysis/selection.hpp"
#include "editor/editing/placing.hpp"
#include "editor/widgets/widgets.hpp"
#include "editor/workspace.hpp"
#include "stage/motion.hpp"

namespace scrim::editor {
namespace {

SilhouetteStyle styleOfViewTarget(const Document& document) {
    const std::optional<std::size_t> target = stage::viewTargetIndex(document.stage());
    return target ? analysis::selectionOf(document.look(), document.stage(), *target).style : SilhouetteStyle{};
}

}  // namespace

OcclusionView::OcclusionView(Workspace& workspace) : workspace_(workspace), jobs_(Window::wake) {}

OcclusionView::Inputs OcclusionView::inputs() const {
    const stage::Stage& stage = workspace_.document.stage();
    Inputs result{{.level = stage.level, .camera = stage.camera, .clippingPlane = stage.clippingPlane},
                  workspace_.document.revisions().models,
                  options};
    if (const std::optional<std::size_t> target = stage::viewTargetIndex(stage)) {
        const stage::Item& item = stage.characters[*target];
        result.stage.characters = {
            {.model = item.model, .sprite = item.sprite, .scale = item.scale, .hiddenParts = item.hiddenParts}};
        result.ownUp = glm::round(glm::vec3(0, 100, 0) * stage::rotationMatrix(item.rotation));
    }
    return result;
}

void OcclusionView::update(bool shown) {
    jobs_.poll();
    const SilhouetteStyle style = styleOfViewTarget(workspace_.document);
    options.occluderGap = style.occluderGap;
    const glm::vec2 size = glm::max(workspace_.preview.settings().size, 1);
    options.aspect = size.x / size.y;
    const bool restyled = std::exchange(threshold_, style.minHiddenShare) != style.minHiddenShare;
    if (std::exchange(shown_, shown) != shown || (shown && restyled)) layOverPicture();
    if (!shown && progress()) {
        jobs_.cancelAll();
        remake();
    }
    // Not in the middle of a drag, whose every step would start it again.
    if (shown && !ImGui::IsAnyMouseDown() && inputs() != mapped_) start();
}

void OcclusionView::start() {
    mapped_ = inputs();
    cancelled_ = false;
    failure_.clear();
    map_ = {};
    layOverPicture();
    const Jobs::Work work = [this, chosen = options,
                             scene = workspace_.document.sharedScene()](const Jobs::Report& report) {
        return [this, made = analysis::mapOcclusion(*scene, chosen, [&](float share) { return report({}, share); })] {
            map_ = made;
            layOverPicture();
        };
    };
    jobs_.cancelAll();
    const auto failed = [this](const std::vector<Problem>& problems) {
        if (!problems.empty()) failure_ = problems.front().message;
    };
    jobs_.add({{}, [work] { return work; }, failed});
}

std::optional<float> OcclusionView::progress() const {
    const std::vector<JobStatus> status = jobs_.status();
    return status.empty() ? std::nullopt : std::optional(status.front().progress);
}

void OcclusionView::cancel() {
    jobs_.cancelAll();
    cancelled_ = true;
}

ImU32 OcclusionView::colorOf(const analysis::OcclusionCell& cell) const {
    // They differ in lightness as well as in hue, for those who cannot tell the hues apart.
    if (!cell.onScreen) return IM_COL32(96, 96, 104, 255);
    if (cell.hiddenShare <= 0) return IM_COL32(96, 190, 214, 255);
    if (cell.hiddenShare < threshold_) return IM_COL32(252, 226, 110, 255);
    const float depth = (cell.hiddenShare - threshold_) / std::max(1 - threshold_, 1e-3f);
    const glm::ivec3 mixed(glm::mix(glm::vec3(250, 132, 72), glm::vec3(150, 20, 110), threshold_ < 1 ? depth : 1));
    return IM_COL32(mixed.r, mixed.g, mixed.b, 255);
}

void OcclusionView::layOverPicture() {
    std::vector<render::OverlayVertex> triangles;
    for (const analysis::OcclusionCell& cell : shown_ ? std::span(map_.cells) : std::span<analysis::OcclusionCell>()) {
        const ImVec4 tint = ImGui::ColorConvertU32ToFloat4(colorOf(cell));
        const glm::vec4 color(tint.x, tint.y, tint.z, cell.hiddenShare > 0 ? 0.8f : 0.4f);
        for (const glm::vec2 corner : {glm::vec2(-1, -1), {-1, 1}, {1, 1}, {-1, -1}, {1, 1}, {1, -1}}) {
            const glm::vec2 offset = corner * (map_.cellSize / 2);
            const float rise = -(cell.normal.x * offset.x + cell.normal.z * offset.y) / std::max(cell.normal.y, 0.5f);
            triangles.push_back(
                {cell.feet + glm::vec3(offset.x, rise + std::clamp(0.2f * map_.cellSize, 0.05f, 0.15f), offset.y),
                 color});
        }
    }
    workspace_.preview.setOverlay(std::move(triangles));
    ui::requestFrameIn(0);
}

const analysis::OcclusionCell* OcclusionView::cellAlong(const stage::Ray& ray) const {
    if (!shown_ || map_.cells.empty()) return nullptr;
    if (const auto hit = stage::LevelRays(workspace_.document.scene()).cast(ray, stage::Surfaces::Occluding)) {
        return map_.cellAt(hit->position, map_.cellSize);
    }
    // Ground that the map imagined, round a building on its own, lies at its corner's height.
    const std::optional<float> distance = distanceToPlane(ray, map_.cells.front().feet, {0, 1, 0});
    return distance ? map_.cellAt(ray.at(*distance), 0.01f * map_.cellSize) : nullptr;
}

void OcclusionView::standAt(const analysis::OcclusionCell& cell) {
    Document& document = workspace_.document;
    const std::optional<std::size_t> target = stage::viewTargetIndex(document.stage());
    if (!target) return;
    const stage::Item item = standingAt(document.scene(), *target, cell.feet, workspace_.preview.playback.time);
    if (!document.stage().characters[*target].path.empty()) {
        workspace_.messages.notify(stage::displayName(item) + " has left its path. Undo brings it back.",
                                   Messages::Tone::Plain);
    }
    document.editStage("Stand here", [&](stage::Stage& edited) { edited.characters[*target] = item; });
}

}  // namespace scrim::editor
