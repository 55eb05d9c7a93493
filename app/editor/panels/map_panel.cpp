// The occlusion map's panel: a plan from above, which also shows the ground that the camera cannot see.
#include <GLFW/glfw3.h>
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/geometric.hpp>

#include "editor/panels/panels.hpp"
#include "editor/widgets/fields.hpp"
#include "editor/widgets/probe.hpp"
#include "stage/motion.hpp"

namespace scrim::editor {
namespace {

/// The map's cells on the screen, with X to the right and Z down.
struct MapPlan {
    ImVec2 corner;
    glm::vec2 origin{0};  ///< The X and Z of that corner.
    float scale = 1;      ///< Pixels a metre.

    ImVec2 at(float x, float z) const { return corner + ImVec2(x - origin.x, z - origin.y) * scale; }
    glm::vec3 worldAt(ImVec2 screen, float height) const {
        return {origin.x + (screen.x - corner.x) / scale, height, origin.y + (screen.y - corner.y) / scale};
    }
};

model::Bounds boundsOfCells(const analysis::OcclusionMap& map) {
    model::Bounds box;
    for (const analysis::OcclusionCell& cell : map.cells) box.add({cell.feet - map.cellSize, cell.feet + map.cellSize});
    return box;
}

/// Of each place, the storey nearest `height`. Neighbours of one colour make one rectangle.
void drawPlanCells(const LiveMap& view, const MapPlan& plan, float height) {
    const analysis::OcclusionMap& map = view.map();
    const float half = map.cellSize / 2;
    const analysis::OcclusionCell* first = nullptr;
    const analysis::OcclusionCell* last = nullptr;
    const auto flush = [&] {
        if (!first) return;
        ImGui::GetWindowDrawList()->AddRectFilled(plan.at(first->feet.x - half, first->feet.z - half),
                                                  plan.at(last->feet.x + half, last->feet.z + half),
                                                  ui::packed(view.colorOf(*first)));
    };
    for (std::size_t index = 0; index < map.cells.size();) {
        const analysis::OcclusionCell* cell = &map.cells[index];
        for (; index < map.cells.size() && map.cells[index].place == cell->place; ++index) {
            if (std::abs(map.cells[index].feet.y - height) < std::abs(cell->feet.y - height)) cell = &map.cells[index];
        }
        if (!last || cell->place != last->place + glm::ivec2(1, 0) || view.colorOf(*cell) != view.colorOf(*last)) {
            flush();
            first = cell;
        }
        last = cell;
    }
    flush();
}

/// The view target, and a line from it toward the game's camera.
void drawPlanMarker(const stage::View& camera, const MapPlan& plan, const glm::vec3& feet) {
    ImDrawList* list = ImGui::GetWindowDrawList();
    const ImVec2 centre = plan.at(feet.x, feet.z);
    const glm::vec3 back = -camera.rayTo(feet).direction;
    const ImVec2 toCamera = ImVec2(back.x, back.z) * (1 / std::max(std::hypot(back.x, back.z), 1e-3f));
    list->AddLine(centre, centre + toCamera * px(16), color::chrome, px(2));
    list->AddCircleFilled(centre + toCamera * px(25), px(10), color::overPicture);
    {
        const ScopedFont small(Font::Small);
        ui::drawCentred(centre + toCamera * px(25) - px(10, 10), centre + toCamera * px(25) + px(10, 10), color::text,
                        icon::camera);
    }
    list->AddCircleFilled(centre, px(6), color::chrome);
    list->AddCircleFilled(centre, px(4), color::text);
}

void drawPlan(const stage::View& camera, LiveMap& view, const glm::vec3& feet) {
    const model::Bounds box = boundsOfCells(view.map());
    const float width = ImGui::GetContentRegionAvail().x;
    MapPlan plan{.origin = {box.min.x, box.min.z}, .scale = width / std::max(box.size().x, box.size().z)};
    const ImVec2 min = ImGui::GetCursorScreenPos();
    const ImVec2 size(width, std::max(box.size().z * plan.scale, px(24)));
    plan.corner = min + (size - ImVec2(box.size().x, box.size().z) * plan.scale) * 0.5f;
    const bool clicked = ImGui::InvisibleButton("plan", size);
    probe::item("Occlusion plan");
    ImGui::GetWindowDrawList()->AddRectFilled(min, min + size, color::well, px(4));
    ImGui::PushClipRect(min, min + size, true);
    drawPlanCells(view, plan, feet.y);
    drawPlanMarker(camera, plan, feet);
    ImGui::PopClipRect();

    const glm::vec3 pointed = plan.worldAt(ImGui::GetIO().MousePos, feet.y);
    // The most hidden cells lie against walls, and may be a pixel wide.
    const float anyStorey = box.size().y + std::abs(feet.y - box.min.y);
    const analysis::OcclusionCell* cell =
        ImGui::IsItemHovered() ? view.map().cellNear(pointed, anyStorey, px(12) / plan.scale) : nullptr;
    if (!cell) return;
    ImGui::GetWindowDrawList()->AddCircle(plan.at(cell->feet.x, cell->feet.z), px(5), color::text, 0, px(2));
    ui::tooltip(cell->onScreen ? fmt::format("{:.0f}% hidden", 100 * cell->hiddenShare) : "Off screen",
                "Click to stand here.");
    if (clicked) view.standAt(*cell);
}

void drawLegendRow(const LiveMap& view, const analysis::OcclusionCell& from, const analysis::OcclusionCell& to,
                   const std::string& meaning) {
    const ImVec2 min = ImGui::GetCursorScreenPos() + px(0, 2);
    const ImVec2 size(px(24), ImGui::GetTextLineHeight() - px(4));
    const ImU32 left = ui::packed(view.colorOf(from));
    const ImU32 right = ui::packed(view.colorOf(to));
    ImGui::GetWindowDrawList()->AddRectFilledMultiColor(min, min + size, left, right, right, left);
    ImGui::Dummy(size);
    ImGui::SameLine();
    ui::text(meaning, color::dim);
}

void drawLegend(const LiveMap& view) {
    const float threshold = view.threshold();
    drawLegendRow(view, {}, {}, "In plain sight");
    if (threshold > 0) {
        const analysis::OcclusionCell partly{.hiddenShare = threshold / 2};
        drawLegendRow(view, partly, partly, fmt::format("Under {:.0f}% hidden", 100 * threshold));
    }
    drawLegendRow(view, {.hiddenShare = std::max(threshold, 1e-3f)}, {.hiddenShare = 1},
                  "Silhouette, to wholly hidden");
    const auto& cells = view.map().cells;
    if (std::any_of(cells.begin(), cells.end(), [](const analysis::OcclusionCell& cell) { return !cell.onScreen; })) {
        drawLegendRow(view, {.onScreen = false}, {.onScreen = false}, "Off screen");
    }
}

class MapPanel : public Panel {
public:
    MapPanel(const Document& document, Preview& preview, LiveMap& map)
        : Panel({"Map",
                 icon::map,
                 Dock::Left,
                 "Occlusion map: how hidden the view target would be, wherever it could stand.",
                 {GLFW_KEY_M}}),
          document_(document),
          preview_(preview),
          map_(map) {}

