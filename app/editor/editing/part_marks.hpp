// A stage marks parts by name, and one name may stand for many parts.
#pragma once

#include <string>
#include <vector>

#include "model/model.hpp"
#include "stage/stage.hpp"

namespace scrim::editor {

inline bool canShowSilhouette(const stage::Item& item) {
    return stage::hasBody(item);
}
inline bool canBlock(const stage::Item& item, stage::Role role) {
    return role == stage::Role::Level && canShowSilhouette(item);
}
/// As a whole or in some of its parts.
inline bool blocksAny(const stage::Item& item) {
    return item.blocksSilhouette || !item.blockerParts.empty();
}

/// By part, whether any of `names` stands for it.
std::vector<bool> markedParts(const model::Model& model, const std::vector<std::string>& names);

/// Changes that part alone: a name that stands for it and others gives way to the names of the others.
void setPartMarked(const model::Model& model, std::vector<std::string>& names, int part, bool marked);

}  // namespace scrim::editor
