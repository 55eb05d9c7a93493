#include "editor/panels/inspector/inspector.hpp"

#include "editor/widgets/probe.hpp"

namespace scrim::editor {

void Inspector::draw(ui::Box box) {
    drawTabs(box.takeTop(px(36)));
    if (selection_.page == Selection::Page::Look) return look_.draw(box);

    const bool isItem = selection_.page == Selection::Page::Item;
    ui::beginRegion(isItem ? "item page" : "camera page", box, {.padding = px(14, 10), .scrolls = true});
    isItem ? item_.draw(preview_.playback.time) : drawCameraPage(document_, preview_);
    ImGui::End();
}

void Inspector::drawTabs(const ui::Box& box) {
    ui::beginRegion("inspector tabs", box, {.padding = px(6, 3)});
    ImGui::GetWindowDrawList()->AddRectFilled({box.min.x, box.max.y - px(1)}, box.max, color::line);
    const auto tab = [this](std::string_view label, Selection::Page page, std::string_view count = {}) {
        if (ui::tab(label, selection_.page == page, count, color::error)) selection_.page = page;
        if (selection_.page == page) probe::state("inspector page", label);
        ImGui::SameLine(0, px(2));
    };
    const std::size_t errors = errorsAmong(document_.resolved().problems).size();
    tab("Look", Selection::Page::Look, errors > 0 ? std::to_string(errors) : "");
    tab("Selection", Selection::Page::Item);
    tab("Camera", Selection::Page::Camera);
    ImGui::End();
}

}  // namespace scrim::editor
