#pragma once

#include <vector>

#include "model/pose.hpp"

namespace scrim::model {

/// By part. A level is taken to be its tightest group of parts and the ground that comes near it; backdrop is what
/// keeps well away from that group, on a scale several times its own. Most models have none.
std::vector<Backdrop> findBackdrop(const Pose& rest);

}  // namespace scrim::model
