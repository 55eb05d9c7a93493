// The gallery: the open stage under each look that is to hand.
#include <algorithm>
#include <array>
#include <optional>

#include "editor/panels/panels.hpp"
#include "editor/session/library.hpp"
#include "editor/session/thumbnails.hpp"
#include "editor/widgets/probe.hpp"
#include "editor/widgets/widgets.hpp"
#include "io/file.hpp"

namespace scrim::editor {
namespace {

class LooksPanel final : public Panel {
public:
    LooksPanel(Document& document, const Selection& selection, Preview& preview, const LiveRails& rails,
               const Family& family, Files& files)
        : Panel({.title = "Looks",
                 .icon = icon::gallery,
                 .help = "This stage under other looks, to start from or compare."}),
          document_(document),
          selection_(selection),
          preview_(preview),
          rails_(rails),
          family_(family),
          files_(files) {}

    void update(bool visible) override {
        const bool opened = visible && !wasVisible_;
        wasVisible_ = visible;
        if (!visible) return;
        if (listed_ != family_.looksRevision() && !ImGui::IsAnyMouseDown()) list();
        if (cardSize_.x <= 0 || ImGui::IsAnyMouseDown()) return;

        // The pictures hold still while the stage plays, which leaves the viewport its frame rate.
        const bool measured = rails_.isTrusted();
        const bool changed =
            std::exchange(wasMeasured_, measured) != measured || moment_.scene != document_.sharedScene();
        if (opened || changed || !preview_.playback.playing) follow();
        moment_.size = {cardSize_.x, cardSize_.y};
        moment_.pixelRatio = uiScale() / 2;
        moment_.quality = preview_.quality;
        if (!thumbnails_) thumbnails_.emplace(preview_.gl, preview_.renderer);
        for (const LibraryLook& each : looks_) {
            if (!thumbnails_->refresh(io::toUtf8(each.source), shownLook(each, document_.look()), moment_)) continue;
            requestFrameIn(0);
            return;
        }
    }

    void draw() override {
        constexpr std::array shelves{"Built in", "Examples", "Yours"};
        const float room = ImGui::GetContentRegionAvail().x;
        const float gap = px(8);
        const int columns = std::max(1, static_cast<int>((room + gap) / (px(104) + gap)));
        cardSize_.x = std::floor((room + gap) / static_cast<float>(columns) - gap);
        cardSize_.y = std::floor(cardSize_.x * 0.72F);

        ui::paragraph("Click one of your looks to open it, or one of Scrim's to start from it.");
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
            drawCard(each, picture);
        }
        probe::state("thumbnails", pictures);
    }

private:
    void list() {
        if (stock_.empty()) stock_ = listStockLooks(io::dataFolder() / "presets");
        looks_ = listUsersLooks(family_);
        looks_.insert(looks_.end(), stock_.begin(), stock_.end());
        listed_ = family_.looksRevision();
    }

    void follow() {
        const std::optional<std::size_t> subject = selection_.subject();
        const std::optional<stage::Snapshot> hidden = subject ? rails_.hiddenMoment(*subject) : std::nullopt;
        const stage::Snapshot& snapshot = hidden ? *hidden : preview_.snapshot();
        const stage::Instance* instance = subject ? snapshot.find({stage::Role::Character, *subject}) : nullptr;
        moment_.scene = document_.sharedScene();
        moment_.time = snapshot.time;
        moment_.view = closeUp(snapshot.view, instance != nullptr ? instance->bounds : model::Bounds{});
    }

    /// The user's own files are shown as they are, since a click opens them.
    static Look shownLook(const LibraryLook& offered, const Look& current) {
        return offered.shelf == LibraryLook::Shelf::Nearby ? offered.look : lookAfterChoosing(offered, current);
    }

    void drawCard(const LibraryLook& offered, const Picture* picture) const {
        const std::string& name = offered.look.name;
        const bool opens = offered.shelf == LibraryLook::Shelf::Nearby;
        const bool hasItsValues = lookAfterChoosing(offered, document_.look()) == document_.look();
        const bool current = opens ? offered.source == document_.lookPath() : hasItsValues;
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
        if (picture != nullptr) ui::drawPicture(*picture, min, max, rounding);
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
        Comparison& comparison = preview_.comparison;
        const bool compared = comparison.file() == offered.source;
        if (ui::iconButton(icon::split, "Compare with " + name, compared, "Shows it beside your look, under a wipe.")) {
            comparison.with(Comparison::Source::None);
            const auto borrowed = offered.lacksSilhouette ? document_.look().characterSilhouette : std::nullopt;
            if (!compared) comparison.withOther(offered.source, borrowed);
        }
        ImGui::EndGroup();

        if (clicked && opens) files_.open({offered.source});
        if (takesValues && !hasItsValues) {
            const Look before = document_.look();
            document_.editLook("Use " + name, [&](look::Preset& preset) { choose(preset, offered, before); });
        }
    }

    Document& document_;
    const Selection& selection_;
    Preview& preview_;
    const LiveRails& rails_;
    const Family& family_;
    Files& files_;
    std::vector<LibraryLook> stock_;
    std::vector<LibraryLook> looks_;
    std::uint64_t listed_ = 0;
    std::optional<Thumbnails> thumbnails_;
    Thumbnails::Moment moment_;
    ImVec2 cardSize_{0, 0};
    bool wasVisible_ = false;
    bool wasMeasured_ = false;
};

}  // namespace

std::unique_ptr<Panel> makeLooksPanel(Document& document, const Selection& selection, Preview& preview,
                                      const LiveRails& rails, const Family& family, Files& files) {
    return std::make_unique<LooksPanel>(document, selection, preview, rails, family, files);
}

}  // namespace scrim::editor
