#include "model/model.hpp"

#include <algorithm>

namespace scrim::model {
namespace {

bool equalIgnoringCase(std::string_view left, std::string_view right) {
    const auto lower = [](char letter) { return letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter; };
    return std::equal(left.begin(), left.end(), right.begin(), right.end(),
                      [&](char a, char b) { return lower(a) == lower(b); });
}

template <class Predicate>
std::vector<int> partsWhere(const Model& model, Predicate matches) {
    std::vector<int> found;
    for (std::size_t index = 0; index < model.parts.size(); ++index) {
        if (matches(model.parts[index])) found.push_back(static_cast<int>(index));
    }
    return found;
}

}  // namespace

int Model::findClip(std::string_view name) const {
    auto found = std::find_if(clips.begin(), clips.end(), [&](const Clip& clip) { return clip.name == name; });
    if (found == clips.end()) {
        found = std::find_if(clips.begin(), clips.end(),
                             [&](const Clip& clip) { return equalIgnoringCase(clip.name, name); });
    }
    return found == clips.end() ? none : static_cast<int>(found - clips.begin());
}

std::vector<int> Model::findParts(std::string_view name) const {
    if (name.empty()) return {};
    std::vector<int> found = partsWhere(*this, [&](const Part& part) { return part.name == name; });
    if (!found.empty()) return found;

    std::vector<bool> below(nodes.size());
    for (std::size_t index = 0; index < nodes.size(); ++index) {
        below[index] = nodes[index].name == name || (nodes[index].parent != none && below[nodes[index].parent]);
    }
    found = partsWhere(*this, [&](const Part& part) { return static_cast<bool>(below[part.node]); });
    if (!found.empty()) return found;

    return partsWhere(
        *this, [&](const Part& part) { return meshes[part.mesh].name == name || materialOf(part).name == name; });
}

std::size_t Model::triangleCount() const {
    std::size_t count = 0;
    for (const Part& part : parts) {
        count += primitiveOf(part).triangleCount() * std::max<std::size_t>(1, nodes[part.node].instances.size());
    }
    return count;
}

}  // namespace scrim::model
