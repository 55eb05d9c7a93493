// The look as its file will have it, with what differs from the saved one.
#include <GLFW/glfw3.h>

#include <algorithm>

#include "editor/panels/panels.hpp"
#include "editor/session/line_diff.hpp"
#include "editor/widgets/probe.hpp"
#include "editor/widgets/widgets.hpp"

namespace scrim::editor {
namespace {

class JsonPanel : public Panel {
public:
    JsonPanel(const Document& document, Dialogs& dialogs)
        : Panel({"JSON",
                 icon::code,
                 Dock::Left,
                 "The look's file, and what differs from the saved one.",
                 {GLFW_KEY_J, GLFW_MOD_CONTROL}}),
          document_(document),
          dialogs_(dialogs) {}

    void draw() override {
        static constexpr std::string_view forms[] = {"Preset", "Export"};
        ui::segmented("JSON", forms, form_, ImGui::GetContentRegionAvail().x - px(32));
        ui::tooltip({}, "A preset is a base and your overrides. An export has every value, for a game.");
        refresh();
        ImGui::SameLine();
        if (ui::iconButton(icon::copy, "Copy the JSON")) {
            ImGui::SetClipboardText(text_.c_str());
            dialogs_.notify("Copied.");
        }
        const ScopedFont font(Font::Small);
        if (form_ == exportForm && !document_.resolved().ok()) {
            return ui::note(Severity::Error, "A look that has errors cannot be exported.");
        }
        const auto isSame = [](const DiffLine& line) { return line.change == DiffLine::Change::Same; };
        ui::text(std::all_of(lines_.begin(), lines_.end(), isSame) ? "As it was opened or saved"
                                                                   : "Unsaved changes are marked",
                 color::faint);

        ScopedStyle style;
        style.color(ImGuiCol_ChildBg, color::well).variable(ImGuiStyleVar_ItemSpacing, ImVec2());
        ImGui::BeginChild("text", {}, false, ImGuiWindowFlags_HorizontalScrollbar);
        ImGui::Dummy(px(1, 6));
        for (const DiffLine& line : lines_) drawLine(line);
        ImGui::EndChild();
    }

private:
    static constexpr int exportForm = 1;

    void refresh() {
        const std::tuple now(form_, document_.revisions().look, document_.lookDirty());
        if (std::exchange(madeFrom_, now) == now) return;
        const bool exported = form_ == exportForm;
        const auto textOf = [exported](const Look& look, const look::Preset& preset) -> std::string {
            try {
                return exported ? scrim::exportLook(look) : preset.saveText();
            } catch (const Error& tooLarge) {
                return tooLarge.what();
            }
        };
        text_ = textOf(document_.look(), document_.preset());
        lines_ = diffLines(textOf(document_.savedLook(), document_.savedPreset()), text_);
    }

    static void drawLine(const DiffLine& line) {
        const std::size_t depth = std::min(line.text.find_first_not_of(' '), line.text.size());
        const std::string_view words = std::string_view(line.text).substr(depth);
        const float indent = px(20) + px(6) * static_cast<float>(depth);
        ImGui::Dummy({std::max(indent + ui::textSize(words).x + px(8), ImGui::GetWindowWidth() - px(12)), px(19)});
        const bool added = line.change == DiffLine::Change::Added;
        if (line.change != DiffLine::Change::Same) probe::state(added ? "json added" : "json removed", words);
        if (!ImGui::IsItemVisible()) return;

        const ImVec2 min = ImGui::GetItemRectMin();
        if (line.change != DiffLine::Change::Same) {
            const ImU32 tint = added ? color::good : color::error;
            ImGui::GetWindowDrawList()->AddRectFilled(min, ImGui::GetItemRectMax() + px(12, 0),
                                                      color::withAlpha(tint, 0.14F));
            ui::drawText(min + px(6, 2), tint, added ? "+" : "–");
        }
        const std::size_t colon = words.find("\": ");
        const std::string_view key = words.substr(0, colon == std::string_view::npos ? 0 : colon + 3);
        ui::drawText(min + ImVec2(indent, px(2)), color::dim, key);
        ui::drawText(min + ImVec2(indent + ui::textSize(key).x, px(2)), color::text, words.substr(key.size()));
    }

    const Document& document_;
    Dialogs& dialogs_;
    int form_ = 0;
    std::optional<std::tuple<int, std::uint64_t, bool>> madeFrom_;
    std::string text_;
    std::vector<DiffLine> lines_;
};

}  // namespace

std::unique_ptr<Panel> makeJsonPanel(const Document& document, Dialogs& dialogs) {
    return std::make_unique<JsonPanel>(document, dialogs);
}

}  // namespace scrim::editor
