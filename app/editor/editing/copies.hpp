// Copies of items: where they go, so that they build a wall or a floor, and what they share.
#pragma once

#include <span>
#include <vector>

#include "stage/scene.hpp"

namespace scrim::editor {

/// Which of a piece's own two level axes a copy steps on. Along is the longer, and for a character its side.
enum class CopyStep { Along, Across };

/// From `items` to where their copies butt against them: on an axis of the last of them, by the length of all. Where
/// such a copy stands already, it is the nearest free place in the row, at either end.
glm::vec3 copyOffset(const stage::Scene& scene, std::span<const stage::ItemRef> items, CopyStep step);
/// Appends them under names of their own. Returns them in the order of `items`.
std::vector<stage::ItemRef> addCopies(stage::Stage& stage, std::span<const stage::ItemRef> items,
                                      const glm::vec3& offset);

/// Every item that uses the file of one of `items`, those included.
std::vector<stage::ItemRef> copiesAmong(const stage::Stage& stage, std::span<const stage::ItemRef> items);

}  // namespace scrim::editor
