// The gallery: the open stage under each look that is to hand.
#include <algorithm>
#include <array>
#include <optional>

#include "editor/panels/panels.hpp"
#include "editor/session/comparison.hpp"
#include "editor/session/files.hpp"
#include "editor/session/library.hpp"
#include "editor/session/live_rails.hpp"
#include "editor/session/thumbnails.hpp"
#include "editor/widgets/probe.hpp"
#include "editor/widgets/widgets.hpp"
#include "editor/workspace.hpp"
#include "io/file.hpp"

namespace scrim::editor {
namespace {

class LooksPanel final : public Panel {
public:
    Info info() const override {
        return {
            .title = "Looks", .icon = icon::gallery, .help = "This stage under other looks, to start from or compare."};
    }

    void update(Workspace& workspace, bool visible) override {
        const bool opened = visible && !wasVisible_;
        wasVisible_ = visible;
        if (!visible) return;
        const Document& document = workspace.document;
        if (opened || savedLook_ != document.savedLook() || lookPath_ != document.lookPath()) list(document);
        if (cardSize_.x <= 0 || ImGui::IsAnyMouseDown()) return;

        // The pictures hold still while the stage plays, which leaves the viewport its frame rate.
        const bool measured = workspace.shared<LiveRails>().isTrusted();
        const bool changed =
            std::exchange(wasMeasured_, measured) != measured || moment_.scene != document.sharedScene();
        if (opened || changed || !workspace.preview.playback.playing) follow(workspace);
        moment_.size = {cardSize_.x, cardSize_.y};
        moment_.pixelRatio = uiScale() / 2;
        moment_.quality = workspace.preview.quality;
        if (!thumbnails_) thumbnails_.emplace(workspace.window.gl(), workspace.renderer);
        for (const LibraryLook& each : looks_) {
            if (!thumbnails_->refresh(io::toUtf8(each.source), shownLook(each, document.look()), moment_)) continue;
            ui::requestFrameIn(0);
            return;
        }
    }

    void draw(Workspace& workspace) override {
        constexpr std::array shelves{"Built in", "Examples", "In this look's folder"};
        const float room = ImGui::GetContentRegionAvail().x;
        const float gap = px(8);
        const int columns = std::max(1, static_cast<int>((room + gap) / (px(104) + gap)));
        cardSize_.x = std::floor((room + gap) / static_cast<float>(columns) - gap);
        cardSize_.y = std::floor(cardSize_.x * 0.72F);

        ui::paragraph("Click one of Scrim's looks to start from it, or one of yours to open it.");
        int column = 0;
        int pictures = 0;
        for (std::size_t index = 0; index < looks_.size(); ++index, ++column) {
            const LibraryLook& each = looks_[index];
            if (index == 0 || each.shelf != looks_[index - 1].shelf) {
                ui::heading(shelves.at(static_cast<std::size_t>(each.shelf)));
                column = 0;
            }
            if (column % columns != 0) ImGui::SameLine(0, gap);
            const ui::ScopedId id(index);
            const Picture* picture = thumbnails_ ? thumbnails_->find(io::toUtf8(each.source)) : nullptr;
            pictures += picture != nullptr ? 1 : 0;
            drawCard(workspace, each, picture);
        }
        probe::state("thumbnails", pictures);
    }

private:
    void list(const Document& document) {
        looks_ = listLooks(io::dataFolder() / "presets", document.lookPath().parent_path());
        savedLook_ = document.savedLook();
        lookPath_ = document.lookPath();
    }

    /// Where the character is mostly in view, the pictures would show little of each silhouette: this is a better time.
    static std::optional<stage::Snapshot> hiddenMoment(Workspace& workspace, std::size_t character) {
        const LiveRails& rails = workspace.shared<LiveRails>();
        if (!rails.isTrusted() || rails.survey()->playthrough().scene != workspace.document.sharedScene())
            return std::nullopt;
        const analysis::RailTrack* track = rails.survey()->trackOf(stage::characterId(character));
        if (track == nullptr || workspace.preview.freeView) return std::nullopt;
        const analysis::Playthrough& course = rails.survey()->playthrough();
        const float now = track->countsAt(course.frames.nearest(workspace.preview.playback.time)).share();
        const auto most = std::max_element(
            track->measured().begin(), track->measured().end(),
            [](const auto& one, const auto& other) { return one.second.share() < other.second.share(); });
        return now < most->second.share() / 2 ? std::optional(course.snapshotAt(most->first)) : std::nullopt;
    }

