#include <fmt/core.h>

#include <cmath>

#include "editor/panels/inspector/form.hpp"
#include "editor/panels/inspector/look_row.hpp"
#include "post/grade.hpp"

namespace scrim::editor {
namespace {

/// A hue's row in the table is followed by its amount's and its brightness's.
struct WheelKeys {
    std::string name;
    look::Key hue, amount, brightness;

    WheelKeys(const look::Section& section, const look::Field* first)
        : name(first->heading), hue{&section, first}, amount{&section, first + 1}, brightness{&section, first + 2} {}

    void setTint(Document& document, look::Tint tint, std::string_view gesture = {}) const {
        const auto set = [&](look::Preset& preset) {
            preset.set(hue, tint.hue);
            preset.set(amount, tint.amount);
        };
        document.editLook(name + " colour", set, gesture);
    }
};

void drawWheelColumn(Document& document, Selection& selection, const WheelKeys& keys, float width) {
    const auto number = [&](const look::Key& key) { return std::get<float>(look::valueOf(document.look(), key)); };
    const auto caption = [width](std::string_view words, ImU32 tint) {
        const ScopedFont font(Font::Small);
        ImGui::Dummy({width, ImGui::GetTextLineHeight()});
        ui::drawCentred(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), tint, words);
    };
    const ui::ScopedId id(keys.name);
    ImGui::BeginGroup();
    look::Tint tint{number(keys.hue), number(keys.amount)};
    caption(tint.amount > 0 ? fmt::format("{} {:.0f}°", keys.name, tint.hue) : keys.name, color::dim);
    if (ui::colorWheel(keys.name, tint, width)) keys.setTint(document, tint, mergedWhileDragging(keys.hue.path()));
    ui::tooltip(keys.name, "Drag toward the colour that these tones should lean to.",
                "Shift drags finely. A double click takes the colour away.");

    const look::Field& field = *keys.brightness.field;
    float brightness = number(keys.brightness);
    if (ui::slider(keys.name, brightness, {field.slider.min, field.slider.max}, width - ImGui::GetFrameHeight())) {
        document.editLook(
            std::string(field.label), [&](look::Preset& preset) { preset.set(keys.brightness, brightness); },
            mergedWhileDragging(keys.brightness.path()));
    }
    ui::tooltip(field.label, field.help);
    ImGui::SameLine(0, 0);
    if (ui::markButton(icon::eyedropper, "Pick for " + keys.name, false,
                       "Click something in the reference that would be grey, and these tones take its cast.")) {
        selection.eyedropper = [&document, keys](Color picked) {
            keys.setTint(document, ui::rounded(post::tintOf(picked)));
        };
    }
    ImGui::EndGroup();
}

}  // namespace

void drawColorWheels(Document& document, Selection& selection, const look::Section& section) {
    const float gap = px(10);
    const float width = std::min(std::floor((ImGui::GetContentRegionAvail().x - 2 * gap) / 3), px(150));
    ui::gap(2);
    bool first = true;
    for (const look::Field& field : section.fields) {
        if (field.blending != look::Blending::Hue) continue;
        if (!std::exchange(first, false)) ImGui::SameLine(0, gap);
        drawWheelColumn(document, selection, {section, &field}, width);
    }
}

}  // namespace scrim::editor
