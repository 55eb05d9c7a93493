// The timeline: a character's hidden share along the path, its thresholds, and where the silhouette is on.
#include <fmt/core.h>

#include <algorithm>

#include "editor/editing/identity.hpp"
#include "editor/panels/panels.hpp"
#include "editor/panels/timeline_lanes.hpp"
#include "editor/widgets/probe.hpp"

namespace scrim::editor {
namespace {

class TimelinePanel final : public Panel {
public:
    TimelinePanel(Document& document, Selection& selection, Playback& playback, const LiveRails& rails)
        : Panel({.title = "Timeline",
                 .icon = icon::chart,
                 .dock = Dock::Bottom,
                 .help = "How much of the character is hidden along its path, and when the silhouette is on"}),
          document_(document),
          selection_(selection),
          playback_(playback),
          rails_(rails) {}

    Badge badge() const override { return {rails_.flashCount(), color::warning}; }

    void update(bool visible) override {
        if (last_ && last_->opened != document_.revisions().opened) last_.reset();
        if (!rails_.isExact()) return;

        const analysis::RailTrack* track = shownTrack(*rails_.timeline());
        if (!visible || track == nullptr || ImGui::IsAnyMouseDown()) return;
        if (remediesOf_ == std::pair(rails_.revision(), track->id())) return;
        remediesOf_ = {rails_.revision(), track->id()};
        last_ = {*track, rails_.timeline()->playthrough().frames, document_.revisions().opened};
        std::vector<analysis::RailTrack> alike;
        for (const analysis::RailTrack& other : rails_.timeline()->tracks()) {
            if (other.style() == track->style()) alike.push_back(other);
        }
        remedies_ =
            track->flashes().empty() ? analysis::FlashRemedies{} : analysis::findFlashRemedies(std::move(alike));
    }

    void draw() override {
        probe::state("timeline", rails_.isExact() ? "exact" : "measuring");
        probe::state("flashes", static_cast<double>(rails_.flashCount()));
        if (drawNothingToShow()) return;

        const analysis::RailTrack* track = rails_.timeline() ? shownTrack(*rails_.timeline()) : nullptr;
        const double seconds = std::min(playback_.duration, LiveRails::longestSeconds);
        if (const Selection::Items items = itemsInLanes(); items.size() > 1)
            return drawSeveral(items, seconds, track != nullptr);
        drawHeader(track);
        const TimeGraph graph("rail graph", seconds);
        if (last_ && last_->frames.seconds == seconds && (track == nullptr || !rails_.isTrusted())) {
            drawTrack(graph, last_->track, last_->frames, false);
        } else if (track != nullptr) {
            drawTrack(graph, *track, rails_.timeline()->playthrough().frames, rails_.isExact());
        }
        if (track != nullptr) drawThresholds(graph, *track);
        if (!grip_) graph.scrub(playback_);
        graph.drawPlayhead(playback_.time);
    }

private:
    /// All who show a silhouette if that is asked for, and else the selection, less pieces of the level that show none.
    Selection::Items itemsInLanes() const {
        Selection::Items items;
        for (const stage::ItemRef item : showsAll_ ? everyItemOf(document_.stage()) : selection_.items()) {
            const bool isChosenCharacter = !showsAll_ && item.role == stage::Role::Character;
            if (!document_.stage()[item].hidden &&
                (isChosenCharacter || analysis::selectionOf(document_.look(), document_.stage(), item).selected))
                items.push_back(item);
        }
        std::sort(items.begin(), items.end(),
                  [](auto left, auto right) { return stage::idOf(left) < stage::idOf(right); });
        return items;
    }

    void drawShowAll() {
        if (ui::button("Show all", {.icon = icon::crowd, .on = showsAll_})) showsAll_ = !showsAll_;
        ui::tooltip("Show all",
                    "A lane for everyone who shows a silhouette. Selecting several characters gives lanes too.");
        ImGui::SameLine();
    }

    void drawMeasuring() const {
        ui::text("Measuring", color::faint);
        ImGui::SameLine();
        ui::progressBar(rails_.timeline() ? rails_.timeline()->progress() : 0, px(96));
    }

