// The folder's looks by its stages, with a verdict in each cell.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "editor/panels/panels.hpp"
#include "editor/panels/timeline_lanes.hpp"
#include "editor/widgets/probe.hpp"
#include "editor/widgets/widgets.hpp"

namespace scrim::editor {
namespace {

/// In logical pixels.
constexpr float narrowestCell = 68;
constexpr float usualCell = 96;
constexpr float widestCell = 160;
constexpr float cellGap = 6;

/// What a cell says, for its tooltip.
std::string describeCell(const FamilyGrid::Cell& cell, const FamilyStage& stage) {
    if (!cell.errors.empty()) return noticeOf(cell.errors).text;
    const std::shared_ptr<const Verdict> verdict = cell.audit.verdict();
    if (!verdict) return stage.scene ? "Waiting to be judged." : "Its models are loading.";
    std::string words = cell.audit.isCurrent() ? "" : "Out of date. Before the last change:\n";
    for (const Problem& failure : verdict->failures) words += failure.message + "\n";
    if (verdict->failures.empty()) words += "At its worst, " + verdict->worstInWords + ".\n";
    if (const auto before = cell.audit.earlierVerdict(); before && before != verdict && before->worst)
        words += "Before the last change it read " + describeRatio(before->worst->contrast.ratio()) + ".\n";
    words += describeFlashes(verdict->flashes) + ".";
    if (verdict->depth == Verdict::Depth::Whole) return words;
    return words + fmt::format("\n{} of {} frames are judged, so it may yet fall.", verdict->judged.size(),
                               verdict->frameCount);
}

class FamilyPanel final : public Panel {
public:
    FamilyPanel(const Family& family, FamilyGrid& grid, const Exports& exports, const gl::Api& gl, Commands& commands)
        : Panel({.title = "Family",
                 .icon = icon::family,
                 .help = "Each look of the folder on each of its stages, with the worst contrast and the flashes."}),
          family_(family),
          grid_(grid),
          exports_(exports),
          gl_(gl),
          commands_(commands) {}

    Badge badge() const override { return {grid_.failingCount(), color::error}; }
    float leastWidth() const override {
        constexpr float margins = 36;
        return std::max(static_cast<float>(family_.stages().size()) * (usualCell + cellGap) + margins, 290.0F);
    }

    void update(bool visible) override {
        std::map<std::shared_ptr<const model::Image>, Picture> pictures;
        for (const FamilyLook& look : visible ? family_.looks() : std::span<const FamilyLook>()) {
            for (const FamilyStage& stage : family_.stages()) {
                const FamilyGrid::Cell* cell = grid_.cell(look, stage);
                const std::shared_ptr<const Verdict> verdict = cell ? cell->audit.verdict() : nullptr;
                if (!verdict || !verdict->picture || pictures.contains(verdict->picture)) continue;
                if (!pictures.insert(pictures_.extract(verdict->picture)).inserted)
                    pictures.emplace(verdict->picture, Picture(gl_)).first->second.upload(*verdict->picture);
            }
        }
        pictures_ = std::move(pictures);
    }

    void draw() override {
        drawActions();
        drawSummary();
        const float room = ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ScrollbarSize;
        const auto columns = static_cast<float>(family_.stages().size());
        const float width =
            std::clamp(std::floor((room + px(cellGap)) / columns - px(cellGap)), px(narrowestCell), px(widestCell));
        cellSize_ = {width, std::round(width * tileSize.y / tileSize.x)};

        const ui::Box heads{ImGui::GetCursorScreenPos(), ImGui::GetCursorScreenPos() + ImVec2(room, px(18))};
        ImGui::Dummy(heads.size());
        ImGui::BeginChild("grid", {0, 0}, false, ImGuiWindowFlags_HorizontalScrollbar);
        const float scrolled = ImGui::GetScrollX();
        for (const FamilyLook& look : family_.looks()) drawRow(look, room);
        drawAdvice(room);
        ImGui::EndChild();
        drawStageNames(heads, scrolled);
    }

private:
    void drawActions() const {
        if (ui::button("New variant", {.icon = icon::add})) commands_.request("New variant…");
        ui::tooltip("New variant", "Makes a look that builds on the open one, and opens it.");
        ImGui::SameLine();
        ImGui::BeginDisabled(std::ranges::none_of(family_.looks(), &FamilyLook::isUsers));
        if (ui::button("Export all")) commands_.request("Export all");
        ImGui::EndDisabled();
        ui::tooltip("Export all",
                    "Writes each look to where it was last exported, and asks for a folder for the rest.");
        ImGui::SameLine();
        if (ui::button("family/live", {.on = exports_.isLive(), .caption = "Live"})) commands_.request("Live export");
        ui::tooltip("Live export", "Exports again after each edit, so that a running game follows a slider.");
    }

