// Every error and warning of the look, the stage, the models and the drawing. A click goes to where it is mended.
#include <GLFW/glfw3.h>

#include <algorithm>
#include <charconv>

#include "editor/panels/panels.hpp"
#include "editor/widgets/probe.hpp"
#include "editor/widgets/widgets.hpp"

namespace scrim::editor {
namespace {

/// By a path such as "characters[2].clip", else by its model's file.
std::optional<stage::ItemRef> itemOfProblem(const Problem& problem, const stage::Stage& stage) {
    for (const stage::Role role : {stage::Role::Level, stage::Role::Character}) {
        const std::string_view prefix = role == stage::Role::Level ? "level[" : "characters[";
        stage::ItemRef item{role};
        if (problem.path.starts_with(prefix)) {
            std::from_chars(problem.path.data() + prefix.size(), problem.path.data() + problem.path.size(), item.index);
            if (stage.has(item)) return item;
        }
        for (item.index = 0; stage.has(item); ++item.index) {
            if (!problem.file.empty() && io::toUtf8(stage::fileOf(stage[item])) == problem.file) return item;
        }
    }
    return std::nullopt;
}

/// Whether the look's own file has something there that no widget shows, such as an unknown key.
bool isRemovable(const Problem& problem, const Document& document) {
    const std::vector<Problem>& ofLook = document.resolved().problems;
    if (problem.path.empty() || look::findKey(problem.path)) return false;
    if (std::find(ofLook.begin(), ofLook.end(), problem) == ofLook.end()) return false;
    return look::Preset(document.preset()).remove(problem.path);
}

class ProblemsPanel : public Panel {
public:
    ProblemsPanel(Document& document, Selection& selection, const std::vector<Problem>& drawing)
        : Panel({"Problems",
                 icon::warning,
                 Dock::Bottom,
                 "Errors and warnings.",
                 {GLFW_KEY_M, GLFW_MOD_CONTROL | GLFW_MOD_SHIFT}}),
          document_(document),
          selection_(selection),
          drawing_(drawing) {}

    Badge badge() const override {
        const std::vector<Problem>& problems = document_.problems();
        const bool errors = look::hasErrors(problems) || look::hasErrors(drawing_);
        return {problems.size() + drawing_.size(), errors ? color::error : color::warning};
    }

    void draw() override {
        std::vector<Problem> problems = document_.problems();
        problems.insert(problems.end(), drawing_.begin(), drawing_.end());
        std::stable_partition(problems.begin(), problems.end(),
                              [](const Problem& problem) { return problem.severity == Severity::Error; });
        if (problems.empty()) return ui::emptyState(icon::success, "No problems. The look is ready to export.");
        ScopedStyle style;
        style.variable(ImGuiStyleVar_ItemSpacing, px(0, 2));
        for (std::size_t index = 0; index < problems.size(); ++index) {
            const ui::ScopedId id(index);
            drawRow(problems[index]);
        }
    }

private:
    void drawRow(const Problem& problem) {
        const float textWidth = ImGui::GetContentRegionAvail().x - px(124);
        const float height = ui::textSize(problem.message, textWidth).y + px(26);
        if (!ImGui::IsRectVisible({1, height})) return ImGui::Dummy({1, height});

        const bool removable = isRemovable(problem, document_);
        if (ui::listRow("problem/" + problem.path, false, height, removable ? px(88) : 0)) {
            const std::optional<stage::ItemRef> item = itemOfProblem(problem, document_.stage());
            item ? selection_.select(item) : selection_.reveal(problem.path);
        }
        probe::state("listed problem", problem.message);
        const ImVec2 min = ImGui::GetItemRectMin();
        const bool isError = problem.severity == Severity::Error;
        ui::drawText(min + px(6, 4), isError ? color::error : color::warning, isError ? icon::error : icon::warning);
        ImGui::GetWindowDrawList()->AddText(nullptr, 0, min + px(30, 4), color::text, problem.message.c_str(), nullptr,
                                            textWidth);
        {
            const ScopedFont font(Font::Small);
            const std::string place = placeOf(problem);
            ui::drawText(min + ImVec2(px(30), height - px(19)), color::faint,
                         place + (place.empty() ? "" : "   ·   ") + problem.code, textWidth);
        }
        if (!removable) return;
        ImGui::SameLine();
        if (ui::button("remove/" + problem.path, {.width = px(88), .caption = "Remove it"})) {
            document_.editLook("Remove " + problem.path, [&](look::Preset& preset) { preset.remove(problem.path); });
        }
    }

    Document& document_;
    Selection& selection_;
    const std::vector<Problem>& drawing_;
};

}  // namespace

std::unique_ptr<Panel> makeProblemsPanel(Document& document, Selection& selection,
                                         const std::vector<Problem>& drawing) {
    return std::make_unique<ProblemsPanel>(document, selection, drawing);
}

}  // namespace scrim::editor
