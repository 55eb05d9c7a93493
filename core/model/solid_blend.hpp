#pragma once

#include <vector>

#include "model/model.hpp"

namespace scrim::model {

/// The parts whose material is BLEND though nothing of them can be seen through. Exporters make these when a texture
/// merely has an alpha channel, or shares an atlas with glass.
std::vector<int> findSolidBlends(const Model& model);

}  // namespace scrim::model
