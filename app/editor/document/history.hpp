#pragma once

#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "look/preset.hpp"
#include "stage/stage.hpp"

namespace scrim::editor {

/// The look or the stage, whole, as undoing or redoing one edit leaves it.
struct Step {
    using State = std::variant<look::Preset, stage::Stage>;

    std::string label;
    State state;
    /// Shared by the two steps of an edit of both the look and the stage; otherwise 0.
    int pair = 0;
};

/// One line of undo over both the look and the stage.
class History {
public:
    static constexpr std::size_t maxSteps = 500;

    /// Notes an edit from `before` to `after`.
    void record(Step before, const Step::State& after, std::string_view mergeKey);
    void endGesture() { gesture_.clear(); }
    /// The last two steps, one of the look and one of the stage, are undone and redone together.
    void pairLastSteps();

    /// Each trades a step, or a pair, for what it replaces, which is `look` or `stage`. Empty if there is none.
    std::vector<Step> undo(const look::Preset& look, const stage::Stage& stage);
    std::vector<Step> redo(const look::Preset& look, const stage::Stage& stage);
    /// Removes the unfinished gesture's step, and returns it.
    std::optional<Step> takeGesture();

    std::optional<std::string> undoLabel() const;
    std::optional<std::string> redoLabel() const;

    void forgetLook();
    void forgetStage();
    /// After Save As, so that undoing does not go back to the old file.
    void moveLookTo(const std::filesystem::path& file);

private:
    std::deque<Step> done_;
    std::deque<Step> undone_;
    std::string gesture_;  ///< The merge key of the last of `done_`, while edits may still join it.
    int pairs_ = 0;
};

}  // namespace scrim::editor
