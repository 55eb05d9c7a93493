#include <GLFW/glfw3.h>
#include <fmt/core.h>

#include "editor/editing/crowd.hpp"
#include "editor/editing/placing.hpp"
#include "editor/tools/marks.hpp"
#include "editor/tools/tools.hpp"
#include "editor/widgets/fields.hpp"
#include "editor/workspace.hpp"
#include "stage/motion.hpp"

namespace scrim::editor {
namespace {

class CrowdTool : public Tool {
public:
    Info info() const override {
        return {"Crowd",
                icon::crowd,
                "Scatter copies of a character over the ground.",
                {GLFW_KEY_T},
                "Click the ground to scatter a crowd there."};
    }

    void click(Workspace& workspace, const PictureArea& area) override {
        const std::optional<std::size_t> subject = workspace.subject();
        const std::optional<glm::vec3> centre = centreUnderPointer(workspace, area);
        if (!subject || !centre) return;
        ++options_.seed;
        const std::vector<stage::Item> crowd = scatter(workspace.document.scene(), *subject, *centre, options_);
        const bool added = workspace.document.editStage("Scatter a crowd", [&](stage::Stage& edited) {
            for (const stage::Item& item : crowd) stage::addItem(edited, stage::Role::Character, item);
        });
        if (added && std::ssize(crowd) < options_.count) {
            workspace.messages.notify(fmt::format("There was room for {} of {} here.", crowd.size(), options_.count),
                                      Messages::Tone::Plain);
        }
    }

    void draw(Workspace& workspace, const PictureArea& area, bool active) override {
        if (const auto centre = active && area.hovered ? centreUnderPointer(workspace, area) : std::nullopt) {
            drawWorldRing(area, *centre, options_.radius, color::accent);
            drawWorldDot(area, *centre, color::accent, 3);
        }
    }

    bool hasOptions() const override { return true; }

    void drawOptions(Workspace& workspace) override {
        const std::optional<std::size_t> subject = workspace.subject();
        if (!subject) return ui::paragraph("Add a character first.");
        ui::paragraph("Click the ground for copies of " +
                      stage::displayName(workspace.document.stage().characters[*subject]) + ".");
        ui::numberRow("Count", options_.count, {.slider = ui::Scale{1, 100, true}, .min = 1, .max = 1000});
        ui::numberRow("Radius", options_.radius,
                      {.slider = ui::Scale{1, 40, false, true}, .min = 0.1f, .max = 1000, .unit = "m"});
        ui::toggleRow("Wander", options_.wanders, "Each walks to and fro, where it has room.");
        ui::toggleRow("Silhouettes", options_.silhouettes, "Each shows one, whatever the look says.");
    }

private:
    static std::optional<glm::vec3> centreUnderPointer(const Workspace& workspace, const PictureArea& area) {
        const std::optional<std::size_t> subject = workspace.subject();
        if (!subject) return std::nullopt;
        const float height =
            stage::positionAt(workspace.document.stage().characters[*subject], workspace.preview.playback.time).y;
        return Floors(workspace.document.sharedScene()).along(pointerOn(area).ray(), height);
    }

    CrowdOptions options_;
};

}  // namespace

std::unique_ptr<Tool> makeCrowdTool() {
    return std::make_unique<CrowdTool>();
}

}  // namespace scrim::editor
