// Scenes of flat cards that face the camera and lie on the pixel grid, so that what each covers is known exactly.
#pragma once

#include <array>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <optional>
#include <string>
#include <vector>

#include "scrim/frame.hpp"

namespace scrim::test {

enum class Form { Box, Ellipse, Speckle, Slats };

struct Card {
    int left = 0, bottom = 0, width = 0, height = 0;  ///< Pixels.
    float distance = 0;                               ///< Metres along the view axis.
    glm::vec3 color{0.5F};                            ///< Linear.
    Form form = Form::Box;
    bool cover = false;  ///< A character's part that takes no twin.
    /// In view space, anticlockwise, in place of the pixels. The reference cannot draw these.
    std::optional<std::array<glm::vec3, 4>> corners;
};

struct Figure {
    CharacterId id = 0;
    std::vector<Card> cards;
    std::string group;
    float opacity = 1;
    bool hasBounds = true;
    std::optional<bool> silhouette;
    LinearColor tint{1, 1, 1};
    bool occluder = false;
    bool watched = false;
};

struct Scene {
    std::vector<Card> level;
    std::vector<Figure> figures;  ///< The first is the view target.
    std::vector<Card> blockers;
    float deltaSeconds = 1;
    float pixelRatio = 1;
    float strength = 1;
    DebugView debugView = DebugView::None;
};

/// What no card covers.
inline constexpr std::array<float, 4> backdrop{0.1F, 0.2F, 0.3F, 0.25F};

/// Linear light and alpha, rows from the bottom.
struct Picture {
    int width = 0, height = 0;
    std::vector<glm::vec4> pixels;

    const glm::vec4& at(int x, int y) const { return pixels[y * width + x]; }
};

/// The default silhouette with no hold, so that one frame shows it.
inline Look instantLook() {
    Look look;
    look.characterSilhouette = defaultCharacterSilhouette;
    look.characterSilhouette->holdSeconds = 0;
    return look;
}

/// A figure of 20 x 40 pixels whose left half is behind a wall.
inline Scene halfHiddenScene() {
    return {.level = {{0, 0, 40, 64, 5}}, .figures = {{.id = 7, .cards = {{30, 10, 20, 40, 10}}}}};
}

}  // namespace scrim::test
