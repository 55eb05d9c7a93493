// Why this pixel? A click pins a pixel, and the card explains it for as long as the picture changes under it.
#include <GLFW/glfw3.h>
#include <fmt/core.h>

#include "analysis/explanation.hpp"
#include "analysis/rail_track.hpp"
#include "editor/tools/tools.hpp"
#include "editor/widgets/fields.hpp"
#include "editor/widgets/probe.hpp"

namespace scrim::editor {
namespace {

class WhyTool final : public StageTool {
public:
    explicit WhyTool(const ToolParts& parts)
        : StageTool(parts, {.name = "Why this pixel?",
                            .icon = icon::question,
                            .help = "Click the picture to learn which rule drew the silhouette there, or withheld it",
                            .shortcut = {GLFW_KEY_I},
                            .hint = "Click anywhere in the picture. The answer follows your edits."}) {}

    void deactivate() override {
        point_.reset();
        answer_.reset();
        canvas_.reset();
        if (std::exchange(setDebugView_, false)) preview_.debugView = DebugView::None;
    }

    void click(const PictureArea& area) override {
        point_ = area.share(ImGui::GetMousePos());
        preview_.playback.playing = false;
        explainedPicture_.reset();
        requestFrameIn(0);
    }

    void update(bool, double) override {
        if (!point_ || preview_.playback.playing || ImGui::IsAnyMouseDown()) return;
        // The rails are those of the last picture, so wait for the one that shows an edit.
        const bool onB = preview_.comparison.showsAt(point_->x);
        if (const Seen now{document_.revisions(), preview_.playback.time, preview_.view(), onB}; now != seen_) {
            seen_ = now;
            requestFrameIn(0);
            return;
        }
        if (explainedPicture_ == preview_.picturesDrawn() && explainsB_ == onB) return;
        explainedPicture_ = preview_.picturesDrawn();

        if (!canvas_) canvas_.emplace(preview_.renderer);
        const render::Settings settings = preview_.settings();
        const glm::ivec2 pixel =
            glm::clamp(glm::ivec2(*point_ * glm::vec2(settings.size)), glm::ivec2(0), settings.size - 1);
        const Look& look = onB ? preview_.comparison.look() : document_.look();
        const std::vector<Rail>& rails = onB ? preview_.comparedRails() : preview_.rails();
        answer_ =
            analysis::explainPixel(*canvas_, {document_.scene(), preview_.snapshot(), look, settings, rails}, pixel);
        explainsB_ = onB;
        owner_ = answer_->owner ? stage::displayName(document_.stage()[*answer_->owner]) : "nobody";
    }

    void draw(const PictureArea& area, bool) override {
        if (!point_) return;
        ImDrawList& list = *ImGui::GetWindowDrawList();
        list.AddCircle(area.screenAt(*point_), px(7), IM_COL32_BLACK, 0, px(4));
        list.AddCircle(area.screenAt(*point_), px(7), IM_COL32_WHITE, 0, px(2));
    }

    bool hasOptions() const override { return true; }

    void drawOptions() override {
        if (answer_) {
            drawAnswer(*answer_);
        } else {
            ui::paragraph("Click a pixel to learn why it shows a silhouette, or why not.");
        }
        static constexpr std::array<std::string_view, 5> views{"Off", "Owner", "Hidden", "Depth", "Luma"};
        int view = static_cast<int>(preview_.debugView);
        if (ui::segmented("Debug view", views, view, ImGui::GetContentRegionAvail().x)) {
            preview_.debugView = static_cast<DebugView>(view);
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

    void drawAnswer(const analysis::Explanation& answer) const {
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
            drawFact("Share",
                     fmt::format("{:.0f}% hidden, silhouette {}", share * 100, answer.rail->shown ? "on" : "off"));
        }
        if (const std::optional<look::Key> key = look::findKey(answer.key); key && !explainsB_) {
            if (ui::button("Show the value", {.icon = icon::settings, .width = -1, .caption = key->field->label}))
                selection_.reveal(answer.key);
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
    bool setDebugView_ = false;
};

}  // namespace

std::unique_ptr<Tool> makeWhyTool(const ToolParts& parts) {
    return std::make_unique<WhyTool>(parts);
}

}  // namespace scrim::editor
