#pragma once

#include <string>
#include <vector>

#include "model/model.hpp"

namespace scrim::stage {

/// The parts that engines never draw, by the names that their importers go by: collision shapes, navigation meshes,
/// occluders, and every level of detail but the finest. None, if that would be all of them.
std::vector<int> helperParts(const model::Model& model);

/// For a message: "Door", "Gate" and 12 more.
std::string namesOfParts(const model::Model& model, const std::vector<int>& parts);

}  // namespace scrim::stage
