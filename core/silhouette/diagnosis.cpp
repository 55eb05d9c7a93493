#include "silhouette/diagnosis.hpp"

#include <cmath>
#include <cstdio>

#include "look/validate.hpp"

namespace scrim {

std::string_view toString(Diagnosis::Step step) {
    constexpr std::array names{"look", "selection", "bounds", "twin", "depth", "share", "hold", "none"};
    return names.at(static_cast<std::size_t>(step));
}

}  // namespace scrim

namespace scrim::silhouette {
namespace {

std::string spelled(double number) {
    std::array<char, 32> text{};
    std::snprintf(text.data(), text.size(), number < 1000 ? "%.3g" : "%.0f", number);
    return text.data();
}

/// From the camera to the nearest point of the box, or less.
float leastDistance(const Bounds& bounds, const Matrix& view) {
    float squared = 0;
    for (int row = 0; row < 3; ++row) {
        float centre = view.elements[12 + row], half = 0;
        for (int axis = 0; axis < 3; ++axis) {
            centre += view.elements[axis * 4 + row] * (bounds.min[axis] + bounds.max[axis]) / 2;
            half += std::abs(view.elements[axis * 4 + row] * (bounds.max[axis] - bounds.min[axis]) / 2);
        }
        const float apart = std::max(std::abs(centre) - half, 0.0F);
        squared += apart * apart;
    }
    return std::sqrt(squared);
}

/// Each of its steps returns false once it has a verdict.
class Examination {
public:
    Examination(Pass& pass, const Prober& prober, const Look& look, const Frame& frame, CharacterId id)
        : pass_(pass),
          prober_(prober),
          look_(look),
          frame_(frame),
          characters_(frame.characters.begin(), frame.characters.end()) {
        result_.rail.id = id;
        for (Character& each : characters_) {
            if (!each.silhouette) each.silhouette = pass.roster().overrideOf(each.id);
            if (each.id == id && !subject_) subject_ = &each;
        }
    }

    Diagnosis run() {
        if (checkLook() && checkSelection() && checkStyle() && checkBounds() && checkTwin() && checkDepth())
            checkRail();
        return result_;
    }

private:
    using Step = Diagnosis::Step;

    bool conclude(Step step, std::string message) {
        result_.failed = step;
        result_.message = std::move(message);
        return false;
    }

    bool checkLook() {
        if (!look_.characterSilhouette) return conclude(Step::Look, "The look's characterSilhouette is off.");
        const std::vector<Problem> errors = look::problemsOf(*look_.characterSilhouette, false);
        if (!errors.empty()) return conclude(Step::Look, "The look is not valid: " + toString(errors.front()));
        return held(frame_.strength) > 0 || conclude(Step::Look, "The frame's strength is 0.");
    }

    bool checkSelection() {
        if (!subject_) {
            return conclude(Step::Selection, "None of the frame's " + std::to_string(characters_.size()) +
                                                 " characters has the id " + std::to_string(result_.rail.id) + ".");
        }
        const Selection selection = select(look_.characterSilhouette, *subject_, subject_->id == frame_.viewTarget);
        style_ = selection.style;
        if (selection.selected) return held(subject_->opacity) > 0 || conclude(Step::Selection, "Its opacity is 0.");
        if (selection.rule == Selection::Rule::Override) return conclude(Step::Selection, "Its override turns it off.");
        if (selection.rule == Selection::Rule::Group)
            return conclude(Step::Selection, "The look turns its group, \"" + selection.group->name + "\", off.");
        return conclude(Step::Selection, subject_->occluder
                                             ? "An occluder is selected only by its override or by a group of the look."
                                             : "It is not the view target, it is in no group of the look, and the "
                                               "look's `characters` is not All.");
    }

    bool checkStyle() {
        if (!hasFill(*style_) && !hasOutline(*style_))
            return conclude(Step::Look, "Its style has neither a fill nor an outline that can be seen.");
        const float distance = subject_->bounds ? leastDistance(*subject_->bounds, frame_.view) : 0;
        if (style_->maxDistance == 0 || distance < 1.1F * style_->maxDistance) return true;
        return conclude(Step::Look, "It is " + spelled(distance) + " m away, and maxDistance is " +
                                        spelled(style_->maxDistance) + " m.");
    }

    /// Its counts in a frame that paints nothing.
    Rail measure(const Look& look, std::span<const Character> characters, std::span<const Blocker> blockers) const {
        Frame trial = frame_;
        trial.characters = characters;
        trial.blockers = blockers;
        trial.strength = 0;
        trial.debugView = DebugView::None;
        prober_.draw(look, trial);
        std::vector<Rail> rails = prober_.pass.readRails();
        sortById(rails);
        const Rail* rail = findRail(rails, subject_->id);
        return rail ? *rail : Rail{};
    }

    /// The others keep their places in the list, which the host's twins go by.
    Rail measureAlone(bool bounded) const {
        std::vector<Character> alone(characters_.size(), {.opacity = 0, .silhouette = false});
        alone[subject_ - characters_.data()] = {
            .id = subject_->id, .bounds = bounded ? subject_->bounds : std::nullopt, .silhouette = true};
        Look plain;
        plain.characterSilhouette.emplace().outlineWidth = 0;
        return measure(plain, alone, {});
    }

