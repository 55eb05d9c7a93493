// How models that are dropped on the editor, or named on its command line, join a stage.
#pragma once

#include <filesystem>
#include <vector>

#include "stage/arrange.hpp"

namespace scrim::editor {

struct Arrival {
    stage::Item item;
    stage::Role role = stage::Role::Level;
};

/// What becomes of a stage.
struct Welcome {
    stage::Stage stage;
    bool arranged = false;  ///< It has a new camera, and a new place for its view target.
    std::vector<stage::ItemRef> added;
    std::vector<Problem> notes;  ///< Scales that were fitted, and so on.
};

/// For a model that is dropped on that stage.
stage::Role likelyRole(const stage::Stage& stage, const stage::Item& item, const model::Model& model,
                       const std::filesystem::path& dataFolder);

/// Removes Scrim's own items, which only stand in until the user brings a level or a character. Returns whether the
/// arrivals then make a new pairing of level and view target, which wants arranging.
bool makeRoom(stage::Stage& stage, const std::vector<Arrival>& arrivals, const std::filesystem::path& dataFolder);

/// Where the user looks.
struct Landing {
    glm::vec3 ground{0};
    float step = 0.25f;  ///< Metres: the grid that a piece of the level lands on.
};

struct WelcomeOptions {
    bool fitsLevel = false;  ///< Characters always are. A piece of a kit may well be small.
    bool arrange = false;
    stage::Progress progress;
    std::optional<Landing> landing;
};

/// Adds the arrivals on free ground near the landing. Without one, or in a stage that is arranged anew, the level stays
/// as its files have it and characters stand beside the view target. `assets` holds theirs and the stage's.
Welcome welcome(stage::Stage stage, const std::vector<Arrival>& arrivals, const stage::Assets& assets,
                const WelcomeOptions& options);

}  // namespace scrim::editor
