#include "editor/session/live_map.hpp"

#include <algorithm>
#include <glm/gtc/type_precision.hpp>
#include <utility>

#include "analysis/selection.hpp"
#include "editor/editing/placing.hpp"
#include "stage/motion.hpp"

namespace scrim::editor {
namespace {

SilhouetteStyle styleOfViewTarget(const Document& document) {
    const std::optional<std::size_t> target = stage::viewTargetIndex(document.stage());
    return target ? analysis::selectionOf(document.look(), document.stage(), {stage::Role::Character, *target}).style
                  : SilhouetteStyle{};
}

}  // namespace

LiveMap::Inputs LiveMap::inputs() const {
    const stage::Stage& stage = document_.stage();
    Inputs result{{.level = stage.level, .camera = stage.camera, .clippingPlane = stage.clippingPlane},
                  document_.revisions().models,
                  options};
    if (const std::optional<std::size_t> target = stage::viewTargetIndex(stage)) {
        const stage::Item& item = stage.characters[*target];
        result.stage.characters = {
            {.model = item.model, .sprite = item.sprite, .scale = item.scale, .hiddenParts = item.hiddenParts}};
        result.ownUp = glm::round(glm::vec3(0, 100, 0) * stage::rotationMatrix(item.rotation));
    }
    return result;
}

void LiveMap::advance(bool dragging, bool panelIsOpen) {
    const bool shown = panelIsOpen || pinned;
    const SilhouetteStyle style = styleOfViewTarget(document_);
    options.occluderGap = style.occluderGap;
    const glm::vec2 size = glm::max(preview_.settings().size, 1);
    options.aspect = size.x / size.y;
    const bool restyled = std::exchange(threshold_, style.minHiddenShare) != style.minHiddenShare;
    if (std::exchange(shown_, shown) != shown || (shown && restyled)) layOverPicture();
    if (!shown && progress()) {
        jobs_.cancelAll();
        remake();
    }
    // Not in the middle of a drag, whose every step would start it again.
    if (shown && !dragging && inputs() != mapped_) start();
}

void LiveMap::start() {
    mapped_ = inputs();
    cancelled_ = false;
    failure_.clear();
    map_ = {};
    layOverPicture();
    const Jobs::Work work = [this, make = make, chosen = options,
                             scene = document_.sharedScene()](const Jobs::Report& report) {
        return [this, made = make(*scene, chosen, [&](float share) { return report({}, share); })] {
            map_ = made;
            layOverPicture();
        };
    };
    jobs_.cancelAll();
    const auto failed = [this](const std::vector<Problem>& problems) {
        if (!problems.empty()) failure_ = problems.front().message;
    };
    jobs_.add({"Making the map", [work] { return work; }, failed});
}

std::optional<float> LiveMap::progress() const {
    const std::vector<JobStatus> status = jobs_.status();
    return status.empty() ? std::nullopt : std::optional(status.front().progress);
}

void LiveMap::cancel() {
    jobs_.cancelAll();
    cancelled_ = true;
}

Color LiveMap::colorOf(const analysis::OcclusionCell& cell) const {
    // They differ in lightness as well as in hue, for those who cannot tell the hues apart.
    if (!cell.onScreen) return {96, 96, 104};
    if (cell.hiddenShare <= 0) return {96, 190, 214};
    if (cell.hiddenShare < threshold_) return {252, 226, 110};
    const float depth = (cell.hiddenShare - threshold_) / std::max(1 - threshold_, 1e-3f);
    const glm::u8vec3 mixed(glm::mix(glm::vec3(250, 132, 72), glm::vec3(150, 20, 110), threshold_ < 1 ? depth : 1));
    return {mixed.r, mixed.g, mixed.b};
}

void LiveMap::layOverPicture() {
    std::vector<render::OverlayVertex> triangles;
    for (const analysis::OcclusionCell& cell : shown_ ? std::span(map_.cells) : std::span<analysis::OcclusionCell>()) {
        const Color tint = colorOf(cell);
        const glm::vec4 color(glm::vec3(tint.red, tint.green, tint.blue) / 255.0f, cell.hiddenShare > 0 ? 0.8f : 0.4f);
        for (const glm::vec2 corner : {glm::vec2(-1, -1), {-1, 1}, {1, 1}, {-1, -1}, {1, 1}, {1, -1}}) {
            const glm::vec2 offset = corner * (map_.cellSize / 2);
            const float rise = -(cell.normal.x * offset.x + cell.normal.z * offset.y) / std::max(cell.normal.y, 0.5f);
            triangles.push_back(
                {cell.feet + glm::vec3(offset.x, rise + std::clamp(0.2f * map_.cellSize, 0.05f, 0.15f), offset.y),
                 color});
        }
    }
    preview_.setOverlay(std::move(triangles));
    requestFrameIn(0);
}

const analysis::OcclusionCell* LiveMap::cellAlong(const stage::Ray& ray) const {
    if (!shown_ || map_.cells.empty()) return nullptr;
    if (const auto hit = stage::LevelRays(document_.scene()).cast(ray, stage::Surfaces::Occluding)) {
        return map_.cellAt(hit->position, map_.cellSize);
    }
    // Ground that the map imagined, round a building on its own, lies at its corner's height.
    const std::optional<float> distance = distanceToPlane(ray, map_.cells.front().feet, {0, 1, 0});
    return distance ? map_.cellAt(ray.at(*distance), 0.01f * map_.cellSize) : nullptr;
}

void LiveMap::standAt(const analysis::OcclusionCell& cell) {
    const std::optional<std::size_t> target = stage::viewTargetIndex(document_.stage());
    if (!target) return;
    const stage::Item item = standingAt(document_.scene(), *target, cell.feet, preview_.playback.time);
    if (!document_.stage().characters[*target].path.empty()) {
        dialogs_.notify(stage::displayName(item) + " has left its path. Undo brings it back.", Tone::Plain);
    }
    document_.editStage("Stand here", [&](stage::Stage& edited) { edited.characters[*target] = item; });
}

}  // namespace scrim::editor
