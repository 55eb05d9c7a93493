// The stage's characters and level, a line each.
#include <GLFW/glfw3.h>
#include <fmt/core.h>

#include <algorithm>

#include "editor/editing/identity.hpp"
#include "editor/editing/part_marks.hpp"
#include "editor/panels/panels.hpp"
#include "editor/session/path_check.hpp"
#include "editor/widgets/group_chip.hpp"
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
        const std::optional<stage::ItemRef> chosen = selection_.item();
        toReveal_ = std::exchange(revealed_, chosen) != chosen ? chosen : std::nullopt;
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
        if (toReveal_ && toReveal_->role == role)
            scrollTo(ImGui::GetCursorPosY() + static_cast<float>(toReveal_->index) * (px(28) + px(2)));
        ImGuiListClipper clipper;
        clipper.Begin(static_cast<int>(count), px(28) + px(2));
        while (clipper.Step()) {
            for (int row = clipper.DisplayStart; row < clipper.DisplayEnd; ++row) {
                drawRow(scene, {role, static_cast<std::size_t>(row)});
            }
        }
    }

    /// By as little as brings the row that starts there into view.
    static void scrollTo(float top) {
        const float lowest = top + px(40) - ImGui::GetWindowHeight();
        ImGui::SetScrollY(std::max(std::min(ImGui::GetScrollY(), top - px(8)), lowest));
    }

    /// Ctrl adds or drops one row, and Shift adds all from the last chosen.
    void choose(const stage::Stage& stage, stage::ItemRef clicked) {
        const ImGuiIO& io = ImGui::GetIO();
        if (!io.KeyShift || !selection_.item())
            return io.KeyCtrl ? selection_.toggle(clicked) : selection_.select(clicked);
        Selection::Items rows = everyItemOf(stage);
        const auto placeOf = [&](stage::ItemRef item) { return std::find(rows.begin(), rows.end(), item); };
        if (placeOf(clicked) < placeOf(*selection_.item())) std::reverse(rows.begin(), rows.end());
        selection_.extend({placeOf(*selection_.item()), placeOf(clicked) + 1});
    }

    /// A button on a selected row works on all that are selected.
    void mark(std::string label, stage::ItemRef row, const std::function<void(stage::Item&, stage::Role)>& change) {
        if (selection_.contains(row)) return selection_.edit(std::move(label), change);
        document_.editStage(std::move(label), [&](stage::Stage& stage) { change(stage[row], row.role); });
    }

    void drawRow(const stage::Scene& scene, stage::ItemRef reference) {
        const ui::ScopedId id(reference.index);
        const stage::Item& item = scene.stage()[reference];
        const std::string name = stage::displayName(item);
        const bool isCharacter = reference.role == stage::Role::Character;
        const bool needsFit = stage::fitFactor(scene, reference).has_value();
        const int buttonCount = 1 + 2 * isCharacter + canBlock(item, reference.role) + needsFit;
        const float buttons = px(26) * static_cast<float>(buttonCount);

        if (ui::listRow("item/" + name, selection_.contains(reference), px(28), buttons))
            choose(scene.stage(), reference);
        if (ImGui::IsItemHovered()) selection_.pointed = {reference};
        if (ImGui::IsItemHovered() && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left) && !ImGui::GetIO().KeyCtrl) {
            commands_.request("Frame the selection");
        }
        ui::Box box{ImGui::GetItemRectMin(), ImGui::GetItemRectMax()};
        const Rail* rail = preview_.railOf(stage::idOf(reference));
        const std::string walls = paths_.describe(reference);
        const std::string share =
            rail ? fmt::format("{} hidden; its silhouette is {}.", hiddenPercent(*rail), rail->shown ? "on" : "off")
                 : "";
        ui::tooltip(name, walls + (walls.empty() || share.empty() ? "" : " ") + share,
                    describeGroup(document_.look(), item.group));
        if (rail) {
            drawRailMeter(document_, *rail, box.takeRight(px(40)).min + px(4, 14), px(32));
        }
        if (!item.group.empty()) drawGroupChip(document_.look(), item.group, box.takeRight(px(18)).min + px(9, 14));
        const bool sound = scene.assetOf(reference) != nullptr && walls.empty();
        const char* glyph = item.sprite                ? icon::image
                            : stage::isBareLight(item) ? icon::light
                            : item.smoke               ? icon::smoke
                            : isCharacter              ? icon::character
                                                       : icon::level;
        ui::drawCentred(box.min + px(2, 0), box.min + px(26, 28), sound ? color::faint : color::warning,
                        sound ? glyph : icon::warning);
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
                mark("Silhouette", reference, [&](stage::Item& each, stage::Role) {
                    if (canShowSilhouette(each)) each.silhouette = next;
                });
            }
        }
        if (canBlock(item, reference.role) &&
            button(icon::blocker, "Blocks", blocksAny(item),
                   item.blocksSilhouette ? "No silhouette shows through it."
                   : blocksAny(item)     ? "No silhouette shows through some of its parts. Click to make it all."
                                         : "Silhouettes show through it. Click to block them.")) {
            mark("Blocker", reference, [&](stage::Item& each, stage::Role role) {
                if (canBlock(each, role)) each.blocksSilhouette = !item.blocksSilhouette;
            });
        }
        if (button(item.hidden ? icon::eyeOff : icon::eye, "Hide", item.hidden, "Takes it out of the picture.")) {
            mark("Visible", reference, [&](stage::Item& each, stage::Role) { each.hidden = !item.hidden; });
        }
    }

    Document& document_;
    Selection& selection_;
    const Preview& preview_;
    Commands& commands_;
    PathCheck paths_{document_};
    std::optional<stage::ItemRef> revealed_;
    std::optional<stage::ItemRef> toReveal_;  ///< Newly chosen, perhaps in the picture.
};

}  // namespace

std::unique_ptr<Panel> makeStagePanel(Document& document, Selection& selection, const Preview& preview,
                                      Commands& commands) {
    return std::make_unique<StagePanel>(document, selection, preview, commands);
}

}  // namespace scrim::editor
