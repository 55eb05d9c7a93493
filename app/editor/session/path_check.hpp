#pragma once

#include <map>

#include "editor/document/document.hpp"
#include "editor/editing/crossings.hpp"

namespace scrim::editor {

/// The walls that paths go through: found when they are first asked for, and kept until the stage changes.
class PathCheck {
public:
    explicit PathCheck(const Document& document) : document_(document) {}

    /// None for a piece of the level, and none while models load.
    const std::vector<Crossing>& crossings(stage::ItemRef item);
    /// The same in words.
    std::string describe(stage::ItemRef item) { return describeCrossings(document_.scene(), crossings(item)); }

private:
    const Document& document_;
    std::shared_ptr<const stage::Scene> scene_;
    std::optional<stage::LevelRays> level_;
    std::map<std::size_t, std::vector<Crossing>> found_;  ///< By character.
};

}  // namespace scrim::editor