    void draw() override {
        const stage::Stage& stage = document_.stage();
        const std::optional<std::size_t> target = stage::viewTargetIndex(stage);
        if (!target || stage.level.empty()) return ui::emptyState(icon::map, "The map needs a level and a character.");
        const std::string name = stage::displayName(stage.characters[*target]);
        const glm::vec3 feet = stage::positionAt(stage.characters[*target], preview_.playback.time);

        probe::state("occlusion cells", static_cast<double>(map_.map().cells.size()));
        if (const std::optional<float> progress = map_.progress()) {
            ui::paragraph("Standing " + name + " everywhere\u2026");
            ui::progressBar(*progress, ImGui::GetContentRegionAvail().x);
            if (ui::button("Cancel the map", {.caption = "Cancel"})) map_.cancel();
        } else if (map_.wasCancelled() || !map_.failure().empty()) {
            if (!map_.failure().empty()) ui::note(Severity::Error, map_.failure());
            if (ui::button("Make the map", {.emphasis = ui::Emphasis::Primary, .width = -1})) map_.remake();
        } else if (map_.map().cells.empty()) {
            ui::paragraph("This level has no ground where " + name + " has room to stand. Is it at the right scale?");
        } else {
            const float showing = map_.map().shareShowing(map_.threshold());
            probe::state("occlusion showing", showing);
            ui::paragraph(fmt::format("{} needs a silhouette on {:.0f}% of the ground. Click a spot to stand there.",
                                      name, 100 * showing),
                          color::text);
            drawPlan(cameraAt(document_.scene(), preview_.playback.time, {1280, 720}), map_, feet);
            drawLegend(map_);
            if (map_.map().unreachableShare > 0.75f) {
                ui::note(
                    Severity::Warning,
                    "Most of this level cannot be walked to from here. Switch off Reachable only to map all of it.");
            }
            ui::gap();
            if (ui::button("Look from above", {.icon = icon::eye, .width = -1})) lookFromAbove();
        }
        ui::gap();
        drawSettings(map_.options);
    }

private:
    void lookFromAbove() {
        stage::View& view = preview_.takeFreeView();
        view.position = view.target + glm::vec3(0, 10, 1.5f);
        preview_.frame(boundsOfCells(map_.map()));
    }

    void drawSettings(analysis::OcclusionOptions& options) {
        static constexpr std::array resolutions{64, 128, 256};
        static constexpr std::array<std::string_view, 3> names{"Low", "Mid", "High"};
        int detail = static_cast<int>(std::find(resolutions.begin(), resolutions.end(), options.resolution) -
                                      resolutions.begin());
        if (ui::choiceRow("Detail", names, detail)) options.resolution = resolutions[detail];
        ui::toggleRow("Reachable only", options.reachableOnly,
                      "Leaves out roofs and other ground that cannot be walked to.");
        ui::toggleRow("Keep showing", map_.pinned, "The map stays on the picture when this panel is closed.");
    }

    const Document& document_;
    Preview& preview_;
    LiveMap& map_;
};

}  // namespace

std::unique_ptr<Panel> makeMapPanel(const Document& document, Preview& preview, LiveMap& map) {
    return std::make_unique<MapPanel>(document, preview, map);
}

}  // namespace scrim::editor
