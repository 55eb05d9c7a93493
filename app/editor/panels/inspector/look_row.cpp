#include "editor/panels/inspector/look_row.hpp"

#include <fmt/core.h>

#include "editor/editing/look_clipboard.hpp"
#include "editor/panels/inspector/form.hpp"
#include "editor/widgets/probe.hpp"
#include "json/keys.hpp"

namespace scrim::editor {
namespace {

std::string textOf(const look::Field& field, const look::FieldValue& value) {
    return valueText(look::toJson(field, value));
}

class LookRow {
public:
    LookRow(Document& document, Selection& selection, const look::Key& key, FinalColorPick& pick)
        : document_(document),
          selection_(selection),
          pick_(pick),
          key_(key),
          field_(*key.field),
          label_(field_.label),
          path_(key.path()),
          value_(look::valueOf(document_.look(), key)) {
        const json::Value* typed = document_.preset().typed(key);
        overridden_ = typed != nullptr;
        invalid_ = typed && !look::readValue(field_, *typed).value;
        text_ = invalid_ ? valueText(*typed) : textOf(field_, value_);
    }

    void draw() {
        const ui::ScopedId id(path_);
        const float revertWidth = px(20);
        const float width = drawLabel() - revertWidth;
        switch (field_.kind) {
            case look::FieldKind::Switch:
                drawSwitch();
                break;
            case look::FieldKind::Number:
            case look::FieldKind::Whole:
                drawNumber(width);
                break;
            case look::FieldKind::Color:
                drawColor(width);
                break;
            case look::FieldKind::Choice:
                drawChoice(width);
                break;
        }
        if (overridden_) drawRevert(revertWidth);
        drawProblemAt(document_, path_);
        if (field_.kind == look::FieldKind::Choice) {
            const std::string_view caution = field_.choices[std::get<int>(value_)].caution;
            if (!caution.empty()) ui::note(Severity::Warning, caution);
        }
    }

private:
    void set(look::FieldValue value) {
        document_.editLook(
            label_, [&](look::Preset& preset) { preset.set(key_, value); }, mergedWhileDragging(path_));
    }

    void setText(std::string_view text) {
        document_.editLook(label_, [&](look::Preset& preset) {
            json::trim(text).empty() ? preset.revert(key_) : preset.setText(key_, text);
        });
    }

    void revert() {
        document_.editLook("Revert " + label_, [&](look::Preset& preset) { preset.revert(key_); });
    }

    float drawLabel() {
        const ImVec2 start = ImGui::GetCursorScreenPos();
        const float width = ui::rowLabel(label_, {}, invalid_ ? color::error : overridden_ ? color::text : color::dim);
        probe::item("label/" + label_);
        if (ImGui::IsItemHovered()) {
            ui::tooltip(
                label_, field_.help,
                fmt::format("{}: {}\nRight-click to copy or paste.", field_.key, look::describeAllowed(field_)));
        }
        if (overridden_) {
            // In the margin, which the window would clip.
            ImDrawList& list = *ImGui::GetWindowDrawList();
            list.PushClipRect(list.GetClipRectMin() - px(6, 0), list.GetClipRectMax());
            list.AddCircleFilled(start + px(-7, 12), px(2.5F), invalid_ ? color::error : color::accent);
            list.PopClipRect();
        }
        // A right click anywhere on the row.
        const ImVec2 end = ImGui::GetItemRectMax() + ImVec2(width, 0);
        if (ImGui::IsMouseReleased(ImGuiMouseButton_Right) && ImGui::IsWindowHovered() &&
            ImGui::IsMouseHoveringRect(start, end)) {
            ImGui::OpenPopup("menu");
        }
        drawMenu();
        return width;
    }

    void drawMenu() {
        if (!ui::beginPopup("menu")) return;
        if (ui::menuItem("Copy value")) ImGui::SetClipboardText(text_.c_str());
        if (ui::menuItem("Paste value")) {
            if (const std::string text = clipboardText(); !json::trim(text).empty()) setText(json::trim(text));
        }
        if (ui::menuItem("Revert value", {.enabled = overridden_})) revert();
        ImGui::EndPopup();
    }

