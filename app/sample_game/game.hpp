#pragma once

#include <array>
#include <scrim/post.hpp>

#include "silhouettes.hpp"

namespace sample {

/// The whole game but its window. loadGraphics() comes first, and the context stays current.
class Game {
public:
    explicit Game(GLADloadfunc loadGl, const scrim::Log& log = {}) : Game(buildLevel(), loadGl, log) {}

    /// Plays on by `seconds` and draws into the default framebuffer, which has `size` pixels.
    void frame(const Input& input, float seconds, glm::ivec2 size, float pixelRatio);

    /// Whether each player sees the other's silhouette.
    void toggleTeammate() {
        for (Silhouettes& each : silhouettes_) each.togglePartner();
    }
    /// The next frame says why each silhouette shows in the hero's view, or does not.
    void diagnose(std::ostream& out) { silhouettes_[World::hero].diagnose(out); }
    void toggleSplitScreen() { splitScreen_ = !splitScreen_; }
    Looks& looks() { return looks_; }
    const World& world() const { return world_; }

private:
    Game(const Level& level, GLADloadfunc loadGl, const scrim::Log& log);

    World world_;
    Looks looks_;
    Renderer renderer_;
    /// These four are by player.
    std::array<Silhouettes, 2> silhouettes_;
    std::array<scrim::PostProcessor, 2> post_;
    std::array<glm::vec2, 2> cameraFocus_;
    std::array<float, 2> partnerTagSize_{};
    bool splitScreen_ = false;
};

}  // namespace sample