    void drawSummary() const {
        const std::size_t size = grid_.size();
        const std::size_t sampled = grid_.countAt(Verdict::Depth::Sampled);
        const std::size_t whole = grid_.countAt(Verdict::Depth::Whole);
        probe::state("family", whole == size ? "whole" : sampled == size ? "sampled" : "judging");
        ImGui::AlignTextToFramePadding();
        if (const std::size_t failing = grid_.failingCount(); failing > 0) {
            ui::text(fmt::format("{}  {} of {} {}", icon::error, failing, size, failing == 1 ? "fails" : "fail"),
                     color::error);
        } else if (sampled < size) {
            ui::text("Judging…", color::dim);
        } else {
            ui::text(fmt::format("{}  All read well{}", icon::check, whole < size ? " so far" : ""), color::good);
        }
        ui::tooltip("The verdict",
                    fmt::format("A pair fails below {:g}:1, where no silhouette shows, or if it does not open.",
                                analysis::readableContrast));
        if (whole == size) return;
        ui::alignRight(px(72));
        ui::progressBar(static_cast<float>(sampled < size ? sampled : whole) / static_cast<float>(size), px(72));
        ui::tooltip(sampled < size ? fmt::format("{} of {} pairs are sampled", sampled, size)
                                   : fmt::format("{} of {} pairs are judged on every frame", whole, size));
    }

    /// They stand still while the rows scroll under them.
    void drawStageNames(const ui::Box& box, float scrolled) const {
        const ScopedFont font(Font::Small);
        ImGui::PushClipRect(box.min, box.max, true);
        ImVec2 corner = box.min - ImVec2(scrolled, 0);
        for (const FamilyStage& stage : family_.stages()) {
            ui::drawCentred(corner, corner + ImVec2(cellSize_.x, box.size().y),
                            stage.isOpen ? color::accent : color::dim, stage.name);
            corner.x += cellSize_.x + px(cellGap);
        }
        ImGui::PopClipRect();
    }

    void drawRow(const FamilyLook& look, float room) const {
        const ui::ScopedId id(io::toUtf8(look.file));
        ScopedStyle style;
        style.variable(ImGuiStyleVar_ItemSpacing, px(cellGap, 2));
        const ImVec2 corner = ImGui::GetCursorScreenPos() + ImVec2(ImGui::GetScrollX(), 0);
        ImGui::Dummy({room, ImGui::GetTextLineHeight()});
        const std::filesystem::path place = exports_.placeOf(look);
        ui::tooltip(look.name, place.empty() ? "Not exported yet." : "Exported to " + io::toUtf8(place));
        ui::drawText(corner, look.isOpen ? color::accent : color::text, look.name, room);
        if (const float left = ui::textSize(look.name).x + px(8);
            !look.resolved.baseFiles.empty() && left < room - px(48)) {
            const ScopedFont font(Font::Small);
            ui::drawText(corner + ImVec2(left, px(2)), color::faint,
                         "from " + io::toUtf8(look.resolved.baseFiles.front().stem()), room - left);
        }
        for (const FamilyStage& stage : family_.stages()) {
            if (look.resolved.ok()) {
                if (&stage != &family_.stages().front()) ImGui::SameLine();
                drawCell(look, stage, cellSize_);
            } else if (stage.isOpen) {
                drawCell(look, stage, {room, px(46)});  // One for the row, wide enough to read.
            }
        }
        ImGui::Dummy(px(0, 4));
    }

    void drawCell(const FamilyLook& look, const FamilyStage& stage, ImVec2 pictureSize) const {
        const ui::ScopedId id(io::toUtf8(stage.file));
        const std::string name = look.name + " on " + stage.name;
        if (ImGui::InvisibleButton("cell", pictureSize + px(0, 20))) grid_.open(look, stage);
        probe::item("cell/" + name);
        const FamilyGrid::Cell* cell = grid_.cell(look, stage);
        if (!cell || !ImGui::IsItemVisible()) return;
        const bool hovered = ImGui::IsItemHovered();
        if (hovered)
            ui::tooltip(name, describeCell(*cell, stage),
                        cell->errors.empty() ? "Click to open it at its worst moment." : "Click to open it.");

        const ui::Box box{ImGui::GetItemRectMin(), ImGui::GetItemRectMax()};
        const ui::Box view{box.min, box.min + pictureSize};
        const bool broken = !cell->errors.empty();
        const bool stale = !broken && !cell->audit.isCurrent();
        const bool alarms = cell->fails() && !stale;
        const std::shared_ptr<const Verdict> verdict = broken ? nullptr : cell->audit.verdict();
        ImDrawList& list = *ImGui::GetWindowDrawList();
        list.AddRectFilled(box.min, box.max, alarms ? color::errorFill : color::field, px(4));
        list.AddRectFilled(view.min, view.max, color::well, px(4));
        if (const auto picture = pictures_.find(verdict ? verdict->picture : nullptr); picture != pictures_.end())
            ui::drawPicture(picture->second, view.min, view.max, px(4));
        if (stale) {
            list.AddRectFilled(view.min, view.max, color::withAlpha(color::well, 0.65F), px(4));
            ui::drawCentred(view.min, view.max, color::dim, icon::recent);
        }
        const ScopedFont font(Font::Small);
        if (broken || (verdict && !verdict->picture))
            drawProblem(view, broken ? cell->errors.front() : verdict->failures.front());
        const std::string figure = broken           ? (look.resolved.ok() ? "Bad stage" : "Bad look")
                                   : !verdict       ? ""
                                   : verdict->worst ? describeRatio(verdict->worst->contrast.ratio())
                                                    : "Unseen";
        probe::state("cell/" + name, stale ? "stale" : figure);
        drawFigures({{box.min.x, view.max.y}, box.max}, figure, verdict.get(), stale);
        const bool isOpen = look.isOpen && stage.isOpen;
        if (isOpen || hovered || alarms)
            list.AddRect(box.min, box.max,
                         isOpen    ? color::accent
                         : hovered ? color::text
                                   : color::errorFill,
                         px(4), 0, px(2));
    }

