#pragma once

#include <memory>
#include <string>
#include <vector>

#include "editor/editing/placing.hpp"

namespace scrim::editor {

/// A gamepad's stick with its dead zone taken out, and no longer than 1.
glm::vec2 steadied(glm::vec2 stick);

/// Walks a character by hand: over the level's ground, up its steps and along its walls.
class Walker {
public:
    /// From where the character is at that time.
    Walker(const std::shared_ptr<const stage::Scene>& scene, std::size_t character, double time);
    Walker(const Walker&) = delete;
    Walker& operator=(const Walker&) = delete;

    struct Input {
        glm::vec2 stick{0};  ///< Right and up on the screen.
        bool runs = false;
        bool passesWalls = false;
        /// For a camera that stays behind the character: up is ahead, and sideways turns.
        bool steers = false;
    };

    void advance(const Input& input, const stage::View& view, float seconds);

    /// The character where it now is, walking or idle, without a path.
    const stage::Item& item() const { return item_; }
    /// The same with the whole walk as its path, timed at an even pace.
    stage::Item recorded() const;

private:
    std::optional<glm::vec3> stepBy(const glm::vec3& move, bool passesWalls) const;

    Floors floors_;
    stage::Body body_;
    stage::Item item_;
    std::string idleClip_;
    std::string walkClip_;
    float speed_ = 1;
    float heading_ = 0;
    glm::vec3 feet_{0};
    std::vector<glm::vec3> trail_;
};

}  // namespace scrim::editor
