// Groups that a player could take for one another. No OpenGL.
#pragma once

#include <optional>
#include <scrim/look.hpp>
#include <string>
#include <vector>

#include "analysis/perception.hpp"
#include "stage/stage.hpp"

namespace scrim::analysis {

/// A style's layers on the screen, over middle grey and after the grade. Linear.
struct Appearance {
    glm::vec3 fill{0};
    glm::vec3 outline{0};
};
Appearance appearanceOf(const Look& look, const SilhouetteStyle& style, ColorVision vision,
                        glm::vec3 tint = glm::vec3(1));

/// Whether neither fill, nor pattern, nor outline tells them apart. Patterns and outlines of a single pixel do not.
bool areAlike(const Look& look, const SilhouetteStyle& one, const SilhouetteStyle& other, ColorVision vision);

struct AlikePair {
    std::string first;  ///< Empty for the characters without a group.
    std::string second;
    std::vector<ColorVision> visions;  ///< To which they are alike, in the order of allVisions.
};

/// Among the look's groups. Its own style counts too where a character on the stage shows it, and only colour
/// blindness makes it like a group's. A group is judged in each tint that its members on the stage have.
std::vector<AlikePair> findAlikeGroups(const Look& look, const stage::Stage& stage);

/// A sentence that names both, and to whom they are alike.
std::string describe(const AlikePair& pair);

/// The second group's style with a pattern that tells it from the first, and from as many others as can be.
std::optional<SilhouetteStyle> patternRemedy(const Look& look, const AlikePair& pair);

}  // namespace scrim::analysis
