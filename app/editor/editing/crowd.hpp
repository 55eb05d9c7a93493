#pragma once

#include <cstdint>
#include <vector>

#include "stage/scene.hpp"

namespace scrim::editor {

struct CrowdOptions {
    int count = 12;
    float radius = 4;
    bool wanders = true;      ///< Each walks to and fro, where it has room and a clip for it.
    bool silhouettes = true;  ///< Each shows one, whatever the look says.
    std::uint32_t seed = 0;
};

/// Copies of a character on the walkable ground round `centre`, clear of walls, of water and of everyone else. There
/// are fewer than asked for if there is no more room.
std::vector<stage::Item> scatter(const stage::Scene& scene, std::size_t character, const glm::vec3& centre,
                                 const CrowdOptions& options);

}  // namespace scrim::editor
