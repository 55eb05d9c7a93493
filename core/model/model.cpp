#include "model/model.hpp"

#include <algorithm>
#include <unordered_map>

#include "io/file.hpp"

namespace scrim::model {
namespace {

/// Names that are still to be found.
class Sought {
public:
    explicit Sought(const std::vector<std::string_view>& names) {
        for (const std::string_view name : names) found_[name] = false;
    }

    bool claims(std::string_view name) {
        const auto entry = found_.find(name);
        if (name.empty() || entry == found_.end()) return false;
        entry->second = true;
        return true;
    }
    void dropFound() {
        std::erase_if(found_, [](const auto& entry) { return entry.second; });
    }
    bool has(std::string_view name) const { return found_.contains(name); }

private:
    std::unordered_map<std::string_view, bool> found_;
};

/// By node: whether it, or one above it, has a sought name. A node with no part on or below it claims no name.
std::vector<bool> belowSoughtNodes(const Model& model, Sought& sought) {
    std::vector<bool> hasParts(model.nodes.size());
    for (const Part& part : model.parts) {
        for (int node = part.node; node != none && !hasParts[node]; node = model.nodes[node].parent) {
            hasParts[node] = true;
        }
    }
    std::vector<bool> below(model.nodes.size());
    for (std::size_t index = 0; index < below.size(); ++index) {
        const Node& node = model.nodes[index];
        below[index] = (hasParts[index] && sought.claims(node.name)) || (node.parent != none && below[node.parent]);
    }
    return below;
}

}  // namespace

int Model::findClip(std::string_view name) const {
    auto found = std::find_if(clips.begin(), clips.end(), [&](const Clip& clip) { return clip.name == name; });
    if (found == clips.end()) {
        const std::string lower = io::lowerCase(name);
        found = std::find_if(clips.begin(), clips.end(),
                             [&](const Clip& clip) { return io::lowerCase(clip.name) == lower; });
    }
    return found == clips.end() ? none : static_cast<int>(found - clips.begin());
}

PartMatch Model::matchParts(std::vector<std::string_view> names) const {
    Sought sought(names);
    std::vector<bool> named;
    named.reserve(parts.size());
    for (const Part& part : parts) named.push_back(sought.claims(part.name));
    sought.dropFound();
    const std::vector<bool> below = belowSoughtNodes(*this, sought);
    sought.dropFound();

    PartMatch match;
    for (int index = 0; index < static_cast<int>(parts.size()); ++index) {
        const Part& part = parts[index];
        const bool byMesh = sought.claims(meshes[part.mesh].name);
        const bool byMaterial = sought.claims(materialOf(part).name);
        if (named[index] || below[part.node] || byMesh || byMaterial) match.parts.push_back(index);
    }
    sought.dropFound();
    std::erase_if(names, [&](std::string_view name) { return !sought.has(name); });
    match.unknown = std::move(names);
    return match;
}

std::size_t Model::triangleCount() const {
    std::size_t count = 0;
    for (const Part& part : parts) count += triangleCount(part);
    return count;
}

}  // namespace scrim::model
