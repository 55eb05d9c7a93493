#include <GLFW/glfw3.h>
#include <fmt/core.h>

#include "editor/editing/crowd.hpp"
#include "editor/editing/placing.hpp"
#include "editor/tools/marks.hpp"
#include "editor/tools/tools.hpp"
#include "editor/widgets/fields.hpp"
#include "stage/motion.hpp"

namespace scrim::editor {
namespace {

class CrowdTool : public StageTool {
public:
    CrowdTool(const ToolParts& parts, Dialogs& dialogs)
        : StageTool(parts, {"Crowd",
                            icon::crowd,
                            "Scatter copies of a character over the ground.",
                            {GLFW_KEY_T},
                            "Click the ground to scatter a crowd there."}),
          dialogs_(dialogs) {}

    void click(const PictureArea& area) override {
        const std::optional<std::size_t> subject = selection_.subject();
        const std::optional<glm::vec3> centre = centreUnderPointer(area);
        if (!subject || !centre) return;
        ++options_.seed;
        const std::vector<stage::Item> crowd = scatter(document_.scene(), *subject, *centre, options_);
        const bool added = document_.editStage("Scatter a crowd", [&](stage::Stage& edited) {
            for (const stage::Item& item : crowd) stage::addItem(edited, stage::Role::Character, item);
        });
        if (added && std::ssize(crowd) < options_.count) {
            dialogs_.notify(fmt::format("There was room for {} of {} here.", crowd.size(), options_.count),
                            Tone::Plain);
        }
    }

    void draw(const PictureArea& area, bool active) override {
        if (const auto centre = active && area.hovered ? centreUnderPointer(area) : std::nullopt) {
            drawWorldRing(area, *centre, options_.radius, color::accent);
            drawWorldDot(area, *centre, color::accent, 3);
        }
    }

    bool hasOptions() const override { return true; }

    void drawOptions() override {
        const std::optional<std::size_t> subject = selection_.subject();
        if (!subject) return ui::paragraph("Add a character first.");
        ui::paragraph("Click the ground for copies of " + stage::displayName(document_.stage().characters[*subject]) +
                      ".");
        ui::numberRow("Count", options_.count, {.slider = ui::Scale{1, 100, true}, .min = 1, .max = 1000});
        ui::numberRow("Radius", options_.radius,
                      {.slider = ui::Scale{1, 40, false, true}, .min = 0.1f, .max = 1000, .unit = "m"});
        ui::toggleRow("Wander", options_.wanders, "Each walks to and fro, where it has room.");
        ui::toggleRow("Silhouettes", options_.silhouettes, "Each shows one, whatever the look says.");
    }

private:
    std::optional<glm::vec3> centreUnderPointer(const PictureArea& area) const {
        const std::optional<std::size_t> subject = selection_.subject();
        if (!subject) return std::nullopt;
        const float height = stage::positionAt(document_.stage().characters[*subject], preview_.playback.time).y;
        return Floors(document_.sharedScene()).along(pointerOn(area).ray(), height);
    }

    Dialogs& dialogs_;
    CrowdOptions options_;
};

}  // namespace

std::unique_ptr<Tool> makeCrowdTool(const ToolParts& parts, Dialogs& dialogs) {
    return std::make_unique<CrowdTool>(parts, dialogs);
}

}  // namespace scrim::editor
