// Why this pixel? A click pins a pixel, and the card explains it for as long as the picture changes under it.
#include <GLFW/glfw3.h>
#include <fmt/core.h>

#include "analysis/explanation.hpp"
#include "analysis/rail_track.hpp"
#include "editor/tools/tools.hpp"
#include "editor/widgets/fields.hpp"
#include "editor/widgets/probe.hpp"
#include "editor/workspace.hpp"

namespace scrim::editor {
namespace {

class WhyTool final : public Tool {
public:
    Info info() const override {
        return {.name = "Why this pixel?",
                .icon = icon::question,
                .help = "Click the picture to learn which rule drew the silhouette there, or withheld it",
                .shortcut = {GLFW_KEY_I},
                .hint = "Click anywhere in the picture. The answer follows your edits."};
    }

    void deactivate(Workspace& workspace) override {
        point_.reset();
        answer_.reset();
        canvas_.reset();
        if (std::exchange(setDebugView_, false)) workspace.preview.debugView = DebugView::None;
    }

    void click(Workspace& workspace, const PictureArea& area) override {
        point_ = area.share(ImGui::GetMousePos());
        workspace.preview.playback.playing = false;
        explainedPicture_.reset();
        ui::requestFrameIn(0);
    }

    void update(Workspace& workspace, bool, double) override {
        Preview& preview = workspace.preview;
        if (!point_ || preview.playback.playing || ImGui::IsAnyMouseDown()) return;
        // The rails are those of the last picture, so wait for the one that shows an edit.
        const Document& document = workspace.document;
        const bool onB = preview.showsComparedAt(point_->x);
        if (const Seen now{document.revisions(), preview.playback.time, preview.view(), onB}; now != seen_) {
            seen_ = now;
            ui::requestFrameIn(0);
            return;
        }
        if (explainedPicture_ == preview.picturesDrawn() && explainsB_ == onB) return;
        explainedPicture_ = preview.picturesDrawn();

        const int needed = analysis::capacityFor(document.stage());
        if (!canvas_ || needed > capacity_) canvas_.emplace(workspace.renderer, capacity_ = needed);
        const render::Settings settings = preview.settings();
        const glm::ivec2 pixel =
            glm::clamp(glm::ivec2(*point_ * glm::vec2(settings.size)), glm::ivec2(0), settings.size - 1);
        const Look& look = onB ? preview.comparison->look : document.look();
        const std::vector<Rail>& rails = onB ? preview.comparedRails() : preview.rails();
        answer_ =
            analysis::explainPixel(*canvas_, {document.scene(), preview.snapshot(), look, settings, rails}, pixel);
        explainsB_ = onB;
        owner_ = answer_->owner ? stage::displayName(document.stage()[*answer_->owner]) : "nobody";
    }

    void draw(Workspace&, const PictureArea& area, bool) override {
        if (!point_) return;
        ImDrawList& list = *ImGui::GetWindowDrawList();
        list.AddCircle(area.screenAt(*point_), px(7), IM_COL32_BLACK, 0, px(4));
        list.AddCircle(area.screenAt(*point_), px(7), IM_COL32_WHITE, 0, px(2));
    }

    bool hasOptions() const override { return true; }

    void drawOptions(Workspace& workspace) override {
        if (answer_) {
            drawAnswer(workspace, *answer_);
        } else {
            ui::paragraph("Click a pixel to learn why it shows a silhouette, or why not.");
        }
        static constexpr std::array<std::string_view, 5> views{"Off", "Owner", "Hidden", "Depth", "Luma"};
        int view = static_cast<int>(workspace.preview.debugView);
        if (ui::segmented("Debug view", views, view, ImGui::GetContentRegionAvail().x)) {
            workspace.preview.debugView = static_cast<DebugView>(view);
            setDebugView_ = true;
        }
    }

private:
    struct Seen {
        Document::Revisions revisions;
        double time = 0;
        stage::View view;
        bool onB = false;

        bool operator==(const Seen&) const = default;
    };

    static void drawFact(std::string_view label, const std::string& value) {
        const ImVec2 corner = ImGui::GetCursorScreenPos();
        const float width = ImGui::GetContentRegionAvail().x;
        ImGui::Dummy({width, ImGui::GetTextLineHeight()});
        ui::drawText(corner, color::faint, label);
        ui::drawText(corner + px(68, 0), color::dim, value, width - px(68));
        probe::state(std::string("why/").append(label), value);
    }

    void drawAnswer(Workspace& workspace, const analysis::Explanation& answer) const {
        ui::paragraph(answer.sentence, color::text);
        probe::state("why", answer.sentence);
        if (explainsB_) drawFact("Look", "B, the compared one");
        drawFact("Owner", owner_);
        if (answer.gap) {
            drawFact("Occluder", answer.occluder);
            drawFact("Gap", fmt::format("{:.2f} m", *answer.gap));
        }
        if (answer.rail) {
            const float share = analysis::hiddenShareOf(*answer.rail);
            drawFact("Share", fmt::format("{:.0f}% hidden, rail {}", share * 100, answer.rail->shown ? "on" : "off"));
        }
        if (const std::optional<look::Key> key = look::findKey(answer.key); key && !explainsB_) {
            if (ui::button("Show the value", {.icon = icon::settings, .width = -1, .caption = key->field->label}))
                workspace.reveal(answer.key);
            ui::tooltip("Show this value in the inspector");
        }
    }

    std::optional<glm::vec2> point_;  ///< 0..1 from the picture's top left.
    std::optional<analysis::Explanation> answer_;
    std::string owner_;
    bool explainsB_ = false;
    Seen seen_;
    std::optional<std::size_t> explainedPicture_;
    std::optional<render::Canvas> canvas_;
    int capacity_ = 0;
    bool setDebugView_ = false;
};

}  // namespace

std::unique_ptr<Tool> makeWhyTool() {
    return std::make_unique<WhyTool>();
}

}  // namespace scrim::editor
