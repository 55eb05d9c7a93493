// Changes to a path. Each leaves the pace of every leg, and every wait, as they were. Its `speed` is for a leg that had
// none.
#pragma once

#include <optional>
#include <vector>

#include "editor/editing/handles.hpp"
#include "editor/editing/placing.hpp"

namespace scrim::editor {

using Path = std::vector<stage::PathKey>;

/// Metres a second while it moves; nothing if it never does.
std::optional<float> speedOf(const Path& path);
void setSpeed(Path& path, float speed);

/// Keys that stand on the same spot as a neighbour, or that close a round, move with it.
void moveKey(Path& path, std::size_t key, const glm::vec3& position, float speed);
/// Splits the leg that ends at `key`; the new key takes that index.
void insertKey(Path& path, std::size_t key, const glm::vec3& position, float speed);
void removeKey(Path& path, std::size_t key, float speed);
/// Makes the character stand at that key for a while in its idle clip, and then go on as it came.
void addWait(stage::Item& item, std::size_t key, float seconds, const std::string& idleClip);

/// The item, with its path continued through the points of a stroke that was drawn on the ground. The way follows the
/// ground's rise and fall, with as few keys as that takes. An item that stood still starts from where it stood, faces
/// its path and takes its walking clip.
stage::Item withStroke(const stage::Scene& scene, stage::ItemRef item, const stage::Body& body, const Floors& floors,
                       const std::vector<glm::vec3>& stroke);
/// Its path's speed, else one that suits its size and its clip.
float paceOf(const stage::Scene& scene, stage::ItemRef item, const stage::Body& body);

struct PathPart {
    std::size_t key = 0;
    bool isLeg = false;  ///< The one that ends at `key`.
};

/// The key within `reach` pixels, or else the leg.
std::optional<PathPart> pathPartUnder(const Path& path, const Pointer& pointer, float reach);

}  // namespace scrim::editor
