#include "editor/document/history.hpp"

namespace scrim::editor {
namespace {

bool isOfLook(const Step& step) {
    return std::holds_alternative<look::Preset>(step.state);
}

std::vector<Step> trade(std::deque<Step>& from, std::deque<Step>& to, const look::Preset& look,
                        const stage::Stage& stage) {
    std::vector<Step> steps;
    while (!from.empty() && (steps.empty() || (steps.back().pair != 0 && steps.back().pair == from.back().pair))) {
        const Step& step = steps.emplace_back(std::move(from.back()));
        from.pop_back();
        to.push_back({step.label, isOfLook(step) ? Step::State(look) : Step::State(stage), step.pair});
    }
    return steps;
}

}  // namespace

void History::record(Step before, const Step::State& after, std::string_view mergeKey) {
    undone_.clear();
    const bool joins = !mergeKey.empty() && mergeKey == gesture_ && done_.back().state.index() == after.index();
    gesture_ = mergeKey;
    if (!joins) {
        done_.push_back(std::move(before));
        if (done_.size() > maxSteps) done_.pop_front();
    } else if (done_.back().state == after) {
        // Dragged back to where it began.
        takeGesture();
    }
}

void History::pairLastSteps() {
    done_.back().pair = done_[done_.size() - 2].pair = ++pairs_;
}

std::vector<Step> History::undo(const look::Preset& look, const stage::Stage& stage) {
    endGesture();
    return trade(done_, undone_, look, stage);
}

std::vector<Step> History::redo(const look::Preset& look, const stage::Stage& stage) {
    endGesture();
    return trade(undone_, done_, look, stage);
}

std::optional<Step> History::takeGesture() {
    if (gesture_.empty()) return std::nullopt;
    endGesture();
    Step step = std::move(done_.back());
    done_.pop_back();
    return step;
}

std::optional<std::string> History::undoLabel() const {
    return done_.empty() ? std::nullopt : std::optional(done_.back().label);
}

std::optional<std::string> History::redoLabel() const {
    return undone_.empty() ? std::nullopt : std::optional(undone_.back().label);
}

void History::forgetLook() {
    endGesture();
    for (std::deque<Step>* steps : {&done_, &undone_}) std::erase_if(*steps, isOfLook);
}

void History::forgetStage() {
    endGesture();
    for (std::deque<Step>* steps : {&done_, &undone_}) {
        std::erase_if(*steps, [](const Step& step) { return !isOfLook(step); });
    }
}

void History::moveLookTo(const std::filesystem::path& file) {
    for (std::deque<Step>* steps : {&done_, &undone_}) {
        for (Step& step : *steps) {
            if (auto* preset = std::get_if<look::Preset>(&step.state)) preset->moveTo(file);
        }
    }
}

}  // namespace scrim::editor