    void drawSeveral(const Selection::Items& items, double seconds, bool measured) {
        const analysis::RailTimeline* timeline = measured ? rails_.timeline() : nullptr;
        ImGui::AlignTextToFramePadding();
        drawShowAll();
        if (timeline && rails_.isExact()) {
            std::vector<analysis::Span> flashes;
            for (const stage::ItemRef item : items) {
                const analysis::RailTrack* track = timeline->trackOf(stage::idOf(item));
                for (const analysis::Span& flash : track ? track->flashes() : std::vector<analysis::Span>())
                    flashes.push_back(flash);
            }
            std::sort(flashes.begin(), flashes.end(),
                      [](const auto& left, const auto& right) { return left.first < right.first; });
            drawFlashButton(playback_, flashes, timeline->playthrough().frames);
        } else {
            drawMeasuring();
        }
        if (const auto clicked = drawLanes(document_, playback_, seconds, items, timeline, rails_.isExact())) {
            showsAll_ = false;
            selection_.select(clicked, false);
        }
    }

    /// That of the chosen item, else the subject's, else the first.
    const analysis::RailTrack* shownTrack(const analysis::RailTimeline& timeline) {
        if (timeline.tracks().empty() || timeline.playthrough().scene != document_.sharedScene()) return nullptr;
        const analysis::RailTrack* track =
            selection_.item() ? timeline.trackOf(stage::idOf(*selection_.item())) : nullptr;
        if (const std::optional<std::size_t> subject = selection_.subject(); subject && track == nullptr)
            track = timeline.trackOf(stage::characterId(*subject));
        return track != nullptr ? track : &timeline.tracks().front();
    }

    bool drawNothingToShow() {
        std::string_view advice;
        if (document_.stage().characters.empty()) {
            advice = "Drop a character on the window to see when its silhouette shows.";
        } else if (!document_.look().characterSilhouette) {
            advice = "This look has its silhouette switched off. Switch it on in the inspector.";
        } else if (analysis::selectedCharacters(document_.look(), document_.stage()).empty()) {
            advice = "No character is selected to show a silhouette.";
        } else if (playback_.duration <= 0) {
            advice = "Nothing moves. Draw a path for the character to see when its silhouette shows.";
        }
        if (!advice.empty()) ui::emptyState(icon::chart, advice);
        return !advice.empty();
    }

    void setValue(CharacterId character, std::string_view field, float value) {
        const analysis::Selection selection =
            analysis::selectionOf(document_.look(), document_.stage(), stage::itemOf(character));
        document_.editLook(
            std::string(look::silhouetteSection().find(field)->label),
            [&](look::Preset& preset) { analysis::setForGroup(preset, selection.group, field, value); }, field);
    }

    void drawHeader(const analysis::RailTrack* track) {
        ImGui::AlignTextToFramePadding();
        if (showsAll_ || analysis::selectedCharacters(document_.look(), document_.stage()).size() > 1) drawShowAll();
        if (track != nullptr) {
            drawCharacterChoice(*rails_.timeline(), *track);
            ImGui::SameLine();
        }
        if (track == nullptr || !rails_.isExact()) return drawMeasuring();
        probe::state("flips", static_cast<double>(track->flips().size()));
        const std::vector<analysis::Span> flashes = track->flashes();
        if (track->flips().empty() && !analysis::ignoresRail(track->style())) {
            return ui::text("is never hidden enough for the silhouette to come on", color::dim);
        }
        drawFlashButton(playback_, flashes, rails_.timeline()->playthrough().frames);
        if (flashes.empty() || remediesOf_ != std::pair(rails_.revision(), track->id())) return;
        if (remedies_.holdSeconds) {
            drawRemedy(*track, "holdSeconds", *remedies_.holdSeconds,
                       fmt::format("Fix: wait {:g} s", *remedies_.holdSeconds),
                       "Sets how long a character must be hidden, or in view again, before the silhouette changes.");
        }
        if (remedies_.minHiddenShare) {
            drawRemedy(*track, "minHiddenShare", *remedies_.minHiddenShare,
                       fmt::format("Fix: show at {:.0f}%", *remedies_.minHiddenShare * 100),
                       "Sets the nearest threshold that leaves no flash along this path.");
        }
    }

    void drawCharacterChoice(const analysis::RailTimeline& timeline, const analysis::RailTrack& shown) {
        const auto nameOf = [&](const analysis::RailTrack& track) {
            return stage::displayName(document_.stage()[stage::itemOf(track.id())]);
        };
        const std::string name = ui::shortened(nameOf(shown), px(120));
        if (timeline.tracks().size() == 1) {
            ui::text(name);
        } else if (ui::beginDropDown("Timeline character", {.caption = name})) {
            for (const analysis::RailTrack& track : timeline.tracks()) {
                const ui::ScopedId id(track.id());
                if (ui::menuItem(nameOf(track),
                                 {.shortcut = track.flashes().empty() ? "" : "flashes", .checked = &track == &shown})) {
                    selection_.select(stage::itemOf(track.id()), false);
                }
            }
            ImGui::EndPopup();
        }
    }