    bool checkBounds() {
        if (frame_.viewport.width <= 0 || frame_.viewport.height <= 0)
            return conclude(Step::Bounds, "The frame's viewport is empty.");
        const Camera camera(frame_, prober_.pass.backend()->clipSpaceOf(frame_));
        if (camera.fault()) return conclude(Step::Bounds, camera.fault());

        prober_.pass.probeDepth(true);
        const Rail anywhere = measureAlone(false);
        if (!prober_.error.message.empty()) return conclude(Step::Depth, prober_.error.message);
        result_.twinPixels = anywhere.drawnPixels;
        result_.depthPixels = anywhere.hiddenPixels;
        result_.boundedPixels = measureAlone(true).drawnPixels;
        prober_.pass.probeDepth(false);
        if (result_.boundedPixels < result_.twinPixels) {
            return conclude(Step::Bounds, "Its bounds hold only " + std::to_string(result_.boundedPixels) +
                                              " of its twin's " + std::to_string(result_.twinPixels) +
                                              " pixels. They must be in world space, and follow its place and pose.");
        }
        return !camera.boxOf(subject_->bounds).empty() || conclude(Step::Bounds, "It is off screen.");
    }

    bool checkTwin() {
        if (result_.twinPixels == 0) {
            return conclude(
                Step::Twin,
                "Its twin drew 0 pixels with its code. Draw it with the scene's camera, and hand Twin::code, "
                "as an unsigned integer, to scrimWriteTwin().");
        }
        const Rail counted = measure(look_, characters_, frame_.blockers);
        result_.rail.drawnPixels = counted.drawnPixels;
        result_.rail.hiddenPixels = counted.hiddenPixels;
        return counted.drawnPixels > 0 ||
               conclude(Step::Twin, "Nearer characters or blockers cover all " + std::to_string(result_.twinPixels) +
                                        " of its twin's pixels.");
    }

    bool checkDepth() {
        const Rail& rail = result_.rail;
        const std::string pixels = std::to_string(rail.drawnPixels) + " pixels";
        if (drawsWhere(*style_, SilhouetteWhere::Everywhere) ||
            (drawsWhere(*style_, SilhouetteWhere::Seen) && rail.hiddenPixels < rail.drawnPixels)) {
            return isSeated() && conclude(Step::None, "It is drawn whatever its rail says, and has " + pixels + ".");
        }
        if (!drawsWhere(*style_, SilhouetteWhere::Hidden))
            return conclude(Step::Depth, "Its style draws only what is seen, and all its " + pixels + " are hidden.");
        if (rail.hiddenPixels > 0) return true;
        if (result_.depthPixels == 0) {
            return conclude(Step::Depth,
                            "At all its " + pixels +
                                " the scene's depth lies behind it, as if it had never been drawn. The depth "
                                "buffer was cleared before the pass, or is not the scene's.");
        }
        return conclude(Step::Depth, "None of its " + pixels + " is hidden: nothing that writes depth is more than " +
                                         spelled(style_->occluderGap) + " m (occluderGap) in front of it.");
    }

    /// Takes the state of the real pass's rail.
    bool isSeated() {
        for (const Rail& rail : pass_.readRails()) {
            if (rail.id != subject_->id) continue;
            result_.rail = {rail.id,    result_.rail.drawnPixels, result_.rail.hiddenPixels,
                            rail.shown, rail.heldSeconds,         rail.fade};
            return true;
        }
        if (pass_.roster().faults().dropped == 0)
            return conclude(Step::Hold, "The pass has drawn no frame with it yet.");
        return conclude(Step::Selection,
                        "It is past the pass's capacity of " + std::to_string(pass_.roster().capacity()) + ".");
    }

    bool checkRail() {
        if (!isSeated()) return false;
        const Rail& rail = result_.rail;
        const std::string share = std::to_string(rail.hiddenPixels) + " of its " + std::to_string(rail.drawnPixels) +
                                  " pixels are hidden, or " + spelled(100.0 * rail.hiddenShare()) + "%";
        if (rail.fade > 0) return conclude(Step::None, "It is showing: " + share + ".");
        if (rail.shown) return conclude(Step::Hold, "Its rail is on, but no time has passed for it to fade in.");
        if (!wantsFlip(railRuleOf(*style_), false, rail.drawnPixels, rail.hiddenPixels))
            return conclude(Step::Share,
                            share + ", and minHiddenShare asks for " + spelled(100.0 * style_->minHiddenShare) + "%.");
        const bool paused = frame_.deltaSeconds && !(*frame_.deltaSeconds > 0);
        return conclude(Step::Hold, share + ", which has lasted " + spelled(rail.heldSeconds.value_or(0)) +
                                        " s of the " + spelled(style_->holdSeconds) + " s that holdSeconds asks for." +
                                        (paused ? " The frame's deltaSeconds is 0, so no time passes." : ""));
    }

    Pass& pass_;
    const Prober& prober_;
    const Look& look_;
    const Frame& frame_;
    std::vector<Character> characters_;  ///< With the real pass's overrides.
    const Character* subject_ = nullptr;
    const SilhouetteStyle* style_ = nullptr;
    Diagnosis result_;
};

}  // namespace

Diagnosis diagnose(Pass& pass, const Prober& prober, const Look& look, const Frame& frame, CharacterId id) {
    if (!pass.backend() || !prober.pass.backend())
        return {Diagnosis::Step::Look, "The pass could not start, and its log says why."};
    return Examination(pass, prober, look, frame, id).run();
}

}  // namespace scrim::silhouette
