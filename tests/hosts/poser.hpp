#pragma once

#include <vector>

#include "model/rules.hpp"
#include "scene.h"
#include "stage/scene.hpp"

namespace hosts {

/// Skins, morphs and places a stage's triangles on the CPU, so that a host needs one vertex shader.
class Poser {
public:
    /// It points into the snapshot, and is good until the next.
    HostScene pose(const scrim::stage::Snapshot& snapshot, glm::ivec2 size);

private:
    /// Returns the draws of its twin.
    std::vector<HostDraw> add(const scrim::stage::Instance& instance, const scrim::stage::View& view);
    /// With its vertices and its image alone.
    HostDraw addTriangles(const scrim::stage::Instance& instance, const scrim::model::Part& part,
                          const scrim::stage::View& view);
    HostActor actorOf(const scrim::stage::Instance& instance, const scrim::model::Bounds& bounds,
                      std::vector<HostDraw> twin);
    std::uint32_t indexOf(const scrim::model::Image& image);

    std::vector<HostVertex> vertices_;
    std::vector<HostImage> images_;
    std::vector<std::pair<float, HostDraw>> ranked_;
    std::vector<HostDraw> draws_;
    std::vector<std::vector<HostDraw>> twins_;
    std::vector<HostActor> characters_, blockers_;
};

}  // namespace hosts
