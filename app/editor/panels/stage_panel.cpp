// The stage's characters and level, a line each.
#include <GLFW/glfw3.h>
#include <fmt/core.h>

#include "editor/panels/panels.hpp"
#include "editor/widgets/probe.hpp"
#include "editor/widgets/rail_meter.hpp"
#include "editor/widgets/widgets.hpp"
#include "stage/arrange.hpp"

namespace scrim::editor {
namespace {

class StagePanel : public Panel {
public:
    StagePanel(Document& document, Selection& selection, const Preview& preview, Commands& commands)
        : Panel({"Stage", icon::stage, Dock::Left, "The characters and the level.", {GLFW_KEY_1, GLFW_MOD_CONTROL}}),
          document_(document),
          selection_(selection),
          preview_(preview),
          commands_(commands) {}

    void draw() override {
        const std::shared_ptr<const stage::Scene> scene = document_.sharedScene();
        drawList(*scene, stage::Role::Character, "Characters", "Add a character…");
        ui::gap(6);
        drawList(*scene, stage::Role::Level, "Level", "Add to the level…");
        ui::gap(10);
        ImGui::BeginDisabled(scene->stage().characters.empty() || scene->stage().level.empty());
        if (ui::button("Find a hidden spot", {.icon = icon::marker, .width = -1})) document_.arrange();
        ImGui::EndDisabled();
        ui::tooltip("Find a hidden spot",
                    "Stands the view target where the level hides it, and aims the camera there.");
    }

private:
    void drawList(const stage::Scene& scene, stage::Role role, std::string_view title, std::string_view addCommand) {
        const ui::ScopedId id(title);
        {
            const ScopedFont font(Font::Strong);
            ImGui::AlignTextToFramePadding();
            ui::text(title);
        }
        ui::alignRight(px(26));
        commands_.iconButton(icon::add, addCommand);
        const std::size_t count = scene.stage().items(role).size();
        if (count == 0) return ui::paragraph("Drop a model on the window, or press +.", color::faint);

        ScopedStyle style;
        style.variable(ImGuiStyleVar_ItemSpacing, px(0, 2));
        ImGuiListClipper clipper;
        clipper.Begin(static_cast<int>(count), px(28) + px(2));
        while (clipper.Step()) {
            for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
                drawRow(scene, {role, static_cast<std::size_t>(row)});
            }
        }
    }

    void drawRow(const stage::Scene& scene, stage::ItemRef reference) {
        const ui::ScopedId id(reference.index);
        const stage::Item& item = scene.stage()[reference];
        const std::string name = stage::displayName(item);
        const bool isCharacter = reference.role == stage::Role::Character;
        const bool needsFit = stage::fitFactor(scene, reference).has_value();
        const float buttons = px(26) * static_cast<float>(1 + (isCharacter ? 2 : 0) + (needsFit ? 1 : 0));

        if (ui::listRow("item/" + name, selection_.item() == reference, px(28), buttons)) selection_.select(reference);
        if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) {
            commands_.request("Frame the selection");
        }
        ui::Box box{ImGui::GetItemRectMin(), ImGui::GetItemRectMax()};
        const Rail* rail = preview_.railOf(stage::idOf(reference));
        ui::tooltip(name, rail ? fmt::format("{} hidden; its silhouette is {}.", hiddenPercent(*rail),
                                             rail->shown ? "on" : "off")
                               : "");
        if (rail) {
            drawRailMeter(document_, *rail, box.takeRight(px(40)).min + px(4, 14), px(32));
        }
        const bool loaded = scene.assetOf(reference) != nullptr;
        const char* glyph = item.sprite   ? icon::image
                            : item.smoke  ? icon::smoke
                            : isCharacter ? icon::character
                                          : icon::level;
        ui::drawCentred(box.min + px(2, 0), box.min + px(26, 28), loaded ? color::faint : color::warning,
                        loaded ? glyph : icon::warning);
        ui::drawText(box.min + px(28, 6), item.hidden ? color::faint : color::text, name, box.size().x - px(30));

        ScopedStyle style;
        style.variable(ImGuiStyleVar_FramePadding, px(8, 6));
        const auto button = [&](const char* mark, std::string_view label, bool on, std::string_view help = {}) {
            ImGui::SameLine();
            const bool clicked = ui::markButton(mark, label, on, help);
            probe::item(fmt::format("{}/{}", label, name));
            return clicked;
        };
        if (needsFit && button(icon::fit, "Fit", true, "Its size is implausible. Click to scale it."))
            document_.fit(reference);
        if (isCharacter) {
            if (button(icon::viewTarget, "View target", stage::viewTargetIndex(scene.stage()) == reference.index,
                       "The character that the player views.")) {
                document_.editStage("View target", [&](stage::Stage& stage) { stage.viewTarget = name; });
            }
            const std::optional<bool> shows = item.silhouette;
            if (button(!shows   ? icon::look
                       : *shows ? icon::success
                                : icon::blocker,
                       "Silhouette", shows.has_value(),
                       !shows   ? "Follows the look. Click to always show one."
                       : *shows ? "Always shows one. Click to never show one."
                                : "Never shows one. Click to follow the look.")) {
                const std::optional<bool> next = !shows   ? std::optional(true)
                                                 : *shows ? std::optional(false)
                                                          : std::nullopt;
                document_.editStage("Silhouette", [&](stage::Stage& stage) { stage[reference].silhouette = next; });
            }
        }
        if (button(item.hidden ? icon::eyeOff : icon::eye, "Hide", item.hidden, "Takes it out of the picture.")) {
            document_.editStage("Visible", [&](stage::Stage& stage) { stage[reference].hidden = !item.hidden; });
        }
    }

    Document& document_;
    Selection& selection_;
    const Preview& preview_;
    Commands& commands_;
};

}  // namespace

std::unique_ptr<Panel> makeStagePanel(Document& document, Selection& selection, const Preview& preview,
                                      Commands& commands) {
    return std::make_unique<StagePanel>(document, selection, preview, commands);
}

}  // namespace scrim::editor
