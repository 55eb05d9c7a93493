#include "editor/editing/part_marks.hpp"

#include <algorithm>

namespace scrim::editor {

std::vector<bool> markedParts(const model::Model& model, const std::vector<std::string>& names) {
    std::vector<bool> marked(model.parts.size());
    for (const std::string& name : names) {
        for (const int part : model.findParts(name)) marked[part] = true;
    }
    return marked;
}

void setPartMarked(const model::Model& model, std::vector<std::string>& names, int part, bool marked) {
    if (marked) {
        if (!markedParts(model, names)[part]) names.push_back(model.parts[part].name);
        return;
    }
    std::vector<std::string> kept;
    for (std::string& name : names) {
        const std::vector<int> parts = model.findParts(name);
        if (std::find(parts.begin(), parts.end(), part) == parts.end()) {
            kept.push_back(std::move(name));
            continue;
        }
        for (const int other : parts) {
            if (other != part) kept.push_back(model.parts[other].name);
        }
    }
    names = std::move(kept);
}

}  // namespace scrim::editor
