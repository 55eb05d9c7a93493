#include "editor/session/family_grid.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace scrim::editor {
namespace {

/// The end of a sentence about the pair; empty if it is no worse than it was.
std::string harmTo(const FamilyGrid::Cell& cell) {
    constexpr float muchLower = 0.8F;
    if (!cell.errors.empty()) return "is broken: " + cell.errors.front().message;
    if (!cell.audit.isCurrent()) return "";
    const Verdict& now = *cell.audit.verdict();
    const std::shared_ptr<const Verdict> before = cell.audit.earlierVerdict();
    const bool failed = before && !before->failures.empty();
    if (!now.failures.empty() && now.worst && now.worst->contrast.ratio() < analysis::readableContrast) {
        const float ratio = now.worst->contrast.ratio();
        if (!before || !before->worst) return "now reads " + describeRatio(ratio) + ".";
        const float was = before->worst->contrast.ratio();
        if (was >= analysis::readableContrast || ratio < was * muchLower)
            return fmt::format("fell from {} to {}.", describeRatio(was), describeRatio(ratio));
    } else if (!now.failures.empty() && !failed) {
        return "now fails: " + now.failures.front().message;
    }
    return before && before->flashes == 0 && now.flashes > 0 ? "now flashes." : "";
}

}  // namespace

bool FamilyGrid::Cell::fails() const {
    return !errors.empty() || (audit.verdict() && !audit.verdict()->failures.empty());
}

const FamilyGrid::Cell* FamilyGrid::cell(const FamilyLook& look, const FamilyStage& stage) const {
    const auto found = cells_.find({look.file, stage.file});
    return found == cells_.end() ? nullptr : &found->second;
}

std::size_t FamilyGrid::countAt(Verdict::Depth depth) const {
    return std::ranges::count_if(cells_, [&](const auto& entry) {
        return !entry.second.errors.empty() || entry.second.audit.hasReached(depth);
    });
}

void FamilyGrid::advance(bool shown) {
    const bool judges = shown || family_.hasVariants();
    family_.advance(judges);
    const std::pair revisions(family_.looksRevision(), family_.stagesRevision());
    if (Pairing frame = judgedFrameOf(preview_); revisions != followed_ || frame != frame_) {
        followed_ = revisions;
        frame_ = std::move(frame);
        followFamily();
    }
    arrive();

    const bool works = (shown || family_.hasVariants()) && lull_.hasCome();
    failing_ = othersFailing_ = 0;
    for (const FamilyLook& look : family_.looks()) {
        for (const FamilyStage& stage : family_.stages()) {
            const Cell& cell = cells_.at({look.file, stage.file});
            if (works)
                audits_.want(cell.audit.ticket(), shown ? Verdict::Depth::Whole : Verdict::Depth::Sampled, false);
            if (!cell.fails() || (cell.errors.empty() && !cell.audit.isCurrent())) continue;
            ++failing_;
            othersFailing_ += look.isOpen && stage.isOpen ? 0 : 1;
        }
    }
    if (works) tellOfHarm();
}

void FamilyGrid::followFamily() {
    std::map<Key, Cell> cells;
    for (const FamilyStage& stage : family_.stages()) {
        Pairing pairing = frame_;
        if (stage.scene) pairing.scene = audits_.known(stage.scene);
        for (const FamilyLook& look : family_.looks()) {
            const Key key(look.file, stage.file);
            Cell& cell = cells[key] = cells_[key];
            const bool wasSound = cell.audit.ticket() != nullptr;
            const bool wasKnown = wasSound || !cell.errors.empty();
            cell.errors = look.resolved.ok() ? stage.errors : errorsAmong(look.resolved.problems);
            pairing.look = look.resolved.look;
            bool changed = wasSound;
            if (cell.errors.empty() && stage.scene) {
                changed = cell.audit.follow(audits_, pairing);
            } else {
                cell.audit.drop();
            }
            if (changed) lull_.restart();
            cell.unheard |= changed && wasKnown;
        }
    }
    cells_ = std::move(cells);
}

/// The open pair is in plain sight, and so is an error of the open look.
void FamilyGrid::tellOfHarm() {
    std::string first;
    std::size_t count = 0;
    for (const FamilyLook& look : family_.looks()) {
        for (const FamilyStage& stage : family_.stages()) {
            Cell& cell = cells_.at({look.file, stage.file});
            if ((look.isOpen && stage.isOpen) || (!cell.errors.empty() && !document_.resolved().ok()))
                cell.unheard = false;
            const std::string harm = cell.unheard ? harmTo(cell) : "";
            if (harm.empty()) continue;
            cell.unheard = false;
            if (count++ == 0) first = fmt::format("{} on {} {}", look.name, stage.name, harm);
        }
    }
    if (count > 1) first += fmt::format(" Pairs that are worse: {}.", count);
    if (count > 0) dialogs_.notify(first + " See Family.", Tone::Warning);
}

void FamilyGrid::open(const FamilyLook& look, const FamilyStage& stage) {
    const Cell* found = cell(look, stage);
    const std::shared_ptr<const Verdict> verdict = found ? found->audit.verdict() : nullptr;
    const Visit visit{{look.file, stage.file},
                      verdict && verdict->worst ? std::optional(verdict->worst->frame) : std::nullopt};
    const auto go = [this, visit, opensLook = !look.isOpen, opensStage = !stage.isOpen] {
        visit_ = {{opensLook ? visit.pair.first : document_.lookPath(),
                   opensStage ? visit.pair.second : document_.stagePath()},
                  visit.frame};
        FileList files;
        if (opensLook) files.push_back(visit.pair.first);
        if (opensStage) files.push_back(visit.pair.second);
        if (!files.empty()) document_.open(files, Document::StageLook::Leave);
        requestFrameIn(0);
    };
    if (look.isOpen && stage.isOpen) return go();
    files_.guardUnsaved(look.isOpen    ? Files::AtRisk::Stage
                        : stage.isOpen ? Files::AtRisk::Look
                                       : Files::AtRisk::Both,
                        go);
}

void FamilyGrid::arrive() {
    // Only then, since a stage that has just opened starts to play from 0.
    if (!visit_ || (visit_->pair.second != document_.stagePath() && !document_.loads().empty())) return;
    const Visit visit = *std::exchange(visit_, std::nullopt);
    if (!visit.frame || visit.pair != Key(document_.lookPath(), document_.stagePath())) return;
    preview_.freeView.reset();
    preview_.playback.playing = false;
    preview_.playback.seek(*visit.frame / Playback::framesPerSecond);
}

}  // namespace scrim::editor
