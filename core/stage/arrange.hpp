// Makes a stage worth looking at from models that have never met.
#pragma once

#include <filesystem>
#include <functional>
#include <optional>
#include <vector>

#include "stage/scene.hpp"

namespace scrim::stage {

/// Called often with a share that grows from 0 to 1. Return false to cancel, which throws model::Cancelled.
using Progress = std::function<bool(float share)>;

/// Whether a model that arrives without a role is more likely a character or a level.
Role guessRole(const model::Model& model);

/// What to multiply a model's scale by, if its size (of its box, at its present scale) is implausible for the role.
std::optional<float> fitFactor(const glm::vec3& size, Role role);
/// The same for an item of a scene; nothing for a level's sprites, smoke and what is not loaded.
std::optional<float> fitFactor(const Scene& scene, ItemRef item);
/// Applies that factor, if there is one, and returns a "scale-fitted" warning that says so.
std::optional<Problem> fit(Stage& stage, const Assets& assets, ItemRef item);

/// Hides its helperParts(), and appends a warning if there are any.
void hideHelpers(Stage& stage, const Assets& assets, ItemRef item, std::vector<Problem>& warnings);
/// What a model that arrives without a stage gets: hideHelpers(), then fit(). Appends a warning for each.
void adopt(Stage& stage, const Assets& assets, ItemRef item, std::vector<Problem>& warnings);

/// A clip for standing or for walking, by its name; empty if the model has no such clip.
std::string idleClip(const model::Model& model);
std::string walkClip(const model::Model& model);
/// Metres a second that suit that clip, for a character so tall.
float walkSpeed(const model::Model& model, float height);

struct Arrangement {
    Stage stage;
    float hiddenShare = 0;  ///< Estimated, half a second in; 0 if nothing in the level hides.
};

/// Stands the view target on walkable ground where the level hides a good part of it, with a fitting clip and, if there
/// is room, a short walk; and frames it with the camera. The same scene always gives the same stage.
Arrangement arrange(const Scene& scene, const Progress& progress = {});
/// Says so if nothing hides.
std::optional<Problem> warningOf(const Arrangement& arrangement);

/// That character, standing idle on free ground beside the view target and facing the camera.
Item besideViewTarget(const Scene& scene, std::size_t character);
/// The same at that point of the ground, or beside it if a wall or an earlier character is there.
Item standingNear(const Scene& scene, std::size_t character, const glm::vec3& point);

/// Loads, adopts and arranges both. Throws scrim::Error; appends the models' warnings, and those of adopt().
Scene arrangeFiles(const std::filesystem::path& level, const std::filesystem::path& character,
                   std::vector<Problem>& warnings);

}  // namespace scrim::stage
