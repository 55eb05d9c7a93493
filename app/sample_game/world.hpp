#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "figures.hpp"
#include "level.hpp"

namespace sample {

struct Actor {
    std::uint64_t id = 0;
    Figure figure = Figure::Hero;
    glm::vec2 home{};      ///< Where it starts, in X and Z.
    glm::vec2 position{};  ///< In X and Z.
    float heading = 0;     ///< Radians; 0 faces +Z.
    float phase = 0;       ///< Radians of its walk or its sway.
    float pace = 0;        ///< 0 standing, 1 walking.
    float hurt = 0;        ///< 1 when a guard has caught it, and back to 0.
};

/// What the players hold down.
struct Input {
    /// For the hero and the teammate: X to the right of the screen, Y up it.
    std::array<glm::vec2, 2> walk{};
    bool xray = false;
};

/// The game's rules: gather the gems; a guard's touch sends a player home. It knows nothing of drawing.
class World {
public:
    /// These actors are always there, and each one's id is its index.
    static constexpr std::uint64_t hero = 0;
    static constexpr std::uint64_t teammate = 1;
    static constexpr std::uint64_t spirit = 2;
    static constexpr std::uint64_t partnerOf(std::uint64_t player) { return player == hero ? teammate : hero; }
    /// Radians about the vertical, from +Z, at which the camera stands.
    static constexpr float cameraYaw = 0.5F;

    explicit World(std::vector<Plot> obstacles);
    void update(const Input& input, float seconds);

    const std::vector<Actor>& actors() const { return actors_; }
    int gemsLeft() const;
    /// Whether either player is within reach of it.
    bool isCottageInReach() const;
    /// 0..1; eases in while the key is held and out after it.
    float xrayStrength() const;

private:
    void add(Figure figure, glm::vec2 home);
    void scatterGems();
    void movePlayer(Actor& player, glm::vec2 walk, float seconds) const;
    bool isFree(glm::vec2 position) const;

    std::vector<Plot> obstacles_;
    std::vector<Actor> actors_;
    std::uint64_t nextId_ = 0;
    float xray_ = 0;
};

}  // namespace sample
