#include "editor/panels/inspector/form.hpp"
#include "editor/panels/inspector/look_row.hpp"
#include "editor/widgets/fields.hpp"
#include "editor/widgets/probe.hpp"
#include "look/color.hpp"

namespace scrim::editor {
namespace {

void drawColorFact(std::string_view label, Color value) {
    const ImVec2 min = ImGui::GetCursorScreenPos();
    const float height = ImGui::GetTextLineHeight();
    ImGui::Dummy({px(232), height});
    ui::drawText(min, color::dim, label);
    ImGui::GetWindowDrawList()->AddRectFilled(min + px(128, 0), min + ImVec2(px(160), height), ui::packed(value),
                                              px(3));
    ui::drawText(min + px(168, 0), color::text, look::toHex(value));
}

analysis::ColorSolution setFinalColor(Document& document, const look::Key& key, Color wanted,
                                      std::string_view gesture) {
    const analysis::ColorSolution solution = analysis::solveFinalColor(document.look(), key, wanted);
    document.editLook(
        std::string(key.field->label), [&](look::Preset& preset) { preset.set(key, solution.value); }, gesture);
    return solution;
}

void drawFinalColorPicker(Document& document, Selection& selection, const look::Key& key, FinalColorPick& pick) {
    ui::heading("Colour on screen");
    bool changed = ui::colorPicker(pick.wanted);
    const std::string shown = pick.mistyped.empty() ? look::toHex(pick.wanted) : pick.mistyped;
    if (const auto typed =
            ui::textField("Final colour", shown, {.width = px(232), .invalid = !pick.mistyped.empty()})) {
        const std::optional<Color> parsed = look::parseColor(*typed);
        pick.mistyped = parsed ? "" : *typed;
        pick.wanted = parsed.value_or(pick.wanted);
        changed = parsed.has_value();
    }
    if (changed) {
        pick.mistyped.clear();
        pick.solution = setFinalColor(document, key, pick.wanted, mergedWhileDragging(key.path()));
    }
    drawEyedropperButton(selection, [&document, key](Color picked) { setFinalColor(document, key, picked, {}); });

    drawColorFact("In the preset", pick.solution.value);
    probe::state("final colour", look::toHex(pick.solution.final));
    probe::state("final colour reached", pick.solution.reached ? "yes" : "no");
    if (!pick.solution.reached) drawColorFact("Nearest in reach", pick.solution.final);
    if (!pick.mistyped.empty()) {
        ui::note(Severity::Error, "That is not a colour, such as #d9ccff.");
    } else if (!pick.solution.reached) {
        ui::note(Severity::Warning, "This tone mapping and grade cannot give that colour.");
    }
}

}  // namespace

void drawFinalColor(Document& document, Selection& selection, const look::Key& key, FinalColorPick& pick, float width) {
    const Look& look = document.look();
    const Color value = std::get<Color>(look::valueOf(look, key));
    const Color final = analysis::finalColorOf(look, key, value);
    if (ui::swatch("final/" + key.path(), final, width)) {
        pick.wanted = final;
        pick.solution = {value, final, true};
        pick.mistyped.clear();
        ui::openPopupBelow("final colour");
    }
    ui::tooltip("On screen: " + look::toHex(final),
                "What this colour becomes after tone mapping and grade. Click to choose that instead.");
    if (ui::beginPopup("final colour")) {
        drawFinalColorPicker(document, selection, key, pick);
        ImGui::EndPopup();
    }
}

}  // namespace scrim::editor
