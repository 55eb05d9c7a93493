#include "editor/document/history.hpp"

namespace scrim::editor {
namespace {

bool isOfLook(const Step& step) {
    return std::holds_alternative<look::Preset>(step.state);
}

std::optional<Step> takeLast(std::deque<Step>& steps) {
    if (steps.empty()) return std::nullopt;
    Step step = std::move(steps.back());
    steps.pop_back();
    return step;
}

std::optional<Step> trade(std::deque<Step>& from, std::deque<Step>& to, const look::Preset& look,
                          const stage::Stage& stage) {
    std::optional<Step> step = takeLast(from);
    if (step) to.push_back({step->label, isOfLook(*step) ? Step::State(look) : Step::State(stage)});
    return step;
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

std::optional<Step> History::undo(const look::Preset& look, const stage::Stage& stage) {
    endGesture();
    return trade(done_, undone_, look, stage);
}

std::optional<Step> History::redo(const look::Preset& look, const stage::Stage& stage) {
    endGesture();
    return trade(undone_, done_, look, stage);
}

std::optional<Step> History::takeGesture() {
    if (gesture_.empty()) return std::nullopt;
    endGesture();
    return takeLast(done_);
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