    static void drawFlashButton(Playback& playback, const std::vector<analysis::Span>& flashes,
                                const analysis::Frames& frames) {
        if (flashes.empty()) return ui::text(std::string(icon::check) + "  No flashes", color::good);
        const std::string caption = describeFlashes(flashes.size());
        if (ui::button("Next flash", {.icon = icon::bolt, .caption = caption})) {
            const auto next = std::find_if(flashes.begin(), flashes.end(), [&](const analysis::Span& flash) {
                return flash.first > frames.nearest(playback.time);
            });
            playback.playing = false;
            playback.seek(frames.timeOf((next == flashes.end() ? flashes.front() : *next).first));
        }
        ui::tooltip("Go to the next flash", fmt::format("The silhouette stays on, or off, for less than {:g} s. Drag "
                                                        "the threshold on the graph, or take a fix.",
                                                        analysis::flashSeconds));
    }

    void drawRemedy(const analysis::RailTrack& track, std::string_view field, float value, const std::string& caption,
                    std::string_view help) {
        ImGui::SameLine();
        if (ui::button(std::string("fix/").append(field), {.caption = caption})) {
            setValue(track.id(), field, value);
            document_.endGesture();
        }
        ui::tooltip(look::silhouetteSection().find(field)->label, help);
    }

    void drawThresholds(const TimeGraph& graph, const analysis::RailTrack& track) {
        // From the look, as the track learns of an edit only on the next frame.
        const float show =
            analysis::selectionOf(document_.look(), document_.stage(), stage::itemOf(track.id())).style.minHiddenShare;
        const float hide = analysis::releaseShare(show);
        const ImVec2 pointer = ImGui::GetMousePos();
        const bool onLine =
            ImGui::IsItemHovered() &&
            (pointer.x > graph.max().x || (pointer.y > graph.yAt(show) - px(4) && pointer.y < graph.yAt(hide) + px(4)));
        if (ImGui::IsItemActivated() && onLine) grip_ = show - graph.heightAt(pointer.y);
        if (!ImGui::IsItemActive()) grip_.reset();
        if (grip_ && ImGui::IsMouseDragging(ImGuiMouseButton_Left, 1)) {
            setValue(track.id(), "minHiddenShare",
                     std::round(std::clamp(graph.heightAt(pointer.y) + *grip_, 0.0F, 1.0F) * 100) / 100);
        }
        const bool hot = grip_ || (onLine && !ImGui::IsItemActive());
        if (hot) {
            ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeNS);
            ui::tooltip("Drag to set the threshold",
                        "The silhouette comes on when this share of the character is hidden, and goes off below the "
                        "dashed line.");
        } else {
            ui::tooltip("Hidden share, from the game's camera",
                        "The silhouette is on in the violet spans. Click or drag to go to a time.");
        }
        graph.drawLevel(hide, color::faint, true);
        graph.drawLevel(show, hot ? color::text : color::dim, false);
        const float below =
            graph.drawLabel(graph.yAt(show) - px(3), fmt::format("show {:.0f}%", show * 100), color::text);
        graph.drawLabel(std::max(graph.yAt(hide), below + px(6)), fmt::format("hide {:.3g}%", hide * 100),
                        color::faint);
        probe::state("threshold", fmt::format("{:g}", show));
    }

    /// Stays on show, dimmed, while the path is measured again.
    struct LastExact {
        analysis::RailTrack track;
        analysis::Frames frames;
        std::uint64_t opened = 0;
    };

    Document& document_;
    Selection& selection_;
    Playback& playback_;
    const LiveRails& rails_;
    bool showsAll_ = false;
    std::optional<LastExact> last_;
    analysis::FlashRemedies remedies_;
    std::pair<std::uint64_t, CharacterId> remediesOf_;  ///< LiveRails::revision(), and whose they are.
    /// While a threshold is dragged: how far it lies above the pointer.
    std::optional<float> grip_;
};

}  // namespace

std::unique_ptr<Panel> makeTimelinePanel(Document& document, Selection& selection, Playback& playback,
                                         const LiveRails& rails) {
    return std::make_unique<TimelinePanel>(document, selection, playback, rails);
}

}  // namespace scrim::editor