    void drawRevert(float width) {
        ui::alignRight(width - px(6));
        const bool clicked = ImGui::InvisibleButton("revert", {width - px(6), ImGui::GetFrameHeight()});
        probe::item("revert/" + label_);
        {
            const ScopedFont font(Font::Small);
            ui::drawCentred(ImGui::GetItemRectMin() - px(4, 0), ImGui::GetItemRectMax() + px(6, 0),
                            ImGui::IsItemHovered() ? color::text : color::faint, icon::revert);
        }
        if (ImGui::IsItemHovered()) {
            look::Preset reverted = document_.preset();
            reverted.revert(key_);
            ui::tooltip("Revert to " + textOf(field_, look::valueOf(reverted.resolve().look, key_)));
        }
        if (clicked) revert();
    }

    void drawText(std::string_view shown, float width, std::string_view unit = {}) {
        const auto typed = ui::textField(label_, shown, {.width = width, .invalid = invalid_, .unit = unit});
        if (typed) setText(*typed);
    }

    void drawSwitch() {
        bool on = std::get<bool>(value_);
        if (ui::toggle(label_, on)) set(on);
    }

    void drawNumber(float width) {
        const bool whole = field_.kind == look::FieldKind::Whole;
        float number = whole ? static_cast<float>(std::get<int>(value_)) : std::get<float>(value_);
        const ui::Scale scale{field_.slider.min, field_.slider.max, whole, field_.logarithmic};
        if (ui::slider(label_, number, scale, width - px(66))) {
            set(whole ? look::FieldValue(static_cast<int>(number)) : look::FieldValue(number));
        }
        ui::tooltip({}, field_.help);
        ImGui::SameLine(0, px(8));
        drawText(invalid_ ? text_ : ui::shortNumber(number), px(58), field_.unit == "deg" ? "°" : field_.unit);
    }

    void drawColor(float width) {
        const bool showsFinal = key_.section == &look::silhouetteSection();
        const float finalWidth = showsFinal ? px(26) : 0;
        Color value = std::get<Color>(value_);
        if (ui::swatch(label_, value, width - px(86) - finalWidth)) ui::openPopupBelow("picker");
        ui::tooltip({}, field_.help);
        if (ui::beginPopup("picker")) {
            if (ui::colorPicker(value)) set(value);
            drawEyedropperButton(selection_, [&document = document_, key = key_](Color picked) {
                document.editLook(std::string(key.field->label),
                                  [&](look::Preset& preset) { preset.set(key, picked); });
            });
            ImGui::EndPopup();
        }
        if (showsFinal) {
            ImGui::SameLine(0, px(4));
            drawFinalColor(document_, selection_, key_, pick_, finalWidth - px(4));
        }
        ImGui::SameLine(0, px(8));
        drawText(text_, px(78));
    }

    void drawChoice(float width) {
        std::vector<std::string_view> options;
        for (const look::Choice& choice : field_.choices) options.push_back(choice.label);
        int chosen = std::get<int>(value_);
        if (invalid_) {
            chosen = static_cast<int>(options.size());
            options.push_back(text_);
        }
        if (ui::choice(label_, options, chosen, width)) set(chosen);
    }

    Document& document_;
    Selection& selection_;
    FinalColorPick& pick_;
    const look::Key& key_;
    const look::Field& field_;
    const std::string label_;
    const std::string path_;
    const look::FieldValue value_;  ///< What the picture is drawn with.
    std::string text_;              ///< The same as text; or what was typed, if that is invalid.
    bool overridden_ = false;
    bool invalid_ = false;
};

}  // namespace

void drawLookRow(Document& document, Selection& selection, const look::Key& key, FinalColorPick& pick) {
    LookRow(document, selection, key, pick).draw();
}

void drawEyedropperButton(Selection& selection, std::function<void(Color)> picked) {
    if (!ui::button("Eyedropper", {.icon = icon::eyedropper, .width = -1, .caption = "Pick from the picture"})) return;
    selection.eyedropper = std::move(picked);
    ImGui::CloseCurrentPopup();
}

void drawProblemAt(const Document& document, const std::string& path) {
    const Problem* problem = document.resolved().problemAt(path);
    if (!problem) return;
    ui::note(problem->severity, problem->message);
    probe::state("note/" + path, problem->message);
}

std::string clipboardText() {
    const char* text = ImGui::GetClipboardText();
    return text ? text : "";
}

}  // namespace scrim::editor
