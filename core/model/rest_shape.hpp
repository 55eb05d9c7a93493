// What is learnt by looking at a whole model at rest.
#pragma once

#include <vector>

#include "model/pose.hpp"

namespace scrim::model {

/// Tight, from the vertices, except that past some tens of millions of them it goes by the parts' boxes.
Bounds measureBounds(const Pose& pose);

/// The parts that are toon outlines. extras.invertedHull decides where it is given. Otherwise an outline is one-sided
/// and inside out, and either has "outline" or "hull" in its name, or is plain, dark and fitted round other parts.
std::vector<int> findInvertedHulls(const Pose& pose);

}  // namespace scrim::model