    /// As much as fits; the tooltip has it all.
    static void drawProblem(const ui::Box& view, const Problem& problem) {
        const std::string words = problem.path.empty()
                                      ? noticeOf({problem}).text
                                      : problem.path.substr(problem.path.rfind('.') + 1) + ": " + problem.message;
        const float line = ImGui::GetTextLineHeight();
        const ImVec2 corner = view.min + px(5, 3);
        const ImVec4 clip(corner.x, corner.y, view.max.x - px(3),
                          corner.y + std::floor((view.size().y - px(3)) / line) * line);
        needLetters(words);
        ImGui::GetWindowDrawList()->AddText(nullptr, 0, corner, color::error, words.c_str(), nullptr,
                                            view.size().x - px(8), &clip);
    }

    static void drawFigures(const ui::Box& strip, const std::string& figure, const Verdict* verdict, bool stale) {
        const float top = strip.min.y + (strip.size().y - ImGui::GetTextLineHeight()) / 2 - px(1);
        const bool fails = !verdict || !verdict->failures.empty();
        const bool isRough = !fails && verdict->depth == Verdict::Depth::Begun;
        ui::drawText({strip.min.x + px(5), top},
                     stale     ? color::faint
                     : isRough ? color::dim
                               : color::text,
                     figure, strip.size().x - px(8));
        if (!verdict || !verdict->worst) return;
        const std::string flashes = fmt::format("{} {}", icon::bolt, std::min<std::size_t>(verdict->flashes, 99));
        const ImU32 calm = fails && !stale ? color::withAlpha(color::text, 0.6F) : color::faint;
        ui::drawText({strip.max.x - ui::textSize(flashes).x - px(5), top},
                     stale || verdict->flashes == 0 ? calm : color::warning, flashes);
        if (stale || verdict->depth == Verdict::Depth::Whole) return;
        const float share = static_cast<float>(verdict->judged.size()) / static_cast<float>(verdict->frameCount);
        ImDrawList& list = *ImGui::GetWindowDrawList();
        list.AddRectFilled(strip.min - px(0, 3), {strip.max.x, strip.min.y}, color::selection);
        list.AddRectFilled(strip.min - px(0, 3), strip.min + ImVec2(strip.size().x * share, 0), color::accent);
    }

    void drawAdvice(float room) const {
        ImGui::PushTextWrapPos(room);
        if (family_.overflows()) {
            ui::text(fmt::format("Only the first {} looks and {} stages, of the first {} files, are listed.",
                                 Family::mostLooks, Family::mostStages, mostFamilyFiles),
                     color::warning);
        } else if (family_.looks().size() == 1 || family_.stages().size() == 1) {
            ui::text(
                "Each look in the open look's folder gets a row here, and each stage in the open stage's folder a "
                "column.",
                color::faint);
        }
        ImGui::PopTextWrapPos();
    }

    const Family& family_;
    FamilyGrid& grid_;
    const Exports& exports_;
    const gl::Api& gl_;
    Commands& commands_;
    std::map<std::shared_ptr<const model::Image>, Picture> pictures_;
    ImVec2 cellSize_;  ///< Of its picture.
};

}  // namespace

std::unique_ptr<Panel> makeFamilyPanel(const Family& family, FamilyGrid& grid, const Exports& exports,
                                       const gl::Api& gl, Commands& commands) {
    return std::make_unique<FamilyPanel>(family, grid, exports, gl, commands);
}

}  // namespace scrim::editor