    void follow(Workspace& workspace) {
        const std::optional<std::size_t> subject = workspace.subject();
        const std::optional<stage::Snapshot> hidden = subject ? hiddenMoment(workspace, *subject) : std::nullopt;
        const stage::Snapshot& snapshot = hidden ? *hidden : workspace.preview.snapshot();
        const stage::Instance* instance = subject ? snapshot.find({stage::Role::Character, *subject}) : nullptr;
        moment_.scene = workspace.document.sharedScene();
        moment_.time = snapshot.time;
        moment_.view = closeUp(snapshot.view, instance != nullptr ? instance->bounds : model::Bounds{});
    }

    /// The user's own files are shown as they are, since a click opens them.
    static Look shownLook(const LibraryLook& offered, const Look& current) {
        return offered.shelf == LibraryLook::Shelf::Nearby ? offered.look : lookAfterChoosing(offered, current);
    }

    void drawCard(Workspace& workspace, const LibraryLook& offered, const Picture* picture) const {
        Document& document = workspace.document;
        const std::string& name = offered.look.name;
        const bool opens = offered.shelf == LibraryLook::Shelf::Nearby;
        const bool hasItsValues = lookAfterChoosing(offered, document.look()) == document.look();
        const bool current = opens ? offered.source == document.lookPath() : hasItsValues;
        const ImVec2 min = ImGui::GetCursorScreenPos();
        const ImVec2 max = min + cardSize_;
        const float rounding = px(5);

        ImGui::BeginGroup();
        const bool clicked = ImGui::InvisibleButton("card", cardSize_) && !current;
        probe::item((opens ? "Open " : "Use ") + name);
        const bool hovered = ImGui::IsItemHovered();
        ui::tooltip(name, opens ? "Click to open it." : "Click to take its values. Undo brings yours back.",
                    offered.shelf == LibraryLook::Shelf::BuiltIn ? "" : io::toUtf8(offered.source.filename()));
        ImDrawList& list = *ImGui::GetWindowDrawList();
        list.AddRectFilled(min, max, color::well, rounding);
        if (picture != nullptr) picture->draw(min, max, rounding);
        if (current || hovered) list.AddRect(min, max, current ? color::accent : color::dim, rounding, 0, px(2));

        const float button = ImGui::GetFrameHeight();
        const bool offersValues = opens && !current;
        ui::drawText({min.x, max.y + (button - ImGui::GetTextLineHeight()) / 2}, current ? color::accent : color::text,
                     name, cardSize_.x - button * (offersValues ? 2.0F : 1.0F));
        bool takesValues = clicked && !opens;
        if (offersValues) {
            ImGui::SetCursorScreenPos({max.x - 2 * button - px(2), max.y});
            takesValues = ui::iconButton(icon::look, "Take the values of " + name, false,
                                         "They replace the open look's, and its base. Undo brings yours back.");
        }
        ImGui::SetCursorScreenPos({max.x - button, max.y});
        std::optional<Comparison>& comparison = workspace.preview.comparison;
        const bool compared = comparison && comparison->file == offered.source;
        if (ui::iconButton(icon::split, "Compare with " + name, compared, "Shows it beside your look, under a wipe.")) {
            comparison.reset();
            if (!compared)
                compareWith(workspace, offered.source,
                            offered.lacksSilhouette ? document.look().characterSilhouette : std::nullopt);
        }
        ImGui::EndGroup();

        if (clicked && opens) openFiles(workspace, {offered.source});
        if (takesValues && !hasItsValues) {
            const Look before = document.look();
            document.editLook("Use " + name, [&](look::Preset& preset) { choose(preset, offered, before); });
        }
    }

    std::vector<LibraryLook> looks_;
    /// As they were at the last listing: a save may add a look to the folder, or change one.
    Look savedLook_;
    std::filesystem::path lookPath_;
    std::optional<Thumbnails> thumbnails_;
    Thumbnails::Moment moment_;
    ImVec2 cardSize_{0, 0};
    bool wasVisible_ = false;
    bool wasMeasured_ = false;
};

}  // namespace

std::unique_ptr<Panel> makeLooksPanel() {
    return std::make_unique<LooksPanel>();
}

}  // namespace scrim::editor
