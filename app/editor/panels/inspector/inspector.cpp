#include "editor/panels/inspector/inspector.hpp"

#include <algorithm>

#include "editor/panels/inspector/camera_page.hpp"
#include "editor/widgets/probe.hpp"

namespace scrim::editor {

void Inspector::draw(ui::Box box) {
    drawTabs(box.takeTop(px(36)));
    if (workspace_.inspectorPage == Workspace::Page::Look) return look_.draw(box);

    const bool isItem = workspace_.inspectorPage == Workspace::Page::Item;
    ui::beginRegion(isItem ? "item page" : "camera page", box, {.padding = px(14, 10), .scrolls = true});
    isItem ? item_.draw() : drawCameraPage(workspace_);
    ImGui::End();
}

void Inspector::drawTabs(const ui::Box& box) {
    ui::beginRegion("inspector tabs", box, {.padding = px(6, 3)});
    ImGui::GetWindowDrawList()->AddRectFilled({box.min.x, box.max.y - px(1)}, box.max, color::line);
    const auto tab = [this](std::string_view label, Workspace::Page page, std::string_view count = {}) {
        if (ui::tab(label, workspace_.inspectorPage == page, count, color::error)) workspace_.inspectorPage = page;
        if (workspace_.inspectorPage == page) probe::state("inspector page", label);
        ImGui::SameLine(0, px(2));
    };
    const std::vector<Problem>& problems = workspace_.document.resolved().problems;
    const auto errors = std::count_if(problems.begin(), problems.end(),
                                      [](const Problem& problem) { return problem.severity == Severity::Error; });
    tab("Look", Workspace::Page::Look, errors > 0 ? std::to_string(errors) : "");
    tab("Selection", Workspace::Page::Item);
    tab("Camera", Workspace::Page::Camera);
    ImGui::End();
}

}  // namespace scrim::editor
