// A stage marks parts by name, and one name may stand for many parts.
#pragma once

#include <string>
#include <vector>

#include "model/model.hpp"

namespace scrim::editor {

/// By part, whether any of `names` stands for it.
std::vector<bool> markedParts(const model::Model& model, const std::vector<std::string>& names);

/// Changes that part alone: a name that stands for it and others gives way to the names of the others.
void setPartMarked(const model::Model& model, std::vector<std::string>& names, int part, bool marked);

}  // namespace scrim::editor
